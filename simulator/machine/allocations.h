/* Memory that a device can reach. A device address is no host address, so that the host crashes on
 * one as it does with a GPU, and none is used twice, so that a stale pointer always shows. */
#ifndef ICFFI_SIMULATOR_ALLOCATIONS_H
#define ICFFI_SIMULATOR_ALLOCATIONS_H

#include <cuda.h>
#include <stdbool.h>

enum { PINNED = -1 };

typedef struct {
    uint64_t start;
    uint64_t bytes;
} Range;

typedef struct {
    Range range;
    Range fence;     /* the part that kernels may touch */
    CUdevice device; /* or PINNED */
    char *storage;   /* from when a stream reaches the allocation until one reaches the free */
    bool owned;      /* from the call that allocates until the call that frees */
    uint64_t references;
    const void *capture; /* that it was allocated in, if any */
    bool freed_in_capture;
} Allocation;

static inline bool contains(Range range, uint64_t start, uint64_t bytes) {
    return start - range.start <= range.bytes && bytes <= range.bytes - (start - range.start);
}

static inline char *storage_at(const Allocation *allocation, uint64_t address) {
    return allocation->storage + (address - allocation->range.start);
}

/* Both return one reference, or NULL where there is too little memory. Pinned memory is stored at
 * once. Neither is owned yet. */
Allocation *new_device_allocation(CUdevice device, uint64_t bytes);
Allocation *new_pinned_allocation(uint64_t bytes);

/* Ownership is a reference too. */
void set_owned(Allocation *allocation, bool owned);
void release_allocation(Allocation *allocation);

void give_storage(Allocation *allocation);
void take_storage(Allocation *allocation);

/* The allocation at this address or, on a device, close to it. NULL where there is none. */
Allocation *find_allocation(uint64_t address);

/* The host's memory, which all devices share. */
uint64_t memory_capacity(void);

bool is_device_address(uint64_t address);
uint64_t count_owned_allocations(void);

#endif
