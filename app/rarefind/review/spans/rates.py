"""Finds for each 10,000 words: over time, or by a field of the documents or of the finds."""

from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import between, cut, in_ranges, lengths, range_of, starts_in
from rarefind.data.table import Column
from rarefind.data.tokens import PUNCTUATION
from rarefind.evaluation.charts import Bars, Cell, Line, Lines, Sheet
from rarefind.evaluation.rates import Stretches, count_intervals
from rarefind.review.spans.find_table import (
    ColumnKey,
    FindTable,
    Holder,
    document_column,
    document_fields,
)
from rarefind.review.spans.periods import Periods, TimeUnit, units_for, usual_unit

PER = 10_000  # words
AXIS = f"Finds per {PER:,} words"
STRETCH = 2000  # tokens, a few pages: within one book, finds cluster by these
MOST_SERIES = 5  # with the others and the uncoded, as many as there are colours
MOST_BARS = 60  # as many as a figure has room for
OUTLYING = 5  # times the middling period's upper bound
NOT_CODED, OTHERS = "not coded", "all others"

By = TimeUnit | ColumnKey


@dataclass(frozen=True)
class RateOptions:
    by: By | None = None  # None leaves it to the data
    split: str = ""  # one of the user's fields
    reprints: bool = True  # if not, each passage counts once, where it was first printed
    only_checked: bool | None = None  # None: if all of the finds came with the files


@dataclass(frozen=True, eq=False)
class Rates:
    """A *cell* is a period or a field's value; a *series* is a category of the split."""

    options: RateOptions  # as they were understood
    ways: list[By]  # all that could be chosen
    chart: Lines | Bars
    sheet: Sheet  # every number, with its word total; the footnote is the chart's caption too
    titles: list[str]  # of each row of the sheet
    drawn: np.ndarray  # the sheet's row for each (line, point), or (bar, 0)
    counted_in: np.ndarray  # the sheet's row for each find, or -1


def ways_to_count(table: FindTable) -> list[By]:
    book, *others = (
        ColumnKey(Holder.DOCUMENT, name) for name in document_fields(table.items) if name != "date"
    )
    own = (ColumnKey(Holder.FIND, name) for name in table.fields)
    return [*units_for(table.items.dates), book, *own, *others]


def name_of(by: By) -> str:
    return by.value if isinstance(by, TimeUnit) else by.name


def decimals_for(rates: np.ndarray) -> int:
    """Enough to give the middling one two or three figures."""
    positive = rates[rates > 0]
    return max(0, int(np.ceil(1.3 - np.log10(np.median(positive))))) if len(positive) else 2


def rates(table: FindTable, options: RateOptions) -> Rates:
    """A choice that no longer applies, such as a field that was removed, gives way to the usual."""
    ways = ways_to_count(table)
    by = options.by if options.by in ways else usual_unit(table.items.dates, len(table)) or ways[0]
    split = options.split if options.split in table.fields else ""
    split = "" if by == ColumnKey(Holder.FIND, split) else split
    only_checked = options.only_checked
    if only_checked is None:  # then nobody has looked for any in the rest
        only_checked = bool(len(table.labels.checked) and not len(table.state.decided))
    options = RateOptions(by, split, options.reprints, only_checked)
    counts = _RateCounts(table, by, options)
    chart, drawn = counts.lines() if counts.periods else counts.bars()
    sheet = counts.sheet()
    titles = [counts.row_title(row) for row in range(len(sheet.rows))]
    return Rates(options, ways, chart, sheet, titles, drawn, counts.counted_in)


