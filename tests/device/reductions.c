/* Whole-array reductions on the inputs that are easy to get wrong, with their answers written out.
 * results.c has every kind of random data. */
#include "device.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { VALUE, INDEX };
enum { COUNT, SUM, MEAN, VARIANCE, MIN, MAX };

/* One block and many, each with single elements at both ends. */
static const uint64_t lengths[] = {1, 1003, 40003};
#define FOR_EACH_LENGTH(len) for (const uint64_t *(len) = lengths; (len) < lengths + 3; (len)++)

static const long double *of_copies(const Rig *rig, const char *operation, icffi_type type,
                                    uint64_t len, long double value) {
    static long double numbers[MOST_NUMBERS];
    Trial trial;
    open_trial(&trial, rig, (Spec){.kernel = kernel_of(operation, type), .offsets = {1}});
    const uint64_t size = element_size(type);
    char element[8];
    char *device = NULL;
    set_element(element, type, 0, value);
    MUST(icffi_alloc(rig->stream, (len + 1) * size, (void **)&device));
    upload_repeated(rig->stream, device, (len + 1) * size, element, size);
    for (uint32_t i = 0; trial.on_host.kernel->arguments[i].role == ICFFI_ROLE_IN; i++) {
        trial.values[i].buffer = (icffi_buffer){len ? device + size : NULL, len};
    }
    MUST(launch_trial(&trial));
    fetch_result(&trial, numbers);
    MUST(icffi_free(rig->stream, device));
    close_trial(&trial);
    return numbers;
}

static long double lowest(icffi_type type) {
    return is_float(type) ? -INFINITY : range_of(type).lowest;
}

static long double highest(icffi_type type) {
    return is_float(type) ? INFINITY : range_of(type).highest;
}

static void expect_placed(const long double *got, long double value, long double index) {
    EXPECT_SAME(got[VALUE], value);
    EXPECT_SAME(got[INDEX], index);
}

static void expect_stats(const long double *got, icffi_stats expected) {
    EXPECT_SAME(got[COUNT], expected.count);
    EXPECT_SAME(got[SUM], expected.sum);
    EXPECT_SAME(got[MEAN], expected.mean);
    EXPECT_SAME(got[VARIANCE], expected.variance);
    EXPECT_SAME(got[MIN], expected.min);
    EXPECT_SAME(got[MAX], expected.max);
}

static const icffi_stats no_stats = {0, 0, NAN, NAN, INFINITY, -INFINITY};

Test(reductions, of_empty_input) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, U64) {
        EXPECT_SAME(*of_copies(&rig, "sum", type, 0, 1), 0);
        EXPECT_SAME(*of_copies(&rig, "min", type, 0, 1), highest(type));
        EXPECT_SAME(*of_copies(&rig, "max", type, 0, 1), lowest(type));
        expect_placed(of_copies(&rig, "argmin", type, 0, 1), highest(type), -1);
        expect_placed(of_copies(&rig, "argmax", type, 0, 1), lowest(type), -1);
    }
    FOR_EACH_TYPE_TO(type, U32) {
        expect_stats(of_copies(&rig, "stats", type, 0, 1), no_stats);
    }
    FOR_EACH_TYPE_TO(type, F64) {
        EXPECT_SAME(*of_copies(&rig, "absmax", type, 0, 1), 0);
        EXPECT_SAME(*of_copies(&rig, "norm2", type, 0, 1), 0);
        EXPECT_SAME(*of_copies(&rig, "dot", type, 0, 1), 0);
        EXPECT_SAME(*of_copies(&rig, "sum_exact", type, 0, 1), 0);
        EXPECT_SAME(*of_copies(&rig, "logsumexp", type, 0, 1), -INFINITY);
        const long double *partial = of_copies(&rig, "sum_exact_partial", type, 0, 1);
        for (int i = 0; i < ICFFI_EXACT_PARTIAL_LEN; i++) {
            EXPECT_SAME(partial[i], 0);
        }
    }
}

Test(reductions, an_identity_never_wins) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, U64) {
        FOR_EACH_LENGTH(len) {
            expect_placed(of_copies(&rig, "argmax", type, *len, lowest(type)), lowest(type), 0);
            expect_placed(of_copies(&rig, "argmin", type, *len, highest(type)), highest(type), 0);
            EXPECT_SAME(*of_copies(&rig, "max", type, *len, lowest(type)), lowest(type));
            EXPECT_SAME(*of_copies(&rig, "min", type, *len, highest(type)), highest(type));
        }
    }
}

