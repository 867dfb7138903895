const std = @import("std");

/// libc's, since Zig's own needs an `Io` from 0.16 on.
pub const Mutex = struct {
    inner: std.c.pthread_mutex_t = .{},

    pub fn lock(self: *Mutex) void {
        _ = std.c.pthread_mutex_lock(&self.inner);
    }

    pub fn unlock(self: *Mutex) void {
        _ = std.c.pthread_mutex_unlock(&self.inner);
    }
};

pub const References = struct {
    count: std.atomic.Value(usize) = .init(1),

    pub fn add(self: *References) void {
        _ = self.count.fetchAdd(1, .monotonic);
    }

    /// Whether that was the last one.
    pub fn remove(self: *References) bool {
        return self.count.fetchSub(1, .acq_rel) == 1;
    }
};
