/* Devices, streams, memory, events and graphs. */
#include "device.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static uint32_t attribute_of_device(CUdevice_attribute attribute) {
    int value = 0;
    MUST(CU(cuDeviceGetAttribute)(&value, attribute, 0));
    return (uint32_t)value;
}

Test(runtime, devices_are_counted_and_described) {
    need_device();
    int32_t count = 0;
    icffi_device_info info;
    char name[256];
    size_t memory_bytes = 0;
    icffi_stream stream = NULL;
    MUST(icffi_device_count(&count));
    MUST(icffi_device_properties(0, &info));
    MUST(CU(cuDeviceGetName)(name, sizeof name, 0));
    MUST(CU(cuDeviceTotalMem)(&memory_bytes, 0));
    cr_assert_str_eq(info.name, name);
    cr_assert_eq(info.memory_bytes, memory_bytes);
    cr_assert_eq(info.l2_bytes, attribute_of_device(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE));
    cr_assert_eq(info.multiprocessors, multiprocessor_count());
    cr_assert_eq(info.compute_major,
                 attribute_of_device(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR));
    cr_assert_eq(info.compute_minor,
                 attribute_of_device(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR));
    cr_assert_eq(icffi_device_properties(count, &info), cudaErrorInvalidDevice);
    cr_assert_str_eq(info.name, name);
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

Test(runtime, a_stream_beside_another_shares_its_context) {
    need_device();
    CUcontext own = create_context();
    CUcontext found = NULL;
    CUstream first = NULL;
    icffi_stream second = NULL;
    MUST(CU(cuStreamCreate)(&first, CU_STREAM_DEFAULT));
    MUST(CU(cuCtxSetCurrent)(NULL));
    MUST(icffi_stream_create_beside(first, &second));
    MUST(CU(cuStreamGetCtx)(second, &found));
    cr_assert_eq(found, own);
    cr_assert_null(current_context());
}

Test(runtime, each_stream_tells_its_device) {
    int32_t count = 0;
    setenv("ICFFI_SIMULATOR_DEVICES", "3", 1);
    MUST(icffi_device_count(&count));
    for (int32_t device = 0; device < count; device++) {
        icffi_stream stream = NULL;
        int32_t told = -1;
        MUST(icffi_stream_create(device, &stream));
        MUST(icffi_stream_device(stream, &told));
        cr_assert_eq(told, device);
        MUST(icffi_stream_device(NULL, &told));
        cr_assert_eq(told, 0);
    }
}

Test(runtime, pinned_memory_is_set_and_copied_behind_a_blocked_stream) {
    const Rig rig = rig_on_new_stream();
    unsigned char *pinned = NULL;
    unsigned char *device = rig.workspace;
    Gate gate;
    MUST(icffi_pinned_alloc(rig.stream, 8, (void **)&pinned));
    memset(pinned, 1, 8);
    close_gate(&gate, rig.stream);
    MUST(icffi_memset(rig.stream, device, 2, 8));
    MUST(icffi_memset(rig.stream, device + 1, 0xff, 3));
    MUST(icffi_memset(rig.stream, NULL, 9, 0));
    MUST(icffi_copy(rig.stream, pinned, device, 5));
    MUST(icffi_memset(rig.stream, pinned + 6, 3, 1));
    cr_assert_arr_eq(pinned, "\1\1\1\1\1\1\1\1", 8);
    open_gate(&gate);
    MUST(icffi_stream_synchronize(rig.stream));
    cr_assert_arr_eq(pinned, "\2\xff\xff\xff\2\1\3\1", 8);
    MUST(icffi_pinned_free(pinned));
    cr_assert_null(current_context());
}

Test(runtime, a_mailbox_receives_a_result_and_is_reused_without_a_wait) {
    const Rig rig = rig_on_new_stream();
    const float terms[] = {1, 2, 3};
    float *x = NULL;
    float *first = NULL;
    float *second = NULL;
    float *again = NULL;
    Gate gate;
    MUST(icffi_alloc(rig.stream, sizeof terms, (void **)&x));
    MUST(icffi_copy(rig.stream, x, terms, sizeof terms));
    close_gate(&gate, rig.stream);
    MUST(icffi_mailbox_acquire(rig.stream, (void **)&first));
    MUST(icffi_mailbox_acquire(rig.stream, (void **)&second));
    cr_assert_neq(first, second);
    MUST(icffi_mailbox_release(first));
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_mailbox_release(first));
    MUST(icffi_mailbox_acquire(rig.stream, (void **)&again));
    cr_assert_eq(again, first);

    float *last = first + (ICFFI_MAILBOX_BYTES / sizeof *first) - 1;
    MUST(icffi_sum_f32((icffi_launch_params){.stream = rig.stream}, (icffi_in_f32){x, 3},
                       (icffi_out_f32){last, 1},
                       (icffi_out_u8){rig.workspace, ICFFI_WORKSPACE_BYTES}));
    open_gate(&gate);
    MUST(icffi_stream_synchronize(rig.stream));
    cr_assert_eq(*last, 6);
    cr_assert_null(current_context());
}

