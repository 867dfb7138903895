/* Libraries that a wrapper must refuse. With ABI_VERSION, one that has no other symbol. Without,
 * one that is linked to the real library and hides its kernels from icffi_find_kernel. */
#include <icffi/icffi.h>

#ifdef ABI_VERSION
uint32_t icffi_abi_version(void) {
    return ABI_VERSION;
}
#else
cudaError_t icffi_find_kernel(const char *name, uint32_t *kernel) {
    (void)name;
    *kernel = icffi_manifest()->kernel_count; /* this use keeps the link */
    return cudaErrorInvalidValue;
}
#endif
