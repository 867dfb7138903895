//! The driver's stream. Memory that was used on it keeps it after its `Stream` is gone.
const Queue = @This();

const std = @import("std");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const sharing = @import("sharing.zig");

allocator: std.mem.Allocator,
library: *const raw.Library,
handle: raw.Stream,
device: i32,
owned: bool,
references: sharing.References = .{},
/// Its `Stream` is gone, so it gets no more kernels.
retired: std.atomic.Value(bool) = .init(false),

/// Takes over an owned handle, also where it fails.
pub fn create(reporter: errors.Reporter, fields: Queue) errors.Error!*Queue {
    errdefer fields.destroyHandle();
    const self = fields.allocator.create(Queue) catch return reporter.outOfHostMemory();
    self.* = fields;
    return self;
}

pub fn retain(self: *Queue) *Queue {
    self.references.add();
    return self;
}

pub fn release(self: *Queue) void {
    if (self.references.remove()) {
        self.destroyHandle();
        self.allocator.destroy(self);
    }
}

fn destroyHandle(self: *const Queue) void {
    if (self.owned) _ = self.library.runtime.stream_destroy(self.handle);
}

/// Later work here waits for what `other` has been given so far.
pub fn follow(self: *const Queue, reporter: errors.Reporter, other: *const Queue) errors.Error!void {
    if (self.handle != other.handle) try reporter.call(.stream_follow, .{ self.handle, other.handle });
}
