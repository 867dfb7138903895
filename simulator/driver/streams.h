/* Streams, the default ones included, and the way of an operation into one. */
#ifndef ICFFI_SIMULATOR_STREAMS_H
#define ICFFI_SIMULATOR_STREAMS_H

#include "queue.h"

enum { MAX_BRANCHES = 16 };

/* A place in a capture: for each stream that takes part, how many of its nodes come before. */
typedef struct {
    uint32_t nodes[MAX_BRANCHES];
} Clock;

/* A stream's owner is one of these, or else the thread whose default stream it is. */
#define MADE_BY_CALLER 0
#define LEGACY UINT64_MAX

typedef struct {
    Object object;
    Origin origin;
    uint64_t owner;
    uint32_t calls;
    Work earlier_work;       /* what it had been given some calls ago */
    struct Capture *capture; /* NULL outside one */
    uint32_t branch;         /* of the capture; 0 for the stream that began it */
    Clock clock;
} Stream;

/* Both note the handle in the log. The second is for a use of the stream, which the legacy stream
 * does not allow while a blocking one is capturing. */
CUresult look_up_stream(CUstream handle, Stream **stream);
CUresult find_stream(CUstream handle, Stream **stream);

/* A call that enqueues begins with the first, and ends with the second, which waits while the
 * stream is too far behind. */
void begin_enqueuing(const Stream *stream);
void end_enqueuing(Stream *stream);

/* Enqueues one operation, or records it where the stream is capturing. */
CUresult submit(Stream *stream, const Operation *operation);

#endif
