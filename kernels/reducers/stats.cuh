// Count, sum, mean, variance, minimum and maximum in one pass.
#pragma once

#include "extremes.cuh"

DEVICE icffi_stats stats_of_nothing() {
    return {0, 0, NAN, NAN, HUGE_VAL, -HUGE_VAL};
}

// Sums of the distances from a pivot, and of their squares. The variance follows without
// cancellation while the pivot is near the mean.
struct Moments {
    double count, pivot, first, second;

    [[nodiscard]] DEVICE Moments times_two_to_the(int32_t exponent) const {
        const auto factor = power_of_two<double>(exponent);
        return {count, pivot * factor, first * factor, second * factor * factor};
    }

    [[nodiscard]] DEVICE double variance() const {
        return std::fma(-first, first / count, second) / count;
    }

    [[nodiscard]] DEVICE Moments about(double other_pivot) const {
        const double gap = pivot - other_pivot;
        const double moved = std::fma(count, gap, first);
        return {count, other_pivot, moved, std::fma(gap, first + moved, second)};
    }
};

// The mean, to about 2^-Digits of the range. Distances from that are exact for round numbers.
// `excess` sums the distances from the minimum. It needs few digits, and so no division in f64.
template <int32_t Digits, class R> DEVICE R choose_pivot(float count, R excess, R min, R max) {
    const R mean = std::fma(excess, static_cast<R>(1 / count), min);
    const R coarse = std::copysign((max - min) * power_of_two<R>(FRACTION_BITS<R> - Digits), mean);
    return smaller(larger((mean - coarse) + coarse, min), max);
}

template <class R> struct Distances {
    R sum, squares;
    DEVICE Distances operator+(Distances more) const {
        return {sum + more.sum, squares + more.squares};
    }
};

template <class T> struct FloatTally {
    Moments moments; // in units of 2^unit()
    Real<T> min, max;

    [[nodiscard]] DEVICE int32_t exponent() const { return exponent_of(larger(max, -min)); }

    // The square of any narrower float fits an f64 as it is.
    [[nodiscard]] DEVICE int32_t unit() const { return sizeof(T) == 8 ? exponent() : 0; }

    [[nodiscard]] DEVICE Moments in_units_of(int32_t other) const {
        return moments.times_two_to_the(unit() - other);
    }
};

template <class T> struct FloatStats : Reducer<T, FloatTally<T>, icffi_stats> {
    using Value = FloatTally<T>;
    using R = Real<T>;
    static constexpr uint32_t loads = sizeof(T) == 2 ? 8 : 4;

    static DEVICE Value identity() { return {{}, INFINITY, -INFINITY}; }
    static DEVICE T filler() { return narrow<T>(NAN); }

    template <class B> static DEVICE Value fold(const B &batch) {
        constexpr R most_elements = B::loads * B::Packed::size;
        Value value = identity();
        float count = 0;
        R fraction_of_sum = 0; // which cannot overflow
        batch.for_each([&](T element) {
            const R x = widen(element);
            value.min = min_ignoring_nan(value.min, x);
            value.max = max_ignoring_nan(value.max, x);
            if (!std::isnan(x)) {
                count += 1;
                fraction_of_sum = std::fma(x, 1 / most_elements, fraction_of_sum);
            }
        });
        if (count == 0) {
            return value;
        }
        const R scale = power_of_two<R>(-value.exponent());
        const R min = value.min * scale;
        const R excess = std::fma(-R{count}, min, fraction_of_sum * scale * most_elements);
        const R pivot = choose_pivot<6>(count, excess, min, value.max * scale);

        const auto add_distance = [&](Distances<R> earlier, R x, uint32_t, uint32_t) {
            const R distance = std::fma(x, scale, -pivot);
            if (!std::isnan(distance)) {
                earlier = {earlier.sum + distance, std::fma(distance, distance, earlier.squares)};
            }
            return earlier;
        };
        const auto distances = batch.afresh().template add_up<Distances<R>>(add_distance);
        value.moments = Moments{count, pivot, distances.sum, distances.squares}.times_two_to_the(
            value.exponent() - value.unit());
        return value;
    }

    // `min` and `max` are in the unit.
    template <class G>
    static DEVICE double common_pivot(const G &group, int32_t unit, double min, double max) {
        // A pivot anywhere in the range loses as many digits as the count has. Narrow types can
        // spare them, which saves a round of sums.
        const auto count_of = [](const Value &v) { return static_cast<float>(v.moments.count); };
        if (sizeof(T) < 8 && group.max(count_of) < 0x1p22F) {
            return min <= max ? (min + max) / 2 : 0;
        }
        const double count = group.sum([](const Value &v) { return v.moments.count; });
        const double excess =
            group.sum([&](const Value &v) { return v.in_units_of(unit).about(min).first; });
        return min <= max ? choose_pivot<20>(static_cast<float>(count), excess, min, max) : 0;
    }

    template <class G> static DEVICE Value merge(const G &group) {
        Value all = {{},
                     group.min([](const Value &v) { return v.min; }),
                     group.max([](const Value &v) { return v.max; })};
        const int32_t unit = all.unit();
        const auto scale = power_of_two<double>(-unit);
        const double pivot = common_pivot(group, unit, all.min * scale, all.max * scale);
        const auto moved = [&](const Value &v) { return v.in_units_of(unit).about(pivot); };
        all.moments = {group.sum([](const Value &v) { return v.moments.count; }), pivot,
                       group.sum([&](const Value &v) { return moved(v).first; }),
                       group.sum([&](const Value &v) { return moved(v).second; })};
        return all;
    }

    static DEVICE icffi_stats finish(const Value &value) {
        const Moments &moments = value.moments;
        const auto count = static_cast<uint64_t>(moments.count);
        if (count == 0) {
            return stats_of_nothing();
        }
        if (std::isinf(value.min) || std::isinf(value.max)) {
            const double sum = value.min + value.max;
            return {count, sum, sum, NAN, value.min, value.max};
        }
        const auto unit = power_of_two<double>(value.unit());
        return {count,
                std::fma(moments.count, moments.pivot, moments.first) * unit,
                (moments.pivot + (moments.first / moments.count)) * unit,
                moments.variance() * unit * unit,
                value.min,
                value.max};
    }
};

