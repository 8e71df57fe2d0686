"""Why a fold's model gave a held-out row its score. A run keeps no models, so it is fitted anew."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.data.table import Table
from rarefind.experiments.results import FoldResult
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.planning import pipeline_spec
from rarefind.experiments.tables.records import Predictions, TableRun
from rarefind.experiments.tables.running import fold_inputs
from rarefind.tables.classifier import Classifier
from rarefind.tables.fitting import fit_classifier
from rarefind.tables.predictors import Stored
from rarefind.tables.shapley import ShapleyValues, explain

TOLERANCE = 1e-3  # another machine may round differently
_CHECKED_ROWS = 200
ANOTHER_MODEL = (
    "Trained again, this model no longer gives the run's scores, perhaps because the software has "
    "changed. Run the study again to see what pushed them."
)


def explain_prediction(
    run: TableRun,
    study_data: StudyData[Table],
    result: FoldResult[Predictions],
    row: int,
    classes: Sequence[int],
) -> ShapleyValues:
    """For a worker. Of the sum of these classes' scores, for a row that `result` predicted."""
    recipe, setup, made = run.plan.recipe, run.plan.setup, result.predictions
    place = result.configuration, result.fold
    training, columns, _, seed = fold_inputs(
        recipe, setup, study_data.data, study_data.test, *place
    )
    key = cache.make_key("fold's model", recipe, run.provenance, place, made.scores[:_CHECKED_ROWS])
    if (classifier := cache.fetch(key, Classifier)) is None:
        spec = pipeline_spec(recipe, study_data, result.configuration)
        classifier, _ = fit_classifier(training, spec, seed)
        if isinstance(classifier.predictor, Stored):
            cache.store(key, classifier)
    if not made.calibrated:
        classifier = replace(classifier, calibration=None)
    checked = (made.rows == row) | (np.arange(len(made.rows)) < _CHECKED_ROWS)
    _, scores = classifier.predict(columns, made.rows[checked])
    if not np.allclose(scores, made.scores[checked], 0, TOLERANCE):
        raise UserError(ANOTHER_MODEL)
    return explain(classifier, training, columns, row, classes)
