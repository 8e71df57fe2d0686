"""Columns of numbers, categories, prose and gaps, turned into one matrix that any model can read.

scikit-learn's transformers cannot do this: a saved model must encode from plain values, and match
`Male` to `male` and `?` to a gap.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.spelling import alike, counterparts, gap_marks, is_word
from rarefind.data.table import Column
from rarefind.tables.prose import WordWeights, learn_words

MAX_CATEGORIES = 100  # a column's commonest; the rest count as none of them
_MEDIAN_ROWS = 20_000
_FARTHEST = 1e6  # ranges from the centre: a wild new value must not overflow a model
# How seldom chance must part two spellings' classes so far, before they count as two values.
_CHANCE_FOR_WORDS, _CHANCE_FOR_CODES = 0.001, 0.05


@dataclass(frozen=True)
class ColumnEncoding:
    """A number is scaled to a range of 1, with its median at 0, where its gaps go too.

    To an SVM this is the same as scaling to [0, 1], but the solver converges far sooner.
    """

    name: str
    median: float = 0.0
    span: float = 1.0
    gaps: bool = False  # gets an extra column that marks the missing values
    categories: tuple[str, ...] | None = None
    words: WordWeights | None = None  # of a column of prose
    dropped: bool = False  # by feature selection, so it has no part in the matrix

    @property
    def width(self) -> int:
        if self.dropped:
            return 0
        if self.words:
            return len(self.words.classes) + self.gaps
        return (1 if self.categories is None else len(self.categories)) + self.gaps

    def write(self, column: Column, rows: np.ndarray, out: np.ndarray) -> None:
        """Fill `out`, an array of zeros (width, rows)."""
        if self.dropped:
            return
        if self.words:
            out[: len(self.words.classes)] = self.words.scores(column, rows).T
            missing = ~column.filled[rows]
        elif self.categories is None:
            values = np.full(len(rows), np.nan) if column.numbers is None else column.numbers[rows]
            missing = ~np.isfinite(values)
            with np.errstate(over="ignore"):
                scaled = (values.astype(np.float64) - self.median) / self.span
            out[0] = np.where(missing, 0, scaled.clip(-_FARTHEST, _FARTHEST))
        else:
            codes, names = column.categories()
            by_code = counterparts(names, self.categories)
            gaps, learned = gap_marks(names) & (by_code < 0), gap_marks(self.categories)[:-1]
            if learned.any() and not self.gaps:  # gaps were learned under a name, such as ?
                by_code[gaps] = learned.argmax()
            missing, places = gaps[codes[rows]], by_code[codes[rows]]
            known = np.flatnonzero(places >= 0)
            out[places[known], known] = 1
        if self.gaps:
            out[-1] = missing


def positions(names: Sequence[str], among: Sequence[str]) -> np.ndarray:
    """Where each name stands in `among`, or -1. One more -1 at the end serves missing codes."""
    place = {name: index for index, name in enumerate(among)}
    return np.array([*(place.get(name, -1) for name in names), -1], np.int32)


def learn_features(
    columns: Sequence[Column],
    rows: np.ndarray,
    gold: np.ndarray,
    groups: np.ndarray,
    seed: int,
) -> tuple[tuple[ColumnEncoding, ...], np.ndarray]:
    """The encodings, and the matrix to train on. `gold` and `groups` are those of the rows.

    `encode` would not do for these rows: it would score their prose by what was learned from it.
    """
    features, held_out = [], {}
    for at, column in enumerate(columns):
        if column.is_prose:
            words, held_out[at] = learn_words(column, rows, gold, groups, seed)
            gaps = not column.filled[rows].all()
            features.append(ColumnEncoding(column.name, gaps=gaps, words=words))
        else:
            features.append(learn_encoding(column, rows, gold))
    places = blocks(features)
    matrix = np.zeros((places[-1].stop, len(rows)), np.float32)
    for at, (feature, column, place) in enumerate(zip(features, columns, places, strict=True)):
        if at in held_out:
            matrix[place] = np.vstack([held_out[at].T, ~column.filled[rows]])[: feature.width]
        else:
            feature.write(column, rows, matrix[place])
    return tuple(features), np.ascontiguousarray(matrix.T)


def learn_encoding(
    column: Column, rows: np.ndarray, gold: np.ndarray | None = None
) -> ColumnEncoding:
    """Of numbers or categories. `gold` has the class of each of the rows."""
    if column.numbers is None:
        codes, names = column.categories()
        categories = _categories(codes[rows], names, gold)[:MAX_CATEGORIES]
        return ColumnEncoding(
            column.name, gaps=bool((codes[rows] < 0).any()), categories=categories
        )
    values = column.numbers[rows]
    known = values[np.isfinite(values)]
    if not len(known):
        return ColumnEncoding(column.name, gaps=True)
    median = float(np.median(known[:: 1 + len(known) // _MEDIAN_ROWS]))
    span = min(float(known.max()) - float(known.min()), np.finfo(float).max)
    return ColumnEncoding(column.name, median, span or 1.0, len(known) < len(values))


def _categories(
    codes: np.ndarray, names: Sequence[str], gold: np.ndarray | None
) -> tuple[str, ...]:
    """The commonest first. `Male` counts as `male`, unless the rows' classes tell them apart."""
    counts = np.bincount(codes + 1, minlength=len(names) + 1)[1:]

    def rank(code: int) -> tuple[int, str]:
        return -counts[code], names[code]  # by name, so that the order of rows changes nothing

    seen = sorted(np.flatnonzero(counts).tolist(), key=rank)
    for places in alike([names[code] for code in seen]):
        commonest, *others = spellings = [seen[place] for place in places]
        if others and gold is not None:
            words = all(is_word(names[code]) for code in spellings)
            rows = np.isin(codes, spellings)
            chance = _chance_alike(codes[rows], gold[rows])
            if chance > (_CHANCE_FOR_WORDS if words else _CHANCE_FOR_CODES):
                counts[commonest], counts[others] = counts[spellings].sum(), 0
    return tuple(names[code] for code in sorted(filter(counts.__getitem__, seen), key=rank))


