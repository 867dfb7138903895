/* All that a kernel, through layer.cuh, asks of the simulated machine. */
#ifndef ICFFI_SIMULATOR_SIMULATED_H
#define ICFFI_SIMULATOR_SIMULATED_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SIMULATED_ARGUMENT_BYTES = 128 };

/* Each kernel exports one as simulated_kernel_NAME. */
typedef struct {
    const char *name;
    void (*run)(const void *arguments);
    uint32_t argument_bytes;
    uint32_t max_threads;
    uint32_t resident_blocks; /* on each multiprocessor */
} SimulatedKernel;

typedef struct {
    uint32_t thread;
    uint32_t block;
    uint32_t block_threads;
    uint32_t grid_blocks;
} SimulatedPosition;

/* Of the thread that is running. */
extern SimulatedPosition simulated_position;

/* A place in a kernel's source. */
typedef struct {
    const char *file;
    uint32_t line;
} SimulatedSite;

typedef enum { SIMULATED_READ, SIMULATED_WRITE, SIMULATED_PREFETCH } SimulatedAccess;

/* Checks an access to global or shared memory, and returns where the host keeps those bytes. No
 * other thread runs between this return and the caller's next call, which makes atomics atomic. */
void *simulated_access(const void *address, uint32_t bytes, uint32_t alignment,
                       SimulatedAccess access, SimulatedSite site);

/* The running block's copy of the shared array that `key` stands for. */
void *simulated_shared_array(const void *key, uint32_t bytes, SimulatedSite site);

__attribute__((noreturn)) void simulated_bad_index(const char *array, uint64_t index,
                                                   uint64_t count, SimulatedSite site);

void simulated_barrier(SimulatedSite site);

/* Waits for the whole warp, and returns the value of each of its lanes. */
const uint64_t *simulated_exchange(uint64_t value, SimulatedSite site);

void simulated_wait_for_previous_launch(void);

/* Both let other threads run: the first for a while, the second until one of them has written. */
void simulated_yield(void);
void simulated_sleep(SimulatedSite site);

#ifdef __cplusplus
}
#endif

#endif
