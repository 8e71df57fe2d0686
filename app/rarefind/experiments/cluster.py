"""Folds and `apply` shards on a Dask cluster, whose workers need the same Rarefind installed."""

import pickle
import sys
from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from rarefind.core import cache, wire
from rarefind.core.errors import UserError, WorkerError
from rarefind.core.executor import Executor, Outcome, Task
from rarefind.core.processes import POLL_SECONDS
from rarefind.core.progress import checkpoint

CONNECT_SECONDS = 5
ATTEMPTS = 4

Files = dict[str, bytes]  # one cached value, by file name


def cluster_or(local: Executor, scheduler: str | None) -> AbstractContextManager[Executor]:
    return ClusterExecutor(scheduler) if scheduler else nullcontext(local)


@dataclass(frozen=True)
class _Lacking:
    """A worker's answer when its machine does not hold the cached values that a task uses."""

    keys: list[str]


class ClusterExecutor(Executor):
    def __init__(self, scheduler: str) -> None:
        if not find_spec("distributed"):
            raise UserError(
                "A cluster needs distributed, which is not installed. In the Rarefind folder, "
                f'run: "{sys.executable}" -m pip install -e ".[cluster]"'
            )
        from distributed import Client

        try:
            self._client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UserError(f"No Dask scheduler answers at {scheduler}: {error}") from error
        self.workers = sum(self._client.nthreads().values())
        if not self.workers:
            self.close()
            raise UserError(f"The cluster at {scheduler} has no workers. Start some first.")

    def run(self, tasks: Iterable[Task]) -> Generator[Outcome]:
        queue = iter(tasks)
        running: dict[Any, tuple[Task, int]] = {}
        finished: SimpleQueue[Any] = SimpleQueue()

        def submit(task: Task, attempt: int, shipping: Iterable[str] = ()) -> None:
            request, keys = wire.dumps((task.function, task.args))
            parcel = (request, sorted(keys), {key: _files(key) for key in shipping})
            (sent,) = self._client.scatter([parcel], hash=False)
            future = self._client.submit(_perform, sent, pure=False)
            running[future] = task, attempt
            future.add_done_callback(finished.put)

        try:
            while True:
                while len(running) < self.workers and (task := next(queue, None)):
                    submit(task, 1)
                if not running:
                    return
                checkpoint()
                try:
                    future = finished.get(timeout=POLL_SECONDS)
                except Empty:
                    continue
                task, attempt = running.pop(future)
                try:
                    answer = future.result()
                except Exception as error:  # a worker was lost, with the task or its parcel
                    if attempt < ATTEMPTS:
                        submit(task, attempt + 1)
                    else:
                        yield Outcome(task, error=WorkerError(f"The cluster failed: {error}"))
                    continue
                if isinstance(answer, _Lacking):
                    submit(task, attempt, answer.keys)
                else:
                    _install(answer[1])
                    yield Outcome(task, *pickle.loads(answer[0]))
        finally:
            self._client.cancel(list(running))

    def close(self) -> None:
        self._client.close()


def _perform(parcel: tuple[bytes, list[str], dict[str, Files]]) -> object:
    request, keys, shipped = parcel
    _install(shipped)
    if not all(map(cache.holds, keys)):
        return _Lacking(keys)  # all of them, since the next try may land on another machine
    reply, made = wire.dumps(wire.perform(request))
    return reply, {key: _files(key) for key in made - set(keys)}


def _files(key: str) -> Files:
    return {file.name: file.read_bytes() for file in cache.folder(key).iterdir()}


def _install(values: dict[str, Files]) -> None:
    def write(files: Files, folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)

    for key, files in values.items():
        if not cache.holds(key):
            cache.install(key, partial(write, files))
