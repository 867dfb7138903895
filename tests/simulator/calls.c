/* What icffi asks of the driver, read from the simulator's log. */
#include "support.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CALLS = 16 };

typedef struct {
    char functions[MOST_CALLS * 32]; /* each followed by a space */
    icffi_simulator_call launch;     /* the last */
} Calls;

static void empty_log(void) {
    CU(icffi_simulator_take_log)(NULL, 0);
}

static Calls take_calls(void) {
    icffi_simulator_call log[MOST_CALLS];
    const uint64_t count = CU(icffi_simulator_take_log)(log, MOST_CALLS);
    Calls calls = {0};
    char *end = calls.functions;
    cr_assert_leq(count, MOST_CALLS);
    for (uint64_t i = 0; i < count; i++) {
        end += snprintf(end, 32, "%s ", log[i].function);
        calls.launch = log[i].kernel ? log[i] : calls.launch;
    }
    return calls;
}

static void assert_each_kernel_calls(icffi_stream stream, const char *functions) {
    const Rig rig = open_rig(stream);
    MUST(icffi_preload(stream));
    FOR_EACH_KERNEL(kernel) {
        Trial trial;
        open_trial(&trial, &rig, (Spec){.kernel = kernel, .len = 100});
        empty_log();
        MUST(launch_trial(&trial));
        const Calls calls = take_calls();
        cr_assert_str_eq(calls.functions, functions);
        cr_assert_not_null(calls.launch.kernel);
        cr_assert(calls.launch.stream == stream && calls.launch.overlaps);
        close_trial(&trial);
    }
}

Test(calls, a_kernel_call_launches_on_its_stream_and_does_nothing_else) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    assert_each_kernel_calls(stream, "cuStreamGetCtx cuCtxGetCurrent cuCtxGetId cuLaunchKernelEx ");
    assert_each_kernel_calls(NULL, "cuCtxGetCurrent cuCtxGetId cuLaunchKernelEx ");
    assert_each_kernel_calls(CU_STREAM_PER_THREAD, "cuCtxGetCurrent cuCtxGetId cuLaunchKernelEx ");

    MUST(CU(cuCtxSetCurrent)(NULL));
    assert_each_kernel_calls(stream, "cuStreamGetCtx cuCtxGetCurrent cuCtxPushCurrent cuCtxGetId "
                                     "cuLaunchKernelEx cuCtxPopCurrent ");
    assert_each_kernel_calls(NULL, "cuCtxGetCurrent cuDeviceGetCount cuDeviceGet cuCtxGetId "
                                   "cuCtxGetCurrent cuCtxPushCurrent cuCtxGetId cuLaunchKernelEx "
                                   "cuCtxPopCurrent ");
}

Test(calls, refusals_and_descriptions_make_none) {
    char cause[200];
    const Spec refused = {.kernel = kernel_named("sum_f32"), .shared_bytes = 1};
    EXPECT_STATUS(cudaErrorInvalidConfiguration, invoke_on_nothing(refused, NULL, cause));
    icffi_error_string(700);
    cr_assert_eq(CU(icffi_simulator_take_log)(NULL, 0), 0);
}

/* What is launched on it is checked and logged, but never run. */
static CUstream capturing_stream(void) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    MUST(icffi_preload(stream));
    MUST(icffi_graph_begin(stream));
    empty_log();
    return stream;
}

static icffi_simulator_call launch_of(Spec spec, CUstream stream) {
    char cause[200];
    cr_assert_eq(invoke_on_nothing(spec, stream, cause), cudaSuccess, "%s", cause);
    const Calls calls = take_calls();
    cr_assert_str_eq(strstr(calls.functions, "cuLaunch"), "cuLaunchKernelEx ",
                     "icffi_explain must launch nothing");
    cr_assert_str_empty(cause);
    return calls.launch;
}

Test(calls, code_for_older_gpus_does_not_overlap_launches) {
    configure("PTX_VERSION", 80);
    cr_assert_not(launch_of((Spec){.len = 5}, capturing_stream()).overlaps);
}

