"""Cores that other work leaves idle, lent to one model. Its result never depends on how many."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import TypeVar

from rarefind.core.processes import usable_cores

T = TypeVar("T")
U = TypeVar("U")
MAX_THREADS = 8  # each holds a batch or a model in memory

threads: ContextVar[int] = ContextVar("threads", default=1)


def on_cores(cores: int, function: Callable[..., T], *arguments: object) -> T:
    token = threads.set(max(1, min(cores, usable_cores(), MAX_THREADS)))
    try:
        return function(*arguments)
    finally:
        threads.reset(token)


def thread_pool() -> ThreadPoolExecutor:
    """Only code that releases the GIL gains by it."""
    return ThreadPoolExecutor(threads.get())


def side_by_side(first: Callable[[], T], second: Callable[[], U]) -> tuple[T, U]:
    """The results of both, which run at once if there is a core for each, and can be cancelled."""
    with thread_pool() as pool:
        one, other = pool.submit(copy_context().run, first), pool.submit(copy_context().run, second)
        return one.result(), other.result()
