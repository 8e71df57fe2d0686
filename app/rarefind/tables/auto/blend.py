"""The fitted form of `auto`, as plain arrays."""

from typing import Literal

import numpy as np
from msgspec import field

from rarefind.tables.predictors import (
    Linear,
    Prediction,
    Stored,
    Trees,
    Vote,
    likeliest,
    require,
    require_array,
    softmax,
    squared_distances,
)

View = Literal["ranks", "smooth", "oblique"]


class FeatureViews(Stored, frozen=True, tag="Shaping"):
    """Three views of the features, none of which an outlier or a long tail can dominate."""

    quantiles: np.ndarray  # (width, knots), with the classes counting equally
    centre: np.ndarray
    scale: np.ndarray
    pairs: np.ndarray  # (width, some): each column adds or subtracts two features

    def transform(self, x: np.ndarray) -> dict[View, np.ndarray]:
        levels = np.linspace(0, 1, self.quantiles.shape[1])
        ranks = np.empty(x.shape, np.float32)
        for column, (values, knots) in enumerate(zip(x.T, self.quantiles, strict=True)):
            # From both ends, so that a value shared by many rows gets their middle rank.
            from_above = 1 - np.interp(-values, -knots[::-1], levels)
            ranks[:, column] = (np.interp(values, knots, levels) + from_above) / 2
        softened = 0.6 * np.arcsinh((x - self.centre) / (2 * self.scale))
        smooth = ((ranks + softened) / 2).astype(np.float32)
        oblique = np.hstack([ranks, smooth @ self.pairs], dtype=np.float32)
        return {"ranks": ranks, "smooth": smooth, "oblique": oblique}

    def check(self, width: int) -> None:
        for array in (self.quantiles, self.pairs):
            require_array(array, width, None)
        for array in (self.centre, self.scale):
            require_array(array, width)
        require(self.quantiles.shape[1] > 1 and (self.scale > 0).all(), "a feature has no range")


def similarities(x: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The Laplace kernel, which is less fussy about its width than the Gaussian."""
    distances = squared_distances(x, points)
    return np.exp(-np.sqrt(distances, out=distances), out=distances)


class Landmarks(Stored, frozen=True):
    """Kernel ridge regression on the similarity to some training rows."""

    scale: np.ndarray
    points: np.ndarray  # already multiplied by `scale`
    weights: np.ndarray  # (points, classes)
    bias: np.ndarray

    def predict(self, x: np.ndarray) -> Prediction:
        batches = np.array_split(x * self.scale, 1 + len(x) // 4096)
        fitted = np.vstack([similarities(batch, self.points) @ self.weights for batch in batches])
        return likeliest(np.maximum(fitted + self.bias, 0))

    def check(self, width: int, classes: int) -> None:
        require_array(self.scale, width)
        require_array(self.points, None, width)
        require_array(self.weights, len(self.points), classes)
        require_array(self.bias, classes)


BaseModel = Linear | Trees | Vote | Landmarks


def evidence(scores: np.ndarray) -> np.ndarray:
    """The square root spreads small scores apart, without the logarithm's veto at zero."""
    roots = np.sqrt(np.maximum(scores, 0))
    return roots - roots.mean(axis=1, keepdims=True)


class BlendMember(Stored, frozen=True, tag="Part"):
    name: str
    view: View
    model: BaseModel
    weights: np.ndarray  # of its evidence for each class
    share: float  # of the blend, for people to read


class Blend(Stored, frozen=True):
    views: FeatureViews = field(name="shaping")
    members: tuple[BlendMember, ...] = field(name="parts")
    offsets: np.ndarray  # for each class

    @property
    def shares(self) -> dict[str, float]:
        return {member.name: member.share for member in self.members}

    def predict(self, x: np.ndarray) -> Prediction:
        views = self.views.transform(x)
        logits = sum(
            member.weights * evidence(member.model.predict(views[member.view])[1])
            for member in self.members
        )
        return likeliest(softmax(logits + self.offsets))

    def check(self, width: int, classes: int) -> None:
        require(self.members, "it holds no model")
        require_array(self.offsets, classes)
        self.views.check(width)
        for member in self.members:
            require_array(member.weights, classes)
            pairs = self.views.pairs.shape[1] if member.view == "oblique" else 0
            member.model.check(width + pairs, classes)


def log_evidence(scores: np.ndarray) -> np.ndarray:
    logs = np.log(scores + 1e-6)
    return logs - logs.mean(axis=1, keepdims=True)


class EncoderBlend(Stored, frozen=True):
    """A blend of the ordinary columns and, where it helps, a linear model of an encoder's."""

    blend: Blend
    columns: np.ndarray  # the ordinary ones
    ridge: Linear | None = None  # its logits are added to the blend's
    blend_weights: np.ndarray = field(default_factory=lambda: np.zeros(0))  # for each class
    ridge_share: float = 0.0  # for people to read

    @property
    def shares(self) -> dict[str, float]:
        rest = {name: share * (1 - self.ridge_share) for name, share in self.blend.shares.items()}
        return rest | {"ridge on the encoder": self.ridge_share}

    def predict(self, x: np.ndarray) -> Prediction:
        predicted, scores = self.blend.predict(np.ascontiguousarray(x[:, self.columns]))
        if self.ridge is None:
            return predicted, scores
        logits = x @ self.ridge.weights + self.ridge.bias
        return likeliest(softmax(logits + self.blend_weights * log_evidence(scores)))

    def check(self, width: int, classes: int) -> None:
        require_array(self.columns, None, dtype=np.int32)
        require(((self.columns >= 0) & (self.columns < width)).all(), "a column is unknown")
        self.blend.check(len(self.columns), classes)
        if self.ridge:
            self.ridge.check(width, classes)
            require_array(self.blend_weights, classes)
