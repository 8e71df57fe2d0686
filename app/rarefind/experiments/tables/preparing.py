"""From a table and a recipe to classes, groups and features, stating each choice."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.class_column import BLANK, MAX_CLASSES, as_classes, default_classes, typed_sizes
from rarefind.data.row_verdicts import relabelled
from rarefind.data.table import Column, Table
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.blocks import with_blocks, with_second_group
from rarefind.experiments.tables.choices import choose, groups_of, reserved_columns
from rarefind.experiments.tables.copies import number_copies, recurs_across_groups
from rarefind.experiments.tables.matching import feature_columns, matched_test, usable_rows
from rarefind.experiments.tables.overlap import (
    without_shared_groups,
    without_shared_time,
    without_ungrouped,
)
from rarefind.experiments.tables.records import Rows, Setup
from rarefind.formats.names import case_notes
from rarefind.tables.encoding import MAX_CATEGORIES, positions
from rarefind.tables.screening import Finding, Screened, screen
from rarefind.tables.timeline import times_of


def prepare(
    recipe: Recipe, study_data: StudyData[Table], scored: bool = True
) -> tuple[Recipe, Setup, list[str]]:
    """The recipe with its label, group and dates filled in, a setup without folds, and notes.

    If nothing is `scored`, as for a saved model, rows whose group is not given cannot leak.
    """
    notes: list[str] = []
    recipe = _with_choices(recipe, study_data.data, notes)
    table, test = corrected_tables(recipe, study_data)
    classes, gold = _classes(recipe, table, study_data.data)
    notes += class_notes(study_data.data[label_of(recipe)], table[label_of(recipe)], recipe.table)
    features = _features(recipe, table, gold, notes)

    gold[~usable_rows(recipe, features, table, notes)] = -1
    tables = [table]
    if test is not None and recipe.test:
        test = matched_test(recipe, features, table, test, notes)
        tables.append(test)
    duplicates = number_copies([feature_columns(recipe, features, each) for each in tables])
    rows = Rows(
        gold, duplicates[: len(table)], *groups_of(table, recipe.group, recipe.table.version_1)
    )
    groups = [group for group in (recipe.group, recipe.table.second_group) if group]
    kept_apart = groups if scored and not recipe.table.version_1 else []
    for group in kept_apart:
        rows = without_ungrouped(rows, table, group, recipe.source.name, notes)
    if recipe.table.time:
        rows = with_blocks(recipe, table, rows, features, notes)
    elif recipe.table.second_group:
        rows = with_second_group(recipe, table, rows)
    setup = Setup(classes, features, rows)
    if np.count_nonzero(setup.counts(rows)) < 2:
        raise UserError(
            f"In {recipe.source.name}, fewer than two classes are left once the rows without "
            "measurements or dates are set aside. Fill those in, or add other rows."
        )
    if test is not None and recipe.test:
        setup = _with_test(setup, recipe, test, duplicates[len(table) :], notes)
        for group in kept_apart:
            held_out = without_ungrouped(setup.held_out, test, group, recipe.test.name, notes)
            setup = replace(setup, test=held_out)
            setup = without_shared_groups(recipe, group, setup, table, test, notes)
        if recipe.table.time:
            setup = without_shared_time(recipe, setup, table, test, notes)
    return recipe, setup, notes


def label_of(recipe: Recipe) -> str:
    assert recipe.label is not None, "a planned recipe names its label"
    return recipe.label


def corrected_tables(recipe: Recipe, study_data: StudyData[Table]) -> tuple[Table, Table | None]:
    """With the user's corrections, and a class column that holds nothing but classes."""
    label, test, options = label_of(recipe), study_data.test, recipe.table
    table = relabelled(study_data.data, label, study_data.decisions)
    classes = default_classes(table[label])

    def with_classes(table: Table) -> Table:
        old = table[label]
        meanings = {BLANK: ""} if options.version_1 else default_classes(old) | classes
        new = as_classes(old, meanings, {*options.rename, *options.drop})
        return replace(table, columns=tuple(new if c is old else c for c in table.columns))

    if test is not None and recipe.test:
        if test.find(label) is None:
            raise UserError(
                f"{recipe.test.name} has no column “{label}” to score against. "
                "To predict classes for it, save a model and apply that."
            )
        test = with_classes(relabelled(test, label, study_data.decisions))
    return with_classes(table), test


