#include "data.h"

#include <float.h>
#include <math.h>
#include <string.h>

Range range_of(icffi_type type) {
    static const Range ranges[] = {
        [ICFFI_TYPE_F16] = {-65504, 65504, 11, -14, 15},
        [ICFFI_TYPE_BF16] = {-0x1.fep127, 0x1.fep127, 8, -126, 127},
        [ICFFI_TYPE_F32] = {-FLT_MAX, FLT_MAX, 24, -126, 127},
        [ICFFI_TYPE_F64] = {-DBL_MAX, DBL_MAX, 53, -1022, 1023},
        [ICFFI_TYPE_I8] = {INT8_MIN, INT8_MAX, 0, 0, 0},
        [ICFFI_TYPE_U8] = {0, UINT8_MAX, 0, 0, 0},
        [ICFFI_TYPE_I32] = {INT32_MIN, INT32_MAX, 0, 0, 0},
        [ICFFI_TYPE_U32] = {0, UINT32_MAX, 0, 0, 0},
        [ICFFI_TYPE_I64] = {INT64_MIN, INT64_MAX, 0, 0, 0},
        [ICFFI_TYPE_U64] = {0, UINT64_MAX, 0, 0, 0},
    };
    return ranges[type];
}

long double least_subnormal(icffi_type type) {
    return ldexpl(1, range_of(type).min_exponent - range_of(type).digits + 1);
}

icffi_type sum_type(icffi_type type) {
    return type == ICFFI_TYPE_F64 ? type : ICFFI_TYPE_F32;
}

long double number_at(const void *elements, icffi_type type, uint64_t index) {
    switch (type) {
    case ICFFI_TYPE_I64:
        return ((const int64_t *)elements)[index];
    case ICFFI_TYPE_U64:
        return ((const uint64_t *)elements)[index];
    default:
        return element_at(elements, type, index);
    }
}

/* Counting in units of the last place goes on into the exponent's field. */
static uint64_t half_bits(double value, const Range *range) {
    const int fraction_bits = range->digits - 1;
    const double infinity = ldexp((2 * range->max_exponent) + 1, fraction_bits);
    double bits = isnan(value) ? 0x7fff : infinity;
    if (isfinite(value)) {
        const int exponent = (int)fmax(logb(value), range->min_exponent);
        bits = fmin(infinity, ldexp(exponent - range->min_exponent, fraction_bits) +
                                  rint(ldexp(fabs(value), fraction_bits - exponent)));
    }
    return (uint64_t)bits | (signbit(value) ? 0x8000 : 0);
}

void set_element(void *elements, icffi_type type, uint64_t index, long double value) {
    const Range range = range_of(type);
    icffi_value bits;
    if (type == ICFFI_TYPE_F64) {
        bits.f64 = (double)value;
    } else if (type == ICFFI_TYPE_F32) {
        bits.f32 = (float)value;
    } else if (is_float(type)) {
        bits.u64 = half_bits((double)value, &range);
    } else if (value < 0) {
        bits.i64 = (int64_t)(value > range.lowest ? value : range.lowest);
    } else {
        bits.u64 = (uint64_t)(value < range.highest ? value : range.highest);
    }
    memcpy((char *)elements + (index * element_size(type)), &bits, element_size(type));
}

typedef struct {
    Range range;
    uint64_t len;
    Data data;
    uint64_t seed;
} Recipe;

static double uniform_from(uint64_t bits) {
    return ((double)(bits >> 11U) * 0x1p-52) - 1;
}

/* With an exponent from `least` to `most`, as far as it stays finite in the type. */
static double spread(uint64_t bits, const Range *range, int least, int most) {
    most = most < range->max_exponent ? most : range->max_exponent;
    const double value = ldexp(copysign(1, uniform_from(bits)) + uniform_from(bits),
                               least + (int)(bits % (uint64_t)(most - least + 1)));
    return copysign(fmin(fabs(value), (double)range->highest), value);
}

static double cancelling_at(const Recipe *recipe, uint64_t index) {
    const Range *range = &recipe->range;
    const int least = range->min_exponent - range->digits;
    const uint64_t mirror = recipe->len - 1 - index;
    const uint64_t bits = random_bits(recipe->seed, index < mirror ? index : mirror);
    if (index == mirror || random_bits(bits, 0) % recipe->len < 4) {
        return spread(random_bits(bits, index), range, least, least + (int)(recipe->seed % 200));
    }
    return spread(bits, range, least, range->max_exponent) * (index < mirror ? 1 : -1);
}

