"""A project's runs, saved fold by fold."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rarefind.core import codec
from rarefind.core.progress import checkpoint
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Failure, FoldResult, Run
from rarefind.experiments.study import study_type_of, summary
from rarefind.project.project import Project
from rarefind.project.sources import relocated


@dataclass(frozen=True)
class SavedRun:
    id: int
    started: str
    title: str


def saved_runs(project: Project) -> list[SavedRun]:
    """Newest first."""
    rows = project.query("SELECT id, started, title FROM runs ORDER BY id DESC")
    return [SavedRun(number, str(started), str(title)) for number, started, title in rows]


def latest_recipe(project: Project, kind: str) -> Recipe | None:
    query = "SELECT plan FROM runs WHERE kind = ? ORDER BY id DESC LIMIT 1"
    for (packed,) in project.query(query, [kind]):
        with suppress(ValueError):  # a damaged run is reported when it is opened
            return codec.unpack(packed, Run).plan.recipe
    return None


def begin_run(project: Project, run: Run, title: str) -> int:
    row = [run.kind, run.provenance.started, title, codec.pack(run)]
    with project.transaction() as database:
        cursor = database.execute("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?)", row)
    assert cursor.lastrowid
    return cursor.lastrowid


def extend_run(project: Project, run_id: int, before: Run, after: Run) -> None:
    """Save what `after` has gained."""
    events = (*after.results[len(before.results) :], *after.failures[len(before.failures) :])
    rows = [(run_id, isinstance(event, Failure), codec.pack(event)) for event in events]
    with project.transaction() as database:
        database.executemany("INSERT INTO run_events VALUES (NULL, ?, ?, ?)", rows)


def load_run(project: Project, run_id: int) -> Run:
    """The configurations that finished or failed."""
    try:
        ((name, packed),) = project.query("SELECT kind, plan FROM runs WHERE id = ?", [run_id])
        study_type: Any = study_type_of(name)
        run_type = Run[study_type.setup_type, study_type.predictions_type]
        run: Run = codec.unpack(packed, run_type, _upgrade_plan)
        for (event_id,) in project.query("SELECT id FROM run_events WHERE run = ?", [run_id]):
            checkpoint()
            ((failed, packed),) = project.query(
                "SELECT failed, event FROM run_events WHERE id = ?", [event_id]
            )
            event_type = Failure if failed else FoldResult[study_type.predictions_type]
            run = run.adding(codec.unpack(packed, event_type))
        run = run.without_unfinished()
        summary(run)  # predictions that do not fit their plan fail here, not in a view
    except (ValueError, LookupError, TypeError) as error:
        raise project.damaged(f"run {run_id}: {error}") from error
    recipe = replace(run.plan.recipe, source=relocated(project, run.plan.recipe.source))
    return replace(run, plan=replace(run.plan, recipe=recipe))


def _upgrade_plan(run: dict[str, Any]) -> None:
    """Format 1 had another name for a table's duplicate rows."""
    for rows in map(run["plan"]["setup"].get, ("training", "test")):
        if rows and "twins" in rows:
            rows["duplicates"] = rows.pop("twins")


def delete_run(project: Project, run_id: int) -> None:
    with project.transaction() as database:
        database.execute("DELETE FROM run_events WHERE run = ?", [run_id])
        database.execute("DELETE FROM runs WHERE id = ?", [run_id])
