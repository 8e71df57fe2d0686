"""Where the work is done: the search box, the list and the text."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QSplitter, QStackedWidget, QWidget

from rarefind.data.decisions import SEARCHING
from rarefind.data.proposals import Proposals
from rarefind.gui.review.desk import starting
from rarefind.gui.review.desk.keys import Keyboard
from rarefind.gui.review.desk.pile import PileCard
from rarefind.gui.review.desk.reader import Reader
from rarefind.gui.review.desk.session import Session
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import Choice, Placeholder, button, card, column, named, row, tip
from rarefind.review.queue import Filter, Pile
from rarefind.review.search import MAX_QUERY, Mode, search

SEARCH_HELP = (
    "Letter case, accents, vowel marks and the forms of alif never matter.\n"
    "In a pattern, * stands for any letters and | for “or”: obit*, died|departed, aged * years. "
    "Each word of it may be a regular expression."
)


class Bench(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk = session, session.desk
        self.query = named("Search", QLineEdit(maxLength=MAX_QUERY))
        self.query.setPlaceholderText("Search for a word or phrase")
        self.query.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.query.returnPressed.connect(self._search)
        self.mode = Choice("How to search", [(mode.value, mode) for mode in Mode])
        self.mode.setToolTip(tip(SEARCH_HELP))
        self.list, self.reader = PileCard(session), Reader(session)
        self._ways_in = [
            button("Start from a saved model…", partial(starting.from_model, self, session)),
            button("Import labels…", partial(starting.from_labels, self, session)),
        ]
        self._onward = button("Review proposals", partial(self._show, Pile.PROPOSED), "primary")
        self._doubts = button("Look for doubtful labels", session.seek_doubts, "primary")
        read = button("Read the text", partial(self._show, Pile.PAGES))
        self.empty = Placeholder("", "", self._onward, self._doubts, *self._ways_in, read)
        self._empty_card = card("", self.empty)
        self._empty_card.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._cards = QStackedWidget()
        self._cards.addWidget(self._empty_card)
        self._cards.addWidget(self.reader)
        left = QWidget()
        left.setLayout(column(row((self.query, 1), self.mode, gap=6), (self.list, 1)))
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(left)
        splitter.addWidget(self._cards)
        splitter.setSizes([370, 800])
        splitter.setStretchFactor(1, 1)
        self.setLayout(column(splitter))
        Keyboard(self.reader.key_actions, self.reader.text, self.list.rows, self._empty_card)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin_search)

    def redraw(self) -> None:
        self.list.redraw()
        typing_keys = self.reader.text.hasFocus() or self._empty_card.hasFocus()
        if stretch := self._desk.stretch:
            self._cards.setCurrentWidget(self.reader)
            self.reader.redraw(stretch)
        else:
            self._cards.setCurrentWidget(self._empty_card)
            self._explain()
        if typing_keys:
            self._focus_card()

    def take_focus(self) -> None:
        if self._desk.stretch or self._desk.listing.course().possible:
            self._focus_card()
        else:
            self._begin_search()

    def _focus_card(self) -> None:
        (self.reader.text if self._desk.stretch else self._empty_card).setFocus()

    def _begin_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _explain(self) -> None:
        listing = self._desk.listing
        title, advice = self._why_empty()
        self.empty.title.setText(title)
        self.empty.advice.setText(advice)
        possible = listing.course().possible
        for way in self._ways_in:
            way.setVisible(not possible)
        self._onward.setVisible(possible and listing.pile is not Pile.PROPOSED)
        self._doubts.setVisible(possible and listing.pile is Pile.PROPOSED and listing.all_checked)

    def _why_empty(self) -> tuple[str, str]:
        listing, session = self._desk.listing, self._session
        if listing.pile is Pile.SPOT_CHECK:
            return "That was the spot check", "Click “Accept the rest” to see what it bears out."
        if len(listing):
            return "That was the last in this list", "Press ↑ to go back, or Z to undo."
        if listing.filter != Filter():
            return "Nothing passes the filter", "Widen the filter to see more."
        if listing.pile is Pile.HITS:
            return "Nothing found", "Try fewer words, or search for part of a word."
        if listing.pile is not Pile.PROPOSED:
            return "This list is empty", "Choose another above the list."
        if not listing.course().possible:
            return "Begin with a search", (
                f"Type a word with which “{listing.name}” often begins, and accept four or five "
                "good hits. Rarefind learns from them and proposes the rest."
            )
        if listing.all_checked:
            return "All of this text is checked", (
                "There is nothing left to propose, but Rarefind can give a second opinion on "
                "the labels."
            )
        if session.learning:
            return "Learning from your finds…", "The first proposals will be here in a moment."
        if session.trouble:
            return "Learning failed", session.trouble
        return "No proposals are left", "Search for other wordings, or audit what remains."

    def _show(self, pile: Pile) -> None:
        self._session.do(self._desk.show, pile)
        self.take_focus()

    def _search(self) -> None:
        session, query, mode = self._session, self.query.text(), self.mode.value()
        work = partial(search, session.corpus, query, mode)
        # A pattern can run away, and only a process can be stopped in the middle of one.
        run = work if mode is Mode.WORDS else partial(session.workspace.executor.call, work)
        session.start(run, partial(self._list_hits, query), title="Searching", replaces=self)

    def _list_hits(self, query: str, hits: Proposals) -> None:
        self._session.do(self._desk.lay_out, Pile.HITS, hits, SEARCHING + query)
        # Whoever has gone on typing must not have their letters taken for decisions.
        if len(hits.starts) and self.query.text() == query:
            self.take_focus()
