/* The order that the driver keeps between streams, events and host functions. */
#include "device.h"

#include <time.h>

#define NOT_READY CUDA_ERROR_NOT_READY

/* The probe is loaded here, since its first launch could wait for a stream that is blocked. */
static uint32_t *new_digits(void) {
    enter_primary_context();
    probe_named("append");
    return pinned_words(1);
}

Test(driver_order, an_event_holds_what_its_stream_had_been_given) {
    uint32_t *digits = new_digits();
    CUstream first = new_stream(CU_STREAM_NON_BLOCKING);
    CUstream second = new_stream(CU_STREAM_NON_BLOCKING);
    CUevent event = new_event();
    Gate early;
    Gate late;
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuEventQuery)(event));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuStreamWaitEvent)(second, event, 0));
    close_gate(&early, first);
    MUST(append_digit(first, digits, 1));
    wait_for_stream(second, first, event);
    MUST(append_digit(second, digits, 2));
    EXPECT_STATUS(NOT_READY, CU(cuEventQuery)(event));
    EXPECT_STATUS(NOT_READY, CU(cuStreamQuery)(second));

    /* Neither a later record nor the event's end changes the wait. */
    close_gate(&late, first);
    MUST(append_digit(first, digits, 3));
    MUST(CU(cuEventRecord)(event, first));
    MUST(CU(cuEventDestroy)(event));
    open_gate(&early);
    MUST(CU(cuStreamSynchronize)(second));
    cr_assert_eq(*digits, 12);
    open_gate(&late);
    MUST(CU(cuCtxSynchronize)());
    cr_assert_eq(*digits, 123);
}

static void pause_20_ms(void *unused) {
    (void)unused;
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}

Test(driver_order, events_time_the_work_between_them) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    CUevent start = new_event();
    CUevent end = new_event();
    CUevent untimed = NULL;
    Gate gate;
    float milliseconds = 0;
    MUST(CU(cuEventCreate)(&untimed, CU_EVENT_DISABLE_TIMING));
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, CU(cuEventElapsedTime)(&milliseconds, start, end));
    close_gate(&gate, stream);
    MUST(CU(cuEventRecord)(untimed, stream));
    MUST(CU(cuEventRecord)(start, stream));
    MUST(CU(cuLaunchHostFunc)(stream, pause_20_ms, NULL));
    MUST(CU(cuEventRecord)(end, stream));
    EXPECT_STATUS(NOT_READY, CU(cuEventElapsedTime)(&milliseconds, start, end));
    open_gate(&gate);
    MUST(CU(cuEventSynchronize)(end));
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, CU(cuEventElapsedTime)(&milliseconds, untimed, end));
    MUST(CU(cuEventElapsedTime)(&milliseconds, start, end));
    cr_assert(milliseconds >= 19 && milliseconds < 19000, "%f", milliseconds);
}

Test(driver_order, the_legacy_stream_and_blocking_ones_wait_for_each_other) {
    uint32_t *digits = new_digits();
    CUstream blocking = new_stream(CU_STREAM_DEFAULT);
    CUstream apart = new_stream(CU_STREAM_NON_BLOCKING);
    Gate gate;
    close_gate(&gate, blocking);
    EXPECT_STATUS(NOT_READY, CU(cuStreamQuery)(NULL));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuStreamQuery)(CU_STREAM_PER_THREAD));
    MUST(append_digit(apart, digits, 1));
    MUST(append_digit(blocking, digits, 2));
    MUST(append_digit(NULL, digits, 3));
    MUST(append_digit(CU_STREAM_PER_THREAD, digits, 4));
    MUST(CU(cuStreamSynchronize)(apart));
    cr_assert_eq(*digits, 1);
    open_gate(&gate);
    MUST(CU(cuStreamSynchronize)(CU_STREAM_PER_THREAD));
    cr_assert_eq(*digits, 1234);
}

static void post(void *semaphore) {
    sem_post(semaphore);
}

Test(driver_order, work_ends_for_a_program_that_never_synchronizes) {
    uint32_t *digits = new_digits();
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    MUST(append_digit(stream, digits, 1));
    while (CU(cuStreamQuery)(stream) == NOT_READY) {
    }
    cr_assert_eq(*digits, 1);

    sem_t called;
    sem_init(&called, 0, 0);
    MUST(append_digit(stream, digits, 2));
    MUST(CU(cuLaunchHostFunc)(stream, post, &called));
    sem_wait(&called);
    cr_assert_eq(*digits, 12);

    MUST(append_digit(stream, digits, 3));
    MUST(CU(cuStreamDestroy)(stream));
    while (*(volatile uint32_t *)digits != 123) {
    }
}

Test(driver_order, a_graph_waits_for_its_own_last_launch) {
    uint32_t *digits = new_digits();
    CUstream first = new_stream(CU_STREAM_NON_BLOCKING);
    CUstream second = new_stream(CU_STREAM_NON_BLOCKING);
    icffi_graph graph = NULL;
    MUST(icffi_graph_begin(first));
    MUST(append_digit(first, digits, 2));
    MUST(icffi_graph_end(first, &graph));
    MUST(append_digit(first, digits, 1));
    MUST(icffi_graph_launch(first, graph));
    MUST(icffi_graph_launch(second, graph));
    MUST(icffi_graph_destroy(graph));
    MUST(CU(cuStreamSynchronize)(second));
    cr_assert_eq(*digits, 122);
}
