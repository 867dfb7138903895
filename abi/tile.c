/* Tile reductions: an explicit grid_x counts outputs, and a warp computes each. */
#include "check.h"
#include "tuning.h"

#include <inttypes.h>

enum { IN, OUT };

static uint64_t tiles_of_data(const Call *call) {
    return at_least(divide_up(call->values[IN].buffer.len, TILE_ELEMENTS), 1);
}

static uint64_t tiles_to_write(const Call *call) {
    return has_geometry(call->p) ? call->p->grid_x : tiles_of_data(call);
}

static cudaError_t check(const Call *call, Cause *cause) {
    if (has_geometry(call->p) && call->p->block_x != TILE_BLOCK_THREADS) {
        return REFUSE(cause, cudaErrorInvalidConfiguration, "block_x is %u; it must be %d",
                      call->p->block_x, TILE_BLOCK_THREADS);
    }
    if (tiles_to_write(call) < tiles_of_data(call)) {
        return REFUSE(cause, cudaErrorInvalidConfiguration,
                      "grid_x is %u; %" PRIu64 " elements need at least %" PRIu64, call->p->grid_x,
                      call->values[IN].buffer.len, tiles_of_data(call));
    }
    return check_output_holds(call, OUT, tiles_to_write(call), cause);
}

static void make_plan(const Call *call, const Circumstances *circumstances, Plan *plan) {
    const uint64_t tiles = tiles_to_write(call);
    plan->blocks = at_most(divide_up(tiles, TILE_BLOCK_THREADS / WARP_THREADS), MAX_GRID_BLOCKS);
    plan->block_threads = TILE_BLOCK_THREADS;
    plan->arguments.tile = (TileArguments){
        .in = call->values[IN].buffer.ptr,
        .out = call->values[OUT].buffer.ptr,
        .len = call->values[IN].buffer.len,
        .tiles = tiles,
        .prefetch_blocks = circumstances->multiprocessors * TILE_PREFETCH_BLOCKS_PER_MULTIPROCESSOR,
    };
}

const Family tile_family = {check, make_plan};
