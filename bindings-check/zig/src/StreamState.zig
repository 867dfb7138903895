//! What the copies of one `Stream` share.
const StreamState = @This();

const std = @import("std");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const sharing = @import("sharing.zig");
const Error = errors.Error;
const Memory = @import("Memory.zig");
const Queue = @import("Queue.zig");
const Reporter = errors.Reporter;

queue: *Queue,
scratch: *Memory,
is_recording: bool,
mailbox: *Memory,
/// Held while a result is on its way through the mailbox.
fetching: sharing.Mutex = .{},

/// Taken after that of any memory.
calling: sharing.Mutex = .{},
/// For the stream of a capture: what its calls have used, with a reference for each entry.
recorded: std.ArrayList(Memory.Use) = .empty,
capture_ended: bool = false,

/// Takes over `queue`, also where it fails. The stream of a capture has a `parent`.
pub fn create(reporter: Reporter, queue: *Queue, parent: ?*Queue) Error!*StreamState {
    errdefer queue.release();
    const scratch = try Memory.onDevice(reporter, parent orelse queue, raw.workspace_bytes);
    errdefer scratch.release();
    const mailbox = try Memory.mailbox(reporter, parent orelse queue);
    errdefer mailbox.release();
    const self = queue.allocator.create(StreamState) catch return reporter.outOfHostMemory();
    self.* = .{ .queue = queue, .scratch = scratch, .mailbox = mailbox, .is_recording = parent != null };
    return self;
}

pub fn destroy(self: *StreamState) void {
    const allocator = self.queue.allocator;
    self.queue.retired.store(true, .monotonic);
    self.queue.release();
    self.scratch.release();
    self.mailbox.release();
    for (self.recorded.items) |use| use.memory.release();
    self.recorded.deinit(allocator);
    allocator.destroy(self);
}

/// The queue, for what a graph cannot hold.
pub fn direct(self: *const StreamState, reporter: Reporter) Error!*Queue {
    if (self.is_recording) {
        return reporter.refuse(.stream_capture_unsupported, "this cannot be captured; do it before or after", .{});
    }
    return self.queue;
}

pub fn checkCapturing(self: *const StreamState, reporter: Reporter) Error!void {
    if (!self.is_recording or self.capture_ended) {
        return reporter.refuse(.invalid_value, "this stream is not capturing", .{});
    }
}

/// Runs `work.run`, which enqueues here and touches no memory but `uses` and the workspace.
/// `uses` is sorted by `Memory.sortUses`.
pub fn enqueue(self: *StreamState, reporter: Reporter, uses: []const Memory.Use, work: anytype) Error!void {
    if (self.is_recording) return self.record(reporter, uses, work);
    const Alone = struct {
        mutex: *sharing.Mutex,
        work: @TypeOf(work),

        pub fn run(alone: @This(), inner: Reporter) Error!void {
            alone.mutex.lock();
            defer alone.mutex.unlock();
            return alone.work.run(inner);
        }
    };
    return Memory.inOrder(reporter, self.queue, uses, Alone{ .mutex = &self.calling, .work = work });
}

fn record(self: *StreamState, reporter: Reporter, uses: []const Memory.Use, work: anytype) Error!void {
    self.calling.lock();
    defer self.calling.unlock();
    try self.checkCapturing(reporter);
    for (uses) |use| try use.memory.checkReachable(reporter, self.queue);
    self.recorded.ensureUnusedCapacity(self.queue.allocator, uses.len) catch return reporter.outOfHostMemory();
    try work.run(reporter);
    for (uses) |use| use.memory.references.add();
    self.recorded.appendSliceAssumeCapacity(uses);
}
