/* The kernels, loaded once for each context. */
#ifndef ICFFI_ABI_LOADER_H
#define ICFFI_ABI_LOADER_H

#include "driver.h"
#include "inventory.h"

#include <stdatomic.h>

typedef struct {
    uint32_t multiprocessors;
    bool overlaps_launches; /* the loaded code waits for the previous launch by itself */
    bool checks_pointers;
    bool reaches_pageable_memory;
    atomic_ullong tag;
    CUfunction functions[FUNCTION_COUNT]; /* indexed like device_functions */
} Loaded;

/* `context` must be current. After its first success for a context, this takes no lock. */
cudaError_t load_kernels(CUcontext context, Loaded **loaded, Cause *cause);

/* An odd step visits all 2^64 values before it repeats one. */
static inline uint64_t next_tag(Loaded *loaded) {
    return atomic_fetch_add_explicit(&loaded->tag, 0x9e3779b97f4a7c15ULL, memory_order_relaxed);
}

#endif
