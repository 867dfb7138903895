// The element types, their bits, and exact powers of two.
#pragma once

#include "layer.cuh"

#include <cmath>
#include <cuda_fp16.h>
#include <limits>
#include <type_traits>

template <class To, class From> DEVICE To bits_as(const From &from) {
    To to{};
    memcpy(static_cast<void *>(&to), &from, sizeof to < sizeof from ? sizeof to : sizeof from);
    return to;
}

// As their bits. Signed integers are read as unsigned ones too, under VARIANT_SIGNED.
enum class F16 : uint16_t {};
enum class BF16 : uint16_t {};

// X(suffix, T, ...) for each type that has device code of its own.
// clang-format off
#define FOR_FLOATS(X, ...)                                                                         \
    X(f16, F16, __VA_ARGS__) X(bf16, BF16, __VA_ARGS__)                                            \
    X(f32, float, __VA_ARGS__) X(f64, double, __VA_ARGS__)
#define FOR_INTEGERS_TO_32_BITS(X, ...) X(u8, uint8_t, __VA_ARGS__) X(u32, uint32_t, __VA_ARGS__)
#define FOR_ALL_TYPES(X, ...)                                                                      \
    FOR_FLOATS(X, __VA_ARGS__) FOR_INTEGERS_TO_32_BITS(X, __VA_ARGS__) X(u64, uint64_t, __VA_ARGS__)
// clang-format on

// sizeof would widen the arithmetic round it to 64 bits.
template <class T> constexpr uint32_t SIZE = sizeof(T);

template <class T> constexpr bool is_float = !std::is_integral_v<T>;

// What a float element is computed in, and an unsigned integer of that width.
template <class T> using Real = std::conditional_t<sizeof(T) == 8, double, float>;
template <class T> using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;

template <class T> constexpr Bits<T> SIGN_BIT = Bits<T>{1} << ((8 * sizeof(T)) - 1);
template <class T> constexpr int32_t FRACTION_BITS = std::numeric_limits<T>::digits - 1;
template <> inline constexpr int32_t FRACTION_BITS<F16> = 10;
template <> inline constexpr int32_t FRACTION_BITS<BF16> = 7;
template <class R> constexpr int32_t EXPONENT_BIAS = std::numeric_limits<R>::max_exponent - 1;

template <class T> DEVICE Real<T> widen(T element) {
    if constexpr (std::is_same_v<T, F16>) {
        return __half2float(__half_raw{static_cast<uint16_t>(element)});
    } else if constexpr (std::is_same_v<T, BF16>) {
        return bits_as<float>(static_cast<uint32_t>(element) << 16U);
    } else {
        return element;
    }
}

// For a value that `widen` could have given, or a quiet NaN.
template <class T> DEVICE T narrow(Real<T> value) {
    if constexpr (std::is_same_v<T, F16>) {
        return F16{__half_raw(__float2half(value)).x};
    } else if constexpr (std::is_same_v<T, BF16>) {
        return static_cast<BF16>(bits_as<uint32_t>(value) >> 16U);
    } else {
        return value;
    }
}

template <class T> DEVICE T larger(T a, T b) {
    return a > b ? a : b;
}

template <class T> DEVICE T smaller(T a, T b) {
    return a < b ? a : b;
}

// Both of a word that is not 0.
DEVICE uint32_t log2_up(uint32_t word) {
    return 32 - leading_zeros(word - 1);
}
DEVICE uint32_t log2_down(uint32_t word) {
    return 31 - leading_zeros(word);
}

// After ||, the compiler keeps the answer in a register and tests it again.
DEVICE bool any_of(bool a, bool b) {
    return static_cast<int>(a) | static_cast<int>(b);
}

// Like the layer's for float, in half the instructions of fmax. Equal numbers differ at most in
// the sign of zero, which is in the top word.
DEVICE double either(double a, double b, bool takes_b, bool prefers_minus) {
    const uint64_t chosen = bits_as<uint64_t>(takes_b ? b : a);
    const auto top = static_cast<uint32_t>(chosen >> 32U);
    const auto b_top = static_cast<uint32_t>(bits_as<uint64_t>(b) >> 32U);
    const uint32_t tied_top = prefers_minus ? top | b_top : top & b_top;
    return bits_as<double>((uint64_t{a == b ? tied_top : top} << 32U) |
                           static_cast<uint32_t>(chosen));
}
DEVICE double max_keeping_nan(double a, double b) {
    return either(a, b, any_of(b > a, std::isnan(b)), false);
}
// max_keeping_nan, where the sign of a zero does not matter.
template <class R> DEVICE R max_of_either_zero(R a, R b) {
    if constexpr (sizeof(R) == 8) {
        return any_of(b > a, std::isnan(b)) ? b : a;
    } else {
        return max_keeping_nan(a, b);
    }
}
// These two ignore a NaN only in `b`.
DEVICE double max_ignoring_nan(double a, double b) {
    return either(a, b, b > a, false);
}
DEVICE double min_ignoring_nan(double a, double b) {
    return either(a, b, b < a, true);
}

// The exponent of `magnitude`, kept where its power of two and the inverse are both normal. A
// negative number gets the lowest.
template <class R> DEVICE int32_t exponent_of(R magnitude) {
    constexpr uint32_t below_top_word = 8 * (sizeof(R) - 4);
    const auto top_word = static_cast<int32_t>(bits_as<Bits<R>>(magnitude) >> below_top_word);
    const int32_t exponent = (top_word >> (FRACTION_BITS<R> - below_top_word)) - EXPONENT_BIAS<R>;
    return larger(1 - EXPONENT_BIAS<R>, smaller(exponent, EXPONENT_BIAS<R> - 1));
}

// 0 where it would be subnormal. It must not overflow.
template <class R, class Integer> DEVICE R power_of_two(Integer exponent) {
    const auto field = static_cast<Bits<R>>(larger<Integer>(exponent + EXPONENT_BIAS<R>, 0));
    return bits_as<R>(field << FRACTION_BITS<R>);
}
