/* The order of blocks and warps, and the number of multiprocessors. */
#include "support.h"

#include <criterion/parameterized.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BLOCKS = 50, THREADS = 128, TICKETS = BLOCKS * THREADS };

/* Each thread's place in the order in which they ran. */
static const uint32_t *draw_tickets(void) {
    return run_probe("draw_tickets", BLOCKS, THREADS, 0) + 1;
}

Test(scheduling, blocks_start_in_index_order_and_only_so_many_are_resident) {
    enum { RESIDENT = 3 };
    configure("MULTIPROCESSORS", RESIDENT);
    const uint32_t *tickets = draw_tickets();
    bool overtaken = false;
    for (uint32_t i = 0; i < TICKETS; i++) {
        /* All earlier blocks but the other residents have finished before this one starts. */
        cr_assert_geq((tickets[i] / THREADS) + RESIDENT, (i / THREADS) + 1);
        overtaken |= tickets[i] / THREADS < i / THREADS;
    }
    cr_assert(overtaken);
}

/* The simulator reads its seed once, so each needs a process. */
static const uint32_t *tickets_for_seed(unsigned seed) {
    const size_t bytes = TICKETS * sizeof(uint32_t);
    void *tickets = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int status = -1;
    if (fork() == 0) {
        configure("SEED", seed);
        memcpy(tickets, draw_tickets(), bytes);
        _exit(0);
    }
    wait(&status);
    cr_assert_eq(status, 0);
    return tickets;
}

Test(scheduling, the_seed_alone_decides_the_order) {
    const uint32_t *first = tickets_for_seed(1);
    cr_assert_arr_eq(first, tickets_for_seed(1), TICKETS * sizeof *first);
    cr_assert_arr_neq(first, tickets_for_seed(2), TICKETS * sizeof *first);
}

Test(scheduling, a_missing_barrier_shows_between_warps_and_within_one) {
    for (uint32_t threads = 32; threads <= 64; threads += 32) {
        const uint32_t *got = run_probe("mirror", 1, threads, 0);
        uint32_t wrong = 0;
        for (uint32_t i = 0; i < threads; i++) {
            wrong += got[i] != threads - 1 - i;
        }
        cr_assert_gt(wrong, 0);
    }
}

Test(scheduling, an_update_that_is_not_atomic_gets_lost) {
    cr_assert_lt(*run_probe("count_without_atomics", BLOCKS, THREADS, 0), TICKETS);
}

ParameterizedTestParameters(scheduling, every_kernel_is_right_on_any_number_of_multiprocessors) {
    static unsigned counts[] = {1, 2, 17, 132};
    return cr_make_param_array(unsigned, counts, sizeof counts / sizeof counts[0]);
}

ParameterizedTest(const unsigned *count, scheduling,
                  every_kernel_is_right_on_any_number_of_multiprocessors) {
    configure("MULTIPROCESSORS", *count);
    configure("SEED", *count);
    const Rig rig = rig_on_new_stream();
    cr_assert_eq(multiprocessor_count(), *count);
    FOR_EACH_KERNEL(kernel) {
        if (random_bits(kernel, *count) % THINNING == 0) {
            assert_right(&rig, ordinary_spec(kernel));
        }
        if (is_whole(kernel) && takes_case(kernel, *count, 40)) {
            assert_right(&rig, (Spec){.kernel = kernel, .len = 9000011, .data = DATA_INTEGERS});
        }
    }
}
