//! The whole-array reductions, on worked numbers.
const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const ops = icffi.ops;
const Bf16 = icffi.Bf16;
const Buffer = icffi.Buffer;
const Stats = icffi.Stats;
const expectEqual = std.testing.expectEqual;
const expectHolds = support.expectHolds;
const maxInt = std.math.maxInt;

/// 3 and -4.
const brains: []const Bf16 = &.{ .{ .bits = 0x4040 }, .{ .bits = 0xc080 } };
const of_10000_to_10003: Stats = .{ .count = 4, .sum = 40006, .mean = 10001.5, .variance = 1.25, .min = 10000, .max = 10003 };

/// Calls `operation` on a buffer of these values.
fn of(comptime operation: anytype, comptime T: type, values: []const T) @TypeOf(operation(T, undefined, undefined)) {
    const stream = support.newStream() catch @panic("no stream");
    defer stream.deinit();
    const x = try Buffer(T).fromSlice(stream, values);
    defer x.deinit();
    return operation(T, stream, x);
}

fn expectNear(comptime T: type, expected: T, found: T) !void {
    try std.testing.expectApproxEqRel(expected, found, 4e-6);
}

fn expectFound(value: anytype, index: i64, found: anytype) !void {
    try expectEqual(value, found.value);
    try expectEqual(index, found.index);
}

test "a sum has the wider type" {
    try expectEqual(2049, try of(ops.sum, f16, &.{ 2048, 1 }));
    try expectEqual(257, try of(ops.sum, Bf16, &.{ .{ .bits = 0x4380 }, .{ .bits = 0x3f80 } }));
    try expectEqual(1 + 1e-12, try of(ops.sum, f64, &.{ 1, 1e-12 }));
    try expectEqual(-255, try of(ops.sum, i8, &.{ -128, -128, 1 }));
    try expectEqual(510, try of(ops.sum, u8, &.{ 255, 255 }));
    try expectEqual(1 << 32, try of(ops.sum, i32, &.{ maxInt(i32), maxInt(i32), 2 }));
    try expectEqual(1 << 32, try of(ops.sum, u32, &.{ maxInt(u32), 1 }));
    try expectEqual(std.math.minInt(i64), try of(ops.sum, i64, &.{ maxInt(i64), 1 }));
    try expectEqual(2, try of(ops.sum, u64, &.{ maxInt(u64), 3 }));
    try expectEqual(u64, icffi.Sum(u8));
}

test "extremes keep their type" {
    try expectEqual(-4, try of(ops.min, f16, &.{ 3, -4 }));
    try expectEqual(brains[0], try of(ops.max, Bf16, brains));
    try expectEqual(4, try of(ops.absmax, f16, &.{ 3, -4 }));
    try expectEqual(4, try of(ops.absmax, f64, &.{ 3, -4 }));
    try expectEqual(-7, try of(ops.min, i8, &.{ 5, -7, 6 }));
    try expectEqual(maxInt(u64), try of(ops.max, u64, &.{ 5, maxInt(u64) }));
    try expectEqual(maxInt(i32), try of(ops.min, i32, &.{}));
}

test "the first extreme comes with its index" {
    try expectFound(7, 1, try of(ops.argmax, f32, &.{ 1, 7, -2, 7 }));
    try expectFound(-2, 2, try of(ops.argmin, i8, &.{ 1, 7, -2, -2 }));
    try expectFound(maxInt(u64), 2, try of(ops.argmax, u64, &.{ 0, 1, maxInt(u64) }));
    try expectFound(-4, 1, try of(ops.argmin, f16, &.{ 3, -4 }));
    try expectFound(-std.math.inf(f64), -1, try of(ops.argmax, f64, &.{}));
    try expectFound(255, -1, try of(ops.argmin, u8, &.{}));

    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Buffer(i64).fromSlice(stream, &.{ 4, 9, 9, 0, 0 });
    defer x.deinit();
    try ops.argmaxInto(i64, stream, try x.slice(0, 3), try x.slice(3, 4), try x.slice(4, 5));
    try expectHolds(i64, stream, x, &.{ 4, 9, 9, 9, 1 });
}

test "norms and logsumexp do not overflow" {
    try expectNear(f32, 5, try of(ops.norm2, f16, &.{ 3, -4 }));
    try expectNear(f64, 5e300, try of(ops.norm2, f64, &.{ 3e300, -4e300 }));
    try expectNear(f32, 3.000911466, try of(ops.logsumexp, Bf16, brains));
    try expectNear(f32, 1000 + std.math.ln2, try of(ops.logsumexp, f32, &.{ 1000, 1000 }));
}

test "a dot product needs one length" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Buffer(f16).fromSlice(stream, &.{ 100, 200, 300, 400 });
    defer x.deinit();
    const head, const tail = .{ try x.slice(0, 3), try x.slice(1, 4) };
    try support.expectRefused(error.InvalidValue, "dot_f16: b has length 3 but a has length 4", ops.dot(f16, stream, x, tail));
    try expectEqual(200_000, try ops.dot(f16, stream, head, tail));
}

test "stats skip NaN" {
    try expectEqual(of_10000_to_10003, try of(ops.stats, f32, &.{ 10000, 10001, std.math.nan(f32), 10002, 10003 }));
    try expectEqual(12.25, (try of(ops.stats, Bf16, brains)).variance);
    const none = try of(ops.stats, u8, &.{});
    try std.testing.expect(none.count == 0 and std.math.isNan(none.mean) and none.min == std.math.inf(f64));
}

test "buffers hold stats" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Buffer(i32).fromSlice(stream, &.{ 10000, 10001, 10002, 10003 });
    defer x.deinit();
    const all = try Buffer(Stats).zeros(stream, 3);
    defer all.deinit();
    try ops.statsInto(i32, stream, x, try all.slice(1, 3));
    const zeros = std.mem.zeroes(Stats);
    try expectHolds(Stats, stream, all, &.{ zeros, of_10000_to_10003, zeros });

    const pinned = try icffi.Pinned(Stats).zeros(stream, 2);
    defer pinned.deinit();
    try pinned.buffer.copyFrom(stream, try all.slice(0, 2));
    const elements = try pinned.acquire(null);
    defer pinned.release();
    try std.testing.expectEqualSlices(Stats, &.{ zeros, of_10000_to_10003 }, elements);
}

test "the exact sum loses nothing" {
    try expectEqual(1, try of(ops.sumExact, f32, &.{ 1e30, 1, -1e30 }));
    try expectEqual(1, try of(ops.sumExact, f64, &.{ 1e300, 1, -1e300 }));
    try expectEqual(-1, try of(ops.sumExact, Bf16, brains));
}

test "partials add on the host, and round to either type" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Buffer(f32).fromSlice(stream, &.{ 1e30, 1 << 24, 1, -1e30 });
    defer x.deinit();
    const partial = try Buffer(i64).zeros(stream, icffi.exact_partial_len);
    defer partial.deinit();
    var total: [icffi.exact_partial_len]i64 = @splat(0);
    for ([_]usize{ 0, 2 }) |start| {
        var parts: [icffi.exact_partial_len]i64 = undefined;
        try ops.sumExactPartial(f32, stream, try x.slice(start, start + 2), partial);
        try partial.read(stream, &parts);
        for (&total, parts) |*sum, part| sum.* += part;
    }
    try partial.write(stream, &total);
    try expectEqual((1 << 24) + 1, try ops.sumExactRound(f64, stream, partial));
    try expectEqual(1 << 24, try ops.sumExactRound(f32, stream, partial));
}
