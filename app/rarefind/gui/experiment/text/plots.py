"""The tabs that draw curves: the first pass, precision and recall, and the base rate."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QStackedWidget

from rarefind.evaluation.charts import Lines, Sheet
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text import base_rates, curves
from rarefind.experiments.text.cases import Category, Wanted
from rarefind.experiments.text.records import recipe_name
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.gui.experiment.text.tab import Choose, Focus, Tab
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    Placeholder,
    button,
    card,
    column,
    label,
    panel,
    row,
)
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.workspace import Workspace
from rarefind.text.training_sets import FILTERS


class FirstPass(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.threshold: float | None = None  # as dragged; None is each fold's own
        self.chart, self.choices = ChartView(workspace, draggable=True), SheetView(workspace)
        self.chart.mark_moved.connect(self._set_threshold)
        self.chart.picked.connect(self._pick)
        self.summary = label(wrap=True)
        self.reset = button("Reset", lambda: self._set_threshold(None), about="Back to the study's")
        self.read = button("Read these passages", self._read)
        actions = row(self.read, self.reset, STRETCH)
        hint = label("Drag the dashed line, or use the arrow keys.", "muted", wrap=True)
        side = column(card("At this threshold", self.summary, hint, actions), (self.choices, 1))
        advice = "Tick “In likely passages” on the left and run again to see its curve."
        self._stack = QStackedWidget()
        self._stack.addWidget(panel(row((self.chart, 3), (side, 2))))
        self._stack.addWidget(Placeholder("No first pass in this run so far", advice))
        self.setLayout(column(self._stack))

    def work(self, focus: Focus) -> Callable[[], tuple[Lines, str, Sheet] | None]:
        threshold = self.threshold

        def describe() -> tuple[Lines, str, Sheet] | None:
            scored = _retrieving(focus)
            if not scored or not (ranked := scored.ranked):
                return None
            return (
                curves.retrieval_curve(scored, ranked, threshold or ranked.threshold),
                curves.retrieval_summary(focus.standings, scored, threshold),
                curves.retrieval_choices(scored, ranked),
            )

        return describe

    def draw(self, made: tuple[Lines, str, Sheet] | None) -> None:
        self._stack.setCurrentIndex(made is None)
        self.reset.setEnabled(self.threshold is not None)
        if made:
            self.chart.show_chart(made[0])
            self.summary.setText(made[1])
            self.choices.show_sheet(made[2])

    def _set_threshold(self, threshold: float | None) -> None:
        self.threshold = threshold and min(threshold, 1.0)
        self.refresh()

    def _pick(self, line: int, point: int) -> None:
        self._set_threshold(float(self.chart.content.lines[line].x[point]))

    def _read(self) -> None:
        if scored := _retrieving(self.drawn):
            wanted = Wanted(Category.RETRIEVED, retrieval_threshold=self.threshold)
            self.review(wanted, scored.configuration)


def _retrieving(focus: Focus) -> ScoredStarts | None:
    """The method in view if it used the first pass, or else the nearest one that did."""
    nearest = focus.configuration, replace(focus.configuration, filter="retrieved"), *focus.rivals
    found = (focus.standings.of[c] for c in nearest if c in focus.standings.of)
    return next((scored for scored in found if scored.ranked), None)


class PrecisionRecall(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.chart = ChartView(workspace)
        self.chart.picked.connect(self._pick)
        hint = "Each curve lowers a method's threshold. Click a point to read what it finds there."
        self.setLayout(column((self.chart, 1), label(hint, "muted")))

    @staticmethod
    def _shown(focus: Focus) -> list[ScoredStarts]:
        ordered = list(dict.fromkeys([focus.configuration, *focus.rivals]))
        return [focus.standings.of[c] for c in ordered[: curves.MAX_CURVES]]

    def work(self, focus: Focus) -> Callable[[], Lines]:
        return lambda: curves.precision_recall_curves(self._shown(focus))

    def draw(self, made: Lines) -> None:
        self.chart.show_chart(made)

    def _pick(self, line: int, point: int) -> None:
        scored = self._shown(self.drawn)[line]
        threshold = float(curves.tagger_thresholds(scored)[point])
        self.review(Wanted(tagger_threshold=threshold), scored.configuration)


class BaseRate(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.kind = Choice("Kind of curve", width=26)
        self.kind.activated.connect(self.refresh)
        self.verdict, self.about = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.left, self.right = ChartView(workspace), ChartView(workspace)
        self.left.picked.connect(lambda line, point: self._pick(self.left, line, point))
        self.right.picked.connect(lambda line, point: self._pick(self.right, line, point))
        self._lines: dict[ChartView, list[Configuration]] = {}
        charts = row((self.left, 1), (self.right, 1))
        self.setLayout(column(row(self.kind, (self.verdict, 1), gap=12), (charts, 1), self.about))

    def work(self, focus: Focus) -> Callable[[], tuple[list[base_rates.RateChart], str]]:
        kinds = [("Reweighted", "reweighted")]
        if focus.configuration.base_rate:
            kinds[:0] = [("Retrained", "retrained"), ("Retrained, every method", "every")]
        self.kind.offer(kinds, self.kind.value())
        self.kind.setVisible(len(kinds) > 1)
        kind = self.kind.value()

        def charts() -> tuple[list[base_rates.RateChart], str]:
            if kind == "every":
                return [base_rates.sweep_chart(focus.standings, f) for f in FILTERS.ids], ""
            rates = base_rates.BaseRates(focus.standings, focus.configuration, kind == "retrained")
            twins = rates if rates.verdict else _filtered(focus, rates.retrain)
            if not twins:
                return [rates.scores_chart()], ""
            verdict = f"{recipe_name(twins.configuration)}. {twins.verdict}"
            return [rates.scores_chart(), twins.filter_chart()], verdict

        return charts

    def draw(self, made: tuple[list[base_rates.RateChart], str]) -> None:
        charts, verdict = made
        self.right.setVisible(len(charts) > 1)
        for view, chart in zip((self.left, self.right), charts, strict=False):
            view.show_chart(chart.lines)
            self._lines[view] = chart.configurations
        self.verdict.setText(verdict)
        self.about.setText(
            "Reweighted: the held-out predictions, as if starts were rarer or commoner. To train "
            "again at each rate, tick “Retrain at other base rates” on the left."
            if self.kind.value() == "reweighted"
            else "Retrained: the text was thinned to each rate, and every model trained again."
        )

    def _pick(self, view: ChartView, line: int, point: int) -> None:
        configuration = self._lines[view][line]
        if self.kind.value() != "reweighted":
            configuration = replace(
                configuration, base_rate=float(view.content.lines[line].x[point])
            )
        self.review(Wanted(), configuration)


def _filtered(focus: Focus, retrain: bool) -> base_rates.BaseRates | None:
    """The best method that ran under both filters."""
    found = (base_rates.BaseRates(focus.standings, c, retrain) for c in focus.rivals)
    return next((rates for rates in found if rates.verdict), None)
