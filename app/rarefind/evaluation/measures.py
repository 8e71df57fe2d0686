"""The measures of a classifier, any of which can rank. Higher is always better.

Each is a statistic of tallies that add up over groups, so that one test and one interval serve
them all. The window's process cannot import scikit-learn; the tests hold each measure to it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rarefind.core.methods import Catalogue, Method
from rarefind.evaluation import classes
from rarefind.evaluation.classes import cross_counts, shares
from rarefind.evaluation.costs import Costs, cost_matrix
from rarefind.evaluation.curves import ClassScores
from rarefind.evaluation.jackknife import measure_interval
from rarefind.evaluation.scored import Scored
from rarefind.evaluation.significance import MAX_BLOCKS

AVERAGE_RECALL, SAVINGS = "average-recall", "savings"


@dataclass(frozen=True, eq=False)
class Outcomes:
    """Held-out predictions, with what the user cares about."""

    scored: Scored
    rare: int
    costs: Costs

    @cached_property
    def counts(self) -> np.ndarray:
        return self.scored.confusion.sum(axis=1)

    @cached_property
    def margins(self) -> np.ndarray:
        """Each group's hits, labels and predictions: (groups, 3 × classes), the rare first."""
        scored, (hits, totals) = self.scored, self.scored.tallies()
        flagged = cross_counts(scored.units % MAX_BLOCKS, scored.predicted, hits.shape)
        parts = hits, totals, flagged / scored.repeats
        return np.hstack([np.roll(part, -self.rare, axis=1) for part in parts])

    @property
    def targets(self) -> list[int]:
        """The classes that are set against the rest: the rare one of two, or each of more."""
        present = np.flatnonzero(self.counts).tolist()
        return [] if len(present) < 2 else [self.rare] if len(self.counts) == 2 else present

    @cached_property
    def class_scores(self) -> list[ClassScores]:
        scored = self.scored
        return [ClassScores(scored.scores[:, k], scored.gold == k) for k in self.targets]

    def by_group(self, *columns: np.ndarray) -> np.ndarray:
        groups = self.scored.units % MAX_BLOCKS
        return np.column_stack([np.bincount(groups, each, MAX_BLOCKS) for each in columns])


@dataclass(frozen=True)
class Measure:
    statistic: Callable[[np.ndarray], np.ndarray]  # from tallies (..., kinds) summed over groups
    chance: Callable[[Outcomes], float] | None = None  # the most that guessing can expect
    tallies: Callable[[Outcomes], np.ndarray] = lambda outcomes: outcomes.margins
    uses_scores: bool = False  # and not the predicted classes
    needs_probabilities: bool = False
    limits: tuple[float, float] = (0, 1)

    def value(self, outcomes: Outcomes) -> float:
        """NaN where it is not defined, as the area under a curve is not for one class."""
        return float(self.statistic(self.tallies(outcomes).sum(axis=0)))

    def interval(self, outcomes: Outcomes) -> tuple[float, float]:
        ends = measure_interval(self.tallies(outcomes), self.statistic, self.step(outcomes))
        low, high = np.clip(ends, *self.limits).tolist()
        return low, high

    def step(self, outcomes: Outcomes) -> float:
        """How far one row of the smallest class can move it. Brier skill needs no such margin."""
        if self.needs_probabilities or not outcomes.targets:
            return 0.0
        if self.uses_scores:  # by falling half way down the ranking
            fewest = outcomes.counts[outcomes.targets].min() / outcomes.scored.repeats
            return 0.5 / float(fewest * len(outcomes.targets))
        scored = outcomes.scored
        smallest, largest = classes.smallest_class(outcomes.counts), outcomes.counts.argmax()
        at = np.flatnonzero(scored.gold == smallest)[0]
        predicted, same_row = scored.predicted.copy(), scored.rows == scored.rows[at]
        predicted[same_row] = largest if predicted[at] == smallest else smallest
        changed = Outcomes(replace(scored, predicted=predicted), outcomes.rare, outcomes.costs)
        return abs(self.value(changed) - self.value(outcomes))


