"""Which rows train and which are tested, in each fold and at each base rate."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.evaluation.folds import DEFAULT_FOLDS, stratified_folds
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.records import Rows, Setup

MAX_FOLDS, MAX_REPEATS = 1000, 100


def with_folds(recipe: Recipe, setup: Setup, notes: list[str]) -> tuple[Recipe, Setup]:
    setup = _without_chance_twins(setup, notes)
    if setup.test:
        return replace(recipe, folds=None, repeats=1, leave_one_group_out=False), setup
    rows = setup.training
    if rows.groups is not None and rows.unit_count < 2:
        notes.append(f"“{recipe.group}” has only one value, so the folds are not grouped by it.")
        rows = replace(rows, groups=None, group_names=())
    folds = _fold_count(recipe, rows, notes)
    repeats = 1 if folds == rows.unit_count else recipe.repeats
    if not 1 <= recipe.repeats <= MAX_REPEATS:
        raise UserError(f"Repeats must be from 1 to {MAX_REPEATS}, not {recipe.repeats}.")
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


def split(
    recipe: Recipe, setup: Setup, fold: int, base_rate: float | None
) -> tuple[np.ndarray, np.ndarray]:
    """The training rows and the held-out rows. No training row is the twin of a held-out one."""
    training, held_out = (
        at_base_rate(recipe, setup, rows, base_rate) for rows in (setup.training, setup.held_out)
    )
    if recipe.folds:
        inside = setup.fold_of[fold // recipe.folds] == fold % recipe.folds
        training, held_out = training & ~inside, held_out & inside
    training &= ~np.isin(setup.training.twins, setup.held_out.twins[held_out])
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


def _fold_count(recipe: Recipe, rows: Rows, notes: list[str]) -> int:
    units, grouped = rows.unit_count, rows.groups is not None
    if recipe.leave_one_group_out and not grouped:
        raise UserError(
            "Leaving out one group at a time needs at least two groups. Choose a group."
        )
    wanted = units if recipe.leave_one_group_out else recipe.folds
    if wanted is not None and not 2 <= wanted <= MAX_FOLDS:
        raise UserError(f"The number of folds must be from 2 to {MAX_FOLDS:,}, not {wanted:,}.")
    folds = min(wanted or DEFAULT_FOLDS, units)
    if folds != wanted:
        kind = f"values of “{recipe.group}”" if grouped else "different rows"
        reason = f", as there are {units} {kind}" if folds == units else ""
        notes.append(f"There are {folds} folds{reason}.")
    return folds


def _without_chance_twins(setup: Setup, notes: list[str]) -> Setup:
    """Identical rows are held to be copies, unless keeping them apart would leave nothing."""
    training, test = setup.training, setup.test
    twins = training.twins[training.labelled]
    sizes = np.bincount(twins)
    repeated = len(twins) - np.count_nonzero(sizes)
    straddling = 0
    if test:
        straddling = np.isin(twins, test.twins[test.labelled]).sum()
    elif training.groups is not None and training.unit_count > 1:
        some_group = np.zeros(len(sizes), np.int32)
        some_group[twins] = groups = training.groups[training.labelled]
        straddling = np.isin(twins, twins[some_group[twins] != groups]).sum()
    elsewhere = "a test row" if test else "a row of another group"

    if straddling > len(twins) / 2:
        notes.append(
            f"Most rows are identical to {elsewhere}, so they could not be kept apart. If they are "
            "copies, rather than alike by chance, the scores are too high."
        )
    elif repeated and np.count_nonzero(sizes) < DEFAULT_FOLDS:
        notes.append(
            f"The features take only {np.count_nonzero(sizes)} combinations of values, so "
            "identical rows are taken to be alike by chance, and may fall in different folds."
        )
    else:
        if straddling:
            notes.append(
                f"{straddling:,} rows are identical to {elsewhere}. "
                "None is trained on while its twin is tested."
            )
        elif repeated and not test:
            notes.append(f"{repeated:,} rows repeat another row. Identical rows stay in one fold.")
        return setup
    count = len(training.gold)
    return replace(
        setup,
        training=replace(training, twins=np.arange(count, dtype=np.int32)),
        test=test and replace(test, twins=np.arange(count, count + len(test.gold), dtype=np.int32)),
    )


def _scarcity_notes(setup: Setup) -> list[str]:
    rows, counts = setup.training, setup.counts(setup.training)
    alone = [
        name
        for index, name in enumerate(setup.classes)
        if np.ptp(setup.fold_of[0, rows.gold == index]) == 0
    ]
    few = [n for n, size in zip(setup.classes, counts, strict=True) if size < 10 and n not in alone]
    notes = [
        f"“{name}” is too small to be both learned and tested: "
        + (
            "it has one row"
            if counts[setup.classes.index(name)] == 1
            else "all its rows are identical or belong to one group"
        )
        + ". Its recall will be 0; merge it with another class, or drop it."
        for name in alone
    ]
    if few:
        notes.append(f"Recall is very uncertain for {listed(few)}, with fewer than ten rows.")
    return notes
