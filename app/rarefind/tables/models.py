"""The classifiers for tables."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log2, sqrt
from typing import Any

import numpy as np

from rarefind.core.methods import Catalogue, Method, Parameter
from rarefind.tables import svm
from rarefind.tables.auto.blend import Blend
from rarefind.tables.auto.effort import auto_seconds
from rarefind.tables.calibration import Unseen
from rarefind.tables.sample import Sample
from rarefind.tables.trees import MAX_TREE_ROWS, fit_boosting, fit_forest

AUTO = "auto"  # a model, and the name of the balancing that it does for itself
PAPER_MODEL = "linear-svm"


@dataclass(frozen=True)
class Learner:
    fit: Callable[..., Any]  # (sample, seed, **settings) -> one of the predictors
    # (class counts, width, **settings) -> rough seconds of one core, from timings on noisy data
    seconds: Callable[..., float]
    # The inner folds that calibrate its scores. Three cost about twice its own training. With
    # None it has folds of its own, and `fit` also gives its scores on them, as `Unseen`.
    inner_folds: int | None = 3


def _fit_auto(sample: Sample, seed: int) -> tuple[Blend, Unseen]:
    from rarefind.tables.auto.fitting import fit_blend

    return fit_blend(sample, seed)


def _linear_svm_seconds(counts: np.ndarray, width: int, cost: float) -> float:
    visits = counts.sum() * (len(counts) - 1) * max(1, sqrt(cost))
    return 2e-4 * len(counts) ** 2 + 2e-8 * visits * (width + 60)


def _rbf_svm_seconds(counts: np.ndarray, width: int, **_: float) -> float:
    return 2e-3 * len(counts) + 7e-10 * float(counts.sum()) ** 2 * (width + 30)


def _logistic_seconds(counts: np.ndarray, width: int, **_: float) -> float:
    return 0.01 + 5e-8 * counts.sum() * (width + 10 * len(counts))


def _forest_seconds(counts: np.ndarray, width: int, trees: int, **_: int) -> float:
    drawn = min(counts.sum(), MAX_TREE_ROWS)
    return trees * (1e-3 + 4e-9 * drawn * log2(drawn + 1) ** 2 * sqrt(width))


def _boosting_seconds(counts: np.ndarray, width: int, rounds: int, **_: float) -> float:
    trees = rounds * (len(counts) if len(counts) > 2 else 1)
    return trees * (1e-3 + (3e-9 * counts.sum() + 4e-5) * width)


_COST = Parameter("cost", "Cost", "C: higher fits the training rows more closely.", 1.0, 1e-4, 1e4)

MODELS: Catalogue[Learner] = Catalogue(
    "model for tables",
    Method(
        AUTO,
        "Auto",
        "Our own method: forests, boosting, a kernel and linear models, blended for Average "
        "Recall on the training rows alone. It balances the classes for itself.",
        Learner(_fit_auto, auto_seconds, inner_folds=None),
    ),
    Method(
        PAPER_MODEL,
        "Linear SVM",
        "The paper's classifier: hinge loss, one class against one, features scaled to [0, 1].",
        Learner(svm.fit_linear_svm, _linear_svm_seconds),
        (_COST,),
    ),
    Method(
        "rbf-svm",
        "RBF SVM",
        "An SVM with curved boundaries, on standardised features. Slow on many rows.",
        Learner(svm.fit_rbf_svm, _rbf_svm_seconds),
        (
            _COST,
            Parameter(
                "gamma",
                "Sharpness",
                "Gamma, as a multiple of 1 / the features' total variance.",
                1.0,
                1e-3,
                1e3,
            ),
        ),
    ),
    Method(
        "logistic",
        "Logistic regression",
        "Multinomial, with an L2 penalty, on standardised features.",
        Learner(svm.fit_logistic, _logistic_seconds),
        (_COST,),
    ),
    Method(
        "forest",
        "Random forest",
        "The mean of many decision trees, each grown on a random draw of rows and features.",
        Learner(fit_forest, _forest_seconds),
        (
            Parameter("trees", "Trees", "More are steadier, and slower.", 100, 1, 5000),
            Parameter("leaf", "Rows in a leaf", "The fewest; more smooths the trees.", 1, 1, 10000),
        ),
    ),
    Method(
        "boosting",
        "Boosted trees",
        "Gradient boosting: small trees, each correcting those before it.",
        # On fewer rows it is much surer of itself, so its inner folds leave fewer out.
        Learner(fit_boosting, _boosting_seconds, inner_folds=5),
        (
            Parameter("rounds", "Rounds", "How many trees for each class.", 100, 1, 5000),
            Parameter("rate", "Learning rate", "How much each tree counts.", 0.1, 1e-3, 1),
            Parameter("leaves", "Leaves", "The most in one tree.", 31, 2, 1024),
        ),
    ),
)
