//! The C ABI, under the names of <icffi/icffi.h> without their `icffi_`. That header documents each
//! function and field. No struct is passed to C by value, which Zig 0.15.2 can get wrong.

pub const Library = @import("raw/Library.zig");
pub const kernels = @import("raw/kernels.zig");
pub const Kernel = kernels.Kernel;

pub const abi_version = 1;
pub const workspace_bytes = 4 << 20;
/// The length of the exact sum's partial.
pub const exact_partial_len = 128;

/// A cudaError_t.
pub const Status = enum(i32) {
    success = 0,
    invalid_value = 1,
    memory_allocation = 2,
    invalid_configuration = 9,
    insufficient_driver = 35,
    no_device = 100,
    invalid_device = 101,
    no_kernel_image_for_device = 209,
    stream_capture_unsupported = 900,
    _,
};

/// A cudaStream_t or a CUstream.
pub const Stream = ?*opaque {};
pub const Event = ?*opaque {};
pub const Graph = ?*opaque {};

/// An address in device or pinned memory.
pub const Pointer = usize;

pub const Bf16 = extern struct { bits: u16 };

/// What `stats` gives, of the elements that are not NaN. It is never a scalar argument.
pub const Stats = extern struct {
    count: u64,
    sum: f64,
    mean: f64,
    /// Divided by `count`.
    variance: f64,
    min: f64,
    max: f64,
};

/// With only `stream` set, the library chooses the geometry.
pub const LaunchParams = extern struct {
    grid_x: u32 = 0,
    grid_y: u32 = 0,
    grid_z: u32 = 0,
    block_x: u32 = 0,
    block_y: u32 = 0,
    block_z: u32 = 0,
    shared_mem_bytes: u64 = 0,
    stream: Stream,
};

pub fn In(comptime T: type) type {
    return extern struct {
        pub const Element = T;
        ptr: Pointer,
        len: u64,
    };
}

pub fn Out(comptime T: type) type {
    return extern struct {
        pub const Element = T;
        ptr: Pointer,
        len: u64,
    };
}

/// An element type's name in the ABI, such as ends a kernel's.
pub fn suffix(comptime T: type) []const u8 {
    return switch (T) {
        Bf16 => "bf16",
        Stats => "stats",
        f16, f32, f64, i8, u8, i32, u32, i64, u64 => @typeName(T),
        else => @compileError(@typeName(T) ++ " is not an element type of icffi"),
    };
}

/// One argument of `invoke` or `explain`.
pub const Value = extern struct {
    words: [2]u64 = .{ 0, 0 },

    /// Of an `In`, an `Out` or a scalar.
    pub fn of(argument: anytype) Value {
        const T = @TypeOf(argument);
        if (@sizeOf(T) > @sizeOf(Value)) @compileError(@typeName(T) ++ " is too large for a scalar argument");
        var value: Value = .{};
        @as(*T, @ptrCast(&value)).* = argument;
        return value;
    }
};

pub const DeviceInfo = extern struct {
    name: [256]u8,
    memory_bytes: u64,
    l2_bytes: u64,
    multiprocessors: u32,
    compute_major: u32,
    compute_minor: u32,
};

pub const Role = enum(u32) { in, out, in_out, workspace, scalar, _ };
pub const Type = enum(u32) { f16, bf16, f32, f64, i8, u8, i32, u32, i64, u64, stats, _ };

pub const ArgumentInfo = extern struct {
    name: [*:0]const u8,
    role: Role,
    type: Type,
    element_size: u64,
};

pub const KernelInfo = extern struct {
    name: [*:0]const u8,
    symbol: [*:0]const u8,
    operation: [*:0]const u8,
    summary: [*:0]const u8,
    arguments: [*]const ArgumentInfo,
    argument_count: u32,
    type: Type,
    geometry: u32,
    in_place: u32,
    sample: [*:0]const u8,
    invoke: *const fn (p: *const LaunchParams, values: [*]const Value) callconv(.c) Status,
};

