/* What kernels count on in layer.cuh, which the GPU and the simulator each supply. */
#include "device.h"

#include <math.h>
#include <string.h>

enum { BLOCKS = 41, THREADS = 200 };

Test(layer, a_shuffle_stays_in_its_warp) {
    for (uint32_t lanes = 0; lanes < 32; lanes++) {
        const uint32_t *got = run_probe("shuffle", 1, 96, lanes);
        for (uint32_t thread = 0; thread < 96; thread++) {
            cr_assert_eq(got[thread], thread ^ lanes);
        }
    }
}

Test(layer, the_maximum_of_a_warp_is_unsigned_and_reaches_each_lane) {
    const uint32_t *got = run_probe("largest_in_warp", 1, 96, 40000000);
    for (uint32_t thread = 0; thread < 96; thread++) {
        cr_assert_eq(got[thread], (thread | 31U) * 40000000);
    }
}

Test(layer, a_ballot_has_a_bit_for_each_lane_of_its_warp) {
    const uint32_t *got = run_probe("ballot", 1, 64, 0x80f00a01);
    for (uint32_t thread = 0; thread < 64; thread++) {
        cr_assert_eq(got[thread], thread < 32 ? 0x80f00a01 : 0x7f0ff5fe);
    }
}

Test(layer, bits_are_counted_also_at_the_ends_of_a_word) {
    /* a word, its ones, its leading zeros, and that many low bits */
    static const uint32_t cases[][4] = {{0, 0, 32, 0},           {5, 2, 29, 31},
                                        {31, 5, 27, 0x7fffffff}, {32, 1, 26, ~0U},
                                        {128, 1, 24, ~0U},       {~0U, 32, 0, ~0U}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const uint32_t *got = run_probe("bit_counts", 1, 1, cases[i][0]);
        cr_assert_arr_eq(got, cases[i] + 1, 3 * sizeof *got, "of %u", cases[i][0]);
    }
}

Test(layer, a_warp_copies_packs_to_its_own_part_of_shared_memory) {
    enum { WORDS = 4 * 96 };
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    uint32_t *words = pinned_words(WORDS);
    for (uint32_t reads_once = 0; reads_once <= 1; reads_once++) {
        for (uint32_t i = 0; i < WORDS; i++) {
            words[i] = i << 16U;
        }
        MUST(launch_probe("stage_packs", line_of_blocks(stream, 1, WORDS / 4), words, reads_once));
        MUST(CU(cuStreamSynchronize)(stream));
        for (uint32_t i = 0; i < WORDS; i++) {
            cr_assert_eq(words[i], ((i ^ (31 * 4)) << 16U) + (i % 4 == 0 ? 256 : 0));
        }
    }
}

Test(layer, each_block_has_its_own_shared_memory_and_barrier) {
    const uint32_t *got = run_probe("mirror", BLOCKS, THREADS, 1);
    for (uint32_t i = 0; i < BLOCKS * THREADS; i++) {
        cr_assert_eq(got[i], (i / THREADS * THREADS) + (THREADS - 1 - (i % THREADS)));
    }
}

Test(layer, atomics_lose_nothing) {
    static bool drawn[BLOCKS * THREADS];
    const uint32_t *tickets = run_probe("draw_tickets", BLOCKS, THREADS, 0);
    cr_assert_eq(tickets[0], BLOCKS * THREADS);
    for (uint32_t i = 1; i <= BLOCKS * THREADS; i++) {
        cr_assert(tickets[i] < BLOCKS * THREADS && !drawn[tickets[i]]);
        drawn[tickets[i]] = true;
    }
    const uint32_t *counts = run_probe("count_in_shared_memory", BLOCKS, THREADS, 0);
    for (uint32_t block = 0; block < BLOCKS; block++) {
        cr_assert_eq(counts[block], THREADS * (THREADS - 1) / 2);
    }
}

Test(layer, a_block_can_wait_for_an_earlier_one) {
    const uint32_t *messages = run_probe("relay", 1000, 1, -1U);
    cr_assert_eq(messages[(999 * 4) + 2], 1000);
}

Test(layer, a_block_can_wait_for_the_atomics_of_earlier_ones) {
    const uint32_t *counters = run_probe("count_and_wait", 1000, 1, 0);
    cr_assert(counters[2] == 1000 && counters[3] == 1000);
}

Test(layer, an_atomic_maximum_is_unsigned) {
    cr_assert_eq(*run_probe("highest_index", BLOCKS, THREADS, 500000),
                 ((BLOCKS * THREADS) - 1) * 500000U);
}

Test(layer, bytes_multiply_as_unsigned) {
    cr_assert_eq(*run_probe("byte_products", 1, 1, 0x80ffff01), 7 + 128 + 510 + 65025 + 4);
}

Test(layer, extremes_order_zeros_and_treat_nan_as_named) {
    /* a, b, both maxima, the minimum and 2^a */
    static const float cases[][6] = {{1, 2, 2, 2, 1, 2},
                                     {2.5F, 1, 2.5F, 2.5F, 1, 5.65685425F},
                                     {-0.0F, 0.0F, 0.0F, 0.0F, -0.0F, 1},
                                     {0.0F, -0.0F, 0.0F, 0.0F, -0.0F, 1},
                                     {-0.0F, -0.0F, -0.0F, -0.0F, -0.0F, 1},
                                     {-0.0F, -1, -0.0F, -0.0F, -1, 1},
                                     {0x1p-149F, 0, 0x1p-149F, 0x1p-149F, 0, 1},
                                     {-INFINITY, 0, 0, 0, -INFINITY, 0},
                                     {NAN, -INFINITY, NAN, -INFINITY, -INFINITY, NAN},
                                     {-1, -NAN, NAN, -1, -1, 0.5F},
                                     {NAN, NAN, NAN, NAN, NAN, NAN}};
    enum { CASES = sizeof cases / sizeof cases[0] };
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    float (*places)[4] = (void *)pinned_words(4UL * CASES);
    for (size_t i = 0; i < CASES; i++) {
        memcpy(places[i], cases[i], 2 * sizeof(float));
    }
    MUST(launch_probe("arithmetic", line_of_blocks(stream, 1, CASES), places, 0));
    MUST(CU(cuStreamSynchronize)(stream));
    for (size_t i = 0; i < 4UL * CASES; i++) {
        const float value = cases[i / 4][2 + (i % 4)];
        const Expected expected = {value, i % 4 == 3 ? 0x1p-22 * value : 0, false};
        cr_expect(is_as_expected(places[i / 4][i % 4], expected), "case %zu", i / 4);
    }
}
