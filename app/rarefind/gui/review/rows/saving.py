"""Saving a list of rows, or the table as corrected."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from rarefind.data.decisions import Decision
from rarefind.data.row_verdicts import relabelled
from rarefind.data.table import Table
from rarefind.experiments.speech import with_corrections
from rarefind.formats.registry import export_choices
from rarefind.formats.writing import write_sheet, write_table
from rarefind.gui.review.rows.listing import Listing
from rarefind.gui.widgets import dialogs
from rarefind.gui.workspace import Workspace

LIST_KINDS = {"Excel workbook": ".xlsx", "CSV": ".csv"}


def save_list(parent: QWidget, workspace: Workspace, listing: Listing) -> None:
    if path := dialogs.choose_destination(parent, "Save the list", "rows", LIST_KINDS):
        workspace.export(path, partial(_write_list, path, listing), listing.recipe.test)


def save_corrected(parent: QWidget, workspace: Workspace, listing: Listing) -> None:
    stem = f"{workspace.project.path.stem} corrected"
    if path := dialogs.choose_destination(
        parent, "Save the corrected table", stem, export_choices("table")
    ):
        decisions, executor = workspace.project.log.in_force(), workspace.executor
        source = listing.recipe.test or listing.recipe.source

        def write() -> tuple[str, ...]:
            table = with_corrections(listing.table, source, decisions, executor)
            return executor.call(_write_corrected, path, table, listing.label, decisions)

        workspace.export(path, write, listing.recipe.test)


def _write_list(path: Path, listing: Listing) -> None:
    scored, columns = listing.scored, listing.table.columns
    header = ("Row", "Labelled", "Predicted", "Score", "Verdict", "Note", *listing.table.names)
    lines = (
        (
            listing.row(at) + 1,
            scored.classes[scored.gold[at]],
            scored.classes[scored.predicted[at]],
            round(float(scored.scores[at, scored.predicted[at]]), 4),
            listing.verdict(at),
            listing.note(at),
            *(column.text(listing.row(at)) for column in columns),
        )
        for at in listing.positions
    )
    write_sheet(path, header, lines)


def _write_corrected(
    path: Path, table: Table, label: str, decisions: tuple[Decision, ...]
) -> tuple[str, ...]:
    return write_table(path, relabelled(table, label, decisions))
