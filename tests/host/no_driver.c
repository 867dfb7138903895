/* A machine without CUDA. */
#include "trial.h"

#include <criterion/criterion.h>
#include <dlfcn.h>

Test(no_driver, every_call_says_so) {
    if (dlopen("libcuda.so.1", RTLD_NOW)) {
        cr_skip_test("a driver is present; `meson test` hides it");
    }
    const char *call = first_call_not_giving(35, "there is no CUDA driver: ");
    cr_assert_null(call, "%s", call);
    int32_t count = -1;
    char bytes[2] = "";
    void *ptr = NULL;
    icffi_event event = (icffi_event)bytes;
    icffi_graph graph = (icffi_graph)bytes;
    cr_assert_eq(icffi_device_count(&count), 35);
    cr_assert_eq(count, 0);
    cr_assert_eq(icffi_device_properties(0, &(icffi_device_info){0}), 35);
    cr_assert_eq(icffi_stream_create_beside(NULL, &(icffi_stream){0}), 35);
    cr_assert_eq(icffi_stream_device(NULL, &count), 35);
    cr_assert_eq(icffi_stream_wait(NULL, event), 35);
    cr_assert_eq(icffi_stream_follow(NULL, NULL), 35);
    cr_assert_eq(icffi_stream_synchronize(NULL), 35);
    cr_assert_eq(icffi_stream_destroy((icffi_stream)bytes), 35);
    cr_assert_eq(icffi_alloc(NULL, 1, &ptr), 35);
    cr_assert_eq(icffi_free(NULL, bytes), 35);
    cr_assert_eq(icffi_copy(NULL, bytes, bytes + 1, 1), 35);
    cr_assert_eq(icffi_pinned_alloc(NULL, 1, &ptr), 35);
    cr_assert_eq(icffi_pinned_free(bytes), 35);
    cr_assert_eq(icffi_mailbox_acquire(NULL, &ptr), 35);
    cr_assert_eq(icffi_memset(NULL, bytes, 0, 1), 35);
    cr_assert_eq(icffi_event_create(NULL, &event), 35);
    cr_assert_eq(icffi_event_record(NULL, event), 35);
    cr_assert_eq(icffi_event_query(event, &(uint32_t){0}), 35);
    cr_assert_eq(icffi_event_synchronize(event), 35);
    cr_assert_eq(icffi_event_elapsed(event, event, &(float){0}), 35);
    cr_assert_eq(icffi_event_destroy(event), 35);
    cr_assert_eq(icffi_graph_begin(NULL), 35);
    cr_assert_eq(icffi_graph_end(NULL, &graph), 35);
    cr_assert_eq(icffi_graph_launch(NULL, graph), 35);
    cr_assert_eq(icffi_graph_destroy(graph), 35);
    cr_assert_str_eq(icffi_error_string(35), "no CUDA driver, or one too old for this build");
    cr_assert_str_eq(icffi_error_string(cudaErrorUnknown), "an unknown CUDA status");
}
