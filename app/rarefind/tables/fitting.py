"""Training a classifier on some rows of a table: encode, fit the pipeline, calibrate."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rarefind.data.table import ENCODER_COLUMN, Column
from rarefind.tables.calibration import OutOfFold, fit_calibration
from rarefind.tables.classifier import Classifier, batches
from rarefind.tables.encoding import ColumnEncoding, blocks, learn_features
from rarefind.tables.matrix import SEEDS, TrainingMatrix, class_values
from rarefind.tables.pipelines import AMPLE_ROWS, PipelineSpec
from rarefind.tables.predictors import one_class

MAX_SCORED_ROWS = 5000  # of each class in an inner fold; more would only take time


@dataclass(frozen=True, eq=False)
class TrainingTable:
    """Some rows of a table to learn from. `gold` and `groups` have an entry for each of them."""

    columns: Sequence[Column]
    rows: np.ndarray
    gold: np.ndarray  # positions in `classes`
    groups: np.ndarray
    classes: Sequence[str]


def fit_classifier(
    table: TrainingTable, spec: PipelineSpec, seed: int
) -> tuple[Classifier, tuple[str, ...]]:
    """The classifier, and notes. It reads nothing but the table's own `rows`."""
    features, x = learn_features(table.columns, table.rows, table.gold, table.groups, seed)
    placed = zip(features, blocks(features), strict=True)
    one_hot = tuple(block for feature, block in placed if feature.categories is not None)
    learned, y = np.unique(table.gold, return_inverse=True)
    # A caller's estimator may name a class in its settings, as in `class_weight`.
    labels = class_values(table.classes)[learned] if spec.uses_callers_own else None
    data = TrainingMatrix(x, y, np.ones(len(y)), table.groups, one_hot, labels)

    predictor = one_class(x.shape[1])
    held_out: OutOfFold | None = OutOfFold(y[:0], np.zeros((0, 1)))
    notes: tuple[str, ...] = ()
    if len(learned) > 1:
        predictor, held_out = _fit(data, spec, seed, _encoder_columns(features))
        names = [table.classes[each] for each in learned]
        notes = spec.strategy.hook.notes(data, names, **spec.settings(spec.strategy))
    calibration = fit_calibration(held_out, data.counts) if held_out else None
    classes = len(table.classes)
    return Classifier(features, classes, tuple(learned.tolist()), predictor, calibration), notes


def _encoder_columns(features: Sequence[ColumnEncoding]) -> tuple[int, ...]:
    placed = zip(features, blocks(features), strict=True)
    ours = (b for f, b in placed if f.categories is None and ENCODER_COLUMN.fullmatch(f.name))
    return tuple(column for block in ours for column in range(block.start, block.stop))


def _fit(
    data: TrainingMatrix, spec: PipelineSpec, seed: int, encoder_columns: tuple[int, ...]
) -> tuple[Any, OutOfFold | None]:
    """Each inner fold is balanced afresh, so that no repeat of a scored row is trained on."""
    from rarefind.tables.estimators.adapter import fit_predictor

    pipeline = spec.build(data.one_hot_blocks, seed)
    if (folds := spec.model.hook.inner_folds) is None:
        pipeline.set_params(encoder_columns=encoder_columns)
        pipeline.fit(data.x, data.y, groups=data.groups)
        return pipeline.predictor_, pipeline.out_of_fold_

    predictor, random = fit_predictor(pipeline, data), np.random.default_rng(seed)
    if not spec.calibrate:
        return predictor, None
    y, scores = [data.y[:0]], [np.zeros((0, data.classes))]
    # Groups differ, so a fold of a few groups is no fair sample, however many rows it has.
    may_stop = len(np.unique(data.groups)) >= AMPLE_ROWS
    for training in data.inner_folds(folds, int(random.integers(SEEDS))):
        outside = (random.permutation(rows[~training[rows]]) for rows in data.rows_by_class())
        scored = np.concatenate([rows[:MAX_SCORED_ROWS] for rows in outside])
        if len(scored):
            inner = fit_predictor(pipeline, data.take(np.flatnonzero(training)))
            for batch in batches(scored, data.x.shape[1], data.classes):
                scores.append(inner.predict(data.x[batch])[1])
            y.append(data.y[scored])
        if may_stop and np.bincount(np.concatenate(y), None, data.classes).min() >= AMPLE_ROWS:
            break
    return predictor, OutOfFold(np.concatenate(y), np.concatenate(scores))
