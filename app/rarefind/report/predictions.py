"""Every held-out prediction of a run, or of a comparison of data sets, in one sheet."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.results import Run
from rarefind.experiments.study import leads_to_data, study_type_of
from rarefind.experiments.study_type import Columns, StudyData
from rarefind.experiments.views.pages import Choices
from rarefind.formats.tables.common.spreadsheets import MAX_ROWS, Value
from rarefind.formats.writing import write_sheet

KINDS = {"CSV": ".csv", "Excel workbook": ".xlsx"}
UNCALIBRATED = (
    "Where “calibrated” is False, the scores only rank the rows. For probabilities, run it again: "
    "alone, or in a comparison with “Probabilities too”."
)
_COUNTED = {"row": "row number", "fold": "fold number"}  # from one, as in the window
_BATCH_ROWS = 10_000


def write_predictions(
    run: Run, study_data: StudyData, path: Path, choices: Choices | None = None
) -> list[str]:
    """Returns notes. `choices` are those of the results in the window."""
    return _write(_parts(run, study_data, choices or {}), path)


def write_compared_predictions(
    datasets: Sequence[Dataset], path: Path, executor: Executor, decisions: Sequence[Decision] = ()
) -> list[str]:
    """Returns notes."""
    studies = []
    for dataset in datasets:
        if dataset.run and dataset.run.results:
            study_data = dataset.gather(executor, decisions)
            if not leads_to_data(dataset.run, study_data):
                raise UserError(f"{dataset.name} has changed since it was studied. Run it again.")
            studies.append((dataset.name, dataset.run, study_data))
    return executor.call(_write_named, studies, path)


def _write_named(studies: list[tuple[str, Run, StudyData]], path: Path) -> list[str]:
    parts = [
        {"data set": name} | part
        for name, run, study_data in studies
        for part in _parts(run, study_data, {})
    ]
    return _write(parts, path)


def _parts(run: Run, study_data: StudyData, choices: Choices) -> list[Columns]:
    held_out = study_type_of(run.kind).held_out(run.without_unfinished(), study_data, choices)
    return [
        {_COUNTED.get(name, name): v + 1 if name in _COUNTED else v for name, v in part.items()}
        for part in held_out
    ]


def _write(parts: list[Columns], path: Path) -> list[str]:
    if not parts:
        raise UserError("No method has finished, so there are no predictions to save.")
    count = sum(len(part["label"]) for part in parts)
    if path.suffix.lower() == ".xlsx" and count >= MAX_ROWS:
        raise UserError(f"Excel cannot hold {count:,} predictions. Save them as CSV instead.")
    filled = (name for part in parts for name, values in part.items() if values is not None)
    # Data sets differ in their identifiers and classes.
    header = sorted(dict.fromkeys(filled), key=_place)
    write_sheet(path, header, chain.from_iterable(_lines(part, header) for part in parts))
    return [UNCALIBRATED] * any(part.get("calibrated") is False for part in parts)


def _place(name: str) -> int:
    outcome = "label", "predicted", "predicted by threshold", "calibrated"
    return 2 if name.startswith("score") else int(name in outcome)


def _lines(part: Columns, header: list[str]) -> Iterator[tuple[Value, ...]]:
    count = len(part["label"])
    for start in range(0, count, _BATCH_ROWS):
        batch = range(start, min(start + _BATCH_ROWS, count))
        yield from zip(*(_cells(part.get(name), batch) for name in header), strict=True)


def _cells(values: Any, batch: range) -> Iterator[Value]:
    if not isinstance(values, np.ndarray):
        return repeat(_cell(values), len(batch))
    values = values[batch.start : batch.stop]
    if values.dtype == np.float32:  # with the fewest digits that give the same number back
        values = values.astype(str).astype(float)
    return map(_cell, values.tolist())


def _cell(value: Value) -> Value:
    """A workbook would take a truth for a number, and keeps only fifteen digits of an id."""
    as_text = isinstance(value, int) and (isinstance(value, bool) or abs(value) >= 1e15)
    return str(value) if as_text else value
