"""A model with its preprocessing: columns in, classes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from rarefind.core.methods import Value
from rarefind.core.threads import thread_pool
from rarefind.data.table import Column
from rarefind.tables.auto.blend import Blend
from rarefind.tables.encoding import Feature, blocks, encode, learn_feature
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.predictors import Linear, Member, Prediction, Vote, require
from rarefind.tables.sample import Sample
from rarefind.tables.strategies import STRATEGIES, Sizes

_BATCH_ROWS, _BATCH_VALUES = 1 << 14, 1 << 23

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
        """Roughly how long one core takes to train."""
        models, counts = self._sets(size)
        each = MODELS[self.model].hook.seconds(counts, size.width, **self.model_settings())
        balancing = STRATEGIES[self.strategy].hook.seconds(
            size.counts, size.width, size.categorical
        )
        return float(2e-8 * size.counts.sum() * size.width + balancing + models * each)

    def memory(self, size: TrainingSize) -> int:
        return int(size.counts.sum() + 2 * self._sets(size)[1].sum()) * (6 * size.width + 40)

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

    @property
    def width(self) -> int:
        return sum(feature.width for feature in self.features)

    @property
    def blend(self) -> dict[str, float]:
        """What `auto` chose; empty for another model."""
        parts = self.predictor.parts if isinstance(self.predictor, Blend) else ()
        return {part.name: part.share for part in parts}

    def predict(self, columns: Sequence[Column], rows: np.ndarray) -> Prediction:
        values = len(rows) * (self.width + self.classes**2)
        batches = np.array_split(rows, 1 + max(len(rows) // _BATCH_ROWS, values // _BATCH_VALUES))
        encoded = partial(encode, self.features, columns)
        with thread_pool() as pool:
            parts = pool.map(lambda batch: self.predict_encoded(encoded(batch)), batches)
        predicted, scores = zip(*parts, strict=True)
        return np.concatenate(predicted), np.concatenate(scores)

    def predict_encoded(self, x: np.ndarray) -> Prediction:
        predicted, learned_scores = self.predictor.predict(x)
        scores = np.zeros((len(x), self.classes), np.float32)
        scores[:, self.learned] = learned_scores
        return np.array(self.learned, np.int16)[predicted], scores

    def check(self) -> None:
        require(self.features and self.learned, "it has no features or no classes")
        require(all(0 <= each < self.classes for each in self.learned), "a class is unknown")
        require(all(feature.span > 0 for feature in self.features), "a feature has no range")
        self.predictor.check(self.width, len(self.learned))


def fit_classifier(
    examples: Examples, approach: Approach, seed: int
) -> tuple[Classifier, tuple[str, ...]]:
    """The classifier, and notes. It reads nothing but the examples' own rows."""
    features = tuple(learn_feature(column, examples.rows) for column in examples.columns)
    learned, y = np.unique(examples.gold, return_inverse=True)
    x = encode(features, examples.columns, examples.rows)
    sample = Sample(x, y, np.ones(len(y)), examples.units, _categorical(features))

    predictor: Predictor = Linear(np.zeros((x.shape[1], 1)), np.zeros(1))
    notes: tuple[str, ...] = ()
    if len(learned) > 1:
        random = np.random.default_rng(seed)
        strategy, settings = STRATEGIES[approach.strategy].hook, approach.strategy_settings()
        fit, model_settings = MODELS[approach.model].hook.fit, approach.model_settings()
        members = tuple(
            fit(each, int(random.integers(1 << 31)), **model_settings)
            for each in strategy.sets(sample, random, **settings)
        )
        predictor = members[0] if len(members) == 1 else Vote(members)
        notes = strategy.notes(sample, [examples.classes[each] for each in learned], **settings)
    return Classifier(features, len(examples.classes), tuple(learned.tolist()), predictor), notes


def _categorical(features: Sequence[Feature]) -> tuple[slice, ...]:
    pairs = zip(features, blocks(features), strict=True)
    return tuple(block for feature, block in pairs if feature.categories is not None)
