"""The classifiers for tables."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log2, sqrt
from typing import Any

import numpy as np

from rarefind.core.methods import Catalogue, Method, Parameter, deferred
from rarefind.tables.auto.budget import auto_seconds

AUTO = "auto"  # a model, and the name of the balancing that it does for itself
PAPER_MODEL = "linear-svm"
CALIBRATION_FOLDS = 3
MAX_TREE_ROWS = 100_000  # drawn for each tree of a forest, which bounds its memory


def _logistic_seconds(counts: np.ndarray, width: int, **_: float) -> float:
    return 0.01 + 5e-8 * counts.sum() * (width + 10 * len(counts))


@dataclass(frozen=True)
class ModelHook:
    make: Callable[..., Any]  # (**settings) -> an estimator
    # (class counts, width, **settings) -> rough seconds of one core, from timings on noisy data
    seconds: Callable[..., float] = _logistic_seconds
    # The inner folds that calibrate its scores. Three cost about twice its own training. With
    # None it has folds of its own, and keeps its scores on them as `out_of_fold_`.
    inner_folds: int | None = CALIBRATION_FOLDS
    has_rules: bool = False  # it is a tree that `tables.rules` can put into words


def _linear_svm_seconds(counts: np.ndarray, width: int, cost: float) -> float:
    visits = counts.sum() * (len(counts) - 1) * max(1, sqrt(cost))
    return 2e-4 * len(counts) ** 2 + 2e-8 * visits * (width + 60)


def _rbf_svm_seconds(counts: np.ndarray, width: int, **_: float) -> float:
    return 2e-3 * len(counts) + 7e-10 * float(counts.sum()) ** 2 * (width + 30)


def _forest_seconds(counts: np.ndarray, width: int, trees: int, **_: int) -> float:
    drawn = min(counts.sum(), MAX_TREE_ROWS)
    return trees * (1e-3 + 4e-9 * drawn * log2(drawn + 1) ** 2 * sqrt(width))


def _boosting_seconds(counts: np.ndarray, width: int, rounds: int, **_: float) -> float:
    trees = rounds * (len(counts) if len(counts) > 2 else 1)
    return trees * (1e-3 + (3e-9 * counts.sum() + 4e-5) * width)


def _neighbours_seconds(counts: np.ndarray, width: int, **_: int) -> float:
    """It trains at once. The time goes on predicting, a fold of about a fifth as many rows."""
    return 0.005 + 1e-11 * float(counts.sum()) ** 2 * (width + 50)


def _tree_seconds(counts: np.ndarray, width: int, depth: int, **_: int) -> float:
    return 0.003 + 1e-8 * counts.sum() * log2(counts.sum() + 1) * width * depth


_COST = Parameter(
    "cost",
    "Cost",
    "C: higher fits the training rows more closely.",
    1.0,
    1e-4,
    1e4,
    usual=(0.01, 0.1, 1.0, 10.0, 100.0),
)

MODELS: Catalogue[ModelHook] = Catalogue(
    "model for tables",
    Method(
        AUTO,
        "Auto",
        "Our own method: forests, boosting, a kernel and linear models, blended for Average "
        "Recall on the training rows alone. It balances the classes for itself.",
        ModelHook(
            deferred("rarefind.tables.estimators.auto:BlendClassifier"),
            auto_seconds,
            inner_folds=None,
        ),
    ),
    Method(
        PAPER_MODEL,
        "Linear SVM",
        "The paper's classifier: hinge loss, one class against one, features scaled to [0, 1].",
        ModelHook(deferred("rarefind.tables.estimators.svm:LinearSVM"), _linear_svm_seconds),
        (_COST,),
    ),
    Method(
        "rbf-svm",
        "RBF SVM",
        "An SVM with curved boundaries, on standardised features. Slow on many rows.",
        ModelHook(deferred("rarefind.tables.estimators.svm:RbfSVM"), _rbf_svm_seconds),
        (
            _COST,
            Parameter(
                "gamma",
                "Sharpness",
                "Gamma, as a multiple of 1 / the features' total variance.",
                1.0,
                1e-3,
                1e3,
                usual=(0.1, 1.0, 10.0),
            ),
        ),
    ),
    Method(
        "logistic",
        "Logistic regression",
        "Multinomial, with an L2 penalty, on standardised features.",
        ModelHook(deferred("rarefind.tables.estimators.logistic:StandardisedLogistic")),
        (_COST,),
    ),
    Method(
        "forest",
        "Random forest",
        "The mean of many decision trees, each grown on a random draw of rows and features.",
        ModelHook(deferred("rarefind.tables.estimators.trees:Forest"), _forest_seconds),
        (
            Parameter("trees", "Trees", "More are steadier, and slower.", 100, 1, 5000),
            Parameter(
                "leaf",
                "Rows in a leaf",
                "The fewest; more smooths the trees.",
                1,
                1,
                10000,
                usual=(1, 3, 10, 30),
            ),
        ),
    ),
    Method(
        "boosting",
        "Boosted trees",
        "Gradient boosting: small trees, each correcting those before it.",
        # On fewer rows it is much surer of itself, so its inner folds leave fewer out.
        ModelHook(
            deferred("rarefind.tables.estimators.trees:BoostedTrees"),
            _boosting_seconds,
            inner_folds=5,
        ),
        (
            Parameter("rounds", "Rounds", "How many trees for each class.", 100, 1, 5000),
            Parameter(
                "rate",
                "Learning rate",
                "How much each tree counts.",
                0.1,
                1e-3,
                1,
                usual=(0.03, 0.1, 0.3),
            ),
            Parameter("leaves", "Leaves", "The most in one tree.", 31, 2, 1024, usual=(4, 12, 31)),
        ),
    ),
    Method(
        "knn",
        "Nearest neighbours",
        "k-NN: the most alike training rows vote, on standardised features. Slow on many rows.",
        ModelHook(
            deferred("rarefind.tables.estimators.neighbours:NearestRows"), _neighbours_seconds
        ),
        (
            Parameter(
                "neighbours",
                "Neighbours",
                "k: how many rows vote.",
                5,
                1,
                1000,
                usual=(1, 3, 5, 11, 21, 41),
            ),
        ),
    ),
    Method(
        "naive-bayes",
        "Naive Bayes",
        "Takes each feature as separate evidence: normal curves for numbers, counts for words.",
        ModelHook(deferred("rarefind.tables.estimators.bayes:NaiveBayes")),
    ),
    Method(
        "tree",
        "Decision tree",
        "One small tree (CART). The results give its rules, in the columns' own units.",
        ModelHook(
            deferred("rarefind.tables.estimators.trees:DecisionTree"), _tree_seconds, has_rules=True
        ),
        (
            Parameter(
                "depth",
                "Depth",
                "The most conditions in one rule.",
                4,
                1,
                30,
                usual=(2, 3, 4, 6, 8),
            ),
            Parameter(
                "leaf",
                "Rows in a leaf",
                "The fewest that a rule rests on.",
                2,
                1,
                10000,
                usual=(2, 10, 30),
            ),
        ),
    ),
)
