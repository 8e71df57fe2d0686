"""A saved model for tables, with scikit-learn's ways of predicting."""

import warnings
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from rarefind.api.data import Data, source_of
from rarefind.core.errors import UserError
from rarefind.core.processes import usable_cores
from rarefind.core.threads import on_cores
from rarefind.data.corpus import Corpus
from rarefind.data.table import Table
from rarefind.experiments.study import Trained
from rarefind.experiments.tables.applying import UNCALIBRATED, predict_rows
from rarefind.experiments.tables.training import TableModel
from rarefind.tables.matrix import class_values
from rarefind.tables.predictors import Prediction


@dataclass(frozen=True, eq=False)
class SavedModel:
    """It matches columns by name, and refuses what `apply` refuses. Notes come as warnings."""

    path: Path
    trained: Trained = field(repr=False)

    @property
    def classes_(self) -> np.ndarray:
        """Sorted, as in scikit-learn."""
        return np.sort(class_values(self._model.classes))

    def predict(self, data: Data) -> np.ndarray:
        """None for a row in which too little was measured."""
        predicted, classes = self._predict(data)[0], class_values(self._model.classes)
        if (predicted < 0).any():
            classes = np.array([*classes.tolist(), None], object)
        return classes[predicted]

    def predict_proba(self, data: Data) -> np.ndarray:
        """A column for each of `classes_`; NaN for a row in which too little was measured."""
        if self._model.classifier.calibration is None:
            warnings.warn(UNCALIBRATED, stacklevel=2)
        return self._predict(data)[1][:, np.argsort(class_values(self._model.classes))]

    @property
    def _model(self) -> TableModel:
        if self.trained.kind != "table":
            raise UserError(f"{self.path.name} finds spans in texts. Use rarefind.apply with it.")
        return self.trained.model

    def _predict(self, data: Data) -> Prediction:
        if isinstance(data, Corpus):
            raise UserError("This model classifies the rows of a table, but the data is a text.")
        notes: list[str] = []
        rows = data if isinstance(data, Table) else source_of(data)
        prediction = on_cores(usable_cores(), predict_rows, self._model, rows, notes)
        for note in dict.fromkeys(notes):
            warnings.warn(note, stacklevel=3)
        return prediction
