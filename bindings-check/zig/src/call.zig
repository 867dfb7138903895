//! What ops.zig and the buffers' methods are made of.
const std = @import("std");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const Buffer = @import("buffer.zig").Buffer;
const Error = errors.Error;
const Memory = @import("Memory.zig");
const Offsets = @import("Offsets.zig");
const Reporter = errors.Reporter;
const Stream = @import("Stream.zig");

pub fn reporterOf(stream: Stream, operation: []const u8) Reporter {
    return .{ .library = stream.state.queue.library, .diagnostics = stream.diagnostics, .operation = operation };
}

/// Work for `StreamState.enqueue`: one call of `raw.Runtime`.
pub fn runtimeWork(comptime function: std.meta.FieldEnum(raw.Runtime), arguments: anytype) RuntimeWork(function, @TypeOf(arguments)) {
    return .{ .arguments = arguments };
}

fn RuntimeWork(comptime function: std.meta.FieldEnum(raw.Runtime), comptime Arguments: type) type {
    return struct {
        arguments: Arguments,

        pub fn run(self: @This(), reporter: Reporter) Error!void {
            return reporter.call(function, self.arguments);
        }
    };
}

pub const Argument = struct { value: raw.Value, use: ?Memory.Use = null };

pub fn reading(buffer: anytype) Argument {
    return .{ .value = .{ .words = .{ buffer.ptr, buffer.len } }, .use = .{ .memory = buffer.memory, .writes = false } };
}

pub fn writing(buffer: anytype) Argument {
    var argument = reading(buffer);
    argument.use.?.writes = true;
    return argument;
}

/// For an input of `len` elements.
pub fn offsets(stream: Stream, comptime operation: []const u8, comptime T: type, checked: Offsets, len: usize) Error!Argument {
    if (len < checked.data_len) {
        const reporter = reporterOf(stream, kernelName(operation, T));
        return reporter.refuse(.invalid_value, "in has length {d} but the offsets were checked for {d}", .{ len, checked.data_len });
    }
    return reading(checked.private_copy);
}

pub fn scalar(number: anytype) Argument {
    return .{ .value = .of(number) };
}

pub fn workspace(stream: Stream) Argument {
    return .{ .value = .{ .words = .{ stream.state.scratch.ptr, raw.workspace_bytes } } };
}

inline fn kernelName(comptime operation: []const u8, comptime T: type) []const u8 {
    return comptime operation ++ "_" ++ raw.suffix(T);
}

pub fn kernel(stream: Stream, comptime operation: []const u8, comptime T: type, arguments: anytype) Error!void {
    const name = comptime kernelName(operation, T);
    if (!@hasField(raw.Kernel, name)) @compileError("icffi has no " ++ operation ++ " for " ++ @typeName(T));
    var values: [arguments.len]raw.Value = undefined;
    var uses: [arguments.len]Memory.Use = undefined;
    var count: usize = 0;
    inline for (arguments, &values) |argument, *value| {
        value.* = argument.value;
        if (argument.use) |use| {
            uses[count] = use;
            count += 1;
        }
    }
    const launch: Launch = .{ .kernel = @field(raw.Kernel, name), .p = .{ .stream = stream.handle() }, .values = &values };
    return stream.state.enqueue(reporterOf(stream, name), Memory.sortUses(uses[0..count]), &launch);
}

const Launch = struct {
    kernel: raw.Kernel,
    p: raw.LaunchParams,
    values: []const raw.Value,

    pub fn run(self: *const Launch, reporter: Reporter) Error!void {
        const status = reporter.library.invoke(self.kernel, &self.p, self.values);
        if (status == .success) return;
        var cause: [256]u8 = undefined;
        if (reporter.library.explain(self.kernel, &self.p, self.values, &cause) == status) {
            return reporter.refuse(status, "{s}", .{std.mem.sliceTo(&cause, 0)});
        }
        // The launch itself failed.
        return reporter.check(status);
    }
};

/// The stream's place for results on their way to the host, which one thread has at a time.
pub const Mailbox = struct {
    stream: Stream,
    operation: []const u8,

    pub fn take(stream: Stream, operation: []const u8) Error!Mailbox {
        _ = try stream.state.direct(reporterOf(stream, operation));
        stream.state.fetching.lock();
        return .{ .stream = stream, .operation = operation };
    }

    /// The place for one result, at this byte.
    pub fn slot(self: Mailbox, comptime T: type, offset: usize) Buffer(T) {
        const memory = self.stream.state.mailbox;
        return .{ .memory = memory, .ptr = memory.ptr + offset, .len = 1 };
    }

    pub fn wait(self: Mailbox) Error!void {
        // The kernel may yet write the mailbox, so no other stream may get it.
        errdefer self.stream.state.mailbox.references.add();
        try reporterOf(self.stream, self.operation).call(.stream_synchronize, .{self.stream.handle()});
    }

    /// The result in that slot, after `wait`.
    pub fn at(self: Mailbox, comptime T: type, offset: usize) T {
        return @as(*const T, @ptrFromInt(self.slot(T, offset).ptr)).*;
    }

    pub fn release(self: Mailbox) void {
        self.stream.state.fetching.unlock();
    }
};
