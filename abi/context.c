#include "context.h"

#include <stdatomic.h>

enum { MAX_DEVICES = 256 };

cudaError_t find_device(int32_t ordinal, CUdevice *device, Cause *cause) {
    int count = 0;
    TRY(open_driver(cause));
    TRY(DRIVER(cause, cuDeviceGetCount, &count));
    if (ordinal < 0 || ordinal >= count || ordinal >= MAX_DEVICES) {
        return REFUSE(cause, count ? cudaErrorInvalidDevice : cudaErrorNoDevice,
                      "there is no device %d; the count is %d", ordinal, count);
    }
    return DRIVER(cause, cuDeviceGet, device, ordinal);
}

/* A primary context is retained for good, as cudart does, since streams and memory outlive the
 * call that made them. cudaDeviceReset destroys it all the same; retaining it again revives it. */
static cudaError_t primary_context(int32_t ordinal, CUcontext *context, Cause *cause) {
    static _Atomic(CUcontext) retained[MAX_DEVICES];
    CUdevice device = 0;
    unsigned long long id = 0;
    TRY(find_device(ordinal, &device, cause));
    *context = atomic_load(&retained[ordinal]);
    const CUresult alive =
        *context ? driver.cuCtxGetId(*context, &id) : CUDA_ERROR_CONTEXT_IS_DESTROYED;
    if (alive != CUDA_ERROR_CONTEXT_IS_DESTROYED) {
        return driver_status(cause, "cuCtxGetId", alive);
    }
    TRY(DRIVER(cause, cuDevicePrimaryCtxRetain, context, device));
    atomic_store(&retained[ordinal], *context);
    return cudaSuccess;
}

static cudaError_t make_current(Scope *scope, Cause *cause) {
    CUcontext current = NULL;
    TRY(DRIVER(cause, cuCtxGetCurrent, &current));
    if (current != scope->context) {
        TRY(DRIVER(cause, cuCtxPushCurrent, scope->context));
        scope->pushed = true;
    }
    return cudaSuccess;
}

cudaError_t enter_device(int32_t ordinal, Scope *scope, Cause *cause) {
    TRY(primary_context(ordinal, &scope->context, cause));
    return make_current(scope, cause);
}

static bool is_default_stream(icffi_stream stream) {
    return !stream || stream == CU_STREAM_LEGACY || stream == CU_STREAM_PER_THREAD;
}

static cudaError_t enter_default_stream(Scope *scope, Cause *cause) {
    TRY(DRIVER(cause, cuCtxGetCurrent, &scope->context));
    return scope->context ? cudaSuccess : enter_device(0, scope, cause);
}

cudaError_t enter_stream(icffi_stream stream, Scope *scope, Cause *cause) {
    TRY(open_driver(cause));
    if (is_default_stream(stream)) {
        return enter_default_stream(scope, cause);
    }
    TRY(DRIVER(cause, cuStreamGetCtx, stream, &scope->context));
    return make_current(scope, cause);
}

cudaError_t reach_stream(icffi_stream stream, Scope *scope, Cause *cause) {
    return is_default_stream(stream) ? enter_stream(stream, scope, cause) : open_driver(cause);
}

cudaError_t leave_scope(Scope *scope, cudaError_t status, Cause *cause) {
    if (!scope->pushed) {
        return status;
    }
    CUcontext popped = NULL;
    const CUresult result = driver.cuCtxPopCurrent(&popped);
    scope->pushed = result != CUDA_SUCCESS;
    return status != cudaSuccess ? status : driver_status(cause, "cuCtxPopCurrent", result);
}
