/* The kernel under test, in a worker. The suite does not know what it computes: a plain call gives
 * the results, and each rule calls in another way and expects them again. */
#ifndef ICFFI_CONFORM_SUBJECT_H
#define ICFFI_CONFORM_SUBJECT_H

#include "buffers.h"
#include "package.h"

/* In device 0's primary context, which is current on the worker's first thread. */
typedef struct {
    CUcontext context;
    CUstream stream, onlooker; /* these two wait for no other */
    CUstream blocking;         /* this one and the legacy stream wait for each other */
} Device;

extern Device device;

/* Passes with the device's name. */
Task open_device;

typedef struct {
    const Job *job;
    Function *function;
    uint64_t n;
    Buffers buffers;
    icffi_launch_params p; /* a rule may change it, and each starts with the sample's */
    icffi_value values[MOST_ARGUMENTS]; /* as aim has set them */
    bool varies;                        /* its results differ from call to call */
    bool first_call_waited;             /* after icffi_preload */
} Subject;

/* At its sample's size, with its results. Gives up where the sample is no call that does work. */
Subject *subject_of(const Job *job);

/* At a smaller size, with no results. It lasts until the next call. */
Subject *resized(const Subject *subject, uint64_t n);

/* Points `values` at the buffers, as they are shifted now. */
void aim(Subject *subject);

/* Only enqueues. */
void fill_workspace(const Subject *subject, unsigned char byte);

/* Uploads the data and waits. The workspace is zeroed, unless it is known that it need not be. */
void begin(const Subject *subject, Image data);

/* Calls the symbol, by value. */
int call(Subject *subject);

/* Waits for all streams, and downloads the buffers. */
void end(const Subject *subject, Image image);

/* These fail with a cause that starts with `when`. The first holds SEEN against the data. */
void expect_upheld(const Subject *subject, Image data, const char *when);
void expect_results(const Subject *subject, Image data, const char *when);
void expect_success(int status, const char *when);

/* Ends a call that gave `status`, and expects all of those. */
void conclude(const Subject *subject, int status, Image data, const char *when);

/* Begins, calls and concludes. */
void run(Subject *subject, Image data, const char *when);

#endif
