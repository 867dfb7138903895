"""The benchmark with PyTorch among the peers. Usage: pytorch.py LIBBENCH [ARGUMENT...]"""

import ctypes
import math
import re
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from ctypes import POINTER, c_bool, c_char_p, c_int, c_uint32, c_uint64, c_void_p
from functools import partial
from types import SimpleNamespace
from typing import Any

import torch
from compiled import Shape, compile_ahead, compile_for
from torch import Tensor

Call = Callable[[], object]

FAILED = 999  # cudaErrorUnknown
NOT_OFFERED = -1
EAGERLY, IN_OWN_TYPE, COMPILED = range(3)
REFUSAL = re.compile("not implemented for|only supports? floating point")

DTYPES = {
    b"f16": torch.float16,
    b"bf16": torch.bfloat16,
    b"f32": torch.float32,
    b"f64": torch.float64,
    b"i8": torch.int8,
    b"u8": torch.uint8,
    b"i32": torch.int32,
    b"u32": torch.uint32,
    b"i64": torch.int64,
    b"u64": torch.uint64,
}


def bind_sum(x: Tensor, out: Tensor) -> Call:
    # PyTorch sums into int64 only. The bits are the same, and a view spares uint64 a copy.
    if out.dtype == torch.uint64:
        out = out.view(torch.int64)
        x = x.view(torch.int64) if x.dtype == torch.uint64 else x
    return partial(torch.sum, x, 0, dtype=out.dtype, out=out)


def bind_norm(order: float, x: Tensor, out: Tensor) -> Call:
    return partial(torch.linalg.vector_norm, x, order, dtype=out.dtype, out=out)


def bind_logsumexp(x: Tensor, out: Tensor) -> Call:
    return partial(torch.logsumexp, x, 0, out=out if out.dtype == x.dtype else None)


# Each takes the buffers of icffi's kernel, other than an icffi_stats.
BINDERS: dict[bytes, Callable[..., Call]] = {
    b"sum": bind_sum,
    b"min": lambda x, out: partial(torch.amin, x, 0, out=out),
    b"max": lambda x, out: partial(torch.amax, x, 0, out=out),
    b"argmin": lambda x, _, index: partial(torch.argmin, x, 0, out=index),
    b"argmax": lambda x, _, index: partial(torch.argmax, x, 0, out=index),
    b"absmax": partial(bind_norm, math.inf),
    b"norm2": partial(bind_norm, 2),
    b"logsumexp": bind_logsumexp,
    b"stats": lambda x: partial(torch.var_mean, x, correction=0),
    # With out=, it would copy its result in one more launch.
    b"dot": lambda a, b, _: partial(torch.dot, a, b),
}


def is_comparable(operation: bytes, dtype: torch.dtype) -> bool:
    """Whether the call above writes all of icffi's outputs."""
    if operation == b"logsumexp":
        return dtype in (torch.float32, torch.float64)
    return operation in (b"sum", b"min", b"max", b"absmax", b"norm2")


def then(first: Call, second: Call) -> Call:
    return lambda: (first(), second())


def bind_sum_in_own_type(checked: bool, x: Tensor, out: Tensor) -> Call:
    rounded = out.flatten().view(x.dtype)[: out.numel()].view(out.shape)
    call = partial(torch.sum, x, 1, out=rounded)
    return then(call, lambda: out.copy_(rounded.clone())) if checked else call


def bind_axis_argmax(checked: bool, x: Tensor, value: Tensor, index: Tensor) -> Call:
    call = partial(torch.argmax, x, 1, out=index)
    return then(call, lambda: value.copy_(x.gather(1, index[:, None])[:, 0])) if checked else call


# Each takes whether the call is checked, an input of three dimensions, and outputs of two.
AXIS_BINDERS: dict[tuple[bytes, int], Callable[..., Call]] = {
    (b"sum_axis", EAGERLY): lambda _, x, out: partial(torch.sum, x, 1, dtype=out.dtype, out=out),
    (b"sum_axis", IN_OWN_TYPE): bind_sum_in_own_type,
    (b"max_axis", EAGERLY): lambda _, x, out: partial(torch.amax, x, 1, out=out),
    (b"argmax_axis", EAGERLY): bind_axis_argmax,
}


class Axis(ctypes.Structure):
    _fields_ = (("outer", c_uint64), ("length", c_uint64), ("inner", c_uint64))

    def shape(self) -> Shape:
        return (self.outer, self.length, self.inner)


