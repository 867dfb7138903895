/* The driver and its devices. */
#include "allocations.h"
#include "contexts.h"
#include "settings.h"

#include <stdio.h>

EARLY_DRIVER_FUNCTION(cuInit, (unsigned flags), (flags)) {
    REQUIRE_VALID(flags == 0 && settings.valid);
    REQUIRE(settings.devices > 0, CUDA_ERROR_NO_DEVICE);
    initialized = true;
    return CUDA_SUCCESS;
}

EARLY_DRIVER_FUNCTION(cuDriverGetVersion, (int *version), (version)) {
    REQUIRE_VALID(version);
    *version = (int)settings.driver_version;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuDeviceGetCount, (int *count), (count)) {
    REQUIRE_VALID(count);
    *count = (int)settings.devices;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuDeviceGet, (CUdevice * device, int ordinal), (device, ordinal)) {
    REQUIRE_VALID(device);
    TRY(check_device(ordinal));
    *device = ordinal;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuDeviceGetName, (char *name, int capacity, CUdevice device),
                (name, capacity, device)) {
    REQUIRE_VALID(name && capacity > 0);
    TRY(check_device(device));
    snprintf(name, (size_t)capacity, "icffi simulator (CPU, no GPU)");
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuDeviceTotalMem, (size_t *bytes, CUdevice device), (bytes, device)) {
    REQUIRE_VALID(bytes);
    TRY(check_device(device));
    *bytes = memory_capacity();
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuDeviceGetAttribute, (int *value, CUdevice_attribute attribute, CUdevice device),
                (value, attribute, device)) {
    REQUIRE_VALID(value && attribute > 0 && attribute < CU_DEVICE_ATTRIBUTE_MAX);
    TRY(check_device(device));
    switch (attribute) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
        *value = (int)settings.compute_capability / 10;
        return CUDA_SUCCESS;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
        *value = (int)settings.compute_capability % 10;
        return CUDA_SUCCESS;
    case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT:
        *value = (int)settings.multiprocessors;
        return CUDA_SUCCESS;
    case CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE:
    case CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS:
        *value = 0;
        return CUDA_SUCCESS;
    default:
        return not_simulated("this device attribute");
    }
}
