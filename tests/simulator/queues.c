/* The host's mistakes show: work waits in its queue, and fresh memory holds garbage. */
#include "support.h"

#include <fenv.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

Test(queues, nothing_runs_before_its_own_stream_is_waited_for) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    CUstream other = new_stream(CU_STREAM_NON_BLOCKING);
    uint32_t *digits = pinned_words(1);
    uint32_t copy = 0;
    MUST(append_digit(stream, digits, 1));
    MUST(icffi_copy(stream, &copy, digits, sizeof copy));
    MUST(append_digit(other, digits, 2));
    usleep(20000);
    cr_assert_eq(*digits, 0);
    MUST(icffi_stream_synchronize(other));
    cr_assert(*digits == 2 && copy == 0);
    MUST(icffi_stream_synchronize(stream));
    cr_assert(*digits == 21 && copy == 21);
}

Test(queues, a_wait_for_an_event_runs_nothing_after_it) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    CUevent event = new_event();
    uint32_t *digits = pinned_words(1);
    MUST(append_digit(stream, digits, 1));
    MUST(CU(cuEventRecord)(event, stream));
    MUST(append_digit(stream, digits, 2));
    MUST(CU(cuEventSynchronize)(event));
    cr_assert_eq(*digits, 1);
}

Test(queues, host_memory_is_read_when_the_stream_comes_to_the_copy) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    uint32_t *word = device_words(stream, 1);
    uint32_t host = 1;
    uint32_t back = 0;
    MUST(icffi_copy(stream, word, &host, sizeof host));
    host = 2;
    download(stream, &back, word, sizeof back);
    cr_assert_eq(back, host);
}

Test(queues, a_stream_that_nobody_waits_for_does_not_grow_without_end) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    uint32_t *count = pinned_words(1);
    for (uint32_t launched = 1; launched <= 5000; launched++) {
        MUST(launch_probe("count_without_atomics", line_of_blocks(stream, 1, 1), count, 0));
        cr_assert(launched - *count <= 2048 && (launched > 1024 || *count == 0));
    }
}

Test(queues, unordered_branches_of_a_graph_run_in_either_order) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    CUstream other = new_stream(CU_STREAM_NON_BLOCKING);
    CUevent event = new_event();
    uint32_t *digits = pinned_words(1);
    icffi_graph graph = NULL;
    MUST(icffi_graph_begin(stream));
    wait_for_stream(other, stream, event);
    MUST(append_digit(stream, digits, 1));
    MUST(append_digit(other, digits, 2));
    wait_for_stream(stream, other, event);
    MUST(icffi_graph_end(stream, &graph));
    int first_ran_first = 0;
    for (int replay = 0; replay < 50; replay++) {
        *digits = 0;
        MUST(icffi_graph_launch(stream, graph));
        MUST(icffi_stream_synchronize(stream));
        cr_assert(*digits == 12 || *digits == 21);
        first_ran_first += *digits == 12;
    }
    cr_assert(first_ran_first > 0 && first_ran_first < 50);
}

Test(queues, what_was_destroyed_is_refused) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    icffi_graph graph = NULL;
    MUST(icffi_graph_begin(stream));
    MUST(icffi_graph_end(stream, &graph));
    MUST(icffi_graph_destroy(graph));
    EXPECT_STATUS(CUDA_ERROR_INVALID_VALUE, icffi_graph_launch(stream, graph));
    MUST(icffi_stream_destroy(stream));
    CUstream later = new_stream(CU_STREAM_NON_BLOCKING);
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, icffi_stream_synchronize(stream));
    MUST(CU(cuDevicePrimaryCtxReset)(0));
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, icffi_stream_synchronize(later));
}

static void assert_garbage(CUstream stream, const uint32_t *words) {
    float got[9];
    download(stream, got, words, sizeof got);
    for (size_t i = 0; i < 9; i++) {
        cr_assert_not(fabsf(got[i]) < 1e18F || got[i] == got[(i + 1) % 9], "%g", got[i]);
    }
}

Test(memory, is_fresh_garbage_on_the_device_and_in_each_block) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    assert_garbage(stream, device_words(stream, 9));
    uint32_t *words = pinned_words(9);
    MUST(launch_probe("read_shared_word", line_of_blocks(stream, 9, 1), words, 3));
    assert_garbage(stream, words);
}

Test(memory, of_the_device_is_out_of_the_hosts_reach) {
    int ends[2];
    const uint32_t *word = device_words(new_stream(CU_STREAM_NON_BLOCKING), 1);
    cr_assert_eq(pipe(ends), 0);
    cr_assert_eq(write(ends[1], word, 1), -1);
}

Test(arithmetic, ignores_and_keeps_the_callers_rounding_mode) {
    const Rig rig = rig_on_new_stream();
    Trial trial;
    open_trial(&trial, &rig, ordinary_spec(kernel_named("vector_add_f32")));
    MUST(launch_trial(&trial));
    fesetround(FE_UPWARD);
    MUST(icffi_stream_synchronize(rig.stream));
    cr_assert_eq(fegetround(), FE_UPWARD);
    fesetround(FE_TONEAREST);
    assert_no_complaint(verify_trial(&trial));
    close_trial(&trial);
}
