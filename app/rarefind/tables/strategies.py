"""The ways of balancing a skewed training set: the six of Rosenberg (2012), and later ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from rarefind.core.methods import Catalogue, Method, Parameter, deferred
from rarefind.tables.matrix import TrainingMatrix

NO_BALANCING = "none"
PAPER_STRATEGIES = (NO_BALANCING, "weight", "under", "over", "smote", "ensemble")  # the default
Sizes = tuple[int, np.ndarray]  # how many models are trained, and the class counts that each sees


@dataclass(frozen=True)
class StrategyHook:
    # (**settings) -> a sampler, or an estimator that wraps its parameter `estimator`
    make: Callable[..., Any]
    sizes: Callable[..., Sizes] = lambda counts, **_: (1, counts)
    # (training matrix, class names, **settings) -> what the user should know
    notes: Callable[..., tuple[str, ...]] = lambda *_, **__: ()
    # (class counts, width, categorical features) -> rough seconds, where they matter
    seconds: Callable[[np.ndarray, int, int], float] = lambda *_: 0


def undersampled_sizes(counts: np.ndarray, to_smallest: bool) -> Sizes:
    return 1, np.minimum(counts, counts.min() if to_smallest else np.sort(counts)[-2])


def ensemble_sizes(counts: np.ndarray) -> Sizes:
    *smaller, largest = np.sort(counts)
    models = max(1, round(largest / smaller[-1]))
    return models, np.append(smaller, largest // models)


def _oversampled_sizes(counts: np.ndarray, **_: int) -> Sizes:
    return 1, np.full(len(counts), counts.max())


def _tiny_class_notes(
    method: str, data: TrainingMatrix, names: Sequence[str], neighbours: int
) -> tuple[str, ...]:
    return tuple(
        f"{method} lowered k below {neighbours} for “{name}”, which has too few training rows."
        if count > 1
        else f"{method} copied the one training row of “{name}”, which has no neighbour."
        for count, name in zip(data.counts, names, strict=True)
        if count <= neighbours and count < data.counts.max()
    )


def _smote_notes(data: TrainingMatrix, names: Sequence[str], neighbours: int) -> tuple[str, ...]:
    notes = list(_tiny_class_notes("SMOTE", data, names, neighbours))
    if sum(block.stop - block.start for block in data.one_hot_blocks) == data.x.shape[1]:
        notes.append("Every feature is categorical, so SMOTE ran in its categorical form.")
    return tuple(notes)


def _smote_seconds(counts: np.ndarray, width: int, categorical: int) -> float:
    pairs, invented = (np.sort(counts)[:-1] ** 2.0).sum(), (counts.max() - counts).sum()
    per_pair = 1e-8 if categorical else 3e-11 * (width + 50)
    return 0.005 * len(counts) + per_pair * pairs + invented * (2e-8 * width + 1.5e-5 * categorical)


def _border_seconds(counts: np.ndarray, width: int, _: int) -> float:
    return _smote_seconds(counts, width, 0) + _search_seconds(np.sort(counts)[:-1], counts, width)


def _cleaning_seconds(counts: np.ndarray, width: int, _: int) -> float:
    return _search_seconds(counts, counts, width)


def _search_seconds(sought: np.ndarray, among: np.ndarray, width: int) -> float:
    return 0.005 + 3e-11 * (width + 50) * float(sought.sum()) * float(among.sum())


def _of_largest(cleaner: str) -> Callable[..., Any]:
    """imbalanced-learn spares only the smallest class, and would all but empty other rare ones."""
    return partial(deferred(f"{_SAMPLERS}:{cleaner}"), sampling_strategy="majority")


_SAMPLERS = "rarefind.tables.estimators.neighbour_samplers"
_NEIGHBOURS = Parameter(
    "neighbours", "Neighbours", "k: how many near rows to draw on.", 5, 1, 50, usual=(3, 5, 9)
)

STRATEGIES: Catalogue[StrategyHook] = Catalogue(
    "balancing strategy for tables",
    Method(
        NO_BALANCING,
        "No balancing",
        "Train on the rows as they are: the paper's no-modification baseline.",
        StrategyHook(lambda: None),
    ),
    Method(
        "weight",
        "Weighting",
        "Importance weighting: a row counts for 1 / the size of its class.",
        StrategyHook(deferred("rarefind.tables.estimators.balancing:ImportanceWeighting")),
    ),
    Method(
        "under",
        "Undersampling",
        "Cut the largest class to the size of the second largest.",
        StrategyHook(
            deferred("rarefind.tables.estimators.samplers:undersampler"), undersampled_sizes
        ),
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
        StrategyHook(deferred("imblearn.over_sampling:RandomOverSampler"), _oversampled_sizes),
    ),
    Method(
        "smote",
        "SMOTE",
        "Grow every class to the size of the largest with rows invented between neighbours.",
        StrategyHook(
            deferred("rarefind.tables.estimators.samplers:MixedSMOTE"),
            _oversampled_sizes,
            _smote_notes,
            _smote_seconds,
        ),
        (_NEIGHBOURS,),
    ),
    Method(
        "ensemble",
        "Ensemble sampling",
        "Split the largest class into parts, train a model on each, and let them vote.",
        StrategyHook(
            deferred("rarefind.tables.estimators.balancing:EnsembleSampling"), ensemble_sizes
        ),
    ),
    Method(
        "adasyn",
        "ADASYN",
        "SMOTE that invents most beside the rows that are hardest to learn. A class with no such "
        "rows gets plain SMOTE.",
        StrategyHook(
            deferred(f"{_SAMPLERS}:MixedADASYN"),
            _oversampled_sizes,
            partial(_tiny_class_notes, "ADASYN"),
            _border_seconds,
        ),
        (_NEIGHBOURS,),
    ),
    Method(
        "borderline",
        "Borderline-SMOTE",
        "SMOTE that invents only beside rows on the border with another class. A class with no "
        "such rows gets plain SMOTE.",
        StrategyHook(
            deferred(f"{_SAMPLERS}:MixedBorderlineSMOTE"),
            _oversampled_sizes,
            partial(_tiny_class_notes, "Borderline-SMOTE"),
            _border_seconds,
        ),
        (_NEIGHBOURS,),
    ),
    Method(
        "tomek",
        "Tomek links",
        "Drop a row of the largest class if it and one of another are each other's nearest.",
        StrategyHook(_of_largest("TomekCleaning"), seconds=_cleaning_seconds),
    ),
    Method(
        "enn",
        "ENN",
        "Edited nearest neighbours: drop a row of the largest class if any of its nearest is of "
        "another.",
        StrategyHook(_of_largest("NeighbourCleaning"), seconds=_cleaning_seconds),
        (
            Parameter(
                "neighbours",
                "Neighbours",
                "k: how many near rows must agree.",
                3,
                1,
                50,
                usual=(1, 3, 5),
            ),
        ),
    ),
)
