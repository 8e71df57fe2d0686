"""Orange's headers: a row of types and a row of flags below the names, or `cD#name`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

MISSING = ("?", "~", ".", "NA", "nan")
_TYPES = {"continuous": "c", "numeric": "c", "n": "c", "discrete": "d", "categorical": "d"}
_TYPES |= {"string": "s", "text": "s", "time": "t"} | {letter: letter for letter in "cdst"}
_FLAGS = ("class", "meta", "ignore", "weight")
_PREFIXED = re.compile(r"(?=[^#])([cimw]?)([CDNST]?)([cimw]?)#(.+)")


@dataclass(frozen=True)
class Declaration:
    name: str
    type: str  # c for numbers, d for categories, s for strings, t for times; "" if not given
    flags: str  # their first letters

    @property
    def is_aside(self) -> bool:
        """Whether it is to be kept out of the features."""
        return "c" not in self.flags and (bool(self.flags) or self.type in ("s", "t"))


def declarations(rows: Sequence[Sequence[str]], suffix: str) -> tuple[list[Declaration], int]:
    """What the first rows declare of each column, and how many rows that takes; or nothing."""
    if not rows or len(rows[0]) < 2:
        return [], 0
    if len(rows) > 2 and (found := _in_three_rows(rows, suffix == ".tab")):
        return found, 3
    matches = [_PREFIXED.fullmatch(name) for name in rows[0]]
    # A type alone proves little: C#4 is a note of music.
    if not any(m and (suffix == ".tab" or (m[2] and m[1] + m[3])) for m in matches):
        return [], 0
    return [
        Declaration(m[4], _TYPES.get(m[2].lower(), ""), m[1] + m[3])
        if m
        else Declaration(n, "", "")
        for n, m in zip(rows[0], matches, strict=True)
    ], 1


def _in_three_rows(rows: Sequence[Sequence[str]], is_tab: bool) -> list[Declaration]:
    width = len(rows[0])
    types, flags = ([*map(str.strip, row), *[""] * width][:width] for row in rows[1:3])
    # A type with a space in it lists the categories. A flag with = is a remark.
    words = [[w for w in re.split(r"(?<!\\) ", cell) if w and "=" not in w] for cell in flags]
    used = {word for cell in words for word in cell}
    if any(cell and cell not in _TYPES and " " not in cell for cell in types):
        return []
    if not used <= {*_FLAGS, *(flag[0] for flag in _FLAGS)}:
        return []
    named = [cell for cell in types if cell in _TYPES]
    # Single letters may as well be data.
    spelt_out = any(len(word) > 1 for word in (*named, *used))
    if not (spelt_out or (named and (is_tab or (len(named) == width and not all(flags))))):
        return []
    return [
        Declaration(name, _TYPES.get(kind, "d" if kind else ""), "".join(w[0] for w in cell))
        for name, kind, cell in zip(rows[0], types, words, strict=True)
    ]
