/* The rules on what a call does to its stream, its thread and the next call. */
#include "gate.h"
#include "subject.h"

#include <stdlib.h>

/* On the blocking stream, a wait for the legacy stream shows too. */
Outcome check_never_waits(const Job *job) {
    Subject *subject = subject_of(job);
    Gate gate;
    subject->p.stream = device.blocking;
    begin(subject, FIRST_DATA);
    close_gate(&gate, device.blocking);
    const int status = call(subject);
    if (!release_gate(&gate)) {
        fail("it did not return while its stream was blocked");
    }
    conclude(subject, status, FIRST_DATA, "on a blocked stream");
    return passed;
}

Outcome check_preloads(const Job *job) {
    if (!function_of(job->package, "preload")) {
        return outcome_of(SKIPPED, "the package has no icffi_preload");
    }
    if (subject_of(job)->first_call_waited) {
        fail("after icffi_preload, its first call did not return while its stream was blocked");
    }
    return passed;
}

static void expect_no_output(const Subject *subject, Image data, const char *when) {
    const char *place = difference(&subject->buffers, OUTPUTS, SEEN, data);
    if (place) {
        fail("%s, it wrote an output: %s", when, place);
    }
}

/* Work that has gone to a default stream gets its time to run first. */
static void expect_nothing_yet(const Subject *subject, Image data, const char *when) {
    OR_FAIL(cuStreamSynchronize, CU_STREAM_LEGACY);
    OR_FAIL(cuStreamSynchronize, CU_STREAM_PER_THREAD);
    download_to(&subject->buffers, SEEN, device.onlooker);
    OR_FAIL(cuStreamSynchronize, device.onlooker);
    expect_no_output(subject, data, when);
}

/* Behind a gate, the stream gets new data, the call and a download. Work that does not wait for the
 * first, or that the last does not wait for, leaves other results. */
Outcome check_stream_order(const Job *job) {
    const char *when = "between two copies on its stream";
    Subject *subject = subject_of(job);
    Gate gate;
    begin(subject, FIRST_DATA);
    close_gate(&gate, device.stream);
    upload(&subject->buffers, SECOND_DATA, device.stream);
    expect_success(call(subject), when);
    expect_nothing_yet(subject, FIRST_DATA, "while its stream was blocked");
    download_to(&subject->buffers, SEEN, device.stream);
    if (!release_gate(&gate)) {
        give_up("the stream could not be kept blocked; try a longer --timeout");
    }
    OR_FAIL(cuStreamSynchronize, device.stream);
    expect_results(subject, SECOND_DATA, when);
    return passed;
}

/* In the mode that forbids most. */
static CUgraph capture(Subject *subject) {
    CUgraph graph = NULL;
    begin(subject, FIRST_DATA);
    OR_GIVE_UP(cuStreamBeginCapture, device.stream, CU_STREAM_CAPTURE_MODE_GLOBAL);
    expect_success(call(subject), "during a capture");
    const CUresult status = CU(cuStreamEndCapture)(device.stream, &graph);
    if (status) {
        fail("it broke the capture, which ended with %s", status_words((int)status));
    }
    return graph;
}

Outcome check_captures(const Job *job) {
    static const Image replays[] = {SECOND_DATA, FIRST_DATA, SECOND_DATA};
    Subject *subject = subject_of(job);
    CUgraph graph = capture(subject);
    CUgraphExec executable = NULL;
    end(subject, SEEN);
    expect_no_output(subject, FIRST_DATA, "while it was only being captured");
    OR_FAIL(cuGraphInstantiateWithFlags, &executable, graph, 0);
    for (size_t i = 0; i < sizeof replays / sizeof replays[0]; i++) {
        begin(subject, replays[i]);
        conclude(subject, (int)CU(cuGraphLaunch)(executable, device.stream), replays[i],
                 outcome_of(PASSED, "in replay %zu of its graph", i + 1).text);
    }
    OR_FAIL(cuGraphExecDestroy, executable);
    OR_FAIL(cuGraphDestroy, graph);
    return passed;
}

