#include "capture.h"

/* A GPU's stream takes about this many launches before a call has to wait. */
enum { QUEUE_DEPTH = 1024 };

static void clean_up(void *self) {
    Stream *stream = self;
    leave_capture(stream);
    hurry_work(work_of(stream->origin));
}

static Stream *new_stream(Context *context, uint64_t owner, bool blocking) {
    Stream *stream = new_object(STREAM, sizeof *stream, context, clean_up);
    stream->origin = (Origin){context, stream->object.handle, blocking};
    stream->owner = owner;
    return stream;
}

static Stream *default_stream(Context *context, uint64_t owner) {
    FOR_EACH(Stream, stream, STREAM) {
        if (stream->object.context == context && stream->owner == owner) {
            return stream;
        }
    }
    return new_stream(context, owner, true);
}

static bool is_default(CUstream handle) {
    return !handle || handle == CU_STREAM_LEGACY || handle == CU_STREAM_PER_THREAD;
}

CUresult look_up_stream(CUstream handle, Stream **stream) {
    this_call.stream = handle;
    if (is_default(handle)) {
        Context *context = NULL;
        TRY(current_context(&context));
        *stream =
            default_stream(context, handle == CU_STREAM_PER_THREAD ? thread_number() : LEGACY);
        return CUDA_SUCCESS;
    }
    *stream = find_object(STREAM, handle);
    REQUIRE(*stream, CUDA_ERROR_INVALID_HANDLE);
    return fault_of((*stream)->object.context);
}

CUresult find_stream(CUstream handle, Stream **stream) {
    TRY(look_up_stream(handle, stream));
    return invalidate(capture_in_the_way_of(*stream), CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
}

/* What a wait for this stream waits for. */
static Work work_behind(const Stream *stream) {
    Work work = work_of(stream->origin);
    work.scope = stream->owner == LEGACY ? BLOCKING_STREAMS : ONE_STREAM;
    return work;
}

void begin_enqueuing(const Stream *stream) {
    if (stream->origin.blocking) {
        const Stream *legacy = default_stream(stream->object.context, LEGACY);
        enqueue_wait(stream->origin,
                     stream == legacy ? work_behind(legacy) : work_of(legacy->origin));
    }
}

void end_enqueuing(Stream *stream) {
    if (++stream->calls % QUEUE_DEPTH == 0) {
        const Work overdue = stream->earlier_work;
        stream->earlier_work = work_of(stream->origin);
        finish_work(overdue);
    }
}

CUresult submit(Stream *stream, const Operation *operation) {
    if (stream->capture) {
        return add_node(stream, operation);
    }
    begin_enqueuing(stream);
    enqueue(stream->origin, operation);
    end_enqueuing(stream);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuStreamCreate, (CUstream * handle, unsigned flags), (handle, flags)) {
    Context *context = NULL;
    REQUIRE_VALID(handle && flags <= CU_STREAM_NON_BLOCKING);
    TRY(current_context(&context));
    *handle = new_stream(context, MADE_BY_CALLER, flags == CU_STREAM_DEFAULT)->object.handle;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuStreamDestroy, (CUstream handle), (handle)) {
    Stream *stream = NULL;
    REQUIRE(!is_default(handle), CUDA_ERROR_INVALID_HANDLE);
    TRY(find_stream(handle, &stream));
    destroy_object(stream);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuStreamGetCtx, (CUstream handle, CUcontext *context), (handle, context)) {
    Stream *stream = NULL;
    REQUIRE_VALID(context);
    TRY(find_stream(handle, &stream));
    TRY(check_recording(stream->capture));
    *context = stream->object.context->object.handle;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuStreamGetFlags, (CUstream handle, unsigned *flags), (handle, flags)) {
    Stream *stream = NULL;
    REQUIRE_VALID(flags);
    TRY(find_uncaptured_stream(handle, &stream));
    *flags = stream->origin.blocking ? CU_STREAM_DEFAULT : CU_STREAM_NON_BLOCKING;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuStreamSynchronize, (CUstream handle), (handle)) {
    Stream *stream = NULL;
    TRY(find_uncaptured_stream(handle, &stream));
    TRY(forbid_during_strict_captures());
    return finish_work(work_behind(stream));
}

DRIVER_FUNCTION(cuStreamQuery, (CUstream handle), (handle)) {
    Stream *stream = NULL;
    TRY(find_uncaptured_stream(handle, &stream));
    TRY(forbid_during_strict_captures());
    return query_work(work_behind(stream));
}

static CUresult run_host_function(const Operation *operation, const Work *itself) {
    (void)itself;
    in_host_function = true;
    const icffi_simulator_call interrupted = this_call;
    pthread_mutex_unlock(&simulator_lock);
    operation->host.function(operation->host.argument);
    pthread_mutex_lock(&simulator_lock);
    this_call = interrupted;
    in_host_function = false;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuLaunchHostFunc, (CUstream handle, CUhostFn function, void *argument),
                (handle, function, argument)) {
    Stream *stream = NULL;
    REQUIRE_VALID(function);
    TRY(find_stream(handle, &stream));
    return submit(stream, &(Operation){CU_GRAPH_NODE_TYPE_HOST, run_host_function,
                                       .host = {function, argument}});
}
