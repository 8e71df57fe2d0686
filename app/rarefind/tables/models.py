"""The classifiers for tables."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log2, sqrt

from rarefind.core.methods import Catalogue, Method, Parameter
from rarefind.tables import svm
from rarefind.tables.predictors import Member
from rarefind.tables.trees import MAX_TREE_ROWS, fit_boosting, fit_forest

AUTO = "auto"  # a model, and the name of the balancing that it does for itself
PAPER_MODEL = "linear-svm"


@dataclass(frozen=True)
class Learner:
    fit: Callable[..., Member]  # (sample, seed, **settings)
    # (rows, width, classes, **settings) -> rough seconds of one core, from timings on noisy data
    seconds: Callable[..., float]


def _linear_svm_seconds(rows: int, width: int, classes: int, cost: float) -> float:
    return 2e-4 * classes**2 + 2e-8 * rows * (width + 60) * (classes - 1) * max(1, sqrt(cost))


def _rbf_svm_seconds(rows: int, width: int, classes: int, **_: float) -> float:
    return 2e-3 * classes + 7e-10 * rows**2 * (width + 30)


def _logistic_seconds(rows: int, width: int, classes: int, **_: float) -> float:
    return 0.01 + 5e-8 * rows * (width + 10 * classes)


def _forest_seconds(rows: int, width: int, classes: int, trees: int, **_: int) -> float:
    drawn = min(rows, MAX_TREE_ROWS)
    return trees * (1e-3 + 4e-9 * drawn * log2(drawn + 1) ** 2 * sqrt(width))


def _boosting_seconds(rows: int, width: int, classes: int, rounds: int, **_: float) -> float:
    return rounds * (classes if classes > 2 else 1) * (1e-3 + (3e-9 * rows + 4e-5) * width)


_COST = Parameter("cost", "Cost", "C: higher fits the training rows more closely.", 1.0, 1e-4, 1e4)

MODELS: Catalogue[Learner] = Catalogue(
    "model for tables",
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
        Learner(fit_boosting, _boosting_seconds),
        (
            Parameter("rounds", "Rounds", "How many trees for each class.", 100, 1, 5000),
            Parameter("rate", "Learning rate", "How much each tree counts.", 0.1, 1e-3, 1),
            Parameter("leaves", "Leaves", "The most in one tree.", 31, 2, 1024),
        ),
    ),
)
