"""A comparison of many data sets as one HTML file."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

import msgspec

from rarefind.core.errors import UserError
from rarefind.core.executor import InlineExecutor
from rarefind.core.folders import RESOURCES
from rarefind.core.wording import listed
from rarefind.evaluation.charts import Chart, Sheet
from rarefind.evaluation.costs import describe_decisions
from rarefind.experiments.comparison import pages
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.comparison.score_table import ScoreTable
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Run
from rarefind.experiments.tables.tuning import describe_tuning
from rarefind.report.html import figure_or_table, html_items, write_page
from rarefind.report.latex import as_latex
from rarefind.report.sheets import as_html, html_sentence


def write_comparison(datasets: Sequence[Dataset], path: Path) -> None:
    """Slow and heavy to import, so call it on the executor."""
    score_table = ScoreTable(datasets)
    if not score_table.tests:
        raise UserError("No data set finished, so there is nothing to report.")
    runs = {each.name: each.run for each in datasets if each.run and each.done}
    first, scores = next(iter(runs.values())), pages.score_sheet(score_table)
    diagram = pages.diagram(score_table)
    results: list[Sheet | Chart] = [diagram, pages.rank_sheet(score_table), scores]
    tested = Sheet(
        "How each was tested",
        ("Data set", "Folds", "Kept apart", "SHA-256 of its files, in part"),
        tuple(
            (name, run.plan.folds, run.plan.recipe.unit, run.provenance.data_hash[:16])
            for name, run in runs.items()
        ),
    )
    described = [pages.dataset_sheet(datasets, InlineExecutor())] if first.kind == "table" else []
    versions = Sheet("Versions", ("Software", "Version"), tuple(first.provenance.versions.items()))
    title = f"{len(score_table.methods)} methods on {len(datasets)} data sets"
    body = Template((RESOURCES / "report_comparison.html").read_text("utf-8")).substitute(
        title=title,
        verdict=html_sentence(score_table.conclusion),
        left_out=html_items(score_table.left_out),
        results="\n".join(map(figure_or_table, results)),
        pairs=as_html(pages.pair_sheet(score_table)),
        latex=escape(as_latex(scores)),
        measure=escape(score_table.measure),
        choices=escape(_tuning_and_costs(first.plan.recipe) if first.kind == "table" else ""),
        data="\n".join(map(as_html, [*described, tested])),
        notes=html_items([f"{name}: {note}" for name, run in runs.items() for note in _notes(run)]),
        recipe=escape(msgspec.json.format(msgspec.json.encode(datasets[0].recipe)).decode()),
        versions=as_html(versions),
    )
    write_page(title, body, path)


def _notes(run: Run) -> list[str]:
    """The recipe on the page is the first data set's, so it does not show the others' columns."""
    left_out = run.plan.recipe.table.exclude
    return [
        *run.notes,
        *[f"Left out by choice: {listed(left_out, len(left_out))}."] * bool(left_out),
    ]


def _tuning_and_costs(recipe: Recipe) -> str:
    sentences = describe_tuning(recipe)
    if recipe.costs:
        sentences.append(describe_decisions(recipe.costs))
    return " ".join(sentences)
