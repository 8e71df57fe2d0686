"""The loss of each model as it trains."""

import numpy as np

from rarefind.core.progress import Progress
from rarefind.evaluation.charts import Line, Lines
from rarefind.experiments.views.pages import Card, Choices, Notice, Option, Page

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

    def page(self, choices: Choices) -> Page:
        if not self.curves:
            advice = "While a CRF or BiLSTM trains, its loss is drawn here. No run keeps it."
            return Page([[Card(Notice("Nothing is training", advice))]])
        methods = [("The latest", None), *((method, method) for method in self.curves)]
        option = Option.of(choices, "loss", "Curve", methods)
        method = option.value or self.latest
        folds = list(self.curves[method].items())[-MOST_FOLDS:]
        lines = tuple(
            Line(fold, np.arange(1, len(losses) + 1), np.log10(np.maximum(losses, 1e-9)))
            for fold, losses in folds
        )
        chart = Lines(f"Loss: {method}", "Iteration or epoch", "Loss (log10)", lines, y_limit=None)
        return Page([[Card(chart, control=option)]])
