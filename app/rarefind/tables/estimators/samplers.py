"""imbalanced-learn's samplers, set up as Rosenberg (2012) defines the strategies."""

from functools import partial
from typing import Any

import numpy as np
from imblearn.over_sampling import SMOTE, SMOTEN, SMOTENC
from imblearn.over_sampling.base import BaseOverSampler
from imblearn.pipeline import make_pipeline
from imblearn.under_sampling import RandomUnderSampler
from scipy.sparse import issparse
from sklearn.utils import check_random_state

from rarefind.tables.strategies import undersampled_sizes

MAX_CATEGORICAL_ROWS = 3000  # of a class: the categorical form compares every pair of them


def after_sampler(sampler: Any, classifier: Any) -> Any:
    """`sampler` may be a pipeline of several, and pipelines of samplers cannot nest."""
    steps = [step for _, step in sampler.steps] if hasattr(sampler, "steps") else [sampler]
    return make_pipeline(*steps, classifier)


def undersampler(to_smallest: bool = False) -> RandomUnderSampler:
    return RandomUnderSampler(sampling_strategy=partial(_rows_to_keep, to_smallest=to_smallest))


def _rows_to_keep(y: np.ndarray, to_smallest: bool) -> dict[Any, int]:
    classes, counts = np.unique(y, return_counts=True)
    return dict(zip(classes, undersampled_sizes(counts, to_smallest)[1].tolist(), strict=True))


class MixedSMOTE(BaseOverSampler):
    """SMOTE (Chawla et al. 2002), SMOTENC or SMOTEN, whichever the columns call for.

    Those invent the rows. This adds what they refuse: one-hot columns, and tiny classes.
    """

    def __init__(
        self,
        *,
        neighbours: int = 5,
        one_hot_blocks: tuple[slice, ...] = (),
        sampling_strategy: Any = "auto",
        random_state: int | None = None,
    ) -> None:
        super().__init__(sampling_strategy=sampling_strategy)
        self.neighbours = neighbours
        self.one_hot_blocks = one_hot_blocks
        self.random_state = random_state

    def _fit_resample(self, x: Any, y: np.ndarray) -> tuple[Any, np.ndarray]:
        if issparse(x):
            grown, grown_y = self._fit_resample(x.toarray(), y)
            return type(x)(grown), grown_y
        random, wanted = check_random_state(self.random_state), self.sampling_strategy_
        # Copies of each class's first row make room. They stay if it has no neighbour.
        firsts = [np.argmax(y == label) for label in wanted]
        sources = np.r_[np.arange(len(y)), np.repeat(firsts, list(wanted.values()))]
        grown, start = x[sources], len(y)
        for label, count in wanted.items():
            if count and np.count_nonzero(y == label) > 1:
                self._invent(x, y, label, grown[start : start + count], random)
            start += count
        return grown, y[sources]

    def _invent(
        self, x: np.ndarray, y: np.ndarray, label: Any, out: np.ndarray, random: Any
    ) -> None:
        blocks, numeric = self.one_hot_blocks, np.ones(x.shape[1], bool)
        for block in blocks:
            numeric[block] = False
        numbers, rows = np.count_nonzero(numeric), np.flatnonzero(y == label)
        if not numbers:
            rows = random.permutation(rows)[:MAX_CATEGORICAL_ROWS]
        # The other classes tell the categorical form which values are alike.
        others = random.permutation(np.flatnonzero(y != label))[:MAX_CATEGORICAL_ROWS]
        pool = np.concatenate([rows, others])
        levels = [np.arange(1, 1 + block.stop - block.start, dtype=x.dtype) for block in blocks]
        codes = [x[pool, block] @ each for block, each in zip(blocks, levels, strict=True)]

        form = SMOTE if numbers else SMOTEN
        if numbers and blocks:
            form = partial(SMOTENC, list(range(numbers, numbers + len(blocks))))
        sampler = form(
            sampling_strategy={label: len(rows) + len(out)},
            k_neighbors=min(self.neighbours, len(rows) - 1),
            random_state=random,
        )
        grown, _ = sampler.fit_resample(np.column_stack([x[pool][:, numeric], *codes]), y[pool])

        invented = grown[len(pool) :]
        out[:, numeric] = invented[:, :numbers]
        for block, each, values in zip(blocks, levels, invented[:, numbers:].T, strict=True):
            out[:, block] = values[:, None] == each
