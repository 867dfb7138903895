/* Rows, columns and segments of inputs too long for the host to hold. The device stretches or
 * repeats the input of a small trial. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

static const uint64_t past_32_bits = (1ULL << 32U) + 5;

static uint64_t size_of(const Trial *trial, uint32_t argument) {
    return trial->on_host.kernel->arguments[argument].element_size;
}

static char *enlarge(Trial *large, uint32_t argument, uint64_t len) {
    icffi_buffer *buffer = &large->values[argument].buffer;
    *buffer = (icffi_buffer){
        allocate_or_skip(large->p.stream, large->spec.kernel, len * size_of(large, argument)), len};
    return buffer->ptr;
}

static void set_axis(Trial *large, Axis axis) {
    icffi_value *scalars = &large->values[large->on_host.kernel->argument_count - 3];
    scalars[0].u64 = axis.outer;
    scalars[1].u64 = axis.length;
    scalars[2].u64 = axis.inner;
}

static void give_offsets(Trial *large, const int64_t *offsets, uint64_t count) {
    MUST(icffi_copy(large->p.stream, enlarge(large, 1, count), offsets, count * sizeof *offsets));
    MUST(icffi_stream_synchronize(large->p.stream));
}

/* `large` began as a copy of `small`. */
static void close_both(const Trial *small, const Trial *large) {
    for (uint32_t i = 0; i <= small->result; i++) {
        if (large->values[i].buffer.ptr != small->values[i].buffer.ptr) {
            MUST(icffi_free(small->p.stream, large->values[i].buffer.ptr));
        }
    }
    close_trial(small);
    MUST(icffi_stream_synchronize(small->p.stream));
}

/* Each part is `axis.length` long, and starts with copies of `filler`. Its last few are its own.
 * Segments are the rows. */
static void run_stretched(const Rig *rig, uint32_t kernel, Axis axis, double filler) {
    const uint64_t own = axis.inner < 1000 ? 300 : 3;
    const Spec spec = {.kernel = kernel,
                       .len = axis.outer * (1 + own) * axis.inner,
                       .seed = kernel,
                       .outer = axis.outer,
                       .inner = axis.inner,
                       .segments = {.kind = SEGMENTS_EQUAL, .length = 1 + own}};
    Trial small;
    open_trial(&small, rig, spec);
    small.on_host.further_firsts = axis.length - own - 1;
    Trial large = small;
    const uint64_t row = axis.inner * size_of(&small, 0);
    char *in = enlarge(&large, 0, axis.outer * axis.length * axis.inner);
    for (uint64_t slab = 0; slab < axis.outer; slab++) {
        char *rows = (char *)host_input(&small, 0) + (slab * (1 + own) * row);
        char *end = in + ((slab + 1) * axis.length * row);
        for (uint64_t i = 0; i < axis.inner; i++) {
            set_element(rows, kernel_info(kernel)->type, i, filler);
        }
        upload_repeated(rig->stream, end - (axis.length * row), (axis.length - own) * row, rows,
                        row);
        MUST(icffi_copy(rig->stream, end - (own * row), rows + row, own * row));
    }
    upload_trial(&small);
    if (form_of(kernel) == FORM_AXIS) {
        set_axis(&large, axis);
    } else {
        const Spec rows = {.kernel = kernel,
                           .len = axis.outer * axis.length,
                           .segments = {.kind = SEGMENTS_EQUAL, .length = axis.length}};
        int64_t *offsets = must_allocate(count_offsets(&rows) * sizeof *offsets);
        fill_offsets(offsets, &rows);
        give_offsets(&large, offsets, count_offsets(&rows));
        free(offsets);
    }
    MUST(launch_trial(&large));
    assert_no_complaint(verify_trial(&small));
    close_both(&small, &large);
}

static bool has_shape(uint32_t kernel, Axis axis) {
    return form_of(kernel) == FORM_AXIS || axis.inner == 1;
}

Test(huge, indices_in_rows_columns_and_segments_pass_32_bits) {
    need_gpu("billions of elements");
    const Rig rig = rig_on_new_stream();
    const Axis shapes[] = {{2, past_32_bits, 1}, {1, past_32_bits, 2}};
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        const icffi_type type = kernel_info(kernel)->type;
        /* A count or an index shows the most. */
        const char *name = kernel_info(kernel)->name;
        const uint32_t one_in = strstr(name, "arg") || strstr(name, "stats") ? 4 : 12;
        for (uint64_t i = 0; i < COUNT_OF(shapes); i++) {
            if (has_shape(kernel, shapes[i]) && element_size(type) <= 4 &&
                takes_case(kernel, i, one_in)) {
                run_stretched(&rig, kernel, shapes[i], range_of(type).lowest < 0 ? 0 : 99);
            }
        }
    }
}

