"""Keeping the tested rows apart from the training rows, in their groups and in time."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.spelling import group_spelling
from rarefind.data.table import FILE_NAME, Table
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.choices import NO_GROUP, groups_of
from rarefind.experiments.tables.records import Rows, Setup
from rarefind.tables.encoding import positions
from rarefind.tables.timeline import drift, times_of, with_gaps_filled


def without_ungrouped(rows: Rows, table: Table, group: str, where: str, notes: list[str]) -> Rows:
    """A row whose group is not given may belong to any, so it could leak into any fold."""
    groups, names = groups_of(table, group)
    if groups is None or len(names) <= 2 or not names[-1].startswith(NO_GROUP):
        return rows
    if names[-1] != NO_GROUP:
        notes.append(f"Most rows of {where} have no “{group}”, so each counts as its own group.")
        return rows
    blank = (groups == len(names) - 1) & (rows.gold >= 0)
    # A class that never has a group, as controls may not, shares none with the other rows.
    blank &= np.isin(rows.gold, rows.gold[~blank])
    if count := int(blank.sum()):
        notes.append(
            f"“{group}” is empty in {count:,} row{'s' * (count > 1)} of {where}. Such a row could "
            "belong to any group, so it takes no part in the study. Fill it in to use it."
        )
    return rows.without(blank)


def without_shared_groups(
    recipe: Recipe, group: str, setup: Setup, table: Table, test: Table, notes: list[str]
) -> Setup:
    """A shared group leaves the training rows or, if too little would be left, the test rows."""
    assert recipe.test and setup.test
    (ours, our_names), (theirs, their_names) = (groups_of(t, group) for t in (table, test))
    if ours is None or theirs is None:
        notes.append(f"{recipe.test.name} has no “{group}”, so its groups count as new.")
        return setup
    our_keys, their_keys = (list(map(group_spelling, n)) for n in (our_names, their_names))
    known = {our_keys[code] for code in np.unique(ours[setup.training.labelled])}
    shared = {
        their_keys[code]: their_names[code]
        for code in np.unique(theirs[setup.test.labelled])
        if their_keys[code] in known and not their_names[code].startswith(NO_GROUP)
    }
    if not shared or group == FILE_NAME:  # two folders may well number their files alike
        return setup
    both = f"{listed(sorted(shared.values()))} of “{group}” occur in both training and test rows"
    in_training = positions(our_keys, list(shared))[ours] >= 0
    in_test = positions(their_keys, list(shared))[theirs] >= 0
    training, held_out = setup.training.without(in_training), setup.test.without(in_test)
    if not _is_enough(setup, training, 0.5) and np.count_nonzero(setup.counts(held_out)) > 1:
        notes.append(f"{both}, so their {_lost(setup.test, held_out)} are not scored.")
        return replace(setup, test=held_out)
    if _is_enough(setup, training, 0):
        notes.append(f"{both}, so their {_lost(setup.training, training)} are not trained on.")
        return replace(setup, training=training)
    option = "--group" if group == recipe.group else "--second-group"
    raise UserError(
        f"{both}, and too little is left without them. Test by folds, or on other groups. "
        f"To score new rows of the same groups on purpose, choose no group ({option} none)."
    )


def without_shared_time(
    recipe: Recipe, setup: Setup, table: Table, test: Table, notes: list[str]
) -> Setup:
    """Where the class drifts, rows from the test's own period are not trained on."""
    name, past_only = recipe.table.time, recipe.table.past_only
    assert recipe.test and name
    if test.find(name) is None:
        if past_only:
            raise UserError(f"{recipe.test.name} has no column “{name}” to say what its past is.")
        return setup
    ours, theirs = (with_gaps_filled(times_of(each, name)[0]) for each in (table, test))
    if not (past_only or drift(ours, setup.training.gold)) or np.isnan(theirs).all():
        return setup
    clash = (ours >= np.nanmin(theirs)) & (past_only | (ours <= np.nanmax(theirs)))
    training = setup.training.without(clash)
    when = f"{'during or after' if past_only else 'during'} the period of {recipe.test.name}"
    if not _is_enough(setup, training, 0.1):
        raise UserError(
            f"Nearly all the training rows, or all of a class, are dated {when}. Test by folds, "
            "or on later rows. To score it all the same, ignore the dates (--time none)."
        )
    if len(training.labelled) < len(setup.training.labelled):
        notes.append(f"{_lost(setup.training, training)} are dated {when}, so are not trained on.")
    return replace(setup, training=training)


def _lost(before: Rows, after: Rows) -> str:
    return f"{len(before.labelled) - len(after.labelled):,} rows"


def _is_enough(setup: Setup, training: Rows, share: float) -> bool:
    before, after = setup.counts(setup.training), setup.counts(training)
    return bool(after[before > 0].all() and after.sum() >= share * before.sum())