def screen_columns(recipe: Recipe, study_data: StudyData[Table]) -> tuple[Screened, ...]:
    """What a study of this recipe would make of each column."""
    recipe = _with_choices(recipe, study_data.data, [])
    table, _ = corrected_tables(recipe, study_data)
    return _screened(recipe, table, _classes(recipe, table, study_data.data)[1])


def _with_choices(recipe: Recipe, table: Table, notes: list[str]) -> Recipe:
    options = recipe.table
    chosen = choose(
        table, recipe.label, recipe.group, options.time, options.second_group, options.past_only
    )
    notes += () if options.version_1 else chosen.notes  # such a recipe leaves nothing to choose
    if options.standardise_by_group and not chosen.group:
        raise UserError("Standardising by group needs a group, such as the speaker. Choose one.")
    if options.past_only and not chosen.time:
        raise UserError("Training on the past only needs a column of dates. Choose one (--time).")
    options = replace(options, time=chosen.time, second_group=chosen.second_group)
    return replace(recipe, label=chosen.label, group=chosen.group, table=options)


def _renamed(column: Column, options: TableOptions) -> Column:
    """With the classes as the study knows them, and gaps for those that are dropped."""

    def known_as(name: str) -> str:
        new = options.rename.get(name, name)
        return "" if name in options.drop or new in options.drop else new

    return column.recoded(known_as)


def class_notes(typed: Column, classes: Column, options: TableOptions | None = None) -> list[str]:
    """What became of the cells that are no class as they were typed."""
    meanings, notes = default_classes(typed), []
    changed = [name for name in typed_sizes(typed) if name not in classes.names]
    if merged := [f"“{name}” as “{meanings[name]}”" for name in changed if meanings[name]]:
        notes.append(f"Classes that differ only in spelling are one: {', '.join(merged[:6])}.")
    notes += chosen_classes(options) if options else []
    left = _renamed(classes, options) if options else classes
    merge = "merge them under Experiment ▸ Classes… (--rename)"
    notes += case_notes(f"Column “{classes.name}”", left.names, merge)
    if unlabelled := np.count_nonzero(~classes.filled):
        notes.append(
            "1 row has no class, and takes no part."
            if unlabelled == 1
            else f"{unlabelled:,} rows have no class, and take no part."
        )
        if marks := [name for name in changed if not meanings[name] and name != BLANK]:
            notes[-1] += f" That includes {listed(marks)}. {how_to_keep(marks[0])}"
    return notes


def chosen_classes(options: TableOptions) -> list[str]:
    """What the user merged, renamed or dropped, as a paper would say it."""
    renamed = [f"“{old}” as “{new}”" for old, new in options.rename.items() if old != new]
    said = [f"We counted {', '.join(renamed)}."] * bool(renamed)
    dropped = listed(options.drop, MAX_CLASSES)
    return said + [f"We left out the rows of {dropped}."] * bool(dropped)


def how_to_keep(mark: str) -> str:
    return f'To make “{mark}” a class, tick it under Experiment ▸ Classes… (--keep "{mark}").'


def typed_classes(recipe: Recipe, table: Table) -> tuple[dict[str, int], dict[str, str]]:
    """For the user to choose among: the rows of each value, and its class by default."""
    column = table[label_of(recipe)]
    sizes = typed_sizes(column)
    _check_class_count(recipe, sizes)
    return sizes, default_classes(column)


def _where(recipe: Recipe) -> str:
    return f"In {recipe.source.name}, the column “{recipe.label}”"


def _check_class_count(recipe: Recipe, sizes: dict[str, int]) -> None:
    rows = sum(sizes.values())
    if len(sizes) > MAX_CLASSES or len(sizes) > max(20, rows / 2):
        raise UserError(
            f"{_where(recipe)} has {len(sizes):,} different values in {rows:,} rows, so it does "
            f"not look like a class (the limit is {MAX_CLASSES}). Choose the class column."
        )


def _classes(recipe: Recipe, table: Table, as_read: Table) -> tuple[tuple[str, ...], np.ndarray]:
    """After renaming and dropping, the largest first; and each row's position among them."""
    options, column, typed = recipe.table, table[label_of(recipe)], as_read[label_of(recipe)]
    known = {*column.categories()[1], *options.rename.values()}
    if unknown := [name for name in (*options.rename, *options.drop) if name not in known]:
        raise UserError(f"{_where(recipe)} has no class {listed(unknown)} to rename, keep or drop.")
    column = _renamed(column, options)
    sizes = column.sizes()
    if len(sizes) < 2:
        holds = f"only one class, {listed(sizes)}" if sizes else "no classes"
        marks = [name for name in typed_sizes(typed) if sizes and not default_classes(typed)[name]]
        raise UserError(
            f"{_where(recipe)} has {holds}, and a study needs at least two. "
            "Choose another column as the class, or add rows of other classes."
            + "".join(f" {how_to_keep(mark)}" for mark in marks[:1])
        )
    _check_class_count(recipe, sizes)
    classes = tuple(sizes)
    return classes, positions(column.names, classes)[column.values].astype(np.int16)


