"""A comparison is a study of each data set, run one after another on the one study path."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath

from rarefind.core.errors import UserError, WorkerError
from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.core.wording import listed
from rarefind.data.decisions import Decision
from rarefind.data.source import EACH_FILE, Source
from rarefind.data.table import Table
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import Run
from rarefind.experiments.study import gather, plan_study, run_study, study_type_of
from rarefind.experiments.study_type import StudyData
from rarefind.formats.names import unique_names

Check = Callable[[Source, StudyData], None]  # raises UserError for data that is not to be studied


@dataclass(frozen=True, eq=False)
class Dataset:
    """One line of a comparison."""

    name: str
    recipe: Recipe
    run: Run | None = None  # with the folds of the configurations that have finished, and no others
    problem: str = ""  # why it could not be studied
    done: bool = False
    run_id: int | None = None  # once its run is saved in a project
    estimators: dict[str, bytes] = field(default_factory=dict)  # as in StudyData

    def gather(self, executor: Executor, decisions: Sequence[Decision] = ()) -> StudyData:
        return replace(gather(self.recipe, executor, decisions), estimators=self.estimators)

    def afresh(self) -> "Dataset":
        return Dataset(self.name, self.recipe, estimators=self.estimators)

    @cached_property
    def scores(self) -> dict[Configuration, float]:
        if not (self.run and self.done):
            return {}
        ranking = study_type_of(self.run.kind).ranking(self.run)
        return {score.configuration: score.value for score in ranking.scores}

    def ranked_by(self, measure: str) -> "Dataset":
        if not self.run:
            return self
        plan = replace(self.run.plan, recipe=replace(self.run.plan.recipe, rank_by=measure))
        recipe = replace(self.recipe, rank_by=measure)
        return replace(self, recipe=recipe, run=replace(self.run, plan=plan))


def calibrating(recipe: Recipe, wanted: bool) -> Recipe:
    """Planning still calibrates for a measure or for costs that need it."""
    return replace(recipe, table=replace(recipe.table, calibrate=wanted))


def with_dataset(source: Source, name: str) -> Source:
    return replace(source, options=replace(source.options, dataset=name))


def datasets_in(recipe: Recipe, executor: Executor) -> list[Dataset]:
    """One for each of the recipe's paths, or for each of the different tables in one. The files of
    a lone folder are compared even if they could be joined, since that is what was asked."""
    alone, found = len(recipe.source.paths) == 1, []
    for path in recipe.source.paths:
        source = replace(recipe.source, paths=(path,))
        try:
            data = load(with_dataset(source, EACH_FILE) if alone else source, executor)
        except (UserError, WorkerError):  # planning says so, beside the data set's name
            if alone:
                raise
            data = None
        parts = data.datasets if isinstance(data, Table) else ()
        found += [(name, with_dataset(source, name)) for name in parts] or [(source.name, source)]
    if len(found) < 2:
        raise UserError(f"{recipe.source.name} is one data set. Name two or more to compare.")
    return named_datasets(recipe, found)


def named_datasets(recipe: Recipe, sources: Sequence[tuple[str, Source]]) -> list[Dataset]:
    """Under their files' names, without the suffixes unless only those tell them apart."""
    names = [name.removesuffix(PurePath(name).suffix) for name, _ in sources]
    if len(set(names)) < len(names):
        names = unique_names([name for name, _ in sources])
    return [Dataset(n, replace(recipe, source=s)) for n, (_, s) in zip(names, sources, strict=True)]


def with_own_columns(
    datasets: Sequence[Dataset], labels: Mapping[str, str], groups: Mapping[str, str]
) -> list[Dataset]:
    """With the class and the group that are given for some of them, by their names."""
    names = [each.name for each in datasets]
    if unknown := [name for name in (*labels, *groups) if name not in names]:
        raise UserError(f"There is no data set “{unknown[0]}”. They are {listed(names, 30)}.")

    def own(name: str, recipe: Recipe) -> Recipe:
        label, group = labels.get(name, recipe.label), groups.get(name, recipe.group)
        return replace(recipe, label=label, group=group)

    return [replace(each, recipe=own(each.name, each.recipe)) for each in datasets]


def plan_comparison(
    datasets: Sequence[Dataset],
    executor: Executor,
    decisions: Sequence[Decision] = (),
    check: Check = lambda *_: None,
) -> list[Dataset]:
    """Whatever has finished is kept, unless its data or the software has changed since."""
    planned: list[Dataset] = []
    for number, dataset in enumerate(datasets):
        report(f"Planning {dataset.name}", number / len(datasets))
        try:
            study_data = dataset.gather(executor, decisions)
            check(dataset.recipe.source, study_data)
            recipe = dataset.recipe
            if not isinstance(study_data.data, Table):  # only tables have that choice
                recipe = calibrating(recipe, True)
            run = plan_study(recipe, study_data, executor)
            first = next((each for each in planned if each.run), None)
            if first and first.run and first.run.kind != run.kind:
                raise UserError(f"It is a {run.kind}, but {first.name} is a {first.run.kind}.")
        except (UserError, WorkerError) as error:
            planned.append(replace(dataset.afresh(), problem=str(error), done=True))
            continue
        old, run_id = dataset.run, None
        if old and replace(old.provenance, started=run.provenance.started) == run.provenance:
            run = replace(old, plan=run.plan)
            run_id = dataset.run_id
        planned.append(replace(dataset.afresh(), run=run, done=run.complete, run_id=run_id))
    return planned


def check_studied(planned: Sequence[Dataset]) -> None:
    if not any(each.run for each in planned):
        raise UserError(f"None of the data can be studied. {planned[0].name}: {planned[0].problem}")


def run_comparison(
    datasets: Sequence[Dataset],
    local: Executor,
    executor: Executor,
    decisions: Sequence[Decision] = (),
) -> Iterator[tuple[int, Dataset]]:
    """A planned data set and its position, each time that one of its configurations ends.

    The data is read by `local`, and the folds are run by `executor`.
    """
    whole, spent = sum(each.run.seconds_left for each in datasets if each.run) or 1.0, 0.0
    for number, dataset in enumerate(datasets):
        if dataset.done or not (kept := dataset.run):
            continue
        part, spent = (spent / whole, kept.seconds_left / whole), spent + kept.seconds_left
        try:
            study_data = dataset.gather(local, decisions)
        except UserError as error:  # it has gone since it was planned
            yield number, replace(dataset, problem=str(error), done=True)
            continue
        for run in run_study(kept, study_data, executor, part):
            left = run.unfinished
            if ended := [each for each in kept.unfinished if each not in left]:
                folds = (fold for each in ended for fold in run.folds_of(each))
                kept = replace(run, results=(*kept.results, *folds))
                yield number, replace(dataset, run=kept, done=kept.complete)
