"""A column cut into a few bins, which are a histogram's bars and the even steps of an axis."""

from dataclasses import dataclass, replace

import numpy as np

from rarefind.data import dates
from rarefind.data.table import Column
from rarefind.evaluation.classes import entropy
from rarefind.experiments.columns.classes import RowClasses, class_weights, quantiles

MOST_BINS = 18
_SAMPLE = 50_000  # rows that place the edges
_SMALL_CLASS = 20  # rows; a smaller one has less say
_CROWDED, _CLEARER = 0.4, 0.5  # a share in one bin, and bits of entropy, that call for widening
_LADDERS = ((1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,))
_PERIODS = {
    "s": (1, 5, 15, 30),
    "m": (1, 5, 15, 30),
    "h": (1, 3, 6, 12),
    "D": (1, 2, 7, 14),
    "M": (1, 3, 6),
    "Y": (1, 2, 5, 10, 20, 50, 100, 200, 1000),
}
Ticks = tuple[tuple[float, str], ...]


@dataclass(frozen=True, eq=False)
class Scale:
    names: tuple[str, ...]  # of the bins
    bins: np.ndarray  # of each row; -1 for a gap
    places: np.ndarray  # of each row, where bin i runs from i to i + 1; NaN for a gap
    ticks: Ticks
    notes: tuple[str, ...] = ()
    continuous: bool = False


def scale_of(column: Column, classes: RowClasses) -> Scale:
    """Prose goes by its length."""
    if column.name == classes.label and classes.count:
        return _of_bins(classes.names, classes.codes)
    if column.is_prose:
        return _of_numbers(lengths(column), classes)
    if (seconds := dates.moments(column)) is not None:
        return _of_dates(seconds, classes)
    if column.numbers is not None:
        return _of_numbers(np.where(column.filled, column.numbers, np.nan).astype(float), classes)
    return _of_categories(column, classes)


def lengths(column: Column) -> np.ndarray:
    return np.array([*map(len, column.names), np.nan])[column.values]


def number_name(number: float, digits: int = 15) -> str:
    number = float(f"{number:.{digits}g}") + 0.0  # which also makes -0 plain 0
    return format(number, ",.15g" if abs(number) >= 10_000 else ".15g")


def _of_bins(names: tuple[str, ...], bins: np.ndarray, *notes: str) -> Scale:
    ticks = tuple((at + 0.5, name) for at, name in enumerate(names))
    return Scale(names, bins, np.where(bins < 0, np.nan, bins + 0.5), ticks, notes)


def _of_categories(column: Column, classes: RowClasses) -> Scale:
    """Of too many, those are kept that make up most of some class."""
    codes, names = column.categories()
    known = codes >= 0
    counts = np.bincount(codes[known], minlength=len(names))
    weights = class_weights(classes.codes, _SMALL_CLASS)[known]
    weighed = np.bincount(codes[known], weights, len(names))
    present = int(np.count_nonzero(counts))
    shown = present if present <= MOST_BINS else MOST_BINS - 1
    kept = np.lexsort((-weighed, counts < 2, counts < 1))[:shown]
    kept = kept[np.argsort(-counts[kept], kind="stable")]
    bins = np.append(np.full(len(names), shown), -1)
    bins[kept] = np.arange(shown)
    others = (f"({present - shown:,} others)",) * (present > shown)
    return _of_bins((*(names[at] for at in kept), *others), bins[codes])


def _of_numbers(values: np.ndarray, classes: RowClasses) -> Scale:
    known = np.isfinite(values)
    distinct = np.unique(values[known])
    if len(distinct) <= MOST_BINS:
        names = tuple(number_name(each, 7) for each in distinct)
        names = names if len(set(names)) == len(names) else tuple(map(number_name, distinct))
        return _of_bins(names, np.where(known, np.searchsorted(distinct, values), -1))
    whole = not (distinct % 1).any()
    sample, weights = _weighed(values, classes)
    low, high = _usual_range(sample, weights, distinct)
    edges, notes = _even_edges(low, high, whole), []
    even = np.bincount(np.searchsorted(edges, sample, "right"), weights)
    if even.max() > _CROWDED * even.sum():
        widening = _widening_edges(sample, weights, distinct, whole)
        spread = np.bincount(np.searchsorted(widening, sample, "right"), weights)
        if entropy(spread) > entropy(even) + _CLEARER:
            edges, notes = widening, ["has a long tail, so its steps widen"]
    marks = [number_name(edge) for edge in edges]
    lasts = [number_name(edge - whole) for edge in edges[1:]]
    names = tuple(a if a == b else f"{a} to {b}" for a, b in zip(marks, lasts, strict=False))
    beyond = f"under {marks[0]}", f"{marks[-1]} or more"
    ends = number_name(distinct[0], 4), number_name(distinct[-1], 4)
    scale = _of_edges(values, edges, names, marks, beyond, ends)
    return replace(scale, notes=(*notes, *scale.notes))


