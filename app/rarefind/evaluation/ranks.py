"""Methods ranked over many data sets, and tested as Demšar (2006) advises.

Scores are an array (data sets, methods), in which higher is better.
"""

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from rarefind.evaluation.significance import LEVEL

DECIMALS = 10  # scores that differ only by the order of their sums are tied
EXACT_UP_TO = 50  # data sets, as in SciPy


@dataclass(frozen=True, eq=False)
class RankTests:
    """The square arrays are of the row's method against the column's."""

    ranks: np.ndarray  # like the scores; 1 is the best, and ties share their mean
    wins: np.ndarray
    statistic: float  # Friedman's chi-square; NaN with under three methods or two data sets
    p: float  # Friedman's; with two methods, Wilcoxon's
    critical_difference: float  # Nemenyi's, between mean ranks
    nemenyi: np.ndarray
    wilcoxon: np.ndarray  # with Holm's correction for all the pairs

    @property
    def mean_ranks(self) -> np.ndarray:
        return self.ranks.mean(axis=0)

    @property
    def order(self) -> list[int]:
        return np.argsort(self.mean_ranks, kind="stable").tolist()

    @property
    def ties(self) -> np.ndarray:
        return len(self.ranks) - self.wins - self.wins.T

    def in_order(self) -> "RankTests":
        """With the best method first."""
        pairs = np.ix_(self.order, self.order)
        square = {name: getattr(self, name)[pairs] for name in ("wins", "nemenyi", "wilcoxon")}
        return replace(self, ranks=self.ranks[:, self.order], **square)

    def differ(self, pairwise: np.ndarray) -> np.ndarray:
        """No pair counts as different unless the methods differ as a whole."""
        return (pairwise <= LEVEL) & (self.p <= LEVEL)


def rank_tests(scores: np.ndarray) -> RankTests:
    from scipy import stats

    scores = scores.round(DECIMALS)
    datasets, methods = scores.shape
    ranks = stats.rankdata(-scores, axis=1)
    wins = (scores[:, :, None] > scores[:, None, :]).sum(axis=0)
    nemenyi, wilcoxon = np.ones((2, methods, methods))
    if datasets < 2 or methods < 2 or not wins.any():
        return RankTests(ranks, wins, np.nan, 1.0, np.nan, nemenyi, wilcoxon)

    means, error = ranks.mean(axis=0), np.sqrt(methods * (methods + 1) / (12 * datasets))
    pairs = np.triu_indices(methods, 1)
    spread = stats.studentized_range(methods, np.inf)
    nemenyi[pairs] = spread.sf(np.abs(means[:, None] - means)[pairs] / error)
    wilcoxon[pairs] = holm(np.array([_signed_ranks(a - b) for a, b in combinations(scores.T, 2)]))
    statistic, p = stats.friedmanchisquare(*scores.T) if methods > 2 else (np.nan, wilcoxon[0, 1])
    difference = float(spread.isf(LEVEL) * error)
    both_ways = (np.minimum(each, each.T) for each in (nemenyi, wilcoxon))
    return RankTests(ranks, wins, float(statistic), float(p), difference, *both_ways)


def _signed_ranks(differences: np.ndarray) -> float:
    from scipy.stats import wilcoxon

    differences = differences.round(DECIMALS)
    if not len(differences := differences[differences != 0]):
        return 1.0
    # Left to itself, SciPy tries every permutation when there are ties, which takes seconds a pair.
    method = "exact" if len(differences) <= EXACT_UP_TO else "asymptotic"
    return float(wilcoxon(differences, method=method).pvalue)


def holm(p: np.ndarray) -> np.ndarray:
    order, corrected = np.argsort(p), np.empty(len(p))
    corrected[order] = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return corrected.clip(max=1)


def cliques(differ: np.ndarray) -> list[tuple[int, int]]:
    """The first and last of each longest run of methods in which no two differ."""
    found: list[tuple[int, int]] = []
    for first in range(len(differ)):
        last = first
        while last + 1 < len(differ) and not differ[last + 1, first : last + 1].any():
            last += 1
        if last > (found[-1][1] if found and found[-1][1] > first else first):
            found.append((first, last))
    return found


def complete_part(scores: np.ndarray) -> tuple[list[int], list[int]]:
    """The data sets and methods to rank, so that no score is missing (NaN).

    Whichever has the largest share of gaps goes first, and of equals the method.
    """
    datasets, methods = list(range(scores.shape[0])), list(range(scores.shape[1]))
    while (gaps := np.isnan(scores[np.ix_(datasets, methods)])).any():
        by_dataset, by_method = gaps.mean(axis=1), gaps.mean(axis=0)
        if by_dataset.max() > by_method.max():
            del datasets[by_dataset.argmax()]
        else:
            del methods[by_method.argmax()]
    return (datasets, methods) if datasets and methods else ([], [])
