"""Rarefind from Python. These take the same path as the window and the command line."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rarefind.core.executor import Executor
from rarefind.core.processes import ProcessExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments import datasets, study
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Run
from rarefind.experiments.study_type import StudyData
from rarefind.formats.destinations import check_destination
from rarefind.project import model_file
from rarefind.report.html import write_report

Data = str | Path | Source


@dataclass(frozen=True, eq=False)
class Results:
    run: Run  # the plan, and every fold's held-out predictions
    study_data: StudyData

    @property
    def scores(self) -> list[dict[str, Any]]:
        """One entry for each configuration, with the keys of `rarefind run --json`."""
        return study.summary(self.run)["results"]

    def save_report(self, path: str | Path) -> None:
        recipe = self.run.plan.recipe
        check_destination(Path(path), recipe.source, recipe.test)
        write_report(self.run, self.study_data, Path(path))


def load(data: Data) -> Table | Corpus:
    with ProcessExecutor() as executor:
        return datasets.load(_source(data), executor)


def stream(data: Data | Recipe, scheduler: str | None = None, **choices: Any) -> Iterator[Results]:
    """The results so far, after each fold. `choices` are fields of Recipe."""
    recipe = _recipe(data, choices)
    with _executors(scheduler) as (local, executor):
        study_data = study.gather(recipe, local)
        for so_far in study.run_study(
            study.plan_study(recipe, study_data, local), study_data, executor
        ):
            yield Results(so_far, study_data)


def run(data: Data | Recipe, scheduler: str | None = None, **choices: Any) -> Results:
    return deque(stream(data, scheduler, **choices), maxlen=1)[0]


def train(data: Data | Recipe, out: str | Path, **choices: Any) -> tuple[str, ...]:
    """Train on all of the data and save the model. Returns notes."""
    recipe = _recipe(data, choices)
    check_destination(Path(out), recipe.source, recipe.test)
    with ProcessExecutor() as executor:
        trained = study.train_model(recipe, study.gather(recipe, executor), executor)
    model_file.save_model(trained, Path(out))
    return trained.notes


def apply(
    model: str | Path, data: Data, out: str | Path, scheduler: str | None = None
) -> tuple[str, ...]:
    """Write a copy of the data with a saved model's predictions. Returns notes."""
    check_destination(Path(out), model, _source(data), folder=True)
    with _executors(scheduler) as (local, executor):
        trained = local.call(model_file.load_model, Path(model))
        return study.apply_model(trained, _source(data), Path(out), executor)


@contextmanager
def _executors(scheduler: str | None) -> Iterator[tuple[Executor, Executor]]:
    with ProcessExecutor() as local, cluster_or(local, scheduler) as executor:
        yield local, executor


def _source(data: Data) -> Source:
    return data if isinstance(data, Source) else Source.at(data)


def _recipe(data: Data | Recipe, choices: dict[str, Any]) -> Recipe:
    for name in choices.keys() & {"models", "balances", "filters", "base_rates"}:
        value = choices[name]
        choices[name] = (
            tuple(value) if isinstance(value, Sequence) and not isinstance(value, str) else (value,)
        )
    if choices.get("test"):
        choices["test"] = _source(choices["test"])
    return replace(data if isinstance(data, Recipe) else Recipe(_source(data)), **choices)
