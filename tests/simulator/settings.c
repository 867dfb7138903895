/* The simulator as each kind of machine that icffi must refuse or adapt to. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

static void assert_every_call_gives(cudaError_t status, const char *words) {
    const char *call = first_call_not_giving(status, words);
    cr_assert_null(call, "%s", call);
}

Test(settings, the_device_says_what_it_is) {
    icffi_device_info device;
    MUST(icffi_device_properties(0, &device));
    cr_assert_str_eq(device.name, "icffi simulator (CPU, no GPU)");
}

Test(settings, a_driver_that_is_too_old) {
    configure("DRIVER_VERSION", 12030);
    assert_every_call_gives(cudaErrorInsufficientDriver,
                            "the driver supports CUDA 12.3; this build needs ");
}

Test(settings, no_device) {
    configure("DEVICES", 0);
    assert_every_call_gives(cudaErrorNoDevice, "cuInit failed: no CUDA device");
}

Test(settings, an_old_gpu) {
    configure("COMPUTE_CAPABILITY", 75);
    assert_every_call_gives(cudaErrorNoKernelImageForDevice,
                            "the GPU has compute capability 7.5; 8.0 is needed");
}

Test(settings, each_bad_value_is_named, .init = cr_redirect_stderr) {
    setenv("ICFFI_SIMULATOR_SEED", "-1", 1);
    setenv("ICFFI_SIMULATOR_MULTIPROCESSORS", "0", 1);
    setenv("ICFFI_SIMULATOR_DEVICES", "2%s", 1);
    assert_every_call_gives(cudaErrorInvalidValue, "cuInit failed: ");
    assert_printed("icffi simulator: ICFFI_SIMULATOR_SEED is \"-1\"; it must be a whole number "
                   "from 0 to 4294967295\n*_MULTIPROCESSORS is \"0\"*_DEVICES is \"2%s\"*");
}

Test(settings, the_log_can_be_printed, .init = cr_redirect_stderr) {
    configure("LOG", 1);
    run_probe("append", 2, 3, 0);
    assert_printed("*icffi simulator: cuInit = 0\n*cuLaunchKernelEx(append, grid 2, block 3, "
                   "stream 0x*) = 0\nicffi simulator: cuStreamSynchronize(stream 0x*) = 0\n");
}

Test(settings, what_is_not_simulated_says_so, .init = cr_redirect_stderr) {
    CUlaunchConfig config = line_of_blocks(new_stream(CU_STREAM_NON_BLOCKING), 1, 1);
    config.gridDimY = 2;
    EXPECT_STATUS(CUDA_ERROR_NOT_SUPPORTED, launch_probe("append", config, NULL, 0));
    const uint64_t other_versions_fatbin[] = {0x00100001ba55ed50, 16, 0x2e392d6966666369, 0};
    CUlibrary library = NULL;
    EXPECT_STATUS(CUDA_ERROR_NO_BINARY_FOR_GPU,
                  CU(cuLibraryLoadData)(&library, other_versions_fatbin, 0, 0, 0, 0, 0, 0));
    EXPECT_STATUS(CUDA_ERROR_NO_BINARY_FOR_GPU,
                  CU(cuLibraryLoadData)(&library, ".version 8.0", 0, 0, 0, 0, 0, 0));
    assert_printed("*cuLaunchKernelEx: a launch of more than one dimension is not simulated\n"
                   "*this simulator runs the kernels of icffi-*, and was given others\n");
}
