"""Another table's columns as a model's features: matched where they plainly match, else refused."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.table import Column, Table
from rarefind.formats.names import column_places
from rarefind.formats.registry import FORMATS
from rarefind.formats.tables.common.measurements import OtherUnit, in_unit, unreadable_cells
from rarefind.formats.tables.common.merging import stacked
from rarefind.formats.tables.common.numbers import AmbiguousNumber
from rarefind.tables import feature_checks as checks
from rarefind.tables.encoding import standardised
from rarefind.tables.feature_checks import FeatureSummary
from rarefind.tables.keys import key_column

FEWEST_TO_STANDARDISE = 5  # rows of a group
FEWEST_TO_JUDGE = 3  # rows of one of several files, for its gaps and new values to say anything


@dataclass(frozen=True, eq=False)
class Matched:
    summaries: Sequence[FeatureSummary]  # of the features in training
    columns: list[Column]  # one for each feature, in its unit
    groups: Column | None  # to standardise within
    files: Sequence[tuple[str, int]] = ()  # the name of each, and its number of rows

    def pairs(self) -> Iterable[tuple[FeatureSummary, Column]]:
        return zip(self.summaries, self.columns, strict=True)


def as_features(columns: list[Column], standardise_by: Column | None) -> list[Column]:
    """As the model reads them."""
    if standardise_by is None:
        return columns
    groups = key_column(standardise_by).values + 1
    return [standardised(column, groups) for column in columns]


def match(
    summaries: Sequence[FeatureSummary],
    tables: Sequence[tuple[str, Table]],
    standardise_by: str | None,
) -> Matched:
    """The rows of some named tables, one below another."""
    sizes = [len(table) for _, table in tables]
    found = [_counterparts(summaries, table, where, standardise_by) for where, table in tables]
    columns = []
    for known, parts in zip(summaries, zip(*found, strict=True), strict=True):
        unit = known.unit or next((part.unit for part in parts if part.unit), "")
        converted = [
            _as_feature(known, unit, part, *named)
            for part, named in zip(parts, tables, strict=True)
        ]
        columns.append(stacked(known.name, converted, sizes))
    groups = None
    if standardise_by:
        groups = stacked(standardise_by, [table[standardise_by] for _, table in tables], sizes)
    files = [file for where, table in tables for file in _files(where, table)]
    return Matched(summaries, columns, groups, files)


def lacking(summaries: Iterable[FeatureSummary], table: Table) -> list[str]:
    names = [known.name for known in summaries]
    places = column_places(names, table.names)
    return [name for name, place in zip(names, places, strict=True) if place < 0]


def checked_rows(
    matched: Matched, where: str, fate: str, notes: list[str], trusted: bool
) -> np.ndarray:
    """As `classifiable`, for new data. Unless `trusted`, it must be like the training data."""
    if not trusted:
        _refuse_unlike(matched, where)
    usable = classifiable(matched, where, fate, notes)
    for known, column in matched.pairs():
        if not trusted and matched.groups is None:
            rows = np.flatnonzero(usable & checks.impossible(known, column))
            usable[rows] = False
            if len(rows):
                notes.append(
                    f"“{known.name}” is far outside anything trained on in "
                    f"{_rows(len(rows), where)}, such as {column.short_text(rows[0])} in data row "
                    f"{rows[0] + 1:,}: {fate}. "
                    "Correct its unit, or empty a cell that stands for no value."
                )
        if known.categories is not None:
            count, new = checks.new_values(known, column, np.flatnonzero(usable))
            if count:
                notes.append(
                    f"The model knows nothing of {listed(new)} in “{known.name}”, so the other "
                    f"columns decide in {_rows(count, where)}."
                )
    return usable


def _refuse_unlike(matched: Matched, where: str) -> None:
    """Each file is judged by itself, and then all of them together."""
    measured = checks.measured_rows(matched.summaries, matched.columns)
    bounds = pairwise(accumulate((size for _, size in matched.files), initial=0))
    parts = [(name, np.arange(*b)) for (name, _), b in zip(matched.files, bounds, strict=True)]
    if len(parts) > 1:
        parts.append((where, np.arange(len(measured))))
    for name, rows in parts:
        tests = [checks.other_scale] if matched.groups is None else []
        if len(rows) >= min(FEWEST_TO_JUDGE, len(measured)):
            tests += [checks.too_empty, checks.other_categories]
        rows = rows[measured[rows]] if measured[rows].any() else rows
        for known, column in matched.pairs():
            if fault := next(filter(None, (test(known, column, rows) for test in tests)), ""):
                raise UserError(f"In {name}, the column “{column.name}” {fault}")


def classifiable(matched: Matched, where: str, fate: str, notes: list[str]) -> np.ndarray:
    """A mask of the rows that can be given a class. A note tells the `fate` of the others."""
    usable = checks.measured_rows(matched.summaries, matched.columns)
    if empty := np.count_nonzero(~usable):
        notes.append(f"Nothing, or next to nothing, was measured in {_rows(empty, where)}: {fate}.")
    if matched.groups is not None:
        codes, names = key_column(matched.groups).categories()
        sizes = np.bincount(codes + 1, usable)
        small = usable & (sizes[codes + 1] < FEWEST_TO_STANDARDISE)
        need = (
            f"Standardising within each “{matched.groups.name}” needs {FEWEST_TO_STANDARDISE} "
            "rows of it"
        )
        if small.any() and (small == usable).all():
            raise UserError(
                f"{need}, and none in {where} has so many. Add rows, or train a model "
                "that does not standardise."
            )
        if few := [(*names, "")[code] for code in np.unique(codes[small])]:
            notes.append(
                f"{need}, which is more than {listed(few)} had, in "
                f"{_rows(np.count_nonzero(small), where)}: {fate}."
            )
        usable &= ~small
    return usable


def _files(where: str, table: Table) -> Iterable[tuple[str, int]]:
    if not table.file_rows:
        return [(where, len(table))]
    return zip((file.name for file in table.files), table.file_rows, strict=True)


def _rows(count: int | np.integer, where: str) -> str:
    return f"{count:,} row{'s' * int(count > 1)} of {where}"


def _counterparts(
    summaries: Sequence[FeatureSummary], table: Table, where: str, standardise_by: str | None
) -> list[Column]:
    places = column_places([known.name for known in summaries], table.names)
    # That format leaves out zeros, and so any last columns that hold nothing else.
    missing = [] if table.format == FORMATS["libsvm"].name else lacking(summaries, table)
    if standardise_by and table.find(standardise_by) is None:
        missing.append(standardise_by)
    if missing:
        raise UserError(
            f"{where} lacks the column{'s' * (len(missing) > 1)} {listed(missing)}, which the "
            f"model needs. Columns are matched by name, and it has {listed(table.names)}."
        )
    return [table.columns[at] if at >= 0 else Column("", np.zeros(len(table))) for at in places]


def _as_feature(
    known: FeatureSummary, unit: str, column: Column, where: str, table: Table
) -> Column:
    if known.categories is not None or known.prose:
        return Column(known.name, None, *column.categories())
    place = f"In {where}, the column “{column.name}”"
    try:
        numbers = in_unit(column, unit, table.understood.decimal)
    except AmbiguousNumber as error:
        raise error.explained(where, column.name) from error
    except OtherUnit as error:
        raise UserError(
            f"{place} has values in “{error.args[0]}”, where the model needs them in "
            f"“{error.args[1]}”. Convert them, or train a model on such values."
        ) from error
    assert numbers.numbers is not None
    words = unreadable_cells(numbers)
    if words and ((column.numbers is None and len(words) > 1) or not known.has_words):
        row = np.argmax(numbers.codes == numbers.names.index(words[0])) + 1
        raise UserError(
            f"{place} holds text, such as “{words[0][:40]}” in data row {row:,}, where the model "
            "needs numbers. Correct those cells or leave them empty."
        )
    return Column(known.name, numbers.numbers, unit=numbers.unit)
