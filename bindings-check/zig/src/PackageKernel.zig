//! A kernel in the manifest of another package, which stays loaded. It needs no `deinit`.
const PackageKernel = @This();

const std = @import("std");
const calls = @import("call.zig");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const Library = @import("Library.zig");
const Memory = @import("Memory.zig");
const Stream = @import("Stream.zig");

info: *const raw.KernelInfo,
name: []const u8,
/// Its place, or the number of arguments.
workspace: u32 = 0,

/// The grid and blocks of a launch. `.{}` is for a kernel that plans its own.
pub const Geometry = struct {
    grid: [3]u32 = @splat(0),
    block: [3]u32 = @splat(0),
    shared_mem_bytes: u32 = 0,

    /// A thread for each of `len` elements, in at least one block of `block` threads. Too many
    /// blocks give a grid that CUDA refuses.
    pub fn covering(len: usize, block: u32) Geometry {
        const blocks = (len -| 1) / @max(block, 1) + 1;
        return .{ .grid = .{ std.math.lossyCast(u32, blocks), 1, 1 }, .block = .{ block, 1, 1 } };
    }
};

/// Loads the package at `path`, as dlopen does, and finds a kernel by its name.
pub fn find(library: *const Library, path: [:0]const u8, name: [:0]const u8, diagnostics: ?*errors.Diagnostics) error{KernelNotFound}!PackageKernel {
    if (!raw.Library.isWhole("path", path, diagnostics) or !raw.Library.isWhole("name", name, diagnostics)) {
        return error.KernelNotFound;
    }
    var info: *const raw.KernelInfo = undefined;
    var cause: @FieldType(errors.Diagnostics, "bytes") = undefined;
    if (library.raw.runtime.package_find(path, name, &info, &cause, cause.len) != .success) {
        errors.describe(diagnostics, .success, "{s}", .{std.mem.sliceTo(&cause, 0)});
        return error.KernelNotFound;
    }
    var self: PackageKernel = .{ .info = info, .name = std.mem.span(info.name) };
    while (self.workspace < info.argument_count and info.arguments[self.workspace].role != .workspace) self.workspace += 1;
    return self;
}

/// Enqueues it, in order with all other work on its buffers. `arguments` is a tuple of buffers and
/// scalars of exactly the manifest's types, such as `@as(f32, 2)`. Leave out a workspace: it gets
/// the stream's. Nothing here checks that the lengths and the geometry suit the kernel.
pub fn call(self: PackageKernel, stream: Stream, geometry: Geometry, arguments: anytype) errors.Error!void {
    const reporter = calls.reporterOf(stream, self.name);
    const count = self.info.argument_count;
    const needed = count - @intFromBool(self.workspace < count);
    if (arguments.len != needed) {
        return reporter.refuse(.invalid_value, "the number of arguments is {d}, not {d}", .{ arguments.len, needed });
    }
    var values: [arguments.len + 1]raw.Value = undefined;
    var uses: [arguments.len]Memory.Use = undefined;
    var used: usize = 0;
    values[self.workspace] = calls.workspace(stream).value;
    inline for (arguments, 0..) |given, index| {
        const place = index + @intFromBool(index >= self.workspace);
        const argument = try convert(reporter, given, self.info.arguments[place]);
        values[place] = argument.value;
        if (argument.use) |use| {
            uses[used] = use;
            used += 1;
        }
    }
    const p: raw.LaunchParams = .{
        .grid_x = geometry.grid[0],
        .grid_y = geometry.grid[1],
        .grid_z = geometry.grid[2],
        .block_x = geometry.block[0],
        .block_y = geometry.block[1],
        .block_z = geometry.block[2],
        .shared_mem_bytes = geometry.shared_mem_bytes,
        .stream = stream.handle(),
    };
    const work = calls.runtimeWork(.package_invoke, .{ self.info, &p, &values, count });
    return stream.state.enqueue(reporter, Memory.sortUses(uses[0..used]), work);
}

fn convert(reporter: errors.Reporter, given: anytype, wanted: raw.ArgumentInfo) errors.Error!calls.Argument {
    const Given = @TypeOf(given);
    const is_buffer = @typeInfo(Given) == .@"struct" and @hasDecl(Given, "Element");
    const element = @field(raw.Type, raw.suffix(if (is_buffer) Given.Element else Given));
    if (element != wanted.type or is_buffer != (wanted.role != .scalar)) {
        const details = .{ wanted.name, kind(is_buffer), @tagName(element), kind(wanted.role != .scalar), std.enums.tagName(raw.Type, wanted.type) orelse "?" };
        return reporter.refuse(.invalid_value, "{s} is a {s} of {s}, not a {s} of {s}", details);
    }
    if (!is_buffer) return calls.scalar(given);
    return if (wanted.role == .in) calls.reading(given) else calls.writing(given);
}

fn kind(is_buffer: bool) []const u8 {
    return if (is_buffer) "buffer" else "scalar";
}
