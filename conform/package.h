/* The package as loaded code. Only a worker calls these. */
#ifndef ICFFI_CONFORM_PACKAGE_H
#define ICFFI_CONFORM_PACKAGE_H

#include "rules.h"

/* Fails where it does not load. */
void *load_package(const Package *package);

typedef void Function(void);

/* icffi_NAME, or NULL where the package itself does not export it. */
Function *function_of(const Package *package, const char *name);

/* NULL where it has none. */
const icffi_manifest_info *manifest_of(const Package *package);

/* Pass with the signature of job->entry, and where the manifest claims the strict rules. */
Task read_entry, claims_strict;

#endif
