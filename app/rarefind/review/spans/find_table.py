"""The finds of one span type as a table: a row for each, in reading order."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.fields import FieldKind
from rarefind.data.labels import Labels
from rarefind.data.ranges import members
from rarefind.data.table import Column
from rarefind.data.verdicts import positions
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item
from rarefind.review.spans import passages, signatures
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.search import normalise

BOOK = "book"  # a document's title, or else its file
RUNS_ON = 40  # tokens
MOST_INSIDE = 3  # of the source's span types become columns unasked,
COMMON = 0.1  # each if it is inside this share of the finds


class Holder(StrEnum):
    """What has a column's values."""

    DOCUMENT = "document"
    FIND = "find"  # a field that the user has added
    INSIDE = "inside"  # the spans of another type that lie inside the find


@dataclass(frozen=True)
class ColumnKey:
    holder: Holder
    name: str


def text_column(name: str, texts: Iterable[str]) -> Column:
    """An empty text is a gap."""
    numbers = {"": -1}
    codes = np.array([numbers.setdefault(text, len(numbers) - 1) for text in texts], np.int32)
    return Column(name, None, codes, tuple(numbers)[1:])


def document_fields(items: SpanItems) -> list[str]:
    """Those that tell some documents from others."""
    varying = (name for name, values in items.data.fields.items() if len(set(values)) > 1)
    others = (n for n in varying if n not in ("title", BOOK) and not n.startswith(signatures.FIELD))
    return [BOOK, *others]


def document_column(items: SpanItems, name: str) -> Column:
    """With a value for each document."""
    blank = ("",) * len(items.data)
    return text_column(name, items.book_of if name == BOOK else items.data.fields.get(name, blank))


def _carried_over(starts: np.ndarray, groups: np.ndarray, now: np.ndarray) -> np.ndarray:
    at = positions(starts, now)
    known = np.where(at >= 0, len(now) + np.append(groups, 0)[at], np.arange(len(now)))
    return np.unique(known, return_inverse=True)[1]


def _taught(annotations: Annotations, name: str) -> dict[str, Labels]:
    others = (other for other in annotations.reviewed_names if other != name)
    return {other: annotations.state(other).labels for other in others}


