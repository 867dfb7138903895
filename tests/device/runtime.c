/* Devices, streams, memory and graphs. */
#include "device.h"

#include <stdlib.h>

Test(runtime, devices_are_counted_and_named) {
    need_device();
    int32_t count = 0;
    char name[256];
    char drivers_name[256];
    char cut[4];
    icffi_stream stream = NULL;
    MUST(icffi_device_count(&count));
    MUST(icffi_device_name(0, name, sizeof name));
    MUST(icffi_device_name(0, cut, sizeof cut));
    MUST(CU(cuDeviceGetName)(drivers_name, sizeof drivers_name, 0));
    cr_assert_str_eq(name, drivers_name);
    name[3] = 0;
    cr_assert_str_eq(cut, name);
    cr_assert_eq(icffi_device_name(count, name, sizeof name), cudaErrorInvalidDevice);
    cr_assert_eq(icffi_stream_create(count, &stream), cudaErrorInvalidDevice);
    cr_assert_eq(icffi_stream_create(-1, &stream), cudaErrorInvalidDevice);
    cr_assert_null(stream);
}

Test(runtime, a_hidden_gpu_is_no_device) {
    int32_t count = -1;
    setenv("CUDA_VISIBLE_DEVICES", "", 1);
    setenv("ICFFI_SIMULATOR_DEVICES", "0", 1);
    cr_assert_eq(icffi_device_count(&count), cudaErrorNoDevice);
    cr_assert_eq(count, 0);
    cr_assert_eq(icffi_preload(NULL), cudaErrorNoDevice);
}

Test(runtime, a_stream_is_non_blocking_and_in_the_primary_context) {
    const Rig rig = rig_on_new_stream();
    unsigned flags = 0;
    CUcontext context = NULL;
    CUcontext primary = NULL;
    MUST(CU(cuStreamGetFlags)(rig.stream, &flags));
    MUST(CU(cuStreamGetCtx)(rig.stream, &context));
    MUST(CU(cuDevicePrimaryCtxRetain)(&primary, 0));
    cr_assert_eq(flags, CU_STREAM_NON_BLOCKING);
    cr_assert_eq(context, primary);
    close_rig(&rig);
    cr_assert_eq(icffi_stream_destroy(rig.stream), cudaSuccess);
    cr_assert_null(current_context());
}

Test(runtime, allocation_of_nothing_and_of_too_much) {
    const Rig rig = rig_on_new_stream();
    void *ptr = &ptr;
    MUST(icffi_alloc(rig.stream, 0, &ptr));
    cr_assert_null(ptr);
    cr_assert_eq(icffi_alloc(rig.stream, 1ULL << 46U, &ptr), cudaErrorMemoryAllocation);
    cr_assert_neq(icffi_alloc(rig.stream, UINT64_MAX, &ptr), cudaSuccess);
    cr_assert_null(ptr);
    assert_right(&rig, ordinary_spec(0));
}

Test(runtime, the_driver_words_its_own_errors) {
    need_device();
    const char *words = NULL;
    MUST(CU(cuGetErrorString)(CUDA_ERROR_ILLEGAL_ADDRESS, &words));
    cr_assert_str_eq(icffi_error_string((cudaError_t)CUDA_ERROR_ILLEGAL_ADDRESS), words);
}

static void *end_capture(void *argument) {
    const Rig *rig = argument;
    icffi_graph graph = NULL;
    MUST(icffi_graph_end(rig->stream, &graph));
    MUST(icffi_graph_launch(rig->stream, graph));
    MUST(icffi_graph_destroy(graph));
    return NULL;
}

Test(runtime, capture_refuses_pageable_copies_and_may_end_on_another_thread) {
    Rig rig = rig_on_new_stream();
    int pageable = 1;
    void *graphs_own = NULL;
    enter_primary_context();
    uint32_t *pinned = pinned_words(2);
    pinned[0] = 7;

    MUST(icffi_graph_begin(rig.stream));
    cr_assert_eq(icffi_copy(rig.stream, rig.workspace, &pageable, sizeof pageable),
                 cudaErrorStreamCaptureUnsupported);
    cr_assert_eq(icffi_copy(rig.stream, &pageable, rig.workspace, sizeof pageable),
                 cudaErrorStreamCaptureUnsupported);
    MUST(icffi_alloc(rig.stream, sizeof *pinned, &graphs_own));
    MUST(icffi_copy(rig.stream, graphs_own, &pinned[0], sizeof *pinned));
    MUST(icffi_copy(rig.stream, rig.workspace, graphs_own, sizeof *pinned));
    MUST(icffi_copy(rig.stream, &pinned[1], rig.workspace, sizeof *pinned));
    MUST(icffi_free(rig.stream, graphs_own));
    on_fresh_thread(end_capture, &rig);
    MUST(icffi_stream_synchronize(rig.stream));
    cr_assert_eq(pinned[1], 7);
    cr_assert_eq(pageable, 1);
}

Test(runtime, ending_no_capture_is_an_error) {
    const Rig rig = rig_on_new_stream();
    icffi_graph graph = NULL;
    cr_assert_neq(icffi_graph_end(rig.stream, &graph), cudaSuccess);
    cr_assert_null(graph);
}
