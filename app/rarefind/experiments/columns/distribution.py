"""One column's values in each class, and the rows behind each bar."""

import numpy as np

from rarefind.data import dates
from rarefind.data.table import Column, Table
from rarefind.evaluation.charts import Distribution
from rarefind.evaluation.classes import cross_counts
from rarefind.experiments.columns.classes import RowClasses
from rarefind.experiments.columns.scales import MOST_BINS, number_name, scale_of
from rarefind.experiments.columns.words import Words, rows_with

GAP = "(gap)"
_SHARES = "Each bar is a share of its own class, so a rare class shows as well as a common one."


def distribution(table: Table, name: str, classes: RowClasses) -> tuple[Distribution, list[int]]:
    """With the key by which `rows_in_bar` knows each line: a bin, a word's id, or -1 for gaps."""
    column, told = table[name], [_SHARES] * (len(classes.names) > 1)
    if column.is_prose:
        return _of_words(column, classes, told)
    scale = scale_of(column, classes)
    keys = [*range(len(scale.names)), *[-1] * bool((scale.bins < 0).any())]
    shape = len(scale.names) + 1, len(classes.names)
    counts = cross_counts(scale.bins % shape[0], classes.codes, shape)[keys]
    medians: tuple[str, ...] = ()
    if column.numbers is not None and len(scale.names) > 2 and dates.moments(column) is None:
        values, codes = column.numbers[scale.bins >= 0], classes.codes[scale.bins >= 0]
        own = (values[codes == code] for code in range(len(classes.names)))
        medians = tuple(f"median {number_name(np.median(v), 4)}" if len(v) else "" for v in own)
        figures = values.min(), values.max(), values.mean(dtype=float), values.std(ddof=1)
        words = "Values run from {} to {} (mean {}, standard deviation {})."
        told.append(
            words.format(
                *(number_name(each, 6 if at < 2 else 4) for at, each in enumerate(figures))
            )
        )
    told += [f"It {note}." for note in scale.notes]
    names = tuple((*scale.names, GAP)[key] for key in keys)
    axis = f"{name} ({column.unit})" if column.unit else name
    title = f"“{name}”" + " in each class" * bool(classes.count)
    drawn = names, classes.names, classes.count, counts, classes.sizes
    return Distribution(title, axis, *drawn, medians, " ".join(told)), keys


def _of_words(
    column: Column, classes: RowClasses, told: list[str]
) -> tuple[Distribution, list[int]]:
    words = Words.of(column, classes)
    chosen, codes = words.telling(classes, MOST_BINS), classes.codes[words.rows]
    names, keys = [words.spelling(column, term) for term in chosen], words.ids[chosen].tolist()
    counts, sizes = words.counts(classes)[chosen], np.bincount(codes)
    if len(gaps := codes[~column.filled[words.rows]]):
        names, keys = [*names, GAP], [*keys, -1]
        counts = np.vstack([counts, np.bincount(gaps, minlength=len(sizes))])
    told = ["A row counts under every word that it holds.", *told]
    if len(codes) < len(column):
        told.append(f"Counted in {len(codes):,} of the {len(column):,} rows. A bar leads to all.")
    title = f"The {'telling' if classes.count > 1 else 'commonest'} words of “{column.name}”"
    drawn = tuple(names), classes.names, classes.count, counts, sizes
    return Distribution(title, "Word", *drawn, caption=" ".join(told)), keys


def rows_in_bar(
    table: Table, name: str, classes: RowClasses, key: int, code: int | None
) -> np.ndarray:
    """Of one class, or with None of all."""
    column = table[name]
    rows = np.arange(len(table)) if code is None else np.flatnonzero(classes.codes == code)
    if column.is_prose and key >= 0:
        return rows_with(column, rows, key)
    return classes.rarest_first(rows[scale_of(column, classes).bins[rows] == key])
