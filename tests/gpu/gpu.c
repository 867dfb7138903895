#include "gpu.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

void need_gpu(void) {
    int32_t count = 0;
    const cudaError_t status = icffi_device_count(&count);
    if (status == cudaErrorInsufficientDriver || status == cudaErrorNoDevice) {
        cr_assert_null(getenv("ICFFI_REQUIRE_GPU"), "%s", icffi_error_string(status));
        cr_skip_test("needs a GPU");
    }
    cr_assert_eq(status, cudaSuccess, "%s", icffi_error_string(status));
}

Rig rig_on_new_stream(void) {
    icffi_stream stream = NULL;
    need_gpu();
    MUST(icffi_stream_create(0, &stream));
    return open_rig(stream);
}

void *driver_function(const char *name) {
    void *function = dlsym(dlopen("libcuda.so.1", RTLD_NOW), name);
    cr_assert_not_null(function, "the driver has no %s", name);
    return function;
}

uint32_t multiprocessor_count(void) {
    int count = 0;
    MUST(CU(cuDeviceGetAttribute)(&count, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 0));
    return (uint32_t)count;
}

CUcontext current_context(void) {
    CUcontext context = NULL;
    MUST(CU(cuCtxGetCurrent)(&context));
    return context;
}

Spec ordinary_spec(uint32_t kernel) {
    return (Spec){.kernel = kernel,
                  .len = 300007,
                  .data = DATA_UNIFORM,
                  .seed = kernel,
                  .offsets = {1, 2, 3},
                  .steps = 3};
}

void assert_no_complaint(const char *complaint) {
    cr_assert_null(complaint, "%s", complaint);
}

void assert_right(const Rig *rig, Spec spec) {
    Trial trial;
    open_trial(&trial, rig, spec);
    MUST(launch_trial(&trial));
    assert_no_complaint(verify_trial(&trial));
    close_trial(&trial);
}

void on_fresh_thread(void *(*body)(void *), void *argument) {
    pthread_t thread;
    cr_assert_eq(pthread_create(&thread, NULL, body, argument), 0);
    cr_assert_eq(pthread_join(thread, NULL), 0);
}
