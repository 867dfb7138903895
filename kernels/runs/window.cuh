// A warp's window of shared memory, and how its lanes share the runs in it.
#pragma once

#include "fold.cuh"
#include "shares.cuh"
#include "staging.cuh"

// The first runs of those that are left, as many as fit in the window.
struct Fit {
    uint32_t runs;
    uint32_t elements;
    bool regular; // their lengths seem to be multiples of a pack
};

// How many runs each lane tries to fit: any number up to 24, or full warps of them.
DEVICE uint32_t runs_to_try() {
    const uint32_t lane = lane_index();
    return lane < 24 ? lane + 1 : (lane - 23) * WARP_THREADS;
}

template <class R> struct Window {
    using T = typename R::Element;
    using Value = typename R::Value;

    static constexpr uint32_t MOST_RUNS = 256;
    // Elements, offsets and a list of runs. The first two start and end inside packs.
    static constexpr uint32_t LIST = RUNS_WINDOW_BYTES + (4 * PACK_BYTES);
    static constexpr uint32_t BYTES = LIST + MOST_RUNS;

    const Runs &runs;
    const R &reducer;
    SharedBytes stage;

    // Each lane says how many runs it has tried, and how many elements they have.
    [[nodiscard]] DEVICE Fit fit(uint32_t tried, uint64_t elements) const {
        const uint32_t bytes = at_most(elements, RUNS_WINDOW_BYTES + 1) * sizeof(T);
        const uint32_t offset_bytes = runs.are_rows() ? 0 : tried * sizeof(uint64_t);
        const uint32_t fitting = warp_ballot(bytes + offset_bytes <= RUNS_WINDOW_BYTES);
        if (fitting == 0) {
            return {};
        }
        const uint32_t best = from_lane((tried << 16U) | (bytes / sizeof(T)), log2_down(fitting));
        return {best >> 16U, best & 0xffffU, (warp_ballot(bytes % PACK_BYTES != 0) & fitting) == 0};
    }

    // Calls `finish(number, value)` in one lane for each of the runs from `first` on.
    template <class Finish>
    DEVICE void reduce_runs(uint64_t first, uint64_t position, Fit fit, Finish finish) const {
        Staged staged = {start_copy(position, fit.elements), 0, static_cast<uint32_t>(position),
                         fit};
        if (!runs.are_rows()) {
            const uint32_t end = staged.elements + (fit.elements * sizeof(T));
            staged.offsets = ((end + PACK_BYTES - 1) / PACK_BYTES * PACK_BYTES) +
                             place_in_pack(runs.offsets() + first);
            Stager<uint64_t>{stage, runs.offsets(), runs.arguments.runs + 1}.copy_range(
                staged.offsets, first, fit.runs + 1, whole_warp());
        }
        finish_copies();
        warp_barrier();
        const uint32_t long_runs = runs.are_rows() ? fit.runs : reduce_short_runs(staged, finish);
        NO_UNROLL
        for (uint32_t done = 0; done < long_runs;) {
            done += reduce_by_teams(staged, done, long_runs, finish);
        }
    }

    // Each lane's part of the elements from `first` to `end`, of a run that starts at `origin`.
    [[nodiscard]] DEVICE Value fold_stream(uint64_t origin, uint64_t first, uint64_t end) const {
        LongChain<R> chain = {{reducer}};
        NO_UNROLL
        while (first < end) {
            // All but the first window start on a cache line.
            const auto into_line = reinterpret_cast<uintptr_t>(data() + first) % LINE_BYTES;
            const uint32_t count =
                at_most(end - first, (RUNS_WINDOW_BYTES - into_line) / sizeof(T));
            const uint32_t place = start_copy(first, count);
            finish_copies();
            warp_barrier();
            add_range(chain, {place, first - origin}, count, whole_warp());
            first += count;
        }
        return chain.value();
    }

  private:
    struct Staged {
        uint32_t elements, offsets; // their places
        uint32_t position;          // the low bits of the first element's
        Fit fit;
    };

    // In elements, from the window's first.
    struct Range {
        uint32_t first, count;
    };

    static DEVICE Crew whole_warp() { return {lane_index(), 5}; }

    [[nodiscard]] DEVICE const T *data() const {
        return static_cast<const T *>(runs.arguments.many.in);
    }

    // Returns the place of the first element.
    [[nodiscard]] DEVICE uint32_t start_copy(uint64_t first, uint32_t count) const {
        const uint32_t place = place_in_pack(data() + first);
        warp_barrier(); // the window's last content has been read
        Stager<T>{stage, data(), runs.arguments.many.len}.copy_range(place, first, count,
                                                                     whole_warp());
        return place;
    }

    [[nodiscard]] DEVICE Range range_of_segment(const Staged &staged, uint32_t run) const {
        const auto offset = [&](uint32_t number) {
            const auto low_bits =
                stage.read<uint32_t>(staged.offsets + (number * sizeof(uint64_t)));
            return smaller(low_bits - staged.position, staged.fit.elements);
        };
        const uint32_t first = offset(run);
        return {first, larger(offset(run + 1), first) - first};
    }

    // A lane for each. Lists the other runs, and counts them.
    template <class Finish>
    DEVICE uint32_t reduce_short_runs(const Staged &staged, Finish finish) const {
        // The longest holds up the whole warp, so the limit follows the mean.
        const uint32_t mean_log2 =
            larger(log2_down(staged.fit.elements | 1U), log2_down(staged.fit.runs) + 1) -
            log2_down(staged.fit.runs);
        const uint32_t longest =
            staged.fit.regular
                ? smaller<uint32_t>(RUNS_LONGEST_REGULAR_FOR_A_LANE,
                                    RUNS_LONGEST_REGULAR_BYTES_FOR_A_LANE / sizeof(T))
                : smaller<uint32_t>(RUNS_LONGEST_FOR_A_LANE, 2U << mean_log2);
        uint32_t listed = 0;
        NO_UNROLL
        for (uint32_t run = lane_index(); run - lane_index() < staged.fit.runs;
             run += WARP_THREADS) {
            const bool exists = run < staged.fit.runs;
            const Range range = range_of_segment(staged, exists ? run : 0);
            const bool is_long = exists && range.count > longest;
            const uint32_t long_ones = warp_ballot(is_long);
            if (is_long) {
                const uint32_t before = count_ones(long_ones & ((1U << lane_index()) - 1));
                stage.write(LIST + listed + before, static_cast<uint8_t>(run));
            } else if (exists) {
                const Spot first = {
                    static_cast<uint32_t>(staged.elements + (range.first * sizeof(T))), 0};
                finish(run, fold_any(reducer,
                                     strided_batch<T>(stage, range.count, first, sizeof(T), 1)));
            }
            listed += count_ones(long_ones);
        }
        warp_barrier();
        return listed;
    }

    // Takes the next of the long runs, as many as can have a team that is large enough for each.
    // Returns the number of teams.
    template <class Finish>
    DEVICE uint32_t reduce_by_teams(const Staged &staged, uint32_t done, uint32_t long_runs,
                                    Finish finish) const {
        const uint32_t lane = lane_index();
        uint32_t run = done + lane;
        Range range = {};
        if (run < long_runs && runs.are_rows()) {
            const auto length = static_cast<uint32_t>(runs.arguments.row_length);
            range = {run * length, length};
        } else if (run < long_runs) {
            run = stage.read<uint8_t>(LIST + run);
            range = range_of_segment(staged, run);
        }
        const uint32_t lane_bytes_log2 =
            staged.fit.regular ? RUNS_REGULAR_TEAM_LANE_BYTES_LOG2 : RUNS_TEAM_LANE_BYTES_LOG2;
        const uint32_t wanted_log2 =
            32 - leading_zeros(((larger(range.count, 1U) * sizeof(T)) - 1) >> lane_bytes_log2);
        // A run that lies too far on for teams of its size need only be left out.
        const uint32_t size_log2 = warp_max(smaller(wanted_log2, 5 - log2_down(lane | 1U)));
        const Crew team = {lane & ((1U << size_log2) - 1), size_log2};
        if (size_log2 > 0) {
            const uint32_t both = from_lane((range.first << 16U) | range.count, lane >> size_log2);
            range = {both >> 16U, both & 0xffffU};
            run = from_lane(run, lane >> size_log2);
        }

        Chain<R> chain = {reducer};
        add_range(chain, {static_cast<uint32_t>(staged.elements + (range.first * sizeof(T))), 0},
                  range.count, team);
        const Value value =
            size_log2 > 0 ? R::merge(Team<Value>(chain.partial, team.size())) : chain.partial;
        if (team.member == 0 && range.count > 0) {
            finish(run, value);
        }
        return WARP_THREADS >> size_log2;
    }

    // A team deals out the packs of `count` elements, and then those that are left at both ends.
    template <class AnyChain>
    DEVICE void add_range(AnyChain &chain, Spot first, uint32_t count, Crew team) const {
        constexpr uint32_t size = Pack<T>::size;
        const uint32_t head = smaller<uint32_t>(count, (0 - first.place) % PACK_BYTES / sizeof(T));
        const uint32_t packs = (count - head) / size;
        const auto spot = [=](uint32_t element) {
            return Spot{static_cast<uint32_t>(first.place + (element * sizeof(T))),
                        first.index + element};
        };
        chain.add(staged_batch<T, size, false>(stage, team.own_count(packs), [=](uint32_t k) {
            return spot(head + ((team.member + (k * team.size())) * size));
        }));
        chain.add(staged_batch<T, 1, false>(
            stage, team.own_count(count - (packs * size)), [=](uint32_t k) {
                const uint32_t single = team.member + (k * team.size());
                return spot(single < head ? single : single + (packs * size));
            }));
    }
};
