"""One key for each verdict on a row, written to the decision log as it is pressed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QLineEdit

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action
from rarefind.data.log import Step
from rarefind.data.row_verdicts import decide_row, place_rows
from rarefind.experiments.tables.scoring import configuration_name
from rarefind.gui.review.desk.keys import REDO, UNDO, Key, Keyboard, KeyButton
from rarefind.gui.review.rows.listing import Listing
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import Choice, named, row, tip
from rarefind.gui.widgets.rows import RowsView
from rarefind.gui.workspace import Workspace

_K = Qt.Key
MODEL_WRONG = Key("M", "Model is wrong", "The label is right", (_K.Key_M,))
AMBIGUOUS = Key("A", "Ambiguous", "It could be either", (_K.Key_A,))
RELABEL = Key("L", "Relabel as", "The label is wrong: give it the class beside this", (_K.Key_L,))
CLEAR = Key("Del", "Clear", "Take back this row's verdict", (_K.Key_Delete, _K.Key_Backspace))
NOTE = Key("T", "Note", "Write a note on this row; Enter keeps it", (_K.Key_T,))


class VerdictBar(View):
    retraced = Signal(int)  # the table's row whose verdict was undone or redone

    def __init__(self, workspace: Workspace, rows: RowsView) -> None:
        super().__init__(workspace)
        self._rows, log = rows, workspace.project.log
        self._subject: tuple[Listing, int] | None = None  # with a position in it
        self.new_class = Choice("Class to relabel as", width=14)
        self.new_class.setEditable(True)
        self.new_class.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.new_class.setCompleter(None)  # type: ignore[arg-type]
        self.new_class.setToolTip(tip("Choose a class, or type a new one."))
        self.note = named("Note", QLineEdit(placeholderText="A note on this row"))
        self.note.editingFinished.connect(self._keep_note)
        workspace.closing.connect(self._keep_note)
        self.new_class.activated.connect(self._back_to_list)
        for editor in filter(None, (self.note, self.new_class.lineEdit())):
            editor.returnPressed.connect(self._back_to_list)

        actions: dict[Key, Callable[[], object]] = {
            MODEL_WRONG: partial(self._decide, Action.ACCEPT),
            AMBIGUOUS: partial(self._decide, Action.DEFER),
            RELABEL: self._relabel,
            CLEAR: partial(self._decide, Action.WITHDRAW),
            NOTE: self.note.setFocus,
            UNDO: partial(self._retrace, log.undo),
            REDO: partial(self._retrace, log.redo),
        }
        Keyboard(actions, rows)
        QShortcut(QKeySequence.StandardKey.Undo, self, actions[UNDO])
        QShortcut(QKeySequence.StandardKey.Redo, self, actions[REDO])
        keys = [KeyButton(key, action) for key, action in actions.items()]
        self.setLayout(row(*keys[:3], self.new_class, *keys[3:5], (self.note, 1), *keys[5:], gap=6))

    def begin(self, listing: Listing) -> None:
        self._keep_note()
        self._subject = None
        self.note.clear()
        studied = listing.selection.study.run.plan.setup.classes
        names = dict.fromkeys((*studied, *listing.table[listing.label].names))
        self.new_class.offer([(name, name) for name in names])

    def turn_to(self, listing: Listing, position: int) -> None:
        self._keep_note()
        self._subject = listing, position
        self.new_class.setCurrentText(listing.other_class(position))
        self.show_note(listing)

    def show_note(self, listing: Listing) -> None:
        if self._subject and not self.note.isModified():
            self.note.setText(listing.note(self._subject[1]))

    def _back_to_list(self) -> None:
        self._rows.setFocus()

    def _record(self, action: Action, **details: Any) -> None:
        if self._subject:
            listing, position = self._subject
            details["model"] = configuration_name(listing.selection.configuration)
            details["tested"] = listing.recipe.test is not None
            decision = decide_row(
                listing.table, listing.label, listing.row(position), action, **details
            )
            self.workspace.project.log.record([decision])
            self.workspace.decisions_changed.emit()

    def _decide(self, action: Action, **details: Any) -> None:
        self._keep_note()
        self._record(action, **details)
        if action != Action.WITHDRAW:
            self._rows.selectRow(self._rows.currentIndex().row() + 1)
        self._back_to_list()

    def _relabel(self) -> None:
        if not (name := self.new_class.currentText().strip()):
            raise UserError("Choose or type the class to give this row.")
        self._decide(Action.RELABEL, value=name)

    def _keep_note(self) -> None:
        if self.note.isModified():
            self._record(Action.NOTE, note=self.note.text().strip())
            self.note.setModified(False)

    def _retrace(self, move: Callable[[], Step]) -> None:
        if step := move():
            self.workspace.decisions_changed.emit()
            if self._subject:
                self.retraced.emit(place_rows(self._subject[0].table, step[:1])[0][0])
