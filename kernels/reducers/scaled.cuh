// Sums whose terms would overflow or underflow. Each batch chooses a power of two that brings its
// largest term near 1, so that joining two sums takes only exact scaling.
#pragma once

#include "extremes.cuh"

// sum * 2^exponent
template <class Integer> struct Scaled {
    double sum;
    Integer exponent;

    // `of` finds the Scaled in each of the group's values.
    template <class G, class Function> static DEVICE Scaled merge(const G &group, Function of) {
        const Integer common = group.max([&](const auto &v) { return of(v).exponent; });
        return {group.sum([&](const auto &v) {
                    return of(v).sum * power_of_two<double>(of(v).exponent - common);
                }),
                common};
    }
};

template <class T> struct Norm2 : Reducer<T, Scaled<int32_t>, Real<T>> {
    using Value = Scaled<int32_t>; // of the squares

    static DEVICE Value identity() { return {0, 2 * exponent_of(Real<T>{0})}; }

    template <class B> static DEVICE Value fold(const B &batch) {
        const int32_t exponent = exponent_of(largest_magnitude<T>(batch));
        const auto scale = power_of_two<Real<T>>(-exponent);
        const auto add_square = [&](Real<T> sum, Real<T> x, uint32_t, uint32_t) {
            const Real<T> scaled = x * scale;
            return std::fma(scaled, scaled, sum);
        };
        return {batch.afresh().template add_up<Real<T>>(add_square), 2 * exponent};
    }

    template <class G> static DEVICE Value merge(const G &group) {
        return Value::merge(group, Itself{});
    }

    static DEVICE Real<T> finish(Value value) {
        return std::sqrt(static_cast<Real<T>>(value.sum)) *
               power_of_two<Real<T>>(value.exponent / 2);
    }
};

// Never much below 2^-1000, and right only up to 2^1000. exp2 spends as long again on its special
// cases.
DEVICE double two_to_the(double exponent) {
    // The Chebyshev fit of 2^x from -1/2 to 1/2, within 4e-16. In constant memory it would slow
    // each launch from this file by 0.2 µs.
    constexpr double coefficients[] = {7.072585949269223e-09,
                                       1.0208690299958306e-07,
                                       1.321544258792169e-06,
                                       1.5252657260200837e-05,
                                       0.0001540353044173605,
                                       0.0013333558230164974,
                                       0.009618129107606888,
                                       0.05550410866444772,
                                       0.24022650695910097,
                                       0.69314718055995,
                                       1.0};
    constexpr double rounder = 0x1.8p52;
    using Halves = Words<uint32_t, double>;

    // As an unsigned number, the top word grows as a negative number falls.
    auto words = bits_as<Halves>(exponent);
    words.at[1] = smaller(words.at[1], bits_as<Halves>(-1000.0).at[1]);
    const double rounded = bits_as<double>(words) + rounder;
    const double fraction = bits_as<double>(words) - (rounded - rounder);
    double power = coefficients[0];
    UNROLL
    for (uint32_t i = 1; i < sizeof coefficients / sizeof(double); i++) {
        power = std::fma(power, fraction, coefficients[i]);
    }
    words = bits_as<Halves>(power);
    words.at[1] += bits_as<uint32_t>(rounded) << (FRACTION_BITS<double> - 32);
    return bits_as<double>(words);
}

template <class T> struct Exponentials {
    Scaled<std::make_signed_t<Bits<T>>> total;
    Real<T> largest; // element
};

template <class T> struct LogSumExp : Reducer<T, Exponentials<T>, Real<T>> {
    static constexpr uint32_t loads = sizeof(T) == 8 ? 4 : 8;
    using Value = Exponentials<T>;
    using Integer = std::make_signed_t<Bits<T>>;

    static constexpr auto LOG2_E = static_cast<Real<T>>(M_LOG2E);
    // From here on, the logarithm of any count is lost beside the largest element.
    static constexpr Integer EXPONENT_LIMIT = Integer{1} << (FRACTION_BITS<Real<T>> + 6);

    static DEVICE Real<T> exponent_near(Real<T> largest) {
        constexpr auto limit = static_cast<Real<T>>(EXPONENT_LIMIT);
        return smaller(std::rint(larger(largest * LOG2_E, -limit)), limit);
    }

    static DEVICE Real<T> term(Real<T> element, Real<T> exponent) {
        return two_to_the(std::fma(element, LOG2_E, -exponent));
    }

    static DEVICE Value identity() { return {{0, -EXPONENT_LIMIT}, -INFINITY}; }
    static DEVICE T filler() { return narrow<T>(-INFINITY); }

    template <class B> static DEVICE Value fold(const B &batch) {
        Real<T> largest = -INFINITY;
        batch.for_each([&](T element) { largest = max_of_either_zero(largest, widen(element)); });
        const Real<T> exponent = exponent_near(largest);
        const auto add_term = [&](Real<T> others, Real<T> x, uint32_t, uint32_t i) {
            const Real<T> own = term(x, exponent);
            return i == 0 ? own : others + own;
        };
        const auto sum = batch.afresh().template add_up<Real<T>>(add_term);
        return {{sum, static_cast<Integer>(exponent)}, largest};
    }

    template <class G> static DEVICE Value merge(const G &group) {
        return {Scaled<Integer>::merge(group, [](const Value &v) { return v.total; }),
                group.max([](const Value &v) { return v.largest; })};
    }

    // Dividing by the largest element's own term cancels the error of LOG2_E in it.
    static DEVICE Real<T> finish(Value value) {
        const Integer exponent = value.total.exponent;
        if (exponent == EXPONENT_LIMIT || exponent == -EXPONENT_LIMIT) {
            return value.largest;
        }
        const Real<T> own = term(value.largest, static_cast<Real<T>>(exponent));
        return value.largest + std::log(static_cast<Real<T>>(value.total.sum) / own);
    }
};
