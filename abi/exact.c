/* The exact sum: the whole-array walk, or one small block that rounds a partial. */
#include "check.h"
#include "whole.h"

#include <inttypes.h>

enum { IN, OUT };

static cudaError_t check(const Call *call, Cause *cause) {
    const uint64_t len = call->values[IN].buffer.len;
    if ((call->variant & VARIANT_ROUND) && len != PARTIAL_ENTRIES) {
        return REFUSE(cause, cudaErrorInvalidValue, "partial has length %" PRIu64 "; it must be %d",
                      len, PARTIAL_ENTRIES);
    }
    return check_output_holds(call, OUT, call->variant & VARIANT_PARTIAL ? PARTIAL_ENTRIES : 1,
                              cause);
}

static void make_plan(const Call *call, const Circumstances *circumstances, Plan *plan) {
    if (call->variant & VARIANT_ROUND) {
        *plan = (Plan){.blocks = 1,
                       .block_threads = PARTIAL_ENTRIES,
                       .arguments.whole.whole = {.in = call->values[IN].buffer.ptr,
                                                 .out = call->values[OUT].buffer.ptr}};
    } else {
        plan_whole_walk(call, circumstances, 1U << EXACT_COUNT_BITS, plan);
    }
}

const Family exact_family = {check, make_plan};
