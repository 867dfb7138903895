/* What the three wrappers' tests need and a wrapper does not offer. They load it with dlopen. */
#include "support.h"

#include "gate.h"
#include "trial.h"

/* One at a time: a GPU's driver runs all host functions on one thread. */
static Gate gates[256];
static Gate *gate = gates;

void block_stream(icffi_stream stream) {
    /* The gate before may not have noticed yet that it is open. */
    gate = gates + ((gate - gates + 1) % 256);
    close_gate(gate, stream);
}

bool unblock_stream(void) {
    return release_gate(gate);
}

icffi_stream foreign_stream(void) {
    CUcontext context = NULL;
    CUstream stream = NULL;
    MUST(CU(cuInit)(0));
    MUST(CU(cuCtxCreate_v4)(&context, NULL, 0, 0));
    MUST(CU(cuStreamCreate)(&stream, CU_STREAM_DEFAULT));
    MUST(CU(cuCtxPopCurrent)(&context));
    return stream;
}

static int64_t count_objects(void) {
    icffi_simulator_census census;
    CU(icffi_simulator_take_census)(&census);
    return (int64_t)(census.allocations + census.streams + census.events + census.captures +
                     census.graphs);
}

/* Acquires mailboxes until one is new, which then is idle too. */
static int64_t count_idle_mailboxes(int32_t device) {
    static void *taken[4096];
    int64_t count = 0;
    icffi_stream stream = NULL;
    MUST(icffi_stream_create(device, &stream));
    for (const int64_t before = count_objects(); count < 4096 && count_objects() == before;) {
        MUST(icffi_mailbox_acquire(stream, &taken[count++]));
    }
    for (int64_t i = 0; i < count; i++) {
        MUST(icffi_mailbox_release(taken[i]));
    }
    MUST(icffi_stream_destroy(stream));
    return count;
}

int64_t live_objects(void) {
    if (!on_simulator()) {
        return -1;
    }
    MUST(CU(icffi_simulator_fail)(NULL, 0, 0));
    const int64_t idle = count_idle_mailboxes(0) + count_idle_mailboxes(1);
    return count_objects() - idle;
}

bool plan_failure(uint32_t round) {
    /* Not those that wait, order or release, after whose failure a wrapper leaks on purpose. */
    static const char *const functions[] = {
        "cuCtxGetId",           "cuEventQuery",     "cuGraphInstantiateWithFlags",
        "cuGraphLaunch",        "cuLaunchKernelEx", "cuMemAllocAsync",
        "cuMemAllocHost",       "cuMemcpyAsync",    "cuMemsetD8Async",
        "cuStreamBeginCapture", "cuStreamCreate",   "cuStreamEndCapture"};
    enum { CALLS = 5 };
    const bool planned = round / CALLS < sizeof functions / sizeof functions[0];
    MUST(CU(icffi_simulator_fail)(planned ? functions[round / CALLS] : NULL, round % CALLS,
                                  planned ? CUDA_ERROR_ECC_UNCORRECTABLE : 0));
    return planned;
}

void fail_next_wait(void) {
    MUST(CU(icffi_simulator_fail)("cuStreamSynchronize", 0, CUDA_ERROR_ECC_UNCORRECTABLE));
}
