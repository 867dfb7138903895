#include "timing.h"

#include <math.h>
#include <string.h>

enum {
    FEWEST_SLOW_ROUNDS = 3,
    FEWEST_ROUNDS = 5,
    ROUNDS = 9,
    NOISY_ROUNDS = 31,
    MICROSECONDS_A_BATCH = 10000,
    MICROSECONDS_A_FIGURE = 20000
};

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
    char *second_pool = stage->pools + POOL_BYTES;
    double rates[PROBES];
    for (int probe = 0; probe < PROBES; probe++) {
        double samples[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            empty_l2(stage);
            start_clock(stage);
            if (probe == STREAMING_READ) {
                MUST(probe_read(stream, stage->pools, 2 * POOL_BYTES, stage->filler));
            } else if (probe == CACHED_READ) {
                MUST(probe_read_through_cache(stream, stage->pools, 2 * POOL_BYTES, stage->filler));
            } else if (probe == KERNEL_COPY) {
                MUST(probe_copy(stream, second_pool, stage->pools, POOL_BYTES));
            } else {
                MUST(icffi_copy(stream, second_pool, stage->pools, POOL_BYTES));
            }
            samples[round] = stop_clock(stage);
        }
        rates[probe] = 2.0 * (double)POOL_BYTES / median(samples, ROUNDS);
    }
    return (Limits){fmax(rates[STREAMING_READ], rates[CACHED_READ]),
                    fmax(rates[KERNEL_COPY], rates[DRIVER_COPY])};
}

double byte_floor(const Stage *stage, const Limits *limits, const Spec *spec) {
    const icffi_kernel_info *kernel = kernel_info(spec->kernel);
    icffi_launch_params p;
    icffi_value values[MAX_ARGUMENTS];
    shape_call(spec, &stage->rig, &p, values);
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const icffi_argument_info *argument = &kernel->arguments[i];
        if (is_data_buffer(argument)) {
            const uint64_t passes = argument->role == ICFFI_ROLE_IN_OUT ? 2 : 1;
            bytes += passes * values[i].buffer.len * argument->element_size;
        }
    }
    return (double)bytes / (kernel->geometry == ICFFI_GEOMETRY_ANY ? limits->copy : limits->read);
}

/* A contestant in one race. */
typedef struct {
    const Contestant *contestant;
    bool failed;
    uint32_t calls;    /* the first so many of the batch */
    icffi_graph graph; /* NULL on a stream */
    size_t rounds, timed;
    double samples[NOISY_ROUNDS];
} Lane;

static void note_status(const Batch *batch, Lane *lane, int status) {
    if (status != 0 && !lane->failed) {
        report_failure(lane->contestant->name, batch->work.kernel, status);
        lane->failed = true;
    }
}

static void enqueue_in_lane(const Batch *batch, Lane *lane, uint32_t start, uint32_t count) {
    if (!lane->failed) {
        note_status(batch, lane, enqueue_calls(lane->contestant, &batch->work, start, count));
    }
}

static void capture_batch(const Batch *batch, Lane *lane, Mode mode) {
    MUST(icffi_graph_begin(batch->work.p.stream));
    for (uint32_t call = 0; call < lane->calls && !lane->failed; call++) {
        if (mode == AFTER_OTHER_KERNEL) {
            MUST(probe_empty(batch->work.p.stream));
        }
        enqueue_in_lane(batch, lane, call, 1);
    }
    note_status(batch, lane, (int)icffi_graph_end(batch->work.p.stream, &lane->graph));
}

static double time_batch(const Stage *stage, const Batch *batch, Lane *lane) {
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
        enqueue_in_lane(batch, lane, 0, lane->calls);
    }
    return stop_clock(stage);
}

/* Fits the calls in a batch and the rounds to the time of one call. */
static void open_lane(const Stage *stage, const Batch *batch, Lane *lane, Mode mode) {
    note_status(batch, lane,
                prepare_calls(lane->contestant, &batch->work, batch->calls, &(bool){false}));
    /* Loads its kernels and fills PyTorch's cache of memory, before a capture. */
    enqueue_in_lane(batch, lane, 0, 1);
    if (lane->failed) {
        return;
    }
    /* The lesser of two, since a pause of the host would cut the batch short. */
    lane->calls = 1;
    const double one_call = fmin(time_batch(stage, batch, lane), time_batch(stage, batch, lane));
    lane->calls = (uint32_t)fmax(1, fmin((double)MICROSECONDS_A_BATCH / one_call, batch->calls));
    if (mode != ON_STREAM) {
        capture_batch(batch, lane, mode);
    }
    if (lane->failed) {
        return;
    }
    if (one_call > (double)MICROSECONDS_A_BATCH) {
        lane->rounds = FEWEST_SLOW_ROUNDS;
        return;
    }
    /* Calls on a stream may measure the host, whose speed wanders. */
    const double most = mode == ON_STREAM ? NOISY_ROUNDS : ROUNDS;
    const double affordable = (double)MICROSECONDS_A_FIGURE / time_batch(stage, batch, lane);
    lane->rounds = (size_t)fmax(FEWEST_ROUNDS, fmin(affordable, most)) | 1U;
}

Times race(Stage *stage, const Spec *spec, const Lineup *lineup, Mode mode) {
    static Batch batch;
    Lane lanes[MAX_CONTESTANTS];
    lay_out(stage, spec, &batch);
    for (size_t i = 0; i < lineup->count; i++) {
        lanes[i] = (Lane){.contestant = &lineup->all[i]};
        /* A compiled function takes about as long on the host as its kernels do on the GPU. */
        open_lane(stage, &batch, &lanes[i], lineup->all[i].manner == COMPILED ? IN_GRAPH : mode);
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
        Lane *lane = &lanes[i];
        times.of[i] = lane->failed ? NAN : median(lane->samples, lane->rounds) / lane->calls;
        MUST(icffi_graph_destroy(lane->graph));
    }
    return times;
}

size_t fastest_peer(const Lineup *lineup, const Times *times, const char *name) {
    size_t fastest = 0;
    for (size_t peer = 1; peer < lineup->count; peer++) {
        if ((!name || strcmp(lineup->all[peer].name, name) == 0) && !isnan(times->of[peer]) &&
            (fastest == 0 || times->of[peer] < times->of[fastest])) {
            fastest = peer;
        }
    }
    return fastest;
}
