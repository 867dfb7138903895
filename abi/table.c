/* The table of operations. Declarations, entry points, the manifest, the wrappers' calls and the
 * reference page all come from it. After a change, run `meson compile -C build regenerate`. */
#include "table.h"

static const TableFamily whole = {
    .name = "whole",
    .walks = {"whole"},
    .geometry = ICFFI_GEOMETRY_NONE,
    .sample = "",
    .title = "Whole-array reductions",
    .rules =
        "One launch reduces all of the input to the first element of each output. Geometry and "
        "`shared_mem_bytes` are 0. Half types are computed in `f32`. Where two error bounds "
        "are given, the second is for `f64`. They hold at any length, and rounding to a "
        "subnormal result comes on top.",
};

static const TableFamily axis = {
    .name = "axis",
    .walks = {[AXIS_BY_COLUMNS] = "columns", [AXIS_BY_RUNS] = "runs", [AXIS_AS_WHOLE] = "whole"},
    .geometry = ICFFI_GEOMETRY_NONE,
    .sample = "n=11001 in=3n outer=1 length=n inner=3 outputs=3",
    .title = "Reductions along an axis",
    .rules =
        "`in` is a row-major array of exactly `outer * length * inner` elements, and the middle "
        "axis is reduced. Result `o * inner + i` comes from the elements `[o][..][i]`, so rows "
        "have an `inner` of 1, and columns an `outer` of 1. Each result has the type, the rules "
        "and the accuracy of the whole-array reduction, and an index counts along the axis. "
        "Geometry and `shared_mem_bytes` are 0, and a buffer has at most 4 TiB.",
};

static const TableFamily segments = {
    .name = "segments",
    .walks = {"runs"},
    .geometry = ICFFI_GEOMETRY_NONE,
    .sample = "n=20001 offsets=n/2000+1 offsets<n+1 outputs=n/2000",
    .title = "Reductions over segments",
    .rules =
        "Result `s` comes from `in[offsets[s] .. offsets[s + 1])`, as for Arrow lists or CSR rows. "
        "There are `offsets.len - 1` results, or none without offsets. The offsets need not start "
        "at 0 or end at `in.len`. If they decrease or leave `[0, in.len]`, the results are "
        "unspecified, but the call ends and stays inside its buffers. Each result has the type, "
        "the rules and the accuracy of the whole-array reduction, and an index counts from the "
        "start of its segment. Geometry and `shared_mem_bytes` are 0, and a buffer has at most "
        "4 TiB.",
};

static const TableFamily offsets = {
    .name = "offsets",
    .walks = {"whole"},
    .geometry = ICFFI_GEOMETRY_NONE,
    .sample = "offsets<n+1 length=n",
    .title = "Checking offsets",
    .rules = "Geometry and `shared_mem_bytes` are 0.",
};

static const TableFamily exact = {
    .name = "exact",
    .walks = {"exact"},
    .geometry = ICFFI_GEOMETRY_NONE,
    .sample = "",
    .title = "The exact sum",
    .rules = "The result has the same bits in any order, at any alignment, on any GPU and on any "
             "number of them. Geometry and `shared_mem_bytes` are 0.",
};

static const TableFamily tile = {
    .name = "tile",
    .walks = {"tile"},
    .geometry = ICFFI_GEOMETRY_TILES,
    .sample = "out=n/512",
    .title = "Tile reductions",
    .rules =
        "`out[t]` comes from tile `t`, the up to 512 elements from `in[512 * t]` on. With zero "
        "geometry, `max(1, ceil(in.len / 512))` outputs are written. An explicit geometry has "
        "a `block_x` of 256 and a `grid_x` of at least that number, and writes `grid_x` "
        "outputs.",
};

static const TableFamily elementwise = {
    .name = "elementwise",
    .walks = {"elementwise"},
    .geometry = ICFFI_GEOMETRY_ANY,
    .in_place = true,
    .sample = "",
    .title = "Element-wise kernels",
    .rules = "All buffers that are read have one length. The output may start exactly where an "
             "input does. Any one-dimensional geometry gives the whole result. Each addition, "
             "product and `fma` is rounded once, to nearest even.",
};

// clang-format off
#define TYPE(NAME) (1U << ICFFI_TYPE_##NAME)
#define F32        TYPE(F32)
#define F64        TYPE(F64)
#define FLOATS     (TYPE(F16) | TYPE(BF16) | F32 | F64)
#define TO_32_BITS (TYPE(I8) | TYPE(U8) | TYPE(I32) | TYPE(U32))
#define ALL        (FLOATS | TO_32_BITS | TYPE(I64) | TYPE(U64))

