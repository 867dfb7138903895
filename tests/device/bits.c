/* Prints the device's number of multiprocessors, then a digest of each kernel's results on data
 * whose sums depend on their order. same_bits.sh compares two such lists. */
#include "binding.h"
#include "trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_digest(const Rig *rig, Spec spec) {
    Trial trial;
    open_trial(&trial, rig, spec);
    MUST(launch_trial(&trial));
    const icffi_argument_info *result = &kernel_info(spec.kernel)->arguments[trial.result];
    const uint64_t bytes = trial.outputs * result->element_size;
    uint8_t *got = must_allocate(bytes);
    download(rig->stream, got, trial.values[trial.result].buffer.ptr, bytes);
    uint64_t digest = 0;
    for (uint64_t i = 0; i < bytes; i++) {
        digest = random_bits(digest, got[i]);
    }
    printf("%s, %" PRIu64 " elements of data %d at offset %u: %016" PRIx64 "\n",
           kernel_info(spec.kernel)->name, spec.len, spec.data, spec.offsets[0], digest);
    free(got);
    close_trial(&trial);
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
