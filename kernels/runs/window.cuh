// A warp's window of shared memory, and how its lanes share the runs in it.
#pragma once

#include "fold.cuh"
#include "shares.cuh"
#include "staged_batches.cuh"

// The first runs of those that are left, as many as fit in the window.
struct Fit {
    uint32_t runs;
    uint32_t elements;
    uint32_t bytes_tried; // by this lane
};

// How many runs each lane tries to fit, from `first` on: any number up to 24, or else up to a
// multiple of 32, from which on a warp's results fill whole cache lines.
constexpr uint32_t RUNS_TRIED_SINGLY = 24;
DEVICE uint32_t runs_to_try(uint64_t first) {
    const uint32_t count = lane_index() + 1;
    return count <= RUNS_TRIED_SINGLY ? count
                                      : ((count - RUNS_TRIED_SINGLY) * WARP_THREADS) -
                                            (static_cast<uint32_t>(first) % WARP_THREADS);
}

template <class R> struct Window {
    using T = typename R::Element;
    using Value = typename R::Value;

    static constexpr uint32_t MOST_RUNS = (WARP_THREADS - RUNS_TRIED_SINGLY) * WARP_THREADS;
    // Elements and then offsets, each from anywhere in a line on, and then a list of runs.
    static constexpr uint32_t LIST = RUNS_WINDOW_BYTES + (3 * LINE_BYTES);
    static constexpr uint32_t BYTES = LIST + MOST_RUNS;

    const Runs &runs;
    const R &reducer;
    SharedBytes stage;
    Caching caching = Caching(runs.arguments.many.reads_once);

    // Each lane says how many runs it has tried, and how many elements they have.
    [[nodiscard]] DEVICE Fit fit(uint32_t tried, uint32_t elements) const {
        const uint32_t bytes = smaller<uint32_t>(elements, RUNS_WINDOW_BYTES + 1) * SIZE<T>;
        const uint32_t offset_bytes = runs.are_rows() ? 0 : (tried + 1) * SIZE<uint64_t>;
        const uint32_t best =
            warp_max(bytes + offset_bytes <= RUNS_WINDOW_BYTES ? (tried << 16U) | elements : 0);
        return {best >> 16U, best & 0xffffU, bytes};
    }

    // The whole warp calls `finish(number, active, value)`, until each of the runs from `first` on
    // has had its value in an active lane, at its last turn.
    template <class Finish>
    DEVICE void reduce_runs(uint64_t first, uint64_t position, Fit fit, Finish finish) const {
        Staged staged = {start_copy(position, fit.elements),
                         0,
                         static_cast<uint32_t>(position),
                         fit.elements,
                         fit.runs,
                         false};
        uint32_t longest_for_a_lane = 0;
        if (!runs.are_rows()) {
            const uint32_t end = staged.elements + (fit.elements * SIZE<T>);
            staged.offsets = ((end + LINE_BYTES - 1) / LINE_BYTES * LINE_BYTES) +
                             place_in_line(runs.offsets() + first);
            Stager<uint64_t>{stage, runs.offsets(), runs.arguments.runs + 1, caching}
                .copy_range<WARP_THREADS, LINE_BYTES + (MOST_RUNS * SIZE<uint64_t>)>(
                    staged.offsets, first, fit.runs + 1, lane_index());
            longest_for_a_lane = choose_longest_for_a_lane(fit);
        }
        finish_copies();
        warp_barrier();
        if (longest_for_a_lane > 0) {
            staged.runs = reduce_short_runs(staged, longest_for_a_lane, finish);
            staged.are_listed = true;
        }
        NO_UNROLL
        for (uint32_t done = 0; done < staged.runs;) {
            done += reduce_by_teams(staged, done, finish);
        }
    }

    // Each lane's part of `count` elements from `first` on, whose indices start at `index`.
    [[nodiscard]] DEVICE Value fold_stream(uint64_t first, uint32_t count, uint64_t index) const {
        LongChain<R> chain = {{reducer}};
        NO_UNROLL
        for (uint32_t done = 0; done < count;) {
            // All but the first window start on a cache line.
            const uint32_t room = RUNS_WINDOW_BYTES - place_in_line(data() + first + done);
            const uint32_t taken = smaller(count - done, room / SIZE<T>);
            const uint32_t place = start_copy(first + done, taken);
            finish_copies();
            warp_barrier();
            chain.add(RangeBatch<T>(stage, place, taken, index + done,
                                    {lane_index(), WARP_THREADS_LOG2}, reducer.filler()));
            done += taken;
        }
        return chain.value();
    }

  private:
    struct Staged {
        uint32_t elements, offsets; // their places
        uint32_t position;          // the low bits of the first element's
        uint32_t length;            // of all runs
        uint32_t runs;              // that are left for teams
        bool are_listed;            // or else those are all
    };

    // In elements, from the window's first.
    struct Range {
        uint32_t first, count;
    };

    [[nodiscard]] DEVICE const T *data() const {
        return static_cast<const T *>(runs.arguments.many.in);
    }

    // Returns the place of the first element.
    [[nodiscard]] DEVICE uint32_t start_copy(uint64_t first, uint32_t count) const {
        const uint32_t place = place_in_line(data() + first);
        warp_barrier(); // the window's last content has been read
        Stager<T>{stage, data(), runs.arguments.many.len, caching}
            .template copy_range<WARP_THREADS, LINE_BYTES + RUNS_WINDOW_BYTES>(place, first, count,
                                                                               lane_index());
        return place;
    }

    // Judges by the first segments. 0 where too few are short for a pass of their own.
    static DEVICE uint32_t choose_longest_for_a_lane(const Fit &fit) {
        constexpr uint32_t seen = (1U << RUNS_TRIED_SINGLY) - 2;
        const uint32_t bytes =
            fit.bytes_tried - from_lane(fit.bytes_tried, (lane_index() - 1) % WARP_THREADS);
        const bool regular = (warp_ballot(bytes % PACK_BYTES != 0) & seen) == 0;
        const uint32_t longest =
            regular ? smaller<uint32_t>(RUNS_LONGEST_REGULAR_FOR_A_LANE,
                                        RUNS_LONGEST_REGULAR_BYTES_FOR_A_LANE / SIZE<T>)
                    : uint32_t{RUNS_LONGEST_FOR_A_LANE};
        const uint32_t short_ones = count_ones(warp_ballot(bytes <= longest * SIZE<T>) & seen);
        return fit.runs >= WARP_THREADS && short_ones > RUNS_TRIED_SINGLY / 2 ? longest : 0;
    }

    [[nodiscard]] DEVICE Range range_of_segment(const Staged &staged, uint32_t run) const {
        const auto offset = [&](uint32_t number) {
            const auto low_word = stage.read<uint32_t>(staged.offsets + (number * SIZE<uint64_t>));
            return smaller(low_word - staged.position, staged.length);
        };
        const uint32_t first = offset(run);
        return {first, larger(offset(run + 1), first) - first};
    }

    // A lane for each. Lists the other runs, and counts them.
    template <class Finish>
    DEVICE uint32_t reduce_short_runs(const Staged &staged, uint32_t longest, Finish finish) const {
        uint32_t listed = 0;
        NO_UNROLL
        for (uint32_t done = 0; done < staged.runs; done += WARP_THREADS) {
            const uint32_t run = done + lane_index();
            const bool exists = run < staged.runs;
            const Range range = range_of_segment(staged, exists ? run : 0);
            const bool is_short = range.count <= longest;
            const uint32_t long_ones = warp_ballot(exists && !is_short);
            if (long_ones != 0) {
                if (exists && !is_short) {
                    const uint32_t before = count_ones(long_ones & low_bits(lane_index()));
                    stage.write(LIST + listed + before, static_cast<uint8_t>(run));
                }
                listed += count_ones(long_ones);
            }
            const uint32_t place = staged.elements + (range.first * SIZE<T>);
            const StridedBatch<T> batch = {{}, stage, is_short ? range.count : 0, place, SIZE<T>,
                                           0,  1};
            // A long run gets the identity for now, since L2 is slow at stores with holes.
            finish(run, exists, fold_any(reducer, batch));
        }
        warp_barrier();
        return listed;
    }

    // Lanes that read packs a multiple of a line apart meet in the banks of shared memory.
    static DEVICE uint32_t log2_of_team_for(uint32_t bytes) {
        const uint32_t for_its_size = log2_up(larger(bytes, 1U)) - RUNS_TEAM_LANE_BYTES_LOG2;
        const uint32_t for_the_banks =
            bytes % LINE_BYTES == 0 ? smaller(bytes / LINE_BYTES, 2U) : 0;
        return larger(static_cast<int32_t>(for_its_size), static_cast<int32_t>(for_the_banks));
    }

    // Takes the next runs, as many as can each have a team that is large enough. Returns the number
    // of teams.
    template <class Finish>
    DEVICE uint32_t reduce_by_teams(const Staged &staged, uint32_t done, Finish finish) const {
        const uint32_t lane = lane_index();
        const uint32_t left = staged.runs - done;
        // The last few runs get larger teams, so that they use the whole warp.
        uint32_t size_log2 = WARP_THREADS_LOG2 - log2_up(smaller<uint32_t>(left, WARP_THREADS));
        uint32_t run = 0;
        Range range = {};
        if (runs.are_rows()) {
            const auto length = static_cast<uint32_t>(runs.arguments.row_length);
            size_log2 = larger(size_log2, log2_of_team_for(length * SIZE<T>));
            run = done + smaller(lane >> size_log2, left - 1);
            range = {run * length, length};
        } else {
            run = done + smaller(lane, left - 1);
            run = staged.are_listed ? stage.read<uint8_t>(LIST + run) : run;
            range = range_of_segment(staged, run);
            // A run that lies too far on for teams of its size need only be left out.
            const uint32_t leaving_out_log2 = WARP_THREADS_LOG2 - log2_down(lane | 1U);
            size_log2 = larger(size_log2, warp_max(smaller(log2_of_team_for(range.count * SIZE<T>),
                                                           leaving_out_log2)));
            if (size_log2 > 0) {
                const uint32_t both =
                    from_lane((range.first << 16U) | range.count, lane >> size_log2);
                range = {both >> 16U, both & 0xffffU};
                run = from_lane(run, lane >> size_log2);
            }
        }
        const Crew team = {lane & low_bits(size_log2), size_log2};
        Value value =
            fold_any(reducer, RangeBatch<T>(stage, staged.elements + (range.first * SIZE<T>),
                                            range.count, 0, team, reducer.filler()));
        if (size_log2 > 0) {
            value = R::merge(Team<Value>(value, team.size()));
        }
        finish(run, team.member == 0 && lane >> size_log2 < left, value);
        return WARP_THREADS >> size_log2;
    }
};
