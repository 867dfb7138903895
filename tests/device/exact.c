/* The exact sum and its partials. Each call here is also held against MPFR. */
#include "device.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEN = ICFFI_EXACT_PARTIAL_LEN };

static long double round_partial(const Rig *rig, icffi_type type, const long double *partial) {
    return *reduce_values(rig, kernel_of("sum_exact_round", type), partial, LEN, 0);
}

Test(exact, nothing_is_lost_on_the_way) {
    const Rig rig = rig_on_new_stream();
    EXPECT_SAME(*REDUCE(&rig, "sum_exact", ICFFI_TYPE_F32, 1e30, 1, -1e30), 1);
    EXPECT_SAME(*REDUCE(&rig, "sum_exact", ICFFI_TYPE_F32, FLT_MAX, FLT_MAX, -FLT_MAX), FLT_MAX);
    EXPECT_SAME(*REDUCE(&rig, "sum_exact", ICFFI_TYPE_F64, 1e300, 1e300), 2e300);
    FOR_EACH_TYPE_TO(type, F64) {
        const long double top = range_of(type).highest;
        const long double least = least_subnormal(type);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, top, top, -top), top);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, top, -least, -top), -least);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, -top, top), 0.0);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, -0.0, -0.0), 0.0);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, INFINITY, 1, -top), INFINITY);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, -INFINITY, top, top), -INFINITY);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, INFINITY, 1, -INFINITY), NAN);
    }
}

Test(exact, it_rounds_once_to_nearest_even_at_every_exponent) {
    const Rig rig = rig_on_new_stream();
    for (icffi_type type = ICFFI_TYPE_BF16; type <= ICFFI_TYPE_F64; type++) {
        const Range range = range_of(sum_type(type));
        const long double tiny = ldexpl(1, range.min_exponent);
        for (int exponent = range.min_exponent + range.digits + 1; exponent <= range.max_exponent;
             exponent += type == ICFFI_TYPE_F64 ? 31 : 3) {
            const long double x = ldexpl(exponent % 2 ? 1 : -1, exponent);
            const long double half = ldexpl(x, -range.digits);
            const long double hair = copysignl(tiny, x);
            EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, x, half), x);
            EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, x, half, hair), x + (2 * half));
            EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, x, 3 * half), x + (4 * half));
            EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, x, 3 * half, -hair), x + (2 * half));
        }
    }
    EXPECT_SAME(*REDUCE(&rig, "sum_exact", ICFFI_TYPE_F32, FLT_MAX, 0x1p103, -0x1p-149), FLT_MAX);
    EXPECT_SAME(*REDUCE(&rig, "sum_exact", ICFFI_TYPE_F32, FLT_MAX, 0x1p103), INFINITY);
    EXPECT_SAME(*REDUCE(&rig, "sum_exact", ICFFI_TYPE_F64, -DBL_MAX, -0x1p970, 1), -DBL_MAX);
    EXPECT_SAME(*REDUCE(&rig, "sum_exact", ICFFI_TYPE_F64, -DBL_MAX, -0x1p970), -INFINITY);
}

static void expect_partial(const long double *got, const long double expected[LEN]) {
    for (int i = 0; i < LEN; i++) {
        cr_expect_eq(got[i], expected[i], "entry %d is %.0Lf", i, got[i]);
    }
}

/* Partials may be stored, so these figures never change within an ABI version. */
Test(exact, a_partial_has_the_documented_format) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, F64) {
        const long double five_and_a_half[LEN] = {[33] = 0x1p31, [34] = 5};
        expect_partial(REDUCE(&rig, "sum_exact_partial", type, 6, -0.5), five_and_a_half);
        EXPECT_SAME(round_partial(&rig, sum_type(type), five_and_a_half), 5.5);
        expect_partial(REDUCE(&rig, "sum_exact_partial", type, -6, 0.5),
                       (long double[LEN]){[33] = -0x1p31, [34] = -5});
        expect_partial(REDUCE(&rig, "sum_exact_partial", type, 1, NAN, INFINITY, NAN),
                       (long double[LEN]){[68] = 1});
        expect_partial(REDUCE(&rig, "sum_exact_partial", type, INFINITY, 1, INFINITY),
                       (long double[LEN]){[69] = 1});
        expect_partial(REDUCE(&rig, "sum_exact_partial", type, -INFINITY, 1, INFINITY),
                       (long double[LEN]){[69] = 1, [70] = 1});
    }
    expect_partial(REDUCE(&rig, "sum_exact_partial", ICFFI_TYPE_F64, 0x1p-1074, 0x1p1023, 0x1p1023),
                   (long double[LEN]){[0] = 0x1p14, [66] = 1});
}

