/* Kernels of other packages, loaded at run time. */
#include "check.h"
#include "context.h"
#include "lookup.h"

#include <icffi/runtime.h>

#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>

/* The caller's buffer and not a Cause, since a path has any length. */
typedef struct {
    char *text;
    uint64_t capacity;
} Words;

__attribute__((format(printf, 2, 3))) static const void *not_found(Words cause, const char *format,
                                                                   ...) {
    va_list details;
    va_start(details, format);
    vsnprintf(cause.text, cause.capacity, format, details);
    va_end(details);
    return NULL;
}

typedef const icffi_manifest_info *GetManifest(void);

static const icffi_manifest_info *load_manifest(const char *path, Words cause) {
    void *package = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!package) {
        return not_found(cause, "%s", dlerror());
    }
    GetManifest *get_manifest =
        __extension__(GetManifest *) dlsym(package, "icffi_package_manifest");
    const icffi_manifest_info *manifest = get_manifest ? get_manifest() : NULL;
    if (!manifest) {
        return not_found(cause, "%s has no icffi_package_manifest", path);
    }
    if (manifest->abi_version != ICFFI_ABI_VERSION) {
        return not_found(cause, "%s has ABI version %u; this library needs %d", path,
                         manifest->abi_version, ICFFI_ABI_VERSION);
    }
    return manifest;
}

static const icffi_kernel_info *find_in_package(const char *path, const char *name, Words cause) {
    const icffi_manifest_info *manifest = load_manifest(path, cause);
    if (!manifest) {
        return NULL;
    }
    const icffi_kernel_info *kernel = kernel_of_name(manifest, name);
    return kernel ? kernel : not_found(cause, "the manifest of %s has no kernel %s", path, name);
}

cudaError_t icffi_package_find(const char *path, const char *name, const icffi_kernel_info **kernel,
                               char *cause, uint64_t capacity) {
    const Words words = {cause, cause ? capacity : 0};
    if (words.capacity > 0) {
        cause[0] = '\0';
    }
    /* dlopen takes an empty path for the program itself. */
    if (!path || !*path || !name || !kernel) {
        not_found(words, "the path is empty, or an argument is NULL");
        return cudaErrorInvalidValue;
    }
    const icffi_kernel_info *found = find_in_package(path, name, words);
    if (!found) {
        return cudaErrorInvalidValue;
    }
    *kernel = found;
    return cudaSuccess;
}

static cudaError_t invoke_in_context(const Call *call, uint32_t value_count, Scope *scope,
                                     Cause *cause) {
    TRY(check_present("kernel", call->kernel, cause));
    TRY(check_complete(call, value_count, cause));
    TRY(enter_stream(call->p->stream, scope, cause));
    const cudaError_t status = call->kernel->invoke(call->p, call->values);
    return status == cudaSuccess ? status : REFUSE(cause, status, "%s", icffi_error_string(status));
}

cudaError_t icffi_package_invoke(const icffi_kernel_info *kernel, const icffi_launch_params *p,
                                 const icffi_value *values, uint32_t value_count) {
    Cause cause;
    Scope scope = {0};
    const Call call = {.kernel = kernel, .p = p, .values = values};
    cudaError_t status = invoke_in_context(&call, value_count, &scope, &cause);
    status = leave_scope(&scope, status, &cause);
    return report(kernel ? kernel->symbol : __func__, status, &cause);
}
