"""Fitted models as plain arrays. The same code predicts in a fold and from a saved file.

`predict` gives each row's class, and scores that sum to 1. `check` raises ValueError unless the
arrays fit a matrix of that width and that many classes, so that a damaged file can do no harm.
"""

from functools import partial

import numpy as np
from msgspec import Struct
from scipy import special

Prediction = tuple[np.ndarray, np.ndarray]
softmax = partial(special.softmax, axis=-1)


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def require_array(array: np.ndarray, *shape: int | None, dtype: type = np.floating) -> None:
    """None in `shape` allows any length."""
    fits = array.ndim == len(shape) and all(
        wanted in (None, size) for wanted, size in zip(shape, array.shape, strict=True)
    )
    require(fits and np.issubdtype(array.dtype, dtype), "an array has the wrong shape or type")
    require(array.dtype.isnative and np.isfinite(array).all(), "an array holds invalid numbers")


def likeliest(scores: np.ndarray) -> Prediction:
    return scores.argmax(axis=1), scores


def squared_distances(x: np.ndarray, points: np.ndarray) -> np.ndarray:
    distances = x @ (-2 * points.T)
    distances += np.einsum("ij,ij->i", x, x)[:, None]
    distances += np.einsum("ij,ij->i", points, points)
    return np.maximum(distances, 0, out=distances)


class Stored(Struct, frozen=True, eq=False, tag=True):
    """Model files name these classes and their fields. To rename one, give its stored name."""


class Linear(Stored, frozen=True):
    """Multinomial logistic scores."""

    weights: np.ndarray  # (width, classes)
    bias: np.ndarray

    def predict(self, x: np.ndarray) -> Prediction:
        return likeliest(softmax(x @ self.weights + self.bias))

    def check(self, width: int, classes: int) -> None:
        require_array(self.weights, width, classes)
        require_array(self.bias, classes)


def one_class(width: int) -> Linear:
    return Linear(np.zeros((width, 1)), np.zeros(1))


class Radial(Stored, frozen=True):
    """A row's RBF similarity to each support vector."""

    scale: np.ndarray
    points: np.ndarray  # already multiplied by `scale`

    def similarities(self, x: np.ndarray) -> np.ndarray:
        return np.exp(-squared_distances(x * self.scale, self.points))