/* A capture forbids the other ways to allocate. */
Outcome check_no_allocation(const Job *job) {
    CUgraph graph = capture(subject_of(job));
    size_t count = 0;
    OR_FAIL(cuGraphGetNodes, graph, NULL, &count);
    CUgraphNode *nodes = (CUgraphNode *)allocated(calloc(count, sizeof(CUgraphNode)));
    OR_FAIL(cuGraphGetNodes, graph, nodes, &count);
    for (size_t i = 0; i < count; i++) {
        CUgraphNodeType type = CU_GRAPH_NODE_TYPE_EMPTY;
        OR_FAIL(cuGraphNodeGetType, nodes[i], &type);
        if (type == CU_GRAPH_NODE_TYPE_MEM_ALLOC) {
            fail("its graph allocates memory");
        }
    }
    free((void *)nodes);
    OR_FAIL(cuGraphDestroy, graph);
    return passed;
}

typedef struct {
    Subject *subject;
    CUcontext context; /* that is current before the call, and then after it */
    int status;
} Visit;

static void *make_call(void *argument) {
    Visit *visit = argument;
    if (visit->context) {
        OR_GIVE_UP(cuCtxSetCurrent, visit->context);
    }
    visit->status = call(visit->subject);
    visit->context = current_context();
    return NULL;
}

/* Begins, and calls from a new thread that has this context, or none. */
static Visit visit_with(Subject *subject, CUcontext context) {
    Visit visit = {subject, context, 0};
    begin(subject, FIRST_DATA);
    on_fresh_thread(make_call, &visit);
    return visit;
}

Outcome check_fresh_thread(const Job *job) {
    Subject *subject = subject_of(job);
    conclude(subject, visit_with(subject, NULL).status, FIRST_DATA, "from a fresh thread");
    return passed;
}

Outcome check_default_streams(const Job *job) {
    const struct {
        CUstream handle;
        const char *name;
    } streams[] = {
        {NULL, "NULL"}, {CU_STREAM_LEGACY, "legacy"}, {CU_STREAM_PER_THREAD, "per-thread"}};
    Subject *subject = subject_of(job);
    /* A kernel that needs a current context has failed another rule already. */
    CUcontext context = job->upheld & RULE(FRESH_THREAD) ? NULL : device.context;
    for (size_t i = 0; i < sizeof streams / sizeof streams[0]; i++) {
        subject->p.stream = streams[i].handle;
        conclude(subject, visit_with(subject, context).status, FIRST_DATA,
                 outcome_of(PASSED, "on the %s stream", streams[i].name).text);
    }
    return passed;
}

static CUcontext other_context(void) {
    static CUcontext other;
    if (!other) {
        other = create_context();
        OR_GIVE_UP(cuCtxPopCurrent, &other);
    }
    return other;
}

Outcome check_stream_decides(const Job *job) {
    Subject *subject = subject_of(job);
    conclude(subject, visit_with(subject, other_context()).status, FIRST_DATA,
             "with another context current than its stream's");
    return passed;
}

static void expect_context_kept(Subject *subject, CUcontext context, const char *otherwise) {
    if (visit_with(subject, context).context != context) {
        fail("%s", otherwise);
    }
    end(subject, SEEN);
}

Outcome check_keeps_context(const Job *job) {
    Subject *subject = subject_of(job);
    expect_context_kept(subject, NULL, "it left a context current on a thread that had none");
    expect_context_kept(subject, other_context(), "it changed the thread's current context");
    subject->p.stream = NULL;
    expect_context_kept(subject, NULL, "on the NULL stream, it left a context current");
    return passed;
}

/* Both the grid and the block are too large, since a kernel may use only one. */
static int call_impossibly(Subject *subject) {
    const icffi_launch_params possible = subject->p;
    subject->p = (icffi_launch_params){1U << 31U, 1, 1, 2048, 1, 1, 0, possible.stream};
    begin(subject, FIRST_DATA);
    const int status = call(subject);
    subject->p = possible;
    end(subject, SEEN);
    return status;
}

Outcome check_bad_geometry(const Job *job) {
    Subject *subject = subject_of(job);
    if (call_impossibly(subject) == cudaSuccess) {
        fail("it gave no error for 2^31 blocks of 2048 threads");
    }
    return passed;
}

Outcome check_no_stale_error(const Job *job) {
    Subject *subject = subject_of(job);
    call_impossibly(subject);
    run(subject, FIRST_DATA, "in the call after an impossible one");
    return passed;
}

Outcome check_clean_refusal(const Job *job) {
    Subject *subject = subject_of(job);
    call_impossibly(subject);
    expect_no_output(subject, FIRST_DATA, "in a call that it refused");
    return passed;
}
