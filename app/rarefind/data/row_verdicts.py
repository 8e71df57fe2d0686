"""Decisions about a table's rows. A row is known by what it holds, wherever it is now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

from rarefind.data.cells import cells_of, value_of
from rarefind.data.decisions import Action, Decision, Subject
from rarefind.data.row_anchors import anchor_row, table_digest, unpacked
from rarefind.data.row_hashes import find_hashed, quoted
from rarefind.data.row_hashes import fingerprints as fingerprints
from rarefind.data.row_matching import Sought, find_rows
from rarefind.data.spoken_rows import decide_stretch, find_stretches
from rarefind.data.table import Table

LONGEST_QUOTE = 300

Found = tuple[list[int], str | None]  # rows or -1, and what their class column is called now
_FOUND: WeakKeyDictionary[Table, dict[tuple[Decision, ...], Found]] = WeakKeyDictionary()


@dataclass(frozen=True)
class RowVerdicts:
    by_row: dict[int, Decision]  # the latest verdict on each row
    notes: dict[int, str]
    lost: tuple[Decision, ...]  # their rows are gone, or cannot be told from others


def decide_row(
    table: Table, label: str, row: int, action: Action, tested: bool = False, **details: Any
) -> Decision:
    """`table` is the table as read, not one already relabelled; if `tested`, a test table."""
    details["subject"] = Subject.ROW
    if table.speech:
        return decide_stretch(table, row, action, tested, **details)
    name, row = table[label].name, int(row)
    return Decision(
        action,
        name,
        table_digest(table),
        row,
        quote=quoted(table.columns, row)[:LONGEST_QUOTE],
        anchor=anchor_row(table, table.origin(name), row, details.get("value", ""), tested),
        **details,
    )


def row_verdicts(table: Table, label: str, decisions: Sequence[Decision]) -> RowVerdicts:
    name = table.speech.target if table.speech else table[label].name
    by_row, notes, lost = dict[int, Decision](), {}, []
    for decision, (row, column) in zip(decisions, place_rows(table, decisions), strict=True):
        if column != name or decision.subject is not Subject.ROW:
            continue
        if row < 0:
            lost.append(decision)
        elif decision.action == Action.NOTE:
            notes[row] = decision.note
        elif decision.action == Action.REJECT:  # it gives no class, but may take one away
            if row in by_row and by_row[row].value == decision.value:
                del by_row[row]
        else:
            by_row[row] = decision
            if decision.note:
                notes[row] = decision.note
    by_row = {row: d for row, d in by_row.items() if d.action != Action.WITHDRAW}
    if not table.speech:
        by_row = _respelt(table, name, by_row)
    return RowVerdicts(by_row, notes, tuple(lost))


def relabelled(table: Table, label: str, decisions: Sequence[Decision]) -> Table:
    """The table with its corrected classes; the very same object if none differs."""
    if not decisions or table.uncorrected is not None:  # its tiers hold the corrections already
        return table
    old, verdicts = table[label], row_verdicts(table, label, decisions).by_row
    classes = {
        row: decision.value
        for row, decision in verdicts.items()
        if decision.action == Action.RELABEL and decision.value != old.text(row)
    }
    if not classes:
        return table
    codes, names = old.categories()
    codes, names = codes.copy(), tuple(dict.fromkeys((*names, *classes.values())))
    codes[list(classes)] = [names.index(name) for name in classes.values()]
    new = replace(old, numbers=None, codes=codes, names=names)
    return replace(table, columns=tuple(new if c is old else c for c in table.columns))


def place_rows(table: Table, decisions: Sequence[Decision]) -> list[tuple[int, str]]:
    """For each decision its row or -1, and what its class column or task is called now."""
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, decision in enumerate(decisions):
        ours = not table.speech or decision.label == table.speech.target
        if ours and len(table) and decision.subject is Subject.ROW:
            anchored = decision.anchor and not table.speech
            groups[decision.label, decision.item if anchored else ""].append(index)
    places = [(-1, decision.label) for decision in decisions]
    for (label, digest), indices in groups.items():
        rows, name = _find(table, digest, tuple(decisions[index] for index in indices))
        for index, row in zip(indices, rows, strict=True):
            places[index] = row, name or label
    return places


def decided_columns(table: Table, decisions: Sequence[Decision]) -> dict[str, str]:
    """What each class column that has decisions is called now, the latest decided last."""
    places = zip(decisions, place_rows(table, decisions), strict=True)
    found = [(d.label, name) for d, (row, name) in places if name in table.names]
    return dict(reversed(dict(reversed(found)).items()))


def _find(table: Table, digest: str, decisions: tuple[Decision, ...]) -> Found:
    """Decisions on one class column, all made when the table had this digest, if they say."""
    if table.speech:
        return find_stretches(table, decisions), None
    if digest and digest == table_digest(table):
        return [d.start if d.start < len(table) else -1 for d in decisions], None
    known = _FOUND.setdefault(table, {})  # every key pressed on the Review page asks again
    if decisions not in known:
        known[decisions] = (_find_anchored if digest else find_hashed)(table, decisions)
    return known[decisions]


def _find_anchored(table: Table, decisions: Sequence[Decision]) -> Found:
    anchors = [unpacked(decision.anchor) for decision in decisions]
    given = defaultdict(set)
    for decision in decisions:
        if decision.value:
            given[decision.start].add(value_of(decision.value))
    sought = {
        d.start: Sought(anchor, d.start, frozenset(given[d.start]))
        for d, anchor in zip(decisions, anchors, strict=True)
        if anchor
    }
    rows, name = find_rows(table, list(sought.values())) if sought else ([], None)
    if name is None:
        return [-1] * len(decisions), None
    classes, now = cells_of(table)[table.names.index(name)], dict(zip(sought, rows, strict=True))
    found = []
    for decision, anchor in zip(decisions, anchors, strict=True):
        row = now[decision.start] if anchor else -1
        # A verdict on a class does not hold if the file has since changed or renamed that class.
        if anchor and decision.action in (Action.ACCEPT, Action.RELABEL):
            changed = classes.values[row] not in (anchor.cells[0].value, *given[decision.start])
            gone = anchor.class_existed and not classes.count(value_of(decision.value))
            row = -1 if changed or gone else row
        found.append(row)
    return found, name


def _respelt(table: Table, label: str, by_row: dict[int, Decision]) -> dict[int, Decision]:
    """With each class spelt as the table spells it now: `1.0` as `1`, `Yes` as `yes`."""
    cells_of(table)  # slow the first time, so better here than when the first key is pressed
    names = table[label].categories()[1] if by_row else ()
    strange = {d.value for d in by_row.values() if d.value}.difference(names)
    spelt = {value_of(name): name for name in names} if strange else {}
    return {
        row: replace(d, value=spelt.get(value_of(d.value), d.value)) if d.value in strange else d
        for row, d in by_row.items()
    }
