/* Argument checks. They never touch the driver. */
#ifndef ICFFI_ABI_CHECK_H
#define ICFFI_ABI_CHECK_H

#include "family.h"

/* That the call has its launch parameters, and a value for each argument. */
cudaError_t check_complete(const Call *call, uint32_t value_count, Cause *cause);

cudaError_t check_call(const Call *call, const Family *family, Cause *cause);

/* For a family's own check: the output at `index` must hold `needed` elements. */
cudaError_t check_output_holds(const Call *call, uint32_t index, uint64_t needed, Cause *cause);

cudaError_t check_same_length(const Call *call, uint32_t index, uint32_t other, Cause *cause);

/* Neither range may pass the end of the address space. */
bool ranges_overlap(const void *a, uint64_t a_bytes, const void *b, uint64_t b_bytes);

static inline uint64_t buffer_bytes(const Call *call, uint32_t index) {
    return call->values[index].buffer.len * call->kernel->arguments[index].element_size;
}

/* Of a kernel that has one. The other buffers come before it, and the scalars after. */
static inline uint32_t workspace_index(const Call *call) {
    uint32_t index = call->kernel->argument_count - 1;
    while (call->kernel->arguments[index].role != ICFFI_ROLE_WORKSPACE) {
        index--;
    }
    return index;
}

#endif
