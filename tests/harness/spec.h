/* The description of one call, and the shape and offsets that follow from it. */
#ifndef ICFFI_HARNESS_SPEC_H
#define ICFFI_HARNESS_SPEC_H

#include "reference.h"

typedef enum {
    SEGMENTS_JITTERED,     /* one offset in each stretch of `length`, which the seed may choose */
    SEGMENTS_EQUAL,        /* each of `length` */
    SEGMENTS_RANDOM,       /* uniform from 0 to 2 * length */
    SEGMENTS_POWER_LAW,    /* from 1 on, with a Pareto exponent of 1.1: most tiny, a few huge */
    SEGMENTS_MOSTLY_EMPTY, /* nine in ten, and the others uniform with a mean of `length` */
    SEGMENTS_LISTED,       /* by `runs` */
    SEGMENTS_NO_OFFSETS
} Lengths;

typedef struct {
    uint64_t count, length;
} Run;

enum { MOST_RUNS = 6 };

/* Listed segments end where their runs do. The others go on to the margin, which cuts the last. */
typedef struct {
    Lengths kind;
    uint64_t length;
    uint64_t margin; /* the elements at each end of the input that are in no segment */
    Run runs[MOST_RUNS];
} Segmenting;

/* For an `outer` or `inner` of 0, since 0 leaves it unset. The axis then has the seed's length. */
#define EMPTY_DIMENSION UINT64_MAX

typedef struct {
    uint32_t kernel;
    Data data;
    uint64_t len; /* rounded down to a multiple of outer * inner; for check_offsets, of offsets */
    uint64_t seed;
    uint32_t offsets[MAX_ARGUMENTS]; /* of each buffer from a 256-byte boundary, in elements */
    uint32_t grid_x, block_x, shared_bytes;
    uint32_t spare_outputs;
    uint32_t steps;        /* for a uint32_t scalar */
    const char *written;   /* the name of an input that is also the output, or NULL */
    uint64_t outer, inner; /* one that is unset is 1; if both are, the seed chooses them */
    Segmenting segments;
    uint32_t stats_shift; /* bytes that are added to the offset of a buffer of icffi_stats */
    bool unguarded;       /* each buffer is all of its allocation, for compute-sanitizer */
} Spec;

Axis axis_of(const Spec *spec);

/* The length of the first input, and what each output needs. */
uint64_t count_inputs(const Spec *spec);
uint64_t count_outputs(const Spec *spec);

/* Good offsets, for segments or for check_offsets. The count is cheap when it is asked again. */
uint64_t count_offsets(const Spec *spec);
void fill_offsets(int64_t *offsets, const Spec *spec);

/* The `length` that check_offsets gets. */
uint64_t offsets_limit(const Spec *spec);

/* From 1 to `most`, with each number of binary digits as likely. */
uint64_t any_size(uint64_t bits, uint64_t most);

#endif
