"""The one path from a recipe to results, taken by the window, the command line and Python."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from importlib import import_module, metadata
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
from rarefind.experiments.datasets import load
from rarefind.experiments.kinds import Kind, Material, Model
from rarefind.experiments.original_scores import original_recall
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Corrections, Provenance, Run
from rarefind.experiments.speech import holds_sound

KindName = Literal["table", "corpus"]
LONG_MINUTES = 10
_PACKAGES = {"table": "rarefind.experiments.tables", "corpus": "rarefind.experiments.text"}
_LIBRARIES = ("numpy", "scipy", "scikit-learn", "imbalanced-learn", "python-crfsuite", "numba")


@dataclass(frozen=True, eq=False)
class Trained(Generic[Model]):
    """A model trained on all of the data, with how it was made."""

    kind: KindName
    recipe: Recipe
    provenance: Provenance
    model: Model
    notes: tuple[str, ...] = ()


def kind_named(name: KindName) -> Kind:
    return import_module(_PACKAGES[name]).KIND


def kind_name(data: Table | Corpus) -> KindName:
    return "table" if isinstance(data, Table) else "corpus"


def gather(recipe: Recipe, executor: Executor, decisions: Sequence[Decision] = ()) -> Material:
    data = load(recipe.source, executor)
    if recipe.test and isinstance(data, Table) and data.speech and holds_sound(recipe.test):
        alike = recipe.test.speech.for_model(data.speech)  # measured just as the training data is
        recipe = replace(recipe, test=replace(recipe.test, speech=alike))
    test = load(recipe.test, executor) if recipe.test else None
    if recipe.test and test is not None and kind_name(test) != kind_name(data):
        raise UserError(
            f"{recipe.test.name} is a {kind_name(test)}, but {recipe.source.name} is a "
            f"{kind_name(data)}. Choose test data of the same kind."
        )
    return Material(data, test, tuple(decisions))


def plan_study(recipe: Recipe, material: Material, executor: Executor) -> Run:
    """A run with no results yet."""
    report("Planning the study")
    name = kind_name(material.data)
    plan = kind_named(name).plan(recipe, material, executor)
    corrections = corrections_in(plan.recipe, material, executor)
    plan = replace(plan, notes=(*corrections.notes, *plan.notes))
    return Run(name, plan, _provenance(material, corrections))


def slow_warning(run: Run, executor: Executor) -> str:
    """How long a planned run will take, if that is long enough to mention."""
    minutes = sum(run.plan.estimates) / executor.workers / 60
    length = f"{minutes / 60:.0f} hours" if minutes > 120 else f"{minutes:.0f} minutes"
    return f"This study will take roughly {length}." if minutes > LONG_MINUTES else ""


def run_study(run: Run, material: Material, executor: Executor) -> Iterator[Run]:
    """The run as it stands after each fold or failure."""
    plan = run.plan
    expected = plan.folds * len(plan.configurations)
    report("Training", 0)
    for event in kind_named(run.kind).run_folds(plan, material, executor):
        run = run.adding(event)
        yield run
        done = sum(
            plan.folds if run.error(c) else len(run.folds_of(c)) for c in plan.configurations
        )
        report("", done / expected)


def summary(run: Run) -> dict[str, Any]:
    kind = kind_named(run.kind)
    results = []
    for configuration in run.plan.configurations:
        entry = {"model": configuration.model, "balance": configuration.balance}
        place = {"filter": configuration.filter, "base_rate": configuration.base_rate}
        if error := run.error(configuration):
            results.append(entry | place | {"seconds": 0.0, "error": error})
        else:
            seconds = {"seconds": run.seconds(configuration)}
            results.append(entry | place | seconds | kind.scores(run, configuration))
            if (original := original_recall(run, configuration)) is not None:
                results[-1]["original_average_recall"] = original
    corrections = run.provenance.corrections or Corrections()
    counts = {"corrections": corrections.count, "unplaced_decisions": corrections.unplaced}
    return {"results": results, "notes": list(run.notes), **counts}


def train_model(recipe: Recipe, material: Material, executor: Executor) -> Trained:
    report("Training on all of the data")
    name = kind_name(material.data)
    model, notes = kind_named(name).train(recipe, material, executor)
    corrections = replace(corrections_in(recipe, material, executor), original={})
    provenance = _provenance(material, corrections)
    return Trained(name, recipe, provenance, model, (*corrections.notes, *notes))


def apply_model(trained: Trained, source: Source, out: Path, executor: Executor) -> tuple[str, ...]:
    """Write a copy of the source with predictions added. Returns notes."""
    report(f"Applying the model to {source.name}")
    if trained.kind == "table" and trained.model.speech and holds_sound(source):
        from rarefind.experiments.speech.applying import apply_to_recordings

        return apply_to_recordings([trained.model], source, out, executor)
    return kind_named(trained.kind).apply(trained.model, source, out, executor)


def data_hash(material: Material) -> str:
    files = (*material.data.files, *(() if material.test is None else material.test.files))
    return hashlib.sha256("".join(file.sha256 for file in files).encode()).hexdigest()


def _provenance(material: Material, corrections: Corrections) -> Provenance:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Provenance(now, data_hash(material), _versions(), corrections)


@cache
def _versions() -> dict[str, str]:
    ours = {"rarefind": __version__, "python": python_version()}
    return ours | {library: metadata.version(library) for library in _LIBRARIES}
