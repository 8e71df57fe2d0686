"""One fold's two sides, and what a tagger is given of them."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import NO_RANGES


@dataclass(frozen=True, eq=False)
class Split:
    """The test side's labels are not here, so nothing can learn from them."""

    name: str  # "fold 3", for reports of progress
    corpus: Corpus
    text: np.ndarray  # the training side's token ranges, checked or not
    groups: np.ndarray  # of each of those ranges
    labels: Labels  # of the training side
    test: np.ndarray  # checked token ranges
    size: int  # of a chunk, unless a search chooses another
    seed: int
    # Checked ranges on neither side, because they repeat the test side.
    withheld: np.ndarray = field(default_factory=NO_RANGES.copy)

    @property
    def checked(self) -> np.ndarray:
        """All of it. The same in every fold, so that what is counted once serves them all."""
        ranges = np.vstack([self.labels.checked, self.test, self.withheld])
        return ranges[np.argsort(ranges[:, 0])]


@dataclass(frozen=True, eq=False)
class Training:
    title: str  # names the stage, and the curve of its loss
    split: Split
    chunks: np.ndarray  # the training set
    size: int
    settings: dict[str, Any]
