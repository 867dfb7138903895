/* The check of offsets: the whole-array walk, over each offset and the one before it. */
#include "check.h"
#include "whole.h"

enum { OFFSETS, FIRST_BAD, WORKSPACE, LENGTH };

static cudaError_t check(const Call *call, Cause *cause) {
    return check_output_holds(call, FIRST_BAD, 1, cause);
}

static void make_plan(const Call *call, const Circumstances *circumstances, Plan *plan) {
    const icffi_buffer offsets = call->values[OFFSETS].buffer;
    const uint64_t length = call->values[LENGTH].u64;
    plan_whole(call, circumstances, plan);
    OffsetsArguments *arguments = &plan->arguments.offsets;
    arguments->offsets = offsets.len ? offsets.ptr : NULL;
    arguments->length = length < INT64_MAX ? length : INT64_MAX;
    if (offsets.len) {
        arguments->whole.in = arguments->offsets + 1;
        arguments->whole.len = offsets.len - 1;
    }
}

const Family offsets_family = {check, make_plan};
