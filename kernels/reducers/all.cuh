// The reducers that each walk of any length gets, and how their results are stored.
#pragma once

#include "scaled.cuh"
#include "stats.cuh"

// X(CODE_TYPE, Reducer) for each, where the table of operations names the code.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a template
#define WITH_TYPE(suffix, T, X, code, Reducer) X(code##_##suffix, Reducer<T>)
#define FOR_EACH_REDUCER(X)                                                                        \
    FOR_ALL_TYPES(WITH_TYPE, X, sum, Sum)                                                          \
    FOR_ALL_TYPES(WITH_TYPE, X, extreme, Extreme)                                                  \
    FOR_ALL_TYPES(WITH_TYPE, X, arg_extreme, ArgExtreme)                                           \
    FOR_FLOATS(WITH_TYPE, X, norm2, Norm2)                                                         \
    FOR_FLOATS(WITH_TYPE, X, logsumexp, LogSumExp)                                                 \
    FOR_FLOATS(WITH_TYPE, X, stats, Stats)                                                         \
    FOR_INTEGERS_TO_32_BITS(WITH_TYPE, X, stats, Stats)

template <class R> DEVICE R make_reducer(uint32_t variant) {
    R reducer = {};
    reducer.variant = variant;
    return reducer;
}

template <class Result> constexpr bool has_index = false;
template <class T> inline constexpr bool has_index<Placed<T>> = true;

struct Outputs {
    void *out;
    void *indices; // where a result has one

    template <class Result> DEVICE void write(uint64_t number, const Result &result) const {
        if constexpr (has_index<Result>) {
            store(static_cast<decltype(result.value) *>(out) + number, result.value);
            store(static_cast<uint64_t *>(indices) + number, result.index);
        } else {
            store(static_cast<Result *>(out) + number, result);
        }
    }
};
