/* Beside cudart: its memory, its streams and its captures. */
#include "device.h"

#include <cuda_runtime_api.h>
#include <stdlib.h>

static const char reason[] = "cudart calls private functions of NVIDIA's driver";

enum { LEN = 100003, BYTES = LEN * sizeof(float) };

/* icffi makes nothing here, so its first call is also what loads the kernels. */
static void assert_sums(cudaStream_t stream, float *in, bool captured) {
    static float host[LEN];
    float *out = NULL;
    uint8_t *ws = NULL;
    float sum = 0;
    double expected = 0;
    fill_elements(host, ICFFI_TYPE_F32, LEN, DATA_INTEGERS, (uintptr_t)captured);
    for (size_t i = 0; i < LEN; i++) {
        expected += host[i];
    }
    MUST(cudaMalloc((void **)&out, sizeof *out));
    MUST(cudaMalloc((void **)&ws, ICFFI_WORKSPACE_BYTES));
    MUST(cudaMemcpyAsync(in, host, BYTES, cudaMemcpyDefault, stream));
    if (captured) {
        MUST(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    }
    MUST(icffi_sum_f32((icffi_launch_params){.stream = stream}, (icffi_in_f32){in, LEN},
                       (icffi_out_f32){out, 1}, (icffi_out_u8){ws, ICFFI_WORKSPACE_BYTES}));
    if (captured) {
        cudaGraph_t graph = NULL;
        cudaGraphExec_t executable = NULL;
        MUST(cudaStreamEndCapture(stream, &graph));
        MUST(cudaGraphInstantiate(&executable, graph, 0));
        MUST(cudaGraphLaunch(executable, stream));
    }
    MUST(cudaMemcpyAsync(&sum, out, sizeof sum, cudaMemcpyDefault, stream));
    MUST(cudaStreamSynchronize(stream));
    cr_assert_eq(sum, expected);
    cr_assert_eq(cudaGetLastError(), cudaSuccess);
}

Test(cudart, each_kind_of_memory_on_each_kind_of_stream_passes_the_debug_checks_too) {
    setenv("ICFFI_DEBUG", "1", 1);
    need_gpu(reason);
    cudaStream_t streams[] = {NULL, cudaStreamLegacy, cudaStreamPerThread, NULL, NULL};
    void *memories[4];
    MUST(cudaStreamCreate(&streams[3]));
    MUST(cudaStreamCreateWithPriority(&streams[4], cudaStreamNonBlocking, -1));
    MUST(cudaMalloc(&memories[0], BYTES));
    MUST(cudaMallocHost(&memories[1], BYTES));
    MUST(cudaMallocManaged(&memories[2], BYTES, cudaMemAttachGlobal));
    MUST(cudaMallocAsync(&memories[3], BYTES, NULL));
    MUST(cudaDeviceSynchronize());
    for (size_t i = 0; i < 5 * 4UL; i++) {
        assert_sums(streams[i % 5], memories[i / 5], false);
    }
}

Test(cudart, the_first_call_may_come_during_a_capture) {
    need_gpu(reason);
    cudaStream_t stream = NULL;
    void *in = NULL;
    MUST(cudaStreamCreate(&stream));
    MUST(cudaMalloc(&in, BYTES));
    assert_sums(stream, in, true);
}

Test(cudart, every_kernel_runs_on_its_stream_before_and_after_a_reset) {
    need_gpu(reason);
    for (int round = 0; round < 2; round++) {
        cudaStream_t stream = NULL;
        MUST(cudaStreamCreate(&stream));
        const Rig rig = open_rig(stream);
        FOR_EACH_KERNEL(kernel) {
            assert_right(&rig, ordinary_spec(kernel));
        }
        close_rig(&rig);
        MUST(cudaDeviceReset());
    }
}
