// An array at any element alignment, seen as 16-byte packs with a few single elements at each end.
#pragma once

#include "numbers.cuh"

DEVICE uint32_t at_most(uint64_t count, uint32_t limit) {
    return count < limit ? static_cast<uint32_t>(count) : limit;
}

DEVICE uint64_t grid_thread_index() {
    return (uint64_t{block_index()} * block_threads()) + thread_index();
}

// Held as the registers that a load fills. Any other form costs moves, each of which waits for it.
template <class T, uint32_t Size = PACK_BYTES / sizeof(T)>
struct alignas(Size == 1 ? sizeof(uint32_t) : Size * sizeof(T)) Pack {
    static constexpr uint32_t size = Size;
    uint32_t words[((Size * sizeof(T)) + 3) / 4];

    DEVICE T operator[](uint32_t i) const {
        const uint32_t byte = i * sizeof(T);
        if constexpr (sizeof(T) == 8) {
            return bits_as<T>(words[byte / 4] | (uint64_t{words[(byte / 4) + 1]} << 32U));
        } else {
            return bits_as<T>(words[byte / 4] >> (byte % 4 * 8));
        }
    }

    // Of `element(0)`, `element(1)` and so on.
    template <class Function> static DEVICE Pack of(Function element) {
        Pack pack = {};
        UNROLL
        for (uint32_t i = 0; i < Size; i++) {
            const uint32_t byte = i * sizeof(T);
            const auto bits = bits_as<Bits<T>, T>(element(i));
            pack.words[byte / 4] |= static_cast<uint32_t>(bits) << (byte % 4 * 8);
            if constexpr (sizeof(T) == 8) {
                pack.words[(byte / 4) + 1] = static_cast<uint32_t>(bits >> 32U);
            }
        }
        return pack;
    }
};

template <class T> DEVICE const Pack<T> *as_packs(const T *elements) {
    return reinterpret_cast<const Pack<T> *>(elements);
}

template <class T> DEVICE Pack<T> *as_packs(T *elements) {
    return reinterpret_cast<Pack<T> *>(elements);
}

// How many elements lie between `data` and the next multiple of `alignment` bytes.
template <class T> DEVICE uint32_t distance_to_alignment(const T *data, uint32_t alignment) {
    return (0 - reinterpret_cast<uintptr_t>(data)) % alignment / sizeof(T);
}

// For an input whose packs follow another buffer's alignment. L1 merges the single loads.
template <class T> DEVICE Pack<T> load_elements(const T *elements) {
    return Pack<T>::of([&](uint32_t i) { return load(elements + i); });
}

template <class T> struct Span {
    const T *data;
    uint32_t head; // elements before the first pack
    uint64_t packs;
    uint32_t tail; // elements after the last pack

    // The packs start at a multiple of `alignment` bytes.
    DEVICE Span(const T *elements, uint64_t len, uint32_t alignment)
        : data(elements), head(at_most(len, distance_to_alignment(elements, alignment))),
          packs((len - head) / Pack<T>::size), tail((len - head) % Pack<T>::size) {}

    [[nodiscard]] DEVICE uint64_t start_of_pack(uint64_t pack) const {
        return head + (pack * Pack<T>::size);
    }

    // Of the `head + tail` elements that are in no pack.
    [[nodiscard]] DEVICE uint64_t index_of_single(uint64_t single) const {
        return single < head ? single : single + (packs * Pack<T>::size);
    }
};

// Prefetches the whole packs among `count` elements from `first` on, as far as they are below
// `len`.
template <class T>
DEVICE void prefetch_elements(const T *data, uint64_t len, uint64_t first, uint32_t count) {
    const uint32_t skipped = distance_to_alignment(data + first, PACK_BYTES);
    const uint32_t present = first < len ? at_most(len - first, count) : 0;
    if (present >= skipped + Pack<T>::size) {
        prefetch(data + first + skipped, (present - skipped) / Pack<T>::size * PACK_BYTES);
    }
}
