/* Element-wise kernels: the first buffer's length is everybody's. */
#include "check.h"
#include "tuning.h"

#include <string.h>

static cudaError_t check(const Call *call, Cause *cause) {
    const icffi_argument_info *arguments = call->kernel->arguments;
    const uint64_t len = call->values[0].buffer.len;
    for (uint32_t i = 1; i < call->kernel->argument_count; i++) {
        if (arguments[i].role == ICFFI_ROLE_OUT) {
            TRY(check_output_holds(call, i, len, cause));
        } else if (arguments[i].role != ICFFI_ROLE_SCALAR) {
            TRY(check_same_length(call, i, 0, cause));
        }
    }
    return cudaSuccess;
}

static void gather_arguments(const Call *call, ElementwiseArguments *gathered) {
    *gathered = (ElementwiseArguments){.len = call->values[0].buffer.len};
    for (uint32_t i = 0; i < call->kernel->argument_count; i++) {
        const icffi_argument_info *argument = &call->kernel->arguments[i];
        if (argument->role == ICFFI_ROLE_SCALAR) {
            memcpy(&gathered->scalar_bits, &call->values[i], argument->element_size);
            continue;
        }
        if (argument->role != ICFFI_ROLE_OUT) {
            gathered->inputs[i] = call->values[i].buffer.ptr;
        }
        if (argument->role != ICFFI_ROLE_IN) {
            gathered->out = call->values[i].buffer.ptr;
        }
    }
}

static void make_plan(const Call *call, const Circumstances *circumstances, Plan *plan) {
    const icffi_launch_params *p = call->p;
    const uint64_t multiprocessors = circumstances->multiprocessors;
    /* A thread for each pack, and for each single element that the ends can have. */
    const uint64_t threads = (buffer_bytes(call, 0) / PACK_BYTES) + LINE_BYTES + PACK_BYTES;
    const bool large = threads >= multiprocessors * ELEMENTWISE_LARGE_FROM_PACKS_PER_MULTIPROCESSOR;
    const uint32_t chosen_block = large ? ELEMENTWISE_LARGE_BLOCK : ELEMENTWISE_SMALL_BLOCK;
    const uint32_t block_threads = has_geometry(p) ? p->block_x : chosen_block;
    const uint32_t most_blocks = has_geometry(p) ? p->grid_x : MAX_GRID_BLOCKS;
    plan->blocks =
        buffer_bytes(call, 0) ? at_most(divide_up(threads, block_threads), most_blocks) : 0;
    plan->block_threads = block_threads;
    gather_arguments(call, &plan->arguments.elementwise);
    plan->arguments.elementwise.prefetch_blocks = circumstances->multiprocessors *
                                                  ELEMENTWISE_PREFETCH_THREADS_PER_MULTIPROCESSOR /
                                                  block_threads;
}

const Family elementwise_family = {check, make_plan};
