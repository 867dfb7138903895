/* The Zig package's generated files. Its kernels are called through icffi_invoke. */
#include "wrappers.h"

#include <string.h>

static const char *type_of(int type) {
    if (type == ELEMENT_TYPE) {
        return "T";
    }
    return type == ICFFI_TYPE_BF16 ? "raw.Bf16" : type_names[type].suffix;
}

/* A parameter may not have the name of a function beside it. */
static Name name_of(const TableArgument *argument) {
    bool taken = false;
    for (const TableRow *row = table; row < table + table_rows; row++) {
        taken |= strcmp(row->name, argument->name) == 0;
    }
    Name name;
    snprintf(name.text, sizeof name.text, "%s%s", argument->name, taken ? "_" : "");
    return name;
}

static void write_raw_call(const Expanded *kernel) {
    printf("\npub fn %s(library: *const raw.Library, p: raw.LaunchParams", kernel->name);
    FOR_EACH_ARGUMENT(argument, kernel) {
        printf(", %s: ", argument->name);
        if (argument->role == ICFFI_ROLE_SCALAR) {
            fputs(type_of(argument->type), stdout);
        } else {
            printf("raw.%s(%s)", argument->role == ICFFI_ROLE_IN ? "In" : "Out",
                   type_of(argument->type));
        }
    }
    printf(") raw.Status {\n    return library.invoke(.%s, &p, &.{", kernel->name);
    FOR_EACH_ARGUMENT(argument, kernel) {
        printf("%s .of(%s)", argument == kernel->arguments ? "" : ",", argument->name);
    }
    puts(" });\n}");
}

void write_zig_kernels(const Expanded *kernels, size_t count) {
    puts("//! Generated from abi/table.c.\nconst raw = @import(\"../raw.zig\");\n\n"
         "pub const Kernel = enum(u32) {");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        printf("    %s,\n", kernel->name);
    }
    puts("};");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        write_raw_call(kernel);
    }
}

static void print_head(const TableRow *row, const char *snake_name, const TableArgument *returned) {
    print_summary("/// ", "", row, returned);
    printf("pub fn %s(comptime T: type, stream: Stream", lower_camel(snake_name).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument != returned && argument->role != ICFFI_ROLE_WORKSPACE) {
            printf(is_users_buffer(argument) ? ", %s: Buffer(%s)" : ", %s: %s",
                   name_of(argument).text, type_of(argument->type));
        }
    }
    printf(") Error!%s {\n", returned ? type_of(returned->type) : "void");
}

static void write_enqueuing_call(const TableRow *row) {
    print_head(row, enqueuing_name(row).text, NULL);
    printf("    return call.kernel(stream, \"%s\", T, .{", row->name);
    FOR_EACH_ARGUMENT(argument, row) {
        fputs(argument == row->arguments ? " " : ", ", stdout);
        if (argument->role == ICFFI_ROLE_WORKSPACE) {
            fputs("call.workspace(stream)", stdout);
        } else {
            printf("call.%s(%s)", is_users_buffer(argument) ? use_of(argument) : "scalar",
                   name_of(argument).text);
        }
    }
    puts(" });\n}");
}

static void write_row(const Expanded *kernels, size_t count) {
    (void)count;
    const TableRow *row = kernels->row;
    const TableArgument *returned = returned_output(row);
    write_enqueuing_call(row);
    if (!returned) {
        return;
    }
    print_head(row, row->name, returned);
    printf("    const slot = try call.Slot(%s).take(stream, \"%s\");\n    defer slot.release();\n"
           "    try %s(T, stream",
           type_of(returned->type), lower_camel(row->name).text,
           lower_camel(enqueuing_name(row).text).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument->role != ICFFI_ROLE_WORKSPACE) {
            printf(", %s", argument == returned ? "slot.buffer" : name_of(argument).text);
        }
    }
    puts(");\n    return slot.fetch();\n}");
}

void write_zig_operations(const Expanded *kernels, size_t count) {
    puts("//! Generated from abi/table.c.\nconst call = @import(\"call.zig\");\n"
         "const raw = @import(\"raw.zig\");\nconst Buffer = @import(\"buffer.zig\").Buffer;\n"
         "const Error = @import(\"errors.zig\").Error;\nconst Stream = @import(\"Stream.zig\");");
    for_each_row(kernels, count, write_row);
}
