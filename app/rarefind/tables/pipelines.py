"""A model under a balancing strategy: its estimator, and what fitting that will cost."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from typing import Any

import numpy as np

from rarefind.core.methods import Catalogue, Method, Value
from rarefind.tables.matrix import SEEDS
from rarefind.tables.models import AUTO, MODELS, ModelHook
from rarefind.tables.strategies import NO_BALANCING, STRATEGIES, Sizes, StrategyHook

AMPLE_ROWS = 500  # of each class are enough to calibrate on, and spare the other inner folds
_SECONDS_TO_ENCODE = 2e-8  # one value


@dataclass(frozen=True, eq=False)
class TrainingSize:
    counts: np.ndarray  # of each class
    width: int  # once encoded
    categorical: int  # features


@dataclass(frozen=True)
class PipelineSpec:
    model_id: str
    balance_id: str
    parameters: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # by method id
    estimators: Mapping[str, bytes] = field(default_factory=dict)  # a Python caller's own, by id
    calibrate: bool = True

    @property
    def model(self) -> Method[ModelHook]:
        return self._method(self.model_id, MODELS, ModelHook)

    @property
    def strategy(self) -> Method[StrategyHook]:
        balance = NO_BALANCING if self.model_id == AUTO else self.balance_id
        return self._method(balance, STRATEGIES, StrategyHook)

    @property
    def uses_callers_own(self) -> bool:
        return self.model_id in self.estimators or self.balance_id in self.estimators

    def settings(self, method: Method) -> dict[str, Any]:
        return method.settings(self.parameters.get(method.id))

    def build(self, one_hot_blocks: tuple[slice, ...], seed: int) -> Any:
        """The unfitted estimator, for an encoded matrix."""
        model_seed = int(np.random.default_rng(seed).integers(SEEDS))
        model = _for_any_sign(self._made(self.model, one_hot_blocks, model_seed))
        balancer = self._made(self.strategy, one_hot_blocks, seed % 2**32)
        if hasattr(balancer, "fit_resample"):
            from rarefind.tables.estimators.samplers import after_sampler

            return after_sampler(balancer, model)
        return model if balancer is None else balancer.set_params(estimator=model)

    def seconds(self, size: TrainingSize) -> float:
        """Roughly how long one core takes to train and calibrate."""
        if (count := self.model.hook.inner_folds) is None or not self.calibrate:
            return self._fitting_seconds(size)
        inner = replace(size, counts=size.counts - size.counts // count)
        folds = min(count, ceil(count * AMPLE_ROWS / size.counts.min()))
        return self._fitting_seconds(size) + folds * self._fitting_seconds(inner)

    def memory(self, size: TrainingSize) -> int:
        return int(2 * size.counts.sum() + 2 * self._sizes(size)[1].sum()) * (6 * size.width + 40)

    def _made(self, method: Method, one_hot_blocks: tuple[slice, ...], seed: int) -> Any:
        made = method.hook.make(**self.settings(method))
        for name, value in made.get_params().items() if made is not None else ():
            if name.endswith("random_state") and value is None:
                made.set_params(**{name: seed})
            elif name == "one_hot_blocks":  # not within a pipeline, which may move the columns
                made.set_params(one_hot_blocks=one_hot_blocks)
        return made

    def _fitting_seconds(self, size: TrainingSize) -> float:
        models, counts = self._sizes(size)
        encoding = _SECONDS_TO_ENCODE * size.counts.sum() * size.width
        balancing = self.strategy.hook.seconds(size.counts, size.width, size.categorical)
        each = self.model.hook.seconds(counts, size.width, **self.settings(self.model))
        return float(encoding + balancing + models * each)

    def _sizes(self, size: TrainingSize) -> Sizes:
        return self.strategy.hook.sizes(size.counts, **self.settings(self.strategy))

    def _method(self, method_id: str, catalogue: Catalogue, hook: type) -> Method:
        if method_id not in self.estimators:
            return catalogue[method_id]
        unpickle = partial(pickle.loads, self.estimators[method_id])
        return Method(method_id, method_id, "", hook(unpickle))


def _for_any_sign(model: Any) -> Any:
    """Encoded numbers are centred, and a model such as MultinomialNB refuses negative ones."""
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MinMaxScaler
    from sklearn.utils import get_tags

    if get_tags(model).input_tags.positive_only:
        return make_pipeline(MinMaxScaler(clip=True), model)
    return model
