/* The two committed outputs: include/icffi/kernels.h and docs/kernels.md. */
#include "generator.h"

#include <stdio.h>

void write_header(const Expanded *kernels, size_t count) {
    puts("/* The kernels. Generated from abi/table.c.\n"
         " *\n"
         " * Each call checks its arguments, enqueues on p.stream and returns. A refused call "
         "enqueues and\n"
         " * writes nothing, and icffi_explain gives its cause. */\n"
         "#ifndef ICFFI_KERNELS_H\n#define ICFFI_KERNELS_H\n\n#include \"layout.h\"\n\n"
         "#ifdef __cplusplus\nextern \"C\" {\n#endif");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        if (kernel->starts_family) {
            printf("\n/* %s\n *\n", kernel->row->family->title);
            print_wrapped(" * ", " * ", kernel->row->family->rules, " */");
        }
        if (kernel->starts_row) {
            putchar('\n');
            print_wrapped("/* ", " * ", kernel->row->summary, " */");
        }
        print_signature(kernel, ");");
    }
    puts("\n#ifdef __cplusplus\n}\n#endif\n\n#endif");
}

void write_reference(const Expanded *kernels, size_t count) {
    puts("<!-- Generated from abi/table.c. -->\n# Kernels\n\n"
         "Every kernel keeps the rules of [the ABI](abi.md). Subnormal values are kept.");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        if (kernel->starts_family) {
            printf("\n## %s\n\n", kernel->row->family->title);
            print_wrapped("", "", kernel->row->family->rules, "");
        }
        if (kernel->starts_row) {
            printf("\n### %s\n\n", kernel->row->name);
            print_wrapped("", "", kernel->row->summary, "");
            puts("\n```c");
        }
        print_signature(kernel, ");");
        if (kernel + 1 == kernels + count || kernel[1].starts_row) {
            puts("```");
        }
    }
}
