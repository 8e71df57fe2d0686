"""A model with its preprocessing: columns in, classes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any

import numpy as np

from rarefind.core.methods import Value
from rarefind.core.threads import thread_pool
from rarefind.data.table import Column
from rarefind.evaluation.scored import overruled
from rarefind.tables.auto.blend import Blend
from rarefind.tables.calibration import Calibration, Unseen, fit_calibration
from rarefind.tables.encoding import Feature, blocks, encode, learn_feature
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.predictors import Linear, Member, Prediction, Vote, require
from rarefind.tables.sample import Sample
from rarefind.tables.strategies import STRATEGIES, Sizes

_BATCH_ROWS, _BATCH_VALUES = 1 << 14, 1 << 23
# Of each class: so many scored rows spare the other inner folds, and a fold scores at most so many.
AMPLE_ROWS, MAX_SCORED_ROWS = 500, 5000

Predictor = Member | Vote | Blend


@dataclass(frozen=True, eq=False)
class TrainingSize:
    counts: np.ndarray  # of each class
    width: int  # once encoded
    categorical: int  # features


@dataclass(frozen=True)
class Approach:
    model: str
    balance: str
    parameters: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # by method id

    @property
    def strategy(self) -> str:
        return "none" if self.model == AUTO else self.balance

    def model_settings(self) -> dict[str, Any]:
        return MODELS[self.model].settings(self.parameters.get(self.model))

    def strategy_settings(self) -> dict[str, Any]:
        return STRATEGIES[self.strategy].settings(self.parameters.get(self.strategy))

    def seconds(self, size: TrainingSize) -> float:
        """Roughly how long one core takes to train and calibrate."""
        if (count := MODELS[self.model].hook.inner_folds) is None:
            return self._fitting_seconds(size)
        inner = replace(size, counts=size.counts - size.counts // count)
        folds = min(count, ceil(count * AMPLE_ROWS / size.counts.min()))
        return self._fitting_seconds(size) + folds * self._fitting_seconds(inner)

    def _fitting_seconds(self, size: TrainingSize) -> float:
        models, counts = self._sets(size)
        each = MODELS[self.model].hook.seconds(counts, size.width, **self.model_settings())
        balancing = STRATEGIES[self.strategy].hook.seconds(
            size.counts, size.width, size.categorical
        )
        return float(2e-8 * size.counts.sum() * size.width + balancing + models * each)

    def memory(self, size: TrainingSize) -> int:
        return int(2 * size.counts.sum() + 2 * self._sets(size)[1].sum()) * (6 * size.width + 40)

    def _sets(self, size: TrainingSize) -> Sizes:
        return STRATEGIES[self.strategy].hook.sizes(size.counts, **self.strategy_settings())


@dataclass(frozen=True, eq=False)
class Examples:
    """Some rows of a table to learn from. `gold` and `units` have an entry for each of them."""

    columns: Sequence[Column]
    rows: np.ndarray
    gold: np.ndarray  # positions in `classes`
    units: np.ndarray
    classes: Sequence[str]


@dataclass(frozen=True, eq=False)
class Classifier:
    features: tuple[Feature, ...]
    classes: int
    learned: tuple[int, ...]  # the classes that had training rows; the others score 0
    predictor: Predictor
    calibration: Calibration | None = None  # models of format 1 have none

    @property
    def width(self) -> int:
        return sum(feature.width for feature in self.features)

    @property
    def blend(self) -> dict[str, float]:
        """What `auto` chose; empty for another model."""
        parts = self.predictor.parts if isinstance(self.predictor, Blend) else ()
        return {part.name: part.share for part in parts}

    def predict(
        self,
        columns: Sequence[Column],
        rows: np.ndarray,
        threshold: tuple[int, float] | None = None,
        threshold_is_probability: bool = False,
    ) -> Prediction:
        """The model's own choices, and probabilities unless it has no `calibration`.

        A threshold is a class, and the probability or uncalibrated score from which to predict it.
        """

        def predict_batch(batch: np.ndarray) -> Prediction:
            predicted, plain = self.predict_encoded(encode(self.features, columns, batch))
            scores = plain.copy()
            if self.calibration:
                scores[:, self.learned] = self.calibration.probabilities(plain[:, self.learned])
            if threshold:
                target, level = threshold
                flagged = (scores if threshold_is_probability else plain)[:, target] >= level
                predicted = overruled(predicted, plain, target, flagged)
            return predicted, scores

        with thread_pool() as pool:
            parts = pool.map(predict_batch, _batches(rows, self.width, self.classes))
        predicted, scores = zip(*parts, strict=True)
        return np.concatenate(predicted), np.concatenate(scores)

    def predict_encoded(self, x: np.ndarray) -> Prediction:
        """With uncalibrated scores."""
        predicted, learned_scores = self.predictor.predict(x)
        scores = np.zeros((len(x), self.classes), np.float32)
        scores[:, self.learned] = learned_scores
        return np.array(self.learned, np.int16)[predicted], scores

    def check(self) -> None:
        require(self.features and self.learned, "it has no features or no classes")
        require(all(0 <= each < self.classes for each in self.learned), "a class is unknown")
        require(all(feature.span > 0 for feature in self.features), "a feature has no range")
        self.predictor.check(self.width, len(self.learned))
        if self.calibration:
            self.calibration.check(len(self.learned))


def fit_classifier(
    examples: Examples, approach: Approach, seed: int
) -> tuple[Classifier, tuple[str, ...]]:
    """The classifier, and notes. It reads nothing but the examples' own rows."""
    features = tuple(
        learn_feature(column, examples.rows, examples.gold) for column in examples.columns
    )
    learned, y = np.unique(examples.gold, return_inverse=True)
    x = encode(features, examples.columns, examples.rows)
    sample = Sample(x, y, np.ones(len(y)), examples.units, _categorical(features))

    predictor: Predictor = Linear(np.zeros((x.shape[1], 1)), np.zeros(1))
    unseen = Unseen(y[:0], np.zeros((0, 1)))
    notes: tuple[str, ...] = ()
    if len(learned) > 1:
        random = np.random.default_rng(seed)
        learner = MODELS[approach.model].hook
        if learner.inner_folds is None:
            predictor, unseen = learner.fit(sample, int(random.integers(1 << 31)))
        else:
            predictor = _fit_balanced(sample, approach, random)
            unseen = _out_of_fold(sample, approach, learner.inner_folds, random)
        names = [examples.classes[each] for each in learned]
        strategy = STRATEGIES[approach.strategy].hook
        notes = strategy.notes(sample, names, **approach.strategy_settings())
    calibration = fit_calibration(unseen, sample.counts)
    classes = len(examples.classes)
    return Classifier(features, classes, tuple(learned.tolist()), predictor, calibration), notes


