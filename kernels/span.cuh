// An array at any element alignment, seen as 16-byte packs with a few single elements at each end.
#pragma once

#include "layer.cuh"

DEVICE uint32_t at_most(uint64_t count, uint32_t limit) {
    return count < limit ? static_cast<uint32_t>(count) : limit;
}

DEVICE uint64_t grid_thread_index() {
    return (uint64_t{block_index()} * block_threads()) + thread_index();
}

template <class T> struct alignas(PACK_BYTES) Pack {
    static constexpr uint32_t size = PACK_BYTES / sizeof(T);
    T elements[size];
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
