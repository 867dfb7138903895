/* Events, and the order between streams that they give. */
#include "errand.h"

static cudaError_t make_event(icffi_stream stream, unsigned flags, icffi_event *event, Scope *scope,
                              Cause *cause) {
    CUevent made = NULL;
    TRY(check_present("event", (const void *)event, cause));
    TRY(enter_stream(stream, scope, cause));
    TRY(DRIVER(cause, cuEventCreate, &made, flags));
    const cudaError_t status = leave_scope(scope, cudaSuccess, cause);
    if (status == cudaSuccess) {
        *event = made;
    } else {
        driver.cuEventDestroy(made);
    }
    return status;
}

cudaError_t icffi_event_create(icffi_stream stream, icffi_event *event) {
    RETURN_ERRAND(make_event, stream, CU_EVENT_DEFAULT, event);
}

static cudaError_t event_record(icffi_stream stream, icffi_event event, Scope *scope,
                                Cause *cause) {
    TRY(check_present("event", event, cause));
    TRY(reach_stream(stream, scope, cause));
    return DRIVER(cause, cuEventRecord, event, stream);
}

cudaError_t icffi_event_record(icffi_stream stream, icffi_event event) {
    RETURN_ERRAND(event_record, stream, event);
}

static cudaError_t stream_wait(icffi_stream stream, icffi_event event, Scope *scope, Cause *cause) {
    TRY(check_present("event", event, cause));
    TRY(reach_stream(stream, scope, cause));
    return DRIVER(cause, cuStreamWaitEvent, stream, event, CU_EVENT_WAIT_DEFAULT);
}

cudaError_t icffi_stream_wait(icffi_stream stream, icffi_event event) {
    RETURN_ERRAND(stream_wait, stream, event);
}

static cudaError_t stream_follow(icffi_stream stream, icffi_stream other, Scope *scope,
                                 Cause *cause) {
    icffi_event event = NULL;
    TRY(make_event(other, CU_EVENT_DISABLE_TIMING, &event, scope, cause));
    cudaError_t status = leave_scope(scope, event_record(other, event, scope, cause), cause);
    if (status == cudaSuccess) {
        status = stream_wait(stream, event, scope, cause);
    }
    const CUresult destroyed = driver.cuEventDestroy(event);
    TRY(status);
    return driver_status(cause, "cuEventDestroy", destroyed);
}

cudaError_t icffi_stream_follow(icffi_stream stream, icffi_stream other) {
    RETURN_ERRAND(stream_follow, stream, other);
}

static cudaError_t event_query(icffi_event event, uint32_t *done, Cause *cause) {
    TRY(check_present("event", event, cause));
    TRY(check_present("done", done, cause));
    TRY(open_driver(cause));
    const CUresult result = driver.cuEventQuery(event);
    if (result != CUDA_ERROR_NOT_READY) {
        TRY(driver_status(cause, "cuEventQuery", result));
    }
    *done = result == CUDA_SUCCESS;
    return cudaSuccess;
}

cudaError_t icffi_event_query(icffi_event event, uint32_t *done) {
    Cause cause;
    return report(__func__, event_query(event, done, &cause), &cause);
}

static cudaError_t event_synchronize(icffi_event event, Cause *cause) {
    TRY(check_present("event", event, cause));
    TRY(open_driver(cause));
    return DRIVER(cause, cuEventSynchronize, event);
}

cudaError_t icffi_event_synchronize(icffi_event event) {
    Cause cause;
    return report(__func__, event_synchronize(event, &cause), &cause);
}

static cudaError_t event_elapsed(icffi_event start, icffi_event end, float *milliseconds,
                                 Cause *cause) {
    TRY(check_present("start", start, cause));
    TRY(check_present("end", end, cause));
    TRY(check_present("milliseconds", milliseconds, cause));
    TRY(open_driver(cause));
    return DRIVER(cause, cuEventElapsedTime, milliseconds, start, end);
}

cudaError_t icffi_event_elapsed(icffi_event start, icffi_event end, float *milliseconds) {
    Cause cause;
    return report(__func__, event_elapsed(start, end, milliseconds, &cause), &cause);
}

static cudaError_t event_destroy(icffi_event event, Cause *cause) {
    if (!event) {
        return cudaSuccess;
    }
    TRY(open_driver(cause));
    return DRIVER(cause, cuEventDestroy, event);
}

cudaError_t icffi_event_destroy(icffi_event event) {
    Cause cause;
    return report(__func__, event_destroy(event, &cause), &cause);
}
