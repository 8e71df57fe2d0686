"""A model under a balancing strategy: its estimator, and what fitting that will cost."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil, prod
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.methods import Catalogue, Method, Setting
from rarefind.data.table import ENCODER_COLUMN
from rarefind.evaluation.measures import AVERAGE_RECALL
from rarefind.tables.chosen import Combination, Grid, SettingId
from rarefind.tables.encoding import blocks
from rarefind.tables.matrix import SEEDS
from rarefind.tables.models import AUTO, CALIBRATION_FOLDS, MODELS, ModelHook
from rarefind.tables.selection import SELECTION
from rarefind.tables.strategies import NO_BALANCING, STRATEGIES, Sizes, StrategyHook
from rarefind.tables.training_rows import Encoded

AMPLE_ROWS = 500  # of each class are enough to calibrate on, and spare the other inner folds
TUNING_FOLDS = 5
MAX_COMBINATIONS = 500  # of settings, for one model under one strategy
_SECONDS_TO_ENCODE = 2e-8  # one value
_SECONDS_TO_RANK = 1e-4  # one column, beside its values


@dataclass(frozen=True, eq=False)
class TrainingSize:
    counts: np.ndarray  # of each class
    width: int  # once encoded
    categorical: int  # features


@dataclass(frozen=True)
class PipelineSpec:
    model_id: str
    balance_id: str
    parameters: Mapping[str, Mapping[str, Setting]] = field(default_factory=dict)  # by method id
    estimators: Mapping[str, bytes] = field(default_factory=dict)  # a Python caller's own, by id
    calibrate: bool = True
    tune_by: str = AVERAGE_RECALL  # a measure's id
    rare_class: str | None = None  # for such a measure; by default the smallest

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

    @property
    def columns_kept(self) -> int:
        """0 is all."""
        return self.settings(SELECTION)["columns"]

    @property
    def calibration_folds(self) -> int | None:
        """None if the model has its own, and their rows had no say in which columns it got."""
        return self.model.hook.inner_folds or (CALIBRATION_FOLDS if self.columns_kept else None)

    def grid(self, columns: int) -> Grid:
        """The settings that were given a list. It is the same to keep all `columns`, or more."""
        lists = {
            (method.id, parameter.id): values
            for method in (SELECTION, self.strategy, self.model)
            for parameter, values in method.lists(self.parameters.get(method.id)).items()
            if len(values) > 1
        }
        if kept := lists.get(key := (SELECTION.id, "columns")):
            lists[key] = tuple(dict.fromkeys(k if int(k) < columns else 0 for k in kept))
        if (count := prod(map(len, lists.values()))) > MAX_COMBINATIONS:
            raise UserError(
                f"The lists for {self.model.name} make {count:,} combinations to try in every "
                f"fold, and the most is {MAX_COMBINATIONS}. Shorten a list."
            )
        return Grid(tuple(lists), tuple(lists.values()))

    def at(self, settings: tuple[SettingId, ...], values: Combination) -> "PipelineSpec":
        """With one value in place of each list."""
        parameters = {method: dict(given) for method, given in self.parameters.items()}
        for (method, name), value in zip(settings, values, strict=True):
            parameters[method][name] = value
        return replace(self, parameters=parameters)

    def build_for(self, encoded: Encoded, seed: int) -> Any:
        estimator = self.build(encoded.data.one_hot_blocks, seed)
        if self.model_id == AUTO:
            placed = zip(encoded.features, blocks(encoded.features), strict=True)
            ours = (
                b for f, b in placed if f.categories is None and ENCODER_COLUMN.fullmatch(f.name)
            )
            columns = tuple(column for block in ours for column in range(block.start, block.stop))
            estimator.set_params(encoder_columns=columns)
        return estimator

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
        """Roughly how long one core takes to tune, train and calibrate."""
        candidates = self._candidates(size)
        seconds = float(np.mean([each._training_seconds(size) for each in candidates]))
        if len(candidates) > 1:
            inner = replace(size, counts=size.counts - size.counts // TUNING_FOLDS)
            seconds += TUNING_FOLDS * sum(each._fitting_seconds(inner) for each in candidates)
        if any(each.columns_kept for each in candidates):
            ranking = size.width * (_SECONDS_TO_RANK + _SECONDS_TO_ENCODE * size.counts.sum())
            inner_folds = CALIBRATION_FOLDS * self.calibrate + TUNING_FOLDS * (len(candidates) > 1)
            seconds += ranking * (1 + inner_folds)
        return seconds

    def _candidates(self, size: TrainingSize) -> list["PipelineSpec"]:
        grid = self.grid(size.width)
        return [self.at(grid.settings, values) for values in grid.combinations]

    def _training_seconds(self, size: TrainingSize) -> float:
        if (count := self.calibration_folds) is None or not self.calibrate:
            return self._fitting_seconds(size)
        inner = replace(size, counts=size.counts - size.counts // count)
        folds = min(count, ceil(count * AMPLE_ROWS / size.counts.min()))
        return self._fitting_seconds(size) + folds * self._fitting_seconds(inner)

    def memory(self, size: TrainingSize) -> int:
        candidates, rows = self._candidates(size), size.counts.sum()
        inner_scores = (len(candidates) - 1) * rows * (4 * len(size.counts) + 2)
        trained = candidates[0]._sizes(size)[1].sum()
        return int(2 * (rows + trained) * (6 * size.width + 40) + inner_scores)

    def _made(self, method: Method, one_hot_blocks: tuple[slice, ...], seed: int) -> Any:
        made = method.hook.make(**self.settings(method))
        for name, value in made.get_params().items() if made is not None else ():
            if name.endswith("random_state") and value is None:
                made.set_params(**{name: seed})
            elif name == "one_hot_blocks":  # not within a pipeline, which may move the columns
                made.set_params(one_hot_blocks=one_hot_blocks)
        return made

    def _fitting_seconds(self, size: TrainingSize) -> float:
        size = replace(size, width=min(self.columns_kept or size.width, size.width))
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
