// Batches that stay in shared memory, and so may have any number of packs up to a limit.
#pragma once

#include "batch.cuh"
#include "staging.cuh"

constexpr uint32_t MOST_STAGED_ELEMENTS = 256;

// `count` single elements, `pitch` bytes and `step` indices apart.
template <class T> struct StridedBatch : BatchOf<StridedBatch<T>, T, 1> {
    using Packed = Pack<T, 1>;
    static constexpr uint32_t loads = MOST_STAGED_ELEMENTS;

    SharedBytes stage;
    uint32_t count, place, pitch;
    uint64_t first_index;
    uint32_t step;

    [[nodiscard]] DEVICE bool has(uint32_t k) const { return k < count; }
    [[nodiscard]] DEVICE uint32_t elements() const { return count; }
    [[nodiscard]] DEVICE StridedBatch afresh() const { return *this; }

    [[nodiscard]] DEVICE uint64_t index(uint32_t k, uint32_t) const {
        return first_index + static_cast<uint32_t>(k * step);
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

    [[nodiscard]] DEVICE Packed pack(uint32_t k) const {
        return Packed::of([&](uint32_t) { return stage.read<T>(place + (k * pitch)); });
    }

    template <class Visit> DEVICE void for_each_further_group(Visit visit) const {
        const uint32_t odd = (count - 1) % 4;
        if (odd & 1U) {
            visit(1, Packs<1>{});
        }
        if (odd & 2U) {
            visit(odd - 1, Packs<2>{});
        }
        NO_UNROLL
        for (uint32_t first = odd + 1; first < count; first += 4) {
            visit(first, Packs<4>{});
        }
    }
};

// One lane's part of a range of elements, whose packs are dealt out to a team. What the outer two
// hold of the range's neighbours is replaced by a filler.
template <class T> struct RangeBatch : BatchOf<RangeBatch<T>, T, Pack<T>::size> {
    using Packed = Pack<T>;
    static constexpr uint32_t loads = MOST_STAGED_ELEMENTS / Packed::size;
    static constexpr bool has_gaps = true;

    // The range has `length` elements from `place` on, and the first has the index `origin`.
    DEVICE RangeBatch(SharedBytes shared, uint32_t place, uint32_t length, uint64_t origin,
                      Crew team, T filler)
        : stage(shared), pitch(team.size() * PACK_BYTES), first_index(origin), gap(filler) {
        const uint32_t end = place + (length * SIZE<T>);
        const uint32_t first_pack = place / PACK_BYTES;
        count = length ? team.own_count(((end + PACK_BYTES - 1) / PACK_BYTES) - first_pack) : 0;
        first = (first_pack + team.member) * PACK_BYTES;
        before = static_cast<int32_t>(place - first);
        in_last = static_cast<int32_t>(end - (first + ((count - 1) * pitch)));
    }

    [[nodiscard]] DEVICE bool has(uint32_t k) const { return k < count; }
    [[nodiscard]] DEVICE RangeBatch afresh() const { return *this; }

    [[nodiscard]] DEVICE RangeBatch filled_with(T filler) const {
        RangeBatch other = *this;
        other.gap = filler;
        return other;
    }

    [[nodiscard]] DEVICE uint32_t elements() const {
        return (((count - 1) * PACK_BYTES) + smaller<int32_t>(in_last, PACK_BYTES) -
                larger(before, 0)) /
               SIZE<T>;
    }

    // A filler in front stands for the first element, which is as good where the filler wins.
    [[nodiscard]] DEVICE uint64_t index(uint32_t k, uint32_t i) const {
        const int32_t bytes = static_cast<int32_t>((k * pitch) + (i * SIZE<T>)) - before;
        return first_index + (static_cast<uint32_t>(larger(bytes, 0)) / SIZE<T>);
    }

    template <class Visit> DEVICE void for_each_pack(Visit visit) const {
        visit(first_pack(), 0);
        for_each_further_pack(visit);
    }

    template <class OfPack, class Join> DEVICE auto fold_packs(OfPack of_pack, Join join) const {
        auto total = of_pack(first_pack(), 0);
        for_each_further_pack(
            [&](const Packed &pack, uint32_t k) { total = join(total, of_pack(pack, k)); });
        return total;
    }

  private:
    SharedBytes stage;
    uint32_t first, pitch, count;
    int32_t before;  // bytes from the first pack to the range's start
    int32_t in_last; // bytes from the last pack to its end
    uint64_t first_index;
    T gap;

    // Of word `i` of a pack, the bits that lie below byte `end`.
    static DEVICE uint32_t bits_below(int32_t end, uint32_t i) {
        if constexpr (sizeof(T) >= 4) {
            return end > static_cast<int32_t>(4 * i) ? ~0U : 0;
        } else {
            return low_bits(larger((8 * end) - static_cast<int32_t>(32 * i), 0));
        }
    }

    [[nodiscard]] DEVICE Packed cut(Packed pack, int32_t start, int32_t end) const {
        if (start > 0 || end < PACK_BYTES) {
            const Packed fillers = Packed::of([&](uint32_t) { return gap; });
            UNROLL
            for (uint32_t i = 0; i < 4; i++) {
                const uint32_t kept = bits_below(end, i) & ~bits_below(start, i);
                pack.words[i] = (pack.words[i] & kept) | (fillers.words[i] & ~kept);
            }
        }
        return pack;
    }

    [[nodiscard]] DEVICE Packed first_pack() const {
        return cut(stage.read<Packed>(first), before, count == 1 ? in_last : PACK_BYTES);
    }

    template <class Visit> DEVICE void for_each_further_pack(Visit visit) const {
        if (count > 1) {
            uint32_t place = first + pitch;
            Packed next = stage.read<Packed>(place);
            NO_UNROLL
            for (uint32_t k = 1; k + 1 < count; k++) {
                visit(next, k);
                place += pitch;
                next = stage.read<Packed>(place);
            }
            visit(cut(next, 0, in_last), count - 1);
        }
    }
};
