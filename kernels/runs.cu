// Each reducer over segments or rows, in one launch. A worker is a warp with an equal share of the
// work. It takes as many whole runs at a time as fit in its window, and streams a longer one
// through it. The pieces of a run that crosses shares are joined in a fixed tree.
//
// The first block has the last shares. So a worker posts the end of a run first, and comes to the
// start of one last, when it waits only for its own block and those of lower index.
#include "outputs.cuh"
#include "reducers/all.cuh"
#include "runs/window.cuh"
#include "slots.cuh"

namespace {

constexpr uint32_t BLOCK_WORKERS = RUNS_THREADS / WARP_THREADS;

// Where the offsets are evenly spaced, this is the start of the worker's share.
template <class T> DEVICE void prefetch_guess(const Runs &runs, uint32_t worker) {
    const RunsArguments &arguments = runs.arguments;
    const auto ask = [&](const auto *data, uint64_t len) {
        const double each = static_cast<double>(len) * arguments.per_worker;
        prefetch_elements(data, len, static_cast<uint64_t>(worker * each),
                          smaller<uint32_t>(static_cast<uint32_t>(each) + 4,
                                            arguments.prefetch_bytes / sizeof *data));
    };
    if (block_index() < arguments.many.prefetch_blocks && lane_index() == 0) {
        if (!runs.are_rows()) {
            ask(runs.offsets(), arguments.runs + 1);
        }
        ask(static_cast<const T *>(arguments.many.in), arguments.many.len);
    }
}

// Merges the lanes' values, and those of the further pieces that this one stands for: 31 in each
// level, while its rank is a multiple of 32, 1024 and so on.
template <class R>
DEVICE typename R::Value join(const Slots<R> &slots, uint32_t worker, Piece piece,
                              typename R::Value value) {
    const uint32_t lane = lane_index();
    NO_UNROLL
    for (uint32_t step = 1;; step *= WARP_THREADS) {
        value = fold_warp<R>(value);
        if (piece.rank + step >= piece.count || (piece.rank & ((step * WARP_THREADS) - 1)) != 0) {
            return value;
        }
        const bool wanted = lane > 0 && piece.rank + (lane * step) < piece.count;
        const auto further = slots.take_by_warp(worker + ((wanted ? lane : 1) * step), wanted);
        value = lane == 0 ? value : further;
    }
}

template <class R> DEVICE void reduce_runs(const RunsArguments &arguments) {
    using T = typename R::Element;
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory has no initializer
    BLOCK_SHARED_BYTES(windows, BLOCK_WORKERS * Window<R>::BYTES);
    const uint32_t warp = uniform(thread_index() / WARP_THREADS);
    const uint32_t workers = grid_blocks() * BLOCK_WORKERS;
    const uint32_t worker = ((grid_blocks() - 1 - block_index()) * BLOCK_WORKERS) + warp;
    const Runs runs = {arguments};
    const R reducer = make_reducer<R>(arguments.many.variant);
    const Window<R> window = {runs, reducer,
                              windows.part(warp * Window<R>::BYTES, Window<R>::BYTES)};
    const Slots<R> slots = {arguments.many.workspace, workers, arguments.many.tag};
    const Outputs outputs = {arguments.many.out, arguments.many.indices};
    prefetch_guess<T>(runs, worker);
    Share share = find_share<T>(runs, worker);

    // Each lane tries to fit another number of runs. It asks early where they end, so that this
    // arrives with the elements before. A piece stays alone.
    uint32_t tried = 0;
    uint64_t tried_offset = 0;
    const auto try_from = [&](uint32_t run) {
        const uint32_t whole = share.runs - run - (share.tail_pieces > 0);
        tried = share.head.rank > 0
                    ? 1
                    : smaller(runs_to_try(share.first_run + run), larger(whole, 1U));
        tried_offset = run < share.runs ? runs.offset(share.first_run + (run + tried)) : 0;
    };
    try_from(0);
    NO_UNROLL
    for (uint32_t run = 0, done = 0; run < share.runs;) {
        const uint64_t number = share.first_run + run;
        const uint64_t position = share.first_element + done;
        const uint32_t elements = at_most(tried_offset - position, share.elements - done);
        const bool is_tail = run + 1 == share.runs && share.tail_pieces > 0;
        const Piece piece = is_tail ? Piece{0, share.tail_pieces} : share.head;
        const Fit fit = piece.count > 1 ? Fit{} : window.fit(tried, elements);
        share.head = {0, 1};
        run += larger(fit.runs, 1U);
        try_from(run);
        if (fit.runs > 0) {
            window.reduce_runs(
                number, position, fit, [&](uint32_t own, bool active, const auto &value) {
                    outputs.from<typename R::Result>(number).finish(reducer, own, active, value);
                });
            done += fit.elements;
            continue;
        }
        const uint32_t length = warp_max(lane_index() == 0 ? elements : 0);
        const auto value =
            join(slots, worker, piece,
                 window.fold_stream(position, length, piece.rank > 0 ? share.skipped : 0));
        if (lane_index() == 0 && piece.rank == 0) {
            outputs.write(number, reducer.finish(value));
        } else if (lane_index() == 0) {
            slots.fill(worker, value);
        }
        done += length;
    }
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define REDUCTION(name, R)                                                                         \
    KERNEL(runs_##name, RunsArguments, RUNS_THREADS, RUNS_BLOCKS_PER_MULTIPROCESSOR) {             \
        reduce_runs<R>(arguments);                                                                 \
    }
// NOLINTEND(bugprone-macro-parentheses)

FOR_EACH_REDUCER(REDUCTION)
