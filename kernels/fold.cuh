// The levels of a reduction: a pack, a thread's share of a span, a warp and a block. Each combines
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

// Folds the packs `first`, `first + stride` and so on, as far as they are below `count`. All loads
// are issued before the first is used.
template <class R, uint32_t Loads>
DEVICE typename R::Value fold_round(const Pack<typename R::Element> *packs, uint32_t count,
                                    uint32_t first, uint32_t stride) {
    Pack<typename R::Element> loaded[Loads] = {};
    UNROLL
    for (uint32_t k = 0; k < Loads; k++) {
        if (first + (k * stride) < count) {
            loaded[k] = load_once(&packs[first + (k * stride)]);
        }
    }
    typename R::Value value = R::identity();
    UNROLL
    for (uint32_t k = 0; k < Loads; k++) {
        const typename R::Value folded = fold_pack<R>(loaded[k]);
        value = R::combine(value, first + (k * stride) < count ? folded : R::identity());
    }
    return value;
}

// The share of `span` that falls to one of `threads` threads, of which there are at least a warp.
template <class R, uint32_t Loads>
DEVICE typename R::Value fold_share(const Span<typename R::Element> &span, uint32_t thread,
                                    uint32_t threads) {
    using Value = typename R::Value;
    using Carry = typename R::Carry;
    // Loaded first and used last, so that the ends cost no round trip of their own.
    const Value head = thread < span.head ? R::load(load(span.data + thread)) : R::identity();
    const Value tail = thread < span.tail
                           ? R::load(load(span.data + span.start_of_pack(span.packs) + thread))
                           : R::identity();

    const auto *packs = as_packs(span.data + span.head);
    Carry carry = R::identity();
    const uint32_t round_packs = threads * Loads;
    NO_UNROLL
    for (uint64_t done = 0; done < span.packs; done += round_packs) {
        // Indices within a round have 32 bits, which halves the instructions before a load.
        const auto count = static_cast<uint32_t>(smaller<uint64_t>(span.packs - done, round_packs));
        carry = R::combine(carry, Carry{fold_round<R, Loads>(packs + done, count, thread, threads)});
    }
    return R::combine(static_cast<Value>(carry), R::combine(head, tail));
}

// Every lane gets the result.
template <class R> DEVICE typename R::Value fold_warp(typename R::Value value) {
    UNROLL
    for (uint32_t lanes = WARP_THREADS / 2; lanes > 0; lanes /= 2) {
        value = R::combine(value, shuffle_xor(value, lanes));
    }
    return value;
}

// The first warp gets the result. For blocks of whole warps, once in a kernel.
template <class R> DEVICE typename R::Value fold_block(typename R::Value value) {
    BLOCK_SHARED typename R::Value of_warp[MAX_BLOCK_THREADS / WARP_THREADS];
    const uint32_t thread = thread_index();
    value = fold_warp<R>(value);
    if (thread % WARP_THREADS == 0) {
        of_warp[thread / WARP_THREADS] = value;
    }
    block_barrier();
    if (thread >= WARP_THREADS) {
        return value;
    }
    return fold_warp<R>(thread < block_threads() / WARP_THREADS ? of_warp[thread] : R::identity());
}
