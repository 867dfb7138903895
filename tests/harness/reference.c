/* The references of tile reductions and element-wise kernels, and the comparison with any. */
#include "reference.h"

#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TILE = 512 };

static double input(const HostCall *call, int which, uint64_t index) {
    return element_at(call->inputs[which], call->kernel->type, index);
}

static void reduce_sum(const HostCall *call, uint64_t tile, Expected *out) {
    *out = sum_of_range(call, tile * TILE, (tile + 1) * TILE);
}

static void reduce_max(const HostCall *call, uint64_t tile, Expected *out) {
    const uint64_t start = tile * TILE;
    double largest = start < call->len ? input(call, 0, start) : -INFINITY;
    for (uint64_t i = start; i < start + TILE && i < call->len; i++) {
        largest = fmax(largest, input(call, 0, i));
    }
    *out = (Expected){.value = largest, .either_zero = true};
}

/* f64 has over twice the digits of f32, so a sum or product that is rounded twice is still right.
 */
static void vector_add(const HostCall *call, uint64_t i, Expected *out) {
    *out = (Expected){.value = (float)(input(call, 0, i) + input(call, 1, i))};
}

static void scale(const HostCall *call, uint64_t i, Expected *out) {
    *out = (Expected){.value = (float)(call->scalar.f32 * input(call, 0, i))};
}

static void saxpy(const HostCall *call, uint64_t i, Expected *out) {
    *out = (Expected){
        .value = fmaf(call->scalar.f32, (float)input(call, 0, i), (float)input(call, 1, i))};
}

static void daxpy(const HostCall *call, uint64_t i, Expected *out) {
    *out = (Expected){.value = fma(call->scalar.f64, input(call, 0, i), input(call, 1, i))};
}

static void fma_chain(const HostCall *call, uint64_t i, Expected *out) {
    const float a = (float)input(call, 0, i);
    const float b = (float)input(call, 1, i);
    float result = a;
    for (uint32_t left = call->scalar.u32; left > 0; left--) {
        result = fmaf(result, b, a);
    }
    *out = (Expected){.value = result};
}

static const NamedReference other_references[] = {
    {"reduce_sum", reduce_sum}, {"reduce_max", reduce_max},
    {"vector_add", vector_add}, {"scale", scale},
    {"saxpy", saxpy},           {"daxpy", daxpy},
    {"fma_chain", fma_chain},   {NULL, NULL},
};

static Reference find_among(const NamedReference *named, const char *operation) {
    const size_t stem = stem_length(operation);
    while (named->operation &&
           (strncmp(named->operation, operation, stem) != 0 || named->operation[stem])) {
        named++;
    }
    return named->reference;
}

Reference find_reference(const char *operation) {
    const Reference whole = find_among(whole_references, operation);
    return whole ? whole : find_among(other_references, operation);
}

uint64_t input_count(const icffi_kernel_info *kernel, uint64_t len) {
    return is_partial(&kernel->arguments[0]) ? ICFFI_EXACT_PARTIAL_LEN : len;
}

uint32_t elements_in_result(const icffi_kernel_info *kernel) {
    return is_partial(&kernel->arguments[1]) ? ICFFI_EXACT_PARTIAL_LEN : 1;
}

uint64_t output_count(const icffi_kernel_info *kernel, uint64_t len, uint32_t grid_x) {
    if (kernel->geometry != ICFFI_GEOMETRY_TILES) {
        return kernel->geometry == ICFFI_GEOMETRY_ANY ? len : elements_in_result(kernel);
    }
    return grid_x ? grid_x : ((len + TILE - 1) / TILE) + (len == 0);
}

bool is_as_expected(long double got, Expected expected) {
    if (isinf(expected.tolerance)) {
        return true;
    }
    if (isnan(got) || isnan(expected.value)) {
        return isnan(got) && isnan(expected.value);
    }
    if (got == expected.value) {
        return expected.either_zero || !signbit(got) == !signbit(expected.value);
    }
    return fabsl(got - expected.value) <= expected.tolerance;
}

uint32_t read_result(const icffi_kernel_info *kernel, const void *const *outputs, uint64_t result,
                     long double *numbers) {
    const uint32_t elements = kernel->geometry ? 1 : elements_in_result(kernel);
    uint32_t count = 0;
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const icffi_argument_info *argument = &kernel->arguments[i];
        const bool written =
            argument->role == ICFFI_ROLE_OUT || argument->role == ICFFI_ROLE_IN_OUT;
        const bool is_stats = argument->type == ICFFI_TYPE_STATS;
        const uint32_t own = is_stats ? STATS_FIELDS : elements;
        for (uint32_t n = 0; written && n < own; n++) {
            const icffi_type type =
                is_stats && n == 0 ? ICFFI_TYPE_U64 : number_type(argument->type);
            numbers[count++] = number_at(outputs[i], type, (result * own) + n);
        }
    }
    return count;
}

Part part_of(const HostCall *call, uint64_t result) {
    const Axis *axis = &call->axis;
    const int64_t *offsets = call->inputs[1];
    if (offsets) {
        return (Part){(uint64_t)offsets[result], (uint64_t)(offsets[result + 1] - offsets[result]),
                      1};
    }
    const uint64_t slab = result / axis->inner * axis->length * axis->inner;
    return (Part){axis->length ? slab + (result % axis->inner) : 0, axis->length, axis->inner};
}

static HostCall as_whole_array(const HostCall *call, Part part) {
    HostCall whole = *call;
    whole.inputs[0] =
        (const char *)call->inputs[0] + (part.start * element_size(call->kernel->type));
    whole.len = part.len;
    whole.gap = part.step - 1;
    return whole;
}

/* `words` may be NULL. */
static bool is_right(const HostCall *call, Form form, Reference reference,
                     const void *const *outputs, uint64_t result, char *words) {
    long double got[MOST_NUMBERS];
    Expected expected[MOST_NUMBERS];
    const uint32_t count = read_result(call->kernel, outputs, result, got);
    if (form == FORM_AXIS || form == FORM_SEGMENTS) {
        const HostCall part = as_whole_array(call, part_of(call, result));
        reference(&part, 0, expected);
    } else {
        reference(call, result, expected);
    }
    for (uint32_t n = 0; n < count; n++) {
        if (!is_as_expected(got[n], expected[n])) {
            snprintf(words, words ? WORDS_BYTES : 0,
                     "number %u of result %" PRIu64 " is %.20Lg, not %.20Lg", n, result, got[n],
                     expected[n].value);
            return false;
        }
    }
    return true;
}

bool are_right(const HostCall *call, const void *const *outputs, uint64_t count,
               char words[static WORDS_BYTES]) {
    const Reference reference = find_reference(call->kernel->operation);
    if (!reference) {
        errx(1, "%s has no reference", call->kernel->name);
    }
    const Form form = form_of_info(call->kernel);
    const uint64_t results = count / elements_in_result(call->kernel);
    uint64_t first = results;
#pragma omp parallel for reduction(min : first) if (results > 1 && call->len > PARALLEL_FROM)
    for (uint64_t i = 0; i < results; i++) {
        if (i < first && !is_right(call, form, reference, outputs, i, NULL)) {
            first = i;
        }
    }
    return first >= results || is_right(call, form, reference, outputs, first, words);
}
