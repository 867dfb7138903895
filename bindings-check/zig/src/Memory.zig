//! An allocation, and the order of its uses across streams.
const Memory = @This();

const std = @import("std");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const sharing = @import("sharing.zig");
const Error = errors.Error;
const Queue = @import("Queue.zig");
const Reporter = errors.Reporter;

allocator: std.mem.Allocator,
library: *const raw.Library,
ptr: raw.Pointer = 0,
kind: union(enum) {
    device: i32,
    pinned,
    /// Pinned too, but each use has been waited for.
    mailbox,
    /// Its producer may use it between any two of our calls.
    borrowed: *Queue,
},
references: sharing.References = .{},

mutex: sharing.Mutex = .{},
/// The stream that last wrote it, and then those that have read it since.
users: std.ArrayList(*Queue) = .empty,
on_host: bool = false,

/// What one call does with one memory.
pub const Use = struct { memory: *Memory, writes: bool };

pub fn onDevice(reporter: Reporter, queue: *Queue, bytes: u64) Error!*Memory {
    const self = try create(reporter, queue, .{ .device = queue.device });
    errdefer self.release();
    try self.admit(reporter, queue, true);
    try reporter.call(.alloc, .{ queue.handle, bytes, &self.ptr });
    return self;
}

pub fn pinned(reporter: Reporter, queue: *Queue, bytes: u64) Error!*Memory {
    const self = try create(reporter, queue, .pinned);
    errdefer self.release();
    try reporter.call(.pinned_alloc, .{ queue.handle, bytes, &self.ptr });
    return self;
}

pub fn mailbox(reporter: Reporter, queue: *Queue) Error!*Memory {
    const self = try create(reporter, queue, .mailbox);
    errdefer self.release();
    try reporter.call(.mailbox_acquire, .{ queue.handle, &self.ptr });
    return self;
}

pub fn borrowed(reporter: Reporter, producer: *Queue, ptr: raw.Pointer) Error!*Memory {
    const self = try create(reporter, producer, .{ .borrowed = producer });
    _ = producer.retain();
    self.ptr = ptr;
    return self;
}

fn create(reporter: Reporter, queue: *Queue, kind: @FieldType(Memory, "kind")) Error!*Memory {
    const self = queue.allocator.create(Memory) catch return reporter.outOfHostMemory();
    self.* = .{ .allocator = queue.allocator, .library = queue.library, .kind = kind };
    return self;
}

pub fn release(self: *Memory) void {
    if (!self.references.remove()) return;
    // After a failure of the driver, only a leak is safe.
    self.free(.{ .library = self.library, .operation = "deinit" }) catch {};
    self.forgetUsers();
    self.allocator.destroy(self);
}

fn free(self: *Memory, reporter: Reporter) Error!void {
    const users = self.users.items;
    switch (self.kind) {
        .device => if (self.ptr != 0) {
            for (users) |user| try users[0].follow(reporter, user);
            try reporter.call(.free, .{ users[0].handle, self.ptr });
        },
        .pinned => {
            try self.awaitUsers(reporter);
            try reporter.call(.pinned_free, .{self.ptr});
        },
        .mailbox => try reporter.call(.mailbox_release, .{self.ptr}),
        .borrowed => |producer| producer.release(),
    }
}

fn awaitUsers(self: *Memory, reporter: Reporter) Error!void {
    for (self.users.items) |user| try reporter.call(.stream_synchronize, .{user.handle});
}

fn forgetUsers(self: *Memory) void {
    for (self.users.items) |user| user.release();
    self.users.clearAndFree(self.allocator);
}

/// Waits for the streams that use it, and keeps them out until `returnFromHost`.
pub fn lendToHost(self: *Memory, reporter: Reporter) Error!void {
    self.mutex.lock();
    defer self.mutex.unlock();
    try self.checkNotOnHost(reporter);
    try self.awaitUsers(reporter);
    self.forgetUsers();
    self.on_host = true;
}

pub fn returnFromHost(self: *Memory) void {
    self.mutex.lock();
    defer self.mutex.unlock();
    self.on_host = false;
}

fn checkNotOnHost(self: *const Memory, reporter: Reporter) Error!void {
    if (self.on_host) return reporter.refuse(.invalid_value, "the host is using this pinned memory", .{});
}

pub fn checkReachable(self: *const Memory, reporter: Reporter, queue: *const Queue) Error!void {
    const device = switch (self.kind) {
        .device => |number| number,
        .borrowed => |producer| producer.device,
        .pinned, .mailbox => return,
    };
    if (device != queue.device) {
        const words = "a buffer is on device {d}, and the stream on device {d}";
        return reporter.refuse(.invalid_value, words, .{ device, queue.device });
    }
}

/// Makes `queue` wait for the earlier uses that conflict with this one.
fn admit(self: *Memory, reporter: Reporter, queue: *Queue, writes: bool) Error!void {
    if (self.kind == .borrowed) return queue.follow(reporter, self.kind.borrowed);
    for (self.users.items) |user| {
        if (user == queue and (!writes or self.users.items.len == 1)) return;
    }
    var users = std.ArrayList(*Queue).initCapacity(self.allocator, self.users.items.len + 1) catch
        return reporter.outOfHostMemory();
    errdefer users.deinit(self.allocator);
    for (self.users.items, 0..) |user, place| {
        // A new reader takes the place of retired ones, which would pile up otherwise.
        const replaced = writes or (place > 0 and user.retired.load(.monotonic));
        if (replaced or place == 0) try queue.follow(reporter, user);
        if (!replaced) users.appendAssumeCapacity(user);
    }
    users.appendAssumeCapacity(queue);
    for (users.items) |user| _ = user.retain();
    self.forgetUsers();
    self.users = users;
}

/// Runs `work.run`, which puts work on `queue`, in order with all other work on the same memory.
/// `uses` is sorted by `sortUses`.
pub fn inOrder(reporter: Reporter, queue: *Queue, uses: []const Use, work: anytype) Error!void {
    for (uses) |use| use.memory.mutex.lock();
    defer for (uses) |use| use.memory.mutex.unlock();
    for (uses) |use| {
        try use.memory.checkReachable(reporter, queue);
        try use.memory.checkNotOnHost(reporter);
        try use.memory.admit(reporter, queue, use.writes);
    }
    try work.run(reporter);
    for (uses) |use| {
        if (use.memory.kind == .borrowed) try use.memory.kind.borrowed.follow(reporter, queue);
    }
}

/// Into the order in which all threads lock, with one use for each memory.
pub fn sortUses(uses: []Use) []Use {
    std.mem.sortUnstable(Use, uses, {}, struct {
        fn lessThan(_: void, a: Use, b: Use) bool {
            return @intFromPtr(a.memory) < @intFromPtr(b.memory);
        }
    }.lessThan);
    var count: usize = 0;
    for (uses) |use| {
        if (count > 0 and uses[count - 1].memory == use.memory) {
            uses[count - 1].writes = uses[count - 1].writes or use.writes;
        } else {
            uses[count] = use;
            count += 1;
        }
    }
    return uses[0..count];
}
