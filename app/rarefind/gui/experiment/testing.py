"""How a study is tested: by folds, or on other data."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from rarefind.data.source import Source
from rarefind.evaluation.folds import DEFAULT_FOLDS
from rarefind.experiments.recipe import Recipe
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Choice, label, tip

_WAYS = [
    ("Cross-validation", "folds"),
    ("One group at a time", "groups"),
    ("Another file…", "file"),
    ("Another folder…", "folder"),
]


class TestingForm(QWidget):
    changed = Signal()

    def __init__(self, repeats: bool) -> None:
        super().__init__()
        self._offers_repeats = repeats
        self.way = Choice("Test by", _WAYS, 10)
        self.folds = QSpinBox(minimum=2, maximum=1000)
        self.folds.setToolTip(tip("There are fewer if there are fewer groups."))
        self.repeats = QSpinBox(minimum=1, maximum=100)
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.seed.setToolTip(tip("Another seed deals other folds and draws other samples."))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        editors = self.way, self.folds, self.repeats, self.seed
        for name, editor in zip(("Test by", "Folds", "Repeats", "Seed"), editors, strict=True):
            editor.setAccessibleName(name)
            self._form.addRow(label(name, "muted"), editor)
        self.set_recipe(Recipe(Source(())))
        self.way.activated.connect(self._choose_way)
        for box in (self.folds, self.repeats, self.seed):
            box.valueChanged.connect(self.changed)

    def choices(self) -> dict[str, Any]:
        """For `Workspace.recipe`."""
        way = self.way.value()
        return {
            "folds": self.folds.value() if way == "folds" else None,
            "leave_one_group_out": way == "groups",
            "repeats": self.repeats.value() if way == "folds" else 1,
            "test": way if isinstance(way, Source) else None,
            "seed": self.seed.value(),
        }

    def set_recipe(self, recipe: Recipe) -> None:
        self.folds.setValue(recipe.folds or DEFAULT_FOLDS)
        self.repeats.setValue(recipe.repeats)
        self.seed.setValue(recipe.seed)
        self._show(recipe.test or ("groups" if recipe.leave_one_group_out else "folds"))

    def _choose_way(self) -> None:
        way = self.way.value()
        if way in ("file", "folder"):
            choose = dialogs.choose_file if way == "file" else dialogs.choose_folder
            path: Path | None = choose(self, "Choose the test data")
            way = Source.at(path) if path else "folds"
        self._show(way)
        self.changed.emit()

    def _show(self, way: str | Source) -> None:
        self.way.offer([*([(way.name, way)] if isinstance(way, Source) else []), *_WAYS], way)
        self._form.setRowVisible(self.folds, way == "folds")
        self._form.setRowVisible(self.repeats, way == "folds" and self._offers_repeats)
