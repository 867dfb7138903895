// A block's exact sum, in bins of shared memory. A row of bins stands for a power of 2^8, and each
// lane has a column, so no two lanes meet in a bank. An element is cut into pieces of 16 bits,
// which its exponent sends to their rows. That costs the same on any data.
#pragma once

#include "partial.cuh"
#include "reducers/extremes.cuh"
#include "tuning.h"

template <class T> struct BinLayout {
    using R = Real<T>;
    static constexpr int32_t ROW_BITS = 8;
    static constexpr int32_t PIECE_BITS = 16;
    static constexpr int32_t PIECES = sizeof(T) / 2;
    // Scaled by its group of eight exponents, an element is below 2^8, with this many bits after
    // the point in its first piece and in all.
    static constexpr int32_t FIRST_POINT = PIECES == 1 ? FRACTION_BITS<T> : 7;
    static constexpr int32_t LAST_POINT = FIRST_POINT + (PIECE_BITS * (PIECES - 1));
    static_assert(LAST_POINT >= FRACTION_BITS<T>);

    static constexpr uint32_t GROUPS = 2 * (EXPONENT_BIAS<R> + 1) / ROW_BITS;
    static constexpr uint32_t ROWS = GROUPS + ((PIECES - 1) * PIECE_BITS / ROW_BITS);
    static constexpr uint32_t BINS = ROWS * WARP_THREADS;
    static constexpr uint32_t WORDS = BINS + USED_ENTRIES - DIGITS; // flags follow the bins

    // Thread `t` owns the row whose unit is in byte `t` of the digits.
    static constexpr uint32_t FIRST_PLACE = -EXPONENT_BIAS<R> - LAST_POINT - LOWEST_EXPONENT;
    static constexpr uint32_t FIRST_OWNER = FIRST_PLACE / ROW_BITS;
    static constexpr uint32_t ROWS_IN_DIGIT = DIGIT_BITS / ROW_BITS;
    static constexpr uint32_t PARTS = 3; // the digits that a row's total reaches into
    static constexpr uint32_t FIRST_DIGIT = FIRST_OWNER / ROWS_IN_DIGIT;
    static constexpr uint32_t END_DIGIT = ((FIRST_OWNER + ROWS - 1) / ROWS_IN_DIGIT) + PARTS;
    static_assert(END_DIGIT <= DIGITS);

    // A bin stays below 2^30 for this many batches from each thread.
    static constexpr uint32_t BATCHES_THAT_FIT =
        (1U << (30 - ROW_BITS - FIRST_POINT)) /
        (WHOLE_THREADS / WARP_THREADS * WHOLE_LOADS * Pack<T>::size);

    static DEVICE bool uses(uint32_t entry) {
        return entry < DIGITS ? entry - FIRST_DIGIT < END_DIGIT - FIRST_DIGIT
                              : entry < USED_ENTRIES;
    }
};

