// The reducers that each walk of any length gets.
#pragma once

#include "scaled.cuh"
#include "stats.cuh"
#include "sums.cuh"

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
