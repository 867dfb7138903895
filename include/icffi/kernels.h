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
 * One launch reduces all of the input to the first element of each output. Geometry and
 * `shared_mem_bytes` are 0. Half types are computed in `f32`. Where two error bounds are given, the
 * second is for `f64`. They hold at any length, and rounding to a subnormal result comes on top. */

/* The sum, or 0 for no elements. Integers add exactly, and wrap at 64 bits. For floats the error is
 * at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a partial sum overflows. */
cudaError_t icffi_sum_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_sum_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_f32 out,
                           icffi_out_u8 ws);
cudaError_t icffi_sum_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_sum_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_sum_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_sum_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_sum_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_sum_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 out,
                          icffi_out_u8 ws);

/* The smallest element, with -0 below +0. NaN if any element is NaN. For no elements, +inf or the
 * type's highest value. */
cudaError_t icffi_min_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 out,
                          icffi_out_u8 ws);
cudaError_t icffi_min_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 out,
                           icffi_out_u8 ws);
cudaError_t icffi_min_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_min_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_min_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 out, icffi_out_u8 ws);
cudaError_t icffi_min_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 out, icffi_out_u8 ws);
cudaError_t icffi_min_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_min_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_min_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_min_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 out,
                          icffi_out_u8 ws);

/* The largest element, with -0 below +0. NaN if any element is NaN. For no elements, -inf or the
 * type's lowest value. */
cudaError_t icffi_max_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 out,
                          icffi_out_u8 ws);
cudaError_t icffi_max_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 out,
                           icffi_out_u8 ws);
cudaError_t icffi_max_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_max_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_max_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 out, icffi_out_u8 ws);
cudaError_t icffi_max_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 out, icffi_out_u8 ws);
cudaError_t icffi_max_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_max_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_max_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 out,
                          icffi_out_u8 ws);
cudaError_t icffi_max_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 out,
                          icffi_out_u8 ws);

/* The first NaN, or else the first smallest element, and its index. -0 equals +0. For no elements,
 * what `min` gives and -1. */
cudaError_t icffi_argmin_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 value,
                              icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 value,
                            icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 value,
                            icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 value,
                             icffi_out_i64 index, icffi_out_u8 ws);

/* The first NaN, or else the first largest element, and its index. -0 equals +0. For no elements,
 * what `max` gives and -1. */
cudaError_t icffi_argmax_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 value,
                              icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 value,
                            icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 value,
                            icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 value,
                             icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 value,
                             icffi_out_i64 index, icffi_out_u8 ws);

/* The largest magnitude. NaN if any element is NaN, and 0 for no elements. */
cudaError_t icffi_absmax_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 out,
                             icffi_out_u8 ws);
cudaError_t icffi_absmax_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 out,
                              icffi_out_u8 ws);
cudaError_t icffi_absmax_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                             icffi_out_u8 ws);
cudaError_t icffi_absmax_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                             icffi_out_u8 ws);

/* The Euclidean norm, with no overflow or underflow on the way. NaN if any element is NaN, and 0
 * for no elements. The relative error is at most 4e-6 or 1e-14. */
cudaError_t icffi_norm2_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f32 out,
                            icffi_out_u8 ws);
cudaError_t icffi_norm2_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_f32 out,
                             icffi_out_u8 ws);
cudaError_t icffi_norm2_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                            icffi_out_u8 ws);
cudaError_t icffi_norm2_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                            icffi_out_u8 ws);

/* `log(sum(exp(in)))`, with no overflow or underflow on the way. An element of -inf adds nothing,
 * and no elements give -inf. NaN if any element is NaN, or else +inf if one is. The error is at
 * most 4e-6 or 1e-14 times the larger of 1 and the result's magnitude. */
cudaError_t icffi_logsumexp_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f32 out,
                                icffi_out_u8 ws);
cudaError_t icffi_logsumexp_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_f32 out,
                                 icffi_out_u8 ws);
cudaError_t icffi_logsumexp_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                                icffi_out_u8 ws);
cudaError_t icffi_logsumexp_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                                icffi_out_u8 ws);

