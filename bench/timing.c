#include "timing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    POOLS = 3,
    FEWEST_ROUNDS = 5,
    ROUNDS = 9,
    NOISY_ROUNDS = 31,
    MICROSECONDS_A_FIGURE = 20000,
    MOST_CALLS = 250,
    FILLER_BYTES = 256 << 20,
    PATTERN_BYTES = 1 << 24
};
static const uint64_t pool_bytes = (4ULL << 30U) + PATTERN_BYTES;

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
    upload_repeated(stage->rig.stream, stage->pools, POOLS * pool_bytes, elements, pattern.bytes);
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

Stage open_stage(void) {
    icffi_stream stream = NULL;
    MUST(icffi_stream_create(0, &stream));
    Stage stage = {.rig = open_rig(stream)};
    MUST(cudaMalloc((void **)&stage.pools, POOLS * pool_bytes));
    MUST(cudaMalloc((void **)&stage.filler, FILLER_BYTES));
    MUST(cudaMemsetAsync(stage.filler, 1, FILLER_BYTES, stream));
    MUST(cudaEventCreate(&stage.start));
    MUST(cudaEventCreate(&stage.stop));
    fill_pools(&stage, (Pattern){ICFFI_TYPE_F32, DATA_UNIFORM, PATTERN_BYTES});
    return stage;
}

static void empty_l2(const Stage *stage) {
    MUST(probe_read_through_cache(stage->rig.stream, stage->filler, FILLER_BYTES, stage->filler));
}

static void start_clock(const Stage *stage) {
    MUST(cudaEventRecord(stage->start, stage->rig.stream));
}

static double stop_clock(const Stage *stage) {
    float milliseconds = 0;
    MUST(cudaEventRecord(stage->stop, stage->rig.stream));
    MUST(cudaEventSynchronize(stage->stop));
    MUST(cudaEventElapsedTime(&milliseconds, stage->start, stage->stop));
    return 1000.0 * milliseconds;
}

Limits measure_limits(const Stage *stage) {
    enum { STREAMING_READ, CACHED_READ, KERNEL_COPY, DRIVER_COPY, PROBES };
    icffi_stream stream = stage->rig.stream;
    char *second_pool = stage->pools + pool_bytes;
    double rates[PROBES];
    for (int probe = 0; probe < PROBES; probe++) {
        double samples[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            empty_l2(stage);
            start_clock(stage);
            if (probe == STREAMING_READ) {
                MUST(probe_read(stream, stage->pools, 2 * pool_bytes, stage->filler));
            } else if (probe == CACHED_READ) {
                MUST(probe_read_through_cache(stream, stage->pools, 2 * pool_bytes, stage->filler));
            } else if (probe == KERNEL_COPY) {
                MUST(probe_copy(stream, second_pool, stage->pools, pool_bytes));
            } else {
                MUST(icffi_copy(stream, second_pool, stage->pools, pool_bytes));
            }
            samples[round] = stop_clock(stage);
        }
        rates[probe] = 2.0 * (double)pool_bytes / median(samples, ROUNDS);
    }
    return (Limits){fmax(rates[STREAMING_READ], rates[CACHED_READ]),
                    fmax(rates[KERNEL_COPY], rates[DRIVER_COPY])};
}

/* Calls whose buffers lie one after another in the pools, so that none is used twice. */
typedef struct {
    Work work;
    uint32_t calls;
    icffi_value values[MOST_CALLS * MAX_ARGUMENTS];
} Batch;

static icffi_value *values_of(Batch *batch, size_t call) {
    return &batch->values[call * MAX_ARGUMENTS];
}

static void lay_out(const Stage *stage, const Spec *spec, Batch *batch) {
    const icffi_kernel_info *kernel = kernel_info(spec->kernel);
    const uint64_t fitting = pool_bytes / room_for(spec->len * kernel->arguments[0].element_size);
    batch->calls = fitting < MOST_CALLS ? (uint32_t)fitting : MOST_CALLS;
    batch->work = (Work){.kernel = spec->kernel,
                         .type = kernel->type,
                         .values = batch->values,
                         .scratch = {stage->rig.workspace, ICFFI_WORKSPACE_BYTES}};
    for (uint32_t call = 0; call < batch->calls; call++) {
        icffi_value *values = values_of(batch, call);
        shape_call(spec, &stage->rig, &batch->work.p, values);
        for (uint32_t i = 0; i < kernel->argument_count; i++) {
            if (is_data_buffer(&kernel->arguments[i])) {
                const uint64_t size = kernel->arguments[i].element_size;
                const uint64_t step = room_for(values[i].buffer.len * size);
                values[i].buffer.ptr =
                    stage->pools + (i * pool_bytes) + (call * step) + (spec->offsets[i] * size);
            }
        }
    }
}

