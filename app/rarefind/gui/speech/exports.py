"""Asking where TextGrids should go."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech.applying import predict_unlabelled
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.experiments.speech.predicted import RowPredictions
from rarefind.gui.widgets import dialogs
from rarefind.gui.workspace import Workspace

ABOUT = (
    "Save copies of the TextGrids, with tiers added for the predictions, your corrections and "
    "your verdicts. Your own files are not changed."
)


def new_folder_for(parent: QWidget, source: Source) -> Path | None:
    """Always a new one, so that nothing edited in Praat since the last export is replaced."""
    place = dialogs.choose_folder(
        parent, "Choose where to put a new folder of TextGrids", inside=True
    )
    if place is None:
        return None
    name = f"{Path(source.paths[0]).stem} TextGrids"
    folders = (place / (name if number == 1 else f"{name} {number}") for number in count(1))
    return next(folder for folder in folders if not folder.exists())


def save_textgrids(
    parent: QWidget,
    workspace: Workspace,
    source: Source,
    held_out: Sequence[tuple[Table, Scored]],
    recipes: Sequence[Recipe] = (),
) -> None:
    """With `recipes`, of ToBI tasks, the words that have no labels are predicted too."""
    if (out := new_folder_for(parent, source)) is None:
        return
    decisions = workspace.project.log.in_force()

    def write() -> tuple[str, ...]:
        predictions = [
            RowPredictions(
                table,
                {r: s.classes[c] for r, c in zip(s.rows.tolist(), s.predicted, strict=True)},
            )
            for table, s in held_out
        ]
        predictions += predict_unlabelled(recipes, predictions, decisions, workspace.executor)
        return export_textgrids(source, predictions, decisions, out, workspace.executor)

    workspace.export(out, write)
