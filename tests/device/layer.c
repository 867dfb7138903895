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

Test(layer, the_maxima_order_zeros_and_treat_nan_as_named) {
    static const float cases[][4] = {{1, 2, 2, 2},
                                     {2, 1, 2, 2},
                                     {-0.0F, 0.0F, 0.0F, 0.0F},
                                     {0.0F, -0.0F, 0.0F, 0.0F},
                                     {-0.0F, -0.0F, -0.0F, -0.0F},
                                     {-0.0F, -1, -0.0F, -0.0F},
                                     {0x1p-149F, 0, 0x1p-149F, 0x1p-149F},
                                     {NAN, -INFINITY, NAN, -INFINITY},
                                     {-1, -NAN, NAN, -1},
                                     {NAN, NAN, NAN, NAN}};
    enum { CASES = sizeof cases / sizeof cases[0] };
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    float (*pairs)[2] = (void *)pinned_words(2UL * CASES);
    for (size_t i = 0; i < CASES; i++) {
        memcpy(pairs[i], cases[i], sizeof pairs[i]);
    }
    MUST(launch_probe("maxima", line_of_blocks(stream, 1, CASES), pairs, 0));
    MUST(CU(cuStreamSynchronize)(stream));
    for (size_t i = 0; i < 2UL * CASES; i++) {
        const Expected expected = {.value = cases[i / 2][2 + (i % 2)]};
        cr_expect(is_as_expected(pairs[i / 2][i % 2], expected), "case %zu", i / 2);
    }
}
