/* Goes through every function of icffi, once for each driver call that this makes, and has that
 * call fail. The status must come back, nothing may be left behind, and all must work afterwards.
 * Each round is a process of its own, since a first call does more than later ones. */
#include "binding.h"
#include "driver.h"
#include "trial.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* No other cause gives this one. */
enum { INJECTED = CUDA_ERROR_ECC_UNCORRECTABLE, LEN = 4 };

#define NAME(function) #function,
static const char *const functions[] = {FOR_EACH_DRIVER_FUNCTION(NAME)};
enum { FUNCTIONS = sizeof functions / sizeof functions[0] };

/* Shared with the rounds' processes. */
static struct {
    bool failed[FUNCTIONS];
    bool past_the_last_call;
} *progress;

typedef struct {
    icffi_stream stream;
    icffi_stream beside;
    icffi_event event;
    void *pinned;
    void *mailbox;
    float *values;
    void *workspace;
    icffi_graph graph;
    bool capturing;
} Belongings;

static const char *failed_function; /* in this round */

/* Whether the step went well. It must have failed exactly if one of its driver calls was told to.
 */
static bool went_well(cudaError_t status, const char *step) {
    static icffi_simulator_call log[ICFFI_SIMULATOR_LOG_CALLS];
    const uint64_t count = CU(icffi_simulator_take_log)(log, ICFFI_SIMULATOR_LOG_CALLS);
    int expected = cudaSuccess;
    for (uint64_t i = 0; i < count && i < ICFFI_SIMULATOR_LOG_CALLS; i++) {
        if (log[i].result == INJECTED) {
            expected = INJECTED;
            failed_function = log[i].function;
        }
    }
    if ((int)status != expected) {
        printf("%s gave %d, where %s failed\n", step, status,
               failed_function ? failed_function : "nothing");
        exit(1);
    }
    return status == cudaSuccess;
}

