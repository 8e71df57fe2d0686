"""Asking where TextGrids should go."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech import six_tasks
from rarefind.experiments.speech.applying import study_predictions
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.experiments.tables import pooled
from rarefind.gui.widgets import dialogs
from rarefind.gui.workspace import Workspace
from rarefind.project.comparisons import runs_beside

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
    name = Path(source.paths[0]).stem.removesuffix(" TextGrids") + " TextGrids"
    folders = (place / (name if number == 1 else f"{name} {number}") for number in count(1))
    return next(folder for folder in folders if not folder.exists())


def save_with_other_tasks(
    parent: QWidget, workspace: Workspace, source: Source, run_id: int, shown: tuple[Table, Scored]
) -> None:
    """The predictions on show and, if their run is one of the six tasks, those of the rest."""
    if together := runs_beside(workspace.project, run_id):
        save_tasks(parent, workspace, source, together, {run_id: shown})
    else:
        save_textgrids(parent, workspace, source, [shown])


def save_tasks(
    parent: QWidget,
    workspace: Workspace,
    source: Source,
    run_ids: Sequence[int],
    chosen: Mapping[int, tuple[Table, Scored]],
) -> None:
    """Each ToBI task by its best strategy, unless other predictions of its run are `chosen`."""

    def load() -> tuple[list[tuple[Table, Scored]], list[Recipe]]:
        studies = [workspace.studies.load_study(each) for each in run_ids]
        held_out = [
            chosen.get(study.id, (study.study_data.data, scored))
            for study in studies
            if (best := six_tasks.best_configuration(study.run))
            and (scored := pooled(study.run, best))
        ]
        return held_out, six_tasks.best_recipes(study.run for study in studies)

    save = partial(save_textgrids, parent, workspace, source)
    workspace.jobs.start(load, lambda found: save(*found), title="Opening the runs", owner=parent)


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
        predictions = study_predictions(held_out, recipes, decisions, workspace.executor)
        return export_textgrids(source, predictions, decisions, out, workspace.executor)

    workspace.export(out, write)
