"""Trees, forests and boosted trees, fitted by scikit-learn and copied out into plain arrays."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from sklearn import config_context
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import check_random_state

from rarefind.core.threads import thread_pool, threads
from rarefind.tables.estimators.base import PlainClassifier
from rarefind.tables.matrix import SEEDS, TrainingMatrix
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
    """The very trees of `RandomForestClassifier`. That clones an estimator for each, and so takes
    over twice as long on a small table, where ensemble sampling grows thousands."""

    def __init__(self, trees: int = 100, leaf: int = 1, random_state: int | None = None) -> None:
        self.trees = trees
        self.leaf = leaf
        self.random_state = random_state

    def _fit(self, data: TrainingMatrix) -> Trees:
        seeds = check_random_state(self.random_state).randint(SEEDS - 1, size=self.trees)
        with thread_pool() as pool:
            parts = pool.map(partial(self._grow, data), np.array_split(seeds, threads.get()))
        grown = [tree for part in parts for tree in part]
        return join_trees(grown, [tree.value[:, 0] for tree in grown])

    def _grow(self, data: TrainingMatrix, seeds: np.ndarray) -> list[Any]:
        rows, weights, random = len(data.y), data.uneven_weights, np.random.RandomState()
        chances = None if weights is None else weights / weights.sum()
        tree = DecisionTreeClassifier(
            max_features="sqrt", min_samples_leaf=self.leaf, random_state=random
        )
        grown: list[Any] = []
        for seed in seeds:
            random.seed(seed)
            drawn = random.choice(rows, min(rows, MAX_TREE_ROWS), p=chances)
            random.seed(seed)
            with config_context(skip_parameter_validation=bool(grown)):
                tree.fit(data.x, data.y, np.bincount(drawn, minlength=rows), check_input=False)
            grown.append(tree.tree_)
        return grown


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
