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
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import fbeta_score

from rarefind.core.progress import report
from rarefind.data.ranges import cut, in_ranges, range_of, starts_in
from rarefind.evaluation.folds import stratified_folds
from rarefind.evaluation.spans import precision_recall_f, threshold_tallies
from rarefind.text.chunks import SIZES
from rarefind.text.ngrams import FEWEST_CHUNKS, count_ngrams
from rarefind.text.retrieval import ORDERS, BagOfNgrams, Retrieval, Retriever
from rarefind.text.retrieval_scoring import score_counts
from rarefind.text.split import Split

_USUAL_TOLERANCE = 1e-4  # scikit-learn's default


@dataclass(frozen=True, eq=False)
class TunedRetriever:
    retriever: Retriever  # fitted on all of the training side
    training: Retrieval  # each half as scored from the other
    test: Retrieval


def bags(settings: Mapping[str, Any], size: int) -> list[BagOfNgrams]:
    if settings["search"]:
        return [BagOfNgrams(*choice) for choice in product(SIZES, ORDERS, (True, False))]
    return [BagOfNgrams(size, settings["order"], settings["tfidf"])]


def count_ahead(split: Split, settings: Mapping[str, Any]) -> None:
    """Fill the cache, so that folds which start together do not each count the corpus."""
    report("Counting words and phrases")
    for size, order in {bag.size: bag.order for bag in bags(settings, split.size)}.items():
        count_ngrams(split.corpus, cut(split.checked, size), order)


def tune(split: Split, settings: Mapping[str, Any]) -> TunedRetriever:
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
    return TunedRetriever(fitted, training, test)


def best_f2(scores: np.ndarray, positive: np.ndarray) -> float:
    """The threshold with the best F2, set half way to the next score below."""
    if not positive.any():
        return 0.0
    levels, tallies = threshold_tallies(scores, positive, positive.sum())
    best = int(precision_recall_f(tallies, beta=2)[:, 2].argmax())
    return float(levels[best : best + 2].mean(dtype=float)) if best + 1 < len(levels) else 0.0


def _trials(
    split: Split, choices: list[BagOfNgrams], fixed: float
) -> Iterator[tuple[float, Retrieval]]:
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
        yield _f2(trial.retrieved, positive), trial


def _f2(retrieved: np.ndarray, positive: np.ndarray) -> float:
    return fbeta_score(positive, retrieved, beta=2) if positive.any() else 0


def _counts(
    split: Split, bag: BagOfNgrams
) -> tuple[np.ndarray, sparse.csr_array, np.ndarray, np.ndarray]:
    """The n-grams, their counts in every chunk, and masks of the training and the test chunks."""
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


def _fit(
    bag: BagOfNgrams, keys: np.ndarray, counts: sparse.csr_array, positive: np.ndarray
) -> Retriever:
    """The vocabulary and its idf come from these rows alone."""
    document_frequency = np.zeros(len(keys), np.int64)
    np.add.at(document_frequency, counts.indices, 1)  # np.bincount would copy them, twice as wide
    known = np.flatnonzero(document_frequency >= FEWEST_CHUNKS)
    idf, weights = np.zeros((2, len(keys)), np.float32)
    if positive.all() or not positive.any() or not len(known):
        base_rate = (positive.sum() + 1) / (len(positive) + 2)
        return Retriever(bag, 0, keys, idf, weights, float(logit(base_rate)))
    values, idf[known] = counts[:, known].astype(np.float32), 1
    if bag.tfidf:
        tfidf = TfidfTransformer().fit(values)
        values, idf[known] = tfidf.transform(values, copy=False), tfidf.idf_
    # Gradients shrink with the base rate: the default would stop a rare label's fit at its start.
    tolerance = min(_USUAL_TOLERANCE, positive.mean() / 100)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model = LogisticRegression(tol=tolerance).fit(values, positive)
    weights[known] = model.coef_[0]
    return Retriever(bag, 0, keys, idf, weights, float(model.intercept_[0]))
