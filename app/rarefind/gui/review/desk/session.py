"""One desk, shared by the page's sections: it saves, retrains and tells them what has changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import SECOND_OPINION, Action, Decision
from rarefind.data.proposals import Proposals
from rarefind.gui.jobs import Handler, Job, Problem
from rarefind.gui.workspace import Workspace
from rarefind.project.desk_records import Records
from rarefind.review import colleagues, history, learner, queue, search
from rarefind.review.accepting import Remedy
from rarefind.review.bulk import SpotCheck
from rarefind.review.colleagues import Colleague, Reading
from rarefind.review.desk import Desk
from rarefind.review.lessons import Learned, Lesson
from rarefind.review.notebook import Notebook
from rarefind.review.queue import Pile
from rarefind.review.sampling import Sample
from rarefind.text.auto.model import Detector


@dataclass(frozen=True)
class Opened:
    desk: Desk
    readings: dict[str, Reading]
    samples: dict[str, Sample]


def open_desk(workspace: Workspace) -> Opened:
    """The slow part of opening, for a job's thread."""
    corpus, project, executor = workspace.data, workspace.project, workspace.executor
    assert isinstance(corpus, Corpus)
    notebook = Notebook(corpus, project.log, executor)
    desk = Desk(notebook, workspace.label or next(iter(notebook.names), ""))
    desk.listing.prepare()
    for name, prior in Records(project, "model", Detector).all().items():
        try:
            prior.check()
        except ValueError as error:
            raise project.damaged(error) from error
        desk.listing.course(name).start_from(prior)
    kept = Records(project, "colleague", Colleague).all()
    samples = Records(project, "audit", Sample).all()
    return Opened(
        desk,
        {name: executor.call(colleagues.read, corpus, each) for name, each in kept.items()},
        {name: sample for name, sample in samples.items() if sample.fits(corpus)},
    )


class Session(QObject):
    acting = Signal()  # the item in hand may be about to change: save what was typed for it
    changed = Signal()
    busy_changed = Signal(bool)
    bench_wanted = Signal()
    audited = Signal()  # the audit's last passage has just been read

    def __init__(self, workspace: Workspace, opened: Opened, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.desk = workspace, opened.desk
        self.notebook, self.corpus = self.desk.notebook, self.desk.corpus
        self.readings, self.samples = opened.readings, opened.samples
        self.compared: Reading | None = None  # whose differences are laid out
        self.spot_checks: dict[str, SpotCheck] = {}  # by span type
        self.learning: Job | None = None
        self.trouble = ""  # why the last retraining failed
        self.busy = False
        workspace.decisions_changed.connect(self._follow_the_log)
        workspace.choice_changed.connect(self._follow_the_label)
        self.start(partial(workspace.executor.call, search.prepare, self.corpus))
        self._learn_if_due()

    def start(self, work: Callable[[], Any], on_done: Handler | None = None, **how: Any) -> Job:
        return self.workspace.jobs.start(work, on_done, owner=self, **how)

    def compute(self, function: Callable[..., Any], *args: Any, then: Handler, **how: Any) -> Job:
        """Call a function in a worker process."""
        return self.start(partial(self.workspace.executor.call, function, *args), then, **how)

    def do(self, action: Callable[..., object], *args: object) -> None:
        """Act on the desk, and show the outcome."""
        if self.busy:
            return
        position, auditing = self.notebook.log.position, self.desk.listing.auditing
        self.acting.emit()
        action(*args)
        decided = self.notebook.log.position != position
        self._announce(decided)
        if decided and auditing and self.desk.pile is Pile.AUDIT and not self.desk.listing.auditing:
            self.audited.emit()

    def undo(self) -> None:
        self.do(lambda: self._tell("Undone", self.desk.undo()))

    def redo(self) -> None:
        self.do(lambda: self._tell("Redone", self.desk.redo()))

    def revise(self, index: int, action: Action, remedy: Remedy | None = None) -> None:
        history.revise(self.notebook, index, action, remedy)
        self.desk.refresh()
        self._announce(True)

    def seek_doubts(self) -> None:
        name = self.desk.name

        def lay_out(opinion: Proposals) -> None:
            if self.desk.name == name:
                doubts = queue.disputed(opinion, self.desk.listing.standing)
                self.do(self.desk.lay_out, Pile.DISPUTED, doubts, SECOND_OPINION)

        asked = (self.corpus, self.desk.listing.standing.labels)
        title = "Forming a second opinion"
        self.compute(learner.second_opinion, *asked, then=lay_out, title=title, replaces=self)

    def record_many(self, make: Callable[[], list[Decision]]) -> None:
        """One step of many decisions. The desk is closed until they are on disk."""
        self.acting.emit()
        self.busy = True
        self.busy_changed.emit(True)
        job = self.start(lambda: self.notebook.record(make()), partial(self._tell, "Saved"))
        job.ended.connect(self._reopen)

    def start_from(self, prior: Detector) -> None:
        Records(self.workspace.project, "model", Detector).keep(self.desk.name, prior)
        self.do(self.desk.listing.course().start_from, prior)

    def _tell(self, what: str, step: tuple[Decision, ...]) -> None:
        self.workspace.said.emit(f"{what}: {history.summary(step)}")

    def _reopen(self) -> None:
        self.busy = False
        self.desk.refresh()
        self.busy_changed.emit(False)
        self._announce(True)

    def _announce(self, decided: bool) -> None:
        self._learn_if_due()
        self.changed.emit()
        if decided:
            self.workspace.decisions_changed.emit()
            self.workspace.choose(self.desk.name)

    def _follow_the_log(self) -> None:
        if not self.busy and self.notebook.catch_up():
            self.do(self.desk.refresh)

    def _follow_the_label(self) -> None:
        if self.workspace.label not in (None, self.desk.name):
            self.do(self.desk.choose_type, self.workspace.label)

    def _learn_if_due(self) -> None:
        if self.learning is None and not self.busy and self.desk.learning_due:
            self.learn()

    def learn(self) -> None:
        self.learning = self.compute(
            Lesson.learn, self.desk.lesson(), then=self._take_in, on_error=self._note_trouble
        )
        self.learning.ended.connect(self._end_lesson)

    def _take_in(self, learned: Learned) -> None:
        self.trouble = ""
        if self.busy:
            self.desk.listing.course(learned.name).learned = learned
        else:
            self.desk.offer(learned)

    def _note_trouble(self, problem: Problem) -> None:
        self.trouble = str(problem)
        self.workspace.jobs.failed.emit(problem)

    def _end_lesson(self) -> None:
        cancelled, self.learning = self.learning and self.learning.cancelled, None
        if not cancelled and not self.busy:
            self._announce(False)
