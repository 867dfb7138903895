// Runs are segments or rows. Their work, elements and a weight for each run, is laid end to end and
// cut into equal shares, one for each worker.
#pragma once

#include "groups.cuh"
#include "tuning.h"

// The offset of a run, whatever memory holds, as a number from `lowest` to `highest`.
DEVICE uint64_t offset_within(uint64_t offset, uint64_t lowest, uint64_t highest) {
    return larger(lowest, smaller(offset, highest));
}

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
    [[nodiscard]] DEVICE bool splits(uint64_t most_unsplit) const {
        return low < point && point < high && high - low > most_unsplit;
    }
};

// Which of a run's pieces a worker has. Further ones are with the next workers.
struct Piece {
    uint32_t rank, count;
};

// What one worker does: runs `first` to `end`, of which the outer two may be pieces.
struct Share {
    uint64_t first, end;
    Piece head;           // of the first run; its rank is 0 unless the run began in another share
    uint32_t tail_pieces; // of the last run, if it begins here and goes on; or else 0
    uint64_t skipped;     // elements of the first run, before this share
    uint64_t kept;        // elements of the last run up to the share's end, or no limit
    uint64_t position;    // of the first run's first element
    uint64_t limit;       // good offsets lead no further, and bad ones may cost no more time
};

// A search by the whole warp, for both ends at once. Which offsets it reads depends only on how
// those before compared with the point. So any point from `low` to `high` finds the same three
// numbers, even among offsets that are out of order, and workers agree on who waits for whom.
DEVICE void search(const Runs &runs, uint64_t first, uint64_t last, Cut (&cuts)[2]) {
    const uint64_t count = runs.arguments.runs;
    uint64_t step = 1;
    while (step * WARP_THREADS < count) {
        step *= WARP_THREADS;
    }
    NO_UNROLL
    for (; step > 0; step /= WARP_THREADS) {
        uint64_t works[2];
        UNROLL
        for (uint32_t i = 0; i < 2; i++) {
            const uint64_t run = cuts[i].run + (lane_index() * step);
            const uint64_t offset = load(runs.offsets() + smaller(run, count));
            works[i] = lane_index() > 0 && run < count ? offset_within(offset, first, last) -
                                                             first + (run * runs.arguments.weight)
                                                       : ~uint64_t{0};
        }
        UNROLL
        for (uint32_t i = 0; i < 2; i++) {
            Cut &cut = cuts[i];
            const bool passed = works[i] <= cut.point;
            const Lanes<uint64_t> lanes(works[i]);
            cut.run += count_ones(warp_ballot(passed)) * step;
            cut.low = lanes.max([&](uint64_t work) { return larger(cut.low, passed ? work : 0); });
            cut.high = lanes.min(
                [&](uint64_t work) { return passed ? cut.high : smaller(cut.high, work); });
        }
    }
}

// For a whole warp.
template <class T> DEVICE Share find_share(const Runs &runs, uint32_t worker, uint32_t workers) {
    const RunsArguments &arguments = runs.arguments;
    const uint64_t first = smaller(runs.offset(0), arguments.many.len);
    const uint64_t last = offset_within(runs.offset(arguments.runs), first, arguments.many.len);
    const uint64_t total = last - first + (arguments.runs * arguments.weight);
    const uint64_t work = runs.are_rows() ? arguments.row_share : (total + workers - 1) / workers;
    Cut cuts[2] = {{smaller(worker * work, total), 0, 0, total},
                   {smaller((worker + 1) * work, total), 0, 0, total}};
    if (runs.are_rows()) {
        const uint64_t row_work = arguments.row_length + arguments.weight;
        UNROLL
        for (Cut &cut : cuts) {
            cut.run = cut.point / row_work;
            cut.low = cut.run * row_work;
            cut.high = cut.low + row_work;
        }
    } else {
        search(runs, first, last, cuts);
    }

    const auto &[from, to] = cuts;
    const uint64_t most_unsplit = larger<uint64_t>(RUNS_WINDOW_BYTES / sizeof(T), work / 4);
    Share share = {from.run + (from.low < from.point),
                   to.run + (to.low < to.point),
                   {0, 1},
                   0,
                   0,
                   ~uint64_t{0},
                   0,
                   0};
    if (from.splits(most_unsplit)) {
        const auto starter = static_cast<uint32_t>(from.low / work);
        share.first = from.run;
        share.head = {worker - starter,
                      static_cast<uint32_t>((from.high - 1) / work) - starter + 1};
        share.skipped = from.point - from.low;
    }
    if (to.splits(most_unsplit)) {
        share.kept = to.point - to.low;
        if (to.low >= from.point) {
            share.tail_pieces = static_cast<uint32_t>((to.high - 1) / work) - worker + 1;
        }
    }
    share.position = offset_within(runs.offset(share.first), first, last);
    share.limit = smaller(share.position + share.skipped + work + most_unsplit, last);
    return share;
}
