"""The text around the item in hand, with everything that is known about it marked."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QTextCursor

from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.gui.review.session import Session
from rarefind.gui.theme import theme
from rarefind.gui.widgets.basics import tip
from rarefind.gui.widgets.marked_text import MAX_CHARACTERS, MarkedText, TextMark, Tone
from rarefind.review.items import Item
from rarefind.review.queues import NOTHING, QueueKind
from rarefind.review.spans import passages
from rarefind.review.spans.loop import SpanReview
from rarefind.review.spans.study import SpanCases
from rarefind.text.ranker import Explanation

LIKELY = 0.3  # other proposals below this would only clutter the text
LEAD_IN, LEAD_OUT, FARTHEST = 60, 160, 900  # tokens
LEGEND: dict[str, Tone] = {
    "found": "good",
    "false alarm": "bad",
    "missed": "warning",
    "speaks for a start": "accent",
}


class PassageView(MarkedText):
    def __init__(self, session: Session) -> None:
        super().__init__("The text")
        # A bar that came and went with each new text would have it laid out three times.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        assert isinstance(session.review, SpanReview)
        self._session, self._review, self._queue = session, session.review, session.queue
        self._corpus = self._review.corpus
        self._stretch: tuple[int, int] | None = None
        self._window = (0, 0)
        self._item: Item | None = None
        self._clicked_word = -1  # for a second click, unless the first took something up
        self.likely = NOTHING
        self.reasons: Explanation | None = None  # for the item in hand
        self.right_to_left = False
        self.selected.connect(self._take_selection)

    def redraw(self, stretch: tuple[int, int]) -> None:
        """The words stay where they are unless the reviewer has gone somewhere else."""
        item, moved_on = self._review.current, stretch != self._stretch
        edges = [item.start, max(item.start, item.stop - 1)] if item else []
        edges = [edge for edge in edges if edge < edges[0] + FARTHEST]
        if moved_on or not all(self._window[0] <= edge < self._window[1] for edge in edges):
            self._open_window(stretch, edges)
        # An audit asks what the eye finds, and a study has proposals of its own.
        unaided = self._queue.kind is QueueKind.AUDIT or self._queue.kind.from_study
        open_ones = NOTHING if unaided else self._queue.proposals()
        self.likely = open_ones[open_ones.scores >= LIKELY]
        self.set_marks(list(self._marks_for(stretch, item)))
        starts = self._corpus.tokens.starts
        if moved_on and item:
            self.centre_on(int(starts[item.as_offered.start]))
        elif moved_on:
            self.verticalScrollBar().setValue(0)
        elif item and self._item and item != self._item:
            self._keep_in_sight(int(starts[edges[0 if item.start != self._item.start else -1]]))
        self._stretch, self._item = stretch, item
        self.viewport().update()

    def _open_window(self, stretch: tuple[int, int], edges: list[int]) -> None:
        corpus = self._corpus
        begins, ends = passages.document_range(corpus, stretch[0])
        reading = self._queue.of_passages and not self._queue.kind.from_study
        lead_in = LEAD_IN // 4 if reading else LEAD_IN
        first = max(begins, min([stretch[0], *edges]) - lead_in)
        stop = min(ends, max([stretch[1], *edges]) + LEAD_OUT)
        document = int(corpus.document_of(first))
        text_begins, text_ends = corpus.text_bounds[document : document + 2].tolist()
        start = text_begins if first == begins else int(corpus.tokens.starts[first])
        end = text_ends if stop == ends else int(corpus.tokens.starts[stop])
        start = max(start, int(corpus.tokens.starts[min([stretch[0], *edges])]) - 2000)
        self._window, self.right_to_left = (first, stop), bool(corpus.right_to_left[document])
        text = corpus.text(start, min(end, start + MAX_CHARACTERS))
        self.show_text(text, (), self.right_to_left, start)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A bar in the margin runs beside the text that "nothing else here" would check."""
        super().paintEvent(event)
        top, bottom = self._stretch_on_screen()
        left = self.viewport().width() - 6 if self.right_to_left else 3
        with QPainter(self.viewport()) as painter:
            painter.fillRect(left, top, 3, bottom - top, QColor(theme.colours.accent))

    def _stretch_on_screen(self) -> tuple[int, int]:
        if self._stretch is None:
            return 0, 0
        tokens, half_line = self._corpus.tokens, self.cursorRect().height() // 2
        top = self.point_of(int(tokens.starts[self._stretch[0]])).y()
        bottom = self.point_of(int(tokens.ends[self._stretch[1] - 1])).y()
        return top - half_line, bottom + half_line

    def scroll_to_unseen(self) -> bool:
        """Show more of the stretch, if its end is out of sight. Nobody can vouch for that part."""
        bar, height = self.verticalScrollBar(), self.viewport().height()
        before = bar.value()
        if self._stretch_on_screen()[1] > height + self.cursorRect().height() // 4:
            bar.setValue(before + height * 3 // 4)
        return bar.value() != before

    def _keep_in_sight(self, offset: int) -> None:
        if not self.viewport().rect().contains(self.point_of(offset)):
            self.centre_on(offset)

    def _marks_for(self, stretch: tuple[int, int], item: Item | None) -> Iterator[TextMark]:
        tokens, cases = self._corpus.tokens, self._session.shown_cases
        held = (item.start, item.offered) if item else ()
        yield TextMark(0, int(tokens.starts[stretch[0]]), "plain")
        yield TextMark(int(tokens.ends[stretch[1] - 1]), len(self._corpus.codes), "plain")
        for other in self._review.other_types():
            yield from self._spans(_known(other), "neutral", ())
        tone: Tone = "accent"
        if isinstance(cases, SpanCases):
            for spans, own_tone in _outcomes(cases.scored):
                yield from self._spans(spans, own_tone, held)
                tone = own_tone if item and item.offered in spans.starts else tone
            yield from self._spans(self._accepted_since(cases.scored), "neutral", held)
        else:
            yield from self._review_marks(held)
        is_hit = item and self._queue.kind is QueueKind.HITS and not self._review.aside
        if item and (item.stop >= 0 or not is_hit):
            settled = item.end_known and tone == "accent"
            yield replace(
                self._mark(item.start, item.stop, tone), guessed=False if settled else None
            )
        if item and is_hit and (item.stop < 0 or self._queue.trainer().description):
            hits, at = self._queue.listed, self._review.row
            yield self._mark(int(hits.starts[at]), int(hits.stops[at]), "warning")
        if self.reasons:
            yield from self._spans(
                Proposals.of(self.reasons.tokens[self.reasons.weights > 0]), "accent", held
            )
        if item:
            yield self._mark(item.start, -1, tone, strong=True)

    def _accepted_since(self, scored: ScoredStarts) -> Proposals:
        finds = _known(self._queue.state.labels)
        decided = np.isin(finds.starts, self._queue.state.decided)
        return finds[decided & ~np.isin(finds.starts, scored.gold)]

    def _review_marks(self, held: tuple[int, ...]) -> Iterator[TextMark]:
        state = self._queue.state
        yield from self._spans(Proposals.of(self.likely.starts), "accent", held)
        yield from self._spans(Proposals.of(state.deferred), "warning", held)
        labels = state.labels
        for guess in self._spans(Proposals.of(*labels.guesses.T), "good", held):
            yield replace(guess, guessed=True)
        yield from self._spans(Proposals.of(labels.starts, labels.stops), "good", held)
        if self._queue.kind is QueueKind.DIFFERENCES and (other := self._session.compared):
            theirs = other.labels(self._review.annotations, self._review.name)
            yield from self._spans(Proposals.of(theirs.starts), "bad", held)

    def viewportEvent(self, event: QEvent) -> bool:
        """Pointing at a span of another type names it."""
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            token = self._word_at(event.pos())
            others = self._review.other_types()
            names = [other.name for other in others if _under(_known(other), token) >= 0]
            self.setToolTip(tip(", ".join(names)))
        return super().viewportEvent(event)

    def _spans(self, spans: Proposals, tone: Tone, held: tuple[int, ...]) -> Iterator[TextMark]:
        first, stop = self._window
        near = (spans.starts < stop) & (np.maximum(spans.stops, spans.starts + 1) > first)
        for start, end in zip(spans.starts[near].tolist(), spans.stops[near].tolist(), strict=True):
            if start not in held:
                yield self._mark(start, end, tone)

    def _mark(self, start: int, stop: int, tone: Tone, strong: bool = False) -> TextMark:
        tokens = self._corpus.tokens
        end = tokens.ends[max(start, stop - 1)]
        return TextMark(int(tokens.starts[start]), int(end), tone, strong)

    def _take_selection(self, start: int, end: int) -> None:
        first, stop = int(self._corpus.token_at(start)), int(self._corpus.token_stop(end))
        bar = self.verticalScrollBar()
        scrolled = bar.value()
        self.moveCursor(QTextCursor.MoveOperation.NoMove)
        bar.setValue(scrolled)
        if first < stop:
            self._session.do(self._review.select, first, stop)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not _shifted(event):
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Shift and a click end the item in hand at that word."""
        point = event.position().toPoint()
        if not _shifted(event):
            dragged = self.textCursor().hasSelection()
            super().mouseReleaseEvent(event)
            self._clicked_word = -1 if dragged else self._word_at(point)
            if self._clicked_word >= 0:
                self._take_up(self._clicked_word)
        elif item := self._review.current:
            stop = int(self._corpus.token_stop(self.offset_at(point)))
            self._session.do(self._review.adjust, item.start, stop)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Marks a start alone. Qt would select the word, which would also make it the end."""
        if self._clicked_word >= 0 and not _shifted(event):
            self._session.do(self._review.select, self._clicked_word)

    def _word_at(self, point: QPoint) -> int:
        offset = self.character_at(point)
        return -1 if offset is None else int(self._corpus.token_at(offset))

    def _take_up(self, token: int) -> None:
        """The find or proposal that a click fell on."""
        item, state = self._review.current, self._queue.state
        if item and item.start <= token < max(item.stop, item.start + 1):
            return
        finds, deferred = _known(state.labels), Proposals.of(state.deferred)
        cases = self._session.shown_cases
        marked = [
            (self.likely, Proposals.of(self.likely.starts)),
            (deferred, deferred),
            (finds, finds),
        ]
        if isinstance(cases, SpanCases):
            marked.append((cases.scored.proposals, cases.scored.proposals))
        for spans, shown in marked:
            if (index := _under(shown, token)) >= 0:
                self._clicked_word = -1
                self._session.do(self._review.visit_one_of, spans, index)
                return


def legend() -> MarkedText:
    """What the marks on a study's cases mean, in the marks themselves."""
    text, made = "     ".join(LEGEND), MarkedText("Key to the marks")
    made.document().setDocumentMargin(2)
    made.set_text_size(9)
    starts = {words: text.index(words) for words in LEGEND}
    made.show_text(text, [TextMark(at, at + len(w), LEGEND[w]) for w, at in starts.items()])
    made.setFixedHeight(made.fontMetrics().height() + 10)
    made.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


def _outcomes(scored: ScoredStarts) -> list[tuple[Proposals, Tone]]:
    """The spans that a study tagged, and the known starts."""
    return [
        (Proposals.of(scored.gold[scored.found]), "good"),
        (scored.proposals[scored.right], "good"),
        (scored.proposals[~scored.right], "bad"),
        (Proposals.of(scored.gold[~scored.found]), "warning"),
    ]


def _under(spans: Proposals, token: int) -> int:
    """The index of the last span that holds a token, or -1."""
    holding = (spans.starts <= token) & (token < np.maximum(spans.stops, spans.starts + 1))
    return int(np.flatnonzero(holding).max(initial=-1))


def _known(labels: Labels) -> Proposals:
    return Proposals.of(labels.starts, labels.extents)


def _shifted(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
