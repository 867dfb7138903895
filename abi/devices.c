#include "devices.h"

#include "context.h"

static cudaError_t device_count(int32_t *count, Cause *cause) {
    TRY(check_present("count", count, cause));
    *count = 0;
    TRY(open_driver(cause));
    return DRIVER(cause, cuDeviceGetCount, count);
}

cudaError_t icffi_device_count(int32_t *count) {
    Cause cause;
    return report(__func__, device_count(count, &cause), &cause);
}

cudaError_t describe_device(CUdevice device, icffi_device_info *info, Cause *cause) {
    int major = 0;
    int minor = 0;
    int multiprocessors = 0;
    int l2_bytes = 0;
    const struct {
        int *value;
        CUdevice_attribute attribute;
    } queries[] = {
        {&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR},
        {&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR},
        {&multiprocessors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT},
        {&l2_bytes, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE},
    };
    for (size_t i = 0; i < sizeof queries / sizeof queries[0]; i++) {
        TRY(DRIVER(cause, cuDeviceGetAttribute, queries[i].value, queries[i].attribute, device));
    }
    icffi_device_info found = {.l2_bytes = (uint64_t)l2_bytes,
                               .multiprocessors = (uint32_t)multiprocessors,
                               .compute_major = (uint32_t)major,
                               .compute_minor = (uint32_t)minor};
    TRY(DRIVER(cause, cuDeviceGetName, found.name, sizeof found.name - 1, device));
    TRY(DRIVER(cause, cuDeviceTotalMem, &found.memory_bytes, device));
    *info = found;
    return cudaSuccess;
}

static cudaError_t device_properties(int32_t ordinal, icffi_device_info *info, Cause *cause) {
    CUdevice device = 0;
    TRY(check_present("info", info, cause));
    TRY(find_device(ordinal, &device, cause));
    return describe_device(device, info, cause);
}

cudaError_t icffi_device_properties(int32_t device, icffi_device_info *info) {
    Cause cause;
    return report(__func__, device_properties(device, info, &cause), &cause);
}
