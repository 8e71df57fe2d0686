"""What a type of study supplies to the tabs that all studies have."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

import numpy as np

from rarefind.evaluation.charts import Lines
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import Run
from rarefind.experiments.views.pages import Card, CaseRequest, Choices, Option, Response
from rarefind.experiments.views.ranking import Ranking, Score

FEWEST_ITEMS = 5  # a base rate that would leave fewer, of the target or the rest, is not retrained

AnyRanking = TypeVar("AnyRanking", bound=Ranking)


def reachable_rates(rates: tuple[float, ...], targets: int, items: int) -> tuple[float, ...]:
    def reachable(rate: float) -> bool:
        odds = rate / (1 - rate)
        return min((items - targets) * odds, targets / odds) >= FEWEST_ITEMS

    return tuple(filter(reachable, rates)) or (0.5,)


@dataclass(frozen=True, eq=False)
class ThresholdCurve:
    """Precision and recall at ascending places on the threshold's axis, in hindsight."""

    configuration: Configuration
    places: np.ndarray
    precision: np.ndarray
    recall: np.ndarray


@dataclass(frozen=True, eq=False)
class Tradeoff:
    """The threshold in force, and how it does on items that had no part in choosing it."""

    axis: str
    by_rank: bool  # the axis counts the items flagged, since the scores are not probabilities
    curves: tuple[ThresholdCurve, ...]  # of the configuration in view, then of any to set beside it
    place: float
    hits: int
    false_alarms: int
    missed: int
    value: float  # of the measure that ranks
    meaning: str  # of the axis


@dataclass(frozen=True, eq=False)
class RunView(ABC, Generic[AnyRanking]):
    """A run under the user's choices, one of which is the configuration in view."""

    ranking: AnyRanking
    study_data: Any
    choices: Choices = field(default_factory=dict)
    run_id: int = 0
    saved_runs: Mapping[int, str] = field(default_factory=dict)  # their titles
    other: Self | None = None  # the one of them that it is compared with

    @property
    def run(self) -> Run:
        return self.ranking.run

    @cached_property
    def score(self) -> Score:
        """Of the configuration chosen or, failing that, of the best that has finished."""
        chosen = self.choices.get("configuration")
        return max(self.ranking.scores, key=lambda s: (s.configuration == chosen, s.finished))

    @property
    def configuration(self) -> Configuration:
        return self.score.configuration

    @property
    def rivals(self) -> list[Score]:
        return self.ranking.rivals(self.configuration)

    @property
    def headline(self) -> str:
        score = self.score
        text = f"{self.ranking.measure} {score.text}"
        return text if score.original is None else f"{text}; original labels {score.original:.3f}"

    @property
    def dragged(self) -> float | None:
        """A threshold holds only for the scores that it was dragged over."""
        subject, place = self.choices.get("threshold") or (None, None)
        return place if subject == self._threshold_subject else None

    @property
    def kept_threshold(self) -> float | None:
        """For a saved model, which learns from all the data and so scores unlike a thinned one."""
        return None if self.configuration.base_rate else self.dragged

    @property
    def _threshold_subject(self) -> object:
        return self.configuration, self.target, self.choices.get("merges", {})

    def drag(self, place: float) -> Response:
        threshold = self._threshold_subject, float(place)
        return Response({"threshold": threshold, "configuration": self.configuration})

    def choosing(self, **choices: Any) -> Self:
        """For choices that leave the ranking as it is."""
        return replace(self, choices={**self.choices, **choices})

    def open(self, subset: object = None, configuration: Configuration | None = None) -> Response:
        return Response(cases=CaseRequest(self.run_id, configuration or self.configuration, subset))

    def open_errors(self, configuration: Configuration) -> Response:
        """And bring that configuration into view."""
        return replace(
            self.open(self.errors(), configuration), choices={"configuration": configuration}
        )

    @property
    def remark(self) -> str:
        """Anything more for the overview to say."""
        return ""

    @property
    def target_options(self) -> tuple[Option, ...]:
        """Where there is a choice of `target`."""
        return ()

    def measure_cards(self) -> list[Card]:
        """To go above the table of every measure."""
        return []

    @property
    @abstractmethod
    def target(self) -> str:
        """The class or span type whose threshold and base rate are varied."""

    @abstractmethod
    def errors(self) -> object:
        """A subset for `open`, as are `flagged` and `labelled`."""

    @abstractmethod
    def flagged(self, place: float | None, configuration: Configuration) -> object:
        """What is taken for the target at a place on the threshold's axis; None is as predicted."""

    @abstractmethod
    def labelled(self) -> object:
        """What lies behind the target's recall."""

    @abstractmethod
    def bars(self) -> Card: ...

    @abstractmethod
    def matrix(self) -> Card: ...

    @abstractmethod
    def tradeoff(self) -> Tradeoff: ...

    @abstractmethod
    def reweighted(self) -> Lines:
        """Against the base rate: precision, recall, and perhaps more."""

    @abstractmethod
    def retrained(self) -> list[tuple[Score, tuple[float, ...]]]:
        """The measures of `reweighted` at each rate to which the target was really thinned."""

    @abstractmethod
    def sweep_recipe(self) -> Recipe:
        """Retrains the configuration in view at other base rates."""

    @abstractmethod
    def model_recipe(self) -> Recipe:
        """Trains the configuration in view on everything."""
