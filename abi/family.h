/* A family is the kernels that share their checks and their launch plan. Both are pure functions.
 */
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
    uint8_t variant;
} Call;

/* What a plan may depend on, besides the call. */
typedef struct {
    uint32_t multiprocessors;
    uint64_t tag; /* differs from that of every other call */
} Circumstances;

typedef struct {
    uint32_t blocks; /* 0 where there is nothing to do */
    uint32_t block_threads;
    uint32_t walk; /* among the family's, in the table; it starts as 0 */
    union {
        ColumnsArguments columns;
        OffsetsArguments offsets;
        RunsArguments runs;
        ElementwiseArguments elementwise;
        TileArguments tile;
        WholePairArguments whole; /* most kernels take only its first part */
    } arguments;
} Plan;

typedef struct Family {
    /* What is particular to the family. The geometry and each buffer alone are known to be valid.
     */
    cudaError_t (*check)(const Call *call, Cause *cause);
    void (*plan)(const Call *call, const Circumstances *circumstances, Plan *plan);
} Family;

/* From a kernel of the manifest to its device code. */
typedef struct {
    const Family *family;
    uint16_t functions[MOST_WALKS]; /* among device_functions */
    uint8_t variant;                /* bits of Variant */
} Route;

typedef struct {
    const char *name;
    uint32_t image; /* among device_images */
} DeviceFunction;

/* Generated from the table of operations. */
extern const icffi_kernel_info kernel_infos[KERNEL_COUNT];
extern const Route kernel_routes[KERNEL_COUNT];
extern const DeviceFunction device_functions[FUNCTION_COUNT];
extern const void *const device_images[IMAGE_COUNT]; /* fatbins */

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

static inline uint64_t round_up(uint64_t count, uint64_t multiple) {
    return divide_up(count, multiple) * multiple;
}

static inline uint32_t at_most(uint64_t count, uint32_t limit) {
    return count < limit ? (uint32_t)count : limit;
}

#endif
