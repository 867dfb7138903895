#include "elements.h"

#include <math.h>
#include <string.h>

#define TYPE(suffix, SUFFIX, T) [ICFFI_TYPE_##SUFFIX] = {#suffix, sizeof(T)},
static const struct {
    const char *name;
    size_t size;
} types[TYPE_COUNT] = {ICFFI_FOR_EACH_TYPE(TYPE)};

static const unsigned fraction_bits[TYPE_COUNT] = {
    [ICFFI_TYPE_F16] = 10, [ICFFI_TYPE_BF16] = 7, [ICFFI_TYPE_F32] = 23, [ICFFI_TYPE_F64] = 52};

const char *type_name(icffi_type type) {
    return types[type].name;
}

size_t element_size(icffi_type type) {
    return types[type].size;
}

bool is_float(icffi_type type) {
    return fraction_bits[type] != 0;
}

bool is_signed_integer(icffi_type type) {
    return types[type].name[0] == 'i';
}

static double half_value(uint16_t bits) {
    const int exponent = (bits >> 10U) % 32;
    const int fraction = bits % 1024;
    double magnitude = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    if (exponent == 31) {
        magnitude = fraction ? NAN : INFINITY;
    }
    return bits >> 15U ? -magnitude : magnitude;
}

double element_at(const void *elements, icffi_type type, uint64_t index) {
    switch (type) {
    case ICFFI_TYPE_F16:
        return half_value(((const uint16_t *)elements)[index]);
    case ICFFI_TYPE_BF16:
        return (icffi_value){.u32 = (uint32_t)((const uint16_t *)elements)[index] << 16U}.f32;
    case ICFFI_TYPE_F32:
        return ((const float *)elements)[index];
    case ICFFI_TYPE_F64:
        return ((const double *)elements)[index];
    case ICFFI_TYPE_I8:
        return ((const int8_t *)elements)[index];
    case ICFFI_TYPE_U8:
        return ((const uint8_t *)elements)[index];
    case ICFFI_TYPE_I32:
        return ((const int32_t *)elements)[index];
    case ICFFI_TYPE_U32:
        return ((const uint32_t *)elements)[index];
    case ICFFI_TYPE_I64:
        return (double)((const int64_t *)elements)[index];
    default:
        return (double)((const uint64_t *)elements)[index];
    }
}

/* SplitMix64, which can start at any index. */
uint64_t random_bits(uint64_t seed, uint64_t index) {
    uint64_t bits = (seed * 0xd1342543de82ef95ULL) + ((index + 1) * 0x9e3779b97f4a7c15ULL);
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/* CUDA's hosts are little-endian. */
static void set_bits(void *elements, icffi_type type, uint64_t index, uint64_t bits) {
    memcpy((char *)elements + (index * types[type].size), &bits, types[type].size);
}

static uint64_t random_float(icffi_type type, bool round, uint64_t bits) {
    const unsigned fraction_width = fraction_bits[type];
    const unsigned sign_place = (8 * (unsigned)types[type].size) - 1;
    const unsigned drawn = round ? 2 : fraction_width;
    const uint64_t bias = (1ULL << (sign_place - fraction_width - 1)) - 1;
    const uint64_t fraction = bits >> (64 - drawn) << (fraction_width - drawn);
    return ((bits & 1U) << sign_place) | ((bias - (bits % 3)) << fraction_width) | fraction;
}

void fill_randomly(void *elements, icffi_type type, uint64_t len, bool round, uint64_t seed) {
    for (uint64_t i = 0; i < len; i++) {
        const uint64_t bits = random_bits(seed, i);
        set_bits(elements, type, i, is_float(type) ? random_float(type, round, bits) : bits);
    }
}

void fill_rising(void *elements, icffi_type type, uint64_t len, uint64_t bound) {
    for (uint64_t i = 0; i < len; i++) {
        set_bits(elements, type, i, i * bound / len);
    }
}
