// Where results go.
#pragma once

#include "reducers/extremes.cuh"

template <class Result> constexpr bool has_index = false;
template <class T> inline constexpr bool has_index<Placed<T>> = true;

struct Outputs {
    void *out;
    void *indices; // where a result has one

    template <class Result> DEVICE void write(uint64_t number, const Result &result) const {
        if constexpr (has_index<Result>) {
            store(static_cast<decltype(result.value) *>(out) + number, result.value);
            store(static_cast<uint64_t *>(indices) + number, result.index);
        } else {
            store(static_cast<Result *>(out) + number, result);
        }
    }

    // Those from result `first` on. Opaque, so that a loop adds only 32 bits to them.
    template <class Result> [[nodiscard]] DEVICE Outputs from(uint64_t first) const {
        if constexpr (has_index<Result>) {
            return {opaque(static_cast<decltype(Result::value) *>(out) + first),
                    opaque(static_cast<uint64_t *>(indices) + first)};
        } else {
            return {opaque(static_cast<Result *>(out) + first), nullptr};
        }
    }

    // For a whole warp, in which the lanes that are `active` each have a result.
    template <class R>
    DEVICE void finish(const R &reducer, uint32_t number, bool active,
                       const typename R::Value &value) const {
        if constexpr (std::is_same_v<typename R::Result, icffi_stats>) {
            write_in_pairs(number, active, active ? reducer.finish(value) : icffi_stats{});
        } else if (active) {
            write(number, reducer.finish(value));
        }
    }

  private:
    // L2 takes as long for a part of a 32-byte sector as for all of it. Two results fill three
    // sectors, so neighbouring lanes swap a pack, and each of their stores fills one.
    DEVICE void write_in_pairs(uint32_t number, bool active, const icffi_stats &result) const {
        using Third = Pack<uint64_t>;
        auto *address = static_cast<icffi_stats *>(out) + number;
        if (reinterpret_cast<uintptr_t>(out) % PACK_BYTES != 0) {
            if (active) {
                store(address, result);
            }
            return;
        }
        const bool leads = reinterpret_cast<uintptr_t>(address) % (2UL * PACK_BYTES) == 0;
        const uint32_t side = leads ? 1 : -1U;
        const uint32_t other = (lane_index() + side) % WARP_THREADS;
        const auto thirds = bits_as<Words<Third, icffi_stats>>(result);
        const bool paired = from_lane(active ? number : 1U << 31U, other) == number + side;
        const Third others_middle = from_lane(thirds.at[1], other);
        if (active) {
            auto *packs = reinterpret_cast<Third *>(address);
            const Third middle = paired ? others_middle : thirds.at[1];
            const int32_t place_of_middle = 1 + (paired ? 3 * static_cast<int32_t>(side) : 0);
            store(packs + (leads ? 0 : place_of_middle), leads ? thirds.at[0] : middle);
            store(packs + (leads ? 2 : 0), leads ? thirds.at[2] : thirds.at[0]);
            store(packs + (leads ? place_of_middle : 2), leads ? middle : thirds.at[2]);
        }
    }
};
