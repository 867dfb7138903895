// Each extreme is a maximum of keys. The variant's masks turn an element's bits into its key.
#pragma once

#include "reducer.cuh"

template <class T> using Key = std::conditional_t<is_float<T>, Real<T>, Bits<T>>;

// Byte `i` of a word, with anything below it. Comparing these needs no masking.
DEVICE uint32_t byte_on_top(uint32_t word, uint32_t i) {
    return word << (24 - (8 * i));
}

template <class T, bool MayBeMagnitude = true> struct Extreme : Reducer<T, Key<T>, T> {
    [[nodiscard]] DEVICE Bits<T> flipped_bits() const {
        const bool smallest = this->variant & VARIANT_SMALLEST;
        if constexpr (is_float<T>) {
            return smallest ? SIGN_BIT<Real<T>> : 0;
        } else {
            return bias_of<T>(this->variant) ^ (smallest ? static_cast<T>(~0ULL) : 0);
        }
    }

    [[nodiscard]] DEVICE Key<T> key(T element) const {
        if constexpr (is_float<T> && !MayBeMagnitude) {
            // Like an xor, but it fuses with the widening, and has two pipes to run on.
            return bits_as<Real<T>>(bits_as<Bits<T>>(widen(element)) + flipped_bits());
        } else if constexpr (is_float<T>) {
            const Bits<T> dropped = this->variant & VARIANT_MAGNITUDE ? SIGN_BIT<Real<T>> : 0;
            return bits_as<Real<T>>((bits_as<Bits<T>>(widen(element)) & ~dropped) ^ flipped_bits());
        } else {
            return element ^ flipped_bits();
        }
    }

    static DEVICE Key<T> identity() {
        if constexpr (is_float<T>) {
            return -INFINITY;
        } else {
            return 0;
        }
    }

    [[nodiscard]] DEVICE T filler() const { return finish(identity()); }

    template <class Packed> [[nodiscard]] DEVICE Key<T> fold_pack(const Packed &pack) const {
        constexpr bool are_bytes = sizeof(T) == 1 && Packed::size > 1;
        const auto key_at = [&](uint32_t i) {
            if constexpr (are_bytes) {
                return byte_on_top(pack.words[i / 4] ^ (flipped_bits() * EACH_BYTE), i % 4);
            } else {
                return key(pack[i]);
            }
        };
        Key<T> largest = key_at(0);
        UNROLL
        for (uint32_t i = 1; i < Packed::size; i++) {
            largest = maximum(largest, key_at(i));
        }
        if constexpr (are_bytes) {
            largest >>= 24U;
        }
        return largest;
    }

    template <class B> DEVICE Key<T> fold(const B &batch) const {
        return batch.fold_packs([&](const auto &pack, uint32_t) { return fold_pack(pack); },
                                [](Key<T> a, Key<T> b) { return maximum(a, b); });
    }

    template <class G> static DEVICE Key<T> merge(const G &group) { return group.max(Itself{}); }

    [[nodiscard]] DEVICE T finish(Key<T> value) const {
        if constexpr (is_float<T>) {
            const bool no_magnitude =
                MayBeMagnitude && (this->variant & VARIANT_MAGNITUDE) && value < 0;
            return narrow<T>(
                no_magnitude ? 0 : bits_as<Real<T>>(bits_as<Bits<T>>(value) ^ flipped_bits()));
        } else {
            return static_cast<T>(value ^ flipped_bits());
        }
    }
};

// NaN if there is one.
template <class T, class B> DEVICE Real<T> largest_magnitude(const B &batch) {
    return Extreme<T>{{VARIANT_MAGNITUDE}}.fold(batch);
}

template <class T> struct Placed {
    T value;
    uint64_t index;
};

template <class T> struct ArgExtreme : Reducer<T, Placed<Key<T>>, Placed<T>> {
    using Value = Placed<Key<T>>;

    // A NaN beats any number, and ties with another NaN.
    static DEVICE bool beats(Key<T> a, Key<T> b) {
        if constexpr (is_float<T>) {
            return !any_of(a <= b, std::isnan(b));
        } else {
            return a > b;
        }
    }

    // It loses every tie, and reads as -1.
    static constexpr uint64_t NO_INDEX = ~uint64_t{0};
    static DEVICE Value identity() { return {Extreme<T>::identity(), NO_INDEX}; }
    [[nodiscard]] DEVICE T filler() const { return finish(identity()).value; }

    // Packs compete as wholes, and only the winner is searched.
    template <class B> DEVICE Value fold(const B &batch) const {
        const Extreme<T, false> extreme = {{this->variant}};
        struct Candidate {
            typename B::Packed pack;
            uint32_t place;
            Key<T> largest;
        };
        const auto [winner, place, largest] = batch.fold_packs(
            [&](const typename B::Packed &pack, uint32_t k) {
                return Candidate{pack, k, extreme.fold_pack(pack)};
            },
            [](Candidate a, Candidate b) {
                if (beats(b.largest, a.largest)) {
                    a = b;
                }
                return a;
            });
        Key<T> best = largest;
        uint32_t first = 0;
        UNROLL
        for (uint32_t behind = 1; B::Packed::size > 1 && behind <= winner.size; behind++) {
            const Key<T> key = extreme.key(winner[winner.size - behind]);
            if (!beats(best, key)) {
                first = winner.size - behind;
                best = key; // with its own sign of zero
            }
        }
        return {best, batch.index(place, first)};
    }

    template <class G> static DEVICE Value merge(const G &group) {
        Key<T> best = group.max([](const Value &v) { return v.value; });
        const uint64_t first =
            group.min([&](const Value &v) { return beats(best, v.value) ? NO_INDEX : v.index; });
        if constexpr (is_float<T>) { // for the sign of its zero
            best = group.max(
                [&](const Value &v) { return v.index == first ? v.value : identity().value; });
        }
        return {best, first};
    }

    [[nodiscard]] DEVICE Placed<T> finish(Value value) const {
        return {Extreme<T, false>{{this->variant}}.finish(value.value), value.index};
    }
};

// NaN is the identity here: it loses to every number, and remains where there is none.
struct MaxIgnoringNan : Reducer<float, float> {
    static DEVICE float identity() { return NAN; }

    template <class B> static DEVICE float fold(const B &batch) {
        float largest = batch.packs[0][0];
        batch.for_each([&](float element) { largest = max_ignoring_nan(largest, element); });
        return largest;
    }

    template <class G> static DEVICE float merge(const G &group) {
        return group.fold(Itself{}, [](float a, float b) { return max_ignoring_nan(a, b); });
    }

    static DEVICE float finish(float value) { return value; }
};
