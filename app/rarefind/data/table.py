"""A table: named columns of numbers or of text."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.source import ReadOptions, SourceFile, SpeechOptions


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers, text, or both: a class column typed `+1` or `03` keeps its spelling in `names`."""

    name: str
    numbers: np.ndarray | None = None  # floats, NaN where missing; None for a text column
    codes: np.ndarray | None = None  # int32 positions in `names`, -1 where missing
    names: tuple[str, ...] = ()
    identifies: bool = False  # the format says that it names the row: never a feature
    unit: str = ""  # as typed after its numbers, such as "Hz"

    def __len__(self) -> int:
        values = self.codes if self.numbers is None else self.numbers
        assert values is not None
        return len(values)

    @property
    def role(self) -> str:
        if self.identifies:
            return "identifier"
        return "categories" if self.numbers is None else "numbers"

    def categories(self) -> tuple[np.ndarray, tuple[str, ...]]:
        """The column as (codes, names), whatever it holds."""
        if self.codes is not None:
            return self.codes, self.names
        assert self.numbers is not None
        known = ~np.isnan(self.numbers)
        codes = np.full(len(self), -1, np.int32)
        values, codes[known] = np.unique(self.numbers[known], return_inverse=True)
        return codes, tuple(map(number_text, values))

    def text(self, row: int) -> str:
        if self.codes is not None:
            return self.names[self.codes[row]] if self.codes[row] >= 0 else ""
        assert self.numbers is not None
        return number_text(self.numbers[row])

    def short_text(self, row: int) -> str:
        """For reading: a number's last digits come from arithmetic, not from a person."""
        text = self.text(row)
        if self.numbers is not None and len(text) > 14 and "." in text:
            return f"{self.numbers[row]:.7g}"
        return text


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    notes: tuple[str, ...] = ()
    files: tuple[SourceFile, ...] = ()
    understood: ReadOptions = field(default_factory=ReadOptions)  # what the reader settled on
    format: str = ""  # of its files, as people call it
    declared_label: str | None = None  # the class column, where the format names one
    speech: SpeechOptions | None = None  # how it was made, if from recordings

    def __len__(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def find(self, name: str) -> Column | None:
        """The column of that name or, failing that, of that name in another letter case."""
        exact, loose = self._by_name
        return exact.get(name, loose.get(name.strip().casefold()))

    @cached_property
    def _by_name(self) -> tuple[dict[str, Column], dict[str, Column]]:
        backwards = self.columns[::-1]  # so that the first of a name wins
        return {c.name: c for c in backwards}, {c.name.casefold(): c for c in backwards}

    def __getitem__(self, name: str) -> Column:
        column = self.find(name)
        if column is None:
            listed = ", ".join(self.names[:30]) + (", …" if len(self.columns) > 30 else "")
            raise UserError(f"There is no column “{name}”. The columns are: {listed}.")
        return column

    def default_label(self) -> str:
        return self.declared_label or self._first_of("label", "class") or self.names[-1]

    def default_group(self) -> str | None:
        return self._first_of("speaker", "group")

    def _first_of(self, *names: str) -> str | None:
        return next((c.name for c in map(self.find, names) if c is not None), None)


def number_text(number: float) -> str:
    return "" if math.isnan(number) else str(number).removesuffix(".0")