static double float_at(const Recipe *recipe, uint64_t index) {
    static const double specials[] = {INFINITY, -INFINITY, NAN, -NAN};
    const Range *range = &recipe->range;
    const uint64_t bits = random_bits(recipe->seed, index);
    const double uniform = uniform_from(bits);
    switch (recipe->data) {
    case DATA_INTEGERS:
        return copysign((double)(1 + (bits % 3)), uniform);
    case DATA_RISING:
        return (double)index - (double)recipe->len;
    case DATA_FALLING:
        return -1 - (double)index;
    case DATA_CONSTANT:
        return 0.1;
    case DATA_NEARLY_CONSTANT:
        return 1 - ldexp(bits % recipe->len < 3 ? 4 : 3, -range->digits);
    case DATA_OFFSET:
        return fmin(1e6, ldexp(1, range->digits - 2)) + uniform;
    case DATA_OUTLIERS:
        return bits % 50 == 0 ? 777.7 : 0.1;
    case DATA_WIDE:
        return spread(bits, range, -60, 60);
    case DATA_FULL_RANGE:
        return spread(bits, range, range->min_exponent - 1, range->max_exponent);
    case DATA_FULL_NEGATIVE:
        return -fabs(spread(bits, range, range->min_exponent - 1, range->max_exponent));
    case DATA_CANCELLING:
        return cancelling_at(recipe, index);
    case DATA_HUGE:
        return uniform * (double)range->highest;
    case DATA_SUBNORMAL:
        return ldexp(uniform, range->min_exponent);
    case DATA_ZEROS:
        return bits % recipe->len == 0 ? 0.0 : -0.0;
    case DATA_SPECIAL:
        return bits % recipe->len < 2 ? specials[random_bits(bits, 0) % 4] : uniform;
    case DATA_SOME_NAN:
        return bits % 100 == 0 ? NAN : uniform;
    case DATA_MOSTLY_NAN:
        return bits % 700 == 0 ? uniform : NAN;
    case DATA_MASKED:
        return bits % 1000 == 0 ? 100 * uniform : -INFINITY;
    case DATA_MINUS_INFINITY:
        return -INFINITY;
    case DATA_PLUS_INFINITY:
        return INFINITY;
    default:
        return uniform;
    }
}

static long double integer_at(const Recipe *recipe, uint64_t index) {
    const Range *range = &recipe->range;
    const uint64_t bits = random_bits(recipe->seed, index);
    switch (recipe->data) {
    case DATA_INTEGERS:
        return range->lowest < 0 ? float_at(recipe, index) : fabs(float_at(recipe, index));
    case DATA_RISING:
    case DATA_FALLING:
        return range->highest + float_at(recipe, index);
    case DATA_CONSTANT:
        return 101;
    case DATA_NEARLY_CONSTANT:
        return range->highest - (bits % recipe->len < 3);
    case DATA_OFFSET:
        return range->highest - (long double)(bits % 4);
    case DATA_OUTLIERS:
    case DATA_ZEROS:
    case DATA_MINUS_INFINITY:
    case DATA_PLUS_INFINITY:
        return float_at(recipe, index);
    default:
        return range->lowest + ((range->highest - range->lowest + 1) * 0x1p-64L * bits);
    }
}

void fill_elements(void *elements, icffi_type type, uint64_t len, Data data, uint64_t seed) {
    const Recipe recipe = {range_of(type), len, data, seed};
#pragma omp parallel for if (len > PARALLEL_FROM)
    for (uint64_t i = 0; i < len; i++) {
        set_element(elements, type, i,
                    is_float(type) ? float_at(&recipe, i) : integer_at(&recipe, i));
    }
}

void fill_partial(int64_t *partial, uint64_t seed) {
    /* Half of them around the range of f32. */
    const uint64_t choice = random_bits(seed, 0);
    const uint64_t first = choice % 2 ? 26 + ((choice >> 8U) % 12) : (choice >> 8U) % 68;
    memset(partial, 0, ICFFI_EXACT_PARTIAL_LEN * sizeof *partial);
    for (uint64_t i = first; i < first + ((choice >> 32U) % 6); i++) {
        partial[i] = (int64_t)random_bits(seed, 1 + i) >> (random_bits(choice, i) % 64);
    }
}
