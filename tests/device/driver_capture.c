/* What the driver records during a capture, and what it forbids. */
#include "device.h"

#define UNSUPPORTED CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED
#define INVALIDATED CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
#define IMPLICIT CUDA_ERROR_STREAM_CAPTURE_IMPLICIT

static CUstream stream;
static CUstream other;
static CUevent event;
static CUgraph graph;
static uint32_t *digits;
static CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;

static void set_up(void) {
    stream = new_stream(CU_STREAM_NON_BLOCKING);
    other = new_stream(CU_STREAM_NON_BLOCKING);
    event = new_event();
    digits = pinned_words(1);
    probe_named("append");
}

TestSuite(driver_capture, .init = set_up);

static CUresult end(CUstream capturing) {
    return CU(cuStreamEndCapture)(capturing, &graph);
}

/* The status of one call during a capture of `stream`, and that of the capture's end. */
#define DURING_CAPTURE(status, ending, call)                                                       \
    do {                                                                                           \
        MUST(CU(cuStreamBeginCapture)(stream, mode));                                              \
        EXPECT_STATUS(status, call);                                                               \
        EXPECT_STATUS(ending, end(stream));                                                        \
    } while (0)

static CUevent recorded_on(CUstream recording) {
    MUST(CU(cuEventRecord)(event, recording));
    return event;
}

/* Makes `waiting` wait for what `awaited` has been given, and returns it. */
static CUstream after(CUstream awaited, CUstream waiting) {
    wait_for_stream(waiting, awaited, event);
    return waiting;
}

static CUgraphExec instantiate(void) {
    CUgraphExec executable = NULL;
    MUST(CU(cuGraphInstantiateWithFlags)(&executable, graph, 0));
    MUST(CU(cuGraphDestroy)(graph));
    return executable;
}

Test(driver_capture, begins_once_and_ends_once) {
    EXPECT_STATUS(UNSUPPORTED, CU(cuStreamBeginCapture)(NULL, mode));
    EXPECT_STATUS(CUDA_ERROR_ILLEGAL_STATE, end(stream));
    DURING_CAPTURE(CUDA_ERROR_ILLEGAL_STATE, 0, CU(cuStreamBeginCapture)(stream, mode));
    DURING_CAPTURE(CUDA_ERROR_ILLEGAL_STATE, 0, end(other));
    stream = CU_STREAM_PER_THREAD;
    DURING_CAPTURE(0, 0, append_digit(stream, digits, 1));
}

Test(driver_capture, forbids_what_it_cannot_record) {
    DURING_CAPTURE(0, 0, append_digit(stream, digits, 1));
    CUgraphExec executable = instantiate();
    DURING_CAPTURE(UNSUPPORTED, INVALIDATED, CU(cuGraphLaunch)(executable, stream));
    DURING_CAPTURE(UNSUPPORTED, INVALIDATED, CU(cuStreamSynchronize)(stream));
    DURING_CAPTURE(UNSUPPORTED, INVALIDATED, CU(cuStreamQuery)(stream));
    DURING_CAPTURE(UNSUPPORTED, INVALIDATED, CU(cuStreamGetFlags)(stream, &(unsigned){0}));
    DURING_CAPTURE(UNSUPPORTED, INVALIDATED, CU(cuCtxSynchronize)());
    DURING_CAPTURE(CUDA_ERROR_INVALID_VALUE, INVALIDATED,
                   launch_probe("append", line_of_blocks(stream, 0, 1), digits, 1));
    cr_assert_null(graph);
    MUST(CU(cuCtxSynchronize)());
    cr_assert_eq(*digits, 0);
}

