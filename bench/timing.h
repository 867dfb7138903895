/* Times calls on data that is not in L2. All times are medians, in microseconds a call. */
#ifndef ICFFI_BENCH_TIMING_H
#define ICFFI_BENCH_TIMING_H

#include "contestants.h"
#include "samples.h"

#include <cuda_runtime_api.h>

/* What the pools hold: this many bytes of such data, over and over. */
typedef struct {
    icffi_type type;
    Data data;
    uint64_t bytes;
} Pattern;

typedef struct {
    Rig rig;
    char *pools; /* one for each buffer of a call, end to end */
    Pattern pattern;
    char *filler; /* read to empty L2 */
    cudaEvent_t start, stop;
} Stage;

typedef enum { ON_STREAM, IN_GRAPH, AFTER_OTHER_KERNEL, MODES } Mode;

/* In the order of the lineup. */
typedef struct {
    double of[MAX_CONTESTANTS];
} Times;

/* In bytes a microsecond. A copy counts what it reads and what it writes. */
typedef struct {
    double read, copy;
} Limits;

Stage open_stage(void);

Limits measure_limits(const Stage *stage);

/* The contestants take turns, so that drift meets them alike. */
Times race(Stage *stage, const Spec *spec, const Lineup *lineup, Mode mode);

#endif
