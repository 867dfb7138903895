/* An event is the work that its stream had been given, or a place in a capture. */
#include "capture.h"

#include <time.h>

typedef struct {
    Object object;
    bool timed;
    Work work; /* zeroed until it is recorded */
    struct timespec reached;
    const void *capture; /* the handle of the one it was last recorded in, if any */
    Clock place;
} Event;

DRIVER_FUNCTION(cuEventCreate, (CUevent * handle, unsigned flags), (handle, flags)) {
    Context *context = NULL;
    REQUIRE_VALID(handle && flags <= (CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING));
    TRY(current_context(&context));
    Event *event = new_object(EVENT, sizeof *event, context, NULL);
    event->timed = !(flags & CU_EVENT_DISABLE_TIMING);
    *handle = event->object.handle;
    return CUDA_SUCCESS;
}

static CUresult find_event(CUevent handle, Event **event) {
    *event = find_object(EVENT, handle);
    REQUIRE(*event, CUDA_ERROR_INVALID_HANDLE);
    return fault_of((*event)->object.context);
}

/* For a use of what it recorded. `*capture` is NULL unless that is a place in one. */
static CUresult find_record(CUevent handle, Event **event, Capture **capture) {
    TRY(find_event(handle, event));
    *capture = find_object(CAPTURE, (*event)->capture);
    REQUIRE_VALID(*capture || !(*event)->capture);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuEventDestroy, (CUevent handle), (handle)) {
    Event *event = NULL;
    TRY(find_event(handle, &event));
    destroy_object(event);
    return CUDA_SUCCESS;
}

static CUresult run_record(const Operation *operation, const Work *itself) {
    Event *event = find_object(EVENT, operation->event);
    if (event && event->work.until == itself->until) {
        clock_gettime(CLOCK_MONOTONIC, &event->reached);
    }
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuEventRecord, (CUevent handle, CUstream stream_handle), (handle, stream_handle)) {
    Event *event = NULL;
    Stream *stream = NULL;
    TRY(find_event(handle, &event));
    TRY(find_stream(stream_handle, &stream));
    REQUIRE(event->object.context == stream->object.context, CUDA_ERROR_INVALID_HANDLE);
    if (stream->capture) {
        TRY(check_recording(stream->capture));
        event->capture = stream->capture->object.handle;
        event->place = stream->clock;
        return CUDA_SUCCESS;
    }
    begin_enqueuing(stream);
    enqueue(stream->origin,
            &(Operation){CU_GRAPH_NODE_TYPE_EVENT_RECORD, run_record, .event = handle});
    event->capture = NULL;
    event->work = work_of(stream->origin);
    end_enqueuing(stream);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuStreamWaitEvent, (CUstream stream_handle, CUevent handle, unsigned flags),
                (stream_handle, handle, flags)) {
    Stream *stream = NULL;
    Event *event = NULL;
    Capture *capture = NULL;
    REQUIRE_VALID(flags <= CU_EVENT_WAIT_EXTERNAL);
    TRY(find_stream(stream_handle, &stream));
    TRY(find_record(handle, &event, &capture));
    if (flags) {
        return not_simulated("a wait for an external event");
    }
    if (capture) {
        return follow(stream, capture, &event->place);
    }
    if (event->work.until) {
        TRY(invalidate(stream->capture, CUDA_ERROR_STREAM_CAPTURE_ISOLATION));
        enqueue_wait(stream->origin, event->work);
        end_enqueuing(stream);
    }
    return CUDA_SUCCESS;
}

static CUresult find_work(CUevent handle, Work *work) {
    Event *event = NULL;
    Capture *capture = NULL;
    TRY(find_record(handle, &event, &capture));
    TRY(invalidate(capture, CUDA_ERROR_CAPTURED_EVENT));
    *work = event->work;
    return forbid_during_strict_captures();
}

DRIVER_FUNCTION(cuEventQuery, (CUevent handle), (handle)) {
    Work work;
    TRY(find_work(handle, &work));
    return query_work(work);
}

DRIVER_FUNCTION(cuEventSynchronize, (CUevent handle), (handle)) {
    Work work;
    TRY(find_work(handle, &work));
    return finish_work(work);
}

static CUresult find_timed_event(CUevent handle, Event **event) {
    Capture *capture = NULL;
    TRY(find_record(handle, event, &capture));
    REQUIRE(!capture, CUDA_ERROR_CAPTURED_EVENT);
    REQUIRE((*event)->timed && (*event)->work.until, CUDA_ERROR_INVALID_HANDLE);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuEventElapsedTime, (float *milliseconds, CUevent from, CUevent to),
                (milliseconds, from, to)) {
    Event *start = NULL;
    Event *end = NULL;
    REQUIRE_VALID(milliseconds);
    TRY(find_timed_event(from, &start));
    TRY(find_timed_event(to, &end));
    TRY(query_work(end->work));
    TRY(query_work(start->work));
    *milliseconds = (float)(((double)(end->reached.tv_sec - start->reached.tv_sec) * 1e3) +
                            ((double)(end->reached.tv_nsec - start->reached.tv_nsec) * 1e-6));
    return CUDA_SUCCESS;
}
