/* Whole-array reductions: how many blocks share the array. */
#include "check.h"
#include "tuning.h"

enum { IN, OUT, WORKSPACE };

static cudaError_t check(const Call *call, Cause *cause) {
    return check_output_holds(call, OUT, 1, cause);
}

static Plan plan(const Call *call, const Circumstances *circumstances) {
    Plan planned = {.arguments.whole = {.in = call->values[IN].buffer.ptr,
                                        .out = call->values[OUT].buffer.ptr,
                                        .slots = call->values[WORKSPACE].buffer.ptr,
                                        .len = call->values[IN].buffer.len,
                                        .tag = circumstances->tag,
                                        .prefetch_loads = WHOLE_LOADS}};
    /* As many threads as read the array in one round of loads. */
    const uint64_t threads = divide_up(buffer_bytes(call, IN) / PACK_BYTES, WHOLE_LOADS);
    if (threads <= WHOLE_LARGE_BLOCK) {
        planned.blocks = 1;
        planned.block_threads = threads <= WHOLE_SMALL_BLOCK ? WHOLE_SMALL_BLOCK : WHOLE_LARGE_BLOCK;
        return planned;
    }
    const uint64_t wave = (uint64_t)circumstances->multiprocessors * WHOLE_BLOCKS_PER_MULTIPROCESSOR;
    planned.block_threads =
        threads <= wave * WHOLE_SMALL_BLOCK ? WHOLE_SMALL_BLOCK : WHOLE_LARGE_BLOCK;
    uint64_t workers = divide_up(threads, planned.block_threads);
    if (workers <= WHOLE_MIN_WORKERS) {
        workers = WHOLE_MIN_WORKERS;
    } else {
        planned.arguments.whole.prefetch_loads = WHOLE_PREFETCH_LOADS;
    }
    const uint32_t most_blocks = at_most(wave * WHOLE_WAVES, ICFFI_WORKSPACE_BYTES / SLOT_BYTES);
    planned.blocks = at_most(workers + 1, most_blocks);
    return planned;
}

extern const unsigned long long whole_image[];
const Family whole_family = {whole_image, check, plan};
