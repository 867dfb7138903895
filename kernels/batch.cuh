// What one thread folds at a time. Walks make batches, and reducers fold them.
#pragma once

#include "span.cuh"

// A batch is packs of `Size` elements, in the input's order. `Self` has
//   loads                        the most packs that there may be
//   has(k), index(k, i)          of its pack k, and of element i in that
//   elements()                   without fillers
//   for_each_pack(visit)         calls `visit(pack, k)`
//   fold_packs(of_pack, join)    joins `of_pack(pack, k)` of all packs, earlier with later
//   afresh()                     itself, for work that must not be shared with earlier work
// The last four take it that there is a first pack, and so do those here.
template <class Self, class T, uint32_t Size> struct BatchOf {
    using Packed = Pack<T, Size>;
    // If so, they hold the reducer's filler. `filled_with(element)` gives a batch with another.
    static constexpr bool has_gaps = false;

    template <class Visit> DEVICE void for_each(Visit visit) const {
        self().for_each_pack([&](const Packed &pack, uint32_t) {
            UNROLL
            for (uint32_t i = 0; i < Size; i++) {
                visit(pack[i]);
            }
        });
    }

    // Calls `step(partial, x, k, i)` from zero on along each pack, where x is the widened element,
    // and adds up the packs' partials. Two short chains lose fewer digits than a long one.
    template <class Number, class Step> DEVICE Number add_up(Step step) const {
        const auto of_pack = [&](const Packed &pack, uint32_t k) {
            Number partial = {};
            UNROLL
            for (uint32_t i = 0; i < Size; i++) {
                partial = step(partial, widen(pack[i]), k, i);
            }
            return partial;
        };
        return self().fold_packs(of_pack, [](Number a, Number b) { return a + b; });
    }

  private:
    friend Self;
    BatchOf() = default;
    [[nodiscard]] DEVICE const Self &self() const { return static_cast<const Self &>(*this); }
};

// In registers: up to `Loads` packs, which lie `Spacing` packs apart in the input.
template <class T, uint32_t Loads, uint32_t Spacing, uint32_t Size = Pack<T>::size>
struct Batch : BatchOf<Batch<T, Loads, Spacing, Size>, T, Size> {
    using Packed = Pack<T, Size>;
    static constexpr uint32_t loads = Loads;

    Packed packs[Loads];
    uint64_t start; // the index of the first element
    int32_t reach;  // in packs, from the first to the end of what there is

    [[nodiscard]] DEVICE bool has(uint32_t k) const {
        return static_cast<int32_t>(k * Spacing) < reach;
    }

    [[nodiscard]] DEVICE uint64_t index(uint32_t k, uint32_t i) const {
        return start + ((k * Spacing * Size) + i);
    }

    [[nodiscard]] DEVICE uint32_t elements() const {
        return smaller((static_cast<uint32_t>(reach) + Spacing - 1) / Spacing, Loads) * Size;
    }

    template <class Visit> DEVICE void for_each_pack(Visit visit) const {
        UNROLL
        for (uint32_t k = 0; k < Loads; k++) {
            if (k == 0 || has(k)) {
                visit(packs[k], k);
            }
        }
    }

    template <class OfPack, class Join> DEVICE auto fold_packs(OfPack of_pack, Join join) const {
        decltype(of_pack(packs[0], 0)) total = {};
        for_each_pack([&](const Packed &pack, uint32_t k) {
            total = k == 0 ? of_pack(pack, k) : join(total, of_pack(pack, k));
        });
        return total;
    }

    // The compiler would keep the widened halves of one pass for the next, and run out of
    // registers.
    [[nodiscard]] DEVICE Batch afresh() const {
        Batch copy = *this;
        if constexpr (sizeof(T) == 2 || Size == 1) {
            UNROLL
            for (Packed &pack : copy.packs) {
                UNROLL
                for (uint32_t &word : pack.words) {
                    word = opaque(word);
                }
            }
        }
        return copy;
    }
};

// From `data[start]` on. It waits for the previous launch itself, and as late as it can, so that
// the wait hides its arithmetic.
template <uint32_t Loads, uint32_t Spacing, bool Aligned = true, class T>
DEVICE Batch<T, Loads, Spacing> load_batch(const T *data, uint64_t start, int32_t reach) {
    Batch<T, Loads, Spacing> batch = {{}, {}, start, reach};
    const T *first = opaque(data + start);
    wait_for_previous_launch();
    UNROLL
    for (uint32_t k = 0; k < Loads; k++) {
        const T *elements = first + (size_t{k} * Spacing * Pack<T>::size);
        if (batch.has(k)) {
            batch.packs[k] = Aligned ? load_once(as_packs(elements)) : load_elements(elements);
        }
    }
    return batch;
}

// One of the elements at the ends of a span, or none. Load it before the packs and fold it after,
// so that it costs no round trip to memory of its own. The caller waits for the previous launch.
template <class T>
DEVICE Batch<T, 1, 1, 1> load_single(const T *data, const Span<T> &span, uint32_t single) {
    Batch<T, 1, 1, 1> batch = {
        {}, {}, span.index_of_single(single), single < span.head + span.tail};
    if (batch.has(0)) {
        batch.packs[0] = Pack<T, 1>::of([&](uint32_t) { return load_once(data + batch.start); });
    }
    return batch;
}
