"""The search box, whose hits become a queue, and the spellings that it matched."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from rarefind.gui.review.session import Session
from rarefind.gui.review.spans import importing
from rarefind.gui.review.spans.widening import WideningQuestion
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import Choice, button, column, label, named, panel, row, tip
from rarefind.gui.widgets.key_names import CTRL
from rarefind.project import searches
from rarefind.report.direction import in_own_order
from rarefind.review.queues import QueueKind
from rarefind.review.spans import search
from rarefind.review.spans.concordance import Concordance
from rarefind.review.spans.search import MAX_QUERY, SearchMode

SEARCH_HELP = (
    "Letter case, accents, vowel marks and the forms of alif never matter.\n"
    "Similar spellings allows a letter or two to be wrong, as in OCR, and words to be split or "
    "joined.\n"
    "In a pattern, * stands for any letters and | for “or”: obit*, died|departed, aged * years. "
    "Each word of it may be a regular expression.\n"
    "Passages about it proposes whole passages that use such words, and learns from your finds. "
    "Enter in the empty box drops those words again."
)
ABOUT = "Passages about it"
ABOUT_CONCORDANCE = (
    f"Give the hits the whole width, with their books and dates ({CTRL}+K). Click a heading to "
    "sort them, and double-click a hit to read it in its text."
)
_BOX_WIDTH = 48  # pixels, with the space around it


class SearchBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._corpus = session, session.review.items.data
        self._found: dict[str, Concordance] = {}  # the last for each label
        self._shown: Concordance | None = None
        self.query = named("Search", QLineEdit(maxLength=MAX_QUERY))
        self.query.setPlaceholderText("Search for a word or phrase")
        self.query.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.query.returnPressed.connect(self._search)
        modes = [(mode.value, mode) for mode in SearchMode]
        self.mode = Choice("How to search", [*modes, (ABOUT, ABOUT)], 15)
        self.mode.setToolTip(tip(SEARCH_HELP))
        self.mode.activated.connect(self._search_again)
        self.earlier = Choice("Earlier searches", width=14)
        self.earlier.activated.connect(self._repeat)
        self.concordance = button("Concordance", about=ABOUT_CONCORDANCE)
        self.concordance.setCheckable(True)
        self.concordance.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.concordance.toggled.connect(session.desk_wanted)
        self.spellings = SpellingList()
        self.spellings.itemChanged.connect(self._list_hits)
        self._matched = label(role="muted")
        self._spelt = panel(row(self._matched, (self.spellings, 1), gap=6))
        top = row((self.query, 1), self.mode, self.earlier, self.concordance, gap=6)
        self.widening = WideningQuestion(session)
        self.setLayout(column(top, self._spelt, self.widening, gap=6))
        QShortcut(QKeySequence.StandardKey.Find, self, self.begin)
        QShortcut(QKeySequence("Ctrl+K"), self, self.concordance.click)
        session.changed.connect(self._redraw)
        if session.is_main:
            session.compute(search.prepare, self._corpus, then=lambda _: None)
            self._offer_earlier()
            self._redraw()
        else:
            self.hide()

    @property
    def is_wide(self) -> bool:
        """Whether the list of hits is to take the place of the text."""
        return self.concordance.isChecked() and self._has_hits

    @property
    def _has_hits(self) -> bool:
        return self._session.queue.kind is QueueKind.HITS and len(self._session.queue) > 0

    def begin(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _redraw(self) -> None:
        queue = self._session.queue
        found = self._found.get(queue.name) if queue.kind is QueueKind.HITS else None
        if found and found is not self._shown:
            self._show_spellings(found)
        varied = found and found.spellings and found.mode is not SearchMode.WORDS
        self._spelt.setVisible(bool(varied))
        self.concordance.setEnabled(self._has_hits)
        if self._session.is_main:
            self.widening.redraw()

    def _offer_earlier(self) -> None:
        made = reversed(searches.kept(self._session.workspace.project))
        offered = [(f"{each.query}  ({each.how.value.lower()})", each) for each in made]
        self.earlier.offer([("Earlier searches", None), *dict(offered).items()])
        self.earlier.setEnabled(bool(offered))

    def _repeat(self) -> None:
        if earlier := self.earlier.value():
            self.query.setText(earlier.query)
            self.mode.choose(earlier.how)
            self._search()

    def _search_again(self) -> None:
        query = self.query.text().strip()
        if query == self._session.queue.trainer().description and " " in query:
            self.begin()  # it is no phrase, and the report would list it as a search
        elif query:
            self._search()

    def _search(self) -> None:
        session, query, mode = self._session, self.query.text().strip(), self.mode.value()
        if mode == ABOUT:
            importing.from_description(session, query)
            return
        work = partial(Concordance.of, self._corpus, query, mode)
        # A pattern can run away, and only a process can be stopped in the middle of one.
        run = work if mode is SearchMode.WORDS else partial(session.workspace.executor.call, work)
        session.start(run, self._take, title="Searching", replaces=self)

    def _take(self, found: Concordance) -> None:
        self._found[self._session.queue.name] = found
        self._show_spellings(found)
        self._list_hits()
        # Whoever has gone on typing must not have their letters taken for decisions.
        if len(found.hits) and self.query.text().strip() == found.query and self.isVisible():
            self._session.desk_wanted.emit()

    def _show_spellings(self, found: Concordance) -> None:
        project, name = self._session.workspace.project, self._session.queue.name
        self._shown = found
        self.spellings.offer(found.spellings, searches.left_out_before(project, name, found))
        self._matched.setText("Commonest spellings" if found.unnamed else "Spellings")

    def _list_hits(self) -> None:
        session, found, left_out = self._session, self._shown, self.spellings.unticked()
        assert found
        searches.keep(session.workspace.project, session.queue.name, found, left_out)
        self._offer_earlier()
        credit = search.SEARCH_CREDIT + found.query
        session.do(session.review.show_list, QueueKind.HITS, found.without(left_out), credit)


class SpellingList(QListWidget):
    """One line of tick boxes, which scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self._spellings: list[str] = []
        self.setAccessibleName("Spellings that were matched")
        self.setToolTip(tip("Untick a spelling to leave its hits out."))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys work after a click
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self.fontMetrics().height() + 22)

    def offer(self, counts: dict[str, int], left_out: tuple[str, ...]) -> None:
        self.clear()
        self._spellings = list(counts)
        for spelling, count in counts.items():
            item = QListWidgetItem(f"{in_own_order(spelling)} ({count:,})")
            state = Qt.CheckState
            item.setCheckState(state.Unchecked if spelling in left_out else state.Checked)
            width = self.fontMetrics().horizontalAdvance(item.text())
            item.setSizeHint(QSize(width + _BOX_WIDTH, self.fontMetrics().height()))
            self.addItem(item)

    def unticked(self) -> list[str]:
        states = (self.item(at).checkState() for at in range(self.count()))
        paired = zip(self._spellings, states, strict=True)
        return [spelling for spelling, state in paired if state == Qt.CheckState.Unchecked]
