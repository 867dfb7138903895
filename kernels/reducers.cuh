// A reducer says what is computed; a walk says which thread reads what. Each reducer has
//   Element, Result   what it reads and writes
//   Value             a partial result, as threads and blocks exchange it
//   Carry             a partial result for one thread's long chain, convertible to and from Value
//   identity, load, combine, finish
#pragma once

#include "layer.cuh"

#include <cmath>

struct F32Reducer {
    using Element = float;
    using Value = float;
    using Carry = float;
    using Result = float;
    static DEVICE Value load(Element element) { return element; }
    static DEVICE Result finish(Value value) { return value; }
};

// An f32 chain drifts with its length. With that one level in f64, a term meets about 45 f32
// roundings at any length, and slow f64 hardware sees one addition in 32.
struct Sum : F32Reducer {
    using Carry = double;
    static DEVICE Value identity() { return 0; }
    template <class Partial> static DEVICE Partial combine(Partial a, Partial b) { return a + b; }
};

struct Max : F32Reducer {
    static DEVICE Value identity() { return -INFINITY; }
    static DEVICE Value combine(Value a, Value b) { return max_keeping_nan(a, b); }
};

// NaN is the identity here: it loses to every number, and remains where there is none.
struct MaxIgnoringNan : F32Reducer {
    static DEVICE Value identity() { return NAN; }
    static DEVICE Value combine(Value a, Value b) { return max_ignoring_nan(a, b); }
};
