//! The borders of segments, as for Arrow lists or CSR rows: segment `s` is
//! `in[offsets[s]..offsets[s + 1]]`. They never decrease, and lie from 0 to `data_len`.
const Offsets = @This();

const buffers = @import("buffer.zig");
const call = @import("call.zig");
const ops = @import("ops.zig");
const Buffer = buffers.Buffer;
const Error = @import("errors.zig").Error;
const Stream = @import("Stream.zig");

/// Leave it alone, so that the offsets stay as they were checked.
private_copy: Buffer(i64),
/// The length that they were checked for. A call refuses a shorter input.
data_len: usize,

/// Copies `offsets` on the stream's GPU, checks them for data of `data_len` elements, and waits.
pub fn fromBuffer(stream: Stream, offsets: Buffer(i64), data_len: usize) Error!Offsets {
    return init("Offsets.fromBuffer", Buffer(i64).copyFrom, stream, offsets, data_len);
}

/// Does the same with offsets from the host.
pub fn fromSlice(stream: Stream, offsets: []const i64, data_len: usize) Error!Offsets {
    return init("Offsets.fromSlice", Buffer(i64).write, stream, offsets, data_len);
}

fn init(operation: []const u8, comptime fill: anytype, stream: Stream, source: anytype, data_len: usize) Error!Offsets {
    const self: Offsets = .{ .private_copy = try buffers.allocate(i64, stream, source.len, operation), .data_len = data_len };
    errdefer self.deinit();
    try fill(self.private_copy, stream, source);
    const first_bad = try ops.checkOffsets(stream, self.private_copy, data_len);
    return if (first_bad < 0) self else self.refuse(operation, stream, @intCast(first_bad));
}

fn refuse(self: Offsets, operation: []const u8, stream: Stream, position: usize) Error {
    const reporter = call.reporterOf(stream, operation);
    const start = "offsets[{d}] is {d}, ";
    const bad = try self.at(stream, position);
    if (bad < 0) return reporter.refuse(.invalid_value, start ++ "which is negative", .{ position, bad });
    if (bad > self.data_len) {
        return reporter.refuse(.invalid_value, start ++ "above the data's length of {d}", .{ position, bad, self.data_len });
    }
    const before = try self.at(stream, position - 1);
    return reporter.refuse(.invalid_value, start ++ "below the {d} before it", .{ position, bad, before });
}

fn at(self: Offsets, stream: Stream, position: usize) Error!i64 {
    var value: [1]i64 = undefined;
    const one = self.private_copy.slice(position, position + 1) catch unreachable;
    try one.read(stream, &value);
    return value[0];
}

/// As for a buffer.
pub fn deinit(self: Offsets) void {
    self.private_copy.deinit();
}

/// The number of segments, and so of results: one less than that of the offsets, or 0 for none.
pub fn segments(self: Offsets) usize {
    return self.private_copy.len -| 1;
}

/// As for a buffer.
pub fn moveTo(self: Offsets, stream: Stream) Error!void {
    return self.private_copy.moveTo(stream);
}