def _split(tallies: np.ndarray) -> list[np.ndarray]:
    """Hits, labels and predictions, each with the classes first, which NumPy sums quickest."""
    return np.split(np.ascontiguousarray(np.moveaxis(tallies, -1, 0)), 3)


def _or_zero(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    """Tallies are sums of fractions, so a whole that should be zero may be a hair off it."""
    return part / np.where(whole > 1e-9, whole, np.inf)


def _average_recall(tallies: np.ndarray) -> np.ndarray:
    hits, labels, _ = _split(tallies)
    return _or_zero(_or_zero(hits, labels).sum(axis=0), (labels > 1e-9).sum(axis=0))


def _g_mean(tallies: np.ndarray) -> np.ndarray:
    hits, labels, _ = _split(tallies)
    present = labels > 1e-9
    recalls = np.where(present, _or_zero(hits * (hits > 1e-9), labels), 1)
    return (recalls ** (1 / np.maximum(present.sum(axis=0), 1))).prod(axis=0)


def _beyond_chance(tallies: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Accuracy less that of shuffled predictions, and the shares of labels and predictions."""
    hits, labels, flagged = _split(tallies)
    hits, labels, flagged = (_or_zero(part, labels.sum(axis=0)) for part in (hits, labels, flagged))
    return (hits - labels * flagged).sum(axis=0), labels, flagged


def _mcc(tallies: np.ndarray) -> np.ndarray:
    gain, labels, flagged = _beyond_chance(tallies)
    spread = (1 - (labels**2).sum(axis=0)) * (1 - (flagged**2).sum(axis=0))
    return _or_zero(gain, np.sqrt(np.maximum(spread, 0)))


def kappa(tallies: np.ndarray) -> np.ndarray:
    """Cohen's, from each class's hits, then its labels, then its predictions."""
    gain, labels, flagged = _beyond_chance(tallies)
    return _or_zero(gain, 1 - (labels * flagged).sum(axis=0))


def _accuracy(tallies: np.ndarray) -> np.ndarray:
    hits, labels, _ = _split(tallies)
    return _or_zero(hits.sum(axis=0), labels.sum(axis=0))


def _rare_precision(tallies: np.ndarray) -> np.ndarray:
    hits, _, flagged = _split(tallies)
    return _or_zero(hits[0], flagged[0])


def _rare_f(tallies: np.ndarray) -> np.ndarray:
    hits, labels, flagged = _split(tallies)
    return _or_zero(2 * hits[0], labels[0] + flagged[0])


def _ratio(tallies: np.ndarray) -> np.ndarray:
    return shares(tallies[..., 0], tallies[..., 1])


def _skill(tallies: np.ndarray) -> np.ndarray:
    return 1 - _ratio(tallies)


def _area_tallies(outcomes: Outcomes, areas: list[tuple[float, np.ndarray]]) -> np.ndarray:
    """An area is no sum over rows, so each row gets its influence on it, as in DeLong's test, and
    a share of the whole. The shares follow the variance, which comes from the rare rows."""
    if not areas:
        return np.zeros((MAX_BLOCKS, 2))
    share = 1 / outcomes.counts[outcomes.scored.gold].astype(float) ** 2
    share /= share.sum()
    parts = sum(area * share + influence for area, influence in areas)
    return outcomes.by_group(np.divide(parts, len(areas)), share)


def _roc_tallies(outcomes: Outcomes) -> np.ndarray:
    return _area_tallies(outcomes, [each.roc_area() for each in outcomes.class_scores])


def _precision_tallies(outcomes: Outcomes) -> np.ndarray:
    return _area_tallies(outcomes, [each.average_precision() for each in outcomes.class_scores])


def _brier_tallies(outcomes: Outcomes) -> np.ndarray:
    """The squared errors of the probabilities, and those of the base rates."""
    scored, rates = outcomes.scored, outcomes.counts / outcomes.counts.sum()
    of_label = scored.scores[np.arange(len(scored.gold)), scored.gold]
    errors = (scored.scores**2).sum(axis=1, dtype=float) - 2 * of_label + 1
    return outcomes.by_group(errors, rates @ rates - 2 * rates[scored.gold] + 1)


def _information_tallies(outcomes: Outcomes) -> np.ndarray:
    scored, counts = outcomes.scored, outcomes.counts
    cells = scored.confusion[scored.gold, scored.predicted] / counts[scored.gold]
    bits = np.log2(cells * counts.sum() / scored.confusion.sum(axis=0)[scored.predicted])
    return outcomes.by_group(bits, np.ones(len(bits)))


def _cost_tallies(outcomes: Outcomes) -> np.ndarray:
    """What the predictions cost, and what the cheapest one answer for every row would."""
    scored, matrix = outcomes.scored, cost_matrix(outcomes.costs, outcomes.scored.classes)
    cheapest = (outcomes.counts @ matrix).argmin()
    return outcomes.by_group(matrix[scored.gold, scored.predicted], matrix[scored.gold, cheapest])


def _one_in_classes(outcomes: Outcomes) -> float:
    return classes.chance_recall(outcomes.counts)


def _base_rate(outcomes: Outcomes) -> float:
    return float(
        outcomes.counts[outcomes.targets or [outcomes.rare]].mean() / outcomes.counts.sum()
    )


def _zero(_: Outcomes) -> float:
    return 0.0


MEASURES = Catalogue(
    "measure",
    Method(
        AVERAGE_RECALL,
        "Average Recall",
        "The mean of the classes' recalls, also called balanced accuracy.",
        Measure(_average_recall, _one_in_classes),
    ),
    Method(
        "roc-auc",
        "ROC area",
        "How often a row of a class outscores another row (AUC); of many classes, the mean.",
        Measure(_ratio, lambda _: 0.5, _roc_tallies, uses_scores=True),
    ),
    Method(
        "average-precision",
        "Average precision",
        "The area under the rare class's precision-recall curve; of many classes, the mean.",
        Measure(_ratio, _base_rate, _precision_tallies, uses_scores=True),
    ),
    Method(
        "mcc",
        "MCC",
        "Matthews's correlation between labels and predictions.",
        Measure(_mcc, _zero, limits=(-1, 1)),
    ),
    Method(
        "g-mean",
        "G-mean",
        "The geometric mean of the classes' recalls: 0 if any class is never found.",
        Measure(_g_mean, _one_in_classes),
    ),
    Method(
        "kappa",
        "Kappa",
        "Cohen's agreement between labels and predictions, beyond chance.",
        Measure(kappa, _zero, limits=(-1, 1)),
    ),
    Method(
        "brier-skill",
        "Brier skill",
        "How much of the base rates' squared error the probabilities remove.",
        Measure(
            _skill,
            _zero,
            _brier_tallies,
            uses_scores=True,
            needs_probabilities=True,
            limits=(-np.inf, 1),
        ),
    ),
    Method(
        "rare-precision",
        "Rare precision",
        "The share of the rows taken for the rare class that belong to it.",
        Measure(_rare_precision),
    ),
    Method(
        "rare-f",
        "Rare F",
        "The harmonic mean of the rare class's precision and recall (F1).",
        Measure(_rare_f),
    ),
    Method(
        "accuracy",
        "Accuracy",
        "The share of rows predicted rightly, which a common class dominates.",
        Measure(_accuracy, lambda outcomes: outcomes.counts.max() / outcomes.counts.sum()),
    ),
    Method(
        "mutual-information",
        "Mutual information",
        "What the predictions tell about the labels, in bits.",
        Measure(_ratio, _zero, _information_tallies, limits=(0, np.inf)),
    ),
    Method(
        SAVINGS,
        "Savings",
        "The share of cost saved, against the cheapest one answer for every row.",
        Measure(_skill, _zero, _cost_tallies, limits=(-np.inf, 1)),
    ),
)
