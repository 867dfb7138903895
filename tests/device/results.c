/* Every kernel of the manifest against its reference. The lengths that matter to rows, columns and
 * segments are in axis.c and segments.c. */
#include "device.h"

#include <math.h>
#include <string.h>

static bool is_elementwise(uint32_t kernel) {
    return kernel_info(kernel)->geometry == ICFFI_GEOMETRY_ANY;
}

/* Data on which a single dropped or doubled element changes the result. */
static Data telling_data(uint32_t kernel, uint64_t variant) {
    if (finds_extreme(kernel)) {
        return variant % 2 ? DATA_RISING : DATA_FALLING;
    }
    return is_elementwise(kernel) ? DATA_UNIFORM : DATA_INTEGERS;
}

static void assert_right_at(const Rig *rig, uint32_t kernel, uint64_t len, uint32_t offset) {
    if (reduces_parts(kernel) ||
        !takes_case(kernel, (len * 64) + offset, len < 1U << 20U ? 16 : 100)) {
        return;
    }
    assert_right(rig, (Spec){.kernel = kernel,
                             .len = len,
                             .data = telling_data(kernel, (len + offset) / 2),
                             .seed = len,
                             .offsets = {offset, offset, offset},
                             .spare_outputs = (uint32_t)(len % 3),
                             .steps = 8});
}

Test(results, at_every_length_up_to_two_tiles) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        for (uint64_t len = 0; len <= 1030; len++) {
            assert_right_at(&rig, kernel, len, 0);
        }
    }
}

Test(results, at_every_alignment) {
    static const uint64_t lengths[] = {0,  1,  2,  3,  4,   5,   31,  32,   33,
                                       35, 63, 64, 67, 511, 512, 513, 1027, 70001};
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        for (uint32_t offset = 1; offset <= 64; offset++) {
            for (size_t i = 0; i < sizeof lengths / sizeof lengths[0]; i++) {
                assert_right_at(&rig, kernel, lengths[i], offset);
            }
        }
    }
}

Test(results, with_each_buffer_at_its_own_alignment) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        for (uint32_t mix = 0; mix < 4 * 4 * 4; mix++) {
            if (takes_case(kernel, mix, reduces_parts(kernel) ? 16 : 4)) {
                assert_right(&rig, (Spec){.kernel = kernel,
                                          .len = 2000 + mix,
                                          .offsets = {mix % 4, mix / 4 % 4, mix / 16, mix % 3},
                                          .seed = mix,
                                          .steps = 2});
            }
        }
    }
}

static void assert_right_around(const Rig *rig, uint32_t kernel, uint64_t boundary) {
    for (uint64_t len = boundary - 5; len <= boundary + 5; len++) {
        assert_right_at(rig, kernel, len, 0);
    }
    assert_right_at(rig, kernel, boundary, 1);
    assert_right_at(rig, kernel, boundary + 67, 1);
}

Test(results, around_the_sizes_of_blocks) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        for (uint64_t boundary = 2048; boundary <= 1U << 20U; boundary *= 2) {
            assert_right_around(&rig, kernel, boundary);
        }
    }
}

/* Where the plans change their block size, threads begin a second round, and a wave fills up. */
Test(results, around_the_sizes_of_grids) {
    const Rig rig = rig_on_new_stream();
    const uint64_t multiprocessors = multiprocessor_count();
    FOR_EACH_KERNEL(kernel) {
        const uint64_t pack = 16 / kernel_info(kernel)->arguments[0].element_size;
        if (is_elementwise(kernel)) {
            const uint64_t large_blocks_from = ((multiprocessors * 16384) - 144) * pack;
            assert_right_at(&rig, kernel, large_blocks_from - 1, 0);
            assert_right_at(&rig, kernel, large_blocks_from, 1);
            continue;
        }
        assert_right_around(&rig, kernel, (multiprocessors - 1) * 2048 * pack);
        if (is_whole(kernel)) {
            assert_right_around(&rig, kernel, ((multiprocessors * 2) - 1) * 4096 * pack);
            const uint64_t one_wave = ((multiprocessors * 2) - 1) * 8 * 4096 * pack;
            assert_right_at(&rig, kernel, one_wave + pack - 1, 0);
            assert_right_at(&rig, kernel, one_wave + pack, 0);
            assert_right_at(&rig, kernel, one_wave + 71, 1);
        }
    }
}

