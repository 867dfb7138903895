const std = @import("std");
const raw = @import("raw.zig");

pub const LoadError = error{ LibraryNotFound, SymbolNotFound, WrongAbiVersion };

/// The statuses that icffi itself gives. `Driver` is any other.
pub const Error = error{
    InvalidValue,
    OutOfMemory,
    InvalidConfiguration,
    InsufficientDriver,
    NoDevice,
    InvalidDevice,
    NoKernelImageForDevice,
    StreamCaptureUnsupported,
    Driver,
};

/// The cause of the latest error. One serves one thread at a time. Print it with `{f}`.
pub const Diagnostics = struct {
    /// `.success` after a `LoadError`, which has no status.
    status: raw.Status = .success,
    len: usize = 0,
    bytes: [1024]u8 = undefined,

    /// For a kernel, its name and `icffi_explain`'s sentence.
    pub fn message(self: *const Diagnostics) []const u8 {
        return self.bytes[0..self.len];
    }

    pub fn format(self: *const Diagnostics, writer: *std.Io.Writer) std.Io.Writer.Error!void {
        return writer.writeAll(self.message());
    }
};

/// Cuts a message that is too long.
pub fn describe(diagnostics: ?*Diagnostics, status: raw.Status, comptime words: []const u8, details: anytype) void {
    const found = diagnostics orelse return;
    var writer = std.Io.Writer.fixed(&found.bytes);
    writer.print(words, details) catch {};
    found.len = writer.buffered().len;
    found.status = status;
}

/// One call's way to its library and to its caller's diagnostics.
pub const Reporter = struct {
    library: *const raw.Library,
    diagnostics: ?*Diagnostics = null,
    operation: []const u8,

    pub fn refuse(self: Reporter, status: raw.Status, comptime words: []const u8, details: anytype) Error {
        describe(self.diagnostics, status, "{s}: " ++ words, .{self.operation} ++ details);
        return switch (status) {
            .invalid_value => error.InvalidValue,
            .memory_allocation => error.OutOfMemory,
            .invalid_configuration => error.InvalidConfiguration,
            .insufficient_driver => error.InsufficientDriver,
            .no_device => error.NoDevice,
            .invalid_device => error.InvalidDevice,
            .no_kernel_image_for_device => error.NoKernelImageForDevice,
            .stream_capture_unsupported => error.StreamCaptureUnsupported,
            else => error.Driver,
        };
    }

    pub fn check(self: Reporter, status: raw.Status) Error!void {
        if (status != .success) {
            return self.refuse(status, "{s}", .{self.library.runtime.error_string(status)});
        }
    }

    /// Calls a function of `raw.Runtime`.
    pub fn call(self: Reporter, comptime function: std.meta.FieldEnum(raw.Runtime), arguments: anytype) Error!void {
        return self.check(@call(.auto, @field(self.library.runtime, @tagName(function)), arguments));
    }

    pub fn outOfHostMemory(self: Reporter) Error {
        return self.refuse(.memory_allocation, "the host is out of memory", .{});
    }
};
