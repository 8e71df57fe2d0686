"""Muther and Smith's four ways to choose the chunks that a tagger learns from, and two filters."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rarefind.core.methods import Catalogue, Method


@dataclass(frozen=True)
class TrainingSet:
    # (chunks that hold a start, chunks retrieved from the other half, seed) -> chunks to keep
    choose: Callable[[np.ndarray, np.ndarray, int], np.ndarray]
    needs_retrieval: bool
    per_positive: float  # chunks expected for each that holds a start, for estimates of time


def _random(positive: np.ndarray, retrieved: np.ndarray, seed: int) -> np.ndarray:
    """All the positives, and as many negatives for each as retrieval has false alarms for a hit."""
    hits, alarms = np.sum(retrieved & positive), np.sum(retrieved & ~positive)
    negatives = np.random.default_rng(seed).permutation(np.flatnonzero(~positive))
    kept = positive.copy()
    kept[negatives[: round(positive.sum() * alarms / max(hits, 1))]] = True
    return kept


TRAINING_SETS = Catalogue(
    "training set",
    Method(
        "positive",
        "Examples only",
        "Positive: only the chunks that hold a start.",
        TrainingSet(lambda positive, retrieved, seed: positive, False, 1),
    ),
    Method(
        "random",
        "Examples and random text",
        "RandomNeg: those, and random other chunks until the set is as precise as retrieval.",
        TrainingSet(_random, True, 2),
    ),
    Method(
        "retrieval",
        "Likely passages",
        "Retrieval: what each half of the training text retrieves from the other, near misses too.",
        TrainingSet(lambda positive, retrieved, seed: retrieved, True, 2),
    ),
    Method(
        "all",
        "All the text",
        "All: every chunk of the checked text.",
        TrainingSet(lambda positive, retrieved, seed: np.ones_like(positive), False, np.inf),
    ),
)

# The hook says whether only retrieved chunks are tagged.
FILTERS = Catalogue(
    "filter",
    Method("all", "Everywhere", "Tag every chunk of the test text.", False),
    Method(
        "retrieved",
        "In likely passages",
        "Tag only the chunks that the first pass retrieves. A start in any other is a miss.",
        True,
    ),
)
