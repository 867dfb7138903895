/* Finds a kernel in any manifest. Inline, since icffi-conform does not link the library. */
#ifndef ICFFI_ABI_LOOKUP_H
#define ICFFI_ABI_LOOKUP_H

#include <icffi/manifest.h>

#include <string.h>

/* The first of that name, or NULL. */
static inline const icffi_kernel_info *kernel_of_name(const icffi_manifest_info *manifest,
                                                      const char *name) {
    for (uint32_t i = 0; i < manifest->kernel_count; i++) {
        if (strcmp(manifest->kernels[i].name, name) == 0) {
            return &manifest->kernels[i];
        }
    }
    return NULL;
}

#endif
