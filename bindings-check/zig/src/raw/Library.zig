//! The functions of a loaded libicffi.so. It is never unloaded.
const Library = @This();

const std = @import("std");
const errors = @import("../errors.zig");
const raw = @import("../raw.zig");

runtime: raw.Runtime,
/// Of each `raw.Kernel`, in this library's manifest.
indices: [kernel_names.len]u32,

const kernel_names = std.meta.fieldNames(raw.Kernel);

/// Whether C would see all of it. If not, `diagnostics` says so.
pub fn isWhole(what: []const u8, text: [:0]const u8, diagnostics: ?*errors.Diagnostics) bool {
    if (text.len > 0 and std.mem.len(text.ptr) == text.len) return true;
    errors.describe(diagnostics, .success, "the {s} is empty or holds a zero byte", .{what});
    return false;
}

pub fn open(path: [:0]const u8, diagnostics: ?*errors.Diagnostics) errors.LoadError!Library {
    if (!isWhole("path", path, diagnostics)) return error.LibraryNotFound;
    const object = std.c.dlopen(path, .{ .NOW = true }) orelse {
        errors.describe(diagnostics, .success, "{s}", .{std.c.dlerror().?});
        return error.LibraryNotFound;
    };
    var self: Library = undefined;
    inline for (comptime std.meta.fieldNames(raw.Runtime)) |name| {
        const symbol = "icffi_" ++ name;
        @field(self.runtime, name) = @ptrCast(@alignCast(std.c.dlsym(object, symbol) orelse {
            errors.describe(diagnostics, .success, "{s} has no symbol {s}", .{ path, @as([]const u8, symbol) });
            return error.SymbolNotFound;
        }));
        // It is the first, since another version explains a missing symbol.
        if (comptime std.mem.eql(u8, name, "abi_version")) try self.checkVersion(path, diagnostics);
    }
    for (kernel_names, &self.indices) |name, *index| {
        if (self.runtime.find_kernel(name, index) != .success) {
            errors.describe(diagnostics, .success, "{s} has no kernel {s}", .{ path, name });
            return error.SymbolNotFound;
        }
    }
    return self;
}

fn checkVersion(self: *const Library, path: []const u8, diagnostics: ?*errors.Diagnostics) errors.LoadError!void {
    const version = self.runtime.abi_version();
    if (version != raw.abi_version) {
        const words = "{s} has ABI version {d}; this package needs {d}";
        errors.describe(diagnostics, .success, words, .{ path, version, raw.abi_version });
        return error.WrongAbiVersion;
    }
}

pub fn invoke(self: *const Library, kernel: raw.Kernel, p: *const raw.LaunchParams, values: []const raw.Value) raw.Status {
    return self.runtime.invoke(self.indices[@intFromEnum(kernel)], p, values.ptr, @intCast(values.len));
}

/// `cause` gets a string that ends in a zero.
pub fn explain(
    self: *const Library,
    kernel: raw.Kernel,
    p: *const raw.LaunchParams,
    values: []const raw.Value,
    cause: []u8,
) raw.Status {
    const index = self.indices[@intFromEnum(kernel)];
    return self.runtime.explain(index, p, values.ptr, @intCast(values.len), cause.ptr, cause.len);
}
