/* Every reducer and type along an axis and over segments, beside icffi's own sum of f32. */
#include "figures.h"
#include "markdown.h"
#include "sections.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { INPUT_BYTES = 256 << 20 };

static const Shape shapes[] = {
    ROWS("Rows of 16", 16),
    ROWS("Rows of 4096", 4096),
    COLUMNS("3 columns", 3),
    COLUMNS("4096 columns", 4096),
    SEGMENTS("Segments of 0 to 32", SEGMENTS_RANDOM, 16),
    SEGMENTS("Power law", SEGMENTS_POWER_LAW, 1),
};
enum { SHAPES = sizeof shapes / sizeof shapes[0] };

/* Of the floor's speed. A row has the index of its kernel along an axis. */
typedef double Shares[SHAPES];

static uint32_t in_form(uint32_t kernel, Form form) {
    return kernel_in_form(kernel_info(kernel)->operation, form, kernel_info(kernel)->type);
}

static bool is_row(const Bench *bench, uint32_t kernel) {
    return form_of(kernel) == FORM_AXIS &&
           (is_requested(&bench->request, kernel) ||
            is_requested(&bench->request, in_form(kernel, FORM_SEGMENTS)));
}

static void measure_shape(Bench *bench, size_t shape, Shares *rows) {
    const Form form = shapes[shape].form;
    const uint32_t baseline = kernel_in_form("sum", form, ICFFI_TYPE_F32);
    Figure *figures = must_allocate(icffi_manifest()->kernel_count * sizeof *figures);
    size_t count = 0;
    /* Type by type, since a new type takes new data, and a new width new offsets. */
    for (int type = 0; type < TYPE_COUNT; type++) {
        FOR_EACH_KERNEL(kernel) {
            if ((int)kernel_info(kernel)->type == type && form_of(kernel) == form &&
                (kernel == baseline || is_requested(&bench->request, kernel))) {
                const uint64_t len = INPUT_BYTES / element_size((icffi_type)type);
                figures[count++] = (Figure){.spec = spec_in_shape(kernel, &shapes[shape], len)};
            }
        }
    }
    measure_alone(bench, figures, count);
    FOR_EACH_KERNEL(kernel) {
        rows[kernel][shape] = NAN;
    }
    for (size_t i = 0; i < count; i++) {
        rows[in_form(figures[i].spec.kernel, FORM_AXIS)][shape] = icffi_share(&figures[i]);
    }
    free(figures);
}

static void print_rows(const Bench *bench, Shares *rows) {
    const double *baseline = rows[kernel_named("sum_axis_f32")];
    fputs("| sum_f32's share", stdout);
    for (size_t shape = 0; shape < SHAPES; shape++) {
        print_share(" | ", baseline[shape]);
    }
    puts(" |");
    FOR_EACH_KERNEL(kernel) {
        if (is_row(bench, kernel) && rows[kernel] != baseline) {
            const icffi_kernel_info *info = kernel_info(kernel);
            printf("| %.*s_%s", (int)stem_length(info->operation), info->operation,
                   type_name(info->type));
            for (size_t shape = 0; shape < SHAPES; shape++) {
                print_ratio(" | ", baseline[shape] / rows[kernel][shape]);
            }
            puts(" |");
        }
    }
}

void print_reducer_table(Bench *bench) {
    bool has_rows = false;
    FOR_EACH_KERNEL(kernel) {
        has_rows = has_rows || is_row(bench, kernel);
    }
    if (!has_rows) {
        return;
    }
    fputs("\n### Every reducer and type, on 256 MiB\n\nA cell gives the time for a byte, over that "
          "of the sum of f32. Below 1, it is faster.\n\n| Reducer",
          stdout);
    for (size_t shape = 0; shape < SHAPES; shape++) {
        printf(" | %s", shapes[shape].label);
    }
    end_head(SHAPES);
    Shares *rows = must_allocate(icffi_manifest()->kernel_count * sizeof *rows);
    for (size_t shape = 0; shape < SHAPES; shape++) {
        measure_shape(bench, shape, rows);
    }
    print_rows(bench, rows);
    free(rows);
}
