/* The manifest's kernels, and the exported symbols that forward to them. */
#include "generator.h"

#include <stdio.h>

static void write_invoker(const Expanded *kernel, size_t index) {
    printf(
        "static cudaError_t invoke_%s(const icffi_launch_params *p, const icffi_value *values) {\n"
        "    return icffi_invoke(%zu, p, values, %zu);\n}\n",
        kernel->name, index, kernel->argument_count);
}

static void write_sample(const Expanded *kernel) {
    int length = printf("%s", kernel->row->family->sample);
    FOR_EACH_ARGUMENT(argument, kernel) {
        if (argument->len) {
            length += printf("%s%s=%u", length ? " " : "", argument->name, argument->len);
        }
    }
}

static void write_kernel_infos(const Expanded *kernels, size_t count) {
    puts("const icffi_kernel_info kernel_infos[] = {");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        const TableRow *row = kernel->row;
        printf("    {.name = \"%s\", .symbol = \"icffi_%s\", .operation = \"%s\",\n     .summary = "
               "\"%s\",\n"
               "     .type = %d, .geometry = %d, .in_place = %d, .argument_count = %zu,\n"
               "     .invoke = invoke_%s, .sample = \"",
               kernel->name, kernel->name, row->name, row->summary, kernel->type,
               row->family->geometry, row->family->in_place, kernel->argument_count, kernel->name);
        write_sample(kernel);
        fputs("\",\n     .arguments = (const icffi_argument_info[]){", stdout);
        for (size_t i = 0; i < kernel->argument_count; i++) {
            const TableArgument *argument = &kernel->arguments[i];
            printf("{\"%s\", %d, %d, %zu}, ", argument->name, argument->role, argument->type,
                   type_names[argument->type].size);
        }
        puts("}},");
    }
    puts("};");
}

static void write_entry_point(const Expanded *kernel, size_t index) {
    putchar('\n');
    print_signature(kernel, ") {");
    printf("    return icffi_invoke(%zu, &p, (const icffi_value[]){", index);
    for (size_t i = 0; i < kernel->argument_count; i++) {
        const TableArgument *argument = &kernel->arguments[i];
        if (argument->role == ICFFI_ROLE_SCALAR) {
            printf("{.%s = %s}, ", type_names[argument->type].suffix, argument->name);
        } else {
            printf("{.buffer = {(void *)%s.ptr, %s.len}}, ", argument->name, argument->name);
        }
    }
    printf("}, %zu);\n}\n", kernel->argument_count);
}

void write_entry_points(const Expanded *kernels, size_t count) {
    puts(
        "/* Generated from abi/table.c. */\n#include \"family.h\"\n\n#include <icffi/kernels.h>\n");
    for (size_t i = 0; i < count; i++) {
        write_invoker(&kernels[i], i);
    }
    write_kernel_infos(kernels, count);
    write_routes(kernels, count);
    for (size_t i = 0; i < count; i++) {
        write_entry_point(&kernels[i], i);
    }
}
