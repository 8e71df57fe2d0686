"""The search box, whose hits become a queue."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from rarefind.data.proposals import Proposals
from rarefind.gui.review.session import Session
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import Choice, named, row, tip
from rarefind.review.queues import QueueKind
from rarefind.review.spans import search
from rarefind.review.spans.search import MAX_QUERY, SearchMode

SEARCH_HELP = (
    "Letter case, accents, vowel marks and the forms of alif never matter.\n"
    "In a pattern, * stands for any letters and | for “or”: obit*, died|departed, aged * years. "
    "Each word of it may be a regular expression."
)


class SearchBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._corpus = session, session.review.items.data
        self.query = named("Search", QLineEdit(maxLength=MAX_QUERY))
        self.query.setPlaceholderText("Search for a word or phrase")
        self.query.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.query.returnPressed.connect(self._search)
        self.mode = Choice("How to search", [(mode.value, mode) for mode in SearchMode])
        self.mode.setToolTip(tip(SEARCH_HELP))
        self.setLayout(row((self.query, 1), self.mode, gap=6))
        QShortcut(QKeySequence.StandardKey.Find, self, self.begin)
        if session.is_main:
            session.compute(search.prepare, self._corpus, then=lambda _: None)
        else:
            self.hide()

    def begin(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _search(self) -> None:
        session, query, mode = self._session, self.query.text(), self.mode.value()
        work = partial(search.search, self._corpus, query, mode)
        # A pattern can run away, and only a process can be stopped in the middle of one.
        run = work if mode is SearchMode.WORDS else partial(session.workspace.executor.call, work)
        session.start(run, partial(self._list_hits, query), title="Searching", replaces=self)

    def _list_hits(self, query: str, hits: Proposals) -> None:
        session = self._session
        session.do(session.review.show_list, QueueKind.HITS, hits, search.SEARCH_CREDIT + query)
        # Whoever has gone on typing must not have their letters taken for decisions.
        if len(hits) and self.query.text() == query and self.isVisible():
            session.desk_wanted.emit()
