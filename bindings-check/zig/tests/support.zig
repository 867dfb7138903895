//! The functions of tests/wrappers/support.h, and what several tests share.
const std = @import("std");
const icffi = @import("icffi");
const raw = icffi.raw;
const testing = std.testing;

pub const Floats = icffi.Buffer(f32);
pub var diagnostics: icffi.Diagnostics = .{};
var loaded: ?icffi.Library = null;

extern "c" fn usleep(microseconds: c_uint) c_int;

pub fn library() !*const icffi.Library {
    if (loaded == null) loaded = try icffi.Library.load(.{});
    return &loaded.?;
}

pub fn newStream() !icffi.Stream {
    return icffi.Stream.init(testing.allocator, try library(), 0, &diagnostics);
}

/// The result lasts until the next call.
pub fn fixture(name: []const u8) [:0]const u8 {
    const static = struct {
        var path: [4096]u8 = undefined;
    };
    const folder = std.c.getenv("ICFFI_TEST_FIXTURES") orelse @panic("scripts/test names the fixtures");
    const path = std.fmt.bufPrint(&static.path, "{s}/lib{s}.so\x00", .{ folder, name }) catch @panic("a long path");
    return path[0 .. path.len - 1 :0];
}

fn function(comptime F: type, name: [:0]const u8) *const F {
    return @ptrCast(@alignCast(std.c.dlsym(std.c.dlopen(fixture("support"), .{ .NOW = true }), name).?));
}

pub fn block(stream: icffi.Stream) void {
    function(fn (raw.Stream) callconv(.c) void, "block_stream")(stream.handle());
}

/// Fails if a call has waited for the blocked stream.
pub fn unblock() !void {
    try testing.expect(function(fn () callconv(.c) bool, "unblock_stream")());
}

pub fn foreignStream() raw.Stream {
    return function(fn () callconv(.c) raw.Stream, "foreign_stream")();
}

/// Skips the test on a GPU.
pub fn liveObjects() !i64 {
    const count = function(fn () callconv(.c) i64, "live_objects")();
    return if (count < 0) error.SkipZigTest else count;
}

pub fn planFailure(round: u32) bool {
    return function(fn (u32) callconv(.c) bool, "plan_failure")(round);
}

pub fn failNextWait() void {
    function(fn () callconv(.c) void, "fail_next_wait")();
}

/// That its work so far is still not done, after time enough.
pub fn expectHeldUp(stream: icffi.Stream) !void {
    const event = try icffi.Event.record(stream);
    defer event.deinit();
    _ = try event.isDone();
    _ = usleep(50_000);
    try testing.expect(!try event.isDone());
}

/// Small and whole, so that any order of additions is exact, and enough for a sum to use its workspace.
pub fn numbers() []const f32 {
    const static = struct {
        var values: [40_001]f32 = undefined;
    };
    for (&static.values, 0..) |*value, i| value.* = @as(f32, @floatFromInt(i * 7 % 23)) - 9;
    static.values[33_333] = 99;
    return &static.values;
}

pub fn sumOf(values: []const f32) f32 {
    var total: f32 = 0;
    for (values) |value| total += value;
    return total;
}

/// What `sum` and `argmax` should give, for `count` groups of finite numbers.
pub fn Results(comptime count: usize) type {
    return struct {
        sums: [count]f32,
        tops: [count]f32,
        indices: [count]i64,

        pub fn reduce(self: *@This(), place: usize, group: []const f32) void {
            self.sums[place] = sumOf(group);
            self.tops[place] = if (group.len == 0) -std.math.inf(f32) else std.mem.max(f32, group);
            self.indices[place] = if (std.mem.indexOfScalar(f32, group, self.tops[place])) |index| @intCast(index) else -1;
        }
    };
}

pub fn expectHolds(comptime T: type, stream: icffi.Stream, buffer: icffi.Buffer(T), expected: []const T) !void {
    var found: [64]T = undefined;
    try buffer.read(stream, found[0..buffer.len]);
    try testing.expectEqualSlices(T, expected, found[0..buffer.len]);
}

pub fn expectRefused(expected: anyerror, message: []const u8, result: anytype) !void {
    if (result) |_| return error.TestExpectedError else |found| try testing.expectEqual(expected, found);
    try testing.expectEqualStrings(message, diagnostics.message());
}
