/* Stream capture: recording, and the calls that it forbids. */
#ifndef ICFFI_SIMULATOR_CAPTURE_H
#define ICFFI_SIMULATOR_CAPTURE_H

#include "graphs.h"

typedef struct Capture {
    Object object;
    CUstreamCaptureMode mode;
    uint64_t thread;
    bool invalidated;
    uint32_t branches;
    Clock end; /* after every node */
    Nodes nodes;
} Capture;

/* Returns `status`, or success where `capture` is NULL. */
CUresult invalidate(Capture *capture, CUresult status);

/* For a call that could not be recorded. */
CUresult find_uncaptured_stream(CUstream handle, Stream **stream);

/* For a call that CUDA counts as potentially unsafe, whichever stream it is for. */
CUresult forbid_during_strict_captures(void);

CUresult forbid_during_captures_in(const Context *context);

/* The capture that makes the legacy stream unusable. NULL where there is none, or for another
 * stream. */
Capture *capture_in_the_way_of(const Stream *stream);

/* Success also where `capture` is NULL. */
CUresult check_recording(const Capture *capture);

CUresult add_node(Stream *stream, const Operation *operation);

/* The stream's later nodes come after `place`. It joins the capture if it has not yet. */
CUresult follow(Stream *stream, Capture *capture, const Clock *place);

/* For a stream that is being destroyed. */
void leave_capture(Stream *stream);

#endif
