"""What each feature was like in training, and whether other data is plainly unlike that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

import numpy as np
from scipy.special import bdtr

from rarefind.core.wording import listed
from rarefind.data.spelling import counterparts, gap_marks, plain
from rarefind.data.table import Column, number_text
from rarefind.tables.encoding import MAX_CATEGORIES, ColumnEncoding, learn_encoding

NEARLY_NONE = 0.2  # of what was usually measured, in a row or in a column
_BY_CHANCE = 0.01  # a column that would so often be this empty anyway is let through
_STRAYS = 0.025  # of the rows may have new values, for each category that the column has
_MOST_STRAYS = 0.5
_MANY_CATEGORIES, _FEW_STRAYS = 10, 2  # with so many, a short file may have so many new values
_MISSPELT = 0.75  # of the letters are in common
_OTHER_SCALE = 8  # times the usual size; months for years is 12, and drift is far less
_OTHER_UNIT = 1.5  # times the usual size, if no class has such values: pounds for kilos is 2.2
_BEYOND, _FAR_BEYOND = 2, 20  # times the sizes seen; the second for only some values
_ENOUGH_VALUES, _SOME = 5, 0.1
_IMPOSSIBLE = 5  # ranges beyond a bell-shaped column's ends, which is some thirty deviations
_BELL = 2.5  # such a column's range, over that of its middle four fifths
_FEWEST_VALUES = 30  # fewer say little about what is possible
_SAMPLE_ROWS = 20_000
_SMALLEST = 0.002  # a quantile: the very smallest of numbers that pass through 0 says nothing
_NINES = [10.0**n - end for n in range(2, 10) for end in (1, 0.1, 0.01)]  # 99, 999.9: not measured
_ANY = (-float(np.finfo(float).max), float(np.finfo(float).max))  # JSON has no infinity


@dataclass(frozen=True)
class FeatureSummary:
    name: str
    categories: tuple[str, ...] | None
    unit: str
    gaps: float  # the share of rows with no value
    has_words: bool  # among its numbers, which were learned as gaps
    novelty: float = 0.0  # the share of rows to expect with a category not among those learned
    sizes: tuple[float, float, float] | None = None  # small, usual and largest, other than 0
    avoids_zero: bool = False  # so that even one tiny value is odd
    codes: tuple[float, ...] = ()  # of a column with two, such as 0 and 1
    ends: tuple[float, float] = _ANY
    typical: tuple[float, float] = _ANY  # holds 95% of every class, however rare
    reach: float = _ANY[1]  # how far beyond its ends a measurement may lie
    prose: bool = False  # it has no `categories`, and any text will do

    @property
    def is_tick(self) -> bool:
        """Its one value is a mark such as `x`, and a gap means no."""
        return self.gaps > 0 and 1 in (len(self.categories or ()), len(self.codes))


def summarise(
    column: Column, rows: np.ndarray, gold: np.ndarray, has_words: bool
) -> FeatureSummary:
    """`gold` has the class of each of the rows."""
    present = has_value(column)[rows]
    if column.is_prose:
        return FeatureSummary(column.name, None, "", 1 - present.mean(), False, prose=True)
    categories = learn_encoding(column, rows, gold).categories
    summary = FeatureSummary(column.name, categories, column.unit, 1 - present.mean(), has_words)
    values, gold = column.values[rows[present]], gold[present]
    if not len(values):
        return summary
    if categories is not None:
        counts = np.bincount(counterparts(column.names, categories)[values] + 1)
        # Good-Turing: new values come about as often as those that were seen once.
        return replace(summary, novelty=float(counts[0] + np.sum(counts[1:] == 1)) / len(values))
    low, high = float(values.min()), float(values.max())
    if len(sizes := _sizes(values)):
        small, usual = np.quantile(sizes, [_SMALLEST, 0.5]).tolist()
        avoids_zero = low * high > 0 and small > usual / _FAR_BEYOND
        summary = replace(summary, sizes=(small, usual, max(-low, high)), avoids_zero=avoids_zero)
    summary = replace(summary, ends=(low, high))
    if len(values) < _FEWEST_VALUES:
        return summary
    if {low, high} <= {-1, 0, 1, 2} and np.isin(values, (low, high)).all():
        return replace(summary, codes=tuple(sorted({low, high})), reach=_IMPOSSIBLE)
    by_class = [np.quantile(values[gold == each], [0.025, 0.975]) for each in np.unique(gold)]
    summary = replace(summary, typical=(float(np.min(by_class)), float(np.max(by_class))))
    if middle := float(np.ptp(np.quantile(values, [0.1, 0.9]))):
        # The longer its tails, the further an honest outlier may lie beyond those that were seen.
        tails = max((high - low) / middle / _BELL, 1)
        summary = replace(summary, reach=min(_IMPOSSIBLE * (high - low) * tails * tails, _ANY[1]))
    return summary


def assumed_summary(feature: ColumnEncoding, unit: str) -> FeatureSummary:
    """For a model of format 1, which kept only each feature's median, range and categories."""
    usual, span, categories = abs(feature.median), feature.span, feature.categories
    gaps = 0.5 if feature.gaps or gap_marks(categories or ())[:-1].any() else 0.0
    summary = FeatureSummary(feature.name, categories, unit, gaps, feature.gaps)
    if categories is not None:
        return replace(summary, novelty=0.8 if len(categories) == MAX_CATEGORIES else 0.0)
    narrow, ends = usual > 1.1 * span, (feature.median - span, feature.median + span)
    return replace(
        summary,
        sizes=(usual - span if narrow else usual / 25, usual, usual + span),
        avoids_zero=usual > span / 3,
        ends=ends,
        typical=ends,
        reach=_IMPOSSIBLE * span if narrow else _ANY[1],  # of others, the tails may be long
    )


