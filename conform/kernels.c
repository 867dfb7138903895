#include "kernels.h"

#include "package.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Signature *append(Kernels *kernels) {
    kernels->at = allocated(reallocarray(kernels->at, kernels->count + 1, sizeof(Signature)));
    return memset(&kernels->at[kernels->count++], 0, sizeof(Signature));
}

static const Signature *find(const Kernels *kernels, const char *name) {
    for (size_t i = 0; i < kernels->count; i++) {
        if (strcmp(kernels->at[i].name, name) == 0) {
            return &kernels->at[i];
        }
    }
    return NULL;
}

void add_kernel(Kernels *kernels, const char *text) {
    Outcome complaint;
    if (!parse_signature(text, append(kernels), &complaint)) {
        give_up("cannot read the signature '%.200s': %s", text, complaint.text);
    }
}

void add_listed(Kernels *kernels, const Package *package, Worker *worker) {
    for (uint32_t entry = 0;; entry++) {
        const Outcome outcome = ask(worker, read_entry, (Job){.package = package, .entry = entry});
        if (outcome.verdict == SKIPPED) {
            return;
        }
        if (outcome.verdict != PASSED) {
            give_up("cannot read the manifest again: %s", outcome.text);
        }
        add_kernel(kernels, outcome.text);
    }
}

static bool is_around_kernels(const char *name) {
    return strcmp(name, "package_manifest") == 0 || strcmp(name, "preload") == 0 ||
           strcmp(name, "abi_version") == 0;
}

void add_unlisted(Kernels *kernels, const Exports *exports) {
    /* libicffi's other functions are its runtime. */
    const bool lists_all = find_export(exports, "manifest");
    for (size_t i = 0; i < exports->count && !lists_all; i++) {
        const char *name = exports->at[i].name;
        if (!is_around_kernels(name) && !find(kernels, name)) {
            snprintf(append(kernels)->name, NAME_BYTES, "%s", name);
        }
    }
}

void look_up(Kernels *wanted, const Kernels *known, const Exports *exports) {
    for (size_t i = 0; i < wanted->count; i++) {
        Signature *kernel = &wanted->at[i];
        const Signature *found = find(known, kernel->name);
        if (!found && !find_export(exports, kernel->name)) {
            give_up("the package has no kernel icffi_%s", kernel->name);
        }
        if (found && !kernel->has_arguments) {
            const char *sample = kernel->pending_sample;
            Outcome complaint;
            *kernel = *found;
            if (found->has_arguments && !parse_sample(sample, kernel, &complaint)) {
                give_up("cannot read the sample of %s: %s", kernel->name, complaint.text);
            }
        }
    }
}
