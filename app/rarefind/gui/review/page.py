"""The Review page: it opens a review of the project's data, or of the data behind a study."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from rarefind.data.corpus import Corpus
from rarefind.gui.deferred import after_dialogs
from rarefind.gui.jobs import Job, Problem
from rarefind.gui.review import opening
from rarefind.gui.review.desk import Desk
from rarefind.gui.review.frame import ReviewFrame
from rarefind.gui.review.session import OpenedReview, Session
from rarefind.gui.studies import Selection
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import Placeholder, button, column, named
from rarefind.gui.workspace import Workspace
from rarefind.review import history
from rarefind.review.study import StudyCases

NAMING = (
    "Give it a short name, such as isnad or obituary.\nYou will mark a few by searching; Rarefind "
    "then proposes the rest, and estimates how many are still missing."
)


@dataclass(frozen=True)
class _Loaded:
    selection: Selection | None
    cases: StudyCases | None
    review: OpenedReview | ReviewFrame  # a frame if one is open on this data already


class ReviewPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.frame: ReviewFrame | None = None
        self._of_texts = isinstance(workspace.data, Corpus)
        self._frames: list[
            ReviewFrame
        ] = []  # that of the project's texts stays while another shows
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
        fitting = (f for f in self._frames if opening.fits(f.session, selection))
        work = partial(self._load, selection, next(fitting, None))
        self._loading = self.workspace.jobs.start(
            work, self._show, on_error=self._fail, replaces=self
        )
        self._loading.ended.connect(self._resume)
        if self.frame:  # no key may decide on an item of the list before
            self.session.paused = True

    def showEvent(self, _: QShowEvent) -> None:
        shown = self.workspace.studies.shown
        if self._shown_then != (shown.id if shown else None):
            self._selection = None
        self._follow_the_run()

    def _follow_the_run(self) -> None:
        """Rows have no queue but a study's, so they open on the errors that were last in view."""
        if not self.isVisible() or self._selection:
            return
        latest = None if self._of_texts else opening.latest_errors(self.workspace)
        opened = self.frame and (self._of_texts or opening.fits(self.session, None))
        if latest or not (opened or self._is_loading):
            self.show_selection(latest)

    @property
    def _is_loading(self) -> bool:
        return bool(self._loading and self._loading.running)

    def _load(self, selection: Selection | None, frame: ReviewFrame | None) -> _Loaded:
        """For a job's thread."""
        cases = opening.cases_of(selection, self.workspace) if selection else None
        return _Loaded(selection, cases, frame or opening.open_review(self.workspace, selection))

    def _show(self, loaded: _Loaded) -> None:
        review = loaded.review
        self.frame = review if isinstance(review, ReviewFrame) else self._add_frame(review)
        self.session.paused = False
        if loaded.selection and loaded.cases:
            self.session.show_cases(loaded.selection, loaded.cases)
        self._show_frame()

    def _add_frame(self, opened: OpenedReview) -> ReviewFrame:
        for old in [frame for frame in self._frames if not frame.session.is_main]:
            old.session.acting.emit()
            self._frames.remove(old)
            self._views.removeWidget(old)
            after_dialogs(old, old.deleteLater)
        frame = ReviewFrame(self.workspace, opened)
        frame.new_type_wanted.connect(self._ask_for_name)
        frame.main_wanted.connect(self._show_main)
        frame.session.busy_changed.connect(self._show_frame)
        self._frames.append(frame)
        self._views.addWidget(frame)
        if surprises := history.surprises(opened.review.annotations):
            self.workspace.warned.emit(surprises)
        return frame

    def _show_main(self) -> None:
        self.show_selection(None)

    def _resume(self) -> None:
        for frame in self._frames:
            frame.session.paused = frame.session.paused and self._is_loading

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
