"""Result tables as text for other programs. Cells stay literal in each."""

import html
import re

import numpy as np

from rarefind.evaluation.charts import (
    Bars,
    Cell,
    Chart,
    Distribution,
    Matrix,
    Panels,
    RankDiagram,
    Scatter,
    Sheet,
)
from rarefind.report.direction import isolated

SHORT_CELL = 32  # characters: a column of such cells never wraps


def numbers_of(chart: Chart) -> Sheet:
    """Exactly what a chart draws."""
    rows: list[tuple[Cell, ...]]
    if isinstance(chart, Panels):
        parts = [numbers_of(each) for each in chart.panels]
        rows = [(part.title.partition("\n")[0], *row) for part in parts for row in part.rows]
        return Sheet(chart.title, ("Panel", *parts[0].columns), tuple(rows), chart.caption)
    if isinstance(chart, Matrix):
        columns = (f"{chart.row_axis} \\ {chart.column_axis}", *chart.columns)
        rows = [(name, *line) for name, line in zip(chart.rows, chart.values.tolist(), strict=True)]
    elif isinstance(chart, Distribution):
        columns = (chart.axis, *chart.classes)
        counts = zip((*chart.values, "Rows"), [*chart.counts, chart.sizes], strict=True)
        rows = [(name, *line.tolist()) for name, line in counts]
    elif isinstance(chart, Scatter):
        columns = ("Row", "Class", chart.x.name, chart.y.name)
        names = (layer.name for layer in chart.layers for _ in range(layer.drawn))
        rows = list(
            zip((chart.rows + 1).tolist(), names, chart.x.cells, chart.y.cells, strict=True)
        )
    elif isinstance(chart, RankDiagram):
        columns = ("Method", "Mean rank")
        rows = list(zip(chart.names, chart.ranks.tolist(), strict=True))
    elif isinstance(chart, Bars):
        columns = ("Name", chart.axis, "Low", "High")
        rows = _with_bounds(chart.names, chart.intervals, chart.values)
    else:
        columns = ("Line", chart.x_axis, chart.y_axis, "Low", "High")
        rows = [
            row
            for line in chart.lines
            for row in _with_bounds((line.name,) * len(line.x), line.band, line.x, line.y)
        ]
    return Sheet(chart.title, columns, tuple(rows))


def _with_bounds(
    names: tuple[str, ...], bounds: np.ndarray | None, *values: np.ndarray
) -> list[tuple[Cell, ...]]:
    limits = [[None] * len(names)] * 2 if bounds is None else bounds.T.tolist()
    return list(zip(names, *(each.tolist() for each in values), *limits, strict=True))


def as_tab_separated(sheet: Sheet) -> str:
    """For pasting into a spreadsheet, where a leading apostrophe keeps a formula as text."""

    def guarded(cell: Cell, text: str) -> str:
        if not isinstance(cell, str):
            return text.replace(",", "")
        return f"'{text}" if text.startswith(("=", "+", "-", "@", '"')) else text

    rows = zip((sheet.columns, *sheet.rows), sheet.texts(), strict=True)
    return "".join("\t".join(map(guarded, cells, texts)) + "\n" for cells, texts in rows)


def as_markdown(sheet: Sheet) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|~&$])", r"\\\1", text)

    header, *body = ([escaped(text) for text in line] for line in sheet.texts())
    rule = ["---:" if sheet.is_numeric(i) else "---" for i in range(len(header))]
    table = "".join(f"| {' | '.join(line)} |\n" for line in (header, rule, *body))
    return table + (f"\n{escaped(sheet.footnote)}\n" if sheet.footnote else "")


def as_html(sheet: Sheet) -> str:
    header, *body = sheet.texts()

    def kind(column: int) -> str:
        if sheet.is_numeric(column):
            return "number"
        return "short" if all(len(texts[column]) <= SHORT_CELL for texts in body) else "text"

    kinds = [kind(column) for column in range(len(header))]

    def line(tag: str, texts: list[str], row: int = -1) -> str:
        escaped = enumerate(map(html.escape, texts))
        marked = (f"<b>{text}</b>" if (row, at) in sheet.bold else text for at, text in escaped)
        cells = zip(kinds, marked, strict=True)
        return "<tr>" + "".join(f'<{tag} class="{k}" dir="auto">{t}</{tag}>' for k, t in cells)

    return (
        f"<table><caption>{html_sentence(sheet.title)}</caption>{line('th', header)}"
        + "".join(line("td", texts, row) for row, texts in enumerate(body))
        + f'</table><p class="footnote">{html_sentence(sheet.marked_footnote)}</p>'
    )


def html_sentence(text: str) -> str:
    return html.escape(isolated(text))
