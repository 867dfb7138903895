//! A loaded libicffi.so. Loading needs no GPU or driver. It must stay where it is while anything
//! made from it exists, and needs no `deinit`.
const Library = @This();

const std = @import("std");
const errors = @import("errors.zig");
const abi = @import("raw.zig");

raw: abi.Library,

pub const Options = struct {
    /// Else the file that ICFFI_LIBRARY names, else libicffi.so.1 from the system's search path.
    path: ?[:0]const u8 = null,
    diagnostics: ?*errors.Diagnostics = null,
};

pub fn load(options: Options) errors.LoadError!Library {
    const named = std.mem.span(std.c.getenv("ICFFI_LIBRARY") orelse @as([*:0]const u8, ""));
    const searched = std.fmt.comptimePrint("libicffi.so.{d}", .{abi.abi_version});
    return .{ .raw = try .open(options.path orelse if (named.len > 0) named else searched, options.diagnostics) };
}

/// The library's, such as "0.1.0".
pub fn version(self: *const Library) []const u8 {
    return std.mem.span(self.raw.runtime.version());
}

/// It is an error if there is no GPU, or no driver.
pub fn deviceCount(self: *const Library, diagnostics: ?*errors.Diagnostics) errors.Error!i32 {
    var count: i32 = 0;
    const reporter: errors.Reporter = .{ .library = &self.raw, .diagnostics = diagnostics, .operation = "deviceCount" };
    try reporter.call(.device_count, .{&count});
    return count;
}

/// The properties of the GPU with this number.
pub fn device(self: *const Library, number: i32, diagnostics: ?*errors.Diagnostics) errors.Error!abi.DeviceInfo {
    var info: abi.DeviceInfo = undefined;
    const reporter: errors.Reporter = .{ .library = &self.raw, .diagnostics = diagnostics, .operation = "device" };
    try reporter.call(.device_properties, .{ number, &info });
    return info;
}
