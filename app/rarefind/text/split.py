"""One fold's two sides, and what a tagger is given of them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels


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

    @property
    def checked(self) -> np.ndarray:
        """Of both sides. The same in every fold, so that what is counted once serves them all."""
        ranges = np.vstack([self.labels.checked, self.test])
        return ranges[np.argsort(ranges[:, 0])]


@dataclass(frozen=True, eq=False)
class Training:
    title: str  # names the stage, and the curve of its loss
    split: Split
    chunks: np.ndarray  # the training set
    size: int
    settings: dict[str, Any]
