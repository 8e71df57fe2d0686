"""Gradient boosting on ranks, with the classes counting equally.

It is the algorithm of scikit-learn's `HistGradientBoostingClassifier`, which a test holds it to.
That one returns to Python at every split, which took most of `auto`'s time.
"""

from math import ceil

import numpy as np

from rarefind.tables.auto.growing import grow_tree
from rarefind.tables.predictors import Trees
from rarefind.tables.sample import Sample, even_weights
from rarefind.tables.trees import numbered

TOP_BIN = 62
RATE = 0.2


def boost(
    sample: Sample, random: np.random.Generator, rounds: int, leaves: int, share: float = 0.5
) -> Trees:
    """`sample.x` lies in [0, 1]. Each split chooses among a random `share` of the columns."""
    bins = (sample.x * TOP_BIN).round().astype(np.uint8, order="C")
    (rows, width), classes, most = bins.shape, sample.classes, 2 * leaves - 1
    scored = [1] if classes == 2 else list(range(classes))  # of two, one's logit stays at zero
    weights = even_weights(sample.y).astype(np.float32)
    truth = sample.y == np.arange(classes)[:, None]
    logits = np.zeros((classes, rows), np.float32)
    histograms, leaf_of = np.empty((most, width, TOP_BIN + 1, 3)), np.empty(rows, np.int64)
    trees = []
    for _ in range(rounds):
        chances = np.exp(logits - logits.max(axis=0))
        chances /= chances.sum(axis=0)
        gradients, curvatures = weights * (chances - truth), weights * chances * (1 - chances)
        for each in scored:
            tried = np.sort(random.random((most, width)).argsort()[:, : ceil(share * width)])
            tree = *np.empty((3, most), np.int32), np.empty(most, np.float32)
            nodes = grow_tree(
                bins, gradients[each], curvatures[each], tried, histograms, *tree, leaf_of
            )
            logits[each] += RATE * tree[-1][leaf_of]
            trees.append([field[:nodes] for field in tree])
    columns, cuts, lefts, steps = zip(*trees, strict=True)
    roots, children = numbered([(left, left + 1) for left in lefts])
    return Trees(
        roots,
        np.tile(scored, rounds).astype(np.int32),
        np.concatenate(columns),
        (np.concatenate(cuts) + 0.5) / TOP_BIN,
        children,
        RATE * np.concatenate(steps)[:, None],
        np.zeros(classes),
        boosted=True,
    )
