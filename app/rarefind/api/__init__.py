"""Rarefind from Python. These take the same path as the window and the command line."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rarefind.api.arguments import StudyRequest, as_path, study_request
from rarefind.api.comparing import ComparedResults, ManyData, datasets_asked
from rarefind.api.data import Data, load_data, readable_source, source_of
from rarefind.api.results import Results
from rarefind.api.saved_model import SavedModel
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.processes import ProcessExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.table import Table
from rarefind.experiments import recipe as recipes
from rarefind.experiments import study
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.comparison.running import check_studied, plan_comparison, run_comparison
from rarefind.experiments.comparison.score_table import ScoreTable
from rarefind.experiments.recipe import Recipe, refuse_callers_own
from rarefind.formats.destinations import check_destination
from rarefind.project import model_file


def load(data: Data) -> Table | Corpus:
    with ProcessExecutor() as executor:
        return load_data(data, executor)


def stream(data: Data | Recipe, scheduler: str | None = None, **choices: Any) -> Iterator[Results]:
    """The results so far, after each fold. `choices` are fields of Recipe."""
    return _stream(study_request(data, choices), scheduler)


def run(data: Data | Recipe, scheduler: str | None = None, **choices: Any) -> Results:
    return deque(stream(data, scheduler, **choices), maxlen=1)[0]


def compare(data: ManyData, scheduler: str | None = None, **choices: Any) -> ComparedResults:
    """Study each data set as `run` does, and rank the methods over them all."""
    with _executors(scheduler) as (local, executor):
        datasets = plan_comparison(datasets_asked(data, choices, local), local)
        check_studied(datasets)
        for number, dataset in run_comparison(tuple(datasets), local, executor):
            datasets[number] = dataset
        results = {d.name: Results(d.run, d.gather(local)) for d in datasets if d.run and d.scores}
    return ComparedResults(ScoreTable(datasets), results)


def train(data: Data | Recipe, out: str | Path, **choices: Any) -> tuple[str, ...]:
    """Train on all of the data and save the model. Returns notes."""
    request, out = study_request(data, choices), as_path(out, "out")
    recipe = request.recipe
    refuse_callers_own(recipe)
    check_destination(out, recipe.source, recipe.test)
    with ProcessExecutor() as executor:
        trained = study.train_model(recipe, request.gather(executor), executor)
    model_file.save_model(trained, out)
    return trained.notes


def load_model(path: str | Path) -> SavedModel:
    with ProcessExecutor() as executor:
        return _opened(as_path(path, "path"), executor)


def apply(
    model: str | Path | SavedModel, data: Data, out: str | Path, scheduler: str | None = None
) -> tuple[str, ...]:
    """Write a copy of the data with a saved model's predictions. Returns notes."""
    source, out = source_of(data), as_path(out, "out")
    with _executors(scheduler) as (local, executor):
        if not isinstance(model, SavedModel):
            model = _opened(as_path(model, "model"), local)
        check_destination(out, model.path, source, folder=True)
        source = readable_source(data, source, local)
        return study.apply_model(model.trained, source, out, executor)


def save_recipe(recipe: Recipe, path: str | Path) -> None:
    if not isinstance(recipe, Recipe):
        raise UserError(f"`recipe` must be a Recipe, not {type(recipe).__name__}.")
    recipes.save_recipe(study_request(recipe, {}).recipe, as_path(path, "path"))


def load_recipe(path: str | Path) -> Recipe:
    return recipes.load_recipe(as_path(path, "path"))


def _opened(path: Path, executor: Executor) -> SavedModel:
    return SavedModel(path, executor.call(model_file.load_model, path))


def _stream(request: StudyRequest, scheduler: str | None) -> Iterator[Results]:
    with _executors(scheduler) as (local, executor):
        study_data = request.gather(local)
        planned = study.plan_study(request.recipe, study_data, local)
        for so_far in study.run_study(planned, study_data, executor):
            yield Results(so_far, study_data)


@contextmanager
def _executors(scheduler: str | None) -> Iterator[tuple[Executor, Executor]]:
    if not isinstance(scheduler, str | None):
        raise UserError(
            "`scheduler` is the address of a Dask scheduler. Name any other argument, as in "
            "run(data, label=…)."
        )
    with ProcessExecutor() as local, cluster_or(local, scheduler) as executor:
        yield local, executor
