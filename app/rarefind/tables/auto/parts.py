"""The models that `auto` blends. Each gives itself, and its scores for rows it did not see.

All of them weight the classes equally. A bag is a mask of the rows to train on.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.linalg import cholesky, solve, solve_triangular
from sklearn import config_context
from sklearn.tree import DecisionTreeClassifier

from rarefind.evaluation.classes import cross_counts
from rarefind.tables.auto.blend import Landmarks, similarities
from rarefind.tables.auto.boosting import boost
from rarefind.tables.predictors import Linear, Trees, Vote, squared_distances
from rarefind.tables.sample import Sample, even_weights
from rarefind.tables.svm import fit_logistic
from rarefind.tables.trees import join_trees

Bags = Sequence[np.ndarray]
LANDMARKS = 600
LOGISTIC_COST = 0.02  # strongly regularised: the other parts supply the detail
RIDGE = 1e-3  # of the total variance


def forest_job(
    sample: Sample,
    bags: Bags,
    random: np.random.Generator,
    tree: DecisionTreeClassifier,
    class_rows: int,
) -> Callable[[], tuple[Trees, np.ndarray, np.ndarray]]:
    """Draws at most `class_rows` of each class for each bag's tree, and leaves the growing, which
    needs no more of `random`, to any thread."""
    tree.set_params(random_state=np.random.RandomState(random.integers(1 << 31)))
    by_class, draws = sample.rows_by_class(), []
    for bag in bags:
        drawn = [random.permutation(rows[bag[rows]])[:class_rows] for rows in by_class]
        if tree.splitter == "best":  # random cuts are varied enough without a bootstrap
            drawn = [random.choice(rows, len(rows)) for rows in drawn]
        draws.append(np.concatenate(drawn))
    return partial(_forest, sample, bags, draws, tree)


@config_context(skip_parameter_validation=True)
def _forest(
    sample: Sample, bags: Bags, draws: Sequence[np.ndarray], tree: DecisionTreeClassifier
) -> tuple[Trees, np.ndarray, np.ndarray]:
    """A tree's leaves count its whole bag, not only the rows that shaped it, so the large classes
    are not wasted. Also gives each column's importance."""
    x, y, classes = sample.x, sample.y, sample.classes
    grown, values, importance = [], [], np.zeros(x.shape[1])
    unseen, times = np.zeros((len(y), classes)), np.zeros(len(y))
    for bag, rows in zip(bags, draws, strict=True):
        nodes = tree.fit(x[rows], y[rows], even_weights(y[rows]), check_input=False).tree_
        leaves, outside = nodes.apply(x), np.flatnonzero(~bag)
        counts = cross_counts(leaves[bag], y[bag], (nodes.node_count, classes))
        densities = counts / counts.sum(axis=0)
        shares = densities / np.maximum(densities.sum(axis=1, keepdims=True), 1e-12)
        grown.append(nodes)
        values.append(shares)
        importance += nodes.compute_feature_importances() / len(bags)
        unseen[outside] += shares[leaves[outside]]
        times[outside] += 1
    return join_trees(grown, values), unseen / np.maximum(times, 1)[:, None], importance


def booster(sample: Sample, bag: np.ndarray, random: np.random.Generator) -> Trees:
    rounds, leaves = np.clip(len(bag) // 150, 36, 120), np.clip(len(bag) // 400, 10, 40)
    return boost(sample.take(bag), random, int(rounds), int(leaves))


def vote(sample: Sample, bags: Bags, boosters: Sequence[Trees]) -> tuple[Vote, np.ndarray]:
    """Of a booster for each bag."""
    pairs = zip(boosters, bags, strict=True)
    unseen = (each.predict(sample.x[~bag])[1] for each, bag in pairs)
    return Vote(tuple(boosters)), _out_of_bag(sample, bags, unseen)


def linear(
    sample: Sample, bags: Bags, fit: Callable[[Sample], Linear]
) -> tuple[Linear, np.ndarray]:
    unseen = (fit(sample.take(bag)).predict(sample.x[~bag])[1] for bag in bags)
    return fit(sample), _out_of_bag(sample, bags, unseen)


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
    unseen = _out_of_bag(sample, bags, map(scores, bags))
    return Landmarks(scale, points, whitening @ weights, bias), unseen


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


def _out_of_bag(sample: Sample, bags: Bags, scores: Iterable[np.ndarray]) -> np.ndarray:
    """The scores of the rows outside each bag, put together."""
    unseen = np.zeros((len(sample.y), sample.classes))
    for bag, outside in zip(bags, scores, strict=True):
        unseen[~bag] = outside
    return unseen