/* The count, sum, mean, variance, minimum and maximum of the elements that are not NaN, in one
 * pass. Without any, they are 0, 0, NaN, NaN, +inf and -inf. An integer sum is exact and rounded
 * once, and a float sum is as accurate as `sum`. The variance is divided by the count, and is NaN
 * if an element is infinite. Its relative error is at most 1e-5 or 1e-9, however large the mean. */
cudaError_t icffi_stats_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_stats out,
                            icffi_out_u8 ws);
cudaError_t icffi_stats_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_stats out,
                             icffi_out_u8 ws);
cudaError_t icffi_stats_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_stats out,
                            icffi_out_u8 ws);
cudaError_t icffi_stats_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_stats out,
                            icffi_out_u8 ws);
cudaError_t icffi_stats_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_stats out,
                           icffi_out_u8 ws);
cudaError_t icffi_stats_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_stats out,
                           icffi_out_u8 ws);
cudaError_t icffi_stats_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_stats out,
                            icffi_out_u8 ws);
cudaError_t icffi_stats_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_stats out,
                            icffi_out_u8 ws);

/* The inner product of two inputs of one length, or 0 for no elements. The error is at most 4e-6 or
 * 1e-14 times the sum of the products' magnitudes, unless a product or partial sum overflows or
 * underflows. */
