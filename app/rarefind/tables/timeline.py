"""Finding a table's dates, and cutting its rows into blocks of time."""

import re
from collections.abc import Iterable

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data import dates
from rarefind.data.spelling import words_of
from rarefind.data.table import Column, Table
from rarefind.tables.anova import anova, centred, class_indicators
from rarefind.tables.runs import lie_in_runs, run_positions
from rarefind.tables.screening import is_identifier

FEWEST_MOMENTS = 3
_BRIEF = 0.25  # of all the rows pass while a group lasts, at most, if groups follow one another
ROW_ORDER, _ORDER_OF = "row order", "order of "  # serve as the time where nothing dates the rows
_STAMP = re.compile(r"\b(date|time ?stamp|datetime|datum|ts|unix|epoch)\b")
_ELAPSED = re.compile(r"\b(time|t|day|week|seconds|created|at)\b")


def find_time(table: Table, label: str, gold: np.ndarray) -> str:
    """The column that dates the rows, or "". Of several, the one that the class follows most."""
    found = {}
    for column in table.columns if (gold >= 0).any() else ():
        times = None if column.name == label else _likely_times(table, column, gold)
        if times is None:
            continue
        if np.isfinite(times[0]):  # a date may be given only where it changes
            times = with_gaps_filled(times)
        dated = np.isfinite(times) & (gold >= 0)
        # A date that one class lacks, such as that of death, is an outcome.
        sizes = np.bincount(gold[gold >= 0])
        covered = (2 * np.bincount(gold[dated], minlength=len(sizes)) >= sizes)[sizes > 2].all()
        if covered and len(np.unique(times[dated])) >= FEWEST_MOMENTS:
            found[column.name] = drift(times, gold), "birth" not in column.name.casefold()
    return max(found, key=found.__getitem__, default="")


def find_order(table: Table, label: str, gold: np.ndarray) -> str:
    """An order in which the rows lie in runs: of serial dates, the file, or an identifier."""
    numeric = [c for c in table.columns if c.numbers is not None and c.name != label]
    names = [c.name for c in numeric if dates.serial_seconds(c.values) is not None]
    identifiers = [c.name for c in numeric if c.identifies or is_identifier(c, gold >= 0)]
    for name in (*names, ROW_ORDER, *(_ORDER_OF + name for name in identifiers)):
        others = [c for c in table.columns if c.name not in (label, name, *identifiers)]
        if lie_in_runs(others, gold, _rows_in_order(table, name, gold)):
            return name
    return ""


def is_order(table: Table, name: str) -> bool:
    return table.find(name) is None and (name == ROW_ORDER or name.startswith(_ORDER_OF))


def order_times(table: Table, name: str, features: Iterable[str], gold: np.ndarray) -> np.ndarray:
    """Where the run of each row begins in that order, or NaN."""
    times, rows = np.full(len(table), np.nan), _rows_in_order(table, name, gold)
    times[rows] = run_positions([table[each] for each in features], gold, rows)
    return times


def _rows_in_order(table: Table, name: str, gold: np.ndarray) -> np.ndarray:
    if name == ROW_ORDER:
        return np.flatnonzero(gold >= 0)
    column = table.find(name) or table[name.removeprefix(_ORDER_OF)]
    rows = np.flatnonzero(column.filled & (gold >= 0))
    return rows[np.argsort(column.values[rows], kind="stable")]


def times_of(table: Table, name: str) -> tuple[np.ndarray, bool]:
    """When each row was, or NaN; and whether that is in seconds since 1970."""
    column = table[name]
    if (seconds := _dated(table, column)) is not None:
        return seconds, True
    if column.numbers is not None:
        seconds = dates.epoch_seconds(column.numbers)
        seconds = dates.serial_seconds(column.numbers) if seconds is None else seconds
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
    name = words_of(column.name)
    numbers = dates.clock_times(column) if column.numbers is None else column.numbers
    if numbers is None:
        return None
    if column.numbers is not None and _STAMP.search(name) and len(np.unique(numbers)) > 31:
        return numbers  # with fewer values it may be the day of the month
    elapsed = bool(_ELAPSED.search(name)) or column.numbers is None
    if elapsed and dates.serial_seconds(numbers) is not None:
        return numbers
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
    classes = class_indicators(gold[rows])
    if groups is not None:
        classes = centred(classes, groups[rows])
    coarse_and_fine = (time_blocks(times[rows], count) for count in (10, 3 + len(rows) // 20))
    return max(anova(blocks, classes).significant_icc for blocks in coarse_and_fine)


def times_of_groups(times: np.ndarray, groups: np.ndarray) -> np.ndarray | None:
    """For each row, the middle of its group's dates; None unless groups follow one another."""
    dated = np.flatnonzero(np.isfinite(times))
    dated = dated[np.argsort(times[dated], kind="stable")]
    first, last = np.full(groups.max() + 1, len(dated)), np.full(groups.max() + 1, -1)
    np.minimum.at(first, groups[dated], np.arange(len(dated)))
    np.maximum.at(last, groups[dated], np.arange(len(dated)))
    if not len(dated) or np.mean((last - first)[groups[dated]]) > _BRIEF * len(dated):
        return None
    return np.where(last >= 0, times[dated[(first + last) // 2]], np.nan)[groups]
