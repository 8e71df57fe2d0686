"""A model with its preprocessing: columns in, classes out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rarefind.core.threads import thread_pool
from rarefind.data.table import Column
from rarefind.evaluation.costs import cheapest
from rarefind.evaluation.scored import overruled
from rarefind.tables.auto.blend import Blend, EncoderBlend
from rarefind.tables.calibration import Calibration
from rarefind.tables.chosen import Chosen
from rarefind.tables.encoding import ColumnEncoding, encode
from rarefind.tables.predictors import Member, Prediction, Vote, require

_BATCH_ROWS, _BATCH_VALUES = 1 << 14, 1 << 23  # they bound the memory that predicting takes


@dataclass(frozen=True, eq=False)
class Classifier:
    features: tuple[ColumnEncoding, ...]
    classes: int
    learned: tuple[int, ...]  # the classes that had training rows; the others score 0
    predictor: Member | Vote | Blend | EncoderBlend  # or one that wraps a caller's estimator
    calibration: Calibration | None = None  # models of format 1 have none
    chosen: Chosen | None = None  # by tuning

    @property
    def kept(self) -> tuple[int, ...]:
        """The positions of the features that selection did not drop."""
        return tuple(at for at, feature in enumerate(self.features) if not feature.dropped)

    @property
    def width(self) -> int:
        return sum(feature.width for feature in self.features)

    @property
    def blend(self) -> dict[str, float]:
        """What `auto` chose; empty for another model."""
        return self.predictor.shares if isinstance(self.predictor, Blend | EncoderBlend) else {}

    def predict(
        self,
        columns: Sequence[Column],
        rows: np.ndarray,
        threshold: tuple[int, float] | None = None,
        threshold_is_probability: bool = False,
        costs: np.ndarray | None = None,
    ) -> Prediction:
        """The model's own choices, and probabilities unless it has no `calibration`.

        A threshold is a class, and the probability or uncalibrated score from which to predict it.
        `costs` is a matrix that sets the choices, before any threshold.
        """

        def predict_batch(batch: np.ndarray) -> Prediction:
            predicted, plain = self.predict_encoded(encode(self.features, columns, batch))
            scores = self.calibrated(plain)
            if costs is not None:
                predicted = cheapest(scores, costs)
            if threshold:
                target, level = threshold
                flagged = (scores if threshold_is_probability else plain)[:, target] >= level
                predicted = overruled(predicted, plain, target, flagged)
            return predicted, scores

        with thread_pool() as pool:
            parts = pool.map(predict_batch, batches(rows, self.width, self.classes))
        predicted, scores = zip(*parts, strict=True)
        return np.concatenate(predicted), np.concatenate(scores)

    def predict_encoded(self, x: np.ndarray) -> Prediction:
        """With uncalibrated scores."""
        predicted, learned_scores = self.predictor.predict(x)
        scores = np.zeros((len(x), self.classes), np.float32)
        scores[:, self.learned] = learned_scores
        return np.array(self.learned, np.int16)[predicted], scores

    def calibrated(self, plain: np.ndarray) -> np.ndarray:
        scores = plain.copy()
        if self.calibration:
            scores[:, self.learned] = self.calibration.probabilities(plain[:, self.learned])
        return scores

    def check(self) -> None:
        require(self.features and self.learned, "it has no features or no classes")
        require(all(0 <= each < self.classes for each in self.learned), "a class is unknown")
        require(all(feature.span > 0 for feature in self.features), "a feature has no range")
        self.predictor.check(self.width, len(self.learned))
        if self.calibration:
            self.calibration.check(len(self.learned))


def batches(rows: np.ndarray, width: int, classes: int) -> list[np.ndarray]:
    values = len(rows) * (width + classes**2)
    return np.array_split(rows, 1 + max(len(rows) // _BATCH_ROWS, values // _BATCH_VALUES))
