//! What ops.zig and the buffers' methods are made of.
const std = @import("std");
const errors = @import("errors.zig");
const raw = @import("raw.zig");
const Buffer = @import("buffer.zig").Buffer;
const Error = errors.Error;
const Memory = @import("Memory.zig");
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

pub fn scalar(number: anytype) Argument {
    return .{ .value = .of(number) };
}

pub fn workspace(stream: Stream) Argument {
    return .{ .value = .{ .words = .{ stream.state.scratch.ptr, raw.workspace_bytes } } };
}

pub fn kernel(stream: Stream, comptime operation: []const u8, comptime T: type, arguments: anytype) Error!void {
    const name = comptime operation ++ "_" ++ raw.suffix(T);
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

/// The stream's mailbox as a place for one result, which one thread has at a time.
pub fn Slot(comptime T: type) type {
    return struct {
        stream: Stream,
        operation: []const u8,
        buffer: Buffer(T),

        pub fn take(stream: Stream, operation: []const u8) Error!@This() {
            _ = try stream.state.direct(reporterOf(stream, operation));
            stream.state.fetching.lock();
            const mailbox = stream.state.mailbox;
            return .{ .stream = stream, .operation = operation, .buffer = .{ .memory = mailbox, .ptr = mailbox.ptr, .len = 1 } };
        }

        pub fn fetch(self: @This()) Error!T {
            // The kernel may yet write the mailbox, so no other stream may get it.
            errdefer self.buffer.memory.references.add();
            try reporterOf(self.stream, self.operation).call(.stream_synchronize, .{self.stream.handle()});
            return @as(*const T, @ptrFromInt(self.buffer.ptr)).*;
        }

        pub fn release(self: @This()) void {
            self.stream.state.fetching.unlock();
        }
    };
}
