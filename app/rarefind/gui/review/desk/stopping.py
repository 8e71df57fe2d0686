"""The When to stop section: the curve of finds, and the audit of what remains."""

from PySide6.QtWidgets import QProgressBar, QSpinBox, QWidget

from rarefind.gui.review.desk.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import STRETCH, button, card, column, label, named, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.project.desk_records import Records
from rarefind.review import audit, history, queue, sampling
from rarefind.review.queue import Pile
from rarefind.review.sampling import Sample

ABOUT = (
    "The curve cannot show what the model never proposes. An audit can: you read short passages "
    "drawn at random from all the text that you have not checked, and mark any that were missed."
)


class Stopping(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk = session, session.desk
        self.curve, self.lately = ChartView(session.workspace), label(wrap=True)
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
        session, listing = self._session, self._desk.listing
        found = history.outcomes(session.notebook, listing.name)
        self.curve.show_chart(history.finds_curve(found))
        self.lately.setText(history.recent_yield(found))
        sample = session.samples.get(listing.name)
        self._outcome.setVisible(sample is not None)
        self.begin.setText("Begin a new audit" if sample else "Begin an audit")
        self.begin.setEnabled(listing.course().learned is not None and not listing.all_checked)
        self._state_cost()
        if sample:
            labels = listing.standing.labels
            total, unread = len(sample.audit.passages), len(sample.audit.unread(labels))
            self.progress.setRange(0, total)
            self.progress.setValue(total - unread)
            self.carry_on.setVisible(unread > 0)
            session.start(lambda: audit.estimate(sample.audit, labels), self._state, replaces=self)

    def _state(self, remaining: audit.Remaining) -> None:
        read, total = remaining.read, self.progress.maximum()
        self.estimate.setText(remaining.headline if read else "No passage read yet")
        self.detail.setText(
            f"You have read {read:,} of {total:,} passages, and found {remaining.found:,} in them "
            "that had been missed. The range is a 95% interval."
        )

    def _state_cost(self) -> None:
        listing = self._desk.listing
        if listing.all_checked or not listing.course().possible:
            done = "All of the text is checked, so there is nothing to audit."
            self.cost.setText(done if listing.all_checked else "An audit needs a few finds first.")
            return
        words, minutes = audit.audit_cost(self.passages.value())
        self.cost.setText(
            f"That is about {words:,} words, or {minutes:,} minutes of reading. More passages "
            "give a narrower estimate. You can stop part of the way and go on later."
        )

    def _begin(self) -> None:
        session, listing = self._session, self._desk.listing
        learned = listing.course().learned
        question = "Replace the last audit? What you marked in it stays; its estimate goes."
        if learned and (
            listing.name not in session.samples or dialogs.confirm(self, question, "New audit")
        ):
            asked = (session.corpus, listing.standing.labels, learned.detector)
            size, seed = self.passages.value(), session.notebook.log.position
            session.compute(
                sampling.draw,
                *asked,
                size,
                seed,
                then=self._keep,
                title="Drawing passages",
                replaces=self.begin,
            )

    def _keep(self, sample: Sample) -> None:
        Records(self._session.workspace.project, "audit", Sample).keep(sample.name, sample)
        self._session.samples[sample.name] = sample
        self._carry_on()

    def _carry_on(self) -> None:
        if sample := self._session.samples.get(self._desk.name):
            passages = queue.places(*sample.audit.passages.T)
            self._session.do(self._desk.lay_out, Pile.AUDIT, passages, "audit")
            self._session.bench_wanted.emit()
