/* The plan of the walk in kernels/whole.cuh, which two families share. */
#ifndef ICFFI_ABI_WHOLE_H
#define ICFFI_ABI_WHOLE_H

#include "family.h"

void plan_whole_walk(const Call *call, const Circumstances *circumstances, uint32_t most_blocks,
                     Plan *plan);

#endif
