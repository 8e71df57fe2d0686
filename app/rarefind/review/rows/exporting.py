"""Writing out a list of rows, or the table as corrected."""

from collections.abc import Sequence
from pathlib import Path

from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.data.row_verdicts import relabelled, row_verdicts
from rarefind.data.table import Table
from rarefind.experiments.speech import with_corrections
from rarefind.formats.writing import write_sheet, write_table
from rarefind.review import history
from rarefind.review.rows.study import RowCases


def write_list(cases: RowCases, decisions: Sequence[Decision], path: Path) -> None:
    scored, table = cases.scored, cases.table
    verdicts = row_verdicts(table, cases.label, decisions)
    header = ("Row", "Labelled", "Predicted", "Score", "Verdict", "Note", *table.names)
    lines = (
        (
            row + 1,
            scored.classes[scored.gold[at]],
            scored.classes[scored.predicted[at]],
            round(float(scored.scores[at, scored.predicted[at]]), 4),
            history.done(verdicts.standing[row]) if row in verdicts.standing else "",
            verdicts.notes.get(row, ""),
            *(column.text(row) for column in table.columns),
        )
        for at, row in zip(cases.positions, cases.listed.starts.tolist(), strict=True)
    )
    write_sheet(path, header, lines)


def write_corrected(
    cases: RowCases, decisions: Sequence[Decision], path: Path, executor: Executor
) -> tuple[str, ...]:
    source = cases.recipe.test or cases.recipe.source
    table = with_corrections(cases.table, source, decisions, executor)
    return executor.call(_write_relabelled, table, cases.label, decisions, path)


def _write_relabelled(
    table: Table, label: str, decisions: Sequence[Decision], path: Path
) -> tuple[str, ...]:
    return write_table(path, relabelled(table, label, decisions))
