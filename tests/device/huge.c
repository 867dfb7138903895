/* 2^32 + 5 elements. The host holds one period of the data, which the device repeats. */
#include "device.h"

#include <stdlib.h>
#include <string.h>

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
    cr_assert_eq(first_wrong_output(&call, got, count), count, "%s, from element %lu",
                 call.kernel->name, start);
    free(got);
}

/* Small integers, so the sum is exact. `last` is the final element, and the largest. */
static void check_whole(const Trial *period, const void *out, float last) {
    HostCall rest = period->on_host;
    rest.len = (len - 1) % PERIOD;
    const uint64_t periods = (len - 1) / PERIOD;
    const Reference sum = find_reference("sum");
    const double total = (sum(&period->on_host, 0).value * (double)periods) + sum(&rest, 0).value;
    float got = 0;
    download(period->p.stream, &got, out, sizeof got);
    const bool is_sum = strcmp(rest.kernel->operation, "sum") == 0;
    cr_assert_eq(got, is_sum ? total + last : last, "%s gave %f", rest.kernel->name, got);
}

static void run_huge(const Rig *rig, uint32_t kernel) {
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
        const cudaError_t status =
            icffi_alloc(p.stream, values[i].buffer.len * size, &values[i].buffer.ptr);
        if (status == cudaErrorMemoryAllocation) {
            cr_skip_test("needs 65 GiB of GPU memory; passed up to %s", info->name);
        }
        MUST(status);
        if (info->arguments[i].role != ICFFI_ROLE_OUT) {
            upload_repeated(p.stream, values[i].buffer.ptr, len * size, period.on_host.inputs[i],
                            PERIOD * size);
        }
    }

    const char *out = values[period.result].buffer.ptr;
    if (info->geometry == ICFFI_GEOMETRY_NONE) {
        const float last = 1000;
        MUST(icffi_copy(p.stream, (float *)values[0].buffer.ptr + len - 1, &last, sizeof last));
        MUST(icffi_invoke(kernel, &p, values, info->argument_count));
        check_whole(&period, out, last);
    } else {
        MUST(icffi_invoke(kernel, &p, values, info->argument_count));
        for (uint64_t at = 0; at < len; at += 1U << 28U) {
            check_period(&period, out, at / PERIOD * PERIOD);
        }
    }
    for (uint32_t i = 0; i <= period.result; i++) {
        MUST(icffi_free(p.stream, values[i].buffer.ptr));
    }
    close_trial(&period);
    MUST(icffi_stream_synchronize(p.stream));
}

Test(huge, every_kernel_indexes_past_32_bits) {
    need_gpu("billions of elements");
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        run_huge(&rig, kernel);
    }
}
