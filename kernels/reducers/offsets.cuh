// The first offset that is out of range or out of order.
#pragma once

#include "reducer.cuh"

// It folds all offsets but the first, each beside the one before it.
struct FirstBadOffset : Reducer<uint64_t, uint64_t> {
    static constexpr uint32_t loads = 4;
    static constexpr uint64_t NONE = ~uint64_t{0}; // reads as -1

    uint64_t length; // at most INT64_MAX, so that a negative offset is above it

    static DEVICE uint64_t identity() { return NONE; }

    template <class B> DEVICE uint64_t fold(const B &offsets, const B &previous) const {
        uint64_t first = NONE;
        offsets.for_each_pack([&](const typename B::Packed &pack, uint32_t k) {
            UNROLL
            for (uint32_t i = 0; i < B::Packed::size; i++) {
                if (any_of(pack[i] > length, pack[i] < previous.packs[k][i])) {
                    first = smaller(first, offsets.index(k, i) + 1);
                }
            }
        });
        return first;
    }

    template <class G> static DEVICE uint64_t merge(const G &group) { return group.min(Itself{}); }
    static DEVICE uint64_t finish(uint64_t value) { return value; }
};
