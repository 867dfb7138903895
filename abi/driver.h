/* The CUDA driver, opened on first use so that the library loads without one. */
#ifndef ICFFI_ABI_DRIVER_H
#define ICFFI_ABI_DRIVER_H

#include "refusal.h"

#include <cuda.h>

/* Every driver function that icffi calls. cuda.h maps some of these names to versioned ones. */
#define FOR_EACH_DRIVER_FUNCTION(X)                                                                \
    X(cuCtxGetCurrent)                                                                             \
    X(cuCtxGetDevice)                                                                              \
    X(cuCtxGetId)                                                                                  \
    X(cuCtxPopCurrent)                                                                             \
    X(cuCtxPushCurrent)                                                                            \
    X(cuDeviceGet)                                                                                 \
    X(cuDeviceGetAttribute)                                                                        \
    X(cuDeviceGetCount)                                                                            \
    X(cuDeviceGetName)                                                                             \
    X(cuDevicePrimaryCtxRetain)                                                                    \
    X(cuDeviceTotalMem)                                                                            \
    X(cuDriverGetVersion)                                                                          \
    X(cuEventCreate)                                                                               \
    X(cuEventDestroy)                                                                              \
    X(cuEventElapsedTime)                                                                          \
    X(cuEventQuery)                                                                                \
    X(cuEventRecord)                                                                               \
    X(cuEventSynchronize)                                                                          \
    X(cuFuncGetAttribute)                                                                          \
    X(cuGetErrorString)                                                                            \
    X(cuGraphDestroy)                                                                              \
    X(cuGraphExecDestroy)                                                                          \
    X(cuGraphInstantiateWithFlags)                                                                 \
    X(cuGraphLaunch)                                                                               \
    X(cuInit)                                                                                      \
    X(cuKernelGetFunction)                                                                         \
    X(cuLaunchKernelEx)                                                                            \
    X(cuLibraryGetKernel)                                                                          \
    X(cuLibraryLoadData)                                                                           \
    X(cuMemAllocAsync)                                                                             \
    X(cuMemAllocHost)                                                                              \
    X(cuMemFreeAsync)                                                                              \
    X(cuMemFreeHost)                                                                               \
    X(cuMemcpyAsync)                                                                               \
    X(cuMemsetD8Async)                                                                             \
    X(cuPointerGetAttributes)                                                                      \
    X(cuStreamBeginCapture)                                                                        \
    X(cuStreamCreate)                                                                              \
    X(cuStreamDestroy)                                                                             \
    X(cuStreamEndCapture)                                                                          \
    X(cuStreamGetCtx)                                                                              \
    X(cuStreamIsCapturing)                                                                         \
    X(cuStreamSynchronize)                                                                         \
    X(cuStreamWaitEvent)

#define DRIVER_POINTER(name) __typeof__(name) *(name);
typedef struct {
    FOR_EACH_DRIVER_FUNCTION(DRIVER_POINTER)
} Driver;
#undef DRIVER_POINTER

/* Usable once open_driver has succeeded. */
extern Driver driver;

cudaError_t open_driver(Cause *cause);

/* The driver's words for a status, or NULL where it has none or is not open. Never opens it. */
const char *driver_error_string(cudaError_t status);

/* Turns a failure of the driver function `name` into a status and a cause. */
cudaError_t driver_failure(Cause *cause, const char *name, CUresult result);

static inline cudaError_t driver_status(Cause *cause, const char *name, CUresult result) {
    return result == CUDA_SUCCESS ? cudaSuccess : driver_failure(cause, name, result);
}

#define DRIVER(cause, name, ...) driver_status(cause, #name, driver.name(__VA_ARGS__))

#endif
