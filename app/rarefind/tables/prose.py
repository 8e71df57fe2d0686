"""A column of prose as a few numbers: how strongly its words point to each class.

Thousands of word columns would swamp the other features, and every model and sampler would need a
sparse form. So a ridge regression reads the words, and the model reads its scores. As in
scikit-learn's `TargetEncoder`, a training row's scores come from a regression that did not see it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from rarefind.data.table import Column
from rarefind.tables.matrix import TrainingMatrix, even_weights
from rarefind.tables.predictors import require, require_array
from rarefind.tables.terms import LONGEST_NUMBER, find_terms, sizes, spelt, text_batches

INNER_FOLDS, FEWEST_GROUPS = 5, 3
PENALTY = 3.0  # against rows of about unit length
SMOOTHING = 20  # rows' worth of a term's overall rate, added to each class's
MAX_CHARACTERS = 5_000_000  # are learned from, which bounds time and memory
MAX_TERMS, MAX_WEIGHTS = 100_000, 2_000_000
_EXPLAINED_ROWS, _TELLING_TERMS = 500, 40  # for each class
_RATE_CHARACTERS = 200_000
_BATCHES_KEPT = 64  # of about a megabyte each


@dataclass(frozen=True, eq=False)
class WordWeights:
    terms: np.ndarray  # hashes in rising order, so a saved model holds no text
    weights: np.ndarray  # (terms, scores)
    bias: np.ndarray
    classes: tuple[int, ...]  # of the scores. Of two classes, only the second has one.

    def scores(self, column: Column, rows: np.ndarray) -> np.ndarray:
        codes, places = np.unique(column.categories()[0][rows], return_inverse=True)
        batches = text_batches(_texts(column, codes))
        sums = np.vstack([_presence(batch, self.terms) @ self.weights for batch in batches])
        return (sums + self.bias)[places]

    def __post_init__(self) -> None:
        """They may come from a file."""
        require_array(self.terms, None, dtype=np.uint32)
        require_array(self.weights, len(self.terms), len(self.classes))
        require_array(self.bias, len(self.classes))
        require((self.terms[1:] > self.terms[:-1]).all(), "its words are out of order")


@dataclass(frozen=True)
class TellingWord:
    column: str
    word: str
    points_to: int  # a class
    push: float  # how much more it adds to that class's score in its rows than in the others


def learn_words(
    column: Column, rows: np.ndarray, gold: np.ndarray, groups: np.ndarray, seed: int
) -> tuple[WordWeights, np.ndarray]:
    """The mean of the inner folds' regressions, and each row's scores from its own fold's."""
    learned, y = np.unique(gold, return_inverse=True)
    classes = tuple(learned[len(learned) == 2 :].tolist())
    texts = _texts(column, column.categories()[0][rows])
    taught = _affordable(texts, y, seed)
    some = [texts[at] for at in taught]
    terms = _vocabulary(some, min(MAX_TERMS, MAX_WEIGHTS // len(classes)))
    weights, bias = np.zeros((len(terms), len(classes)), np.float32), np.zeros(len(classes))
    if len(learned) < 2 or not len(terms):
        return WordWeights(terms, weights, bias, classes), np.zeros((len(rows), len(classes)))

    x, fitted = _presence(some, terms), []
    bags = _bags(y, groups, column.categories()[0][rows], seed)
    for bag in bags:
        own_weights, own_bias = _ridge(x[bag[taught]], y[taught][bag[taught]], len(learned))
        fitted.append(WordWeights(terms, own_weights, own_bias, classes))
        weights += own_weights / len(bags)
        bias += own_bias / len(bags)
    mean, scores = WordWeights(terms, weights, bias, classes), np.zeros((len(rows), len(classes)))
    # The rows of a class that lies in one inner fold are in every bag.
    for model, outside in zip([*fitted, mean], [*~np.array(bags), np.all(bags, 0)], strict=True):
        scores[outside] = model.scores(column, rows[outside])
    return mean, scores


def telling_words(
    model: WordWeights, column: Column, rows: np.ndarray, gold: np.ndarray
) -> list[TellingWord]:
    """Those that do most to set each class apart among these rows, which should be held out."""
    kept = np.concatenate([np.flatnonzero(gold == c)[:_EXPLAINED_ROWS] for c in np.unique(gold)])
    texts = _texts(column, column.categories()[0][rows[kept]])
    affordable = _affordable(texts, gold[kept], 0, MAX_CHARACTERS // 5)
    texts, gold = [texts[at] for at in affordable], gold[kept][affordable]
    x, found, words = _presence(texts, model.terms), find_terms(texts), []
    for each, weights in zip(model.classes, model.weights.T, strict=True):
        if 0 < (own := gold == each).sum() < len(gold):
            pushes = weights.clip(0) * (x[own].mean(axis=0) - x[~own].mean(axis=0))
            best = np.argsort(-pushes, kind="stable")[:_TELLING_TERMS]
            words += [
                TellingWord(column.name, spelt(model.terms[at], found, texts), each, float(push))
                for at, push in zip(best, pushes[best], strict=True)
                if push > 0
            ]
    return words


def word_shares(model: WordWeights, text: str, most: int) -> list[tuple[str, int, np.ndarray]]:
    """The words that add most to the text's scores, each with its term and what it adds.

    Two words share their pair's part. A number's length counts as a word of its own.
    """
    found = find_terms([text])
    ids, kinds, counts = np.unique(found.ids, return_inverse=True, return_counts=True)
    known = np.isin(ids, model.terms)
    weights = np.zeros((len(ids), len(model.classes)))
    weights[known] = model.weights[np.searchsorted(model.terms, ids[known])]
    halves = (weights / counts[:, None])[kinds] / (2 * np.sqrt(max(known.sum(), 1)))
    starts, words = np.unique(found.starts, return_index=True)  # they come before the pairs
    shares = np.zeros_like(weights)
    for places in (found.starts, found.ends - 1):
        owners = kinds[words[np.searchsorted(starts, places, "right") - 1]]
        np.add.at(shares, np.where(found.ids <= LONGEST_NUMBER, kinds, owners), halves)
    best = np.argsort(-np.abs(shares).sum(axis=1), kind="stable")[:most]
    return [(spelt(ids[k], found, [text]), int(ids[k]), shares[k]) for k in best if shares[k].any()]


def term_rates(terms: Sequence[int], column: Column, rows: np.ndarray) -> list[float]:
    """The share of the rows that have each term, judged by as many as are quickly read."""
    texts = _texts(column, column.categories()[0][rows])
    texts = [texts[at] for at in _affordable(texts, np.zeros(len(texts)), 0, _RATE_CHARACTERS)]
    found = find_terms(texts)
    return [len(np.unique(found.texts[found.ids == term])) / len(texts) for term in terms]


def as_categories(column: Column) -> Column:
    return replace(column, prose=False) if column.is_prose else column


def _texts(column: Column, codes: np.ndarray) -> list[str]:
    names = column.categories()[1]
    return [names[code] if code >= 0 else "" for code in codes.tolist()]


def _affordable(
    texts: Sequence[str], y: np.ndarray, seed: int, characters: int = MAX_CHARACTERS
) -> np.ndarray:
    """The places of the texts to read. Classes take turns, so the largest lose theirs first."""
    shuffled, turns = np.random.default_rng(seed).permutation(len(y)), np.zeros(len(y), int)
    for each in np.unique(y):
        own = shuffled[y[shuffled] == each]
        turns[own] = np.arange(len(own))
    order = np.argsort(turns, kind="stable")
    return np.sort(order[(np.cumsum(sizes(texts)[order]) <= characters) | (turns[order] == 0)])


def _vocabulary(texts: Sequence[str], most: int) -> np.ndarray:
    """The commonest of the terms that occur more than once."""
    ids = np.concatenate([find_terms(batch).ids for batch in text_batches(texts)])
    terms, counts = np.unique(ids, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[: min(most, np.count_nonzero(counts > 1))]
    return terms[np.sort(commonest)]


def _presence(texts: Sequence[str], terms: np.ndarray) -> Any:
    """A sparse matrix (texts, terms) of which terms each has, with rows of unit length."""
    from scipy import sparse

    parts = []
    for batch in text_batches(texts):
        ids, held = _held_terms(tuple(batch))
        known = np.flatnonzero(np.isin(ids, terms, assume_unique=True))
        held = held[:, known]
        counts, places = np.diff(held.indptr), np.searchsorted(terms, ids[known])[held.indices]
        values = np.repeat(np.maximum(counts, 1) ** -0.5, counts).astype(np.float32)
        parts.append(sparse.csr_array((values, places, held.indptr), (len(batch), len(terms))))
    return sparse.vstack(parts, "csr")


@lru_cache(_BATCHES_KEPT)
def _held_terms(texts: tuple[str, ...]) -> tuple[np.ndarray, Any]:
    """Their terms in rising order, and a sparse matrix of which each text has. Kept, since a review
    scores every row again after a few verdicts."""
    from scipy import sparse

    found = find_terms(texts)
    ids, kinds = np.unique(found.ids, return_inverse=True)
    places = found.texts.astype(np.int32), kinds.astype(np.int32)
    return ids, sparse.csr_array((np.ones(len(kinds), bool), places), (len(texts), len(ids)))


def _bags(y: np.ndarray, groups: np.ndarray, codes: np.ndarray, seed: int) -> list[np.ndarray]:
    """Masks of the rows to train on. With too few groups, copies of a text are kept together."""
    if len(np.unique(groups)) < FEWEST_GROUPS:
        groups = codes + 1
    rows = TrainingMatrix(np.zeros((len(y), 0)), y, np.ones(len(y)), groups)
    return rows.inner_folds(INNER_FOLDS, seed, FEWEST_GROUPS)


def _ridge(x: Any, y: np.ndarray, classes: int) -> tuple[np.ndarray, np.ndarray]:
    """Each term is first scaled by how unevenly the classes use it (Wang and Manning 2012), so
    that one telling word outweighs a hundred that only go with it."""
    from sklearn.linear_model import Ridge

    indicators = np.eye(classes, dtype=np.float32)[y]
    counts = ((x > 0).T @ indicators).T
    overall = (counts.sum(axis=0) + 1) / len(y)
    rates = (counts + SMOOTHING * overall) / (indicators.sum(axis=0)[:, None] + SMOOTHING)
    scale = np.ptp(np.log(rates), axis=0)
    scale /= max(np.sqrt((x.power(2) @ scale**2).mean()), 1e-9)
    targets = indicators[:, classes == 2 :] - 1 / classes
    ridge = Ridge(PENALTY, solver="lsqr", tol=1e-3)
    ridge.fit((x * scale.astype(np.float32)).tocsr(), targets, even_weights(y))
    weights = ridge.coef_.reshape(targets.shape[1], -1) * scale
    return weights.T.astype(np.float32), np.reshape(ridge.intercept_, -1).astype(float)