def _stretches(corpus: Corpus, checked: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Token ranges, none across documents, and the words in each."""
    ranges = cut(between(corpus.token_bounds) if checked is None else checked, STRETCH)
    marks = np.flatnonzero(corpus.tokens.shapes & PUNCTUATION)
    return ranges, lengths(ranges) - starts_in(ranges, marks)


def _ordered(column: Column) -> tuple[np.ndarray, list[str]]:
    """Its codes and names, with the names in the order of their numbers if they are numbers."""
    codes, names = column.categories()
    try:
        order = np.argsort([float(name) for name in names], kind="stable")
    except ValueError:
        order = np.arange(len(names))
    return np.append(np.argsort(order), -1)[codes], [names[at] for at in order]


def _axis_end(rates: np.ndarray, highs: np.ndarray) -> float:
    """The wide interval of a period or a book with little text must not flatten all the others."""
    usual = highs[highs <= OUTLYING * np.median(highs)] if len(highs) else highs
    return float(max(usual.max(initial=0), np.nanmax(rates, initial=0) * 1.1)) or 1.0


class _RateCounts:
    """Arrays of (cells, series). The last cell holds what has no date or no value."""

    def __init__(self, table: FindTable, by: By, options: RateOptions) -> None:
        self.table, self.by, self.options = table, by, options
        checked = table.labels.checked if options.only_checked else None
        self._ranges, self._words = _stretches(table.corpus, checked)
        self._documents = table.corpus.document_of(self._ranges[:, 0])
        files = table.corpus.groups(table.corpus.default_group())[0][self._documents]
        self._clusterings = np.arange(len(files)), self._documents, files
        rows = table.by_date if options.reprints else table.first_printings
        self.rows = rows[in_ranges(self._ranges, table.starts[rows])]
        self.periods = Periods.of(table.items.date_of, by) if isinstance(by, TimeUnit) else None
        self.names, self._of_documents, of_finds = self._cells()
        self.series, in_series = self._series()
        self.counted_in = np.full(len(table), -1)
        self.counted_in[self.rows] = (of_finds * len(self.series) + in_series)[self.rows]
        each_series = [
            self._measure(of_finds, self.rows[in_series[self.rows] == number])
            for number in range(len(self.series))
        ]
        self.finds, words, bounds = (np.stack(each, 1) for each in zip(*each_series, strict=True))
        self.words = words[:, 0]
        scale = PER / np.where(words > 0, words, np.nan)
        self.rates, self.bounds = self.finds * scale, bounds * scale[..., None]

    def _cells(self) -> tuple[list[str], np.ndarray | None, np.ndarray]:
        """Their names, each document's if they divide the text, and each find's."""
        if self.periods:
            codes, names = self.periods.of_documents, [*self.periods.names, "undated"]
        elif isinstance(self.by, ColumnKey) and self.by.holder is Holder.FIND:
            codes, names = self._coded(self.by.name, MOST_BARS - 2)
            return [*names, NOT_CODED], None, codes % (len(names) + 1)
        else:
            codes, names = _ordered(document_column(self.table.items, name_of(self.by)))
            names.append(f"no {name_of(self.by)}")
        return names, codes % len(names), codes[self.table.documents] % len(names)

    def _coded(self, field: str, most: int) -> tuple[np.ndarray, list[str]]:
        """Each find's code, and the commonest values. A first printing that stands for its group,
        and has no value, takes that of its reprints."""
        table = self.table
        codes, names = _ordered(table.values(ColumnKey(Holder.FIND, field))[1])
        if not self.options.reprints:
            coded = table.one_of_each(table.by_date[codes[table.by_date] >= 0])
            of_groups = np.full(len(table) + 1, -1)
            of_groups[table.groups[coded]] = codes[coded]
            codes = of_groups[table.groups]
        counted = codes[self.rows]
        sizes = np.bincount(counted[counted >= 0], minlength=len(names))
        kept = np.sort(np.argsort(-sizes, kind="stable")[: min(most, (sizes > 0).sum())])
        numbers = np.append(np.full(len(names), len(kept)), -1)
        numbers[kept] = np.arange(len(kept))
        others = [OTHERS] * bool(sizes.sum() > sizes[kept].sum())
        return numbers[codes], [names[at] for at in kept] + others

    def _series(self) -> tuple[list[str], np.ndarray]:
        if not self.options.split:
            return [self.table.name], np.zeros(len(self.table), np.int64)
        codes, names = self._coded(self.options.split, MOST_SERIES)
        uncoded = bool((codes[self.rows] < 0).any() or not names)
        return names + [NOT_CODED] * uncoded, codes % (len(names) + 1)

    def _measure(self, of_finds: np.ndarray, rows: np.ndarray) -> list[np.ndarray]:
        """For each cell: its finds among the rows, its words, and the interval of its finds."""
        if self._of_documents is not None:
            cells = self._of_documents[self._documents]
            return self._in_cells(cells, len(self.names), rows)
        # The values of a find's field do not divide the text, so each is set against all of it.
        whole = np.zeros(len(self._ranges), np.int64)
        order = rows[np.argsort(of_finds[rows], kind="stable")]
        parts = np.split(order, np.searchsorted(of_finds[order], np.arange(1, len(self.names))))
        measured = [self._in_cells(whole, 1, part) for part in parts]
        return [np.concatenate(each) for each in zip(*measured, strict=True)]

    def _in_cells(self, cells: np.ndarray, count: int, rows: np.ndarray) -> list[np.ndarray]:
        table = self.table
        holders = range_of(self._ranges, table.starts[rows])
        finds = np.bincount(holders, minlength=len(cells))
        stretches = Stretches(cells, self._words, finds, count)
        passages = table.groups[rows] * count + cells[holders]
        _, firsts, copies = np.unique(passages, return_index=True, return_counts=True)
        at_source = np.bincount(holders[firsts], copies, len(cells))
        intervals = count_intervals(stretches, self._clusterings, at_source)
        return [stretches.total(finds), stretches.total(self._words), intervals]

    @property
    def title(self) -> str:
        split = f" and {self.options.split}" if self.options.split else ""
        reprints = "" if self.options.reprints else ", without reprints"
        return f"“{self.table.name}” by {name_of(self.by)}{split}{reprints}"

    def lines(self) -> tuple[Lines, np.ndarray]:
        assert self.periods
        rates, bounds, x = self.rates[:-1], self.bounds[:-1], np.arange(len(self.names) - 1)
        lines = tuple(
            Line(name, x, rates[:, at], bounds[:, at], points=True)
            for at, name in enumerate(self.series)
        )
        top = _axis_end(rates, bounds[self.words[:-1] > 0, :, 1].max(axis=1))
        axes = name_of(self.by).capitalize(), f"{AXIS} (95% intervals)"
        chart = Lines(self.title, *axes, lines, y_limit=top, x_ticks=self.periods.ticks())
        return chart, np.arange(rates.size).reshape(rates.shape).T

    @property
    def barred(self) -> np.ndarray:
        """The cells that have text; of too many, those with the most finds."""
        totals, room = self.finds.sum(axis=1), max(MOST_BARS // len(self.series), 1)
        cells = self._listed_cells()
        cells = cells[self.words[cells] > 0]
        return np.sort(cells[np.argsort(-totals[cells], kind="stable")[:room]])

    def bars(self) -> tuple[Bars, np.ndarray]:
        cells, count = self.barred, len(self.series)
        if not all(name.replace(".", "", 1).isdecimal() for name in self.names[:-1]):
            cells = cells[np.argsort(-self.rates[cells].sum(axis=1), kind="stable")]
        rows = (cells[:, None] * count + np.arange(count)).ravel()
        values, finds = self.rates.ravel()[rows], self.finds.ravel()[rows]
        decimals = decimals_for(values)
        captions = tuple(
            f"{rate:,.{decimals}f} ({n:,.0f} found)" for rate, n in zip(values, finds, strict=True)
        )
        names, bounds = tuple(map(self.row_title, rows)), self.bounds.reshape(-1, 2)[rows]
        end = _axis_end(values, self.bounds[cells, :, 1].max(axis=1))
        return Bars(self.title, AXIS, names, values, bounds, captions, limit=end), rows[:, None]

    def _listed_cells(self) -> np.ndarray:
        """Without the last, if nothing is in it."""
        unused = not (self.words[-1] if self._of_documents is not None else self.finds[-1].any())
        return np.arange(len(self.names) - unused)

    def row_title(self, row: int) -> str:
        cell, series = divmod(row, len(self.series))
        return self.names[cell] + (f" · {self.series[series]}" if self.options.split else "")

    def sheet(self) -> Sheet:
        rows = list[tuple[Cell, ...]]()
        for cell in self._listed_cells().tolist():
            for at, series in enumerate(self.series):
                counts = int(self.finds[cell, at]), int(self.words[cell])
                measured = (float(self.rates[cell, at]), *self.bounds[cell, at].tolist())
                name = (self.names[cell], series) if self.options.split else (self.names[cell],)
                rows.append((*name, *counts, *(measured if counts[1] else (None,) * 3)))
        heads = filter(None, (name_of(self.by), self.options.split))
        columns = (*heads, "finds", "words", f"per {PER:,}", "low", "high")
        return Sheet(self.title, columns, tuple(rows), self._caption())

    def _caption(self) -> str:
        text = "checked text" if self.options.only_checked else "text"
        told = [
            f"{len(self.rows):,} finds in {self._words.sum():,} words of {text}.",
            "The intervals allow for finds that cluster, but not for missed or wrong ones.",
        ]
        unit = name_of(self.by)
        dated = bool(self.table.items.dates)
        if not self.options.reprints:
            where = "it was first printed" if dated else "it comes first among the files"
            told.append(f"Each passage counts once, where {where}.")
        if self.periods and (gaps := int((self.words[:-1] == 0).sum())):
            told.append(f"The gaps have no {text}: {gaps:,} of {len(self.names) - 1:,} periods.")
        if self.periods and self.words[-1]:
            told.append(
                f"Not drawn: {self.finds[-1].sum():,.0f} finds in {self.words[-1]:,.0f} words "
                f"that are not dated to a {unit}."
            )
        with_text = int((self.words[self._listed_cells()] > 0).sum())
        if not self.periods and len(self.barred) < with_text:
            told.append(f"Drawn are the {len(self.barred)} of {with_text:,} with the most finds.")
        return " ".join(told)