Test(results, on_every_kind_of_data_at_random_lengths) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        const uint64_t step = plans_its_launch(kernel) ? 3 : 1;
        for (uint64_t seed = 0; !reduces_parts(kernel) && seed < DATA_KINDS * 18ULL / step;
             seed++) {
            const uint64_t bits = random_bits(seed, kernel);
            if (!takes_case(kernel, seed, 1)) {
                continue;
            }
            assert_right(&rig, (Spec){.kernel = kernel,
                                      .len = (bits >> 32U) % (4ULL << (seed / DATA_KINDS * step)),
                                      .data = (Data)(seed % DATA_KINDS),
                                      .seed = seed,
                                      .offsets = {bits % 64, (bits >> 8U) % 64, (bits >> 16U) % 64},
                                      .steps = (uint32_t)(bits >> 24U) % 40});
        }
    }
}

static void assert_finds_a_peak_anywhere(const Rig *rig, uint32_t kernel, uint64_t len) {
    const icffi_type type = kernel_info(kernel)->type;
    const bool smallest = strstr(kernel_info(kernel)->operation, "min");
    Trial trial;
    open_trial(&trial, rig,
               (Spec){.kernel = kernel, .len = len, .data = DATA_INTEGERS, .offsets = {5}});
    void *in = host_input(&trial, 0);
    for (uint64_t at = 0; at < len; at += at < 1100 || at + 200 > len ? 1 : 131) {
        if (takes_case(kernel, at, len < 2000 ? 8 : 200)) {
            const long double kept = number_at(in, type, at);
            const long double peak = smallest ? -9 : 9;
            set_element(in, type, at, at % 5 || !is_float(type) ? peak : NAN);
            upload_trial(&trial);
            MUST(launch_trial(&trial));
            assert_no_complaint(verify_trial(&trial));
            set_element(in, type, at, kept);
        }
    }
    close_trial(&trial);
}

/* An extreme shows only its winner, so the winner visits every place. */
Test(results, an_extreme_finds_a_peak_or_nan_anywhere) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        if (!reduces_parts(kernel) &&
            (finds_extreme(kernel) || strstr(kernel_info(kernel)->name, "stats"))) {
            assert_finds_a_peak_anywhere(&rig, kernel, 1100);
            assert_finds_a_peak_anywhere(&rig, kernel, 40003);
        }
    }
}

Test(results, in_place) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        const icffi_kernel_info *info = kernel_info(kernel);
        for (uint32_t i = 0; info->in_place && info->arguments[i].role == ICFFI_ROLE_IN; i++) {
            Spec spec = ordinary_spec(kernel);
            spec.written = info->arguments[i].name;
            assert_right(&rig, spec);
        }
    }
}

Test(results, any_geometry_gives_a_whole_elementwise_result) {
    static const uint32_t blocks[] = {1, 2, 31, 32, 33, 256, 1000, 1024};
    static const uint32_t grids[] = {1, 2, 7, 79, 65536, INT32_MAX};
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        for (uint32_t mix = 0; is_elementwise(kernel) && mix < 8 * 6; mix++) {
            Spec spec = ordinary_spec(kernel);
            spec.len = 20011;
            spec.block_x = blocks[mix % 8];
            spec.grid_x = grids[mix / 8];
            spec.shared_bytes = mix % 3 * 24 * 1024;
            assert_right(&rig, spec);
        }
    }
}

