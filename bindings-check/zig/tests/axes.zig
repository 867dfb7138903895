//! Reductions along an axis, against loops on the host.
const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const ops = icffi.ops;
const Buffer = icffi.Buffer;
const Floats = support.Floats;
const expectHolds = support.expectHolds;
const expectRefused = support.expectRefused;

test "rows, columns and a middle axis" {
    const stream = try support.newStream();
    defer stream.deinit();
    inline for (.{ .{ 5, 1001, 1 }, .{ 1, 300, 33 }, .{ 3, 17, 4 } }) |shape| {
        const outer, const length, const inner = shape;
        const values = support.numbers()[0 .. outer * length * inner];
        var expected: support.Results(outer * inner) = undefined;
        for (0..outer * inner) |place| {
            var line: [length]f32 = undefined;
            for (&line, 0..) |*element, i| element.* = values[(place / inner * length + i) * inner + place % inner];
            expected.reduce(place, &line);
        }
        const x = try Floats.fromSlice(stream, values);
        defer x.deinit();
        const out = try Floats.zeros(stream, outer * inner);
        defer out.deinit();
        const index = try Buffer(i64).zeros(stream, outer * inner);
        defer index.deinit();
        try ops.sumAxis(f32, stream, x, out, outer, length, inner);
        try expectHolds(f32, stream, out, &expected.sums);
        try ops.argmaxAxis(f32, stream, x, out, index, outer, length, inner);
        try expectHolds(f32, stream, out, &expected.tops);
        try expectHolds(i64, stream, index, &expected.indices);
    }
}

test "sums along an axis have the wider type, and stats their own" {
    const stream = try support.newStream();
    defer stream.deinit();
    const bytes = try Buffer(i8).fromSlice(stream, &.{ -128, 1, -128, 5 });
    defer bytes.deinit();
    const sums = try Buffer(i64).zeros(stream, 2);
    defer sums.deinit();
    try ops.sumAxis(i8, stream, bytes, sums, 1, 2, 2);
    try expectHolds(i64, stream, sums, &.{ -256, 6 });

    const stats = try Buffer(icffi.Stats).zeros(stream, 2);
    defer stats.deinit();
    try ops.statsAxis(i8, stream, bytes, stats, 1, 2, 2);
    try expectHolds(icffi.Stats, stream, stats, &.{
        .{ .count = 2, .sum = -256, .mean = -128, .variance = 0, .min = -128, .max = -128 },
        .{ .count = 2, .sum = 6, .mean = 3, .variance = 4, .min = 1, .max = 5 },
    });
}

test "a shape that does not fit is refused" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.zeros(stream, 6);
    defer x.deinit();
    const out = try Floats.fromSlice(stream, &.{ 7, 7 });
    defer out.deinit();
    const index = try Buffer(i64).zeros(stream, 1);
    defer index.deinit();
    try expectRefused(error.InvalidValue, "sum_axis_f32: in has length 6 but outer * length * inner is 2 * 4 * 1", ops.sumAxis(f32, stream, x, out, 2, 4, 1));
    const short = "argmax_axis_f32: index has 1 element; 2 are needed";
    try expectRefused(error.InvalidValue, short, ops.argmaxAxis(f32, stream, x, out, index, 2, 3, 1));
    try expectHolds(f32, stream, out, &.{ 7, 7 });
}
