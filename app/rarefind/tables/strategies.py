"""The ways of balancing a skewed training set that Rosenberg (2012) compares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from rarefind.core.methods import Catalogue, Method, Parameter
from rarefind.tables.sample import Sample, even_weights
from rarefind.tables.smote import smote, smote_notes, smote_seconds

Sizes = tuple[int, np.ndarray]


@dataclass(frozen=True)
class Strategy:
    # (sample, random, **settings) -> a training set for each model that is to vote
    sets: Callable[..., Iterator[Sample]]
    # (class counts, **settings) -> how many sets there will be, and the class counts of each
    sizes: Callable[..., Sizes]
    # (sample, class names, **settings) -> what the user should know
    notes: Callable[..., tuple[str, ...]] = lambda *_, **__: ()
    # (class counts, width, categorical features) -> rough seconds, where they matter
    seconds: Callable[[np.ndarray, int, int], float] = lambda *_: 0


def _as_it_is(sample: Sample, random: np.random.Generator) -> Iterator[Sample]:
    yield sample


def _weighted(sample: Sample, random: np.random.Generator) -> Iterator[Sample]:
    yield replace(sample, weights=even_weights(sample.y))


def _ceiling(counts: np.ndarray, to_smallest: bool = False) -> int:
    return int(counts.min() if to_smallest else np.sort(counts)[-2])


def _undersampled(
    sample: Sample, random: np.random.Generator, to_smallest: bool
) -> Iterator[Sample]:
    ceiling = _ceiling(sample.counts, to_smallest)
    kept = [random.permutation(rows)[:ceiling] for rows in sample.rows_by_class()]
    yield sample.take(np.sort(np.concatenate(kept)))


def _oversampled(sample: Sample, random: np.random.Generator) -> Iterator[Sample]:
    largest = sample.counts.max()
    grown = [np.resize(random.permutation(rows), largest) for rows in sample.rows_by_class()]
    yield sample.take(np.concatenate(grown))


def _ensemble_sizes(counts: np.ndarray) -> Sizes:
    parts = max(1, round(counts.max() / _ceiling(counts)))
    return parts, np.append(np.sort(counts)[:-1], counts.max() // parts)


def _ensemble(sample: Sample, random: np.random.Generator) -> Iterator[Sample]:
    largest = sample.y == sample.counts.argmax()
    others = np.flatnonzero(~largest)
    parts, _ = _ensemble_sizes(sample.counts)
    for part in np.array_split(random.permutation(np.flatnonzero(largest)), parts):
        yield sample.take(np.sort(np.concatenate([others, part])))


def _same_size(counts: np.ndarray) -> Sizes:
    return 1, counts


def _cut_size(counts: np.ndarray, to_smallest: bool) -> Sizes:
    return 1, np.minimum(counts, _ceiling(counts, to_smallest))


def _grown_size(counts: np.ndarray, **_: int) -> Sizes:
    return 1, np.full(len(counts), counts.max())


STRATEGIES: Catalogue[Strategy] = Catalogue(
    "balancing strategy for tables",
    Method(
        "none",
        "No balancing",
        "Train on the rows as they are: the paper's no-modification baseline.",
        Strategy(_as_it_is, _same_size),
    ),
    Method(
        "weight",
        "Weighting",
        "Importance weighting: a row counts for 1 / the size of its class.",
        Strategy(_weighted, _same_size),
    ),
    Method(
        "under",
        "Undersampling",
        "Cut the largest class to the size of the second largest.",
        Strategy(_undersampled, _cut_size),
        (
            Parameter(
                "to_smallest",
                "Cut all to the smallest",
                "Cut every class to the size of the smallest instead.",
                False,
            ),
        ),
    ),
    Method(
        "over",
        "Oversampling",
        "Repeat rows until every class is as large as the largest.",
        Strategy(_oversampled, _grown_size),
    ),
    Method(
        "smote",
        "SMOTE",
        "Grow every class to the size of the largest with rows invented between neighbours.",
        Strategy(smote, _grown_size, smote_notes, smote_seconds),
        (Parameter("neighbours", "Neighbours", "k: how many near rows to draw on.", 5, 1, 50),),
    ),
    Method(
        "ensemble",
        "Ensemble sampling",
        "Split the largest class into parts, train a model on each, and let them vote.",
        Strategy(_ensemble, _ensemble_sizes),
    ),
)