def _fit_balanced(sample: Sample, approach: Approach, random: np.random.Generator) -> Member | Vote:
    sets = STRATEGIES[approach.strategy].hook.sets(sample, random, **approach.strategy_settings())
    fit, settings = MODELS[approach.model].hook.fit, approach.model_settings()
    members = tuple(fit(each, int(random.integers(1 << 31)), **settings) for each in sets)
    return members[0] if len(members) == 1 else Vote(members)


def _out_of_fold(
    sample: Sample, approach: Approach, folds: int, random: np.random.Generator
) -> Unseen:
    """Each inner fold is balanced afresh, so that no copy of a scored row is trained on."""
    y, scores = [sample.y[:0]], [np.zeros((0, sample.classes))]
    bags = sample.inner_folds(folds, int(random.integers(1 << 31)))
    # Groups differ, so a fold of a few groups is no fair sample, however many rows it has.
    may_stop = len(np.unique(sample.units)) >= AMPLE_ROWS
    for bag in bags:
        outside = (random.permutation(rows[~bag[rows]]) for rows in sample.rows_by_class())
        scored = np.concatenate([rows[:MAX_SCORED_ROWS] for rows in outside])
        if len(scored):
            fitted = _fit_balanced(sample.take(np.flatnonzero(bag)), approach, random)
            batches = _batches(scored, sample.x.shape[1], sample.classes)
            scores += [fitted.predict(sample.x[batch])[1] for batch in batches]
            y.append(sample.y[scored])
        if may_stop and np.bincount(np.concatenate(y), None, sample.classes).min() >= AMPLE_ROWS:
            break
    return Unseen(np.concatenate(y), np.concatenate(scores))


def _batches(rows: np.ndarray, width: int, classes: int) -> list[np.ndarray]:
    values = len(rows) * (width + classes**2)
    return np.array_split(rows, 1 + max(len(rows) // _BATCH_ROWS, values // _BATCH_VALUES))


def _categorical(features: Sequence[Feature]) -> tuple[slice, ...]:
    pairs = zip(features, blocks(features), strict=True)
    return tuple(block for feature, block in pairs if feature.categories is not None)
