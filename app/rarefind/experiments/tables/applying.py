"""A trained model's classes for every row of other tables."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.threads import on_cores
from rarefind.data.source import Source
from rarefind.data.spelling import counterparts
from rarefind.data.table import Column, Table
from rarefind.evaluation.classes import cross_counts
from rarefind.evaluation.costs import cost_matrix
from rarefind.experiments.datasets import load, tables_in
from rarefind.experiments.tables.new_data import as_features, checked_rows, lacking, match
from rarefind.experiments.tables.training import TableModel
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.merging import side_by_side, stacked
from rarefind.formats.writing import write_table
from rarefind.tables.predictors import Prediction

PREDICTED = "predicted"
_LISTED_CLASSES = 5
UNCALIBRATED = (
    "This model was saved before scores were calibrated, so its scores only rank the rows. "
    "Train it again to get probabilities."
)


def predict_table(
    model: TableModel, table: Table, executor: Executor, where: str = "The table"
) -> Prediction:
    """Each row's class, as a position in `model.classes`, and its scores.

    A row that cannot be given a class has -1, and NaN for scores.
    """
    return executor.call(on_cores, executor.workers, _predict, model, [(where, table)], where, [])


def predict_rows(model: TableModel, data: Table | Source, notes: list[str]) -> Prediction:
    """As `predict_table`, in this process, and from files as well."""
    if isinstance(data, Table):
        return _predict(model, [("the table", data)], "the table", notes)
    if (found := tables_in(data)) is None:
        raise UserError(f"{data.name} holds recordings. Use rarefind.apply with them.")
    notes += found[1]
    sheets = _sheets(model, data, found[0], False, notes)
    return _predict(model, [(each.name, each.table) for each in sheets], data.name, notes)


def apply(model: TableModel, source: Source, out: Path, executor: Executor) -> tuple[str, ...]:
    found = tables_in(source)
    if found is not None:
        return executor.call(
            on_cores, executor.workers, _apply_to_files, model, source, out, *found
        )
    table = load(source, executor)
    assert isinstance(table, Table)
    return executor.call(on_cores, executor.workers, _apply_to_table, model, source, out, table)


def _apply_to_table(model: TableModel, source: Source, out: Path, table: Table) -> tuple[str, ...]:
    notes: list[str] = []
    prediction = _predict(model, [(source.name, table)], source.name, notes)
    return (*notes, *_write(model, prediction, table, source, out))


def _apply_to_files(
    model: TableModel, source: Source, out: Path, files: list[InputFile], notes: list[str]
) -> tuple[str, ...]:
    sheets = _sheets(model, source, files, out.suffix.lower() in (".csv", ".tsv"), notes)
    prediction = _predict(model, [(each.name, each.table) for each in sheets], source.name, notes)
    originals = [sheet.original for sheet in sheets]
    sizes, columns = list(map(len, originals)), side_by_side(originals, (), units_aside=False)
    joined = tuple(stacked(name, each, sizes) for name, each in columns.items())
    written = _write(model, prediction, replace(originals[0], columns=joined), source, out)
    return (*dict.fromkeys(notes), *written)


def _sheets(
    model: TableModel, source: Source, files: list[InputFile], as_typed: bool, notes: list[str]
) -> list[Any]:
    from rarefind.formats.tables.common.verbatim import read_verbatim

    found = []
    for file in files:
        sheets = list(read_verbatim(file, as_typed, notes))
        # A sheet with few of the model's columns is a legend or a summary.
        most = len(model.expected) / 2
        kept = [s for s in sheets if len(lacking(model.expected, s.table)) <= most] or sheets[:1]
        notes += (f"Left out: {s.name} has other columns." for s in sheets if s not in kept)
        found += kept
    if not found:
        raise UserError(
            f"{source.name} has no rows of data. Choose a file with a row for each item."
        )
    return found


def _predict(
    model: TableModel, tables: Sequence[tuple[str, Table]], where: str, notes: list[str]
) -> Prediction:
    matched = match(model.expected, tables, model.standardise_by)
    speech = bool(tables[0][1].speech)  # whose measurements are our own, and may all be of silence
    usable = checked_rows(matched, where, "they are given no class", notes, speech)
    predicted = np.full(len(usable), -1, np.int16)
    scores = np.full((len(usable), len(model.classes)), np.nan, np.float32)
    if len(rows := np.flatnonzero(usable)):
        features = as_features(matched.columns, matched.groups)
        costs = cost_matrix(model.costs, model.classes) if model.costs else None
        predicted[rows], scores[rows] = model.classifier.predict(
            features, rows, model.threshold, model.threshold_is_probability, costs
        )
    return predicted, scores


def _write(
    model: TableModel, prediction: Prediction, table: Table, source: Source, out: Path
) -> list[str]:
    (predicted, scores), heading, notes = prediction, "score", []
    if model.classifier.calibration is None:
        heading = "uncalibrated score"
        notes.append(UNCALIBRATED)
    else:
        notes += _overruling_notes(model, prediction)
    notes += _score_notes(model, predicted, table)
    added = [Column(PREDICTED, codes=predicted.astype(np.int32), names=model.classes)] + [
        Column(f"{heading} {name}", its_scores.astype(np.float64).round(6))
        for name, its_scores in zip(model.classes, scores.T, strict=True)
    ]
    kept = _making_way(table.columns, {column.name for column in added})
    return [*notes, *write_table(out, replace(table, columns=(*kept, *added)), source)]


def _overruling_notes(model: TableModel, prediction: Prediction) -> list[str]:
    predicted, scores = (each[prediction[0] >= 0] for each in prediction)
    count = int(np.sum(scores[np.arange(len(scores)), predicted] < scores.max(axis=1)))
    rule = "threshold" if model.threshold else "costs" if model.costs else ""
    aim = f"follows your {rule}" if rule else "aims at Average Recall, where rare ones count alike"
    return [
        f"In {count:,} row{'s' * (count != 1)} the predicted class lacks the highest score: scores "
        f"are probabilities, which favour common classes, but the prediction {aim}."
    ] * bool(count)


def _score_notes(model: TableModel, predicted: np.ndarray, table: Table) -> list[str]:
    """How the predictions compare with the classes that the rows already have, if any."""
    if not model.label or (label := table.find(model.label)) is None:
        return []
    typed = label.recoded(lambda name: model.renamed.get(name.strip(), name.strip()))
    gold = counterparts(typed.names, model.classes)[typed.values]
    if not (scored := (gold >= 0) & (predicted >= 0)).any():
        return []
    counts = cross_counts(gold[scored], predicted[scored], (len(model.classes),) * 2)
    sizes, hits = counts.sum(axis=1), counts.diagonal()
    present = np.flatnonzero(sizes)
    rarest = present[np.argsort(sizes[present], kind="stable")][:_LISTED_CLASSES]
    recalls = ", ".join(f"{hits[at]:,} of {sizes[at]:,} “{model.classes[at]}”" for at in rarest)
    return [
        f"Against “{label.name}”, in the {scored.sum():,} predicted rows that have one of the "
        f"model's classes, Average Recall is {np.mean(hits[present] / sizes[present]):.3f}: it "
        f"finds {recalls}. Any rows that it was trained on flatter it."
    ]


def _making_way(columns: Sequence[Column], names: set[str]) -> list[Column]:
    """Earlier predictions give up their names, and so do the ones before them."""
    earlier = {f"earlier {column.name}" for column in columns if column.name in names}
    kept = _making_way(columns, earlier) if earlier else columns
    return [replace(c, name=f"earlier {c.name}") if c.name in names else c for c in kept]
