import csv
import io
import shutil
import subprocess
import warnings
from dataclasses import replace
from functools import partial

import matplotlib.image
import numpy as np
import openpyxl
import pytest
from lxml import etree, html
from matplotlib.figure import Figure

from rarefind.core.errors import UserError
from rarefind.evaluation.charts import Bars, Line, Lines, Mark, Matrix, RankDiagram, Sheet
from rarefind.report import figures, sheets
from rarefind.report.exports import export
from rarefind.report.fonts import families_for
from rarefind.report.latex import as_latex

NAMES = ("<s>", "=1+1", "L-H%", "$a_b$ \\bad{", "حدثنا")
MIXED = "باب 3.5 (Sahih) البخاري"
VALUES = np.linspace(0.1, 0.9, 5)
SHEET = Sheet("A & B", ("Class", "Recall"), tuple(zip(NAMES, VALUES.tolist(), strict=True)))
CHARTS = [
    Bars("Bars", "Recall", NAMES, VALUES, np.c_[VALUES - 0.1, VALUES], baseline=Mark(0.2, "1/K")),
    Matrix("Matrix", "Gold", "Predicted", NAMES, NAMES, np.eye(5) * 7, np.eye(5)),
    Lines("Lines", "x", "y", tuple(Line(name, VALUES, VALUES**2) for name in NAMES), log_x=True),
]


@pytest.mark.parametrize("chart", CHARTS, ids=lambda chart: chart.title)
def test_figures_show_labels_literally(chart, monkeypatch):
    monkeypatch.setitem(figures._STYLE, "svg.fonttype", "none")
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
    latex = as_latex(SHEET)
    assert r"\textless{}s\textgreater{} & 0.100" in latex
    assert r"L-H\% & 0.500" in latex
    assert r"\$a\_b\$ \textbackslash{}bad\{" in latex
    assert r"\caption{A \& B}" in latex
    assert r"| \<s\> | 0.100 |" in sheets.as_markdown(SHEET)


def test_latex_marks_each_change_of_direction():
    latex = as_latex(Sheet(f"Recall of “{MIXED}”", ("Class",), (("Vol. 3 كتاب الصلاة",),)))
    marked = r"\textarabic{باب \textenglish{3.5} (\textenglish{Sahih}) البخاري}"
    assert rf"\caption{{Recall of “{marked}”}}" in latex
    assert r"Vol. 3 \textarabic{كتاب الصلاة} \\" in latex
    assert "polyglossia" in latex and "XeLaTeX" in latex


@pytest.mark.skipif(not shutil.which("pdflatex") or not shutil.which("pdftotext"), reason="no TeX")
def test_a_long_wide_table_compiles_as_its_comment_says_and_fits_the_page(tmp_path):
    names = ["<<s>>", "=1+1", "L--H%", "[a]", "*b", '"x&y#', *(f"row{n}" for n in range(90))]
    columns = ("Class", *["Mutual information"] * 12)
    table = as_latex(Sheet("A & B", columns, tuple((name, *[0.5] * 12) for name in names)))
    preamble = "".join(line[2:] for line in table.splitlines() if line.startswith("% \\"))
    (tmp_path / "a.tex").write_text(
        rf"\documentclass{{article}}{preamble}\begin{{document}}{table}\end{{document}}", "utf-8"
    )
    run = partial(subprocess.check_output, cwd=tmp_path, text=True)
    log = run(["pdflatex", "-interaction=nonstopmode", "a"])
    assert "Overfull" not in log and "too large" not in log
    assert set(run(["pdftotext", "-raw", "a.pdf", "-"]).split()) >= set(names)


def test_a_quoted_arabic_name_keeps_its_order_in_figures_and_html(monkeypatch):
    monkeypatch.setitem(figures._STYLE, "svg.fonttype", "none")
    title, kept = f"“H*” and “{MIXED}”", f"“H*” and “\u2067{MIXED}\u2069”"
    assert kept in figures.render(replace(CHARTS[0], title=title), "svg").decode()
    assert kept in sheets.as_html(replace(SHEET, title=title))


def test_a_letter_that_the_usual_fonts_lack_comes_from_another():
    letter = "\N{MATHEMATICAL BOLD FRAKTUR CAPITAL A}"  # in STIX, which Matplotlib ships
    with warnings.catch_warnings(action="error"):
        figures.render(replace(CHARTS[0], title=letter), "svg")
    assert len(families_for(f"a{letter}")) == 2


def test_a_pasted_formula_stays_text():
    rows = list(csv.reader(io.StringIO(sheets.as_tab_separated(SHEET)), delimiter="\t"))
    assert rows[2] == ["'=1+1", "0.300"]


def test_a_table_of_scores_sets_its_means_apart_and_explains_its_bold():
    columns, rows = ("Data set", "Logistic regression + Weighting"), (("a", 0.5), ("Mean", 0.5))
    sheet = Sheet("Scores", columns, rows, bold=frozenset({(0, 1)}), summaries=1)
    latex = as_latex(sheet)
    assert "\\midrule\nMean &" in latex and r"\\+ Weighting" in latex
    assert all("Bold marks the best" in each for each in (latex, sheets.as_html(sheet)))


def test_long_names_leave_the_rank_axis_half_the_width():
    names = tuple(f"Nearest neighbours + No balancing {n}" for n in range(6))
    figure = Figure(layout="constrained")
    axes = figure.add_subplot()
    chart = RankDiagram("Ranks", names, np.arange(1.0, 7), ((0, 2),), 2.0, "")
    figure.set_size_inches(figures._ranks(axes, chart))
    figure.draw_without_rendering()
    assert axes.get_position().width > 0.5
