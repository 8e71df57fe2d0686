"""Documents' dates as consecutive periods, with those in which there is no document."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

import numpy as np

MOST_PERIODS = 600  # more cannot be told apart in a chart
USUAL_PERIODS, FEW_PERIODS = 80, 12
MOST_TICKS = 8
_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d).*)?)?")


class TimeUnit(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    YEAR = "year"
    DECADE = "decade"
    CENTURY = "century"


_DAYS = {TimeUnit.DAY: 1, TimeUnit.WEEK: 7}
_MONTHS = {
    TimeUnit.MONTH: 1,
    TimeUnit.QUARTER: 3,
    TimeUnit.YEAR: 12,
    TimeUnit.DECADE: 120,
    TimeUnit.CENTURY: 1200,
}
_TICK_STEPS = {
    TimeUnit.MONTH: (1, 2, 3, 6, 12, 24, 60, 120),
    TimeUnit.QUARTER: (1, 2, 4, 8, 20, 40),
}
_ROUND_STEPS = (1, 2, 5, 10, 20, 50, 100)


@dataclass(frozen=True, eq=False)
class Periods:
    unit: TimeUnit
    numbers: range  # counted from the beginning of the calendar
    of_documents: np.ndarray  # positions in `numbers`; -1 where the date is missing or too vague

    @classmethod
    def of(cls, dates: Sequence[str], unit: TimeUnit) -> "Periods":
        known = {each: _number(each, unit) for each in set(dates)}
        numbers = np.array([known[each] for each in dates], np.int64)
        dated = numbers[numbers >= 0]
        span = range(dated.min(), dated.max() + 1) if len(dated) else range(0)
        return cls(unit, span, np.where(numbers >= 0, numbers - span.start, -1))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(self._name, self.numbers))

    def ticks(self) -> tuple[tuple[float, str], ...]:
        """At round dates, by position."""
        steps = _TICK_STEPS.get(self.unit, _ROUND_STEPS)
        step = next((s for s in steps if len(self.numbers) <= s * MOST_TICKS), steps[-1])
        return tuple((at, self._name(n)) for at, n in enumerate(self.numbers) if n % step == 0)

    def _name(self, number: int) -> str:
        if self.unit in _DAYS:  # a week goes by its Monday, which the calendar's first day was
            return date.fromordinal(number * _DAYS[self.unit] + 1).isoformat()
        year, month = divmod(number * _MONTHS[self.unit], 12)
        if self.unit is TimeUnit.MONTH:
            return f"{year:04}-{month + 1:02}"
        if self.unit is TimeUnit.QUARTER:
            return f"{year} Q{month // 3 + 1}"
        last = year + _MONTHS[self.unit] // 12 - 1
        return f"{year}–{last}" if last > year else str(year)


def units_for(dates: Sequence[str]) -> list[TimeUnit]:
    """Those that make a chart of some distinct dates, the finest first."""
    return [unit for unit in TimeUnit if 1 < len(Periods.of(dates, unit).numbers) <= MOST_PERIODS]


def usual_unit(dates: Sequence[str], finds: int = USUAL_PERIODS) -> TimeUnit | None:
    """The finest that gives few periods, most of them with text, and places most of the dates.

    With more periods than finds, a chart would show little but zeros.
    """
    units, most = units_for(dates), min(max(finds, FEW_PERIODS), USUAL_PERIODS)
    for unit in units:
        periods = Periods.of(dates, unit)
        size, placed = len(periods.numbers), periods.of_documents[periods.of_documents >= 0]
        if size <= most and 2 * len(set(placed)) > size and 2 * len(placed) > len(dates):
            return unit
    return units[-1] if units else None


def _number(written: str, unit: TimeUnit) -> int:
    if not (found := _DATE.fullmatch(written)):
        return -1
    year, month, day = (int(part or 0) for part in found.groups())
    if unit in _DAYS:
        try:
            return (date(year, month, day).toordinal() - 1) // _DAYS[unit]
        except ValueError:
            return -1
    if _MONTHS[unit] >= 12:
        return 12 * year // _MONTHS[unit]
    return (12 * year + month - 1) // _MONTHS[unit] if 1 <= month <= 12 else -1
