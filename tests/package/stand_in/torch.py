"""As much of PyTorch as docs/python.md uses, on icffi's own memory: the simulator cannot run it."""

from ctypes import CDLL, byref, c_float, c_uint8, c_uint64, c_void_p, sizeof
from types import SimpleNamespace

uint8 = c_uint8
library, stream = CDLL("libicffi.so.1"), c_void_p()
assert library.icffi_stream_create(0, byref(stream)) == 0
cuda = SimpleNamespace(current_stream=lambda: SimpleNamespace(cuda_stream=stream.value))


def copy(target, source, size):
    assert library.icffi_copy(stream, target, source, c_uint64(size)) == 0
    assert library.icffi_stream_synchronize(stream) == 0


class Tensor:
    def __init__(self, length, dtype):
        self.length, self.dtype, self.ptr = length, dtype, c_void_p()
        assert library.icffi_alloc(stream, c_uint64(length * sizeof(dtype)), byref(self.ptr)) == 0

    def new_empty(self, length, dtype=None):
        return Tensor(length, dtype or self.dtype)

    def data_ptr(self):
        return self.ptr.value

    def numel(self):
        return self.length

    def item(self):
        value = self.dtype()
        copy(byref(value), self.ptr, sizeof(value))
        return value.value


def arange(start, end, device):
    assert device == "cuda"
    tensor = Tensor(int(end - start), c_float)
    values = (c_float * tensor.length)(*range(int(start), int(end)))
    copy(tensor.ptr, values, sizeof(values))
    return tensor
