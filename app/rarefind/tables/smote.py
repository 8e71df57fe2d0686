"""SMOTE (Chawla et al. 2002) by imbalanced-learn, in whichever form the columns call for."""

from collections.abc import Iterator, Sequence

import numpy as np

from rarefind.tables.sample import Sample

MAX_CATEGORICAL_ROWS = 3000  # of a class: the categorical form compares every pair of them


def smote(sample: Sample, random: np.random.Generator, neighbours: int) -> Iterator[Sample]:
    largest = sample.counts.max()
    by_class = sample.rows_by_class()
    # A class's first rows are its own; the copies after them make room for invented ones.
    grown = sample.take(np.concatenate([np.resize(rows, largest) for rows in by_class]))
    for label, rows in enumerate(by_class):
        if 1 < len(rows) < largest:
            room = grown.x[label * largest + len(rows) : (label + 1) * largest]
            _invent(sample, rows, min(neighbours, len(rows) - 1), room, random)
    yield grown


def smote_notes(sample: Sample, names: Sequence[str], neighbours: int) -> tuple[str, ...]:
    notes = [
        f"SMOTE lowered k below {neighbours} for “{name}”, which has too few training rows."
        if count > 1
        else f"SMOTE copied the one training row of “{name}”, which has no neighbour."
        for count, name in zip(sample.counts, names, strict=True)
        if count <= neighbours and count < sample.counts.max()
    ]
    if not _measured(sample).any():
        notes.append("Every feature is categorical, so SMOTE ran in its categorical form.")
    return tuple(notes)


def smote_seconds(counts: np.ndarray, width: int, categorical: int) -> float:
    pairs, invented = (np.sort(counts)[:-1] ** 2.0).sum(), (counts.max() - counts).sum()
    per_pair = 1e-8 if categorical else 3e-11 * (width + 50)
    return 0.005 * len(counts) + per_pair * pairs + invented * (2e-8 * width + 1.5e-5 * categorical)


def _measured(sample: Sample) -> np.ndarray:
    measured = np.ones(sample.x.shape[1], bool)
    for block in sample.categorical:
        measured[block] = False
    return measured


def _invent(
    sample: Sample, rows: np.ndarray, neighbours: int, out: np.ndarray, random: np.random.Generator
) -> None:
    from imblearn.over_sampling import SMOTE, SMOTEN, SMOTENC

    measured, blocks = _measured(sample), sample.categorical
    numbers = np.count_nonzero(measured)
    if not numbers:
        rows = random.permutation(rows)[:MAX_CATEGORICAL_ROWS]
    # The other classes tell the categorical form which values are alike.
    label = int(sample.y[rows[0]])
    others = random.permutation(np.flatnonzero(sample.y != label))[:MAX_CATEGORICAL_ROWS]
    pool = sample.take(np.concatenate([rows, others]))
    codes = [pool.x[:, b] @ np.arange(1, 1 + b.stop - b.start, dtype=np.float32) for b in blocks]

    settings = {
        "sampling_strategy": {label: len(rows) + len(out)},
        "k_neighbors": neighbours,
        "random_state": int(random.integers(1 << 31)),
    }
    if numbers and blocks:
        sampler = SMOTENC(list(range(numbers, numbers + len(blocks))), **settings)
    else:
        sampler = (SMOTE if numbers else SMOTEN)(**settings)
    grown, _ = sampler.fit_resample(np.column_stack([pool.x[:, measured], *codes]), pool.y)

    invented = grown[len(pool.y) :]
    out[:, measured] = invented[:, :numbers]
    for block, values in zip(blocks, invented[:, numbers:].T, strict=True):
        out[:, block] = values[:, None] == np.arange(1, 1 + block.stop - block.start)