Test(reductions, of_infinities) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, F64) {
        EXPECT_SAME(*REDUCE(&rig, "absmax", type, 1, -INFINITY), INFINITY);
        EXPECT_SAME(*REDUCE(&rig, "norm2", type, 1, -INFINITY, INFINITY), INFINITY);
        EXPECT_SAME(*REDUCE(&rig, "logsumexp", type, -INFINITY, -INFINITY), -INFINITY);
        EXPECT_SAME(*REDUCE(&rig, "logsumexp", type, -INFINITY, -3, -INFINITY), -3);
        EXPECT_SAME(*REDUCE(&rig, "logsumexp", type, INFINITY, 1, -INFINITY, INFINITY), INFINITY);
        EXPECT_SAME(*REDUCE(&rig, "logsumexp", type, INFINITY, NAN), NAN);
        expect_stats(REDUCE(&rig, "stats", type, 1, NAN, INFINITY),
                     (icffi_stats){2, INFINITY, INFINITY, NAN, 1, INFINITY});
        expect_stats(REDUCE(&rig, "stats", type, -INFINITY, INFINITY),
                     (icffi_stats){2, NAN, NAN, NAN, -INFINITY, INFINITY});
    }
}

static void expect_nan_to_show(const Rig *rig, icffi_type type, const long double *values,
                               uint64_t len, uint64_t first, uint64_t nans) {
    static const char *const operations[] = {"sum",   "min",       "max", "absmax",
                                             "norm2", "logsumexp", "dot", "sum_exact"};
    for (size_t i = 0; i < sizeof operations / sizeof operations[0]; i++) {
        EXPECT_SAME(*reduce_values(rig, kernel_of(operations[i], type), values, len, 1), NAN);
    }
    expect_placed(reduce_values(rig, kernel_of("argmin", type), values, len, 1), NAN, first);
    expect_placed(reduce_values(rig, kernel_of("argmax", type), values, len, 1), NAN, first);
    expect_stats(reduce_values(rig, kernel_of("stats", type), values, len, 1),
                 (icffi_stats){len - nans, 2 * (double)(len - nans), 2, 0, 2, 2});
}

Test(reductions, of_nan_first_in_the_middle_in_the_tail_and_last) {
    enum { LEN = 20006 };
    static const uint64_t places[] = {LEN - 1, LEN - 2, LEN / 2, 0};
    static long double values[LEN];
    const Rig rig = rig_on_new_stream();
    for (uint32_t variant = 0; variant < 2 * 4; variant++) {
        const uint32_t place = variant % 4;
        const bool alone = variant < 4;
        for (uint64_t i = 0; (alone || place == 0) && i < LEN; i++) {
            values[i] = 2;
        }
        values[places[place]] = place % 2 ? -NAN : NAN;
        FOR_EACH_TYPE_TO(type, F64) {
            expect_nan_to_show(&rig, type, values, LEN, places[place], alone ? 1 : place + 1);
        }
    }
    FOR_EACH_TYPE_TO(type, F64) {
        expect_stats(of_copies(&rig, "stats", type, LEN, NAN), no_stats);
    }
}

Test(reductions, a_tie_goes_to_the_first) {
    enum { LEN = 40003 };
    static long double values[LEN];
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, U64) {
        /* The tail is read by the first block, before blocks that hold earlier ties. */
        for (uint64_t first = LEN - 1; first > 0; first /= 7) {
            for (uint64_t i = 0; i < LEN; i++) {
                values[i] = i < first ? 5 : 5 + ((i - first) % 2 ? -1 : 1);
            }
            values[first - 1] = 4;
            expect_placed(reduce_values(&rig, kernel_of("argmax", type), values, LEN, 3), 6, first);
            expect_placed(reduce_values(&rig, kernel_of("argmin", type), values, LEN, 3), 4,
                          first - 1);
        }
    }
}

