//! Generated from abi/table.c.
const raw = @import("../raw.zig");

pub const Kernel = enum(u32) {
    sum_f16,
    sum_bf16,
    sum_f32,
    sum_f64,
    sum_i8,
    sum_u8,
    sum_i32,
    sum_u32,
    sum_i64,
    sum_u64,
    min_f16,
    min_bf16,
    min_f32,
    min_f64,
    min_i8,
    min_u8,
    min_i32,
    min_u32,
    min_i64,
    min_u64,
    max_f16,
    max_bf16,
    max_f32,
    max_f64,
    max_i8,
    max_u8,
    max_i32,
    max_u32,
    max_i64,
    max_u64,
    argmin_f16,
    argmin_bf16,
    argmin_f32,
    argmin_f64,
    argmin_i8,
    argmin_u8,
    argmin_i32,
    argmin_u32,
    argmin_i64,
    argmin_u64,
    argmax_f16,
    argmax_bf16,
    argmax_f32,
    argmax_f64,
    argmax_i8,
    argmax_u8,
    argmax_i32,
    argmax_u32,
    argmax_i64,
    argmax_u64,
    absmax_f16,
    absmax_bf16,
    absmax_f32,
    absmax_f64,
    norm2_f16,
    norm2_bf16,
    norm2_f32,
    norm2_f64,
    logsumexp_f16,
    logsumexp_bf16,
    logsumexp_f32,
    logsumexp_f64,
    stats_f16,
    stats_bf16,
    stats_f32,
    stats_f64,
    stats_i8,
    stats_u8,
    stats_i32,
    stats_u32,
    dot_f16,
    dot_bf16,
    dot_f32,
    dot_f64,
    sum_axis_f16,
    sum_axis_bf16,
    sum_axis_f32,
    sum_axis_f64,
    sum_axis_i8,
    sum_axis_u8,
    sum_axis_i32,
    sum_axis_u32,
    sum_axis_i64,
    sum_axis_u64,
    min_axis_f16,
    min_axis_bf16,
    min_axis_f32,
    min_axis_f64,
    min_axis_i8,
    min_axis_u8,
    min_axis_i32,
    min_axis_u32,
    min_axis_i64,
    min_axis_u64,
    max_axis_f16,
    max_axis_bf16,
    max_axis_f32,
    max_axis_f64,
    max_axis_i8,
    max_axis_u8,
    max_axis_i32,
    max_axis_u32,
    max_axis_i64,
    max_axis_u64,
    argmin_axis_f16,
    argmin_axis_bf16,
    argmin_axis_f32,
    argmin_axis_f64,
    argmin_axis_i8,
    argmin_axis_u8,
    argmin_axis_i32,
    argmin_axis_u32,
    argmin_axis_i64,
    argmin_axis_u64,
    argmax_axis_f16,
    argmax_axis_bf16,
    argmax_axis_f32,
    argmax_axis_f64,
    argmax_axis_i8,
    argmax_axis_u8,
    argmax_axis_i32,
    argmax_axis_u32,
    argmax_axis_i64,
    argmax_axis_u64,
    absmax_axis_f16,
    absmax_axis_bf16,
    absmax_axis_f32,
    absmax_axis_f64,
    norm2_axis_f16,
    norm2_axis_bf16,
    norm2_axis_f32,
    norm2_axis_f64,
    logsumexp_axis_f16,
    logsumexp_axis_bf16,
    logsumexp_axis_f32,
    logsumexp_axis_f64,
    stats_axis_f16,
    stats_axis_bf16,
    stats_axis_f32,
    stats_axis_f64,
    stats_axis_i8,
    stats_axis_u8,
    stats_axis_i32,
    stats_axis_u32,
    sum_segments_f16,
    sum_segments_bf16,
    sum_segments_f32,
    sum_segments_f64,
    sum_segments_i8,
    sum_segments_u8,
    sum_segments_i32,
    sum_segments_u32,
    sum_segments_i64,
    sum_segments_u64,
    min_segments_f16,
    min_segments_bf16,
    min_segments_f32,
    min_segments_f64,
    min_segments_i8,
    min_segments_u8,
    min_segments_i32,
    min_segments_u32,
    min_segments_i64,
    min_segments_u64,
    max_segments_f16,
    max_segments_bf16,
    max_segments_f32,
    max_segments_f64,
    max_segments_i8,
    max_segments_u8,
    max_segments_i32,
    max_segments_u32,
    max_segments_i64,
    max_segments_u64,
    argmin_segments_f16,
    argmin_segments_bf16,
    argmin_segments_f32,
    argmin_segments_f64,
    argmin_segments_i8,
    argmin_segments_u8,
    argmin_segments_i32,
    argmin_segments_u32,
    argmin_segments_i64,
    argmin_segments_u64,
    argmax_segments_f16,
    argmax_segments_bf16,
    argmax_segments_f32,
    argmax_segments_f64,
    argmax_segments_i8,
    argmax_segments_u8,
    argmax_segments_i32,
    argmax_segments_u32,
    argmax_segments_i64,
    argmax_segments_u64,
    absmax_segments_f16,
    absmax_segments_bf16,
    absmax_segments_f32,
    absmax_segments_f64,
    norm2_segments_f16,
    norm2_segments_bf16,
    norm2_segments_f32,
    norm2_segments_f64,
    logsumexp_segments_f16,
    logsumexp_segments_bf16,
    logsumexp_segments_f32,
    logsumexp_segments_f64,
    stats_segments_f16,
    stats_segments_bf16,
    stats_segments_f32,
    stats_segments_f64,
    stats_segments_i8,
    stats_segments_u8,
    stats_segments_i32,
    stats_segments_u32,
    check_offsets_i64,
    sum_exact_f16,
    sum_exact_bf16,
    sum_exact_f32,
    sum_exact_f64,
    sum_exact_partial_f16,
    sum_exact_partial_bf16,
    sum_exact_partial_f32,
    sum_exact_partial_f64,
    sum_exact_round_f32,
    sum_exact_round_f64,
    reduce_sum_f32,
    reduce_max_f32,
    vector_add_f32,
    scale_f32,
    saxpy_f32,
    daxpy_f64,
    fma_chain_f32,
};

