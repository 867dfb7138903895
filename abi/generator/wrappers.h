/* What the wrappers' generated files have in common. */
#ifndef ICFFI_ABI_GENERATOR_WRAPPERS_H
#define ICFFI_ABI_GENERATOR_WRAPPERS_H

#include "generator.h"

#include <stdio.h>

/* "vector_add" becomes "VectorAdd", or "vectorAdd". */
typedef struct {
    char text[64];
} Name;
Name upper_camel(const char *name);
Name lower_camel(const char *name);

/* Calls `write` with the kernels of each row in turn. */
void for_each_row(const Expanded *kernels, size_t count, void (*write)(const Expanded *, size_t));

/* The comment on a row's call. `returns` chooses the call that gives a value. */
void print_summary(const char *prefix, const char *subject, const TableRow *row, bool returns);

/* The one output that the wrappers also return as a value, or NULL. */
const TableArgument *returned_output(const TableRow *row);

/* Of the wrappers' call that takes its outputs: "sum_into", "scale". */
Name enqueuing_name(const TableRow *row);

/* "reading" or "writing", as the safe layers name a buffer's use. */
static inline const char *use_of(const TableArgument *buffer) {
    return buffer->role == ICFFI_ROLE_IN ? "reading" : "writing";
}

static inline bool is_users_buffer(const TableArgument *argument) {
    return argument->role != ICFFI_ROLE_SCALAR && argument->role != ICFFI_ROLE_WORKSPACE;
}

#endif
