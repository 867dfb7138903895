/* The benchmark's device memory, and where the buffers of each call lie in it. */
#ifndef ICFFI_BENCH_STAGE_H
#define ICFFI_BENCH_STAGE_H

#include "contestants.h"

#include <cuda_runtime_api.h>

enum { MOST_CALLS = 250, FILLER_BYTES = 256 << 20, PATTERN_BYTES = 1 << 24 };
#define POOL_BYTES ((4ULL << 30U) + PATTERN_BYTES)

/* What the pools hold: this many bytes of such data, over and over. */
typedef struct {
    icffi_type type;
    Data data;
    uint64_t bytes;
} Pattern;

typedef struct {
    Rig rig;
    char *pools; /* one for each buffer of a call but its offsets, end to end */
    Pattern pattern;
    char *offsets; /* a pool of copies, one for each call */
    Spec cut;      /* whose offsets those are */
    PeerMemory for_peers;
    char *filler; /* read to empty L2 */
    cudaEvent_t start, stop;
} Stage;

/* Calls whose buffers lie one after another in the pools, so that none is used twice. */
typedef struct {
    Work work; /* the first */
    uint32_t calls;
    icffi_value values[MOST_CALLS * MAX_ARGUMENTS];
} Batch;

Stage open_stage(void);

/* Also fills the pools with the data and offsets that `spec` asks for. */
void lay_out(Stage *stage, const Spec *spec, Batch *batch);

#endif
