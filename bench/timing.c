#include "timing.h"

#include <math.h>
#include <stdlib.h>

enum {
    POOLS = 3,
    ROUNDS = 9,
    NOISY_ROUNDS = 41,
    MOST_CALLS = 1000,
    FILLER_BYTES = 256 << 20,
    PATTERN_BYTES = 1 << 24
};
static const uint64_t pool_bytes = (4ULL << 30U) + PATTERN_BYTES;

Stage open_stage(void) {
    icffi_stream stream = NULL;
    MUST(icffi_stream_create(0, &stream));
    Stage stage = {.rig = open_rig(stream)};
    MUST(cudaMalloc((void **)&stage.pools, POOLS * pool_bytes));
    MUST(cudaMalloc((void **)&stage.filler, FILLER_BYTES));
    MUST(cudaMemsetAsync(stage.filler, 1, FILLER_BYTES, stream));
    MUST(cudaEventCreate(&stage.start));
    MUST(cudaEventCreate(&stage.stop));
    fill_pools(&stage, ICFFI_TYPE_F32);
    return stage;
}

void fill_pools(const Stage *stage, icffi_type type) {
    void *pattern = must_allocate(PATTERN_BYTES);
    fill_elements(pattern, type, PATTERN_BYTES / element_size(type), DATA_UNIFORM, 0);
    upload_repeated(stage->rig.stream, stage->pools, POOLS * pool_bytes, pattern, PATTERN_BYTES);
    free(pattern);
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
    icffi_value values[MOST_CALLS][MAX_ARGUMENTS];
} Batch;

/* Aligned as an allocation is, with room to be misaligned. */
static uint64_t room_for(uint64_t bytes) {
    return (bytes + 1023) / 512 * 512;
}

static void lay_out(const Stage *stage, const Spec *spec, Batch *batch) {
    const icffi_kernel_info *kernel = kernel_info(spec->kernel);
    const uint64_t size = kernel->arguments[0].element_size;
    const uint64_t fitting = pool_bytes / room_for(spec->len * size);
    batch->calls = fitting < MOST_CALLS ? (uint32_t)fitting : MOST_CALLS;
    batch->work =
        (Work){.kernel = spec->kernel, .scratch = {stage->rig.workspace, ICFFI_WORKSPACE_BYTES}};
    for (uint32_t call = 0; call < batch->calls; call++) {
        icffi_value *values = batch->values[call];
        shape_call(spec, &stage->rig, &batch->work.p, values);
        for (uint32_t i = 0; i < kernel->argument_count; i++) {
            if (is_data_buffer(&kernel->arguments[i])) {
                const uint64_t step = room_for(values[i].buffer.len * size);
                values[i].buffer.ptr =
                    stage->pools + (i * pool_bytes) + (call * step) + (spec->offsets[i] * size);
            }
        }
    }
}

static void enqueue_batch(Batch *batch, const Contestant *contestant, Mode mode) {
    for (uint32_t call = 0; call < batch->calls; call++) {
        if (mode == AFTER_OTHER_KERNEL) {
            MUST(probe_empty(batch->work.p.stream));
        }
        batch->work.values = batch->values[call];
        must_succeed(contestant->enqueue(&batch->work), contestant->name);
    }
}

static icffi_graph capture_batch(Batch *batch, const Contestant *contestant, Mode mode) {
    icffi_graph graph = NULL;
    if (mode != ON_STREAM) {
        MUST(icffi_graph_begin(batch->work.p.stream));
        enqueue_batch(batch, contestant, mode);
        MUST(icffi_graph_end(batch->work.p.stream, &graph));
    }
    return graph;
}

static double time_batch(const Stage *stage, Batch *batch, const Contestant *contestant,
                         icffi_graph graph) {
    empty_l2(stage);
    if (graph) {
        /* The host submits the graph while these two run. */
        empty_l2(stage);
        start_clock(stage);
        MUST(icffi_graph_launch(stage->rig.stream, graph));
    } else {
        /* The host gets no head start. */
        MUST(icffi_stream_synchronize(stage->rig.stream));
        start_clock(stage);
        enqueue_batch(batch, contestant, ON_STREAM);
    }
    return stop_clock(stage) / batch->calls;
}

void race(const Stage *stage, const Spec *spec, const Contestant *contestants, size_t count,
          Times *times) {
    static Batch batch;
    lay_out(stage, spec, &batch);
    for (Mode mode = ON_STREAM; mode < MODES; mode++) {
        icffi_graph graphs[1 + MAX_PEERS];
        double samples[1 + MAX_PEERS][NOISY_ROUNDS];
        /* Short calls on a stream measure the host, whose speed wanders. */
        const size_t rounds =
            mode == ON_STREAM && batch.calls == MOST_CALLS ? NOISY_ROUNDS : ROUNDS;
        for (size_t i = 0; i < count; i++) {
            graphs[i] = capture_batch(&batch, &contestants[i], mode);
            time_batch(stage, &batch, &contestants[i], graphs[i]);
        }
        for (size_t turn = 0; turn < rounds * count; turn++) {
            const size_t i = turn % count;
            samples[i][turn / count] = time_batch(stage, &batch, &contestants[i], graphs[i]);
        }
        for (size_t i = 0; i < count; i++) {
            times[i].of[mode] = median(samples[i], rounds);
            MUST(icffi_graph_destroy(graphs[i]));
        }
    }
}