Test(reductions, zeros_are_ordered_except_for_an_index) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, F64) {
        for (uint32_t variant = 0; variant < 4; variant++) {
            const long double z = variant % 2 ? 0.0 : -0.0;
            const long double values[] = {z, -z, z, z, z, z, z, z};
            const uint32_t offset = variant / 2; /* in packs, or as single elements */
            EXPECT_SAME(*reduce_values(&rig, kernel_of("max", type), values, 8, offset), 0.0);
            EXPECT_SAME(*reduce_values(&rig, kernel_of("min", type), values, 8, offset), -0.0);
            expect_placed(reduce_values(&rig, kernel_of("argmax", type), values, 8, offset), z, 0);
            expect_placed(reduce_values(&rig, kernel_of("argmin", type), values, 8, offset), z, 0);
            expect_stats(reduce_values(&rig, kernel_of("stats", type), values, 8, offset),
                         (icffi_stats){8, 0, 0, 0, -0.0, 0.0});
        }
        EXPECT_SAME(*REDUCE(&rig, "max", type, -0.0, -0.0), -0.0);
        EXPECT_SAME(*REDUCE(&rig, "absmax", type, -0.0), 0.0);
    }
}

Test(reductions, subnormals_are_kept) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, F64) {
        const long double u = least_subnormal(type);
        EXPECT_SAME(*REDUCE(&rig, "sum", type, 3 * u, -4 * u), -u);
        EXPECT_SAME(*REDUCE(&rig, "sum_exact", type, 3 * u, -4 * u), -u);
        EXPECT_SAME(*REDUCE(&rig, "min", type, 3 * u, 2 * u), 2 * u);
        EXPECT_SAME(*REDUCE(&rig, "max", type, 0, u), u);
        EXPECT_SAME(*REDUCE(&rig, "absmax", type, 3 * u, -4 * u), 4 * u);
        EXPECT_SAME(*REDUCE(&rig, "norm2", type, 3 * u, -4 * u), 5 * u);
        expect_placed(REDUCE(&rig, "argmax", type, 0, u, 0), u, 1);
        expect_placed(REDUCE(&rig, "argmin", type, 0, -u, 0), -u, 1);
        expect_stats(REDUCE(&rig, "stats", type, u, 3 * u),
                     (icffi_stats){2, (double)(4 * u), (double)(2 * u), (double)(u * u), (double)u,
                                   (double)(3 * u)});
    }
}

Test(reductions, sums_outgrow_their_elements) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, BF16) {
        EXPECT_SAME(*of_copies(&rig, "sum", type, 70001, 1), 70001);
        EXPECT_SAME(*of_copies(&rig, "dot", type, 70001, 1), 70001);
        EXPECT_SAME(*of_copies(&rig, "sum_exact", type, 70001, 1), 70001);
        EXPECT_SAME(of_copies(&rig, "stats", type, 70001, 1)[SUM], 70001);
        EXPECT_SAME(*of_copies(&rig, "norm2", type, 4096, 32768), 64 * 32768);
        EXPECT_SAME(*of_copies(&rig, "sum", type, 9, 49152), 9 * 49152);
    }
    EXPECT_SAME(*of_copies(&rig, "sum", ICFFI_TYPE_F32, 1U << 25U, 1), 0x1p25);
    EXPECT_SAME(*of_copies(&rig, "dot", ICFFI_TYPE_F32, 1U << 25U, 1), 0x1p25);
    EXPECT_SAME(of_copies(&rig, "stats", ICFFI_TYPE_F32, 1U << 25U, 1)[SUM], 0x1p25);
    for (icffi_type type = ICFFI_TYPE_I8; type <= ICFFI_TYPE_U32; type++) {
        const uint64_t len = type <= ICFFI_TYPE_U8 ? 34000001 : 40003;
        const long double far = is_signed_integer(type) ? lowest(type) : highest(type);
        EXPECT_SAME(*of_copies(&rig, "sum", type, len, far), len * far);
        EXPECT_SAME(of_copies(&rig, "stats", type, len, far)[SUM], len * far);
    }
    EXPECT_SAME(*REDUCE(&rig, "sum", ICFFI_TYPE_I64, INT64_MAX, 1), INT64_MIN);
    EXPECT_SAME(*REDUCE(&rig, "sum", ICFFI_TYPE_U64, UINT64_MAX, 3), 2);
}