def _chance_alike(codes: np.ndarray, gold: np.ndarray) -> float:
    """The p-value of a G-test that the codes have the same mix of classes."""
    from scipy.stats.contingency import chi2_contingency, crosstab

    return float(chi2_contingency(crosstab(codes, gold).count, lambda_="log-likelihood").pvalue)


def blocks(features: Sequence[ColumnEncoding]) -> list[slice]:
    """The matrix columns of each feature."""
    ends = np.cumsum([feature.width for feature in features]).tolist()
    return [slice(end - feature.width, end) for feature, end in zip(features, ends, strict=True)]


def encode(
    features: Sequence[ColumnEncoding], columns: Sequence[Column], rows: np.ndarray
) -> np.ndarray:
    places = blocks(features)
    matrix = np.zeros((places[-1].stop, len(rows)), np.float32)
    for feature, column, place in zip(features, columns, places, strict=True):
        feature.write(column, rows, matrix[place])
    return np.ascontiguousarray(matrix.T)


def standardised(column: Column, groups: np.ndarray) -> Column:
    """Numbers as z-scores within each group. It reads no labels and mixes no groups."""
    if column.numbers is None:
        return column
    known = np.isfinite(column.numbers)
    counts = np.maximum(np.bincount(groups, known), 1)

    def group_means(values: np.ndarray) -> np.ndarray:
        return (np.bincount(groups, np.where(known, values, 0)) / counts)[groups]

    means = group_means(column.numbers)
    centred = column.numbers - means
    spread = np.sqrt(group_means(centred**2))
    varies = spread > 1e-12 * np.abs(means)  # else it is only rounding error
    return replace(column, numbers=centred / np.where(varies, spread, np.inf), codes=None)
