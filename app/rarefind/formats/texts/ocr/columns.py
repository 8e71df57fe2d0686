"""Columns of prose put in reading order, where a PDF draws them in another.

The order of drawing is the author's own in most files, and knows more than geometry does. So it
is overruled only where it goes to and fro between two columns, or has the second one first.
"""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from rarefind.formats.texts.ocr.layout import Box, PrintedLine

LEAST_LINES = 3  # of a column
LEAST_CHARACTERS = 18  # in its usual line; shorter ones are a table's cells
FILLED = 0.7  # of its width, by its usual line
RUNNING = 0.3  # of its lines begin in mid-sentence
MOST_COLUMNS = 12


def in_reading_order(lines: Sequence[PrintedLine]) -> list[PrintedLine] | None:
    """None if they are in order as they are drawn."""
    if all(above.box.top + above.box.height / 2 < b.box.top for above, b in pairwise(lines)):
        return None
    drawn = {id(line): number for number, line in enumerate(lines)}
    ordered, is_changed = [], False
    for section in _sections(lines):
        columns = _columns(section)
        if _are_prose(columns):
            columns = columns[:: -1 if _is_right_to_left(section) else 1]
            column_of = {id(line): at for at, column in enumerate(columns) for line in column}
            visits = [column_of[key] for key in sorted(column_of, key=drawn.__getitem__)]
            returns = sum(after < before for before, after in pairwise(visits))
            is_changed |= returns > min(map(len, columns)) / 2 or visits == sorted(visits)[::-1]
            ordered += [line for column in columns for line in sorted(column, key=_top)]
        else:
            ordered += sorted(section, key=lambda line: drawn[id(line)])
    return ordered if is_changed else None


def _top(line: PrintedLine) -> float:
    return line.box.top


def _sections(lines: Sequence[PrintedLine]) -> list[list[PrintedLine]]:
    """From top to bottom. One ends where a line crosses its gutter, or columns begin."""
    rows: list[list[PrintedLine]] = []
    for line in sorted(lines, key=_top):
        if rows and line.box.top < rows[-1][0].box.bottom - line.box.height / 4:
            rows[-1].append(line)
        else:
            rows.append([line])
    sections: list[list[PrintedLine]] = []
    held: list[PrintedLine] = []  # one line as wide as each column of the last section
    for row in rows:
        joined = _columns([*held, *row])
        if len(held) > 1 and len(joined) == len(held):
            sections[-1] += row
        else:
            sections.append(row)
            joined = _columns(row)
        held = [PrintedLine("", Box.around(line.box for line in column)) for column in joined]
    return sections


def _columns(lines: Sequence[PrintedLine]) -> list[list[PrintedLine]]:
    """From left to right, parted by gutters that no line crosses."""
    columns: list[list[PrintedLine]] = []
    right = float("-inf")
    for line in sorted(lines, key=lambda line: line.box.left):
        if line.box.left > right:
            columns.append([])
        columns[-1].append(line)
        right = max(right, line.box.right)
    return columns


def _are_prose(columns: list[list[PrintedLine]]) -> bool:
    """Unlike a table's, which is read by rows."""

    def is_prose(column: list[PrintedLine]) -> bool:
        width = Box.around(line.box for line in column).width
        running = sum(line.text[0].isalpha() and not line.text[0].isupper() for line in column)
        return (
            len(column) >= LEAST_LINES
            and median(len(line.text) for line in column) >= LEAST_CHARACTERS
            and median(line.box.width for line in column) >= FILLED * width
            and running >= RUNNING * len(column)
        )

    long = [column for column in columns if len(column) > 1]  # a page number may be in the gutter
    return 1 < len(long) <= MOST_COLUMNS and all(map(is_prose, long))


def _is_right_to_left(lines: Sequence[PrintedLine]) -> bool:
    directions = [unicodedata.bidirectional(sign) for line in lines for sign in line.text[:10]]
    return directions.count("R") + directions.count("AL") > directions.count("L")
