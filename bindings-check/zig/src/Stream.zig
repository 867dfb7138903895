//! A queue of work on one GPU, with a workspace of its own.
const Stream = @This();

const std = @import("std");
const call = @import("call.zig");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const Error = errors.Error;
const Library = @import("Library.zig");
const Queue = @import("Queue.zig");
const StreamState = @import("StreamState.zig");

state: *StreamState,
/// Gets the cause of each error of a call on this copy. Threads that share a stream each set their
/// own, or null.
diagnostics: ?*errors.Diagnostics,

/// CU_STREAM_PER_THREAD
const per_thread_stream = 2;

/// Makes a stream on the GPU with this number. It does not wait for the default stream.
/// `allocator` also serves all that is made on the stream, from each thread that uses those.
pub fn init(allocator: std.mem.Allocator, library: *const Library, number: i32, diagnostics: ?*errors.Diagnostics) Error!Stream {
    const reporter: errors.Reporter = .{ .library = &library.raw, .diagnostics = diagnostics, .operation = "Stream.init" };
    var queue: Queue = .{ .allocator = allocator, .library = &library.raw, .handle = null, .device = number, .owned = true };
    try reporter.call(.stream_create, .{ number, &queue.handle });
    return .{ .state = try .create(reporter, try Queue.create(reporter, queue), null), .diagnostics = diagnostics };
}

/// Wraps a cudaStream_t or CUstream of another binding. It must stay valid until the result, and
/// each buffer, event and graph used with it, are gone. Its owner must not capture it during any of
/// their calls. For the null stream, all threads that make those calls need the same current context.
pub fn borrow(allocator: std.mem.Allocator, library: *const Library, foreign: raw.Stream, diagnostics: ?*errors.Diagnostics) Error!Stream {
    const reporter: errors.Reporter = .{ .library = &library.raw, .diagnostics = diagnostics, .operation = "Stream.borrow" };
    if (@intFromPtr(foreign) == per_thread_stream) {
        return reporter.refuse(.invalid_value, "the per-thread stream is another stream on each thread", .{});
    }
    var queue: Queue = .{ .allocator = allocator, .library = &library.raw, .handle = foreign, .device = 0, .owned = false };
    try reporter.call(.stream_device, .{ foreign, &queue.device });
    try reporter.call(.preload, .{foreign});
    return .{ .state = try .create(reporter, try Queue.create(reporter, queue), null), .diagnostics = diagnostics };
}

/// It does not wait, and the stream's work still runs.
pub fn deinit(self: Stream) void {
    self.state.destroy();
}

/// Waits for all of its work.
pub fn synchronize(self: Stream) Error!void {
    const reporter = call.reporterOf(self, "synchronize");
    try reporter.call(.stream_synchronize, .{(try self.state.direct(reporter)).handle});
}

/// The number of its GPU.
pub fn device(self: Stream) i32 {
    return self.state.queue.device;
}

/// Its cudaStream_t.
pub fn handle(self: Stream) raw.Stream {
    return self.state.queue.handle;
}
