"""Where the work is done: the queue, the item in hand, and the keys that decide on it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QSplitter, QStackedWidget, QWidget

from rarefind.gui.review import keys
from rarefind.gui.review.keys import Actions, Keyboard, KeyButton
from rarefind.gui.review.pane import Pane
from rarefind.gui.review.queue_list import QueueList
from rarefind.gui.review.rows.labelling import LabellingPane
from rarefind.gui.review.rows.pane import RowPane
from rarefind.gui.review.rows.transcribing import TranscriptionPane
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans.coding_bar import CodingBar
from rarefind.gui.review.spans.pane import SpanPane
from rarefind.gui.widgets.basics import Unsqueezed, card, column, named, row
from rarefind.review.loop import Review
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import RowReview
from rarefind.review.rows.transcribing import TranscriptionReview
from rarefind.review.spans.loop import SpanReview

_USUAL_WIDTH = 1170


class Desk(QWidget):
    def __init__(self, session: Session, pane: type[Pane] | None = None) -> None:
        super().__init__()
        self._session, self._review = session, session.review
        self.pane: Pane = (pane or _usual_pane(self._review))(session)
        self.list, self.bar = QueueList(session, self.pane), DecisionBar(session, self.pane)
        self._empty = card("", self.pane.empty)
        self._empty.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._cards = QStackedWidget()
        self._cards.addWidget(self._empty)
        self._cards.addWidget(self.pane)
        splitter = QSplitter(childrenCollapsible=False)
        shares = {self.list: self.pane.list_share, self._cards: 1 - self.pane.list_share}
        for part in shares:
            splitter.addWidget(part)
        splitter.setSizes([int(share * _USUAL_WIDTH) for share in shares.values()])
        splitter.setStretchFactor(int(self.pane.list_share < 0.5), 1)
        self.coding = CodingBar(session, self._code)
        self.coding.finished.connect(self._focus_keys)
        self.setLayout(column(self.pane.toolbar, (Unsqueezed(splitter), 1), self.coding, self.bar))
        self.coding.hide()

        self._typed_in = self.pane.keyboard_focus or self.list.rows
        in_sight: Actions = {key: partial(self._on_the_item, key) for key in self.pane.own_keys}
        actions: Actions = {**in_sight, **self.coding.actions_by_key, **self.bar.actions_by_key}
        self.keyboard = Keyboard(
            actions, *dict.fromkeys((self.list.rows, self._typed_in, self._empty))
        )
        self.keyboard.allowed = lambda: not (session.next_list and session.next_list.running)
        self.list.rows.doubleClicked.connect(self.pane.come_back)
        self.bar.note.returnPressed.connect(self._focus_keys)
        # A click hands the focus back, so that a note is saved before its item is left.
        for each in self.findChildren(KeyButton):
            each.pressed.connect(self._focus_keys)

    def redraw(self) -> None:
        typing_keys = self._typed_in.hasFocus() or self._empty.hasFocus()
        self.list.redraw()
        if self.pane.gives_way != self._cards.isHidden():
            self._cards.setHidden(self.pane.gives_way)
            self.pane.fit_list(self.list.rows)
        self._cards.setCurrentWidget(self._empty if self._review.is_idle else self.pane)
        self.pane.redraw()
        self.bar.redraw()
        item, session = self._review.current, self._session
        self.coding.redraw(item.as_offered.start if item else -1)
        coded = session.is_main or session.queue.kind is QueueKind.SECOND_READING
        self.coding.setVisible(bool(coded and self.coding.current))
        if typing_keys:
            self._focus_keys()

    def take_focus(self) -> None:
        focus = QApplication.focusWidget()
        narrowing = self._session.queue.kind.from_study and focus in self.pane.narrowing_controls
        # The rest of a note that is being typed would be taken for verdicts.
        if not (narrowing or focus is self.bar.note or self.pane.take_focus()):
            self._focus_keys()

    def _code(self, field: str, typed: str) -> None:
        if isinstance(self._review, SpanReview) and self.keyboard.allowed():
            self._session.do(self._review.code, field, typed)

    def _on_the_item(self, key: keys.Key) -> None:
        """Nobody can shape or vouch for a text that is out of sight, so it is shown instead."""
        if self.pane.gives_way and key is not keys.COPY:
            self.pane.come_back()
        else:
            self.pane.own_keys[key]()

    def _focus_keys(self) -> None:
        if self.pane.gives_way:
            self.list.rows.setFocus()
        else:
            (self._empty if self._review.is_idle else self._typed_in).setFocus()


def _usual_pane(review: Review) -> type[Pane]:
    if isinstance(review, TranscriptionReview):
        return TranscriptionPane
    if isinstance(review, RowReview):
        return RowPane if review.items.target is None else LabellingPane
    return SpanPane


class DecisionBar(QWidget):
    def __init__(self, session: Session, pane: Pane) -> None:
        super().__init__()
        self._session, self._review = session, session.review
        self.note = named("Note", QLineEdit())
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
            keys.NOTE: self._begin_note,
            keys.DROP: partial(do, review.put_down),
        }
        self.buttons = {key: KeyButton(key, action) for key, action in with_buttons.items()}
        accept, reject, defer, clear, *moving = self.buttons.values()
        self._deciding = [each for each in (accept, reject, pane.beside_reject, defer) if each]
        self.setLayout(row(*self._deciding, clear, (self.note, 1), *moving, gap=6))

    def redraw(self) -> None:
        review, log = self._review, self._review.annotations.log
        if not self.note.isModified():
            self.note.setText(review.note)
        writable = review.current is not None and not self._session.read_only
        for widget in self._deciding:
            widget.setEnabled(writable)
        # Never disabled: it must still take the keys that were meant for it.
        self.note.setReadOnly(not writable)
        self.note.setPlaceholderText("Note (T)" if writable else "No note here (Enter leaves)")
        self.buttons[keys.CLEAR].setEnabled(review.verdict is not None)
        self.buttons[keys.UNDO].setEnabled(log.can_undo)
        self.buttons[keys.REDO].setEnabled(log.can_redo)

    def hideEvent(self, _: QHideEvent) -> None:
        self._finish_note()

    def _begin_note(self) -> None:
        """Past the end of a list, the note is about its last item."""
        if self._review.is_idle:
            self._session.do(self._review.skip, 0)
        self.note.setFocus()

    def _finish_note(self) -> None:
        if self.note.isModified():
            self._session.do(self._save_note)

    def _save_note(self) -> None:
        if self.note.isModified():
            self._review.write_note(self.note.text().strip())
            self.note.setModified(False)
