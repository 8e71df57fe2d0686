"""Dates and times in their usual spellings, as seconds since 1970.

With mixed spellings, pandas' `to_datetime` settles the order of day and month cell by cell, not for
the whole column, and takes over ten times as long. So it reads only the names of months.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

import numpy as np

from rarefind.data.table import Column

DAY = 86_400
MOSTLY = 0.9  # of a column's different values must be dates; the rest count as missing
_EPOCH = date(1970, 1, 1)
_CLOCK = re.compile(
    r"(?:T|(?<![\d:]))(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?m\b\.?)?"
    r"\s*(?:Z|UTC|GMT|(?-i:[A-Z]{1,3}T\b))?(?:([+-]\d\d):?(\d\d)?)?",
    re.IGNORECASE,
)
_THREE_NUMBERS = re.compile(
    r"(?:[^\W\d]{2,9},? )?(\d{1,4})[-/._ 年] ?(\d{1,2})[-/._ 月] ?(\d{1,4})[.日]?"
    r"(?:[T_ ]\d\d[-._h]?\d\d(?:[-._]?\d\d)?Z?)?"
)
_COMPACT = re.compile(r"([12]\d{3})(\d\d)(\d\d)(?:[T_ -]?\d{4}(?:\d\d)?Z?)?")
_PERIOD = re.compile(r"((?:1[5-9]|20)\d\d)(?:[-/M]| ?-?([QW]))(\d\d?)|(\d\d?)/(\d{4})")
_MONTH = re.compile(r"(?<![a-z])(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)", re.IGNORECASE)
# Where the year, month and day stand among three numbers.
_ORDERS = {"day first": (2, 1, 0), "month first": (2, 0, 1), "year first": (0, 1, 2)}
_EPOCH_RANGE = (6e8, 2.3e9)  # seconds: the years 1989 to 2042
_SERIAL_RANGE, _SERIAL_1970 = (32_874, 52_232), 25_569  # the same years, as Excel counts days
_PROBE = 50  # values that are tried before a whole column is


def is_iso(written: str) -> bool:
    """Whether it is a year, a month or a day in the one spelling that sorts as time does."""
    return bool(re.fullmatch(r"\d{4}(-(0\d|1[0-2])(-\d\d([T ].*)?)?)?", written))


def moments(column: Column) -> np.ndarray | None:
    """Of a column of dates, with NaN for a gap; None for any other column."""
    if column.numbers is not None:
        return _from_digits(column.numbers)
    probe = column.names[:: 1 + len(column.names) // _PROBE]
    if not probe or np.isnan(_parsed(probe, np.arange(len(probe)))).mean() > 0.5:
        return None
    return _from_text(column)


@lru_cache(maxsize=2)  # a study asks several times, and a million dates take seconds
def _from_text(column: Column) -> np.ndarray | None:
    codes, names = column.categories()
    seconds = _parsed(names, codes[codes >= 0])
    enough = np.isfinite(seconds).sum() >= min(MOSTLY * len(names), len(names) - 1)
    return np.append(seconds, np.nan)[codes] if enough and len(names) > 1 else None


def from_calendar(year: Column, month: Column, day: Column | None) -> np.ndarray | None:
    """Of separate columns. The month may be a number or a name."""
    parts = [year, month, *([day] if day is not None and day.numbers is not None else [])]
    codes = np.column_stack([part.categories()[0] for part in parts])
    _, firsts, day_of = np.unique(codes, axis=0, return_index=True, return_inverse=True)
    texts = ("-".join(part.text(row) for part in parts) for row in firsts)
    seconds = np.array([_read_day(text, _ORDERS["year first"]) for text in texts])
    return seconds[day_of] if np.isfinite(seconds).mean() >= MOSTLY else None


def clock_times(column: Column) -> np.ndarray | None:
    """Of a column of times of day."""
    if column.numbers is not None or not column.names:
        return None
    if np.mean([bool(_CLOCK.fullmatch(name)) for name in column.names[:_PROBE]]) < MOSTLY:
        return None
    seconds = [_clock(_CLOCK.fullmatch(name)) for name in column.names]
    return np.array([*seconds, 0.0])[column.categories()[0]]


def epoch_seconds(numbers: np.ndarray) -> np.ndarray | None:
    """Numbers that could count seconds, or thousandths of them and so on, since 1970."""
    unit = next((u for u in (1, 1e3, 1e6, 1e9) if _within(numbers / u, _EPOCH_RANGE)), None)
    return None if unit is None else numbers / unit


def serial_seconds(numbers: np.ndarray) -> np.ndarray | None:
    """Numbers that could be a spreadsheet's dates, which have lost their format."""
    return (numbers - _SERIAL_1970) * DAY if _within(numbers, _SERIAL_RANGE) else None


