"""Which rows train and which are tested, in each fold and at each base rate."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.table import Table
from rarefind.evaluation.folds import DEFAULT_FOLDS, straddling, stratified_folds
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.records import Rows, Setup

MAX_FOLDS, MAX_REPEATS = 1000, 100
MOST_DUPLICATED = 0.9  # of the training rows may also be test rows


def with_folds(
    recipe: Recipe, setup: Setup, table: Table, notes: list[str]
) -> tuple[Recipe, Setup]:
    setup = without_chance_duplicates(recipe, setup, table, notes)
    if setup.test:
        return replace(recipe, folds=None, repeats=1, leave_one_group_out=False), setup
    rows = setup.training
    if not 1 <= recipe.repeats <= MAX_REPEATS:
        raise UserError(f"Repeats must be from 1 to {MAX_REPEATS}, not {recipe.repeats}.")
    if recipe.folds is not None:
        _check_count(recipe.folds)
    if rows.blocks is not None:
        return _by_blocks(recipe, setup, notes)
    if rows.groups is not None and rows.unit_count < 2:
        notes.append(f"“{recipe.group}” has only one value, so the folds are not grouped by it.")
        rows = replace(rows, groups=None, group_names=())
    folds = _fold_count(recipe, rows, notes)
    repeats = 1 if folds == rows.unit_count else recipe.repeats
    if repeats < recipe.repeats:
        notes.append("Each group is a fold of its own, so repeating the folds would add nothing.")

    labelled, fold_of = rows.labelled, np.full((repeats, len(rows.gold)), -1, np.int16)
    for repeat in range(repeats):
        seed = recipe.seed * MAX_REPEATS + repeat
        fold_of[repeat, labelled] = stratified_folds(
            rows.gold[labelled], rows.units[labelled], folds, seed
        )
    setup = replace(setup, training=rows, fold_of=fold_of)
    notes += _scarcity_notes(setup)
    return replace(recipe, folds=folds, repeats=repeats), setup


def describe_folds(recipe: Recipe, setup: Setup) -> str:
    """A sentence for the methods paragraph."""
    rows = setup.training
    together = f"each “{recipe.group}”" if recipe.group and rows.group_names else ""
    if rows.blocks is None:
        repeated = f", repeated {recipe.repeats} times," if recipe.repeats > 1 else ""
        return (
            f"Stratified {recipe.folds}-fold cross-validation{repeated} kept "
            f"{together or 'identical rows'} together."
        )
    if second := recipe.table.second_group:
        return (
            f"Each of {recipe.folds} folds is predicted from rows that share no "
            f"“{recipe.group}” and no “{second}” with it."
        )
    return (
        f"Each of {recipe.folds} folds lies in one block of time, by “{recipe.table.time}”, and is "
        f"predicted from {'earlier blocks alone' if recipe.table.past_only else 'the other blocks'}"
        + (f", without the rows of any “{recipe.group}” that it holds." if together else ".")
    )


def split(
    recipe: Recipe, setup: Setup, fold: int, base_rate: float | None
) -> tuple[np.ndarray, np.ndarray]:
    """The training rows and the held-out rows. No training row duplicates a held-out one."""
    training, held_out = (
        at_base_rate(recipe, setup, rows, base_rate) for rows in (setup.training, setup.held_out)
    )
    if recipe.folds:
        inside = setup.fold_of[fold // recipe.folds] == fold % recipe.folds
        training, held_out = training & ~inside, held_out & inside
        if (blocks := setup.training.blocks) is not None:
            units, tested = setup.training.units, blocks[inside][0]
            training &= blocks < tested if recipe.table.past_only else blocks != tested
            training &= ~np.isin(units, units[inside])
    training &= ~np.isin(setup.training.duplicates, setup.held_out.duplicates[held_out])
    if not training.any():
        raise UserError("A fold was left with no rows to train on. Use more rows or more folds.")
    return np.flatnonzero(training), np.flatnonzero(held_out)


def at_base_rate(recipe: Recipe, setup: Setup, rows: Rows, rate: float | None) -> np.ndarray:
    """A mask of the rows that stay once the rare class, or the rest, is thinned to the rate."""
    kept = rows.gold >= 0
    if rate is None:
        return kept
    rare = rows.gold == setup.classes.index(recipe.table.rare_class)
    rares, others = np.count_nonzero(rare), np.count_nonzero(kept & ~rare)
    odds = rate / (1 - rate)
    thinned, wanted = (
        (rare, others * odds) if rares > others * odds else (kept & ~rare, rares / odds)
    )
    if round(wanted) < 2:
        raise UserError(
            f"At a base rate of {rate:g}, too few rows would be left: there are {rares:,} of "
            f"“{recipe.table.rare_class}” and {others:,} others. Choose a rate nearer the real one."
        )
    # One order for all rates, so that each rate's rows are among those of the next.
    order = np.random.default_rng(recipe.seed).permutation(np.flatnonzero(thinned))
    kept[order[round(wanted) :]] = False
    return kept


def _by_blocks(recipe: Recipe, setup: Setup, notes: list[str]) -> tuple[Recipe, Setup]:
    """A fold for each block or, if groups span blocks, for each share of each block."""
    rows = setup.training
    assert rows.blocks is not None
    tested = np.flatnonzero((rows.gold >= 0) & (rows.blocks >= recipe.table.past_only))
    cells, units = rows.blocks[tested].astype(np.int64), rows.units[tested]
    if straddling(rows.units[rows.labelled], rows.blocks[rows.labelled]).any():
        shares = rows.unit_count if recipe.leave_one_group_out else len(np.unique(cells))
        cells = cells * shares + stratified_folds(rows.gold[tested], units, shares, recipe.seed)
    kinds, cells = np.unique(cells, return_inverse=True)
    _check_count(len(kinds))
    fold_of = np.full((1, len(rows.gold)), -1, np.int16)
    fold_of[0, tested] = cells
    if recipe.repeats > 1:
        notes.append("Folds that are made of blocks are not repeated.")
    recipe, setup = replace(recipe, folds=len(kinds), repeats=1), replace(setup, fold_of=fold_of)
    notes.append(describe_folds(recipe, setup))
    if recipe.table.past_only:
        opening = len(rows.labelled) - len(tested)
        notes.append(f"The earliest {opening:,} rows are learned from, and never tested.")
    notes += _scarcity_notes(setup)
    return recipe, setup


def _check_count(folds: int) -> None:
    if not 2 <= folds <= MAX_FOLDS:
        raise UserError(f"The number of folds must be from 2 to {MAX_FOLDS:,}, not {folds:,}.")


def _fold_count(recipe: Recipe, rows: Rows, notes: list[str]) -> int:
    units, grouped = rows.unit_count, rows.groups is not None
    if recipe.leave_one_group_out and not grouped:
        raise UserError(
            "Leaving out one group at a time needs at least two groups. Choose a group."
        )
    wanted = units if recipe.leave_one_group_out else recipe.folds
    _check_count(wanted or DEFAULT_FOLDS)
    folds = min(wanted or DEFAULT_FOLDS, units)
    if folds != wanted:
        kind = f"values of “{recipe.group}”" if grouped else "different rows"
        reason = f", as there are {units} {kind}" if folds == units else ""
        notes.append(f"There are {folds} folds{reason}.")
    return folds


def without_chance_duplicates(
    recipe: Recipe, setup: Setup, table: Table, notes: list[str]
) -> Setup:
    """Identical rows are held to be duplicates, unless they are many and chance would make them."""
    training, test = setup.training, setup.test
    duplicates = training.duplicates[training.labelled]
    different, shared = len(np.unique(duplicates)), 0
    repeated = len(duplicates) - different
    if test:
        shared = np.isin(duplicates, test.duplicates[test.labelled]).sum()
    elif training.groups is not None:
        shared = straddling(duplicates, training.groups[training.labelled]).sum()
    has_prose = not recipe.table.version_1 and any(table[n].is_prose for n in setup.features)
    alike = "identical to, or have the same text as," if has_prose else "identical to"
    elsewhere = "a test row" if test else "a row of another group or block"

    if shared > len(duplicates) / 2 and (
        recipe.table.version_1 or _duplicates_by_chance(table, setup)
    ):
        notes.append(
            f"Most rows are identical to {elsewhere}. The features take so few values that this "
            "is taken for chance, and such rows are not kept apart."
        )
    elif recipe.test and shared > MOST_DUPLICATED * len(duplicates):
        raise UserError(
            f"Nearly every row of {recipe.source.name} is also in {recipe.test.name}, so too "
            "little is left to train on. Test by folds, or on other rows."
        )
    elif repeated and different < DEFAULT_FOLDS:
        notes.append(
            f"The features take only {different} combinations of values, so "
            "identical rows are taken to be alike by chance, and may fall in different folds."
        )
    else:
        if shared:
            notes.append(
                f"{shared:,} rows are {alike} {elsewhere}. "
                "None is trained on while its duplicate is tested."
            )
        elif repeated and not test:
            rows = "1 row repeats" if repeated == 1 else f"{repeated:,} rows repeat"
            what = "row’s text. Copies" if has_prose else "row. Identical rows"
            notes.append(f"{rows} another {what} stay in one fold.")
        return setup
    count = len(training.gold)
    return replace(
        setup,
        training=replace(training, duplicates=np.arange(count, dtype=np.int32)),
        test=test
        and replace(test, duplicates=np.arange(count, count + len(test.gold), dtype=np.int32)),
    )


def _duplicates_by_chance(table: Table, setup: Setup) -> bool:
    """Whether a row would often have a duplicate even if the columns were independent."""
    expected = float(len(table))
    for name in setup.features:
        shares = np.unique(table[name].values, return_counts=True)[1] / len(table)
        expected *= float(shares @ shares)
        if expected < 0.05:
            return False
    return True


def _scarcity_notes(setup: Setup) -> list[str]:
    rows, counts = setup.training, setup.counts(setup.training)
    places = setup.fold_of[0] if rows.blocks is None else rows.blocks
    tied = "are identical or belong to one group" if rows.blocks is None else "lie in one block"
    alone = [
        name
        for index, name in enumerate(setup.classes)
        if counts[index] and np.ptp(places[rows.gold == index]) == 0
    ]
    few = [n for n, size in zip(setup.classes, counts, strict=True) if size < 10 and n not in alone]
    notes = [
        f"“{name}” is too small to be both learned and tested: "
        + ("it has one row" if counts[setup.classes.index(name)] == 1 else f"all its rows {tied}")
        + ". It cannot be recalled; merge it with another class, or drop it."
        for name in alone
    ]
    if few:
        notes.append(f"Recall is very uncertain for {listed(few)}, with fewer than ten rows.")
    return notes