Test(runtime, no_mailbox_of_a_destroyed_context_is_handed_out) {
    need_device();
    for (uint8_t round = 1; round <= 3; round++) {
        unsigned char *mailbox = NULL;
        CUcontext context = create_context();
        MUST(icffi_mailbox_acquire(NULL, (void **)&mailbox));
        MUST(icffi_memset(NULL, mailbox, round, ICFFI_MAILBOX_BYTES));
        MUST(icffi_stream_synchronize(NULL));
        cr_assert_eq(mailbox[0], round);
        MUST(icffi_mailbox_release(mailbox));
        MUST(CU(cuCtxDestroy)(context));
    }
}

/* Go's collector may free pinned memory at any moment. */
Test(runtime, pinned_memory_comes_and_goes_during_a_capture) {
    const Rig rig = rig_on_new_stream();
    void *before = NULL;
    unsigned char *during = NULL;
    icffi_graph graph = NULL;
    MUST(icffi_pinned_alloc(rig.stream, 64 << 20, &before));
    MUST(icffi_graph_begin(rig.stream));
    MUST(icffi_mailbox_acquire(rig.stream, (void **)&during));
    MUST(icffi_memset(rig.stream, during, 7, 1));
    MUST(icffi_pinned_free(before));
    MUST(icffi_graph_end(rig.stream, &graph));
    MUST(icffi_graph_launch(rig.stream, graph));
    MUST(icffi_stream_synchronize(rig.stream));
    cr_assert_eq(during[0], 7);
    MUST(icffi_graph_destroy(graph));
}

Test(runtime, pageable_memory_is_not_set) {
    const Rig rig = rig_on_new_stream();
    unsigned char pageable = 1;
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_memset(rig.stream, &pageable, 0, 1));
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_pinned_free(&pageable));
    MUST(icffi_stream_synchronize(rig.stream));
    cr_assert_eq(pageable, 1);
}

static bool is_done(icffi_event event) {
    uint32_t done = 2;
    MUST(icffi_event_query(event, &done));
    cr_assert_leq(done, 1);
    return done;
}

Test(runtime, events_mark_work_and_time_it) {
    const Rig rig = rig_on_new_stream();
    icffi_event start = NULL;
    icffi_event end = NULL;
    float milliseconds = -1;
    Gate gate;
    MUST(icffi_event_create(rig.stream, &start));
    MUST(icffi_event_create(rig.stream, &end));
    cr_assert(is_done(end));
    MUST(icffi_event_record(rig.stream, start));
    MUST(icffi_event_synchronize(start));
    close_gate(&gate, rig.stream);
    MUST(icffi_event_record(rig.stream, end));
    usleep(20000);
    cr_assert(is_done(start) && !is_done(end));
    EXPECT_STATUS(CUDA_ERROR_NOT_READY, icffi_event_elapsed(start, end, &milliseconds));
    open_gate(&gate);
    MUST(icffi_event_synchronize(end));
    cr_assert(is_done(end));
    MUST(icffi_event_elapsed(start, end, &milliseconds));
    cr_assert_geq(milliseconds, 19);
    MUST(icffi_event_destroy(start));
    MUST(icffi_event_destroy(end));
    MUST(icffi_event_destroy(NULL));
    cr_assert_null(current_context());
}

static void wait_by_event(icffi_stream stream, icffi_stream other) {
    icffi_event event = NULL;
    MUST(icffi_event_create(other, &event));
    MUST(icffi_event_record(other, event));
    MUST(icffi_stream_wait(stream, event));
    MUST(icffi_event_destroy(event));
}

Test(runtime, a_stream_waits_for_another_of_any_context) {
    need_device();
    icffi_stream streams[3] = {NULL};
    unsigned char *pinned = NULL;
    MUST(icffi_stream_create(0, &streams[1]));
    create_context();
    MUST(icffi_stream_create_beside(NULL, &streams[2]));
    MUST(CU(cuCtxSetCurrent)(NULL));
    MUST(icffi_pinned_alloc(NULL, 1, (void **)&pinned));
    for (uint8_t round = 1; round <= 12; round++) {
        icffi_stream first = streams[round % 3];
        icffi_stream second = streams[(round + 1 + (round % 2)) % 3];
        Gate gate;
        enter_primary_context();
        close_gate(&gate, first);
        MUST(CU(cuCtxSetCurrent)(NULL));
        MUST(icffi_memset(first, pinned, round, 1));
        if (round <= 6) {
            wait_by_event(second, first);
        } else {
            MUST(icffi_stream_follow(second, first));
        }
        open_gate(&gate);
        MUST(icffi_stream_synchronize(second));
        cr_assert_eq(pinned[0], round);
        cr_assert_null(current_context());
    }
}

Test(runtime, allocation_of_nothing_and_of_too_much) {
    const Rig rig = rig_on_new_stream();
    void *ptr = &ptr;
    MUST(icffi_alloc(rig.stream, 0, &ptr));
    cr_assert_null(ptr);
    ptr = &ptr;
    MUST(icffi_pinned_alloc(rig.stream, 0, &ptr));
    MUST(icffi_pinned_free(ptr));
    cr_assert_neq(icffi_pinned_alloc(rig.stream, UINT64_MAX, &ptr), cudaSuccess);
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
