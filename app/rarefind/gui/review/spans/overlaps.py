"""Asking what is meant, when a span to be accepted lies on another."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rarefind.gui.widgets import dialogs
from rarefind.review.spans.accepting import OverlapError, Remedy


def accept_or_ask(parent: QWidget, accept: Callable[..., object]) -> None:
    """`accept` is called again with a Remedy, if it takes one and the reviewer chooses it."""
    try:
        accept()
    except OverlapError as overlap:
        answer = dialogs.ask(parent, str(overlap), [remedy.value for remedy in Remedy])
        if answer is not None:
            accept(list(Remedy)[answer])
