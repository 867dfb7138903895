/* Seeded test data. */
#ifndef ICFFI_HARNESS_DATA_H
#define ICFFI_HARNESS_DATA_H

#include "elements.h"

#include <icffi/icffi.h>

/* Loops over more elements than this use all cores. */
enum { PARALLEL_FROM = 1 << 22 };

/* For integers, the type's ends stand for the infinities, and any bits for what else they lack. */
typedef enum {
    DATA_UNIFORM,  /* in (-1, 1) */
    DATA_INTEGERS, /* 1 to 3 with either sign: sums are exact, so one dropped element shows */
    DATA_RISING,   /* the largest last; negative, as floats */
    DATA_FALLING,  /* the same backwards */
    DATA_CONSTANT, /* 0.1, whose rounding errors in a sum all point one way */
    DATA_NEARLY_CONSTANT, /* just below 1, and a few elements one last place lower */
    DATA_OFFSET,          /* a mean a million times the spread, or as far off as the type allows */
    DATA_OUTLIERS,        /* constant, but for one in fifty */
    DATA_WIDE,            /* magnitudes from 2^-60 to 2^60, or as far as the type goes */
    DATA_FULL_RANGE,      /* finite, with any exponent of the type */
    DATA_FULL_NEGATIVE,   /* the same, all negative */
    DATA_CANCELLING,      /* of any exponent, in opposite pairs but for a few small ones */
    DATA_HUGE,            /* up to the largest of the type */
    DATA_SUBNORMAL,       /* of the element's type */
    DATA_ZEROS,           /* -0, and a few +0 */
    DATA_SPECIAL,         /* uniform, and a few infinities and NaNs */
    DATA_SOME_NAN,        /* uniform, and one in a hundred NaN */
    DATA_MOSTLY_NAN,      /* with whole tiles of nothing else */
    DATA_MASKED,          /* -inf, and one in a thousand from (-100, 100) */
    DATA_MINUS_INFINITY,
    DATA_PLUS_INFINITY,
    DATA_KINDS
} Data;

typedef struct {
    long double lowest, highest;    /* finite */
    int digits;                     /* of a float's significand */
    int min_exponent, max_exponent; /* of its normal numbers */
} Range;

Range range_of(icffi_type type);

/* These two take the type of a float. */
long double least_subnormal(icffi_type type);
icffi_type sum_type(icffi_type type);

/* long double holds each value of each type. */
long double number_at(const void *elements, icffi_type type, uint64_t index);

/* A float is rounded to nearest even. An integer is truncated and saturates. */
void set_element(void *elements, icffi_type type, uint64_t index, long double value);

void fill_elements(void *elements, icffi_type type, uint64_t len, Data data, uint64_t seed);

/* A partial of the exact sum, with a few neighbouring digits of any 64 bits. */
void fill_partial(int64_t *partial, uint64_t seed);

#endif
