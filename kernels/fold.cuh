// The levels of a reduction above a batch: a thread's chain, a warp and a block. Each merges in a
// fixed order, so results repeat to the bit.
#pragma once

#include "batch.cuh"
#include "groups.cuh"
#include "tuning.h"

// `Partial` is a Value or a Carry.
template <class R, class Partial> DEVICE Partial combine(const Partial &a, const Partial &b) {
    return R::merge(Pair<Partial>(a, b));
}

// A thread's batches, one after another.
template <class R, class Partial = typename R::Value> struct Chain {
    const R &reducer;
    Partial partial = R::identity();
    bool empty = true;

    // For a whole warp. The batches are those of each input, and may be empty.
    template <class First, class... Others>
    DEVICE void add(const First &batch, const Others &...others) {
        issue_loads();
        if (batch.has(0)) {
            const auto own = static_cast<Partial>(reducer.fold(batch, others...));
            partial = empty ? own : combine<R>(partial, own);
            empty = false;
        }
    }

    [[nodiscard]] DEVICE typename R::Value value() const {
        return static_cast<typename R::Value>(partial);
    }
};

// A chain of any length. Narrow types carry theirs in f64, which has digits to spare. f64 itself
// gets a second level.
template <class R> struct LongChain {
    Chain<R, typename R::Carry> recent;
    typename R::Value earlier = R::identity();
    uint32_t batches = 0;

    static constexpr bool has_levels = std::is_same_v<typename R::Element, double>;

    template <class B> DEVICE void add(const B &batch) {
        recent.add(batch);
        if (has_levels && ++batches % LONG_CHAIN_BATCHES == 0) {
            earlier = value();
            recent.partial = R::identity();
            recent.empty = true;
        }
    }

    [[nodiscard]] DEVICE typename R::Value value() const {
        return has_levels ? combine<R>(earlier, recent.value()) : recent.value();
    }
};

template <class R, class B> DEVICE typename R::Value fold_any(const R &reducer, const B &batch) {
    return batch.has(0) ? reducer.fold(batch) : R::identity();
}

// All lanes get the result.
template <class R> DEVICE typename R::Value fold_warp(const typename R::Value &value) {
    return R::merge(Lanes<typename R::Value>(value));
}

// The first warp gets the result. At most once in a kernel, since no barrier follows the reads.
template <class R, uint32_t Threads>
DEVICE typename R::Value fold_block(typename R::Value value, bool only_first_warp_has_any) {
    constexpr uint32_t warps = Threads / WARP_THREADS;
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory has no initializer
    BLOCK_SHARED(typename R::Value, of_warp, warps);
    const uint32_t thread = thread_index();
    if (only_first_warp_has_any && thread >= WARP_THREADS) {
        return value;
    }
    value = fold_warp<R>(value);
    if (only_first_warp_has_any) {
        return value;
    }
    if (thread % WARP_THREADS == 0) {
        of_warp[thread / WARP_THREADS] = value;
    }
    block_barrier();
    if (thread >= WARP_THREADS) {
        return value;
    }
    value = of_warp[thread % warps];
    return R::merge(Lanes<typename R::Value, warps>(value));
}