Test(driver_capture, once_broken_takes_nothing_more_and_icffi_can_still_end_it) {
    CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
    icffi_graph executable = NULL;
    const icffi_out_f32 one = {(float *)digits, 1};
    MUST(icffi_graph_begin(stream));
    EXPECT_STATUS(UNSUPPORTED, icffi_stream_synchronize(stream));
    MUST(CU(cuStreamIsCapturing)(stream, &status));
    cr_expect_eq(status, CU_STREAM_CAPTURE_STATUS_INVALIDATED);
    EXPECT_STATUS(INVALIDATED, icffi_scale_f32((icffi_launch_params){.stream = stream},
                                               (icffi_in_f32){one.ptr, 1}, one, 2));
    EXPECT_STATUS(INVALIDATED, CU(cuEventRecord)(event, stream));
    EXPECT_STATUS(INVALIDATED, CU(cuStreamGetCtx)(stream, &(CUcontext){NULL}));
    MUST(CU(cuCtxSetCurrent)(NULL));
    EXPECT_STATUS(INVALIDATED, icffi_graph_end(stream, &executable));
    cr_expect_null(executable);
    EXPECT_STATUS(CUDA_SUCCESS, icffi_stream_synchronize(stream));

    MUST(icffi_graph_begin(stream));
    EXPECT_STATUS(UNSUPPORTED, icffi_stream_synchronize(stream));
    EXPECT_STATUS(CUDA_SUCCESS, icffi_stream_destroy(stream));
}

Test(driver_capture, keeps_its_events_to_itself) {
    const CUresult captured = CUDA_ERROR_CAPTURED_EVENT;
    DURING_CAPTURE(0, 0, CU(cuStreamWaitEvent)(stream, event, 0));
    DURING_CAPTURE(CUDA_ERROR_STREAM_CAPTURE_ISOLATION, INVALIDATED,
                   CU(cuStreamWaitEvent)(stream, recorded_on(other), 0));
    DURING_CAPTURE(captured, INVALIDATED, CU(cuEventQuery)(recorded_on(stream)));
    DURING_CAPTURE(captured, INVALIDATED, CU(cuEventSynchronize)(recorded_on(stream)));
    DURING_CAPTURE(IMPLICIT, INVALIDATED, CU(cuStreamWaitEvent)(NULL, recorded_on(stream), 0));
    DURING_CAPTURE(captured, 0, CU(cuEventElapsedTime)(&(float){0}, recorded_on(stream), event));
    EXPECT_STATUS(CUDA_ERROR_INVALID_VALUE, CU(cuEventQuery)(event));
    EXPECT_STATUS(CUDA_ERROR_INVALID_VALUE, CU(cuStreamWaitEvent)(other, event, 0));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuEventSynchronize)(recorded_on(stream)));

    MUST(CU(cuStreamBeginCapture)(other, mode));
    DURING_CAPTURE(CUDA_ERROR_STREAM_CAPTURE_MERGE, INVALIDATED,
                   CU(cuStreamWaitEvent)(stream, recorded_on(other), 0));
    EXPECT_STATUS(INVALIDATED, end(other));
}

Test(driver_capture, forks_and_joins) {
    DURING_CAPTURE(0, CUDA_ERROR_STREAM_CAPTURE_UNJOINED,
                   append_digit(after(stream, other), digits, 9));
    DURING_CAPTURE(CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, INVALIDATED, end(after(stream, other)));

    MUST(CU(cuStreamBeginCapture)(stream, mode));
    MUST(append_digit(stream, digits, 1));
    MUST(append_digit(after(stream, other), digits, 2));
    MUST(append_digit(other, digits, 3));
    MUST(append_digit(after(other, stream), digits, 4));
    MUST(end(stream));
    CUgraphExec executable = instantiate();
    for (int replay = 0; replay < 20; replay++) {
        *digits = 0;
        MUST(CU(cuGraphLaunch)(executable, other));
        MUST(CU(cuStreamSynchronize)(other));
        cr_assert_eq(*digits, 1234);
    }
}

