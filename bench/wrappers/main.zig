//! Zig's side of referee.h.
const std = @import("std");
const icffi = @import("icffi");

const Turn = extern struct { len: u64, calls: u32, work: enum(u32) { sum_into, sum, argmax, clamp, sum_segments, sum_rows } };
extern fn start_race(stream: icffi.raw.Stream, x: usize, out: usize, offsets: usize) void;
extern fn next_turn(turn: *Turn, fetched: f32) bool;
extern fn start_clock() void;

pub fn main() !void {
    const library = try icffi.Library.load(.{});
    const stream = try icffi.Stream.init(std.heap.c_allocator, &library, 0, null);
    const all = try icffi.Buffer(f32).zeros(stream, 1 << 26);
    const out = try icffi.Buffer(f32).zeros(stream, 64);
    const borders = try icffi.Buffer(i64).zeros(stream, 2 * (out.len + 1));
    const clamp = try icffi.PackageKernel.find(&library, std.posix.getenv("CLAMP") orelse "", "clamp_f32", null);
    var turn: Turn = undefined;
    var fetched: f32 = 0;
    start_race(stream.handle(), all.ptr, out.ptr, borders.ptr);
    const few = try icffi.Offsets.fromBuffer(stream, try borders.slice(0, out.len + 1), 1 << 10);
    const many = try icffi.Offsets.fromBuffer(stream, try borders.slice(out.len + 1, borders.len), all.len);
    while (next_turn(&turn, fetched)) {
        const x = try all.slice(0, turn.len);
        const offsets = if (x.len == all.len) many else few;
        start_clock();
        for (0..turn.calls) |_| {
            switch (turn.work) {
                .sum_into => try icffi.ops.sumInto(f32, stream, x, out),
                .sum => fetched = try icffi.ops.sum(f32, stream, x),
                .argmax => fetched = @floatFromInt((try icffi.ops.argmax(f32, stream, x)).index),
                .clamp => try clamp.call(stream, .covering(x.len, 256), .{ x, x }),
                .sum_segments => try icffi.ops.sumSegments(f32, stream, x, offsets, out),
                .sum_rows => try icffi.ops.sumAxis(f32, stream, x, out, out.len, x.len / out.len, 1),
            }
        }
    }
}
