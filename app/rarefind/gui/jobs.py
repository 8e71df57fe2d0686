"""Work off the window's thread. A job's thread supervises; processes do the heavy part."""

import time
import traceback
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, ClassVar

from PySide6.QtCore import QObject, Qt, Signal

from rarefind.core.errors import Cancelled, UserError, WorkerError
from rarefind.core.progress import Progress, checkpoint, watching
from rarefind.gui.deferred import after_dialogs

Handler = Callable[[Any], object]
Problem = UserError | WorkerError


class JobThread(Thread):
    """Threads are used again, the earliest first. Each keeps some of the memory that its largest
    job took, so most jobs should go to the same few."""

    started: ClassVar[list["JobThread"]] = []

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.busy = False
        self._inbox: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self.started.append(self)
        self.start()

    @classmethod
    def give(cls, work: Callable[[], None]) -> None:
        thread = next((each for each in cls.started if not each.busy), None) or cls()
        thread.busy = True
        thread._inbox.put(work)

    def run(self) -> None:
        while True:
            self._inbox.get()()
            self.busy = False


class Job(QObject):
    """Its signals arrive on the window's thread. After `cancel`, only `ended` still comes."""

    progressed = Signal(object)
    yielded = Signal(object)
    done = Signal(object)
    failed = Signal(object)
    ended = Signal()
    _relay = Signal(str, object)

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.started = time.monotonic()
        self.stage = title
        self.fraction: float | None = None
        self.running = True
        self.lasting = False  # it goes on when its project closes
        self.rebuilds = False  # its result replaces pages, so it waits for their dialogs and menus
        self._held: list[tuple[str, object]] = []
        self._stop, self._finished = Event(), Event()
        self._relay.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def cancelled(self) -> bool:
        return self._stop.is_set()

    def start(self, work: Callable[[], Any]) -> None:
        JobThread.give(partial(self._perform, work))

    def cancel(self) -> None:
        self._stop.set()

    def wait(self, seconds: float) -> bool:
        """Whether its work is over. Its signals may still be on their way."""
        return self._finished.wait(seconds)

    def _perform(self, work: Callable[[], Any]) -> None:
        send = self._relay.emit
        try:
            with watching(lambda progress: send("progressed", progress), self._stop):
                result = work()
                if isinstance(result, Generator):
                    with closing(result) as items:
                        result = None
                        for result in items:
                            send("yielded", result)
                            checkpoint()
            send("done", result)
        except Cancelled:
            pass
        except (UserError, WorkerError) as error:
            send("failed", error)
        except Exception as error:
            send("failed", WorkerError(f"{type(error).__name__}: {error}", traceback.format_exc()))
        send("ended", None)
        self._finished.set()

    def _receive(self, name: str, value: object) -> None:
        if self._held:
            self._held.append((name, value))
        elif self.rebuilds and name == "done":
            self._held.append((name, value))
            after_dialogs(self, self._release)
        else:
            self._deliver(name, value)

    def _release(self) -> None:
        held, self._held = self._held, []
        for name, value in held:
            self._deliver(name, value)

    def _deliver(self, name: str, value: object) -> None:
        if name == "ended":
            self.running = False
            self.ended.emit()
        elif not self.cancelled:
            if isinstance(value, Progress):
                self.stage = value.stage or self.stage
                self.fraction = self.fraction if value.fraction is None else value.fraction
            getattr(self, name).emit(value)


class Jobs(QObject):
    changed = Signal()
    failed = Signal(object)  # a problem that the job's owner does not handle

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.running: list[Job] = []
        self._latest: dict[object, Job] = {}

    def start(
        self,
        work: Callable[[], Any],
        on_done: Handler | None = None,
        *,
        title: str = "",
        on_item: Handler | None = None,
        on_error: Handler | None = None,
        replaces: object = None,
        owner: QObject | None = None,
    ) -> Job:
        """Run `work`, which must touch no widget. If it returns a generator, `on_item` gets each
        item and `on_done` the last.

        A job with a `title` shows in the status bar with Cancel. A job cancels the one before it
        that was started with the same `replaces` key, so stale answers never arrive. It is also
        cancelled when its `owner` is deleted.
        """
        job = Job(title)
        if replaces is not None:
            self.cancel(replaces)
            self._latest[replaces] = job
        if owner := owner or (replaces if isinstance(replaces, QObject) else None):
            owner.destroyed.connect(job.cancel)
        for signal, handler in ((job.done, on_done), (job.yielded, on_item)):
            if handler:
                signal.connect(handler)
        job.failed.connect(on_error or self.failed.emit)
        job.ended.connect(self._forget_ended)
        self.running.append(job)
        job.start(work)
        self.changed.emit()
        return job

    def cancel(self, key: object) -> None:
        if job := self._latest.get(key):
            job.cancel()

    def cancel_all(self, wait: float) -> None:
        for job in self.running:
            job.cancel()
        deadline = time.monotonic() + wait
        for job in self.running:
            job.wait(max(0, deadline - time.monotonic()))

    def _forget_ended(self) -> None:
        for job in self.running:
            if not job.running:
                job.deleteLater()
        self.running = [job for job in self.running if job.running]
        self._latest = {key: job for key, job in self._latest.items() if job.running}
        self.changed.emit()