pub fn sum_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_i8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_u8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_i32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_u32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_i64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_u64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Bf16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(i8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_i8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(u8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_u8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(i32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_i32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(u32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_u32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_i64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn min_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_u64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Bf16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(i8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_i8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(u8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_u8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(i32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_i32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(u32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_u32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_i64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_u64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn argmin_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), value: raw.Out(f16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_f16, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), value: raw.Out(raw.Bf16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_bf16, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), value: raw.Out(f32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_f32, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), value: raw.Out(f64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_f64, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), value: raw.Out(i8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_i8, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), value: raw.Out(u8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_u8, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), value: raw.Out(i32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_i32, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), value: raw.Out(u32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_u32, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), value: raw.Out(i64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_i64, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmin_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), value: raw.Out(u64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_u64, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), value: raw.Out(f16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_f16, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), value: raw.Out(raw.Bf16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_bf16, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), value: raw.Out(f32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_f32, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), value: raw.Out(f64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_f64, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), value: raw.Out(i8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_i8, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), value: raw.Out(u8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_u8, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), value: raw.Out(i32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_i32, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), value: raw.Out(u32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_u32, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), value: raw.Out(i64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_i64, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn argmax_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), value: raw.Out(u64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_u64, &p, &.{ .of(in), .of(value), .of(index), .of(ws) });
}

pub fn absmax_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn absmax_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Bf16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn absmax_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn absmax_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn norm2_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn norm2_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn norm2_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn norm2_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn logsumexp_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn logsumexp_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn logsumexp_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn logsumexp_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_i8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_u8, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_i32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn stats_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_u32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn dot_f16(library: *const raw.Library, p: raw.LaunchParams, a: raw.In(f16), b: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.dot_f16, &p, &.{ .of(a), .of(b), .of(out), .of(ws) });
}

pub fn dot_bf16(library: *const raw.Library, p: raw.LaunchParams, a: raw.In(raw.Bf16), b: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.dot_bf16, &p, &.{ .of(a), .of(b), .of(out), .of(ws) });
}

pub fn dot_f32(library: *const raw.Library, p: raw.LaunchParams, a: raw.In(f32), b: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.dot_f32, &p, &.{ .of(a), .of(b), .of(out), .of(ws) });
}

pub fn dot_f64(library: *const raw.Library, p: raw.LaunchParams, a: raw.In(f64), b: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.dot_f64, &p, &.{ .of(a), .of(b), .of(out), .of(ws) });
}

pub fn sum_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_f16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_bf16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_f32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_f64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_i8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(u64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_u8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_i32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(u64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_u32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_i64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_axis_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), out: raw.Out(u64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.sum_axis_u64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f16), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_f16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Bf16), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_bf16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_f32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_f64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(i8), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_i8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(u8), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_u8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(i32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_i32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(u32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_u32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_i64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn min_axis_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), out: raw.Out(u64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.min_axis_u64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f16), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_f16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Bf16), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_bf16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_f32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_f64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(i8), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_i8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(u8), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_u8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(i32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_i32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(u32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_u32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_i64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn max_axis_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), out: raw.Out(u64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.max_axis_u64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), value: raw.Out(f16), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_f16, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), value: raw.Out(raw.Bf16), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_bf16, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), value: raw.Out(f32), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_f32, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), value: raw.Out(f64), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_f64, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), value: raw.Out(i8), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_i8, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), value: raw.Out(u8), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_u8, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), value: raw.Out(i32), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_i32, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), value: raw.Out(u32), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_u32, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), value: raw.Out(i64), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_i64, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmin_axis_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), value: raw.Out(u64), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmin_axis_u64, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), value: raw.Out(f16), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_f16, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), value: raw.Out(raw.Bf16), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_bf16, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), value: raw.Out(f32), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_f32, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), value: raw.Out(f64), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_f64, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), value: raw.Out(i8), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_i8, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), value: raw.Out(u8), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_u8, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), value: raw.Out(i32), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_i32, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), value: raw.Out(u32), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_u32, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), value: raw.Out(i64), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_i64, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn argmax_axis_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), value: raw.Out(u64), index: raw.Out(i64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.argmax_axis_u64, &p, &.{ .of(in), .of(value), .of(index), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn absmax_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f16), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.absmax_axis_f16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn absmax_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Bf16), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.absmax_axis_bf16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn absmax_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.absmax_axis_f32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn absmax_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.absmax_axis_f64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn norm2_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.norm2_axis_f16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn norm2_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.norm2_axis_bf16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn norm2_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.norm2_axis_f32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn norm2_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.norm2_axis_f64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn logsumexp_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.logsumexp_axis_f16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn logsumexp_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.logsumexp_axis_bf16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn logsumexp_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.logsumexp_axis_f32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn logsumexp_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.logsumexp_axis_f64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_f16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_bf16, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_f32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_f64, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_i8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_u8, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_i32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn stats_axis_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), out: raw.Out(raw.Stats), ws: raw.Out(u8), outer: u64, length: u64, inner: u64) raw.Status {
    return library.invoke(.stats_axis_u32, &p, &.{ .of(in), .of(out), .of(ws), .of(outer), .of(length), .of(inner) });
}

