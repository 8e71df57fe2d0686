"""Forests and boosted trees, fitted by scikit-learn and copied out into plain arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rarefind.core.threads import threads
from rarefind.tables.predictors import Trees
from rarefind.tables.sample import Sample

MAX_TREE_ROWS = 100_000  # drawn for each tree of a forest, which bounds its memory


def fit_forest(sample: Sample, seed: int, trees: int, leaf: int) -> Trees:
    from sklearn.ensemble import RandomForestClassifier

    rows = MAX_TREE_ROWS if len(sample.y) > MAX_TREE_ROWS else None
    forest = RandomForestClassifier(
        trees, min_samples_leaf=leaf, max_samples=rows, random_state=seed, n_jobs=threads.get()
    )
    forest.fit(sample.x, sample.y, _uneven(sample.weights))
    grown = [tree.tree_ for tree in forest.estimators_]
    return join_trees(grown, [tree.value[:, 0] for tree in grown])


def join_trees(trees: Sequence[Any], shares: Sequence[np.ndarray]) -> Trees:
    """A forest of scikit-learn's `Tree`s, given each class's share of each node."""
    values = np.concatenate(shares, dtype=np.float32)
    roots, children = numbered([(tree.children_left, tree.children_right) for tree in trees])
    return Trees(
        roots,
        np.zeros(len(trees), np.int32),
        np.concatenate([tree.feature for tree in trees]).astype(np.int32),
        np.concatenate([tree.threshold for tree in trees]),
        children,
        values,
        np.zeros(values.shape[1]),
    )


def fit_boosting(sample: Sample, seed: int, rounds: int, rate: float, leaves: int) -> Trees:
    from sklearn.ensemble import HistGradientBoostingClassifier

    booster = HistGradientBoostingClassifier(
        max_iter=rounds,
        learning_rate=rate,
        max_leaf_nodes=leaves,
        min_samples_leaf=int(np.clip(len(sample.y) // 20, 1, 20)),
        l2_regularization=1.0,  # without it, the leaves of a very rare class can blow up
        early_stopping=False,  # its held-out rows would be copies of oversampled training rows
        random_state=seed,
    )
    return copy_boosted_trees(booster.fit(sample.x, sample.y, _uneven(sample.weights)))


def copy_boosted_trees(booster: Any) -> Trees:
    # There is no public view of these trees; a test compares their scores with the library's.
    trees = [predictor.nodes for step in booster._predictors for predictor in step]
    scored = np.arange(len(booster.classes_), dtype=np.int32)[-booster.n_trees_per_iteration_ :]
    start = np.zeros(len(booster.classes_))
    start[scored] = booster._baseline_prediction.ravel()
    nodes = np.concatenate(trees)
    roots, children = numbered([(tree["left"], tree["right"]) for tree in trees])
    return Trees(
        roots,
        np.resize(scored, len(trees)),
        np.where(nodes["is_leaf"], -1, nodes["feature_idx"]).astype(np.int32),
        nodes["num_threshold"].copy(),
        children,
        nodes["value"][:, None].astype(np.float32),
        start,
        boosted=True,
    )


def _uneven(weights: np.ndarray) -> np.ndarray | None:
    """scikit-learn is much quicker without weights."""
    return weights if np.ptp(weights) else None


def numbered(links: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    """Roots and children, with the nodes numbered through all the trees."""
    sizes = [len(left) for left, _ in links]
    roots = (np.cumsum(sizes) - sizes).astype(np.int32)
    children = np.concatenate([np.column_stack(pair) for pair in links]).astype(np.int32)
    return roots, children + np.repeat(roots, sizes)[:, None]
