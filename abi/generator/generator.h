/* The table of operations, expanded to one entry for each kernel, and what is written from it. */
#ifndef ICFFI_ABI_GENERATOR_H
#define ICFFI_ABI_GENERATOR_H

#include "table.h"

typedef struct {
    const char *suffix;
    const char *c_type;
    size_t size;
} TypeNames;

extern const TypeNames type_names[];

/* What SUM_TYPE stands for. */
icffi_type sum_type(icffi_type element);

typedef struct {
    const TableRow *row;
    icffi_type type;
    char name[64];
    size_t argument_count;
    TableArgument arguments[MAX_TABLE_ARGUMENTS]; /* each with an icffi_type */
    bool starts_row;
    bool starts_family;
} Expanded;

#define FOR_EACH_ARGUMENT(argument, kernel_or_row)                                                 \
    for (const TableArgument *(argument) = (kernel_or_row)->arguments;                             \
         (argument) < (kernel_or_row)->arguments + MAX_TABLE_ARGUMENTS && (argument)->name;        \
         (argument)++)

/* These print to standard output, in lines of at most 100 columns. */
void print_signature(const Expanded *kernel, const char *ending);
void print_wrapped(const char *first_prefix, const char *prefix, const char *text,
                   const char *ending);

void write_header(const Expanded *kernels, size_t count);
void write_entry_points(const Expanded *kernels, size_t count);
void write_routes(const Expanded *kernels, size_t count); /* a part of the entry points */
void write_inventory(const Expanded *kernels, size_t count);
void write_reference(const Expanded *kernels, size_t count);

/* Each language has its raw kernels, and the safe layer's call for each row. */
void write_rust_kernels(const Expanded *kernels, size_t count);
void write_rust_operations(const Expanded *kernels, size_t count);
void write_go_kernels(const Expanded *kernels, size_t count);
void write_go_operations(const Expanded *kernels, size_t count);
void write_zig_kernels(const Expanded *kernels, size_t count);
void write_zig_operations(const Expanded *kernels, size_t count);

#endif
