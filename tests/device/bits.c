/* Prints the device's number of multiprocessors, then a digest of each kernel's results on data
 * whose sums depend on their order. same_bits.sh compares two such lists. */
#include "binding.h"
#include "trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_digest(const Rig *rig, Spec spec) {
    Trial trial;
    open_trial(&trial, rig, spec);
    MUST(launch_trial(&trial));
    printf("%s, %" PRIu64 " elements of data %d at offset %u, seed %" PRIu64 ": %016" PRIx64 "\n",
           kernel_info(spec.kernel)->name, spec.len, spec.data, spec.offsets[0], spec.seed,
           digest_results(&trial));
    close_trial(&trial);
}

/* The sums of f32 meet each shape, and the other kernels one. */
static void print_digests_of_parts(const Rig *rig, uint32_t kernel) {
    static const Spec shapes[] = {
        {.len = 30000, .outer = 10000, .segments = {SEGMENTS_RANDOM, .length = 3}},
        {.len = 60000, .outer = 600, .segments = {SEGMENTS_RANDOM, .length = 100}},
        {.len = 65536, .outer = 64, .segments = {SEGMENTS_EQUAL, .length = 64}},
        {.len = 200002, .outer = 2, .segments = {SEGMENTS_EQUAL, .length = 100001}},
        {.len = 200001, .inner = 3, .segments = {.kind = SEGMENTS_POWER_LAW}},
        {.len = 100000, .inner = 4099, .segments = {SEGMENTS_MOSTLY_EMPTY, .length = 300}},
        {.len = 100000,
         .outer = 7,
         .inner = 33,
         .segments = {SEGMENTS_RANDOM, .length = 5000, .margin = 77}},
        {.len = 20000, .outer = 300, .inner = 5, .segments = {SEGMENTS_EQUAL, .length = 17}},
    };
    const icffi_kernel_info *info = kernel_info(kernel);
    const bool meets_all = strstr(info->name, "sum_") == info->name && info->type == ICFFI_TYPE_F32;
    for (uint32_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++) {
        Spec spec = shapes[i];
        spec.kernel = kernel;
        spec.data = i % 3 ? DATA_UNIFORM : DATA_WIDE;
        spec.seed = i;
        spec.offsets[0] = i % 2 * 7;
        if (meets_all || (kernel + i) % 8 == 0) {
            print_digest(rig, spec);
        }
        if (meets_all) {
            spec.len *= 10;
            print_digest(rig, spec);
        }
    }
}

int main(void) {
    /* On an H100, a sum of these takes one block, few, one wave, many waves and two rounds. */
    static const uint64_t lengths[] = {1000, 70001, 1U << 20U, 3000017, 20000003, 70000001};
    static const Data kinds[] = {DATA_UNIFORM, DATA_WIDE, DATA_SUBNORMAL};
    icffi_stream stream = NULL;
    MUST(icffi_stream_create(0, &stream));
    printf("%u\n", multiprocessor_count());
    const Rig rig = open_rig(stream);
    FOR_EACH_KERNEL(kernel) {
        const char *name = kernel_info(kernel)->name;
        /* Each machine has its own exponential and logarithm. */
        if (strstr(name, "logsumexp")) {
            continue;
        }
        if (reduces_parts(kernel)) {
            print_digests_of_parts(&rig, kernel);
            continue;
        }
        for (uint32_t mix = 0; mix < (strcmp(name, "sum_f32") == 0 ? 6 : 2) * 3; mix++) {
            print_digest(&rig, (Spec){.kernel = kernel,
                                      .len = lengths[mix / 3],
                                      .data = kinds[mix % 3],
                                      .seed = mix,
                                      .offsets = {mix % 4 * 7, 2, 3},
                                      .steps = 1});
        }
    }
    close_rig(&rig);
}
