/* Prints one of the files that come from the table of operations. */
#include "generator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAMES(suffix, SUFFIX, T) [ICFFI_TYPE_##SUFFIX] = {#suffix, #T, sizeof(T)},
const TypeNames type_names[] = {ICFFI_FOR_EACH_TYPE(NAMES)};
enum { TYPE_COUNT = sizeof type_names / sizeof type_names[0] };

icffi_type sum_type(icffi_type element) {
    switch (type_names[element].suffix[0]) {
    case 'i':
        return ICFFI_TYPE_I64;
    case 'u':
        return ICFFI_TYPE_U64;
    default:
        return element == ICFFI_TYPE_F64 ? ICFFI_TYPE_F64 : ICFFI_TYPE_F32;
    }
}

static Expanded expand(const TableRow *row, icffi_type type, const TableRow *previous) {
    Expanded kernel = {.row = row,
                       .type = type,
                       .starts_row = row != previous,
                       .starts_family = !previous || previous->family != row->family};
    snprintf(kernel.name, sizeof kernel.name, "%s_%s", row->name, type_names[type].suffix);
    FOR_EACH_ARGUMENT(argument, row) {
        TableArgument *resolved = &kernel.arguments[kernel.argument_count++];
        *resolved = *argument;
        if (resolved->type == ELEMENT_TYPE) {
            resolved->type = (int)type;
        } else if (resolved->type == SUM_TYPE) {
            resolved->type = (int)sum_type(type);
        }
    }
    return kernel;
}

static size_t expand_table(Expanded *kernels) {
    size_t count = 0;
    const TableRow *previous = NULL;
    for (const TableRow *row = table; row < table + table_rows; row++) {
        for (unsigned type = 0; type < TYPE_COUNT; type++) {
            if (row->types & (1U << type)) {
                kernels[count++] = expand(row, (icffi_type)type, previous);
                previous = row;
            }
        }
    }
    return count;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*write)(const Expanded *, size_t);
    } outputs[] = {
        {"header", write_header},
        {"entry-points", write_entry_points},
        {"inventory", write_inventory},
        {"reference", write_reference},
        {"rust-kernels", write_rust_kernels},
        {"rust-operations", write_rust_operations},
        {"go-kernels", write_go_kernels},
        {"go-operations", write_go_operations},
        {"zig-kernels", write_zig_kernels},
        {"zig-operations", write_zig_operations},
    };
    for (size_t i = 0; argc == 2 && i < sizeof outputs / sizeof outputs[0]; i++) {
        if (strcmp(argv[1], outputs[i].name) == 0) {
            Expanded *kernels = calloc(table_rows * TYPE_COUNT, sizeof *kernels);
            if (!kernels) {
                perror("generate");
                return 1;
            }
            outputs[i].write(kernels, expand_table(kernels));
            free(kernels);
            return fflush(stdout) != 0 || ferror(stdout);
        }
    }
    fputs("usage: generate KIND, one of those in abi/meson.build\n", stderr);
    return 2;
}