// Exact, and of the elements with their bias.
template <class T> struct IntegerTally {
    using Total = std::conditional_t<sizeof(T) == 1, uint64_t, __uint128_t>;
    Total sum, squares;
    uint64_t count;
    uint32_t min, max;
};

template <class T> struct IntegerStats : Reducer<T, IntegerTally<T>, icffi_stats> {
    using Value = IntegerTally<T>;
    static constexpr uint32_t loads = sizeof(T) == 1 ? 8 : 4;

    static DEVICE Value identity() { return {0, 0, 0, ~0U, 0}; }

    // For all but the minimum.
    [[nodiscard]] DEVICE T filler() const { return static_cast<T>(bias_of<T>(this->variant)); }

    template <class B> DEVICE Value fold(const B &batch) const {
        using Packed = typename B::Packed;
        const uint32_t bias = bias_of<T>(this->variant);
        // A key has the biased element in its top bits. A word may have four such bytes.
        constexpr uint32_t below_top = sizeof(T) == 1 && Packed::size > 1 ? 24 : 0;
        const auto for_each_key = [&](const B &elements, auto visit) {
            elements.for_each_pack([&](const Packed &pack, uint32_t) {
                UNROLL
                for (uint32_t i = 0; i < Packed::size; i++) {
                    const uint32_t word = pack.words[i * SIZE<T> / 4] ^
                                          (sizeof(T) == 1 ? bias * USED_BYTES<Packed> : bias);
                    visit(byte_on_top(word, below_top ? i % 4 : 3), word, i);
                }
            });
        };
        uint32_t min = ~0U;
        uint32_t max = 0;
        std::conditional_t<sizeof(T) == 1, uint32_t, uint64_t> sum = 0;
        std::conditional_t<sizeof(T) == 1, uint32_t, __uint128_t> squares = 0;
        if constexpr (B::has_gaps) {
            for_each_key(batch.filled_with(static_cast<T>(~bias)),
                         [&](uint32_t key, uint32_t, uint32_t) { min = smaller(min, key); });
        }
        for_each_key(batch, [&](uint32_t key, uint32_t word, uint32_t i) {
            min = B::has_gaps ? min : smaller(min, key);
            max = larger(max, key);
            if constexpr (sizeof(T) > 1) {
                sum += word;
                squares += uint64_t{word} * word;
            } else if (i % 4 == 0) {
                sum = add_byte_products(word, EACH_BYTE, sum);
                squares = add_byte_products(word, word, squares);
            }
        });
        return {sum, squares, batch.elements(), min >> below_top, max >> below_top};
    }

    template <class G> static DEVICE Value merge(const G &group) {
        return {group.sum([](const Value &v) { return v.sum; }),
                group.sum([](const Value &v) { return v.squares; }),
                group.sum([](const Value &v) { return v.count; }),
                group.min([](const Value &v) { return v.min; }),
                group.max([](const Value &v) { return v.max; })};
    }

    [[nodiscard]] DEVICE icffi_stats finish(const Value &value) const {
        using Total = typename Value::Total;
        using Signed = std::conditional_t<sizeof(T) == 1, int64_t, __int128_t>;
        if (value.count == 0) {
            return stats_of_nothing();
        }
        const uint32_t bias = bias_of<T>(this->variant);
        const auto count = static_cast<double>(value.count);
        const auto sum =
            static_cast<double>(static_cast<Signed>(value.sum - (Total{bias} * value.count)));
        // The moments about the integer nearest the mean are still exact.
        const auto pivot = static_cast<uint32_t>(std::rint(sum / count) + bias);
        const Total first = value.sum - (Total{pivot} * value.count);
        const Total second = value.squares - (pivot * (value.sum + first));
        const Moments moments = {count, 0, static_cast<double>(static_cast<int64_t>(first)),
                                 static_cast<double>(second)};
        return {value.count,
                sum,
                sum / count,
                moments.variance(),
                static_cast<double>(value.min) - bias,
                static_cast<double>(value.max) - bias};
    }
};

template <class T> using Stats = std::conditional_t<is_float<T>, FloatStats<T>, IntegerStats<T>>;