def _of_dates(seconds: np.ndarray, classes: RowClasses) -> Scale:
    distinct = np.unique(seconds[np.isfinite(seconds)])
    low, high = _usual_range(*_weighed(seconds, classes), distinct)
    timed = (distinct % dates.DAY).any()
    for unit, step in ((u, s) for u in _PERIODS for s in _PERIODS[u] if timed or u in "DMY"):
        span = np.array([low, high]).astype("datetime64[s]").astype(f"datetime64[{unit}]")
        shift = 1970 * (unit == "Y")  # so that decades and centuries begin on round years
        first, last = (span.astype(int) + shift) // step
        if last - first < MOST_BINS:
            break
    starts = (np.arange(first, last + 2) * step - shift).astype(f"datetime64[{unit}]")
    spelt = starts.astype("datetime64[m]") if unit == "h" else starts
    marks = [str(start).replace("T", " ") for start in spelt]
    names = tuple(mark if step == 1 and unit in "DMY" else f"from {mark}" for mark in marks[:-1])
    edges = starts.astype("datetime64[s]").astype(float)
    ends = dates.spelt(distinct[0], False), dates.spelt(distinct[-1], False)
    beyond = f"before {marks[0]}", f"{marks[-1]} or later"
    return _of_edges(seconds, edges, names, marks, beyond, ends)


def _of_edges(
    values: np.ndarray,
    edges: np.ndarray,
    names: tuple[str, ...],
    marks: list[str],
    beyond: tuple[str, str],
    ends: tuple[str, str],
) -> Scale:
    """Values outside the edges get one more bin at that end, which `beyond` names."""
    low, high = np.nanmin(values), np.nanmax(values)
    under, over = int(low < edges[0]), int(high >= edges[-1])
    edges = np.r_[[low] * under, edges, [np.nextafter(high, np.inf)] * over]
    return Scale(
        (*beyond[:under], *names, *beyond[2 - over :]),
        np.where(np.isnan(values), -1, np.searchsorted(edges, values, "right") - 1),
        np.interp(values, edges, np.arange(len(edges))),
        tuple(enumerate((*ends[:under], *marks, *ends[2 - over :]))),
        ("has far values, which are gathered at the end",) * (under or over),
        continuous=True,
    )


def _weighed(values: np.ndarray, classes: RowClasses) -> tuple[np.ndarray, np.ndarray]:
    """A sorted sample, with weights that give a rare class as much say as a common one."""
    known = np.isfinite(values)
    rows = np.flatnonzero(known)[replace(classes, codes=classes.codes[known]).sample(_SAMPLE)]
    rows = rows[np.argsort(values[rows])]
    return values[rows], class_weights(classes.codes[rows], _SMALL_CLASS)


def _usual_range(
    sample: np.ndarray, weights: np.ndarray, distinct: np.ndarray
) -> tuple[float, float]:
    """Without the values that lie so far out that they would squeeze the rest together."""
    low, high = quantiles(sample, weights, np.array([0.02, 0.98]))
    reach = 0.75 * (high - low) or np.inf
    usual = distinct[(low - reach <= distinct) & (distinct <= high + reach)]
    return usual[0], usual[-1]


def _even_edges(low: float, high: float, whole: bool) -> np.ndarray:
    least = max((high - low) / (MOST_BINS - 1), whole, 1e-13 * max(abs(low), abs(high)))
    steps = np.array([1, 2, 2.5, 5, 10]) * 10 ** np.floor(np.log10(least))
    step = next(each for each in steps if each >= least and not (whole and each % 1))
    # A step to spare at each end, since a quotient may be rounded either way.
    return _trimmed(np.arange(low // step - 1, high // step + 3) * step, low, high)


def _widening_edges(
    sample: np.ndarray, weights: np.ndarray, distinct: np.ndarray, whole: bool
) -> np.ndarray:
    """Such as 0, 1, 2, 5, 10, 20, and the same below zero."""
    low, high, sizes = distinct[0], distinct[-1], np.abs(sample)
    order = np.argsort(sizes)[np.count_nonzero(sizes == 0) :]
    largest = max(-low, high)
    share = np.array([0.25 if low < 0 < high else 0.03])
    start = quantiles(sizes[order], weights[order], share)[0] if len(order) else largest
    powers = np.arange(np.floor(np.log10(start)), np.log10(largest) + 2)
    ladders = [np.outer(10**powers, steps).ravel() for steps in _LADDERS]
    for rungs in (*ladders, 10 ** powers[:: 1 + 2 * len(powers) // MOST_BINS]):
        rungs = rungs[(rungs >= start / 1.5) & ~(whole & (rungs % 1 > 0))]
        edges = _trimmed(np.r_[-rungs[::-1], 0, rungs], low, high)
        if len(edges) <= MOST_BINS + 1:
            break
    return edges


def _trimmed(edges: np.ndarray, low: float, high: float) -> np.ndarray:
    """Those that enclose the range, each exactly the number that it is written as."""
    edges = np.unique([float(f"{edge:.15g}") for edge in edges])
    first, last = np.searchsorted(edges, [low, high], "right")
    return edges[max(first - 1, 0) : last + 1]