/* On a GPU, the widest has so many columns that a block keeps its own to the end. */
Test(huge, long_rows_columns_and_segments_do_not_drift) {
    static const Axis simulated[] = {
        {2, 400003, 1}, {1, 300007, 3}, {1, 12007, 64}, {1, 2003, 1100}};
    static const Axis on_gpu[] = {{2, 1U << 28U, 1},    {1, 1U << 27U, 3}, {1, 1U << 23U, 64},
                                  {1, 1U << 17U, 4099}, {1, 4001, 140001}, {201, 100003, 5},
                                  {301, 1000003, 1}};
    const Rig rig = rig_on_new_stream();
    const Axis *shapes = on_simulator() ? simulated : on_gpu;
    const uint64_t count = on_simulator() ? COUNT_OF(simulated) : COUNT_OF(on_gpu);
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        const icffi_type type = kernel_info(kernel)->type;
        const bool rounds =
            !finds_extreme(kernel) && (type == ICFFI_TYPE_F32 || type == ICFFI_TYPE_F64);
        for (uint64_t i = 0; rounds && i < count; i++) {
            if (has_shape(kernel, shapes[i])) {
                run_stretched(&rig, kernel, shapes[i], 0.1);
            }
        }
    }
}

/* Its chain then has a second level. The filler is the largest, so it ties across the levels. */
Test(huge, a_thread_takes_more_than_64_batches_of_f64) {
    configure("MULTIPROCESSORS", 1);
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        if (kernel_info(kernel)->type != ICFFI_TYPE_F64) {
            continue;
        }
        if (form_of(kernel) == FORM_AXIS) {
            run_stretched(&rig, kernel, (Axis){1, by_machine(400003, 1U << 27U), 3}, 1.1);
        } else if (!on_simulator()) {
            /* A warp gets so much only once the workspace has no slots for more warps. */
            run_stretched(&rig, kernel, (Axis){2, 1U << 31U, 1}, 1.1);
        }
    }
}

/* Holds the large call's results from `first` on against those of the small one. */
static void assert_results_from(Trial *small, const Trial *large, uint64_t first) {
    for (uint32_t i = 0; i <= small->result; i++) {
        if (small->on_host.kernel->arguments[i].role == ICFFI_ROLE_OUT) {
            MUST(icffi_copy(small->p.stream, small->values[i].buffer.ptr,
                            (char *)large->values[i].buffer.ptr + (first * size_of(small, i)),
                            small->outputs * size_of(small, i)));
        }
    }
    const char *complaint = verify_trial(small);
    cr_assert_null(complaint, "from result %lu: %s", first, complaint);
}

static void enlarge_outputs(Trial *large, uint64_t results) {
    for (uint32_t i = 0; i <= large->result; i++) {
        if (large->on_host.kernel->arguments[i].role == ICFFI_ROLE_OUT) {
            MUST(icffi_memset(large->p.stream, enlarge(large, i, results), GUARD_BYTE,
                              results * size_of(large, i)));
        }
    }
}

static void repeat_offsets(const Trial *small, Trial *large, uint64_t periods) {
    const int64_t *period = host_input(small, 1);
    const uint64_t count = (periods * small->outputs) + 1;
    int64_t *offsets = must_allocate(count * sizeof *offsets);
    for (uint64_t i = 0; i < count; i++) {
        offsets[i] =
            period[i % small->outputs] + (int64_t)(i / small->outputs * small->on_host.len);
    }
    give_offsets(large, offsets, count);
    free(offsets);
}

/* Repeats the input until it has `len` elements: slab after slab, or each row within itself. */
static void run_repeated(const Rig *rig, Spec spec, uint64_t len, bool along_inner) {
    Trial small;
    open_trial(&small, rig, spec);
    Trial large = small;
    Axis axis = small.on_host.axis;
    const uint64_t periods = (len / small.on_host.len) + 2;
    const uint64_t rows = along_inner ? axis.length : 1;
    const uint64_t bytes = small.on_host.len / rows * size_of(&small, 0);
    char *in = enlarge(&large, 0, periods * small.on_host.len);
    for (uint64_t row = 0; row < rows; row++) {
        upload_repeated(rig->stream, in + (row * periods * bytes), periods * bytes,
                        (char *)host_input(&small, 0) + (row * bytes), bytes);
    }
    if (form_of(spec.kernel) == FORM_AXIS) {
        *(along_inner ? &axis.inner : &axis.outer) *= periods;
        set_axis(&large, axis);
    } else {
        repeat_offsets(&small, &large, periods);
    }
    enlarge_outputs(&large, periods * small.outputs);
    MUST(launch_trial(&large));
    const uint64_t checked[] = {0, periods / 2, periods - 2, periods - 1};
    for (size_t i = 0; i < COUNT_OF(checked); i++) {
        assert_results_from(&small, &large, checked[i] * small.outputs);
    }
    close_both(&small, &large);
}

