"""A review as one HTML file: the question, the answer, and how it was reached."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path

from rarefind.evaluation.charts import Sheet
from rarefind.experiments.study import data_hash
from rarefind.experiments.study_type import StudyData
from rarefind.report.findings import Findings, Inquiry
from rarefind.report.findings_methods import methods
from rarefind.report.html import figure_or_table, write_page
from rarefind.report.sheets import as_html, html_sentence

LONG_TABLE = 25  # rows; a longer one is folded away


def methods_of(inquiry: Inquiry) -> str:
    """Call it on the executor."""
    return methods(Findings(inquiry))


def write_findings(inquiry: Inquiry, with_quotations: bool, path: Path) -> None:
    """Call it on the executor."""
    findings, title = Findings(inquiry), f"“{inquiry.finds.name}” in {inquiry.source}"
    table, searches = findings.table, findings.searches()
    answer = f"{len(table):,} found. {findings.total.summary}"
    if (distinct := len(table.first_printings)) < len(table):
        answer += f" Without reprints, {distinct:,} were found."
    figures = (
        figure_or_table(chart)
        + _paragraph(numbers.footnote, "footnote")
        + _table(replace(numbers, footnote=""))
        for chart, numbers in (findings.figures() if len(table) else ())
    )
    fingerprint = f"Fingerprint of the files (SHA-256): {data_hash(StudyData(findings.corpus))}"
    sections = {
        "Question": map(_paragraph, filter(str.strip, inquiry.question.splitlines())),
        "Counts": map(_table, (findings.counts(), *findings.coding())),
        "Rates": figures,
        "Audits": [_table(findings.audits())],
        "Agreement": [*map(_table, findings.agreement())]
        or [_paragraph("No second reader has judged these finds.")],
        "Methods": [_paragraph(methods(findings))],
        "Searches": [_table(searches) if searches.rows else _paragraph("None was made.")],
        "Sources": [_table(findings.sources()), _paragraph(fingerprint, "footnote")],
        "The finds": [as_html(findings.quotations())] if with_quotations and len(table) else [],
    }
    body = (
        f"<h1>{html_sentence(title)}</h1>",
        _paragraph(f"A Rarefind report, written on {date.today()}", "footnote"),
        f"<p><strong>{html_sentence(answer)}</strong></p>",
        *(_section(name, parts) for name, parts in sections.items()),
    )
    write_page(title, "\n".join(body), path)


def _section(name: str, parts: Iterable[str]) -> str:
    content = "\n".join(parts)
    return f"<h2>{name}</h2>\n{content}" if content else ""


def _paragraph(text: str, kind: str = "") -> str:
    return f'<p class="{kind}" dir="auto">{html_sentence(text)}</p>'


def _table(sheet: Sheet) -> str:
    if len(sheet.rows) <= LONG_TABLE:
        return as_html(sheet)
    summary = html_sentence(f"{sheet.title}: {len(sheet.rows):,} rows")
    return f"<details><summary>{summary}</summary>{as_html(sheet)}</details>"
