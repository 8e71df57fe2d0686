"""The text around the item in hand, with everything that is known about it marked."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QTextCursor

from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.gui.review.desk.session import Session
from rarefind.gui.theme import theme
from rarefind.gui.widgets.basics import tip
from rarefind.gui.widgets.marked_text import MAX_CHARACTERS, MarkedText, TextMark, Tone
from rarefind.review import passages, queue
from rarefind.review.accepting import Item
from rarefind.review.queue import NOTHING, Pile

MOST_TYPES = 8  # a source with more marks nearly every word as something
LIKELY = 0.3  # other proposals below this would only clutter the text
LEAD_IN, LEAD_OUT, FARTHEST = 60, 160, 900  # tokens


class Passage(MarkedText):
    def __init__(self, session: Session) -> None:
        super().__init__("The text")
        # A bar that came and went with each new text would have it laid out three times.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._session, self._desk, self._corpus = session, session.desk, session.corpus
        self._stretch: tuple[int, int] | None = None
        self._window = (0, 0)
        self._item: Item | None = None
        self._clicked_word = -1  # for a second click, unless the first took something up
        self.likely = NOTHING
        self.right_to_left = False
        self.selected.connect(self._take_selection)

    def redraw(self, stretch: tuple[int, int]) -> None:
        """The words stay where they are unless the reviewer has gone somewhere else."""
        item, moved_on = self._desk.current, stretch != self._stretch
        edges = [item.start, max(item.start, item.stop - 1)] if item else []
        edges = [edge for edge in edges if edge < stretch[1] + FARTHEST]
        if moved_on or not all(self._window[0] <= edge < self._window[1] for edge in edges):
            self._open_window(stretch, edges)
        # An audit asks what the eye finds, so the model's guesses are kept out of it.
        open_ones = NOTHING if self._desk.pile is Pile.AUDIT else self._desk.listing.proposals()
        self.likely = open_ones[open_ones.scores >= LIKELY]
        self.set_marks(list(self._marks_for(stretch, item)))
        starts = self._corpus.tokens.starts
        if moved_on and item:
            self.centre_on(int(starts[item.start]))
        elif moved_on:
            self.verticalScrollBar().setValue(0)
        elif item and self._item and item != self._item:
            self._keep_in_sight(int(starts[edges[0 if item.start != self._item.start else -1]]))
        self._stretch, self._item = stretch, item
        self.viewport().update()

    def _open_window(self, stretch: tuple[int, int], edges: list[int]) -> None:
        corpus = self._corpus
        begins, ends = passages.document_range(corpus, stretch[0])
        lead_in = LEAD_IN // 4 if self._desk.pile.of_passages else LEAD_IN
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
        tokens, standing = self._corpus.tokens, self._desk.listing.standing
        held = (item.start, item.offered) if item else ()
        yield TextMark(0, int(tokens.starts[stretch[0]]), "plain")
        yield TextMark(int(tokens.ends[stretch[1] - 1]), len(self._corpus.codes), "plain")
        for other in self._other_types():
            yield from self._spans(_known(other), "neutral", ())
        yield from self._spans(queue.places(self.likely.starts), "accent", held)
        yield from self._spans(queue.places(standing.deferred), "warning", held)
        labels = standing.labels
        yield from self._spans(queue.places(*labels.guesses.T), "accent", held)
        yield from self._spans(queue.places(labels.starts, labels.stops), "good", held)
        if self._desk.pile is Pile.DIFFERENCES and (reading := self._session.compared):
            theirs = reading.labels(self._desk.notebook, self._desk.name)
            yield from self._spans(queue.places(theirs.starts), "bad", held)
        if item:
            stop = item.stop
            if stop < 0 and self._desk.pile is Pile.HITS and not self._desk.aside:
                stop = int(self._desk.listing.items.stops[self._desk.row])
                yield self._mark(item.offered, stop, "warning")
            else:
                yield self._mark(item.start, stop, "accent")
            yield self._mark(item.start, -1, "accent", strong=True)

    def _other_types(self) -> list[Labels]:
        notebook = self._desk.notebook
        names = notebook.names if len(notebook.names) <= MOST_TYPES else notebook.reviewed_names
        return [notebook.standing(name).labels for name in names if name != self._desk.name]

    def viewportEvent(self, event: QEvent) -> bool:
        """Pointing at a span of another type names it."""
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            token = self._word_at(event.pos())
            names = [
                other.name for other in self._other_types() if _under(_known(other), token) >= 0
            ]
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
            self._session.do(self._desk.select, first, stop)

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
        elif item := self._desk.current:
            stop = int(self._corpus.token_stop(self.offset_at(point)))
            self._session.do(self._desk.adjust, item.start, stop)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Marks a start alone. Qt would select the word, which would also make it the end."""
        if self._clicked_word >= 0 and not _shifted(event):
            self._session.do(self._desk.select, self._clicked_word)

    def _word_at(self, point: QPoint) -> int:
        offset = self.character_at(point)
        return -1 if offset is None else int(self._corpus.token_at(offset))

    def _take_up(self, token: int) -> None:
        """The find or proposal that a click fell on."""
        item, standing = self._desk.current, self._desk.listing.standing
        if item and item.start <= token < max(item.stop, item.start + 1):
            return
        finds, deferred = _known(standing.labels), queue.places(standing.deferred)
        for spans, shown in (
            (self.likely, queue.places(self.likely.starts)),
            (deferred, deferred),
            (finds, finds),
        ):
            if (index := _under(shown, token)) >= 0:
                self._clicked_word = -1
                self._session.do(self._desk.visit_one_of, spans, index)
                return


def _under(spans: Proposals, token: int) -> int:
    """The index of the last span that holds a token, or -1."""
    holding = (spans.starts <= token) & (token < np.maximum(spans.stops, spans.starts + 1))
    return int(np.flatnonzero(holding).max(initial=-1))


def _known(labels: Labels) -> Proposals:
    return queue.places(labels.starts, labels.extents)


def _shifted(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
