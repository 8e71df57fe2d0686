"""The models that `auto` blends. Each gives itself, and its scores for rows it did not see.

All of them weight the classes equally. A bag is a mask of the rows to train on.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from sklearn import config_context
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import Ridge
from sklearn.tree import DecisionTreeClassifier

from rarefind.evaluation.classes import cross_counts
from rarefind.tables.auto.blend import Landmarks, similarities
from rarefind.tables.estimators.logistic import fit_logistic
from rarefind.tables.estimators.trees import copy_boosted_trees, join_trees
from rarefind.tables.matrix import SEEDS, TrainingMatrix, even_weights
from rarefind.tables.predictors import Linear, Trees, Vote, squared_distances

Bags = Sequence[np.ndarray]
LANDMARKS = 600
LOGISTIC_COST = 0.02  # strongly regularised: the other models supply the detail
RIDGE = 1e-3  # of the total variance
BOOSTING_ROUNDS, BOOSTING_LEAVES = (36, 120), (10, 40)  # the fewest and the most
RANK_STEPS = 62  # the booster sees ranks this coarsely, which spares it finding bins


def forest_job(
    data: TrainingMatrix,
    bags: Bags,
    random: np.random.Generator,
    tree: DecisionTreeClassifier,
    class_rows: int,
) -> Callable[[], tuple[Trees, np.ndarray, np.ndarray]]:
    """Draws at most `class_rows` of each class for each bag's tree, and leaves the growing, which
    needs no more of `random`, to any thread."""
    tree.set_params(random_state=np.random.RandomState(random.integers(SEEDS)))
    by_class, draws = data.rows_by_class(), []
    for bag in bags:
        drawn = [random.permutation(rows[bag[rows]])[:class_rows] for rows in by_class]
        if tree.splitter == "best":  # random cuts are varied enough without a bootstrap
            drawn = [random.choice(rows, len(rows)) for rows in drawn]
        draws.append(np.concatenate(drawn))
    return partial(_forest, data, bags, draws, tree)


@config_context(skip_parameter_validation=True)
def _forest(
    data: TrainingMatrix, bags: Bags, draws: Sequence[np.ndarray], tree: DecisionTreeClassifier
) -> tuple[Trees, np.ndarray, np.ndarray]:
    """A tree's leaves count its whole bag, not only the rows that shaped it, so the large classes
    are not wasted; no library's forest can do that. Also gives each column's importance."""
    x, y, classes = data.x, data.y, data.classes
    grown, values, importance = [], [], np.zeros(x.shape[1])
    held_out, times = np.zeros((len(y), classes)), np.zeros(len(y))
    for bag, rows in zip(bags, draws, strict=True):
        nodes = tree.fit(x[rows], y[rows], even_weights(y[rows]), check_input=False).tree_
        leaves, outside = nodes.apply(x), np.flatnonzero(~bag)
        counts = cross_counts(leaves[bag], y[bag], (nodes.node_count, classes))
        densities = counts / counts.sum(axis=0)
        shares = densities / np.maximum(densities.sum(axis=1, keepdims=True), 1e-12)
        grown.append(nodes)
        values.append(shares)
        importance += nodes.compute_feature_importances() / len(bags)
        held_out[outside] += shares[leaves[outside]]
        times[outside] += 1
    return join_trees(grown, values), held_out / np.maximum(times, 1)[:, None], importance


def booster(data: TrainingMatrix, bag: np.ndarray, random: np.random.Generator) -> Trees:
    """Longer tables get more rounds and larger trees."""
    model = HistGradientBoostingClassifier(
        max_iter=int(np.clip(len(bag) // 150, *BOOSTING_ROUNDS)),
        max_leaf_nodes=int(np.clip(len(bag) // 400, *BOOSTING_LEAVES)),
        learning_rate=0.2,
        min_samples_leaf=5,
        l2_regularization=3.0,
        max_features=0.5,
        max_bins=RANK_STEPS + 1,
        early_stopping=False,
        random_state=int(random.integers(SEEDS)),
    )
    x, y = (data.x[bag] * RANK_STEPS).round() / RANK_STEPS, data.y[bag]
    return copy_boosted_trees(model.fit(x, y, even_weights(y)))


def vote(data: TrainingMatrix, bags: Bags, boosters: Sequence[Trees]) -> tuple[Vote, np.ndarray]:
    """Of a booster for each bag."""
    pairs = zip(boosters, bags, strict=True)
    held_out = (each.predict(data.x[~bag])[1] for each, bag in pairs)
    return Vote(tuple(boosters)), _out_of_bag(data, bags, held_out)


def linear(
    data: TrainingMatrix, bags: Bags, fit: Callable[[TrainingMatrix], Linear]
) -> tuple[Linear, np.ndarray]:
    held_out = (fit(data.take(bag)).predict(data.x[~bag])[1] for bag in bags)
    return fit(data), _out_of_bag(data, bags, held_out)


def logistic(data: TrainingMatrix) -> Linear:
    return fit_logistic(replace(data, weights=even_weights(data.y)), LOGISTIC_COST)


def discriminant(data: TrainingMatrix) -> Linear:
    """Classes share one covariance, so a tiny class needs only its mean.

    scikit-learn's cannot shrink a covariance of zero, which a category that tells the class has.
    """
    x = data.x.astype(np.float64)
    means = np.array([x[rows].mean(axis=0) for rows in data.rows_by_class()])
    residuals = x - means[data.y]
    within = (residuals.T * even_weights(data.y)) @ residuals / len(x)
    ridge = RIDGE * (within.trace() + means.var(axis=0).sum()) / np.sqrt(x.shape[1]) + 1e-9
    weights = np.linalg.solve(within + ridge * np.eye(x.shape[1]), means.T)
    return Linear(weights, -(means * weights.T).sum(axis=1) / 2)


def kernel(
    data: TrainingMatrix, bags: Bags, random: np.random.Generator, importance: np.ndarray
) -> tuple[Landmarks, np.ndarray]:
    """Distances lean on the columns that a forest found useful."""
    y, width = data.y, data.x.shape[1]
    chosen = np.argsort(random.exponential(size=len(y)) * data.counts[y])[:LANDMARKS]
    scale = np.sqrt(importance + 0.1 / width).astype(np.float32)
    distances = np.sqrt(squared_distances(*[data.x[chosen] * scale] * 2))
    scale /= max(float(np.median(distances)), float(distances.mean()) / 2, 1e-3)
    points = data.x[chosen] * scale

    # Nyström features: ridge regression on them is kernel ridge regression.
    exact = points.astype(np.float64)
    lower = cholesky(similarities(exact, exact) + 0.01 * np.eye(len(points)), lower=True)
    whitening = solve_triangular(lower, np.eye(len(points)), lower=True).T.astype(np.float32)
    features = similarities(data.x * scale, points) @ whitening

    def scores(bag: np.ndarray) -> np.ndarray:
        weights, bias = _ridge(features[bag], y[bag])
        return features[~bag] @ weights + bias

    weights, bias = _ridge(features, y)
    held_out = _out_of_bag(data, bags, map(scores, bags))
    return Landmarks(scale, points, whitening @ weights, bias), held_out


def _ridge(features: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Least squares on the class indicators."""
    shares = (even_weights(y) / len(y)).astype(np.float32)
    variance = float((shares @ features**2 - (shares @ features) ** 2).sum())
    model = Ridge(RIDGE * max(variance, 0) + 1e-6, solver="cholesky")
    model.fit(features, np.eye(y.max() + 1, dtype=np.float32)[y], shares)
    return model.coef_.T, model.intercept_


def _out_of_bag(data: TrainingMatrix, bags: Bags, scores: Iterable[np.ndarray]) -> np.ndarray:
    """The scores of the rows outside each bag, put together."""
    held_out = np.zeros((len(data.y), data.classes))
    for bag, outside in zip(bags, scores, strict=True):
        held_out[~bag] = outside
    return held_out
