"""The results of any study: the configuration in view, the user's other choices, and the tabs."""

from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from rarefind.core.errors import UserError
from rarefind.core.progress import Progress
from rarefind.experiments.study import data_kind, study_type_of
from rarefind.experiments.views.loss import LossLog
from rarefind.experiments.views.pages import Choices, KeptChoices, Option, Page, Response, Tab
from rarefind.experiments.views.view import RunView
from rarefind.gui.experiment.editors import CostsEditor, MergeButton
from rarefind.gui.experiment.result_tabs import ResultTabs
from rarefind.gui.experiment.tab import WIDEST_OPTION, OptionList, PageView
from rarefind.gui.jobs import Job, Problem
from rarefind.gui.settings import setting, settings
from rarefind.gui.studies import REDRAW_MILLISECONDS, Selection, Study
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import (
    Banner,
    ElidedLabel,
    Placeholder,
    button,
    column,
    label,
    panel,
    row,
    tip,
)
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace

PATIENCE_SECONDS = 4  # without a result, after which the loss is shown instead
_DETAILS = "all measures"


@dataclass(frozen=True, eq=False)
class _Computed:
    studies: dict[int, Study]  # that of the view, and any that it is compared with
    view: RunView
    tab: Tab | None
    page: Page | None


class ResultsView(View):
    drawn = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        assert workspace.data is not None
        kind = data_kind(workspace.data)
        self._type = study_type_of(kind)
        self._study: Study | None = None
        self._choices: Choices = {}
        self._shown: _Computed | None = None
        self._job: Job | None = None
        self._more_folds = False  # came in while the job was working
        self._losses, self._begun = LossLog(), 0.0

        self.method = OptionList(_in_view(None), self.respond)
        self.method.setMinimumContentsLength(WIDEST_OPTION)
        self.score, self.chance = ElidedLabel(role="heading"), Banner("warning")
        self.options: dict[str, OptionList] = {}
        self._top = row(label("In view", "muted"), self.method, (self.score, 1))
        self.merge = MergeButton() if kind == "table" else None
        self.pages = {tab.title: Lazy(self._make_page) for tab in self._type.tabs}
        pages: dict[str, QWidget] = dict(self.pages)
        further = {tab.title: tab.further for tab in self._type.tabs if tab.further}
        self.loss, self._early_loss = Lazy(self._make_page), Lazy(self._make_page)
        self._loss_due = QTimer(self, singleShot=True, interval=REDRAW_MILLISECONDS)
        self._loss_due.timeout.connect(self._draw_loss)
        if self.merge:
            self.merge.merged.connect(self._merge)
            self._top.addWidget(self.merge)
        else:
            pages["Training"] = self.loss
            further["Training"] = "The loss of a CRF or BiLSTM as it trains."
        self.tabs = ResultTabs(pages, further)
        self.tabs.currentChanged.connect(self._refresh)
        self._waiting = Placeholder("", "")
        self._scoring = panel(self._top)
        self.details = button("", role="link", about="For comparing methods")
        self.details.setCheckable(True)
        self.details.toggled.connect(self._show_details)
        if self._type.tabs[0].leads:
            self.tabs.setCornerWidget(self.details)
            self.details.setChecked(setting(_DETAILS) == "True")
            self._show_details(self.details.isChecked())
        self._results = panel(column(self._scoring, self.chance, (self.tabs, 1), gap=4))
        self._stack = QStackedWidget()
        for page in (self._waiting, self._early_loss, self._results):
            self._stack.addWidget(page)
        self.setLayout(column(self._stack))
        workspace.studies.progressed.connect(self._note_loss)

    @property
    def view(self) -> RunView | None:
        """What is on show; None until there are results."""
        return self._shown.view if self._shown else None

    @property
    def has_next_step(self) -> bool:
        return bool(self._shown and self._shown.page and self._shown.page.has_next_step)

    def show_study(self, study: Study) -> None:
        """Called first with no results, then every few folds, then with `running` false."""
        before, self._study = self._study, study
        if before is None or study.id != before.id:
            self._begin(study)
        elif self._job and self._job.running:  # starting afresh each time might never show any
            self._more_folds = True
            return
        self._refresh()

    def choose(self, **choices: Any) -> None:
        self._choices = {**self._choices, **choices}
        self._refresh()
        if self._study and choices.keys() & KeptChoices.__annotations__:
            self.workspace.studies.keep_choices(self._study, self._choices)

    def respond(self, response: Response) -> None:
        if (cases := response.cases) and self._shown:
            study = self._shown.studies[cases.run_id]
            self.workspace.selected.emit(Selection(study, cases.configuration, cases.subset))
        if response.choices:
            self.choose(**response.choices)
        if response.review:
            self.workspace.open_review(response.review)
        if response.edit_costs:
            self._edit_costs()
        if response.new_run:
            self.workspace.studies.start(*response.new_run)

    def _show_details(self, shown: bool) -> None:
        settings().setValue(_DETAILS, str(shown))
        self.details.setText("Hide the measures" if shown else "All measures ›")
        self._scoring.setVisible(shown)
        self.tabs.show_first_alone(not shown)

    def _merge(self, merges: dict[str, str]) -> None:
        self.choose(merges=merges)

    def _edit_costs(self) -> None:
        view: Any = self.view  # a table's
        editor = CostsEditor(self, view.classes, view.ranking.criteria.costs)
        editor.accepted.connect(lambda: self.choose(costs=editor.costs()))
        editor.open()

    def _make_page(self) -> PageView:
        page = PageView(self.workspace)
        page.responded.connect(self.respond)
        return page

    def _begin(self, study: Study) -> None:
        """Nothing of another run may stay in sight, so the tabs are made afresh."""
        self._shown, self._begun = None, monotonic()
        scoring = {key: self._choices[key] for key in self.options if key in self._choices}
        self._choices = {**scoring, **self.workspace.studies.kept_choices(study)}
        if study.running and not study.run.results:
            self._losses.curves.clear()
        if study.running:
            self._wait("Working on the first fold…", "Scores appear as folds finish.")
        else:
            self._wait("Scoring…", "")
        for page in self.pages.values():
            page.discard()

    def _wait(self, title: str, advice: str) -> None:
        self._waiting.say(title, advice)
        self._stack.setCurrentWidget(self._waiting)

    def _refresh(self) -> None:
        if not self._study:
            return
        self._draw_loss()
        index, self._more_folds = self.tabs.currentIndex(), False
        tab = self._type.tabs[index] if index < len(self._type.tabs) else None
        saved = {run.id: run.title for run in self.workspace.studies.saved}
        if self._choices.get("other_run") not in saved:  # it may have been deleted
            self._choices = {**self._choices, "other_run": None}
        work = partial(self._compute, self._study, self._choices, saved, tab, self._shown)
        self._job = self.workspace.jobs.start(work, self._show, on_error=self._fail, replaces=self)
        self._job.ended.connect(self._catch_up)

    def _compute(
        self,
        study: Study,
        choices: Choices,
        saved: dict[int, str],
        tab: Tab | None,
        shown: _Computed | None,
    ) -> _Computed | None:
        """On a job's thread."""
        study_type, earlier = self._type, shown.view if shown else None
        ranking = study_type.ranking(study.run, choices, earlier.ranking if earlier else None)
        if not ranking.scores:
            return None
        studies, other = {study.id: study}, None
        if (wanted := choices["other_run"]) not in (None, study.id):
            known = shown.studies.get(wanted) if shown else None
            theirs = studies[wanted] = known or self.workspace.studies.load_study(wanted)
            before = earlier.other.ranking if earlier and earlier.other else None
            their_ranking = study_type.ranking(theirs.run, ranking.in_force, before)
            if not their_ranking.scores:
                raise UserError(f"Run {wanted} has no results to compare with.")
            other = study_type.view(their_ranking, theirs.study_data, choices, wanted)
        view = study_type.view(ranking, study.study_data, choices, study.id, saved, other)
        return _Computed(studies, view, tab, tab.page(view) if tab else None)

    def _catch_up(self) -> None:
        if self._more_folds and not (self._job and self._job.running):
            self._refresh()

    def _fail(self, problem: Problem) -> None:
        self.workspace.jobs.failed.emit(problem)
        if self._choices["other_run"] is not None:
            self.choose(other_run=None)

    def _show(self, computed: _Computed | None) -> None:
        before, self._shown = self._shown, computed
        self.drawn.emit()
        if computed is None:
            if self._study and not self._study.running:
                self._wait("Nothing finished", "The message above says why.")
            elif self._stack.currentWidget() is self._results:  # all that had results has failed
                self._wait("Working on the first fold…", "")
            return
        view = computed.view
        self.method.show_option(_in_view(view))
        self.score.setText(view.headline)
        self.score.setToolTip(tip(view.headline))
        self.chance.say(view.ranking.chance_warning(view.configuration))
        for option in view.ranking.options:
            if option.key not in self.options:
                self.options[option.key] = OptionList(option, self.respond)
                self._top.addWidget(self.options[option.key])
        if self.merge:
            self.merge.offer(view.run.plan.setup, view.choices.get("merges", {}))
        self._stack.setCurrentWidget(self._results)
        if before and (before.view.run, before.view.choices) != (view.run, view.choices):
            for title, page in self.pages.items():  # out of date until they are next in sight
                page.setEnabled(computed.tab is not None and title == computed.tab.title)
        if computed.tab and computed.page:
            self.pages[computed.tab.title].setEnabled(True)
            self.pages[computed.tab.title].get().show_page(computed.page)

    def _note_loss(self, progress: Progress) -> None:
        self._losses.add(progress)
        waiting = self._study and self._study.running and not self._study.run.results
        slow = monotonic() - self._begun > PATIENCE_SECONDS
        if waiting and slow and self._losses.curves and not self._scoring.isHidden():
            self._stack.setCurrentWidget(self._early_loss)
        if not self._loss_due.isActive():
            self._loss_due.start()

    def _draw_loss(self) -> None:
        for page in (self.loss, self._early_loss):
            if page in (self.tabs.currentWidget(), self._stack.currentWidget()):
                page.get().show_page(self._losses.page(self._choices))


def _in_view(view: RunView | None) -> Option:
    offered = [(score.name, score.configuration) for score in view.ranking.scores] if view else []
    return Option("configuration", "Configuration in view", offered, view and view.configuration)