cudaError_t icffi_dot_f16(icffi_launch_params p, icffi_in_f16 a, icffi_in_f16 b, icffi_out_f32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_dot_bf16(icffi_launch_params p, icffi_in_bf16 a, icffi_in_bf16 b,
                           icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_dot_f32(icffi_launch_params p, icffi_in_f32 a, icffi_in_f32 b, icffi_out_f32 out,
                          icffi_out_u8 ws);
cudaError_t icffi_dot_f64(icffi_launch_params p, icffi_in_f64 a, icffi_in_f64 b, icffi_out_f64 out,
                          icffi_out_u8 ws);

/* Reductions along an axis
 *
 * `in` is a row-major array of exactly `outer * length * inner` elements, and the middle axis is
 * reduced. Result `o * inner + i` comes from the elements `[o][..][i]`, so rows have an `inner` of
 * 1, and columns an `outer` of 1. Each result has the type, the rules and the accuracy of the
 * whole-array reduction, and an index counts along the axis. Geometry and `shared_mem_bytes` are 0,
 * and a buffer has at most 4 TiB. */

/* What `sum` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_sum_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_f32 out,
                                icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i64 out,
                              icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u64 out,
                              icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_sum_axis_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);

/* What `min` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_min_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 out,
                                icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 out,
                              icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 out,
                              icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_min_axis_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);

/* What `max` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_max_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 out,
                                icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 out,
                              icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 out,
                              icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_max_axis_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 out,
                               icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);

/* What `argmin` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_argmin_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 value,
                                   icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                   uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 value,
                                 icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                 uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 value,
                                 icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                 uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmin_axis_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);

/* What `argmax` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_argmax_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 value,
                                   icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                   uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_i8 value,
                                 icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                 uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_u8 value,
                                 icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                 uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_i32 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_u32 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_i64(icffi_launch_params p, icffi_in_i64 in, icffi_out_i64 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);
cudaError_t icffi_argmax_axis_u64(icffi_launch_params p, icffi_in_u64 in, icffi_out_u64 value,
                                  icffi_out_i64 index, icffi_out_u8 ws, uint64_t outer,
                                  uint64_t length, uint64_t inner);

/* What `absmax` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_absmax_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f16 out,
                                  icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_absmax_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_bf16 out,
                                   icffi_out_u8 ws, uint64_t outer, uint64_t length,
                                   uint64_t inner);
cudaError_t icffi_absmax_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                                  icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_absmax_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                                  icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);

/* What `norm2` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_norm2_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f32 out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_norm2_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_f32 out,
                                  icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_norm2_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_norm2_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);

/* What `logsumexp` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_logsumexp_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f32 out,
                                     icffi_out_u8 ws, uint64_t outer, uint64_t length,
                                     uint64_t inner);
cudaError_t icffi_logsumexp_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_f32 out,
                                      icffi_out_u8 ws, uint64_t outer, uint64_t length,
                                      uint64_t inner);
cudaError_t icffi_logsumexp_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                                     icffi_out_u8 ws, uint64_t outer, uint64_t length,
                                     uint64_t inner);
cudaError_t icffi_logsumexp_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                                     icffi_out_u8 ws, uint64_t outer, uint64_t length,
                                     uint64_t inner);

/* What `stats` gives along the middle axis of an `[outer][length][inner]` array. */
cudaError_t icffi_stats_axis_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_stats out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_stats_axis_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_stats out,
                                  icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_stats_axis_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_stats out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_stats_axis_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_stats out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_stats_axis_i8(icffi_launch_params p, icffi_in_i8 in, icffi_out_stats out,
                                icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_stats_axis_u8(icffi_launch_params p, icffi_in_u8 in, icffi_out_stats out,
                                icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_stats_axis_i32(icffi_launch_params p, icffi_in_i32 in, icffi_out_stats out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);
cudaError_t icffi_stats_axis_u32(icffi_launch_params p, icffi_in_u32 in, icffi_out_stats out,
                                 icffi_out_u8 ws, uint64_t outer, uint64_t length, uint64_t inner);

/* Reductions over segments
 *
 * Result `s` comes from `in[offsets[s] .. offsets[s + 1])`, as for Arrow lists or CSR rows. There
 * are `offsets.len - 1` results, or none without offsets. The offsets need not start at 0 or end at
 * `in.len`. If they decrease or leave `[0, in.len]`, the results are unspecified, but the call ends
 * and stays inside its buffers. Each result has the type, the rules and the accuracy of the
 * whole-array reduction, and an index counts from the start of its segment. Geometry and
 * `shared_mem_bytes` are 0, and a buffer has at most 4 TiB. */

/* What `sum` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_sum_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                   icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_in_i64 offsets,
                                    icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                   icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                   icffi_out_f64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_i8(icffi_launch_params p, icffi_in_i8 in, icffi_in_i64 offsets,
                                  icffi_out_i64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_u8(icffi_launch_params p, icffi_in_u8 in, icffi_in_i64 offsets,
                                  icffi_out_u64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_i32(icffi_launch_params p, icffi_in_i32 in, icffi_in_i64 offsets,
                                   icffi_out_i64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_u32(icffi_launch_params p, icffi_in_u32 in, icffi_in_i64 offsets,
                                   icffi_out_u64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_i64(icffi_launch_params p, icffi_in_i64 in, icffi_in_i64 offsets,
                                   icffi_out_i64 out, icffi_out_u8 ws);
cudaError_t icffi_sum_segments_u64(icffi_launch_params p, icffi_in_u64 in, icffi_in_i64 offsets,
                                   icffi_out_u64 out, icffi_out_u8 ws);

/* What `min` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_min_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                   icffi_out_f16 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_in_i64 offsets,
                                    icffi_out_bf16 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                   icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                   icffi_out_f64 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_i8(icffi_launch_params p, icffi_in_i8 in, icffi_in_i64 offsets,
                                  icffi_out_i8 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_u8(icffi_launch_params p, icffi_in_u8 in, icffi_in_i64 offsets,
                                  icffi_out_u8 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_i32(icffi_launch_params p, icffi_in_i32 in, icffi_in_i64 offsets,
                                   icffi_out_i32 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_u32(icffi_launch_params p, icffi_in_u32 in, icffi_in_i64 offsets,
                                   icffi_out_u32 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_i64(icffi_launch_params p, icffi_in_i64 in, icffi_in_i64 offsets,
                                   icffi_out_i64 out, icffi_out_u8 ws);
cudaError_t icffi_min_segments_u64(icffi_launch_params p, icffi_in_u64 in, icffi_in_i64 offsets,
                                   icffi_out_u64 out, icffi_out_u8 ws);

/* What `max` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_max_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                   icffi_out_f16 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_in_i64 offsets,
                                    icffi_out_bf16 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                   icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                   icffi_out_f64 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_i8(icffi_launch_params p, icffi_in_i8 in, icffi_in_i64 offsets,
                                  icffi_out_i8 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_u8(icffi_launch_params p, icffi_in_u8 in, icffi_in_i64 offsets,
                                  icffi_out_u8 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_i32(icffi_launch_params p, icffi_in_i32 in, icffi_in_i64 offsets,
                                   icffi_out_i32 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_u32(icffi_launch_params p, icffi_in_u32 in, icffi_in_i64 offsets,
                                   icffi_out_u32 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_i64(icffi_launch_params p, icffi_in_i64 in, icffi_in_i64 offsets,
                                   icffi_out_i64 out, icffi_out_u8 ws);
cudaError_t icffi_max_segments_u64(icffi_launch_params p, icffi_in_u64 in, icffi_in_i64 offsets,
                                   icffi_out_u64 out, icffi_out_u8 ws);

/* What `argmin` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_argmin_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                      icffi_out_f16 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_bf16(icffi_launch_params p, icffi_in_bf16 in,
                                       icffi_in_i64 offsets, icffi_out_bf16 value,
                                       icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                      icffi_out_f32 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                      icffi_out_f64 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_i8(icffi_launch_params p, icffi_in_i8 in, icffi_in_i64 offsets,
                                     icffi_out_i8 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_u8(icffi_launch_params p, icffi_in_u8 in, icffi_in_i64 offsets,
                                     icffi_out_u8 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_i32(icffi_launch_params p, icffi_in_i32 in, icffi_in_i64 offsets,
                                      icffi_out_i32 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_u32(icffi_launch_params p, icffi_in_u32 in, icffi_in_i64 offsets,
                                      icffi_out_u32 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_i64(icffi_launch_params p, icffi_in_i64 in, icffi_in_i64 offsets,
                                      icffi_out_i64 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmin_segments_u64(icffi_launch_params p, icffi_in_u64 in, icffi_in_i64 offsets,
                                      icffi_out_u64 value, icffi_out_i64 index, icffi_out_u8 ws);

/* What `argmax` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_argmax_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                      icffi_out_f16 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_bf16(icffi_launch_params p, icffi_in_bf16 in,
                                       icffi_in_i64 offsets, icffi_out_bf16 value,
                                       icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                      icffi_out_f32 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                      icffi_out_f64 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_i8(icffi_launch_params p, icffi_in_i8 in, icffi_in_i64 offsets,
                                     icffi_out_i8 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_u8(icffi_launch_params p, icffi_in_u8 in, icffi_in_i64 offsets,
                                     icffi_out_u8 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_i32(icffi_launch_params p, icffi_in_i32 in, icffi_in_i64 offsets,
                                      icffi_out_i32 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_u32(icffi_launch_params p, icffi_in_u32 in, icffi_in_i64 offsets,
                                      icffi_out_u32 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_i64(icffi_launch_params p, icffi_in_i64 in, icffi_in_i64 offsets,
                                      icffi_out_i64 value, icffi_out_i64 index, icffi_out_u8 ws);
cudaError_t icffi_argmax_segments_u64(icffi_launch_params p, icffi_in_u64 in, icffi_in_i64 offsets,
                                      icffi_out_u64 value, icffi_out_i64 index, icffi_out_u8 ws);

/* What `absmax` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_absmax_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                      icffi_out_f16 out, icffi_out_u8 ws);
cudaError_t icffi_absmax_segments_bf16(icffi_launch_params p, icffi_in_bf16 in,
                                       icffi_in_i64 offsets, icffi_out_bf16 out, icffi_out_u8 ws);
cudaError_t icffi_absmax_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                      icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_absmax_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                      icffi_out_f64 out, icffi_out_u8 ws);

/* What `norm2` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_norm2_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                     icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_norm2_segments_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_in_i64 offsets,
                                      icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_norm2_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                     icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_norm2_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                     icffi_out_f64 out, icffi_out_u8 ws);

/* What `logsumexp` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_logsumexp_segments_f16(icffi_launch_params p, icffi_in_f16 in,
                                         icffi_in_i64 offsets, icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_logsumexp_segments_bf16(icffi_launch_params p, icffi_in_bf16 in,
                                          icffi_in_i64 offsets, icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_logsumexp_segments_f32(icffi_launch_params p, icffi_in_f32 in,
                                         icffi_in_i64 offsets, icffi_out_f32 out, icffi_out_u8 ws);
cudaError_t icffi_logsumexp_segments_f64(icffi_launch_params p, icffi_in_f64 in,
                                         icffi_in_i64 offsets, icffi_out_f64 out, icffi_out_u8 ws);

/* What `stats` gives for each segment `in[offsets[s] .. offsets[s + 1])`. */
cudaError_t icffi_stats_segments_f16(icffi_launch_params p, icffi_in_f16 in, icffi_in_i64 offsets,
                                     icffi_out_stats out, icffi_out_u8 ws);
cudaError_t icffi_stats_segments_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_in_i64 offsets,
                                      icffi_out_stats out, icffi_out_u8 ws);
cudaError_t icffi_stats_segments_f32(icffi_launch_params p, icffi_in_f32 in, icffi_in_i64 offsets,
                                     icffi_out_stats out, icffi_out_u8 ws);
cudaError_t icffi_stats_segments_f64(icffi_launch_params p, icffi_in_f64 in, icffi_in_i64 offsets,
                                     icffi_out_stats out, icffi_out_u8 ws);
cudaError_t icffi_stats_segments_i8(icffi_launch_params p, icffi_in_i8 in, icffi_in_i64 offsets,
                                    icffi_out_stats out, icffi_out_u8 ws);
cudaError_t icffi_stats_segments_u8(icffi_launch_params p, icffi_in_u8 in, icffi_in_i64 offsets,
                                    icffi_out_stats out, icffi_out_u8 ws);
cudaError_t icffi_stats_segments_i32(icffi_launch_params p, icffi_in_i32 in, icffi_in_i64 offsets,
                                     icffi_out_stats out, icffi_out_u8 ws);
cudaError_t icffi_stats_segments_u32(icffi_launch_params p, icffi_in_u32 in, icffi_in_i64 offsets,
                                     icffi_out_stats out, icffi_out_u8 ws);

/* Checking offsets
 *
 * Geometry and `shared_mem_bytes` are 0. */

/* The position of the first offset that is negative, above `length`, or below the one before it. -1
 * if there is none. */
cudaError_t icffi_check_offsets_i64(icffi_launch_params p, icffi_in_i64 offsets,
                                    icffi_out_i64 first_bad, icffi_out_u8 ws, uint64_t length);

/* The exact sum
 *
 * The result has the same bits in any order, at any alignment, on any GPU and on any number of
 * them. Geometry and `shared_mem_bytes` are 0. */

/* The exact sum, rounded once to nearest even. It is infinite only if an element or that rounded
 * sum is, and NaN if there is a NaN or both infinities. A sum of zero is +0. */
cudaError_t icffi_sum_exact_f16(icffi_launch_params p, icffi_in_f16 in, icffi_out_f32 out,
                                icffi_out_u8 ws);
cudaError_t icffi_sum_exact_bf16(icffi_launch_params p, icffi_in_bf16 in, icffi_out_f32 out,
                                 icffi_out_u8 ws);
cudaError_t icffi_sum_exact_f32(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out,
                                icffi_out_u8 ws);
cudaError_t icffi_sum_exact_f64(icffi_launch_params p, icffi_in_f64 in, icffi_out_f64 out,
                                icffi_out_u8 ws);

/* The exact sum, unrounded, as `ICFFI_EXACT_PARTIAL_LEN` integers. Up to 2^20 partials of any of
 * these types may be added element by element, as `ncclAllReduce` does. */
cudaError_t icffi_sum_exact_partial_f16(icffi_launch_params p, icffi_in_f16 in,
                                        icffi_out_i64 partial, icffi_out_u8 ws);
cudaError_t icffi_sum_exact_partial_bf16(icffi_launch_params p, icffi_in_bf16 in,
                                         icffi_out_i64 partial, icffi_out_u8 ws);
cudaError_t icffi_sum_exact_partial_f32(icffi_launch_params p, icffi_in_f32 in,
                                        icffi_out_i64 partial, icffi_out_u8 ws);
cudaError_t icffi_sum_exact_partial_f64(icffi_launch_params p, icffi_in_f64 in,
                                        icffi_out_i64 partial, icffi_out_u8 ws);

/* What `sum_exact` gives for all that a partial, or a sum of partials, holds. `partial` has exactly
 * `ICFFI_EXACT_PARTIAL_LEN` elements. */
cudaError_t icffi_sum_exact_round_f32(icffi_launch_params p, icffi_in_i64 partial,
                                      icffi_out_f32 out);
cudaError_t icffi_sum_exact_round_f64(icffi_launch_params p, icffi_in_i64 partial,
                                      icffi_out_f64 out);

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
