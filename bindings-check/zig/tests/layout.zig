const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const raw = icffi.raw;
const testing = std.testing;

/// Returns the number of the manifest's entries that it compared.
fn expectLayout(comptime T: type, comptime name: []const u8, comptime with_fields: bool) !usize {
    try expectEntry(name, 0, T);
    if (!with_fields) return 1;
    inline for (comptime std.meta.fieldNames(T)) |field| {
        try expectEntry(name ++ "." ++ field, @offsetOf(T, field), @FieldType(T, field));
    }
    return 1 + std.meta.fieldNames(T).len;
}

fn expectEntry(name: []const u8, offset: u64, comptime T: type) !void {
    const manifest = (try support.library()).raw.runtime.manifest();
    for (manifest.layouts[0..manifest.layout_count]) |theirs| {
        if (std.mem.eql(u8, name, std.mem.span(theirs.name))) {
            const own = [_]u64{ offset, @sizeOf(T), @alignOf(T) };
            return testing.expectEqual([_]u64{ theirs.offset, theirs.size, theirs.alignment }, own);
        }
    }
    return error.NotInTheManifest;
}

test "each size and offset is the library's" {
    var count = try expectLayout(raw.LaunchParams, "icffi_launch_params", true);
    count += try expectLayout(raw.DeviceInfo, "icffi_device_info", true);
    count += try expectLayout(raw.Stats, "icffi_stats", true);
    count += try expectLayout(raw.Out(u8), "icffi_buffer", true);
    count += try expectLayout(raw.Value, "icffi_value", false);
    inline for (.{ f16, raw.Bf16, f32, f64, i8, u8, i32, u32, i64, u64, raw.Stats }) |T| {
        count += try expectLayout(raw.In(T), "icffi_in_" ++ comptime raw.suffix(T), true);
        count += try expectLayout(raw.Out(T), "icffi_out_" ++ comptime raw.suffix(T), true);
    }
    const runtime = (try support.library()).raw.runtime;
    try testing.expectEqual(runtime.manifest().layout_count, count);
    try testing.expectEqual(runtime.workspace_bytes(), raw.workspace_bytes);
}

test "each kernel of the manifest is bound" {
    const library = &(try support.library()).raw;
    const manifest = library.runtime.manifest();
    try testing.expectEqual(manifest.kernel_count, library.indices.len);
    for (std.meta.fieldNames(raw.Kernel), library.indices) |name, index| {
        try testing.expectEqualStrings(name, std.mem.span(manifest.kernels[index].name));
    }
    const daxpy = manifest.kernels[library.indices[@intFromEnum(raw.Kernel.daxpy_f64)]];
    try testing.expectEqual([_]u64{ 3, 1, 8 }, [_]u64{ daxpy.argument_count, daxpy.in_place, daxpy.arguments[2].element_size });
    // Zig compiles only what is used.
    testing.refAllDecls(raw.kernels);
}
