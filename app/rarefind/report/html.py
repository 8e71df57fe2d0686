"""One HTML file that needs nothing beside it, and a whole study as such a file."""

import base64
from html import escape
from pathlib import Path
from string import Template

import msgspec

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.core.folders import RESOURCES
from rarefind.evaluation.charts import Chart, Sheet
from rarefind.experiments.results import Run
from rarefind.experiments.study import study_type_of
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.views.tabs import reported
from rarefind.report.sheets import as_html, html_sentence


def write_report(run: Run, study_data: StudyData, path: Path, examples: bool = False) -> None:
    """Slow and heavy to import, so call it on the executor.

    Reports get passed around, so one quotes rows or passages, and names a table's groups, only
    if `examples` are asked for.
    """
    study_type, recipe = study_type_of(run.kind), run.plan.recipe
    ranking = study_type.ranking(run)
    if not ranking.scores:
        raise UserError("No configuration finished, so there is nothing to report.")
    view = study_type.view(ranking, study_data, {"anonymous": not examples})
    content, best = study_type.report(view), view.configuration
    verdict = ranking.chance_warning(best) or ranking.conclusion(best)
    failures = [
        f"{study_type.name(each.configuration)} failed: {each.message}" for each in run.failures
    ]
    corrections = run.provenance.corrections
    corrected = f", with {corrections.title}" if corrections and corrections.title else ""
    results = [*ranking.sheets(), *reported(view, study_type.tabs), *content.more_results]
    versions = Sheet("Versions", ("Software", "Version"), tuple(run.provenance.versions.items()))
    speech = study_data.data.speech if run.kind == "table" else None
    title = f"“{speech.target if speech else recipe.label}” in {recipe.source.name}{corrected}"
    body = Template((RESOURCES / "report_study.html").read_text("utf-8")).substitute(
        title=html_sentence(title),
        started=escape(run.provenance.started.replace("T", " ").replace("+00:00", " UTC")),
        verdict=html_sentence(f"{view.score.name}: {view.headline}. {verdict}".strip()),
        best=html_sentence(view.score.name),
        data=as_html(content.data),
        notes=html_items([*study_data.data.notes[:50], *run.notes, *failures]),
        methods=html_sentence(content.methods),
        results="\n".join(map(figure_or_table, results)),
        errors=f"<h2>Example errors</h2>\n{as_html(content.errors)}" if examples else "",
        project=" --project PROJECT.rarefind" if recipe.decisions else "",
        recipe=escape(msgspec.json.format(msgspec.json.encode(recipe)).decode()),
        recipe_file=_base64(msgspec.json.encode(recipe)),
        data_hash=escape(run.provenance.data_hash),
        versions=as_html(versions),
        references=html_items(list(content.references)),
    )
    write_page(title, body, path)


def write_page(title: str, body: str, path: Path) -> None:
    """`body` is HTML. The page brings its own style and Arabic font."""
    font = _base64((RESOURCES / "fonts" / "NotoNaskhArabic-Regular.ttf").read_bytes())
    frame = Template((RESOURCES / "report.html").read_text("utf-8"))
    page = frame.substitute(title=html_sentence(title), font=font, body=body)
    with replacing(path) as draft:
        draft.write_text(page, "utf-8", "replace")


def figure_or_table(content: Sheet | Chart) -> str:
    from rarefind.report.figures import render

    if isinstance(content, Sheet):
        return as_html(content)
    drawing = _base64(render(content, "svg"))
    return f'<img alt="{escape(content.title)}" src="data:image/svg+xml;base64,{drawing}">'


def html_items(texts: list[str]) -> str:
    return "".join(f"<li>{html_sentence(text)}</li>" for text in dict.fromkeys(texts))


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
