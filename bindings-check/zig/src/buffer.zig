const std = @import("std");
const call = @import("call.zig");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const Error = errors.Error;
const Memory = @import("Memory.zig");
const Reporter = errors.Reporter;
const Stream = @import("Stream.zig");

/// Elements in memory that a GPU can reach, or a slice of them. Calls that share memory take effect
/// in the order in which they were made, on whichever streams.
pub fn Buffer(comptime T: type) type {
    _ = raw.suffix(T);
    return struct {
        const Self = @This();
        pub const Element = T;

        memory: *Memory,
        /// Other code may use it on a stream after `moveTo`.
        ptr: raw.Pointer,
        len: usize,

        /// Allocates on the stream's GPU, and enqueues the zeroing.
        pub fn zeros(stream: Stream, len: usize) Error!Self {
            const self = try allocate(T, stream, len, "zeros");
            errdefer self.deinit();
            try self.setBytes(stream, 0);
            return self;
        }

        /// Allocates on the stream's GPU, copies and waits.
        pub fn fromSlice(stream: Stream, values: []const T) Error!Self {
            const self = try allocate(T, stream, values.len, "fromSlice");
            errdefer self.deinit();
            try self.write(stream, values);
            return self;
        }

        /// Wraps memory that work on `producer` makes or uses. A call on another stream waits for
        /// `producer`, which then waits for that call. The memory's owner must use it only in that
        /// stream's order, and free it in that order too, once the result and its graphs are gone.
        pub fn borrow(producer: Stream, ptr: raw.Pointer, len: usize) Error!Self {
            const reporter = call.reporterOf(producer, "borrow");
            _ = try bytesOf(T, reporter, len);
            return .{ .memory = try .borrowed(reporter, try producer.state.direct(reporter), ptr), .ptr = ptr, .len = len };
        }

        /// The memory is freed after its graphs are gone and its queued work is done.
        pub fn deinit(self: Self) void {
            self.memory.release();
        }

        /// The elements from `start` up to `end`. It lasts as long as the buffer, and needs no `deinit`.
        pub fn slice(self: Self, start: usize, end: usize) error{OutOfBounds}!Self {
            if (start > end or end > self.len) return error.OutOfBounds;
            return .{ .memory = self.memory, .ptr = self.ptr + start * @sizeOf(T), .len = end - start };
        }

        /// Copies from the host, and waits.
        pub fn write(self: Self, stream: Stream, values: []const T) Error!void {
            const reporter = call.reporterOf(stream, "write");
            try self.checkLen(reporter, values.len);
            return self.copyAndWait(reporter, stream, true, self.ptr, @intFromPtr(values.ptr));
        }

        /// Copies to the host, and waits.
        pub fn read(self: Self, stream: Stream, values: []T) Error!void {
            const reporter = call.reporterOf(stream, "read");
            try self.checkLen(reporter, values.len);
            return self.copyAndWait(reporter, stream, false, @intFromPtr(values.ptr), self.ptr);
        }

        /// Enqueues a copy of `source`, which has the same length and does not overlap.
        pub fn copyFrom(self: Self, stream: Stream, source: Self) Error!void {
            const reporter = call.reporterOf(stream, "copyFrom");
            try self.checkLen(reporter, source.len);
            var uses = [_]Memory.Use{ source.use(false), self.use(true) };
            const work = call.runtimeWork(.copy, .{ stream.handle(), self.ptr, source.ptr, self.bytes() });
            return stream.state.enqueue(reporter, Memory.sortUses(&uses), work);
        }

        /// Enqueues setting each byte to `value`.
        pub fn setBytes(self: Self, stream: Stream, value: u8) Error!void {
            const work = call.runtimeWork(.memset, .{ stream.handle(), self.ptr, value, self.bytes() });
            return stream.state.enqueue(call.reporterOf(stream, "setBytes"), &.{self.use(true)}, work);
        }

        /// Makes `stream` wait now for the others that use this memory, as a write on it would. It
        /// then does not wait for what they are given in between.
        pub fn moveTo(self: Self, stream: Stream) Error!void {
            const Nothing = struct {
                pub fn run(_: @This(), _: Reporter) Error!void {}
            };
            return stream.state.enqueue(call.reporterOf(stream, "moveTo"), &.{self.use(true)}, Nothing{});
        }

        fn use(self: Self, writes: bool) Memory.Use {
            return .{ .memory = self.memory, .writes = writes };
        }

        fn bytes(self: Self) u64 {
            return self.len * @sizeOf(T);
        }

        fn checkLen(self: Self, reporter: Reporter, other: usize) Error!void {
            if (other != self.len) {
                return reporter.refuse(.invalid_value, "the lengths differ: {d} in the buffer, and {d}", .{ self.len, other });
            }
        }

        /// Without the stream's lock, so that other threads can go on enqueuing.
        fn copyAndWait(self: Self, reporter: Reporter, stream: Stream, writes: bool, to: raw.Pointer, from: raw.Pointer) Error!void {
            const queue = try stream.state.direct(reporter);
            const work: CopyAndWait = .{ .stream = queue.handle, .to = to, .from = from, .bytes = self.bytes() };
            return Memory.inOrder(reporter, queue, &.{self.use(writes)}, work);
        }
    };
}

const CopyAndWait = struct {
    stream: raw.Stream,
    to: raw.Pointer,
    from: raw.Pointer,
    bytes: u64,

    pub fn run(self: CopyAndWait, reporter: Reporter) Error!void {
        try reporter.call(.copy, .{ self.stream, self.to, self.from, self.bytes });
        try reporter.call(.stream_synchronize, .{self.stream});
    }
};

/// The caller writes all of it.
pub fn allocate(comptime T: type, stream: Stream, len: usize, operation: []const u8) Error!Buffer(T) {
    const reporter = call.reporterOf(stream, operation);
    const memory = try Memory.onDevice(reporter, try stream.state.direct(reporter), try bytesOf(T, reporter, len));
    return .{ .memory = memory, .ptr = memory.ptr, .len = len };
}

pub fn bytesOf(comptime T: type, reporter: Reporter, len: usize) Error!u64 {
    if (len > std.math.maxInt(isize) / @sizeOf(T)) {
        return reporter.refuse(.invalid_value, "{d} elements overflow the address space", .{len});
    }
    return len * @sizeOf(T);
}
