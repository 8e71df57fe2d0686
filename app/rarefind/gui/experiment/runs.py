"""The right of the Experiment page: which run is on show, what to know about it, its results."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QPushButton, QStackedWidget, QWidgetAction

from rarefind.core.errors import UserError
from rarefind.core.wording import without_options
from rarefind.experiments.recipe import as_it_ran
from rarefind.experiments.results import Run
from rarefind.experiments.study import study_type_of
from rarefind.gui.experiment import actions
from rarefind.gui.experiment.results import ResultsView
from rarefind.gui.studies import OutdatedRun, Study
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    Banner,
    Choice,
    Placeholder,
    button,
    column,
    emphasise,
    row,
    tip,
)
from rarefind.gui.widgets.charts import SheetView
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace
from rarefind.project.runs import SavedRun


class RunsPane(View):
    recipe_wanted = Signal(object)  # to be put into the panels
    next_step_offered = Signal(bool)  # while it is, Run is not emphasised

    def __init__(self, workspace: Workspace, decisions: Callable[[], int]) -> None:
        """`decisions` gives how much of the decision log the user now wants used as labels."""
        super().__init__(workspace)
        self._decisions = decisions
        self._studies = studies = workspace.studies
        self.results = Lazy(self._make_results)
        self._old_scores = Lazy(partial(SheetView, workspace))
        self._empty = Placeholder("", "")
        self.audit = button("Estimate how many were missed", self._audit, "primary")
        self.onward = button("Go to Review", partial(workspace.open_review, "Review"))
        self.learn = button("Save a model of my finds…", self._train_on_finds)
        self.untestable = Placeholder(
            "Nothing to test on yet", "", self.audit, self.onward, self.learn
        )
        self._stack = QStackedWidget()
        for page in (self._empty, self.untestable, self.results, self._old_scores):
            self._stack.addWidget(page)
        self.picker = Choice("Run on show")
        self.picker.activated.connect(self._pick)
        self.picker.currentTextChanged.connect(lambda title: self.picker.setToolTip(tip(title)))
        self.banner = Banner("warning")
        self.corrections = Banner("info")
        self.notes = QPlainTextEdit(readOnly=True)
        self.notes.setAccessibleName("Notes on this run")
        self.notes.setFixedSize(640, 260)
        self.notes_button = button("Notes", about="What was chosen for you, and anything odd")
        popup, holder = QMenu(self), QWidgetAction(self)  # over the results, which keep their room
        holder.setDefaultWidget(self.notes)
        popup.addAction(holder)
        self.notes_button.setMenu(popup)
        self.report_button = button(
            "Save a report…", partial(self._with_study, actions.save_report)
        )
        self.model_button = button(
            "Save the model…", self._train, about="Train the chosen line on all of the data"
        )
        top = row(
            (self.picker, 1), self.notes_button, self.report_button, self.model_button, self._more()
        )
        self.setLayout(column(top, self.banner, self.corrections, (self._stack, 1)))
        studies.list_changed.connect(self._list)
        studies.shown_changed.connect(self._show)
        studies.busy_changed.connect(self._follow_the_work)
        studies.untestable.connect(self._offer_other_ways)
        self._refused = False  # until the next Run, or until the page is left
        self._hindered = False
        self._drawn: Study | None = None
        self._list()

    def _make_results(self) -> ResultsView:
        results = ResultsView(self.workspace)
        results.drawn.connect(self._announce_next_step)
        return results

    def _announce_next_step(self) -> None:
        results = self._stack.currentWidget() is self.results and self.results.made
        self.next_step_offered.emit(self._refused or bool(results and results.has_next_step))

    def _more(self) -> QPushButton:
        more, menu = button("More   "), QMenu(self)
        menu.addAction(
            "Apply a saved model…", partial(actions.apply_saved_model, self, self.workspace)
        )
        menu.addAction("Run a saved recipe…", self._run_recipe)
        menu.addSeparator()
        self._need_results: list[QPushButton | QAction] = [
            self.report_button,
            self.model_button,
            menu.addAction(
                "Save a report that quotes the data…",
                partial(self._with_study, partial(actions.save_report, examples=True)),
            ),
            menu.addAction(
                "Save all held-out predictions…",
                partial(self._with_study, actions.save_predictions),
            ),
            menu.addAction(
                "Save this run's recipe…", partial(self._with_study, actions.save_study_recipe)
            ),
            menu.addAction("Put this run's settings in the panels", self._reuse),
        ]
        self._delete_action = menu.addAction("Delete this run…", self._delete)
        more.setMenu(menu)
        return more

    def showEvent(self, _: QShowEvent) -> None:
        self._show()

    def hideEvent(self, _: QHideEvent) -> None:
        self._refused = False
        view = self.results.made and self.results.made.view
        self._studies.in_view = view.configuration if view else None

    def _list(self) -> None:
        runs = [(_describe(run), run.id) for run in self._studies.saved]
        self.picker.offer(runs or [("No runs yet", None)])
        self.picker.setEnabled(bool(runs))

    def _pick(self) -> None:
        self._refused = False
        self._studies.show(self.picker.value())

    def _show(self) -> None:
        if not self.isVisible():
            return
        study, opened = self._studies.shown, self._studies.opened
        run_id, run = (opened.id, opened.run) if opened else (None, None)
        self.picker.choose(run_id)
        self.banner.say("\n".join(self._warnings(run)) if run and not self._refused else "")
        corrections = run.provenance.corrections if run else None
        self.corrections.say(" ".join(corrections.notes) if corrections else "")
        notes = run.notes if run else ()
        self.notes_button.setEnabled(bool(notes))
        self.notes_button.setText(f"Notes ({len(notes)})   " if notes else "Notes   ")
        if (
            text := "\n".join(f"• {without_options(note)}" for note in notes)
        ) != self.notes.toPlainText():
            self.notes.setPlainText(text)
        for control in self._need_results:
            control.setEnabled(bool(study and study.run.results))
        self._delete_action.setEnabled(run is not None and not self._studies.is_running(run_id))
        if self._refused:
            self._stack.setCurrentWidget(self.untestable)
        elif study:
            self._stack.setCurrentWidget(self.results)
            if study is not self._drawn:
                self.results.get().show_study(study)
        elif run:
            self._stack.setCurrentWidget(self._old_scores)
            ranking = study_type_of(run.kind).ranking
            show = self._old_scores.get().show_sheet
            self.workspace.jobs.start(lambda: ranking(run).sheet(), show, replaces=self)
        else:
            self._explain_emptiness()
        self._drawn = None if self._refused else study
        self._announce_next_step()

    def follow_the_setup(self, hindered: bool) -> None:
        if hindered != self._hindered:
            self._hindered = hindered
            self._show()

    def _follow_the_work(self) -> None:
        self._refused = self._refused and not self._studies.busy
        self._show()

    def _offer_other_ways(self, reason: str) -> None:
        decided = self.workspace.project.log.can_undo
        self.untestable.advice.setText(reason)
        for each in (self.audit, self.learn):
            each.setVisible(decided)
        emphasise(self.onward, not decided)
        self._refused = True
        self._show()

    def _audit(self) -> None:
        self.workspace.open_review("When to stop")

    def _train_on_finds(self) -> None:
        recipe = self.workspace.recipe(decisions=self.workspace.project.log.position)
        actions.train_and_save(self, self.workspace, recipe)

    def _explain_emptiness(self) -> None:
        if self._studies.busy:
            self._empty.say("Getting ready…", "Results appear here fold by fold.")
        elif self._hindered:
            self._empty.say("No study can run yet", "The note on the left says why.")
        else:
            self._empty.say(
                "Press Run",
                "The choices on the left already make a sensible study. Each model is tested on "
                "data that it has not seen, and the results appear here as they come.",
            )
        self._stack.setCurrentWidget(self._empty)

    def _warnings(self, run: Run) -> list[str]:
        name = study_type_of(run.kind).name
        recipe, log = run.plan.recipe, self.workspace.project.log
        warnings = [
            f"{name(each.configuration)} failed: {each.message}" for each in run.failures[:2]
        ]
        if len(run.failures) > 2:
            warnings.append(f"{len(run.failures) - 2} more failed.")
        if isinstance(self._studies.opened, OutdatedRun):
            warnings.append("The data has changed since this run, so only its scores can be shown.")
        elif log.on_labels(recipe.decisions) != log.on_labels():
            used = "your earlier decisions" if recipe.decisions else "the labels as they came"
            warnings.append(f"These scores are against {used}. Your decisions have changed since.")
        elif recipe.source.options.checked != self.workspace.source.options.checked:
            warnings.append("Since this run, you have changed where the labels are complete.")
        return warnings

    def _with_study(self, act: Callable[..., None]) -> None:
        if not (study := self._studies.shown):
            return
        view = self.results.made and self.results.made.view
        if view and view.run_id == study.id:  # with the measure and costs that were chosen since
            plan = replace(study.run.plan, recipe=view.ranking.recipe)
            study = replace(study, run=replace(study.run, plan=plan))
        act(self, self.workspace, study)

    def _train(self) -> None:
        view = self.results.get().view
        if view is None:
            raise UserError("Choose a line of the results first.")
        recipe = replace(as_it_ran(view.model_recipe()), decisions=self._decisions())
        actions.train_and_save(self, self.workspace, recipe)

    def _reuse(self) -> None:
        if self._studies.shown:
            self.recipe_wanted.emit(as_it_ran(self._studies.shown.run.plan.recipe))

    def _run_recipe(self) -> None:
        if recipe := actions.open_recipe(self, self.workspace):
            self._studies.start(recipe)

    def _delete(self) -> None:
        run_id = self.picker.value()
        if dialogs.confirm(self, f"Delete run {run_id}? This cannot be undone.", "Delete"):
            self._studies.delete(run_id)


def _describe(run: SavedRun) -> str:
    started = datetime.fromisoformat(run.started).astimezone()
    return f"Run {run.id}  ·  {run.title}  ·  {started:%d %b %H:%M}"
