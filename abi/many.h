/* What the reductions with many results share: those along an axis, and those over segments. */
#ifndef ICFFI_ABI_MANY_H
#define ICFFI_ABI_MANY_H

#include "check.h"

typedef struct {
    uint64_t outer, length, inner;
} Shape;

/* That each output holds the results, and that no buffer is past the limit. */
cudaError_t check_many(const Call *call, uint64_t results, Cause *cause);

/* `resident_blocks` fit on each multiprocessor. */
ManyArguments many_arguments(const Call *call, const Circumstances *circumstances,
                             uint32_t resident_blocks, uint64_t results);

/* runs.c and columns.c. Each takes at least one result, and rows at least one element. */
void plan_segments(const Call *call, const Circumstances *circumstances, icffi_buffer offsets,
                   Plan *plan);
void plan_rows(const Call *call, const Circumstances *circumstances, Shape shape, Plan *plan);
void plan_columns(const Call *call, const Circumstances *circumstances, Shape shape, Plan *plan);

static inline uint32_t input_element_size(const Call *call) {
    return (uint32_t)call->kernel->arguments[0].element_size;
}

#endif
