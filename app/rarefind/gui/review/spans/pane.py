"""A span in its text: citation, document map, passage, reasons, and the keys that shape it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QApplication

from rarefind.data import citations
from rarefind.gui.jobs import Job
from rarefind.gui.review import keys
from rarefind.gui.review.keys import KeyButton
from rarefind.gui.review.pane import Pane
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans.columns import SpanColumns
from rarefind.gui.review.spans.document_map import DocumentMap
from rarefind.gui.review.spans.empty import EmptyQueue
from rarefind.gui.review.spans.passage import PassageView, legend
from rarefind.gui.review.spans.reprints import ReprintsButton
from rarefind.gui.review.spans.search_bar import SearchBar
from rarefind.gui.settings import setting, settings
from rarefind.gui.widgets.basics import STRETCH, ElidedLabel, card, column, label, row, tip
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.review.annotations import Status
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.spans import passages
from rarefind.review.spans.loop import SpanReview
from rarefind.review.spans.study import SpanCases
from rarefind.text.ranker import Explanation

if TYPE_CHECKING:
    from rarefind.gui.review.spans.page_panel import PagePanel

SMALLEST, LARGEST = 9, 28  # points
SHAPING = (
    *(keys.START_LEFT, keys.START_RIGHT, keys.START_PARAGRAPH, keys.END_LEFT, keys.END_RIGHT),
    *(keys.END_PARAGRAPH, keys.END_UNKNOWN),
)
STATUS = {
    Status.OPEN: "",
    Status.ACCEPTED: "✓ Accepted",
    Status.REJECTED: "✗ Rejected",
    Status.MOVED: "↔ The start was moved",
    Status.DEFERRED: "… Deferred",
    Status.CHECKED: "Not marked, in checked text",
}


class SpanPane(Pane):
    list_share = 0.32
    toolbar: SearchBar
    empty: EmptyQueue

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.review, SpanReview)
        self._review, self._queue = session.review, session.queue
        self._columns = SpanColumns(session)
        self._explained: int | None = None  # the start whose reasons are shown or on their way
        self._asking: Job | None = None
        self.toolbar, self.empty = SearchBar(session), EmptyQueue(session)
        self.citation, self.status = ElidedLabel(role="heading"), label(role="muted")
        self.hint, self.reasons = ElidedLabel(role="muted"), label(wrap=True)
        self.map, self.text, self._legend = DocumentMap(), PassageView(session), Lazy(legend)
        self.keyboard_focus = self.text
        self.map.picked.connect(self._read_at)
        self._size = int(setting("text size", "13"))
        self.text.set_text_size(self._size)
        self._bind_keys()
        self.buttons = {key: KeyButton(key, action) for key, action in self.own_keys.items()}
        self.reprints = ReprintsButton(session)
        self.own_keys = {**self.own_keys, keys.REPRINTS: self.reprints.click}
        confirm, missed, check, why, cite, *shaping, smaller, larger = self.buttons.values()
        start, end = label("Start", "muted"), label("  End", "muted")
        self.page = self._page_panel()
        content = column(
            row((self.citation, 1), self.status, smaller, larger, gap=6),
            self.map,
            (self.page or self.text, 1),
            self.reasons,
            self._legend,
            row((self.hint, 1), self.reprints, cite, why, gap=4),
            row(confirm, missed, check, STRETCH, start, *shaping[:3], end, *shaping[3:], gap=4),
            gap=6,
        )
        self.setLayout(column(card("", content)))

    def _page_panel(self) -> "PagePanel | None":
        """Texts that have no pages do not even load what draws them."""
        if not len(self._review.corpus.page_starts):
            return None
        from rarefind.gui.review.spans.page_panel import PagePanel

        panel = PagePanel(self.session, self._review.corpus, self.text)
        self.own_keys = {**self.own_keys, **panel.own_keys}
        return panel

    def _bind_keys(self) -> None:
        review, do = self._review, self.session.do
        self.verdicts = {
            keys.ACCEPT: partial(do, review.accept),
            keys.REJECT: partial(do, review.reject),
            keys.DEFER: partial(do, review.defer),
        }
        self.own_keys = {
            keys.CONFIRM: partial(do, review.accept_with_end),
            keys.MISSED: self._missed,
            keys.CHECK: self._check,
            keys.WHY: self._explain,
            keys.COPY: self._copy,
            keys.START_LEFT: partial(self._move, review.move_start, -1),
            keys.START_RIGHT: partial(self._move, review.move_start, 1),
            keys.START_PARAGRAPH: partial(do, review.start_with_paragraph),
            keys.END_LEFT: partial(self._move, review.move_end, -1),
            keys.END_RIGHT: partial(self._move, review.move_end, 1),
            keys.END_PARAGRAPH: partial(do, review.end_with_paragraph),
            keys.END_UNKNOWN: partial(do, review.leave_end_unknown),
            keys.SMALLER: partial(self._resize, -1),
            keys.LARGER: partial(self._resize, 1),
        }

    def fields(self) -> list[Field]:
        return self._columns.fields()

    def fit_list(self, rows: RowsView) -> None:
        self._columns.fit(rows, self.gives_way)

    @property
    def gives_way(self) -> bool:
        return self.toolbar.is_wide

    def come_back(self) -> None:
        self.toolbar.concordance.setChecked(False)

    def take_focus(self) -> bool:
        searching = self._review.is_idle and not self._queue.trainer().possible
        if searching := searching and self.session.is_main:
            self.toolbar.begin()
        return searching

    def redraw(self) -> None:
        review, item, stretch = self._review, self._review.current, self._review.stretch
        if stretch is None:
            self.empty.explain()
            return
        start, from_study = item.start if item else stretch[0], self._queue.kind.from_study
        if start != self._explained:
            self._explained, self.text.reasons = None, None
            self.reasons.clear()
        self.text.redraw(stretch)
        self.reprints.redraw()
        if self.page:
            first, stop = (item.start, max(item.stop, item.start + 1)) if item else stretch
            tokens = review.corpus.tokens
            self.page.show_passage(int(tokens.starts[first]), int(tokens.ends[stop - 1]), stretch)
        self.citation.setText(review.items.where(start))
        self.citation.setToolTip(tip(self.citation.text()))
        self.status.setText(self._status(item, stretch))
        self.hint.setText("" if self.session.read_only else self._hint(item))
        self.hint.setToolTip(tip(self.hint.text()))
        document, likely = passages.document_range(review.corpus, stretch[0]), self.text.likely
        labels, right_to_left = self._queue.state.labels, self.text.right_to_left
        self.map.show_document(document, stretch, labels, likely.starts, right_to_left)

        explainable, writable = self._explainer() is not None, not self.session.read_only
        self._legend.setVisible(from_study)
        self.reasons.setVisible(self._explained is not None or (from_study and explainable))
        for key in SHAPING:
            self.buttons[key].setEnabled(writable and item is not None)
        for key in (keys.MISSED, keys.CHECK):
            self.buttons[key].setEnabled(writable)
        guessed = bool(item and item.guessed and item.stop >= 0)
        self.buttons[keys.CONFIRM].setEnabled(writable and guessed)
        self.buttons[keys.WHY].setEnabled(explainable)
        if from_study and self._explained is None:
            self._explain()

    def _status(self, item: Item | None, stretch: tuple[int, int]) -> str:
        queue = self._queue
        if item is None:
            return (
                "✓ Checked"
                if queue.are_read(np.array([self._review.row]))[0]
                else "Not checked yet"
            )
        if queue.await_audit(np.array([item.as_offered.start]))[0]:
            return "Accepted in bulk, not yet judged"
        rank = queue.rank_of(item.offered)
        told = STATUS[queue.state.status_of(item.start)], rank and "Rank {:,} of {:,}".format(*rank)
        return "  ·  ".join(filter(None, told))

    def _hint(self, item: Item | None) -> str:
        review, kind, name = self._review, self._queue.kind, f"“{self._review.name}”"
        if item is None:
            deferred = np.searchsorted(self._queue.state.deferred, review.stretch or (0, 0))
            if deferred[0] < deferred[1]:
                return "A place here is deferred. Click its dotted word to decide it."
            if kind.from_study:
                return "Click a marked word to decide on it, or double-click any other."
            return "Double-click the first word of each missed one and press A. Then N."
        if item.offered < 0:
            return "Press A to accept these words, or Esc to drop them."
        if kind is QueueKind.DIFFERENCES and self.session.compared and not review.aside:
            return self.session.compared.opinion(review.annotations, review.name, item.offered)
        if kind is QueueKind.HITS and item.stop < 0:
            return f"Does {name} start here? B begins and E ends with the paragraph."
        if kind is QueueKind.GUESSED and item.guessed:
            return "The end is a guess. C confirms it; Shift and an arrow move it."
        if item.guessed and item.stop >= 0:
            return f"Does {name} start here? The end is a guess until you confirm it."
        return f"Does {name} start here?"

    def _move(self, edge: Callable[[int], None], side: int) -> None:
        """An arrow moves the way that it points, whichever way the text runs."""
        self.session.do(edge, -side if self.text.right_to_left else side)

    def _copy(self) -> None:
        if passage := self.text.selection() or self._review.quotable:
            QApplication.clipboard().setText(citations.quoted(self._review.corpus, [passage]))
            self.session.workspace.said.emit("Copied the quotation with its citation.")

    def _check(self) -> None:
        if self.text.scroll_to_unseen():
            self.hint.setText("The passage goes on. Press N again when you have read it.")
        else:
            self.session.do(self._review.nothing_else)

    def _missed(self) -> None:
        item = self._review.current
        if item and item.offered < 0:
            self.session.do(self._review.accept)
        else:
            self.session.do(self._review.begin_missed)

    def _read_at(self, token: int) -> None:
        if self.session.is_main:
            self.text.setFocus()
            self.session.do(self._review.show, QueueKind.PAGES, token)

    def _resize(self, points: int) -> None:
        self._size = min(max(self._size + points, SMALLEST), LARGEST)
        settings().setValue("text size", self._size)
        self.text.set_text_size(self._size)

    def _explainer(self) -> Callable[[], Explanation] | None:
        """What says why, in a worker: the study's model for its cases, or else the review's."""
        item, cases = self._review.current, self.session.shown_cases
        trained = self._queue.trainer().trained
        if item is None:
            return None
        if isinstance(cases, SpanCases):
            return cases.explainer(item.start)
        return partial(trained.ranker.explain, self._review.corpus, item.start) if trained else None

    def _explain(self) -> None:
        """One question at a time, since cancelling one would cost its worker."""
        item, explainer = self._review.current, self._explainer()
        if item and explainer and not (self._asking and self._asking.running):
            self._explained = item.start
            self._asking = self.session.compute(explainer, then=partial(self._tell_why, item.start))

    def _tell_why(self, start: int, reasons: Explanation) -> None:
        self._asking = None
        if start == self._explained:
            sides = {"For a start": reasons.weights > 0, "Against": reasons.weights < 0}
            told = [
                f"{side}: {self._words(reasons.tokens[on])}"
                for side, on in sides.items()
                if on.any()
            ]
            self.reasons.setText("     ".join(told) or "No word speaks for it or against it.")
            self.text.reasons = reasons
        if self.isVisible():
            self.redraw()

    def _words(self, tokens: np.ndarray) -> str:
        # Isolating each word keeps a list of Arabic ones in its order.
        words = (self._review.corpus.words(at, at + 1) for at in tokens.tolist())
        return "  ·  ".join(f"\u2068{word}\u2069" for word in words)
