"""How spans and passages appear in the list."""

from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import starts_in
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans.hit_columns import HitColumns
from rarefind.gui.theme import ARABIC_FAMILY
from rarefind.gui.widgets.rows import Field, RowsView, right_to_left_cell
from rarefind.review.annotations import Status
from rarefind.review.queues import QueueKind
from rarefind.review.spans import passages
from rarefind.review.spans.study import SpanCases

SIGNS = {Status.ACCEPTED: "✓", Status.REJECTED: "✗", Status.DEFERRED: "…", Status.MOVED: "↔"}
WORDS_SHOWN = 20


class SpanColumns:
    def __init__(self, session: Session) -> None:
        self._session, self._queue, self._corpus = session, session.queue, session.review.items.data
        self._right_to_left = session.review.items.mostly_right_to_left
        self._hits = HitColumns(session)
        # A decision moves the rows up by one, so nearly all of them have been worded before.
        self._words = lru_cache(200)(partial(_words, self._corpus))

    def fields(self) -> list[Field]:
        listed, kind, cases = self._queue.listed, self._queue.kind, self._session.shown_cases

        def words(row: int) -> str:
            return self._words(int(listed.starts[row]))

        def place(row: int) -> str:
            return self._corpus.place(int(self._corpus.tokens.starts[listed.starts[row]]))

        sign = Field("", partial(self._sign, listed), right=True)
        if kind is QueueKind.HITS:
            return [replace(sign, keys=listed.starts.take), *self._hits.fields()]
        if not isinstance(cases, SpanCases):
            placed = kind is QueueKind.PAGES and bool(self._corpus.place_names)
            text = Field("Text", words, right=self._right_to_left, stretch=True)
            return [sign, Field("Place", place), text] if placed else [sign, text]
        fields = [
            Field("Rank", lambda row: cases.rank(listed.scores[row]), (-listed.scores).take, True),
            Field("Text", words, listed.starts.take, self._right_to_left, stretch=True),
        ]
        if kind is QueueKind.STUDY_PASSAGES:
            known = starts_in(np.column_stack([listed.starts, listed.stops]), cases.scored.gold)
            return [*fields, Field("Known starts", lambda row: str(known[row]), known.take, True)]
        return [sign, *fields]

    def fit(self, rows: RowsView, wide: bool) -> None:
        if self._right_to_left and ARABIC_FAMILY not in rows.font().families()[:1]:
            font = rows.font()
            font.setFamilies([ARABIC_FAMILY, *font.families()])  # a fallback is slow to shape
            font.setPointSizeF(1.2 * font.pointSizeF())  # Arabic letters are small for their size
            rows.setFont(font)
            rows.verticalHeader().setDefaultSectionSize(rows.fontMetrics().height() + 8)
        kind = self._queue.kind
        widest = "99,999" if kind.is_ranked or kind is QueueKind.STUDY_PASSAGES else "✓"
        rows.setColumnWidth(0, rows.fontMetrics().horizontalAdvance(widest) + 24)
        self._hits.fit(rows, kind is QueueKind.HITS, wide)

    def _sign(self, listed: Proposals, row: int) -> str:
        """What was decided about a row, or else its rank."""
        queue, start = self._queue, int(listed.starts[row])
        if listed is not queue.listed:  # the list is about to be replaced
            return ""
        if queue.of_passages:
            return "✓" if queue.are_read(np.array([row]))[0] else ""
        if queue.kind is QueueKind.BULK_AUDIT and queue.await_audit(np.array([start]))[0]:
            return ""
        ranked = queue.rank_of(start) if queue.kind.is_ranked else None
        rank = f"{ranked[0]:,}" if ranked else ""
        # Where a label is in doubt, only the reviewer's own word on it earns a sign.
        in_doubt = queue.kind in (QueueKind.DISPUTED, QueueKind.STUDY)
        if queue.kind is QueueKind.PROPOSED or (in_doubt and start not in queue.state.decided):
            return rank
        status = queue.state.status_of(start)
        if queue.kind is QueueKind.HITS and self._is_in_a_find(start, status):
            return SIGNS[Status.ACCEPTED]
        return SIGNS.get(status, rank)

    def _is_in_a_find(self, start: int, status: Status) -> bool:
        """A hit may lie anywhere in a find, or have been accepted with its start moved."""
        labels = self._queue.state.labels
        if status is Status.MOVED:
            return bool((abs(labels.starts - start) < passages.LONGEST_PARAGRAPH).any())
        holding = (labels.starts <= start) & (start < labels.extents)
        return status is not Status.REJECTED and bool(holding.any())


def _words(corpus: Corpus, start: int) -> str:
    ends = passages.document_range(corpus, start)[1]
    text = " ".join(corpus.words(start, min(start + WORDS_SHOWN, ends))[:200].split())
    return right_to_left_cell(text) if corpus.right_to_left[corpus.document_of(start)] else text
