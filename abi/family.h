/* A family is the kernels that share checks, a launch plan and a file of device code. Checks and
 * plans are pure functions. */
#ifndef ICFFI_ABI_FAMILY_H
#define ICFFI_ABI_FAMILY_H

#include "arguments.h"
#include "inventory.h"
#include "refusal.h"

#include <icffi/manifest.h>

enum { MAX_GRID_BLOCKS = INT32_MAX };

typedef struct {
    const icffi_kernel_info *kernel;
    const icffi_launch_params *p;
    const icffi_value *values;
} Call;

/* What a plan may depend on, besides the call. */
typedef struct {
    uint32_t multiprocessors;
    uint64_t tag; /* differs from that of every other call */
} Circumstances;

typedef struct {
    uint32_t blocks; /* 0 where there is nothing to do */
    uint32_t block_threads;
    union {
        ElementwiseArguments elementwise;
        TileArguments tile;
        WholeArguments whole;
    } arguments;
} Plan;

typedef struct Family {
    const void *image; /* a fatbin that has each kernel under its name in the manifest */
    /* What is particular to the family. The geometry and each buffer alone are known to be valid.
     */
    cudaError_t (*check)(const Call *call, Cause *cause);
    void (*plan)(const Call *call, const Circumstances *circumstances, Plan *plan);
} Family;

/* Generated from the table of operations. Each has KERNEL_COUNT entries. */
extern const icffi_kernel_info kernel_infos[];
extern const Family *const kernel_families[];

/* For a geometry that has passed the checks. */
static inline bool has_geometry(const icffi_launch_params *p) {
    return p->grid_x != 0;
}

static inline uint32_t shared_bytes(const icffi_launch_params *p) {
    return (uint32_t)p->shared_mem_bytes;
}

static inline uint64_t divide_up(uint64_t count, uint64_t divisor) {
    return (count / divisor) + (count % divisor != 0);
}

static inline uint64_t at_least(uint64_t count, uint64_t least) {
    return count > least ? count : least;
}

static inline uint32_t at_most(uint64_t count, uint32_t limit) {
    return count < limit ? (uint32_t)count : limit;
}

#endif
