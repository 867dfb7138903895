// The levels of a reduction: a pack, a thread's round of loads, a warp and a block. Each combines
// in a fixed order, so results repeat to the bit.
#pragma once

#include "span.cuh"

template <class R> DEVICE typename R::Value fold_pack(const Pack<typename R::Element> &pack) {
    typename R::Value value = R::load(pack.elements[0]);
    UNROLL
    for (uint32_t i = 1; i < pack.size; i++) {
        value = R::combine(value, R::load(pack.elements[i]));
    }
    return value;
}

// One thread's part in `Threads` threads folding `count` packs, at most `Loads` each. All loads are
// issued before the first is used.
template <class R, uint32_t Threads, uint32_t Loads>
DEVICE typename R::Value fold_round(const Pack<typename R::Element> *packs, uint32_t count,
                                    uint32_t thread) {
    const auto *first = opaque(packs + thread);
    Pack<typename R::Element> loaded[Loads] = {};
    UNROLL
    for (uint32_t k = 0; k < Loads; k++) {
        if (thread + (k * Threads) < count) {
            loaded[k] = load_once(first + (size_t{k} * Threads));
        }
    }
    typename R::Value value = R::identity();
    UNROLL
    for (uint32_t k = 0; k < Loads; k++) {
        const typename R::Value folded = fold_pack<R>(loaded[k]);
        value = R::combine(value, thread + (k * Threads) < count ? folded : R::identity());
    }
    return value;
}

// A thread's element at each end of a span. Load them before the packs and add them after, so that
// they cost no round trip to memory of their own.
template <class R> struct Ends {
    typename R::Value head = R::identity();
    typename R::Value tail = R::identity();

    DEVICE Ends(const Span<typename R::Element> &span, uint32_t thread) {
        if (thread < span.head) {
            head = R::load(load_once(span.data + thread));
        }
        if (thread < span.tail) {
            tail = R::load(load_once(span.data + span.start_of_pack(span.packs) + thread));
        }
    }

    // Not head with tail first: the compiler would move that, and its wait, above the packs.
    [[nodiscard]] DEVICE typename R::Value added_to(typename R::Value packs) const {
        return R::combine(R::combine(packs, head), tail);
    }
};

// Each group of `Lanes` lanes folds its values, and all of them get the result.
template <class R, uint32_t Lanes = WARP_THREADS>
DEVICE typename R::Value fold_warp(typename R::Value value) {
    UNROLL
    for (uint32_t distance = Lanes / 2; distance > 0; distance /= 2) {
        value = R::combine(value, shuffle_xor(value, distance));
    }
    return value;
}

// The first warp gets the result. At most once in a kernel, since no barrier follows the reads.
template <class R, uint32_t Threads> DEVICE typename R::Value fold_block(typename R::Value value) {
    constexpr uint32_t warps = Threads / WARP_THREADS;
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory has no initializer
    BLOCK_SHARED(typename R::Value, of_warp, warps);
    const uint32_t thread = thread_index();
    value = fold_warp<R>(value);
    if (thread % WARP_THREADS == 0) {
        of_warp[thread / WARP_THREADS] = value;
    }
    block_barrier();
    return thread < WARP_THREADS ? fold_warp<R, warps>(of_warp[thread % warps]) : value;
}
