"""Asking what is meant, when a span to be accepted lies on another."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rarefind.gui.widgets import dialogs
from rarefind.review.accepting import Overlap, Remedy


def accept_or_ask(parent: QWidget, accept: Callable[[Remedy | None], object]) -> bool:
    """False if the reviewer thought better of it."""
    try:
        accept(None)
    except Overlap as overlap:
        answer = dialogs.ask(parent, str(overlap), [remedy.value for remedy in Remedy])
        if answer is None:
            return False
        accept(list(Remedy)[answer])
    return True
