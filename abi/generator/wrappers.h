/* What the wrappers' generated files have in common. */
#ifndef ICFFI_ABI_GENERATOR_WRAPPERS_H
#define ICFFI_ABI_GENERATOR_WRAPPERS_H

#include "generator.h"

#include <stdio.h>

/* In icffi_type, the numbers come first. */
enum { NUMBER_TYPES = ICFFI_TYPE_U64 + 1 };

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

/* Its outputs, if each has one element: a second call then returns them. Otherwise 0. */
size_t returned_count(const TableRow *row);

/* Where in the stream's mailbox that call has the kernel write this output. */
size_t mailbox_offset(const TableRow *row, const TableArgument *output);

/* What stands before this output in a list of them. */
const char *comma_before(const TableRow *row, const TableArgument *output);

/* Of the wrappers' call that takes its outputs: "sum_into", "scale". */
Name enqueuing_name(const TableRow *row);
const char *enqueuing_suffix(const TableRow *row);

/* If not, no argument's type follows the kernel's: the row has one kernel, and a plain function. */
bool is_generic(const TableRow *row);

/* Whether the safe layers take their type of checked offsets here. Those describe the row's first
 * argument. */
bool is_checked_offsets(const TableRow *row, const TableArgument *argument);

/* A scalar that counts elements. The safe layers give it the type of their buffers' lengths. */
static inline bool is_extent(const TableArgument *argument) {
    return argument->role == ICFFI_ROLE_SCALAR && argument->type == ICFFI_TYPE_U64;
}

/* "reading" or "writing", as the safe layers name a buffer's use. */
static inline const char *use_of(const TableArgument *buffer) {
    return buffer->role == ICFFI_ROLE_IN ? "reading" : "writing";
}

static inline bool is_output(const TableArgument *argument) {
    return argument->role == ICFFI_ROLE_OUT || argument->role == ICFFI_ROLE_IN_OUT;
}

/* Whether the user passes it, to the call that gives values or else to the one that enqueues. */
static inline bool is_parameter(const TableArgument *argument, bool returns) {
    return argument->role != ICFFI_ROLE_WORKSPACE && !(returns && is_output(argument));
}

static inline bool is_users_buffer(const TableArgument *argument) {
    return argument->role != ICFFI_ROLE_SCALAR && argument->role != ICFFI_ROLE_WORKSPACE;
}

#endif