pub const LayoutInfo = extern struct {
    name: [*:0]const u8,
    offset: u64,
    size: u64,
    alignment: u64,
};

pub const ManifestInfo = extern struct {
    abi_version: u32,
    kernel_count: u32,
    kernels: [*]const KernelInfo,
    layouts: [*]const LayoutInfo,
    layout_count: u32,
    strict: u32,
};

pub const Runtime = struct {
    abi_version: *const fn () callconv(.c) u32,
    workspace_bytes: *const fn () callconv(.c) u64,
    version: *const fn () callconv(.c) [*:0]const u8,
    error_string: *const fn (status: Status) callconv(.c) [*:0]const u8,

    manifest: *const fn () callconv(.c) *const ManifestInfo,
    find_kernel: *const fn (name: [*:0]const u8, kernel: *u32) callconv(.c) Status,
    invoke: *const fn (kernel: u32, p: *const LaunchParams, values: [*]const Value, count: u32) callconv(.c) Status,
    explain: *const fn (kernel: u32, p: *const LaunchParams, values: [*]const Value, count: u32, cause: [*]u8, capacity: u64) callconv(.c) Status,
    package_find: *const fn (path: [*:0]const u8, name: [*:0]const u8, kernel: **const KernelInfo, cause: [*]u8, capacity: u64) callconv(.c) Status,
    package_invoke: *const fn (kernel: *const KernelInfo, p: *const LaunchParams, values: [*]const Value, count: u32) callconv(.c) Status,

    device_count: *const fn (count: *i32) callconv(.c) Status,
    device_properties: *const fn (device: i32, info: *DeviceInfo) callconv(.c) Status,

    preload: *const fn (stream: Stream) callconv(.c) Status,
    stream_create: *const fn (device: i32, stream: *Stream) callconv(.c) Status,
    stream_create_beside: *const fn (other: Stream, stream: *Stream) callconv(.c) Status,
    stream_device: *const fn (stream: Stream, device: *i32) callconv(.c) Status,
    stream_synchronize: *const fn (stream: Stream) callconv(.c) Status,
    stream_wait: *const fn (stream: Stream, event: Event) callconv(.c) Status,
    stream_follow: *const fn (stream: Stream, other: Stream) callconv(.c) Status,
    stream_destroy: *const fn (stream: Stream) callconv(.c) Status,

    alloc: *const fn (stream: Stream, bytes: u64, ptr: *Pointer) callconv(.c) Status,
    free: *const fn (stream: Stream, ptr: Pointer) callconv(.c) Status,
    pinned_alloc: *const fn (stream: Stream, bytes: u64, ptr: *Pointer) callconv(.c) Status,
    pinned_free: *const fn (ptr: Pointer) callconv(.c) Status,
    mailbox_acquire: *const fn (stream: Stream, ptr: *Pointer) callconv(.c) Status,
    mailbox_release: *const fn (ptr: Pointer) callconv(.c) Status,
    copy: *const fn (stream: Stream, dst: Pointer, src: Pointer, bytes: u64) callconv(.c) Status,
    memset: *const fn (stream: Stream, dst: Pointer, value: u8, bytes: u64) callconv(.c) Status,

    event_create: *const fn (stream: Stream, event: *Event) callconv(.c) Status,
    event_record: *const fn (stream: Stream, event: Event) callconv(.c) Status,
    event_query: *const fn (event: Event, done: *u32) callconv(.c) Status,
    event_synchronize: *const fn (event: Event) callconv(.c) Status,
    event_elapsed: *const fn (start: Event, end: Event, milliseconds: *f32) callconv(.c) Status,
    event_destroy: *const fn (event: Event) callconv(.c) Status,

    graph_begin: *const fn (stream: Stream) callconv(.c) Status,
    graph_end: *const fn (stream: Stream, graph: *Graph) callconv(.c) Status,
    graph_launch: *const fn (stream: Stream, graph: Graph) callconv(.c) Status,
    graph_destroy: *const fn (graph: Graph) callconv(.c) Status,
};
