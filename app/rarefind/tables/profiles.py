"""What each feature was like in training, and whether other data is plainly unlike that."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np

from rarefind.core.wording import listed
from rarefind.data.spelling import counterparts, gap_marks, plain
from rarefind.data.table import Column, number_text
from rarefind.tables.encoding import MAX_CATEGORIES, ColumnEncoding

NEARLY_NONE = 0.2  # of what was usually measured, in a row or in a column
_BY_CHANCE = 0.01  # a column that would so often be this empty anyway is let through
_STRAYS = 0.025  # of the rows may have new values, for each category that the column has
_MOST_STRAYS = 0.5
_MANY_CATEGORIES, _FEW_STRAYS = 10, 2  # with so many, a short file may have so many new values
_MISSPELT = 0.75  # of the letters are in common
_OTHER_SCALE = 8  # times the usual size; months for years is 12, and drift is far less
_BEYOND, _FAR_BEYOND = 2, 20  # times the sizes seen; the second for only some values
_ENOUGH_VALUES, _SOME = 5, 0.1
_OTHER_LEVEL = 5  # ranges away, and twice or half the size, as for °F where °C was learned
_SAMPLE_ROWS = 20_000
_SMALLEST = 0.002  # a quantile: the very smallest of numbers that pass through 0 says nothing


@dataclass(frozen=True)
class Profile:
    name: str
    categories: tuple[str, ...] | None
    unit: str
    gaps: float  # the share of rows with no value
    has_slips: bool  # words stood among its numbers, and were learned as gaps
    novelty: float = 0.0  # the share of rows to expect with a category not among those learned
    sizes: tuple[float, float, float] | None = None  # small, usual and largest, other than 0
    avoids_zero: bool = False  # so that even one tiny value is odd
    codes: tuple[float, ...] = ()  # of a column with two, such as 0 and 1

    @property
    def is_tick(self) -> bool:
        """Its one value is a mark such as `x`, and a gap means no."""
        return self.gaps > 0 and 1 in (len(self.categories or ()), len(self.codes))


def profile(feature: ColumnEncoding, column: Column, rows: np.ndarray, has_slips: bool) -> Profile:
    present = rows[has_value(column)[rows]]
    about = feature.name, feature.categories, column.unit, 1 - len(present) / len(rows), has_slips
    if not len(present):
        return Profile(*about)
    if feature.categories is not None:
        codes, names = column.categories()
        places = counterparts(names, feature.categories)[codes[present]]
        counts = np.bincount(places + 1)
        # Good-Turing: new values come about as often as those that were seen once.
        return Profile(*about, novelty=float(counts[0] + np.sum(counts[1:] == 1)) / len(present))
    assert column.numbers is not None
    values = column.numbers[present]
    ends = tuple(sorted({float(values.min()), float(values.max())}))
    coded = set(ends) <= {-1, 0, 1, 2} and len(values) >= 30 and np.isin(values, ends).all()
    sizes, avoids_zero = None, False
    if len(sample := _sizes(values)):
        small, usual = np.quantile(sample, [_SMALLEST, 0.5]).tolist()
        sizes = small, usual, max(map(abs, ends))
        avoids_zero = ends[0] * ends[-1] > 0 and small > usual / _FAR_BEYOND
    return Profile(*about, sizes=sizes, avoids_zero=avoids_zero, codes=ends if coded else ())


def assumed_profile(feature: ColumnEncoding, unit: str) -> Profile:
    """For a model of format 1, which kept only each feature's median, range and categories."""
    usual, categories = abs(feature.median), feature.categories
    novelty = 0.8 if len(categories or ()) == MAX_CATEGORIES else 0.0
    small = usual - feature.span if usual > 1.1 * feature.span else usual / 25
    sizes = (small, usual, usual + feature.span) if categories is None else None
    avoids_zero = usual > feature.span / 3
    gaps = 0.5 if feature.gaps or gap_marks(categories or ())[:-1].any() else 0.0
    return Profile(feature.name, categories, unit, gaps, feature.gaps, novelty, sizes, avoids_zero)


def has_value(column: Column) -> np.ndarray:
    if column.numbers is not None:
        return np.isfinite(column.numbers)
    codes, names = column.categories()
    return ~gap_marks(names)[codes]


def measured_rows(profiles: Sequence[Profile], columns: Sequence[Column]) -> np.ndarray:
    """A mask of the rows that have more than a trace of the values that a row usually has."""
    values, usual = np.zeros(len(columns[0]), np.int32), 0.0
    for known, column in zip(profiles, columns, strict=True):
        values += has_value(column)
        usual += 0 if known.is_tick else 1 - known.gaps
    return (values > NEARLY_NONE * usual + 1e-9) | (not usual)


def emptiness(known: Profile, column: Column, rows: np.ndarray) -> str:
    """This and the next two say what is wrong with the rows of a column, if anything plainly is."""
    from scipy.special import bdtr

    count, usual = int(np.count_nonzero(has_value(column)[rows])), 1 - known.gaps
    if known.is_tick or usual < NEARLY_NONE or count >= NEARLY_NONE * usual * len(rows):
        return ""
    if bdtr(count, len(rows), usual) > _BY_CHANCE:
        return ""
    state = f"has values in only {count:,} of {len(rows):,} rows" if count else "is empty"
    return f"{state}, but the model relies on it. Fill it in, or train a model without it."


def strangeness(known: Profile, column: Column, rows: np.ndarray) -> str:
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


def other_scale(known: Profile, column: Column, rows: np.ndarray) -> str:
    if known.sizes is None or column.numbers is None:
        return ""
    sizes = _sizes(column.numbers[rows])
    if not len(sizes):
        return ""
    small, usual, largest = known.sizes
    low, size, high = np.quantile(sizes, [_SOME, 0.5, 1 - _SOME], method="nearest").tolist()
    floor, ceiling = 0.0, _FAR_BEYOND * largest  # the bounds for some of the values
    if known.avoids_zero:
        floor = small / _FAR_BEYOND
    least, most = floor, ceiling  # the bounds for their median
    if len(sizes) >= _ENOUGH_VALUES:
        least = min(small / _BEYOND, usual / _OTHER_SCALE)
        most = max(_BEYOND * largest, _OTHER_SCALE * usual)
        if column.unit and not known.unit:  # there is nothing else to tell that it is the same
            least, most = small, largest
    if known.avoids_zero and largest > small:
        reach = _OTHER_LEVEL * (largest - small)
        least = max(least, min(small - reach, usual / _BEYOND))
        most = min(most, max(largest + reach, _BEYOND * usual))
    odd = size if not least <= size <= most else low if low < floor else high * (high > ceiling)
    if not odd:
        return ""
    here, there = (f" {unit}".rstrip() for unit in (column.unit, known.unit))
    return (
        f"is on another scale than the training data's: it has values around {_round(odd)}{here}, "
        f"not {_round(usual or largest)}{there}. Give it in the unit that was trained on."
    )


def new_values(known: Profile, column: Column, rows: np.ndarray) -> tuple[int, list[str]]:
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
