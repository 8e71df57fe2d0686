"""A model trained on all of a table."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.threads import on_cores
from rarefind.core.wording import listed
from rarefind.data.source import SpeechOptions
from rarefind.data.table import Table
from rarefind.evaluation.costs import Costs, check_costs
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.matching import standardising_group, summaries_of
from rarefind.experiments.tables.planning import check_choices, pipeline_spec, with_rare_class
from rarefind.experiments.tables.preparing import label_of, prepare
from rarefind.experiments.tables.running import training_table
from rarefind.experiments.tables.scoring import configuration_name, describe_blend
from rarefind.experiments.tables.splits import without_chance_duplicates
from rarefind.experiments.tables.tuning import describe_chosen
from rarefind.formats.tables.common.units import split_name
from rarefind.tables.classifier import Classifier
from rarefind.tables.feature_checks import FeatureSummary, assumed_summary
from rarefind.tables.fitting import fit_classifier
from rarefind.tables.models import AUTO
from rarefind.tables.predictors import Stored, require


@dataclass(frozen=True, eq=False)
class TableModel:
    classes: tuple[str, ...]
    classifier: Classifier
    standardise_by: str | None = None  # a column
    threshold: tuple[int, float] | None = None  # a class, and the score from which it is predicted
    speech: SpeechOptions | None = None  # how its table was made from recordings
    threshold_is_probability: bool = False  # else it applies to the uncalibrated score
    summaries: tuple[FeatureSummary, ...] = ()  # of the features; models of format 1 have none
    costs: Costs = field(default_factory=dict)  # which set its decisions, if there are any
    label: str = ""  # the class column; earlier models did not keep it
    renamed: dict[str, str] = field(default_factory=dict)  # its classes, as typed and as learned

    @cached_property
    def expected(self) -> tuple[FeatureSummary, ...]:
        return self.summaries or tuple(
            assumed_summary(feature, split_name(feature.name)[1])
            for feature in self.classifier.features
        )

    def check(self) -> None:
        require(self.classifier.classes == len(self.classes), "the number of classes is wrong")
        if self.threshold:
            require(0 <= self.threshold[0] < len(self.classes), "the threshold's class is unknown")
        require(len(self.expected) == len(self.classifier.features), "a feature is unknown")
        require(self.classifier.calibration or not self.costs, "its costs have no probabilities")
        check_costs(self.costs, self.classes)
        self.classifier.check()


def train(
    recipe: Recipe, study_data: StudyData[Table], executor: Executor
) -> tuple[TableModel, tuple[str, ...]]:
    check_choices(recipe)
    if len(recipe.models) > 1 or len(recipe.balances) > 1:
        raise UserError("A saved model has one model and one strategy. Choose one of each.")
    if (threshold := recipe.table.threshold) is not None and not 0 <= threshold <= 1:
        raise UserError(f"The threshold must be from 0 to 1, not {threshold:g}.")
    recipe, study_data = replace(recipe, test=None), replace(study_data, test=None)
    return executor.call(on_cores, executor.workers, _train, recipe, study_data)


def _train(recipe: Recipe, study_data: StudyData[Table]) -> tuple[TableModel, tuple[str, ...]]:
    recipe, setup, notes = prepare(recipe, study_data, scored=False)
    # Its inner folds must part the rows as a study's do. The notes are of a study's own folds.
    setup = without_chance_duplicates(recipe, setup, study_data.data, notes=[])
    check_costs(recipe.costs, setup.classes)
    (model,) = recipe.models or (AUTO,)
    balance = next((each for each in recipe.balances if each != AUTO), "weight")
    configuration = Configuration(model, AUTO if model == AUTO else balance)
    if model == AUTO and balance in recipe.balances:
        notes.append(f"Auto balances for itself. To use “{balance}”, name another model.")
    if recipe.table.rare_class:
        with_rare_class(recipe, setup, notes)  # which checks it
    training = training_table(recipe, setup, study_data.data, setup.training.labelled)
    spec = replace(pipeline_spec(recipe, study_data, configuration), calibrate=True)
    classifier, fit_notes = fit_classifier(training, spec, recipe.seed)
    if not isinstance(classifier.predictor, Stored):
        raise UserError(f"{configuration_name(configuration)} can be studied, but not saved.")
    notes += [
        *fit_notes,
        f"Trained {configuration_name(configuration)} on {len(training.rows):,} rows.",
    ]
    if classifier.blend:
        notes.append(describe_blend(classifier.blend))
    if classifier.chosen:
        notes.append(describe_chosen(classifier.chosen, spec.tune_by))
    # New data need not have the columns that were dropped.
    classifier = replace(
        classifier, features=tuple(f for f in classifier.features if not f.dropped)
    )
    features = [feature.name for feature in classifier.features]
    if len(features) < len(setup.features):
        notes.append(f"Of {len(setup.features):,} columns, it uses only {listed(features, 30)}.")

    if recipe.costs:
        notes.append("It gives each row the class that costs least.")

    threshold = None
    if recipe.table.threshold is not None:
        named = recipe.table.threshold_class or recipe.table.rare_class
        flagging = replace(recipe, table=replace(recipe.table, rare_class=named))
        rare = with_rare_class(flagging, setup, notes).table.rare_class
        threshold = setup.classes.index(rare), recipe.table.threshold
        score = "probability" if recipe.table.threshold_is_probability else "uncalibrated score"
        notes.append(f"It predicts “{rare}” where its {score} is {threshold[1]:.3g} or more.")
    trained = TableModel(
        setup.classes,
        classifier,
        standardising_group(recipe),
        threshold,
        study_data.data.speech,
        recipe.table.threshold_is_probability,
        summaries_of(study_data.data, features, training.rows, training.gold),
        recipe.costs,
        label_of(recipe),
        recipe.table.rename,
    )
    return trained, tuple(notes)
