"""Trees, forests and boosted trees, fitted by scikit-learn and copied out into plain arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from rarefind.core.threads import threads
from rarefind.tables.estimators.base import PlainClassifier
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.models import MAX_TREE_ROWS
from rarefind.tables.predictors import Trees


class DecisionTree(PlainClassifier):
    """CART, kept shallow so that it can be read."""

    def __init__(self, depth: int = 4, leaf: int = 2, random_state: int | None = None) -> None:
        self.depth = depth
        self.leaf = leaf
        self.random_state = random_state

    def _fit(self, data: TrainingMatrix) -> Trees:
        grown = DecisionTreeClassifier(
            max_depth=self.depth, min_samples_leaf=self.leaf, random_state=self.random_state
        ).fit(data.x, data.y, data.uneven_weights)
        return join_trees([grown.tree_], [grown.tree_.value[:, 0]])


class Forest(PlainClassifier):
    def __init__(self, trees: int = 100, leaf: int = 1, random_state: int | None = None) -> None:
        self.trees = trees
        self.leaf = leaf
        self.random_state = random_state

    def _fit(self, data: TrainingMatrix) -> Trees:
        forest = RandomForestClassifier(
            self.trees,
            min_samples_leaf=self.leaf,
            max_samples=MAX_TREE_ROWS if len(data.y) > MAX_TREE_ROWS else None,
            random_state=self.random_state,
            n_jobs=threads.get(),
        )
        forest.fit(data.x, data.y, data.uneven_weights)
        grown = [tree.tree_ for tree in forest.estimators_]
        return join_trees(grown, [tree.value[:, 0] for tree in grown])


class BoostedTrees(PlainClassifier):
    def __init__(
        self,
        rounds: int = 100,
        rate: float = 0.1,
        leaves: int = 31,
        random_state: int | None = None,
    ) -> None:
        self.rounds = rounds
        self.rate = rate
        self.leaves = leaves
        self.random_state = random_state

    def _fit(self, data: TrainingMatrix) -> Trees:
        booster = HistGradientBoostingClassifier(
            max_iter=self.rounds,
            learning_rate=self.rate,
            max_leaf_nodes=self.leaves,
            min_samples_leaf=int(np.clip(len(data.y) // 20, 1, 20)),
            l2_regularization=1.0,  # without it, the leaves of a very rare class can blow up
            early_stopping=False,  # its held-out rows would repeat oversampled training rows
            random_state=self.random_state,
        )
        return copy_boosted_trees(booster.fit(data.x, data.y, data.uneven_weights))


def join_trees(trees: Sequence[Any], shares: Sequence[np.ndarray]) -> Trees:
    """A forest of scikit-learn's `Tree`s, given each class's share of each node."""
    values = np.concatenate(shares, dtype=np.float32)
    roots, children = _numbered([(tree.children_left, tree.children_right) for tree in trees])
    return Trees(
        roots,
        np.zeros(len(trees), np.int32),
        np.concatenate([tree.feature for tree in trees]).astype(np.int32),
        np.concatenate([tree.threshold for tree in trees]),
        children,
        values,
        np.zeros(values.shape[1]),
    )


def copy_boosted_trees(booster: Any) -> Trees:
    # There is no public view of these trees; a test compares their scores with the library's.
    trees = [predictor.nodes for step in booster._predictors for predictor in step]
    scored = np.arange(len(booster.classes_), dtype=np.int32)[-booster.n_trees_per_iteration_ :]
    start = np.zeros(len(booster.classes_))
    start[scored] = booster._baseline_prediction.ravel()
    nodes = np.concatenate(trees)
    roots, children = _numbered([(tree["left"], tree["right"]) for tree in trees])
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


def _numbered(links: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    """Roots and children, with the nodes numbered through all the trees."""
    sizes = [len(left) for left, _ in links]
    roots = (np.cumsum(sizes) - sizes).astype(np.int32)
    children = np.concatenate([np.column_stack(pair) for pair in links]).astype(np.int32)
    return roots, children + np.repeat(roots, sizes)[:, None]