pub fn sum_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_f16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_f32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_f64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), offsets: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_i8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), offsets: raw.In(i64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_u8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), offsets: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_i32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), offsets: raw.In(i64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_u32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), offsets: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_i64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn sum_segments_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), offsets: raw.In(i64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_segments_u64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), out: raw.Out(f16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_f16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), out: raw.Out(raw.Bf16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_f32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_f64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), offsets: raw.In(i64), out: raw.Out(i8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_i8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), offsets: raw.In(i64), out: raw.Out(u8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_u8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), offsets: raw.In(i64), out: raw.Out(i32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_i32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), offsets: raw.In(i64), out: raw.Out(u32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_u32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), offsets: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_i64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn min_segments_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), offsets: raw.In(i64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.min_segments_u64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), out: raw.Out(f16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_f16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), out: raw.Out(raw.Bf16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_f32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_f64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), offsets: raw.In(i64), out: raw.Out(i8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_i8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), offsets: raw.In(i64), out: raw.Out(u8), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_u8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), offsets: raw.In(i64), out: raw.Out(i32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_i32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), offsets: raw.In(i64), out: raw.Out(u32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_u32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), offsets: raw.In(i64), out: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_i64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn max_segments_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), offsets: raw.In(i64), out: raw.Out(u64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_segments_u64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn argmin_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), value: raw.Out(f16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_f16, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), value: raw.Out(raw.Bf16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), value: raw.Out(f32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_f32, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), value: raw.Out(f64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_f64, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), offsets: raw.In(i64), value: raw.Out(i8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_i8, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), offsets: raw.In(i64), value: raw.Out(u8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_u8, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), offsets: raw.In(i64), value: raw.Out(i32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_i32, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), offsets: raw.In(i64), value: raw.Out(u32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_u32, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), offsets: raw.In(i64), value: raw.Out(i64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_i64, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmin_segments_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), offsets: raw.In(i64), value: raw.Out(u64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmin_segments_u64, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), value: raw.Out(f16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_f16, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), value: raw.Out(raw.Bf16), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), value: raw.Out(f32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_f32, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), value: raw.Out(f64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_f64, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), offsets: raw.In(i64), value: raw.Out(i8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_i8, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), offsets: raw.In(i64), value: raw.Out(u8), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_u8, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), offsets: raw.In(i64), value: raw.Out(i32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_i32, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), offsets: raw.In(i64), value: raw.Out(u32), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_u32, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_i64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i64), offsets: raw.In(i64), value: raw.Out(i64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_i64, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn argmax_segments_u64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u64), offsets: raw.In(i64), value: raw.Out(u64), index: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.argmax_segments_u64, &p, &.{ .of(in), .of(offsets), .of(value), .of(index), .of(ws) });
}