// All threads of the block make each call.
template <class T, class Shared> class Bins {
    using L = BinLayout<T>;
    using R = Real<T>;

    Shared &bins;
    int64_t row_total = 0; // of what has been drained
    uint32_t batches = 0;  // since then

    DEVICE void add_element(R element) {
        constexpr uint32_t group_place = FRACTION_BITS<R> + 3;
        constexpr auto group_mask = Bits<T>{L::GROUPS - 1} << group_place;
        constexpr auto largest_power = Bits<T>{2 * EXPONENT_BIAS<R>} << FRACTION_BITS<R>;
        const Bits<T> group_bits = bits_as<Bits<T>>(element) & group_mask;
        const uint32_t lowest_bin =
            (static_cast<uint32_t>(group_bits >> group_place) * WARP_THREADS) +
            (thread_index() % WARP_THREADS);
        R scale = bits_as<R>(group_bits ^ largest_power);
        UNROLL
        for (int32_t piece = L::PIECES - 1; piece >= 0; piece--) {
            // Beside this number, the rest is rounded to the piece's unit, and shows in the low
            // bits.
            const R rounder = R{1.5} * power_of_two<R>(FRACTION_BITS<R> - L::LAST_POINT +
                                                       (piece * L::PIECE_BITS));
            const R rounded = std::fma(element, scale, rounder);
            atomic_add(&bins[lowest_bin + (piece * L::PIECE_BITS / L::ROW_BITS * WARP_THREADS)],
                       bits_as<uint32_t>(rounded) - bits_as<uint32_t>(rounder));
            element = std::fma(element, scale, rounder - rounded);
            scale = 1;
        }
    }

    DEVICE void flag(R element) {
        if (!std::isfinite(element)) {
            const uint32_t infinity = element > 0 ? HAS_PLUS_INFINITY : HAS_MINUS_INFINITY;
            atomic_max(&bins[L::BINS + (std::isnan(element) ? HAS_NAN : infinity) - DIGITS], 1U);
        }
    }

    template <bool Clears> DEVICE void drain() {
        const uint32_t row = thread_index() - L::FIRST_OWNER;
        if (row < L::ROWS) {
            UNROLL
            for (uint32_t step = 0; step < WARP_THREADS; step++) {
                uint32_t &bin = bins[(row * WARP_THREADS) + ((row ^ step) % WARP_THREADS)];
                row_total += static_cast<int32_t>(bin);
                if (Clears) {
                    bin = 0;
                }
            }
        }
    }

  public:
    DEVICE explicit Bins(Shared &shared) : bins(shared) {
        for (uint32_t i = thread_index(); i < L::WORDS; i += WHOLE_THREADS) {
            bins[i] = 0;
        }
        block_barrier();
    }

    template <class B> DEVICE void add(const B &batch) {
        issue_loads();
        // The single elements at the ends fit in the bit that is to spare.
        if (B::Packed::size > 1 && batches++ == L::BATCHES_THAT_FIT) {
            block_barrier();
            drain<true>();
            block_barrier();
            batches = 1;
        }
        if (batch.has(0)) {
            R not_finite = 0;
            batch.for_each([&](T element) {
                add_element(widen(element));
                not_finite = std::fma(widen(element), R{0}, not_finite);
            });
            if (std::isnan(not_finite)) {
                flag(Extreme<T>{}.fold(batch.afresh()));
                flag(-Extreme<T>{{VARIANT_SMALLEST}}.fold(batch.afresh()));
            }
        }
    }

    // The value of the thread's own entry, below 2^36 in magnitude. `meanwhile` runs in threads
    // that would only wait.
    template <class Function> DEVICE int64_t own_value(Function meanwhile) {
        constexpr uint32_t owners = DIGITS * L::ROWS_IN_DIGIT;
        // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory has no initializer
        BLOCK_SHARED(uint32_t, parts, (L::PARTS * owners));
        const uint32_t thread = thread_index();
        const uint32_t entry = own_entry();
        block_barrier();
        meanwhile();
        drain<false>();
        if (thread < owners) {
            const uint32_t shift =
                ((thread * L::ROW_BITS) + (L::FIRST_PLACE % L::ROW_BITS)) % DIGIT_BITS;
            const int64_t above = row_total >> (DIGIT_BITS - shift);
            parts[thread] = static_cast<uint32_t>(row_total) << shift;
            parts[owners + thread] = static_cast<uint32_t>(above);
            parts[(2 * owners) + thread] = static_cast<uint32_t>(above >> DIGIT_BITS);
        }
        block_barrier();
        if (!L::uses(entry)) {
            return 0;
        }
        if (entry >= DIGITS) {
            return bins[L::BINS + entry - DIGITS];
        }
        int64_t value = 0;
        UNROLL
        for (uint32_t i = 0; i < L::PARTS * L::ROWS_IN_DIGIT; i++) {
            const uint32_t part = i / L::ROWS_IN_DIGIT;
            if (entry >= part) {
                const uint32_t bits = parts[(part * owners) + ((entry - part) * L::ROWS_IN_DIGIT) +
                                            (i % L::ROWS_IN_DIGIT)];
                value += part + 1 == L::PARTS ? int64_t{static_cast<int32_t>(bits)} : int64_t{bits};
            }
        }
        return value;
    }
};
