//! Generated from abi/table.c.
const call = @import("call.zig");
const raw = @import("raw.zig");
const Buffer = @import("buffer.zig").Buffer;
const Error = @import("errors.zig").Error;
const Offsets = @import("Offsets.zig");
const Stream = @import("Stream.zig");

/// The type of a sum of `T`.
pub fn Sum(comptime T: type) type {
    return switch (T) {
        f16 => f32,
        raw.Bf16 => f32,
        f32 => f32,
        f64 => f64,
        i8 => i64,
        u8 => u64,
        i32 => i64,
        u32 => u64,
        i64 => i64,
        u64 => u64,
        else => @compileError("icffi cannot add " ++ @typeName(T)),
    };
}

/// Enqueues `sum`. The sum, or 0 for no elements. Integers add exactly, and wrap at 64 bits. For
/// floats the error is at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a partial sum
/// overflows.
pub fn sumInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "sum", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. Integers add
/// exactly, and wrap at 64 bits. For floats the error is at most 4e-6 or 1e-14 times the sum of the
/// magnitudes, unless a partial sum overflows.
pub fn sum(comptime T: type, stream: Stream, in: Buffer(T)) Error!Sum(T) {
    const mailbox = try call.Mailbox.take(stream, "sum");
    defer mailbox.release();
    try sumInto(T, stream, in, mailbox.slot(Sum(T), 0));
    try mailbox.wait();
    return mailbox.at(Sum(T), 0);
}

/// Enqueues `min`. The smallest element, with -0 below +0. NaN if any element is NaN. For no
/// elements, +inf or the type's highest value.
pub fn minInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "min", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `min`, waits and returns the result. The smallest element, with -0 below +0. NaN if any
/// element is NaN. For no elements, +inf or the type's highest value.
pub fn min(comptime T: type, stream: Stream, in: Buffer(T)) Error!T {
    const mailbox = try call.Mailbox.take(stream, "min");
    defer mailbox.release();
    try minInto(T, stream, in, mailbox.slot(T, 0));
    try mailbox.wait();
    return mailbox.at(T, 0);
}

/// Enqueues `max`. The largest element, with -0 below +0. NaN if any element is NaN. For no
/// elements, -inf or the type's lowest value.
pub fn maxInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "max", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `max`, waits and returns the result. The largest element, with -0 below +0. NaN if any
/// element is NaN. For no elements, -inf or the type's lowest value.
pub fn max(comptime T: type, stream: Stream, in: Buffer(T)) Error!T {
    const mailbox = try call.Mailbox.take(stream, "max");
    defer mailbox.release();
    try maxInto(T, stream, in, mailbox.slot(T, 0));
    try mailbox.wait();
    return mailbox.at(T, 0);
}

/// Enqueues `argmin`. The first NaN, or else the first smallest element, and its index. -0 equals
/// +0. For no elements, what `min` gives and -1.
pub fn argminInto(comptime T: type, stream: Stream, in: Buffer(T), value: Buffer(T), index: Buffer(i64)) Error!void {
    return call.kernel(stream, "argmin", T, .{ call.reading(in), call.writing(value), call.writing(index), call.workspace(stream) });
}

/// Enqueues `argmin`, waits and returns the value and the index. The first NaN, or else the first
/// smallest element, and its index. -0 equals +0. For no elements, what `min` gives and -1.
pub fn argmin(comptime T: type, stream: Stream, in: Buffer(T)) Error!struct { value: T, index: i64 } {
    const mailbox = try call.Mailbox.take(stream, "argmin");
    defer mailbox.release();
    try argminInto(T, stream, in, mailbox.slot(T, 0), mailbox.slot(i64, 8));
    try mailbox.wait();
    return .{ .value = mailbox.at(T, 0), .index = mailbox.at(i64, 8) };
}

/// Enqueues `argmax`. The first NaN, or else the first largest element, and its index. -0 equals
/// +0. For no elements, what `max` gives and -1.
pub fn argmaxInto(comptime T: type, stream: Stream, in: Buffer(T), value: Buffer(T), index: Buffer(i64)) Error!void {
    return call.kernel(stream, "argmax", T, .{ call.reading(in), call.writing(value), call.writing(index), call.workspace(stream) });
}

/// Enqueues `argmax`, waits and returns the value and the index. The first NaN, or else the first
/// largest element, and its index. -0 equals +0. For no elements, what `max` gives and -1.
pub fn argmax(comptime T: type, stream: Stream, in: Buffer(T)) Error!struct { value: T, index: i64 } {
    const mailbox = try call.Mailbox.take(stream, "argmax");
    defer mailbox.release();
    try argmaxInto(T, stream, in, mailbox.slot(T, 0), mailbox.slot(i64, 8));
    try mailbox.wait();
    return .{ .value = mailbox.at(T, 0), .index = mailbox.at(i64, 8) };
}

