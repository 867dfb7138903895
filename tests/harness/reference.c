#include "reference.h"

#include "data.h"

#include <err.h>
#include <math.h>
#include <string.h>

enum { TILE = 512 };

static double input(const HostCall *call, int which, uint64_t index) {
    return element_at(call->inputs[which], call->kernel->type, index);
}

static Expected sum_of_range(const HostCall *call, uint64_t start, uint64_t end) {
    long double total = 0;
    double magnitudes = 0;
    double not_finite = 0; /* apart, because x87 arithmetic on these is very slow */
    for (uint64_t i = start; i < end && i < call->len; i++) {
        const double term = input(call, 0, i);
        if (isfinite(term)) {
            total += term;
            magnitudes += fabs(term);
        } else {
            not_finite += term;
        }
    }
    return (Expected){(double)total + not_finite, call->sums_are_exact ? 0 : 4e-6 * magnitudes,
                      true};
}

static Expected sum(const HostCall *call, uint64_t output) {
    return sum_of_range(call, output, call->len);
}

static Expected max(const HostCall *call, uint64_t output) {
    double largest = -INFINITY;
    for (uint64_t i = output; i < call->len && !isnan(largest); i++) {
        const double element = input(call, 0, i);
        if (isnan(element) || element > largest || (element == largest && signbit(largest))) {
            largest = element;
        }
    }
    return (Expected){.value = largest};
}

static Expected reduce_sum(const HostCall *call, uint64_t tile) {
    return sum_of_range(call, tile * TILE, (tile + 1) * TILE);
}

static Expected reduce_max(const HostCall *call, uint64_t tile) {
    const uint64_t start = tile * TILE;
    double largest = start < call->len ? input(call, 0, start) : -INFINITY;
    for (uint64_t i = start; i < start + TILE && i < call->len; i++) {
        largest = fmax(largest, input(call, 0, i));
    }
    return (Expected){.value = largest, .either_zero = true};
}

/* f64 has over twice the digits of f32, so a sum or product that is rounded twice is still right.
 */
static Expected vector_add(const HostCall *call, uint64_t i) {
    return (Expected){.value = (float)(input(call, 0, i) + input(call, 1, i))};
}

static Expected scale(const HostCall *call, uint64_t i) {
    return (Expected){.value = (float)(call->scalar.f32 * input(call, 0, i))};
}

static Expected saxpy(const HostCall *call, uint64_t i) {
    return (Expected){
        .value = fmaf(call->scalar.f32, (float)input(call, 0, i), (float)input(call, 1, i))};
}

static Expected daxpy(const HostCall *call, uint64_t i) {
    return (Expected){.value = fma(call->scalar.f64, input(call, 0, i), input(call, 1, i))};
}

static Expected fma_chain(const HostCall *call, uint64_t i) {
    const float a = (float)input(call, 0, i);
    const float b = (float)input(call, 1, i);
    float result = a;
    for (uint32_t left = call->scalar.u32; left > 0; left--) {
        result = fmaf(result, b, a);
    }
    return (Expected){.value = result};
}

Reference find_reference(const char *operation) {
    static const struct {
        const char *operation;
        Reference reference;
    } references[] = {
        {"sum", sum},
        {"max", max},
        {"reduce_sum", reduce_sum},
        {"reduce_max", reduce_max},
        {"vector_add", vector_add},
        {"scale", scale},
        {"saxpy", saxpy},
        {"daxpy", daxpy},
        {"fma_chain", fma_chain},
    };
    for (size_t i = 0; i < sizeof references / sizeof references[0]; i++) {
        if (strcmp(references[i].operation, operation) == 0) {
            return references[i].reference;
        }
    }
    return NULL;
}

uint64_t output_count(const icffi_kernel_info *kernel, uint64_t len, uint32_t grid_x) {
    if (kernel->geometry != ICFFI_GEOMETRY_TILES) {
        return kernel->geometry == ICFFI_GEOMETRY_ANY ? len : 1;
    }
    return grid_x ? grid_x : ((len + TILE - 1) / TILE) + (len == 0);
}

bool is_as_expected(double got, Expected expected) {
    if (isnan(got) || isnan(expected.value)) {
        return isnan(got) && isnan(expected.value);
    }
    if (got == expected.value) {
        return expected.either_zero || !signbit(got) == !signbit(expected.value);
    }
    return fabs(got - expected.value) <= expected.tolerance;
}

uint64_t first_wrong_output(const HostCall *call, const void *outputs, uint64_t count) {
    const Reference reference = find_reference(call->kernel->operation);
    if (!reference) {
        errx(1, "%s has no reference", call->kernel->name);
    }
    uint64_t first = count;
#pragma omp parallel for reduction(min : first) if (call->len > PARALLEL_FROM)
    for (uint64_t i = 0; i < count; i++) {
        if (i < first &&
            !is_as_expected(element_at(outputs, call->kernel->type, i), reference(call, i))) {
            first = i;
        }
    }
    return first;
}
