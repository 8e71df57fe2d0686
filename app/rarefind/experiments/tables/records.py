"""What a table study keeps: its rows' classes and folds, and each fold's predictions."""

from dataclasses import dataclass, field, replace

import numpy as np

from rarefind.data.table import Table
from rarefind.experiments.results import Run
from rarefind.experiments.study_type import StudyData
from rarefind.tables.chosen import Chosen
from rarefind.tables.prose import TellingWord
from rarefind.tables.rules import Rule


@dataclass(frozen=True, eq=False)
class Rows:
    """An entry for each row of a table."""

    gold: np.ndarray  # a position in the study's classes; -1 for a row that takes no part
    duplicates: np.ndarray  # copies share a number, even across training and test data
    groups: np.ndarray | None = None  # positions in `group_names`
    group_names: tuple[str, ...] = ()
    blocks: np.ndarray | None = None  # of time, the earliest first; none is trained on while tested

    @property
    def units(self) -> np.ndarray:
        """What a fold never splits, and what a test swaps."""
        return self.duplicates if self.groups is None else self.groups

    @property
    def labelled(self) -> np.ndarray:
        return np.flatnonzero(self.gold >= 0)

    @property
    def unit_count(self) -> int:
        return int(np.count_nonzero(np.bincount(self.units[self.gold >= 0])))

    def without(self, left_out: np.ndarray) -> "Rows":
        return replace(self, gold=np.where(left_out, -1, self.gold).astype(self.gold.dtype))


@dataclass(frozen=True, eq=False)
class Setup:
    classes: tuple[str, ...]  # the largest first
    features: tuple[str, ...]
    training: Rows
    test: Rows | None = None  # of a separate table
    fold_of: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), np.int32))  # by repeat

    @property
    def held_out(self) -> Rows:
        return self.test or self.training

    def counts(self, rows: Rows) -> np.ndarray:
        return np.bincount(rows.gold + 1, minlength=len(self.classes) + 1)[1:]


@dataclass(frozen=True, eq=False)
class Share:
    """A fold's held-out rows, as predicted from so many of its training rows and groups."""

    rows: int
    groups: int
    predicted: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True, eq=False)
class Predictions:
    rows: np.ndarray  # of the test table, if there is one
    predicted: np.ndarray
    scores: np.ndarray  # (rows, classes)
    importance: np.ndarray  # for each feature; empty if it was not measured
    blend: dict[str, float] = field(default_factory=dict)  # the share of each model within `auto`
    calibrated: bool = False  # runs of project format 1 were not
    rules: tuple[Rule, ...] = ()  # with a tree's first fold: those of a tree of all training rows
    words: tuple[TellingWord, ...] = ()  # of the columns of prose
    chosen: Chosen | None = None  # by tuning
    kept: tuple[int, ...] | None = None  # positions of the features, if any were dropped
    shares: tuple[Share, ...] = ()  # of a learning curve


TableRun = Run[Setup, Predictions]


def fits(setup: Setup, study_data: StudyData[Table]) -> bool:
    return len(setup.held_out.gold) == len(scored_table(study_data))


def scored_table(study_data: StudyData[Table]) -> Table:
    """The one whose rows are predicted."""
    return study_data.data if study_data.test is None else study_data.test
