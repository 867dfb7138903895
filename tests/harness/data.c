#include "data.h"

#include <err.h>
#include <float.h>
#include <math.h>

/* SplitMix64, which can start at any index. */
uint64_t random_bits(uint64_t seed, uint64_t index) {
    uint64_t bits = (seed * 0xd1342543de82ef95ULL) + ((index + 1) * 0x9e3779b97f4a7c15ULL);
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

static double value_at(icffi_type type, uint64_t len, Data data, uint64_t seed, uint64_t index) {
    static const double specials[] = {INFINITY, -INFINITY, NAN, -NAN};
    const uint64_t bits = random_bits(seed, index);
    const double uniform = ((double)(bits >> 11U) * 0x1p-52) - 1;
    switch (data) {
    case DATA_INTEGERS:
        return copysign((double)(1 + (bits % 3)), uniform);
    case DATA_RISING:
        return (double)index - (double)len;
    case DATA_FALLING:
        return -1 - (double)index;
    case DATA_CONSTANT:
        return 0.1;
    case DATA_WIDE:
        return ldexp(uniform, (int)(bits % 121) - 60);
    case DATA_SUBNORMAL:
        return uniform * (type == ICFFI_TYPE_F32 ? FLT_MIN : DBL_MIN);
    case DATA_ZEROS:
        return bits % len == 0 ? 0.0 : -0.0;
    case DATA_SPECIAL:
        return bits % len < 2 ? specials[random_bits(bits, 0) % 4] : uniform;
    case DATA_MOSTLY_NAN:
        return bits % 700 == 0 ? uniform : NAN;
    case DATA_MINUS_INFINITY:
        return -INFINITY;
    default:
        return uniform;
    }
}

void fill_elements(void *elements, icffi_type type, uint64_t len, Data data, uint64_t seed) {
#pragma omp parallel for if (len > PARALLEL_FROM)
    for (uint64_t i = 0; i < len; i++) {
        set_element(elements, type, i, value_at(type, len, data, seed, i));
    }
}

size_t element_size(icffi_type type) {
#define SIZE(suffix, SUFFIX, T) [ICFFI_TYPE_##SUFFIX] = sizeof(T),
    static const size_t sizes[] = {ICFFI_FOR_EACH_TYPE(SIZE)};
    return sizes[type];
}

double element_at(const void *elements, icffi_type type, uint64_t index) {
    switch (type) {
    case ICFFI_TYPE_F32:
        return ((const float *)elements)[index];
    case ICFFI_TYPE_F64:
        return ((const double *)elements)[index];
    default:
        errx(1, "the harness cannot read type %d", type);
    }
}

void set_element(void *elements, icffi_type type, uint64_t index, double value) {
    switch (type) {
    case ICFFI_TYPE_F32:
        ((float *)elements)[index] = (float)value;
        break;
    case ICFFI_TYPE_F64:
        ((double *)elements)[index] = value;
        break;
    default:
        errx(1, "the harness cannot write type %d", type);
    }
}
