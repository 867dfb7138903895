const icffi = @import("icffi");
const support = @import("support.zig");
const ops = icffi.ops;
const Floats = support.Floats;
const Graph = icffi.Graph;
const expectHolds = support.expectHolds;
const expectRefused = support.expectRefused;

fn captureSumOfDoubles(stream: icffi.Stream, x: Floats, out: Floats) !Graph {
    const doubled = try Floats.zeros(stream, x.len);
    defer doubled.deinit();
    const recording = try Graph.begin(stream);
    defer recording.deinit();
    try ops.scale(f32, recording, x, doubled, 2);
    try ops.sumInto(f32, recording, doubled, out);
    return Graph.end(recording);
}

test "a graph replays on new data, on any stream" {
    const first = try support.newStream();
    defer first.deinit();
    const second = try support.newStream();
    defer second.deinit();
    const out = try Floats.zeros(first, 1);
    defer out.deinit();
    var expected = 2 * support.sumOf(support.numbers());
    {
        const x = try Floats.fromSlice(first, support.numbers());
        defer x.deinit();
        const graph = try captureSumOfDoubles(first, x, out);
        defer graph.deinit();
        try expectHolds(f32, first, out, &.{0});
        for ([_]icffi.Stream{ second, first, second }) |stream| {
            support.block(stream);
            try graph.launch(stream);
            try support.unblock();
            try expectHolds(f32, first, out, &.{expected});
            try ops.scale(f32, first, x, x, 2);
            expected *= 2;
        }
        support.block(second);
        try graph.launch(second);
    }
    try support.unblock();
    try expectHolds(f32, first, out, &.{expected});
}

test "a capture refuses what it cannot hold, and leaves its stream free" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2 });
    defer x.deinit();
    const event = try icffi.Event.record(stream);
    defer event.deinit();
    const recording = try Graph.begin(stream);
    defer recording.deinit();
    const unsupported, const cause = .{ error.StreamCaptureUnsupported, ": this cannot be captured; do it before or after" };
    try expectRefused(unsupported, "sum" ++ cause, ops.sum(f32, recording, x));
    try expectRefused(unsupported, "write" ++ cause, x.write(recording, &.{ 0, 0 }));
    try expectRefused(unsupported, "zeros" ++ cause, Floats.zeros(recording, 1));
    try expectRefused(unsupported, "synchronize" ++ cause, recording.synchronize());
    try expectRefused(unsupported, "record" ++ cause, icffi.Event.record(recording));
    try expectRefused(unsupported, "precede" ++ cause, event.precede(recording));
    try expectRefused(unsupported, "Graph.begin" ++ cause, Graph.begin(recording));
    try ops.scale(f32, stream, x, x, 10);
    try ops.scale(f32, recording, x, x, 2);
    const graph = try Graph.end(recording);
    defer graph.deinit();
    try expectRefused(unsupported, "launch" ++ cause, graph.launch(recording));
    try expectRefused(error.InvalidValue, "setBytes: this stream is not capturing", x.setBytes(recording, 0));
    try expectRefused(error.InvalidValue, "Graph.end: this stream is not capturing", Graph.end(recording));
    try expectRefused(error.InvalidValue, "Graph.end: this stream is not capturing", Graph.end(stream));
    try graph.launch(stream);
    try expectHolds(f32, stream, x, &.{ 20, 40 });
}

test "a capture that is given up runs nothing" {
    const stream = try support.newStream();
    defer stream.deinit();
    const x = try Floats.fromSlice(stream, &.{ 1, 2 });
    defer x.deinit();
    {
        const recording = try Graph.begin(stream);
        defer recording.deinit();
        try x.setBytes(recording, 0);
        try expectRefused(error.InvalidValue, "sum_f32: out overlaps in", ops.sumInto(f32, recording, x, x));
    }
    try expectHolds(f32, stream, x, &.{ 1, 2 });
}
