/* No driver, an unfit one, and what a call asks of a fit one. */
#include "stand_in.h"
#include "trial.h"

#include <criterion/criterion.h>
#include <dlfcn.h>
#include <string.h>

/* Once loaded, it is what the name libcuda.so.1 means in this process. */
static StandIn *load_stand_in(void) {
    void *library = dlopen("$ORIGIN/libcuda.so.1", RTLD_NOW);
    cr_assert_not_null(library, "%s", dlerror());
    return dlsym(library, "stand_in");
}

/* Invokes on addresses that are never read, and explains into `cause`. */
static cudaError_t call(Spec spec, char cause[static 200]) {
    const Rig rig = {(icffi_stream)0x5000, (void *)0x10000};
    const icffi_kernel_info *kernel = kernel_info(spec.kernel);
    icffi_launch_params p;
    icffi_value values[MAX_ARGUMENTS];
    shape_call(&spec, &rig, &p, values);
    for (uint64_t i = 0; i < kernel->argument_count; i++) {
        if (is_data_buffer(&kernel->arguments[i])) {
            values[i].buffer.ptr = (void *)((i + 1) << 56U);
        }
    }
    icffi_explain(spec.kernel, &p, values, kernel->argument_count, cause, 200);
    return icffi_invoke(spec.kernel, &p, values, kernel->argument_count);
}

static void assert_every_call_gives(cudaError_t status, const char *cause_starts) {
    for (uint32_t kernel = 0; kernel < icffi_manifest()->kernel_count; kernel++) {
        for (uint64_t len = 0; len <= 1000; len += 1000) {
            char cause[200];
            cr_assert_eq(call((Spec){.kernel = kernel, .len = len}, cause), status);
            cr_assert_eq(strstr(cause, cause_starts), cause, "%s", cause);
        }
    }
    icffi_stream stream = NULL;
    cr_assert_eq(icffi_stream_create(0, &stream), status);
    cr_assert_eq(icffi_preload(NULL), status);
}

Test(drivers, none) {
    if (dlopen("libcuda.so.1", RTLD_NOW)) {
        cr_skip_test("a driver is present; `meson test` hides it");
    }
    assert_every_call_gives(cudaErrorInsufficientDriver, "there is no CUDA driver: ");
    int32_t count = -1;
    char bytes[2] = "";
    void *ptr = NULL;
    icffi_graph graph = (icffi_graph)bytes;
    cr_assert_eq(icffi_device_count(&count), 35);
    cr_assert_eq(count, 0);
    cr_assert_eq(icffi_device_name(0, bytes, 2), 35);
    cr_assert_eq(icffi_stream_synchronize(NULL), 35);
    cr_assert_eq(icffi_stream_destroy((icffi_stream)bytes), 35);
    cr_assert_eq(icffi_alloc(NULL, 1, &ptr), 35);
    cr_assert_eq(icffi_free(NULL, bytes), 35);
    cr_assert_eq(icffi_copy(NULL, bytes, bytes + 1, 1), 35);
    cr_assert_eq(icffi_graph_begin(NULL), 35);
    cr_assert_eq(icffi_graph_end(NULL, &graph), 35);
    cr_assert_eq(icffi_graph_launch(NULL, graph), 35);
    cr_assert_eq(icffi_graph_destroy(graph), 35);
    cr_assert_str_eq(icffi_error_string(35), "no CUDA driver, or one too old for this build");
    cr_assert_str_eq(icffi_error_string(cudaErrorUnknown), "an unknown CUDA status");
}

Test(drivers, too_old) {
    load_stand_in()->driver_version = 12030;
    assert_every_call_gives(cudaErrorInsufficientDriver,
                            "the driver supports CUDA 12.3; this build needs ");
}

Test(drivers, without_a_gpu) {
    load_stand_in()->init_result = CUDA_ERROR_NO_DEVICE;
    assert_every_call_gives(cudaErrorNoDevice, "cuInit failed: no CUDA device");
}

