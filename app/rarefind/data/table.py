"""A table: named columns of numbers or of text."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import first_few
from rarefind.data.class_column import as_classes, default_classes, likeliest_class_column
from rarefind.data.cuts import Cut, parse_cut
from rarefind.data.prose import holds_prose
from rarefind.data.source import ReadOptions, SourceFile, SpeechOptions
from rarefind.data.spelling import plain

FILE_NAME = "file name"  # stands for a column that says which file each row came from
# One of a pretrained encoder's, by its statistic, layer and unit. The name survives any export.
ENCODER_COLUMN = re.compile(r"encoder_[a-z]+_\d+_\d+")


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers, text, or both: a class column typed `+1` or `03` keeps its spelling in `names`."""

    name: str
    numbers: np.ndarray | None = None  # floats, NaN where missing; None for a text column
    codes: np.ndarray | None = None  # int32 positions in `names`, -1 where missing
    names: tuple[str, ...] = ()
    identifies: bool = False  # the format says that it names the row: never a feature
    unit: str = ""  # as typed after its numbers, such as "Hz"
    prose: bool | None = None  # as the user says; None leaves it to the cells

    def __len__(self) -> int:
        return len(self.values)

    @property
    def role(self) -> str:
        if self.identifies:
            return "identifier"
        if self.is_prose:
            return "prose"
        return "categories" if self.numbers is None else "numbers"

    @cached_property
    def is_prose(self) -> bool:
        """Whether it is learned from by its words."""
        if self.numbers is not None or self.identifies:
            return False
        if self.prose is None:
            return holds_prose(self.names, np.bincount(self.values + 1, minlength=2)[1:])
        return self.prose

    @property
    def values(self) -> np.ndarray:
        """Its numbers, or else its codes."""
        return self.categories()[0] if self.numbers is None else self.numbers

    @property
    def filled(self) -> np.ndarray:
        return self.values >= 0 if self.numbers is None else np.isfinite(self.numbers)

    def categories(self) -> tuple[np.ndarray, tuple[str, ...]]:
        """The column as (codes, names), whatever it holds."""
        if self.codes is not None:
            return self.codes, self.names
        assert self.numbers is not None
        known = ~np.isnan(self.numbers)
        codes = np.full(len(self), -1, np.int32)
        values, codes[known] = np.unique(self.numbers[known], return_inverse=True)
        return codes, tuple(map(number_text, values))

    @cached_property
    def meanings(self) -> dict[str, str]:
        """Taken for a class column: the class that each value stands for by default."""
        return default_classes(self)

    @cached_property
    def classes(self) -> "Column":
        """Each cell as its class by default, with gaps for marks such as `n/a`."""
        return as_classes(self, self.meanings)

    def sizes(self) -> dict[str, int]:
        """The rows of each value, the commonest first."""
        codes, names = self.categories()
        counts = np.bincount(codes[codes >= 0], minlength=len(names)).tolist()
        found = sorted(zip(names, counts, strict=True), key=lambda pair: (-pair[1], pair[0]))
        return {name: count for name, count in found if count}

    def recoded(self, new_name: Callable[[str], str]) -> "Column":
        """As text, with each value renamed. A gap goes by the name "", before and after."""
        codes, names = self.categories()
        of_gaps = new_name("") if (codes < 0).any() else ""
        places = {"": -1}
        moved = [places.setdefault(n, len(places) - 1) for n in (*map(new_name, names), of_gaps)]
        codes = np.array(moved, np.int32)[codes]
        return replace(self, numbers=None, codes=codes, names=tuple(places)[1:])

    def cut(self, cut: Cut) -> "Column":
        return Column(cut.of(self.name), None, *self.recoded(cut).categories())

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
    uncorrected: Column | None = None  # the classes as read, if made from corrected tiers
    repairs: int = 0  # how many of a person's repairs to pitch its features follow
    file_rows: tuple[int, ...] = ()  # how many rows each of `files` gave, if they were stacked
    faults: tuple[str, ...] = ()  # why it cannot be studied, such as a file that was not read
    datasets: tuple[str, ...] = ()  # the source's, if it holds several; the rows are of the first
    classes_guessed: bool = False  # whether any of `datasets` leaves its class column unnamed

    def __len__(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def find(self, name: str) -> Column | None:
        """The column of that name or, failing that, of that name in another case or spacing.

        `FILE_NAME`, and cuts such as “part 2 of name”, give columns that are made on request.
        """
        exact, loose = self._by_name
        key = plain(name)
        if name not in exact and key not in loose and (made := self._made(name)) is not None:
            exact[name] = made
        return exact.get(name, loose.get(key))

    def _made(self, name: str) -> Column | None:
        if plain(name) == plain(FILE_NAME) and self.files:
            sizes = self.file_rows or (len(self),)
            codes = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
            names = tuple(file.name for file in self.files[: len(sizes)])
            return Column(FILE_NAME, None, codes, names)
        if (parsed := parse_cut(name)) and (whole := self.find(parsed[1])) is not None:
            return whole.cut(parsed[0])
        return None

    def origin(self, name: str) -> str:
        """The column that a group is cut out of, or else the column itself."""
        parsed = None if self[name].name in self.names else parse_cut(name)
        return self.origin(parsed[1]) if parsed else self[name].name

    @cached_property
    def _by_name(self) -> tuple[dict[str, Column], dict[str, Column]]:
        backwards = self.columns[::-1]  # so that the first of a name wins
        return {c.name: c for c in backwards}, {plain(c.name): c for c in backwards}

    def __getitem__(self, name: str) -> Column:
        column = self.find(name)
        if column is None:
            listed = first_few(self.names, 30)
            raise UserError(f"There is no column “{name}”. The columns are: {listed}.")
        return column

    def default_label(self) -> str:
        return self.declared_label or self._first_of("label", "class") or self._likeliest_label

    @cached_property
    def _likeliest_label(self) -> str:
        return likeliest_class_column(self)

    def default_group(self) -> str | None:
        """The column that is named as the group. `tables.groups` finds one from the values."""
        return self._first_of("speaker", "group")

    def _first_of(self, *names: str) -> str | None:
        return next((c.name for c in map(self.find, names) if c is not None), None)


def number_text(number: float) -> str:
    return "" if math.isnan(number) else str(number).removesuffix(".0")
