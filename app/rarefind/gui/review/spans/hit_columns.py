"""Search hits in the list, aligned on the word that was sought."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from rarefind.gui.review.session import Session
from rarefind.gui.widgets.rows import Field, Index, RowsView, right_to_left_cell
from rarefind.review.spans import concordance
from rarefind.review.spans.items import SpanItems

BEFORE, HIT, AFTER, BOOK, DATE = range(1, 6)  # after the sign
WIDEST_HIT, BOOK_WIDTH = 0.3, 0.18  # of the list's width
MEASURED_HITS = 30


class HitColumns:
    def __init__(self, session: Session) -> None:
        assert isinstance(session.review.items, SpanItems)
        self._session, self._items = session, session.review.items
        self._corpus = self._items.data
        self._look: _HitDelegate | None = None  # made with the list
        self._line = lru_cache(200)(partial(concordance.line, self._corpus))

    def fields(self) -> list[Field]:
        corpus, hits, items = self._corpus, self._session.queue.listed, self._items

        def part(index: int, row: int) -> str:
            text = self._line(int(hits.starts[row]), int(hits.stops[row]))[index]
            right_to_left = corpus.right_to_left[corpus.document_of(hits.starts[row])]
            return right_to_left_cell(text) if right_to_left else text

        def by_words(tokens: np.ndarray, *way: int) -> Callable[[np.ndarray], np.ndarray]:
            call = self._session.workspace.executor.call
            return lambda rows: call(concordance.alphabetical_ranks, corpus, tokens[rows], *way)

        def of_document(name: str, values: Sequence[str]) -> Field:
            def keys(rows: np.ndarray) -> np.ndarray:
                ranks = np.unique(np.array(values, object), return_inverse=True)[1]
                return ranks[corpus.document_of(hits.starts[rows])]

            return Field(name, lambda row: values[int(corpus.document_of(hits.starts[row]))], keys)

        mirrored, backwards = items.mostly_right_to_left, by_words(hits.starts, -1, True)
        return [
            # The space leaves room for the arrow of a sorted column.
            Field("Before\u2003", partial(part, 0), backwards, not mirrored, True),
            Field("Hit", partial(part, 1), by_words(hits.starts, 1, False), mirrored),
            Field("After", partial(part, 2), by_words(hits.stops - 1, 1, True), mirrored, True),
            of_document("Book", items.book_of),
            of_document("Date", items.date_of),
        ]

    def fit(self, rows: RowsView, shown: bool, wide: bool) -> None:
        """`shown` is whether the list is one of hits, and `wide` whether it has the whole desk."""
        mirrored, direction = shown and self._items.mostly_right_to_left, Qt.LayoutDirection
        rows.setLayoutDirection(direction.RightToLeft if mirrored else direction.LeftToRight)
        if self._look is None:
            self._look = _HitDelegate(rows)
            rows.setItemDelegate(self._look)
        self._look.of_hits = shown
        rows.setColumnHidden(BOOK, shown and not wide)
        rows.setColumnHidden(DATE, shown and not (wide and self._items.dates))
        if shown:
            hits, font = self._session.queue.listed, rows.font()
            sample = hits[:: 1 + len(hits) // MEASURED_HITS]
            bounds = zip(sample.starts.tolist(), sample.stops.tolist(), strict=True)
            font.setBold(True)
            width = QFontMetrics(font).horizontalAdvance
            widest = max(map(width, ["Hit  ", *(self._line(*each)[1] for each in bounds)]))
            room = rows.window().width() * (1 if wide else WIDEST_HIT)
            rows.setColumnWidth(HIT, min(widest + 24, int(WIDEST_HIT * room)))
            rows.setColumnWidth(DATE, width("1861-01-01") + 16)
            rows.setColumnWidth(BOOK, int(BOOK_WIDTH * room))


class _HitDelegate(QStyledItemDelegate):
    """The hit is bold, and what comes before it loses its far end."""

    of_hits = False

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if self.of_hits:
            option.displayAlignment |= Qt.AlignmentFlag.AlignAbsolute
            option.font.setBold(index.column() == HIT)
            if index.column() == BEFORE:
                option.textElideMode = Qt.TextElideMode.ElideLeft
