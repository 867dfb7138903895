/* The Rust package's generated files. Its kernels are called by value. */
#include "wrappers.h"

#include <string.h>

static const char *type_of(int type) {
    switch (type) {
    case ELEMENT_TYPE:
        return "T";
    case SUM_TYPE:
        return "T::Sum";
    case ICFFI_TYPE_STATS:
        return "crate::Stats";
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
    /* A type alias has no bounds to tell which trait `T::Sum` is from. */
    const char *type = argument->type == SUM_TYPE ? "<T as Number>::Sum" : type_of(argument->type);
    if (argument->role == ICFFI_ROLE_SCALAR) {
        printf(", %s: %s", name_of(argument), type);
    } else {
        printf(", %s: %s<%s>", name_of(argument), argument->role == ICFFI_ROLE_IN ? "In" : "Out",
               type);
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
    printf(") -> Status;\n\n/// The element types of [`%s`].\npub trait %sElement: Number {\n"
           "    #[doc(hidden)]\n    const KERNEL: Kernel<%sFn<Self>>;\n}\n",
           enqueuing_name(row).text, name.text, name.text);
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        printf("impl %sElement for %s { const KERNEL: Kernel<%sFn<Self>> = (\"%s\", |k| k.%s); }\n",
               name.text, type_of((int)kernel->type), name.text, kernel->name, kernel->name);
    }
}

static void print_head(const TableRow *row, const char *name, bool returns) {
    print_summary("/// ", "", row, returns);
    printf("pub fn %s<T: %sElement>(stream: &Stream", name, upper_camel(row->name).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_parameter(argument, returns)) {
            printf(is_users_buffer(argument) ? ", %s: &Buffer<%s>" : ", %s: %s", name_of(argument),
                   type_of(argument->type));
        }
    }
    const bool is_tuple = !returns || returned_count(row) > 1;
    printf(") -> Result<%s", is_tuple ? "(" : "");
    FOR_EACH_ARGUMENT(argument, row) {
        if (returns && is_output(argument)) {
            printf("%s%s", comma_before(row, argument), type_of(argument->type));
        }
    }
    printf("%s> {\n", is_tuple ? ")" : "");
}

static void write_enqueuing_call(const TableRow *row) {
    print_head(row, enqueuing_name(row).text, false);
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

static void write_returning_call(const TableRow *row) {
    print_head(row, row->name, true);
    printf("    let mail = stream.fetch(\"%s\", |mailbox| %s::<T>(stream", row->name,
           enqueuing_name(row).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_output(argument)) {
            printf(", &mailbox.slot(%zu)", mailbox_offset(row, argument));
        } else if (is_parameter(argument, true)) {
            printf(", %s", name_of(argument));
        }
    }
    const bool is_tuple = returned_count(row) > 1;
    printf("))?;\n    Ok(%s", is_tuple ? "(" : "");
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_output(argument)) {
            printf("%smail.at(%zu)", comma_before(row, argument), mailbox_offset(row, argument));
        }
    }
    printf("%s)\n}\n", is_tuple ? ")" : "");
}

static void write_row(const Expanded *kernels, size_t count) {
    write_trait(kernels, count);
    write_enqueuing_call(kernels->row);
    if (returned_count(kernels->row)) {
        write_returning_call(kernels->row);
    }
}

void write_rust_operations(const Expanded *kernels, size_t count) {
    puts("// Generated from abi/table.c.\n//\n"
         "// SAFETY: a kernel touches only the buffers that it is given, and `uses` lists them.\n"
         "#![allow(clippy::too_many_arguments)]\n\n"
         "use crate::raw::{In, LaunchParams, Out, Status};\nuse crate::stream::Kernel;\n"
         "use crate::{Buffer, Number, Result, Stream};");
    for_each_row(kernels, count, write_row);
}
