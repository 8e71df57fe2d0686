"""Repairs to the pitch in a sound view, as keys, buttons and a menu."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QComboBox, QMenu

from rarefind.data.repairs import Repair, RepairKind, decide_repair
from rarefind.experiments.speech.row_sounds import RowSounds
from rarefind.gui.review.keys import K, Key
from rarefind.gui.speech.sound_view import SoundView
from rarefind.gui.workspace import Workspace
from rarefind.speech.intervals import Span

ABOUT_REPAIR = "Mend the pitch of the selection, or exclude the token"
KEYS = {
    RepairKind.HALVE: Key("H", "Halve", "The selection's pitch is an octave too high", (K.Key_H,)),
    RepairKind.DOUBLE: Key("O", "Double", "The selection's is an octave too low", (K.Key_O,)),
    RepairKind.UNVOICE: Key("U", "Unvoice", "The selection has no real pitch", (K.Key_U,)),
    RepairKind.EXCLUDE: Key(
        "X", "Exclude token", "Leave it out of studies and figures", (K.Key_X,)
    ),
    RepairKind.CONFIRM: Key("K", "Pitch is right", "Keep it, and settle the doubt", (K.Key_K,)),
}


class Repairer(QObject):
    """It only records decisions. Whoever owns the view follows the log, and redraws."""

    def __init__(self, workspace: Workspace, view: SoundView) -> None:
        super().__init__(view)
        self._workspace, self._view = workspace, view
        self.row_sounds: RowSounds | None = None  # of the recordings in the view
        for kind, key in KEYS.items():
            view.add_key(key.cap, partial(self._on_key, kind)).setAutoRepeat(False)

    def menu(self) -> QMenu:
        menu = QMenu(self._view)
        for kind, key in KEYS.items():
            menu.addAction(f"{key.name}\t{key.cap}", partial(self.repair, kind))
        return menu

    def _on_key(self, kind: RepairKind) -> None:
        if not isinstance(QApplication.focusWidget(), QComboBox):  # there a letter seeks an entry
            self.repair(kind)

    def repair(self, kind: RepairKind) -> None:
        view, workspace, rows = self._view, self._workspace, self.row_sounds
        if view.sounds is None or rows is None:
            return
        excluding = kind is RepairKind.EXCLUDE
        span = self._token(rows) if excluding else view.canvas.stretch
        if span is None:
            advice = "Click on a token" if excluding else "Drag over the stretch to repair"
            workspace.said.emit(f"{advice} first.")
            return
        recording = view.sounds.recordings.recordings[view.index]
        tested = bool(rows.table.speech and rows.table.speech.applying)
        decision = decide_repair(recording, Repair(kind, *span), tested)
        workspace.project.log.record([decision])
        workspace.decisions_changed.emit()
        workspace.said.emit(f"{kind}: {decision.quote}")

    def _token(self, rows: RowSounds) -> Span | None:
        canvas = self._view.canvas
        row = rows.row_in(self._view.index, *(canvas.selection or canvas.focus))
        return None if row is None else rows.span(row)
