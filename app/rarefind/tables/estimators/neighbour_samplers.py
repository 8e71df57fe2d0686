"""imbalanced-learn's samplers that go by each row's neighbours in the other classes.

These add what those refuse or spoil: one-hot columns, and tiny classes.
"""

from contextlib import suppress
from typing import Any

import numpy as np
from imblearn.over_sampling import ADASYN, BorderlineSMOTE
from imblearn.under_sampling import EditedNearestNeighbours, TomekLinks
from imblearn.under_sampling.base import BaseCleaningSampler

from rarefind.tables.estimators.samplers import MixedSMOTE

BORDER_NEIGHBOURS = 10  # m: they tell whether a row is on the border. imbalanced-learn's default


class MixedADASYN(MixedSMOTE):
    """ADASYN (He et al. 2008): the more of a row's neighbours are of other classes, the more rows
    are invented beside it. `plain_smote_` lists the classes that plain SMOTE had to grow, wholly
    or mostly."""

    def _fit_resample(self, x: Any, y: np.ndarray) -> tuple[Any, np.ndarray]:
        self.plain_smote_: list[Any] = []
        return super()._fit_resample(x, y)

    def _invent(
        self, x: np.ndarray, y: np.ndarray, label: Any, out: np.ndarray, random: Any
    ) -> None:
        size = int(np.count_nonzero(y == label))
        sampler = self._sampler(min(self.neighbours, size - 1), len(y))
        sampler.set_params(sampling_strategy={label: size + len(out)}, random_state=random)
        invented = x[:0]
        with suppress(RuntimeError, ValueError):  # how ADASYN says that it found no row to invent
            invented = random.permutation(sampler.fit_resample(x, y)[0][len(y) :])[: len(out)]
        for block in self.one_hot_blocks:  # the category of the nearer of its two rows
            invented[:, block] = invented[:, block] > 0.5
        out[: len(invented)] = invented
        if len(invented) < len(out) / 2:  # ADASYN's rounding often leaves a few to make up
            self.plain_smote_.append(label)
        if len(invented) < len(out):
            super()._invent(x, y, label, out[len(invented) :], random)

    def _sampler(self, neighbours: int, rows: int) -> Any:
        return ADASYN(n_neighbors=neighbours)


class MixedBorderlineSMOTE(MixedADASYN):
    """Borderline-SMOTE1 (Han et al. 2005): rows are invented only beside those on the border."""

    def _sampler(self, neighbours: int, rows: int) -> Any:
        return BorderlineSMOTE(k_neighbors=neighbours, m_neighbors=min(BORDER_NEIGHBOURS, rows - 1))


class TomekCleaning(BaseCleaningSampler):
    """Tomek links (Tomek 1976). A class that would lose every row is kept whole."""

    def _fit_resample(self, x: Any, y: np.ndarray) -> tuple[Any, np.ndarray]:
        cleaner = self._cleaner(len(y)).set_params(sampling_strategy=list(self.sampling_strategy_))
        cleaner.fit_resample(x, y)
        kept = ~np.isin(y, y[cleaner.sample_indices_])
        kept[cleaner.sample_indices_] = True
        return x[kept], y[kept]

    def _cleaner(self, rows: int) -> Any:
        return TomekLinks()


class NeighbourCleaning(TomekCleaning):
    """Edited nearest neighbours (Wilson 1972): a row stays if its neighbours all agree with it."""

    def __init__(self, *, neighbours: int = 3, sampling_strategy: Any = "auto") -> None:
        super().__init__(sampling_strategy=sampling_strategy)
        self.neighbours = neighbours

    def _cleaner(self, rows: int) -> Any:
        return EditedNearestNeighbours(n_neighbors=min(self.neighbours, rows - 1))
