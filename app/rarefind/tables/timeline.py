"""Finding a table's dates, and cutting its rows into blocks of time."""

import re

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data import dates
from rarefind.data.table import Column, Table
from rarefind.tables.likeness import centred, class_measures, likeness

FEWEST_MOMENTS = 3
_BRIEF = 0.25  # of all the rows pass while a group lasts, at most, if groups follow one another
_CHANCE = 0.001
_STAMP = re.compile(r"(?:^|[\W_])(?:date|datetime|time_?stamp|datum|ts|unix|epoch)(?:$|[\W_])")
_ELAPSED = re.compile(r"(?:^|[\W_])(?:time|t|day|week|seconds|created|at)(?:$|[\W_])")


def find_time(table: Table, label: str) -> str:
    """The column that dates the rows, or "". Of several, the one that the class follows most."""
    gold = table[label].categories()[0]
    found = {}
    for column in table.columns if (gold >= 0).any() else ():
        times = None if column.name == label else _likely_times(table, column, gold)
        if times is None:
            continue
        dated = np.isfinite(times) & (gold >= 0)
        # A date that one class lacks, such as that of death, is an outcome.
        sizes = np.bincount(gold[gold >= 0])
        covered = (2 * np.bincount(gold[dated], minlength=len(sizes)) >= sizes)[sizes > 2].all()
        if covered and len(np.unique(times[dated])) >= FEWEST_MOMENTS:
            found[column.name] = drift(times, gold), "birth" not in column.name.casefold()
    return max(found, key=found.__getitem__, default="")


def times_of(table: Table, name: str) -> tuple[np.ndarray, bool]:
    """When each row was, or NaN; and whether that is in seconds since 1970."""
    column = table[name]
    if (seconds := _dated(table, column)) is not None:
        return seconds, True
    if column.numbers is not None:
        seconds = dates.epoch_seconds(column.numbers)
        return (column.numbers, False) if seconds is None else (seconds, True)
    if (seconds := dates.clock_times(column)) is not None:
        return seconds, False
    raise UserError(
        f"The column “{column.name}” does not hold dates or numbers, so it cannot put the rows in "
        "order of time. Choose another column, or write the dates like 2021-03-31."
    )


def _dated(table: Table, column: Column) -> np.ndarray | None:
    """With the time of day, or the month and day, where other columns hold them."""
    month, day = table.find("month"), table.find("day")
    if column.name.casefold() == "year" and column.numbers is not None and month is not None:
        return dates.from_calendar(column, month, day)
    seconds = dates.moments(column)
    if seconds is None or np.nansum(seconds % dates.DAY):
        return seconds
    clocks = (found for other in table.columns if (found := dates.clock_times(other)) is not None)
    return seconds + next(clocks, 0)


def _likely_times(table: Table, column: Column, gold: np.ndarray) -> np.ndarray | None:
    if (seconds := _dated(table, column)) is not None:
        return seconds
    name = re.sub("(?<=[a-z])(?=[A-Z])", "_", column.name).casefold()
    numbers = dates.clock_times(column) if column.numbers is None else column.numbers
    if numbers is None:
        return None
    if column.numbers is not None and _STAMP.search(name) and len(np.unique(numbers)) > 31:
        return numbers  # with fewer values it may be the day of the month
    elapsed = bool(_ELAPSED.search(name)) or column.numbers is None
    if dates.epoch_seconds(numbers) is not None:
        return numbers if elapsed or _in_order(numbers) or drift(numbers, gold) else None
    return numbers if elapsed and _in_order(numbers) and drift(numbers, gold) else None


def _in_order(times: np.ndarray) -> bool:
    steps = np.diff(times[np.isfinite(times)])
    return bool(min((steps < 0).sum(), (steps > 0).sum()) <= 0.01 * np.count_nonzero(steps))


def with_gaps_filled(times: np.ndarray) -> np.ndarray:
    """If the rows are in order of time, one without a date takes that of the row before it."""
    known = np.flatnonzero(np.isfinite(times))
    if len(known) in (0, len(times)) or not _in_order(times):
        return times
    return times[known[(np.searchsorted(known, np.arange(len(times)), "right") - 1).clip(0)]]


def time_blocks(times: np.ndarray, count: int) -> np.ndarray:
    """Blocks of about equal size, numbered in order. Rows of one moment share a block."""
    _, moment_of, sizes = np.unique(times, return_inverse=True, return_counts=True)
    count = min(count, len(sizes))
    steps = np.arange(1, count)
    starts = np.searchsorted(np.cumsum(sizes) - sizes / 2, steps * len(times) / count)
    # Each block gets at least one moment.
    starts = np.maximum.accumulate((starts - steps).clip(0, len(sizes) - count)) + steps
    return np.searchsorted(starts, moment_of, "right")


def drift(times: np.ndarray, gold: np.ndarray, groups: np.ndarray | None = None) -> float:
    """How far rows near in time share a class, beyond what `groups` explain; 0 if by chance."""
    rows = np.flatnonzero(np.isfinite(times) & (gold >= 0))
    if len(np.unique(times[rows])) < FEWEST_MOMENTS:
        return 0
    classes = class_measures(gold[rows])
    if groups is not None:
        classes = centred(classes, groups[rows])
    scales = (likeness(time_blocks(times[rows], n), classes) for n in (10, 3 + len(rows) // 20))
    return max(float(np.mean(each.correlation * (each.chance < _CHANCE))) for each in scales)


def times_of_groups(times: np.ndarray, groups: np.ndarray) -> np.ndarray | None:
    """For each row, the middle of its group's dates; None unless groups follow one another."""
    dated = np.flatnonzero(np.isfinite(times))
    dated = dated[np.argsort(times[dated], kind="stable")]
    first, last = np.full(groups.max() + 1, len(dated)), np.full(groups.max() + 1, -1)
    np.minimum.at(first, groups[dated], np.arange(len(dated)))
    np.maximum.at(last, groups[dated], np.arange(len(dated)))
    if np.mean((last - first)[groups[dated]]) > _BRIEF * len(dated):
        return None
    return np.where(last >= 0, times[dated[(first + last) // 2]], np.nan)[groups]
