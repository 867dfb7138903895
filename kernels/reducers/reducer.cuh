// A reducer says what is computed; a walk says which thread reads what. Each reducer is made from
// the call's variant, and has
//   identity()       the Value of no elements
//   filler()         an element that changes no Value, for the gaps in a pack
//   fold(batch...)   the Value of a batch of each input, which is not empty
//   merge(group)     the Value of a group of Values, in whichever order they lie in the input
//   finish(value)    the Result
#pragma once

#include "batch.cuh"
#include "groups.cuh"

template <class ElementType, class ValueType, class ResultType = ValueType> struct Reducer {
    using Element = ElementType;
    using Value = ValueType; // as threads and blocks exchange it
    using Carry = ValueType; // for one thread's chain of batches; converts to and from a Value
    using Result = ResultType;
    static constexpr uint32_t loads = 8; // the most packs in a batch, as registers allow

    uint32_t variant;

    static DEVICE Element filler() { return {}; }
};

struct Itself {
    template <class Value> DEVICE Value operator()(Value value) const { return value; }
};

// Adding this to a signed integer makes it an unsigned one, in the same order. So does an xor.
template <class T> DEVICE Bits<T> bias_of(uint32_t variant) {
    return variant & VARIANT_SIGNED ? SIGN_BIT<T> : 0;
}

constexpr uint32_t EACH_BYTE = 0x01010101;

// 1 in each byte of a word that is an element.
template <class Packed> constexpr uint32_t USED_BYTES = Packed::size == 1 ? 1 : EACH_BYTE;
