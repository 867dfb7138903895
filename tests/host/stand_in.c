#include "stand_in.h"

#include <stddef.h>

StandIn stand_in = {.driver_version = CUDA_VERSION,
                    .compute_capability = 90,
                    .compiled_for = 90,
                    .multiprocessors = 132};

CUresult cuDriverGetVersion(int *driverVersion) {
    *driverVersion = stand_in.driver_version;
    return CUDA_SUCCESS;
}

CUresult cuInit(unsigned Flags) {
    stand_in.inits++;
    return Flags ? CUDA_ERROR_INVALID_VALUE : stand_in.init_result;
}

CUresult cuDeviceGetCount(int *count) {
    *count = 1;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev) {
    switch (attrib) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
        *pi = stand_in.compute_capability / 10;
        break;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
        *pi = stand_in.compute_capability % 10;
        break;
    case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT:
        *pi = stand_in.multiprocessors;
        break;
    default:
        *pi = 0;
    }
    return dev == 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

CUresult cuFuncGetAttribute(int *pi, CUfunction_attribute attrib, CUfunction hfunc) {
    (void)hfunc;
    *pi = attrib == CU_FUNC_ATTRIBUTE_PTX_VERSION ? stand_in.compiled_for : 0;
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction f, void **kernelParams,
                          void **extra) {
    (void)f;
    stand_in.launches++;
    stand_in.launched = *config;
    return kernelParams && !extra ? stand_in.launch_result : CUDA_ERROR_INVALID_VALUE;
}
