"""Columns, and parts of their values, that may say whose each row is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from rarefind.data.cuts import Cut, parts_of, usual_cuts
from rarefind.data.dates import clock_times, moments
from rarefind.data.spelling import group_spelling, unified
from rarefind.data.table import Column
from rarefind.tables.anova import variables_of

FEWEST_GROUPS = 4  # fewer values are a category, such as sex, unless the name says otherwise
MANY_GROUPS = 20  # from here up, less evidence is asked for
SAMPLE_ROWS = 20_000  # enough to judge by
_MOST_PARTS = 8  # a name with more is a sentence
_DIGITS = (1, 2, 3)  # at the end of a code may number its visit, or its person
_JUMP = 2.5  # times the usual squared step; a new person gives that at an ICC of .6
_DITTO = {'"', "''", "〃", "”", "„", '-"-', "ditto"}


def key_column(column: Column) -> Column:
    """With one spelling for each value, and filled down if it was saved from merged cells."""
    if (starts := run_starts(column)) is not None:
        codes, names = column.categories()
        used, codes = np.unique(codes[starts], return_inverse=True)
        codes = np.repeat(codes, np.diff(starts, append=len(column)))
        column = replace(column, codes=codes, names=tuple(names[code] for code in used))
    return _respelt(column)


def _respelt(column: Column) -> Column:
    codes, names = unified(*column.categories())
    return replace(column, numbers=None, codes=codes, names=names)


def run_starts(column: Column) -> np.ndarray | None:
    """The rows that have a value, if each stands for the empty or ditto cells below it."""
    filled, values = column.filled, column.values
    if column.numbers is None:
        filled = filled & ~np.isin(values, [at for at, n in enumerate(column.names) if n in _DITTO])
    if not filled[0] or filled.mean() > 0.75:
        return None
    if (filled[1:] & (values[1:] == values[:-1])).any():  # a value stands directly below itself
        return None
    # In shuffled rows with gaps at random, values recur, and many have no gap below them.
    starts = np.flatnonzero(filled)
    recur = len(np.unique(values[starts])) < 0.9 * len(starts)
    unmerged = np.mean(np.diff(starts, append=len(filled)) == 1)
    return None if recur and unmerged > filled.mean() / 2 else starts


def candidate_keys(column: Column, others: Sequence[Column]) -> Iterator[Column]:
    """The column if its values repeat, and those parts of them that do.

    A key has numbers if it has an order, along which its rows may be alike for other reasons.
    """
    if column.numbers is None and (clock_times(column) is not None or moments(column) is not None):
        return
    starts = None if has_fractions(column) else run_starts(column)
    if starts is not None and _begin_runs(starts, [c for c in others if c is not column]):
        runs = np.repeat(starts, np.diff(starts, append=len(column)))
        yield replace(column, numbers=runs.astype(float), codes=None, names=())
    elif column.numbers is not None:
        sample = column.numbers[:SAMPLE_ROWS]
        values, sizes = np.unique(sample[np.isfinite(sample)], return_counts=True)
        if len(values) < sizes.sum():
            yield column
        # Codes are all about as common as each other, and measurements pile up.
        even = len(values) >= MANY_GROUPS and effective_count(sizes) > 0.85 * len(values)
        if even and not column.unit:
            yield from _parts_of_numbers(column.name, column.numbers, values)
    elif len(column.names) > 1:
        names = column.names[:SAMPLE_ROWS]
        respelt = len(set(map(group_spelling, names))) < len(names)
        if respelt or len(column.names) < np.count_nonzero(column.filled):
            yield _respelt(column)
        for cut in _cuts_of_names(names):
            if FEWEST_GROUPS <= len(set(map(cut, names))) < len(names):
                yield _respelt(column.cut(cut))


def has_fractions(column: Column) -> bool:
    return column.numbers is not None and bool((column.numbers[:SAMPLE_ROWS] % 1 > 0).any())


def effective_count(sizes: np.ndarray) -> float:
    """The number of equal groups in which two rows would meet as often."""
    return float(sizes.sum() ** 2 / (sizes @ sizes))


def _begin_runs(starts: np.ndarray, others: Sequence[Column]) -> bool:
    """Whether some other column jumps at these rows. It does not at remarks in a sorted file."""
    rows = np.arange(min(len(others[0]), SAMPLE_ROWS))
    jumps, at_start = np.diff(variables_of(others, rows)[0]) ** 2, np.isin(rows[1:], starts)
    if at_start.all() or not at_start.any():
        return False
    return bool((jumps[:, at_start].mean(axis=1) > _JUMP * jumps[:, ~at_start].mean(axis=1)).any())


def _parts_of_numbers(name: str, numbers: np.ndarray, values: np.ndarray) -> Iterator[Column]:
    """Person 12 in `12.3`, and person 112 in `11203` or `3112`."""
    if values[0] < 0:
        return
    if (values % 1).any():
        if _share_a_visit(np.floor(values), (values % 1).round(6)):
            yield Column(Cut(0, 1).of(name), np.floor(numbers))
        return
    for digits in _DIGITS:
        heads, tails = np.divmod(values, 10**digits)
        if _has_few(len(np.unique(tails)), digits, len(values)) and _share_a_visit(heads, tails):
            yield Column(Cut(0, -digits, True).of(name), numbers // 10**digits)
        if heads[0] > 0 and digits > 1 and _share_a_visit(tails, heads):
            yield Column(Cut(-digits, None, True).of(name), numbers % 10**digits)


def _share_a_visit(people: np.ndarray, visits: np.ndarray) -> bool:
    """Nearly everyone has a first visit, and a measurement's digits have no such pattern."""
    count = len(np.unique(people))
    return count < len(people) and np.unique(visits, return_counts=True)[1].max() >= 0.7 * count


def _cuts_of_names(names: tuple[str, ...]) -> Iterator[Cut]:
    parts = {len(parts_of(name)) for name in names[:100]}
    patterned = len(parts) == 1 or len(names) > MANY_GROUPS
    if patterned and max(parts) <= _MOST_PARTS:
        yield from usual_cuts(max(parts))
    for digits in _DIGITS if len(names) >= MANY_GROUPS else ():
        tails = {name[-digits:] for name in names}
        if all(map(str.isdigit, tails)) and _has_few(len(tails), digits, len(names)):
            yield Cut(0, -digits, True)


def _has_few(endings: int, digits: int, values: int) -> bool:
    """Visits use a few of the possible endings again and again. A running number uses them all."""
    return endings <= min(0.8 * 10**digits, values / 2)
