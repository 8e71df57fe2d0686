"""A fold retrained on a half of its training rows, a half of that, and so on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.table import Column
from rarefind.evaluation.folds import stratified_folds
from rarefind.evaluation.significance import FEWEST_GROUPS
from rarefind.experiments.tables.records import Predictions, Rows, Share
from rarefind.tables.fitting import fit_classifier
from rarefind.tables.matrix import SEEDS
from rarefind.tables.pipelines import PipelineSpec, TrainingSize
from rarefind.tables.training_rows import TrainingTable

HALVINGS = 4
FEWEST_ROWS = 10


def by_whole_groups(rows: Rows) -> bool:
    return rows.groups is not None and rows.unit_count >= FEWEST_GROUPS


def halves(gold: np.ndarray, units: np.ndarray, seed: int) -> Iterator[np.ndarray]:
    """Positions of ever fewer items, with whole units and the classes in proportion."""
    random, kept = np.random.default_rng(seed), np.arange(len(gold))
    for _ in range(HALVINGS):
        if not np.ptp(units[kept]):
            return
        side = stratified_folds(gold[kept], units[kept], 2, int(random.integers(SEEDS)))
        both = (kept[side == each] for each in random.permutation(2))
        kept = max(both, key=lambda half: len(np.unique(gold[half])))
        if len(kept) < FEWEST_ROWS or not np.ptp(gold[kept]):
            return
        yield kept


def share_seconds(spec: PipelineSpec, size: TrainingSize) -> float:
    counts = (-(-size.counts // 2**times) for times in range(1, HALVINGS + 1))
    return sum(spec.seconds(replace(size, counts=each)) for each in counts)


def fit_shares(
    rows: Rows,
    whole: TrainingTable,
    spec: PipelineSpec,
    seed: int,
    columns: Sequence[Column],
    held_out: Predictions,
) -> Iterator[Share]:
    """The whole first. Each fold draws its own halves, which averages out the luck of the draw."""
    yield Share(len(whole.rows), len(np.unique(whole.groups)), held_out.predicted, held_out.scores)
    units = whole.groups if by_whole_groups(rows) else rows.duplicates[whole.rows]
    for kept in halves(whole.gold, units, seed):
        part = whole.take(kept)
        try:
            predicted, scores = fit_classifier(part, spec, seed)[0].predict(columns, held_out.rows)
        except (ValueError, UserError):  # the whole was fitted, so these rows are too few
            return
        yield Share(len(kept), len(np.unique(part.groups)), predicted, scores)
