"""Studies of skewed classes in a table."""

from rarefind.experiments.study_type import StudyType
from rarefind.experiments.tables.applying import apply, predict_table
from rarefind.experiments.tables.held_out import held_out
from rarefind.experiments.tables.learning_tab import learning_curve
from rarefind.experiments.tables.planning import plan
from rarefind.experiments.tables.records import Predictions, Setup, TableRun, fits
from rarefind.experiments.tables.report import report
from rarefind.experiments.tables.running import run_folds
from rarefind.experiments.tables.score_tabs import costs, curves
from rarefind.experiments.tables.scoring import TableRanking, configuration_name, pooled, scores
from rarefind.experiments.tables.training import TableModel, train
from rarefind.experiments.tables.view import TableView, classes_and_groups, features_and_errors
from rarefind.experiments.views.pages import Tab
from rarefind.experiments.views.tabs import COMMON_TABS

__all__ = ["STUDY_TYPE", "TableModel", "TableRun", "pooled", "predict_table"]

TABS = (
    *COMMON_TABS,
    Tab("Curves", curves, further="ROC curves, and how far the probabilities can be trusted."),
    Tab("Costs", costs, further="Say what each mistake costs, and decide by that."),
    Tab("More labels?", learning_curve, further="Would labelling more help? The learning curve."),
    Tab(
        "Classes and groups",
        classes_and_groups,
        further="Where does it do well, and badly?",
    ),
    Tab(
        "Features and errors",
        features_and_errors,
        further="What does the model rely on, and what did tuning choose?",
    ),
)

STUDY_TYPE = StudyType(
    setup_type=Setup,
    predictions_type=Predictions,
    model_type=TableModel,
    plan=plan,
    run_folds=run_folds,
    fits=fits,
    name=configuration_name,
    scores=scores,
    held_out=held_out,
    ranking=TableRanking,
    view=TableView,
    tabs=TABS,
    report=report,
    train=train,
    check_model=TableModel.check,
    apply=apply,
)
