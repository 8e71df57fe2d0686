"""Collecting garbage on the window's thread alone."""

import gc

from PySide6.QtCore import QObject, QTimer

INTERVAL_MILLISECONDS = 500
COLLECTIONS_BEFORE_OLDER = 5  # of one generation, before the next is looked through too


def collect_on_this_thread(owner: QObject) -> None:
    """A collection set off in a job's thread would destroy Qt objects there, which crashes."""
    gc.freeze()  # imported modules are never garbage, and looking through them takes long
    gc.disable()
    timer = QTimer(owner)
    timer.timeout.connect(_collect)
    timer.start(INTERVAL_MILLISECONDS)


def _collect() -> None:
    _, young_collections, middle_collections = gc.get_count()
    if middle_collections >= COLLECTIONS_BEFORE_OLDER:
        gc.collect(2)
    elif young_collections >= COLLECTIONS_BEFORE_OLDER:
        gc.collect(1)
    else:
        gc.collect(0)
