#include "stage.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum { POOLS = 3, SCRATCH_BYTES = 64 << 20 };

/* Aligned as an allocation is, with room to be misaligned. */
static uint64_t room_for(uint64_t bytes) {
    return (bytes + 1023) / 512 * 512;
}

static void *make_pattern(Pattern pattern) {
    void *elements = must_allocate(pattern.bytes);
    fill_elements(elements, pattern.type, pattern.bytes / element_size(pattern.type), pattern.data,
                  0);
    return elements;
}

static void repeat_over_pools(Stage *stage, const void *elements, Pattern pattern) {
    upload_repeated(stage->rig.stream, stage->pools, POOLS * POOL_BYTES, elements, pattern.bytes);
    stage->pattern = pattern;
}

static void fill_pools(Stage *stage, Pattern pattern) {
    /* Making a pattern takes far longer than copying it, and the type changes with every row. */
    static void *kept[TYPE_COUNT][DATA_KINDS];
    if (pattern.type == stage->pattern.type && pattern.data == stage->pattern.data &&
        pattern.bytes == stage->pattern.bytes) {
        return;
    }
    if (pattern.bytes == PATTERN_BYTES) {
        void **elements = &kept[pattern.type][pattern.data];
        *elements = *elements ? *elements : make_pattern(pattern);
        repeat_over_pools(stage, *elements, pattern);
    } else {
        void *elements = make_pattern(pattern);
        repeat_over_pools(stage, elements, pattern);
        free(elements);
    }
}

/* Random integers would be no partial. */
static void fill_pools_with_partials(Stage *stage) {
    const uint64_t bytes = ICFFI_EXACT_PARTIAL_LEN * sizeof(int64_t);
    char *partial = memset(must_allocate(room_for(bytes)), 0, room_for(bytes));
    Trial trial;
    open_trial(&trial, &stage->rig,
               (Spec){.kernel = kernel_named("sum_exact_partial_f32"), .len = 1000});
    MUST(launch_trial(&trial));
    download(stage->rig.stream, partial, trial.values[1].buffer.ptr, bytes);
    close_trial(&trial);
    repeat_over_pools(stage, partial, (Pattern){.type = ICFFI_TYPE_I64, .bytes = room_for(bytes)});
    free(partial);
}

static void provide_data(Stage *stage, const Spec *spec) {
    const icffi_type type = kernel_info(spec->kernel)->type;
    /* A shorter pattern would stop rising after its first period. */
    const uint64_t bytes =
        spec->data == DATA_RISING ? room_for(spec->len * element_size(type)) : PATTERN_BYTES;
    if (is_partial(&kernel_info(spec->kernel)->arguments[0])) {
        fill_pools_with_partials(stage);
    } else {
        fill_pools(stage, (Pattern){type, spec->data, bytes});
    }
}

static bool are_cut_alike(const Spec *a, const Spec *b) {
    return form_of(a->kernel) == form_of(b->kernel) && a->len == b->len && a->seed == b->seed &&
           a->segments.kind == b->segments.kind && a->segments.length == b->segments.length &&
           memcmp(a->offsets, b->offsets, sizeof a->offsets) == 0;
}

/* Making them can take a second, so they are kept for the next kernel. */
static void provide_offsets(Stage *stage, const Spec *spec, uint32_t argument) {
    if (are_cut_alike(&stage->cut, spec)) {
        return;
    }
    const uint64_t bytes = room_for(count_offsets(spec) * sizeof(int64_t));
    int64_t *offsets = must_allocate(bytes);
    fill_offsets(offsets + spec->offsets[argument], spec);
    upload_repeated(stage->rig.stream, stage->offsets, POOL_BYTES, offsets, bytes);
    free(offsets);
    stage->cut = *spec;
}

Stage open_stage(void) {
    icffi_stream stream = NULL;
    MUST(icffi_stream_create(0, &stream));
    Stage stage = {.rig = open_rig(stream), .for_peers.scratch.len = SCRATCH_BYTES};
    MUST(cudaMalloc((void **)&stage.pools, POOLS * POOL_BYTES));
    MUST(cudaMalloc((void **)&stage.offsets, POOL_BYTES));
    MUST(cudaMalloc((void **)&stage.for_peers.spare, POOL_BYTES));
    MUST(cudaMalloc(&stage.for_peers.scratch.ptr, SCRATCH_BYTES));
    MUST(cudaMalloc((void **)&stage.filler, FILLER_BYTES));
    MUST(cudaMemsetAsync(stage.filler, 1, FILLER_BYTES, stream));
    MUST(cudaEventCreate(&stage.start));
    MUST(cudaEventCreate(&stage.stop));
    fill_pools(&stage, (Pattern){ICFFI_TYPE_F32, DATA_UNIFORM, PATTERN_BYTES});
    return stage;
}

static void fit_calls(Batch *batch, uint64_t step) {
    if (step > POOL_BYTES) {
        errx(1, "a buffer of %s does not fit its pool", kernel_info(batch->work.kernel)->name);
    }
    batch->calls = POOL_BYTES / step < batch->calls ? (uint32_t)(POOL_BYTES / step) : batch->calls;
}

void lay_out(Stage *stage, const Spec *spec, Batch *batch) {
    const icffi_kernel_info *kernel = kernel_info(spec->kernel);
    icffi_value *first = batch->values;
    uint64_t steps[MAX_ARGUMENTS] = {0};
    provide_data(stage, spec);
    batch->calls = MOST_CALLS;
    batch->work = (Work){.kernel = spec->kernel,
                         .type = kernel->type,
                         .values = first,
                         .scratch = stage->for_peers.scratch,
                         .spare.ptr = stage->for_peers.spare,
                         .axis = axis_of(spec)};
    shape_call(spec, &stage->rig, &batch->work.p, first);
    char *pool = stage->pools;
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const icffi_argument_info *argument = &kernel->arguments[i];
        if (!is_data_buffer(argument)) {
            continue;
        }
        const uint64_t shift = (uint64_t)spec->offsets[i] * argument->element_size;
        steps[i] = room_for(first[i].buffer.len * argument->element_size);
        fit_calls(batch, steps[i]);
        if (is_offsets(argument)) {
            provide_offsets(stage, spec, i);
            first[i].buffer.ptr = stage->offsets + shift;
        } else {
            first[i].buffer.ptr = pool + shift;
            pool += POOL_BYTES;
        }
    }
    if (form_of(spec->kernel) == FORM_SEGMENTS) {
        batch->work.spare.len = room_for((spec->len + count_offsets(spec)) * sizeof(int));
        fit_calls(batch, batch->work.spare.len);
    }
    for (size_t call = 1; call < batch->calls; call++) {
        icffi_value *values = first + (call * MAX_ARGUMENTS);
        for (uint32_t i = 0; i < kernel->argument_count; i++) {
            values[i] = first[i];
            if (steps[i] != 0) {
                values[i].buffer.ptr = (char *)first[i].buffer.ptr + (call * steps[i]);
            }
        }
    }
}
