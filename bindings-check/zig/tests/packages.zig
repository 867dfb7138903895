//! Kernels of other packages: tests/conform/authored.cu, and the example.
const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const testing = std.testing;
const Floats = support.Floats;
const maxInt = std.math.maxInt;
const minInt = std.math.minInt;

fn find(path: [:0]const u8, name: [:0]const u8) !icffi.PackageKernel {
    return icffi.PackageKernel.find(try support.library(), path, name, &support.diagnostics);
}

fn authored(name: [:0]const u8) !icffi.PackageKernel {
    return find(support.fixture("authored"), name);
}

test "a kernel that is not found has its cause" {
    for ([_][3][:0]const u8{
        .{ "/no/such.so", "k", "No such file or directory" },
        .{ support.fixture("authored"), "k", "libauthored.so has no kernel k" },
        .{ support.fixture("authored"), "picky\x00", "is empty or holds a zero byte" },
    }) |each| {
        try testing.expectError(error.KernelNotFound, find(each[0], each[1]));
        try testing.expectStringEndsWith(support.diagnostics.message(), each[2]);
    }
}

test "the geometry and each type arrive" {
    const stream = try support.newStream();
    defer stream.deinit();
    const halves = try icffi.Buffer(f16).zeros(stream, 1);
    defer halves.deinit();
    const brains = try icffi.Buffer(icffi.Bf16).zeros(stream, 2);
    defer brains.deinit();
    const out = try icffi.Buffer(i64).fromSlice(stream, &.{7});
    defer out.deinit();
    const narrow = .{ @as(i8, minInt(i8)), @as(u8, maxInt(u8)), @as(i32, minInt(i32)), @as(u32, maxInt(u32)) };
    const wide = .{ @as(i64, minInt(i64)), @as(u64, maxInt(u64)), @as(f32, 0.5), @as(f64, -0.1) };
    const geometry: icffi.Geometry = .{ .grid = .{ 2, 3, 4 }, .block = .{ 5, 6, 7 }, .shared_mem_bytes = 8 };
    try (try authored("picky")).call(stream, geometry, .{ halves, brains, out } ++ narrow ++ wide);
    try support.expectHolds(i64, stream, out, &.{0});
}

test "wrong arguments are refused" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2 });
    defer x.deinit();
    const total = try Floats.zeros(stream, 2);
    defer total.deinit();
    const stats = try icffi.Buffer(icffi.Stats).zeros(stream, 1);
    defer stats.deinit();
    const tally = try authored("tally_f32");
    const one: f32 = 1;
    inline for (.{
        .{ "the number of arguments is 2, not 3", .{ x, total } },
        .{ "weight is a scalar of f64, not a scalar of f32", .{ x, total, @as(f64, 1) } },
        .{ "weight is a buffer of f32, not a scalar of f32", .{ x, total, x } },
        .{ "x is a scalar of f32, not a buffer of f32", .{ one, total, one } },
        .{ "total is a buffer of stats, not a buffer of f32", .{ x, stats, one } },
    }) |each| try support.expectRefused(error.InvalidValue, "tally_f32: " ++ each[0], tally.call(stream, .{}, each[1]));
    const refusal = tally.call(stream, .covering(2, 32), .{ x, total, one });
    try support.expectRefused(error.InvalidConfiguration, "tally_f32: the kernel cannot take this launch geometry", refusal);
    try support.expectHolds(f32, stream, total, &.{ 0, 0 });
}

test "calls keep their order across streams and in a graph" {
    const first = try support.newStream();
    defer first.deinit();
    const second = try support.newStream();
    defer second.deinit();
    const x = try Floats.fromSlice(first, support.numbers());
    defer x.deinit();
    const total = try Floats.zeros(second, 2);
    defer total.deinit();
    const twice = try authored("twice_f32");
    const tally = try authored("tally_f32");
    const arguments = .{ x, total, @as(f32, 0.5) };
    // The second stream is known as a reader, so it waits only for a call that writes.
    try tally.call(second, .{}, arguments);
    support.block(first);
    try twice.call(first, .covering(x.len, 256), .{ x, x });
    try tally.call(second, .{}, arguments);
    try support.expectHeldUp(second);
    try support.unblock();

    const recording = try icffi.Graph.begin(first);
    defer recording.deinit();
    try tally.call(recording, .{}, arguments);
    const graph = try icffi.Graph.end(recording);
    defer graph.deinit();
    try graph.launch(first);
    const sum = support.sumOf(support.numbers());
    try support.expectHolds(f32, second, total, &.{ 2.5 * sum, 2 * sum });
}

test "a geometry covers its elements or is impossible" {
    for ([_][3]u32{ .{ 0, 256, 1 }, .{ 256, 256, 1 }, .{ 257, 256, 2 }, .{ 3, 0, 3 } }) |each| {
        try testing.expectEqual(each[2], icffi.Geometry.covering(each[0], each[1]).grid[0]);
    }
    try testing.expectEqual(maxInt(u32), icffi.Geometry.covering(maxInt(usize), 1).grid[0]);
}

test "the example clamps, which needs a GPU" {
    const stream = try support.newStream();
    defer stream.deinit();
    const clamp = try find(support.fixture("clamp"), "clamp_f32");
    if (support.liveObjects()) |_| return error.SkipZigTest else |_| {}
    const x = try Floats.fromSlice(stream, &.{ -1, 0.5, 2 });
    defer x.deinit();
    try clamp.call(stream, .covering(3, 256), .{ x, x });
    try support.expectHolds(f32, stream, x, &.{ 0, 0.5, 1 });
}
