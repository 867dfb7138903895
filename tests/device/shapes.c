/* What holds for rows, columns and segments of any shape. */
#include "parts.h"

#include <math.h>
#include <string.h>

/* It has both an axis and segments, of which a kernel takes its own. */
static Spec random_spec(uint32_t kernel, uint64_t seed, uint64_t most) {
    const uint64_t bits = random_bits(seed, kernel);
    const uint64_t len = any_size(bits, most) - 1;
    Spec spec = axis_case(kernel, (Axis){1, len, 1}, seed);
    spec.outer = spec.inner = 0;
    spec.segments = (Segmenting){.kind = (Lengths)(random_bits(bits, 1) % SEGMENTS_LISTED),
                                 .length = any_size(random_bits(bits, 2), len),
                                 .margin = bits >> 62U ? 0 : any_size(random_bits(bits, 3), len)};
    return spec;
}

Test(shapes, drawn_at_random_with_every_kind_of_data) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        const uint64_t rounds = 4;
        for (uint64_t seed = 0; seed < rounds * DATA_KINDS; seed++) {
            /* For integers, most kinds are the same. */
            if (is_float(kernel_info(kernel)->type) || takes_case(kernel, seed, 3)) {
                Spec spec = random_spec(kernel, seed, by_machine(16383, 65535));
                spec.data = (Data)(seed % DATA_KINDS);
                assert_right(&rig, spec);
            }
        }
    }
}

Test(shapes, drawn_at_random_from_larger_arrays) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        for (uint64_t seed = 100; seed < 140; seed++) {
            if (takes_case(kernel, seed, 40)) {
                Spec spec = random_spec(kernel, seed, by_machine(50000, 2000000));
                spec.len += 30000;
                assert_parts_right(&rig, spec);
            }
        }
    }
}

/* Each of these has parts that many workers share. */
static const Spec long_parts[] = {
    {.outer = 2, .segments = {.kind = SEGMENTS_EQUAL, .length = 1ULL << 40U}},
    {.inner = 3, .segments = {.kind = SEGMENTS_POWER_LAW}},
    {.inner = 90, .segments = {.kind = SEGMENTS_RANDOM, .length = 30000}},
};

static Spec long_spec(uint32_t kernel, uint64_t shape, uint64_t bytes) {
    Spec spec = axis_case(kernel, (Axis){1, BYTES(bytes) + 1, 1}, shape + kernel);
    spec.outer = long_parts[shape].outer;
    spec.inner = long_parts[shape].inner;
    spec.segments = long_parts[shape].segments;
    return spec;
}

/* Each shape has `bytes` of its own, since the walks cut their pieces to different sizes. */
static void join_pieces(const uint64_t bytes[static COUNT_OF(long_parts)], uint32_t one_in) {
    configure("MULTIPROCESSORS", 132);
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        for (uint64_t shape = 0; shape < COUNT_OF(long_parts); shape++) {
            const bool is_joined = shape == 0 || form_of(kernel) == FORM_AXIS;
            if (is_joined && takes_case(kernel, shape, shape == 1 ? 4 * one_in : one_in)) {
                assert_parts_right(&rig, long_spec(kernel, shape, bytes[shape]));
            }
        }
    }
}

Test(shapes, a_part_is_joined_from_more_than_32_pieces) {
    join_pieces((const uint64_t[]){150000, 300000, 300000}, 1);
}

Test(shapes, a_part_is_joined_from_more_than_1024_pieces_or_all_blocks) {
    join_pieces((const uint64_t[]){4600000, 4400000, 4400000}, by_machine(UINT32_MAX, 16));
}

Test(shapes, results_repeat_to_the_bit) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        const bool rounds = is_float(kernel_info(kernel)->type) && !finds_extreme(kernel);
        for (uint64_t shape = 0; rounds && shape < COUNT_OF(long_parts); shape++) {
            if (!takes_case(kernel, shape, 6)) {
                continue;
            }
            Trial trial;
            Spec spec = long_spec(kernel, shape, by_machine(400000, 4000000));
            spec.data = DATA_UNIFORM;
            open_trial(&trial, &rig, spec);
            MUST(launch_trial(&trial));
            assert_no_complaint(verify_trial(&trial));
            const uint64_t first = digest_results(&trial);
            for (int i = 0; i < repeats(20); i++) {
                upload_trial(&trial);
                MUST(launch_trial(&trial));
                cr_assert_eq(digest_results(&trial), first, "%s", kernel_info(kernel)->name);
            }
            close_trial(&trial);
        }
    }
}

/* A high power makes the first segments empty and the last long. A low one does the opposite. */
static void bend_offsets(const Trial *trial, double power) {
    int64_t *offsets = host_input(trial, 1);
    for (uint64_t i = 0; i <= trial->outputs; i++) {
        offsets[i] =
            (int64_t)(pow((double)i / (double)trial->outputs, power) * (double)trial->spec.len);
    }
    upload_trial(trial);
}

Test(shapes, a_graph_is_replayed_on_new_data_and_new_offsets) {
    static const double powers[] = {1, 300, 0.01};
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        for (uint64_t shape = 0; shape < COUNT_OF(long_parts); shape++) {
            if (!takes_case(kernel, shape, by_machine(12, 3))) {
                continue;
            }
            Trial trial;
            Spec spec = long_spec(kernel, shape, 200000);
            spec.segments = (Segmenting){.kind = SEGMENTS_EQUAL, .length = 10U << (4 * shape)};
            open_trial(&trial, &rig, spec);
            icffi_graph graph = graph_of(&trial);
            assert_no_complaint(verify_untouched(&trial));
            for (uint64_t round = 0; round < COUNT_OF(powers); round++) {
                refill_trial(&trial, round);
                if (form_of(kernel) == FORM_SEGMENTS) {
                    bend_offsets(&trial, powers[round]);
                }
                MUST(icffi_graph_launch(rig.stream, graph));
                assert_no_complaint(verify_trial(&trial));
            }
            MUST(icffi_graph_destroy(graph));
            close_trial(&trial);
        }
    }
}

/* An icffi_stats has 48 bytes, so no offset in elements takes it off a 16-byte boundary. */
Test(shapes, stats_need_an_alignment_of_only_8) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        for (uint64_t seed = 0; strstr(kernel_info(kernel)->name, "stats") && seed < 6; seed++) {
            Spec spec = random_spec(kernel, seed, 20000);
            spec.len += 1000;
            spec.stats_shift = 8;
            assert_right(&rig, spec);
        }
    }
}
