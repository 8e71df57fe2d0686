"""The default executor: warm local processes, each of which can be killed at once.

They are plain subprocesses rather than `multiprocessing` ones, so that a caller's script needs no
`__main__` guard and is never imported again.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Generator, Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread

import psutil

from rarefind.core import wire
from rarefind.core.errors import UserError, WorkerError
from rarefind.core.executor import Executor, Outcome, Task
from rarefind.core.progress import Progress, checkpoint, report

POLL_SECONDS = 0.05
_THREAD_LIMITS = ("OMP", "OPENBLAS", "MKL", "NUMBA")
WINDOWS_FLAGS = sum(
    getattr(subprocess, flag, 0) for flag in ("CREATE_NO_WINDOW", "BELOW_NORMAL_PRIORITY_CLASS")
)
_DIED = "The process doing this work stopped unexpectedly, perhaps for lack of memory. Try again."

Inbox = SimpleQueue[tuple["_Worker", Progress | wire.Reply]]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Worker:
    def __init__(self) -> None:
        self.inbox: Inbox = SimpleQueue()
        self._scratch = tempfile.mkdtemp(prefix="rarefind-")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "rarefind.core.worker", self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.__stderr__ else subprocess.DEVNULL,  # pythonw has none to pass on
            env=os.environ
            | {f"{library}_NUM_THREADS": "1" for library in _THREAD_LIMITS}
            | {"PYTHONPATH": os.pathsep.join(os.path.abspath(p) for p in sys.path)},  # noqa: PTH100
            creationflags=WINDOWS_FLAGS,
        )
        self._relay = Thread(target=self._relay_replies, daemon=True)
        self._relay.start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def start(self, task: Task, inbox: Inbox) -> None:
        assert self._process.stdin
        self.inbox = inbox
        try:
            wire.send((task.function, task.args), self._process.stdin)
        except OSError:
            inbox.put((self, (None, WorkerError(_DIED))))

    def _relay_replies(self) -> None:
        assert self._process.stdout
        error: UserError | WorkerError
        try:
            while True:
                message = wire.loads(*wire.receive(self._process.stdout))
                self.inbox.put((self, message))
                del message  # or an idle worker would keep its last reply, such as a page's image
        except UserError as problem:
            error = problem
        except Exception as problem:
            died = isinstance(problem, EOFError | pickle.UnpicklingError)
            error = WorkerError(_DIED, "" if died else traceback.format_exc())
        self._process.kill()
        self._process.wait()
        self.inbox.put((self, (None, error)))

    def kill(self) -> None:
        self._process.kill()
        self._relay.join()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


class ProcessExecutor(Executor):
    """Several threads may use one executor. They share its cores, and each always gets one."""

    def __init__(self, workers: int | None = None) -> None:
        self.workers = workers or usable_cores()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._lock = Lock()

    def run(self, tasks: Iterable[Task]) -> Generator[Outcome]:
        queue, inbox = iter(tasks), Inbox()
        running: dict[_Worker, Task] = {}
        free_memory = psutil.virtual_memory().available
        waiting: Task | None = None

        def fill() -> None:
            nonlocal waiting
            while not running or len(self._busy) < self.workers:
                if (waiting := waiting or next(queue, None)) is None:
                    return
                wanted = waiting.memory + sum(task.memory for task in running.values())
                if running and wanted > free_memory:
                    return
                worker = self._lease()
                running[worker], waiting = waiting, None
                worker.start(running[worker], inbox)

        try:
            fill()
            while running:
                checkpoint()
                try:
                    worker, message = inbox.get(timeout=POLL_SECONDS)
                except Empty:
                    fill()
                    continue
                if isinstance(message, Progress):
                    report(message.stage, message.fraction, message.loss)
                elif worker in running:
                    outcome = Outcome(running.pop(worker), *message)
                    self._release(worker)
                    if not outcome.error:  # after a failure, the caller may drop later tasks
                        fill()
                    yield outcome
                    fill()
        finally:
            for worker in running:
                worker.kill()
                self._release(worker)

    def _lease(self) -> _Worker:
        with self._lock:
            while self._idle and not self._idle[-1].alive:
                self._idle.pop().kill()
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
            return worker

    def _release(self, worker: _Worker) -> None:
        with self._lock:
            worker.inbox = SimpleQueue()
            self._busy.discard(worker)
            self._idle.append(worker)

    def close(self) -> None:
        with self._lock:
            workers, self._idle = [*self._idle, *self._busy], []
        for worker in workers:
            worker.kill()
