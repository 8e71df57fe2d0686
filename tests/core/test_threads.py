from threading import Barrier, Event

import pytest

from rarefind.core import threads
from rarefind.core.errors import Cancelled
from rarefind.core.progress import checkpoint, watching
from rarefind.core.threads import on_cores, side_by_side


def test_with_two_cores_both_run_at_once_and_keep_their_order(monkeypatch):
    monkeypatch.setattr(threads, "usable_cores", lambda: 2)
    both = Barrier(2, timeout=30)

    def meet(name):
        both.wait()
        return name, threads.threads.get()

    results = on_cores(2, side_by_side, lambda: meet("first"), lambda: meet("second"))
    assert results == (("first", 2), ("second", 2))


def test_work_side_by_side_can_be_cancelled():
    stop = Event()
    with watching(lambda progress: None, stop), pytest.raises(Cancelled):
        side_by_side(stop.set, checkpoint)
