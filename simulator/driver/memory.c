/* Allocating, freeing, copying, setting and describing memory. */
#include "capture.h"
#include "support.h"

#include <inttypes.h>
#include <string.h>

static CUresult run_allocate(const Operation *operation, const Work *itself) {
    (void)itself;
    give_storage(operation->allocation);
    return CUDA_SUCCESS;
}

static CUresult run_free(const Operation *operation, const Work *itself) {
    (void)itself;
    take_storage(operation->allocation);
    return CUDA_SUCCESS;
}

/* Outside a capture of its own stream, an allocation or a free disturbs strict ones. */
static CUresult find_allocating_stream(CUstream handle, Stream **stream) {
    TRY(find_stream(handle, stream));
    return (*stream)->capture ? CUDA_SUCCESS : forbid_during_strict_captures();
}

DRIVER_FUNCTION(cuMemAllocAsync, (CUdeviceptr * address, size_t bytes, CUstream handle),
                (address, bytes, handle)) {
    Stream *stream = NULL;
    REQUIRE_VALID(address);
    TRY(find_allocating_stream(handle, &stream));
    if (bytes == 0) {
        *address = 0;
        return CUDA_SUCCESS;
    }
    Allocation *allocation = new_device_allocation(stream->object.context->device, bytes);
    REQUIRE(allocation, CUDA_ERROR_OUT_OF_MEMORY);
    allocation->capture = stream->capture ? stream->capture->object.handle : NULL;
    const CUresult status = submit(
        stream, &(Operation){CU_GRAPH_NODE_TYPE_MEM_ALLOC, run_allocate, .allocation = allocation});
    if (status == CUDA_SUCCESS) {
        *address = allocation->range.start;
    }
    release_allocation(allocation);
    return status;
}

DRIVER_FUNCTION(cuMemFreeAsync, (CUdeviceptr address, CUstream handle), (address, handle)) {
    Stream *stream = NULL;
    TRY(find_allocating_stream(handle, &stream));
    if (!address) {
        return CUDA_SUCCESS;
    }
    Allocation *allocation = find_allocation(address);
    REQUIRE_VALID(allocation && allocation->range.start == address && allocation->device != PINNED);
    if (stream->capture) {
        REQUIRE_VALID(allocation->capture && !allocation->freed_in_capture);
        if (allocation->capture != stream->capture->object.handle) {
            return not_simulated("a graph that frees another graph's memory");
        }
        allocation->freed_in_capture = true;
    } else {
        REQUIRE_VALID(allocation->owned);
    }
    return submit(stream,
                  &(Operation){CU_GRAPH_NODE_TYPE_MEM_FREE, run_free, .allocation = allocation});
}

typedef struct {
    Object object;
    Allocation *allocation;
} PinnedMemory;

static void unpin(void *self) {
    set_owned(((PinnedMemory *)self)->allocation, false);
}

DRIVER_FUNCTION(cuMemAllocHost, (void **address, size_t bytes), (address, bytes)) {
    Context *context = NULL;
    REQUIRE_VALID(address);
    TRY(current_context(&context));
    TRY(forbid_during_strict_captures());
    *address = NULL;
    if (bytes > 0) {
        Allocation *allocation = new_pinned_allocation(bytes);
        REQUIRE(allocation, CUDA_ERROR_OUT_OF_MEMORY);
        PinnedMemory *pinned = new_object(PINNED_MEMORY, sizeof *pinned, context, unpin);
        pinned->allocation = allocation;
        *address = pinned->object.handle = allocation->storage;
        set_owned(allocation, true);
        release_allocation(allocation);
    }
    return CUDA_SUCCESS;
}

/* CUDA does not promise to wait for work that still uses the memory, so this does not. */
DRIVER_FUNCTION(cuMemFreeHost, (void *address), (address)) {
    PinnedMemory *pinned = find_object(PINNED_MEMORY, address);
    REQUIRE_VALID(pinned || !address);
    TRY(forbid_during_strict_captures());
    if (pinned) {
        destroy_object(pinned);
    }
    return CUDA_SUCCESS;
}

static CUresult check_copy_end(uint64_t address, uint64_t bytes, CopyEnd *end) {
    const Allocation *allocation = find_allocation(address);
    *end = (CopyEnd){address, !allocation};
    REQUIRE_VALID(allocation ? contains(allocation->range, address, bytes)
                             : address && !is_device_address(address));
    return CUDA_SUCCESS;
}

