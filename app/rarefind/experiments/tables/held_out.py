"""A table run's held-out predictions as columns, for Python and for export."""

from collections.abc import Iterator

import numpy as np

from rarefind.data.table import FILE_NAME, Column, Table
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.study_type import Columns, StudyData
from rarefind.experiments.tables.criteria import Criteria
from rarefind.experiments.tables.preparing import label_of
from rarefind.experiments.tables.records import TableRun, scored_table
from rarefind.experiments.tables.scoring import pooled
from rarefind.experiments.views.pages import Choices
from rarefind.tables.matrix import class_values
from rarefind.tables.screening import Finding, screen


def held_out(run: TableRun, study_data: StudyData[Table], choices: Choices) -> Iterator[Columns]:
    """After any merging of classes and any costs, so that they give the scores in view.

    A dragged threshold changes only the Threshold tab, so it gets a column of its own.
    """
    rows, criteria = run.plan.setup.held_out, Criteria.of(run, choices)
    identifiers = {c.name: _cells(c) for c in _identifiers(run, scored_table(study_data))}
    for configuration in run.plan.configurations:
        if not (scored := pooled(run, configuration)):
            continue
        scored, groups = criteria.outcomes(scored).scored, None
        if rows.groups is not None:
            groups = np.array(rows.group_names, object)[rows.groups[scored.rows]]
        classes, scores = class_values(scored.classes), scored.scores.T
        own = vars(configuration) | {"fold": _folds(run, configuration), "row": scored.rows}
        outcome = {
            "group": groups,
            "label": classes[scored.gold],
            "predicted": classes[scored.predicted],
            **_at_threshold(scored, configuration, choices),
            "calibrated": scored.calibrated,
            **{f"score {name}": each for name, each in zip(scored.classes, scores, strict=True)},
        }
        taken = {*own, *outcome, "data set", "row number", "fold number"}
        named = {
            name + " (in the data)" * (name in taken): cells[scored.rows]
            for name, cells in identifiers.items()
        }
        yield own | named | outcome


def _at_threshold(scored: Scored, configuration: Configuration, choices: Choices) -> Columns:
    if not (dragged := choices.get("threshold")):
        return {}
    (dragged_over, target, merges), place = dragged
    if (dragged_over, merges) != (configuration, choices.get("merges", {})):
        return {}
    predicted = scored.with_threshold(scored.classes.index(target), place).predicted
    return {"predicted by threshold": class_values(scored.classes)[predicted]}


def _folds(run: TableRun, configuration: Configuration) -> np.ndarray:
    folds = run.folds_of(configuration)
    return np.repeat([each.fold for each in folds], [len(each.predictions.rows) for each in folds])


def _identifiers(run: TableRun, table: Table) -> list[Column]:
    setup, naming = run.plan.setup, (Finding.NAMES_ROWS, Finding.IDENTIFIER)
    used = (*setup.features, label_of(run.plan.recipe))
    names = [c.name for c in screen(table, setup.held_out.gold, used) if c.finding in naming]
    return [table[name] for name in (*[FILE_NAME] * (len(table.file_rows) > 1), *names)]


def _cells(column: Column) -> np.ndarray:
    """Whole numbers without a point, and anything else as it was typed."""
    codes, names = column.categories()
    if column.codes is None and (column.values % 1 > 0).any():
        return column.values
    return np.append(class_values(names).astype(object), np.array([None]))[codes]
