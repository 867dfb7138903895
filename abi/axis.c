/* Reductions along an axis: the shape's checks, and which walk suits it. */
#include "many.h"
#include "tuning.h"
#include "whole.h"

#include <inttypes.h>

#define SHAPE_FORMAT "outer * length * inner is %" PRIu64 " * %" PRIu64 " * %" PRIu64

static Shape shape_of(const Call *call) {
    const icffi_value *extents = call->values + call->kernel->argument_count - 3;
    return (Shape){extents[0].u64, extents[1].u64, extents[2].u64};
}

static cudaError_t check(const Call *call, Cause *cause) {
    const Shape shape = shape_of(call);
    const uint64_t len = call->values[0].buffer.len;
    uint64_t results = 0;
    uint64_t elements = 0;
    if (__builtin_mul_overflow(shape.outer, shape.inner, &results) ||
        __builtin_mul_overflow(results, shape.length, &elements)) {
        return REFUSE(cause, cudaErrorInvalidValue, SHAPE_FORMAT ", which overflows", shape.outer,
                      shape.length, shape.inner);
    }
    if (len != elements) {
        return REFUSE(cause, cudaErrorInvalidValue, "in has length %" PRIu64 " but " SHAPE_FORMAT,
                      len, shape.outer, shape.length, shape.inner);
    }
    return check_many(call, results, cause);
}

/* Whether a thread should read a row by itself, an element at a time. */
static bool is_short_row(uint64_t length, uint64_t bytes) {
    return bytes % PACK_BYTES != 0 ? length <= COLUMNS_LONGEST_ROW
                                   : length <= RUNS_LONGEST_REGULAR_FOR_A_LANE &&
                                         bytes <= RUNS_LONGEST_REGULAR_BYTES_FOR_A_LANE;
}

static void make_plan(const Call *call, const Circumstances *circumstances, Plan *plan) {
    const Shape shape = shape_of(call);
    const uint64_t results = shape.outer * shape.inner;
    if (results == 0) {
        plan->blocks = 0;
    } else if (results == 1) {
        plan->walk = AXIS_AS_WHOLE;
        plan_whole(call, circumstances, plan);
    } else if (shape.inner == 1 &&
               !is_short_row(shape.length, shape.length * input_element_size(call))) {
        plan->walk = AXIS_BY_RUNS;
        plan_rows(call, circumstances, shape, plan);
    } else {
        plan->walk = AXIS_BY_COLUMNS;
        plan_columns(call, circumstances, shape, plan);
    }
}

const Family axis_family = {check, make_plan};
