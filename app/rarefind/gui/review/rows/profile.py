"""A row's values beside those typical of two classes, to help judge which it belongs to."""

from dataclasses import dataclass

import numpy as np

from rarefind.data.table import Column
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.scored import Scored

_CLASS_ROWS = 2000  # enough for a median


@dataclass(frozen=True, eq=False)
class Profile:
    columns: list[Column]
    typical: dict[str, list[str]]  # for each class, a value for each column

    @classmethod
    def of(cls, columns: list[Column], scored: Scored) -> "Profile":
        typical = {}
        for code, name in enumerate(scored.classes):
            rows = scored.rows[scored.gold == code]
            rows = rows[:: 1 + len(rows) // _CLASS_ROWS]
            typical[name] = [_typical(column, rows) for column in columns]
        return cls(columns, typical)

    def sheet(self, row: int, *classes: str) -> Sheet:
        names, values = (
            [c.name for c in self.columns],
            [c.short_text(row) for c in self.columns],
        )
        lines = zip(names, values, *(self.typical[name] for name in classes), strict=True)
        return Sheet(
            "Beside each class's usual values", ("Feature", "This row", *classes), tuple(lines)
        )


def _typical(column: Column, rows: np.ndarray) -> str:
    """The median, or the commonest category."""
    if column.numbers is not None:
        values = column.numbers[rows]
        values = values[np.isfinite(values)]
        return f"{np.median(values):.5g}" if len(values) else ""
    codes, names = column.categories()
    codes = codes[rows][codes[rows] >= 0]
    return names[np.bincount(codes).argmax()] if len(codes) else ""
