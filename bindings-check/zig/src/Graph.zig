//! Captured calls, to replay any number of times. It keeps their memory, also after the buffers'
//! `deinit`, and has a workspace of its own.
const Graph = @This();

const std = @import("std");
const call = @import("call.zig");
const raw = @import("raw.zig");
const Error = @import("errors.zig").Error;
const Memory = @import("Memory.zig");
const Queue = @import("Queue.zig");
const Stream = @import("Stream.zig");

allocator: std.mem.Allocator,
library: *const raw.Library,
handle: raw.Graph = null,
/// The driver needs launches of one graph to take turns. Each holds its workspace's lock.
uses: std.ArrayList(Memory.Use) = .empty,

/// Gives a stream that records its calls and runs none, while `stream` goes on as usual. It refuses
/// to allocate, to wait and to copy pageable memory. It needs a `deinit`, with or without `end`.
pub fn begin(stream: Stream) Error!Stream {
    const reporter = call.reporterOf(stream, "Graph.begin");
    const parent = try stream.state.direct(reporter);
    var queue: Queue = .{ .allocator = parent.allocator, .library = parent.library, .handle = null, .device = parent.device, .owned = true };
    try reporter.call(.stream_create_beside, .{ parent.handle, &queue.handle });
    const recording: Stream = .{
        .state = try .create(reporter, try Queue.create(reporter, queue), parent),
        .diagnostics = stream.diagnostics,
    };
    errdefer recording.deinit();
    try reporter.call(.graph_begin, .{queue.handle});
    return recording;
}

/// Makes a graph of what a stream from `begin` has recorded. That stream then refuses all calls.
pub fn end(recording: Stream) Error!Graph {
    const reporter = call.reporterOf(recording, "Graph.end");
    const state = recording.state;
    state.calling.lock();
    defer state.calling.unlock();
    try state.checkCapturing(reporter);
    state.capture_ended = true;

    var self: Graph = .{ .allocator = state.queue.allocator, .library = state.queue.library };
    self.uses.ensureTotalCapacityPrecise(self.allocator, state.recorded.items.len + 1) catch return reporter.outOfHostMemory();
    self.uses.appendSliceAssumeCapacity(state.recorded.items);
    self.uses.appendAssumeCapacity(.{ .memory = state.scratch, .writes = true });
    self.uses.shrinkRetainingCapacity(Memory.sortUses(self.uses.items).len);
    for (self.uses.items) |use| use.memory.references.add();
    errdefer self.deinit();
    try reporter.call(.graph_end, .{ state.queue.handle, &self.handle });
    return self;
}

/// A launch under way still finishes.
pub fn deinit(self: Graph) void {
    _ = self.library.runtime.graph_destroy(self.handle);
    for (self.uses.items) |use| use.memory.release();
    self.allocator.free(self.uses.allocatedSlice());
}

/// Enqueues the calls, on any stream of the GPU that they were captured for.
pub fn launch(self: Graph, stream: Stream) Error!void {
    const reporter = call.reporterOf(stream, "launch");
    const queue = try stream.state.direct(reporter);
    return stream.state.enqueue(reporter, self.uses.items, call.runtimeWork(.graph_launch, .{ queue.handle, self.handle }));
}
