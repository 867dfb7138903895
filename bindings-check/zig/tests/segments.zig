//! Checked offsets and the reductions over segments, against loops on the host.
const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const ops = icffi.ops;
const Buffer = icffi.Buffer;
const Floats = support.Floats;
const Offsets = icffi.Offsets;
const expectEqual = std.testing.expectEqual;
const expectHolds = support.expectHolds;
const expectRefused = support.expectRefused;

/// They leave out both ends of the data. The first, the third and the last segment are empty.
const borders = [_]i64{ 2, 2, 5, 5, 6, 30_000, 39_000, 39_000 };
const data_len = 39_001;

fn reduceOnHost(values: []const f32) support.Results(7) {
    var results: support.Results(7) = undefined;
    for (0..7) |place| results.reduce(place, values[@intCast(borders[place])..@intCast(borders[place + 1])]);
    return results;
}

test "segments may be empty, and indices count from their start" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, support.numbers()[0..data_len]);
    defer x.deinit();
    const offsets = try Offsets.fromSlice(stream, &borders, x.len);
    defer offsets.deinit();
    try expectEqual(7, offsets.segments());
    const out = try Floats.zeros(stream, 7);
    defer out.deinit();
    const index = try Buffer(i64).zeros(stream, 7);
    defer index.deinit();
    const expected = reduceOnHost(support.numbers());
    try ops.argmaxSegments(f32, stream, x, offsets, out, index);
    try expectHolds(f32, stream, out, &expected.tops);
    try expectHolds(i64, stream, index, &expected.indices);
    try ops.sumSegments(f32, stream, x, offsets, out);
    try expectHolds(f32, stream, out, &expected.sums);

    const stats = try icffi.Pinned(icffi.Stats).zeros(stream, 7);
    defer stats.deinit();
    try ops.statsSegments(f32, stream, x, offsets, stats.buffer);
    for (try stats.acquire(null), 0..) |found, place| {
        try expectEqual(borders[place + 1] - borders[place], @as(i64, @intCast(found.count)));
        try expectEqual(expected.tops[place], found.max);
    }
}

test "fewer than two offsets make no segment" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Buffer(u8).fromSlice(stream, &.{ 1, 2 });
    defer x.deinit();
    const out = try Buffer(u64).fromSlice(stream, &.{7});
    defer out.deinit();
    for ([_][]const i64{ &.{}, &.{2} }) |few| {
        const offsets = try Offsets.fromSlice(stream, few, 2);
        defer offsets.deinit();
        try expectEqual(0, offsets.segments());
        try ops.sumSegments(u8, stream, x, offsets, out);
    }
    try expectHolds(u64, stream, out, &.{7});
}

fn expectBad(values: []const i64, comptime position: i64, comptime cause: []const u8) !void {
    const stream = try support.newStream();
    defer stream.deinit();
    const buffer = try Buffer(i64).fromSlice(stream, values);
    defer buffer.deinit();
    const message = std.fmt.comptimePrint(": offsets[{d}] is {s}", .{ position, cause });
    try expectRefused(error.InvalidValue, "Offsets.fromSlice" ++ message, Offsets.fromSlice(stream, values, 5));
    try expectRefused(error.InvalidValue, "Offsets.fromBuffer" ++ message, Offsets.fromBuffer(stream, buffer, 5));
    try expectEqual(position, try ops.checkOffsets(stream, buffer, 5));
}

test "the first bad offset is named with its cause" {
    try expectBad(&.{ -1, 2 }, 0, "-1, which is negative");
    try expectBad(&.{ 0, 3, -2, 9 }, 2, "-2, which is negative");
    try expectBad(&.{6}, 0, "6, above the data's length of 5");
    try expectBad(&.{ 0, 5, 6, 1 }, 2, "6, above the data's length of 5");
    try expectBad(&.{ 0, 4, 4, 3 }, 3, "3, below the 4 before it");
}

