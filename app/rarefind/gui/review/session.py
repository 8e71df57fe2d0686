"""One review, shared by the page's sections: it saves, retrains and tells them what has changed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from rarefind.data.decisions import Decision
from rarefind.data.log import Step
from rarefind.data.proposals import Proposals
from rarefind.data.source import Source
from rarefind.formats.destinations import Input
from rarefind.gui.jobs import Handler, Job, Problem
from rarefind.gui.studies import Selection
from rarefind.gui.widgets import dialogs
from rarefind.gui.workspace import Workspace
from rarefind.review import history, queues, ranking
from rarefind.review.audit import StoredAudit
from rarefind.review.bulk import SpotCheck
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.loop import Review
from rarefind.review.queues import QueueKind, StudyCases
from rarefind.review.spans.accepting import OverlapError, Remedy
from rarefind.review.training import TrainedRanker
from rarefind.text.rankers import RANKERS

LIST_KINDS = {"Excel workbook": ".xlsx", "CSV": ".csv"}
Writer = Callable[[Step, Path], object]  # of the decisions in force; it may return notes


@dataclass(frozen=True)
class OpenedReview:
    review: Review
    colleagues: dict[str, PlacedColleague] = field(default_factory=dict)
    audits: dict[str, StoredAudit] = field(default_factory=dict)  # by label
    is_main: bool = False  # of the project's texts: it follows the label chosen for the project
    read_only: bool = False
    source: Source | None = None  # of a study's texts, if they are not the project's

    def surprises(self) -> str:
        """What to say on opening."""
        said = [history.surprises(self.review.annotations)]
        said += [
            f"The audits of “{name}” no longer hold, because the data has changed. Make them anew "
            "under “When to stop”, or put the files back as they were."
            for name, each in self.audits.items()
            if each.lapsed and not (each.audit or each.bulk)
        ]
        return " ".join(filter(None, said))


class Session(QObject):
    acting = Signal()  # the item in hand may be about to change: save what was typed for it
    changed = Signal()
    busy_changed = Signal()
    desk_wanted = Signal()
    audited = Signal()  # an audit has just been finished, or is wanted

    def __init__(self, workspace: Workspace, opened: OpenedReview, frame: QWidget) -> None:
        super().__init__(frame)
        self._frame = frame
        self.workspace, self.review = workspace, opened.review
        self.annotations, self.queue = self.review.annotations, self.review.queue
        self.colleagues, self.audits = opened.colleagues, opened.audits
        self.is_main, self.read_only = opened.is_main, opened.read_only
        self.source = opened.source or workspace.source
        self.selection: Selection | None = None  # the last one, whose cases are `cases`
        self.cases: StudyCases | None = None
        self.compared: PlacedColleague | None = None  # whose differences are listed
        self.spot_checks: dict[str, SpotCheck] = {}  # by label
        self.training: Job | None = None
        self.trouble = ""  # why the last retraining failed
        self.busy = False  # a large step is being saved
        self.next_list: Job | None = None  # no key may decide on the old one meanwhile
        workspace.decisions_changed.connect(self._follow_the_log)
        workspace.choice_changed.connect(self._follow_the_label)
        self.annotations.catch_up()
        self._train_if_due()

    def start(self, work: Callable[[], Any], on_done: Handler | None = None, **how: Any) -> Job:
        return self.workspace.jobs.start(work, on_done, owner=self, **how)

    def compute(self, function: Callable[..., Any], *args: Any, then: Handler, **how: Any) -> Job:
        """Call a function in a worker process."""
        return self.start(partial(self.workspace.executor.call, function, *args), then, **how)

    def do(self, action: Callable[..., object], *args: object) -> None:
        """Act on the review, and show the outcome."""
        if self.busy:
            return
        position, audit = self.annotations.log.position, self.queue.auditing and self.queue.kind
        self.acting.emit()
        try:
            action(*args)
        except OverlapError as overlap:
            answer = dialogs.ask(self._frame, str(overlap), [each.value for each in Remedy])
            if answer is not None:
                action(*args, list(Remedy)[answer])
        decided = self.annotations.log.position != position
        self._announce(decided)
        if decided and self.queue.kind is audit and not self.queue.auditing:
            self.audited.emit()

    def open_queue(self, kind: QueueKind, listed: Proposals | None = None, model: str = "") -> None:
        """Go to the desk, with a queue that exists or one that is given."""
        if listed is None:
            self.do(self.review.show, kind)
        else:
            self.do(self.review.show_list, kind, listed, model)
        self.desk_wanted.emit()

    def show_cases(self, selection: Selection, cases: StudyCases) -> None:
        def show() -> None:
            self.selection, self.cases = selection, cases
            self.queue.name = cases.name
            self.review.show_list(cases.kind, cases.listed, cases.model)
            self.review.go_to(self.queue.row_of(cases.first))

        self.do(show)
        self.desk_wanted.emit()

    def reselect(self, **changes: Any) -> None:
        """Ask for other cases of the same study."""
        if self.selection:
            self.workspace.selected.emit(replace(self.selection, **changes))

    @property
    def shown_cases(self) -> StudyCases | None:
        return self.cases if self.queue.kind.from_study else None

    def choose_label(self, name: str) -> None:
        self.do(self.review.choose_label, name)
        self.workspace.choose(name)

    def choose_ranker(self, ranker_id: str) -> None:
        self.workspace.project.remember("ranker", ranker_id)
        self.review.method = RANKERS[ranker_id].hook
        if self.queue.trainer().possible:
            self.train()

    def undo(self) -> None:
        self.do(lambda: self._tell("Undone", self.review.undo()))

    def redo(self) -> None:
        self.do(lambda: self._tell("Redone", self.review.redo()))

    def seek_doubts(self) -> None:
        name = self.review.name

        def show(opinion: Proposals) -> None:
            if self.review.name == name:
                doubts = queues.disputed(opinion, self.queue.state)
                self.do(self.review.show_list, QueueKind.DISPUTED, doubts, "second opinion")

        asked = self.review.items, self.review.method, self.queue.state.labels
        title = "Forming a second opinion"
        self.compute(ranking.second_opinion, *asked, then=show, title=title, replaces=self)

    def record_many(self, make: Callable[[], list[Decision]]) -> None:
        """One step of many decisions. The review is closed until they are on disk."""
        self.acting.emit()
        self.busy = True
        self.busy_changed.emit()
        job = self.start(lambda: self.annotations.record(make()), partial(self._tell, "Saved"))
        job.ended.connect(partial(self._reopen, job))

    def save(
        self, title: str, stem: str, kinds: dict[str, str], write: Writer, *test: Input
    ) -> None:
        """Ask where, and write in a job. `test` is read as well as the project's data."""
        if path := dialogs.choose_destination(self._frame, title, stem, kinds):
            decisions = self.workspace.project.log.in_force()
            self.workspace.export(path, partial(write, decisions, path), *test)

    def train(self) -> None:
        task, items = self.review.training_task(), self.review.items
        self.training = self.compute(task, then=self._take_in, on_error=self._fail, replaces=items)
        self.training.ended.connect(self._end_training)

    def _tell(self, what: str, step: Step) -> None:
        self.workspace.said.emit(f"{what}: {history.summary(step)}")

    def _reopen(self, job: Job) -> None:
        if job.cancelled:  # this review's project has closed, and another may be open
            return
        self.busy = False
        self.review.refresh()
        self.busy_changed.emit()
        self._announce(True)

    def _announce(self, decided: bool) -> None:
        self._train_if_due()
        self.changed.emit()
        if decided:
            self.workspace.decisions_changed.emit()
            if self.is_main:
                self.workspace.choose(self.review.name)

    def _follow_the_log(self) -> None:
        if not self.busy and self.annotations.catch_up():
            self.do(self.review.refresh)

    def _follow_the_label(self) -> None:
        """In a job, since judging where a type's labels are complete can take a second."""
        name = self.workspace.label

        def turn(_: object) -> None:
            if self.workspace.label == name != self.review.name:
                self.do(self.review.choose_label, name)

        if self.is_main and name is not None and name != self.review.name:
            self.start(partial(self.annotations.given, name), turn)

    def _train_if_due(self) -> None:
        if self.training is None and not self.busy and self.review.training_due:
            self.train()

    def _take_in(self, trained: TrainedRanker) -> None:
        self.trouble = ""
        if self.busy:
            self.queue.trainer(trained.name).trained = trained
        else:
            self.review.offer(trained)

    def _fail(self, problem: Problem) -> None:
        self.trouble = str(problem)
        self.workspace.jobs.failed.emit(problem)

    def _end_training(self) -> None:
        job = self.training
        if job and not job.running:  # or else another has taken its place
            self.training = None
            if not job.cancelled and not self.busy:
                self._announce(False)
