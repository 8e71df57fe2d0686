"""Our own method as estimators: for a matrix of numbers, and for any table."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils import check_consistent_length
from sklearn.utils.validation import check_is_fitted, validate_data

from rarefind.data.row_hashes import fingerprints
from rarefind.data.table import Column
from rarefind.evaluation.folds import DEFAULT_FOLDS
from rarefind.tables.auto.blend import Blend, EncoderBlend
from rarefind.tables.auto.encoder import fit_encoder_blend
from rarefind.tables.auto.fitting import fit_blend
from rarefind.tables.estimators.base import (
    ArrayClassifier,
    BalancingClassifier,
    checked_classes,
    group_numbers,
    seed_of,
)
from rarefind.tables.fitting import fit_classifier
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.models import AUTO
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.predictors import Prediction
from rarefind.tables.training_rows import TrainingTable


class BlendClassifier(BalancingClassifier):
    """The last step of `auto`'s pipeline. Its scores are those of equally common classes, and
    `out_of_fold_` has them for training rows, from models that did not see those."""

    def __init__(
        self,
        one_hot_blocks: tuple[slice, ...] = (),
        random_state: int | None = None,
        encoder_columns: tuple[int, ...] = (),
    ) -> None:
        self.one_hot_blocks = one_hot_blocks
        self.random_state = random_state
        self.encoder_columns = encoder_columns

    def _fit(self, data: TrainingMatrix) -> Blend | EncoderBlend:
        seed = seed_of(self.random_state)
        encoded = np.isin(np.arange(data.x.shape[1]), self.encoder_columns)
        if encoded.any() and not encoded.all():
            with_encoder, self.out_of_fold_ = fit_encoder_blend(data, encoded, seed)
            return with_encoder
        blend, self.out_of_fold_, _ = fit_blend(data, seed)
        return blend


class AutoClassifier(ArrayClassifier):
    """`auto` whole: it encodes numbers, text and gaps, balances, blends and calibrates.

    `predict` aims at Average Recall, while `predict_proba` keeps to the real base rates. So a rare
    class is often predicted where it is not the likeliest.
    """

    def __init__(self, random_state: int | None = 0) -> None:
        self.random_state = random_state

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        """The inner folds keep each of the `groups` whole or, without any, identical rows."""
        y = checked_classes(self, y)
        columns = self._columns(X, reset=True)
        rows = np.arange(len(columns[0]))
        groups = _copies(columns, rows) if groups is None else group_numbers(groups)
        check_consistent_length(rows, y, groups)
        self.classes_, y = np.unique(y, return_inverse=True)
        table = TrainingTable(columns, rows, y, groups, tuple(map(str, self.classes_)))
        spec = PipelineSpec(AUTO, AUTO)
        self.classifier_, _ = fit_classifier(table, spec, seed_of(self.random_state))
        return self

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        scores = self._predict(X)[1].astype(float)
        return scores / scores.sum(axis=1, keepdims=True)

    def _predict(self, X: ArrayLike) -> Prediction:
        check_is_fitted(self)
        columns = self._columns(X, reset=False)
        for feature, column in zip(self.classifier_.features, columns, strict=True):
            if feature.categories is None and not feature.words and column.numbers is None:
                raise ValueError(f"Column {column.name} holds text, but held numbers in training.")
        return self.classifier_.predict(columns, np.arange(len(columns[0])))

    def _columns(self, X: Any, reset: bool) -> list[Column]:
        if not (hasattr(X, "iloc") and X.ndim == 2 and X.size):
            x = validate_data(self, X, reset=reset, dtype=float, ensure_all_finite="allow-nan")
            return [Column(str(place), values) for place, values in enumerate(x.T)]
        validate_data(self, X, reset=reset, skip_check_array=True)
        return [_column(str(name), series) for name, series in X.items()]


def _copies(columns: list[Column], rows: np.ndarray) -> np.ndarray:
    """As in a study, rows that take only a few combinations of values are alike by chance."""
    numbers = group_numbers(fingerprints(columns, rows))
    return numbers if len(np.unique(numbers)) >= DEFAULT_FOLDS else rows


def _column(name: str, series: Any) -> Column:
    """Dates and durations count as numbers, and pandas' categories as text."""
    series = series.infer_objects()
    if series.dtype.kind in "mM":
        return Column(name, np.where(series.isna(), np.nan, series.dt.as_unit("ms").array.asi8))
    if series.dtype.kind in "biuf" or series.isna().all():
        return Column(name, series.to_numpy(float, na_value=np.nan))
    codes, values = series.factorize()
    return Column(name, None, codes.astype(np.int32), tuple(map(str, values)))
