"""Sending a blind sample to a second reader, and what their answers show."""

from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from rarefind.core.files import ANSWERS_SUFFIX, SAMPLE_SUFFIX
from rarefind.formats.destinations import check_destination
from rarefind.gui.review.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Choice, button, card, column, emphasise, label, named, row
from rarefind.gui.widgets.charts import SheetView
from rarefind.project import review_records
from rarefind.review import colleagues
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.queues import QueueKind
from rarefind.review.second_reader import files, scores, sending
from rarefind.review.second_reader.sending import SentSample

ABOUT = (
    "Send a colleague one file: places drawn at random from those that you have judged, with their "
    "texts and none of your verdicts. They open it in Rarefind, judge and code each place, and "
    "send their answers back."
)
USUAL_SIZE = 100  # kappa is then known to about 0.1 or 0.15 either way
_INSTRUCTIONS = "instructions about "  # and the label, as the project remembers them


class SecondReader(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._records = review_records.sent_samples(session.workspace.project)
        self._samples = self._records.all()
        self._name = ""  # of the label whose instructions are on show
        places = QSpinBox(minimum=10, maximum=sending.MOST_PLACES, value=USUAL_SIZE, singleStep=10)
        self.places = named("Places to send", places)
        self.instructions = named("Instructions", QLineEdit(maxLength=600))
        self.instructions.setPlaceholderText("Tell them what counts as one, and what does not")
        self.instructions.editingFinished.connect(self._keep_instructions)
        session.workspace.closing.connect(self._keep_instructions)
        self.send = button("Save a sample to send…", self._send)
        self.take = button("Take back answers…", self._choose_answers)
        self.state = label(role="muted", wrap=True)
        self.sheet = SheetView(session.workspace)
        self.who = Choice("Second reader", width=24)
        self.who.activated.connect(self.redraw)
        self.settle = button("Settle the differences", self._settle, "primary")
        self._actions = card("", row(label("With"), (self.who, 1), self.settle))
        sending_row = row(label("Places"), self.places, (self.instructions, 1), self.send)
        about = card("", label(ABOUT, wrap=True), sending_row, row((self.state, 1), self.take))
        self._room = QWidget()
        self.setLayout(column(about, (self.sheet, 1), self._actions, (self._room, 1)))

    def take_focus(self) -> None:
        steps = self.settle, *[self.take] * bool(self._own), self.instructions
        next((each for each in steps if each.isVisible() and each.isEnabled()), self).setFocus()

    @property
    def _own(self) -> list[SentSample]:
        name = self._session.review.name
        return [each for each in self._samples.values() if each.request.label == name]

    def redraw(self) -> None:
        annotations, name, own = self._session.annotations, self._session.review.name, self._own
        if self._name != name:
            self._keep_instructions()
            self._name, last_sent = name, own[-1].request.instructions if own else ""
            project = self._session.workspace.project
            self.instructions.setText(project.recall(_INSTRUCTIONS + name, str, last_sent))
        places = sending.eligible(annotations, name)
        finds = int(np.isin(places, annotations.state(name).labels.starts).sum())
        said = [f"There are {finds:,} finds and {len(places) - finds:,} rejections to draw from."]
        said += ["Kappa needs some of both."] * (finds in (0, len(places)))
        if waiting := sum(not each.readings for each in own):
            said.append(f"Samples not yet answered: {waiting}.")
        self.state.setText(" ".join(said))
        self.send.setEnabled(len(places) > 0)
        readings = [
            (
                f"{reader}, sample {number}" if len(own) > 1 else reader,
                (sent.request.sample, reader),
            )
            for number, sent in enumerate(own, 1)
            for reader in sent.readings
        ]
        self.who.offer(readings, self.who.value())
        emphasise(self.send, not own)
        emphasise(self.take, bool(own) and not readings)
        for part in (self.sheet, self._actions, self._room):
            part.setVisible(bool(readings) != (part is self._room))
        if readings:
            sample, reader = self.who.value()
            sheet = partial(scores.agreement_sheet, self._samples[sample], reader)
            self._session.start(sheet, self.sheet.show_sheet, replaces=self)

    def take_back(self, path: Path) -> None:
        def keep(taken: tuple[SentSample, str, str]) -> None:
            sent, reader, said = taken
            self._keep(sent)
            if sent.request.label != session.review.name:
                session.choose_label(sent.request.label)
            self.redraw()
            self.who.choose((sent.request.sample, reader))
            self.redraw()
            session.workspace.said.emit(said)

        def read() -> tuple[SentSample, str, str]:
            return sending.take_back(session.annotations, self._samples, files.read_answers(path))

        session = self._session
        session.start(read, keep, title=f"Reading {path.name}")

    def _keep_instructions(self) -> None:
        if self.instructions.isModified():
            project = self._session.workspace.project
            project.remember(_INSTRUCTIONS + self._name, self.instructions.text())
            self.instructions.setModified(False)

    def _choose_answers(self) -> None:
        kinds = f"A second reader’s answers (*{ANSWERS_SUFFIX});;All files (*)"
        if path := dialogs.choose_file(self, "Take back answers", kinds):
            self.take_back(path)

    def _keep(self, sent: SentSample) -> None:
        self._records.keep(sent.request.sample, sent)
        self._samples[sent.request.sample] = sent

    def _send(self) -> None:
        session, name = self._session, self._session.review.name
        corpus, instructions = session.review.items.data, self.instructions.text().strip()
        kinds = {"A sample for a second reader": SAMPLE_SUFFIX}
        if not (path := dialogs.choose_destination(self, "Save a sample", f"{name} sample", kinds)):
            return

        def write(starts: np.ndarray) -> None:
            sent = sending.sample_of(session.annotations, name, starts, instructions)
            work = partial(sending.write, path, corpus, sent.request, starts)
            self._keep(sent)  # first, so that no file is about whose answers would be refused
            session.workspace.export(path, work)
            self.redraw()

        check_destination(path, session.workspace.source)
        asked = corpus, sending.eligible(session.annotations, name), self.places.value()
        session.compute(sending.draw_places, *asked, then=write, title="Drawing a sample")

    def _settle(self) -> None:
        def compare() -> PlacedColleague:
            reader = sending.as_colleague(session.annotations, self._samples[sample], who)
            return PlacedColleague.of(session.review.items, reader)

        def show(other: PlacedColleague) -> None:
            session.compared = other
            differences = colleagues.differences(session.annotations, session.review.name, other)
            if len(differences):
                session.open_queue(QueueKind.DIFFERENCES, differences, other.credit)
            else:
                session.workspace.said.emit(f"No difference from {who} is left to settle.")

        session, (sample, who) = self._session, self.who.value()
        session.start(compare, show, title="Comparing")
