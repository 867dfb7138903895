#include "package.h"

#include <dlfcn.h>

void *load_package(const Package *package) {
    void *handle = dlopen(package->path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        fail("%s", dlerror());
    }
    return handle;
}

Function *function_of(const Package *package, const char *name) {
    const Export *exported = find_export(&package->exports, name);
    if (!exported || exported->mangled) {
        return NULL;
    }
    return __extension__(Function *)
        dlsym(load_package(package), outcome_of(PASSED, "icffi_%s", name).text);
}

const icffi_manifest_info *manifest_of(const Package *package) {
    Function *function = function_of(package, "package_manifest");
    function = function ? function : function_of(package, "manifest");
    return function ? ((const icffi_manifest_info *(*)(void))function)() : NULL;
}

Outcome read_entry(const Job *job) {
    const icffi_manifest_info *manifest = manifest_of(job->package);
    return job->entry < manifest->kernel_count ? describe_entry(&manifest->kernels[job->entry])
                                               : outcome_of(SKIPPED, "there are no more");
}

Outcome claims_strict(const Job *job) {
    return manifest_of(job->package)->strict ? passed : outcome_of(SKIPPED, "it does not");
}
