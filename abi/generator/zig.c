/* The Zig package's generated files. Its kernels are called through icffi_invoke. */
#include "wrappers.h"

#include <string.h>

static const char *type_of(int type) {
    switch (type) {
    case ELEMENT_TYPE:
        return "T";
    case SUM_TYPE:
        return "Sum(T)";
    case ICFFI_TYPE_BF16:
        return "raw.Bf16";
    case ICFFI_TYPE_STATS:
        return "raw.Stats";
    default:
        return type_names[type].suffix;
    }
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

static void print_returned_type(const TableRow *row) {
    const bool is_struct = returned_count(row) > 1;
    fputs(is_struct ? "struct { " : "", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_output(argument)) {
            if (is_struct) {
                printf("%s%s: ", comma_before(row, argument), argument->name);
            }
            fputs(type_of(argument->type), stdout);
        }
    }
    fputs(is_struct ? " }" : "", stdout);
}

static void print_parameter(const TableRow *row, const TableArgument *argument) {
    printf(", %s: ", name_of(argument).text);
    if (is_checked_offsets(row, argument)) {
        fputs("Offsets", stdout);
    } else if (is_users_buffer(argument)) {
        printf("Buffer(%s)", type_of(argument->type));
    } else {
        fputs(is_extent(argument) ? "usize" : type_of(argument->type), stdout);
    }
}

static void print_head(const TableRow *row, const char *snake_name, bool returns) {
    print_summary("/// ", "", row, returns);
    printf("pub fn %s(%sstream: Stream", lower_camel(snake_name).text,
           is_generic(row) ? "comptime T: type, " : "");
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_parameter(argument, returns)) {
            print_parameter(row, argument);
        }
    }
    fputs(") Error!", stdout);
    if (returns) {
        print_returned_type(row);
    }
    puts(returns ? " {" : "void {");
}

static void write_enqueuing_call(const Expanded *first) {
    const TableRow *row = first->row;
    print_head(row, enqueuing_name(row).text, false);
    printf("    return call.kernel(stream, \"%s\", %s, .{", row->name,
           type_of(is_generic(row) ? ELEMENT_TYPE : (int)first->type));
    FOR_EACH_ARGUMENT(argument, row) {
        fputs(argument == row->arguments ? " " : ", ", stdout);
        if (argument->role == ICFFI_ROLE_WORKSPACE) {
            fputs("call.workspace(stream)", stdout);
        } else if (is_checked_offsets(row, argument)) {
            printf("try call.offsets(stream, \"%s\", T, offsets, %s.len)", row->name,
                   name_of(row->arguments).text);
        } else {
            printf("call.%s(%s)", is_users_buffer(argument) ? use_of(argument) : "scalar",
                   name_of(argument).text);
        }
    }
    puts(" });\n}");
}

static void write_returning_call(const TableRow *row) {
    print_head(row, row->name, true);
    printf("    const mailbox = try call.Mailbox.take(stream, \"%s\");\n"
           "    defer mailbox.release();\n    try %s(%sstream",
           lower_camel(row->name).text, lower_camel(enqueuing_name(row).text).text,
           is_generic(row) ? "T, " : "");
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_output(argument)) {
            printf(", mailbox.slot(%s, %zu)", type_of(argument->type),
                   mailbox_offset(row, argument));
        } else if (is_parameter(argument, true)) {
            printf(", %s", name_of(argument).text);
        }
    }
    const bool is_struct = returned_count(row) > 1;
    printf(");\n    try mailbox.wait();\n    return %s", is_struct ? ".{ " : "");
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_output(argument)) {
            if (is_struct) {
                printf("%s.%s = ", comma_before(row, argument), argument->name);
            }
            printf("mailbox.at(%s, %zu)", type_of(argument->type), mailbox_offset(row, argument));
        }
    }
    printf("%s;\n}\n", is_struct ? " }" : "");
}

static void write_row(const Expanded *kernels, size_t count) {
    (void)count;
    write_enqueuing_call(kernels);
    if (returned_count(kernels->row)) {
        write_returning_call(kernels->row);
    }
}

static void write_sum_type(void) {
    puts("\n/// The type of a sum of `T`.\npub fn Sum(comptime T: type) type {\n"
         "    return switch (T) {");
    for (int type = 0; type < NUMBER_TYPES; type++) {
        printf("        %s => %s,\n", type_of(type), type_of((int)sum_type((icffi_type)type)));
    }
    puts("        else => @compileError(\"icffi cannot add \" ++ @typeName(T)),\n    };\n}");
}

void write_zig_operations(const Expanded *kernels, size_t count) {
    puts("//! Generated from abi/table.c.\nconst call = @import(\"call.zig\");\n"
         "const raw = @import(\"raw.zig\");\nconst Buffer = @import(\"buffer.zig\").Buffer;\n"
         "const Error = @import(\"errors.zig\").Error;\n"
         "const Offsets = @import(\"Offsets.zig\");\nconst Stream = @import(\"Stream.zig\");");
    write_sum_type();
    for_each_row(kernels, count, write_row);
}
