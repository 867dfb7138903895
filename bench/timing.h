/* Times calls on data that is not in L2. All times are medians, in microseconds a call. */
#ifndef ICFFI_BENCH_TIMING_H
#define ICFFI_BENCH_TIMING_H

#include "samples.h"
#include "trial.h"
#include "work.h"

#include <cuda_runtime_api.h>

typedef struct {
    Rig rig;
    char *pools;  /* one for each buffer of a call, end to end */
    char *filler; /* read to empty L2 */
    cudaEvent_t start, stop;
} Stage;

typedef enum { ON_STREAM, IN_GRAPH, AFTER_OTHER_KERNEL, MODES } Mode;

typedef struct {
    double of[MODES];
} Times;

/* In bytes a microsecond. A copy counts what it reads and what it writes. */
typedef struct {
    double read, copy;
} Limits;

Stage open_stage(void);

/* Fills the pools with uniform values of this type. */
void fill_pools(const Stage *stage, icffi_type type);

Limits measure_limits(const Stage *stage);

/* The contestants take turns, so that drift meets them alike. At most 1 + MAX_PEERS. */
void race(const Stage *stage, const Spec *spec, const Contestant *contestants, size_t count,
          Times *times);

#endif
