"""The When to stop section: the curve of finds, the two audits, and the corrected total."""

from dataclasses import replace
from functools import partial
from secrets import randbits
from typing import Any

from PySide6.QtWidgets import QPushButton, QSpinBox, QWidget

from rarefind.data.proposals import Proposals
from rarefind.gui.review.session import Session
from rarefind.gui.review.total import work_out_total
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import STRETCH, button, card, column, emphasise, label, named, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.widgets.curves import LinesPlot
from rarefind.project import review_records
from rarefind.review import audit, audit_bulk, history
from rarefind.review.audit import Audit, StoredAudit
from rarefind.review.audit_bulk import BulkOutcome, BulkSample
from rarefind.review.queues import QueueKind
from rarefind.review.total import Total

ABOUT_MISSED = (
    "The curve cannot show what the model never proposes. Read short passages drawn at random "
    "from all the text that you have not checked, and mark any that were missed."
)
ABOUT_MISSED_ROWS = (
    "The curve cannot show what the model ranks low. Judge some drawn at random from all that "
    "are still unlabelled, to learn how many were missed."
)
ABOUT_WRONG = "Judge some of them, drawn at random, to learn how many are wrong."


class AuditCard(QWidget):
    """One of the two audits: what it has shown, and what more reading would buy."""

    def __init__(self, session: Session, title: str, what: str, amount: QSpinBox) -> None:
        super().__init__()
        self._session, self._queue = session, session.queue
        self.has_begun = False
        self.outcome, self.cost = label(wrap=True), label(role="muted", wrap=True)
        self.amount = named(what, amount)
        self.amount.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.amount.valueChanged.connect(self._state_cost)
        self.begin = button("", self._begin)
        self.carry_on = button("", self._carry_on)
        self._planning = QWidget()
        self._planning.setLayout(column(row(label(what), amount, self.begin, STRETCH), self.cost))
        parts = self.outcome, row(self.carry_on, STRETCH), self._planning
        self.setLayout(column(card(title, *parts)))

    @property
    def _stored(self) -> StoredAudit:
        items, name = self._session.review.items, self._session.review.sought
        return self._session.audits.get(name) or StoredAudit.empty(items, name)

    def _keep(self, stored: StoredAudit, **drawn: Any) -> None:
        stored = replace(self._session.audits.get(stored.name, stored), **drawn)
        review_records.audits(self._session.workspace.project).keep(stored.name, stored)
        self._session.audits[stored.name] = stored
        self._carry_on()

    def _show_progress(self, left: int) -> None:
        self.carry_on.setVisible(left > 0)
        self.carry_on.setText(f"Go on with the audit: {left:,} to go")

    def _state_cost(self) -> None:
        raise NotImplementedError

    def _begin(self) -> None:
        raise NotImplementedError

    def _carry_on(self) -> None:
        raise NotImplementedError


class MissedAudit(AuditCard):
    def __init__(self, session: Session) -> None:
        amount = QSpinBox(minimum=30, maximum=5000, value=300, singleStep=50)
        items = session.review.items
        self._of_text = items.audit_passage > 1
        what = f"{items.audit_unit.title()}s to {'read' if self._of_text else 'judge'}"
        super().__init__(session, "Missed ones", what, amount)

    def redraw(self) -> None:
        queue, drawn = self._queue, self._stored.audit
        self._show_progress(len(drawn.unread(queue.state.labels)) if drawn else 0)
        self.has_begun = drawn is not None
        self.begin.setText("Begin a new audit" if drawn else "Begin an audit")
        self.begin.setEnabled(queue.trainer().trained is not None)
        self._planning.setVisible(not queue.all_checked)
        self._state_cost()

    def state(self, total: Total) -> None:
        about = ABOUT_MISSED if self._of_text else ABOUT_MISSED_ROWS
        self.outcome.setText(about if total.missed is None else total.about_missed)

    def _state_cost(self) -> None:
        queue, items, size = self._queue, self._session.review.items, self.amount.value()
        if not queue.trainer().possible:
            self.cost.setText("An audit needs a few finds first.")
            return
        words, minutes = audit.reading_cost(items, size)
        cost = f"That is about {words:,} words, or {minutes:,} minutes of reading. " * self._of_text
        outlook = partial(audit.outlook, items, queue.state.labels, size)
        self._session.start(outlook, lambda said: self.cost.setText(cost + said), replaces=self)

    def _begin(self) -> None:
        session, queue, stored = self._session, self._queue, self._stored
        trained = queue.trainer().trained
        question = "Replace the last audit? What you marked in it stays; its estimate goes."

        def keep(drawn: Audit) -> None:
            self._keep(stored, audit=drawn)

        if trained and (not stored.audit or dialogs.confirm(self, question, "New audit")):
            size, seed = self.amount.value(), session.annotations.log.position
            asked = session.review.items, queue.state.labels, trained.ranker, size, seed
            draw = partial(audit.plan_audit, *asked)
            session.compute(draw, then=keep, title="Drawing a sample", replaces=self.begin)

    def _carry_on(self) -> None:
        if drawn := self._stored.audit:
            self._session.open_queue(QueueKind.AUDIT, Proposals.of(*drawn.passages.T), "audit")


