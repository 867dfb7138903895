#include "binding.h"

#include "outcome.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

static void *find_function(const char *name) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    if (!driver) {
        give_up("there is no CUDA driver (%s)", dlerror());
    }
    return dlsym(driver, name);
}

void *driver_function(const char *name) {
    void *function = find_function(name);
    if (!function) {
        give_up("the CUDA driver is too old: it has no %s", name);
    }
    return function;
}

const char *status_words(int status) {
    static char words[200];
    const char *text = NULL;
    /* The driver has no words for the statuses that only cudart gives. */
    const bool known = CU(cuGetErrorString)((CUresult)status, &text) == CUDA_SUCCESS;
    snprintf(words, sizeof words, known ? "status %d (%s)" : "status %d", status, text);
    return words;
}

void check_driver_call(bool blames_kernel, const char *name, CUresult result) {
    if (result != CUDA_SUCCESS) {
        (blames_kernel ? fail : give_up)("%s gave %s", name, status_words((int)result));
    }
}

bool on_simulator(void) {
    return find_function("icffi_simulator_fence") != NULL;
}

uint32_t multiprocessor_count(void) {
    int count = 0;
    OR_GIVE_UP(cuDeviceGetAttribute, &count, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 0);
    return (uint32_t)count;
}

CUcontext current_context(void) {
    CUcontext context = NULL;
    OR_GIVE_UP(cuCtxGetCurrent, &context);
    return context;
}

/* The four-argument form exists under this name from CUDA 12.5 on. */
CUcontext create_context(void) {
    CUcontext context = NULL;
    OR_GIVE_UP(cuCtxCreate_v4, &context, NULL, 0, 0);
    return context;
}

void on_fresh_thread(void *(*body)(void *), void *argument) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, body, argument) != 0) {
        give_up("cannot start a thread");
    }
    pthread_join(thread, NULL);
}