pub fn absmax_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), out: raw.Out(f16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_segments_f16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn absmax_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), out: raw.Out(raw.Bf16), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn absmax_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_segments_f32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn absmax_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.absmax_segments_f64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn norm2_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_segments_f16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn norm2_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn norm2_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_segments_f32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn norm2_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.norm2_segments_f64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn logsumexp_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_segments_f16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn logsumexp_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn logsumexp_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_segments_f32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn logsumexp_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.logsumexp_segments_f64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_f16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_bf16, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_f32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_f64, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_i8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i8), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_i8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_u8(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u8), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_u8, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_i32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(i32), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_i32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn stats_segments_u32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(u32), offsets: raw.In(i64), out: raw.Out(raw.Stats), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.stats_segments_u32, &p, &.{ .of(in), .of(offsets), .of(out), .of(ws) });
}

pub fn check_offsets_i64(library: *const raw.Library, p: raw.LaunchParams, offsets: raw.In(i64), first_bad: raw.Out(i64), ws: raw.Out(u8), length: u64) raw.Status {
    return library.invoke(.check_offsets_i64, &p, &.{ .of(offsets), .of(first_bad), .of(ws), .of(length) });
}

pub fn sum_exact_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_f16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_exact_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_bf16, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_exact_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_exact_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), out: raw.Out(f64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_f64, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn sum_exact_partial_f16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f16), partial: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_partial_f16, &p, &.{ .of(in), .of(partial), .of(ws) });
}

pub fn sum_exact_partial_bf16(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(raw.Bf16), partial: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_partial_bf16, &p, &.{ .of(in), .of(partial), .of(ws) });
}

pub fn sum_exact_partial_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), partial: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_partial_f32, &p, &.{ .of(in), .of(partial), .of(ws) });
}

pub fn sum_exact_partial_f64(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f64), partial: raw.Out(i64), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_exact_partial_f64, &p, &.{ .of(in), .of(partial), .of(ws) });
}

pub fn sum_exact_round_f32(library: *const raw.Library, p: raw.LaunchParams, partial: raw.In(i64), out: raw.Out(f32)) raw.Status {
    return library.invoke(.sum_exact_round_f32, &p, &.{ .of(partial), .of(out) });
}

pub fn sum_exact_round_f64(library: *const raw.Library, p: raw.LaunchParams, partial: raw.In(i64), out: raw.Out(f64)) raw.Status {
    return library.invoke(.sum_exact_round_f64, &p, &.{ .of(partial), .of(out) });
}

pub fn reduce_sum_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32)) raw.Status {
    return library.invoke(.reduce_sum_f32, &p, &.{ .of(in), .of(out) });
}

pub fn reduce_max_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32)) raw.Status {
    return library.invoke(.reduce_max_f32, &p, &.{ .of(in), .of(out) });
}

pub fn vector_add_f32(library: *const raw.Library, p: raw.LaunchParams, a: raw.In(f32), b: raw.In(f32), out: raw.Out(f32)) raw.Status {
    return library.invoke(.vector_add_f32, &p, &.{ .of(a), .of(b), .of(out) });
}

pub fn scale_f32(library: *const raw.Library, p: raw.LaunchParams, x: raw.In(f32), out: raw.Out(f32), alpha: f32) raw.Status {
    return library.invoke(.scale_f32, &p, &.{ .of(x), .of(out), .of(alpha) });
}

pub fn saxpy_f32(library: *const raw.Library, p: raw.LaunchParams, x: raw.In(f32), y: raw.Out(f32), alpha: f32) raw.Status {
    return library.invoke(.saxpy_f32, &p, &.{ .of(x), .of(y), .of(alpha) });
}

pub fn daxpy_f64(library: *const raw.Library, p: raw.LaunchParams, x: raw.In(f64), y: raw.Out(f64), alpha: f64) raw.Status {
    return library.invoke(.daxpy_f64, &p, &.{ .of(x), .of(y), .of(alpha) });
}

pub fn fma_chain_f32(library: *const raw.Library, p: raw.LaunchParams, a: raw.In(f32), b: raw.In(f32), out: raw.Out(f32), steps: u32) raw.Status {
    return library.invoke(.fma_chain_f32, &p, &.{ .of(a), .of(b), .of(out), .of(steps) });
}
