"""The keys that every item has, as buttons, and the note on the item in hand."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from rarefind.gui.review import keys
from rarefind.gui.review.keys import Actions, KeyButton
from rarefind.gui.review.pane import Pane
from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import named, row


class DecisionBar(QWidget):
    def __init__(self, session: Session, pane: Pane) -> None:
        super().__init__()
        self._session, self._review = session, session.review
        self.note = named("Note", QLineEdit(placeholderText="Note (T)"))
        self.note.editingFinished.connect(self._finish_note)
        session.acting.connect(self._save_note)
        session.workspace.closing.connect(self._save_note)
        do, review = session.do, session.review
        with_buttons: Actions = {
            **pane.verdicts,
            keys.CLEAR: partial(do, review.withdraw),
            keys.PREVIOUS: partial(do, review.skip, -1),
            keys.NEXT: partial(do, review.skip, 1),
            keys.UNDO: session.undo,
            keys.REDO: session.redo,
        }
        self.actions_by_key: Actions = {
            **with_buttons,
            keys.NOTE: self.note.setFocus,
            keys.DROP: partial(do, review.put_down),
        }
        self.buttons = {key: KeyButton(key, action) for key, action in with_buttons.items()}
        accept, reject, defer, clear, *moving = self.buttons.values()
        deciding = [each for each in (accept, reject, pane.beside_reject, defer) if each]
        self._need_an_item = [*deciding, self.note]
        self.setLayout(row(*deciding, clear, (self.note, 1), *moving, gap=6))

    def redraw(self) -> None:
        review, log = self._review, self._review.annotations.log
        if not self.note.isModified():
            self.note.setText(review.note)
        for widget in self._need_an_item:
            widget.setEnabled(review.current is not None and not self._session.read_only)
        self.buttons[keys.CLEAR].setEnabled(review.verdict is not None)
        self.buttons[keys.UNDO].setEnabled(log.can_undo)
        self.buttons[keys.REDO].setEnabled(log.can_redo)

    def hideEvent(self, _: QHideEvent) -> None:
        self._finish_note()

    def _finish_note(self) -> None:
        if self.note.isModified():
            self._session.do(self._save_note)

    def _save_note(self) -> None:
        if self.note.isModified():
            self._review.write_note(self.note.text().strip())
            self.note.setModified(False)
