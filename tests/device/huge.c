/* Inputs too long for the host to hold. It holds a part, which the device repeats. */
#include "device.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <sys/file.h>

/* Two of these would not fit a GPU's memory. The lock lasts until the process ends. */
static void wait_for_turn(void) {
    if (!on_simulator()) {
        MUST(flock(open("/proc/self/exe", O_RDONLY), LOCK_EX));
    }
}

TestSuite(huge, .init = wait_for_turn);

static const uint64_t len = (1ULL << 32U) + 5;

/* Whole tiles, and no divisor of 2^32, so that an index that wraps meets other data. */
enum { PERIOD = 512 * 1021 };

/* Holds the outputs of one period against the reference. The last is cut short. */
static void check_period(const Trial *period, const char *out, uint64_t start) {
    HostCall call = period->on_host;
    const uint64_t size = call.kernel->arguments[0].element_size;
    call.len = len - start < PERIOD ? len - start : PERIOD;
    const uint64_t count = output_count(call.kernel, call.len, 0);
    void *got = must_allocate(count * size);
    download(period->p.stream, got, out + (start / PERIOD * period->outputs * size), count * size);
    const void *outputs[MAX_ARGUMENTS] = {NULL};
    char words[WORDS_BYTES];
    outputs[period->result] = got;
    cr_assert(are_right(&call, outputs, count, words), "%s, from element %lu: %s",
              call.kernel->name, start, words);
    free(got);
}

static void run_periodic(const Rig *rig, uint32_t kernel) {
    const icffi_kernel_info *info = kernel_info(kernel);
    Spec spec = {.kernel = kernel, .len = PERIOD, .data = DATA_INTEGERS, .steps = 2};
    Trial period;
    open_trial(&period, rig, spec);
    spec.len = len;
    icffi_launch_params p;
    icffi_value values[MAX_ARGUMENTS];
    shape_call(&spec, rig, &p, values);
    for (uint32_t i = 0; i <= period.result; i++) {
        const uint64_t size = info->arguments[i].element_size;
        values[i].buffer.ptr = allocate_or_skip(rig->stream, kernel, values[i].buffer.len * size);
        if (info->arguments[i].role != ICFFI_ROLE_OUT) {
            upload_repeated(p.stream, values[i].buffer.ptr, len * size, period.on_host.inputs[i],
                            PERIOD * size);
        }
    }

    MUST(icffi_invoke(kernel, &p, values, info->argument_count));
    for (uint64_t at = 0; at < len; at += 1U << 28U) {
        check_period(&period, values[period.result].buffer.ptr, at / PERIOD * PERIOD);
    }
    for (uint32_t i = 0; i <= period.result; i++) {
        MUST(icffi_free(p.stream, values[i].buffer.ptr));
    }
    close_trial(&period);
    MUST(icffi_stream_synchronize(p.stream));
}

Test(huge, tiles_and_elements_are_indexed_past_32_bits) {
    need_gpu("billions of elements");
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        if (!plans_its_launch(kernel)) {
            run_periodic(&rig, kernel);
        }
    }
}

/* `copies` of `filler`, and then a thousand elements of their own. */
static void run_after_copies(const Rig *rig, uint32_t kernel, uint64_t copies, long double filler) {
    const icffi_kernel_info *info = kernel_info(kernel);
    const uint64_t size = info->arguments[0].element_size;
    Trial trial;
    open_trial(&trial, rig, (Spec){.kernel = kernel, .len = 1001, .seed = kernel});
    trial.on_host.further_firsts = copies - 1;
    const uint32_t inputs = info->arguments[1].role == ICFFI_ROLE_IN ? 2 : 1;
    for (uint32_t i = 0; i < inputs; i++) {
        char *own = host_input(&trial, i);
        char *device = allocate_or_skip(rig->stream, kernel, (copies + 1000) * size);
        set_element(own, info->type, 0, filler);
        upload_repeated(rig->stream, device, copies * size, own, size);
        MUST(icffi_copy(rig->stream, device + (copies * size), own + size, 1000 * size));
        trial.values[i].buffer = (icffi_buffer){device, copies + 1000};
    }
    upload_trial(&trial);
    MUST(launch_trial(&trial));
    assert_no_complaint(verify_trial(&trial));
    for (uint32_t i = 0; i < inputs; i++) {
        MUST(icffi_free(rig->stream, trial.values[i].buffer.ptr));
    }
    close_trial(&trial);
    MUST(icffi_stream_synchronize(rig->stream));
}

Test(huge, whole_arrays_are_indexed_and_summed_past_32_bits) {
    need_gpu("billions of elements");
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        const icffi_type type = kernel_info(kernel)->type;
        if (is_whole(kernel) && !is_partial(&kernel_info(kernel)->arguments[0])) {
            /* The first leaves each extreme and all of a sum to the end. The second rounds in a
             * sum of floats, and takes a sum of u32 past 64 bits. */
            run_after_copies(&rig, kernel, len, range_of(type).lowest < 0 ? 0 : 99);
            run_after_copies(&rig, kernel, len, is_float(type) ? 0.1 : INFINITY);
        }
    }
}

/* With f64, there are also more workers than their collector has threads. */
Test(huge, long_chains_do_not_drift) {
    static const char *const names[] = {"sum_f32",   "sum_f64",       "dot_f64",  "norm2_f32",
                                        "norm2_f64", "logsumexp_f64", "stats_f64"};
    const Rig rig = rig_on_new_stream();
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        run_after_copies(&rig, kernel_named(names[i]),
                         on_simulator() ? 35000000 / THINNING : 1U << 30U, 0.1);
    }
}

/* Equal elements of the largest significand fill one bin of the exact sum fastest. */
Test(huge, the_bins_of_the_exact_sum_do_not_overflow) {
    const Rig rig = rig_on_new_stream();
    const uint32_t kernel = kernel_named("sum_exact_partial_f16");
    run_after_copies(&rig, kernel, 1ULL << (on_simulator() ? 26U : 33U), -1.999);
}
