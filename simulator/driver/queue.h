/* Work that has been enqueued. It runs as late as CUDA allows, when somebody waits or asks for it,
 * so that a missing synchronization shows every time. */
#ifndef ICFFI_SIMULATOR_QUEUE_H
#define ICFFI_SIMULATOR_QUEUE_H

#include "allocations.h"
#include "contexts.h"
#include "launch.h"

/* Whose work an operation is. It outlives the stream. */
typedef struct {
    Context *context;
    const void *stream;
    bool blocking; /* the legacy stream, and those that synchronize with it */
} Origin;

/* What some streams had been given at some moment. Zeroed, it is nothing. */
typedef struct {
    enum { ONE_STREAM, BLOCKING_STREAMS, ALL_STREAMS } scope;
    Origin origin;
    uint64_t until;
} Work;

typedef struct {
    uint64_t address;
    bool pageable;
} CopyEnd;

typedef struct Operation {
    CUgraphNodeType type;
    /* A status other than success is a fault of the device. */
    CUresult (*run)(const struct Operation *operation, const Work *itself);
    Allocation *allocation; /* that it allocates or frees. Each copy holds a reference. */
    union {
        Launch launch;
        struct {
            CopyEnd to, from;
            uint64_t bytes;
        } copy;
        struct {
            CopyEnd to;
            uint64_t bytes;
            unsigned char value;
        } set;
        struct {
            CUhostFn function;
            void *argument;
        } host;
        CUevent event;
        Work awaited;
    };
} Operation;

Operation copy_operation(const Operation *operation);
void drop_operation(const Operation *operation);

void enqueue(Origin origin, const Operation *operation);

/* Holds up the origin's later work until `awaited` is done. */
void enqueue_wait(Origin origin, Work awaited);

/* So far. */
Work work_of(Origin origin);
Work work_of_context(Context *context);

bool is_done(Work work);

/* Runs it on this thread, and returns the device's status. It may let go of the lock, after which
 * any object but a context may be gone. */
CUresult finish_work(Work work);

/* Has another thread run it, and returns at once. */
void hurry_work(Work work);

/* The answer to a query, which hurries what is not done. */
CUresult query_work(Work work);

#endif