Test(exact, a_partial_of_f64_rounds_once_to_f32) {
    const Rig rig = rig_on_new_stream();
    const long double cases[][3] = {{1 + 0x1p-24, 0x1p-1000, 1 + 0x1p-23},
                                    {0x1p-150, 0, 0},
                                    {0x1p-150, 0x1p-1074, 0x1p-149},
                                    {0x3p-150, -0x1p-1074, 0x1p-149},
                                    {-0x1p-1000, 0, -0.0},
                                    {0x1p1000, 0, INFINITY}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const long double *partial =
            reduce_values(&rig, kernel_named("sum_exact_partial_f64"), cases[i], 2, 0);
        EXPECT_SAME(round_partial(&rig, ICFFI_TYPE_F32, partial), cases[i][2]);
    }
}

Test(exact, any_integers_round_as_the_number_that_they_spell) {
    const Rig rig = rig_on_new_stream();
    for (uint64_t seed = 0; seed < 3000; seed++) {
        const icffi_type type = seed % 2 ? ICFFI_TYPE_F32 : ICFFI_TYPE_F64;
        assert_right(&rig, (Spec){.kernel = kernel_of("sum_exact_round", type), .seed = seed});
    }
}

Test(exact, a_million_of_the_largest_partials_can_be_added) {
    const Rig rig = rig_on_new_stream();
    const long double *one = REDUCE(&rig, "sum_exact_partial", ICFFI_TYPE_F64, 0x1p900, -0x1p-1074);
    long double total[LEN];
    for (int i = 0; i < LEN; i++) {
        total[i] = one[i] * 0x1p20;
    }
    EXPECT_SAME(one[30], UINT32_MAX);
    EXPECT_SAME(round_partial(&rig, ICFFI_TYPE_F64, total), 0x1p920);
}

static void shuffle(long double *values, uint64_t len, uint64_t seed) {
    for (uint64_t i = 1; i < len; i++) {
        const uint64_t other = random_bits(seed, i) % (i + 1);
        const long double kept = values[i];
        values[i] = values[other];
        values[other] = kept;
    }
}

/* Ranks take pieces of random lengths, some of them empty. */
static long double sum_on_ranks(const Rig *rig, icffi_type type, const long double *values,
                                uint64_t len, uint32_t ranks) {
    long double total[LEN] = {0};
    for (uint32_t rank = 0; rank < ranks; rank++) {
        const uint64_t bits = random_bits(len, rank);
        const uint64_t share = bits % 5 ? (bits >> 8U) % (1 + (2 * len / (ranks - rank))) : 0;
        const uint64_t piece = rank + 1 == ranks ? len : share;
        const long double *partial =
            reduce_values(rig, kernel_of("sum_exact_partial", type), values, piece, rank % 64);
        for (int i = 0; i < LEN; i++) {
            total[i] += partial[i];
        }
        values += piece;
        len -= piece;
    }
    return round_partial(rig, sum_type(type), total);
}

Test(exact, any_order_and_any_number_of_ranks_give_the_same_bits) {
    enum { COUNT = 30011 };
    static const Data kinds[] = {DATA_UNIFORM, DATA_CANCELLING, DATA_WIDE, DATA_SPECIAL};
    static const uint32_t ranks[] = {1, 2, 8, 61};
    static long double values[COUNT];
    static uint64_t elements[COUNT];
    const Rig rig = rig_on_new_stream();
    for (uint32_t seed = 0; seed < 4 * 4; seed++) {
        const icffi_type type = seed % 4;
        fill_elements(elements, type, COUNT, kinds[seed / 4], seed);
        for (uint64_t i = 0; i < COUNT; i++) {
            values[i] = number_at(elements, type, i);
        }
        const long double sum =
            *reduce_values(&rig, kernel_of("sum_exact", type), values, COUNT, 0);
        for (uint32_t i = 0; i < sizeof ranks / sizeof ranks[0]; i++) {
            shuffle(values, COUNT, i);
            EXPECT_SAME(*reduce_values(&rig, kernel_of("sum_exact", type), values, COUNT, i), sum);
            EXPECT_SAME(sum_on_ranks(&rig, type, values, COUNT, ranks[i]), sum);
        }
    }
}
