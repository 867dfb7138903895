/* Chooses the tables, and their rows and columns. */
#include "host_cost.h"
#include "peers/peers.h"
#include "tables.h"

#include <err.h>
#include <fnmatch.h>
#include <getopt.h>
#include <stdio.h>

static const char usage[] =
    "usage: bench [--alone] [--details] [KERNEL...]\n"
    "Checks and times kernels, and prints Markdown. KERNEL is a name or a pattern: 'stats_*'.\n"
    "  --alone    time no peers; without KERNEL, time only the whole-array kernels\n"
    "  --details  give each kernel a table of all sizes, settings and peers\n";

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

typedef struct {
    bool alone, details;
    char **patterns;
    int pattern_count;
} Request;

static bool matches(const char *pattern, uint32_t kernel) {
    return fnmatch(pattern, kernel_info(kernel)->name, FNM_EXTMATCH) == 0;
}

static bool is_requested(const Request *request, uint32_t kernel) {
    for (int i = 0; i < request->pattern_count; i++) {
        if (matches(request->patterns[i], kernel)) {
            return true;
        }
    }
    return request->pattern_count == 0 && (!request->alone || is_whole(kernel));
}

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
    if (!is_requested(request, kernel)) {
        return NULL;
    }
    if (request->details || !is_whole(kernel) ||
        (is_for_the_page(request) && matches("sum_f32", kernel))) {
        const icffi_kernel_info *info = kernel_info(kernel);
        return is_partial(&info->arguments[0]) ? partial_cases : detailed_cases[info->geometry];
    }
    return matches("sum_exact_f@(32|64)", kernel) ? exact_cases : NULL;
}

static void print_tables(Bench *bench, const Request *request) {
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

static void print_machine(const Bench *bench) {
    const Version cub = cub_version();
    const Version cublas = cublas_version();
    icffi_device_info device;
    int driver = 0;
    MUST(icffi_device_properties(0, &device));
    MUST(cudaDriverGetVersion(&driver));
    printf("%s, a driver for CUDA %d.%d, toolkit %d.%d, CUB %d.%d, cuBLAS %d.%d", device.name,
           driver / 1000, driver % 1000 / 10, CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10,
           cub.major, cub.minor, cublas.major, cublas.minor);
    if (bench->guest) {
        printf(", %s %s", bench->guest->name, bench->guest->version);
    }
    printf(".\nThe read limit is %.0f GB/s, and the copy limit %.0f GB/s.\n",
           bench->limits.read / 1000, bench->limits.copy / 1000);
}

static void insist_on_match(const char *pattern) {
    FOR_EACH_KERNEL(kernel) {
        if (matches(pattern, kernel)) {
            return;
        }
    }
    errx(2, "no kernel matches %s", pattern);
}

int run_benchmark(int argc, char **argv, const Guest *guest) {
    static const struct option options[] = {{"alone", no_argument, NULL, 'a'},
                                            {"details", no_argument, NULL, 'd'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    Request request = {0};
    for (int option = 0; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'a') {
            request.alone = true;
        } else if (option == 'd') {
            request.details = true;
        } else {
            fputs(usage, option == 'h' ? stdout : stderr);
            return option == 'h' ? 0 : 2;
        }
    }
    request.patterns = argv + optind;
    request.pattern_count = argc - optind;
    for (int i = 0; i < request.pattern_count; i++) {
        insist_on_match(request.patterns[i]);
    }

    /* A buffer of its own, since Python may have made the stream unbuffered. */
    static char line[BUFSIZ];
    setvbuf(stdout, line, _IOLBF, sizeof line);
    Bench bench = {
        .stage = open_stage(), .guest = request.alone ? NULL : guest, .alone = request.alone};
    bench.limits = measure_limits(&bench.stage);
    print_machine(&bench);
    print_tables(&bench, &request);
    return had_faults();
}
