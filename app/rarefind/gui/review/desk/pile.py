"""The list beside the text, with its order, its filter and "accept all"."""

from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.gui.review.desk.filters import FilterForm
from rarefind.gui.review.desk.session import Session
from rarefind.gui.theme import ARABIC_FAMILY
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Choice, button, column, label, row
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.widgets.rows import Field, RowsView, right_to_left_cell
from rarefind.review import bulk, passages
from rarefind.review.bulk import SpotCheck
from rarefind.review.queue import Filter, Order, Pile

SIGNS = ("", "✓", "✗", "…", "")  # by Status
DECIDED = (Pile.ACCEPTED, Pile.GUESSED, Pile.REJECTED)
WORDS_SHOWN, WORDS_BEFORE_A_HIT = 20, 2


class PileCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk, self._listing = session, session.desk, session.desk.listing
        self._shown: Proposals | None = None
        self._piles: list[Pile] = []
        self._redrawing = False
        # A decision moves the rows up by one, so nearly all of them have been worded before.
        self._words = lru_cache(200)(partial(_words, session.corpus))
        self.piles = Choice("What to list")
        self.order = Choice("Order", [(order.value, order) for order in Order])
        self.narrow = button("Filter", about="By book, date or rank")
        self.narrow.setCheckable(True)
        self.rows = RowsView("The list", session.workspace.jobs)
        self.rows.horizontalHeader().hide()
        if self._listing.shelf.right_to_left:
            font = self.rows.font()
            font.setFamilies([ARABIC_FAMILY, *font.families()])  # a fallback is slow to shape
            font.setPointSizeF(1.2 * font.pointSizeF())  # Arabic letters are small for their size
            self.rows.setFont(font)
            self.rows.verticalHeader().setDefaultSectionSize(self.rows.fontMetrics().height() + 8)
        self.count = label(role="muted")
        self.accept_all = button("Accept all…", self._accept_all)
        self.onward = button("Proposals are ready: review them", self._go_onward, "primary")
        for each in (self.narrow, self.accept_all):  # so that the keys go on working after a click
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.filters = Lazy(self._filter_form)
        self.filters.hide()
        self.narrow.toggled.connect(self._show_filter)
        self.piles.activated.connect(self._choose_pile)
        self.order.activated.connect(self._choose_order)
        self.rows.current_changed.connect(self._go_to)
        self.setLayout(
            column(
                row((self.piles, 1), (self.order, 1), self.narrow, gap=6),
                self.filters,
                (self.rows, 1),
                self.onward,
                row((self.count, 1), self.accept_all),
                gap=6,
                margin=10,
            )
        )
        self.setProperty("role", "card")

    def _filter_form(self) -> FilterForm:
        form = FilterForm(self._listing.shelf)
        form.changed.connect(self._narrow)
        form.finished.connect(self._session.bench_wanted)
        return form

    def _show_filter(self) -> None:
        applies = not self._listing.pile.is_sample
        self.narrow.setVisible(applies)
        self.filters.setVisible(applies and self.narrow.isChecked())

    def redraw(self) -> None:
        listing, self._redrawing = self._listing, True
        piles = [pile for pile in Pile if listing.has(pile) or pile is Pile.DISPUTED]
        if piles != self._piles:
            self._piles = piles
            self.piles.offer([(pile.value, pile) for pile in piles])
        self.piles.choose(listing.pile)
        self.order.setVisible(listing.pile is Pile.PROPOSED)
        self.narrow.setText("Filter" if listing.filter == Filter() else "Filter ●")
        self._show_filter()
        if listing.items is not self._shown:
            self._shown = listing.items
            widest = "99,999" if listing.pile.is_ranked else "✓"
            self.rows.show_rows(self._fields(listing.items, listing.pile), len(listing))
            self.rows.setColumnWidth(0, self.rows.fontMetrics().horizontalAdvance(widest) + 24)
        self.rows.viewport().update()
        if self._desk.row >= 0:
            self.rows.selectRow(self._desk.row)
            self.rows.updateGeometries()
            self.rows.scrollTo(self.rows.currentIndex())
        else:
            self.rows.selectionModel().clear()
        place = f"{self._desk.row + 1:,} of " if self._desk.row >= 0 else ""
        self.count.setText(f"{place}{len(listing):,}" if len(listing) else "")
        offers = listing.pile not in DECIDED and not listing.pile.of_passages
        checking = listing.pile is Pile.SPOT_CHECK
        self.accept_all.setText("Accept the rest…" if checking else "Accept all…")
        self.accept_all.setEnabled(offers and len(listing) > 0)
        ready = listing.pile is Pile.HITS and len(listing.proposals().starts) > 0
        self.onward.setVisible(ready)
        self._redrawing = False

    def _fields(self, items: Proposals, pile: Pile) -> list[Field]:
        def words(row: int) -> str:
            hit_stop = int(items.stops[row]) if pile is Pile.HITS else None
            return self._words(int(items.starts[row]), hit_stop)

        where = [Field("Place", partial(_place, self._session.corpus, items))]
        return [
            Field("", partial(self._sign, items, pile), right=True),
            *(where if pile is Pile.PAGES and self._session.corpus.place_names else ()),
            Field("Text", words, right=self._listing.shelf.right_to_left, stretch=True),
        ]

    def _sign(self, items: Proposals, pile: Pile, row: int) -> str:
        """What was decided about a row, or else its rank."""
        ranked = pile.is_ranked and self._listing.rank_of(int(items.starts[row]))
        rank = f"{ranked[0]:,}" if ranked else ""
        if pile is Pile.PROPOSED:
            return rank
        standing, one = self._listing.standing, items[np.array([row])]
        if pile.of_passages:
            return "✓" * bool(passages.are_read(standing.labels.checked, one.starts, one.stops))
        if pile is Pile.DISPUTED and one.starts not in standing.firsts:
            return rank
        return SIGNS[standing.status(one.starts)[0]] or rank

    def _go_to(self, row: int) -> None:
        if not self._redrawing:
            self._session.do(self._desk.go_to, row)

    def _go_onward(self) -> None:
        self._session.do(self._desk.show, Pile.PROPOSED)
        self._session.bench_wanted.emit()

    def _choose_pile(self) -> None:
        if self.piles.value() is Pile.DISPUTED:
            self._session.seek_doubts()
        else:
            self._session.do(self._desk.show, self.piles.value())
        self._session.bench_wanted.emit()

    def _choose_order(self) -> None:
        self._session.do(self._desk.arrange, self.order.value(), self._listing.filter)
        self._session.bench_wanted.emit()

    def _narrow(self, wanted: Filter) -> None:
        if wanted != self._listing.filter:
            self._session.do(self._desk.arrange, self._listing.order, wanted)

    def _accept_all(self) -> None:
        session = self._session
        if self._listing.pile is Pile.SPOT_CHECK:
            self._accept_rest(session.spot_checks[self._desk.name])
            return
        whole = bulk.covered(self._listing)
        if not whole.count:
            session.workspace.said.emit("All in this list are decided, or overlap other spans.")
        elif self._listing.pile.is_ranked:
            check = SpotCheck.of(whole, session.notebook.log.position)
            if dialogs.confirm(self, check.question, "Begin the spot check"):
                session.spot_checks[whole.name] = check
                session.do(self._desk.lay_out, Pile.SPOT_CHECK, check.sample, whole.model)
                session.bench_wanted.emit()
        elif dialogs.confirm(self, whole.question, f"Accept {whole.count:,}"):
            session.record_many(whole.decisions)

    def _accept_rest(self, check: SpotCheck) -> None:
        if not (offer := check.offer()):
            raise UserError(
                "The spot check bears out no further places. Go on one by one, which teaches "
                "the model, and try again later."
            )
        if dialogs.confirm(self, offer.question, f"Accept {offer.bulk.count:,}"):
            self._session.record_many(offer.bulk.decisions)


def _place(corpus: Corpus, items: Proposals, row: int) -> str:
    return corpus.place(int(corpus.tokens.starts[items.starts[row]]))


def _words(corpus: Corpus, start: int, hit_stop: int | None) -> str:
    begins, ends = passages.document_range(corpus, start)
    first = max(begins, start - WORDS_BEFORE_A_HIT * bool(hit_stop))
    offset = corpus.tokens.starts[first]
    text = corpus.words(first, min(start + WORDS_SHOWN, ends))
    if hit_stop:
        left = corpus.tokens.starts[start] - offset
        right = corpus.tokens.ends[hit_stop - 1] - offset
        text = f"{text[:left]}[{text[left:right]}]{text[right:]}"
    text = " ".join(text[:200].split())
    return right_to_left_cell(text) if corpus.right_to_left[corpus.document_of(start)] else text
