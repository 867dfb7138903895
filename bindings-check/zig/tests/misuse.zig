//! This must not compile. build.zig lists its errors.
const icffi = @import("icffi");

export fn noKernel(stream: *const icffi.Stream, x: *const icffi.Buffer(i32)) void {
    _ = icffi.ops.norm2(i32, stream.*, x.*) catch {};
}

export fn narrowSum(stream: *const icffi.Stream, x: *const icffi.Buffer(i8)) void {
    icffi.ops.sumInto(i8, stream.*, x.*, x.*) catch {};
}

export fn statsAsScalar(stream: *const icffi.Stream, kernel: *const icffi.PackageKernel, stats: *const icffi.Stats) void {
    kernel.call(stream.*, .{}, .{stats.*}) catch {};
}

export fn uncheckedOffsets(stream: *const icffi.Stream, x: *const icffi.Buffer(i64)) void {
    icffi.ops.sumSegments(i64, stream.*, x.*, x.*, x.*) catch {};
}
