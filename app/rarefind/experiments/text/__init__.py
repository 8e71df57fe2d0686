"""Studies of rare starts in text."""

from rarefind.experiments.study_type import StudyType
from rarefind.experiments.text import models, planning, records, report, running, scoring, view
from rarefind.experiments.text.held_out import held_out
from rarefind.text.model import TextModel

STUDY_TYPE = StudyType(
    setup_type=records.TextSetup,
    predictions_type=records.TextPredictions,
    model_type=TextModel,
    plan=planning.plan,
    run_folds=running.run_folds,
    fits=records.fits,
    name=records.name,
    scores=scoring.scores,
    held_out=held_out,
    ranking=scoring.TextRanking,
    view=view.TextView,
    tabs=view.TABS,
    report=report.report,
    train=models.train,
    check_model=TextModel.check,
    apply=models.apply,
)
