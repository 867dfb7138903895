// An array at any element alignment, seen as 16-byte packs with a few single elements at each end.
#pragma once

#include "layer.cuh"

template <class T> DEVICE T smaller(T a, T b) { return b < a ? b : a; }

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

// How many elements lie between `data` and the next multiple of `alignment` elements.
template <class T> DEVICE uint32_t distance_to_alignment(const T *data, uint32_t alignment) {
    return (0 - (reinterpret_cast<uintptr_t>(data) / sizeof(T))) % alignment;
}

template <class T> struct Span {
    const T *data;
    uint32_t head;  // elements before the first pack: fewer than a warp has threads
    uint64_t packs;
    uint32_t tail;  // elements after the last pack

    DEVICE Span(const T *elements, uint64_t len)
        : data(elements),
          head(smaller<uint64_t>(len, distance_to_alignment(elements, PACKS_ALIGNMENT))),
          packs((len - head) / Pack<T>::size), tail((len - head) % Pack<T>::size) {}

    [[nodiscard]] DEVICE uint64_t start_of_pack(uint64_t pack) const {
        return head + (pack * Pack<T>::size);
    }
};

// Prefetches the whole packs among `count` elements from `first` on, as far as they are below `len`.
template <class T>
DEVICE void prefetch_elements(const T *data, uint64_t len, uint64_t first, uint32_t count) {
    const uint64_t start = first + distance_to_alignment(data + first, Pack<T>::size);
    const uint64_t end = smaller(len, first + count);
    if (start + Pack<T>::size <= end) {
        prefetch(data + start, static_cast<uint32_t>(end - start) / Pack<T>::size * PACK_BYTES);
    }
}
