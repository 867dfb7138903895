/* What the library says about itself. None of it needs a driver. */
#include "driver.h"
#include "family.h"

#include <icffi/runtime.h>

#include <string.h>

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
#define STRUCT(Type) {#Type, 0, sizeof(Type), _Alignof(Type)},
#define FIELD(Type, field) {#Type "." #field, offsetof(Type, field), \
                            sizeof(__typeof__(((Type *)0)->field)), _Alignof(__typeof__(((Type *)0)->field))},
#define BUFFER(Type) STRUCT(Type) FIELD(Type, ptr) FIELD(Type, len)
#define BUFFERS(suffix, SUFFIX, T) BUFFER(icffi_in_##suffix) BUFFER(icffi_out_##suffix)

static const icffi_layout_info layouts[] = {
    STRUCT(icffi_launch_params)
    FIELD(icffi_launch_params, grid_x)
    FIELD(icffi_launch_params, grid_y)
    FIELD(icffi_launch_params, grid_z)
    FIELD(icffi_launch_params, block_x)
    FIELD(icffi_launch_params, block_y)
    FIELD(icffi_launch_params, block_z)
    FIELD(icffi_launch_params, shared_mem_bytes)
    FIELD(icffi_launch_params, stream)
    ICFFI_FOR_EACH_TYPE(BUFFERS)
    BUFFER(icffi_buffer)
    STRUCT(icffi_value)
    STRUCT(icffi_device_info)
    FIELD(icffi_device_info, name)
    FIELD(icffi_device_info, memory_bytes)
    FIELD(icffi_device_info, l2_bytes)
    FIELD(icffi_device_info, multiprocessors)
    FIELD(icffi_device_info, compute_major)
    FIELD(icffi_device_info, compute_minor)
};
// clang-format on

const icffi_manifest_info *icffi_manifest(void) {
    static const icffi_manifest_info manifest = {
        .abi_version = ICFFI_ABI_VERSION,
        .kernel_count = KERNEL_COUNT,
        .kernels = kernel_infos,
        .layouts = layouts,
        .layout_count = sizeof layouts / sizeof layouts[0],
    };
    return &manifest;
}

static cudaError_t find_kernel(const char *name, uint32_t *kernel, Cause *cause) {
    TRY(check_present("name", name, cause));
    TRY(check_present("kernel", kernel, cause));
    for (uint32_t i = 0; i < KERNEL_COUNT; i++) {
        if (strcmp(kernel_infos[i].name, name) == 0) {
            *kernel = i;
            return cudaSuccess;
        }
    }
    return REFUSE(cause, cudaErrorInvalidValue, "no kernel has this name");
}

cudaError_t icffi_find_kernel(const char *name, uint32_t *kernel) {
    Cause cause;
    return report(__func__, find_kernel(name, kernel, &cause), &cause);
}