static CUresult locate(const char *what, CopyEnd end, uint64_t bytes, char **storage) {
    const Allocation *allocation = find_allocation(end.address);
    if (end.pageable) {
        *storage = (char *)end.address;
    } else if (allocation && allocation->storage &&
               contains(allocation->range, end.address, bytes)) {
        *storage = storage_at(allocation, end.address);
    } else {
        say("a %s stopped: it uses %" PRIu64 " bytes at 0x%" PRIx64
            ", which is freed, or whose allocation this stream has not waited for",
            what, bytes, end.address);
        return CUDA_ERROR_ILLEGAL_ADDRESS;
    }
    return CUDA_SUCCESS;
}

static CUresult run_copy(const Operation *operation, const Work *itself) {
    (void)itself;
    char *to = NULL;
    char *from = NULL;
    TRY(locate("copy", operation->copy.to, operation->copy.bytes, &to));
    TRY(locate("copy", operation->copy.from, operation->copy.bytes, &from));
    memmove(to, from, operation->copy.bytes);
    return CUDA_SUCCESS;
}

/* A GPU's driver may copy pageable memory before it returns. It need not, so this does not. */
DRIVER_FUNCTION(cuMemcpyAsync, (CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream handle),
                (to, from, bytes, handle)) {
    Stream *stream = NULL;
    Operation operation = {CU_GRAPH_NODE_TYPE_MEMCPY, run_copy, .copy.bytes = bytes};
    TRY(find_stream(handle, &stream));
    if (bytes == 0) {
        return CUDA_SUCCESS;
    }
    TRY(check_copy_end(to, bytes, &operation.copy.to));
    TRY(check_copy_end(from, bytes, &operation.copy.from));
    return submit(stream, &operation);
}

static CUresult run_set(const Operation *operation, const Work *itself) {
    (void)itself;
    char *to = NULL;
    TRY(locate("memset", operation->set.to, operation->set.bytes, &to));
    memset(to, operation->set.value, operation->set.bytes);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuMemsetD8Async,
                (CUdeviceptr to, unsigned char value, size_t bytes, CUstream handle),
                (to, value, bytes, handle)) {
    Stream *stream = NULL;
    Operation operation = {CU_GRAPH_NODE_TYPE_MEMSET, run_set, .set.bytes = bytes,
                           .set.value = value};
    TRY(find_stream(handle, &stream));
    if (bytes == 0) {
        return CUDA_SUCCESS;
    }
    TRY(check_copy_end(to, bytes, &operation.set.to));
    REQUIRE_VALID(!operation.set.to.pageable);
    return submit(stream, &operation);
}

/* `allocation` is NULL for an address that the driver does not know. */
static CUresult describe(const Allocation *allocation, CUdeviceptr address,
                         CUpointer_attribute attribute, void *answer) {
    Context *context = NULL;
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        *(unsigned *)answer = 0;
        if (allocation) {
            *(unsigned *)answer =
                allocation->device == PINNED ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
        }
        return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
        *(CUdeviceptr *)answer = 0;
        if (allocation && current_context(&context) == CUDA_SUCCESS &&
            (allocation->device == PINNED || allocation->device == context->device)) {
            *(CUdeviceptr *)answer = address;
        }
        return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
        if (allocation) {
            *(CUdeviceptr *)answer = allocation->range.start;
        }
        return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
        if (allocation) {
            *(size_t *)answer = allocation->range.bytes;
        }
        return CUDA_SUCCESS;
    default:
        return not_simulated("this pointer attribute");
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): cuda.h declares it so
DRIVER_FUNCTION(cuPointerGetAttributes,
                (unsigned count, CUpointer_attribute *attributes, void **answers,
                 CUdeviceptr address),
                (count, attributes, answers, address)) {
    REQUIRE_VALID(count > 0 && attributes && answers);
    const Allocation *allocation = find_allocation(address);
    const bool known = allocation && allocation->owned && contains(allocation->range, address, 1);
    for (unsigned i = 0; i < count; i++) {
        REQUIRE_VALID(answers[i]);
        TRY(describe(known ? allocation : NULL, address, attributes[i], answers[i]));
    }
    return CUDA_SUCCESS;
}

int32_t icffi_simulator_fence(const void *start, uint64_t bytes) {
    pthread_mutex_lock(&simulator_lock);
    Allocation *allocation = find_allocation((uintptr_t)start);
    const bool within = allocation && contains(allocation->range, (uintptr_t)start, bytes);
    if (within) {
        allocation->fence = (Range){(uintptr_t)start, bytes};
    }
    pthread_mutex_unlock(&simulator_lock);
    return within ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}
