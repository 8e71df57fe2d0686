"""Which unlabelled rows are likeliest to be of the class that is sought."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES, members
from rarefind.data.table import Column, Table
from rarefind.tables.encoding import encode, learn_encoding
from rarefind.tables.prose import learn_words
from rarefind.tables.screening import screen
from rarefind.text.ranker import Ranker

PRESUMED_NEGATIVES = 500  # drawn afresh for each fit, so that no find stays hidden among them
PRESUMED_WEIGHT = 0.5
MOST_OF_A_KIND = 2000  # finds, and other rows, that are learned from: the SVM's time is quadratic
TREES, COST = 100, 3.0
WORDS_APART = (0.1, 3.0)  # deviations between finds and others: always a little, and never sure
_MOST_LOG_ODDS = 20  # keeps a score below 1
_BATCH_ROWS = 10_000
_MOST_TIED = 0.1  # of the rows may share one value, in a column that is to be known by its ranks
Scaling = Callable[[np.ndarray], np.ndarray]  # from rows to their features


@dataclass(frozen=True, eq=False)
class RowRanker(Ranker):
    """The mean opinion of extremely randomised trees and an RBF SVM, on every row of one table.

    The trees do better on a few uneven measurements, and the SVM on many alike. Each column of
    prose then moves the odds.
    """

    scores: np.ndarray

    @classmethod
    def fit(
        cls, table: Any, labels: Labels, background: np.ndarray = NO_RANGES, seed: int = 0
    ) -> Self:
        others = np.setdiff1d(members(labels.checked), labels.starts)
        random = np.random.default_rng([seed, len(labels.starts), len(others)])
        finds, others = (random.permutation(r)[:MOST_OF_A_KIND] for r in (labels.starts, others))
        presumed = random.permutation(members(background))[:PRESUMED_NEGATIVES]
        rows = np.concatenate([finds, others, presumed])
        if len(rows) == len(finds):
            return cls(np.ones(len(table)))
        is_find = np.arange(len(rows)) < len(finds)
        weights = np.where(np.arange(len(rows)) < len(rows) - len(presumed), 1, PRESUMED_WEIGHT)

        columns = _feature_columns(table, labels.name, rows, is_find)
        scores = np.full(len(table), is_find.mean())
        if measured := [column for column in columns if not column.is_prose]:
            scores = _by_measurements(measured, rows, is_find, weights, seed)
        for column in (each for each in columns if each.is_prose):
            odds = scores / (1 - scores) * _odds_by_words(column, rows, is_find, seed)
            scores = 1 - 1 / (1 + odds)
        return cls(scores)

    def score(self, table: Any, ranges: np.ndarray) -> Proposals:
        rows = members(ranges)
        return Proposals.of(rows, scores=self.scores[rows])


def _by_measurements(
    columns: list[Column], rows: np.ndarray, is_find: np.ndarray, weights: np.ndarray, seed: int
) -> np.ndarray:
    from scipy.special import expit
    from sklearn.ensemble import ExtraTreesClassifier
    from sklearn.metrics.pairwise import rbf_kernel
    from sklearn.svm import SVC

    scaled = scaling(columns, rows)
    x = scaled(rows)
    trees = ExtraTreesClassifier(TREES, min_samples_leaf=2, max_features=0.4, random_state=seed)
    trees.fit(x, is_find, weights)
    evened = _normal_scores(x)
    svm = SVC(C=COST, gamma=1 / x.shape[1]).fit(evened(x), is_find, weights)
    scores = []
    for z in scaled_batches(scaled, len(columns[0])):
        # As matrix products, which LIBSVM's own prediction takes ten times as long over.
        margins = rbf_kernel(evened(z), svm.support_vectors_, svm.gamma) @ svm.dual_coef_[0]
        scores.append(trees.predict_proba(z)[:, 1] + expit(2 * (margins + svm.intercept_)))
    return np.concatenate(scores) / 2


def _odds_by_words(column: Column, rows: np.ndarray, is_find: np.ndarray, seed: int) -> np.ndarray:
    """By how much each row's words multiply the odds of a find, were their scores two normal
    curves. Trees on so few finds would only blur these scores."""
    words, held_out = learn_words(column, rows, is_find.astype(int), column.values[rows] + 1, seed)
    scores = words.scores(column, np.arange(len(column)))[:, 0]
    scores[rows] = held_out[:, 0]
    z = (scores - scores[rows[~is_find]].mean()) / max(scores[rows].std(), 1e-9)
    apart = np.clip(z[rows[is_find]].mean(), *WORDS_APART)
    return np.exp(np.minimum(apart * (z - apart / 2), _MOST_LOG_ODDS))


def _normal_scores(learned: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Each value by its rank among these rows, so that skewed columns weigh alike in a distance.

    Columns with many ties stay as they are: ranks would flatten the few values that stand out.
    scikit-learn's QuantileTransformer would put each extreme five deviations away.
    """
    from scipy.special import ndtri

    ordered, run = np.sort(learned, axis=0), max(int(_MOST_TIED * len(learned)), 1)
    untied = np.flatnonzero((ordered[run:] > ordered[:-run]).all(axis=0))
    scores = ndtri(np.arange(0.5, len(learned) + 1) / (len(learned) + 1))

    def evened(x: np.ndarray) -> np.ndarray:
        x = x.copy()
        for at in untied:
            x[:, at] = scores[np.searchsorted(ordered[:, at], x[:, at])]
        return x

    return evened


def scaling(columns: list[Column], rows: np.ndarray) -> Scaling:
    """Learned from some rows."""
    encodings = [learn_encoding(column, rows) for column in columns]
    x = encode(encodings, columns, rows)
    centre, spread = x.mean(axis=0), x.std(axis=0).clip(1e-9)
    # The inverse hyperbolic sine, so that no outlier rules the distances.
    return lambda wanted: np.arcsinh((encode(encodings, columns, wanted) - centre) / spread)


def scaled_batches(scaled: Scaling, rows: int) -> Iterator[np.ndarray]:
    return map(scaled, np.array_split(np.arange(rows), 1 + rows // _BATCH_ROWS))


def _feature_columns(
    table: Table, label: str, rows: np.ndarray, is_find: np.ndarray
) -> list[Column]:
    gold = np.full(len(table), -1)
    gold[rows] = is_find
    screened = screen(table, gold, ("label",) if table.speech else (table.origin(label),))
    if not (columns := [table[each.name] for each in screened if each.used]):
        raise UserError("The table has no column to learn from, besides its class and its names.")
    return columns
