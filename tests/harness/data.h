/* Seeded test data. */
#ifndef ICFFI_HARNESS_DATA_H
#define ICFFI_HARNESS_DATA_H

#include "elements.h"

#include <icffi/icffi.h>

/* Loops over more elements than this use all cores. */
enum { PARALLEL_FROM = 1 << 22 };

typedef enum {
    DATA_UNIFORM,    /* in (-1, 1) */
    DATA_INTEGERS,   /* 1 to 3 with either sign: sums are exact, so one dropped element shows */
    DATA_RISING,     /* negative, the largest last */
    DATA_FALLING,    /* negative, the largest first */
    DATA_CONSTANT,   /* 0.1, whose rounding errors in a sum all point one way */
    DATA_WIDE,       /* magnitudes from 2^-60 to 2^60 */
    DATA_SUBNORMAL,  /* of the element's type */
    DATA_ZEROS,      /* -0, and a few +0 */
    DATA_SPECIAL,    /* uniform, and a few infinities and NaNs */
    DATA_MOSTLY_NAN, /* with whole tiles of nothing else */
    DATA_MINUS_INFINITY,
    DATA_KINDS
} Data;

void fill_elements(void *elements, icffi_type type, uint64_t len, Data data, uint64_t seed);
void set_element(void *elements, icffi_type type, uint64_t index, double value);

#endif
