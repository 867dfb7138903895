#include "data.h"

#include <err.h>
#include <float.h>
#include <math.h>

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
