"""Blocks of rows that are never trained on while tested: of time, or of a second group."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil, sqrt

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.dates import DAY, spelt
from rarefind.data.table import Table, number_text
from rarefind.evaluation.folds import DEFAULT_FOLDS, stratified_folds
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.choices import groups_of
from rarefind.experiments.tables.records import Rows
from rarefind.tables.timeline import (
    drift,
    is_order,
    order_times,
    time_blocks,
    times_of,
    times_of_groups,
    with_gaps_filled,
)


def with_blocks(
    recipe: Recipe, table: Table, rows: Rows, features: Iterable[str], notes: list[str]
) -> Rows:
    """Where there are no other groups, the blocks are the groups."""
    name = recipe.table.time
    assert name
    if is_order(table, name):
        times, are_dates = order_times(table, name, features, rows.gold), False
    else:
        times, are_dates = times_of(table, name)
        times = with_gaps_filled(times)
    count = max(2, recipe.folds or DEFAULT_FOLDS)
    grouped = rows.groups is not None and rows.unit_count > 1
    if grouped:
        whole = times_of_groups(times, rows.units)
        if whole is None:
            count = ceil(sqrt(count))  # each block is divided again, by group
        else:
            times = whole
            count = rows.unit_count if recipe.leave_one_group_out else count
    dated = np.flatnonzero(np.isfinite(times) & (rows.gold >= 0))
    if len(np.unique(times[dated])) < 2:
        raise UserError(f"The rows all have one value of “{name}”, so there are no blocks of time.")

    blocks = np.zeros(len(table), np.int32)
    if recipe.table.past_only and not recipe.test:
        dated = dated[times[dated] > _end_of_opening(times[dated], rows.gold[dated], count)]
        blocks[dated] = 1
    blocks[dated] += time_blocks(times[dated], count)

    undated = np.flatnonzero(np.isnan(times) & (rows.gold >= 0))
    if len(undated) and (recipe.table.past_only or drift(times, rows.gold)):
        rows = rows.without(np.isnan(times))
        notes.append(f"{len(undated):,} rows have no “{name}” to place them by, and take no part.")
    elif len(undated):
        blocks[undated] = rows.units[undated] % (blocks.max() + 1)
        notes.append(f"{len(undated):,} rows have no “{name}”, and are shared among the blocks.")
    rows = replace(rows, blocks=blocks)
    if grouped:
        return rows
    if is_order(table, name):
        names = tuple(f"block {index + 1}" for index in range(blocks.max() + 1))
    else:
        known = np.isfinite(times) & (rows.gold >= 0)
        names = _names(times[known], blocks[known], are_dates)
    return replace(rows, groups=blocks, group_names=names)


def with_second_group(recipe: Recipe, table: Table, rows: Rows) -> Rows:
    second, labelled = groups_of(table, recipe.table.second_group)[0], rows.labelled
    assert second is not None
    count = ceil(sqrt(max(2, recipe.folds or DEFAULT_FOLDS)))  # each is divided again, by group
    blocks = np.zeros(len(table), np.int32)
    blocks[labelled] = stratified_folds(rows.gold[labelled], second[labelled], count, recipe.seed)
    return replace(rows, blocks=blocks)


def _end_of_opening(times: np.ndarray, gold: np.ndarray, count: int) -> float:
    """The first block is only learned from. It lasts until two classes have been seen."""
    order = np.argsort(times, kind="stable")
    second_class = int(np.argmax(gold[order] != gold[order[0]]))
    end = times[order[max(len(times) // (count + 1) - 1, second_class)]]
    if len(np.unique(times[times > end])) < 2:
        raise UserError(
            "Training on the past only needs two classes early enough to leave later rows to "
            "test on. Use blocks of time in both directions, or add later rows."
        )
    return float(end)


def _names(times: np.ndarray, blocks: np.ndarray, are_dates: bool) -> tuple[str, ...]:
    starts = np.full(blocks.max() + 1, np.inf)
    np.minimum.at(starts, blocks, times)
    if not are_dates:
        return tuple(f"from {number_text(start)}" for start in starts.tolist())
    with_clock = bool((np.diff(starts) < 2 * DAY).any() and (starts % DAY).any())
    return tuple(f"from {spelt(start, with_clock)}" for start in starts.tolist())
