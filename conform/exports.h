/* What a shared object itself exports, read without running it. dlsym would also find the symbols
 * of its dependencies, such as libicffi's. */
#ifndef ICFFI_CONFORM_EXPORTS_H
#define ICFFI_CONFORM_EXPORTS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *name;    /* after icffi_ */
    char *mangled; /* the symbol, where it has C++ linkage, or else NULL */
} Export;

typedef struct {
    Export *at;
    size_t count;
} Exports;

/* The functions whose names start with icffi_. Gives up where the file is no shared object. */
Exports read_exports(const char *path);

/* NULL where there is none. One with C linkage comes first. */
const Export *find_export(const Exports *exports, const char *name);

#endif
