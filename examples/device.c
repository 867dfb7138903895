/* Prints the name of the device that icffi would use. Exits 77 where there is none. */
#include <icffi/icffi.h>

#include <stdio.h>

int main(void) {
    char name[256];
    cudaError_t status = icffi_preload(NULL);
    if (status == cudaSuccess) {
        status = icffi_device_name(0, name, sizeof name);
    }
    if (status == cudaSuccess) {
        puts(name);
        return 0;
    }
    fprintf(stderr, "%s\n", icffi_error_string(status));
    return status == cudaErrorInsufficientDriver || status == cudaErrorNoDevice ||
                   status == cudaErrorNoKernelImageForDevice
               ? 77
               : 1;
}
