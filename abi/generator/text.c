/* Signatures and prose, broken into lines. */
#include "generator.h"

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 100 };

void print_signature(const Expanded *kernel, const char *ending) {
    const int indent = printf("cudaError_t icffi_%s(", kernel->name);
    int column = indent + printf("icffi_launch_params p,");
    for (size_t i = 0; i < kernel->argument_count; i++) {
        const TableArgument *argument = &kernel->arguments[i];
        const TypeNames *type = &type_names[argument->type];
        const bool scalar = argument->role == ICFFI_ROLE_SCALAR;
        const bool last = i + 1 == kernel->argument_count;
        const char *buffer = argument->role == ICFFI_ROLE_IN ? "icffi_in_" : "icffi_out_";
        char parameter[COLUMNS];
        const int width =
            snprintf(parameter, sizeof parameter, "%s%s %s%s", scalar ? "" : buffer,
                     scalar ? type->c_type : type->suffix, argument->name, last ? ending : ",");
        if (column + 1 + width > COLUMNS) {
            column = printf("\n%*s%s", indent, "", parameter) - 1;
        } else {
            column += printf(" %s", parameter);
        }
    }
    putchar('\n');
}

void print_wrapped(const char *first_prefix, const char *prefix, const char *text,
                   const char *ending) {
    int column = printf("%s", first_prefix);
    for (const char *word = text; *word; word += strspn(word, " ")) {
        const int length = (int)strcspn(word, " ");
        const int width = length + (word[length] ? 0 : (int)strlen(ending));
        if (word != text) {
            column =
                column + 1 + width > COLUMNS ? printf("\n%s", prefix) - 1 : column + printf(" ");
        }
        column += printf("%.*s", length, word);
        word += length;
    }
    puts(ending);
}
