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

static void print_parameter(const TableRow *row, const TableArgument *argument) {
    printf(", %s: ", name_of(argument));
    if (is_checked_offsets(row, argument)) {
        fputs("&Offsets", stdout);
    } else if (is_users_buffer(argument)) {
        printf("&Buffer<%s>", type_of(argument->type));
    } else {
        fputs(is_extent(argument) ? "usize" : type_of(argument->type), stdout);
    }
}

static void print_head(const TableRow *row, const char *name, bool returns) {
    print_summary("/// ", "", row, returns);
    printf("pub fn %s", name);
    if (is_generic(row)) {
        printf("<T: %sElement>", upper_camel(row->name).text);
    }
    fputs("(stream: &Stream", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_parameter(argument, returns)) {
            print_parameter(row, argument);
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

static void write_enqueuing_call(const Expanded *first) {
    const TableRow *row = first->row;
    print_head(row, enqueuing_name(row).text, false);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_checked_offsets(row, argument)) {
            printf("    let offsets = offsets.for_input(T::KERNEL.0, %s.len())?;\n",
                   name_of(row->arguments));
        }
    }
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
        } else if (is_extent(argument)) {
            printf("    let %s = %s as u64;\n", name_of(argument), name_of(argument));
        }
    }
    if (is_generic(row)) {
        fputs("    stream.call(T::KERNEL", stdout);
    } else {
        printf("    stream.call((\"%s\", |k| k.%s)", first->name, first->name);
    }
    fputs(", uses, &[", stdout);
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
    printf("    let mail = stream.fetch(\"%s\", |mailbox| %s%s(stream", row->name,
           enqueuing_name(row).text, is_generic(row) ? "::<T>" : "");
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
    if (is_generic(kernels->row)) {
        write_trait(kernels, count);
    }
    write_enqueuing_call(kernels);
    if (returned_count(kernels->row)) {
        write_returning_call(kernels->row);
    }
}

void write_rust_operations(const Expanded *kernels, size_t count) {
    puts("// Generated from abi/table.c.\n//\n"
         "// SAFETY: a kernel touches only the buffers that it is given, and `uses` lists them.\n"
         "#![allow(clippy::too_many_arguments)]\n\n"
         "use crate::raw::{In, LaunchParams, Out, Status};\nuse crate::stream::Kernel;\n"
         "use crate::{Buffer, Number, Offsets, Result, Stream};");
    for_each_row(kernels, count, write_row);
}
