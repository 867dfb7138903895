/* Chooses the rows and columns for whole-array, tile and element-wise kernels. */
#include "host_cost.h"
#include "sections.h"
#include "tables.h"

#include <stdio.h>

// clang-format off
#define POWER(n)      {.label = "2^" #n, .len = 1ULL << (n)}
#define MISALIGNED(n) {.label = "2^" #n ", misaligned", .len = 1ULL << (n), .misaligned = true}
#define EXPLICIT(n)   {.label = "2^" #n ", explicit", .len = 1ULL << (n), .explicit_geometry = true}
#define PRIME(n)      {.label = #n ", misaligned", .len = (n), .misaligned = true}
#define GIBIBYTE      {.label = "1 GiB", .bytes = 1ULL << 30U}
#define UNTUNED       {.label = "400 MB, prime, misaligned", .bytes = 400000000, .prime = true,    \
                       .misaligned = true}
#define PARTIAL       {.label = "One partial", .len = ICFFI_EXACT_PARTIAL_LEN}

static const Case detailed_cases[][16] = {
    [ICFFI_GEOMETRY_NONE] = {
        POWER(10), POWER(14), POWER(16), POWER(18), POWER(20), POWER(22), POWER(24), POWER(27),
        POWER(28), MISALIGNED(27), MISALIGNED(28), PRIME(20011), PRIME(700001), PRIME(3000017),
        PRIME(50000017)},
    [ICFFI_GEOMETRY_TILES] = {
        POWER(10), POWER(16), POWER(20), POWER(24), EXPLICIT(27), EXPLICIT(28), MISALIGNED(27),
        PRIME(3000017)},
    [ICFFI_GEOMETRY_ANY] = {
        POWER(10), POWER(16), POWER(20), POWER(22), POWER(26), POWER(28), EXPLICIT(26),
        MISALIGNED(26), PRIME(3000017)},
};
static const Case partial_cases[2] = {PARTIAL};
static const Case exact_cases[8] = {
    POWER(16), POWER(18), POWER(20), POWER(22), POWER(24), GIBIBYTE};

/* Rows are chosen by patterns of fnmatch, with its extensions. */
typedef struct {
    const char *title;
    const char *kernels;
    bool only_guest;
    Column columns[10];
} Summary;

static const Summary summaries[] = {
    {"Whole-array reductions", "!(sum_exact_round_*)", false, {
        {POWER(14), ON_STREAM}, {POWER(16), ON_STREAM}, {POWER(18), ON_STREAM},
        {POWER(20), ON_STREAM}, {POWER(16), IN_GRAPH}, {POWER(20), IN_GRAPH},
        {GIBIBYTE, ON_STREAM}, {UNTUNED, ON_STREAM}}},
    {"Rounding a partial", "sum_exact_round_*", false, {
        {PARTIAL, ON_STREAM}, {PARTIAL, IN_GRAPH}}},
    {"Against PyTorch's `logsumexp` and `var_mean`", "@(logsumexp|stats)_?(b)f*", true, {
        {POWER(16), IN_GRAPH}, {POWER(18), IN_GRAPH}, {POWER(20), IN_GRAPH}}},
};

static const Column hard_columns[4] = {
    {POWER(16), ON_STREAM}, {POWER(16), IN_GRAPH}, {GIBIBYTE, ON_STREAM}};

static const struct {
    const char *kernels;
    Data data;
    const char *name;
} hard_rows[] = {
    {"sum_exact_?(b)f[0-9]*", DATA_FULL_RANGE, "every exponent"},
    {"sum_exact_f@(32|64)", DATA_FULL_NEGATIVE, "every exponent, negative"},
    {"stats_?(b)f*", DATA_SOME_NAN, "1% NaN"},
    {"argmax_f32", DATA_RISING, "rising"},
};
// clang-format on

static bool is_for_the_page(const Request *request) {
    return request->pattern_count == 0 && !request->alone && !request->details;
}

static bool is_row(const Request *request, const char *kernels, uint32_t kernel) {
    return is_whole(kernel) && matches(kernels, kernel) && is_requested(request, kernel);
}

static void print_summary(Bench *bench, const Request *request, const Summary *summary) {
    bool begun = false;
    FOR_EACH_KERNEL(kernel) {
        if (is_row(request, summary->kernels, kernel)) {
            if (!begun) {
                printf("\n### %s\n\n", summary->title);
                print_summary_head(summary->columns);
                begun = true;
            }
            print_summary_row(bench, kernel, summary->columns, summary->only_guest);
        }
    }
}

static void print_hard_data(Bench *bench, const Request *request) {
    bool begun = false;
    for (size_t i = 0; i < sizeof hard_rows / sizeof hard_rows[0]; i++) {
        FOR_EACH_KERNEL(kernel) {
            if (is_row(request, hard_rows[i].kernels, kernel)) {
                if (!begun) {
                    puts("\n### Hard data\n");
                    print_hard_data_head(hard_columns);
                    begun = true;
                }
                print_hard_data_row(bench, kernel, hard_columns, hard_rows[i].data,
                                    hard_rows[i].name);
            }
        }
    }
}

/* NULL for a kernel that gets no detailed table. */
static const Case *cases_of(const Request *request, uint32_t kernel) {
    const bool is_wanted = is_whole(kernel) || (!plans_its_launch(kernel) &&
                                                (request->pattern_count > 0 || !request->alone));
    if (!is_wanted || !is_requested(request, kernel)) {
        return NULL;
    }
    if (request->details || !is_whole(kernel) ||
        (is_for_the_page(request) && matches("sum_f32", kernel))) {
        const icffi_kernel_info *info = kernel_info(kernel);
        return is_partial(&info->arguments[0]) ? partial_cases : detailed_cases[info->geometry];
    }
    return matches("sum_exact_f@(32|64)", kernel) ? exact_cases : NULL;
}

void print_array_tables(Bench *bench) {
    const Request *request = &bench->request;
    if (!request->details) {
        for (size_t i = 0; i < sizeof summaries / sizeof summaries[0]; i++) {
            if (!summaries[i].only_guest || bench->guest) {
                print_summary(bench, request, &summaries[i]);
            }
        }
        print_hard_data(bench, request);
    }
    FOR_EACH_KERNEL(kernel) {
        const Case *cases = cases_of(request, kernel);
        if (cases) {
            print_details(bench, kernel, cases);
        }
    }
    if (is_for_the_page(request)) {
        print_host_costs(&bench->stage);
    }
}
