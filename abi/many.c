#include "many.h"

#include "tuning.h"

#include <inttypes.h>

/* Below this, a grid has room for all tiles, and no measure of work overflows. */
static const uint64_t most_bytes = 1ULL << 42U;

cudaError_t check_many(const Call *call, uint64_t results, Cause *cause) {
    const uint32_t buffers = workspace_index(call);
    for (uint32_t i = 0; i < buffers; i++) {
        if (buffer_bytes(call, i) > most_bytes) {
            return REFUSE(cause, cudaErrorInvalidValue,
                          "%s has %" PRIu64 " bytes; the limit is 4 TiB",
                          call->kernel->arguments[i].name, buffer_bytes(call, i));
        }
        if (call->kernel->arguments[i].role == ICFFI_ROLE_OUT) {
            TRY(check_output_holds(call, i, results, cause));
        }
    }
    return cudaSuccess;
}

ManyArguments many_arguments(const Call *call, const Circumstances *circumstances,
                             uint32_t resident_blocks, uint64_t results) {
    const uint32_t workspace = workspace_index(call);
    const bool has_indices = call->kernel->arguments[workspace - 2].role == ICFFI_ROLE_OUT;
    const bool has_offsets = call->kernel->arguments[1].role == ICFFI_ROLE_IN;
    const uint64_t result_bytes =
        call->kernel->arguments[workspace - 1 - has_indices].element_size +
        (has_indices ? sizeof(int64_t) : 0);
    const uint64_t percent = has_offsets ? SEGMENTS_FEW_WRITES_PERCENT : AXIS_FEW_WRITES_PERCENT;
    return (ManyArguments){
        .in = call->values[0].buffer.ptr,
        .len = call->values[0].buffer.len,
        .out = call->values[workspace - 1 - has_indices].buffer.ptr,
        .indices = has_indices ? call->values[workspace - 1].buffer.ptr : NULL,
        .workspace = call->values[workspace].buffer.ptr,
        .tag = circumstances->tag,
        .prefetch_blocks = circumstances->multiprocessors * resident_blocks,
        .variant = call->variant,
        .reads_once = 100 * results * result_bytes <= percent * buffer_bytes(call, 0),
    };
}
