"""The loss of each model as it trains."""

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from rarefind.core.progress import Progress
from rarefind.evaluation.charts import Line, Lines
from rarefind.gui.studies import REDRAW_MILLISECONDS
from rarefind.gui.widgets.basics import Choice, Placeholder
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.workspace import Workspace

MOST_FOLDS = 6  # the latest ones; more would share colours


class LossLog:
    """By method, then by fold. A curve's stage is named "method, fold"."""

    def __init__(self) -> None:
        self.curves: dict[str, dict[str, list[float]]] = {}
        self.latest = ""

    def add(self, progress: Progress) -> None:
        if progress.loss is not None:
            self.latest, _, fold = progress.stage.rpartition(", ")
            self.curves.setdefault(self.latest, {}).setdefault(fold, []).append(progress.loss)

    def chart(self, method: str) -> Lines:
        folds = list(self.curves[method].items())[-MOST_FOLDS:]
        lines = tuple(
            Line(fold, np.arange(1, len(losses) + 1), np.log10(np.maximum(losses, 1e-9)))
            for fold, losses in folds
        )
        return Lines(f"Loss: {method}", "Iteration or epoch", "Loss (log10)", lines, y_limit=None)


class LossView(QStackedWidget):
    def __init__(self, workspace: Workspace, log: LossLog) -> None:
        super().__init__()
        self._log = log
        self.methods = Choice("Curve", width=26)
        self.methods.activated.connect(self._draw)
        self.chart = ChartView(workspace, self.methods)
        advice = (
            "While a CRF or BiLSTM trains, its loss is drawn here. It is not kept with the run."
        )
        self.addWidget(Placeholder("Nothing is training", advice))
        self.addWidget(self.chart)
        self._redraw = QTimer(self, singleShot=True, interval=REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(self._draw)
        workspace.studies.progressed.connect(self._note)

    def showEvent(self, _: QShowEvent) -> None:
        self._draw()

    def _note(self) -> None:
        if self.isVisible() and not self._redraw.isActive():
            self._redraw.start()

    def _draw(self) -> None:
        log = self._log
        self.setCurrentIndex(bool(log.curves))
        if not log.curves:
            return
        if self.methods.count() != len(log.curves) + 1:
            options = [("The latest", None), *((method, method) for method in log.curves)]
            self.methods.offer(options, self.methods.value())
        chosen = self.methods.value()
        self.chart.show_chart(log.chart(chosen if chosen in log.curves else log.latest))
