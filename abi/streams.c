#include "errand.h"
#include "loader.h"

static cudaError_t preload(icffi_stream stream, Scope *scope, Cause *cause) {
    Loaded *loaded = NULL;
    TRY(enter_stream(stream, scope, cause));
    return load_kernels(scope->context, &loaded, cause);
}

cudaError_t icffi_preload(icffi_stream stream) {
    RETURN_ERRAND(preload, stream);
}

/* In the context that `scope` has entered. */
static cudaError_t make_stream(icffi_stream *stream, Scope *scope, Cause *cause) {
    Loaded *loaded = NULL;
    TRY(load_kernels(scope->context, &loaded, cause));
    CUstream made = NULL;
    TRY(DRIVER(cause, cuStreamCreate, &made, CU_STREAM_NON_BLOCKING));
    const cudaError_t status = leave_scope(scope, cudaSuccess, cause);
    if (status == cudaSuccess) {
        *stream = made;
    } else {
        driver.cuStreamDestroy(made);
    }
    return status;
}

static cudaError_t stream_create(int32_t device, icffi_stream *stream, Scope *scope, Cause *cause) {
    TRY(check_present("stream", (const void *)stream, cause));
    TRY(enter_device(device, scope, cause));
    return make_stream(stream, scope, cause);
}

cudaError_t icffi_stream_create(int32_t device, icffi_stream *stream) {
    RETURN_ERRAND(stream_create, device, stream);
}

static cudaError_t stream_create_beside(icffi_stream other, icffi_stream *stream, Scope *scope,
                                        Cause *cause) {
    TRY(check_present("stream", (const void *)stream, cause));
    TRY(enter_stream(other, scope, cause));
    return make_stream(stream, scope, cause);
}

cudaError_t icffi_stream_create_beside(icffi_stream other, icffi_stream *stream) {
    RETURN_ERRAND(stream_create_beside, other, stream);
}

/* A CUdevice is a handle, which CUDA does not promise to be the device's number. */
static cudaError_t stream_device(icffi_stream stream, int32_t *device, Scope *scope, Cause *cause) {
    CUdevice wanted = 0;
    TRY(check_present("device", device, cause));
    TRY(enter_stream(stream, scope, cause));
    TRY(DRIVER(cause, cuCtxGetDevice, &wanted));
    for (int32_t ordinal = 0;; ordinal++) {
        CUdevice found = 0;
        TRY(find_device(ordinal, &found, cause));
        if (found == wanted) {
            *device = ordinal;
            return cudaSuccess;
        }
    }
}

cudaError_t icffi_stream_device(icffi_stream stream, int32_t *device) {
    RETURN_ERRAND(stream_device, stream, device);
}

static cudaError_t stream_synchronize(icffi_stream stream, Scope *scope, Cause *cause) {
    TRY(enter_stream(stream, scope, cause));
    return DRIVER(cause, cuStreamSynchronize, stream);
}

cudaError_t icffi_stream_synchronize(icffi_stream stream) {
    RETURN_ERRAND(stream_synchronize, stream);
}

static cudaError_t stream_destroy(icffi_stream stream, Scope *scope, Cause *cause) {
    if (!stream) {
        return cudaSuccess;
    }
    TRY(reach_stream(stream, scope, cause));
    return DRIVER(cause, cuStreamDestroy, stream);
}

cudaError_t icffi_stream_destroy(icffi_stream stream) {
    RETURN_ERRAND(stream_destroy, stream);
}
