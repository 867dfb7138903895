/* Reductions over segments, on each path of their walk. */
#include "parts.h"

#include <math.h>

static void meet(const Segments *cases, uint64_t count) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF(FORM_SEGMENTS, kernel) {
        for (uint64_t number = 0; number < 2 * count; number++) {
            if (takes_one_of(kernel, number, 2 * count)) {
                assert_parts_right(&rig, segments_case(kernel, cases[number / 2], number));
            }
        }
    }
}

// clang-format off
#define MEET(...) meet((const Segments[]){__VA_ARGS__}, COUNT_OF(((const Segments[]){__VA_ARGS__})))
#define DRAWN(KIND, mean, total) {{.kind = SEGMENTS_##KIND, .length = (mean)}, total}
/* These take runs of {count, length}. */
#define WITHIN(skipped, ...) {{.kind = SEGMENTS_LISTED, .margin = (skipped), .runs = {__VA_ARGS__}}, 0}
#define RUNS(...) WITHIN(0, __VA_ARGS__)
// clang-format on

Test(segments, give_worked_answers_through_the_exported_symbols) {
    const Rig rig = rig_on_new_stream();
    const icffi_launch_params p = {.stream = rig.stream};
    const icffi_out_u8 ws = {rig.workspace, ICFFI_WORKSPACE_BYTES};
    struct {
        float in[8], sums[3], largest[3];
        int64_t offsets[4], index[3], first_bad[2];
    } host = {.in = {NAN, 1, 4, 4, -2, -3, -1, NAN}, .offsets = {1, 4, 4, 7}}, *on = NULL;
    MUST(icffi_alloc(p.stream, sizeof host, (void **)&on));
    MUST(icffi_copy(p.stream, on, &host, sizeof host));
    const icffi_in_f32 in = {on->in, 8};
    const icffi_in_i64 offsets = {on->offsets, 4};
    MUST(icffi_sum_segments_f32(p, in, offsets, (icffi_out_f32){on->sums, 3}, ws));
    MUST(icffi_argmax_segments_f32(p, in, offsets, (icffi_out_f32){on->largest, 3},
                                   (icffi_out_i64){on->index, 3}, ws));
    MUST(icffi_check_offsets_i64(p, offsets, (icffi_out_i64){&on->first_bad[0], 1}, ws, 7));
    MUST(icffi_check_offsets_i64(p, offsets, (icffi_out_i64){&on->first_bad[1], 1}, ws, 3));
    download(p.stream, &host, on, sizeof host);
    cr_expect(host.sums[0] == 9 && host.sums[1] == 0 && host.sums[2] == -6);
    cr_expect_arr_eq(host.largest, ((float[]){4, -INFINITY, -1}), sizeof host.largest);
    cr_expect_arr_eq(host.index, ((int64_t[]){1, -1, 2}), sizeof host.index);
    cr_expect_arr_eq(host.first_bad, ((int64_t[]){-1, 1}), sizeof host.first_bad);
}

Test(segments, with_no_offset_or_one_write_nothing) {
    MEET(DRAWN(NO_OFFSETS, 0, 0), DRAWN(NO_OFFSETS, 0, 100), RUNS({0, 0}), WITHIN(50, {0, 0}));
}

Test(segments, that_are_all_empty) {
    MEET(RUNS({1, 0}), RUNS({5001, 0}), WITHIN(9001, {1, 0}), WITHIN(9001, {3001, 0}));
}

Test(segments, for_one_lane_each) {
    MEET(RUNS({1, 1}), RUNS({7001, 1}), RUNS({5001, 3}), RUNS({1001, 17}), RUNS({701, 31}),
         DRAWN(RANDOM, 2, 9001), DRAWN(RANDOM, 16, 20001));
}

Test(segments, for_a_team_of_lanes) {
    MEET(RUNS({601, 33}), RUNS({301, 101}), RUNS({41, BYTES(2048) - 1}), DRAWN(RANDOM, 30, 20001),
         DRAWN(RANDOM, BYTES(400), BYTES(80000)), DRAWN(RANDOM, BYTES(2400), BYTES(80000)));
}

Test(segments, of_whole_packs) {
    MEET(RUNS({2001, BYTES(16)}), RUNS({1001, BYTES(32)}), RUNS({701, BYTES(48)}),
         RUNS({401, BYTES(128)}), RUNS({201, BYTES(256)}), RUNS({61, BYTES(1024)}),
         RUNS({99, BYTES(64)}, {9, 0}, {99, BYTES(400)}), RUNS({1, 1}, {401, BYTES(128)}));
}

Test(segments, around_and_above_a_window) {
    MEET(RUNS({9, BYTES(6144) - 1}), RUNS({9, BYTES(6144)}), RUNS({9, BYTES(6144) + 1}),
         RUNS({3, BYTES(6128)}, {3, BYTES(6128) + 1}, {3, BYTES(6160)}),
         DRAWN(RANDOM, BYTES(8000), BYTES(100000)), RUNS({1, BYTES(100000) + 1}),
         RUNS({3, BYTES(40000) + 1}));
}

Test(segments, that_are_empty_first_last_and_between) {
    MEET(RUNS({1, 0}, {99, 5}, {1, 0}), RUNS({3000, 0}, {99, 70}), RUNS({99, 70}, {3000, 0}),
         RUNS({255, 0}, {1, 9001}, {256, 0}, {1, 9001}, {257, 0}), DRAWN(MOSTLY_EMPTY, 3, 2001),
         DRAWN(MOSTLY_EMPTY, 100, 30001));
}

Test(segments, that_are_empty_by_the_million) {
    static const Segments million = RUNS({500000, 0}, {3, 7}, {1000001, 0}, {1, 9001}, {500000, 0});
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF(FORM_SEGMENTS, kernel) {
        if (takes_case(kernel, 0, by_machine(UINT32_MAX, 16))) {
            assert_parts_right(&rig, segments_case(kernel, million, kernel));
        }
    }
}

Test(segments, with_a_huge_one_among_tiny_ones) {
    MEET(RUNS({1001, 2}, {1, BYTES(120000)}, {1001, 3}), RUNS({1, BYTES(120000) + 1}, {2001, 1}),
         RUNS({2001, 1}, {1, BYTES(120000) + 1}), DRAWN(POWER_LAW, 0, 30001),
         RUNS({31, 2}, {1, BYTES(4000)}, {300, 1}, {1, BYTES(7000)}, {1, 1}, {1, BYTES(50000)}));
}

Test(segments, in_the_middle_of_the_input) {
    MEET(WITHIN(1, {1, 1}), WITHIN(20001, {3, 5}), WITHIN(9001, {2001, 3}), WITHIN(7, {201, 100}),
         WITHIN(9001, {2, BYTES(30000) + 1}), WITHIN(4096, {101, BYTES(128)}));
}

Test(segments, of_every_length_up_to_300) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF(FORM_SEGMENTS, kernel) {
        for (uint64_t length = 0; length <= 300; length++) {
            if (takes_case(kernel, length, by_machine(200, 30))) {
                const Segments equal = RUNS({2 + (3000 / (length + 10)), length});
                assert_parts_right(&rig, segments_case(kernel, equal, length / 4));
            }
        }
    }
}
