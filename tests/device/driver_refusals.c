/* What the driver refuses, and with which status. Passing on a GPU makes these the simulator's
 * specification, as it does driver_order.c and driver_capture.c. */
#include "device.h"

#include <criterion/redirect.h>

#define INVALID CUDA_ERROR_INVALID_VALUE

Test(driver_refusals, before_init_and_of_devices) {
    int number = 0;
    EXPECT_STATUS(CUDA_ERROR_NOT_INITIALIZED, CU(cuDeviceGetCount)(&number));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuDriverGetVersion)(&number));
    EXPECT_STATUS(INVALID, CU(cuInit)(1));
    MUST(CU(cuInit)(0));
    EXPECT_STATUS(CUDA_ERROR_INVALID_DEVICE, CU(cuDeviceGet)(&number, 99));
    EXPECT_STATUS(CUDA_ERROR_INVALID_DEVICE,
                  CU(cuDeviceGetAttribute)(&number, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 99));
    EXPECT_STATUS(CUDA_ERROR_INVALID_CONTEXT, CU(cuDevicePrimaryCtxRelease)(0));
}

Test(driver_refusals, without_a_context) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    CUfunction append = probe_named("append");
    void *parameters[] = {&(ProbeArguments){pinned_words(1), 1}};
    const CUlaunchConfig on_default = line_of_blocks(NULL, 1, 1);
    const CUlaunchConfig on_stream = line_of_blocks(stream, 1, 1);
    CUcontext context = NULL;
    CUevent event = NULL;
    CUdevice device = 0;
    void *memory = NULL;
    MUST(CU(cuCtxSetCurrent)(NULL));
    const CUresult none = CUDA_ERROR_INVALID_CONTEXT;
    EXPECT_STATUS(none, CU(cuLaunchKernelEx)(&on_default, append, parameters, NULL));
    EXPECT_STATUS(none, CU(cuStreamSynchronize)(NULL));
    EXPECT_STATUS(none, CU(cuStreamCreate)(&(CUstream){NULL}, 0));
    EXPECT_STATUS(none, CU(cuEventCreate)(&event, 0));
    EXPECT_STATUS(none, CU(cuMemAllocHost)(&memory, 4));
    EXPECT_STATUS(none, CU(cuCtxGetDevice)(&device));
    EXPECT_STATUS(none, CU(cuCtxPopCurrent)(&context));
    EXPECT_STATUS(none, CU(cuCtxSynchronize)());
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuLaunchKernelEx)(&on_stream, append, parameters, NULL));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuStreamSynchronize)(stream));
}

Test(driver_refusals, of_another_context_or_a_destroyed_one) {
    CUcontext primary = enter_primary_context();
    CUfunction append = probe_named("append");
    CUevent event = new_event();
    void *parameters[] = {&(ProbeArguments){NULL, 1}};
    const CUlaunchConfig config = line_of_blocks(NULL, 1, 1);
    CUcontext other = create_context();
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, CU(cuLaunchKernelEx)(&config, append, parameters, 0));
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, CU(cuEventRecord)(event, NULL));
    EXPECT_STATUS(CUDA_ERROR_INVALID_CONTEXT, CU(cuCtxDestroy)(primary));
    MUST(CU(cuCtxDestroy)(other));
    cr_assert_eq(current_context(), primary);

    unsigned long long old_id = 0;
    unsigned long long id = 0;
    MUST(CU(cuCtxGetId)(primary, &old_id));
    MUST(CU(cuDevicePrimaryCtxReset)(0));
    EXPECT_STATUS(CUDA_ERROR_CONTEXT_IS_DESTROYED, CU(cuCtxGetId)(primary, &id));
    EXPECT_STATUS(CUDA_ERROR_CONTEXT_IS_DESTROYED, CU(cuStreamCreate)(&(CUstream){NULL}, 0));
    cr_assert_eq(enter_primary_context(), primary);
    MUST(CU(cuCtxGetId)(primary, &id));
    cr_assert_neq(id, old_id);
    MUST(CU(cuDevicePrimaryCtxRelease)(0));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuCtxGetId)(primary, &id));
    MUST(CU(cuDevicePrimaryCtxRelease)(0));
    EXPECT_STATUS(CUDA_ERROR_CONTEXT_IS_DESTROYED, CU(cuCtxGetId)(primary, &id));
}

Test(driver_refusals, of_geometry) {
    static const unsigned refused[][7] = {
        {0, 1, 1, 1, 1, 1, 0},         {1, 1, 0, 1, 1, 1, 0},
        {1, 1, 1, 0, 1, 1, 0},         {1, 1, 1, 1, 1, 0, 0},
        {1U << 31U, 1, 1, 1, 1, 1, 0}, {1, 65536, 1, 1, 1, 1, 0},
        {1, 1, 1, 1025, 1, 1, 0},      {1, 1, 1, PROBE_THREADS + 1, 1, 1, 0},
        {1, 1, 1, 32, 32, 1, 0},       {1, 1, 1, 1, 1, 65, 0},
        {1, 1, 1, 1, 1, 1, 49153}};
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    uint32_t *word = pinned_words(1);
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
        const unsigned *n = refused[i];
        const CUlaunchConfig config = {n[0], n[1], n[2], n[3], n[4], n[5], n[6], stream, NULL, 0};
        cr_expect_eq(launch_probe("append", config, word, 1), INVALID, "case %zu", i);
    }
    CUlaunchConfig config = line_of_blocks(stream, 1, 1);
    config.sharedMemBytes = 49152;
    EXPECT_STATUS(INVALID, CU(cuLaunchKernelEx)(&config, probe_named("append"), NULL, NULL));
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, CU(cuLaunchKernelEx)(&config, NULL, NULL, NULL));
    MUST(launch_probe("append", config, word, 2));
    MUST(CU(cuStreamSynchronize)(stream));
    cr_assert_eq(*word, 2);
}

