"""The Review page: it opens a review of the project's data, or of the data behind a study."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from rarefind.data.class_column import MAX_CLASSES
from rarefind.data.corpus import Corpus
from rarefind.data.table import Table
from rarefind.experiments.views.pages import RowRequest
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
from rarefind.review.items import Items
from rarefind.review.queues import StudyCases
from rarefind.review.rows.loop import RowItems, RowReview
from rarefind.review.rows.study import RowCases
from rarefind.review.rows.transcribing import ANNOTATE, NO_WORDS
from rarefind.review.second_reader.reading import SampleReview
from rarefind.review.spans.study import SpanCases

NAMING = (
    "Give it a short name, such as isnad or obituary.\nYou will mark a few by searching; Rarefind "
    "then proposes the rest, and estimates how many are still missing."
)
NAMING_A_CLASS = (
    "Name a class, such as spam or question. You will mark a few; Rarefind then ranks the rest, "
    "likeliest first, and estimates how many are still missing. Add other classes as you go."
)
_SOUGHT = "looking for"  # as the project remembers it, with the class column


class ReviewPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.frame: ReviewFrame | None = None
        self._main: ReviewFrame | None = None  # the project's texts stay open behind any others
        self._loading: Job | None = None
        self._selection: opening.Wanted = None
        self._shown_then: int | None = None  # the run on show when that was selected
        self._decided_then: object = None  # and what set that run's decisions
        # Among the project's own rows: a class or ANNOTATE, or nothing for a study's errors.
        self._sought, self._sought_under = self._sought_at_first(), self._class_column()
        self.waiting = Placeholder("Opening…", "")
        self.new_name = named("Name of what you are looking for", QLineEdit(maxLength=60))
        self.new_name.returnPressed.connect(self._name_type)
        self._back = button("Cancel", self._show_frame)
        begin = button("Begin", self._name_type, "primary")
        self.naming = Placeholder(
            "What are you looking for?", self._naming_advice(), self.new_name, begin, self._back
        )
        self._views = QStackedWidget()
        self._views.addWidget(self.waiting)
        self._views.addWidget(self.naming)
        self.setLayout(column(self._views))
        workspace.choice_changed.connect(self._follow_the_column)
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

    def show_selection(self, selection: opening.Wanted, keep_place: bool = False) -> None:
        """Open a study's cases, or picked rows, as a queue. None is the project's own data."""
        shown = self.workspace.studies.shown
        self._selection, self._shown_then = selection, shown.id if shown else None
        self._decided_then = self._decided_by()
        if self.workspace.wanted_section == ANNOTATE:
            self.workspace.wanted_section, self._sought = "", ANNOTATE
        # Picked rows can be labelled with the keys of the class that is being looked for.
        own_rows = isinstance(selection, RowRequest) and selection.table is self.workspace.data
        if selection and not (own_rows and self._sought != ANNOTATE):
            self._sought = ""
        sought = self._sought
        frames = filter(None, (self.frame, self._main))
        frame = next((f for f in frames if opening.fits(f.session, selection, sought)), None)
        frame = None if frame and opening.has_other_keys(frame.session) else frame

        def load() -> tuple[StudyCases | np.ndarray | None, ReviewFrame | OpenedReview]:
            opened = frame or opening.open_review(self.workspace, selection, sought)
            review = opened.session.review if isinstance(opened, ReviewFrame) else opened.review
            if isinstance(selection, RowRequest):
                return self.workspace.executor.call(selection.find), opened
            return self._cases_of(selection, review.items) if selection else None, opened

        show = partial(self._show, selection, keep_place)
        self._loading = self.workspace.jobs.start(load, show, on_error=self._fail, replaces=self)
        if self.frame:
            self.session.next_list = self._loading

    def showEvent(self, _: QShowEvent) -> None:
        shown = self.workspace.studies.shown
        if self._shown_then != (shown.id if shown else None):
            self._selection = None
            self._sought = "" if self.frame and shown else self._sought
        elif self._decided_then != self._decided_by():
            self._selection = None
        self._follow_the_run()

    def _decided_by(self) -> object:
        studies = self.workspace.studies
        kept = studies.kept_choices(studies.shown) if studies.shown else {}
        return kept.get("merges"), kept.get("costs")

    def _follow_the_run(self) -> None:
        """Rows open on the errors that were last in view."""
        if self.isVisible() and isinstance(self._selection, Selection):
            self._catch_up(self._selection)
        if not self.isVisible() or self._selection:
            return
        of_texts = isinstance(self.workspace.data, Corpus)
        latest = None if of_texts or self._sought else self.workspace.studies.latest_errors()
        opened = self.frame and (of_texts or opening.fits(self.session, None, self._sought))
        if latest or not (opened or (self._loading and self._loading.running)):
            self.show_selection(latest)

    def _catch_up(self, picked: Selection) -> None:
        """Cases that were picked during a run are of only the folds that had finished."""
        then, now, method = picked.study, self.workspace.studies.shown, picked.configuration
        if not (then.running and now and now.id == then.id):
            return
        if now.run.finished(method) and not (now.running and then.run.finished(method)):
            self.show_selection(replace(picked, study=now), keep_place=True)
        elif not now.running:  # it was cancelled, and those folds are gone
            self._selection = None

    def look_for(self, sought: str) -> None:
        self._sought = sought
        self.show_selection(None if sought else self.workspace.studies.latest_errors())

    def _follow_the_column(self) -> None:
        if self._sought_under != self._class_column():
            if isinstance(self._selection, RowRequest):
                self._selection = None
            self._sought, self._sought_under = self._sought_at_first(), self._class_column()

    def _sought_at_first(self) -> str:
        """As it was left. Before any study, data with many labels missing is to be labelled."""
        data, workspace = self.workspace.data, self.workspace
        if not isinstance(data, Table):
            return ""
        name, sought = workspace.project.recall(_SOUGHT, tuple[str, str], ("", ""))
        typed = data[workspace.label or data.default_label()]
        if len(np.unique(typed.values)) > 2 * MAX_CLASSES:  # too many to sort out while it waits
            return sought if name == self._class_column() else ""
        if name == self._class_column():
            return typed.meanings.get(sought) or sought
        classes = typed.classes
        if workspace.studies.shown or classes.filled.mean() > (0.5 if data.speech else 0.9):
            return ""
        if data.speech and data.speech.task:
            return ANNOTATE
        sizes = classes.sizes()
        return min(sizes, key=sizes.__getitem__, default="")

    def _class_column(self) -> str:
        speech = self.workspace.data.speech if isinstance(self.workspace.data, Table) else None
        return speech.target if speech else self.workspace.label or ""

    def _is_unlabelled(self) -> bool:
        data, name = self.workspace.data, self.workspace.label
        return isinstance(data, Table) and name is not None and not data[name].filled.any()

    def _naming_advice(self) -> str:
        if not isinstance(data := self.workspace.data, Table):
            return NAMING
        whole = data.speech and data.speech.labels is not None and self._is_unlabelled()
        return f"{NAMING_A_CLASS}\n\n{NO_WORDS}" if whole else NAMING_A_CLASS

    def _cases_of(self, selection: Selection, items: Items) -> StudyCases:
        study = selection.study
        asked = study.run, study.study_data, selection.configuration, selection.subset
        if isinstance(items, RowItems):
            choices = self.workspace.studies.kept_choices(study)
            return RowCases(*asked, choices, self.workspace.project.log.in_force(), items)
        return SpanCases(*asked)

    def _show(self, selection: opening.Wanted, keep_place: bool, loaded: tuple[Any, Any]) -> None:
        cases, review = loaded
        noting = self.frame and self.frame.isVisible() and self.desk.bar.note.hasFocus()
        frame = review if isinstance(review, ReviewFrame) else self._new_frame(review)
        old, self.frame = self.frame, frame
        if old and old not in (frame, self._main):
            old.session.acting.emit()
            self._views.removeWidget(old)
            after_dialogs(old, old.deleteLater)
        if isinstance(selection, RowRequest):
            assert isinstance(self.session.review, RowReview)
            self.session.do(self.session.review.show_picked, selection, cases)
            self.session.desk_wanted.emit()
        elif selection:
            if keep_place and (current := self.session.review.current):
                cases.first = current.start
            self.session.show_cases(selection, cases)
        if isinstance(self.workspace.data, Table) and (old or self._sought):
            self.workspace.project.remember(_SOUGHT, (self._class_column(), self._sought))
        self._show_frame()
        if noting:  # or the rest of the note would be taken for verdicts on the new list
            self.desk.bar.note.setFocus()

    def _new_frame(self, opened: OpenedReview) -> ReviewFrame:
        kind = SampleFrame if isinstance(opened.review, SampleReview) else ReviewFrame
        frame = kind(self.workspace, opened)
        frame.new_type_wanted.connect(self._ask_for_name)
        frame.sought_wanted.connect(self.look_for)
        frame.session.busy_changed.connect(self._show_frame)
        self._views.addWidget(frame)
        self._main = frame if opened.is_main else self._main
        if surprises := opened.surprises():
            self.workspace.warned.emit(surprises)
        return frame

    def _fail(self, problem: Problem) -> None:
        self.waiting.say("The review could not be opened", str(problem))
        if self.frame:
            self._sought = opening.sought_in(self.session)
            self.workspace.jobs.failed.emit(problem)

    def _show_frame(self) -> None:
        if self.frame is None:
            return
        if self.session.busy:
            self.waiting.say("Saving your decisions…")
            self._views.setCurrentWidget(self.waiting)
        elif self._has_subject():
            self._views.setCurrentWidget(self.frame)
        else:
            self._ask_for_name()

    def _has_subject(self) -> bool:
        idle = not (self._sought or self._selection) and self._is_unlabelled()
        return bool(self.session.review.name) and not idle

    def _ask_for_name(self) -> None:
        self._back.setVisible(self._has_subject())
        self._views.setCurrentWidget(self.naming)
        self.new_name.clear()
        self.new_name.setFocus()

    def _name_type(self) -> None:
        if not (typed := " ".join(self.new_name.text().split())):
            return
        review = self.session.review
        known = review.classes() if isinstance(review, RowReview) else review.annotations.names
        name = next((each for each in known if each.casefold() == typed.casefold()), typed)
        if isinstance(review, RowReview):
            self.look_for(review.items.spelt(name))
        else:
            self.session.choose_label(name)
            self._show_frame()
