//! Generated from abi/table.c.
const call = @import("call.zig");
const raw = @import("raw.zig");
const Buffer = @import("buffer.zig").Buffer;
const Error = @import("errors.zig").Error;
const Stream = @import("Stream.zig");

/// Enqueues `sum`. The sum, or 0 for no elements. At any length, the error is at most 4e-6 times
/// the sum of the magnitudes, unless a partial sum overflows.
pub fn sumInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "sum", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. At any length, the
/// error is at most 4e-6 times the sum of the magnitudes, unless a partial sum overflows.
pub fn sum(comptime T: type, stream: Stream, in: Buffer(T)) Error!T {
    const slot = try call.Slot(T).take(stream, "sum");
    defer slot.release();
    try sumInto(T, stream, in, slot.buffer);
    return slot.fetch();
}

/// Enqueues `max`. The largest element, with -0 below +0. NaN if any element is NaN, and -inf for
/// no elements.
pub fn maxInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "max", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `max`, waits and returns the result. The largest element, with -0 below +0. NaN if any
/// element is NaN, and -inf for no elements.
pub fn max(comptime T: type, stream: Stream, in: Buffer(T)) Error!T {
    const slot = try call.Slot(T).take(stream, "max");
    defer slot.release();
    try maxInto(T, stream, in, slot.buffer);
    return slot.fetch();
}

/// Enqueues `reduce_sum`. The sum of each tile. A tile past the data gives 0.
pub fn reduceSum(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "reduce_sum", T, .{ call.reading(in), call.writing(out) });
}

/// Enqueues `reduce_max`. The largest element of each tile, ignoring NaN. A tile of nothing but NaN
/// gives NaN, and a tile past the data gives -inf.
pub fn reduceMax(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "reduce_max", T, .{ call.reading(in), call.writing(out) });
}

/// Enqueues `vector_add`. `out = a + b`.
pub fn vectorAdd(comptime T: type, stream: Stream, a: Buffer(T), b: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "vector_add", T, .{ call.reading(a), call.reading(b), call.writing(out) });
}

/// Enqueues `scale`. `out = alpha * x`.
pub fn scale(comptime T: type, stream: Stream, x: Buffer(T), out: Buffer(T), alpha: T) Error!void {
    return call.kernel(stream, "scale", T, .{ call.reading(x), call.writing(out), call.scalar(alpha) });
}

/// Enqueues `saxpy`. `y = fma(alpha, x, y)`.
pub fn saxpy(comptime T: type, stream: Stream, x: Buffer(T), y: Buffer(T), alpha: T) Error!void {
    return call.kernel(stream, "saxpy", T, .{ call.reading(x), call.writing(y), call.scalar(alpha) });
}

/// Enqueues `daxpy`. `y = fma(alpha, x, y)`.
pub fn daxpy(comptime T: type, stream: Stream, x: Buffer(T), y: Buffer(T), alpha: T) Error!void {
    return call.kernel(stream, "daxpy", T, .{ call.reading(x), call.writing(y), call.scalar(alpha) });
}

/// Enqueues `fma_chain`. `out = a`, then `steps` times `out = fma(out, b, a)`.
pub fn fmaChain(comptime T: type, stream: Stream, a: Buffer(T), b: Buffer(T), out: Buffer(T), steps: u32) Error!void {
    return call.kernel(stream, "fma_chain", T, .{ call.reading(a), call.reading(b), call.writing(out), call.scalar(steps) });
}