#define STEP(call)                                                                                 \
    do {                                                                                           \
        if (!went_well(call, #call)) {                                                             \
            return;                                                                                \
        }                                                                                          \
    } while (0)

static void require(bool condition, const char *fault) {
    if (!condition) {
        printf("%s, after a failure of %s\n", fault, failed_function ? failed_function : "nothing");
        exit(1);
    }
}

static void use_everything(Belongings *own) {
    static const float terms[LEN] = {1, 2, 3, 4};
    static float sum;
    char text[200];
    STEP(icffi_device_count(&(int32_t){0}));
    STEP(icffi_device_properties(0, &(icffi_device_info){0}));
    STEP(icffi_stream_create(0, &own->stream));
    STEP(icffi_preload(NULL));
    STEP(icffi_alloc(own->stream, (LEN + 2) * sizeof sum, (void **)&own->values));
    STEP(icffi_alloc(own->stream, ICFFI_WORKSPACE_BYTES, &own->workspace));
    STEP(icffi_copy(own->stream, own->values, terms, sizeof terms));

    STEP(icffi_stream_create_beside(own->stream, &own->beside));
    STEP(icffi_stream_device(own->beside, &(int32_t){0}));
    STEP(icffi_pinned_alloc(own->stream, 1, &own->pinned));
    STEP(icffi_mailbox_acquire(own->stream, &own->mailbox));
    STEP(icffi_memset(own->stream, own->pinned, 0, 1));
    STEP(icffi_stream_follow(own->beside, own->stream));
    STEP(icffi_stream_follow(NULL, NULL));
    STEP(icffi_event_create(own->stream, &own->event));
    STEP(icffi_event_record(own->beside, own->event));
    STEP(icffi_stream_wait(own->stream, own->event));
    STEP(icffi_event_synchronize(own->event));
    STEP(icffi_event_query(own->event, &(uint32_t){0}));
    STEP(icffi_event_elapsed(own->event, own->event, &(float){0}));
    STEP(icffi_event_destroy(own->event));
    STEP(icffi_mailbox_release(own->mailbox));
    STEP(icffi_pinned_free(own->pinned));
    STEP(icffi_stream_destroy(own->beside));

    const icffi_launch_params p = {.stream = own->stream};
    const icffi_in_f32 in = {own->values, LEN};
    const icffi_value scaled[] = {
        {.buffer = {own->values, LEN}}, {.buffer = {own->values, LEN}}, {.f32 = 2}};
    STEP(icffi_explain(kernel_named("scale_f32"), &p, scaled, 3, text, sizeof text));
    STEP(icffi_invoke(kernel_named("scale_f32"), &p, scaled, 3));
    STEP(icffi_package_invoke(kernel_info(kernel_named("scale_f32")), &p, scaled, 3));
    STEP(icffi_graph_begin(own->stream));
    own->capturing = true;
    STEP(icffi_sum_f32(p, in, (icffi_out_f32){own->values + LEN, 1},
                       (icffi_out_u8){own->workspace, ICFFI_WORKSPACE_BYTES}));
    STEP(icffi_copy(own->stream, own->values + LEN + 1, own->values + LEN, sizeof sum));
    STEP(icffi_graph_end(own->stream, &own->graph));
    own->capturing = false;
    STEP(icffi_graph_launch(own->stream, own->graph));
    STEP(icffi_copy(own->stream, &sum, own->values + LEN + 1, sizeof sum));
    STEP(icffi_stream_synchronize(own->stream));
    require(sum == 40, "the sum is wrong");

    STEP(icffi_graph_destroy(own->graph));
    STEP(icffi_free(own->stream, own->values));
    STEP(icffi_free(own->stream, own->workspace));
    STEP(icffi_stream_synchronize(own->stream));
    STEP(icffi_stream_destroy(own->stream));
}

/* Only what a call has handed over. The simulator refuses what is already gone. */
static void give_back(Belongings *own) {
    if (own->capturing) {
        icffi_graph_end(own->stream, &own->graph);
    }
    icffi_graph_destroy(own->graph);
    icffi_free(own->stream, own->values);
    icffi_free(own->stream, own->workspace);
    if (own->stream) {
        icffi_stream_synchronize(own->stream);
    }
    icffi_event_destroy(own->event);
    icffi_mailbox_release(own->mailbox);
    icffi_pinned_free(own->pinned);
    icffi_stream_destroy(own->beside);
    icffi_stream_destroy(own->stream);
}

static bool failed_in(const char *function) {
    return strcmp(failed_function, function) == 0;
}

static void run_round(uint64_t call) {
    Belongings own = {0};
    MUST(CU(icffi_simulator_fail)(NULL, call, INJECTED));
    use_everything(&own);
    if (!failed_function) {
        progress->past_the_last_call = true;
        return;
    }
    for (size_t i = 0; i < FUNCTIONS; i++) {
        progress->failed[i] |= failed_in(functions[i]);
    }
    if (failed_in("cuDriverGetVersion") || failed_in("cuInit")) {
        require((int)icffi_preload(NULL) == INJECTED, "a driver that failed to start was used");
        return;
    }

    /* Where the call that failed was to release something, that one thing stays. */
    require(!current_context() || failed_in("cuCtxPopCurrent"), "a context was left current");
    MUST(CU(cuCtxSetCurrent)(NULL));
    icffi_simulator_census census;
    CU(icffi_simulator_take_census)(&census);
    require(census.captures <= own.capturing, "a capture was left open");
    give_back(&own);
    CU(icffi_simulator_take_log)(NULL, 0);
    use_everything(&(Belongings){0});

    CU(icffi_simulator_take_census)(&census);
    require(census.allocations == 1, "other memory than the one mailbox is left");
    require(census.streams + census.captures == 0, "a stream or a capture leaked");
    require(census.events <= failed_in("cuEventDestroy"), "an event leaked");
    require(census.graphs == failed_in("cuGraphDestroy"), "a graph leaked");
    require(census.context_references == 1, "the context was retained again");
    require(census.libraries == IMAGES, "a library was loaded again");
}

static uint64_t run_rounds(void) {
    uint64_t call = 0;
    for (progress->past_the_last_call = false; !progress->past_the_last_call; call++) {
        int status = -1;
        if (fork() == 0) {
            run_round(call);
            exit(0);
        }
        wait(&status);
        if (status != 0) {
            errx(1, "the round of driver call %lu ended with status %d", call, status);
        }
    }
    return call - 1;
}

int main(void) {
    progress =
        mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    unsetenv("ICFFI_DEBUG");
    uint64_t calls = run_rounds();
    setenv("ICFFI_DEBUG", "1", 1);
    calls += run_rounds();
    for (size_t i = 0; i < FUNCTIONS; i++) {
        /* That one is called only after a failure, and has a fallback. */
        if (!progress->failed[i] && strcmp(functions[i], "cuGetErrorString") != 0) {
            errx(1, "%s was never made to fail", functions[i]);
        }
    }
    printf("%lu driver calls failed in turn\n", calls);
}
