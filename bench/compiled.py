"""Sums along an axis by torch.compile, each for its own static shape."""

import importlib
import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

Shape = tuple[int, int, int]

# Each holds about 1 GiB of the GPU's memory.
MOST_WORKERS = 7
PATIENCE_SECONDS = 60


def sum_middle(x: Tensor) -> Tensor:
    return torch.sum(x, 1, dtype=torch.float32)


def compile_for(x: Tensor) -> Callable[[Tensor], Tensor]:
    """Compiles, tunes and checks the sum of tensors like `x`. Earlier ones are forgotten."""
    # With fullgraph, the limit on recompilations is an error, and no silent return to eager mode.
    torch.compiler.reset()
    function: Callable[[Tensor], Tensor] = torch.compile(sum_middle, fullgraph=True, dynamic=False)
    # Twice icffi's bound, for terms of at most 1.
    torch.testing.assert_close(function(x), sum_middle(x), rtol=0, atol=8e-6 * x.shape[1])
    return function


def start_worker() -> None:
    # A cache key is a pickle, which would name this module as the home of a constant of PyTorch.
    del sys.modules["__mp_main__"]


def fill_cache(dtype: torch.dtype, shape: Shape) -> None:
    with torch.inference_mode():
        compile_for(torch.rand(shape, dtype=dtype, device="cuda"))
    torch.cuda.empty_cache()


def compile_ahead(dtypes: Sequence[torch.dtype], shapes: Sequence[Shape]) -> None:
    """Other processes fill PyTorch's cache on disk. They are gone before anything is timed."""
    # A worker gains nothing from a pool of its own. This comes before the compiler is loaded.
    os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"
    tasks = [(dtype, shape) for dtype in dtypes for shape in shapes]
    workers = min(MOST_WORKERS, len(os.sched_getaffinity(0)))
    with multiprocessing.get_context("spawn").Pool(workers, start_worker) as pool:
        results = pool.starmap_async(fill_cache, tasks, chunksize=1)
        # Meanwhile this process loads the compiler, which takes seconds too.
        importlib.import_module("torch._inductor.compile_fx")
        results.get(PATIENCE_SECONDS)
