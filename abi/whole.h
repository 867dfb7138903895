/* The plan of the walk in kernels/whole.cuh, which several families share. */
#ifndef ICFFI_ABI_WHOLE_H
#define ICFFI_ABI_WHOLE_H

#include "family.h"

void plan_whole_walk(const Call *call, const Circumstances *circumstances, uint32_t most_blocks,
                     Plan *plan);

/* With a slot of the workspace for each worker. */
void plan_whole(const Call *call, const Circumstances *circumstances, Plan *plan);

#endif
