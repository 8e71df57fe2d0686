"""Tuning and fitting the first pass. For workers only."""

import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import logit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from rarefind.core.progress import report
from rarefind.data.ranges import cut, in_ranges, range_of, starts_in
from rarefind.evaluation.folds import stratified_folds
from rarefind.evaluation.spans import precision_recall_f, threshold_tallies
from rarefind.text.chunks import SIZES
from rarefind.text.ngrams import FEWEST_CHUNKS, count_ngrams
from rarefind.text.retrieval import ORDERS, Bag, Retrieval, Retriever
from rarefind.text.retrieval_scoring import score_counts
from rarefind.text.split import Split


@dataclass(frozen=True, eq=False)
class Tuned:
    retriever: Retriever  # fitted on all of the training side
    training: Retrieval  # each half as scored from the other
    test: Retrieval


def bags(settings: Mapping[str, Any], size: int) -> list[Bag]:
    if settings["search"]:
        return [Bag(*choice) for choice in product(SIZES, ORDERS, (True, False))]
    return [Bag(size, settings["order"], settings["tfidf"])]


def count_ahead(split: Split, settings: Mapping[str, Any]) -> None:
    """Fill the cache, so that folds which start together do not each count the corpus."""
    report("Counting words and phrases")
    for size, order in {bag.size: bag.order for bag in bags(settings, split.size)}.items():
        count_ngrams(split.corpus, cut(split.checked, size), order)


def tune(split: Split, settings: Mapping[str, Any]) -> Tuned:
    """Choose the bag and the threshold on the training side, then score the test side."""
    trials = _trials(split, bags(settings, split.size), settings["threshold"])
    _, training = max(trials, key=lambda trial: trial[0])
    bag, threshold = training.bag, training.threshold
    keys, counts, in_training, in_test = _counts(split, bag)
    positive = starts_in(training.chunks, split.labels.starts) > 0
    fitted = replace(_fit(bag, keys, counts[in_training], positive), threshold=threshold)
    test = Retrieval(bag, threshold, split.test, score_counts(fitted, counts[in_test]))
    # In a set order, so that nothing in the model depends on the text that was counted with it.
    known = np.flatnonzero(fitted.idf)
    known = known[np.unique(keys[known], return_index=True)[1]]
    fitted = replace(fitted, keys=keys[known], idf=fitted.idf[known], weights=fitted.weights[known])
    return Tuned(fitted, training, test)


def best_f2(scores: np.ndarray, positive: np.ndarray) -> float:
    """The threshold with the best F2, set half way to the next score below."""
    if not positive.any():
        return 0.0
    levels, tallies = threshold_tallies(scores, positive, positive.sum())
    best = int(precision_recall_f(tallies, beta=2)[:, 2].argmax())
    return float(levels[best : best + 2].mean(dtype=float)) if best + 1 < len(levels) else 0.0


def _trials(split: Split, choices: list[Bag], fixed: float) -> Iterator[tuple[float, Retrieval]]:
    for bag in choices:
        report(f"First pass, {split.name}: {bag}")
        keys, counts, in_training, _ = _counts(split, bag)
        chunks = cut(split.labels.checked, bag.size)
        positive = starts_in(chunks, split.labels.starts) > 0
        rows, scores = np.flatnonzero(in_training), np.zeros(len(chunks))
        second = _halves(split, chunks, positive)
        for half in (second, ~second):
            from_other = _fit(bag, keys, counts[rows[~half]], positive[~half])
            scores[half] = score_counts(from_other, counts[rows[half]])
        trial = Retrieval(bag, fixed or best_f2(scores, positive), split.labels.checked, scores)
        kept = trial.retrieved
        tallies = np.count_nonzero([kept & positive, kept & ~positive, ~kept & positive], axis=1)
        yield precision_recall_f(tallies, beta=2)[2], trial


def _counts(split: Split, bag: Bag) -> tuple[np.ndarray, sparse.csr_array, np.ndarray, np.ndarray]:
    chunks = cut(split.checked, bag.size)
    keys, counts = count_ngrams(split.corpus, chunks, bag.order)
    firsts = chunks[:, 0]
    return keys, counts, in_ranges(split.labels.checked, firsts), in_ranges(split.test, firsts)


def _halves(split: Split, chunks: np.ndarray, positive: np.ndarray) -> np.ndarray:
    """Halves that keep groups whole, unless that would leave one of them without a start."""
    units = split.groups[range_of(split.text, chunks[:, 0])]
    if not len(units):
        return positive
    if len(np.unique(units[positive])) < 2:
        units = np.arange(len(chunks))
    return stratified_folds(positive.astype(int), units, 2, split.seed) == 1


def _weighted(counts: sparse.csr_array, idf: np.ndarray, tfidf: bool) -> sparse.csr_array:
    values = idf[counts.indices]
    values *= counts.data
    weighted = sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)
    return normalize(weighted, copy=False) if tfidf and values.size else weighted


def _fit(bag: Bag, keys: np.ndarray, counts: sparse.csr_array, positive: np.ndarray) -> Retriever:
    """The vocabulary and its idf come from these rows alone."""
    spread = np.zeros(len(keys), np.int64)
    np.add.at(spread, counts.indices, 1)
    known = np.flatnonzero(spread >= FEWEST_CHUNKS)
    idf, weights = np.zeros((2, len(keys)), np.float32)
    idf[known] = 1 + np.log((1 + len(positive)) / (1 + spread[known])) if bag.tfidf else 1
    if positive.all() or not positive.any() or not len(known):
        return Retriever(
            bag, 0, keys, idf, weights, float(logit((positive.sum() + 1) / (len(positive) + 2)))
        )
    counts = counts[:, known]
    # Gradients shrink with the base rate: the default would stop a rare label's fit at its start.
    tolerance = min(1e-4, positive.mean() / 100)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model = LogisticRegression(tol=tolerance).fit(
            _weighted(counts, idf[known], bag.tfidf), positive
        )
    weights[known] = model.coef_[0]
    return Retriever(bag, 0, keys, idf, weights, float(model.intercept_[0]))