class WrongAudit(AuditCard):
    def __init__(self, session: Session) -> None:
        amount = QSpinBox(minimum=10, maximum=5000, value=50, singleStep=10)
        super().__init__(session, "Wrong finds", "Finds to judge", amount)
        self._so_far = 0, 0

    def redraw(self) -> None:
        labels, samples = self._queue.state.labels, self._stored.bulk
        became = audit_bulk.outcomes(audit_bulk.asked(samples), labels)
        left = int((became == BulkOutcome.UNJUDGED).sum())
        self._show_progress(left)
        self.begin.setText("Audit more" if samples else "Begin an audit")
        self._planning.setVisible(len(audit_bulk.in_bulk(labels)) > left)

    def state(self, total: Total) -> None:
        unaudited = total.in_bulk and total.unaudited == total.in_bulk
        self.outcome.setText(f"{total.about_wrong} {ABOUT_WRONG if unaudited else ''}".strip())
        self._so_far = total.judged, total.judged_wrong
        self._state_cost()

    def _state_cost(self) -> None:
        labels = self._queue.state.labels
        count = min(self.amount.value(), len(audit_bulk.in_bulk(labels)))
        self.cost.setText(audit_bulk.outlook(labels, count, *self._so_far))

    def _begin(self) -> None:
        stored, labels, count = self._stored, self._queue.state.labels, self.amount.value()
        self._keep(stored, bulk=audit_bulk.extended(stored.bulk, labels, count, randbits(32)))

    def _carry_on(self) -> None:
        starts = audit_bulk.asked(self._stored.bulk)
        waiting = audit_bulk.outcomes(starts, self._queue.state.labels) == BulkOutcome.UNJUDGED
        self._session.open_queue(QueueKind.BULK_AUDIT, Proposals.of(starts[waiting]))


class AuditSection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._queue = session, session.queue
        self.curve = ChartView(session.workspace, drawing=LinesPlot())
        self.lately = label(wrap=True)
        self.estimate, self.detail = label(role="figure", wrap=True), label(role="muted", wrap=True)
        self.wrong, self.missed = WrongAudit(session), MissedAudit(session)
        left = column((self.curve, 100), card("", self.lately), STRETCH)
        right = column(card("", self.estimate, self.detail), self.wrong, self.missed, STRETCH)
        self.setLayout(row((left, 1), (right, 1)))
        self.wrong.setHidden(not session.is_main)  # rows are never accepted in bulk

    def take_focus(self) -> None:
        (self._next_step() or self).setFocus()

    def _next_step(self) -> QPushButton | None:
        wrong, missed = self.wrong, self.missed
        steps = wrong.carry_on, missed.carry_on, *[wrong.begin] * (not self._samples), missed.begin
        return next((each for each in steps if each.isVisibleTo(self)), None)

    def _emphasise_next_step(self) -> None:
        step = self._next_step()
        for audit_card in (self.wrong, self.missed):
            emphasise(audit_card.carry_on, step is audit_card.carry_on)
            emphasise(audit_card.begin, step is audit_card.begin and not audit_card.has_begun)

    @property
    def _samples(self) -> tuple[BulkSample, ...]:
        stored = self._session.audits.get(self._session.review.sought)
        return stored.bulk if stored else ()

    def redraw(self) -> None:
        audited = audit_bulk.asked(self._samples)
        found = history.outcomes(self._session.annotations, self._queue.name, audited)
        self.curve.show_chart(history.finds_curve(found))
        self.curve.setVisible(len(found) > 0)
        self.lately.setText(history.recent_yield(found))
        self.wrong.redraw()
        self.missed.redraw()
        self._emphasise_next_step()
        work_out_total(self._session, self._state, self)

    def _state(self, total: Total) -> None:
        self.estimate.setText(total.headline)
        ranged = (
            "Ranges are 95% intervals." if total.read or (total.judged and total.in_bulk) else ""
        )
        self.detail.setText(
            " ".join(filter(None, (f"{total.found:,} found.", total.caveat, ranged)))
        )
        self.wrong.state(total)
        self.missed.state(total)
