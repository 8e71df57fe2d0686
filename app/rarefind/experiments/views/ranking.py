"""A run's configurations in order, with their verdicts against chance and against the best."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

import numpy as np

from rarefind.evaluation.charts import Cell, Mark, Sheet, percent
from rarefind.evaluation.jackknife import difference_interval
from rarefind.evaluation.learning_curve import LearningCurve
from rarefind.evaluation.significance import Comparison, compare_all
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import Run
from rarefind.experiments.views.pages import Choices, Option

NO_BETTER = "no better than chance"
FEW_GROUPS = (
    "beats chance within most of the groups that were tested. But they are too few, and score too "
    "differently, to show that it would in a new one, so its interval reaches down to chance."
)
ONE_PAIR = "An interval is for its pair alone, so a verdict can be stricter."

Detail = TypeVar("Detail")


def interval_text(interval: tuple[float, float]) -> str:
    return "" if np.isnan(interval).any() else "{:.3f} to {:.3f}".format(*interval)


@dataclass(frozen=True, eq=False)
class Score(Generic[Detail]):
    """Of one configuration, over the folds that have finished."""

    configuration: Configuration
    name: str
    value: float  # of the measure that ranks
    interval: tuple[float, float]  # NaN where there is none
    above_chance: bool | None  # even as the best of the run; None if the run cannot be tested
    tallies: np.ndarray  # (groups, kinds): what a paired test swaps
    measures: dict[str, Cell]  # the others, by their headings
    detail: Detail
    original: float | None = None  # the value against the labels before any correction
    step: float = 0.0  # how far one rare item can move the value
    few_groups: bool = False  # not above chance, though it is within most groups
    progress: str = ""  # "3 of 10 folds", until it has finished
    verdict: str = ""  # against the best at the same base rate

    @property
    def finished(self) -> bool:
        return not self.progress

    @property
    def at_chance(self) -> bool:
        return self.finished and self.above_chance is False and not self.few_groups

    @property
    def interval_text(self) -> str:
        return interval_text(self.interval)

    @property
    def text(self) -> str:
        remark = NO_BETTER if self.at_chance else self.interval_text
        value = f"{self.value:.3f} ({remark})" if remark else f"{self.value:.3f}"
        return value if self.finished else f"{value}, so far"

    @property
    def caption(self) -> str:
        """The one verdict that matters most."""
        return NO_BETTER if self.at_chance else self.progress or self.verdict


class Ranking(ABC, Generic[Detail]):
    """Each type of study says how to score one configuration; the rest is common."""

    def __init__(
        self, run: Run, choices: Choices | None = None, earlier: "Ranking | None" = None
    ) -> None:
        """Scores that cannot have changed since the `earlier` ranking are taken from it."""
        self.run, self.choices = run, choices or {}
        known = earlier._known if earlier and earlier.settings == self.settings else {}
        self._known: dict[tuple[Configuration, tuple], Score[Detail] | None] = {}
        for configuration in run.plan.configurations:
            if folds := tuple(run.folds_of(configuration)):
                key = configuration, folds
                self._known[key] = known[key] if key in known else self._score_so_far(*key)
        self.scores = self._judged(sorted(filter(None, self._known.values()), key=self.order))
        self.of = {score.configuration: score for score in self.scores}

    @property
    @abstractmethod
    def measure(self) -> str:
        """The name of the one that ranks."""

    @property
    @abstractmethod
    def settings(self) -> object:
        """Whatever a score depends on besides its folds."""

    @abstractmethod
    def score(self, configuration: Configuration) -> Score[Detail] | None: ...

    @abstractmethod
    def statistic(self, tallies: np.ndarray) -> np.ndarray:
        """The measure, from tallies (..., kinds) that are summed over groups."""

    @abstractmethod
    def test_conditions(self, configuration: Configuration) -> tuple[Any, ...]:
        """The items, labels and folds, which a paired test needs to be the same."""

    @property
    @abstractmethod
    def test_note(self) -> str: ...

    @property
    @abstractmethod
    def footnote(self) -> str: ...

    @property
    def options(self) -> tuple[Option, ...]:
        """Ways of scoring. They hold for every tab, and from one run to the next."""
        return ()

    @property
    def measure_options(self) -> tuple[Option, ...]:
        """Where there is a choice of the measure that ranks."""
        return ()

    @property
    def in_force(self) -> Choices:
        """The choices under which another run can be set beside this one."""
        return self.choices

    @property
    def recipe(self) -> Recipe:
        """The run's, with what has since been chosen that a recipe can hold."""
        return self.run.plan.recipe

    def measure_sheet(self) -> Sheet | None:
        """If there are more measures than `sheet` lists."""
        return None

    def learning_curve(self, configuration: Configuration) -> LearningCurve | None:
        """If one was asked for, and the configuration has finished."""
        return None

    @property
    def axis(self) -> str:
        return self.measure

    @property
    def baseline(self) -> Mark | None:
        return None

    def order(self, score: Score[Detail]) -> tuple[float, ...]:
        return score.configuration.base_rate or 0, -score.value

    def rivals(self, configuration: Configuration) -> list[Score[Detail]]:
        """Those at the same base rate, the best first."""
        return [s for s in self.scores if s.configuration.base_rate == configuration.base_rate]

    def sweep(self, configuration: Configuration) -> list[Score[Detail]]:
        """The same method at each base rate at which it has been retrained, the lowest first."""
        method = replace(configuration, base_rate=None)
        swept = (s for s in self.scores if s.configuration.base_rate and s.finished)
        return [s for s in swept if replace(s.configuration, base_rate=None) == method]

    def compare(self, scores: Sequence[Score]) -> dict[tuple[int, int], Comparison]:
        tallies = np.stack([score.tallies for score in scores])
        return compare_all(tallies[:, tallies.any(axis=(0, 2))], self.statistic)

    def difference_interval(self, first: Score, second: Score) -> tuple[float, float]:
        """Of the first's value less the second's, for this pair alone."""
        step = max(first.step, second.step)
        return difference_interval(first.tallies, second.tallies, self.statistic, step)

    def against_best(self) -> dict[Score[Detail], tuple[float, tuple[float, float]]]:
        """How far each is from the best at its base rate, with an interval."""
        best = {s.configuration.base_rate: s for s in self.scores if s.verdict == "best"}
        judged = (s for s in self.scores if s.verdict not in ("", "best"))
        pairs = ((s, best[s.configuration.base_rate]) for s in judged)
        return {s: (s.value - b.value, self.difference_interval(s, b)) for s, b in pairs}

    def difference_sheet(self) -> Sheet | None:
        lines = tuple(
            (score.name, difference, interval_text(interval), score.caption)
            for score, (difference, interval) in self.against_best().items()
        )
        columns = ("Configuration", "Difference", "95% interval", "Verdict")
        title = f"{self.measure} against the best"
        return Sheet(title, columns, lines, ONE_PAIR) if lines else None

    @cached_property
    def chance_note(self) -> str:
        tries = len(self.run.plan.configurations)
        luck = f"the luckiest of {tries} configurations" if tries > 1 else "a lucky model"
        return f"That means that {luck} could score as much on this data by guessing."

    def chance_warning(self, configuration: Configuration) -> str:
        """Empty unless the best of its rivals has failed to beat chance."""
        rivals = self.rivals(configuration)
        finished = [score for score in rivals if score.finished]
        if self.run.complete and all(score.at_chance for score in rivals):
            subject = f"Even the best of the {len(rivals)}" if len(rivals) > 1 else "The result"
            rate = f" at {percent(configuration.base_rate)}" if configuration.base_rate else ""
            return f"{subject}{rate} is {NO_BETTER}. {self.chance_note}"
        if self.run.complete and finished and finished[0].at_chance:
            return f"{finished[0].name} leads, but is {NO_BETTER}. {self.chance_note}"
        if self.run.complete and finished and finished[0].few_groups:
            return f"{finished[0].name} {FEW_GROUPS}"
        return ""

    def conclusion(self, configuration: Configuration) -> str:
        """How the best of its rivals stands against the others, if it has beaten chance."""
        judged = [score for score in self.rivals(configuration) if score.verdict]
        if not judged or judged[0].at_chance:
            return ""
        best, *others = judged
        beaten = sum(score.verdict == "worse" for score in others)
        if beaten == len(others):
            against = others[0].name if beaten == 1 else f"each of the other {beaten}"
            return f"{best.name} is better than {against}."
        if not beaten:
            return f"{best.name} leads, with no clear difference from the rest. {self.test_note}"
        return (
            f"{best.name} leads. It is better than {beaten} of the others, and shows no clear "
            f"difference from {len(others) - beaten}."
        )

    def sheet(self) -> Sheet:
        others = tuple(self.scores[0].measures) if self.scores else ()
        lines = tuple(
            (
                *(score.name, score.value, score.interval_text, score.caption),
                *score.measures.values(),
                self.run.seconds(score.configuration),
            )
            for score in self.scores
        )
        notes = [self.footnote] if self.scores else []
        if any(score.at_chance for score in self.scores):
            notes.append(f"Some are {NO_BETTER}. {self.chance_note}")
        if any(score.verdict and not score.at_chance for score in self.scores):
            notes.append(self.test_note)
        columns = ("Configuration", self.measure, "95% interval", "Verdict", *others, "Seconds")
        return Sheet(f"Ranking by {self.axis}", columns, lines, " ".join(notes))

    def sheets(self) -> list[Sheet]:
        more = [self.original_sheet(), self.measure_sheet(), self.difference_sheet()]
        more += [curve.sheet() for curve in map(self.learning_curve, self.of) if curve]
        return [self.sheet(), *(sheet for sheet in more if sheet and sheet.rows)]

    def original_sheet(self) -> Sheet | None:
        """People correct what a model got wrong, and seldom what it got right by the same mistake
        as the label. So the corrected score alone flatters that model."""
        corrected = [score for score in self.scores if score.original is not None]
        if not corrected:
            return None
        return Sheet(
            f"{self.measure} against corrected and original labels",
            ("Configuration", "Corrected labels", "Original labels"),
            tuple((score.name, score.value, score.original) for score in corrected),
            "The predictions are the same in both columns. Correcting only what a model got wrong "
            "raises the first and not the second.",
        )

    def _score_so_far(self, configuration: Configuration, folds: tuple) -> Score[Detail] | None:
        score, expected = self.score(configuration), self.run.plan.folds
        if score is None or len(folds) == expected:
            return score
        return replace(score, progress=f"{len(folds)} of {expected} folds")

    def _judged(self, scores: list[Score[Detail]]) -> list[Score[Detail]]:
        verdicts: dict[Score, str] = {}
        for rate in {score.configuration.base_rate for score in scores}:
            rivals = [s for s in scores if s.finished and s.configuration.base_rate == rate]
            if len(rivals) > 1 and self.run.complete:  # or a better one may be on its way
                tests = self.compare(rivals)
                verdicts[rivals[0]] = "best"
                verdicts |= {rivals[i]: tests[i, 0].verdict for i in range(1, len(rivals))}
        return [replace(score, verdict=verdicts.get(score, "")) for score in scores]