Test(results, an_explicit_grid_counts_the_tiles_written) {
    static const uint64_t lengths[] = {0, 1, 512, 513, 4096, 100003};
    static const uint32_t tiles_past_the_data[] = {0, 1, 7, 8, 1000};
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        const icffi_kernel_info *info = kernel_info(kernel);
        for (uint32_t mix = 0; info->geometry == ICFFI_GEOMETRY_TILES && mix < 6 * 5; mix++) {
            Spec spec = ordinary_spec(kernel);
            spec.len = lengths[mix % 6];
            spec.grid_x = (uint32_t)output_count(info, spec.len, 0) + tiles_past_the_data[mix / 6];
            spec.block_x = 256;
            spec.shared_bytes = mix % 3 * 24 * 1024;
            spec.spare_outputs = 2;
            assert_right(&rig, spec);
        }
    }
}

Test(results, a_sum_repeats_to_the_bit) {
    const Rig rig = rig_on_new_stream();
    Trial trial;
    open_trial(&trial, &rig,
               (Spec){.kernel = kernel_named("sum_f32"), .len = 5000011, .data = DATA_WIDE});
    uint32_t sums[200];
    for (int i = 0; i < repeats(sizeof sums / sizeof sums[0]); i++) {
        MUST(launch_trial(&trial));
        download(rig.stream, &sums[i], trial.values[1].buffer.ptr, sizeof sums[i]);
        cr_assert_eq(sums[i], sums[0]);
    }
    assert_no_complaint(verify_trial(&trial));
    close_trial(&trial);
}

/* The other tests go through icffi_invoke. These go through each symbol, by value. */
Test(results, through_the_exported_symbols) {
    const Rig rig = rig_on_new_stream();
    const icffi_launch_params p = {.stream = rig.stream};
    const icffi_out_u8 ws = {rig.workspace, ICFFI_WORKSPACE_BYTES};
    struct {
        double x64[2], y64[2];
        float a[2], b[2], added[2], scaled[2], chained[2], y[2], reduced[4];
    } host = {.x64 = {1, 2}, .y64 = {10, 20}, .a = {1, 2}, .b = {3, 5}, .y = {10, 20}}, *on = NULL;
    MUST(icffi_alloc(p.stream, sizeof host, (void **)&on));
    MUST(icffi_copy(p.stream, on, &host, sizeof host));
    const icffi_in_f32 a = {on->a, 2};
    const icffi_in_f32 b = {on->b, 2};
    MUST(icffi_vector_add_f32(p, a, b, (icffi_out_f32){on->added, 2}));
    MUST(icffi_scale_f32(p, b, (icffi_out_f32){on->scaled, 2}, 0.5F));
    MUST(icffi_fma_chain_f32(p, a, b, (icffi_out_f32){on->chained, 2}, 2));
    MUST(icffi_saxpy_f32(p, a, (icffi_out_f32){on->y, 2}, 3));
    MUST(icffi_daxpy_f64(p, (icffi_in_f64){on->x64, 2}, (icffi_out_f64){on->y64, 2}, -2));
    MUST(icffi_sum_f32(p, a, (icffi_out_f32){&on->reduced[0], 1}, ws));
    MUST(icffi_max_f32(p, a, (icffi_out_f32){&on->reduced[1], 1}, ws));
    MUST(icffi_reduce_sum_f32(p, b, (icffi_out_f32){&on->reduced[2], 1}));
    MUST(icffi_reduce_max_f32(p, b, (icffi_out_f32){&on->reduced[3], 1}));
    download(p.stream, &host, on, sizeof host);
    cr_expect(host.added[0] == 4 && host.added[1] == 7);
    cr_expect(host.scaled[0] == 1.5F && host.scaled[1] == 2.5F);
    cr_expect(host.chained[0] == 13 && host.chained[1] == 62);
    cr_expect(host.y[0] == 13 && host.y[1] == 26);
    cr_expect(host.y64[0] == 8 && host.y64[1] == 16);
    cr_expect(host.reduced[0] == 3 && host.reduced[1] == 2);
    cr_expect(host.reduced[2] == 8 && host.reduced[3] == 5);
}
