#include "check.h"

#include <inttypes.h>

enum { MAX_SHARED_BYTES = 48 * 1024, WORKSPACE_ALIGNMENT = 16 };

static const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

static cudaError_t check_explicit_geometry(const icffi_launch_params *p, Cause *cause) {
    const cudaError_t status = cudaErrorInvalidConfiguration;
    const bool partly_zero =
        !(p->grid_x && p->grid_y && p->grid_z && p->block_x && p->block_y && p->block_z);
    if (partly_zero || (p->grid_y | p->grid_z | p->block_y | p->block_z) != 1) {
        return REFUSE(cause, status, "grid (%u, %u, %u) and block (%u, %u, %u) are %s", p->grid_x,
                      p->grid_y, p->grid_z, p->block_x, p->block_y, p->block_z,
                      partly_zero ? "partly zero; set all six or none"
                                  : "not one-dimensional; y and z must be 1");
    }
    if (p->block_x > MAX_BLOCK_THREADS) {
        return REFUSE(cause, status, "block_x is %u; the limit is %d", p->block_x,
                      MAX_BLOCK_THREADS);
    }
    if (p->grid_x > MAX_GRID_BLOCKS) {
        return REFUSE(cause, status, "grid_x is %u; the limit is %d", p->grid_x, MAX_GRID_BLOCKS);
    }
    return cudaSuccess;
}

static cudaError_t check_geometry(const Call *call, Cause *cause) {
    const icffi_launch_params *p = call->p;
    const bool given = p->grid_x | p->grid_y | p->grid_z | p->block_x | p->block_y | p->block_z;
    if (call->kernel->geometry == ICFFI_GEOMETRY_NONE && (given || shared_bytes(p))) {
        return REFUSE(
            cause, cudaErrorInvalidConfiguration,
            "this kernel plans its own launch; grid, block and shared_mem_bytes must be 0");
    }
    /* Kernels that take a geometry have no shared memory of their own. */
    if (shared_bytes(p) > MAX_SHARED_BYTES) {
        return REFUSE(cause, cudaErrorInvalidConfiguration,
                      "shared_mem_bytes is %u; the limit is %d", shared_bytes(p), MAX_SHARED_BYTES);
    }
    return given ? check_explicit_geometry(p, cause) : cudaSuccess;
}

static cudaError_t check_buffer(const icffi_argument_info *argument, icffi_buffer buffer,
                                Cause *cause) {
    const bool workspace = argument->role == ICFFI_ROLE_WORKSPACE;
    const uint64_t alignment =
        workspace ? WORKSPACE_ALIGNMENT : at_most(argument->element_size, _Alignof(icffi_stats));
    const uintptr_t address = (uintptr_t)buffer.ptr;
    uint64_t bytes = 0;
    if (!buffer.ptr && buffer.len > 0) {
        return REFUSE(cause, cudaErrorInvalidValue, "%s is NULL but has %" PRIu64 " element%s",
                      argument->name, buffer.len, plural(buffer.len));
    }
    if (address & (alignment - 1)) {
        return REFUSE(cause, cudaErrorInvalidValue, "%s at %p is not aligned to %" PRIu64 " bytes",
                      argument->name, buffer.ptr, alignment);
    }
    if (__builtin_mul_overflow(buffer.len, argument->element_size, &bytes) ||
        bytes > UINTPTR_MAX - address) {
        return REFUSE(cause, cudaErrorInvalidValue,
                      "%s has %" PRIu64 " elements, which overflow the address space",
                      argument->name, buffer.len);
    }
    if (workspace && bytes < ICFFI_WORKSPACE_BYTES) {
        return REFUSE(cause, cudaErrorInvalidValue, "%s has %" PRIu64 " byte%s; %d are needed",
                      argument->name, bytes, plural(bytes), ICFFI_WORKSPACE_BYTES);
    }
    return cudaSuccess;
}

bool ranges_overlap(const void *a, uint64_t a_bytes, const void *b, uint64_t b_bytes) {
    return a_bytes && b_bytes && (uintptr_t)a < (uintptr_t)b + b_bytes &&
           (uintptr_t)b < (uintptr_t)a + a_bytes;
}

/* Inputs come first in the argument order, so `other` need only run over what is before. */
static cudaError_t check_overlap(const Call *call, uint32_t written, Cause *cause) {
    const icffi_argument_info *arguments = call->kernel->arguments;
    const void *start = call->values[written].buffer.ptr;
    for (uint32_t other = 0; other < written; other++) {
        const void *other_start = call->values[other].buffer.ptr;
        const bool may_coincide = call->kernel->in_place &&
                                  arguments[other].role == ICFFI_ROLE_IN &&
                                  arguments[other].type == arguments[written].type;
        if (!(may_coincide && start == other_start) &&
            ranges_overlap(start, buffer_bytes(call, written), other_start,
                           buffer_bytes(call, other))) {
            return REFUSE(cause, cudaErrorInvalidValue, "%s overlaps %s%s", arguments[written].name,
                          arguments[other].name, may_coincide ? " but starts elsewhere" : "");
        }
    }
    return cudaSuccess;
}

cudaError_t check_output_holds(const Call *call, uint32_t index, uint64_t needed, Cause *cause) {
    const uint64_t len = call->values[index].buffer.len;
    if (len < needed) {
        return REFUSE(cause, cudaErrorInvalidValue,
                      "%s has %" PRIu64 " element%s; %" PRIu64 " %s needed",
                      call->kernel->arguments[index].name, len, plural(len), needed,
                      needed == 1 ? "is" : "are");
    }
    return cudaSuccess;
}

cudaError_t check_same_length(const Call *call, uint32_t index, uint32_t other, Cause *cause) {
    const icffi_argument_info *arguments = call->kernel->arguments;
    const uint64_t len = call->values[index].buffer.len;
    const uint64_t others_len = call->values[other].buffer.len;
    if (len != others_len) {
        return REFUSE(cause, cudaErrorInvalidValue,
                      "%s has length %" PRIu64 " but %s has length %" PRIu64, arguments[index].name,
                      len, arguments[other].name, others_len);
    }
    return cudaSuccess;
}

cudaError_t check_complete(const Call *call, uint32_t value_count, Cause *cause) {
    if (value_count != call->kernel->argument_count) {
        return REFUSE(cause, cudaErrorInvalidValue, "%s takes %u values, not %u",
                      call->kernel->name, call->kernel->argument_count, value_count);
    }
    TRY(check_present("p", call->p, cause));
    return value_count ? check_present("values", call->values, cause) : cudaSuccess;
}

cudaError_t check_call(const Call *call, const Family *family, Cause *cause) {
    TRY(check_geometry(call, cause));
    for (uint32_t i = 0; i < call->kernel->argument_count; i++) {
        const icffi_argument_info *argument = &call->kernel->arguments[i];
        if (argument->role == ICFFI_ROLE_SCALAR) {
            continue;
        }
        TRY(check_buffer(argument, call->values[i].buffer, cause));
        if (argument->role != ICFFI_ROLE_IN) {
            TRY(check_overlap(call, i, cause));
        }
    }
    return family->check(call, cause);
}
