"""The tabs of curves: precision and recall against the threshold, and against the base rate."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rarefind.evaluation.charts import Lines
from rarefind.evaluation.scored import Scored
from rarefind.experiments.tables import charts
from rarefind.experiments.tables.picking import Pick
from rarefind.gui.experiment.tables.tab import Choose, ClassChoice, Focus, Tab
from rarefind.gui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    Placeholder,
    button,
    column,
    label,
    panel,
    row,
)
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.workspace import Workspace
from rarefind.report.direction import isolated

RETRAINED_RATES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5)
_FAIR_TEST = (
    "A threshold looks best on the rows that chose it, so each row is tested with the threshold "
    "that makes the same trade-off on other rows."
)


class Threshold(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self._dragged: tuple[object, float] | None = None  # what it was set for, and its value
        self.target = ClassChoice("Class to find")
        self.reset = button("Back to the model's own choice", self._reset)
        self.rows = button("See the rows it flags", self._review_flagged)
        self.summary = label(wrap=True)
        self.curve, self.sweep = ChartView(workspace), ChartView(workspace, draggable=True)
        self.target.activated.connect(self.refresh)
        self.sweep.mark_moved.connect(self._drag)
        for view in (self.curve, self.sweep):
            view.picked.connect(self._pick_point)
        top = row(label("Class", "muted"), self.target, self.rows, self.reset, STRETCH)
        self.setLayout(column(top, self.summary, (row((self.curve, 1), (self.sweep, 1)), 1)))

    def threshold(self, focus: Focus) -> tuple[str, float] | None:
        """A threshold holds only for the class and the scores that it was dragged over."""
        if self._dragged and self._dragged[0] == self._subject(focus):
            return self.target.value(), self._dragged[1]
        return None

    def work(self, focus: Focus) -> Callable[[], Any]:
        target, threshold = self.target.target(focus), self.threshold(focus)
        self.reset.setVisible(threshold is not None)

        def make() -> tuple[Lines, Lines, str]:
            lines = charts.threshold_lines(focus.scored, target, threshold and threshold[1])
            words = _summary(Pick(threshold=threshold).view(focus.scored), target)
            if threshold is None:
                advice = "Drag the dotted line, or use ← and →, to change that."
                return *lines, f"{words} {focus.scored.score_meaning} {advice}"
            saving = " A model saved now keeps your threshold." * (not focus.merges)
            return *lines, f"{words} {_FAIR_TEST}{saving}"

        return make

    def draw(self, made: tuple[Lines, Lines, str]) -> None:
        self.curve.show_chart(made[0])
        self.sweep.show_chart(made[1])
        self.summary.setText(isolated(made[2]))

    def _subject(self, focus: Focus) -> object:
        return focus.configuration, focus.merges, self.target.value()

    def _drag(self, value: float) -> None:
        self._dragged = self._subject(self.drawn), min(max(value, 0.0), 1.0)
        self.choose(self.drawn.configuration)

    def _reset(self) -> None:
        self._dragged = None
        self.refresh()

    def _review_flagged(self) -> None:
        self.review(Pick(predicted=self.target.value(), threshold=self.threshold(self.drawn)))

    def _pick_point(self, line: int, point: int) -> None:
        if self.sender() is self.curve and line:
            self._review_flagged()
            return
        name, value = self.target.value(), float(self.sweep.content.lines[0].x[point])
        self.review(Pick(predicted=name, threshold=(name, value)))


def _summary(scored: Scored, target: int) -> str:
    confusion = scored.confusion
    hits, rows, flagged = (
        confusion[target, target],
        confusion[target].sum(),
        confusion[:, target].sum(),
    )
    return (
        f"It finds {hits:,} of {rows:,} “{scored.classes[target]}”, with {flagged - hits:,} false "
        f"alarms. Average Recall is {scored.average_recall:.3f}."
    )


class BaseRate(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.target = ClassChoice("Class whose base rate changes")
        self.reweighted, self.retrained = ChartView(workspace), ChartView(workspace)
        self.retrain = button("Retrain at other base rates", self._retrain)
        advice = "Drop rows to reach each rate, then train and test again. This starts a new run."
        self._offer = panel(column(Placeholder("Retrained", advice, self.retrain)), "card")
        self.retrained.hide()
        self.target.activated.connect(self.refresh)
        self.reweighted.picked.connect(self._pick_reweighted)
        self.retrained.picked.connect(self._pick_retrained)
        about = ElidedLabel("The base rate is this class's share of all the rows.", "muted")
        plots = row((self.reweighted, 1), (self.retrained, 1), (self._offer, 1))
        self.setLayout(column(row(label("Class", "muted"), self.target, (about, 1)), (plots, 1)))

    def work(self, focus: Focus) -> Callable[[], Any]:
        target, scored = self.target.target(focus), focus.scored
        sweep = charts.sweep_of(focus.ranked, focus.configuration)
        swept = sweep and self.target.value() == focus.rare_class and not focus.merges
        return lambda: (
            charts.reweighted_lines(scored, target),
            charts.retrained_lines(sweep, scored.classes, target) if swept else None,
        )

    def draw(self, made: tuple[Lines, Lines | None]) -> None:
        reweighted, retrained = made
        self.retrained.setVisible(retrained is not None)
        self._offer.setVisible(retrained is None)
        self.reweighted.show_chart(reweighted)
        if retrained:
            self.retrained.show_chart(retrained)

    def _retrain(self) -> None:
        focus, name = self.drawn, self.target.value()
        recipe = focus.recipe_alone(merged=True)
        counts = focus.scored.confusion.sum(axis=1)
        own = counts[self.target.currentIndex()]
        rest = counts.sum() - own
        rates = [r for r in RETRAINED_RATES if min(rest * r / (1 - r), own * (1 - r) / r) >= 5]
        self.workspace.studies.start(
            replace(
                recipe,
                base_rates=tuple(rates or [0.5]),
                table=replace(recipe.table, rare_class=name),
            ),
            f"{recipe.label}: base rates of {name}",
        )

    def _pick_reweighted(self, line: int) -> None:
        self.review(self._behind(line))

    def _pick_retrained(self, line: int, point: int) -> None:
        sweep = charts.sweep_of(self.drawn.ranked, self.drawn.configuration)
        self.review(self._behind(line), sweep[point].configuration)

    def _behind(self, line: int) -> Pick:
        """Precision is of the rows predicted to be the class; recall, of those labelled so."""
        return Pick(gold=self.target.value()) if line else Pick(predicted=self.target.value())
