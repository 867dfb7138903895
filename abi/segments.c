/* Reductions over segments. The host knows only how many offsets there are. */
#include "many.h"

enum { OFFSETS = 1 };

static uint64_t count_segments(const Call *call) {
    return at_least(call->values[OFFSETS].buffer.len, 1) - 1;
}

static cudaError_t check(const Call *call, Cause *cause) {
    return check_many(call, count_segments(call), cause);
}

static void make_plan(const Call *call, const Circumstances *circumstances, Plan *plan) {
    plan->blocks = 0;
    if (count_segments(call) > 0) {
        plan_segments(call, circumstances, call->values[OFFSETS].buffer, plan);
    }
}

const Family segments_family = {check, make_plan};
