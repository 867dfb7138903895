const std = @import("std");
const buffers = @import("buffer.zig");
const call = @import("call.zig");
const errors = @import("errors.zig");
const Memory = @import("Memory.zig");
const Stream = @import("Stream.zig");

/// Page-locked host memory. Kernels and `copyFrom` use its `buffer` on any GPU, without waiting and
/// also in a graph.
pub fn Pinned(comptime T: type) type {
    return struct {
        const Self = @This();

        buffer: buffers.Buffer(T),

        /// Allocates in the stream's context.
        pub fn zeros(stream: Stream, len: usize) errors.Error!Self {
            const reporter = call.reporterOf(stream, "zeros");
            const memory = try Memory.pinned(reporter, try stream.state.direct(reporter), try buffers.bytesOf(T, reporter, len));
            const self: Self = .{ .buffer = .{ .memory = memory, .ptr = memory.ptr, .len = len } };
            @memset(std.mem.sliceAsBytes(self.elements()), 0);
            return self;
        }

        /// Waits for its queued work, unless a graph still keeps it.
        pub fn deinit(self: Self) void {
            self.buffer.deinit();
        }

        /// Waits for the streams that use it, and gives the host its elements. Until `release`, calls
        /// and graph launches that use it are refused.
        pub fn acquire(self: Self, diagnostics: ?*errors.Diagnostics) errors.Error![]T {
            const memory = self.buffer.memory;
            try memory.lendToHost(.{ .library = memory.library, .diagnostics = diagnostics, .operation = "acquire" });
            return self.elements();
        }

        pub fn release(self: Self) void {
            self.buffer.memory.returnFromHost();
        }

        fn elements(self: Self) []T {
            return if (self.buffer.len == 0) &.{} else @as([*]T, @ptrFromInt(self.buffer.ptr))[0..self.buffer.len];
        }
    };
}
