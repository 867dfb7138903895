//! What only the simulator can show: leaks, failures of the driver, and a second device.
const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const ops = icffi.ops;
const Floats = support.Floats;
const expectEqual = std.testing.expectEqual;
const expectRefused = support.expectRefused;

fn useEverything(allocator: std.mem.Allocator) !void {
    const first = try icffi.Stream.init(allocator, try support.library(), 0, &support.diagnostics);
    defer first.deinit();
    const second = try icffi.Stream.init(allocator, try support.library(), 0, &support.diagnostics);
    defer second.deinit();
    const x = try Floats.fromSlice(first, &.{ 1, 2 });
    defer x.deinit();
    const y = try Floats.zeros(second, 2);
    defer y.deinit();
    const out = try icffi.Pinned(f32).zeros(first, 1);
    defer out.deinit();
    const recording = try icffi.Graph.begin(first);
    defer recording.deinit();
    try y.copyFrom(recording, x);
    try ops.sumInto(f32, recording, y, out.buffer);
    const graph = try icffi.Graph.end(recording);
    defer graph.deinit();
    try graph.launch(second);
    const event = try icffi.Event.record(second);
    defer event.deinit();
    _ = try event.isDone();
    try expectEqual(try ops.sum(f32, first, y), (try out.acquire(null))[0]);
    out.release();
    const ends = try icffi.Buffer(i64).fromSlice(first, &.{ 0, 2 });
    defer ends.deinit();
    const offsets = try icffi.Offsets.fromBuffer(second, ends, 2);
    defer offsets.deinit();
    try ops.sumSegments(f32, first, x, offsets, out.buffer);
    _ = icffi.Offsets.fromSlice(first, &.{ 1, 0 }, 2) catch |failure| return if (failure != error.InvalidValue) failure;
    return error.TestExpectedError;
}

test "each failure of the driver or the allocator comes back, and nothing leaks" {
    const before = try support.liveObjects();
    var round: u32, var failures: u32 = .{ 0, 0 };
    while (support.planFailure(round)) : (round += 1) {
        useEverything(std.testing.allocator) catch |failure| {
            try expectEqual(error.Driver, failure);
            try expectEqual(214, @intFromEnum(support.diagnostics.status));
            failures += 1;
        };
        try expectEqual(before, try support.liveObjects());
    }
    try std.testing.expect(failures >= 20);
    try std.testing.checkAllAllocationFailures(std.testing.allocator, useEverything, .{});
    try expectEqual(before, try support.liveObjects());
}

test "streams that once read a buffer do not pile up" {
    const writer = try support.newStream();
    defer writer.deinit();
    const x = try Floats.fromSlice(writer, &.{ 1, 2 });
    defer x.deinit();
    const before = try support.liveObjects();
    for (0..20) |_| {
        const reader = try support.newStream();
        defer reader.deinit();
        try expectEqual(3, try ops.sum(f32, reader, x));
    }
    try expectEqual(before + 1, try support.liveObjects());
}

test "a second device takes only its own and pinned memory" {
    _ = try support.liveObjects();
    const first = try support.newStream();
    defer first.deinit();
    const second = try icffi.Stream.init(std.testing.allocator, try support.library(), 1, &support.diagnostics);
    defer second.deinit();
    const x = try Floats.fromSlice(first, &.{ 1, 2 });
    defer x.deinit();
    const pinned = try icffi.Pinned(f32).zeros(first, 2);
    defer pinned.deinit();
    const recording = try icffi.Graph.begin(second);
    defer recording.deinit();
    const cause = ": a buffer is on device 0, and the stream on device 1";
    try expectRefused(error.InvalidValue, "sum_f32" ++ cause, ops.sum(f32, second, x));
    try expectRefused(error.InvalidValue, "setBytes" ++ cause, x.setBytes(recording, 0));
    try pinned.buffer.copyFrom(first, x);
    try expectEqual(3, try ops.sum(f32, second, pinned.buffer));
    const borrowed = try icffi.Stream.borrow(std.testing.allocator, try support.library(), second.handle(), null);
    defer borrowed.deinit();
    try expectEqual(1, borrowed.device());
}

test "a mailbox whose wait failed is not reused" {
    const before = try support.liveObjects();
    {
        // Not the testing allocator, which would object to the leak.
        const stream = try icffi.Stream.init(std.heap.c_allocator, try support.library(), 0, null);
        defer stream.deinit();
        const x = try Floats.fromSlice(stream, &.{ 1, 2 });
        defer x.deinit();
        support.failNextWait();
        try std.testing.expectError(error.Driver, ops.sum(f32, stream, x));
        try stream.synchronize();
    }
    try expectEqual(before + 2, try support.liveObjects()); // the mailbox and its stream
}
