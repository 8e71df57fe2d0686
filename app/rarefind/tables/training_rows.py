"""The rows that a classifier learns from: as they stand in the table, and encoded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.table import Column
from rarefind.tables.encoding import ColumnEncoding, blocks, learn_features
from rarefind.tables.matrix import TrainingMatrix, class_values


@dataclass(frozen=True, eq=False)
class TrainingTable:
    """Some rows of a table to learn from. The other arrays have an entry for each of them."""

    columns: Sequence[Column]
    rows: np.ndarray
    gold: np.ndarray  # positions in `classes`
    groups: np.ndarray
    classes: Sequence[str]
    duplicates: np.ndarray | None = None  # copies share a number
    blocks: np.ndarray | None = None  # of time, the earliest first, or of a second group
    past_only: bool = False  # a block is predicted from earlier ones alone

    def take(self, at: np.ndarray) -> "TrainingTable":
        arrays = {name: v[at] for name, v in vars(self).items() if isinstance(v, np.ndarray)}
        return replace(self, **arrays)


@dataclass(frozen=True, eq=False)
class Encoded:
    features: tuple[ColumnEncoding, ...]
    data: TrainingMatrix
    learned: np.ndarray  # the table's class for each of the matrix's

    @classmethod
    def of(
        cls, table: TrainingTable, seed: int, named: bool, part: np.ndarray | slice = slice(None)
    ) -> "Encoded":
        """`named` gives the classes their own names, which a caller's `class_weight` may use."""
        rows, gold, groups = table.rows[part], table.gold[part], table.groups[part]
        features, x = learn_features(table.columns, rows, gold, groups, seed)
        learned, y = np.unique(gold, return_inverse=True)
        labels = class_values(table.classes)[learned] if named else None
        data = TrainingMatrix(x, y, np.ones(len(y)), groups, _one_hot(features), labels)
        return cls(features, data, learned)

    def keeping(self, kept: np.ndarray) -> tuple["Encoded", np.ndarray]:
        """With only the features at these positions, and a mask of their columns in the matrix."""
        stays = np.isin(np.arange(len(self.features)), kept)
        mask = np.repeat(stays, [feature.width for feature in self.features])
        features = tuple(
            feature if its else ColumnEncoding(feature.name, dropped=True)
            for feature, its in zip(self.features, stays.tolist(), strict=True)
        )
        x = self.data.x.compress(mask, axis=1)
        data = replace(self.data, x=x, one_hot_blocks=_one_hot(features))
        return Encoded(features, data, self.learned), mask


def _one_hot(features: Sequence[ColumnEncoding]) -> tuple[slice, ...]:
    placed = zip(features, blocks(features), strict=True)
    return tuple(block for feature, block in placed if feature.categories is not None)
