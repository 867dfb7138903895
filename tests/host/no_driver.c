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