Test(drivers, with_an_old_gpu) {
    load_stand_in()->compute_capability = 75;
    assert_every_call_gives(cudaErrorNoKernelImageForDevice,
                            "the GPU has compute capability 7.5; 8.0 is needed");
}

Test(drivers, are_not_touched_by_refusals_or_descriptions) {
    const StandIn *driver = load_stand_in();
    char cause[200];
    cr_assert_eq(call((Spec){.kernel = kernel_named("sum_f32"), .shared_bytes = 1}, cause), 9);
    icffi_error_string(700);
    cr_assert_eq(driver->inits, 0);
    cr_assert_eq(icffi_preload(NULL), cudaSuccess);
    cr_assert_eq(driver->inits, 1);
}

Test(drivers, a_launch_error_comes_back_once) {
    StandIn *driver = load_stand_in();
    char cause[200];
    driver->launch_result = CUDA_ERROR_ILLEGAL_ADDRESS;
    cr_assert_eq(call((Spec){.len = 5}, cause), 700);
    driver->launch_result = CUDA_SUCCESS;
    cr_assert_eq(call((Spec){.len = 5}, cause), cudaSuccess);
    cr_assert_str_empty(cause);
    cr_assert_eq(driver->launches, 2, "icffi_explain must launch nothing");
    cr_assert_eq(driver->launched.numAttrs, 1);
}

Test(drivers, code_for_older_gpus_does_not_overlap_launches) {
    StandIn *driver = load_stand_in();
    char cause[200];
    driver->compiled_for = 80;
    cr_assert_eq(call((Spec){.len = 5}, cause), cudaSuccess);
    cr_assert(driver->launches == 1 && driver->launched.numAttrs == 0);
}

Test(drivers, get_a_geometry_that_cuda_and_the_caller_allow) {
    const StandIn *driver = load_stand_in();
    for (uint64_t seed = 0; seed < 20000; seed++) {
        const uint64_t bits = random_bits(seed, 0);
        Spec spec = {.kernel = (uint32_t)(seed % icffi_manifest()->kernel_count),
                     .len = 1 + (random_bits(seed, 1) >> (14 + (bits % 50)))};
        const icffi_kernel_info *kernel = kernel_info(spec.kernel);
        if (bits & 0x100U && kernel->geometry == ICFFI_GEOMETRY_ANY) {
            spec.grid_x = 1 + (uint32_t)(bits >> (34 + (seed % 30)));
            spec.block_x = 1 + ((bits >> 10U) % 1024);
            spec.shared_bytes = (uint32_t)((bits >> 20U) % 49153);
        } else if (bits & 0x100U && kernel->geometry == ICFFI_GEOMETRY_TILES) {
            spec.len %= 1ULL << 39U;
            spec.grid_x = (uint32_t)(output_count(kernel, spec.len, 0) + (seed % 20));
            spec.block_x = 256;
            spec.shared_bytes = 1024;
        }
        char cause[200];
        cr_assert_eq(call(spec, cause), cudaSuccess, "%s", cause);
        const CUlaunchConfig *launched = &driver->launched;
        const bool fits = driver->launches == (int)seed + 1 &&
                          launched->hStream == (CUstream)0x5000 && launched->gridDimX >= 1 &&
                          launched->gridDimX <= (spec.grid_x ? spec.grid_x : INT32_MAX) &&
                          launched->blockDimX >= 1 && launched->blockDimX <= 1024 &&
                          (!spec.block_x || launched->blockDimX == spec.block_x) &&
                          launched->sharedMemBytes == spec.shared_bytes;
        cr_assert(fits, "seed %lu", seed);
    }
}

Test(drivers, slots_fit_the_workspace_on_any_gpu) {
    StandIn *driver = load_stand_in();
    char cause[200];
    driver->multiprocessors = 1000000;
    cr_assert_eq(call((Spec){.kernel = kernel_named("sum_f32"), .len = 1ULL << 50U}, cause), 0);
    cr_assert_eq(driver->launched.gridDimX, ICFFI_WORKSPACE_BYTES / 32);
}
