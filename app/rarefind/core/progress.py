"""How running code says what it is doing, and learns that it should stop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import Event

from rarefind.core.errors import Cancelled


@dataclass(frozen=True)
class Progress:
    stage: str  # empty leaves the stage as it is
    fraction: float | None = None  # of the whole job; None leaves the bar where it is
    loss: float | None = None  # one more point on the training curve named by `stage`


Listener = Callable[[Progress], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_stop: ContextVar[Event | None] = ContextVar("stop", default=None)


@contextmanager
def watching(listener: Listener, stop: Event | None = None) -> Iterator[None]:
    """Send this thread's reports to `listener`, and cancel its work once `stop` is set."""
    listener_token, stop_token = _listener.set(listener), _stop.set(stop)
    try:
        yield
    finally:
        _listener.reset(listener_token)
        _stop.reset(stop_token)


def checkpoint() -> None:
    stop = _stop.get()
    if stop is not None and stop.is_set():
        raise Cancelled


def report(stage: str, fraction: float | None = None, loss: float | None = None) -> None:
    """Works anywhere: the executor relays reports from its workers."""
    checkpoint()
    if listener := _listener.get():
        listener(Progress(stage, fraction, loss))
