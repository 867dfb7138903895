const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const ops = icffi.ops;
const raw = icffi.raw;
const Floats = support.Floats;
const expectEqual = std.testing.expectEqual;
const expectHolds = support.expectHolds;
const expectRefused = support.expectRefused;

fn maxOf(values: []const f32) f32 {
    var largest = -std.math.inf(f32);
    for (values) |value| largest = @max(largest, value);
    return largest;
}

test "reductions of slices" {
    const stream = try support.newStream();
    defer stream.deinit();
    const values = support.numbers();
    const whole = try Floats.fromSlice(stream, values);
    defer whole.deinit();
    for ([_][2]usize{ .{ 0, 0 }, .{ 5, 6 }, .{ 1, 1000 }, .{ 3, values.len } }) |span| {
        const x = try whole.slice(span[0], span[1]);
        try expectEqual(support.sumOf(values[span[0]..span[1]]), try ops.sum(f32, stream, x));
        try expectEqual(maxOf(values[span[0]..span[1]]), try ops.max(f32, stream, x));
    }

    const x = try (try whole.slice(1, 9999)).slice(2, 602);
    const out = try Floats.zeros(stream, 5);
    defer out.deinit();
    try ops.reduceSum(f32, stream, x, try out.slice(0, 2));
    try ops.reduceMax(f32, stream, x, try out.slice(2, 5));
    const first, const second = .{ values[3..515], values[515..603] };
    try expectHolds(f32, stream, out, &.{ support.sumOf(first), support.sumOf(second), maxOf(first), maxOf(second), 0 });
}

test "element-wise kernels, also in place" {
    const stream = try support.newStream();
    defer stream.deinit();
    const a = try Floats.fromSlice(stream, &.{ 1, 2, 3 });
    defer a.deinit();
    const b = try Floats.fromSlice(stream, &.{ 4, 0.5, -2 });
    defer b.deinit();
    const out = try Floats.zeros(stream, 3);
    defer out.deinit();
    try ops.vectorAdd(f32, stream, a, b, out);
    try expectHolds(f32, stream, out, &.{ 5, 2.5, 1 });
    try ops.scale(f32, stream, out, out, -2);
    try expectHolds(f32, stream, out, &.{ -10, -5, -2 });
    try ops.saxpy(f32, stream, a, out, 3);
    try expectHolds(f32, stream, out, &.{ -7, 1, 7 });
    try ops.fmaChain(f32, stream, a, b, out, 2);
    try expectHolds(f32, stream, out, &.{ 21, 3.5, 9 });

    const y = try icffi.Buffer(f64).fromSlice(stream, &.{ 1, 2 });
    defer y.deinit();
    try ops.daxpy(f64, stream, y, y, 1e-12);
    try expectHolds(f64, stream, y, &.{ 1 + 1e-12, 2 + 2e-12 });
}

test "copies and bytes" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try icffi.Buffer(f16).zeros(stream, 5);
    defer x.deinit();
    try (try x.slice(0, 2)).write(stream, &.{ 1, 2 });
    try (try x.slice(3, 5)).copyFrom(stream, try x.slice(0, 2));
    try (try x.slice(0, 1)).setBytes(stream, 0x44);
    try expectHolds(f16, stream, x, &.{ 4.265625, 2, 0, 1, 2 });
    const none = try icffi.Buffer(icffi.Bf16).fromSlice(stream, &.{});
    defer none.deinit();
    try none.read(stream, &.{});
}

test "raw calls take a geometry, and the shape that Zig corrupts by value" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2, 7, 7, 7 });
    defer x.deinit();
    const library = &(try support.library()).raw;
    const in: raw.In(f32) = .{ .ptr = x.ptr, .len = 2 };
    const out: raw.Out(f32) = .{ .ptr = (try x.slice(2, 5)).ptr, .len = 3 };
    var p: raw.LaunchParams = .{ .grid_x = 2, .grid_y = 1, .grid_z = 1, .block_x = 128, .block_y = 1, .block_z = 1, .stream = stream.handle() };
    try expectEqual(.invalid_configuration, raw.kernels.reduce_sum_f32(library, p, in, out));
    p.block_x = 256;
    try expectEqual(.success, raw.kernels.reduce_sum_f32(library, p, in, out));
    try expectHolds(f32, stream, x, &.{ 1, 2, 3, 0, 7 });
    try expectEqual(.success, raw.kernels.vector_add_f32(library, p, in, in, out));
    try expectHolds(f32, stream, x, &.{ 1, 2, 2, 4, 7 });
}

test "a refusal names its cause and writes nothing" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2, 3, 4 });
    defer x.deinit();
    const short = try Floats.zeros(stream, 3);
    defer short.deinit();
    const head, const tail = .{ try x.slice(0, 3), try x.slice(1, 4) };
    const invalid = error.InvalidValue;
    try expectRefused(invalid, "vector_add_f32: out has 3 elements; 4 are needed", ops.vectorAdd(f32, stream, x, x, short));
    try expectRefused(invalid, "scale_f32: out overlaps x but starts elsewhere", ops.scale(f32, stream, head, tail, 2));
    try expectRefused(invalid, "copyFrom: an argument is invalid", tail.copyFrom(stream, head));
    try expectRefused(invalid, "copyFrom: the lengths differ: 3 in the buffer, and 4", short.copyFrom(stream, x));
    try expectRefused(invalid, "write: the lengths differ: 4 in the buffer, and 1", x.write(stream, &.{0}));
    try expectRefused(invalid, "read: the lengths differ: 4 in the buffer, and 0", x.read(stream, &.{}));
    try expectRefused(invalid, "zeros: 4611686018427387904 elements overflow the address space", Floats.zeros(stream, 1 << 62));
    try expectRefused(error.OutOfMemory, "zeros: out of memory", Floats.zeros(stream, 1 << 44));
    const per_thread = icffi.Stream.borrow(std.testing.allocator, try support.library(), @ptrFromInt(2), &support.diagnostics);
    try expectRefused(invalid, "Stream.borrow: the per-thread stream is another stream on each thread", per_thread);
    try std.testing.expectError(error.OutOfBounds, head.slice(1, 4));
    try std.testing.expectError(error.OutOfBounds, head.slice(2, 1));
    try expectHolds(f32, stream, x, &.{ 1, 2, 3, 4 });
    try expectHolds(f32, stream, short, &.{ 0, 0, 0 });
}

test "devices are counted and described" {
    const library = try support.library();
    const count, const device = .{ try library.deviceCount(null), try library.device(0, null) };
    try std.testing.expect(device.name[0] != 0 and device.compute_major >= 8 and device.memory_bytes > device.l2_bytes);
    try expectRefused(error.InvalidDevice, "device: no CUDA device with this number", library.device(count, &support.diagnostics));
    try std.testing.expectError(error.InvalidDevice, icffi.Stream.init(std.testing.allocator, library, count, null));
}
