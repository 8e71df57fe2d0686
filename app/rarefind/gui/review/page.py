"""The Review page: it opens a review of the project's data, or of the data behind a study."""

from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from rarefind.data.corpus import Corpus
from rarefind.gui.deferred import after_dialogs
from rarefind.gui.jobs import Job, Problem
from rarefind.gui.review import opening
from rarefind.gui.review.desk import Desk
from rarefind.gui.review.frame import ReviewFrame
from rarefind.gui.review.sample_frame import SampleFrame
from rarefind.gui.review.session import OpenedReview, Session
from rarefind.gui.studies import Selection
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import Placeholder, button, column, named
from rarefind.gui.workspace import Workspace
from rarefind.review import history
from rarefind.review.items import Items
from rarefind.review.queues import StudyCases
from rarefind.review.rows.loop import RowItems
from rarefind.review.rows.study import RowCases
from rarefind.review.second_reader.reading import SampleReview
from rarefind.review.spans.study import SpanCases

NAMING = (
    "Give it a short name, such as isnad or obituary.\nYou will mark a few by searching; Rarefind "
    "then proposes the rest, and estimates how many are still missing."
)


class ReviewPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.frame: ReviewFrame | None = None
        self._main: ReviewFrame | None = None  # the project's texts stay open behind any others
        self._loading: Job | None = None
        self._selection: Selection | None = None
        self._shown_then: int | None = None  # the run on show when that was selected
        self.waiting = Placeholder("Opening…", "")
        self.new_name = named("Name of the span type", QLineEdit(maxLength=60))
        self.new_name.returnPressed.connect(self._name_type)
        self._back = button("Cancel", self._show_frame)
        begin = button("Begin", self._name_type, "primary")
        self.naming = Placeholder(
            "What are you looking for?", NAMING, self.new_name, begin, self._back
        )
        self._views = QStackedWidget()
        self._views.addWidget(self.waiting)
        self._views.addWidget(self.naming)
        self.setLayout(column(self._views))
        workspace.choice_changed.connect(self._show_frame)
        workspace.studies.shown_changed.connect(self._follow_the_run)

    @property
    def session(self) -> Session:
        assert self.frame
        return self.frame.session

    @property
    def desk(self) -> Desk:
        assert self.frame
        return self.frame.section(Desk)

    def show_selection(self, selection: Selection | None) -> None:
        """Open a study's cases as a queue. None goes back to the project's own data."""
        shown = self.workspace.studies.shown
        self._selection, self._shown_then = selection, shown.id if shown else None
        frames = filter(None, (self.frame, self._main))
        frame = next((each for each in frames if opening.fits(each.session, selection)), None)

        def load() -> tuple[StudyCases | None, ReviewFrame | OpenedReview]:
            opened = frame or opening.open_review(self.workspace, selection)
            review = opened.session.review if isinstance(opened, ReviewFrame) else opened.review
            return self._cases_of(selection, review.items) if selection else None, opened

        show = partial(self._show, selection)
        self._loading = self.workspace.jobs.start(load, show, on_error=self._fail, replaces=self)
        if self.frame:
            self.session.next_list = self._loading

    def showEvent(self, _: QShowEvent) -> None:
        shown = self.workspace.studies.shown
        if self._shown_then != (shown.id if shown else None):
            self._selection = None
        self._follow_the_run()

    def _follow_the_run(self) -> None:
        """Rows open on the errors that were last in view."""
        if not self.isVisible() or self._selection:
            return
        of_texts = isinstance(self.workspace.data, Corpus)
        latest = None if of_texts else self.workspace.studies.latest_errors()
        opened = self.frame and (of_texts or opening.fits(self.session, None))
        if latest or not (opened or (self._loading and self._loading.running)):
            self.show_selection(latest)

    def _cases_of(self, selection: Selection, items: Items) -> StudyCases:
        study = selection.study
        asked = study.run, study.study_data, selection.configuration, selection.subset
        if isinstance(items, RowItems):
            return RowCases(*asked, self.workspace.project.log.in_force(), items)
        return SpanCases(*asked)

    def _show(self, selection: Selection | None, loaded: tuple[Any, Any]) -> None:
        cases, review = loaded
        noting = self.frame and self.frame.isVisible() and self.desk.bar.note.hasFocus()
        frame = review if isinstance(review, ReviewFrame) else self._new_frame(review)
        old, self.frame = self.frame, frame
        if old and old not in (frame, self._main):
            old.session.acting.emit()
            self._views.removeWidget(old)
            after_dialogs(old, old.deleteLater)
        if selection:
            self.session.show_cases(selection, cases)
        self._show_frame()
        if noting:  # or the rest of the note would be taken for verdicts on the new list
            self.desk.bar.note.setFocus()

    def _new_frame(self, opened: OpenedReview) -> ReviewFrame:
        kind = SampleFrame if isinstance(opened.review, SampleReview) else ReviewFrame
        frame = kind(self.workspace, opened)
        frame.new_type_wanted.connect(self._ask_for_name)
        frame.session.busy_changed.connect(self._show_frame)
        self._views.addWidget(frame)
        self._main = frame if opened.is_main else self._main
        if surprises := history.surprises(opened.review.annotations):
            self.workspace.warned.emit(surprises)
        return frame

    def _fail(self, problem: Problem) -> None:
        self.waiting.title.setText("The review could not be opened")
        self.waiting.advice.setText(str(problem))
        if self.frame:
            self.workspace.jobs.failed.emit(problem)

    def _show_frame(self) -> None:
        if self.frame is None:
            return
        if self.session.busy:
            self.waiting.title.setText("Saving your decisions…")
            self.waiting.advice.clear()
            self._views.setCurrentWidget(self.waiting)
        elif self.session.review.name:
            self._views.setCurrentWidget(self.frame)
        else:
            self._ask_for_name()

    def _ask_for_name(self) -> None:
        self._back.setVisible(bool(self.session.review.name))
        self._views.setCurrentWidget(self.naming)
        self.new_name.clear()
        self.new_name.setFocus()

    def _name_type(self) -> None:
        if typed := " ".join(self.new_name.text().split()):
            known = self.session.review.annotations.names
            same = (name for name in known if name.casefold() == typed.casefold())
            self.session.choose_label(next(same, typed))
            self._show_frame()
