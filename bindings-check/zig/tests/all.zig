comptime {
    _ = @import("loading.zig");
    _ = @import("layout.zig");
    _ = @import("kernels.zig");
    _ = @import("reductions.zig");
    _ = @import("axes.zig");
    _ = @import("segments.zig");
    _ = @import("order.zig");
    _ = @import("graphs.zig");
    _ = @import("packages.zig");
    _ = @import("simulator.zig");
}
