/* The Rust package's generated files. Its kernels are called by value. */
#include "wrappers.h"

#include <string.h>

static const char *type_of(int type) {
    switch (type) {
    case ELEMENT_TYPE:
        return "T";
    case ICFFI_TYPE_F16:
        return "crate::F16";
    case ICFFI_TYPE_BF16:
        return "crate::Bf16";
    default:
        return type_names[type].suffix;
    }
}

static const char *name_of(const TableArgument *argument) {
    return strcmp(argument->name, "in") == 0 ? "input" : argument->name;
}

static void print_raw_parameter(const TableArgument *argument) {
    if (argument->role == ICFFI_ROLE_SCALAR) {
        printf(", %s: %s", name_of(argument), type_of(argument->type));
    } else {
        printf(", %s: %s<%s>", name_of(argument), argument->role == ICFFI_ROLE_IN ? "In" : "Out",
               type_of(argument->type));
    }
}

void write_rust_kernels(const Expanded *kernels, size_t count) {
    puts("// Generated from abi/table.c.\nuse super::{In, LaunchParams, Out, Status};\n\n"
         "symbols!(Kernels {");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        printf("    fn %s(p: LaunchParams", kernel->name);
        FOR_EACH_ARGUMENT(argument, kernel) {
            print_raw_parameter(argument);
        }
        puts(") -> Status;");
    }
    puts("});");
}

static void write_trait(const Expanded *kernels, size_t count) {
    const TableRow *row = kernels->row;
    const Name name = upper_camel(row->name);
    printf("\ntype %sFn<T> = unsafe extern \"C\" fn(p: LaunchParams", name.text);
    FOR_EACH_ARGUMENT(argument, row) {
        print_raw_parameter(argument);
    }
    printf(") -> Status;\n\n/// The element types of [`%s`].\npub trait %sElement: Element {\n"
           "    #[doc(hidden)]\n    const KERNEL: Kernel<%sFn<Self>>;\n}\n",
           enqueuing_name(row).text, name.text, name.text);
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        printf("impl %sElement for %s { const KERNEL: Kernel<%sFn<Self>> = (\"%s\", |k| k.%s); }\n",
               name.text, type_of((int)kernel->type), name.text, kernel->name, kernel->name);
    }
}

static void print_head(const TableRow *row, const char *name, const TableArgument *returned) {
    print_summary("/// ", "", row, returned);
    printf("pub fn %s<T: %sElement>(stream: &Stream", name, upper_camel(row->name).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument != returned && argument->role != ICFFI_ROLE_WORKSPACE) {
            printf(is_users_buffer(argument) ? ", %s: &Buffer<%s>" : ", %s: %s", name_of(argument),
                   type_of(argument->type));
        }
    }
    printf(") -> Result<%s> {\n", returned ? type_of(returned->type) : "()");
}

static void write_enqueuing_call(const TableRow *row) {
    print_head(row, enqueuing_name(row).text, NULL);
    fputs("    let uses = &mut [", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_users_buffer(argument)) {
            printf("%s%s.%s()", argument == row->arguments ? "" : ", ", name_of(argument),
                   use_of(argument));
        }
    }
    puts("];");
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_users_buffer(argument)) {
            printf("    let %s = %s.as_%s();\n", name_of(argument), name_of(argument),
                   argument->role == ICFFI_ROLE_IN ? "in" : "out");
        } else if (argument->role == ICFFI_ROLE_WORKSPACE) {
            printf("    let %s = stream.workspace();\n", name_of(argument));
        }
    }
    fputs("    stream.call(T::KERNEL, uses, &[", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        printf("%s%s.into()", argument == row->arguments ? "" : ", ", name_of(argument));
    }
    fputs("], |kernel, p| unsafe { kernel(p", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        printf(", %s", name_of(argument));
    }
    puts(") })\n}");
}

static void write_returning_call(const TableRow *row, const TableArgument *returned) {
    print_head(row, row->name, returned);
    printf("    stream.fetch(\"%s\", |%s| %s(stream", row->name, name_of(returned),
           enqueuing_name(row).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument->role != ICFFI_ROLE_WORKSPACE) {
            printf(", %s", name_of(argument));
        }
    }
    puts("))\n}");
}

static void write_row(const Expanded *kernels, size_t count) {
    const TableArgument *returned = returned_output(kernels->row);
    write_trait(kernels, count);
    write_enqueuing_call(kernels->row);
    if (returned) {
        write_returning_call(kernels->row, returned);
    }
}

void write_rust_operations(const Expanded *kernels, size_t count) {
    puts("// Generated from abi/table.c.\n//\n"
         "// SAFETY: a kernel touches only the buffers that it is given, and `uses` lists them.\n"
         "#![allow(clippy::too_many_arguments)]\n\n"
         "use crate::raw::{In, LaunchParams, Out, Status};\nuse crate::stream::Kernel;\n"
         "use crate::{Buffer, Element, Result, Stream};");
    for_each_row(kernels, count, write_row);
}
