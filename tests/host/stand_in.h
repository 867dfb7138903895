/* A libcuda.so.1 that runs nothing. It answers as it is told, and remembers the last launch. */
#ifndef ICFFI_TESTS_STAND_IN_H
#define ICFFI_TESTS_STAND_IN_H

#include <cuda.h>

typedef struct {
    int driver_version;
    CUresult init_result;
    int compute_capability; /* 90 for 9.0 */
    int compiled_for;
    int multiprocessors;
    CUresult launch_result;

    int inits;
    int launches;
    CUlaunchConfig launched;
} StandIn;

extern StandIn stand_in;

#endif
