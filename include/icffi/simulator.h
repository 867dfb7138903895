/* What the simulator offers to tests, beyond the CUDA driver's calls. These functions are in its
 * libcuda.so.1, not in libicffi.so: find them with dlsym. A real driver has none of them. */
#ifndef ICFFI_SIMULATOR_H
#define ICFFI_SIMULATOR_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The log keeps this many of the latest calls. */
#define ICFFI_SIMULATOR_LOG_CALLS 4096

typedef struct icffi_simulator_call {
    const char *function; /* as in cuda.h, without a version: "cuStreamDestroy" */
    const void *stream;   /* the one it was given, if any */
    const char *kernel;   /* NULL, and the next four 0, except for a launch */
    uint32_t grid_x;
    uint32_t block_x;
    uint32_t shared_mem_bytes;
    uint32_t overlaps; /* 1 for a programmatic dependent launch */
    int32_t result;
} icffi_simulator_call;

/* Empties the log and returns the number of calls since it was last emptied. The latest of them,
 * as many as `calls` and the log hold, are copied there in order. */
uint64_t icffi_simulator_take_log(icffi_simulator_call *calls, uint64_t capacity);

/* Makes one call of `function`, or of any function for NULL, do nothing and return `result`, after
 * `skip` such calls have passed. It replaces any failure still to come; a `result` of 0 asks for
 * none. Returns 0, or 1 where the simulator has no such function. */
int32_t icffi_simulator_fail(const char *function, uint64_t skip, int32_t result);

/* What has been made and not yet destroyed, freed or released. */
typedef struct icffi_simulator_census {
    uint64_t allocations; /* of device or pinned memory */
    uint64_t streams;
    uint64_t events;
    uint64_t captures;
    uint64_t graphs; /* recorded or executable */
    uint64_t libraries;
    uint64_t context_references; /* one for each creation or retain */
} icffi_simulator_census;

void icffi_simulator_take_census(icffi_simulator_census *census);

/* From now on, a kernel that touches the rest of this allocation is stopped. Copies still reach all
 * of it. Returns 0, or 1 where the range is not within one allocation. */
int32_t icffi_simulator_fence(const void *start, uint64_t bytes);

#ifdef __cplusplus
}
#endif

#endif
