"""Tidying the window's memory, at moments and on a thread of our choosing."""

import ctypes
import gc
import platform

from PySide6.QtCore import QObject, QTimer

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def tidy_memory_on_this_thread(owner: QObject) -> None:
    """A collection set off in a job's thread would destroy Qt objects there, which crashes."""
    gc.freeze()  # imported modules are never garbage, and looking through them takes long
    gc.disable()
    if _GLIBC:  # or each job's thread gets a heap of its own, whose end cannot be trimmed
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
    timer = QTimer(owner)
    timer.timeout.connect(_tidy)
    timer.start(500)


def _tidy() -> None:
    _, young_collections, older_collections = gc.get_count()
    generation = 2 if older_collections >= 5 else 1 if young_collections >= 5 else 0
    gc.collect(generation)
    if generation == 1 and _GLIBC:  # unlike other allocators, it keeps what is freed
        _GLIBC.malloc_trim(0)
