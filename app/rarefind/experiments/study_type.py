"""What a type of study supplies. `experiments.tables` and `experiments.text` each have one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.data.source import Source
from rarefind.evaluation.charts import Chart, Sheet
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import Failure, FoldResult, Plan, Predictions, Run, Setup
from rarefind.experiments.views.pages import Choices, Tab
from rarefind.experiments.views.ranking import Ranking
from rarefind.experiments.views.view import RunView

Data = TypeVar("Data")
Model = TypeVar("Model")
Columns = dict[str, Any]  # by name: an array with an entry for each item, or one value for all


@dataclass(frozen=True, eq=False)
class StudyData(Generic[Data]):
    """What a recipe refers to, loaded."""

    data: Data
    test: Data | None = None
    decisions: tuple[Decision, ...] = ()  # those in force at the recipe's place in the log
    # A Python caller's own estimators and samplers, by name, pickled for the workers. They are
    # here and not in the recipe so that they are never stored.
    estimators: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class ReportContent:
    """What a report says about a run, in its study type's own terms."""

    data: Sheet
    methods: str  # a paragraph for a paper, citing by author and year
    references: tuple[str, ...]
    more_results: tuple[Sheet | Chart, ...]  # besides what the tabs show
    errors: Sheet  # examples


@dataclass(frozen=True)
class StudyType(Generic[Data, Setup, Predictions, Model]):
    """These run on the caller's thread, perhaps in the window's process. They hand anything
    heavy, and anything that imports a learning library, to the executor."""

    setup_type: type[Setup]  # these three are stored with core.codec
    predictions_type: type[Predictions]
    model_type: type[Model]
    plan: Callable[[Recipe, StudyData[Data], Executor], Plan[Setup]]
    run_folds: Callable[
        [Plan[Setup], StudyData[Data], Executor], Iterator[FoldResult[Predictions] | Failure]
    ]
    fits: Callable[[Setup, StudyData[Data]], bool]  # whether its positions mean the same items
    name: Callable[[Configuration], str]
    scores: Callable[[Run[Setup, Predictions], Configuration], dict[str, Any]]  # JSON keys
    # The predictions of each configuration that has any.
    held_out: Callable[[Run[Setup, Predictions], StudyData[Data], Choices], Iterator[Columns]]
    ranking: type[Ranking]
    view: type[RunView]
    tabs: tuple[Tab, ...]  # of the results, in the window and the report
    report: Callable[[Any], ReportContent]  # from a `view`
    train: Callable[[Recipe, StudyData[Data], Executor], tuple[Model, tuple[str, ...]]]  # + notes
    check_model: Callable[[Model], None]  # raises ValueError if using it would be unsafe
    apply: Callable[[Model, Source, Path, Executor], tuple[str, ...]]  # writes; returns notes