static void enqueue_calls(Batch *batch, const Contestant *contestant, uint32_t first,
                          uint32_t count) {
    if (contestant->guest) {
        must_succeed(contestant->guest->enqueue(first, count), contestant->name);
        return;
    }
    Work work = batch->work;
    for (uint32_t call = first; call < first + count; call++) {
        work.values = values_of(batch, call);
        must_succeed(contestant->enqueue(&work), contestant->name);
    }
}

static icffi_graph capture_batch(Batch *batch, const Contestant *contestant, Mode mode) {
    icffi_graph graph = NULL;
    MUST(icffi_graph_begin(batch->work.p.stream));
    for (uint32_t call = 0; call < batch->calls; call++) {
        if (mode == AFTER_OTHER_KERNEL) {
            MUST(probe_empty(batch->work.p.stream));
        }
        enqueue_calls(batch, contestant, call, 1);
    }
    MUST(icffi_graph_end(batch->work.p.stream, &graph));
    return graph;
}

/* A contestant in one race. */
typedef struct {
    const Contestant *contestant;
    icffi_graph graph; /* NULL on a stream */
    size_t rounds, timed;
    double samples[NOISY_ROUNDS];
} Lane;

static double time_batch(const Stage *stage, Batch *batch, const Lane *lane) {
    empty_l2(stage);
    if (lane->graph) {
        /* The host submits the graph while these two run. */
        empty_l2(stage);
        start_clock(stage);
        MUST(icffi_graph_launch(stage->rig.stream, lane->graph));
    } else {
        /* The host gets no head start. */
        MUST(icffi_stream_synchronize(stage->rig.stream));
        start_clock(stage);
        enqueue_calls(batch, lane->contestant, 0, batch->calls);
    }
    return stop_clock(stage);
}

static Lane open_lane(const Stage *stage, Batch *batch, const Contestant *contestant, Mode mode) {
    Lane lane = {.contestant = contestant};
    if (contestant->guest) {
        must_succeed(bind_guest(contestant->guest, &batch->work, batch->calls, &(bool){false}),
                     contestant->name);
    }
    /* Loads its kernels and fills PyTorch's cache of memory, before a capture. */
    enqueue_calls(batch, contestant, 0, 1);
    if (mode != ON_STREAM) {
        lane.graph = capture_batch(batch, contestant, mode);
    }
    /* Calls on a stream may measure the host, whose speed wanders. */
    const double most = mode == ON_STREAM ? NOISY_ROUNDS : ROUNDS;
    const double affordable = (double)MICROSECONDS_A_FIGURE / time_batch(stage, batch, &lane);
    lane.rounds = (size_t)fmax(FEWEST_ROUNDS, fmin(affordable, most)) | 1U;
    return lane;
}

Times race(Stage *stage, const Spec *spec, const Lineup *lineup, Mode mode) {
    static Batch batch;
    Lane lanes[MAX_CONTESTANTS];
    provide_data(stage, spec);
    lay_out(stage, spec, &batch);
    for (size_t i = 0; i < lineup->count; i++) {
        lanes[i] = open_lane(stage, &batch, &lineup->all[i], mode);
    }
    /* One with fewer rounds sits some out, evenly spread. */
    for (size_t round = 1; round <= NOISY_ROUNDS; round++) {
        for (size_t i = 0; i < lineup->count; i++) {
            Lane *lane = &lanes[i];
            if (lane->timed < round * lane->rounds / NOISY_ROUNDS) {
                lane->samples[lane->timed++] = time_batch(stage, &batch, lane);
            }
        }
    }
    Times times = {0};
    for (size_t i = 0; i < lineup->count; i++) {
        times.of[i] = median(lanes[i].samples, lanes[i].rounds) / batch.calls;
        MUST(icffi_graph_destroy(lanes[i].graph));
    }
    return times;
}
