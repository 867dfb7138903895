/* Devices, streams, memory and graphs. Each function has a body that may return early, and an
 * exported line that then restores the thread's context and reports. A body that makes something
 * restores the context itself, so that it can undo its work where that fails. */
#include "check.h"
#include "context.h"
#include "loader.h"
#include "pointers.h"

#include <icffi/runtime.h>

#include <stdio.h>

typedef struct {
    Scope scope;
    Cause cause;
} Errand;

static cudaError_t finish(const char *name, cudaError_t status, Errand *errand) {
    return report(name, leave_scope(&errand->scope, status, &errand->cause), &errand->cause);
}

#define RETURN_ERRAND(body, ...)                                                                   \
    Errand errand = {0};                                                                           \
    return finish(__func__, body(__VA_ARGS__, &errand.scope, &errand.cause), &errand)

static cudaError_t device_count(int32_t *count, Cause *cause) {
    TRY(check_present("count", count, cause));
    *count = 0;
    TRY(open_driver(cause));
    return DRIVER(cause, cuDeviceGetCount, count);
}

cudaError_t icffi_device_count(int32_t *count) {
    Cause cause;
    return report(__func__, device_count(count, &cause), &cause);
}

static cudaError_t device_name(int32_t ordinal, char *name, uint64_t capacity, Cause *cause) {
    char whole[256];
    CUdevice device = 0;
    TRY(check_present("name", name, cause));
    TRY(find_device(ordinal, &device, cause));
    TRY(DRIVER(cause, cuDeviceGetName, whole, sizeof whole, device));
    snprintf(name, at_most(capacity, sizeof whole), "%s", whole);
    return cudaSuccess;
}

cudaError_t icffi_device_name(int32_t device, char *name, uint64_t capacity) {
    Cause cause;
    return report(__func__, device_name(device, name, capacity, &cause), &cause);
}

static cudaError_t preload(icffi_stream stream, Scope *scope, Cause *cause) {
    Loaded *loaded = NULL;
    TRY(enter_stream(stream, scope, cause));
    return load_kernels(scope->context, &loaded, cause);
}

cudaError_t icffi_preload(icffi_stream stream) {
    RETURN_ERRAND(preload, stream);
}

