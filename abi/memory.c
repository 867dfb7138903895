/* Device and pinned memory. */
#include "check.h"
#include "errand.h"
#include "pointers.h"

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

static cudaError_t allocate_pinned(icffi_stream stream, uint64_t bytes, void **ptr, Scope *scope,
                                   Cause *cause) {
    void *address = NULL;
    TRY(check_present("ptr", (const void *)ptr, cause));
    TRY(enter_stream(stream, scope, cause));
    if (bytes > 0) {
        TRY(DRIVER(cause, cuMemAllocHost, &address, bytes));
    }
    const cudaError_t status = leave_scope(scope, cudaSuccess, cause);
    if (status == cudaSuccess) {
        *ptr = address;
    } else if (address) {
        driver.cuMemFreeHost(address);
    }
    return status;
}

cudaError_t icffi_pinned_alloc(icffi_stream stream, uint64_t bytes, void **ptr) {
    RETURN_ERRAND(allocate_pinned, stream, bytes, ptr);
}

static cudaError_t release_pinned(void *ptr, Cause *cause) {
    if (!ptr) {
        return cudaSuccess;
    }
    TRY(open_driver(cause));
    return DRIVER(cause, cuMemFreeHost, ptr);
}

cudaError_t icffi_pinned_free(void *ptr) {
    Cause cause;
    return report(__func__, release_pinned(ptr, &cause), &cause);
}

static cudaError_t check_range(const char *name, const void *start, uint64_t bytes, Cause *cause) {
    TRY(check_present(name, start, cause));
    if (bytes > UINTPTR_MAX - (uintptr_t)start) {
        return REFUSE(cause, cudaErrorInvalidValue, "bytes overflows the address space");
    }
    return cudaSuccess;
}

static cudaError_t check_copy(void *dst, const void *src, uint64_t bytes, Cause *cause) {
    TRY(check_range("dst", dst, bytes, cause));
    TRY(check_range("src", src, bytes, cause));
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

static cudaError_t set_bytes(icffi_stream stream, void *dst, uint8_t value, uint64_t bytes,
                             Scope *scope, Cause *cause) {
    if (bytes == 0) {
        return enter_stream(stream, scope, cause);
    }
    TRY(check_range("dst", dst, bytes, cause));
    TRY(enter_stream(stream, scope, cause));
    return DRIVER(cause, cuMemsetD8Async, (CUdeviceptr)dst, value, bytes, stream);
}

cudaError_t icffi_memset(icffi_stream stream, void *dst, uint8_t value, uint64_t bytes) {
    RETURN_ERRAND(set_bytes, stream, dst, value, bytes);
}
