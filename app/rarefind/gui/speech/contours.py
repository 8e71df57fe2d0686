"""The mean contours of the classes, with the figure and the long table to save."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu

from rarefind.data.table import Column
from rarefind.evaluation.charts import Panels
from rarefind.experiments.speech import mean_contours as means
from rarefind.experiments.speech.mean_contours import ContourChoices, TokenContours
from rarefind.experiments.speech.row_sounds import RowSounds
from rarefind.gui.deferred import defer
from rarefind.gui.jobs import Problem
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    STRETCH,
    Banner,
    Choice,
    button,
    column,
    label,
    literal,
    row,
    tip,
)
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.widgets.panels import PanelsPlot
from rarefind.gui.workspace import Workspace
from rarefind.report.exports import FIGURE_KINDS
from rarefind.speech.token_pitch import TIME_AXES, TOKEN, VOICED

_REMEMBERED = "contour choices"
_ABOUT_TABLE = (
    "A row for each token and time point, in Hz and semitones, with your own columns. "
    "It follows your repairs and corrections, and the choice of time."
)


class ContoursView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._choices = workspace.project.recall(_REMEMBERED, ContourChoices, ContourChoices())
        self._rows: tuple[RowSounds, Sequence[Column]] | None = None
        self._tokens: TokenContours | None = None  # None while they are out of date
        self.lines, self.panels = Choice("A line for each", width=8), Choice("Panels", width=8)
        self.axis = Choice("Time", [(each.name, each.id) for each in TIME_AXES.values()], 14)
        self.axis.setToolTip(tip("The stretch of each token that counts as 0 to 100%."))
        self.hertz = Choice("Unit", [("Semitones", False), ("Hz", True)], 7)
        self.deviation = Choice("Bands", [("95% interval", False), ("± 1 SD", True)], 9)
        self.shown = button("Show", about="Choose the lines to draw")
        self.shown.setMenu(QMenu(self))
        self.trouble = Banner("warning")
        self.save_figure = button("Save the figure…", lambda: self.chart.save(FIGURE_KINDS))
        self.save_table = button("Save the table for R…", self._save_table, about=_ABOUT_TABLE)
        self.chart = ChartView(workspace, self.save_table, self.save_figure, drawing=PanelsPlot())
        self.chart.setEnabled(False)
        choices = row(
            *(label("Lines"), self.lines, self.shown, label("Panels"), self.panels),
            *(label("Time"), self.axis, self.hertz, self.deviation, STRETCH),
            gap=6,
        )
        self.setLayout(column(choices, self.trouble, (self.chart, 1)))
        for name in ("lines", "panels", "axis", "hertz", "deviation"):
            getattr(self, name).activated.connect(partial(self._choose, name))

    def show_rows(self, row_sounds: RowSounds, added: Sequence[Column]) -> None:
        """`added` ends with the classes."""
        self._rows = row_sounds, added
        self._sample()

    def showEvent(self, _: QShowEvent) -> None:
        if self._tokens is None:
            self._sample()

    def _sample(self) -> None:
        jobs, self._tokens = self.workspace.jobs, None
        self.chart.setEnabled(False)  # nothing out of date can be saved
        jobs.cancel(self)
        if self._rows and self.isVisible():
            axis = TIME_AXES.get(self._choices.axis, VOICED if self._rows[0].whole else TOKEN)
            work = partial(means.token_contours, *self._rows, axis, self.workspace.executor)
            jobs.start(work, self._average, title="Working out the contours", replaces=self)

    def _average(self, tokens: TokenContours) -> None:
        self._tokens, choices = tokens, self._choices

        def offer(box: Choice, first: str, most: int, chosen: str, with_class: bool) -> None:
            names = [name for name in tokens.conditions(most) if name != tokens.label.name]
            own = [("Class", tokens.label.name)] * with_class
            box.offer([(first, ""), *own, *((name, name) for name in names)], chosen)

        offer(self.lines, "Class", means.MOST_LINES, choices.lines, with_class=False)
        offer(self.panels, "None", means.MOST_PANELS, choices.panels, with_class=True)
        self.axis.choose(tokens.axis.id)
        self.hertz.choose(choices.hertz)
        self.deviation.choose(choices.deviation)
        # What was remembered may name a column that these tokens lack.
        choices = replace(choices, lines=self.lines.value(), panels=self.panels.value())
        self._offer_lines(tokens.about[choices.lines] if choices.lines else tokens.label)
        work = partial(self.workspace.executor.call, means.mean_contours, tokens, choices)
        self.workspace.jobs.start(work, self._draw, on_error=self._fail, replaces=self)

    def _offer_lines(self, by: Column) -> None:
        menu = self.shown.menu()
        menu.clear()
        for name, size in by.sizes().items():
            action = menu.addAction(literal(f"{name} ({size:,})"))
            action.setCheckable(True)
            action.setChecked(name not in self._choices.hidden)
            # Later, since it fills this menu afresh.
            action.triggered.connect(lambda _, name=name: defer(self, partial(self._toggle, name)))

    def _draw(self, chart: Panels) -> None:
        self.trouble.say("")
        self._allow(figure=True)
        self.chart.show_chart(chart)

    def _fail(self, problem: Problem) -> None:
        self.trouble.say(str(problem))
        self._allow(figure=False)

    def _allow(self, figure: bool) -> None:
        self.chart.setEnabled(True)
        for part in (self.chart.drawing, self.chart.caption):
            part.setVisible(figure)
        for control in (self.save_figure, self.chart.menu):
            control.setEnabled(figure)

    def _toggle(self, name: str) -> None:
        self._keep(hidden=tuple(sorted(set(self._choices.hidden) ^ {name})))

    def _choose(self, name: str, _: int) -> None:
        self._keep(**{name: getattr(self, name).value()})

    def _keep(self, **changes: Any) -> None:
        self._choices = replace(self._choices, **changes)
        self.workspace.project.remember(_REMEMBERED, self._choices)
        if self._tokens and "axis" not in changes:
            self._average(self._tokens)
        else:
            self._sample()

    def _save_table(self) -> None:
        workspace, tokens = self.workspace, self._tokens
        kinds = {"CSV": ".csv", "Tab-separated": ".tsv"}
        if tokens and (path := dialogs.choose_destination(self, "Export", "Pitch points", kinds)):
            write = partial(workspace.executor.call, means.write_long_table, tokens, path)
            workspace.export(path, write)
