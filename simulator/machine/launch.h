/* Runs one launch to its end, on the calling thread. One runs at a time. */
#ifndef ICFFI_SIMULATOR_LAUNCH_H
#define ICFFI_SIMULATOR_LAUNCH_H

#include "simulated.h"

#include <cuda.h>
#include <stdbool.h>

enum { MAX_SHARED_BYTES = 48 * 1024 };

typedef struct {
    const SimulatedKernel *kernel;
    uint32_t blocks;
    uint32_t block_threads;
    uint32_t shared_bytes; /* dynamic */
    bool overlaps;         /* on a GPU it could start before the previous launch ends */
    _Alignas(16) char arguments[SIMULATED_ARGUMENT_BYTES];
} Launch;

/* A kernel that faults is stopped there. The cause is printed, and its status returned. */
CUresult run_launch(const Launch *launch, CUdevice device);

#endif
