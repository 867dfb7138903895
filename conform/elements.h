/* The element types, and seeded numbers of each. */
#ifndef ICFFI_CONFORM_ELEMENTS_H
#define ICFFI_CONFORM_ELEMENTS_H

#include <icffi/manifest.h>

#include <stdbool.h>

enum { TYPE_COUNT = ICFFI_TYPE_STATS + 1, STATS_FIELDS = sizeof(icffi_stats) / 8 };

const char *type_name(icffi_type type);
size_t element_size(icffi_type type);

/* An icffi_stats is handled as six f64, of which the first is really the count. The functions below
 * take only what this gives. */
static inline icffi_type number_type(icffi_type type) {
    return type == ICFFI_TYPE_STATS ? ICFFI_TYPE_F64 : type;
}

bool is_float(icffi_type type);
bool is_signed_integer(icffi_type type);

/* A 64-bit integer may be rounded. */
double element_at(const void *elements, icffi_type type, uint64_t index);

/* The `index`th number of the sequence `seed`. */
uint64_t random_bits(uint64_t seed, uint64_t index);

/* Floats get magnitudes from 1/4 to 2. Round ones are sixteenths, whose sums are exact in any
 * order. Integers get any bits. */
void fill_randomly(void *elements, icffi_type type, uint64_t len, bool round, uint64_t seed);

/* Integers that rise from 0 and stay below `bound`, or at 0: valid as indices and as offsets. */
void fill_rising(void *elements, icffi_type type, uint64_t len, uint64_t bound);

#endif
