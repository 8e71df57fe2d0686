"""Training a classifier on some rows of a table: tune, encode, select, fit, calibrate."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rarefind.tables.calibration import OutOfFold, fit_calibration
from rarefind.tables.classifier import Classifier, batches
from rarefind.tables.matrix import SEEDS
from rarefind.tables.pipelines import AMPLE_ROWS, PipelineSpec
from rarefind.tables.predictors import one_class
from rarefind.tables.selection import SELECTION, ranked_columns
from rarefind.tables.training_rows import Encoded, TrainingTable
from rarefind.tables.tuning import tune

MAX_SCORED_ROWS = 5000  # of each class in an inner fold; more would only take time


def fit_classifier(
    table: TrainingTable, spec: PipelineSpec, seed: int
) -> tuple[Classifier, tuple[str, ...]]:
    """The classifier, and notes. It reads nothing but the table's own `rows`."""
    from rarefind.tables.estimators.adapter import fit_clone, labels_of, predictor_of

    chosen, notes = None, tuple[str, ...]()
    if spec.grid(len(table.columns)).settings:
        chosen, notes = tune(table, spec, seed)
        spec = spec.at(chosen.settings, chosen.values)
    whole = Encoded.of(table, seed, spec.uses_callers_own)
    encoded, _ = _selected(whole, spec)
    data, learned = encoded.data, tuple(whole.learned.tolist())

    predictor = one_class(data.x.shape[1])
    held_out: OutOfFold | None = OutOfFold(data.y[:0], np.zeros((0, 1)))
    if len(learned) > 1:
        fitted = fit_clone(spec.build_for(encoded, seed), data)
        predictor = predictor_of(fitted, data)
        if (folds := spec.calibration_folds) is None:
            held_out = fitted.out_of_fold_
        else:
            held_out = _out_of_fold(whole, spec, folds, seed) if spec.calibrate else None
        names = [table.classes[each] for each in learned]
        notes += spec.strategy.hook.notes(data, names, **spec.settings(spec.strategy))
        notes += _plain_smote_notes(spec, fitted, labels_of(data), names)
    calibration = fit_calibration(held_out, data.counts) if held_out else None
    classes = len(table.classes)
    return Classifier(encoded.features, classes, learned, predictor, calibration, chosen), notes


def _selected(whole: Encoded, spec: PipelineSpec) -> tuple[Encoded, np.ndarray | slice]:
    """With only the best features, and which columns of the matrix those are."""
    if not 0 < spec.columns_kept < len(whole.features):
        return whole, slice(None)
    order = ranked_columns(whole.features, whole.data, spec.settings(SELECTION)["by"])
    return whole.keeping(order[: spec.columns_kept])


def _out_of_fold(whole: Encoded, spec: PipelineSpec, folds: int, seed: int) -> OutOfFold:
    """Each inner fold selects and balances afresh, so that no scored row has had a say in it."""
    from rarefind.tables.estimators.adapter import fit_predictor

    data, random = whole.data, np.random.default_rng(seed)
    y, scores = [data.y[:0]], [np.zeros((0, data.classes))]
    # Groups differ, so a fold of a few groups is no fair sample, however many rows it has.
    may_stop = len(np.unique(data.groups)) >= AMPLE_ROWS
    for training in data.inner_folds(folds, int(random.integers(SEEDS))):
        outside = (random.permutation(rows[~training[rows]]) for rows in data.rows_by_class())
        scored = np.concatenate([rows[:MAX_SCORED_ROWS] for rows in outside])
        if len(scored):
            part, kept = _selected(replace(whole, data=data.take(np.flatnonzero(training))), spec)
            inner = fit_predictor(spec.build_for(part, seed), part.data)
            for batch in batches(scored, data.x.shape[1], data.classes):
                scores.append(inner.predict(np.ascontiguousarray(data.x[batch][:, kept]))[1])
            y.append(data.y[scored])
        if may_stop and np.bincount(np.concatenate(y), None, data.classes).min() >= AMPLE_ROWS:
            break
    return OutOfFold(np.concatenate(y), np.concatenate(scores))


def _plain_smote_notes(
    spec: PipelineSpec, fitted: Any, labels: np.ndarray, names: Sequence[str]
) -> tuple[str, ...]:
    steps = (step for _, step in getattr(fitted, "steps", ()))
    plain = [label for step in steps for label in getattr(step, "plain_smote_", ())]
    return tuple(
        f"{spec.strategy.name} fell back to plain SMOTE for “{name}”, at least once: too few of "
        "its rows lie on a border with another class."
        for label, name in zip(labels, names, strict=True)
        if label in plain
    )
