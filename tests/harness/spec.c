#include "spec.h"

#include <math.h>

/* The mean step between the offsets that check_offsets gets. */
enum { CHECKED_STEP = 3 };

uint64_t any_size(uint64_t bits, uint64_t most) {
    if (most <= 1) {
        return 1;
    }
    const uint64_t least = 1ULL << (bits % (uint64_t)(64 - __builtin_clzll(most)));
    const uint64_t choices = most - least < least ? most - least + 1 : least;
    return least + (random_bits(bits, 0) % choices);
}

/* Rows, columns or a middle axis. */
static Axis drawn_axis(const Spec *spec) {
    const uint64_t bits = random_bits(spec->seed + spec->kernel, spec->len);
    const uint64_t most = spec->len ? spec->len : 100;
    const uint64_t inner = bits % 3 == 0 ? 1 : any_size(random_bits(bits, 1), most);
    const uint64_t outer = bits % 3 == 1 ? 1 : any_size(random_bits(bits, 2), most / inner);
    return (Axis){outer, spec->len / (outer * inner), inner};
}

static uint64_t dimension(uint64_t given) {
    return given == EMPTY_DIMENSION ? 0 : given + (given == 0);
}

Axis axis_of(const Spec *spec) {
    if (!spec->outer && !spec->inner) {
        return drawn_axis(spec);
    }
    const uint64_t outer = dimension(spec->outer);
    const uint64_t inner = dimension(spec->inner);
    return (Axis){outer, outer && inner ? spec->len / (outer * inner) : spec->seed, inner};
}

uint64_t count_inputs(const Spec *spec) {
    if (form_of(spec->kernel) != FORM_AXIS) {
        return input_count(kernel_info(spec->kernel), spec->len);
    }
    const Axis axis = axis_of(spec);
    return axis.outer * axis.length * axis.inner;
}

uint64_t count_outputs(const Spec *spec) {
    switch (form_of(spec->kernel)) {
    case FORM_AXIS:
        return axis_of(spec).outer * axis_of(spec).inner;
    case FORM_SEGMENTS:
        return count_offsets(spec) - (count_offsets(spec) > 0);
    default:
        return output_count(kernel_info(spec->kernel), spec->len, spec->grid_x);
    }
}

uint64_t offsets_limit(const Spec *spec) {
    return spec->len * CHECKED_STEP;
}

/* All that decides offsets which are not listed. */
typedef struct {
    Lengths kind;
    uint64_t length, start, end, seed;
} Cutting;

static Cutting cutting_of(const Spec *spec) {
    const Segmenting *segments = &spec->segments;
    if (form_of(spec->kernel) == FORM_OFFSETS_CHECK) {
        return (Cutting){SEGMENTS_JITTERED, CHECKED_STEP, 0, offsets_limit(spec), spec->seed};
    }
    const uint64_t margin = segments->margin < spec->len / 2 ? segments->margin : spec->len / 2;
    const uint64_t bits = random_bits(spec->seed + spec->kernel, spec->len);
    return (Cutting){segments->kind,
                     segments->length ? segments->length : any_size(bits, spec->len / 2), margin,
                     spec->len - margin, spec->seed};
}

static uint64_t drawn_length(const Cutting *cutting, uint64_t segment) {
    const uint64_t bits = random_bits(~cutting->seed, segment);
    switch (cutting->kind) {
    case SEGMENTS_RANDOM:
        return bits % ((2 * cutting->length) + 1);
    case SEGMENTS_POWER_LAW:
        return (uint64_t)pow((double)((bits >> 11U) + 1) * 0x1p-53, -1 / 1.1);
    case SEGMENTS_MOSTLY_EMPTY:
        return bits % 10 ? 0 : 1 + (bits / 10 % ((2 * cutting->length) - 1));
    default:
        return cutting->length;
    }
}

/* These three count the offsets, and write them unless `offsets` is NULL. */
static uint64_t cut_in_turn(const Cutting *cutting, int64_t *offsets) {
    uint64_t count = 0;
    for (uint64_t at = cutting->start;; at += drawn_length(cutting, count)) {
        if (offsets) {
            offsets[count] = (int64_t)(at < cutting->end ? at : cutting->end);
        }
        count++;
        if (at >= cutting->end) {
            return count;
        }
    }
}

static uint64_t cut_with_jitter(const Cutting *cutting, int64_t *offsets) {
    const uint64_t count = (cutting->end - cutting->start) / cutting->length;
    for (uint64_t i = 0; offsets && i < count; i++) {
        offsets[i] = (int64_t)(cutting->start + (i * cutting->length) +
                               (random_bits(~cutting->seed, i) % (cutting->length + 1)));
    }
    return count;
}

static uint64_t cut_as_listed(const Segmenting *segments, int64_t *offsets) {
    uint64_t count = 1;
    if (offsets) {
        offsets[0] = (int64_t)segments->margin;
    }
    for (const Run *run = segments->runs; run < segments->runs + MOST_RUNS; run++) {
        for (uint64_t i = count; offsets && i < count + run->count; i++) {
            offsets[i] = offsets[i - 1] + (int64_t)run->length;
        }
        count += run->count;
    }
    return count;
}

static uint64_t count_in_turn(const Cutting *cutting) {
    static _Thread_local Cutting last;
    static _Thread_local uint64_t count;
    if (cutting->kind != last.kind || cutting->length != last.length ||
        cutting->start != last.start || cutting->end != last.end || cutting->seed != last.seed) {
        last = *cutting;
        count = cut_in_turn(cutting, NULL);
    }
    return count;
}

static uint64_t cut(const Spec *spec, int64_t *offsets) {
    const Cutting cutting = cutting_of(spec);
    switch (cutting.kind) {
    case SEGMENTS_NO_OFFSETS:
        return 0;
    case SEGMENTS_LISTED:
        return cut_as_listed(&spec->segments, offsets);
    case SEGMENTS_JITTERED:
        return cut_with_jitter(&cutting, offsets);
    default:
        return offsets ? cut_in_turn(&cutting, offsets) : count_in_turn(&cutting);
    }
}

uint64_t count_offsets(const Spec *spec) {
    return cut(spec, NULL);
}

void fill_offsets(int64_t *offsets, const Spec *spec) {
    cut(spec, offsets);
}
