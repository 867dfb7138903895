// The levels of a reduction above a batch: a thread's chain, a warp and a block. Each combines in a
// fixed order, so results repeat to the bit.
#pragma once

#include "batch.cuh"

// `partial` is a Value or a Carry. The batches are those of each input, and may be empty.
template <class R, class Partial, class First, class... Others>
DEVICE void add_batch(const R &reducer, Partial &partial, const First &batch,
                      const Others &...others) {
    issue_loads();
    if (batch.has(0)) {
        partial = R::combine(partial, static_cast<Partial>(reducer.fold(batch, others...)));
    }
}

template <class Word, class Value> struct Words {
    Word at[(sizeof(Value) + sizeof(Word) - 1) / sizeof(Word)];
};

// Each group of `Lanes` lanes folds its values, and all of them get the result.
template <class R, uint32_t Lanes = WARP_THREADS>
DEVICE typename R::Value fold_warp(typename R::Value value) {
    using Value = typename R::Value;
    UNROLL
    for (uint32_t distance = Lanes / 2; distance > 0; distance /= 2) {
        auto words =
            bits_as<Words<std::conditional_t<sizeof(Value) % 8 == 0, uint64_t, uint32_t>, Value>>(
                value);
        UNROLL
        for (auto &word : words.at) {
            word = shuffle_xor(word, distance);
        }
        value = R::combine(value, bits_as<Value>(words));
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
