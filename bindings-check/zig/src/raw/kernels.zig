//! Generated from abi/table.c.
const raw = @import("../raw.zig");

pub const Kernel = enum(u32) {
    sum_f32,
    max_f32,
    reduce_sum_f32,
    reduce_max_f32,
    vector_add_f32,
    scale_f32,
    saxpy_f32,
    daxpy_f64,
    fma_chain_f32,
};

pub fn sum_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.sum_f32, &p, &.{ .of(in), .of(out), .of(ws) });
}

pub fn max_f32(library: *const raw.Library, p: raw.LaunchParams, in: raw.In(f32), out: raw.Out(f32), ws: raw.Out(u8)) raw.Status {
    return library.invoke(.max_f32, &p, &.{ .of(in), .of(out), .of(ws) });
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
