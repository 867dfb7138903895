/* The rules that need no device. */
#include "lookup.h"
#include "package.h"

#include <glob.h>
#include <inttypes.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static const Outcome no_manifest = {SKIPPED, "it has no manifest"};

Outcome check_loads(const Job *job) {
    load_package(job->package);
    return passed;
}

static void expect_version(uint32_t version) {
    if (version != ICFFI_ABI_VERSION) {
        fail("it has ABI version %u, not %d", version, ICFFI_ABI_VERSION);
    }
}

Outcome check_abi_version(const Job *job) {
    Function *get_version = function_of(job->package, "abi_version");
    if (get_version) {
        expect_version(((uint32_t (*)(void))get_version)());
    }
    const icffi_manifest_info *manifest = manifest_of(job->package);
    if (manifest) {
        expect_version(manifest->abi_version);
    }
    return manifest || get_version ? passed : no_manifest;
}

static void compare_layout(const icffi_manifest_info *manifest, const icffi_layout_info *wanted) {
    for (uint32_t i = 0; i < manifest->layout_count; i++) {
        const icffi_layout_info *found = &manifest->layouts[i];
        if (strcmp(found->name, wanted->name) != 0) {
            continue;
        }
        if (found->offset != wanted->offset || found->size != wanted->size ||
            found->alignment != wanted->alignment) {
            fail("%s has offset %" PRIu64 ", size %" PRIu64 " and alignment %" PRIu64
                 ", not %" PRIu64 ", %" PRIu64 " and %" PRIu64,
                 wanted->name, found->offset, found->size, found->alignment, wanted->offset,
                 wanted->size, wanted->alignment);
        }
        return;
    }
    /* A package may leave out the buffers that it does not use. */
    if (strstr(wanted->name, "launch_params")) {
        fail("the manifest has no layout of %s", wanted->name);
    }
}

Outcome check_layout(const Job *job) {
    static const icffi_layout_info layouts[] = {ICFFI_KERNEL_LAYOUTS};
    const icffi_manifest_info *manifest = manifest_of(job->package);
    for (size_t i = 0; manifest && i < sizeof layouts / sizeof layouts[0]; i++) {
        compare_layout(manifest, &layouts[i]);
    }
    return manifest ? passed : no_manifest;
}

Outcome check_manifest(const Job *job) {
    const icffi_manifest_info *manifest = manifest_of(job->package);
    for (uint32_t i = 0; manifest && i < manifest->kernel_count; i++) {
        const icffi_kernel_info *entry = &manifest->kernels[i];
        const Outcome described = describe_entry(entry);
        Signature signature;
        Outcome complaint;
        if (described.verdict != PASSED) {
            fail("entry %u: %s", i + 1, described.text);
        }
        if (!parse_signature(described.text, &signature, &complaint)) {
            fail("%s: %s", entry->name, complaint.text);
        }
        if (kernel_of_name(manifest, entry->name) != entry) {
            fail("%s is listed twice", entry->name);
        }
    }
    return manifest ? passed : no_manifest;
}

/* The loader's own account of loading the package, from a new copy of this program. */
static FILE *trace_loading(const char *path) {
    char *arguments[] = {"icffi-conform", "--load-only", (char *)path, NULL};
    posix_spawn_file_actions_t redirect;
    pid_t child = 0;
    const int trace = memfd_create("trace", 0);
    setenv("LD_DEBUG", "files", 1);
    unsetenv("LD_DEBUG_OUTPUT");
    posix_spawn_file_actions_init(&redirect);
    posix_spawn_file_actions_adddup2(&redirect, trace, STDERR_FILENO);
    if (posix_spawn(&child, "/proc/self/exe", &redirect, NULL, arguments, environ) != 0) {
        give_up("cannot start a copy of this program");
    }
    waitpid(child, NULL, 0);
    lseek(trace, 0, SEEK_SET);
    return allocated(fdopen(trace, "r"));
}

/* The trace also shows an attempt that finds no driver, so the answer is the same on any machine.
 */
Outcome check_no_driver_on_load(const Job *job) {
    FILE *trace = trace_loading(job->package->path);
    char line[TEXT_BYTES];
    bool is_traced = false;
    while (fgets(line, sizeof line, trace)) {
        is_traced |= strstr(line, "dynamically loaded by") != NULL;
        if (strstr(line, "file=libcuda.so") || strstr(line, "/libcuda.so")) {
            fail(strstr(line, "needed by") ? "it is linked to the driver, so it loads only with one"
                                           : "loading it opens the driver");
        }
    }
    fclose(trace);
    return is_traced ? passed : outcome_of(UNCHECKED, "the loader gave no trace");
}

Outcome check_no_thread_on_load(const Job *job) {
    glob_t threads;
    load_package(job->package);
    if (glob("/proc/self/task/*", 0, NULL, &threads) != 0) {
        give_up("cannot list this process's threads");
    }
    if (threads.gl_pathc > 1) {
        fail("after loading it, the process has %zu threads", threads.gl_pathc);
    }
    globfree(&threads);
    return passed;
}

Outcome check_unmangled(const Job *job) {
    const Export *exported = find_export(&job->package->exports, job->kernel->name);
    if (!exported) {
        return outcome_of(FAILED, "icffi_%s is not exported", job->kernel->name);
    }
    return exported->mangled ? outcome_of(FAILED, "its symbol is %s", exported->mangled) : passed;
}
