//! The work that a stream had been given at some moment.
const Event = @This();

const call = @import("call.zig");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const Error = errors.Error;
const Stream = @import("Stream.zig");

library: *const raw.Library,
/// Its cudaEvent_t.
handle: raw.Event,
/// At first, that of its stream.
diagnostics: ?*errors.Diagnostics,

/// Marks the stream's work so far.
pub fn record(stream: Stream) Error!Event {
    const reporter = call.reporterOf(stream, "record");
    const queue = try stream.state.direct(reporter);
    var self: Event = .{ .library = queue.library, .handle = null, .diagnostics = stream.diagnostics };
    try reporter.call(.event_create, .{ queue.handle, &self.handle });
    errdefer self.deinit();
    try reporter.call(.event_record, .{ queue.handle, self.handle });
    return self;
}

/// Streams that wait for it still do.
pub fn deinit(self: Event) void {
    _ = self.library.runtime.event_destroy(self.handle);
}

/// Makes later work on `stream` wait for the event. The host does not wait.
pub fn precede(self: Event, stream: Stream) Error!void {
    const reporter = call.reporterOf(stream, "precede");
    try reporter.call(.stream_wait, .{ (try stream.state.direct(reporter)).handle, self.handle });
}

/// It does not wait.
pub fn isDone(self: Event) Error!bool {
    var done: u32 = 0;
    try self.reporterFor("isDone").call(.event_query, .{ self.handle, &done });
    return done != 0;
}

/// Waits for the work.
pub fn synchronize(self: Event) Error!void {
    try self.reporterFor("synchronize").call(.event_synchronize, .{self.handle});
}

/// Waits for both events, and gives the GPU's time from `start` to this one.
pub fn millisecondsSince(self: Event, start: Event) Error!f32 {
    const reporter = self.reporterFor("millisecondsSince");
    var milliseconds: f32 = 0;
    try reporter.call(.event_synchronize, .{start.handle});
    try reporter.call(.event_synchronize, .{self.handle});
    try reporter.call(.event_elapsed, .{ start.handle, self.handle, &milliseconds });
    return milliseconds;
}

fn reporterFor(self: Event, operation: []const u8) errors.Reporter {
    return .{ .library = self.library, .diagnostics = self.diagnostics, .operation = operation };
}
