"""Two runs, or two configurations of one, side by side."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from rarefind.evaluation.charts import Chart, Matrix
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables import charts
from rarefind.experiments.tables.comparing import head_to_head
from rarefind.experiments.tables.picking import Pick
from rarefind.gui.experiment.tables.tab import Choose, Focus, Tab, focus_on
from rarefind.gui.studies import Study
from rarefind.gui.widgets.basics import Choice, ElidedLabel, column, label, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.workspace import Workspace

_Compared = tuple[str, list[tuple[Focus, Chart]]]  # the verdict, and each side


class _Side(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._focus: Focus
        self.heading = ElidedLabel(role="heading")
        self.chart = ChartView(workspace)
        self.chart.picked.connect(self._review)
        self.setLayout(column(self.heading, (self.chart, 1), gap=6))

    def draw(self, focus: Focus, chart: Chart) -> None:
        self._focus, standing = focus, focus.standing
        self.heading.setText(f"Run {focus.study.id}, {standing.name}: {standing.score_text}")
        self.chart.show_chart(chart)

    def _review(self, gold: int, predicted: int) -> None:
        classes, is_cell = self._focus.scored.classes, isinstance(self.chart.content, Matrix)
        pick = Pick(gold=classes[gold], predicted=classes[predicted] if is_cell else None)
        self._workspace.selected.emit(self._focus.selection(pick))


class Compare(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self._fetched: Study | None = None
        self.runs = Choice("Run to compare with")
        self.configurations = Choice("Configuration to compare with")
        forms = [
            ("Recall by class", charts.class_bars),
            ("Confusion matrix", charts.confusion_matrix),
        ]
        self.form = Choice("What to show", forms, 13)
        self.verdict = label(wrap=True)
        self.sides = _Side(workspace), _Side(workspace)
        self.runs.activated.connect(self._pick_run)
        self.configurations.activated.connect(self.refresh)
        self.form.activated.connect(self.refresh)
        top = row(
            label("Compare with", "muted"), (self.runs, 3), (self.configurations, 2), self.form
        )
        sides = row(*((side, 1) for side in self.sides))
        self.setLayout(column(top, self.verdict, (sides, 1), gap=6))

    def work(self, focus: Focus) -> Callable[[], Any]:
        saved = self.workspace.studies.saved
        other = self._fetched if self._fetched else focus.study
        self.runs.offer([(f"Run {run.id}: {run.title}", run.id) for run in saved], other.id)
        return partial(self._compare, focus, other, self.configurations.value(), self.form.value())

    @staticmethod
    def _compare(
        focus: Focus, other: Study, wanted: Configuration | None, chart: Callable[[Scored], Chart]
    ) -> _Compared:
        theirs = None if other.id == focus.study.id else focus_on(other, focus.merges, wanted)
        if theirs is None:
            others = (each.configuration for each in focus.rivals if each is not focus.standing)
            theirs = focus.turned_to(wanted or next(others, None))
        among = list(dict.fromkeys([*focus.ranked, *theirs.ranked]))
        verdict = head_to_head((focus.run, theirs.run), (focus.standing, theirs.standing), among)
        return verdict, [(side, chart(side.scored)) for side in (focus, theirs)]

    def draw(self, made: _Compared) -> None:
        verdict, sides = made
        self.verdict.setText(verdict)
        for side, content in zip(self.sides, sides, strict=True):
            side.draw(*content)
        theirs = sides[1][0]
        options = [(each.name, each.configuration) for each in theirs.ranked]
        self.configurations.offer(options, theirs.configuration)

    def _pick_run(self) -> None:
        self.workspace.studies.fetch(self.runs.value(), self._take)

    def _take(self, study: Study) -> None:
        self._fetched = study
        self.configurations.offer([])
        self.refresh()
