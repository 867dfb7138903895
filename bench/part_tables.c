/* The tables of chosen shapes along an axis and over segments, beside the peers. */
#include "figures.h"
#include "markdown.h"
#include "sections.h"

#include <math.h>
#include <stdio.h>

enum { LARGE_LEN = 1 << 26, OPERATIONS = 3, TYPES = 2 };

static const char *const operations[OPERATIONS] = {"sum", "max", "argmax"};
static const icffi_type types[TYPES] = {ICFFI_TYPE_F32, ICFFI_TYPE_BF16};

// clang-format off
#define EQUAL(name, n)        SEGMENTS(name, SEGMENTS_EQUAL, n)
#define KEYED(n)              {.label = #n, .form = FORM_SEGMENTS, .kind = SEGMENTS_EQUAL,         \
                               .segment_length = (n), .extra = BY_KEY}
#define GIVEN(outer, length, inner)                                                                \
    {.label = #outer " × " #length " × " #inner, .form = FORM_AXIS, .axis = {outer, length, inner}}

static const Shape segment_shapes[] = {
    EQUAL("1", 1), EQUAL("4", 4), KEYED(16), KEYED(100), EQUAL("10^3", 1000), EQUAL("10^4", 10000),
    EQUAL("2^20", 1 << 20), EQUAL("2^24", 1 << 24), SEGMENTS("Power law", SEGMENTS_POWER_LAW, 1),
    SEGMENTS("90% empty", SEGMENTS_MOSTLY_EMPTY, 40), {0}};

static const FigureColumn segment_peers[] = {
    {"CUB", PEER_TIME, "CUB"}, {"Ratio", PEER_RATIO, "CUB"},
    {"`ReduceByKey`", PEER_TIME, "ReduceByKey"}, {"Ratio", PEER_RATIO, "ReduceByKey"}, {0}};

static const Shape axis_shapes[] = {
    ROWS("Rows of 2", 2), ROWS("Rows of 3", 3), ROWS("Rows of 16", 16), ROWS("Rows of 100", 100),
    ROWS("Rows of 4096", 4096), ROWS("Rows of 50257", 50257), ROWS("Rows of 2^22", 1 << 22),
    COLUMNS("2 columns", 2), COLUMNS("3 columns", 3), COLUMNS("64 columns", 64),
    COLUMNS("4096 columns", 4096), COLUMNS("2^20 columns", 1 << 20),
    GIVEN(64, 1024, 1024), GIVEN(9586, 1000, 7), {0}};
enum { AXIS_SHAPES = (sizeof axis_shapes / sizeof axis_shapes[0]) - 1 };

static const FigureColumn axis_peers[] = {
    {"PyTorch", PEER_TIME, "PyTorch"}, {"Share", PEER_SHARE, "PyTorch"},
    {"Ratio", PEER_RATIO, "PyTorch"},
    {"`torch.compile`, sum", PEER_TIME, "torch.compile"}, {"Ratio", PEER_RATIO, "torch.compile"},
    {"CUB", PEER_TIME, "CUB"}, {"Ratio", PEER_RATIO, "CUB"}, {0}};

static const Shape logit_shapes[] = {GIVEN(1, 131072, 1), GIVEN(32, 131072, 1), {0}};

static const FigureColumn logit_peers[] = {
    {"PyTorch", PEER_TIME, "PyTorch"}, {"Ratio", PEER_RATIO, "PyTorch"},
    {"CUB", PEER_TIME, "CUB"}, {"Ratio", PEER_RATIO, "CUB"}, {0}};

static const Shape small_shapes[] = {
    ROWS("rows of 64", 64), COLUMNS("64 columns", 64),
    SEGMENTS("segments of 0 to 128", SEGMENTS_RANDOM, 64), {0}};
// clang-format on

/* The requested kernels of one table, which share its cells. */
typedef struct {
    uint32_t all[OPERATIONS];
    size_t count;
} Kernels;

static void add_if_requested(const Bench *bench, Kernels *kernels, uint32_t kernel) {
    if (is_requested(&bench->request, kernel)) {
        kernels->all[kernels->count++] = kernel;
    }
}

static Kernels each_operation(const Bench *bench, Form form, icffi_type type) {
    Kernels kernels = {0};
    for (size_t i = 0; i < OPERATIONS; i++) {
        add_if_requested(bench, &kernels, kernel_in_form(operations[i], form, type));
    }
    return kernels;
}

static void print_title(const char *title, const Kernels *kernels) {
    printf("\n### %s\n\nA cell gives", title);
    for (size_t i = 0; i < kernels->count; i++) {
        printf("%s `%s`", i ? " /" : "", kernel_info(kernels->all[i])->name);
    }
    puts(".\n");
}

static void set_figures(Figure *figures, const Kernels *kernels, const Shape *shape, Mode mode) {
    for (size_t i = 0; i < kernels->count; i++) {
        figures[i] =
            (Figure){.spec = spec_in_shape(kernels->all[i], shape, LARGE_LEN), .mode = mode};
    }
}

void print_segment_table(Bench *bench) {
    const Kernels kernels = each_operation(bench, FORM_SEGMENTS, ICFFI_TYPE_F32);
    if (kernels.count == 0) {
        return;
    }
    print_title("Segments of 2^26 elements", &kernels);
    print_figure_head(bench, "Lengths", segment_peers);
    double log_ratios[OPERATIONS] = {0};
    double rows = 0;
    for (const Shape *shape = segment_shapes; shape->label; shape++) {
        Figure figures[OPERATIONS];
        set_figures(figures, &kernels, shape, ON_STREAM);
        measure_with_peers(bench, figures, kernels.count, shape->extra);
        print_figure_row(bench, shape->label, figures, kernels.count, segment_peers);
        for (size_t i = 0; i < kernels.count; i++) {
            log_ratios[i] += log(peer_ratio(&figures[i], "CUB"));
        }
        rows++;
    }
    if (!bench->request.alone) {
        for (size_t i = 0; i < kernels.count; i++) {
            print_ratio(i ? " / " : "\nThe geometric mean of the ratios to CUB is ",
                        exp(log_ratios[i] / rows));
        }
        puts(".");
    }
}

/* Only saves time: what fails here is compiled when its turn comes. */
static void compile_ahead(const Bench *bench) {
    const char *names[TYPES];
    uint32_t count = 0;
    uint32_t kernel = 0;
    for (size_t i = 0; i < TYPES; i++) {
        kernel = kernel_of("sum_axis", types[i]);
        if (is_requested(&bench->request, kernel)) {
            names[count++] = type_name(types[i]);
        }
    }
    Axis axes[AXIS_SHAPES];
    for (size_t i = 0; i < AXIS_SHAPES; i++) {
        const Spec spec = spec_in_shape(kernel, &axis_shapes[i], LARGE_LEN);
        axes[i] = axis_of(&spec);
    }
    if (bench->guest && count > 0) {
        (void)bench->guest->compile(names, count, axes, AXIS_SHAPES);
    }
}

void print_axis_tables(Bench *bench) {
    compile_ahead(bench);
    for (size_t i = 0; i < TYPES; i++) {
        const Kernels kernels = each_operation(bench, FORM_AXIS, types[i]);
        if (kernels.count == 0) {
            continue;
        }
        char title[64];
        snprintf(title, sizeof title, "Along an axis of 2^26 elements of %s", type_name(types[i]));
        print_title(title, &kernels);
        print_figure_head(bench, "Shape", axis_peers);
        for (const Shape *shape = axis_shapes; shape->label; shape++) {
            Figure figures[OPERATIONS];
            set_figures(figures, &kernels, shape, ON_STREAM);
            measure_with_peers(bench, figures, kernels.count, BY_COMPILER);
            print_figure_row(bench, shape->label, figures, kernels.count, axis_peers);
        }
    }
}

void print_logit_table(Bench *bench) {
    Kernels kernels = {0};
    for (size_t i = 0; i < TYPES; i++) {
        add_if_requested(bench, &kernels, kernel_of("argmax_axis", types[i]));
    }
    if (kernels.count == 0) {
        return;
    }
    print_title("Rows of logits, in a graph", &kernels);
    print_figure_head(bench, "Shape", logit_peers);
    for (const Shape *shape = logit_shapes; shape->label; shape++) {
        Figure figures[TYPES];
        set_figures(figures, &kernels, shape, IN_GRAPH);
        measure_with_peers(bench, figures, kernels.count, NO_EXTRA);
        print_figure_row(bench, shape->label, figures, kernels.count, logit_peers);
    }
}

static void print_in_two_modes(Bench *bench, const char *label, Spec spec,
                               const FigureColumn *peers) {
    Figure figures[] = {{.spec = spec, .mode = ON_STREAM}, {.spec = spec, .mode = IN_GRAPH}};
    measure_with_peers(bench, figures, 2, NO_EXTRA);
    print_figure_row(bench, label, figures, 2, peers);
}

static void print_two_mode_head(const Bench *bench, const char *title, const char *first_title,
                                const FigureColumn *peers) {
    printf("\n### %s\n\nA cell gives the figures on a stream / in a graph.\n\n", title);
    print_figure_head(bench, first_title, peers);
}

static void print_small_sums(Bench *bench) {
    bool begun = false;
    for (const Shape *shape = small_shapes; shape->label; shape++) {
        const uint32_t kernel = kernel_in_form("sum", shape->form, ICFFI_TYPE_F32);
        for (unsigned power = 12; power <= 20 && is_requested(&bench->request, kernel);
             power += 4) {
            if (!begun) {
                print_two_mode_head(bench, "Small sums of f32", "Elements", beside_the_fastest);
                begun = true;
            }
            char label[64];
            snprintf(label, sizeof label, "2^%u in %s", power, shape->label);
            print_in_two_modes(bench, label, spec_in_shape(kernel, shape, 1ULL << power),
                               beside_the_fastest);
        }
    }
}

void print_small_tables(Bench *bench) {
    print_small_sums(bench);
    const uint32_t kernel = kernel_named("check_offsets_i64");
    if (is_requested(&bench->request, kernel)) {
        print_two_mode_head(bench, "check_offsets_i64", "Offsets", NULL);
        print_in_two_modes(bench, "2^12", (Spec){.kernel = kernel, .len = 1 << 12}, NULL);
        print_in_two_modes(bench, "2^26", (Spec){.kernel = kernel, .len = LARGE_LEN}, NULL);
    }
}
