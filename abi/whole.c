/* Whole-array reductions: how many blocks share the array. */
#include "whole.h"

#include "check.h"
#include "tuning.h"

enum { IN = 0, ROUND_PACKS = WHOLE_THREADS * WHOLE_LOADS };
_Static_assert(ROUND_PACKS <= UINT16_MAX, "share_packs has 16 bits");

static cudaError_t check(const Call *call, Cause *cause) {
    for (uint32_t i = 1; i < workspace_index(call); i++) {
        TRY(call->kernel->arguments[i].role == ICFFI_ROLE_IN
                ? check_same_length(call, i, IN, cause)
                : check_output_holds(call, i, 1, cause));
    }
    return cudaSuccess;
}

/* With one block there is no collector. */
static uint64_t count_blocks(const Call *call, uint64_t packs, uint32_t multiprocessors) {
    const uint64_t element_size = call->kernel->arguments[IN].element_size;
    if (packs <= ROUND_PACKS && call->values[IN].buffer.len <= WHOLE_MOST_ELEMENTS_ALONE) {
        return 1;
    }
    /* While multiprocessors are to spare, half a round each finishes sooner than a full one. Half
     * types take the most work for their bytes, and gain from a quarter. */
    const uint64_t half_rounds = divide_up(packs, ROUND_PACKS / 2);
    if (half_rounds < multiprocessors) {
        const uint64_t wanted = element_size == 2 ? 2 * half_rounds : half_rounds;
        return 1 + at_least(at_most(wanted, multiprocessors - 1), WHOLE_MIN_WORKERS);
    }
    /* Otherwise whole waves, in which each multiprocessor is full. */
    const uint64_t wave = (uint64_t)multiprocessors * WHOLE_BLOCKS_PER_MULTIPROCESSOR;
    return wave * divide_up(divide_up(half_rounds, 2UL * WHOLE_ROUNDS) + 1, wave);
}

void plan_whole_walk(const Call *call, const Circumstances *circumstances, uint32_t most_blocks,
                     Plan *plan) {
    const uint32_t multiprocessors = circumstances->multiprocessors;
    const uint64_t packs = at_least(buffer_bytes(call, IN) / PACK_BYTES, 1);
    const uint32_t blocks = at_most(count_blocks(call, packs, multiprocessors), most_blocks);
    const uint64_t workers = at_least(blocks - 1, 1);
    /* Equal shares in equal rounds, each a whole number of loads by a warp. */
    const uint64_t shares = workers * divide_up(packs, workers * ROUND_PACKS);
    const uint64_t share_packs = divide_up(packs, shares * WARP_THREADS) * WARP_THREADS;
    const uint64_t loads = divide_up(share_packs, WHOLE_THREADS);
    /* The arguments are `in`, then `out` and perhaps a second buffer in either order, then `ws`. */
    const bool two_inputs = call->kernel->arguments[1].role == ICFFI_ROLE_IN;
    plan->blocks = blocks;
    plan->block_threads = WHOLE_THREADS;
    plan->arguments.whole.second = call->values[two_inputs ? 1 : 2].buffer.ptr;
    plan->arguments.whole.whole = (WholeArguments){
        .in = call->values[IN].buffer.ptr,
        .out = call->values[two_inputs ? 2 : 1].buffer.ptr,
        .workspace = call->values[workspace_index(call)].buffer.ptr,
        .len = call->values[IN].buffer.len,
        .tag = circumstances->tag,
        .share_packs = (uint16_t)share_packs,
        .prefetch_blocks =
            (uint16_t)at_most(workers, multiprocessors * WHOLE_BLOCKS_PER_MULTIPROCESSOR),
        /* A full GPU that prefetches all its loads holds up the previous launch. */
        .prefetch_loads = (uint8_t)(blocks <= multiprocessors ? loads : divide_up(loads, 2)),
        .variant = call->variant,
    };
}

void plan_whole(const Call *call, const Circumstances *circumstances, Plan *plan) {
    plan_whole_walk(call, circumstances, MOST_SLOTS, plan);
}

const Family whole_family = {check, plan_whole};