class FindTable:
    """A snapshot of the annotations, so that a job may read it while the review goes on."""

    def __init__(self, annotations: Annotations, name: str, groups: np.ndarray | None = None):
        """`groups` has a number for each find, which reprints of one passage share."""
        assert isinstance(annotations.items, SpanItems)
        self.items, self.corpus, self.name = annotations.items, annotations.items.data, name
        self.state, self.fields = annotations.state(name), annotations.fields(name)
        self.labels = labels = self.state.labels
        self.taught = _taught(annotations, name)
        firsts, noted = annotations.placed["first"], self.state.notes.tolist()
        self.notes = {int(firsts[at]): annotations.decisions[at].note for at in noted}
        self.starts, self.stops = labels.starts, labels.extents
        self.documents = self.corpus.document_of(self.starts)
        self.bulk, self.guessed = labels.origins == Origin.BULK, self.stops != labels.stops
        self._groups = np.arange(len(self)) if groups is None else groups
        self._values: dict[ColumnKey, tuple[np.ndarray, Column]] = {}

    def __len__(self) -> int:
        return len(self.starts)

    def brought_up_to_date(self, annotations: Annotations, name: str) -> "FindTable":
        """Itself, if nothing has changed. Until they are grouped anew, new finds stand alone."""
        state = annotations.state(name)
        if name != self.name:
            return FindTable(annotations, name)
        if state is not self.state or _taught(annotations, name) != self.taught:
            groups = _carried_over(self.starts, self._groups, state.labels.starts)
            return FindTable(annotations, name, groups)
        if annotations.fields(name) is self.fields:
            return self
        coded = copy(self)
        coded.fields = annotations.fields(name)
        return coded

    def grouped(
        self, annotations: Annotations, starts: np.ndarray, groups: np.ndarray
    ) -> "FindTable":
        """With the groups of some finds, which may be those of a moment ago."""
        now = annotations.state(self.name).labels.starts
        return FindTable(annotations, self.name, _carried_over(starts, groups, now))

    def has_rows_of(self, other: "FindTable") -> bool:
        """Whether the two differ in nothing but the user's fields."""
        return self._groups is other._groups

    @cached_property
    def read_offsets(self) -> np.ndarray:
        """As `offsets`, but a find without an end runs on as far as one would read of it."""
        ends = self.corpus.token_bounds[self.documents + 1]
        running_on = self._offsets(self.starts, np.minimum(self.starts + RUNS_ON, ends))
        return np.where(self.stops[:, None] < 0, running_on, self.offsets)

    def quotable(self, rows: np.ndarray) -> list[tuple[int, int]]:
        """Their offsets. Without an end, a find runs to its paragraph's end or the next find."""
        offsets, following = self.offsets[rows], np.append(self.starts[1:], len(self.corpus.tokens))
        for at in np.flatnonzero(self.stops[rows] < 0):
            stop = passages.span_end(self.corpus, int(self.starts[rows[at]]))
            offsets[at, 1] = self.corpus.tokens.ends[min(stop, following[rows[at]]) - 1]
        return offsets.tolist()

    @cached_property
    def offsets(self) -> np.ndarray:
        """(n, 2). A find without an end covers its first token, and one that nobody has ruled on
        keeps the very offsets that the source gave it."""
        offsets, given = self._offsets(self.starts, self.stops), self._given(self.name)[::-1]
        at = positions(self.starts, self.corpus.token_at(given[:, 0]))
        given, at = given[at >= 0], at[at >= 0]
        same = self.corpus.token_stop(given[:, 1]) == np.maximum(self.stops, self.starts + 1)[at]
        same &= positions(self.state.decided, self.starts[at]) < 0
        offsets[at[same]] = given[same]
        return offsets

    @cached_property
    def by_date(self) -> np.ndarray:
        """The rows by their documents' dates, the undated last, and then in reading order."""
        ranks = {date: rank for rank, date in enumerate(self.items.dates)}
        of_documents = np.array([ranks.get(d, len(ranks)) for d in self.items.date_of], np.int64)
        return np.argsort(of_documents[self.documents], kind="stable")

    # Reprints

    @cached_property
    def groups(self) -> np.ndarray:
        """Numbered from 1, by the date of the first printing."""
        firsts = self.one_of_each(self.by_date)
        numbers = np.zeros(int(self._groups.max(initial=0)) + 1, np.int64)
        numbers[self._groups[firsts]] = np.arange(1, len(firsts) + 1)
        return numbers[self._groups]

    @cached_property
    def copies(self) -> np.ndarray:
        """How many finds each one's group holds."""
        return np.bincount(self._groups)[self._groups]

    @cached_property
    def first_printings(self) -> np.ndarray:
        return self.one_of_each(self.by_date)

    def one_of_each(self, rows: np.ndarray) -> np.ndarray:
        """Of each group, the first among the rows, which keep their order."""
        return rows[np.sort(np.unique(self._groups[rows], return_index=True)[1])]

    def with_reprints(self, rows: np.ndarray) -> np.ndarray:
        return self.by_date[np.isin(self._groups[self.by_date], self._groups[rows])]

    # Columns

    def column_keys(self) -> list[ColumnKey]:
        """All the columns that there could be."""
        names: dict[Holder, Iterable[str]] = {
            Holder.FIND: self.fields,
            Holder.INSIDE: self.types_inside,
            Holder.DOCUMENT: document_fields(self.items),
        }
        return [ColumnKey(holder, name) for holder, each in names.items() for name in each]

    def usual_keys(self) -> list[ColumnKey]:
        """Beside the user's fields: the other types that they have taught, and the commonest."""
        taught = [name for name in self.types_inside if name in self.taught]
        common = [n for n, finds in self.types_inside.items() if finds >= COMMON * len(self)]
        names = dict.fromkeys((*taught, *common[:MOST_INSIDE]))
        return [ColumnKey(Holder.INSIDE, name) for name in names]

    def values(self, key: ColumnKey) -> tuple[np.ndarray, Column]:
        """A column's values, and the row of each, ascending. A find may have many spans inside."""
        if key.holder is Holder.FIND:
            return np.arange(len(self)), self._field_column(key.name)
        if key not in self._values:
            read = self._spans_inside if key.holder is Holder.INSIDE else self._of_documents
            self._values[key] = read(key.name)
        return self._values[key]

    def texts(self, key: ColumnKey) -> list[str]:
        """A cell for each row."""
        rows, column = self.values(key)
        cells: list[dict[str, None]] = [{} for _ in range(len(self))]
        for at, row in enumerate(rows.tolist()):
            cells[row][column.text(at)] = None
        return ["; ".join(cell) for cell in cells]

    def commonest(self, key: ColumnKey, among: np.ndarray) -> dict[str, int]:
        """How many of the rows have each value, the commonest first."""
        rows, column = self.values(key)
        codes, names = column.categories()
        kept = np.isin(rows, among) & (codes >= 0)
        pairs = np.unique(codes[kept].astype(np.int64) * len(self) + rows[kept])
        return Column(key.name, None, pairs // max(len(self), 1), names).sizes()

    def spread(self, key: ColumnKey, among: np.ndarray) -> str:
        """Of a field of numbers, in a sentence."""
        numbers = self.values(key)[1].numbers
        known = np.zeros(0) if numbers is None else numbers[among][np.isfinite(numbers[among])]
        if not len(known):
            return ""
        figures = np.median(known), known.mean(), known.min(), known.max()
        return "Median {:,.6g}, mean {:,.6g}, from {:,.6g} to {:,.6g}".format(*figures)

    def having(self, key: ColumnKey, value: str) -> np.ndarray:
        """The rows that have a value in a column; for "", those that have none."""
        rows, column = self.values(key)
        codes, names = column.categories()
        if not value:
            return np.setdiff1d(np.arange(len(self)), rows[codes >= 0])
        return np.unique(rows[codes == names.index(value)]) if value in names else rows[:0]

    @cached_property
    def types_inside(self) -> dict[str, int]:
        """The other span types, by how many finds hold one, the commonest first."""
        spans, names = self.corpus.spans, self.corpus.label_names
        rows, at = self._holding(np.column_stack([spans["start"], spans["end"]]))
        pairs = np.unique(spans["label"][at].astype(np.int64) * len(self) + rows)
        sizes = np.bincount(pairs // max(len(self), 1), minlength=len(names))
        counts = dict(zip(names, sizes.tolist(), strict=True))
        for name in self.taught:
            counts[name] = len(np.unique(self._holding(self._offsets_of_type(name))[0]))
        ranked = sorted(counts.items(), key=lambda pair: -pair[1])
        return {name: count for name, count in ranked if count and name != self.name}

    def _of_documents(self, name: str) -> tuple[np.ndarray, Column]:
        codes, names = document_column(self.items, name).categories()
        return np.arange(len(self)), Column(name, None, codes[self.documents], names)

    def _field_column(self, name: str) -> Column:
        field = self.fields[name]
        at = positions(self.starts, np.fromiter(field.values, np.int64, len(field.values)))
        given, names = text_column(name, (*field.categories, *field.values.values())).categories()
        codes = np.full(len(self), -1, np.int32)
        codes[at[at >= 0]] = given[len(field.categories) :][at >= 0]
        if field.kind is FieldKind.NUMBER:
            return Column(name, np.array([*map(float, names), np.nan])[codes], codes, names)
        return Column(name, None, codes, names)

    def _spans_inside(self, name: str) -> tuple[np.ndarray, Column]:
        """Spellings that differ only in case, accents or vowel marks count as the first of them."""
        spans = self._offsets_of_type(name)
        rows, at = self._holding(spans)
        written = (" ".join(self.corpus.text(*each).split()) for each in spans[at].tolist())
        first: dict[str, str] = {}
        column = text_column(name, written)
        return rows, column.recoded(lambda text: first.setdefault(normalise(text), text))

    def _offsets_of_type(self, name: str) -> np.ndarray:
        if labels := self.taught.get(name):
            return self._offsets(labels.starts, labels.extents)
        return self._given(name)

    def _given(self, name: str) -> np.ndarray:
        spans = self.corpus.spans_of(name)
        return np.column_stack([spans["start"], spans["end"]])

    def _offsets(self, starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
        tokens = self.corpus.tokens
        return np.column_stack([tokens.starts[starts], tokens.ends[np.maximum(starts, stops - 1)]])

    def _holding(self, spans: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Pairs of a row and a span that lies inside its find, and is less than all of it."""
        ranges = np.searchsorted(spans[:, 0], self.offsets)
        rows, at = np.repeat(np.arange(len(self)), np.diff(ranges).ravel()), members(ranges)
        (starts, ends), (begins, stops) = spans[at].T, self.offsets[rows].T
        # Arabic punctuation is in no token, and a span may end with some.
        within = self.corpus.token_stop(ends) <= np.maximum(self.stops, self.starts + 1)[rows]
        kept = within & ((starts > begins) | (ends < stops))
        return rows[kept], at[kept]

    # Deciding

    def finds(self, rows: np.ndarray) -> list[Item]:
        columns = (self.starts, self.stops, self.guessed, self.labels.origins)
        return [
            Item(start, stop, start, guessed, Origin(origin))
            for start, stop, guessed, origin in zip(
                *(column[rows].tolist() for column in columns), strict=True
            )
        ]

    def rulings(self, annotations: Annotations, rows: np.ndarray) -> Sequence[Decision | None]:
        """The decision that accepted each find; None for one that came with the files."""
        state = annotations.state(self.name)
        indices = np.append(state.verdicts, -1)[positions(state.decided, self.starts[rows])]
        return [annotations.decisions[at] if at >= 0 else None for at in indices.tolist()]

    def verdicts(
        self, annotations: Annotations, action: Action, rows: np.ndarray, in_bulk: bool = False
    ) -> list[Decision]:
        """Yet to be recorded. Each find keeps its bounds, and its credit to whatever found it."""
        pairs = zip(self.finds(rows), self.rulings(annotations, rows), strict=True)
        finds = (find.credited_as(ruling) if ruling else find for find, ruling in pairs)
        return [annotations.decide(action, self.name, find, in_bulk=in_bulk) for find in finds]