/// Enqueues `absmax`. The largest magnitude. NaN if any element is NaN, and 0 for no elements.
pub fn absmaxInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T)) Error!void {
    return call.kernel(stream, "absmax", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `absmax`, waits and returns the result. The largest magnitude. NaN if any element is
/// NaN, and 0 for no elements.
pub fn absmax(comptime T: type, stream: Stream, in: Buffer(T)) Error!T {
    const mailbox = try call.Mailbox.take(stream, "absmax");
    defer mailbox.release();
    try absmaxInto(T, stream, in, mailbox.slot(T, 0));
    try mailbox.wait();
    return mailbox.at(T, 0);
}

/// Enqueues `norm2`. The Euclidean norm, with no overflow or underflow on the way. NaN if any
/// element is NaN, and 0 for no elements. The relative error is at most 4e-6 or 1e-14.
pub fn norm2Into(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "norm2", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `norm2`, waits and returns the result. The Euclidean norm, with no overflow or
/// underflow on the way. NaN if any element is NaN, and 0 for no elements. The relative error is at
/// most 4e-6 or 1e-14.
pub fn norm2(comptime T: type, stream: Stream, in: Buffer(T)) Error!Sum(T) {
    const mailbox = try call.Mailbox.take(stream, "norm2");
    defer mailbox.release();
    try norm2Into(T, stream, in, mailbox.slot(Sum(T), 0));
    try mailbox.wait();
    return mailbox.at(Sum(T), 0);
}

/// Enqueues `logsumexp`. `log(sum(exp(in)))`, with no overflow or underflow on the way. An element
/// of -inf adds nothing, and no elements give -inf. NaN if any element is NaN, or else +inf if one
/// is. The error is at most 4e-6 or 1e-14 times the larger of 1 and the result's magnitude.
pub fn logsumexpInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "logsumexp", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `logsumexp`, waits and returns the result. `log(sum(exp(in)))`, with no overflow or
/// underflow on the way. An element of -inf adds nothing, and no elements give -inf. NaN if any
/// element is NaN, or else +inf if one is. The error is at most 4e-6 or 1e-14 times the larger of 1
/// and the result's magnitude.
pub fn logsumexp(comptime T: type, stream: Stream, in: Buffer(T)) Error!Sum(T) {
    const mailbox = try call.Mailbox.take(stream, "logsumexp");
    defer mailbox.release();
    try logsumexpInto(T, stream, in, mailbox.slot(Sum(T), 0));
    try mailbox.wait();
    return mailbox.at(Sum(T), 0);
}

/// Enqueues `stats`. The count, sum, mean, variance, minimum and maximum of the elements that are
/// not NaN, in one pass. Without any, they are 0, 0, NaN, NaN, +inf and -inf. An integer sum is
/// exact and rounded once, and a float sum is as accurate as `sum`. The variance is divided by the
/// count, and is NaN if an element is infinite. Its relative error is at most 1e-5 or 1e-9, however
/// large the mean.
pub fn statsInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(raw.Stats)) Error!void {
    return call.kernel(stream, "stats", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `stats`, waits and returns the result. The count, sum, mean, variance, minimum and
/// maximum of the elements that are not NaN, in one pass. Without any, they are 0, 0, NaN, NaN,
/// +inf and -inf. An integer sum is exact and rounded once, and a float sum is as accurate as
/// `sum`. The variance is divided by the count, and is NaN if an element is infinite. Its relative
/// error is at most 1e-5 or 1e-9, however large the mean.
pub fn stats(comptime T: type, stream: Stream, in: Buffer(T)) Error!raw.Stats {
    const mailbox = try call.Mailbox.take(stream, "stats");
    defer mailbox.release();
    try statsInto(T, stream, in, mailbox.slot(raw.Stats, 0));
    try mailbox.wait();
    return mailbox.at(raw.Stats, 0);
}

/// Enqueues `dot`. The inner product of two inputs of one length, or 0 for no elements. The error
/// is at most 4e-6 or 1e-14 times the sum of the products' magnitudes, unless a product or partial
/// sum overflows or underflows.
pub fn dotInto(comptime T: type, stream: Stream, a: Buffer(T), b: Buffer(T), out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "dot", T, .{ call.reading(a), call.reading(b), call.writing(out), call.workspace(stream) });
}

/// Enqueues `dot`, waits and returns the result. The inner product of two inputs of one length, or
/// 0 for no elements. The error is at most 4e-6 or 1e-14 times the sum of the products' magnitudes,
/// unless a product or partial sum overflows or underflows.
pub fn dot(comptime T: type, stream: Stream, a: Buffer(T), b: Buffer(T)) Error!Sum(T) {
    const mailbox = try call.Mailbox.take(stream, "dot");
    defer mailbox.release();
    try dotInto(T, stream, a, b, mailbox.slot(Sum(T), 0));
    try mailbox.wait();
    return mailbox.at(Sum(T), 0);
}

/// Enqueues `sum_axis`. What `sum` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn sumAxis(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(Sum(T)), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "sum_axis", T, .{ call.reading(in), call.writing(out), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `min_axis`. What `min` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn minAxis(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "min_axis", T, .{ call.reading(in), call.writing(out), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `max_axis`. What `max` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn maxAxis(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "max_axis", T, .{ call.reading(in), call.writing(out), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `argmin_axis`. What `argmin` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn argminAxis(comptime T: type, stream: Stream, in: Buffer(T), value: Buffer(T), index: Buffer(i64), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "argmin_axis", T, .{ call.reading(in), call.writing(value), call.writing(index), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `argmax_axis`. What `argmax` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn argmaxAxis(comptime T: type, stream: Stream, in: Buffer(T), value: Buffer(T), index: Buffer(i64), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "argmax_axis", T, .{ call.reading(in), call.writing(value), call.writing(index), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `absmax_axis`. What `absmax` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn absmaxAxis(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(T), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "absmax_axis", T, .{ call.reading(in), call.writing(out), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `norm2_axis`. What `norm2` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn norm2Axis(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(Sum(T)), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "norm2_axis", T, .{ call.reading(in), call.writing(out), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `logsumexp_axis`. What `logsumexp` gives along the middle axis of an
/// `[outer][length][inner]` array.
pub fn logsumexpAxis(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(Sum(T)), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "logsumexp_axis", T, .{ call.reading(in), call.writing(out), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `stats_axis`. What `stats` gives along the middle axis of an `[outer][length][inner]`
/// array.
pub fn statsAxis(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(raw.Stats), outer: usize, length: usize, inner: usize) Error!void {
    return call.kernel(stream, "stats_axis", T, .{ call.reading(in), call.writing(out), call.workspace(stream), call.scalar(outer), call.scalar(length), call.scalar(inner) });
}

/// Enqueues `sum_segments`. What `sum` gives for each segment `in[offsets[s] .. offsets[s + 1])`.
pub fn sumSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "sum_segments", T, .{ call.reading(in), try call.offsets(stream, "sum_segments", T, offsets, in.len), call.writing(out), call.workspace(stream) });
}

/// Enqueues `min_segments`. What `min` gives for each segment `in[offsets[s] .. offsets[s + 1])`.
pub fn minSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, out: Buffer(T)) Error!void {
    return call.kernel(stream, "min_segments", T, .{ call.reading(in), try call.offsets(stream, "min_segments", T, offsets, in.len), call.writing(out), call.workspace(stream) });
}

/// Enqueues `max_segments`. What `max` gives for each segment `in[offsets[s] .. offsets[s + 1])`.
pub fn maxSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, out: Buffer(T)) Error!void {
    return call.kernel(stream, "max_segments", T, .{ call.reading(in), try call.offsets(stream, "max_segments", T, offsets, in.len), call.writing(out), call.workspace(stream) });
}

/// Enqueues `argmin_segments`. What `argmin` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn argminSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, value: Buffer(T), index: Buffer(i64)) Error!void {
    return call.kernel(stream, "argmin_segments", T, .{ call.reading(in), try call.offsets(stream, "argmin_segments", T, offsets, in.len), call.writing(value), call.writing(index), call.workspace(stream) });
}

