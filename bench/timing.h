/* Times calls on data that is not in L2. All times are medians, in microseconds a call. */
#ifndef ICFFI_BENCH_TIMING_H
#define ICFFI_BENCH_TIMING_H

#include "samples.h"
#include "stage.h"

typedef enum { ON_STREAM, IN_GRAPH, AFTER_OTHER_KERNEL, MODES } Mode;

/* In the order of the lineup. NaN for one that failed. */
typedef struct {
    double of[MAX_CONTESTANTS];
} Times;

/* In bytes a microsecond. A copy counts what it reads and what it writes. */
typedef struct {
    double read, copy;
} Limits;

Limits measure_limits(const Stage *stage);

/* The time to read each input once and write each output once. */
double byte_floor(const Stage *stage, const Limits *limits, const Spec *spec);

/* The contestants take turns, so that drift meets them alike. */
Times race(Stage *stage, const Spec *spec, const Lineup *lineup, Mode mode);

/* Its place in the lineup, or 0 for none. `name` may be NULL, for a peer of any name. */
size_t fastest_peer(const Lineup *lineup, const Times *times, const char *name);

#endif