#define IN(name)           {#name, ICFFI_ROLE_IN, ELEMENT_TYPE, 0}
#define OUT(name)          {#name, ICFFI_ROLE_OUT, ELEMENT_TYPE, 0}
#define IN_OUT(name)       {#name, ICFFI_ROLE_IN_OUT, ELEMENT_TYPE, 0}
#define RESULT(name, type) {#name, ICFFI_ROLE_OUT, type, 1}
#define PARTIAL(ROLE)      {"partial", ICFFI_ROLE_##ROLE, ICFFI_TYPE_I64, ICFFI_EXACT_PARTIAL_LEN}
#define WORKSPACE          {"ws", ICFFI_ROLE_WORKSPACE, ICFFI_TYPE_U8, 0}
#define SCALAR(name, type) {#name, ICFFI_ROLE_SCALAR, type, 0}

#define EACH(name, type)   {#name, ICFFI_ROLE_OUT, type, 0}
#define OFFSETS            {"offsets", ICFFI_ROLE_IN, ICFFI_TYPE_I64, 0}
#define EXTENT(name)       SCALAR(name, ICFFI_TYPE_U64)

/* The reductions that have all three forms. FORM makes a row, and OUTPUT declares a result. */
#define REDUCTIONS(FORM, OUTPUT)                                                                   \
    FORM("sum", "sum", 0, ALL,                                                                     \
         "The sum, or 0 for no elements. Integers add exactly, and wrap at 64 bits. For floats "   \
         "the error is at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a partial "   \
         "sum overflows.",                                                                         \
         OUTPUT(out, SUM_TYPE)),                                                                   \
    FORM("min", "extreme", VARIANT_SMALLEST, ALL,                                                  \
         "The smallest element, with -0 below +0. NaN if any element is NaN. For no elements, "    \
         "+inf or the type's highest value.",                                                      \
         OUTPUT(out, ELEMENT_TYPE)),                                                               \
    FORM("max", "extreme", 0, ALL,                                                                 \
         "The largest element, with -0 below +0. NaN if any element is NaN. For no elements, "     \
         "-inf or the type's lowest value.",                                                       \
         OUTPUT(out, ELEMENT_TYPE)),                                                               \
    FORM("argmin", "arg_extreme", VARIANT_SMALLEST, ALL,                                           \
         "The first NaN, or else the first smallest element, and its index. -0 equals +0. For "    \
         "no elements, what `min` gives and -1.",                                                  \
         OUTPUT(value, ELEMENT_TYPE), OUTPUT(index, ICFFI_TYPE_I64)),                              \
    FORM("argmax", "arg_extreme", 0, ALL,                                                          \
         "The first NaN, or else the first largest element, and its index. -0 equals +0. For no "  \
         "elements, what `max` gives and -1.",                                                     \
         OUTPUT(value, ELEMENT_TYPE), OUTPUT(index, ICFFI_TYPE_I64)),                              \
    FORM("absmax", "extreme", VARIANT_MAGNITUDE, FLOATS,                                           \
         "The largest magnitude. NaN if any element is NaN, and 0 for no elements.",               \
         OUTPUT(out, ELEMENT_TYPE)),                                                               \
    FORM("norm2", "norm2", 0, FLOATS,                                                              \
         "The Euclidean norm, with no overflow or underflow on the way. NaN if any element is "    \
         "NaN, and 0 for no elements. The relative error is at most 4e-6 or 1e-14.",               \
         OUTPUT(out, SUM_TYPE)),                                                                   \
    FORM("logsumexp", "logsumexp", 0, FLOATS,                                                      \
         "`log(sum(exp(in)))`, with no overflow or underflow on the way. An element of -inf "      \
         "adds nothing, and no elements give -inf. NaN if any element is NaN, or else +inf if "    \
         "one is. The error is at most 4e-6 or 1e-14 times the larger of 1 and the result's "      \
         "magnitude.",                                                                             \
         OUTPUT(out, SUM_TYPE)),                                                                   \
    FORM("stats", "stats", 0, FLOATS | TO_32_BITS,                                                 \
         "The count, sum, mean, variance, minimum and maximum of the elements that are not NaN, "  \
         "in one pass. Without any, they are 0, 0, NaN, NaN, +inf and -inf. An integer sum is "    \
         "exact and rounded once, and a float sum is as accurate as `sum`. The variance is "       \
         "divided by the count, and is NaN if an element is infinite. Its relative error is at "   \
         "most 1e-5 or 1e-9, however large the mean.",                                             \
         OUTPUT(out, ICFFI_TYPE_STATS))

