import csv
import io

import matplotlib.image
import numpy as np
import openpyxl
import pytest
from lxml import etree, html

from rarefind.core.errors import UserError
from rarefind.evaluation.charts import Bars, Line, Lines, Mark, Matrix, Sheet
from rarefind.report import figures, sheets
from rarefind.report.exports import export

NAMES = ("<s>", "=1+1", "L-H%", "$a_b$ \\bad{", "حدثنا")
VALUES = np.linspace(0.1, 0.9, 5)
SHEET = Sheet("A & B", ("Class", "Recall"), tuple(zip(NAMES, VALUES.tolist(), strict=True)))
CHARTS = [
    Bars("Bars", "Recall", NAMES, VALUES, np.c_[VALUES - 0.1, VALUES], baseline=Mark(0.2, "1/K")),
    Matrix("Matrix", "Gold", "Predicted", NAMES, NAMES, np.eye(5) * 7, np.eye(5)),
    Lines("Lines", "x", "y", tuple(Line(name, VALUES, VALUES**2) for name in NAMES), log_x=True),
]


@pytest.mark.parametrize("chart", CHARTS, ids=lambda chart: chart.title)
def test_figures_show_labels_literally(chart, monkeypatch):
    monkeypatch.setitem(figures._style(), "svg.fonttype", "none")
    drawn = set(etree.fromstring(figures.render(chart, "svg")).itertext())
    assert drawn >= set(NAMES)


def test_figures_are_written_in_each_format(tmp_path):
    for suffix in ("pdf", "png"):
        export(CHARTS[0], tmp_path / f"figure.{suffix}")
    assert b"/Type3" not in (tmp_path / "figure.pdf").read_bytes()
    assert matplotlib.image.imread(tmp_path / "figure.png").shape[1] > 1500
    with pytest.raises(UserError, match=r"\.svg"):
        export(CHARTS[0], tmp_path / "figure.bmp")


def test_a_charts_numbers_are_the_ones_drawn(tmp_path):
    export(CHARTS[0], tmp_path / "numbers.xlsx")
    _, *rows = openpyxl.load_workbook(tmp_path / "numbers.xlsx").active.iter_rows()
    assert [(row[0].value, row[0].data_type) for row in rows] == [(name, "s") for name in NAMES]
    assert [row[1].value for row in rows] == pytest.approx(VALUES)
    assert [row[2].value for row in rows] == pytest.approx(VALUES - 0.1)
    assert sheets.numbers_of(CHARTS[1]).rows[1] == ("=1+1", 0, 7, 0, 0, 0)
    assert len(sheets.numbers_of(CHARTS[2]).rows) == 25


def test_labels_stay_literal_in_html():
    page = html.fromstring(sheets.as_html(SHEET))
    assert page.xpath("//tr/td[1]/text()") == list(NAMES)


def test_labels_stay_literal_in_latex_and_markdown():
    latex = sheets.as_latex(SHEET)
    assert r"\textless{}s\textgreater{} & 0.100" in latex
    assert r"L-{}H\% & 0.500" in latex
    assert r"\$a\_b\$ \textbackslash{}bad\{" in latex
    assert r"\caption{A \& B}" in latex
    assert r"| \<s\> | 0.100 |" in sheets.as_markdown(SHEET)


def test_a_pasted_formula_stays_text():
    rows = list(csv.reader(io.StringIO(sheets.as_tab_separated(SHEET)), delimiter="\t"))
    assert rows[2] == ["'=1+1", "0.300"]
