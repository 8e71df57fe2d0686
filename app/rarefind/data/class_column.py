"""Which column most likely holds the classes, judged by its values, its place and its name."""

import re
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from rarefind.data.table import Column, Table

MAX_CLASSES = 200
_SAMPLE = 2000  # rows, evenly spaced
_FEW_NUMBERS, _FEW_NAMES = 10, 30  # more are likelier a count, or the names of people
_OUTCOME = re.compile(
    r"\b(label|class|target|outcome|y|diagnosis|status|result|survived|died|churn|fraud)\b"
)
_KIND = re.compile(r"\b(type|category|species|response|condition)\b")
_TRAIT = re.compile(
    r"\b(sex|gender|age|marital|smoking|id|speaker|subject|participant|patient|fold|split|date)\b"
)
_YES_OR_NO = ({"0", "1"}, {"-1", "1"}, {"no", "yes"}, {"n", "y"}, {"false", "true"})


@dataclass(frozen=True)
class _Candidate:
    name: str
    values: int
    is_text: bool
    yes_or_no: bool
    gaps: bool


def likeliest_class_column(table: "Table") -> str:
    """The last column, if none could hold classes."""
    rows = slice(None, None, 1 + len(table) // _SAMPLE)
    found = [each for column in table.columns if (each := _candidate(column, rows))]
    if not found:
        return table.names[-1]
    leading = next((c.name for c in table.columns[:2] if c.name == found[0].name), None)
    flags, texts = sum(c.yes_or_no for c in found), sum(c.is_text for c in found)
    title = _words(PurePath(table.files[0].name).stem).split() if table.files else []

    def points(column: _Candidate) -> float:
        words = _words(column.name)
        return (
            3 * (column.name == table.names[-1])
            + 1.5 * (column.name == leading)
            + 1.25 * column.yes_or_no / max(flags, 1)
            + 1 * column.is_text / max(texts, 1)
            + (4 if _OUTCOME.fullmatch(words) else 1.5 * bool(_OUTCOME.search(words)))
            + 1 * bool(_KIND.fullmatch(words))
            + 2 * (len(words) > 3 and words in title)
            - 4 * bool(_TRAIT.search(words))
            - 1 * column.gaps
            - 2.5 * (column.values > (_FEW_NAMES if column.is_text else _FEW_NUMBERS))
        )

    return max(reversed(found), key=points).name


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name))).casefold()


def _candidate(column: "Column", rows: slice) -> _Candidate | None:
    if column.identifies:
        return None
    if column.numbers is not None:
        seen = np.unique(column.numbers[rows])
        seen = seen[~np.isnan(seen)]
        if len(seen) > MAX_CLASSES or (len(seen) > 2 and (seen % 1).any()):
            return None
    codes, names = column.categories()
    known = np.count_nonzero(codes >= 0)
    if not 2 <= len(names) <= min(MAX_CLASSES, max(known / 2, 3)):
        return None
    spellings = {name.casefold().strip("+'") for name in names}
    is_text = column.numbers is None
    return _Candidate(column.name, len(names), is_text, spellings in _YES_OR_NO, known < len(codes))
