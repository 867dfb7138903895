/* Shapes that nobody tuned for. */
#include "figures.h"
#include "markdown.h"
#include "sections.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DRAWN = 200, WORST = 10 };

/* Below this mean, the offsets of the empty ones would outgrow their pool. */
enum { SHORTEST_AMONG_EMPTY = 10 };

static Segmenting draw_segments(uint64_t seed, uint64_t len) {
    static const Lengths kinds[] = {SEGMENTS_EQUAL, SEGMENTS_RANDOM, SEGMENTS_RANDOM,
                                    SEGMENTS_MOSTLY_EMPTY, SEGMENTS_POWER_LAW};
    const Lengths kind = kinds[random_bits(seed, 0) % (sizeof kinds / sizeof kinds[0])];
    const uint64_t least = kind == SEGMENTS_MOSTLY_EMPTY ? SHORTEST_AMONG_EMPTY : 1;
    return (Segmenting){.kind = kind,
                        .length = least - 1 + any_size(random_bits(seed, 1), len / 4)};
}

static Spec draw(uint64_t seed) {
    static const char *const operations[] = {"sum", "max", "argmax"};
    const Form form = random_bits(seed, 0) % 4 ? FORM_AXIS : FORM_SEGMENTS;
    const icffi_type type = random_bits(seed, 1) % 2 ? ICFFI_TYPE_F32 : ICFFI_TYPE_BF16;
    Spec spec = {.kernel = kernel_in_form(operations[random_bits(seed, 2) % 3], form, type),
                 .len = (uint64_t)exp2(24 + ((double)(random_bits(seed, 3) % 2001) / 1000)),
                 .seed = seed};
    /* The harness draws the axis from the seed. */
    if (form == FORM_SEGMENTS) {
        spec.segments = draw_segments(random_bits(seed, 4), spec.len);
    }
    for (uint32_t i = 0; random_bits(seed, 5) % 2 && i < MAX_ARGUMENTS; i++) {
        spec.offsets[i] = (uint32_t)(random_bits(seed, 6 + i) % 8);
    }
    return spec;
}

static void print_row(const Bench *bench, const Figure *figure, const FigureColumn *peers) {
    const Spec *spec = &figure->spec;
    char shape[96];
    if (form_of(spec->kernel) == FORM_AXIS) {
        const Axis axis = axis_of(spec);
        snprintf(shape, sizeof shape, "%" PRIu64 " × %" PRIu64 " × %" PRIu64, axis.outer,
                 axis.length, axis.inner);
    } else if (spec->segments.kind == SEGMENTS_POWER_LAW) {
        snprintf(shape, sizeof shape, "%" PRIu64 " in a power law", spec->len);
    } else {
        snprintf(shape, sizeof shape, "%" PRIu64 " in segments of %s%" PRIu64 "%s", spec->len,
                 spec->segments.kind == SEGMENTS_EQUAL ? "" : "about ", spec->segments.length,
                 spec->segments.kind == SEGMENTS_MOSTLY_EMPTY ? ", 90% empty" : "");
    }
    char label[160];
    snprintf(label, sizeof label, "%s, %s, +%u", kernel_info(spec->kernel)->name, shape,
             spec->offsets[0]);
    print_figure_row(bench, label, figure, 1, peers);
}

/* A call that failed is the worst of all. */
static int compare_shares(const void *a, const void *b) {
    const double first = fmax(0, icffi_share(a));
    const double second = fmax(0, icffi_share(b));
    return (first > second) - (first < second);
}

void print_random_table(Bench *bench) {
    static const char first_title[] = "Kernel, shape, and elements past alignment";
    static Figure figures[DRAWN];
    size_t count = 0;
    for (uint64_t i = 0; i < DRAWN; i++) {
        figures[count] = (Figure){.spec = draw(random_bits(bench->request.seed, i))};
        count += is_requested(&bench->request, figures[count].spec.kernel);
    }
    if (count == 0) {
        return;
    }
    printf("\n### Random shapes\n\n");
    measure_alone(bench, figures, count);
    qsort(figures, count, sizeof *figures, compare_shares);
    printf("Of %zu shapes from seed %" PRIu64, count, bench->request.seed);
    print_share(", the median has ", icffi_share(&figures[count / 2]));
    puts(" of the floor's speed. These are the worst.\n");
    print_figure_head(bench, first_title, beside_the_fastest);
    size_t shown = 0;
    for (; shown < count && shown < WORST; shown++) {
        if (!bench->request.alone) {
            measure_with_peers(bench, &figures[shown], 1, NO_EXTRA);
        }
        print_row(bench, &figures[shown], beside_the_fastest);
    }
    for (; shown < count && bench->request.details; shown++) {
        print_row(bench, &figures[shown], beside_the_fastest);
    }
}
