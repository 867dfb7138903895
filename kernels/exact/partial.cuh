// The exact sum as one long fixed-point number, and its way out of a block: as a partial in the
// format of docs/exact-sum.md, or rounded. One thread holds each entry.
#pragma once

#include "numbers.cuh"

constexpr uint32_t DIGIT_BITS = 32;
constexpr uint32_t DIGITS = 68;
constexpr int32_t LOWEST_EXPONENT = -1088; // of digit 0

// The entries after the digits.
enum : uint32_t { HAS_NAN = DIGITS, HAS_PLUS_INFINITY, HAS_MINUS_INFINITY, USED_ENTRIES };

// The last threads of a block have the least else to do.
DEVICE uint32_t own_entry() {
    return block_threads() - 1 - thread_index();
}

// Digits from `first` to before `end` may be other than 0.
template <class Digits> struct Magnitude {
    Digits &digits;
    uint32_t first, end;

    // Brings each digit of `sign` times the number into [0, 2^32). Returns whether it is negative,
    // and so left in two's complement.
    DEVICE bool carry(int64_t sign) {
        int64_t carried = 0;
        for (uint32_t d = first; d < end; d++) {
            const int64_t digit = sign * digits[d];
            const int64_t low = carried + static_cast<uint32_t>(digit);
            digits[d] = static_cast<uint32_t>(low);
            carried = (digit >> DIGIT_BITS) + (low >> DIGIT_BITS);
        }
        return carried < 0;
    }

    // Returns whether the number was negative.
    DEVICE bool normalize() {
        const bool negative = carry(1);
        if (negative) {
            carry(-1);
        }
        while (end > first && digits[end - 1] == 0) {
            end--;
        }
        return negative;
    }

    template <class R> [[nodiscard]] DEVICE R rounded() const {
        if (end <= first) {
            return 0;
        }
        // Places count bits from the lowest of digit 0.
        constexpr int32_t finest_place = 1 - EXPONENT_BIAS<R> - FRACTION_BITS<R> - LOWEST_EXPONENT;
        const int32_t top_place = static_cast<int32_t>((end - 1) * DIGIT_BITS) +
                                  exponent_of(static_cast<double>(digits[end - 1]));
        const int32_t last_place = larger(top_place - FRACTION_BITS<R>, finest_place);
        const auto half_place = static_cast<uint32_t>(last_place - 1);
        const uint32_t d = half_place / DIGIT_BITS;
        const uint32_t shift = half_place % DIGIT_BITS;
        const auto at = [&](uint32_t index) { return static_cast<uint64_t>(digits[index]); };
        const uint64_t halves =
            (at(d) >> shift) | (((at(d + 2) << DIGIT_BITS) | at(d + 1)) << (DIGIT_BITS - shift));
        bool above_half = (at(d) & ((1U << shift) - 1)) != 0;
        for (uint32_t below = first; below < d && !above_half; below++) {
            above_half = at(below) != 0;
        }
        const bool up = (halves & 1U) && (above_half || (halves & 2U));
        return std::ldexp(static_cast<R>((halves >> 1U) + up), last_place + LOWEST_EXPONENT);
    }
};

struct Specials {
    bool nan, plus_infinity, minus_infinity;

    [[nodiscard]] DEVICE bool any() const { return nan || plus_infinity || minus_infinity; }

    template <class R> [[nodiscard]] DEVICE R sum() const {
        if (nan || (plus_infinity && minus_infinity)) {
            return NAN;
        }
        return plus_infinity ? INFINITY : -INFINITY;
    }

    // Digits beside an infinity, and all beside a NaN, depend on how the input was divided.
    [[nodiscard]] DEVICE bool is_flagged(uint32_t entry, int64_t value) const {
        return nan ? entry == HAS_NAN : entry >= DIGITS && value != 0;
    }
};

// The whole block comes here, with the value of each thread's entry. `out` gets an R, or a partial.
template <class R> DEVICE void write_exact(int64_t value, void *out, bool as_partial) {
    enum : uint32_t { FIRST_FROM_TOP = USED_ENTRIES, END, NEGATIVE };
    // NOLINTBEGIN(bugprone-dynamic-static-initializers): shared memory has no initializer
    BLOCK_SHARED(int64_t, digits, PARTIAL_ENTRIES);
    BLOCK_SHARED(uint32_t, notes, PARTIAL_ENTRIES); // the flags, and the three above
    // NOLINTEND(bugprone-dynamic-static-initializers)
    const uint32_t entry = own_entry();
    if (entry < PARTIAL_ENTRIES) {
        digits[entry] = entry < DIGITS ? value : 0;
        notes[entry] = entry < USED_ENTRIES && value != 0;
    }
    block_barrier();
    if (entry < DIGITS && value != 0) {
        atomic_max(&notes[FIRST_FROM_TOP], DIGITS - entry);
        atomic_max(&notes[END], entry + 3); // an entry of 64 bits carries into two more
    }
    block_barrier();

    const Specials specials = {notes[HAS_NAN] != 0, notes[HAS_PLUS_INFINITY] != 0,
                               notes[HAS_MINUS_INFINITY] != 0};
    Magnitude<decltype(digits)> magnitude = {digits, DIGITS - notes[FIRST_FROM_TOP], notes[END]};
    if (!as_partial) {
        if (entry == 0) {
            const R sign = magnitude.normalize() ? -1 : 1;
            store(static_cast<R *>(out),
                  specials.any() ? specials.sum<R>() : sign * magnitude.template rounded<R>());
        }
        return;
    }
    if (entry == 0) {
        notes[NEGATIVE] = magnitude.normalize();
    }
    block_barrier();
    if (entry < PARTIAL_ENTRIES) {
        const int64_t digit = notes[NEGATIVE] ? -digits[entry] : digits[entry];
        store(static_cast<int64_t *>(out) + entry,
              specials.any() ? int64_t{specials.is_flagged(entry, value)} : digit);
    }
}
