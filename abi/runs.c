/* The plans of kernels/runs.cu: how many warps share the rows or segments. */
#include "many.h"
#include "tuning.h"

enum {
    BLOCK_WORKERS = RUNS_THREADS / WARP_THREADS,
    MOST_WORKERS = MOST_SLOTS / BLOCK_WORKERS * BLOCK_WORKERS
};

/* Whole waves of workers with up to `share_bytes` each, or fewer workers than one wave. */
static uint32_t count_workers(const Circumstances *circumstances, uint64_t bytes,
                              uint64_t share_bytes) {
    const uint32_t wave =
        circumstances->multiprocessors * RUNS_BLOCKS_PER_MULTIPROCESSOR * BLOCK_WORKERS;
    const uint32_t in_waves = at_most(round_up(divide_up(bytes, share_bytes), wave), MOST_WORKERS);
    /* Each worker has a fixed cost, so shares are below a window only while there are few. */
    const uint32_t few =
        at_most(divide_up(bytes, RUNS_LEAST_SHARE_BYTES),
                circumstances->multiprocessors * RUNS_FEW_WORKERS_PER_MULTIPROCESSOR);
    return at_most(at_least(divide_up(bytes, RUNS_MIDDLE_SHARE_BYTES), few), in_waves);
}

static RunsArguments *launch_workers(const Call *call, const Circumstances *circumstances,
                                     uint64_t runs, uint64_t workers, Plan *plan) {
    const ManyArguments many =
        many_arguments(call, circumstances, RUNS_BLOCKS_PER_MULTIPROCESSOR, runs);
    plan->blocks = (uint32_t)divide_up(workers, BLOCK_WORKERS);
    plan->block_threads = RUNS_THREADS;
    /* Fewer workers than a wave prefetch as much in all. */
    const uint32_t prefetch_bytes =
        RUNS_PREFETCH_BYTES * many.prefetch_blocks / at_most(plan->blocks, many.prefetch_blocks);
    plan->arguments.runs = (RunsArguments){
        .many = many, .runs = runs, .prefetch_bytes = at_most(prefetch_bytes, RUNS_WINDOW_BYTES)};
    return &plan->arguments.runs;
}

void plan_segments(const Call *call, const Circumstances *circumstances, icffi_buffer offsets,
                   Plan *plan) {
    const uint64_t segments = offsets.len - 1;
    const uint64_t bytes = buffer_bytes(call, 0) + (segments * RUNS_SEGMENT_WEIGHT_BYTES);
    RunsArguments *arguments =
        launch_workers(call, circumstances, segments,
                       count_workers(circumstances, bytes, RUNS_SEGMENT_SHARE_BYTES), plan);
    arguments->offsets = offsets.ptr;
    arguments->weight = RUNS_SEGMENT_WEIGHT_BYTES / input_element_size(call);
    arguments->per_worker = 1.0 / (plan->blocks * BLOCK_WORKERS);
}

/* A share is whole rows, or a row is whole shares: the weight fills up its last one. */
void plan_rows(const Call *call, const Circumstances *circumstances, Shape shape, Plan *plan) {
    const uint32_t size = input_element_size(call);
    const uint64_t wanted =
        count_workers(circumstances, buffer_bytes(call, 0), RUNS_ROW_SHARE_BYTES);
    const uint64_t pieces = shape.length * size > RUNS_WINDOW_BYTES ? wanted / shape.outer : 0;
    const uint64_t rows = divide_up(shape.outer, wanted);
    uint64_t row_work = shape.length + 1;
    uint64_t share = (rows > WARP_THREADS ? round_up(rows, WARP_THREADS) : rows) * row_work;
    if (pieces > 1) {
        share = round_up(divide_up(row_work, pieces), LINE_BYTES / size);
        row_work = round_up(row_work, share);
    }
    RunsArguments *arguments = launch_workers(call, circumstances, shape.outer,
                                              divide_up(shape.outer * row_work, share), plan);
    arguments->row_length = shape.length;
    arguments->row_share = (uint32_t)share;
    arguments->weight = (uint32_t)(row_work - shape.length);
    arguments->per_worker = (double)share / (double)(shape.outer * row_work);
}
