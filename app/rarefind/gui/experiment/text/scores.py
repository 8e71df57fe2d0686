"""The tabs that give scores: at a glance, in the paper's layout, by group, and against a run."""

from collections.abc import Callable
from functools import partial

import numpy as np

from rarefind.evaluation.charts import Bars, Lines, Sheet
from rarefind.experiments.text import sheets
from rarefind.experiments.text.base_rates import BaseRates
from rarefind.experiments.text.cases import Category, Wanted, applies
from rarefind.experiments.text.records import name
from rarefind.gui.experiment.text.tab import Choose, Focus, Tab
from rarefind.gui.studies import Study
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    Placeholder,
    card,
    column,
    label,
    panel,
    row,
)
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.workspace import Workspace
from rarefind.text.training_sets import FILTERS

_FIGURES = {
    "Precision": "The share of proposals that are right.",
    "Recall": "The share of known starts that were found.",
    "F1": "Precision and recall in one number.",
}
_OUTCOMES = (Category.HIT, Category.ALARM, Category.LOST, Category.MISSED)


class Overview(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.figures = [label("–", "title") for _ in _FIGURES]
        self._intervals = [label(role="muted") for _ in _FIGURES]
        tiles = []
        for (title, about), figure, interval in zip(
            _FIGURES.items(), self.figures, self._intervals, strict=True
        ):
            figure.setAccessibleDescription(title)
            numbers = column(label(title, "heading"), figure, interval, gap=0)
            tiles.append(card("", numbers, STRETCH, label(about, "muted", wrap=True)))
        self.ranking, self.outcomes = ChartView(workspace), ChartView(workspace)
        self.ranking.picked.connect(self._pick_method)
        self.outcomes.picked.connect(self._pick_outcome)
        self.trend = ChartView(workspace)
        self.trend.picked.connect(lambda: self.review(Wanted()))
        top = panel(row((row(*((tile, 1) for tile in tiles)), 3), (self.outcomes, 2)))
        top.setFixedHeight(170)
        self.setLayout(column(top, (row((self.ranking, 3), (self.trend, 2)), 1)))

    def work(self, focus: Focus) -> Callable[[], tuple[Bars, Bars, Lines]]:
        def charts() -> tuple[Bars, Bars, Lines]:
            tally = dict(
                zip(_OUTCOMES, (focus.scored.found.sum(), *focus.scored.errors), strict=True)
            )
            shown = [category for category in _OUTCOMES if applies(focus.scored, category)]
            outcomes = Bars(
                name(focus.configuration),
                "Starts. Click a bar to read them in context",
                tuple(category.value for category in shown),
                np.array([tally[category] for category in shown]),
                captions=tuple(f"{tally[category]:,}" for category in shown),
                limit=None,
            )
            retrained = bool(focus.configuration.base_rate)
            trend = BaseRates(focus.standings, focus.configuration, retrained).scores_chart()
            return sheets.ranking_bars(focus.standings, focus.rivals), outcomes, trend.lines

        return charts

    def draw(self, made: tuple[Bars, Bars, Lines]) -> None:
        self.ranking.show_chart(made[0])
        self.ranking.drawing.selectRow(self.drawn.rivals.index(self.drawn.configuration))
        self.outcomes.show_chart(made[1])
        self.trend.show_chart(made[2])
        for index, score in enumerate(self.drawn.scored.scores):
            self.figures[index].setText(f"{score:.3f}")
            interval = sheets.interval_text(self.drawn.scored.intervals[index])
            self._intervals[index].setText(interval and f"95%: {interval}")

    def _pick_method(self, bar: int) -> None:
        """A first click brings a method into view, and a second opens its errors."""
        if self.drawn.rivals[bar] == self.drawn.configuration:
            self.review(Wanted())
        else:
            self.choose(self.drawn.rivals[bar])

    def _pick_outcome(self, bar: int) -> None:
        self.review(Wanted(Category(self.outcomes.content.names[bar])))


class PaperTables(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.tables = {test_filter: SheetView(workspace) for test_filter in FILTERS.ids}
        for test_filter, table in self.tables.items():
            table.rows.item_activated.connect(partial(self._open, test_filter))
        self.setLayout(row(*((table, 1) for table in self.tables.values())))

    def work(self, focus: Focus) -> Callable[[], list[Sheet]]:
        rate = focus.configuration.base_rate
        return lambda: [sheets.paper_table(focus.standings, f, rate) for f in FILTERS.ids]

    def draw(self, made: list[Sheet]) -> None:
        for table, sheet in zip(self.tables.values(), made, strict=True):
            table.show_sheet(sheet)

    def _open(self, test_filter: str, line: int) -> None:
        rate = self.drawn.configuration.base_rate
        self.review(Wanted(), sheets.paper_rows(self.drawn.standings, test_filter, rate)[line])


class Details(Tab):
    """Every configuration's numbers, or those of the one in view group by group."""

    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self.view = Choice("Rows", [("Every method", False), ("Each book or file", True)], 16)
        self.view.activated.connect(self.refresh)
        self.table = SheetView(workspace, self.view)
        self.table.rows.item_activated.connect(self._open)
        self.setLayout(column(self.table))

    def work(self, focus: Focus) -> Callable[[], Sheet]:
        if self.view.value():
            return partial(sheets.group_sheet, focus.scored)
        return partial(sheets.ranking_sheet, focus.standings)

    def draw(self, made: Sheet) -> None:
        self.table.show_sheet(made)

    def _open(self, line: int) -> None:
        if self.view.value():
            self.review(Wanted(group=int(sheets.group_rows(self.drawn.scored)[line])))
        else:
            self.review(Wanted(), self.drawn.standings.order[line])


class Compare(Tab):
    def __init__(self, workspace: Workspace, choose: Choose) -> None:
        super().__init__(workspace, choose)
        self._other: Study | None = None
        self.runs = Choice("Run to compare with", width=28)
        self.runs.activated.connect(self.refresh)
        self.table = SheetView(workspace, self.runs)
        self._alone = Placeholder("Only one run so far", "Run another study to compare the two.")
        self.setLayout(column(self.table, self._alone))

    def work(self, focus: Focus) -> Callable[[], Sheet]:
        saved = [run for run in self.workspace.studies.saved if run.id != focus.study.id]
        self.runs.offer([(f"Run {r.id}: {r.title}", r.id) for r in saved], self.runs.value())
        self.table.setVisible(bool(saved))
        self._alone.setVisible(not saved)
        other, wanted = self._other, self.runs.value()
        if wanted is None:
            return partial(Sheet, "", (), ())
        if other is None or other.id != wanted:
            self.workspace.studies.fetch(wanted, self._take)
            return partial(Sheet, f"Opening run {wanted}…", (), ())

        def compare() -> Sheet:
            theirs = sheets.Standings(other.run, focus.standings.measure)
            return sheets.comparison(focus.standings, theirs, focus.configuration, f"Run {wanted}")

        return compare

    def draw(self, made: Sheet) -> None:
        self.table.show_sheet(made)

    def _take(self, other: Study) -> None:
        self._other = other
        self.refresh()
