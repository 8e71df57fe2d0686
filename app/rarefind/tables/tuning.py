"""Choosing among lists of settings, by inner folds of the training rows.

`GridSearchCV` averages each fold's score, which is undefined where a fold lacks a rare class. This
pools the folds, as a study does. It also encodes and ranks the columns once for each fold.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.core.progress import checkpoint
from rarefind.core.wording import listed
from rarefind.evaluation.classes import smallest_class
from rarefind.evaluation.folds import straddling, stratified_folds
from rarefind.evaluation.measures import MEASURES, Outcomes
from rarefind.evaluation.scored import Scored
from rarefind.tables.calibration import OutOfFold, fit_calibration
from rarefind.tables.chosen import Chosen
from rarefind.tables.classifier import batches
from rarefind.tables.encoding import encode
from rarefind.tables.pipelines import TUNING_FOLDS, PipelineSpec
from rarefind.tables.predictors import Prediction
from rarefind.tables.selection import SELECTION, ranked_columns
from rarefind.tables.training_rows import Encoded, TrainingTable

_TIED = 1e-9  # scores this close differ only by rounding


@dataclass(frozen=True, eq=False)
class InnerFold:
    """Masks over the training table's rows."""

    training: np.ndarray
    scored: np.ndarray


def tune(table: TrainingTable, spec: PipelineSpec, seed: int) -> tuple[Chosen, tuple[str, ...]]:
    """The combination with the best score, or the first of those that tie, and notes."""
    grid, folds = spec.grid(len(table.columns)), inner_folds(table, seed)
    scored = np.concatenate([np.zeros(0, int), *(np.flatnonzero(each.scored) for each in folds)])
    judged = np.unique(table.gold[scored])
    if len(judged) < 2:
        note = (
            "Too few rows or groups of the classes were left to tune on, at least once. The "
            "middle value of each list was used there."
        )
        return Chosen(grid.settings, (grid.middle,), (), 0), (note,)

    candidates = [spec.at(grid.settings, values) for values in grid.combinations]
    by_fold = [_predictions(table, fold, candidates, seed) for fold in folds]
    scores = tuple(_score(table, spec, scored, parts) for parts in zip(*by_fold, strict=True))
    best = next(at for at, score in enumerate(scores) if score >= max(scores) - _TIED)

    notes = []
    if unjudged := [table.classes[each] for each in np.setdiff1d(table.gold, judged)]:
        notes.append(f"Too few rows or groups to have a say in tuning: {listed(unjudged)}.")
    if len(np.unique(table.groups)) < 2:
        notes.append("With only one group or block of time to learn from, tuning split its rows.")
    return Chosen(grid.settings, grid.combinations, scores, best), tuple(notes)


def inner_folds(table: TrainingTable, seed: int) -> list[InnerFold]:
    """They keep apart whatever the study's folds do: groups, blocks and copies of a row.

    A row is scored only where its class, and another, can be learned.
    """
    gold, groups = table.gold, table.groups
    duplicates = np.arange(len(gold)) if table.duplicates is None else table.duplicates
    if len(np.unique(groups)) < 2:
        groups = duplicates
    if table.blocks is None or np.ptp(table.blocks) == 0:
        fold_of = stratified_folds(gold, groups, TUNING_FOLDS, seed)
        parts = [(fold_of != fold, fold_of == fold) for fold in np.unique(fold_of)]
    else:
        parts = _by_blocks(table, table.blocks, groups, seed)
    folds = []
    for allowed, tested in parts:
        training = allowed & ~np.isin(groups, groups[tested])
        training &= ~np.isin(duplicates, duplicates[tested])
        learned = np.unique(gold[training])
        if len(learned) > 1 and (scored := tested & np.isin(gold, learned)).any():
            folds.append(InnerFold(training, scored))
    return folds


def _by_blocks(
    table: TrainingTable, blocks: np.ndarray, groups: np.ndarray, seed: int
) -> list[tuple[np.ndarray, np.ndarray]]:
    """Neighbouring blocks are joined. If groups span blocks, each is tested in two halves."""
    kinds, place = np.unique(blocks, return_inverse=True)
    halves, count = np.zeros(len(blocks), int), TUNING_FOLDS
    if straddling(groups, blocks).any():
        halves, count = stratified_folds(table.gold, groups, 2, seed), (TUNING_FOLDS + 1) // 2
    count = min(count + table.past_only, len(kinds))
    stretch = place * count // len(kinds)
    return [
        (stretch < each if table.past_only else stretch != each, (stretch == each) & (halves == h))
        for each in range(count)
        for h in np.unique(halves)
    ]


def _predictions(
    table: TrainingTable, fold: InnerFold, candidates: list[PipelineSpec], seed: int
) -> list[Prediction]:
    """Each candidate's. Encoding, selection and resampling see only the fold's training rows."""
    from rarefind.tables.estimators.adapter import fit_predictor

    first, classes = candidates[0], len(table.classes)
    whole = Encoded.of(table, seed, first.uses_callers_own, fold.training)
    whole_x = encode(whole.features, table.columns, table.rows[fold.scored])
    order = np.arange(len(table.columns))
    if any(each.columns_kept for each in candidates):
        order = ranked_columns(whole.features, whole.data, first.settings(SELECTION)["by"])

    found, kept, encoded, x = [], 0, whole, whole_x
    for candidate in candidates:
        checkpoint()
        if candidate.columns_kept != kept:
            kept = candidate.columns_kept
            encoded, mask = whole.keeping(order[: kept or None])
            x = whole_x.compress(mask, axis=1)
        predictor = fit_predictor(candidate.build_for(encoded, seed), encoded.data)
        predicted, scores = np.zeros(len(x), np.int16), np.zeros((len(x), classes), np.float32)
        for batch in batches(np.arange(len(x)), x.shape[1], classes):
            own, scores[np.ix_(batch, whole.learned)] = predictor.predict(x[batch])
            predicted[batch] = whole.learned[own]
        found.append((predicted, scores))
    return found


def _score(
    table: TrainingTable, spec: PipelineSpec, rows: np.ndarray, parts: tuple[Prediction, ...]
) -> float:
    predicted, scores = map(np.concatenate, zip(*parts, strict=True))
    gold, measure = table.gold[rows], MEASURES[spec.tune_by].hook
    counts = np.bincount(table.gold, minlength=len(table.classes))
    if measure.needs_probabilities:
        present, y = np.flatnonzero(counts), np.cumsum(counts > 0)[gold] - 1
        calibration = fit_calibration(OutOfFold(y, scores[:, present]), counts[present])
        scores[:, present] = calibration.probabilities(scores[:, present])
    classes = tuple(table.classes)
    rare = classes.index(spec.rare_class) if spec.rare_class else smallest_class(counts)
    scored = Scored(classes, rows, gold, predicted, scores, table.groups[rows])
    return measure.value(Outcomes(scored, rare, {}))
