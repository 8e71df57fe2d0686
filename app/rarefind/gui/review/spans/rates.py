"""The Rates tab: finds for each 10,000 words, as a chart and as numbers."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSplitter, QStackedWidget, QWidget

from rarefind.evaluation.charts import Lines
from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import STRETCH, Choice, column, label, row, tip
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.widgets.curves import LinesPlot
from rarefind.gui.widgets.rows import Field
from rarefind.project.result_choices import ResultChoices
from rarefind.review.spans import rates
from rarefind.review.spans.find_filter import PickedFinds
from rarefind.review.spans.find_table import FindTable
from rarefind.review.spans.rates import RateOptions, Rates

ONCE = "Count each passage once, where it was first printed"
CHECKED = "Count only the words and the finds in text that a person has checked in full"
CLICK = "Click a point, bar or row to list its finds."
UNDATED = "To count by year, put dates in the files' names."
_WIDTHS = (690, 480)


def _in_brief(found: Rates) -> list[Field]:
    """The sheet's columns, in the room that there is beside the chart."""
    numbers = np.array([cells[-5:] for cells in found.sheet.rows], float).reshape(-1, 5)
    finds, words, rate, low, high = numbers.T
    short = f"{{:,.{rates.decimals_for(rate)}f}}".format

    def interval(at: int) -> str:
        return f"{short(low[at])}–{short(high[at])}" if words[at] else ""

    return [
        Field(found.sheet.columns[0], found.titles.__getitem__, lambda rows: rows, stretch=True),
        Field("finds", lambda at: f"{finds[at]:,.0f}", finds.take, True),
        Field("words", lambda at: f"{words[at]:,.0f}" if words[at] else "none", words.take, True),
        Field("rate", lambda at: short(rate[at]) if words[at] else "", rate.take, True),
        Field("95%", interval, low.take, True),
    ]


class RatesTab(QWidget):
    picked = Signal(object)

    def __init__(self, session: Session, table: FindTable) -> None:
        super().__init__()
        self._session, self._table, workspace = session, table, session.workspace
        self._shown: tuple[FindTable, Rates] | None = None
        self.by, self.split = Choice("Count by", width=14), Choice("Split by", width=14)
        self.once, self.checked = QCheckBox("Without reprints"), QCheckBox("Only checked text")
        for chosen in (self.by.activated, self.split.activated):
            chosen.connect(self._choose)
        for box, about in ((self.once, ONCE), (self.checked, CHECKED)):
            box.setToolTip(tip(about))
            box.clicked.connect(self._choose)
        self.lines, self.bars = ChartView(workspace, drawing=LinesPlot()), ChartView(workspace)
        self._charts, self.numbers = QStackedWidget(), SheetView(workspace)
        for view in (self.lines, self.bars):
            self._charts.addWidget(view)
            view.picked.connect(self._pick_drawn)
        self.numbers.rows.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.numbers.rows.clicked.connect(lambda: self._pick(self.numbers.rows.current_item()))
        self.numbers.rows.item_activated.connect(self._pick)
        parts = QSplitter(childrenCollapsible=False)
        parts.addWidget(self._charts)
        parts.addWidget(self.numbers)
        parts.setSizes(list(_WIDTHS))
        parts.setStretchFactor(0, 1)
        choices = label("By"), self.by, label("Split by"), self.split, self.once, self.checked
        hint = label(CLICK if table.items.dates else UNDATED, "muted")
        self.setLayout(column(row(*choices, STRETCH, hint), (parts, 1), gap=6))

    @property
    def chart(self) -> ChartView:
        return self.lines if self._charts.currentWidget() is self.lines else self.bars

    def show_table(self, table: FindTable) -> None:
        self._table = table
        options = ResultChoices.recalled(self._session.workspace.project, table.name).rates
        work = partial(rates.rates, table, options)
        self._session.start(work, partial(self._show, table), replaces=self)

    def _choose(self) -> None:
        project, name = self._session.workspace.project, self._table.name
        choices = ResultChoices.recalled(project, name)
        chosen = self.by.value(), self.split.value() or "", not self.once.isChecked()
        only_checked = self.checked.isChecked()
        clicked = self._shown and only_checked != self._shown[1].options.only_checked
        options = RateOptions(*chosen, only_checked if clicked else choices.rates.only_checked)
        replace(choices, rates=options).keep(project, name)
        self.show_table(self._table)

    def _show(self, table: FindTable, found: Rates) -> None:
        self._shown, options = (table, found), found.options
        self.by.offer([(rates.name_of(each), each) for each in found.ways], options.by)
        self.split.offer([("nothing", ""), *((name, name) for name in table.fields)], options.split)
        self.split.setEnabled(bool(table.fields))
        self.split.setToolTip(tip("" if table.fields else "First add a field, under Finds"))
        self.once.setChecked(not options.reprints)
        self.checked.setChecked(bool(options.only_checked))
        some = bool(len(table.labels.checked) or options.only_checked)
        self.checked.setVisible(some and not self._session.queue.all_checked)
        self._charts.setCurrentWidget(self.lines if isinstance(found.chart, Lines) else self.bars)
        self.chart.show_chart(found.chart, found.sheet)
        self.numbers.show_sheet(found.sheet)
        self.numbers.rows.show_rows(_in_brief(found), len(found.titles))
        self.numbers.title.setText("The numbers")
        self.numbers.caption.hide()  # the chart has it

    def _pick_drawn(self, one: int, other: int) -> None:
        if self._shown:
            self._pick(int(self._shown[1].drawn[one, other]))

    def _pick(self, at: int | None) -> None:
        if self._shown and at is not None:
            table, found = self._shown
            title = found.titles[at] + ("" if found.options.reprints else ", first printings")
            starts = table.starts[np.flatnonzero(found.counted_in == at)]
            self.picked.emit(PickedFinds(title, starts))
