"""How the table of finds words and sorts its columns, and the menu that chooses them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from rarefind.data.fields import FieldKind
from rarefind.gui.widgets.basics import literal
from rarefind.gui.widgets.rows import Field, column_field, right_to_left_cell
from rarefind.review.spans.find_table import BOOK, ColumnKey, FindTable, Holder, text_column
from rarefind.review.spans.search import normalise

SHOWN_LETTERS, SORTED_LETTERS = 200, 40
MOST_TYPES = 15  # in the menu: a newspaper's TEI may have hundreds
HEADINGS = {Holder.INSIDE: "Spans inside a find", Holder.DOCUMENT: "About the document"}
DATE = ColumnKey(Holder.DOCUMENT, "date")


def usual_columns(table: FindTable) -> list[ColumnKey]:
    """A newspaper's issues are named by their dates, so the book would say nothing more."""
    items = table.items
    named = zip(items.date_of, items.book_of, strict=True)
    by_dates = sum(bool(date) and date[:4] in book for date, book in named)
    by_book = len(items.books) > 1 and 2 * by_dates <= len(items.book_of)
    about = [DATE] * bool(items.dates) + [ColumnKey(Holder.DOCUMENT, BOOK)] * by_book
    return [*about, *table.usual_keys()]


def fields(table: FindTable, chosen: Sequence[ColumnKey]) -> list[Field]:
    """Slow the first time that spans inside the finds are asked for."""
    own = [ColumnKey(Holder.FIND, name) for name in table.fields]
    about, inside = (
        [_field(table, key) for key in chosen if key.holder is holder]
        for holder in (Holder.DOCUMENT, Holder.INSIDE)
    )
    made = [*about, _quotation(table), *(_field(table, key) for key in own)]
    if (table.copies > 1).any():
        made.append(_reprints(table))
    if table.bulk.any() or (table.labels.stops < 0).any():
        made.append(_marks(table))
    if any(table.notes.values()):
        notes = text_column("Note", (table.notes.get(at, "") for at in table.starts.tolist()))
        inside.append(column_field(notes))
    return [*made, *inside]


def fill_menu(
    menu: QMenu, table: FindTable, chosen: Sequence[ColumnKey], flip: Callable[[ColumnKey], object]
) -> None:
    menu.clear()
    for holder, heading in HEADINGS.items():
        keys = [key for key in table.column_keys() if key.holder is holder][:MOST_TYPES]
        menu.addAction(heading).setEnabled(False)
        for key in dict.fromkeys([*keys, *(key for key in chosen if key.holder is holder)]):
            held = table.types_inside.get(key.name, 0)
            count = f"\tin {held:,}" if holder is Holder.INSIDE else ""
            action = menu.addAction(literal(key.name) + count, partial(flip, key))
            action.setCheckable(True)
            action.setChecked(key in chosen)
        menu.addSeparator()


def _quotation(table: FindTable) -> Field:
    corpus, right_to_left = table.corpus, table.items.mostly_right_to_left

    def words(row: int, most: int = SHOWN_LETTERS) -> str:
        start, end = table.read_offsets[row].tolist()
        return " ".join(corpus.text(start, min(end, start + most)).split())

    def text(row: int) -> str:
        shown = words(row) + "…" * bool(table.stops[row] < 0)
        return right_to_left_cell(shown) if right_to_left else shown

    def keys(rows: np.ndarray) -> np.ndarray:
        openings = (normalise(words(row, SORTED_LETTERS)) for row in rows.tolist())
        by_opening = column_field(text_column("", openings)).keys
        assert by_opening
        return by_opening(np.arange(len(rows)))

    return Field("Quotation", text, keys, right=right_to_left, stretch=True)


def _field(table: FindTable, key: ColumnKey) -> Field:
    """Of several values, the first decides the order."""
    rows, column = table.values(key)
    bounds, plain = np.searchsorted(rows, np.arange(len(table) + 1)), column_field(column)

    def text(row: int) -> str:
        if key == DATE:
            return table.items.written_date_of[table.documents[row]]
        return "; ".join(dict.fromkeys(map(column.text, range(*bounds[row : row + 2]))))

    def keys(items: np.ndarray) -> np.ndarray:
        assert plain.keys
        firsts = np.where(bounds[items] < bounds[items + 1], bounds[items], -1)
        return np.append(plain.keys(np.arange(len(rows))), np.nan)[firsts]

    longest = ""
    if key.holder is Holder.FIND:
        field = table.fields[key.name]
        longest = max(field.categories, key=len, default="n" * 14 * (field.kind is FieldKind.NAME))
    name = key.name[:1].upper() + key.name[1:] if key.holder is Holder.DOCUMENT else key.name
    return replace(plain, name=name, text=text, keys=keys, longest=longest)


def _reprints(table: FindTable) -> Field:
    groups, copies = table.groups, table.copies

    def text(row: int) -> str:
        return f"{copies[row]:,} (group {groups[row]})" if copies[row] > 1 else ""

    def keys(rows: np.ndarray) -> np.ndarray:
        """The most reprinted first, each group together."""
        return groups[rows] - copies[rows] * (len(table) + 1)

    return Field("Copies", text, keys, longest=text(int(copies.argmax())))


def _marks(table: FindTable) -> Field:
    marks = {"in bulk": table.bulk, "end guessed": table.guessed, "no end": table.stops < 0}
    ranks = -(4 * table.bulk + 2 * table.guessed + (table.stops < 0))

    def text(row: int) -> str:
        return ", ".join(mark for mark, rows in marks.items() if rows[row])

    return Field("Unconfirmed", text, ranks.take, longest=text(int(ranks.argmin())))
