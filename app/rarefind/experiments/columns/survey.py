"""What each of a table's columns holds, its gaps, and how much it says of the class."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from rarefind.core.progress import checkpoint
from rarefind.data import dates
from rarefind.data.decisions import Decision
from rarefind.data.row_verdicts import relabelled
from rarefind.data.table import Column, Table
from rarefind.experiments.columns.alone import FOLDS, PAIR_BINS, Trial
from rarefind.experiments.columns.classes import RowClasses
from rarefind.experiments.columns.scales import MOST_BINS, lengths
from rarefind.experiments.columns.words import Words
from rarefind.experiments.tables.choices import groups_of, reserved_columns
from rarefind.tables.screening import is_from_speech, is_identifier, speech_columns
from rarefind.tables.timeline import find_time, time_blocks, times_of, with_gaps_filled

_MOST_ROWS, _FEWEST_ROWS, _MOST_CELLS = 20_000, 2000, 5_000_000  # that are scored
_PAIRED = 5  # of the best columns, and as many of the best continuous ones, are tried in pairs
_CONTINUOUS_BONUS = 0.04  # of Average Recall: points on a few lines show less than a cloud
_GAPS_LEVEL = 0.001  # strict, since every column is tested
_MEASURED = ("numbers", "categories", "dates", "prose")


@dataclass(frozen=True, eq=False)
class Summary:
    name: str
    kind: str
    gaps: np.ndarray  # in each class
    gaps_differ: bool  # between the classes, by more than chance
    alone: float | None = None


@dataclass(frozen=True, eq=False)
class Survey:
    classes: RowClasses
    columns: tuple[Summary, ...]  # the most telling first
    pair: tuple[str, str]  # to open the scatter plot on
    scored_rows: int
    held_out: str  # what the folds keep whole


def survey(table: Table, label: str, group: str, decisions: Sequence[Decision] = ()) -> Survey:
    classes = RowClasses.of(relabelled(table, label, decisions)[label])
    groups, held_out = _kept_whole(table, classes, group)
    rows = classes.sample(int(np.clip(_MOST_CELLS / len(table.columns), _FEWEST_ROWS, _MOST_ROWS)))
    trial = None
    if classes.count > 1:
        rows = rows[classes.codes[rows] < classes.count]
        trial = Trial.of(classes.codes[rows], None if groups is None else groups[rows])
    grouping, naming, found = reserved_columns(table, group), speech_columns(table), []
    for column in table.columns:
        checkpoint()
        if column.name == classes.label and classes.count:
            continue
        kind, filled = _kind(column)
        if column.name in grouping:
            kind = "groups"
        elif kind in _MEASURED and (column.identifies or column.name.casefold() in naming):
            kind = "identifier"
        gaps = np.bincount(classes.codes[~filled], minlength=len(classes.names))
        alone = None
        if trial and kind == "prose":
            alone = _words_alone(column, classes, groups)
        elif trial and kind in _MEASURED:
            alone = trial.recall(trial.binned(*_values(column, kind, rows)))
        found.append(Summary(column.name, kind, gaps, _gaps_differ(gaps, classes), alone))
    found.sort(key=lambda each: (each.kind not in _MEASURED, -(each.alone or 0)))
    pair = _telling_pair(table, found, rows, trial, classes.label)
    held_out = held_out if groups is not None and np.ptp(groups[rows]) else "rows"
    return Survey(classes, tuple(found), pair, len(rows), held_out)


def _kept_whole(table: Table, classes: RowClasses, group: str) -> tuple[np.ndarray | None, str]:
    gold = np.where(classes.codes < classes.count, classes.codes, -1)
    if not (group or is_from_speech(table)) and (time := find_time(table, classes.label, gold)):
        return time_blocks(with_gaps_filled(times_of(table, time)[0]), 2 * FOLDS), "blocks of time"
    return groups_of(table, group)[0], "groups"


def _kind(column: Column) -> tuple[str, np.ndarray]:
    """And the rows that have a value."""
    filled = column.filled
    if not filled.any():
        return "empty", filled
    if filled.all() and column.values.min() == column.values.max():
        return "constant", filled
    if column.is_prose:
        return "prose", filled
    if (seconds := dates.moments(column)) is not None:
        return "dates", np.isfinite(seconds)
    return "identifier" if is_identifier(column, np.arange(len(column))) else column.role, filled


def _values(column: Column, kind: str, rows: np.ndarray) -> tuple[np.ndarray, bool]:
    """As they are plotted, and whether they have an order."""
    if kind == "categories":
        return column.values[rows], False
    seconds = dates.moments(column) if kind == "dates" else None
    numbers = lengths(column) if kind == "prose" else column.values if seconds is None else seconds
    return np.where(np.isfinite(numbers[rows]), numbers[rows], np.nan), True


def _words_alone(column: Column, classes: RowClasses, groups: np.ndarray | None) -> float | None:
    rows = np.flatnonzero(classes.codes < classes.count)
    labelled = replace(classes, codes=classes.codes[rows])
    words = Words.of(replace(column, codes=column.values[rows]), labelled)
    if not len(words.terms):
        return None
    trial = Trial.of(
        labelled.codes[words.rows], None if groups is None else groups[rows][words.rows]
    )
    return trial.recall(np.tile(words.terms, (FOLDS, 1)), words.holders)


def _gaps_differ(gaps: np.ndarray, classes: RowClasses) -> bool:
    """By Fisher's exact test of each class against the rest, which holds for the smallest too."""
    gaps, sizes = gaps[: classes.count], classes.sizes[: classes.count]
    if classes.count < 2 or not 0 < gaps.sum() < sizes.sum():
        return False
    from scipy.stats import hypergeom

    drawn = sizes.sum(), gaps.sum(), sizes
    tail = np.minimum(hypergeom.cdf(gaps, *drawn), hypergeom.sf(gaps - 1, *drawn))
    return bool(2 * tail.min() * (classes.count if classes.count > 2 else 1) < _GAPS_LEVEL)


def _telling_pair(
    table: Table, found: list[Summary], rows: np.ndarray, trial: Trial | None, label: str
) -> tuple[str, str]:
    """Dates come last: a class that comes in runs makes them look better than they are."""
    usable = [each for each in found if each.kind in _MEASURED]
    undated = [each for each in usable if each.kind != "dates"]
    usable = undated if len(undated) > 1 else usable
    if len(usable) < 2:
        return found[0].name if found else label, label
    tried, continuous = dict[str, np.ndarray](), set[str]()
    for each in usable:
        values, ordered = _values(table[each.name], each.kind, rows)
        if ordered and len(np.unique(values)) > MOST_BINS:
            continuous.add(each.name)
        if each.name in continuous or len(tried) < _PAIRED:
            tried[each.name] = trial.binned(values, ordered, PAIR_BINS) if trial else rows
        if len(continuous) == _PAIRED:
            break

    def merit(pair: tuple[str, str]) -> float:
        bonus = _CONTINUOUS_BONUS * len(continuous.intersection(pair))
        if trial is None:
            return bonus
        first, second = (tried[name] for name in pair)
        cells = np.unique(first * (second.max() + 1) + second, return_inverse=True)[1]
        return bonus + trial.recall(cells.reshape(first.shape))

    first, second = max(combinations(tried, 2), key=merit)
    return (second, first) if first not in continuous and second in continuous else (first, second)
