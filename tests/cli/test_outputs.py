"""Outputs never destroy anything, and are written whether or not anyone reads what is printed."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import rarefind
from rarefind.cli.main import main
from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.evaluation.charts import Bars
from rarefind.formats.destinations import check_destination
from rarefind.report.exports import export

RELEASED = Path(__file__).parents[1] / "project" / "released" / "1"
QUICK = "--model logistic --balance none"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name in ("table.csv", "table.rarefind", "table-linear-svm.rarefind-model"):
        shutil.copy(RELEASED / name, tmp_path / name.replace("table-linear-svm", "m"))
    monkeypatch.chdir(tmp_path)
    rarefind.save_recipe(rarefind.Recipe(rarefind.Source.at("table.csv")), Path("recipe.json"))


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("make", [shutil.copy, os.link, os.symlink])
@pytest.mark.parametrize(
    "command",
    [
        "train table.rarefind --out",
        "run table.csv --report",
        "run table.csv --save-recipe",
        "convert table.csv --out",
        "apply m.rarefind-model table.csv --out",
        "features table.csv --out",
    ],
)
def test_no_command_overwrites_a_project_of_any_name(command, make, capsys):
    try:
        make("table.rarefind", "other.csv")
    except OSError:
        pytest.skip("links cannot be made here")
    before = contents()
    assert main([*command.split(), "other.csv"]) == 2
    assert "other.csv is a Rarefind project" in capsys.readouterr().err
    assert contents() == before


def test_python_does_not_overwrite_a_project_even_a_damaged_or_late_one():
    Path("damaged.rarefind").write_bytes(b"\0" * 200)
    recipe = rarefind.load_recipe(Path("recipe.json"))
    for name in ("table.rarefind", "damaged.rarefind"):
        with pytest.raises(UserError, match="never overwritten"):
            rarefind.save_recipe(recipe, Path(name))
    with pytest.raises(UserError, match="never overwritten"), replacing(Path("late")) as draft:
        draft.write_text("a report")
        shutil.copy("table.rarefind", "late")
    assert Path("late").read_bytes() == (RELEASED / "table.rarefind").read_bytes()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run table.csv --report a.html --save-recipe ./A.html", "two outputs"),
        ("run --recipe recipe.json --report recipe.json", "being read"),
        ("train --recipe recipe.json --out recipe.json", "being read"),
        ("apply m.rarefind-model table.csv --out m.rarefind-model", "being read"),
    ],
)
def test_outputs_overwrite_neither_inputs_nor_each_other(command, cause, capsys):
    before = contents()
    assert main(command.split()) == 2
    assert cause in capsys.readouterr().err
    assert contents() == before


def test_nothing_that_would_be_read_goes_in_the_datas_folder(tmp_path):
    source = rarefind.Source.at(tmp_path)
    for name, cause in (("table.csv", "being read"), ("new.json", "part of it next time")):
        with pytest.raises(UserError, match=cause):
            check_destination(Path(name), source)
    check_destination(Path("report.html"), source)


@pytest.mark.parametrize("how", ["pipe", "closed"])
def test_files_are_written_when_nobody_reads_the_output(how):
    words = f"run table.csv {QUICK} --folds 2 --report r.html --save-recipe r.json".split()
    command = [sys.executable, "-u", "-m", "rarefind", *words]
    if how == "closed":
        if not shutil.which("sh"):
            pytest.skip("needs a shell")
        command = ["sh", "-c", '"$@" >&- 2>&-', "sh", *command]
    reader, writer = os.pipe()
    os.close(reader)
    status = subprocess.call(command, stdout=writer, stderr=writer)
    os.close(writer)
    assert (status, Path("r.html").is_file(), Path("r.json").is_file()) == (0, True, True)


def test_reports_and_figures_beside_the_data_are_not_taken_for_it(tmp_path, capsys):
    (folder := tmp_path / "study").mkdir()
    rows = (f"{n * 7 % 11},{'ab'[n % 2]}" for n in range(40))
    (folder / "rows.csv").write_text("\n".join(["x,label", *rows]))
    chart = Bars("Recall by class", "Recall", ("a", "b"), np.array([0.5, 0.7]))
    for number in range(3):
        words = ["run", str(folder), *QUICK.split(), "--folds", "2"]
        assert main([*words, "--report", str(folder / f"report{number}.html")]) == 0
        export(chart, folder / f"figure{number}.pdf")
    capsys.readouterr()
    assert main(["inspect", str(folder), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rows"] == 40
