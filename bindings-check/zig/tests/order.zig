//! Launch semantics, and memory that queued work still uses.
const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const ops = icffi.ops;
const Floats = support.Floats;
const expectEqual = std.testing.expectEqual;
const expectHolds = support.expectHolds;
const expectRefused = support.expectRefused;

test "calls return while the stream is blocked, and run in order" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2 });
    defer x.deinit();
    const out = try icffi.Pinned(f32).zeros(stream, 1);
    defer out.deinit();
    support.block(stream);
    {
        const y = try Floats.zeros(stream, 2);
        defer y.deinit();
        try ops.vectorAdd(f32, stream, x, y, y);
        try ops.scale(f32, stream, y, y, 10);
        try ops.vectorAdd(f32, stream, x, y, y);
        try ops.sumInto(f32, stream, y, out.buffer);
    }
    try support.expectHeldUp(stream);
    try support.unblock();
    try expectEqual(33, (try out.acquire(null))[0]);
}

test "another stream reads after a write, and writes after a read" {
    const first = try support.newStream();
    defer first.deinit();
    const second = try support.newStream();
    defer second.deinit();
    const x = try Floats.fromSlice(first, &.{ 1, 2 });
    defer x.deinit();
    const out = try Floats.zeros(second, 1);
    defer out.deinit();
    support.block(first);
    try ops.scale(f32, first, x, x, 10);
    try ops.sumInto(f32, second, x, out);
    try support.unblock();
    try expectHolds(f32, second, out, &.{30});

    support.block(second);
    try ops.maxInto(f32, second, x, out);
    try ops.scale(f32, first, x, x, 0);
    try support.expectHeldUp(first);
    try support.unblock();
    try expectHolds(f32, first, out, &.{20});
}

test "readers do not wait for each other, nor a moved buffer for later work" {
    const writer = try support.newStream();
    defer writer.deinit();
    const blocked = try support.newStream();
    defer blocked.deinit();
    const free = try support.newStream();
    defer free.deinit();
    const shared = try Floats.fromSlice(writer, &.{ 1, 2 });
    defer shared.deinit();
    const moved = try Floats.fromSlice(blocked, &.{ 3, 4 });
    defer moved.deinit();
    const out = try Floats.zeros(blocked, 1);
    defer out.deinit();
    try moved.moveTo(free);
    support.block(blocked);
    try ops.sumInto(f32, blocked, shared, out);
    try expectEqual(3, try ops.sum(f32, free, shared));
    try expectEqual(7, try ops.sum(f32, free, moved));
    try support.unblock();
}

test "deinit waits for the readers on the device, and not on the host" {
    const writer = try support.newStream();
    defer writer.deinit();
    const out = try Floats.zeros(writer, 1);
    defer out.deinit();
    {
        const reader = try support.newStream();
        defer reader.deinit();
        const x = try Floats.fromSlice(writer, support.numbers());
        defer x.deinit();
        support.block(reader);
        try ops.sumInto(f32, reader, x, out);
    }
    try support.expectHeldUp(writer);
    try support.unblock();
    try expectHolds(f32, writer, out, &.{support.sumOf(support.numbers())});
}

test "pinned memory is the host's or the streams', and never both" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 9, 9 });
    defer x.deinit();
    {
        const pinned = try icffi.Pinned(f32).zeros(stream, 2);
        defer pinned.deinit();
        (try pinned.acquire(null))[1] = 5;
        const in_use = ": the host is using this pinned memory";
        try expectRefused(error.InvalidValue, "sum_f32" ++ in_use, ops.sum(f32, stream, pinned.buffer));
        try expectRefused(error.InvalidValue, "acquire" ++ in_use, pinned.acquire(&support.diagnostics));
        pinned.release();
        try x.copyFrom(stream, pinned.buffer);
        (try pinned.acquire(null))[1] = 6;
        pinned.release();
        try ops.saxpy(f32, stream, pinned.buffer, x, 10);
    }
    try expectHolds(f32, stream, x, &.{ 0, 65 });
    const none = try icffi.Pinned(f64).zeros(stream, 0);
    defer none.deinit();
    try expectEqual(0, (try none.acquire(null)).len);
}