Test(driver_refusals, of_handles_and_flags) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    CUevent event = new_event();
    EXPECT_STATUS(INVALID, CU(cuStreamCreate)(&(CUstream){NULL}, 7));
    EXPECT_STATUS(INVALID, CU(cuEventCreate)(&(CUevent){NULL}, 64));
    EXPECT_STATUS(INVALID, CU(cuStreamWaitEvent)(stream, event, 8));
    EXPECT_STATUS(INVALID, CU(cuLaunchHostFunc)(stream, NULL, NULL));
    EXPECT_STATUS(INVALID, CU(cuGraphLaunch)(NULL, stream));
    EXPECT_STATUS(INVALID, CU(cuGraphExecDestroy)(NULL));
    EXPECT_STATUS(INVALID, CU(cuCtxPushCurrent)(NULL));
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, CU(cuStreamDestroy)(CU_STREAM_PER_THREAD));
    EXPECT_STATUS(CUDA_ERROR_INVALID_HANDLE, CU(cuEventDestroy)(NULL));
    EXPECT_STATUS(CUDA_ERROR_FILE_NOT_FOUND,
                  CU(cuLibraryLoadFromFile)(&(CUlibrary){NULL}, "missing", 0, 0, 0, 0, 0, 0));
}

Test(driver_refusals, of_memory) {
    static char pageable[500];
    const CUdeviceptr host = (CUdeviceptr)pageable;
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    const CUdeviceptr pinned = (CUdeviceptr)pinned_words(16);
    CUdeviceptr device = 0;
    EXPECT_STATUS(CUDA_ERROR_OUT_OF_MEMORY, CU(cuMemAllocAsync)(&device, SIZE_MAX, stream));
    MUST(CU(cuMemAllocAsync)(&device, 400, stream));
    cr_assert_eq(device % 256, 0);
    EXPECT_STATUS(INVALID, CU(cuMemcpyAsync)(host, device, 401, stream));
    EXPECT_STATUS(INVALID, CU(cuMemcpyAsync)(device + 4, host, 400, stream));
    EXPECT_STATUS(INVALID, CU(cuMemcpyAsync)(pinned, device, 100, stream));
    EXPECT_STATUS(INVALID, CU(cuMemcpyAsync)(0, device, 4, stream));
    EXPECT_STATUS(INVALID, CU(cuMemFreeAsync)(device + 4, stream));
    EXPECT_STATUS(INVALID, CU(cuMemFreeAsync)(host, stream));
    EXPECT_STATUS(INVALID, CU(cuMemFreeAsync)(pinned, stream));
    EXPECT_STATUS(INVALID, CU(cuMemFreeHost)(pageable));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuMemFreeHost)((void *)pinned));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuMemFreeAsync)(device, stream));
    EXPECT_STATUS(INVALID, CU(cuMemFreeAsync)(device, stream));
}

static void allocate_in_host_function(void *status) {
    *(CUresult *)status = CU(cuMemAllocAsync)(&(CUdeviceptr){0}, 4, NULL);
}

Test(driver_refusals, in_a_host_function) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    CUresult status = CUDA_SUCCESS;
    MUST(CU(cuLaunchHostFunc)(stream, allocate_in_host_function, &status));
    MUST(CU(cuStreamSynchronize)(stream));
    EXPECT_STATUS(CUDA_ERROR_NOT_PERMITTED, status);
}

static void assert_fault_lasts(uint32_t *words, uint32_t number, CUresult fault) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    const Rig bystander = rig_on_new_stream();
    CUcontext context = NULL;
    MUST(launch_probe("read_pack", line_of_blocks(stream, 1, 1), words, number));
    EXPECT_STATUS(fault, icffi_stream_synchronize(stream));
    EXPECT_STATUS(fault, icffi_scale_f32((icffi_launch_params){.stream = bystander.stream},
                                         (icffi_in_f32){bystander.workspace, 1},
                                         (icffi_out_f32){bystander.workspace, 1}, 2));
    EXPECT_STATUS(fault, icffi_free(bystander.stream, bystander.workspace));
    EXPECT_STATUS(CUDA_SUCCESS, CU(cuDevicePrimaryCtxReset)(0));
    EXPECT_STATUS(fault, CU(cuDevicePrimaryCtxRetain)(&context, 0));
}

Test(driver_refusals, of_everything_after_an_illegal_address, .init = cr_redirect_stderr) {
    assert_fault_lasts((uint32_t *)0x1000, 0, CUDA_ERROR_ILLEGAL_ADDRESS);
}

Test(driver_refusals, of_everything_after_a_misaligned_access, .init = cr_redirect_stderr) {
    enter_primary_context();
    assert_fault_lasts(pinned_words(8), 1, CUDA_ERROR_MISALIGNED_ADDRESS);
}
