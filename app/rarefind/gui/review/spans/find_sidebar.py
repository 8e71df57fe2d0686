"""Beside the table of finds: the one in hand in its text, and a column's commonest values."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import Choice, ElidedLabel, button, column, label, row, tip
from rarefind.gui.widgets.marked_text import MAX_CHARACTERS, MarkedText, TextMark
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.review.spans import passages
from rarefind.review.spans.find_filter import PickedFinds
from rarefind.review.spans.find_table import ColumnKey, FindTable, Holder

BEFORE, AFTER = 8, 30  # tokens around the find
TEXT_SIZE = 10.5  # points
READ_NAMES = "Reads the texts once more, with persName, placeName and orgName as spans"


class FindPreview(QFrame):
    words_picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.citation, self.text = ElidedLabel(role="heading"), MarkedText("The find in its text")
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.text.document().setDocumentMargin(2)
        self.text.set_text_size(TEXT_SIZE)
        self.text.selected.connect(self._pick)
        self._table: FindTable | None = None
        self.setLayout(column(self.citation, (self.text, 1), gap=4, margin=10))
        self.setProperty("role", "card")

    def show_find(self, table: FindTable, at: int | None) -> None:
        self._table = table
        if at is None:
            self.citation.clear()
            self.text.show_text("")
            return
        corpus, first, (start, end) = (
            table.corpus,
            int(table.starts[at]),
            table.offsets[at].tolist(),
        )
        begins, ends = passages.document_range(corpus, first)
        stop = table.stops[at] if table.stops[at] >= 0 else first + passages.AFTER
        opens = min(int(corpus.tokens.starts[max(begins, first - BEFORE)]), start)
        closes = max(int(corpus.tokens.ends[min(ends, stop + AFTER) - 1]), end)
        closes = min(closes, opens + MAX_CHARACTERS // 4)
        marks = [TextMark(start, min(end, closes), "accent" if table.guessed[at] else "good")]
        right_to_left = bool(corpus.right_to_left[table.documents[at]])
        self.text.show_text(corpus.text(opens, closes), marks, right_to_left, opens)
        self.citation.setText(corpus.where(start))
        self.citation.setToolTip(tip(corpus.citation(start, end)))

    def _pick(self, start: int, end: int) -> None:
        if self._table is not None and end > start:
            self.words_picked.emit(self._table.corpus.text(start, end))


class Commonest(QFrame):
    picked = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._keys: list[ColumnKey] = []
        self._counted: tuple[FindTable, np.ndarray] | None = None
        self._values: list[str] = []
        self.key = Choice("Column to count", width=8)
        self.key.activated.connect(self._count)
        self.rows = RowsView("The commonest values", session.workspace.jobs)
        self.rows.setToolTip(tip("Among the finds listed. Click one to list its finds."))
        self.rows.clicked.connect(lambda: self._pick(self.rows.current_item()))
        self.rows.item_activated.connect(self._pick)
        heading = row(label("Commonest", "heading"), (self.key, 1))
        self.spread = label(role="muted", wrap=True)
        self.read_names = button("Count the names that the TEI marks", None, "link", READ_NAMES)
        parts = heading, self.spread, (self.rows, 1), self.read_names
        self.setLayout(column(*parts, gap=4, margin=10))
        self.spread.hide()
        self.setProperty("role", "card")

    def count(self, table: FindTable, rows: np.ndarray, shown: Sequence[ColumnKey]) -> None:
        """A column that has just been added is the one counted."""
        own = [ColumnKey(Holder.FIND, name) for name in table.fields]
        keys = [*own, *sorted(shown, key=lambda key: key.holder is Holder.DOCUMENT)]
        if keys != self._keys:
            new = [key for key in keys if key not in self._keys]
            self.key.offer([(key.name, key) for key in keys], new[0] if new else self.key.value())
            self._keys = keys
        unread = "TEI" in table.corpus.format and not self._session.workspace.source.options.names
        self.read_names.setVisible(unread)
        self.setVisible(bool(keys) or unread)
        self._counted = table, rows
        self._count()

    def _count(self) -> None:
        if self._counted and (key := self.key.value()):
            table, rows = self._counted
            self._session.start(
                lambda: (table.commonest(key, rows), table.spread(key, rows)),
                self._show,
                replaces=self,
            )

    def _show(self, counted: tuple[dict[str, int], str]) -> None:
        counts, spread = counted
        self.spread.setText(spread)
        self.spread.setVisible(bool(spread))
        self._values, sizes = list(counts), np.array(list(counts.values()))
        values = Field(f"{len(counts):,} different", self._values.__getitem__, stretch=True)
        finds = Field("Finds", lambda at: f"{sizes[at]:,}", sizes.take, right=True)
        self.rows.show_rows([values, finds], len(counts))

    def _pick(self, at: int | None) -> None:
        if self._counted and at is not None:
            (table, rows), key, value = self._counted, self.key.value(), self._values[at]
            starts = table.starts[np.intersect1d(rows, table.having(key, value))]
            self.picked.emit(PickedFinds(f"{key.name}: {value}", starts))
