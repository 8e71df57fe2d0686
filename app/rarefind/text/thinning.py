"""Thinning the checked text until a chosen share of its chunks holds a start."""

import numpy as np


def thin(positive: np.ndarray, documents: np.ndarray, rate: float, seed: int) -> np.ndarray:
    """A mask of the chunks to keep, given which hold a start and the document of each.

    To raise the rate, whole documents without a start go first, as in Muther and Smith, and then
    single chunks. To lower it, chunks with a start go. Each step further keeps a subset.
    """
    random = np.random.default_rng(seed)
    priority = random.random(len(positive))  # the lowest are kept
    without_start = ~np.isin(documents, documents[positive])
    by_document = random.random(documents.max() + 1)
    priority[without_start] = 1 + by_document[documents[without_start]]
    order = np.argsort(priority, kind="stable")
    positives, negatives = order[positive[order]], order[~positive[order]]
    kept = np.zeros(len(positive), bool)
    if len(positives) < rate * len(positive):
        negatives = negatives[: round(len(positives) * (1 - rate) / rate)]
    else:
        positives = positives[: round(len(negatives) * rate / (1 - rate))]
    kept[positives] = kept[negatives] = True
    return kept