def has_value(column: Column) -> np.ndarray:
    return ~gap_marks(column.names)[column.values] if column.numbers is None else column.filled


def impossible(known: FeatureSummary, column: Column) -> np.ndarray:
    """A mask of the values that are codes for none, or too far from those trained on to be real."""
    if column.numbers is None:
        return np.zeros(len(column), bool)
    return _codes_for_none(known, column.numbers) | (_beyond(known, column.numbers) > known.reach)


def _beyond(known: FeatureSummary, values: np.ndarray) -> np.ndarray:
    with np.errstate(over="ignore"):
        return np.maximum(known.ends[0] - values, values - known.ends[1])


def _codes_for_none(known: FeatureSummary, values: np.ndarray) -> np.ndarray:
    low, high = known.ends
    out_of_place = (_beyond(known, values) > high - low) | ((values < 0) & (low >= 0))
    return out_of_place & np.isin(np.abs(values), _NINES)


def measured_rows(summaries: Sequence[FeatureSummary], columns: Sequence[Column]) -> np.ndarray:
    """A mask of the rows that have more than a trace of the values that a row usually has."""
    values, usual = np.zeros(len(columns[0]), np.int32), 0.0
    for known, column in zip(summaries, columns, strict=True):
        values += has_value(column)
        usual += 0 if known.is_tick else 1 - known.gaps
    return (values > NEARLY_NONE * usual + 1e-9) | (not usual)


def too_empty(known: FeatureSummary, column: Column, rows: np.ndarray) -> str:
    """This and the next two say what is wrong with the rows of a column, if anything plainly is."""
    count, usual = int(np.count_nonzero(has_value(column)[rows])), 1 - known.gaps
    if known.is_tick or usual < NEARLY_NONE or count >= NEARLY_NONE * usual * len(rows):
        return ""
    if bdtr(count, len(rows), usual) > _BY_CHANCE:
        return ""
    state = f"has values in only {count:,} of {len(rows):,} rows" if count else "is empty"
    return f"{state}, but the model relies on it. Fill it in, or train a model without it."


