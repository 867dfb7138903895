const std = @import("std");

pub fn build(b: *std.Build) void {
    const target = b.standardTargetOptions(.{});
    const optimize = b.standardOptimizeOption(.{});
    const icffi = b.addModule("icffi", .{
        .root_source_file = b.path("src/icffi.zig"),
        .target = target,
        .optimize = optimize,
        .link_libc = true,
    });

    const tests = b.addTest(.{ .root_module = user(b, icffi, "tests/all.zig") });
    const step = b.step("tests", "Build the tests into bin/test, and check what must not compile");
    step.dependOn(&b.addInstallArtifact(tests, .{}).step);
    for ([_][]const u8{
        "icffi has no norm2 for i32",
        "expected type 'buffer.Buffer(i64)', found 'buffer.Buffer(i8)'",
        "expected type 'Offsets', found 'buffer.Buffer(i64)'",
        "raw.Stats is too large for a scalar argument",
    }) |message| {
        const misuse = b.addObject(.{ .name = "misuse", .root_module = user(b, icffi, "tests/misuse.zig") });
        misuse.expect_errors = .{ .contains = message };
        step.dependOn(&misuse.step);
    }
}

fn user(b: *std.Build, icffi: *std.Build.Module, path: []const u8) *std.Build.Module {
    return b.createModule(.{
        .root_source_file = b.path(path),
        .target = icffi.resolved_target,
        .optimize = icffi.optimize,
        .imports = &.{.{ .name = "icffi", .module = icffi }},
    });
}