/* No period divides 2^32, so a position that wraps meets other data. */
Test(huge, rows_columns_and_segments_lie_past_32_bits) {
    static const Spec specs[] = {
        {.len = 61ULL * 1021, .outer = 61, .segments = {.kind = SEGMENTS_RANDOM, .length = 1000}},
        {.len = 2003ULL * 31, .outer = 2003, .segments = {.kind = SEGMENTS_RANDOM, .length = 9000}},
        {.len = 37ULL * 50 * 33, .outer = 37, .inner = 33},
        {.len = 3ULL * 9001 * 3, .outer = 3, .inner = 3},
        {.len = 61ULL * 1021, .inner = 1021},
    };
    need_gpu("billions of elements");
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF_PARTS(kernel) {
        for (uint64_t i = 0; i < COUNT_OF(specs); i++) {
            Spec spec = specs[i];
            spec.kernel = kernel;
            spec.data = finds_extreme(kernel) ? DATA_UNIFORM : DATA_INTEGERS;
            if (has_shape(kernel, axis_of(&spec)) && takes_case(kernel, i, 24)) {
                run_repeated(&rig, spec, past_32_bits, !spec.outer);
            }
        }
    }
}

Test(huge, an_axis_has_more_than_2_to_the_32_results) {
    need_gpu("billions of results");
    const Rig rig = rig_on_new_stream();
    const uint32_t kernel = kernel_named("max_axis_u8");
    run_repeated(&rig, (Spec){.kernel = kernel, .len = 20014, .outer = 10007}, 2 * past_32_bits,
                 false);
    run_repeated(&rig, (Spec){.kernel = kernel, .len = 20014, .inner = 10007}, 2 * past_32_bits,
                 true);
}

/* Puts `zeros` before the offsets of the small trial. */
static void pad_offsets(const Trial *small, Trial *large, uint32_t argument, uint64_t zeros) {
    const icffi_buffer own = small->values[argument].buffer;
    int64_t *offsets = (int64_t *)enlarge(large, argument, zeros + own.len);
    MUST(icffi_memset(small->p.stream, offsets, 0, zeros * sizeof *offsets));
    MUST(icffi_copy(small->p.stream, offsets + zeros, own.ptr, own.len * sizeof *offsets));
}

Test(huge, there_are_more_than_2_to_the_32_segments) {
    need_gpu("billions of offsets");
    const Rig rig = rig_on_new_stream();
    Trial small;
    open_trial(&small, &rig,
               (Spec){.kernel = kernel_named("min_segments_u8"),
                      .len = 100003,
                      .segments = {.kind = SEGMENTS_POWER_LAW}});
    Trial large = small;
    pad_offsets(&small, &large, 1, past_32_bits);
    enlarge_outputs(&large, past_32_bits + small.outputs);
    MUST(launch_trial(&large));
    assert_results_from(&small, &large, past_32_bits);

    memset(host_input(&small, 1), 0, (small.outputs + 1) * sizeof(int64_t));
    upload_trial(&small);
    assert_results_from(&small, &large, 0);
    assert_results_from(&small, &large, past_32_bits - small.outputs);
    close_both(&small, &large);
}

Test(huge, a_bad_offset_is_found_past_32_bits) {
    need_gpu("billions of offsets");
    const Rig rig = rig_on_new_stream();
    long double first_bad[MOST_NUMBERS];
    Trial small;
    open_trial(&small, &rig, (Spec){.kernel = kernel_named("check_offsets_i64"), .len = 1000});
    ((int64_t *)host_input(&small, 0))[700] = 5;
    upload_trial(&small);
    Trial large = small;
    pad_offsets(&small, &large, 0, past_32_bits);
    MUST(launch_trial(&large));
    fetch_result(&small, first_bad);
    EXPECT_SAME(*first_bad, past_32_bits + 700);
    close_both(&small, &large);
}