class Series(ctypes.Structure):
    _fields_ = (("type", c_char_p), ("first", c_void_p), ("bytes", c_uint64), ("step", c_uint64))


class Order(ctypes.Structure):
    _fields_ = (
        ("manner", c_int),
        ("operation", c_char_p),
        ("stream", c_void_p),
        ("axis", Axis),
        ("buffers", POINTER(Series)),
        ("buffer_count", c_uint32),
        ("calls", c_uint32),
        ("checked", c_bool),
    )


Compile = ctypes.CFUNCTYPE(c_int, POINTER(c_char_p), c_uint32, POINTER(Axis), c_uint32)
Bind = ctypes.CFUNCTYPE(c_int, POINTER(Order), POINTER(c_bool))
Enqueue = ctypes.CFUNCTYPE(c_int, c_int, c_uint32, c_uint32)


class Guest(ctypes.Structure):
    _fields_ = (
        ("name", c_char_p),
        ("version", c_char_p),
        ("compile", Compile),
        ("bind", Bind),
        ("enqueue", Enqueue),
    )


def views(series: Series, calls: int) -> Sequence[Tensor]:
    """Each call's buffer, without a copy. One of a single element has no dimension."""
    interface = {
        "version": 2,
        "typestr": "|u1",
        "data": (series.first, False),
        "shape": (calls, series.bytes),
        "strides": (series.step, 1),
    }
    raw = torch.as_tensor(SimpleNamespace(__cuda_array_interface__=interface), device="cuda")
    rows: Sequence[Tensor] = raw.view(DTYPES[series.type]).squeeze(1).unbind()
    return rows


def compile_sums(types: Any, type_count: int, axes: Any, axis_count: int) -> None:
    dtypes = [DTYPES[name] for name in types[:type_count]]
    compile_ahead(dtypes, [axis.shape() for axis in axes[:axis_count]])


def bind_axis(order: Order, columns: list[Sequence[Tensor]]) -> list[Call]:
    outer, length, inner = order.axis.shape()
    inputs = [x.view(outer, length, inner) for x in columns[0]]
    if order.manner == COMPILED:
        function = compile_for(inputs[0])
        return [partial(function, x) for x in inputs]
    outputs = [[out.view(outer, inner) for out in column] for column in columns[1:]]
    binder = AXIS_BINDERS[order.operation, order.manner]
    return [binder(order.checked, *tensors) for tensors in zip(inputs, *outputs)]


class Batches:
    def __init__(self) -> None:
        self.calls: dict[int, list[Call]] = {}

    def bind(self, pointer: Any, comparable: Any) -> None:
        order: Order = pointer.contents
        has_axis = (order.operation, EAGERLY) in AXIS_BINDERS
        if not has_axis and order.operation not in BINDERS:
            raise NotImplementedError
        torch.cuda.set_stream(torch.cuda.ExternalStream(order.stream))
        columns = [views(series, order.calls) for series in order.buffers[: order.buffer_count]]
        if has_axis:
            self.calls[order.manner] = bind_axis(order, columns)
        else:
            self.calls[order.manner] = [BINDERS[order.operation](*each) for each in zip(*columns)]
        comparable[0] = has_axis or is_comparable(order.operation, columns[0][0].dtype)

    def enqueue(self, manner: int, first: int, count: int) -> None:
        for call in self.calls[manner][first : first + count]:
            call()


def with_status(function: Callable[..., None]) -> Callable[..., int]:
    """For a callback, whose exception ctypes would not pass on."""

    def callback(*arguments: object) -> int:
        try:
            function(*arguments)
        except Exception as error:  # noqa: BLE001
            if isinstance(error, NotImplementedError) or REFUSAL.search(str(error)):
                return NOT_OFFERED
            traceback.print_exc()
            return FAILED
        return 0

    return callback


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    # Python's own handler would wait for the benchmark to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    torch.cuda.init()
    batches = Batches()
    guest = Guest(
        b"PyTorch",
        torch.__version__.partition("+")[0].encode(),
        Compile(with_status(compile_sums)),
        Bind(with_status(batches.bind)),
        Enqueue(with_status(batches.enqueue)),
    )
    words = [word.encode() for word in sys.argv[1:]]
    argv = (c_char_p * (len(words) + 1))(*words)
    with torch.inference_mode():
        return int(ctypes.CDLL(sys.argv[1]).run_benchmark(len(words), argv, ctypes.byref(guest)))


if __name__ == "__main__":
    sys.exit(main())
