"""The models that `auto` blends. Each gives itself, and its scores for rows it did not see.

All of them weight the classes equally. A bag is a mask of the rows to train on.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy.linalg import cholesky, solve, solve_triangular
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.tree import DecisionTreeClassifier

from rarefind.evaluation.classes import cross_counts
from rarefind.tables.auto.blend import Landmarks, similarities
from rarefind.tables.predictors import Linear, Trees, Vote, squared_distances
from rarefind.tables.sample import Sample, even_weights
from rarefind.tables.svm import fit_logistic
from rarefind.tables.trees import copy_boosted_trees, join_trees

Bags = Sequence[np.ndarray]
LANDMARKS = 600
LOGISTIC_COST = 0.02  # strongly regularised: the other parts supply the detail
RIDGE = 1e-3  # of the total variance
_BINS = 62


def forest(
    sample: Sample,
    bags: Bags,
    random: np.random.Generator,
    tree: DecisionTreeClassifier,
    class_rows: int,
) -> tuple[Trees, np.ndarray, np.ndarray]:
    """A tree for each bag, shaped by at most `class_rows` of each class. Its leaves then count the
    whole bag, so the large classes are not wasted. Also gives each column's importance."""
    x, y, classes = sample.x, sample.y, sample.classes
    by_class = sample.rows_by_class()
    tree.set_params(random_state=np.random.RandomState(random.integers(1 << 31)))
    grown, values, importance = [], [], np.zeros(x.shape[1])
    unseen, times = np.zeros((len(y), classes)), np.zeros(len(y))
    for bag in bags:
        drawn = [random.permutation(rows[bag[rows]])[:class_rows] for rows in by_class]
        if tree.splitter == "best":  # random cuts are varied enough without a bootstrap
            drawn = [random.choice(rows, len(rows)) for rows in drawn]
        rows = np.concatenate(drawn)
        nodes = tree.fit(x[rows], y[rows], even_weights(y[rows]), check_input=False).tree_
        leaves = nodes.apply(x)
        counts = cross_counts(leaves[bag], y[bag], (nodes.node_count, classes))
        densities = counts / counts.sum(axis=0)
        shares = densities / np.maximum(densities.sum(axis=1, keepdims=True), 1e-12)
        grown.append(nodes)
        values.append(shares)
        importance += nodes.compute_feature_importances() / len(bags)
        unseen[~bag] += shares[leaves[~bag]]
        times += ~bag
    return join_trees(grown, values), unseen / np.maximum(times, 1)[:, None], importance


def boosting(sample: Sample, bags: Bags, random: np.random.Generator) -> tuple[Vote, np.ndarray]:
    """A booster for each bag. Rounding the ranks beforehand spares a slow weighted binning."""
    rounded, rows = (sample.x * _BINS).round() / _BINS, len(sample.y)
    boosters = []

    def scores(bag: np.ndarray) -> np.ndarray:
        booster = HistGradientBoostingClassifier(
            max_iter=int(np.clip(rows / 150, 36, 120)),
            max_leaf_nodes=int(np.clip(rows / 400, 10, 40)),
            learning_rate=0.2,
            min_samples_leaf=5,
            l2_regularization=3.0,
            max_features=0.5,
            max_bins=_BINS + 1,
            early_stopping=False,
            random_state=int(random.integers(1 << 31)),
        )
        booster.fit(rounded[bag], sample.y[bag], even_weights(sample.y[bag]))
        boosters.append(copy_boosted_trees(booster))
        return boosters[-1].predict(sample.x[~bag])[1]

    unseen = _out_of_bag(sample, bags, scores)
    return Vote(tuple(boosters)), unseen


def linear(
    sample: Sample, bags: Bags, fit: Callable[[Sample], Linear]
) -> tuple[Linear, np.ndarray]:
    unseen = _out_of_bag(sample, bags, lambda bag: fit(sample.take(bag)).predict(sample.x[~bag])[1])
    return fit(sample), unseen


def logistic(sample: Sample) -> Linear:
    return fit_logistic(replace(sample, weights=even_weights(sample.y)), 0, LOGISTIC_COST)


def discriminant(sample: Sample) -> Linear:
    """Classes share one covariance, so a tiny class needs only its mean."""
    x = sample.x.astype(np.float64)
    means = np.array([x[rows].mean(axis=0) for rows in sample.rows_by_class()])
    residuals = x - means[sample.y]
    within = (residuals.T * even_weights(sample.y)) @ residuals / len(x)
    ridge = RIDGE * (within.trace() + means.var(axis=0).sum()) / np.sqrt(x.shape[1]) + 1e-9
    weights = np.linalg.solve(within + ridge * np.eye(x.shape[1]), means.T)
    return Linear(weights, -(means * weights.T).sum(axis=1) / 2)


def kernel(
    sample: Sample, bags: Bags, random: np.random.Generator, importance: np.ndarray
) -> tuple[Landmarks, np.ndarray]:
    """Distances lean on the columns that a forest found useful."""
    y, width = sample.y, sample.x.shape[1]
    chosen = np.argsort(random.exponential(size=len(y)) * sample.counts[y])[:LANDMARKS]
    scale = np.sqrt(importance + 0.1 / width).astype(np.float32)
    distances = np.sqrt(squared_distances(*[sample.x[chosen] * scale] * 2))
    scale /= max(float(np.median(distances)), float(distances.mean()) / 2, 1e-3)
    points = sample.x[chosen] * scale

    # Nyström features: ridge regression on them is kernel ridge regression.
    exact = points.astype(np.float64)
    lower = cholesky(similarities(exact, exact) + 0.01 * np.eye(len(points)), lower=True)
    whitening = solve_triangular(lower, np.eye(len(points)), lower=True).T.astype(np.float32)
    features = similarities(sample.x * scale, points) @ whitening

    def scores(bag: np.ndarray) -> np.ndarray:
        weights, bias = _ridge(features[bag], y[bag])
        return features[~bag] @ weights + bias

    weights, bias = _ridge(features.copy(), y)
    return Landmarks(scale, points, whitening @ weights, bias), _out_of_bag(sample, bags, scores)


def _ridge(features: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Least squares on the class indicators. It overwrites `features`."""
    shares = (even_weights(y) / len(y)).astype(np.float32)
    centre, roots = shares @ features, np.sqrt(shares)[:, None]
    features -= centre
    features *= roots
    gram = (features.T @ features).astype(np.float64)
    gram[np.diag_indices_from(gram)] += RIDGE * gram.trace() + 1e-9
    targets = np.eye(y.max() + 1, dtype=np.float32)[y] * roots
    weights = solve(gram, features.T @ targets, assume_a="pos", check_finite=False)
    return weights.astype(np.float32), 1 / targets.shape[1] - centre @ weights


def _out_of_bag(
    sample: Sample, bags: Bags, scores: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    unseen = np.zeros((len(sample.y), sample.classes))
    for bag in bags:
        unseen[~bag] = scores(bag)
    return unseen
