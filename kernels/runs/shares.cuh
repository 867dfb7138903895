// Runs are segments or rows. Their work, elements and a weight for each run, is laid end to end and
// cut into equal shares, one for each worker.
#pragma once

#include "groups.cuh"
#include "tuning.h"

struct Runs {
    const RunsArguments &arguments;

    [[nodiscard]] DEVICE bool are_rows() const { return !arguments.offsets; }

    [[nodiscard]] DEVICE const uint64_t *offsets() const {
        return reinterpret_cast<const uint64_t *>(arguments.offsets);
    }

    // Not to be trusted.
    [[nodiscard]] DEVICE uint64_t offset(uint64_t run) const {
        return are_rows() ? run * arguments.row_length : load(offsets() + run);
    }
};

// A point of the work, and the run in which it lies.
struct Cut {
    uint64_t point;
    uint64_t run;
    uint64_t low, high; // the run's work

    // Otherwise the run belongs to the share in which it starts.
    [[nodiscard]] DEVICE bool splits(uint32_t most_unsplit) const {
        return low < point && point < high && high - low > most_unsplit;
    }

    // The elements in all shares before the cut.
    [[nodiscard]] DEVICE uint64_t elements_before(bool splitting, uint64_t weight) const {
        return smaller(splitting || low == point ? point : high, high - weight) - (run * weight);
    }
};

// A search by the whole warp, for both ends of a share at once. Which offsets it reads depends only
// on how those before compared with the point. So any point from `low` to `high` finds the same
// three numbers, even among offsets that are out of order, and workers agree on who waits for whom.
class Search {
  public:
    DEVICE explicit Search(const Runs &all)
        : runs(all), step_log2(log2_of_first_step(all.arguments.runs)), first_probe(probe(0)) {}

    DEVICE void find(Cut (&cuts)[2], uint64_t first_offset) {
        uint64_t offsets[2] = {first_probe, first_probe};
        NO_UNROLL
        for (;;) {
            UNROLL
            for (uint32_t i = 0; i < 2; i++) {
                narrow(cuts[i], offsets[i] - first_offset);
            }
            if (step_log2 == 0) {
                break;
            }
            step_log2 -= WARP_THREADS_LOG2;
            offsets[0] = probe(cuts[0].run);
            offsets[1] = cuts[1].run == cuts[0].run ? offsets[0] : probe(cuts[1].run);
        }
        UNROLL
        for (Cut &cut : cuts) {
            cut.low = Lanes<uint64_t>(cut.low).max([](uint64_t low) { return low; });
            cut.high = Lanes<uint64_t>(cut.high).min([](uint64_t high) { return high; });
        }
    }

  private:
    const Runs &runs;
    uint32_t step_log2;
    uint64_t first_probe;

    static DEVICE uint32_t log2_of_first_step(uint64_t count) {
        const auto high = static_cast<uint32_t>((count - 1) >> 32U);
        const uint32_t top =
            high ? 32 + log2_down(high) : log2_down(static_cast<uint32_t>(count - 1) | 1U);
        return top / WARP_THREADS_LOG2 * WARP_THREADS_LOG2;
    }

    [[nodiscard]] DEVICE uint64_t own_run(uint64_t from) const {
        return from + (uint64_t{lane_index()} << step_log2);
    }

    [[nodiscard]] DEVICE uint64_t probe(uint64_t from) const {
        return load(runs.offsets() + smaller(own_run(from), runs.arguments.runs));
    }

    // Each lane keeps the bounds that it has seen itself.
    DEVICE void narrow(Cut &cut, uint64_t elements_before) const {
        const uint64_t run = own_run(cut.run);
        const uint64_t work = elements_before + (run * runs.arguments.weight);
        const bool exists = lane_index() > 0 && run < runs.arguments.runs;
        const bool passed = exists && work <= cut.point;
        cut.low = passed && work > cut.low ? work : cut.low;
        cut.high = exists && !passed && work < cut.high ? work : cut.high;
        cut.run += uint64_t{count_ones(warp_ballot(passed))} << step_log2;
    }
};

// Which of a run's pieces a worker has. Further ones are with the next workers.
struct Piece {
    uint32_t rank, count;
};

// What one worker does. Whatever the offsets are, it lies inside the buffers, and is no more than
// about twice its due.
struct Share {
    uint64_t first_run, first_element;
    uint32_t runs, elements; // the outer two runs may be pieces
    Piece head;              // of the first run; its rank is 0 unless it began in another share
    uint32_t tail_pieces;    // of the last run, if it begins here and goes on; or else 0
    uint64_t skipped;        // elements of the first run, before this share
};

// `work` is that of one share, and `first` the offset of the first run.
template <class T>
DEVICE Share share_between(const Cut &from, const Cut &to, const RunsArguments &arguments,
                           uint32_t work, uint64_t first) {
    const uint32_t most_unsplit = larger(RUNS_WINDOW_BYTES / SIZE<T>, work / 4);
    const bool has_head = from.splits(most_unsplit);
    const bool has_tail = to.splits(most_unsplit);
    const uint64_t len = arguments.many.len;
    const uint64_t start = smaller(first + from.elements_before(has_head, arguments.weight), len);
    const uint64_t end = smaller(first + to.elements_before(has_tail, arguments.weight), len);
    const uint64_t end_run = to.run + (to.low < to.point);
    const uint32_t runs =
        at_most(end_run - (from.run + (from.low < from.point && !has_head)), work + 2);
    Share share = {
        end_run - runs, start, runs, at_most(larger(end, start) - start, work + most_unsplit),
        {0, 1},         0,     0};
    const auto shares_up_to = [&](uint64_t distance) {
        return static_cast<uint32_t>((distance + work - 1) / work);
    };
    if (has_head) {
        share.head.rank = shares_up_to(from.point - from.low);
        share.head.count = share.head.rank + shares_up_to(from.high - from.point);
        share.skipped = from.point - from.low;
    }
    if (has_tail && to.low >= from.point) {
        share.tail_pieces = shares_up_to(to.high - from.point);
    }
    return share;
}

// For a whole warp. It waits for the previous launch, as late as it can.
template <class T> DEVICE Share find_share(const Runs &runs, uint32_t worker) {
    const RunsArguments &arguments = runs.arguments;
    uint64_t first = 0;
    uint32_t work = arguments.row_share;
    Cut cuts[2];
    const auto place_cuts = [&](uint64_t elements) {
        const uint64_t total = elements + (arguments.runs * arguments.weight);
        if (!runs.are_rows()) {
            work = static_cast<uint32_t>(static_cast<double>(total) * arguments.per_worker) + 2;
        }
        cuts[0] = {smaller(uint64_t{worker} * work, total), 0, 0, total};
        cuts[1] = {smaller(cuts[0].point + work, total), 0, 0, total};
    };
    if (runs.are_rows()) {
        const uint64_t row_work = arguments.row_length + arguments.weight;
        place_cuts(arguments.many.len);
        UNROLL
        for (Cut &cut : cuts) {
            cut.run = cut.point / row_work;
            cut.low = cut.run * row_work;
            cut.high = cut.low + row_work;
        }
    } else {
        wait_for_previous_launch();
        Search search(runs);
        const uint64_t last = smaller(load(runs.offsets() + arguments.runs), arguments.many.len);
        first = smaller(load(runs.offsets()), last);
        place_cuts(last - first);
        search.find(cuts, first);
    }
    const Share share = share_between<T>(cuts[0], cuts[1], arguments, work, first);
    wait_for_previous_launch();
    return share;
}
