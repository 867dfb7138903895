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

int64_t live_objects(void) {
    if (!on_simulator()) {
        return -1;
    }
    icffi_simulator_census census;
    CU(icffi_simulator_take_census)(&census);
    return (int64_t)(census.allocations + census.streams + census.events + census.captures +
                     census.graphs);
}

bool plan_failure(uint32_t round) {
    /* Not those that wait, order or release, after whose failure a wrapper leaks on purpose. */
    static const char *const functions[] = {"cuEventQuery",         "cuGraphInstantiateWithFlags",
                                            "cuGraphLaunch",        "cuLaunchKernelEx",
                                            "cuMemAllocAsync",      "cuMemAllocHost",
                                            "cuMemcpyAsync",        "cuMemsetD8Async",
                                            "cuStreamBeginCapture", "cuStreamCreate",
                                            "cuStreamEndCapture"};
    enum { CALLS = 5 };
    const bool planned = round / CALLS < sizeof functions / sizeof functions[0];
    MUST(CU(icffi_simulator_fail)(planned ? functions[round / CALLS] : NULL, round % CALLS,
                                  planned ? CUDA_ERROR_ECC_UNCORRECTABLE : 0));
    return planned;
}
