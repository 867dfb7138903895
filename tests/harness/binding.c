#include "binding.h"

#include "trial.h"

#include <dlfcn.h>
#include <err.h>
#include <stddef.h>

static void *find_function(const char *name) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    if (!driver) {
        errx(1, "%s", dlerror());
    }
    return dlsym(driver, name);
}

void *driver_function(const char *name) {
    void *function = find_function(name);
    if (!function) {
        errx(1, "the driver has no %s", name);
    }
    return function;
}

bool on_simulator(void) {
    return find_function("icffi_simulator_fence") != NULL;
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
