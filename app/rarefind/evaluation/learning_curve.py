"""A measure against the number of training rows, and whether more would raise it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rarefind.evaluation.charts import Cell, Line, Sheet
from rarefind.evaluation.significance import FEWEST_GROUPS, LEVEL

RISING, LEVELLED, UNCLEAR = "still rising", "levelled off", "cannot tell"
SMALL_GAIN = 0.02  # a doubling that surely gained less has levelled off


@dataclass(frozen=True)
class Point:
    share: float  # of each fold's training rows, or of its groups
    rows: int  # trained on, in the mean fold
    groups: float | None  # likewise; None unless the shares are of whole groups
    value: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class LearningCurve:
    """The verdict is on its last doubling, whose two ends were tested on the same rows."""

    name: str
    measure: str
    points: tuple[Point, ...]  # the fewest rows first
    at_chance: bool  # even with all the rows
    units: int  # that the test swaps
    unit_noun: str  # in the plural
    group_noun: str  # likewise, for what ties training rows together
    gain_interval: tuple[float, float] = (np.nan, np.nan)
    p: float = np.nan

    @property
    def gain(self) -> float:
        return self.points[-1].value - self.points[-2].value if len(self.points) > 1 else np.nan

    @property
    def verdict(self) -> str:
        if self._obstacle:
            return UNCLEAR
        if self.gain > 0 and self.p <= LEVEL:
            return RISING
        return LEVELLED if self.gain_interval[1] < SMALL_GAIN else UNCLEAR

    @property
    def _obstacle(self) -> str:
        if len(self.points) < 2:
            return "There are too few rows to train on half of them."
        if self.at_chance:
            return f"Even with all the labels, {self.name} is no better than chance."
        if self.units < FEWEST_GROUPS:
            return f"A test takes {FEWEST_GROUPS} {self.unit_noun}, and there are {self.units}."
        return ""

    @property
    def sentence(self) -> str:
        if self._obstacle:
            return f"Cannot tell whether more labels would help. {self._obstacle}"
        (half, whole), (low, high) = self.points[-2:], self.gain_interval
        more, step = "more labels", f"{half.rows:,} to {whole.rows:,} training rows"
        if whole.groups:
            more = f"labels from more {self.group_noun}"
            step = f"{half.groups:,.0f} groups to {whole.groups:,.0f}, or {step},"
        little = " a little" * (high < SMALL_GAIN)
        opening = {
            RISING: f"Still rising: {more} would probably help{little}.",
            LEVELLED: f"Levelled off: {more} would add little to this method.",
            UNCLEAR: f"Cannot tell whether {more} would help.",
        }
        within = f"95% interval {low:.3f} to {high:.3f}; " * bool(np.isfinite(high))
        p = "p < 0.001" if self.p < 0.001 else f"p = {self.p:.2g}"
        return (
            f"{opening[self.verdict]} Going from {step} changed {self.measure} by "
            f"{self.gain:+.3f} ({within}{p})."
        )

    def line(self) -> Line:
        rows, values, intervals = zip(
            *((p.rows, p.value, p.interval) for p in self.points), strict=True
        )
        return Line(self.name, np.array(rows), np.array(values), np.array(intervals), points=True)

    def sheet(self) -> Sheet:
        grouped = bool(self.points[-1].groups)

        def line(point: Point) -> tuple[Cell, ...]:
            sizes = point.rows, *(round(point.groups or 0),) * grouped
            return *sizes, point.value, *point.interval

        columns = "Training rows", *("Groups",) * grouped, self.measure, "95% from", "To"
        lines = tuple(map(line, self.points))
        return Sheet(f"Learning curve of {self.name}", columns, lines, self.sentence)

    def summary(self) -> dict[str, Any]:
        """For JSON."""
        points = [vars(each) | {"interval": _listed(*each.interval)} for each in self.points]
        gain, p = _listed(self.gain, self.p)
        tested = {"gain": gain, "gain_interval": _listed(*self.gain_interval), "p": p}
        return {"verdict": self.verdict, "sentence": self.sentence, **tested, "points": points}


def _listed(*values: float) -> list[float | None]:
    return [None if np.isnan(each) else float(each) for each in values]
