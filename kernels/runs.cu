// Each reducer over segments or rows, in one launch. A worker is a warp with an equal share of the
// work. It takes as many whole runs at a time as fit in its window, and streams a longer one
// through it. The pieces of a run that crosses shares are joined in a fixed tree.
//
// The first block has the last shares. So a worker posts the end of a run first, and comes to the
// start of one last, when it waits only for its own block and those of lower index.
#include "reducers/all.cuh"
#include "runs/window.cuh"
#include "slots.cuh"

namespace {

constexpr uint32_t BLOCK_WORKERS = RUNS_THREADS / WARP_THREADS;

// Where the offsets are evenly spaced, this is the start of the worker's share.
template <class T> DEVICE void prefetch_guess(const Runs &runs, uint32_t worker) {
    const RunsArguments &arguments = runs.arguments;
    const auto ask = [&](const auto *data, uint64_t len, double per_worker) {
        const auto own = static_cast<uint64_t>(per_worker) + 4;
        prefetch_elements(data, len, static_cast<uint64_t>(worker * per_worker),
                          at_most(own, RUNS_PREFETCH_BYTES / sizeof *data));
    };
    if (block_index() < arguments.many.prefetch_blocks && lane_index() == 0) {
        if (!runs.are_rows()) {
            ask(runs.offsets(), arguments.runs + 1, arguments.runs_per_worker);
        }
        ask(static_cast<const T *>(arguments.many.in), arguments.many.len,
            arguments.elements_per_worker);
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
    const uint32_t warp = thread_index() / WARP_THREADS;
    const uint32_t workers = grid_blocks() * BLOCK_WORKERS;
    const uint32_t worker = ((grid_blocks() - 1 - block_index()) * BLOCK_WORKERS) + warp;
    const Runs runs = {arguments};
    const R reducer = make_reducer<R>(arguments.many.variant);
    const Window<R> window = {runs, reducer,
                              windows.part(warp * Window<R>::BYTES, Window<R>::BYTES)};
    const Slots<R> slots = {arguments.many.workspace, workers, arguments.many.tag};
    const auto finish = [&](uint64_t run, const typename R::Value &value) {
        Outputs{arguments.many.out, arguments.many.indices}.write(run, reducer.finish(value));
    };
    prefetch_guess<T>(runs, worker);
    wait_for_previous_launch();

    Share share = find_share<T>(runs, worker, workers);
    // The runs that this lane tries to fit, from `run` on. A piece stays alone.
    const auto tried_from = [&](uint64_t run) {
        const uint32_t whole = at_most(share.end - run, Window<R>::MOST_RUNS + 1);
        return share.head.rank > 0
                   ? 1
                   : smaller(runs_to_try(), larger(whole - (share.tail_pieces > 0), 1U));
    };
    const auto end_tried_from = [&](uint64_t run) {
        return run < share.end ? runs.offset(run + tried_from(run)) : 0;
    };
    uint64_t next_end = end_tried_from(share.first);
    NO_UNROLL
    for (uint64_t run = share.first, position = share.position; run < share.end;) {
        const uint64_t end = offset_within(next_end, position, share.limit);
        const bool is_last = run + 1 == share.end;
        const Piece piece = is_last && share.tail_pieces ? Piece{0, share.tail_pieces} : share.head;
        const Fit fit = piece.count > 1 ? Fit{} : window.fit(tried_from(run), end - position);
        share.head = {0, 1};
        // Asked for now, so that it arrives with the elements.
        next_end = end_tried_from(run + larger(fit.runs, 1U));
        if (fit.runs > 0) {
            window.reduce_runs(run, position, fit, [&](uint32_t number, const auto &value) {
                finish(run + number, value);
            });
            run += fit.runs;
            position += fit.elements;
            continue;
        }
        const uint64_t length = from_lane(end, 0) - position;
        const auto value =
            join(slots, worker, piece,
                 window.fold_stream(position, position + (piece.rank > 0 ? share.skipped : 0),
                                    position + (is_last ? smaller(length, share.kept) : length)));
        if (lane_index() == 0 && piece.rank == 0) {
            finish(run, value);
        } else if (lane_index() == 0) {
            slots.fill(worker, value);
        }
        run++;
        position += length;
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
