/* The table of operations. Declarations, entry points, the manifest, the wrappers' calls and the
 * reference page all come from it. After a change, run `meson compile -C build regenerate`. */
#include "table.h"

static const TableFamily whole = {
    .name = "whole",
    .geometry = ICFFI_GEOMETRY_NONE,
    .gives_values = true,
    .sample = "out=1",
    .title = "Whole-array reductions",
    .rules = "One launch reduces all of `in` to `out[0]`. Geometry and `shared_mem_bytes` are 0.",
};

static const TableFamily tile = {
    .name = "tile",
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
    .geometry = ICFFI_GEOMETRY_ANY,
    .in_place = true,
    .sample = "",
    .title = "Element-wise kernels",
    .rules = "All buffers that are read have one length. The output may start exactly where an "
             "input does. Any one-dimensional geometry gives the whole result. Each addition, "
             "product and `fma` is rounded once, to nearest even.",
};

#define F32 (1U << ICFFI_TYPE_F32)
#define F64 (1U << ICFFI_TYPE_F64)

// clang-format off
#define IN(name)           {#name, ICFFI_ROLE_IN, ELEMENT_TYPE}
#define OUT(name)          {#name, ICFFI_ROLE_OUT, ELEMENT_TYPE}
#define IN_OUT(name)       {#name, ICFFI_ROLE_IN_OUT, ELEMENT_TYPE}
#define WORKSPACE          {"ws", ICFFI_ROLE_WORKSPACE, ICFFI_TYPE_U8}
#define SCALAR(name, type) {#name, ICFFI_ROLE_SCALAR, type}

const TableRow table[] = {
    {"sum", &whole, F32, {IN(in), OUT(out), WORKSPACE},
     "The sum, or 0 for no elements. At any length, the error is at most 4e-6 times the sum of "
     "the magnitudes, unless a partial sum overflows."},
    {"max", &whole, F32, {IN(in), OUT(out), WORKSPACE},
     "The largest element, with -0 below +0. NaN if any element is NaN, and -inf for no elements."},

    {"reduce_sum", &tile, F32, {IN(in), OUT(out)},
     "The sum of each tile. A tile past the data gives 0."},
    {"reduce_max", &tile, F32, {IN(in), OUT(out)},
     "The largest element of each tile, ignoring NaN. A tile of nothing but NaN gives NaN, and a "
     "tile past the data gives -inf."},

    {"vector_add", &elementwise, F32, {IN(a), IN(b), OUT(out)},
     "`out = a + b`."},
    {"scale", &elementwise, F32, {IN(x), OUT(out), SCALAR(alpha, ELEMENT_TYPE)},
     "`out = alpha * x`."},
    {"saxpy", &elementwise, F32, {IN(x), IN_OUT(y), SCALAR(alpha, ELEMENT_TYPE)},
     "`y = fma(alpha, x, y)`."},
    {"daxpy", &elementwise, F64, {IN(x), IN_OUT(y), SCALAR(alpha, ELEMENT_TYPE)},
     "`y = fma(alpha, x, y)`."},
    {"fma_chain", &elementwise, F32, {IN(a), IN(b), OUT(out), SCALAR(steps, ICFFI_TYPE_U32)},
     "`out = a`, then `steps` times `out = fma(out, b, a)`."},
};
// clang-format on

const size_t table_rows = sizeof table / sizeof table[0];
