"""Where the work is done: the queue, the item in hand, and the keys that decide on it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QSplitter, QStackedWidget, QWidget

from rarefind.gui.review.decision_bar import DecisionBar
from rarefind.gui.review.keys import Keyboard, KeyButton
from rarefind.gui.review.pane import Pane
from rarefind.gui.review.queue_list import QueueList
from rarefind.gui.review.rows.pane import RowPane
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans.pane import SpanPane
from rarefind.gui.widgets.basics import card, column
from rarefind.review.spans.loop import SpanReview

_USUAL_WIDTH = 1170


class Desk(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._review = session, session.review
        self.pane: Pane = (SpanPane if isinstance(self._review, SpanReview) else RowPane)(session)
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
        self.setLayout(column(self.pane.toolbar, (splitter, 1), self.bar))

        self._typed_in = self.pane.keyboard_focus or self.list.rows
        actions = {**self.pane.own_keys, **self.bar.actions_by_key}
        self.keyboard = Keyboard(
            actions, *dict.fromkeys((self.list.rows, self._typed_in, self._empty))
        )
        self.keyboard.allowed = lambda: not session.paused
        self.bar.note.returnPressed.connect(self._focus_keys)
        # A click hands the focus back, so that a note is saved before its item is left.
        for each in self.findChildren(KeyButton):
            each.pressed.connect(self._focus_keys)

    def redraw(self) -> None:
        typing_keys = self._typed_in.hasFocus() or self._empty.hasFocus()
        self.list.redraw()
        self._cards.setCurrentWidget(self._empty if self._review.is_idle else self.pane)
        self.pane.redraw()
        self.bar.redraw()
        if typing_keys:
            self._focus_keys()

    def take_focus(self) -> None:
        focus = QApplication.focusWidget()
        narrowing = self._session.queue.kind.from_study and focus in self.pane.narrowing_controls
        if not (narrowing or self.pane.take_focus()):
            self._focus_keys()

    def _focus_keys(self) -> None:
        (self._empty if self._review.is_idle else self._typed_in).setFocus()