Test(driver_capture, of_a_blocking_stream_shuts_the_legacy_stream) {
    CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
    DURING_CAPTURE(0, 0, append_digit(NULL, digits, 1));
    stream = new_stream(CU_STREAM_DEFAULT);
    DURING_CAPTURE(IMPLICIT, INVALIDATED, append_digit(NULL, digits, 2));
    DURING_CAPTURE(IMPLICIT, INVALIDATED, CU(cuStreamSynchronize)(NULL));
    DURING_CAPTURE(IMPLICIT, 0, CU(cuStreamIsCapturing)(NULL, &status));
    MUST(CU(cuStreamBeginCapture)(stream, mode));
    MUST(CU(cuStreamDestroy)(stream));
    MUST(append_digit(NULL, digits, 3));
    MUST(CU(cuStreamSynchronize)(NULL));
    cr_assert_eq(*digits, 13);
}

static void *synchronize_other(void *status) {
    *(CUresult *)status = CU(cuStreamSynchronize)(other);
    return NULL;
}

static void *end_stream(void *status) {
    *(CUresult *)status = end(stream);
    return NULL;
}

static CUresult elsewhere(void *(*body)(void *)) {
    CUresult status = CUDA_SUCCESS;
    on_fresh_thread(body, &status);
    return status;
}

Test(driver_capture, its_mode_decides_who_may_make_unsafe_calls) {
    for (mode = CU_STREAM_CAPTURE_MODE_GLOBAL; mode <= CU_STREAM_CAPTURE_MODE_RELAXED; mode++) {
        const bool strict = mode != CU_STREAM_CAPTURE_MODE_RELAXED;
        const bool global = mode == CU_STREAM_CAPTURE_MODE_GLOBAL;
        const CUresult status = strict ? UNSUPPORTED : 0;
        const CUresult ending = strict ? INVALIDATED : 0;
        DURING_CAPTURE(status, ending, CU(cuStreamSynchronize)(other));
        DURING_CAPTURE(status, ending, CU(cuEventSynchronize)(recorded_on(other)));
        DURING_CAPTURE(status, ending, CU(cuMemAllocHost)(&(void *){NULL}, 4));
        DURING_CAPTURE(status, ending, CU(cuMemAllocAsync)(&(CUdeviceptr){0}, 4, other));
        DURING_CAPTURE(0, 0, append_digit(other, digits, 0));
        DURING_CAPTURE(global ? status : 0, global ? ending : 0, elsewhere(synchronize_other));
        DURING_CAPTURE(strict ? CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD : 0,
                       CUDA_ERROR_ILLEGAL_STATE, elsewhere(end_stream));
    }
}

Test(driver_capture, a_graph_owns_what_it_allocates) {
    const CUresult invalid = CUDA_ERROR_INVALID_VALUE;
    CUdeviceptr outside = 0;
    CUdeviceptr inside = 0;
    MUST(CU(cuMemAllocAsync)(&outside, 4, stream));
    DURING_CAPTURE(invalid, 0, CU(cuMemFreeAsync)(outside, stream));
    DURING_CAPTURE(0, 0, CU(cuMemAllocAsync)(&inside, 4, stream));
    CUgraphExec executable = instantiate();
    EXPECT_STATUS(invalid, CU(cuMemFreeAsync)(inside, stream));
    EXPECT_STATUS(0, CU(cuGraphLaunch)(executable, stream));
    EXPECT_STATUS(invalid, CU(cuGraphLaunch)(executable, stream));
    EXPECT_STATUS(0, CU(cuMemFreeAsync)(inside, stream));
    EXPECT_STATUS(0, CU(cuGraphLaunch)(executable, stream));
    MUST(CU(cuGraphExecDestroy)(executable));
    EXPECT_STATUS(0, CU(cuMemcpyAsync)(inside, (CUdeviceptr)digits, 4, stream));
    EXPECT_STATUS(0, CU(cuMemFreeAsync)(inside, stream));
    EXPECT_STATUS(0, CU(cuStreamSynchronize)(stream));
}
