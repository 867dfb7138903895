#include "driver.h"

#include <icffi/runtime.h>

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

/* Machine code runs on any driver of its toolkit's major version; its compression needs 12.4. */
enum { OLDEST_DRIVER = CUDA_VERSION >= 13000 ? CUDA_VERSION / 1000 * 1000 : 12040 };

Driver driver;
static atomic_bool has_functions;
static cudaError_t open_status;
static Cause open_cause;

/* Stores the function's address at `pointer`, unless the driver lacks it. */
static cudaError_t find_function(void *library, const char *name, void *pointer, Cause *cause) {
    void *address = dlsym(library, name);
    if (!address) {
        return REFUSE(cause, cudaErrorInsufficientDriver,
                      "the CUDA driver is too old: it has no %s", name);
    }
    memcpy(pointer, (const void *)&address, sizeof address);
    return cudaSuccess;
}

static cudaError_t load_driver(Cause *cause) {
#define TEXT(name) #name
#define FUNCTION(name) {TEXT(name), (void *)&driver.name},
    static const struct {
        const char *name;
        void *pointer;
    } functions[] = {FOR_EACH_DRIVER_FUNCTION(FUNCTION)};

    void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        return REFUSE(cause, cudaErrorInsufficientDriver, "there is no CUDA driver: %s", dlerror());
    }
    for (size_t i = 0; i < sizeof functions / sizeof functions[0]; i++) {
        TRY(find_function(library, functions[i].name, functions[i].pointer, cause));
    }
    atomic_store(&has_functions, true);

    int version = 0;
    TRY(DRIVER(cause, cuDriverGetVersion, &version));
    if (version < OLDEST_DRIVER) {
        return REFUSE(cause, cudaErrorInsufficientDriver,
                      "the driver supports CUDA %d.%d; this build needs %d.%d", version / 1000,
                      version % 1000 / 10, OLDEST_DRIVER / 1000, OLDEST_DRIVER % 1000 / 10);
    }
    return DRIVER(cause, cuInit, 0);
}

static void open_once(void) {
    open_status = load_driver(&open_cause);
}

cudaError_t open_driver(Cause *cause) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
    if (open_status != cudaSuccess) {
        *cause = open_cause;
    }
    return open_status;
}

const char *driver_error_string(cudaError_t status) {
    const char *text = NULL;
    if (atomic_load(&has_functions)) {
        driver.cuGetErrorString((CUresult)status, &text);
    }
    return text;
}

cudaError_t driver_failure(Cause *cause, const char *name, CUresult result) {
    /* cuda.h and driver_types.h give the same error the same number. */
    const cudaError_t status = result == CUDA_ERROR_UNSUPPORTED_PTX_VERSION
                                   ? cudaErrorInsufficientDriver
                                   : (cudaError_t)result;
    return REFUSE(cause, status, "%s failed: %s", name, icffi_error_string(status));
}
