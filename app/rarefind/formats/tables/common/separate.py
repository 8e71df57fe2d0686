"""Whether the tables of a folder are different data sets, or the parts of one."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from posixpath import dirname, splitext

import numpy as np

from rarefind.data.row_hashes import fingerprints
from rarefind.data.table import Table
from rarefind.formats.tables.common.merging import SIDE_TABLES, cells, related

CLASS_NAMES = ("class", "label", "target")
ROWS_A_CLASS = 5  # on average. A list of codes has one row for each
FEWEST_COLUMNS = 3  # an id and a class are only answers
DISTINCT = 0.8  # of a table's rows; with fewer, other rows are alike by chance
SHARED = 0.25  # of the smaller table's rows, for two to be about the same items
COMPARED_TABLES = 60  # every pair of them is looked at


def why_separate(tables: Sequence[Table]) -> str:
    """Empty if they are one table's parts, perhaps with a codebook or two."""
    if len(tables) < 2:
        return ""
    largest = max(map(cells, tables))
    groups: list[list[Table]] = []
    for table in tables:
        group = next((each for each in groups if related(each[0], table)), None)
        if group:
            group.append(table)
        elif _has_classes(table) and not _may_be_codebook(table, largest):
            groups.append([table])
        if len(groups) > 1:
            return f"{_name(groups[0][0])} and {_name(table)} have different columns"
    alike = groups[0][:COMPARED_TABLES] if groups else []
    labelled = [(table, _classes_by_row(table)) for table in alike if len(alike) > 1]
    for (one, ours), (other, theirs) in combinations(labelled, 2):
        shared = ours.keys() & theirs.keys()
        differing = sum(ours[row].isdisjoint(theirs[row]) for row in shared)
        if len(shared) > SHARED * min(len(ours), len(theirs)) and differing >= ROWS_A_CLASS:
            return f"{_name(one)} and {_name(other)} give the same rows different classes"
    return ""


def dataset_names(tables: Sequence[Table]) -> list[str]:
    """A file each, or a subfolder that holds one table's parts. Codebooks are passed over."""
    folders = defaultdict(list)
    for table in tables:
        if _names_class(table) or _has_classes(table):
            folders[dirname(_name(table))].append(table)
    names = []
    for folder, inside in folders.items():
        whole = folder and len(folders) > 1 and len(inside) > 1 and not why_separate(inside)
        names += [folder] if whole else list(map(_name, inside))
    return names


def classes_guessed(tables: Sequence[Table]) -> bool:
    return any(_has_classes(table) and not _names_class(table) for table in tables)


def without_predictions(tables: Sequence[Table]) -> tuple[list[Table], list[str]]:
    """Predictions are often saved beside their data. Also returns why each was left out."""
    stems = {splitext(_name(table))[0] for table in tables}

    def is_output(table: Table) -> bool:
        stem = splitext(_name(table))[0]
        is_copy = stem.endswith(" predicted") and stem.removesuffix(" predicted") in stems
        held_out = {"model", "fold number", "row number"} <= {*table.names}
        return "predicted" in table.names and (is_copy or held_out)

    data = [table for table in tables if not is_output(table)]
    if not data:
        return list(tables), []
    return data, [f"{_name(table)} holds saved predictions." for table in filter(is_output, tables)]


def _name(table: Table) -> str:
    return table.files[0].name


def _names_class(table: Table) -> bool:
    return bool(table.declared_label) or any(table.find(name) is not None for name in CLASS_NAMES)


def _may_be_codebook(table: Table, largest: int) -> bool:
    for_learning = _names_class(table) or _name(table).lower().endswith(".arff")
    return not for_learning and cells(table) <= SIDE_TABLES * largest


def _has_classes(table: Table) -> bool:
    if len(table.columns) < FEWEST_COLUMNS or not len(table):
        return False
    return 2 <= len(table[table.default_label()].sizes()) <= len(table) / ROWS_A_CLASS


def _classes_by_row(table: Table) -> dict[int, set[str]]:
    """By a hash of the other cells. Empty if that cannot tell the rows apart."""
    label = table[table.default_label()]
    rows = np.flatnonzero(label.filled)[:20_000]  # ample, and quick for any table
    hashes = fingerprints([each for each in table.columns if each is not label], rows)
    found = defaultdict(set)
    for key, row in zip(hashes.tolist(), rows.tolist(), strict=True):
        found[key].add(label.text(row).casefold().removesuffix(".0"))
    return found if len(found) >= DISTINCT * len(rows) else {}
