"""Importing the pages once the window is up, with breaks in which it answers the user.

This cannot be a job. PySide's table of classes has no lock, so defining a Qt class on another
thread while the window paints can crash.
"""

import gc
import sys
import time
from functools import cache
from importlib import import_module
from types import FrameType

from PySide6 import QtCore, QtGui, QtWidgets

SECONDS_BETWEEN_BREAKS = 0.015
# Lower layers are imported whole: an event that is handled in a break may need them.
_INTERRUPTIBLE = ("pyqtgraph", "rarefind.gui")


@cache
def preload_pages() -> None:
    """Call it as a turn, so that no page is made before it has finished."""
    resumed = time.monotonic()

    def break_if_due() -> None:
        nonlocal resumed
        if time.monotonic() - resumed > SECONDS_BETWEEN_BREAKS:
            QtCore.QCoreApplication.processEvents()
            resumed = time.monotonic()

    def break_between_modules(frame: FrameType, *_: object) -> None:
        module = frame.f_globals.get("__name__", "") if frame.f_code.co_name == "<module>" else ""
        if module.startswith(_INTERRUPTIBLE):
            break_if_due()

    for classes in (QtCore, QtGui, QtWidgets):
        for name in dir(classes):  # each is defined on first use, and pyqtgraph uses all at once
            getattr(classes, name)
            break_if_due()
    tracer = sys.gettrace()
    sys.settrace(break_between_modules)
    try:
        import_module("rarefind.gui.shell.pages")
    finally:
        sys.settrace(tracer)
    gc.freeze()  # as at start-up: collections need not look through these modules
