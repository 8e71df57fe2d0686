"""Two runs, or two configurations of one, side by side."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from rarefind.experiments.tables import charts
from rarefind.experiments.tables.comparing import head_to_head
from rarefind.experiments.tables.picking import Pick
from rarefind.gui.experiment.tables.scores import Choose
from rarefind.gui.experiment.tables.tab import Focus, Tab, focus_on
from rarefind.gui.studies import Study
from rarefind.gui.widgets.basics import Choice, ElidedLabel, column, label, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.workspace import Workspace


class _Side(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._focus: Focus
        self.heading = ElidedLabel(role="heading")
        self.recalls, self.matrix = ChartView(workspace), ChartView(workspace)
        self.recalls.picked.connect(lambda gold, _: self._review(gold, None))
        self.matrix.picked.connect(self._review)
        self.setLayout(column(self.heading, (self.recalls, 1), (self.matrix, 1), gap=6))

    def draw(self, focus: Focus, recalls: Any, matrix: Any) -> None:
        self._focus, standing = focus, focus.standing
        self.heading.setText(f"Run {focus.study.id}, {standing.name}: {standing.score_text}")
        self.recalls.show_chart(recalls)
        self.matrix.show_chart(matrix)

    def _review(self, gold: int, predicted: int | None) -> None:
        classes = self._focus.scored.classes
        pick = Pick(gold=classes[gold], predicted=None if predicted is None else classes[predicted])
        self._workspace.selected.emit(self._focus.selection(pick))


class Compare(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self._fetched: Study | None = None
        self.runs = Choice("Run to compare with")
        self.configurations = Choice("Configuration to compare with")
        self.verdict = label(wrap=True)
        self.sides = _Side(workspace), _Side(workspace)
        self.runs.activated.connect(self._pick_run)
        self.configurations.activated.connect(self.refresh)
        top = row(label("Compare with", "muted"), (self.runs, 3), (self.configurations, 2))
        sides = row(*((side, 1) for side in self.sides))
        self.setLayout(column(top, self.verdict, (sides, 1), gap=6))

    def work(self, focus: Focus) -> Callable[[], Any]:
        saved = self.workspace.studies.saved
        other = self._fetched if self._fetched else focus.study
        self.runs.offer([(f"Run {run.id}: {run.title}", run.id) for run in saved], other.id)
        return partial(self._compare, focus, other, self.configurations.value())

    @staticmethod
    def _compare(focus: Focus, other: Study, wanted: Any) -> tuple[str, list[tuple]]:
        theirs = None if other.id == focus.study.id else focus_on(other, focus.merges, wanted)
        if theirs is None:
            others = (each.configuration for each in focus.rivals if each is not focus.standing)
            theirs = focus.turned_to(wanted or next(others, None))
        among = list(dict.fromkeys([*focus.ranked, *theirs.ranked]))
        verdict = head_to_head((focus.run, theirs.run), (focus.standing, theirs.standing), among)
        return verdict, [
            (side, charts.class_bars(side.scored), charts.confusion_matrix(side.scored))
            for side in (focus, theirs)
        ]

    def draw(self, made: tuple[str, list[tuple]]) -> None:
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
