// Input that has been copied to shared memory. The copy reads whole packs in order, at full speed
// and with no registers, and threads then pick their elements at any stride.
#pragma once

#include "batch.cuh"

// An element's place in a stage is as far past a multiple of 16 as its address is.
template <class T> DEVICE uint32_t place_in_pack(const T *element) {
    return reinterpret_cast<uintptr_t>(element) % PACK_BYTES;
}

// `size` threads that work together, of which this is number `member`.
struct Crew {
    uint32_t member, size_log2;

    [[nodiscard]] DEVICE uint32_t size() const { return 1U << size_log2; }

    // Of `count` things that are dealt out in turn.
    [[nodiscard]] DEVICE uint32_t own_count(uint32_t count) const {
        return (count + size() - 1 - member) >> size_log2;
    }
};

// Copies from one array. Packs may hold neighbours of the wanted elements, but nothing outside the
// array is read.
template <class T> struct Stager {
    SharedBytes stage;
    const T *data;
    uint64_t len;

    // The packs that hold `count` elements from `first` on, which goes to `place`.
    DEVICE void copy_range(uint32_t place, uint64_t first, uint32_t count, Crew crew) const {
        const uint32_t before = place % PACK_BYTES;
        const uint32_t packs =
            count ? (before + (count * sizeof(T)) + PACK_BYTES - 1) / PACK_BYTES : 0;
        copy_packs(place - before + (crew.member * PACK_BYTES), crew.size() * PACK_BYTES,
                   first - (before / sizeof(T)) + (crew.member * Pack<T>::size),
                   crew.size() * Pack<T>::size, crew.own_count(packs));
    }

    // `count` packs, each of which holds an element of the array. `first` may be a little below 0.
    DEVICE void copy_packs(uint32_t place, uint32_t pitch, uint64_t first, uint64_t step,
                           uint32_t count) const {
        const bool starts_outside = static_cast<int64_t>(first) < 0;
        if (count > 0 && (starts_outside || first + ((count - 1) * step) + Pack<T>::size > len)) {
            copy_carefully(place, pitch, first, step, count);
            return;
        }
        uintptr_t address = reinterpret_cast<uintptr_t>(data) + (first * sizeof(T));
        UNROLL_BY_FOUR
        for (uint32_t k = 0; k < count; k++) {
            stage.start_copy(place + (k * pitch), reinterpret_cast<const void *>(address));
            address += step * sizeof(T);
        }
    }

  private:
    DEVICE void copy_carefully(uint32_t place, uint32_t pitch, uint64_t first, uint64_t step,
                               uint32_t count) const {
        NO_UNROLL
        for (; count > 0; count--, place += pitch, first += step) {
            if (first < len && len - first >= Pack<T>::size) {
                stage.start_copy(place, data + first);
                continue;
            }
            stage.write(place, Pack<T>::of([&](uint32_t i) {
                            return first + i < len ? load(data + (first + i)) : T{};
                        }));
        }
    }
};

// Where a pack lies, in the stage and in its row, column or segment.
struct Spot {
    uint32_t place;
    uint64_t index;
};

// A batch that stays in the stage, so it may have any number of packs up to the limit. `Unrolled`
// costs code, and pays where there may be many.
template <class T, uint32_t Size, bool Unrolled, class SpotOf>
struct StagedBatch : BatchOf<StagedBatch<T, Size, Unrolled, SpotOf>, T, Size> {
    using Packed = Pack<T, Size>;
    static constexpr uint32_t loads = 256 / Size;

    SharedBytes stage;
    uint32_t count;
    SpotOf spot_of;

    [[nodiscard]] DEVICE bool has(uint32_t k) const { return k < count; }
    [[nodiscard]] DEVICE uint32_t elements() const { return count * Size; }
    [[nodiscard]] DEVICE StagedBatch afresh() const { return *this; }

    [[nodiscard]] DEVICE uint64_t index(uint32_t k, uint32_t i) const {
        return spot_of(k).index + i;
    }

    [[nodiscard]] DEVICE Packed pack(uint32_t k) const {
        if constexpr (Size == 1) {
            return Packed::of([&](uint32_t) { return stage.read<T>(spot_of(k).place); });
        } else {
            return stage.read<Packed>(spot_of(k).place);
        }
    }

    template <class Visit> DEVICE void for_each_pack(Visit visit) const {
        visit(pack(0), 0);
        for_each_further_group([&](uint32_t first, auto packs) {
            UNROLL
            for (uint32_t k = 0; k < packs.value; k++) {
                visit(pack(first + k), first + k);
            }
        });
    }

    // Each group is joined by itself first, which keeps the chain of roundings short.
    template <class OfPack, class Join> DEVICE auto fold_packs(OfPack of_pack, Join join) const {
        auto total = of_pack(pack(0), 0);
        for_each_further_group([&](uint32_t first, auto packs) {
            auto group = of_pack(pack(first), first);
            UNROLL
            for (uint32_t k = 1; k < packs.value; k++) {
                group = join(group, of_pack(pack(first + k), first + k));
            }
            total = join(total, group);
        });
        return total;
    }

  private:
    template <uint32_t Count> using Packs = std::integral_constant<uint32_t, Count>;

    template <class Visit> DEVICE void for_each_further_group(Visit visit) const {
        constexpr uint32_t group = Unrolled ? 4 : 1;
        const uint32_t odd = (count - 1) % group;
        if (odd & 1U) {
            visit(1, Packs<1>{});
        }
        if (odd & 2U) {
            visit(odd - 1, Packs<2>{});
        }
        NO_UNROLL
        for (uint32_t first = odd + 1; first < count; first += group) {
            visit(first, Packs<group>{});
        }
    }
};

template <class T, uint32_t Size, bool Unrolled, class SpotOf>
DEVICE auto staged_batch(SharedBytes stage, uint32_t count, SpotOf spot_of) {
    return StagedBatch<T, Size, Unrolled, SpotOf>{{}, stage, count, spot_of};
}

// `count` single elements, `pitch` bytes and `step` indices apart.
template <class T>
DEVICE auto strided_batch(SharedBytes stage, uint32_t count, Spot first, uint32_t pitch,
                          uint32_t step) {
    return staged_batch<T, 1, true>(stage, count, [=](uint32_t k) {
        return Spot{first.place + (k * pitch), first.index + (k * step)};
    });
}
