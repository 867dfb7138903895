/* What ICFFI_DEBUG=1 refuses beyond the usual. */
#include "device.h"

#include <criterion/redirect.h>
#include <stdio.h>
#include <stdlib.h>

static void debug_quietly(void) {
    setenv("ICFFI_DEBUG", "1", 1);
    cr_redirect_stderr();
}

TestSuite(debug, .init = debug_quietly);

static void assert_input_refused(const Rig *rig, icffi_buffer in, const char *expected) {
    Trial trial;
    char cause[200];
    open_trial(&trial, rig, ordinary_spec(kernel_named("sum_f32")));
    trial.values[0].buffer = in;
    cr_assert_eq(launch_trial(&trial), cudaErrorInvalidValue);
    cr_assert_eq(icffi_explain(trial.spec.kernel, &trial.p, trial.values, 3, cause, sizeof cause),
                 cudaErrorInvalidValue);
    cr_assert_str_eq(cause, expected);
    assert_no_complaint(verify_untouched(&trial));
    close_trial(&trial);
}

Test(debug, good_calls_still_run) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        assert_right(&rig, ordinary_spec(kernel));
    }
}

Test(debug, a_length_that_leaves_its_allocation_is_refused) {
    const Rig rig = rig_on_new_stream();
    float *in = NULL;
    MUST(icffi_alloc(rig.stream, 400, (void **)&in));
    assert_input_refused(&rig, (icffi_buffer){in + 10, 91},
                         "in has 364 bytes, but its allocation ends after 360");
}

Test(debug, memory_out_of_the_gpus_reach_is_refused) {
    const Rig rig = rig_on_new_stream();
    assert_input_refused(&rig, (icffi_buffer){(void *)0x1000, 4},
                         "in at 0x1000 is not memory that the GPU can reach");
    int reaches_pageable = 0;
    MUST(
        CU(cuDeviceGetAttribute)(&reaches_pageable, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, 0));
    if (!reaches_pageable) {
        float pageable[4] = {0};
        char expected[100];
        snprintf(expected, sizeof expected, "in at %p is not memory that the GPU can reach",
                 (void *)pageable);
        assert_input_refused(&rig, (icffi_buffer){pageable, 4}, expected);
    }
}

Test(debug, memory_that_a_graph_allocates_is_accepted) {
    const Rig rig = rig_on_new_stream();
    Trial trial;
    icffi_graph graph = NULL;
    open_trial(&trial, &rig, ordinary_spec(kernel_named("sum_f32")));
    MUST(icffi_graph_begin(rig.stream));
    MUST(icffi_alloc(rig.stream, ICFFI_WORKSPACE_BYTES, &trial.values[2].buffer.ptr));
    cr_assert_eq(launch_trial(&trial), cudaSuccess);
    MUST(icffi_free(rig.stream, trial.values[2].buffer.ptr));
    MUST(icffi_graph_end(rig.stream, &graph));
    MUST(icffi_graph_launch(rig.stream, graph));
    assert_no_complaint(verify_trial(&trial));
    close_trial(&trial);
}
