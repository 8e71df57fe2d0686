"""The one path from a recipe to results, taken by the window, the command line and Python."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from importlib import import_module, metadata
from math import isnan
from pathlib import Path
from platform import python_version
from typing import Any, Generic, Literal

from rarefind import __version__
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments.corrections import corrections_in
from rarefind.experiments.datasets import load_for
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Corrections, Provenance, Run
from rarefind.experiments.speech import holds_sound, with_corrections
from rarefind.experiments.study_type import Model, StudyData, StudyType

DataKind = Literal["table", "corpus"]
LONG_MINUTES = 10
_PACKAGES = {"table": "rarefind.experiments.tables", "corpus": "rarefind.experiments.text"}
_LIBRARIES = ("numpy", "scipy", "scikit-learn", "imbalanced-learn", "python-crfsuite", "numba")


@dataclass(frozen=True, eq=False)
class Trained(Generic[Model]):
    """A model trained on all of the data, with how it was made."""

    kind: DataKind
    recipe: Recipe
    provenance: Provenance
    model: Model
    notes: tuple[str, ...] = ()


def study_type_of(name: DataKind) -> StudyType:
    return import_module(_PACKAGES[name]).STUDY_TYPE


def data_kind(data: Table | Corpus) -> DataKind:
    return "table" if isinstance(data, Table) else "corpus"


def gather(
    recipe: Recipe,
    executor: Executor,
    decisions: Sequence[Decision] = (),
    data: Table | Corpus | None = None,
    test: Table | Corpus | None = None,
) -> StudyData:
    """Loads the recipe's data and test data, unless they are given."""
    if data is None:
        marked = any(decision.about_text for decision in decisions)
        data = load_for(recipe.source, executor, recipe.label, marked)[1]
    if recipe.test and isinstance(data, Table) and data.speech and holds_sound(recipe.test):
        alike = recipe.test.speech.for_model(data.speech)  # measured just as the training data is
        recipe = replace(recipe, test=replace(recipe.test, speech=alike))
    if recipe.test and test is None:
        test = load_for(recipe.test, executor, recipe.label, isinstance(data, Corpus))[1]
    if recipe.test and test is not None and data_kind(test) != data_kind(data):
        raise UserError(
            f"{recipe.test.name} is a {data_kind(test)}, but {recipe.source.name} is a "
            f"{data_kind(data)}. Choose test data of the same kind."
        )
    data = with_corrections(data, recipe.source, decisions, executor)
    if recipe.test and test is not None:
        test = with_corrections(test, recipe.test, decisions, executor)
    return StudyData(data, test, tuple(decisions))


def plan_study(recipe: Recipe, study_data: StudyData, executor: Executor) -> Run:
    """A run with no results yet."""
    report("Planning the study")
    name = data_kind(study_data.data)
    plan = study_type_of(name).plan(recipe, study_data, executor)
    corrections = corrections_in(plan.recipe, study_data, executor)
    plan = replace(plan, notes=(*corrections.notes, *plan.notes))
    return Run(name, plan, _provenance(study_data, corrections))


def slow_warning(runs: Run | Sequence[Run], executor: Executor) -> str:
    """How long planned runs will take, if that is long enough to mention."""
    minutes = (
        sum(run.seconds_left for run in ([runs] if isinstance(runs, Run) else runs))
        / executor.workers
        / 60
    )
    length = f"{minutes / 60:.0f} hours" if minutes > 120 else f"{minutes:.0f} minutes"
    return f"This study will take roughly {length}." if minutes > LONG_MINUTES else ""


def run_study(
    run: Run, study_data: StudyData, executor: Executor, part: tuple[float, float] = (0, 1)
) -> Iterator[Run]:
    """The run as it stands after each fold or failure. Finished configurations are not run again.

    `part` is where its stretch of the progress bar starts, and how long that is.
    """
    left = run.unfinished
    plan = replace(run.plan, configurations=tuple(left), estimates=tuple(left.values()))
    expected = plan.folds * len(plan.configurations)
    report("Training", part[0])
    for event in study_type_of(run.kind).run_folds(plan, study_data, executor):
        run = run.adding(event)
        yield run
        done = sum(
            plan.folds if run.error(c) else len(run.folds_of(c)) for c in plan.configurations
        )
        report("", part[0] + part[1] * done / expected)


def summary(run: Run) -> dict[str, Any]:
    study_type = study_type_of(run.kind)
    results, ranking = [], study_type.ranking(run)
    differences = {
        score.configuration: {
            "difference_from_best": difference,
            "difference_interval": None if isnan(interval[0]) else list(interval),
        }
        for score, (difference, interval) in ranking.against_best().items()
    }
    for configuration in run.plan.configurations:
        entry = {"model": configuration.model, "balance": configuration.balance}
        place = {"filter": configuration.filter, "base_rate": configuration.base_rate}
        if error := run.error(configuration):
            results.append(entry | place | {"seconds": 0.0, "error": error})
        else:
            seconds = {"seconds": run.seconds(configuration)}
            scores = study_type.scores(run, configuration) | differences.get(configuration, {})
            if curve := ranking.learning_curve(configuration):
                scores["learning_curve"] = curve.summary()
            results.append(entry | place | seconds | scores)
    corrections = run.provenance.corrections or Corrections()
    counts = {"corrections": corrections.count, "unplaced_decisions": corrections.unplaced}
    counts["pitch_repairs"] = corrections.repairs
    return {"results": results, "notes": list(run.notes), **counts}


def train_model(recipe: Recipe, study_data: StudyData, executor: Executor) -> Trained:
    report("Training on all of the data")
    name = data_kind(study_data.data)
    model, notes = study_type_of(name).train(recipe, study_data, executor)
    corrections = replace(corrections_in(recipe, study_data, executor), original={})
    provenance = _provenance(study_data, corrections)
    return Trained(name, recipe, provenance, model, (*corrections.notes, *notes))


def apply_model(trained: Trained, source: Source, out: Path, executor: Executor) -> tuple[str, ...]:
    """Write a copy of the source with predictions added. Returns notes."""
    report(f"Applying the model to {source.name}")
    if trained.kind == "table" and trained.model.speech and holds_sound(source):
        from rarefind.experiments.speech.applying import apply_to_recordings

        return apply_to_recordings([trained.model], source, out, executor)
    return study_type_of(trained.kind).apply(trained.model, source, out, executor)


def data_hash(study_data: StudyData) -> str:
    files = (*study_data.data.files, *(() if study_data.test is None else study_data.test.files))
    return hashlib.sha256("".join(file.sha256 for file in files).encode()).hexdigest()


def leads_to_data(run: Run, study_data: StudyData) -> bool:
    """The same files may give other rows or tokens, once their reader has been mended."""
    same_files = data_hash(study_data) == run.provenance.data_hash
    same_kind = data_kind(study_data.data) == run.kind
    return same_files and same_kind and study_type_of(run.kind).fits(run.plan.setup, study_data)


def _provenance(study_data: StudyData, corrections: Corrections) -> Provenance:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Provenance(now, data_hash(study_data), _versions(), corrections)


@cache
def _versions() -> dict[str, str]:
    ours = {"rarefind": __version__, "python": python_version()}
    return ours | {library: metadata.version(library) for library in _LIBRARIES}
