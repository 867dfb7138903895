/* What the library says about itself. None of it needs a driver. */
#include "driver.h"
#include "family.h"
#include "lookup.h"

#include <icffi/runtime.h>

uint32_t icffi_abi_version(void) {
    return ICFFI_ABI_VERSION;
}

uint64_t icffi_workspace_bytes(void) {
    return ICFFI_WORKSPACE_BYTES;
}

const char *icffi_version(void) {
    return ICFFI_VERSION;
}

const char *icffi_error_string(cudaError_t status) {
    static const struct {
        cudaError_t status;
        const char *text;
    } own[] = {
        {cudaSuccess, "no error"},
        {cudaErrorInvalidValue, "an argument is invalid"},
        {cudaErrorMemoryAllocation, "out of memory"},
        {cudaErrorInvalidConfiguration, "the kernel cannot take this launch geometry"},
        {cudaErrorInsufficientDriver, "no CUDA driver, or one too old for this build"},
        {cudaErrorNoDevice, "no CUDA device"},
        {cudaErrorInvalidDevice, "no CUDA device with this number"},
        {cudaErrorNoKernelImageForDevice, "this build has no kernels for the GPU"},
        {cudaErrorStreamCaptureUnsupported, "not allowed while the stream is being captured"},
    };
    for (size_t i = 0; i < sizeof own / sizeof own[0]; i++) {
        if (own[i].status == status) {
            return own[i].text;
        }
    }
    const char *text = driver_error_string(status);
    return text ? text : "an unknown CUDA status";
}

// clang-format off
static const icffi_layout_info layouts[] = {
    ICFFI_KERNEL_LAYOUTS
    ICFFI_BUFFER_LAYOUT(icffi_buffer)
    ICFFI_STRUCT_LAYOUT(icffi_value)
    ICFFI_STRUCT_LAYOUT(icffi_device_info)
    ICFFI_FIELD_LAYOUT(icffi_device_info, name)
    ICFFI_FIELD_LAYOUT(icffi_device_info, memory_bytes)
    ICFFI_FIELD_LAYOUT(icffi_device_info, l2_bytes)
    ICFFI_FIELD_LAYOUT(icffi_device_info, multiprocessors)
    ICFFI_FIELD_LAYOUT(icffi_device_info, compute_major)
    ICFFI_FIELD_LAYOUT(icffi_device_info, compute_minor)
};
// clang-format on

const icffi_manifest_info *icffi_manifest(void) {
    static const icffi_manifest_info manifest = {
        .abi_version = ICFFI_ABI_VERSION,
        .kernel_count = KERNEL_COUNT,
        .kernels = kernel_infos,
        .layouts = layouts,
        .layout_count = sizeof layouts / sizeof layouts[0],
        .strict = 1,
    };
    return &manifest;
}

static cudaError_t find_kernel(const char *name, uint32_t *kernel, Cause *cause) {
    TRY(check_present("name", name, cause));
    TRY(check_present("kernel", kernel, cause));
    const icffi_kernel_info *found = kernel_of_name(icffi_manifest(), name);
    if (!found) {
        return REFUSE(cause, cudaErrorInvalidValue, "no kernel has this name");
    }
    *kernel = (uint32_t)(found - kernel_infos);
    return cudaSuccess;
}

cudaError_t icffi_find_kernel(const char *name, uint32_t *kernel) {
    Cause cause;
    return report(__func__, find_kernel(name, kernel, &cause), &cause);
}