def _within(numbers: np.ndarray, bounds: tuple[float, float]) -> bool:
    return bool(bounds[0] < np.fmin.reduce(numbers) and np.fmax.reduce(numbers) < bounds[1])


def spelt(seconds: float, with_clock: bool) -> str:
    moment = datetime(1970, 1, 1) + timedelta(seconds=seconds)
    return moment.isoformat(" ", "minutes") if with_clock else moment.date().isoformat()


def _from_digits(numbers: np.ndarray) -> np.ndarray | None:
    """20200131, perhaps followed by the hour, minute and second; or 202001, or 31012020."""
    known = np.isfinite(numbers)
    if not known.any() or not 1.9e5 < (first := numbers[known.argmax()]) < 2.1e13:
        return None
    if first < 2.1e5:
        return _from_digits(numbers * 100 + 1)
    years = numbers % 10_000
    if 1e6 < first < 3.2e7 and (np.abs(years[known] - 2000) < 100).all():
        one, two = np.divmod(numbers // 10_000, 100)
        day, month = (one, two) if np.nanmax(two) <= 12 else (two, one)
        numbers = years * 10_000 + month * 100 + day
    elif first < 1.5e7:
        return None
    clock_digits = len(str(int(numbers[known.argmax()]))) - 8
    days, clock = np.divmod(numbers[known], 10**clock_digits)
    if clock_digits % 2 or (clock % 1).any() or days.min() < 1.5e7 or days.max() > 2.1e7:
        return None
    distinct, places = np.unique(days.astype(int), return_inverse=True)
    starts = np.array([_day(d // 10_000, d // 100 % 100, d % 100) for d in distinct.tolist()])
    if np.isnan(starts).any():
        return None
    clock *= 10 ** (6 - clock_digits)
    seconds = np.full(len(numbers), np.nan)
    seconds[known] = starts[places] + clock // 10_000 * 3600 + clock // 100 % 100 * 60 + clock % 100
    return seconds


def _parsed(names: Sequence[str], rows: np.ndarray) -> np.ndarray:
    """One order of day and month serves all the names: the one that reads most of them and, among
    equals, that makes the shortest steps from row to row."""
    days: dict[str, int] = {}
    day_of, clocks = np.zeros(len(names), int), np.zeros(len(names))
    for index, name in enumerate(names):
        clock = _CLOCK.search(name)
        day = f"{name[: clock.start()]} {name[clock.end() :]}" if clock else name
        day_of[index], clocks[index] = days.setdefault(day.strip(" ,"), len(days)), _clock(clock)
    readings = [
        np.array([_read_day(day, order) for day in days])[day_of] + clocks
        for order in _ORDERS.values()
    ]
    return min(readings, key=lambda s: (np.isnan(s).sum(), np.nansum(np.abs(np.diff(s[rows])))))


def _clock(found: re.Match[str] | None) -> float:
    if not found:
        return 0
    hour, minute, second, half, zone_hours, zone_minutes = found.groups()
    hours = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
    zone = zone_hours or "+0"
    minutes = int(minute) - 60 * int(zone) - int(zone[0] + (zone_minutes or "0"))
    return 3600 * hours + 60 * minutes + float((second or "0").replace(",", "."))


def _read_day(text: str, order: tuple[int, int, int]) -> float:
    if found := _COMPACT.fullmatch(text):
        return _day(*map(int, found.groups()))
    if found := _THREE_NUMBERS.fullmatch(text):
        numbers = found.groups()
        year, month, day = numbers if len(numbers[0]) == 4 else (numbers[i] for i in order)
        century = 0 if len(year) == 4 else 1900 if int(year) > 68 else 2000  # as strptime has it
        return _day(century + int(year), int(month), int(day)) if len(year) in (2, 4) else np.nan
    if found := _PERIOD.fullmatch(text):
        year, number = int(found[1] or found[5]), int(found[3] or found[4])
        if found[2] == "W":
            return _day(year, 1, 1) + 7 * DAY * (number - 1)
        return _day(year, 3 * number - 2 if found[2] else number, 1)
    if len(text) < 40 and _MONTH.search(text) and re.search(r"\d", text):
        from pandas import Timestamp

        with suppress(ValueError, OverflowError):
            when = Timestamp(re.sub(r"^([A-Za-z]{3})-(\d\d)$", r"1-\1-\2", text))  # Excel's Jan-20
            return _day(when.year, when.month, when.day)
    return np.nan


def _day(year: int, month: int, day: int) -> float:
    try:
        return float((date(year, month, day) - _EPOCH).days * DAY)
    except ValueError:
        return np.nan
