"""The menu of queues, and the one on show as a list, with its order, filter and "accept all"."""

from functools import partial

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QLineEdit, QSpinBox, QWidget

from rarefind.core.errors import UserError
from rarefind.data.proposals import Proposals
from rarefind.gui.review.pane import Pane
from rarefind.gui.review.session import Session
from rarefind.gui.studies import Selection
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Choice, button, column, label, literal, named, row
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.widgets.rows import RowsView
from rarefind.report.direction import isolated
from rarefind.review import bulk
from rarefind.review.bulk import SpotCheck
from rarefind.review.items import Filter, Items
from rarefind.review.queues import Order, QueueKind, StudyCases
from rarefind.review.rows.loop import RowReview

_LATEST_ERRORS = "A study’s errors"
_FOR_ROWS = QueueKind.DECIDED, QueueKind.UNLABELLED
_ALSO = QueueKind.PICKED, QueueKind.DECIDED  # on offer for any rows
_WORDS_AHEAD = 6  # kept in sight below the word in hand
_LONGEST_LIMITS = 32  # letters
DATE = QRegularExpression(r"(\d{4}(-\d\d){0,2})?")


class FilterForm(QWidget):
    changed = Signal(object)  # the Filter
    finished = Signal()

    def __init__(self, items: Items) -> None:
        super().__init__()
        self.book = Choice("Book")
        self.book.activated.connect(self._announce)
        self.book.activated.connect(self.finished)
        self.from_rank = self._rank("From rank", 1)
        self.to_rank = self._rank("To rank", 0)
        self.to_rank.setSpecialValueText("the last")
        examples = items.dates or ("",)
        self.since, self.until = self._date("From", examples[0]), self._date("Until", examples[-1])
        lines = [row(label("Ranked from"), (self.from_rank, 1), label("to"), (self.to_rank, 1))]
        if items.dates:
            lines.insert(0, row(label("Dated from"), (self.since, 1), label("to"), (self.until, 1)))
        self._values, self._chosen = dict(items.fields), dict[str, str]()
        self.field, self.value = Choice("Field", width=8), Choice("Its value")
        self.field.activated.connect(self._offer_values)
        self.value.activated.connect(self._choose_value)
        if items.fields:
            lines.insert(0, row(self.field, (self.value, 1), gap=6))
            self._offer_values()
        self.setLayout(column(self.book, *lines, gap=6))
        self.book.offer([("All books", ""), *((book, book) for book in items.books)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The fields pass Enter on when they have taken in what was typed."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _offer_values(self) -> None:
        """Every field keeps its value, and a dot marks those that have one."""
        fields = [(f"{name} ●" if name in self._chosen else name, name) for name in self._values]
        self.field.offer(fields, self.field.value())
        name = self.field.value()
        values = [(value or "Not given", value) for value in self._values[name]]
        self.value.offer([("Any", None), *values], self._chosen.get(name))

    def _choose_value(self) -> None:
        self._chosen.pop(self.field.value(), None)
        if self.value.value() is not None:
            self._chosen[self.field.value()] = self.value.value()
        self._offer_values()
        self._announce()
        self.finished.emit()

    def _rank(self, name: str, least: int) -> QSpinBox:
        rank = named(name, QSpinBox(minimum=least, maximum=999_999, singleStep=10))
        rank.setKeyboardTracking(False)
        rank.valueChanged.connect(self._announce)
        return rank

    def _date(self, name: str, example: str) -> QLineEdit:
        date = named(name, QLineEdit(placeholderText=example))
        date.setValidator(QRegularExpressionValidator(DATE, date))
        date.editingFinished.connect(self._announce)
        return date

    def _announce(self) -> None:
        ranks = self.from_rank.value(), self.to_rank.value()
        dates, fields = (self.since.text(), self.until.text()), tuple(self._chosen.items())
        self.changed.emit(Filter(self.book.value(), *dates, *ranks, fields))


class QueueList(QFrame):
    def __init__(self, session: Session, pane: Pane) -> None:
        super().__init__()
        self._session, self._review, self._queue = session, session.review, session.queue
        self._pane = pane
        self._shown: Proposals | None = None
        self._offered: list[tuple[str, object]] = []
        self._summarised: tuple[StudyCases | None, int] = None, 0
        self._redrawing = False
        self.queues = Choice("What to list")
        self.order = Choice("Order", [(order.value, order) for order in Order])
        self.narrow = button("Filter", about="By book, date, rank, or a field such as the author")
        self.narrow.setCheckable(True)
        self.filters = Lazy(self._filter_form)
        self.filters.hide()
        self.method, self.summary = Choice("Method"), label(role="muted", wrap=True)
        self.limits = button(
            "", self._drop_limits, "link", "Show the study's own cases, all of them"
        )
        self.rows = RowsView("The list", session.workspace.jobs)
        self.count = label(role="muted")
        self.accept_all = button("Accept all…", self._accept_all)
        review_proposals = partial(session.open_queue, QueueKind.PROPOSED)
        self.onward = button("Proposals are ready: review them", review_proposals, "primary")
        for each in (self.narrow, self.accept_all):  # so that the keys go on working after a click
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.narrow.toggled.connect(self._show_filter)
        self.queues.activated.connect(self._choose_queue)
        self.order.activated.connect(self._choose_order)
        self.method.activated.connect(self._choose_method)
        self.rows.current_changed.connect(self._go_to)
        self.rows.sorted.connect(self._follow_the_sorting)
        self.setLayout(
            column(
                row((self.queues, 1), (self.order, 1), self.narrow, gap=6),
                self.method,
                self.filters,
                self.summary,
                (self.rows, 1),
                self.onward,
                row((self.count, 1), self.limits, self.accept_all),
                gap=6,
                margin=10,
            )
        )
        self.setProperty("role", "card")

    def redraw(self) -> None:
        self._redrawing = True
        queue, kind = self._queue, self._queue.kind
        cases = self._session.shown_cases
        if (offered := self._queues_on_offer()) != self._offered:
            self._offered = offered
            self.queues.offer(offered)
        self.queues.choose(cases.subset if cases else kind)
        self.order.setVisible(kind is QueueKind.PROPOSED and self._session.is_main)
        self.narrow.setText("Filter" if queue.filter == Filter() else "Filter ●")
        self._show_filter()
        self._show_study(cases)
        self._show_rows()
        self.accept_all.setText(
            "Accept the rest…" if kind is QueueKind.SPOT_CHECK else "Accept all…"
        )
        self.accept_all.setVisible(self._session.is_main and not cases)
        self.accept_all.setEnabled(kind.can_accept_all and len(queue) > 0)
        self.onward.setVisible(
            kind in (QueueKind.HITS, QueueKind.UNLABELLED) and len(queue.proposals()) > 0
        )
        self._redrawing = False

    def _queues_on_offer(self) -> list[tuple[str, object]]:
        session, offered = self._session, list[tuple[str, object]]()
        if session.is_main:
            own = (k for k in QueueKind if not k.from_study and k not in _FOR_ROWS)
            offered += [(k.title, k) for k in own if self._queue.has(k) or k is QueueKind.DISPUTED]
        elif self._review.method:
            kinds = dict.fromkeys((*self._review.queue_kinds, self._queue.kind, *_ALSO))
            return [(kind.title, kind) for kind in kinds if self._queue.has(kind)]
        if session.cases:
            offered += session.cases.siblings
        elif self._queue.has(QueueKind.SECOND_READING):
            offered.append((QueueKind.SECOND_READING.title, QueueKind.SECOND_READING))
        elif not session.is_main:
            offered += [(kind.title, kind) for kind in _ALSO if self._queue.has(kind)]
        shown = session.workspace.studies.shown
        if shown and not (session.selection and session.selection.study.id == shown.id):
            offered += [(_LATEST_ERRORS, Selection)] * session.is_main
        return offered

    def _show_study(self, cases: StudyCases | None) -> None:
        session = self._session
        for part in (self.method, self.summary):
            part.setVisible(cases is not None)
        picked = self._review.picked if isinstance(self._review, RowReview) else None
        if picked and self._queue.kind is QueueKind.PICKED:
            self.summary.setText(isolated(picked.title))
            self.summary.show()
        self.limits.setVisible(bool(cases and cases.limits))
        before, self._summarised = self._summarised, (cases, session.annotations.log.position)
        if cases is None or session.selection is None or before == self._summarised:
            return
        if cases is not before[0]:
            self.method.offer(cases.methods, session.selection.configuration)
            self.limits.setText(literal(f"{', '.join(cases.limits)[:_LONGEST_LIMITS]}  ✕"))
        summarise = partial(cases.summary, tuple(session.annotations.decisions))
        session.start(summarise, self.summary.setText, replaces=self.summary)

    def _show_rows(self) -> None:
        queue, review, rows = self._queue, self._review, self.rows
        unsorted = review.sorted_rows is None and rows.is_sorted
        if queue.listed is not self._shown or unsorted:
            self._shown, fields = queue.listed, self._pane.fields()
            rows.horizontalHeader().setVisible(any(field.keys for field in fields))
            rows.show_rows(fields, len(queue))
            self._pane.fit_list(rows)
        rows.viewport().update()
        if review.row >= 0:
            across = rows.horizontalScrollBar().value()
            rows.selectRow(review.place_in_list)
            rows.updateGeometries()
            if queue.kind is QueueKind.EVERY_WORD:
                ahead = min(review.place_in_list + _WORDS_AHEAD, len(queue) - 1)
                rows.scrollTo(rows.model().index(ahead, 0))
            rows.scrollTo(rows.currentIndex())
            rows.horizontalScrollBar().setValue(across)
        else:
            rows.selectionModel().clear()
        place = f"{review.place_in_list + 1:,} of " if review.row >= 0 else ""
        self.count.setText(f"{place}{len(queue):,}" if len(queue) else "")

    def _filter_form(self) -> FilterForm:
        form = FilterForm(self._review.items)
        form.changed.connect(self._narrow)
        form.finished.connect(self._session.desk_wanted)
        return form

    def _show_filter(self) -> None:
        applies = self._session.is_main and not self._queue.kind.is_sample
        self.narrow.setVisible(applies)
        self.filters.setVisible(applies and self.narrow.isChecked())

    def _go_to(self, row: int) -> None:
        if not self._redrawing:
            self._session.do(self._review.go_to, row)

    def _follow_the_sorting(self) -> None:
        self._review.sorted_rows = self.rows.items
        self._session.changed.emit()

    def _choose_queue(self) -> None:
        session, chosen = self._session, self.queues.value()
        if chosen is QueueKind.DISPUTED:
            session.seek_doubts()
            session.desk_wanted.emit()
        elif isinstance(chosen, QueueKind):
            session.open_queue(chosen)
        elif chosen is not Selection:
            session.reselect(subset=chosen)
        elif selection := session.workspace.studies.latest_errors():
            session.workspace.selected.emit(selection)
        else:
            raise UserError("None of the study's methods has finished yet.")

    def _choose_method(self) -> None:
        if cases := self._session.cases:
            self._session.reselect(
                configuration=self.method.value(), subset=cases.for_other_methods
            )

    def _drop_limits(self) -> None:
        if cases := self._session.cases:
            self._session.reselect(subset=cases.unlimited)

    def _choose_order(self) -> None:
        self._session.do(self._review.arrange, self.order.value(), self._queue.filter)
        self._session.desk_wanted.emit()

    def _narrow(self, wanted: Filter) -> None:
        if wanted != self._queue.filter:
            self._session.do(self._review.arrange, self._queue.order, wanted)

    def _accept_all(self) -> None:
        session = self._session
        if self._queue.kind is QueueKind.SPOT_CHECK:
            self._accept_rest(session.spot_checks[self._review.name])
            return
        whole = bulk.covered(self._queue)
        if not whole.count:
            session.workspace.said.emit("All in this list are decided, or overlap other spans.")
        elif self._queue.kind.is_ranked:
            check = SpotCheck.of(whole, session.annotations.log.position)
            if dialogs.confirm(self, check.question, "Begin the spot check"):
                session.spot_checks[whole.name] = check
                session.open_queue(QueueKind.SPOT_CHECK, check.sample, whole.credit.model)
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