/// Enqueues `argmax_segments`. What `argmax` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn argmaxSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, value: Buffer(T), index: Buffer(i64)) Error!void {
    return call.kernel(stream, "argmax_segments", T, .{ call.reading(in), try call.offsets(stream, "argmax_segments", T, offsets, in.len), call.writing(value), call.writing(index), call.workspace(stream) });
}

/// Enqueues `absmax_segments`. What `absmax` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn absmaxSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, out: Buffer(T)) Error!void {
    return call.kernel(stream, "absmax_segments", T, .{ call.reading(in), try call.offsets(stream, "absmax_segments", T, offsets, in.len), call.writing(out), call.workspace(stream) });
}

/// Enqueues `norm2_segments`. What `norm2` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn norm2Segments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "norm2_segments", T, .{ call.reading(in), try call.offsets(stream, "norm2_segments", T, offsets, in.len), call.writing(out), call.workspace(stream) });
}

/// Enqueues `logsumexp_segments`. What `logsumexp` gives for each segment `in[offsets[s] ..
/// offsets[s + 1])`.
pub fn logsumexpSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "logsumexp_segments", T, .{ call.reading(in), try call.offsets(stream, "logsumexp_segments", T, offsets, in.len), call.writing(out), call.workspace(stream) });
}

/// Enqueues `stats_segments`. What `stats` gives for each segment `in[offsets[s] .. offsets[s +
/// 1])`.
pub fn statsSegments(comptime T: type, stream: Stream, in: Buffer(T), offsets: Offsets, out: Buffer(raw.Stats)) Error!void {
    return call.kernel(stream, "stats_segments", T, .{ call.reading(in), try call.offsets(stream, "stats_segments", T, offsets, in.len), call.writing(out), call.workspace(stream) });
}

