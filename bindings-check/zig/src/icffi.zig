//! CUDA kernels through libicffi.so, which is loaded at run time.
//!
//! A call that takes its outputs as buffers enqueues and returns. One that gives a value waits for
//! the stream. Streams, buffers, offsets, events and graphs are handles: copy them freely, share
//! them between threads, and `deinit` each once, in any order.

pub const Library = @import("Library.zig");
pub const Stream = @import("Stream.zig");
pub const Buffer = @import("buffer.zig").Buffer;
pub const Pinned = @import("pinned.zig").Pinned;
pub const Offsets = @import("Offsets.zig");
pub const Event = @import("Event.zig");
pub const Graph = @import("Graph.zig");
pub const PackageKernel = @import("PackageKernel.zig");
pub const Geometry = PackageKernel.Geometry;
pub const Error = @import("errors.zig").Error;
pub const LoadError = @import("errors.zig").LoadError;
pub const Diagnostics = @import("errors.zig").Diagnostics;
pub const Bf16 = raw.Bf16;
pub const Stats = raw.Stats;
pub const Sum = ops.Sum;
pub const exact_partial_len = raw.exact_partial_len;

/// The kernels.
pub const ops = @import("ops.zig");
pub const raw = @import("raw.zig");