Test(reductions, a_variance_loses_nothing_to_its_mean) {
    /* As far out as each type counts in ones. */
    static const double starts[] = {2000, 200, 10000, 10000, -128, 252, 10000, 10000};
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, U32) {
        const double x = starts[type];
        const long double values[] = {x, x + 1, x + 2, x + 3};
        for (uint32_t offset = 0; offset < 2; offset++) {
            expect_stats(reduce_values(&rig, kernel_of("stats", type), values, 4, offset),
                         (icffi_stats){4, (4 * x) + 6, x + 1.5, 1.25, x, x + 3});
        }
        FOR_EACH_LENGTH(len) {
            const long double *constant = of_copies(&rig, "stats", type, *len, 100.1);
            EXPECT_SAME(constant[VARIANCE], 0);
            EXPECT_SAME(constant[MEAN], constant[MIN]);
            EXPECT_SAME(of_copies(&rig, "stats", type, *len, range_of(type).highest)[VARIANCE], 0);
        }
    }
    EXPECT_SAME(REDUCE(&rig, "stats", ICFFI_TYPE_F64, 1e15, 1e15 + 1)[VARIANCE], 0.25);
    EXPECT_SAME(REDUCE(&rig, "stats", ICFFI_TYPE_F32, 0x1p127, -0x1p127)[VARIANCE], 0x1p254);
    /* Its square overflows, but the variance does not. */
    EXPECT_SAME(REDUCE(&rig, "stats", ICFFI_TYPE_F64, 0x1p513, 0, 0, 0)[VARIANCE], 0x3p1022);
}

/* A pivot that is one last place off the mean would lose as many digits as the count has. */
Test(reductions, a_variance_finds_one_last_place_among_many) {
    enum { LEN = 100003 };
    static long double values[LEN];
    const long double count = LEN;
    const Rig rig = rig_on_new_stream();
    for (int step = -1; step <= 1; step += 2) {
        for (uint64_t i = 0; i < LEN; i++) {
            values[i] = 1 - (0x1p-53L * (i == LEN / 2 ? 3 + step : 3));
        }
        const long double *got = reduce_values(&rig, kernel_named("stats_f64"), values, LEN, 0);
        cr_expect_float_eq(got[VARIANCE] / (0x1p-106L * (count - 1) / count / count), 1, 1e-14);
    }
}

Test(reductions, a_norm_neither_overflows_nor_underflows) {
    const Rig rig = rig_on_new_stream();
    EXPECT_SAME(*REDUCE(&rig, "norm2", ICFFI_TYPE_F32, 3e30F, 4e30F), 5e30F);
    EXPECT_SAME(*REDUCE(&rig, "norm2", ICFFI_TYPE_F32, 3e-30F, 4e-30F), 5e-30F);
    cr_expect_float_eq(*REDUCE(&rig, "norm2", ICFFI_TYPE_F64, 3e300, 4e300) / 5e300, 1, 3e-16);
    cr_expect_float_eq(*REDUCE(&rig, "norm2", ICFFI_TYPE_F64, 3e-300, 4e-300) / 5e-300, 1, 3e-16);
    FOR_EACH_TYPE_TO(type, F64) {
        const long double large = ldexpl(1, range_of(type).max_exponent - 2);
        const long double small = ldexpl(1, range_of(type).min_exponent);
        EXPECT_SAME(*REDUCE(&rig, "norm2", type, 3 * large, -4 * large), 5 * large);
        EXPECT_SAME(*REDUCE(&rig, "norm2", type, 3 * small, -4 * small), 5 * small);
        EXPECT_SAME(*REDUCE(&rig, "norm2", type, range_of(type).lowest), range_of(type).highest);
    }
}

Test(reductions, logsumexp_neither_overflows_nor_underflows) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, F64) {
        const Range range = range_of(type);
        cr_expect_float_eq(*REDUCE(&rig, "logsumexp", type, 1024, 1024), 1024 + M_LN2, 1e-4);
        cr_expect_float_eq(*REDUCE(&rig, "logsumexp", type, -1024, -1024), -1024 + M_LN2, 1e-4);
        EXPECT_SAME(*REDUCE(&rig, "logsumexp", type, range.lowest, range.highest), range.highest);
        for (int exponent = range.min_exponent; exponent < range.max_exponent;
             exponent += exponent < -2 || exponent > 70 ? 9 : 1) {
            const long double x = ldexpl(exponent % 2 ? 1.5 : -1.5, exponent);
            EXPECT_SAME(*REDUCE(&rig, "logsumexp", type, x), x);
        }
    }
}

Test(reductions, the_inputs_of_dot_have_alignments_of_their_own) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_TYPE_TO(type, F64) {
        for (uint32_t mix = 0; mix < 9 * 9; mix++) {
            assert_right(&rig, (Spec){.kernel = kernel_of("dot", type),
                                      .len = (mix % 8 ? 9001 : 70001) + mix,
                                      .data = DATA_INTEGERS,
                                      .seed = mix,
                                      .offsets = {mix % 9, mix / 9}});
        }
    }
}
