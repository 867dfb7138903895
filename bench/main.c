/* Checks and times the kernels of the manifest, and prints the tables as Markdown.
 * Usage: bench [KERNEL...] */
#include "host_cost.h"

#include <err.h>
#include <stdio.h>

typedef struct {
    const char *label; /* NULL ends the list */
    uint64_t len;
    bool misaligned;
    bool explicit_geometry; /* as iro-cuda-ffi's callers pass it */
} Case;

// clang-format off
#define POWER(n) {"2^" #n, 1ULL << (n), false, false}
#define MISALIGNED(n) {"2^" #n ", misaligned", 1ULL << (n), true, false}
#define EXPLICIT(n) {"2^" #n ", explicit", 1ULL << (n), false, true}
#define PRIME(n) {#n ", misaligned", n, true, false}

static const Case cases[][16] = {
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
// clang-format on

static Spec spec_of(uint32_t kernel, const Case *c) {
    Spec spec = {.kernel = kernel, .len = c->len, .seed = c->len, .steps = 8};
    for (uint32_t i = 0; c->misaligned && i < MAX_ARGUMENTS; i++) {
        spec.offsets[i] = i + 1;
    }
    if (c->explicit_geometry) {
        const bool tiles = kernel_info(kernel)->geometry == ICFFI_GEOMETRY_TILES;
        spec.block_x = 256;
        spec.grid_x = (uint32_t)(c->len / (tiles ? 512 : 256));
    }
    return spec;
}

static int enqueue_icffi(const Work *work) {
    return (int)icffi_invoke(work->kernel, &work->p, work->values,
                             kernel_info(work->kernel)->argument_count);
}

static void check(const Stage *stage, Spec spec, const Contestant *contestant) {
    Trial trial;
    open_trial(&trial, &stage->rig, spec);
    const Work work = {
        spec.kernel, trial.p, trial.values, {stage->rig.workspace, ICFFI_WORKSPACE_BYTES}};
    must_succeed(contestant->enqueue(&work), contestant->name);
    const char *complaint = verify_trial(&trial);
    if (complaint) {
        errx(1, "%s is wrong: %s", contestant->name, complaint);
    }
    close_trial(&trial);
}

/* Each input read once and each output written once, at the measured limit. */
static double byte_floor(const Spec *spec, Limits limits) {
    const icffi_kernel_info *kernel = kernel_info(spec->kernel);
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const icffi_argument_info *argument = &kernel->arguments[i];
        if (is_data_buffer(argument)) {
            const uint64_t read = argument->role == ICFFI_ROLE_OUT ? 0 : spec->len;
            const uint64_t written =
                argument->role == ICFFI_ROLE_IN ? 0 : output_count(kernel, spec->len, spec->grid_x);
            bytes += (read + written) * argument->element_size;
        }
    }
    return (double)bytes / (kernel->geometry == ICFFI_GEOMETRY_ANY ? limits.copy : limits.read);
}

static int decimals(double microseconds) {
    return microseconds < 100 ? 2 : 1;
}

static void print_times(const Times *times) {
    for (Mode mode = ON_STREAM; mode < MODES; mode++) {
        printf("%s %.*f", mode ? " /" : " |", decimals(times->of[mode]), times->of[mode]);
    }
}

static void print_row(const char *label, double floor, const Times *times, size_t count) {
    printf("| %s | %.*f", label, decimals(floor), floor);
    print_times(&times[0]);
    printf(" | %.1f%%", 100 * floor / times[0].of[ON_STREAM]);
    for (size_t peer = 1; peer < count; peer++) {
        print_times(&times[peer]);
        for (Mode mode = ON_STREAM; mode < MODES; mode++) {
            printf("%s %.2f", mode ? " /" : " |", times[peer].of[mode] / times[0].of[mode]);
        }
    }
    puts(" |");
}

static void print_kernel(const Stage *stage, uint32_t kernel, Limits limits) {
    const icffi_kernel_info *info = kernel_info(kernel);
    Contestant contestants[1 + MAX_PEERS] = {{"icffi", enqueue_icffi}};
    const size_t count = 1 + find_peers(info->operation, contestants + 1);
    if (count == 1) {
        errx(1, "%s has no peer", info->name);
    }
    printf("\n### %s\n\n| Elements | Floor | icffi | Of the limit |", info->name);
    for (size_t peer = 1; peer < count; peer++) {
        check(stage, spec_of(kernel, &(Case)POWER(20)), &contestants[peer]);
        printf(" %s | Ratio |", contestants[peer].name);
    }
    fputs("\n|---|--:|--:|--:|", stdout);
    for (size_t peer = 1; peer < count; peer++) {
        fputs("--:|--:|", stdout);
    }
    putchar('\n');

    fill_pools(stage, info->type);
    for (const Case *c = cases[info->geometry]; c->label; c++) {
        const Spec spec = spec_of(kernel, c);
        Times times[1 + MAX_PEERS];
        check(stage, spec, &contestants[0]);
        race(stage, &spec, contestants, count, times);
        print_row(c->label, byte_floor(&spec, limits), times, count);
    }
}

static void print_machine(Limits limits) {
    icffi_device_info device;
    int driver = 0;
    MUST(icffi_device_properties(0, &device));
    MUST(cudaDriverGetVersion(&driver));
    printf("%s, a driver for CUDA %d.%d, toolkit %d.%d, %s.\n", device.name, driver / 1000,
           driver % 1000 / 10, CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10, peer_versions());
    printf("The read limit is %.0f GB/s, and the copy limit %.0f GB/s.\n", limits.read / 1000,
           limits.copy / 1000);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        uint32_t kernel = 0;
        if (icffi_find_kernel(argv[i], &kernel) != cudaSuccess) {
            errx(2, "there is no kernel named %s", argv[i]);
        }
    }
    setlinebuf(stdout);
    const Stage stage = open_stage();
    const Limits limits = measure_limits(&stage);
    print_machine(limits);
    const uint32_t count = argc > 1 ? (uint32_t)argc - 1 : icffi_manifest()->kernel_count;
    for (uint32_t i = 0; i < count; i++) {
        print_kernel(&stage, argc > 1 ? kernel_named(argv[i + 1]) : i, limits);
    }
    print_host_costs(&stage);
    return 0;
}
