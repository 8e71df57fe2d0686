"""Numbers as people type them: decimal commas, thousands marks, per cent and missing values."""

import math
import re
from collections.abc import Iterable

import numpy as np

from rarefind.core.errors import UserError

FEW_NUMBERS = 20  # so many different whole numbers may be classes rather than measurements
# Missing only where a number is expected: as class names they stay what they are.
MISSING = (
    *("", "?", "-", "--", "–", "—", ".", "na", "n/a", "n.a.", "nan", "-nan", "null", "<null>"),
    *("none", "missing", "--undefined--", "inf", "-inf", "+inf", "infinity", "-infinity"),
    *("#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#null!", "#name?"),
)

_TYPOGRAPHIC = str.maketrans("−–－\xa0\u202f\u2009’٫．，", "---   '..,")
# As accountants write them. A whole number before a minus is left alone: 4- is a ToBI break.
_NEGATIVE = re.compile(r"^(?:\(([\d.,' ]+)\)|([\d' ]*[.,][\d.,]+)-)$")
_GROUPED = r"[1-9]\d{0,2}(?:[%s]\d{3})+"
_NUMBER = r"[-+]?(?:(?:\d+|%s)(?:[%s]\d*)?|[%s]\d+)(?:[eE][-+]?\d{1,3})?"
_PATTERNS = {
    mark: re.compile(_NUMBER % (_GROUPED % f"{other} '", mark, mark))
    for mark, other in (".,", ",.")
}
_PLAIN = re.compile(r"[-+]?[0-9]{1,99}(?:\.[0-9]{1,99})?(?:[eE][-+]?[0-9]{1,2})?")
_UNIT = re.compile(r"^([-+]?)[$€£¥] ?| ?[$€£¥%]$")


class AmbiguousNumber(Exception):
    def explained(self, file: str, column: str) -> UserError:
        return UserError(
            f"{file}, column “{column}”: in “{self}” the comma may mark decimals or thousands. "
            "Choose the decimal mark (--decimal , or --decimal .)."
        )


def is_number(cell: str) -> bool:
    return bool(_marks(_bare(cell)))


def all_plain(cells: Iterable[str]) -> bool:
    return all(map(_PLAIN.fullmatch, cells))


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark shown by most of the cells that can only be read one way."""
    marks = [_marks(_bare(cell)) for cell in cells]
    points, commas = marks.count("."), marks.count(",")
    return None if not points + commas else "." if points >= commas else ","


def parse_numbers(
    cells: list[str], decimal: str | None, certain: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Each cell's value, and whether it is a number or a mark for a missing one.

    `decimal` settles cells such as 1,234, unless it is not `certain` and the column shows another.
    """
    if decimal != "," and all_plain(cells):  # else a wide table loads five times slower
        return np.array(cells, float), np.ones(len(cells), bool)
    if len(cells) > 1000 and not any(map(is_number, cells[:1000])):
        return np.full(len(cells), np.nan), np.zeros(len(cells), bool)
    bare = [_bare(cell) for cell in cells]
    marks = [_marks(cell) for cell in bare]
    shown = {mark for mark in marks if len(mark) == 1}
    decimal = shown.pop() if len(shown) == 1 and not certain else decimal
    mostly_numbers = 2 * sum(map(bool, marks)) >= len(marks)
    values = np.full(len(cells), np.nan)
    for index, (cell, possible) in enumerate(zip(bare, marks, strict=True)):
        if len(possible) == 2 and "," in cell and not decimal and mostly_numbers:
            raise AmbiguousNumber(cells[index])
        if possible:
            mark = possible if len(possible) == 1 else decimal or "."
            digits = re.sub("[ ',]" if mark == "." else "[ '.]", "", cell)
            value = float(digits.replace(",", "."))
            values[index] = value if math.isfinite(value) else np.nan
    readable = (
        bool(mark) or cell.lower() in MISSING for cell, mark in zip(cells, marks, strict=True)
    )
    return values, np.fromiter(readable, bool, len(cells))


def _bare(cell: str) -> str:
    if len(cell) > 400:
        return ""
    if not cell.isascii():
        cell = cell.translate(_TYPOGRAPHIC)
    return _NEGATIVE.sub(r"-\1\2", _UNIT.sub(r"\1", cell.strip()))


def _marks(cell: str) -> str:
    """The decimal marks under which the cell is a number."""
    return "".join(mark for mark, pattern in _PATTERNS.items() if pattern.fullmatch(cell))
