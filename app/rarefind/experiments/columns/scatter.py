"""Two columns against each other, and the rows behind a point or inside a box."""

from dataclasses import dataclass

import numpy as np

from rarefind.data import dates
from rarefind.data.table import Column, Table
from rarefind.evaluation.charts import MARKS, Axis, Box, Cell, Layer, Scatter
from rarefind.experiments.columns.classes import UNLABELLED, RowClasses, fair_sample
from rarefind.experiments.columns.distribution import GAP
from rarefind.experiments.columns.scales import Scale, lengths, scale_of

MOST_POINTS = 30_000
_GAPS_PLACE = -0.9
_JITTER, _LEAST_JITTER = 0.35, 0.1  # to each side, of the step between values and of a bin
_CELLS = 60  # along each axis; thinning leaves a point of each class in every cell that has one
_LONGEST_CELL = 60


@dataclass(frozen=True, eq=False)
class Plot:
    """What is asked for."""

    table: Table
    classes: RowClasses
    x: str
    y: str
    jitter: bool = True
    singled_out: int | None = None  # a class to draw against all the others

    def chart(self) -> Scatter:
        scales, (x, y) = self._placed()
        names, marks, layer_of = self._layers()
        rows = _thinned(x, y, layer_of)
        rows = rows[np.argsort(layer_of[rows], kind="stable")]
        sizes, drawn = np.bincount(layer_of), np.bincount(layer_of[rows])
        spans = zip(names, marks, (drawn.cumsum() - drawn).tolist(), drawn, sizes, strict=True)
        layers = tuple(
            Layer(name, mark, slice(first, first + int(count)), int(size))
            for name, mark, first, count, size in spans
        )
        axes, told = [], []
        for name, scale, places in zip((self.x, self.y), scales, (x, y), strict=True):
            column, gaps = self.table[name], bool((scale.bins < 0).any())
            title = f"{name} ({unit})" if (unit := _unit(column)) else name
            ticks = (*[(_GAPS_PLACE, GAP)] * gaps, *scale.ticks)
            extent = _GAPS_PLACE - 0.5 if gaps else -0.2, len(scale.names) + 0.2
            axes.append(Axis(title, places[rows], self._cells(column, rows), ticks, extent))
            told += [f"“{name}” {note}." for note in scale.notes]
        if len(rows) < len(x):
            told.append(
                f"{len(rows):,} of the {len(x):,} rows are drawn. The largest classes are thinned "
                "where they are crowded; a box still leads to all its rows."
            )
        told += ["Equal values are spread a little."] * self.jitter
        title, caption = f"“{self.y}” against “{self.x}”", " ".join(dict.fromkeys(told))
        return Scatter(title, axes[0], axes[1], rows, layers, caption)

    def rows_in(self, box: Box) -> np.ndarray:
        (left, right, bottom, top), (x, y) = box, self._placed()[1]
        inside = (left <= x) & (x <= right) & (bottom <= y) & (y <= top)
        return self.classes.rarest_first(np.flatnonzero(inside))

    def rows_at(self, row: int) -> np.ndarray:
        """That row, and then any that are drawn in the very same place, and so lie hidden."""
        x, y = self._placed()[1]
        hidden = np.flatnonzero((x == x[row]) & (y == y[row]))
        return np.r_[row, self.classes.rarest_first(hidden[hidden != row])]

    def _placed(self) -> tuple[list[Scale], list[np.ndarray]]:
        scales = [scale_of(self.table[name], self.classes) for name in (self.x, self.y)]
        places = [np.nan_to_num(scale.places, nan=_GAPS_PLACE) for scale in scales]
        if self.jitter:
            places = [_jittered(each, seed) for seed, each in enumerate(places)]
        return scales, places

    def _layers(self) -> tuple[list[str], list[int | None], np.ndarray]:
        """Their names and marks, from the lowest to the topmost, and each row's layer."""
        classes, real = self.classes, range(self.classes.count)
        own = list(real[-MARKS:] if self.singled_out is None else [self.singled_out])
        if self.singled_out is None and len(real) > MARKS:
            own = own[1:]
        if not own:
            return list(classes.names), [0], classes.codes
        layers: list[tuple[str, int | None, list[int]]] = []
        if UNLABELLED in classes.names[len(real) :]:
            layers.append((UNLABELLED, None, [len(real)]))
        if others := [code for code in real if code not in own]:
            name = f"{len(others)} other classes" if others[1:] else classes.names[others[0]]
            layers.append((name, 0, others))
        layers += [(classes.names[c], at + bool(others), [c]) for at, c in enumerate(own)]
        layer_of = np.zeros(len(classes.names), np.int16)
        for number, (_, _, codes) in enumerate(layers):
            layer_of[codes] = number
        return [each[0] for each in layers], [each[1] for each in layers], layer_of[classes.codes]

    def _cells(self, column: Column, rows: np.ndarray) -> tuple[Cell, ...]:
        if column.name == self.classes.label and self.classes.count:
            return tuple(self.classes.names[code] for code in self.classes.codes[rows])
        numbers = lengths(column) if column.is_prose else column.numbers
        if numbers is None or dates.moments(column) is not None:
            return tuple(column.text(row)[:_LONGEST_CELL] or None for row in rows)
        return tuple(each if np.isfinite(each) else None for each in numbers[rows].tolist())


def _unit(column: Column) -> str:
    return "length in characters" if column.is_prose else column.unit


def _jittered(places: np.ndarray, seed: int) -> np.ndarray:
    """A value that only one row has stays where it is."""
    distinct, which, counts = np.unique(places, return_inverse=True, return_counts=True)
    steps = np.diff(distinct, prepend=-np.inf, append=np.inf)
    room = np.minimum(np.minimum(steps[:-1], steps[1:]), 1)
    reach = np.maximum(_JITTER * room, _LEAST_JITTER * (counts > len(places) / 100)) * (counts > 1)
    return places + reach[which] * np.random.default_rng(seed).uniform(-1, 1, len(places))


def _thinned(x: np.ndarray, y: np.ndarray, layer_of: np.ndarray) -> np.ndarray:
    order = np.random.default_rng(2).permutation(len(x))
    cells = layer_of.astype(np.int64)
    for places in (x, y):
        steps = (places - places.min()) / (np.ptp(places) or 1) * (_CELLS - 1)
        cells = cells * _CELLS + steps.astype(int)
    crowded = np.ones(len(x), bool)
    crowded[np.unique(cells[order], return_index=True)[1]] = False
    return fair_sample(layer_of, MOST_POINTS, np.r_[order[~crowded], order[crowded]])
