import csv
import json
import os
import shutil
import subprocess
import sys

import pytest
from lxml import html

import rarefind
from rarefind.cli.main import main
from rarefind.core.folders import SAMPLES

TABLE = str(SAMPLES / "accents.csv")
QUICK = ["--model", "linear-svm", "--balance", "none,weight", "--folds", "2"]


def run_json(capsys, *words):
    assert main(["run", *map(str, words), "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["results"]
    assert all(entry.pop("seconds") > 0 for entry in results)
    return results


def in_a_fresh_process(*words, **environment):
    kept = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    return subprocess.run(
        [sys.executable, *words], env=kept | environment, capture_output=True, text=True
    )


def test_a_saved_recipe_and_python_repeat_a_study_exactly(capsys, tmp_path):
    recipe, report = tmp_path / "recipe.json", tmp_path / "report.html"
    first = run_json(
        capsys, TABLE, *QUICK, "--seed", 3, "--save-recipe", recipe, "--report", report
    )
    plain, weighted = first
    assert weighted["average_recall"] > plain["average_recall"] + 0.1
    assert sum(map(sum, weighted["confusion"])) == 2400
    assert run_json(capsys, "--recipe", recipe) == first
    from_python = rarefind.run(rarefind.load_recipe(recipe)).scores
    assert [entry["confusion"] for entry in from_python] == [entry["confusion"] for entry in first]

    page = html.parse(report)
    assert f"{weighted['average_recall']:.3f}" in page.xpath("//td/text()")
    assert page.xpath("//img")
    assert all(link.startswith("data:") for link in page.xpath("//@src | //@href"))
    assert json.loads(page.xpath("//details/pre/text()")[0]) == json.loads(recipe.read_bytes())


def test_train_then_apply_keeps_the_order_and_the_labels(tmp_path):
    model, out = str(tmp_path / "model"), tmp_path / "out.csv"
    assert main(["train", TABLE, "--model", "logistic", "--balance", "weight", "--out", model]) == 0
    assert main(["apply", model, TABLE, "--out", str(out)]) == 0
    given = list(csv.DictReader((SAMPLES / "accents.csv").read_text().splitlines()))
    written = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert [row["label"] for row in written] == [row["label"] for row in given]
    assert sum(row["predicted"] == row["label"] for row in written) > len(given) / 2


@pytest.mark.parametrize(
    ("content", "words", "message"),
    [
        ("", [], "empty"),
        ("a,label\n1,x\n2,x\n3,x\n", [], "one class"),
        ("a,label\n1,x\n2,y\n", ["--label", "kind"], "no column “kind”"),
        ("a,label\n1,x\n2,y\n3,x\n4,y\n", ["--model", "shrub"], "Choose from"),
        ("a,label\n1,x\n2,y\n", ["--set", "c"], "METHOD.NAME=VALUE"),
    ],
)
def test_a_mistake_exits_2_with_one_message(capsys, tmp_path, content, words, message):
    (tmp_path / "table.csv").write_text(content, "utf-8")
    assert main(["run", str(tmp_path / "table.csv"), *words]) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert message in printed.err


def test_no_output_replaces_the_data(capsys, tmp_path):
    copy = shutil.copy(TABLE, tmp_path)
    assert main(["train", copy, "--out", copy]) == main(["run", copy, "--report", copy]) == 2
    assert (tmp_path / "accents.csv").read_bytes() == (SAMPLES / "accents.csv").read_bytes()


def test_help_loads_no_heavy_library():
    ended = in_a_fresh_process("-X", "importtime", "-m", "rarefind", "--help")
    assert "simulate" in ended.stdout
    assert "numpy" not in ended.stderr
    assert "PySide6" not in ended.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("environment", "advice"), [({}, "no display"), ({"QT_QPA_PLATFORM": "absent"}, "apt install")]
)
def test_a_window_that_cannot_open_says_what_to_do(environment, advice):
    ended = in_a_fresh_process("-m", "rarefind", **environment)
    assert ended.returncode == 2
    assert advice in ended.stderr
