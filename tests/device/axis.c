/* Reductions along an axis, on each path of their walks. A shape is {outer, length, inner}. */
#include "parts.h"

static void meet(const Axis *shapes, uint64_t count) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF(FORM_AXIS, kernel) {
        for (uint64_t number = 0; number < 2 * count; number++) {
            if (takes_one_of(kernel, number, 2 * count)) {
                assert_parts_right(&rig, axis_case(kernel, shapes[number / 2], number));
            }
        }
    }
}

#define MEET(...) meet((const Axis[]){__VA_ARGS__}, COUNT_OF(((const Axis[]){__VA_ARGS__})))

Test(axis, gives_worked_answers_through_the_exported_symbols) {
    const Rig rig = rig_on_new_stream();
    const icffi_launch_params p = {.stream = rig.stream};
    const icffi_out_u8 ws = {rig.workspace, ICFFI_WORKSPACE_BYTES};
    struct {
        float in[12], rows[2], columns[6], largest[4];
        int64_t index[4];
    } host = {.in = {1, 2, 3, 9, 3, 4, 7, 0, 5, 0, 8, 0}}, *on = NULL;
    MUST(icffi_alloc(p.stream, sizeof host, (void **)&on));
    MUST(icffi_copy(p.stream, on, &host, sizeof host));
    const icffi_in_f32 in = {on->in, 12};
    MUST(icffi_sum_axis_f32(p, in, (icffi_out_f32){on->rows, 2}, ws, 2, 6, 1));
    MUST(icffi_sum_axis_f32(p, in, (icffi_out_f32){on->columns, 6}, ws, 1, 2, 6));
    MUST(icffi_argmax_axis_f32(p, in, (icffi_out_f32){on->largest, 4},
                               (icffi_out_i64){on->index, 4}, ws, 2, 3, 2));
    download(p.stream, &host, on, sizeof host);
    cr_expect_arr_eq(host.rows, ((float[]){22, 20}), sizeof host.rows);
    cr_expect_arr_eq(host.columns, ((float[]){8, 2, 8, 9, 11, 4}), sizeof host.columns);
    cr_expect_arr_eq(host.largest, ((float[]){3, 9, 8, 0}), sizeof host.largest);
    cr_expect_arr_eq(host.index, ((int64_t[]){1, 1, 2, 0}), sizeof host.index);
}

Test(axis, with_no_results_writes_nothing) {
    MEET({0, 5, 3}, {3, 5, 0}, {0, 5, 0});
}

Test(axis, of_length_0_gives_what_empty_input_does) {
    MEET({1, 0, 1}, {2, 0, 1}, {5001, 0, 1}, {1, 0, 5001}, {70, 0, 33});
}

Test(axis, of_length_1) {
    MEET({1, 1, 1}, {9001, 1, 1}, {1, 1, 9001}, {301, 1, 33});
}

Test(axis, of_short_rows) {
    MEET({2, 3, 1}, {9001, 2, 1}, {7001, 3, 1}, {2001, 17, 1}, {1001, 31, 1}, {1001, 33, 1},
         {401, 63, 1});
}

Test(axis, of_rows_of_whole_packs) {
    MEET({3001, BYTES(16), 1}, {2001, BYTES(32), 1}, {1001, BYTES(48), 1}, {1001, BYTES(64), 1},
         {501, BYTES(128), 1}, {301, BYTES(256), 1}, {71, BYTES(1024), 1});
}

Test(axis, of_more_than_65535_rows) {
    const Rig rig = rig_on_new_stream();
    static const Axis shapes[] = {{65536, 0, 1},  {65537, 1, 1}, {70001, 3, 1},
                                  {66001, 17, 1}, {65539, 2, 2}, {65541, 40, 1}};
    FOR_EACH_KERNEL_OF(FORM_AXIS, kernel) {
        for (uint64_t i = 0; i < COUNT_OF(shapes); i++) {
            if (takes_case(kernel, i, by_machine(150, 30))) {
                assert_parts_right(&rig, axis_case(kernel, shapes[i], i));
            }
        }
    }
}

Test(axis, of_rows_for_a_team_of_lanes) {
    MEET({401, 65, 1}, {301, 100, 1}, {201, BYTES(400) + 1, 1}, {41, BYTES(2048) - 1, 1},
         {21, BYTES(6000), 1});
}

Test(axis, of_rows_around_and_above_a_window) {
    MEET({9, BYTES(6144) - 1, 1}, {9, BYTES(6144), 1}, {9, BYTES(6144) + 1, 1},
         {7, BYTES(16384), 1}, {3, BYTES(32768) + 1, 1}, {2, BYTES(100000) + 3, 1});
}

Test(axis, of_one_row) {
    MEET({1, 2, 1}, {1, 1003, 1}, {1, 40003, 1});
}

Test(axis, of_several_slabs_in_a_tile) {
    MEET({3001, 2, 2}, {1001, 5, 3}, {101, 7, 33}, {41, 100, 3}, {31, 17, BYTES(64)},
         {9, BYTES(4096), 2}, {7, 9, BYTES(1000) + 1});
}

Test(axis, of_slabs_with_gaps_between_them_in_a_tile) {
    MEET({1001, BYTES(32), 2}, {301, BYTES(64), 3}, {101, 16, BYTES(48)}, {9, BYTES(1024), 4});
}

Test(axis, of_slabs_around_a_tile) {
    MEET({3, BYTES(16384) - 1, 2}, {3, BYTES(16384), 2}, {3, BYTES(16384) + 1, 2},
         {3, 128, BYTES(256)}, {3, 129, BYTES(256)}, {2, 63, BYTES(512) + 1});
}

Test(axis, of_few_long_columns) {
    MEET({1, BYTES(60000) + 1, 2}, {1, BYTES(40000), 3}, {1, BYTES(4000) + 1, 33},
         {2, BYTES(16000), 4}, {1, 2001, BYTES(64)}, {3, BYTES(800), 63}, {1, BYTES(2000), 64},
         {1, BYTES(520), 255}, {1, BYTES(520), 257});
}

Test(axis, of_wide_arrays_in_strips) {
    MEET({1, 2, BYTES(65536)}, {1, 3, 20001}, {1, 17, 4096}, {1, 9, 4097}, {2, 5, 8191},
         {3, 7, BYTES(8192) + 1}, {1, 2, BYTES(32768) + 1});
}

Test(axis, of_wide_arrays_with_long_columns) {
    MEET({1, 130, 1025}, {1, 70, BYTES(4096)}, {2, 150, BYTES(1024) + 1}, {1, 33, BYTES(8192) - 1});
}

Test(axis, of_rows_of_every_length_up_to_300) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF(FORM_AXIS, kernel) {
        for (uint64_t length = 0; length <= 300; length++) {
            if (takes_case(kernel, length, by_machine(200, 30))) {
                const Axis rows = {2 + (3000 / (length + 10)), length, 1};
                assert_parts_right(&rig, axis_case(kernel, rows, length / 4));
            }
        }
    }
}

Test(axis, of_every_inner_up_to_300) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF(FORM_AXIS, kernel) {
        for (uint64_t inner = 2; inner <= 300; inner++) {
            if (takes_case(kernel, inner, by_machine(200, 30))) {
                const Axis shape = {1 + (inner % 3), 2 + (2000 / inner), inner};
                assert_parts_right(&rig, axis_case(kernel, shape, inner / 4));
            }
        }
    }
}
