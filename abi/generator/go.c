/* The Go package's generated files. Its kernels are called through icffi_invoke. */
#include "wrappers.h"

static const char *const heading = "// Code generated from abi/table.c. DO NOT EDIT.\n";

static const char *type_of(int type) {
    static const char *const names[] = {
        [ICFFI_TYPE_F16] = "F16",     [ICFFI_TYPE_BF16] = "BF16",  [ICFFI_TYPE_F32] = "float32",
        [ICFFI_TYPE_F64] = "float64", [ICFFI_TYPE_I8] = "int8",    [ICFFI_TYPE_U8] = "uint8",
        [ICFFI_TYPE_I32] = "int32",   [ICFFI_TYPE_U32] = "uint32", [ICFFI_TYPE_I64] = "int64",
        [ICFFI_TYPE_U64] = "uint64"};
    return type == ELEMENT_TYPE ? "T" : names[type];
}

static void write_raw_call(const Expanded *kernel) {
    const Name name = upper_camel(kernel->name);
    printf("\n// %s calls icffi_%s.\nfunc (l *Library) %s(p LaunchParams", name.text, kernel->name,
           name.text);
    FOR_EACH_ARGUMENT(argument, kernel) {
        printf(", %s ", lower_camel(argument->name).text);
        if (argument->role == ICFFI_ROLE_SCALAR) {
            fputs(type_of(argument->type), stdout);
        } else {
            printf("%s[%s]", argument->role == ICFFI_ROLE_IN ? "In" : "Out",
                   type_of(argument->type));
        }
    }
    printf(") Status {\n\treturn l.Invoke(%s, p", name.text);
    FOR_EACH_ARGUMENT(argument, kernel) {
        printf(argument->role == ICFFI_ROLE_SCALAR ? ", Scalar(%s)" : ", %s.Value()",
               lower_camel(argument->name).text);
    }
    puts(")\n}");
}

void write_go_kernels(const Expanded *kernels, size_t count) {
    printf("%s\npackage raw\n\n// The kernels.\nconst (\n", heading);
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        printf("\t%s%s\n", upper_camel(kernel->name).text,
               kernel == kernels ? " Kernel = iota" : "");
    }
    puts(")\n\nvar kernelNames = [...]string{");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        printf("\t\"%s\",\n", kernel->name);
    }
    puts("}");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        write_raw_call(kernel);
    }
}

static void print_head(const Expanded *kernels, size_t count, const char *snake_name,
                       const TableArgument *returned) {
    const Name name = upper_camel(snake_name);
    print_summary("// ", name.text, kernels->row, returned);
    printf("func %s[T", name.text);
    for (size_t i = 0; i < count; i++) {
        printf("%s %s", i ? " |" : "", type_of((int)kernels[i].type));
    }
    fputs("](stream *Stream", stdout);
    FOR_EACH_ARGUMENT(argument, kernels->row) {
        if (argument != returned && argument->role != ICFFI_ROLE_WORKSPACE) {
            printf(is_users_buffer(argument) ? ", %s Buffer[%s]" : ", %s %s",
                   lower_camel(argument->name).text, type_of(argument->type));
        }
    }
    if (returned) {
        printf(") (%s, error) {\n", type_of(returned->type));
    } else {
        puts(") error {");
    }
}

static void write_enqueuing_call(const Expanded *kernels, size_t count) {
    print_head(kernels, count, enqueuing_name(kernels->row).text, NULL);
    fputs("\tkernel := byType{", stdout);
    for (size_t i = 0; i < count; i++) {
        printf("%s%s: raw.%s", i ? ", " : "", type_names[kernels[i].type].suffix,
               upper_camel(kernels[i].name).text);
    }
    fputs("}[typeOf[T]()]\n\treturn stream.call(kernel", stdout);
    FOR_EACH_ARGUMENT(argument, kernels->row) {
        if (is_users_buffer(argument)) {
            printf(", %s.%s()", lower_camel(argument->name).text, use_of(argument));
        } else if (argument->role == ICFFI_ROLE_SCALAR) {
            printf(", scalar(%s)", lower_camel(argument->name).text);
        } else {
            fputs(", stream.workspace()", stdout);
        }
    }
    puts(")\n}");
}

static void write_row(const Expanded *kernels, size_t count) {
    const TableRow *row = kernels->row;
    const TableArgument *returned = returned_output(row);
    write_enqueuing_call(kernels, count);
    if (!returned) {
        return;
    }
    print_head(kernels, count, row->name, returned);
    printf("\treturn fetch(\"%s\", stream, func(%s Buffer[%s]) error { return %s(stream",
           upper_camel(row->name).text, lower_camel(returned->name).text, type_of(returned->type),
           upper_camel(enqueuing_name(row).text).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument->role != ICFFI_ROLE_WORKSPACE) {
            printf(", %s", lower_camel(argument->name).text);
        }
    }
    puts(") })\n}");
}

void write_go_operations(const Expanded *kernels, size_t count) {
    printf("%s\npackage icffi\n\nimport \"icffi/raw\"\n", heading);
    for_each_row(kernels, count, write_row);
}
