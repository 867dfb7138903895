/* Prints the name of the device that icffi would use. Exits 77 where there is none. */
#include <icffi/icffi.h>

#include <stdio.h>

int main(void) {
    icffi_device_info device;
    cudaError_t status = icffi_preload(NULL);
    if (status == cudaSuccess) {
        status = icffi_device_properties(0, &device);
    }
    if (status == cudaSuccess) {
        puts(device.name);
        return 0;
    }
    fprintf(stderr, "%s\n", icffi_error_string(status));
    return status == cudaErrorInsufficientDriver || status == cudaErrorNoDevice ||
                   status == cudaErrorNoKernelImageForDevice
               ? 77
               : 1;
}
