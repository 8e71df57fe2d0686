"""How spans and passages appear in the list."""

from functools import lru_cache, partial

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import starts_in
from rarefind.gui.review.session import Session
from rarefind.gui.theme import ARABIC_FAMILY
from rarefind.gui.widgets.rows import Field, RowsView, right_to_left_cell
from rarefind.review.annotations import Status
from rarefind.review.queues import QueueKind
from rarefind.review.spans import passages
from rarefind.review.spans.study import SpanCases

SIGNS = {Status.ACCEPTED: "✓", Status.REJECTED: "✗", Status.DEFERRED: "…", Status.MOVED: "↔"}
WORDS_SHOWN, WORDS_BEFORE_A_HIT = 20, 2


class SpanColumns:
    def __init__(self, session: Session) -> None:
        self._session, self._queue, self._corpus = session, session.queue, session.review.items.data
        self._right_to_left = session.review.items.mostly_right_to_left
        # A decision moves the rows up by one, so nearly all of them have been worded before.
        self._words = lru_cache(200)(partial(_words, self._corpus))

    def fields(self) -> list[Field]:
        listed, kind, cases = self._queue.listed, self._queue.kind, self._session.shown_cases

        def words(row: int) -> str:
            hit_stop = int(listed.stops[row]) if kind is QueueKind.HITS else None
            return self._words(int(listed.starts[row]), hit_stop)

        def place(row: int) -> str:
            return self._corpus.place(int(self._corpus.tokens.starts[listed.starts[row]]))

        sign = Field("", partial(self._sign, listed), right=True)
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

    def fit(self, rows: RowsView) -> None:
        if self._right_to_left and ARABIC_FAMILY not in rows.font().families()[:1]:
            font = rows.font()
            font.setFamilies([ARABIC_FAMILY, *font.families()])  # a fallback is slow to shape
            font.setPointSizeF(1.2 * font.pointSizeF())  # Arabic letters are small for their size
            rows.setFont(font)
            rows.verticalHeader().setDefaultSectionSize(rows.fontMetrics().height() + 8)
        kind = self._queue.kind
        widest = "99,999" if kind.is_ranked or kind is QueueKind.STUDY_PASSAGES else "✓"
        rows.setColumnWidth(0, rows.fontMetrics().horizontalAdvance(widest) + 24)

    def _sign(self, listed: Proposals, row: int) -> str:
        """What was decided about a row, or else its rank."""
        queue, start = self._queue, int(listed.starts[row])
        if listed is not queue.listed:  # the list is about to be replaced
            return ""
        if queue.of_passages:
            return "✓" if queue.are_read(np.array([row]))[0] else ""
        ranked = queue.rank_of(start) if queue.kind.is_ranked else None
        rank = f"{ranked[0]:,}" if ranked else ""
        # Where a label is in doubt, only the reviewer's own word on it earns a sign.
        in_doubt = queue.kind in (QueueKind.DISPUTED, QueueKind.STUDY)
        if queue.kind is QueueKind.PROPOSED or (in_doubt and start not in queue.state.decided):
            return rank
        return SIGNS.get(queue.state.status_of(start), rank)


def _words(corpus: Corpus, start: int, hit_stop: int | None) -> str:
    begins, ends = passages.document_range(corpus, start)
    first = max(begins, start - WORDS_BEFORE_A_HIT) if hit_stop else start
    offset = corpus.tokens.starts[first]
    text = corpus.words(first, min(start + WORDS_SHOWN, ends))
    if hit_stop:
        left = corpus.tokens.starts[start] - offset
        right = corpus.tokens.ends[hit_stop - 1] - offset
        text = f"{text[:left]}[{text[left:right]}]{text[right:]}"
    text = " ".join(text[:200].split())
    return right_to_left_cell(text) if corpus.right_to_left[corpus.document_of(start)] else text