static cudaError_t stream_create(int32_t device, icffi_stream *stream, Scope *scope, Cause *cause) {
    Loaded *loaded = NULL;
    TRY(check_present("stream", (const void *)stream, cause));
    TRY(enter_device(device, scope, cause));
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

cudaError_t icffi_stream_create(int32_t device, icffi_stream *stream) {
    RETURN_ERRAND(stream_create, device, stream);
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

static cudaError_t allocate(icffi_stream stream, uint64_t bytes, void **ptr, Scope *scope,
                            Cause *cause) {
    CUdeviceptr address = 0;
    TRY(check_present("ptr", (const void *)ptr, cause));
    TRY(enter_stream(stream, scope, cause));
    if (bytes > 0) {
        TRY(DRIVER(cause, cuMemAllocAsync, &address, bytes, stream));
    }
    const cudaError_t status = leave_scope(scope, cudaSuccess, cause);
    if (status == cudaSuccess) {
        *ptr = (void *)address;
    } else if (address) {
        driver.cuMemFreeAsync(address, stream);
    }
    return status;
}

cudaError_t icffi_alloc(icffi_stream stream, uint64_t bytes, void **ptr) {
    RETURN_ERRAND(allocate, stream, bytes, ptr);
}

static cudaError_t release(icffi_stream stream, void *ptr, Scope *scope, Cause *cause) {
    if (!ptr) {
        return cudaSuccess;
    }
    TRY(enter_stream(stream, scope, cause));
    return DRIVER(cause, cuMemFreeAsync, (CUdeviceptr)ptr, stream);
}

cudaError_t icffi_free(icffi_stream stream, void *ptr) {
    RETURN_ERRAND(release, stream, ptr);
}

static cudaError_t check_copy(void *dst, const void *src, uint64_t bytes, Cause *cause) {
    TRY(check_present("dst", dst, cause));
    TRY(check_present("src", src, cause));
    if (bytes > UINTPTR_MAX - (uintptr_t)dst || bytes > UINTPTR_MAX - (uintptr_t)src) {
        return REFUSE(cause, cudaErrorInvalidValue, "bytes overflows the address space");
    }
    if (ranges_overlap(dst, bytes, src, bytes)) {
        return REFUSE(cause, cudaErrorInvalidValue, "dst overlaps src");
    }
    return cudaSuccess;
}

static cudaError_t copy(icffi_stream stream, void *dst, const void *src, uint64_t bytes,
                        Scope *scope, Cause *cause) {
    if (bytes == 0) {
        return enter_stream(stream, scope, cause);
    }
    TRY(check_copy(dst, src, bytes, cause));
    TRY(enter_stream(stream, scope, cause));
    TRY(check_copy_capturable(stream, dst, src, cause));
    return DRIVER(cause, cuMemcpyAsync, (CUdeviceptr)dst, (CUdeviceptr)src, bytes, stream);
}

cudaError_t icffi_copy(icffi_stream stream, void *dst, const void *src, uint64_t bytes) {
    RETURN_ERRAND(copy, stream, dst, src, bytes);
}

static cudaError_t graph_begin(icffi_stream stream, Scope *scope, Cause *cause) {
    TRY(enter_stream(stream, scope, cause));
    TRY(DRIVER(cause, cuStreamBeginCapture, stream, CU_STREAM_CAPTURE_MODE_RELAXED));
    const cudaError_t status = leave_scope(scope, cudaSuccess, cause);
    CUgraph empty = NULL;
    if (status != cudaSuccess && driver.cuStreamEndCapture(stream, &empty) == CUDA_SUCCESS) {
        driver.cuGraphDestroy(empty);
    }
    return status;
}

cudaError_t icffi_graph_begin(icffi_stream stream) {
    RETURN_ERRAND(graph_begin, stream);
}

static cudaError_t graph_end(icffi_stream stream, icffi_graph *graph, Scope *scope, Cause *cause) {
    CUgraph recorded = NULL;
    TRY(check_present("graph", (const void *)graph, cause));
    TRY(reach_stream(stream, scope, cause));
    TRY(DRIVER(cause, cuStreamEndCapture, stream, &recorded));
    CUgraphExec made = NULL;
    cudaError_t status = enter_stream(stream, scope, cause);
    if (status == cudaSuccess) {
        status = DRIVER(cause, cuGraphInstantiateWithFlags, &made, recorded, 0);
    }
    const CUresult destroyed = driver.cuGraphDestroy(recorded);
    TRY(status);
    status = leave_scope(scope, driver_status(cause, "cuGraphDestroy", destroyed), cause);
    if (status == cudaSuccess) {
        *graph = made;
    } else {
        driver.cuGraphExecDestroy(made);
    }
    return status;
}

cudaError_t icffi_graph_end(icffi_stream stream, icffi_graph *graph) {
    RETURN_ERRAND(graph_end, stream, graph);
}

static cudaError_t graph_launch(icffi_stream stream, icffi_graph graph, Scope *scope,
                                Cause *cause) {
    TRY(check_present("graph", graph, cause));
    TRY(enter_stream(stream, scope, cause));
    return DRIVER(cause, cuGraphLaunch, graph, stream);
}

cudaError_t icffi_graph_launch(icffi_stream stream, icffi_graph graph) {
    RETURN_ERRAND(graph_launch, stream, graph);
}

static cudaError_t graph_destroy(icffi_graph graph, Cause *cause) {
    if (!graph) {
        return cudaSuccess;
    }
    TRY(open_driver(cause));
    return DRIVER(cause, cuGraphExecDestroy, graph);
}

cudaError_t icffi_graph_destroy(icffi_graph graph) {
    Cause cause;
    return report(__func__, graph_destroy(graph, &cause), &cause);
}
