const std = @import("std");
const icffi = @import("icffi");
const support = @import("support.zig");
const testing = std.testing;

extern "c" fn setenv(name: [*:0]const u8, value: [*:0]const u8, replace: c_int) c_int;

fn expectNotLoaded(expected: icffi.LoadError, cause: []const u8, path: ?[:0]const u8) !void {
    var diagnostics: icffi.Diagnostics = .{};
    try testing.expectError(expected, icffi.Library.load(.{ .path = path, .diagnostics = &diagnostics }));
    try testing.expectStringEndsWith(diagnostics.message(), cause);
    try testing.expectError(expected, icffi.Library.load(.{ .path = path }));
}

test "a wrong library is an error with its cause" {
    const missing = "/no/such.so: cannot open shared object file: No such file or directory";
    try expectNotLoaded(error.LibraryNotFound, missing, "/no/such.so");
    try expectNotLoaded(error.SymbolNotFound, "libm.so.6 has no symbol icffi_abi_version", "libm.so.6");
    try expectNotLoaded(error.WrongAbiVersion, "has ABI version 2; this package needs 1", support.fixture("other_abi"));
    try expectNotLoaded(error.SymbolNotFound, "has no symbol icffi_workspace_bytes", support.fixture("no_symbols"));
    try expectNotLoaded(error.SymbolNotFound, "has no kernel sum_f16", support.fixture("no_kernels"));
    try expectNotLoaded(error.LibraryNotFound, "is empty or holds a zero byte", "");
    try expectNotLoaded(error.LibraryNotFound, "is empty or holds a zero byte", "libicffi.so.1\x00.bak");
    try expectNotLoaded(error.LibraryNotFound, "xxx", &@as([5000:0]u8, @splat('x')));
}

test "a path comes before the variable, and that before the search" {
    // glibc keeps the old string.
    const real = std.mem.span(std.c.getenv("ICFFI_LIBRARY").?);
    defer _ = setenv("ICFFI_LIBRARY", real, 1);
    _ = setenv("ICFFI_LIBRARY", support.fixture("other_abi"), 1);
    try expectNotLoaded(error.WrongAbiVersion, "this package needs 1", null);
    _ = try std.SemanticVersion.parse((try icffi.Library.load(.{ .path = real })).version());
    _ = setenv("ICFFI_LIBRARY", "", 1);
    _ = try icffi.Library.load(.{});
}
