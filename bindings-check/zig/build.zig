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

    const tests = b.addTest(.{ .root_module = b.createModule(.{
        .root_source_file = b.path("tests/all.zig"),
        .target = target,
        .optimize = optimize,
        .imports = &.{.{ .name = "icffi", .module = icffi }},
    }) });
    const install_tests = b.addInstallArtifact(tests, .{});
    b.step("tests", "Build the tests into bin/test").dependOn(&install_tests.step);
}