/// Enqueues `check_offsets`. The position of the first offset that is negative, above `length`, or
/// below the one before it. -1 if there is none.
pub fn checkOffsetsInto(stream: Stream, offsets: Buffer(i64), first_bad: Buffer(i64), length: usize) Error!void {
    return call.kernel(stream, "check_offsets", i64, .{ call.reading(offsets), call.writing(first_bad), call.workspace(stream), call.scalar(length) });
}

/// Enqueues `check_offsets`, waits and returns the result. The position of the first offset that is
/// negative, above `length`, or below the one before it. -1 if there is none.
pub fn checkOffsets(stream: Stream, offsets: Buffer(i64), length: usize) Error!i64 {
    const mailbox = try call.Mailbox.take(stream, "checkOffsets");
    defer mailbox.release();
    try checkOffsetsInto(stream, offsets, mailbox.slot(i64, 0), length);
    try mailbox.wait();
    return mailbox.at(i64, 0);
}

/// Enqueues `sum_exact`. The exact sum, rounded once to nearest even. It is infinite only if an
/// element or that rounded sum is, and NaN if there is a NaN or both infinities. A sum of zero is
/// +0.
pub fn sumExactInto(comptime T: type, stream: Stream, in: Buffer(T), out: Buffer(Sum(T))) Error!void {
    return call.kernel(stream, "sum_exact", T, .{ call.reading(in), call.writing(out), call.workspace(stream) });
}

/// Enqueues `sum_exact`, waits and returns the result. The exact sum, rounded once to nearest even.
/// It is infinite only if an element or that rounded sum is, and NaN if there is a NaN or both
/// infinities. A sum of zero is +0.
pub fn sumExact(comptime T: type, stream: Stream, in: Buffer(T)) Error!Sum(T) {
    const mailbox = try call.Mailbox.take(stream, "sumExact");
    defer mailbox.release();
    try sumExactInto(T, stream, in, mailbox.slot(Sum(T), 0));
    try mailbox.wait();
    return mailbox.at(Sum(T), 0);
}

/// Enqueues `sum_exact_partial`. The exact sum, unrounded, as `ICFFI_EXACT_PARTIAL_LEN` integers.
/// Up to 2^20 partials of any of these types may be added element by element, as `ncclAllReduce`
/// does.
pub fn sumExactPartial(comptime T: type, stream: Stream, in: Buffer(T), partial: Buffer(i64)) Error!void {
    return call.kernel(stream, "sum_exact_partial", T, .{ call.reading(in), call.writing(partial), call.workspace(stream) });
}

/// Enqueues `sum_exact_round`. What `sum_exact` gives for all that a partial, or a sum of partials,
/// holds. `partial` has exactly `ICFFI_EXACT_PARTIAL_LEN` elements.
pub fn sumExactRoundInto(comptime T: type, stream: Stream, partial: Buffer(i64), out: Buffer(T)) Error!void {
    return call.kernel(stream, "sum_exact_round", T, .{ call.reading(partial), call.writing(out) });
}

/// Enqueues `sum_exact_round`, waits and returns the result. What `sum_exact` gives for all that a
/// partial, or a sum of partials, holds. `partial` has exactly `ICFFI_EXACT_PARTIAL_LEN` elements.
pub fn sumExactRound(comptime T: type, stream: Stream, partial: Buffer(i64)) Error!T {
    const mailbox = try call.Mailbox.take(stream, "sumExactRound");
    defer mailbox.release();
    try sumExactRoundInto(T, stream, partial, mailbox.slot(T, 0));
    try mailbox.wait();
    return mailbox.at(T, 0);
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
