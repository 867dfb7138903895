#include "pointers.h"

#include "check.h"
#include "driver.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

typedef struct {
    unsigned memory_type; /* 0 where the driver does not know the address */
    CUdeviceptr device_address;
    CUdeviceptr start;
    size_t bytes;
} Allocation;

static cudaError_t find_allocation(const void *pointer, Allocation *found, Cause *cause) {
    CUpointer_attribute attributes[] = {
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_POINTER,
        CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE};
    void *answers[] = {&found->memory_type, &found->device_address, &found->start, &found->bytes};
    *found = (Allocation){0};
    return DRIVER(cause, cuPointerGetAttributes, sizeof attributes / sizeof attributes[0],
                  attributes, answers, (CUdeviceptr)pointer);
}

static cudaError_t is_capturing(icffi_stream stream, bool *capturing, Cause *cause) {
    CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
    TRY(DRIVER(cause, cuStreamIsCapturing, stream, &status));
    *capturing = status != CU_STREAM_CAPTURE_STATUS_NONE;
    return cudaSuccess;
}

/* The driver knows neither pageable memory nor what a graph has yet to allocate. Only the first
 * can be read by the host, and write() tells that without a fault. */
static bool host_can_read(const void *pointer) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return true;
    }
    const bool readable = write(ends[1], pointer, 1) == 1;
    close(ends[0]);
    close(ends[1]);
    return readable;
}

static cudaError_t check_reachable(const Call *call, uint32_t index, bool reaches_pageable_memory,
                                   Cause *cause) {
    const char *name = call->kernel->arguments[index].name;
    void *pointer = call->values[index].buffer.ptr;
    Allocation allocation;
    TRY(find_allocation(pointer, &allocation, cause));
    if (!allocation.memory_type) {
        bool capturing = false;
        TRY(is_capturing(call->p->stream, &capturing, cause));
        if (host_can_read(pointer) ? reaches_pageable_memory : capturing) {
            return cudaSuccess;
        }
    }
    if (allocation.device_address != (CUdeviceptr)pointer) {
        return REFUSE(cause, cudaErrorInvalidValue, "%s at %p is not memory that the GPU can reach",
                      name, pointer);
    }
    const uint64_t room = allocation.start + allocation.bytes - (CUdeviceptr)pointer;
    if (buffer_bytes(call, index) > room) {
        return REFUSE(cause, cudaErrorInvalidValue,
                      "%s has %" PRIu64 " bytes, but its allocation ends after %" PRIu64, name,
                      buffer_bytes(call, index), room);
    }
    return cudaSuccess;
}

cudaError_t check_buffers_reachable(const Call *call, bool reaches_pageable_memory, Cause *cause) {
    for (uint32_t i = 0; i < call->kernel->argument_count; i++) {
        if (call->kernel->arguments[i].role != ICFFI_ROLE_SCALAR && call->values[i].buffer.len) {
            TRY(check_reachable(call, i, reaches_pageable_memory, cause));
        }
    }
    return cudaSuccess;
}

static cudaError_t check_not_pageable(const char *name, const void *pointer, Cause *cause) {
    Allocation allocation;
    TRY(find_allocation(pointer, &allocation, cause));
    if (!allocation.memory_type && host_can_read(pointer)) {
        return REFUSE(cause, cudaErrorStreamCaptureUnsupported,
                      "%s is pageable host memory, which cannot be copied during capture", name);
    }
    return cudaSuccess;
}

cudaError_t check_copy_capturable(icffi_stream stream, const void *dst, const void *src,
                                  Cause *cause) {
    bool capturing = false;
    TRY(is_capturing(stream, &capturing, cause));
    if (capturing) {
        TRY(check_not_pageable("dst", dst, cause));
        TRY(check_not_pageable("src", src, cause));
    }
    return cudaSuccess;
}