class Pairwise(Stored, frozen=True):
    """One SVM against one. They vote; Platt's sigmoids, coupled, give the scores."""

    classes: int
    weights: np.ndarray  # (width or support vectors, pairs); positive favours the pair's first
    bias: np.ndarray
    sigmoids: np.ndarray  # (pairs, 2): slope and offset
    kernel: Radial | None = None

    def margins(self, x: np.ndarray) -> np.ndarray:
        if self.kernel is None:
            return x @ self.weights + self.bias
        batches = np.array_split(x, 1 + len(x) * len(self.weights) // (1 << 22))
        products = [self.kernel.similarities(batch) @ self.weights for batch in batches]
        return np.concatenate(products) + self.bias

    def predict(self, x: np.ndarray) -> Prediction:
        margins = self.margins(x)
        first, second = (np.eye(self.classes)[side] for side in np.triu_indices(self.classes, 1))
        odds = np.exp((margins * self.sigmoids[:, 0] + self.sigmoids[:, 1]).clip(-30, 30))
        # The coupling of Price et al. (1995): 1 / p = 1 + the odds against it in each pair.
        scores = 1 / (1 + (1 / odds) @ first + odds @ second)
        votes = (margins > 0) @ first + (margins <= 0) @ second
        # As in LIBSVM, a tied vote goes to the earlier class.
        return votes.argmax(axis=1), scores / scores.sum(axis=1, keepdims=True)

    def check(self, width: int, classes: int) -> None:
        require(self.classes == classes, "the number of classes is wrong")
        pairs = classes * (classes - 1) // 2
        if self.kernel:
            require_array(self.kernel.scale, width)
            require_array(self.kernel.points, None, width)
        require_array(self.weights, len(self.kernel.points) if self.kernel else width, pairs)
        require_array(self.bias, pairs)
        require_array(self.sigmoids, pairs, 2)


class Trees(Stored, frozen=True):
    """The nodes of many trees, end to end. A forest averages its leaves; boosting adds them."""

    roots: np.ndarray
    outputs: np.ndarray  # for each tree, the class of its first value
    columns: np.ndarray  # for each node, the column that it tests; negative at a leaf
    thresholds: np.ndarray
    children: np.ndarray  # (nodes, 2)
    values: np.ndarray  # (nodes, classes) for a forest, (nodes, 1) for boosting
    start: np.ndarray  # each class's total before any tree
    boosted: bool = False

    def predict(self, x: np.ndarray) -> Prediction:
        from rarefind.tables.kernels import add_leaves

        totals = np.tile(self.start, (len(x), 1))
        nodes = self.columns, self.thresholds, self.children, self.values
        add_leaves(x, self.roots, self.outputs, *nodes, totals)
        return likeliest(softmax(totals) if self.boosted else totals / len(self.roots))

    def check(self, width: int, classes: int) -> None:
        require_array(self.roots, None, dtype=np.int32)
        require_array(self.outputs, len(self.roots), dtype=np.int32)
        require_array(self.columns, None, dtype=np.int32)
        nodes = len(self.columns)
        require_array(self.thresholds, nodes, dtype=np.float64)
        require_array(self.children, nodes, 2, dtype=np.int32)
        require_array(self.values, nodes, 1 if self.boosted else classes, dtype=np.float32)
        require_array(self.start, classes, dtype=np.float64)
        inner = np.flatnonzero(self.columns >= 0)
        # A child after its parent means that every walk ends.
        require(
            len(self.roots)
            and ((self.roots >= 0) & (self.roots < nodes)).all()
            and ((self.outputs >= 0) & (self.outputs <= classes - self.values.shape[1])).all()
            and (self.columns < width).all()
            and ((self.children[inner] > inner[:, None]) & (self.children[inner] < nodes)).all(),
            "a tree points outside itself",
        )


class Neighbours(Stored, frozen=True):
    """The training rows, of which the nearest vote."""

    count: int
    scale: np.ndarray
    points: np.ndarray  # already multiplied by `scale`
    votes: np.ndarray  # (points, classes)

    def predict(self, x: np.ndarray) -> Prediction:
        from sklearn.neighbors import NearestNeighbors

        totals = np.zeros((len(x), self.votes.shape[1]))
        if len(x):
            search = NearestNeighbors(n_neighbors=self.count, algorithm="brute").fit(self.points)
            for nearest in search.kneighbors(x * self.scale, return_distance=False).T:
                totals += self.votes[nearest]
        return likeliest(totals / totals.sum(axis=1, keepdims=True))

    def check(self, width: int, classes: int) -> None:
        require_array(self.scale, width)
        require_array(self.points, None, width)
        require_array(self.votes, len(self.points), classes)
        require(0 < self.count <= len(self.points), "it has too few rows")
        require(self.votes.min() >= 0 and self.votes.any(axis=1).all(), "a row has no vote")


class Gaussians(Stored, frozen=True):
    """Naive Bayes: independent normal curves for each class, and linear terms for the rest."""

    means: np.ndarray  # (classes, width)
    precisions: np.ndarray  # 1 / variance; 0 for a category
    linear: Linear

    def predict(self, x: np.ndarray) -> Prediction:
        curves = zip(self.means, self.precisions, strict=True)
        distances = np.column_stack([(x - mean) ** 2 @ precision for mean, precision in curves])
        return likeliest(softmax(x @ self.linear.weights + self.linear.bias - distances / 2))

    def check(self, width: int, classes: int) -> None:
        require_array(self.means, classes, width)
        require_array(self.precisions, classes, width)
        self.linear.check(width, classes)


Member = Linear | Pairwise | Trees | Neighbours | Gaussians


class Vote(Stored, frozen=True):
    """The majority's class, with ties going to the higher mean score."""

    members: tuple[Member, ...]

    def predict(self, x: np.ndarray) -> Prediction:
        votes = scores = np.zeros(1)
        for member in self.members:
            predicted, its_scores = member.predict(x)
            votes = votes + (predicted[:, None] == np.arange(its_scores.shape[1]))
            scores = scores + its_scores / len(self.members)
        return (votes + scores / 2).argmax(axis=1), scores

    def check(self, width: int, classes: int) -> None:
        require(self.members, "it holds no model")
        for member in self.members:
            member.check(width, classes)
