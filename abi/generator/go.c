/* The Go package's generated files. Its kernels are called through icffi_invoke. */
#include "wrappers.h"

#include <string.h>

static const char *const heading = "// Code generated from abi/table.c. DO NOT EDIT.\n";

static const char *type_of(int type) {
    static const char *const names[] = {
        [ICFFI_TYPE_F16] = "F16",     [ICFFI_TYPE_BF16] = "BF16",  [ICFFI_TYPE_F32] = "float32",
        [ICFFI_TYPE_F64] = "float64", [ICFFI_TYPE_I8] = "int8",    [ICFFI_TYPE_U8] = "uint8",
        [ICFFI_TYPE_I32] = "int32",   [ICFFI_TYPE_U32] = "uint32", [ICFFI_TYPE_I64] = "int64",
        [ICFFI_TYPE_U64] = "uint64",  [ICFFI_TYPE_STATS] = "Stats"};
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

/* Go cannot derive one type from another. So a row with SUM_TYPE has a generic function for the
 * types that are their own sum's, and one more for each wider sum: Sum, SumAsF32, SumAsI64. */
typedef struct {
    const TableRow *row;
    int sum; /* what SUM_TYPE is here: ELEMENT_TYPE, or the wider type */
    const Expanded *kernels[NUMBER_TYPES];
    size_t count;
} Generic;

static const char *type_in(const Generic *generic, const TableArgument *argument) {
    return type_of(argument->type == SUM_TYPE ? generic->sum : argument->type);
}

static Name name_of(const Generic *generic, bool returns) {
    const bool widens = generic->sum != ELEMENT_TYPE;
    char snake[sizeof(Name)];
    snprintf(snake, sizeof snake, "%s%s%s%s", generic->row->name, widens ? "_as_" : "",
             widens ? type_names[generic->sum].suffix : "",
             returns ? "" : enqueuing_suffix(generic->row));
    /* A function may not have the name of a type. */
    if (strcmp(upper_camel(snake).text, type_of(ICFFI_TYPE_STATS)) == 0) {
        snprintf(snake, sizeof snake, "%s_of", generic->row->name);
    }
    return upper_camel(snake);
}

static void print_parameter(const Generic *generic, const TableArgument *argument) {
    printf(", %s ", lower_camel(argument->name).text);
    if (is_checked_offsets(generic->row, argument)) {
        fputs("Offsets", stdout);
    } else if (is_users_buffer(argument)) {
        printf("Buffer[%s]", type_in(generic, argument));
    } else {
        fputs(is_extent(argument) ? "int" : type_in(generic, argument), stdout);
    }
}

static void print_type_parameter(const Generic *generic) {
    for (size_t i = 0; i < generic->count; i++) {
        printf("%s %s", i ? " |" : "[T", type_of((int)generic->kernels[i]->type));
    }
    putchar(']');
}

static void print_head(const Generic *generic, bool returns) {
    const TableRow *row = generic->row;
    const Name name = name_of(generic, returns);
    print_summary("// ", name.text, row, returns);
    printf("func %s", name.text);
    if (is_generic(row)) {
        print_type_parameter(generic);
    }
    fputs("(stream *Stream", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_parameter(argument, returns)) {
            print_parameter(generic, argument);
        }
    }
    fputs(returns ? ") (" : ") ", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        if (returns && is_output(argument)) {
            printf("%s, ", type_in(generic, argument));
        }
    }
    puts(returns ? "error) {" : "error {");
}

/* What the library cannot see for itself. */
static void write_checks(const TableRow *row) {
    FOR_EACH_ARGUMENT(argument, row) {
        const Name name = lower_camel(argument->name);
        if (is_checked_offsets(row, argument)) {
            const Name input = lower_camel(row->arguments->name);
            printf("\tif %s.len < offsets.dataLen {\n"
                   "\t\treturn offsets.refuseInput(kernel, %s.len)\n\t}\n",
                   input.text, input.text);
        } else if (is_extent(argument)) {
            printf("\tif %s < 0 {\n\t\treturn negative(kernel.String(), \"%s\", %s)\n\t}\n",
                   name.text, name.text, name.text);
        }
    }
}

static void write_choice_of_kernel(const Generic *generic) {
    if (!is_generic(generic->row)) {
        printf("\tkernel := raw.%s\n", upper_camel(generic->kernels[0]->name).text);
        return;
    }
    fputs("\tkernel := byType{", stdout);
    for (size_t i = 0; i < generic->count; i++) {
        const Expanded *kernel = generic->kernels[i];
        printf("%s%s: raw.%s", i ? ", " : "", type_names[kernel->type].suffix,
               upper_camel(kernel->name).text);
    }
    puts("}[typeOf[T]()]");
}

static void write_enqueuing_call(const Generic *generic) {
    print_head(generic, false);
    write_choice_of_kernel(generic);
    write_checks(generic->row);
    fputs("\treturn stream.call(kernel", stdout);
    FOR_EACH_ARGUMENT(argument, generic->row) {
        if (is_users_buffer(argument)) {
            printf(", %s.%s()", lower_camel(argument->name).text, use_of(argument));
        } else if (argument->role == ICFFI_ROLE_SCALAR) {
            printf(is_extent(argument) ? ", scalar(uint64(%s))" : ", scalar(%s)",
                   lower_camel(argument->name).text);
        } else {
            fputs(", stream.workspace()", stdout);
        }
    }
    puts(")\n}");
}

static void write_returning_call(const Generic *generic) {
    const TableRow *row = generic->row;
    print_head(generic, true);
    printf(
        "\tvar got mail\n\terr := stream.fetch(\"%s\", &got, func() error {\n\t\treturn %s(stream",
        name_of(generic, true).text, name_of(generic, false).text);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_output(argument)) {
            printf(", slot[%s](stream, %zu)", type_in(generic, argument),
                   mailbox_offset(row, argument));
        } else if (is_parameter(argument, true)) {
            printf(", %s", lower_camel(argument->name).text);
        }
    }
    fputs(")\n\t})\n\treturn ", stdout);
    FOR_EACH_ARGUMENT(argument, row) {
        if (is_output(argument)) {
            printf("at[%s](&got, %zu), ", type_in(generic, argument),
                   mailbox_offset(row, argument));
        }
    }
    puts("err\n}");
}

static bool has_sum_type(const TableRow *row) {
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument->type == SUM_TYPE) {
            return true;
        }
    }
    return false;
}

static void write_generic(const Expanded *kernels, size_t count, int sum) {
    Generic generic = {.row = kernels->row, .sum = sum};
    bool is_needed = false;
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        const int element = (int)kernel->type;
        const int result = has_sum_type(generic.row) ? (int)sum_type(kernel->type) : element;
        if (result == (sum == ELEMENT_TYPE ? element : sum)) {
            generic.kernels[generic.count++] = kernel;
            is_needed |= element != sum;
        }
    }
    if (is_needed) {
        write_enqueuing_call(&generic);
        if (returned_count(generic.row)) {
            write_returning_call(&generic);
        }
    }
}

static void write_row(const Expanded *kernels, size_t count) {
    write_generic(kernels, count, ELEMENT_TYPE);
    for (int sum = 0; sum < NUMBER_TYPES; sum++) {
        write_generic(kernels, count, sum);
    }
}

void write_go_operations(const Expanded *kernels, size_t count) {
    printf("%s\npackage icffi\n\nimport \"icffi/raw\"\n", heading);
    for_each_row(kernels, count, write_row);
}
