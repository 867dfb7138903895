/* The kernels. Generated from abi/table.c.
 *
 * Each call checks its arguments, enqueues on p.stream and returns. A refused call enqueues and
 * writes nothing, and icffi_explain gives its cause. */
#ifndef ICFFI_KERNELS_H
#define ICFFI_KERNELS_H

#include "layout.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whole-array reductions
 *
 * One launch reduces all of `in` to `out[0]`. Geometry and `shared_mem_bytes` are 0. */

/* The sum, or 0 for no elements. At any length, the error is at most 4e-6 times the sum of the
 * magnitudes, unless a partial sum overflows. */
cudaError_t icffi_sum_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                          icffi_out_u8 ws);

/* The largest element, with -0 below +0. NaN if any element is NaN, and -inf for no elements. */
cudaError_t icffi_max_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                          icffi_out_u8 ws);

/* Tile reductions
 *
 * `out[t]` comes from tile `t`, the up to 512 elements from `in[512 * t]` on. With zero geometry,
 * `max(1, ceil(in.len / 512))` outputs are written. An explicit geometry has a `block_x` of 256 and
 * a `grid_x` of at least that number, and writes `grid_x` outputs. */

/* The sum of each tile. A tile past the data gives 0. */
cudaError_t icffi_reduce_sum_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out);

/* The largest element of each tile, ignoring NaN. A tile of nothing but NaN gives NaN, and a tile
 * past the data gives -inf. */
cudaError_t icffi_reduce_max_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out);

/* Element-wise kernels
 *
 * All buffers that are read have one length. The output may start exactly where an input does. Any
 * one-dimensional geometry gives the whole result. Each addition, product and `fma` is rounded
 * once, to nearest even. */

/* `out = a + b`. */
cudaError_t icffi_vector_add_f32(icffi_launch_params p, icffi_in_f32 a, icffi_in_f32 b,
                                 icffi_out_f32 out);

/* `out = alpha * x`. */
cudaError_t icffi_scale_f32(icffi_launch_params p, icffi_in_f32 x, icffi_out_f32 out, float alpha);

/* `y = fma(alpha, x, y)`. */
cudaError_t icffi_saxpy_f32(icffi_launch_params p, icffi_in_f32 x, icffi_out_f32 y, float alpha);

/* `y = fma(alpha, x, y)`. */
cudaError_t icffi_daxpy_f64(icffi_launch_params p, icffi_in_f64 x, icffi_out_f64 y, double alpha);

/* `out = a`, then `steps` times `out = fma(out, b, a)`. */
cudaError_t icffi_fma_chain_f32(icffi_launch_params p, icffi_in_f32 a, icffi_in_f32 b,
                                icffi_out_f32 out, uint32_t steps);

#ifdef __cplusplus
}
#endif

#endif
