"""Where PyTorch computes."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from filelock import FileLock

from rarefind.core import cache


def device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


@contextmanager
def exclusive_gpu() -> Iterator[None]:
    """Workers train on a GPU one at a time: together they would only fill its memory."""
    if device().type == "cpu":
        yield
        return
    with FileLock(cache.folder().parent / "gpu.lock"):
        try:
            yield
        finally:
            torch.cuda.empty_cache()
