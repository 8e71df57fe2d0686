"""The combinations of settings that tuning tries, and what it chose."""

from dataclasses import dataclass
from itertools import product

from rarefind.core.methods import Value

SettingId = tuple[str, str]  # a method's id, and its parameter's
Combination = tuple[Value, ...]


@dataclass(frozen=True)
class Grid:
    settings: tuple[SettingId, ...]
    lists: tuple[tuple[Value, ...], ...]  # of each setting's values

    @property
    def combinations(self) -> tuple[Combination, ...]:
        return tuple(product(*self.lists))

    @property
    def middle(self) -> Combination:
        return tuple(values[len(values) // 2] for values in self.lists)


@dataclass(frozen=True)
class Chosen:
    settings: tuple[SettingId, ...]
    tried: tuple[Combination, ...]
    scores: tuple[float, ...]  # of each, on the inner folds; empty if there were none
    best: int

    @property
    def values(self) -> Combination:
        return self.tried[self.best]
