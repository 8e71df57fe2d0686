"""Result tables as text for other programs. Cells stay literal in each."""

import html
import re

import numpy as np

from rarefind.evaluation.charts import Bars, Cell, Chart, Matrix, Sheet, cell_text

_LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "-": "-{}",  # two in a row would become a dash
    "[": "{[}",  # this and the star would be read as part of the row break before them
    "*": "{*}",
    "≥": r"$\geq$",
    "≤": r"$\leq$",
    "−": "$-$",
} | {sign: f"\\{sign}" for sign in "&%$#_{}"}


def numbers_of(chart: Chart) -> Sheet:
    """Exactly what a chart draws."""
    rows: list[tuple[Cell, ...]]
    if isinstance(chart, Matrix):
        columns = (f"{chart.row_axis} \\ {chart.column_axis}", *chart.columns)
        rows = [(name, *line) for name, line in zip(chart.rows, chart.values.tolist(), strict=True)]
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


def _lines(sheet: Sheet) -> list[list[str]]:
    rows = (sheet.columns, *sheet.rows)
    return [[" ".join(cell_text(cell).split()) for cell in row] for row in rows]


def as_tab_separated(sheet: Sheet) -> str:
    """For pasting into a spreadsheet, where a leading apostrophe keeps a formula as text."""

    def guarded(cell: Cell, text: str) -> str:
        if not isinstance(cell, str):
            return text.replace(",", "")
        return f"'{text}" if text.startswith(("=", "+", "-", "@", '"')) else text

    rows = zip((sheet.columns, *sheet.rows), _lines(sheet), strict=True)
    return "".join("\t".join(map(guarded, cells, texts)) + "\n" for cells, texts in rows)


def as_markdown(sheet: Sheet) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|~&$])", r"\\\1", text)

    header, *body = ([escaped(text) for text in line] for line in _lines(sheet))
    rule = ["---:" if sheet.is_numeric(i) else "---" for i in range(len(header))]
    table = "".join(f"| {' | '.join(line)} |\n" for line in (header, rule, *body))
    return table + (f"\n{escaped(sheet.footnote)}\n" if sheet.footnote else "")


def as_latex(sheet: Sheet) -> str:
    def escaped(text: str) -> str:
        return "".join(_LATEX.get(character, character) for character in text)

    header, *body = (" & ".join(map(escaped, line)) + r" \\" for line in _lines(sheet))
    shape = "".join("r" if sheet.is_numeric(i) else "l" for i in range(len(sheet.columns)))
    caption = escaped(". ".join(filter(None, (sheet.title, sheet.footnote))))
    return "\n".join(
        [
            r"\begin{table} % needs \usepackage{booktabs}",
            r"\centering",
            rf"\caption{{{caption}}}",
            rf"\begin{{tabular}}{{{shape}}}",
            *(r"\toprule", header, r"\midrule", *body, r"\bottomrule"),
            r"\end{tabular}",
            "\\end{table}\n",
        ]
    )


def as_html(sheet: Sheet) -> str:
    kinds = ["number" if sheet.is_numeric(i) else "text" for i in range(len(sheet.columns))]

    def line(tag: str, texts: list[str]) -> str:
        cells = zip(kinds, map(html.escape, texts), strict=True)
        return "<tr>" + "".join(f'<{tag} class="{k}" dir="auto">{t}</{tag}>' for k, t in cells)

    header, *body = _lines(sheet)
    return (
        f"<table><caption>{html.escape(sheet.title)}</caption>{line('th', header)}"
        + "".join(line("td", texts) for texts in body)
        + f'</table><p class="footnote">{html.escape(sheet.footnote)}</p>'
    )
