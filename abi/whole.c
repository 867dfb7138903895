/* Whole-array reductions: how many blocks share the array. */
#include "check.h"
#include "tuning.h"

enum { IN, OUT, WORKSPACE };
enum {
    ROUND_PACKS = WHOLE_THREADS * WHOLE_LOADS,
    MAX_BLOCKS = ICFFI_WORKSPACE_BYTES / SLOT_BYTES,
};
_Static_assert(ROUND_PACKS <= UINT16_MAX, "share_packs has 16 bits");

static cudaError_t check(const Call *call, Cause *cause) {
    return check_output_holds(call, OUT, 1, cause);
}

/* With one block there is no collector. */
static uint32_t count_blocks(uint64_t packs, uint64_t multiprocessors) {
    if (packs <= ROUND_PACKS) {
        return 1;
    }
    /* While multiprocessors are to spare, half a round each finishes sooner than a full one. */
    const uint64_t half_rounds = divide_up(packs, ROUND_PACKS / 2);
    if (half_rounds < multiprocessors) {
        return 1 + (uint32_t)at_least(half_rounds, WHOLE_MIN_WORKERS);
    }
    /* Otherwise each gets the same number of blocks. */
    const uint64_t each = at_least(divide_up(divide_up(packs, ROUND_PACKS) + 1, multiprocessors),
                                   WHOLE_BLOCKS_PER_MULTIPROCESSOR);
    return at_most(multiprocessors * at_most(each, WHOLE_BLOCKS_PER_MULTIPROCESSOR * WHOLE_WAVES),
                   MAX_BLOCKS);
}

static void make_plan(const Call *call, const Circumstances *circumstances, Plan *plan) {
    const uint32_t multiprocessors = circumstances->multiprocessors;
    const uint64_t packs = at_least(buffer_bytes(call, IN) / PACK_BYTES, 1);
    const uint32_t blocks = count_blocks(packs, multiprocessors);
    const uint64_t workers = at_least(blocks - 1, 1);
    /* Equal shares in equal rounds, each a whole number of loads by a warp. */
    const uint64_t shares = workers * divide_up(packs, workers * ROUND_PACKS);
    const uint64_t share_packs = divide_up(packs, shares * WARP_THREADS) * WARP_THREADS;
    const uint64_t loads = divide_up(share_packs, WHOLE_THREADS);
    plan->blocks = blocks;
    plan->block_threads = WHOLE_THREADS;
    plan->arguments.whole = (WholeArguments){
        .in = call->values[IN].buffer.ptr,
        .out = call->values[OUT].buffer.ptr,
        .slots = call->values[WORKSPACE].buffer.ptr,
        .len = call->values[IN].buffer.len,
        .tag = circumstances->tag,
        .share_packs = (uint16_t)share_packs,
        .prefetch_blocks = at_most(workers, multiprocessors * WHOLE_BLOCKS_PER_MULTIPROCESSOR),
        /* A full GPU that prefetches all its loads holds up the previous launch. */
        .prefetch_loads = (uint16_t)(blocks <= multiprocessors ? loads : divide_up(loads, 2)),
    };
}

const Family whole_family = {whole_image, check, make_plan};
