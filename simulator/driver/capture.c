#include "capture.h"

#include <string.h>

CUresult invalidate(Capture *capture, CUresult status) {
    if (!capture) {
        return CUDA_SUCCESS;
    }
    capture->invalidated = true;
    return status;
}

CUresult find_uncaptured_stream(CUstream handle, Stream **stream) {
    TRY(find_stream(handle, stream));
    return invalidate((*stream)->capture, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
}

CUresult forbid_during_strict_captures(void) {
    CUresult status = CUDA_SUCCESS;
    FOR_EACH(Capture, capture, CAPTURE) {
        if (capture->mode == CU_STREAM_CAPTURE_MODE_GLOBAL ||
            (capture->mode == CU_STREAM_CAPTURE_MODE_THREAD_LOCAL &&
             capture->thread == thread_number())) {
            status = invalidate(capture, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
        }
    }
    return status;
}

CUresult forbid_during_captures_in(const Context *context) {
    CUresult status = forbid_during_strict_captures();
    FOR_EACH(const Stream, stream, STREAM) {
        if (stream->capture && stream->object.context == context) {
            status = invalidate(stream->capture, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
        }
    }
    return status;
}

Capture *capture_in_the_way_of(const Stream *stream) {
    if (stream->owner != LEGACY) {
        return NULL;
    }
    FOR_EACH(const Stream, other, STREAM) {
        if (other->capture && other->origin.blocking &&
            other->object.context == stream->object.context) {
            return other->capture;
        }
    }
    return NULL;
}

CUresult check_recording(const Capture *capture) {
    return capture && capture->invalidated ? CUDA_ERROR_STREAM_CAPTURE_INVALIDATED : CUDA_SUCCESS;
}

CUresult add_node(Stream *stream, const Operation *operation) {
    Capture *capture = stream->capture;
    TRY(check_recording(capture));
    stream->clock.nodes[stream->branch] = ++capture->end.nodes[stream->branch];
    append_node(&capture->nodes, operation, &stream->clock);
    return CUDA_SUCCESS;
}

static void join(Stream *stream, Capture *capture) {
    stream->capture = capture;
    stream->branch = capture->branches++;
    stream->clock = (Clock){0};
}

CUresult follow(Stream *stream, Capture *capture, const Clock *place) {
    if (stream->owner == LEGACY) {
        return invalidate(capture, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
    }
    if (stream->capture && stream->capture != capture) {
        invalidate(stream->capture, CUDA_ERROR_STREAM_CAPTURE_MERGE);
        return invalidate(capture, CUDA_ERROR_STREAM_CAPTURE_MERGE);
    }
    TRY(check_recording(capture));
    if (!stream->capture) {
        if (capture->branches == MAX_BRANCHES) {
            return invalidate(capture, not_simulated("a capture on more than 16 streams"));
        }
        join(stream, capture);
    }
    for (size_t i = 0; i < MAX_BRANCHES; i++) {
        if (stream->clock.nodes[i] < place->nodes[i]) {
            stream->clock.nodes[i] = place->nodes[i];
        }
    }
    return CUDA_SUCCESS;
}

static void clean_up(void *self) {
    const Capture *capture = self;
    FOR_EACH(Stream, stream, STREAM) {
        if (stream->capture == capture) {
            stream->capture = NULL;
        }
    }
    drop_nodes(&capture->nodes);
}

void leave_capture(Stream *stream) {
    if (stream->capture && stream->branch == 0) {
        destroy_object(stream->capture);
    }
}

DRIVER_FUNCTION(cuStreamBeginCapture, (CUstream handle, CUstreamCaptureMode mode), (handle, mode)) {
    Stream *stream = NULL;
    REQUIRE_VALID(mode <= CU_STREAM_CAPTURE_MODE_RELAXED);
    TRY(look_up_stream(handle, &stream));
    REQUIRE(stream->owner != LEGACY, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    REQUIRE(!stream->capture, CUDA_ERROR_ILLEGAL_STATE);
    Capture *capture = new_object(CAPTURE, sizeof *capture, NULL, clean_up);
    capture->mode = mode;
    capture->thread = thread_number();
    join(stream, capture);
    return CUDA_SUCCESS;
}

static CUresult check_complete(const Stream *stream) {
    const Capture *capture = stream->capture;
    REQUIRE(capture->mode == CU_STREAM_CAPTURE_MODE_RELAXED || capture->thread == thread_number(),
            CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD);
    TRY(check_recording(capture));
    REQUIRE(memcmp(&stream->clock, &capture->end, sizeof(Clock)) == 0,
            CUDA_ERROR_STREAM_CAPTURE_UNJOINED);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuStreamEndCapture, (CUstream handle, CUgraph *graph), (handle, graph)) {
    Stream *stream = NULL;
    REQUIRE_VALID(graph);
    TRY(look_up_stream(handle, &stream));
    *graph = NULL;
    REQUIRE(stream->capture, CUDA_ERROR_ILLEGAL_STATE);
    if (stream->branch != 0) {
        return invalidate(stream->capture, CUDA_ERROR_STREAM_CAPTURE_UNMATCHED);
    }
    const CUresult status = check_complete(stream);
    if (status == CUDA_SUCCESS) {
        *graph = new_graph(GRAPH, &stream->capture->nodes);
    }
    destroy_object(stream->capture);
    return status;
}

DRIVER_FUNCTION(cuStreamIsCapturing, (CUstream handle, CUstreamCaptureStatus *status),
                (handle, status)) {
    Stream *stream = NULL;
    REQUIRE_VALID(status);
    TRY(look_up_stream(handle, &stream));
    REQUIRE(!capture_in_the_way_of(stream), CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
    *status = CU_STREAM_CAPTURE_STATUS_NONE;
    if (stream->capture) {
        *status = stream->capture->invalidated ? CU_STREAM_CAPTURE_STATUS_INVALIDATED
                                               : CU_STREAM_CAPTURE_STATUS_ACTIVE;
    }
    return CUDA_SUCCESS;
}