def _screened(recipe: Recipe, table: Table, gold: np.ndarray) -> tuple[Screened, ...]:
    keys = recipe.group, recipe.table.second_group, recipe.table.time
    reserved = reserved_columns(table, label_of(recipe), *keys)
    screened = screen(table, gold, reserved, recipe.table.version_1)
    groups = None if recipe.table.version_1 else groups_of(table, recipe.group)[0]
    return tuple(
        Screened(each.name, Finding.RECURS, False)
        if each.used and recurs_across_groups(table[each.name], groups)
        else each
        for each in screened
    )


def _features(recipe: Recipe, table: Table, gold: np.ndarray, notes: list[str]) -> tuple[str, ...]:
    exclude = {table[name].name for name in recipe.table.exclude}
    include = {table[name].name for name in recipe.table.include}
    columns = [
        replace(each, used=each.used or (each.name in include and each.may_be_used))
        for each in _screened(recipe, table, gold)
        if each.name not in exclude
    ]
    features = tuple(each.name for each in columns if each.used)
    if not features:
        reasons = "".join(f" {note}" for note in _column_notes(columns))
        raise UserError(
            f"{recipe.source.name} has no column left to learn from.{reasons} "
            "Include more columns, or add measurements to the table."
        )
    notes += _column_notes(columns)
    used = feature_columns(recipe, features, table)
    notes += prose_notes(used)
    texts = (column for column in used if column.numbers is None and not column.is_prose)
    if varied := [column.name for column in texts if len(column.names) > MAX_CATEGORIES]:
        notes.append(f"Only the {MAX_CATEGORIES} commonest values of {listed(varied)} are used.")
    return features


def prose_notes(features: Iterable[Column]) -> list[str]:
    if not (names := [column.name for column in features if column.is_prose]):
        return []
    return [
        f"The prose in {listed(names)} is learned from by its words. To change that, say what "
        "the column holds on the Data page (--identifiers, --categorical)."
    ]


def _column_notes(columns: list[Screened]) -> Iterator[str]:
    for finding in Finding:
        for used in (False, True):
            if names := [c.name for c in columns if c.finding is finding and c.used == used]:
                subject = "it" if len(names) == 1 else "each"
                yield (
                    f"Check {listed(names)}: {subject} is used, but {finding.value}."
                    if used
                    else f"Set aside {listed(names)}: {subject} {finding.value}."
                )


def _with_test(
    setup: Setup, recipe: Recipe, test: Table, duplicates: np.ndarray, notes: list[str]
) -> Setup:
    assert recipe.test
    label = test[label_of(recipe)]
    codes, names = _renamed(label, recipe.table).categories()
    unseen = sorted(set(names) - set(setup.classes))
    classes = (*setup.classes, *unseen)
    gold = (
        positions(names, classes)[codes].astype(np.int16) if len(classes) <= MAX_CLASSES else None
    )
    if gold is None or not ((gold >= 0) & (gold < len(setup.classes))).any():
        raise UserError(
            f"In {recipe.test.name}, the column “{recipe.label}” does not hold the classes of "
            f"{recipe.source.name}, which are {listed(setup.classes)}. Spell them alike in both."
        )
    if unseen:
        notes.append(f"Only {recipe.test.name} has {listed(unseen)}, so it is never predicted.")
    if unlabelled := np.count_nonzero(~label.filled):
        notes.append(f"{unlabelled:,} rows of {recipe.test.name} have no class, so are not scored.")
    rows = Rows(gold, duplicates, *groups_of(test, recipe.group, recipe.table.version_1))
    if (time := recipe.table.time) and not recipe.group and test.find(time) is not None:
        times = times_of(test, time)[0]
        if np.isfinite(times).all() and np.ptp(times):  # so that intervals count blocks
            rows = with_blocks(recipe, test, rows, setup.features, notes)
    return replace(setup, classes=classes, test=rows)