def other_categories(known: FeatureSummary, column: Column, rows: np.ndarray) -> str:
    rows = rows[has_value(column)[rows]]
    if known.categories is not None:
        values, (strays, new) = known.categories, new_values(known, column, rows)
    elif len(known.codes) == 2 and column.numbers is not None:
        others = column.numbers[rows][~np.isin(column.numbers[rows], known.codes)]
        values, strays = tuple(map(number_text, known.codes)), len(others)
        new = list(map(number_text, np.unique(others)[:100]))
    else:
        return ""
    share = min(_STRAYS * len(values), _MOST_STRAYS)
    allowed = len(rows) * (share + (1 - share) * known.novelty)
    if len(values) >= _MANY_CATEGORIES:
        allowed = max(allowed, _FEW_STRAYS)
    elif any(_misspells(name, value) for name in new[:100] for value in values):
        allowed = 0
    if strays <= allowed:
        return ""
    return (
        f"has {listed(new, 4)} in {strays:,} of {len(rows):,} rows, where the model knows "
        f"{listed(values, 4)}. Spell them as in the training data, or train on data that has them."
    )


def other_scale(known: FeatureSummary, column: Column, rows: np.ndarray) -> str:
    if known.sizes is None or column.numbers is None:
        return ""
    values = column.numbers[rows[column.filled[rows]]]
    values = values[~_codes_for_none(known, values)]
    if not len(sizes := _sizes(values)):
        return ""
    small, usual, largest = known.sizes
    low, odd, high = np.quantile(sizes, [_SOME, 0.5, 1 - _SOME], method="nearest").tolist()
    if high > _FAR_BEYOND * largest:
        odd = high
    elif known.avoids_zero and low < small / _FAR_BEYOND:
        odd = low
    elif len(sizes) < _ENOUGH_VALUES or not _has_moved(known, values, odd, column.unit):
        return ""
    here, there = (f" {unit}".rstrip() for unit in (column.unit, known.unit))
    return (
        f"is on another scale than the training data's: it has values around {_round(odd)}{here}, "
        f"not {_round(usual or largest)}{there}. Give it in the unit that was trained on."
    )


def _has_moved(known: FeatureSummary, values: np.ndarray, size: float, unit: str) -> bool:
    """Whether the column as a whole, whose median size is given, lies where no drift takes it."""
    assert known.sizes
    small, usual, largest = known.sizes
    if unit and not known.unit and not small <= size <= largest:
        return True  # there is nothing else to tell that its unit is the same
    ratio = max(size / usual, usual / size) if usual else np.inf
    atypical = max(np.mean(values < known.typical[0]), np.mean(values > known.typical[1]))
    return bool(
        (ratio > _OTHER_SCALE and not small / _BEYOND <= size <= largest * _BEYOND)
        or (ratio > _OTHER_UNIT and known.avoids_zero and atypical >= 1 - _SOME)
        or np.mean(_beyond(known, values) > known.reach) > 0.5
    )


def new_values(known: FeatureSummary, column: Column, rows: np.ndarray) -> tuple[int, list[str]]:
    """How many of the rows have a category that was not learned, and which those are."""
    codes, names = column.categories()
    codes = codes[rows][has_value(column)[rows]]
    new = codes[counterparts(names, known.categories or ())[codes] < 0]
    return len(new), [names[code] for code in np.unique(new)]


def _misspells(name: str, known: str) -> bool:
    """As `M` and `mael` do `male`, and `Other` does not. Numbered values are all different."""
    short, long = sorted((plain(name), plain(known)), key=len)
    alike = long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= _MISSPELT
    return alike and not any(map(str.isdigit, long))


def _round(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.12g}"


def _sizes(values: np.ndarray) -> np.ndarray:
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    return sizes[:: 1 + len(sizes) // _SAMPLE_ROWS]
