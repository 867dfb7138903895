#include "parts.h"

#include <math.h>
#include <string.h>

static uint64_t in_elements(uint64_t size, uint32_t kernel) {
    const uint64_t bytes = (size + (BYTES(1) / 2)) / BYTES(1);
    return size - BYTES(bytes) + (bytes / element_size(kernel_info(kernel)->type));
}

static Spec drawn_case(uint32_t kernel, uint64_t number) {
    const uint64_t bits = random_bits(kernel, number);
    return (Spec){.kernel = kernel,
                  .data = finds_extreme(kernel) ? DATA_UNIFORM : DATA_INTEGERS,
                  .seed = bits % 1000000,
                  .offsets = {number % 2 ? (uint32_t)(1 + ((bits >> 20U) % 63)) : 0,
                              (bits >> 32U) % 16, (bits >> 40U) % 16, (bits >> 48U) % 16},
                  .spare_outputs = (uint32_t)(bits >> 62U)};
}

Spec axis_case(uint32_t kernel, Axis axis, uint64_t number) {
    const uint64_t outer = in_elements(axis.outer, kernel);
    const uint64_t inner = in_elements(axis.inner, kernel);
    Spec spec = drawn_case(kernel, number);
    spec.len = outer * in_elements(axis.length, kernel) * inner;
    spec.outer = outer ? outer : EMPTY_DIMENSION;
    spec.inner = inner ? inner : EMPTY_DIMENSION;
    return spec;
}

Spec segments_case(uint32_t kernel, Segments segments, uint64_t number) {
    Spec spec = drawn_case(kernel, number);
    spec.segments = segments.segments;
    spec.segments.length = in_elements(spec.segments.length, kernel);
    spec.len = segments.len ? in_elements(segments.len, kernel) : 2 * spec.segments.margin;
    for (Run *run = spec.segments.runs; run < spec.segments.runs + MOST_RUNS; run++) {
        run->length = in_elements(run->length, kernel);
        spec.len += run->count * run->length;
    }
    return spec;
}

bool takes_one_of(uint32_t kernel, uint64_t number, uint64_t count) {
    return takes_case(kernel, number, by_machine(UINT32_MAX, 8)) ||
           random_bits(count, kernel) % count == number;
}

/* The ends are the likeliest places of a fault. */
static uint64_t place_below(uint64_t len, uint64_t bits) {
    const uint64_t from_end = any_size(bits >> 2U, len) - 1;
    const uint64_t places[] = {from_end, len - 1 - from_end, (bits >> 2U) % len};
    return places[bits % 3];
}

static void plant_peaks(const Trial *trial) {
    const icffi_type type = trial->on_host.kernel->type;
    const bool smallest = strstr(trial->on_host.kernel->operation, "min");
    const long double peak = smallest ? range_of(type).lowest : range_of(type).highest;
    for (uint64_t result = 0; result < trial->outputs; result++) {
        const Part part = part_of(&trial->on_host, result);
        const uint64_t bits = random_bits(trial->spec.seed, result);
        /* Short parts get few, so that their other elements still decide. */
        const uint64_t peaks = part.len > 8 * (bits >> 62U) ? bits % 4 : 0;
        for (uint64_t i = 0; i < peaks; i++) {
            const uint64_t place = place_below(part.len, random_bits(bits, i));
            const bool is_nan = is_float(type) && random_bits(bits, i + 4) % 4 == 0;
            set_element(host_input(trial, 0), type, part.start + (place * part.step),
                        is_nan ? NAN : peak);
        }
    }
}

void assert_parts_right(const Rig *rig, Spec spec) {
    Trial trial;
    open_trial(&trial, rig, spec);
    if (finds_extreme(spec.kernel)) {
        plant_peaks(&trial);
        upload_trial(&trial);
    }
    MUST(launch_trial(&trial));
    assert_no_complaint(verify_trial(&trial));
    close_trial(&trial);
}

icffi_graph graph_of(const Trial *trial) {
    icffi_graph graph = NULL;
    MUST(icffi_graph_begin(trial->p.stream));
    MUST(launch_trial(trial));
    MUST(icffi_graph_end(trial->p.stream, &graph));
    return graph;
}