#define WHOLE(name, code, variant, types, summary, ...)                                            \
    {name, &whole, code, variant, types, {IN(in), __VA_ARGS__, WORKSPACE}, summary}
#define AXIS(name, code, variant, types, summary, ...)                                             \
    {name "_axis", &axis, code, variant, types,                                                    \
     {IN(in), __VA_ARGS__, WORKSPACE, EXTENT(outer), EXTENT(length), EXTENT(inner)},               \
     "What `" name "` gives along the middle axis of an `[outer][length][inner]` array."}
#define SEGMENTS(name, code, variant, types, summary, ...)                                         \
    {name "_segments", &segments, code, variant, types, {IN(in), OFFSETS, __VA_ARGS__, WORKSPACE}, \
     "What `" name "` gives for each segment `in[offsets[s] .. offsets[s + 1])`."}

const TableRow table[] = {
    REDUCTIONS(WHOLE, RESULT),
    {"dot", &whole, "dot", 0, FLOATS, {IN(a), IN(b), RESULT(out, SUM_TYPE), WORKSPACE},
     "The inner product of two inputs of one length, or 0 for no elements. The error is at most "
     "4e-6 or 1e-14 times the sum of the products' magnitudes, unless a product or partial sum "
     "overflows or underflows."},

    REDUCTIONS(AXIS, EACH),
    REDUCTIONS(SEGMENTS, EACH),
    {"check_offsets", &offsets, "check_offsets", 0, TYPE(I64),
     {OFFSETS, RESULT(first_bad, ICFFI_TYPE_I64), WORKSPACE, EXTENT(length)},
     "The position of the first offset that is negative, above `length`, or below the one before "
     "it. -1 if there is none."},

    {"sum_exact", &exact, "sum", 0, FLOATS, {IN(in), RESULT(out, SUM_TYPE), WORKSPACE},
     "The exact sum, rounded once to nearest even. It is infinite only if an element or that "
     "rounded sum is, and NaN if there is a NaN or both infinities. A sum of zero is +0."},
    {"sum_exact_partial", &exact, "sum", VARIANT_PARTIAL, FLOATS,
     {IN(in), PARTIAL(OUT), WORKSPACE},
     "The exact sum, unrounded, as `ICFFI_EXACT_PARTIAL_LEN` integers. Up to 2^20 partials of any "
     "of these types may be added element by element, as `ncclAllReduce` does."},
    {"sum_exact_round", &exact, "round", VARIANT_ROUND, F32 | F64,
     {PARTIAL(IN), RESULT(out, ELEMENT_TYPE)},
     "What `sum_exact` gives for all that a partial, or a sum of partials, holds. `partial` has "
     "exactly `ICFFI_EXACT_PARTIAL_LEN` elements."},

    {"reduce_sum", &tile, "sum", 0, F32, {IN(in), OUT(out)},
     "The sum of each tile. A tile past the data gives 0."},
    {"reduce_max", &tile, "max", 0, F32, {IN(in), OUT(out)},
     "The largest element of each tile, ignoring NaN. A tile of nothing but NaN gives NaN, and a "
     "tile past the data gives -inf."},

    {"vector_add", &elementwise, "vector_add", 0, F32, {IN(a), IN(b), OUT(out)},
     "`out = a + b`."},
    {"scale", &elementwise, "scale", 0, F32, {IN(x), OUT(out), SCALAR(alpha, ELEMENT_TYPE)},
     "`out = alpha * x`."},
    {"saxpy", &elementwise, "saxpy", 0, F32, {IN(x), IN_OUT(y), SCALAR(alpha, ELEMENT_TYPE)},
     "`y = fma(alpha, x, y)`."},
    {"daxpy", &elementwise, "daxpy", 0, F64, {IN(x), IN_OUT(y), SCALAR(alpha, ELEMENT_TYPE)},
     "`y = fma(alpha, x, y)`."},
    {"fma_chain", &elementwise, "fma_chain", 0, F32,
     {IN(a), IN(b), OUT(out), SCALAR(steps, ICFFI_TYPE_U32)},
     "`out = a`, then `steps` times `out = fma(out, b, a)`."},
};
// clang-format on

const size_t table_rows = sizeof table / sizeof table[0];
