/* Reads the command line, and prints the sections that it asks for. */
#include "peers/peers.h"
#include "sections.h"

#include <err.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: bench [--alone] [--details] [--table NAME]... [--seed N] [KERNEL...]\n"
    "Checks and times kernels, and prints Markdown. KERNEL is a name or a pattern: 'stats_*'.\n"
    "  --alone    time no peers; without KERNEL, time no tile or element-wise kernel either\n"
    "  --details  give each kernel of arrays a table of all sizes, settings and peers, and list\n"
    "             every random shape\n"
    "  --table    print only these: arrays, for the whole-array, tile and element-wise kernels;\n"
    "             segments, axis, logits, reducers, small, random; or parts, for those six\n"
    "  --seed     draw other random shapes\n";

/* Arrays come first, since only they read the pools that the others fill with results. */
static const struct {
    const char *name;
    void (*print)(Bench *bench);
} sections[] = {
    {"arrays", print_array_tables},    {"segments", print_segment_table},
    {"axis", print_axis_tables},       {"logits", print_logit_table},
    {"reducers", print_reducer_table}, {"small", print_small_tables},
    {"random", print_random_table},
};
enum { SECTIONS = sizeof sections / sizeof sections[0], ALL_SECTIONS = (1U << SECTIONS) - 1 };

/* A bit for each. */
static unsigned sections_named(const char *name) {
    for (unsigned i = 0; i < SECTIONS; i++) {
        if (strcmp(name, sections[i].name) == 0) {
            return 1U << i;
        }
    }
    if (strcmp(name, "parts") != 0) {
        errx(2, "no table is named %s; --help lists them", name);
    }
    return ALL_SECTIONS & ~1U;
}

static uint64_t read_seed(const char *text) {
    errno = 0;
    const uint64_t seed = strtoull(text, NULL, 10);
    if (errno != 0 || *text == '\0' || text[strspn(text, "0123456789")] != '\0') {
        errx(2, "the seed must be a whole number below 2^64, not %s", text);
    }
    return seed;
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
    static const struct option options[] = {
        {"alone", no_argument, NULL, 'a'},       {"details", no_argument, NULL, 'd'},
        {"table", required_argument, NULL, 't'}, {"seed", required_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},        {0}};
    Request request = {.seed = 1};
    unsigned chosen = 0;
    for (int option = 0; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'a') {
            request.alone = true;
        } else if (option == 'd') {
            request.details = true;
        } else if (option == 't') {
            chosen |= sections_named(optarg);
        } else if (option == 's') {
            request.seed = read_seed(optarg);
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
        .stage = open_stage(), .guest = request.alone ? NULL : guest, .request = request};
    bench.limits = measure_limits(&bench.stage);
    print_machine(&bench);
    for (unsigned i = 0; i < SECTIONS; i++) {
        if (chosen == 0 || (chosen >> i & 1U)) {
            sections[i].print(&bench);
        }
    }
    return had_faults();
}
