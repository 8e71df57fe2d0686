"""A text study's results: which method is in view, how it is scored, and the tabs."""

from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtWidgets import QStackedWidget, QWidget

from rarefind.core.progress import Progress
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.text.records import name
from rarefind.experiments.text.scoring import Measure
from rarefind.experiments.text.sheets import Standings
from rarefind.gui.experiment.text.loss import LossLog, LossView
from rarefind.gui.experiment.text.plots import BaseRate, FirstPass, PrecisionRecall
from rarefind.gui.experiment.text.scores import Compare, Details, Overview, PaperTables
from rarefind.gui.experiment.text.tab import Focus, Tab
from rarefind.gui.studies import Study
from rarefind.gui.views import ResultsView
from rarefind.gui.widgets.basics import Choice, Placeholder, column, label, panel, row, tabs, tip
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.taggers import TAGGERS

_TABS: dict[str, type[Tab]] = {
    "Scores": Overview,
    "Details": Details,
    "Paper's tables": PaperTables,
    "First pass": FirstPass,
    "Precision and recall": PrecisionRecall,
    "Base rate": BaseRate,
    "Compare runs": Compare,
}
_PATIENCE = 4  # seconds without a result, after which the loss is shown instead
_LEEWAY = [
    ("Exact start", 0),
    ("Within 1 word", 1),
    *((f"Within {k} words", k) for k in (3, 5, 10)),
]


class TextResults(ResultsView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._study: Study | None = None
        self._picked: Configuration | None = None  # None follows the best
        self._losses, self._begun = LossLog(), 0.0
        self.focus: Focus | None = None
        self.method = Choice("Method in view")
        self.within = Choice("Match", _LEEWAY, 12)
        self.within.setToolTip(tip("How near to a known start a proposal must be to count."))
        self.average = Choice("Average", [("Pooled", False), ("By document", True)], 10)
        self.average.setToolTip(
            tip("The paper averages by document; one with only false alarms counts as zero.")
        )
        self.method.activated.connect(lambda: self.choose(self.method.value()))
        self.within.activated.connect(self._rescore)
        self.average.activated.connect(self._rescore)
        self.pages = {kind: Lazy(partial(self._make, kind)) for kind in _TABS.values()}
        self.loss = Lazy(lambda: LossView(workspace, self._losses))
        named: dict[str, QWidget] = {title: self.pages[kind] for title, kind in _TABS.items()}
        self.tabs = tabs(named | {"Training": self.loss})
        top = row(label("Method", "muted"), (self.method, 1), self.within, self.average)
        self._early_loss = Lazy(lambda: LossView(workspace, self._losses))
        self._waiting = Placeholder("Working on the first fold…", "Scores appear as folds finish.")
        self._stack = QStackedWidget()
        for page in (self._waiting, self._early_loss, panel(column(top, (self.tabs, 1), gap=4))):
            self._stack.addWidget(page)
        self.setLayout(column(self._stack))
        workspace.studies.progressed.connect(self._note_loss)

    def show_study(self, study: Study) -> None:
        if self._study is None or study.id != self._study.id:
            self._begin(study)
        self._study = study
        if not study.running and not any(map(study.run.folds_of, study.run.plan.configurations)):
            self._waiting.title.setText("No method finished")
            self._waiting.advice.setText("The message above says why.")
        self._rescore()

    def choose(self, configuration: Configuration) -> None:
        self._picked = configuration
        if self.focus:
            self._show(self.focus.study, self.focus.standings)

    def chosen(self) -> tuple[Configuration, Recipe] | None:
        if not self.focus:
            return None
        configuration, recipe = self.focus.configuration, self.focus.study.run.plan.recipe
        chunked = TAGGERS[configuration.model].hook.chunked
        parameters, first_pass = dict(recipe.parameters), self.pages[FirstPass].made
        if isinstance(first_pass, FirstPass) and first_pass.threshold:
            dragged = {"threshold": first_pass.threshold}
            parameters[RETRIEVAL.id] = parameters.get(RETRIEVAL.id, {}) | dragged
        return configuration, replace(
            recipe,
            models=(configuration.model,),
            balances=(configuration.balance,) if chunked else (),
            filters=(configuration.filter,) if chunked and configuration.filter else (),
            base_rates=(),
            parameters=parameters,
        )

    def _begin(self, study: Study) -> None:
        """Nothing of another run may stay in sight, so the tabs are made afresh."""
        self.focus, self._picked, self._begun = None, None, monotonic()
        if study.running and not study.run.results:
            self._losses.curves.clear()
        self._waiting.title.setText("Working on the first fold…" if study.running else "Scoring…")
        self._waiting.advice.setText("Scores appear as folds finish." if study.running else "")
        self._stack.setCurrentWidget(self._waiting)
        for page in self.pages.values():
            page.discard()

    def _make(self, kind: type[Tab]) -> Tab:
        tab = kind(self.workspace, self.choose)
        if self.focus:
            tab.aim(self.focus)
        return tab

    def _rescore(self) -> None:
        if study := self._study:
            measure = Measure(self.within.value(), self.average.value())
            earlier = self.focus.standings if self.focus else None
            work = partial(Standings, study.run, measure, earlier)
            self.workspace.jobs.start(work, partial(self._show, study), replaces=self)

    def _show(self, study: Study, standings: Standings) -> None:
        if not standings.order:
            self.focus = None
            if not study.running or self._stack.currentWidget() is not self._early_loss:
                self._stack.setCurrentWidget(self._waiting)
            return
        configuration = self._picked if self._picked in standings.of else standings.order[0]
        assert configuration
        self.focus = Focus(study, standings, configuration)
        if not self.method.view().isVisible():  # an open list must not change under the pointer
            self.method.offer([(name(c), c) for c in standings.order], configuration)
        self._stack.setCurrentIndex(self._stack.count() - 1)
        for page in self.pages.values():
            if page.made:
                page.made.aim(self.focus)

    def _note_loss(self, progress: Progress) -> None:
        self._losses.add(progress)
        waiting = self._study and self._study.running and not self._study.run.results
        if waiting and self._losses.curves and monotonic() - self._begun > _PATIENCE:
            self._stack.setCurrentWidget(self._early_loss)