Test(calls, get_a_geometry_that_the_driver_and_the_caller_allow) {
    configure("MULTIPROCESSORS", 132);
    CUstream stream = capturing_stream();
    for (uint64_t seed = 0; seed < 20000; seed++) {
        const uint64_t bits = random_bits(seed, 0);
        Spec spec = {.kernel = (uint32_t)(seed % icffi_manifest()->kernel_count),
                     .len = 1 + (random_bits(seed, 1) >> (14 + (bits % 50)))};
        const icffi_kernel_info *kernel = kernel_info(spec.kernel);
        if (plans_its_launch(spec.kernel) && !is_whole(spec.kernel)) {
            spec.len = 2 + (spec.len % (1ULL << 36U)); /* a result or more, and at most 4 TiB */
        } else if (bits & 0x100U && kernel->geometry == ICFFI_GEOMETRY_ANY) {
            spec.grid_x = 1 + (uint32_t)(bits >> (34 + (seed % 30)));
            spec.block_x = 1 + ((bits >> 10U) % 1024);
            spec.shared_bytes = (uint32_t)((bits >> 20U) % 49153);
        } else if (bits & 0x100U && kernel->geometry == ICFFI_GEOMETRY_TILES) {
            spec.len %= 1ULL << 39U;
            spec.grid_x = (uint32_t)(output_count(kernel, spec.len, 0) + (seed % 20));
            spec.block_x = 256;
            spec.shared_bytes = 1024;
        }
        const icffi_simulator_call launch = launch_of(spec, stream);
        const bool as_asked =
            launch.stream == stream && launch.shared_mem_bytes == spec.shared_bytes &&
            (!spec.grid_x || (launch.grid_x <= spec.grid_x && launch.block_x == spec.block_x));
        cr_assert(as_asked, "seed %lu", seed);
    }
}

Test(calls, slots_fit_the_workspace_on_any_gpu) {
    configure("MULTIPROCESSORS", 1000000);
    const Spec spec = {.kernel = kernel_named("stats_f64"), .len = 1ULL << 50U};
    cr_assert_eq(launch_of(spec, capturing_stream()).grid_x, ICFFI_WORKSPACE_BYTES / 96);
}

Test(calls, the_workers_of_an_exact_sum_fit_its_counters_on_any_gpu) {
    configure("MULTIPROCESSORS", 1000000);
    const Spec spec = {.kernel = kernel_named("sum_exact_f64"), .len = 1ULL << 50U};
    cr_assert_eq(launch_of(spec, capturing_stream()).grid_x, 1U << 13U);
}

Test(calls, one_that_is_told_to_fail_does_nothing_and_fails_once, .init = cr_redirect_stderr) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    uint32_t *digits = pinned_words(1);
    MUST(CU(icffi_simulator_fail)("cuLaunchKernelEx", 1, CUDA_ERROR_LAUNCH_FAILED));
    EXPECT_STATUS(1, CU(icffi_simulator_fail)("cuMisspelt", 0, 2));
    for (uint32_t digit = 1; digit <= 3; digit++) {
        EXPECT_STATUS(digit == 2 ? CUDA_ERROR_LAUNCH_FAILED : 0,
                      append_digit(stream, digits, digit));
    }
    MUST(icffi_stream_synchronize(stream));
    cr_assert_eq(*digits, 13);
    assert_printed("icffi simulator: there is no driver function cuMisspelt to fail\n");
}

Test(calls, the_log_keeps_the_latest) {
    static icffi_simulator_call log[ICFFI_SIMULATOR_LOG_CALLS + 1];
    int number = 0;
    for (int i = 0; i < ICFFI_SIMULATOR_LOG_CALLS + 5; i++) {
        MUST(CU(cuDriverGetVersion)(&number));
    }
    CU(cuDeviceGetCount)(&number);
    cr_assert_eq(CU(icffi_simulator_take_log)(log, ICFFI_SIMULATOR_LOG_CALLS + 1),
                 ICFFI_SIMULATOR_LOG_CALLS + 6);
    cr_assert_str_eq(log[ICFFI_SIMULATOR_LOG_CALLS - 1].function, "cuDeviceGetCount");
    EXPECT_STATUS(CUDA_ERROR_NOT_INITIALIZED, log[ICFFI_SIMULATOR_LOG_CALLS - 1].result);
    cr_assert_null(log[ICFFI_SIMULATOR_LOG_CALLS].function);
}

Test(calls, the_census_counts_what_is_left) {
    icffi_simulator_census census;
    const Rig rig = rig_on_new_stream();
    icffi_graph graph = NULL;
    MUST(icffi_graph_begin(rig.stream));
    MUST(icffi_graph_end(rig.stream, &graph));
    capturing_stream();
    new_event();
    pinned_words(1);
    CU(icffi_simulator_take_census)(&census);
    cr_assert(census.allocations == 2 && census.streams == 2 && census.events == 1);
    cr_assert(census.captures == 1 && census.graphs == 1 && census.context_references == 2);
    cr_assert_gt(census.libraries, 0);
    MUST(CU(cuDevicePrimaryCtxReset)(0));
    CU(icffi_simulator_take_census)(&census);
    cr_assert(census.allocations == 1 && census.streams + census.events + census.captures == 0);
}
