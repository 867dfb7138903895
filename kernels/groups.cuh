// Several values that a reducer merges into one. A group tells the sum, maximum or minimum of any
// function of its values. So a reducer can first settle on a scale or a winner for all of them, and
// what then passes between lanes is only plain numbers.
#pragma once

#include "numbers.cuh"

// Turns the order of numbers round, and back.
template <class Number> DEVICE Number reversed(Number number) {
    if constexpr (is_float<Number>) {
        return -number;
    } else {
        return ~number;
    }
}

// With NaN above all numbers, and -0 below +0.
template <class Number> DEVICE Number maximum(Number a, Number b) {
    if constexpr (is_float<Number>) {
        return max_keeping_nan(a, b);
    } else {
        return larger(a, b);
    }
}

template <class Self> struct Group {
    template <class Function> DEVICE auto sum(Function of) const {
        return self().fold(of, [](auto a, auto b) { return a + b; });
    }

    template <class Function> DEVICE auto min(Function of) const {
        return reversed(self().max([&](const auto &value) { return reversed(of(value)); }));
    }

  private:
    friend Self;
    Group() = default;
    [[nodiscard]] DEVICE const Self &self() const { return static_cast<const Self &>(*this); }
};

// Two values in one thread.
template <class Value> struct Pair : Group<Pair<Value>> {
    const Value &first, &second;

    DEVICE Pair(const Value &a, const Value &b) : first(a), second(b) {}

    template <class Function, class Join> DEVICE auto fold(Function of, Join join) const {
        return join(of(first), of(second));
    }

    template <class Function> DEVICE auto max(Function of) const {
        return maximum(of(first), of(second));
    }
};

template <class Word, class Value> struct Words {
    Word at[(sizeof(Value) + sizeof(Word) - 1) / sizeof(Word)];
};

DEVICE uint32_t lane_index() {
    return thread_index() % WARP_THREADS;
}

// What the lane has whose index differs in these bits. For a whole warp, like the next.
template <class Value> DEVICE Value from_other_lane(const Value &value, uint32_t bits) {
    using Word = std::conditional_t<sizeof(Value) == 4, uint32_t, uint64_t>;
    auto words = bits_as<Words<Word, Value>>(value);
    UNROLL
    for (Word &word : words.at) {
        word = shuffle_xor(word, bits);
    }
    return bits_as<Value>(words);
}

template <class Value> DEVICE Value from_lane(const Value &value, uint32_t lane) {
    return from_other_lane(value, lane ^ lane_index());
}

// Of a word that all lanes have. The compiler then knows that they agree: it keeps what follows
// from it in registers that the warp shares, and does not check for divergence at each shuffle.
DEVICE uint32_t uniform(uint32_t word) {
    return warp_max(word);
}

// The warp is cut into teams of 2, 4 or more lanes. Each lane has a value, and gets its team's
// answers.
template <class Value> struct Team : Group<Team<Value>> {
    const Value &own;
    uint32_t size;

    DEVICE Team(const Value &value, uint32_t lanes) : own(value), size(lanes) {}

    template <class Function, class Join> DEVICE auto fold(Function of, Join join) const {
        auto total = of(own);
        uint32_t distance = size / 2;
        NO_UNROLL
        do {
            total = join(total, from_other_lane(total, distance));
            distance /= 2;
        } while (distance > 0);
        return total;
    }

    template <class Function> DEVICE auto max(Function of) const {
        return fold(of, [](auto a, auto b) { return maximum(a, b); });
    }
};

// A value in each lane of a warp, and all lanes get each answer. With fewer than 32 values, the
// other lanes repeat them.
template <class Value, uint32_t Count = WARP_THREADS> struct Lanes : Group<Lanes<Value, Count>> {
    const Value &own;

    DEVICE explicit Lanes(const Value &value) : own(value) {}

    template <class Function, class Join> DEVICE auto fold(Function of, Join join) const {
        auto total = of(own);
        UNROLL
        for (uint32_t distance = Count / 2; distance > 0; distance /= 2) {
            total = join(total, from_other_lane(total, distance));
        }
        return total;
    }

    // Warps have one instruction for this, on unsigned words.
    template <class Function> DEVICE auto max(Function of) const {
        const auto number = of(own);
        using Number = std::remove_const_t<decltype(number)>;
        const Bits<Number> own_rank = rank(number);
        const auto low = static_cast<uint32_t>(own_rank);
        if constexpr (sizeof(Number) == 8) {
            const auto high = static_cast<uint32_t>(own_rank >> 32U);
            const uint32_t highest = warp_max(high);
            return of_rank<Number>((uint64_t{highest} << 32U) |
                                   warp_max(high == highest ? low : 0));
        } else {
            return of_rank<Number>(warp_max(low));
        }
    }

  private:
    // Unsigned, in the order of `maximum`.
    template <class Number> static DEVICE Bits<Number> rank(Number number) {
        const auto bits = bits_as<Bits<Number>>(number);
        if constexpr (is_float<Number>) {
            const Bits<Number> ordered = bits & SIGN_BIT<Number> ? ~bits : bits ^ SIGN_BIT<Number>;
            return std::isnan(number) ? ~Bits<Number>{0} : ordered;
        } else {
            return std::is_signed_v<Number> ? bits ^ SIGN_BIT<Number> : bits;
        }
    }

    template <class Number> static DEVICE Number of_rank(Bits<Number> bits) {
        if (is_float<Number> && !(bits & SIGN_BIT<Number>)) {
            return bits_as<Number>(~bits);
        }
        return bits_as<Number>(std::is_signed_v<Number> ? bits ^ SIGN_BIT<Number> : bits);
    }
};
