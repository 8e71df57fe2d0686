"""The card in which one reads and decides: citation, strip, text, note and keys."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit

from rarefind.gui.review.desk import keys
from rarefind.gui.review.desk.keys import Key, KeyButton
from rarefind.gui.review.desk.overlaps import accept_or_ask
from rarefind.gui.review.desk.passage import Passage
from rarefind.gui.review.desk.session import Session
from rarefind.gui.review.desk.strip import Strip
from rarefind.gui.settings import setting, settings
from rarefind.gui.widgets.basics import STRETCH, ElidedLabel, column, label, named, row, tip
from rarefind.review import learner, passages
from rarefind.review.accepting import Item, Remedy
from rarefind.review.notebook import Status
from rarefind.review.queue import Pile
from rarefind.text.ranker import Explanation

SMALLEST, LARGEST = 9, 28
NEED_AN_ITEM = (
    keys.ACCEPT,
    keys.REJECT,
    keys.DEFER,
    keys.START_LEFT,
    keys.START_RIGHT,
    keys.END_LEFT,
    keys.END_RIGHT,
    keys.END_TOGGLE,
)
STATUS = {
    Status.OPEN: "",
    Status.ACCEPTED: "✓ Accepted",
    Status.REJECTED: "✗ Rejected",
    Status.DEFERRED: "… Deferred",
    Status.CHECKED: "Not marked, in checked text",
}


class Reader(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk = session, session.desk
        self.citation, self.standing = ElidedLabel(role="heading"), label(role="muted")
        self.hint = ElidedLabel(role="muted")
        self.strip, self.text = Strip(), Passage(session)
        self.note = named("Note", QLineEdit(placeholderText="Note (T)"))
        self.note.editingFinished.connect(self._finish_note)
        session.acting.connect(self._save_note)
        session.workspace.closing.connect(self._save_note)
        self.note.returnPressed.connect(self.text.setFocus)
        self.strip.picked.connect(self._read_at)
        self._size = int(setting("text size", "13"))
        self.text.set_text_size(self._size)
        self.key_actions = self._actions()
        self.buttons = {
            key: KeyButton(key, action)
            for key, action in self.key_actions.items()
            if key not in (keys.NOTE, keys.DROP)
        }
        self.setLayout(
            column(
                row(
                    (self.citation, 1),
                    self.standing,
                    *self._buttons(keys.SMALLER, keys.LARGER),
                    gap=6,
                ),
                self.strip,
                (self.text, 1),
                row((self.hint, 3), (self.note, 1), self.buttons[keys.WHY]),
                *self._key_rows(),
                gap=6,
                margin=12,
            )
        )
        self.setProperty("role", "card")
        # A click hands the focus to the text, so that a note is saved before its item is left.
        for each in self.buttons.values():
            each.pressed.connect(self.text.setFocus)

    def _actions(self) -> keys.Actions:
        desk, do = self._desk, self._session.do
        return {
            keys.ACCEPT: partial(self._accept, desk.accept),
            keys.CONFIRM: partial(self._accept, desk.accept_with_end),
            keys.REJECT: partial(do, desk.reject),
            keys.DEFER: partial(do, desk.defer),
            keys.MISSED: self._missed,
            keys.CHECK: self._check,
            keys.UNDO: self._session.undo,
            keys.REDO: self._session.redo,
            keys.NOTE: self.note.setFocus,
            keys.WHY: self._ask_why,
            keys.DROP: partial(do, desk.put_down),
            keys.START_LEFT: partial(self._move, desk.move_start, -1),
            keys.START_RIGHT: partial(self._move, desk.move_start, 1),
            keys.END_LEFT: partial(self._move, desk.move_end, -1),
            keys.END_RIGHT: partial(self._move, desk.move_end, 1),
            keys.END_TOGGLE: partial(do, desk.toggle_end),
            keys.PREVIOUS: partial(do, desk.skip, -1),
            keys.NEXT: partial(do, desk.skip, 1),
            keys.SMALLER: partial(self._resize, -1),
            keys.LARGER: partial(self._resize, 1),
        }

    def _buttons(self, *wanted: Key) -> list[KeyButton]:
        return [self.buttons[key] for key in wanted]

    def _key_rows(self) -> tuple[QLayout, QLayout]:
        deciding = self._buttons(
            keys.ACCEPT, keys.CONFIRM, keys.REJECT, keys.DEFER, keys.MISSED, keys.CHECK
        )
        moving = (
            row(label(caption, "muted"), *self._buttons(*group), gap=4)
            for caption, *group in (
                ("Move the start", keys.START_LEFT, keys.START_RIGHT),
                ("the end", keys.END_LEFT, keys.END_RIGHT, keys.END_TOGGLE),
                ("Skip", keys.PREVIOUS, keys.NEXT),
            )
        )
        return (
            row(*deciding, STRETCH, gap=6),
            row(*moving, STRETCH, row(*self._buttons(keys.UNDO, keys.REDO), gap=6), gap=14),
        )

    def _move(self, edge: Callable[[int], None], side: int) -> None:
        """An arrow moves the way that it points, whichever way the text runs."""
        self._session.do(edge, -side if self.text.right_to_left else side)

    def redraw(self, stretch: tuple[int, int]) -> None:
        desk, corpus, item = self._desk, self._session.corpus, self._desk.current
        self.text.redraw(stretch)
        citation = corpus.citation(int(corpus.tokens.starts[item.start if item else stretch[0]]))
        self.citation.setText(citation)
        self.citation.setToolTip(tip(citation))
        self.standing.setText(self._standing(item, stretch))
        self.hint.setText(self._hint(item))
        document = passages.document_range(corpus, stretch[0])
        labels, likely = desk.listing.standing.labels, self.text.likely.starts
        self.strip.show_document(document, stretch, labels, likely, self.text.right_to_left)
        if not self.note.isModified():
            self.note.setText(desk.note)
        for widget in (*self._buttons(*NEED_AN_ITEM), self.note):
            widget.setEnabled(item is not None)
        self.buttons[keys.CONFIRM].setEnabled(bool(item and item.guessed and item.stop >= 0))
        self.buttons[keys.WHY].setEnabled(bool(item and desk.listing.course().learned))
        self.buttons[keys.UNDO].setEnabled(desk.notebook.log.can_undo)
        self.buttons[keys.REDO].setEnabled(desk.notebook.log.can_redo)

    def _standing(self, item: Item | None, stretch: tuple[int, int]) -> str:
        standing = self._desk.listing.standing
        if item is None:
            read = passages.are_read(standing.labels.checked, *np.array([stretch]).T)[0]
            return "✓ Checked" if read else "Not checked yet"
        rank = self._desk.listing.rank_of(item.offered)
        status = STATUS[Status(standing.status(np.array([item.start]))[0])]
        told = (status, rank and f"Rank {rank[0]:,} of {rank[1]:,}")
        return "  ·  ".join(filter(None, told))

    def _hint(self, item: Item | None) -> str:
        desk, name = self._desk, f"“{self._desk.name}”"
        if item is None:
            deferred = np.searchsorted(desk.listing.standing.deferred, desk.stretch or (0, 0))
            if deferred[0] < deferred[1]:
                return "A place here is deferred. Click its dotted word to decide it."
            return "Double-click the first word of each missed one and press A. Then N."
        if item.offered < 0:
            return "Press A to accept these words, or Esc to drop them."
        if desk.pile is Pile.DIFFERENCES and self._session.compared and not desk.aside:
            ours = item.start in desk.listing.standing.labels.starts
            who = "you" if ours else self._session.compared.colleague.name
            return f"A keeps it, R drops it. Marked only by {who}."
        if desk.pile is Pile.HITS and item.stop < 0:
            return f"Does {name} start here? Shift-click its last word to mark the end."
        if desk.pile is Pile.GUESSED and item.guessed:
            return "The end is a guess. C confirms it; Shift and an arrow move it."
        if item.guessed and item.stop >= 0:
            return f"Does {name} start here? The end is a guess until you confirm it."
        return f"Does {name} start here?"

    def _accept(self, accept: Callable[[Remedy | None], None]) -> None:
        accept_or_ask(self, partial(self._session.do, accept))

    def _check(self) -> None:
        if self.text.scroll_to_unseen():
            self.hint.setText("The passage goes on. Press N again when you have read it.")
        else:
            self._session.do(self._desk.nothing_else)

    def _missed(self) -> None:
        item = self._desk.current
        if item and item.offered < 0:
            self._accept(self._desk.accept)
        else:
            self._session.do(self._desk.begin_missed)

    def hideEvent(self, _: QHideEvent) -> None:
        self._finish_note()

    def _finish_note(self) -> None:
        if self.note.isModified():
            self._session.do(self._save_note)

    def _save_note(self) -> None:
        if self.note.isModified():
            self._desk.write_note(self.note.text().strip())
            self.note.setModified(False)

    def _read_at(self, token: int) -> None:
        self.text.setFocus()
        self._session.do(self._desk.show, Pile.PAGES, token)

    def _resize(self, points: int) -> None:
        self._size = min(max(self._size + points, SMALLEST), LARGEST)
        settings().setValue("text size", self._size)
        self.text.set_text_size(self._size)

    def _ask_why(self) -> None:
        item, learned = self._desk.current, self._desk.listing.course().learned
        if item and learned:
            asked = (self._session.corpus, learned.detector, item.start)
            self._session.compute(
                learner.why, *asked, then=partial(self._tell_why, item), replaces=self
            )

    def _tell_why(self, item: Item, evidence: Explanation) -> None:
        if item == self._desk.current:
            tokens = evidence.tokens[evidence.weights > 0][:6].tolist()
            words = [f"\u2068{self._session.corpus.words(at, at + 1)}\u2069" for at in tokens]
            self.hint.setText(
                f"Because of: {' · '.join(words)}" if words else "No word speaks for it."
            )
