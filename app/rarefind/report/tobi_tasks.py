"""The six ToBI tasks as one HTML file."""

from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template

import msgspec

from rarefind.core.errors import UserError
from rarefind.core.folders import RESOURCES
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.speech import six_tasks
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables import STUDY_TYPE
from rarefind.experiments.views.tabs import reported
from rarefind.report.html import figure_or_table, html_items, write_page
from rarefind.report.sheets import as_html, html_sentence
from rarefind.speech.tasks import TASKS

_TABS = "Overview", "Classes and groups"


def write_tasks_report(
    datasets: Mapping[str, Dataset], data: Mapping[str, StudyData], path: Path
) -> None:
    """Both are by task. Slow and heavy to import, so call it on the executor."""
    runs = {task: each.run.without_unfinished() for task, each in datasets.items() if each.run}
    views = {
        task: STUDY_TYPE.view(ranking, data[task], {"anonymous": True})
        for task, run in runs.items()
        if task in data and (ranking := STUDY_TYPE.ranking(run)).scores
    }
    if not views:
        raise UserError("No task has finished, so there is nothing to report.")
    tabs = [tab for tab in STUDY_TYPE.tabs if tab.title in _TABS]
    sections, references = [], set[str]()
    for task, view in views.items():
        content, ranking, best = STUDY_TYPE.report(view), view.ranking, view.configuration
        verdict = ranking.chance_warning(best) or ranking.conclusion(best)
        notes = html_items([*data[task].data.notes, *runs[task].notes])
        references.update(content.references)
        sections += [
            f"<h2>{escape(TASKS[task].name)}</h2>",
            f"<p>{html_sentence(f'{view.score.name}: {view.headline}. {verdict}')}</p>",
            *map(figure_or_table, reported(view, tabs)),
            f"<p>{html_sentence(content.methods)}</p>",
            f"<details><summary>Notes on the data</summary><ul>{notes}</ul></details>",
        ]
    summary = Sheet(
        "The best strategy for each task",
        ("Task", "Strategy", "Score (95% interval)"),
        tuple((TASKS[task].name, view.score.name, view.headline) for task, view in views.items()),
        "The best of several is chosen on these same words, so it is a little optimistic.",
    )
    halves = six_tasks.DETECTION, six_tasks.CLASSIFICATION
    tables = summary, *(six_tasks.six_task_sheet(half, datasets) for half in halves)
    first = runs[next(iter(views))]
    recipe, provenance = first.plan.recipe, first.provenance
    tested = six_tasks.how_tested(recipe) + f" {six_tasks.CORRECTED}" * bool(recipe.decisions)
    title = f"ToBI tasks in {recipe.source.name}"
    body = Template((RESOURCES / "report_tasks.html").read_text("utf-8")).substitute(
        title=html_sentence(title),
        started=escape(provenance.started.replace("T", " ").replace("+00:00", " UTC")),
        tested=html_sentence(tested),
        tables="\n".join(map(as_html, tables)),
        tasks="\n".join(sections),
        recipe=escape(msgspec.json.format(msgspec.json.encode(recipe)).decode()),
        data_hash=escape(provenance.data_hash),
        versions=as_html(
            Sheet("Versions", ("Software", "Version"), (*provenance.versions.items(),))
        ),
        references=html_items(sorted(references)),
    )
    write_page(title, body, path)
