/* The kernels, loaded once for each context. */
#ifndef ICFFI_ABI_LOADER_H
#define ICFFI_ABI_LOADER_H

#include "driver.h"
#include "inventory.h"

typedef struct {
    uint32_t multiprocessors;
    bool overlaps_launches; /* the loaded code waits for the previous launch by itself */
    bool reaches_pageable_memory;
    CUfunction functions[KERNEL_COUNT]; /* indexed like the manifest */
} Loaded;

/* `context` must be current. After its first success for a context, this takes no lock. */
cudaError_t load_kernels(CUcontext context, const Loaded **loaded, Cause *cause);

#endif