test "events order streams and tell time" {
    const first = try support.newStream();
    defer first.deinit();
    const second = try support.newStream();
    defer second.deinit();
    const start = try icffi.Event.record(first);
    defer start.deinit();
    try start.synchronize();
    support.block(first);
    const end = try icffi.Event.record(first);
    defer end.deinit();
    try end.precede(second);
    try support.expectHeldUp(second);
    try std.testing.expect(try start.isDone() and !try end.isDone());
    try support.unblock();
    try std.testing.expect(try end.millisecondsSince(start) >= 49 and try end.isDone());
}

test "borrowed memory keeps its producer's order" {
    const library = try support.library();
    const runtime, const foreign = .{ library.raw.runtime, support.foreignStream() };
    var ptr: icffi.raw.Pointer = 0;
    try expectEqual(.success, runtime.alloc(foreign, 2, &ptr));
    {
        const own = try support.newStream();
        defer own.deinit();
        const producer = try icffi.Stream.borrow(std.testing.allocator, library, foreign, null);
        defer producer.deinit();
        const x = try icffi.Buffer(u8).borrow(producer, ptr, 2);
        defer x.deinit();
        const seen = try icffi.Buffer(u8).zeros(own, 2);
        defer seen.deinit();
        for ([_]u8{ 1, 2 }) |byte| {
            support.block(producer);
            try expectEqual(.success, runtime.memset(foreign, ptr, byte, 2));
            try seen.copyFrom(own, x);
            try support.unblock();
            try expectHolds(u8, own, seen, &.{ byte, byte });
        }
        support.block(own);
        try seen.copyFrom(own, x);
        try expectEqual(.success, runtime.memset(foreign, ptr, 3, 2));
        try support.expectHeldUp(producer);
        try support.unblock();
        try expectHolds(u8, own, seen, &.{ 2, 2 });
    }
    try expectEqual(.success, runtime.free(foreign, ptr));
    try expectEqual(.success, runtime.stream_synchronize(foreign));
}

const Shared = struct {
    stream: icffi.Stream,
    x: Floats,
    total: f32,
    count: Floats,

    fn work(self: Shared, factor: f32, result: *anyerror!void) void {
        result.* = self.tryWork(factor);
    }

    fn tryWork(self: Shared, factor: f32) !void {
        const own = try icffi.Stream.init(std.testing.allocator, try support.library(), 0, null);
        defer own.deinit();
        const scaled = try Floats.zeros(own, self.x.len);
        defer scaled.deinit();
        for ([_]icffi.Stream{ own, self.stream, self.stream, own }) |stream| {
            try ops.scale(f32, stream, self.x, scaled, factor);
            try expectEqual(factor * self.total, try ops.sum(f32, self.stream, scaled));
            try ops.saxpy(f32, stream, try self.x.slice(0, 1), self.count, -1);
        }
    }
};

test "threads share a stream and buffers" {
    const stream = try icffi.Stream.init(std.testing.allocator, try support.library(), 0, null);
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, support.numbers());
    defer x.deinit();
    const count = try Floats.zeros(stream, 1);
    defer count.deinit();
    const shared: Shared = .{ .stream = stream, .x = x, .total = support.sumOf(support.numbers()), .count = count };
    var threads: [16]std.Thread = undefined;
    var results: [threads.len]anyerror!void = undefined;
    for (&threads, &results, 0..) |*thread, *result, i| {
        thread.* = try .spawn(.{}, Shared.work, .{ shared, @as(f32, @floatFromInt(i)), result });
    }
    for (threads) |thread| thread.join();
    for (results) |result| try result;
    try expectHolds(f32, stream, count, &.{9 * 4 * threads.len});
}