test "the input may be longer than checked for, but not shorter" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2, 4, 8 });
    defer x.deinit();
    const offsets = try Offsets.fromSlice(stream, &.{ 0, 1, 3 }, 3);
    defer offsets.deinit();
    const out = try Floats.zeros(stream, 2);
    defer out.deinit();
    const short_input = "sum_segments_f32: in has length 2 but the offsets were checked for 3";
    try expectRefused(error.InvalidValue, short_input, ops.sumSegments(f32, stream, try x.slice(0, 2), offsets, out));
    const short_output = "sum_segments_f32: out has 1 element; 2 are needed";
    try expectRefused(error.InvalidValue, short_output, ops.sumSegments(f32, stream, x, offsets, try out.slice(1, 2)));
    try expectHolds(f32, stream, out, &.{ 0, 0 });
    try ops.sumSegments(f32, stream, x, offsets, out);
    try expectHolds(f32, stream, out, &.{ 1, 6 });
}

test "offsets come after their buffer's writer, and outlast the buffer" {
    const writer = try support.newStream();
    defer writer.deinit();
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2, 4 });
    defer x.deinit();
    const out = try Floats.zeros(stream, 2);
    defer out.deinit();
    const offsets = made: {
        const good = try Buffer(i64).fromSlice(writer, &.{ 0, 1, 3 });
        defer good.deinit();
        const buffer = try Buffer(i64).fromSlice(writer, &.{ -1, -1, -1 });
        defer buffer.deinit();
        support.block(writer);
        try buffer.copyFrom(writer, good);
        try support.unblock();
        const offsets = try Offsets.fromBuffer(stream, buffer, 3);
        try buffer.write(writer, &.{ 0, 2, 2 });
        break :made offsets;
    };
    defer offsets.deinit();
    try ops.sumSegments(f32, stream, x, offsets, out);
    try expectHolds(f32, stream, out, &.{ 1, 6 });
}

test "streams read offsets at once, and their deinit comes after them" {
    const maker = try support.newStream();
    defer maker.deinit();
    const blocked = try support.newStream();
    defer blocked.deinit();
    const free = try support.newStream();
    defer free.deinit();
    const x = try Floats.fromSlice(free, &.{ 1, 2, 4 });
    defer x.deinit();
    const sums = try Floats.zeros(blocked, 2);
    defer sums.deinit();
    const tops = try Floats.zeros(free, 2);
    defer tops.deinit();
    {
        const offsets = try Offsets.fromSlice(maker, &.{ 0, 1, 3 }, 3);
        defer offsets.deinit();
        support.block(blocked);
        try ops.sumSegments(f32, blocked, x, offsets, sums);
        try ops.maxSegments(f32, free, x, offsets, tops);
        try expectHolds(f32, free, tops, &.{ 1, 4 });
    }
    try support.expectHeldUp(maker);
    try support.unblock();
    try expectHolds(f32, blocked, sums, &.{ 1, 6 });

    const moved = try Offsets.fromSlice(maker, &.{ 0, 2, 3 }, 3);
    defer moved.deinit();
    try moved.moveTo(free);
    support.block(maker);
    try ops.maxSegments(f32, free, x, moved, tops);
    try expectHolds(f32, free, tops, &.{ 2, 4 });
    try support.unblock();
}

test "a graph keeps its offsets, but cannot make any" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.zeros(stream, data_len);
    defer x.deinit();
    const each = try Floats.zeros(stream, 7);
    defer each.deinit();
    const total = try Floats.zeros(stream, 1);
    defer total.deinit();
    const graph = recorded: {
        const buffer = try Buffer(i64).fromSlice(stream, &borders);
        defer buffer.deinit();
        const offsets = try Offsets.fromBuffer(stream, buffer, data_len);
        defer offsets.deinit();
        const recording = try icffi.Graph.begin(stream);
        defer recording.deinit();
        const refusal, const cause = .{ error.StreamCaptureUnsupported, ": this cannot be captured; do it before or after" };
        try expectRefused(refusal, "Offsets.fromBuffer" ++ cause, Offsets.fromBuffer(recording, buffer, data_len));
        try expectRefused(refusal, "Offsets.fromSlice" ++ cause, Offsets.fromSlice(recording, &borders, data_len));
        try ops.sumSegments(f32, recording, x, offsets, each);
        try ops.sumAxis(f32, recording, each, total, 1, 7, 1);
        break :recorded try icffi.Graph.end(recording);
    };
    defer graph.deinit();
    for (0..3) |shift| {
        const values = support.numbers()[shift..][0..data_len];
        try x.write(stream, values);
        try graph.launch(stream);
        const sums = reduceOnHost(values).sums;
        try expectHolds(f32, stream, each, &sums);
        try expectHolds(f32, stream, total, &.{support.sumOf(&sums)});
    }
}
