"""The When to stop section: the curve of finds, and the audit of what remains."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QSpinBox, QWidget

from rarefind.data.proposals import Proposals
from rarefind.gui.review.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import STRETCH, button, card, column, label, named, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.widgets.curves import LinesPlot
from rarefind.project import review_records
from rarefind.review import audit, history
from rarefind.review.audit import StoredAudit
from rarefind.review.queues import QueueKind

ABOUT = (
    "The curve cannot show what the model never proposes. An audit can: you read short passages "
    "drawn at random from all the text that you have not checked, and mark any that were missed."
)


class AuditSection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._queue = session, session.queue
        self.curve = ChartView(session.workspace, drawing=LinesPlot())
        self.lately = label(wrap=True)
        self.passages = named(
            "Passages to read", QSpinBox(minimum=30, maximum=5000, value=300, singleStep=50)
        )
        self.passages.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.passages.valueChanged.connect(self._state_cost)
        self.cost = label(role="muted", wrap=True)
        self.begin = button("Begin an audit", self._begin)
        self.estimate, self.detail = label(role="figure", wrap=True), label(role="muted", wrap=True)
        self.progress = named("Passages read", QProgressBar(textVisible=False))
        self.carry_on = button("Go on with the audit", self._carry_on, "primary")
        self._outcome = card(
            "What remains", self.estimate, self.detail, self.progress, row(self.carry_on, STRETCH)
        )
        planning = card(
            "Audit",
            label(ABOUT, wrap=True),
            row(label("Passages to read"), self.passages, STRETCH),
            self.cost,
            row(self.begin, STRETCH),
        )
        left = column((self.curve, 1), card("", self.lately))
        self.setLayout(row((left, 3), (column(self._outcome, planning, STRETCH), 2)))

    def take_focus(self) -> None:
        (self.carry_on if self.carry_on.isVisible() else self.begin).setFocus()

    def redraw(self) -> None:
        session, queue = self._session, self._queue
        found = history.outcomes(session.annotations, queue.name)
        self.curve.show_chart(history.finds_curve(found))
        self.lately.setText(history.recent_yield(found))
        stored = session.audits.get(queue.name)
        self._outcome.setVisible(stored is not None)
        self.begin.setText("Begin a new audit" if stored else "Begin an audit")
        self.begin.setEnabled(queue.trainer().trained is not None and not queue.all_checked)
        self._state_cost()
        if stored:
            labels = queue.state.labels
            total, unread = len(stored.audit.passages), len(stored.audit.unread(labels))
            self.progress.setRange(0, total)
            self.progress.setValue(total - unread)
            self.carry_on.setVisible(unread > 0)
            session.start(lambda: audit.estimate(stored.audit, labels), self._state, replaces=self)

    def _state(self, remaining: audit.Remaining) -> None:
        read, total = remaining.read, self.progress.maximum()
        self.estimate.setText(remaining.headline if read else "No passage read yet")
        self.detail.setText(
            f"You have read {read:,} of {total:,} passages, and found {remaining.found:,} in them "
            "that had been missed. The range is a 95% interval."
        )

    def _state_cost(self) -> None:
        queue = self._queue
        if queue.all_checked or not queue.trainer().possible:
            done = "All of the text is checked, so there is nothing to audit."
            self.cost.setText(done if queue.all_checked else "An audit needs a few finds first.")
            return
        tokens, minutes = audit.reading_cost(self._session.review.items, self.passages.value())
        self.cost.setText(
            f"That is about {tokens:,} tokens, or {minutes:,} minutes of reading. More passages "
            "give a narrower estimate. You can stop part of the way and go on later."
        )

    def _begin(self) -> None:
        session, queue = self._session, self._queue
        trained = queue.trainer().trained
        question = "Replace the last audit? What you marked in it stays; its estimate goes."
        if trained and (
            queue.name not in session.audits or dialogs.confirm(self, question, "New audit")
        ):
            size, seed = self.passages.value(), session.annotations.log.position
            asked = session.review.items, queue.state.labels, trained.ranker, size, seed
            draw = partial(audit.plan_audit, *asked)
            session.compute(draw, then=self._keep, title="Drawing passages", replaces=self.begin)

    def _keep(self, stored: StoredAudit) -> None:
        review_records.audits(self._session.workspace.project).keep(stored.name, stored)
        self._session.audits[stored.name] = stored
        self._carry_on()

    def _carry_on(self) -> None:
        if stored := self._session.audits.get(self._queue.name):
            passages = Proposals.of(*stored.audit.passages.T)
            self._session.open_queue(QueueKind.AUDIT, passages, "audit")
