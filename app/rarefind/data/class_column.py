"""Which column most likely holds the classes, and which classes its cells stand for."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING

import numpy as np

from rarefind.data.spelling import class_spellings, no_label_marks, words_of

if TYPE_CHECKING:
    from rarefind.data.table import Column, Table

MAX_CLASSES = 200
BLANK = "(blank)"  # what the user calls an empty cell, to make it a class
_SAMPLE = 2000  # rows, evenly spaced
_FEW_NUMBERS, _FEW_NAMES = 10, 30  # more are likelier a count, or the names of people
_OUTCOME = re.compile(
    r"\b(label|class|target|outcome|y|diagnosis|status|result|survived|died|churn|fraud)\b"
)
_KIND = re.compile(r"\b(type|category|species|response|condition)\b")
REMARKS_NAME = re.compile(r"(comment|note|remark)s?", re.IGNORECASE)
_CIRCUMSTANCE = re.compile(
    r"\b(sex|gender|age|marital|smoking|id|speaker|subject|participant|patient|fold|split|date)\b"
    rf"|^(year|month|day|batch|{REMARKS_NAME.pattern})$"
)
_YEAR = re.compile(r"(18|19|20)\d\d")
_YES_OR_NO = ({"0", "1"}, {"-1", "1"}, {"no", "yes"}, {"n", "y"}, {"false", "true"})
_TICKS = {"x", "1", "y", "yes", "true", "✓", "✔"}


def default_classes(column: "Column") -> dict[str, str]:
    """Each value as typed, and `BLANK`, with the class that it stands for, or "" for none."""
    codes, names = column.categories()
    marks = no_label_marks(names)
    return class_spellings(codes, names, marks) | dict.fromkeys((*marks, BLANK), "")


def as_classes(
    column: "Column", classes: Mapping[str, str], as_typed: Collection[str] = ()
) -> "Column":
    """Each cell as its class. Those values that the user has named are left as they are."""
    renamed = {name: meant for name, meant in classes.items() if name not in as_typed}
    return column.recoded(lambda name: renamed.get(name or BLANK, name or BLANK))


def typed_sizes(column: "Column") -> dict[str, int]:
    """The rows of each value as typed, the commonest first."""
    return column.recoded(lambda name: name or BLANK).sizes()


@dataclass(frozen=True)
class _ClassCandidate:
    name: str
    classes: set[str]
    is_text: bool
    yes_or_no: bool
    unlabelled: float  # the share of rows
    unique: float  # the share of classes that have one row, as free text has

    @property
    def holds_remarks(self) -> bool:
        return bool(REMARKS_NAME.fullmatch(self.name)) or self.unlabelled * self.unique > 0.5


def likeliest_class_column(table: "Table") -> str:
    """Judged by values, place and name. The last column, if none could hold classes."""
    rows = slice(None, None, 1 + len(table) // _SAMPLE)
    found = [each for column in table.columns if (each := _candidate(column, rows))]
    if not found:
        return table.names[-1]
    leading = next((c.name for c in table.columns[:2] if c.name == found[0].name), None)
    # Names and remarks are often put after the class, which is then still the last of the data.
    classes = {c.name for c in found if not c.holds_remarks}
    data = [c.name for c in table.columns if c.name in classes or _holds_numbers(c)]
    flags, texts = sum(c.yes_or_no for c in found), sum(c.is_text for c in found)
    title = words_of(PurePath(table.files[0].name).stem).split() if table.files else []

    def points(column: _ClassCandidate) -> float:
        """The last place outweighs any one hint, but for a name that says what a column is."""
        words = words_of(column.name)
        years = all(map(_YEAR.fullmatch, column.classes))
        return (
            3 * (column.name in data[-1:])
            + 1.5 * (column.name == leading)
            + 1.25 * column.yes_or_no / max(flags, 1)
            + 1 * column.is_text / max(texts, 1)
            + (4 if _OUTCOME.fullmatch(words) else 1.5 * bool(_OUTCOME.search(words)))
            + 2 * bool(_KIND.fullmatch(words))
            + 2 * (len(words) > 3 and words in title)
            - 4 * bool(_CIRCUMSTANCE.search(words) or years)
            - 1 * (column.unlabelled > 0)
            - 4 * column.unlabelled * column.unique
            - 2.5 * (len(column.classes) > (_FEW_NAMES if column.is_text else _FEW_NUMBERS))
        )

    return max(reversed(found), key=points).name


def _holds_numbers(column: "Column") -> bool:
    return column.numbers is not None and not column.identifies and bool(column.filled.any())


def _candidate(column: "Column", rows: slice) -> _ClassCandidate | None:
    if column.identifies or len(column.names) > 2 * MAX_CLASSES:
        return None
    if column.numbers is not None:
        seen = np.unique(column.numbers[rows])
        seen = seen[~np.isnan(seen)]
        if len(seen) > MAX_CLASSES or (len(seen) > 2 and (seen % 1).any()):
            return None
    # A column without names holds plain numbers, each with one spelling.
    sizes = typed_sizes(column.classes if column.names else column)
    unlabelled = sizes.pop(BLANK, 0) / max(len(column), 1)
    classes, is_text = {name.casefold().strip("+'") for name in sizes}, column.numbers is None
    if len(sizes) == 1 and classes <= _TICKS and unlabelled:
        return _ClassCandidate(column.name, classes, is_text, True, 0, 0)
    if not 2 <= len(sizes) <= min(MAX_CLASSES, max(sum(sizes.values()) / 2, 3)):
        return None
    unique = list(sizes.values()).count(1) / len(sizes)
    return _ClassCandidate(column.name, classes, is_text, classes in _YES_OR_NO, unlabelled, unique)
