"""The ways of balancing a skewed training set that Rosenberg (2012) compares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rarefind.core.methods import Catalogue, Method, Parameter, deferred
from rarefind.tables.matrix import TrainingMatrix

NO_BALANCING = "none"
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


def _smote_notes(data: TrainingMatrix, names: Sequence[str], neighbours: int) -> tuple[str, ...]:
    notes = [
        f"SMOTE lowered k below {neighbours} for “{name}”, which has too few training rows."
        if count > 1
        else f"SMOTE copied the one training row of “{name}”, which has no neighbour."
        for count, name in zip(data.counts, names, strict=True)
        if count <= neighbours and count < data.counts.max()
    ]
    if sum(block.stop - block.start for block in data.one_hot_blocks) == data.x.shape[1]:
        notes.append("Every feature is categorical, so SMOTE ran in its categorical form.")
    return tuple(notes)


def _smote_seconds(counts: np.ndarray, width: int, categorical: int) -> float:
    pairs, invented = (np.sort(counts)[:-1] ** 2.0).sum(), (counts.max() - counts).sum()
    per_pair = 1e-8 if categorical else 3e-11 * (width + 50)
    return 0.005 * len(counts) + per_pair * pairs + invented * (2e-8 * width + 1.5e-5 * categorical)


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
        (Parameter("neighbours", "Neighbours", "k: how many near rows to draw on.", 5, 1, 50),),
    ),
    Method(
        "ensemble",
        "Ensemble sampling",
        "Split the largest class into parts, train a model on each, and let them vote.",
        StrategyHook(
            deferred("rarefind.tables.estimators.balancing:EnsembleSampling"), ensemble_sizes
        ),
    ),
)
