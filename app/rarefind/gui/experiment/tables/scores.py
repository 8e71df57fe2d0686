"""The tabs of scores: the overview, every measure, classes and groups, features and errors."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rarefind.evaluation.charts import Bars, Chart, Matrix, Sheet
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables import charts
from rarefind.experiments.tables.comparing import conclusion
from rarefind.experiments.tables.picking import Outcome, Pick
from rarefind.experiments.tables.records import scored_table
from rarefind.experiments.tables.scoring import blend_of, describe_blend, ranking_sheet
from rarefind.gui.experiment.tables.tab import Choose, Focus, Tab
from rarefind.gui.widgets.basics import Choice, Placeholder, column, label, panel, row
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.workspace import Workspace

LISTED_ERRORS = 200
_FRAME_ROWS = 4  # a chart's title and caption take about as much room as this many bars


class Overview(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.form = Choice("Show counts or shares", [("Counts", False), ("Shares", True)], 6)
        self.ranking, self.recalls = ChartView(workspace), ChartView(workspace)
        self.matrix = ChartView(workspace, self.form)
        self.conclusion = label(wrap=True)
        self.form.activated.connect(self.refresh)
        self.ranking.picked.connect(self._pick_configuration)
        self.recalls.picked.connect(self._pick_class)
        self.matrix.picked.connect(self._pick_cell)
        self._left = column(self.ranking, self.recalls)
        self._columns = row((self._left, 10), self.matrix)
        self.setLayout(column(self.conclusion, (self._columns, 1)))

    def work(self, focus: Focus) -> Callable[[], Any]:
        as_shares = self.form.value()
        return lambda: (
            charts.ranking_bars(focus.rivals),
            charts.class_bars(focus.scored),
            charts.confusion_matrix(focus.scored, as_shares),
        )

    def draw(self, made: tuple[Chart, ...]) -> None:
        focus = self.drawn
        for view, chart in zip((self.ranking, self.recalls, self.matrix), made, strict=True):
            view.show_chart(chart)
        bars = self.ranking.drawing
        bars.setCurrentIndex(bars.model().index(focus.rivals.index(focus.standing), 0))
        classes = len(focus.scored.classes)
        self._columns.setStretch(1, min(4 + classes // 2, 12))
        for place, count in enumerate((len(focus.rivals), classes)):
            self._left.setStretch(place, _FRAME_ROWS + min(count, 14))
        blend = blend_of(focus.run, focus.configuration)
        words = conclusion(focus.run, focus.rivals), describe_blend(blend) if blend else ""
        self.conclusion.setText(" ".join(filter(None, words)))
        self.conclusion.setVisible(any(words))

    def _pick_configuration(self, bar: int) -> None:
        """The first click brings it into view; the second opens its errors."""
        if (picked := self.drawn.rivals[bar]) is self.drawn.standing:
            self.review(Pick(Outcome.ERRORS))
        self.choose(picked.configuration)

    def _pick_class(self, bar: int) -> None:
        self.review(Pick(gold=self.drawn.scored.classes[bar]))

    def _pick_cell(self, gold: int, predicted: int) -> None:
        classes = self.drawn.scored.classes
        self.review(Pick(gold=classes[gold], predicted=classes[predicted]))


class Measures(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.grid, self.table = ChartView(workspace), SheetView(workspace)
        self.grid.picked.connect(self._pick_cell)
        self.table.rows.item_activated.connect(self._pick_line)
        self.setLayout(column(self.grid, (self.table, 1)))

    def work(self, focus: Focus) -> Callable[[], Any]:
        return lambda: (
            charts.grid_matrix(charts.grid_layout(focus.rivals)),
            ranking_sheet(focus.run, focus.ranked),
        )

    def draw(self, made: tuple[Matrix, Sheet]) -> None:
        self.grid.show_chart(made[0])
        self.table.show_sheet(made[1])
        self.grid.setFixedHeight(100 + 40 * len(made[0].rows))

    def _pick_cell(self, model: int, strategy: int) -> None:
        if standing := charts.grid_layout(self.drawn.rivals)[model][strategy]:
            self._open(standing.configuration)

    def _pick_line(self, line: int) -> None:
        self._open(self.drawn.ranked[line].configuration)

    def _open(self, configuration: Configuration) -> None:
        self.review(Pick(Outcome.ERRORS), configuration)
        self.choose(configuration)


class ClassesAndGroups(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.target = Choice("Class whose recall is shown", width=14)
        self.classes, self.groups = SheetView(workspace), ChartView(workspace, self.target)
        advice = "Choose a group, such as the speaker, on the Data page, and run again."
        self._ungrouped = panel(column(Placeholder("No groups", advice)), "card")
        self._ungrouped.hide()
        self.target.activated.connect(self.refresh)
        self.classes.rows.item_activated.connect(self._pick_class)
        self.groups.picked.connect(self._pick_group)
        self.setLayout(row((self.classes, 4), (self.groups, 5), (self._ungrouped, 2)))

    def work(self, focus: Focus) -> Callable[[], Any]:
        scored = focus.scored
        names = [("All classes", None), *((name, name) for name in scored.classes)]
        self.target.offer(names, self.target.value())
        target = None if self.target.value() is None else self.target.currentIndex() - 1
        grouped = focus.run.plan.setup.held_out.group_names
        return lambda: (
            charts.class_sheet(scored),
            charts.group_bars(focus.run, scored, target) if grouped else None,
        )

    def draw(self, made: tuple[Sheet, Bars | None]) -> None:
        sheet, bars = made
        self.classes.show_sheet(sheet)
        self.groups.setVisible(bars is not None)
        self._ungrouped.setVisible(bars is None)
        if bars:
            self.groups.show_chart(bars)

    def _pick_class(self, line: int) -> None:
        self.review(Pick(gold=self.drawn.scored.classes[line]))

    def _pick_group(self, bar: int) -> None:
        group = int(charts.shown_groups(self.drawn.scored)[bar])
        self.review(Pick(gold=self.target.value(), group=group))


class FeaturesAndErrors(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.features, self.errors = ChartView(workspace), SheetView(workspace)
        self.features.picked.connect(self._pick_feature)
        self.errors.rows.item_activated.connect(self._pick_error)
        self.setLayout(row((self.features, 4), (self.errors, 5)))

    def work(self, focus: Focus) -> Callable[[], Any]:
        table = scored_table(focus.study.study_data)
        return lambda: (
            charts.feature_bars(focus.run, focus.configuration),
            charts.error_sheet(focus.run, table, focus.scored, LISTED_ERRORS),
        )

    def draw(self, made: tuple[Bars | None, Sheet]) -> None:
        bars, sheet = made
        self.errors.show_sheet(replace(sheet, footnote=f"{sheet.footnote} Open one to decide."))
        self.features.setVisible(bars is not None)
        if bars:
            self.features.show_chart(bars)

    def _pick_feature(self, bar: int) -> None:
        self.review(Pick(feature=self.features.content.names[bar]))

    def _pick_error(self, line: int) -> None:
        self.review(Pick(Outcome.ERRORS, row=self.errors.content.rows[line][0] - 1))
