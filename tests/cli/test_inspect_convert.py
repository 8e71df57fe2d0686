import json
from pathlib import Path

import pytest

from rarefind import api
from rarefind.cli import console
from rarefind.cli.main import main
from rarefind.core.executor import InlineExecutor
from rarefind.data.anchors import decide
from rarefind.data.decisions import Action
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.project.project import Project

INPUTS = Path(__file__).parents[1] / "inputs"


@pytest.fixture(autouse=True)
def no_processes(monkeypatch):
    monkeypatch.setattr(console, "ProcessExecutor", InlineExecutor)


def inspect(capsys, *words):
    assert main(["inspect", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_inspect_a_table(capsys):
    found = inspect(capsys, INPUTS / "tiny-class.csv")
    assert (found["kind"], found["rows"], found["columns"]) == ("table", 55, 3)
    assert found["classes"] == {"H*": 50, "L*": 4, "X*?": 1}
    assert found["base_rate"] == 1 / 55 and "“X*?”" in found["notes"][0]
    found = inspect(capsys, INPUTS / "gaps-and-words.csv", "--label", "POS")
    assert found["classes"] == {"noun": 16, "verb": 16, "det": 16}
    assert "“empty” has no values" in found["notes"][0]


def test_inspect_a_corpus(capsys):
    found = inspect(capsys, INPUTS / "emoji-crlf.jsonl")
    assert (found["kind"], found["documents"], found["tokens"]) == ("corpus", 1, 10)
    assert found["spans"] == {"obit": 1}


def test_reading_options_reach_the_reader(capsys):
    found = inspect(capsys, INPUTS / "semicolons.csv", "--categorical", "dauer", "--header-row", 3)
    assert found["types"]["Dauer"] == "categories"
    assert main(["inspect", str(INPUTS / "semicolons.csv")]) == 0
    assert "separated by semicolons, decimal comma, header in row 3" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["inspect", INPUTS / "long-row.csv"], "line 4"),
        (["inspect", INPUTS / "emoji-crlf.jsonl", "--label", "wed"], "The span types are: obit"),
        (["convert", INPUTS / "tiny-class.csv", "--out", "a.conll"], "End it in .csv"),
        (["convert", INPUTS / "tiny-class.csv", "--out", INPUTS / "tiny-class.csv"], "being read"),
    ],
)
def test_a_mistake_exits_2(capsys, words, message):
    assert main(list(map(str, words))) == 2
    assert message in capsys.readouterr().err


def test_convert_puts_the_class_last(tmp_path):
    out = tmp_path / "a.csv"
    assert (
        main(["convert", str(INPUTS / "semicolons.csv"), "--label", "Sprecher", "--out", str(out)])
        == 0
    )
    assert out.read_text("utf-8-sig").splitlines()[:2] == [
        "Dauer,Tonhöhe,label,Sprecher",
        "0.31,210.5,H*,A",
    ]


def test_convert_a_project_includes_its_decisions(tmp_path, inline):
    source, out = Source.at(INPUTS / "emoji-crlf.jsonl"), tmp_path / "a.jsonl"
    with Project.create(tmp_path / "a.rarefind", source) as project:
        project.log.record([decide(load(source, inline), Action.ACCEPT, "name", 7, 9)])
    assert main(["convert", str(project.path), "--out", str(out)]) == 0
    assert json.loads(out.read_text())["label"] == [[13, 17, "obit"], [30, 41, "name"]]
    assert main(["convert", str(project.path), "--label", "obit", "--out", str(out)]) == 0
    record = json.loads(out.read_text())
    assert record["label"] == [[13, 17, "obit"]] and record.get("checked", [[0, 42]]) == [[0, 42]]


def test_a_format_may_be_named(capsys, tmp_path):
    (path := tmp_path / "verses.txt").write_text("1\tIn the beginning\n2\tAnd the earth\n")
    assert inspect(capsys, path)["kind"] == "table"
    assert inspect(capsys, path, "--format", "plain")["documents"] == 1


@pytest.mark.parametrize(
    ("rows", "read"),
    [
        (None, ["a", "b"]),
        ("a copy,Roe\nb,Orr", ["a copy", "b"]),
        ("a,Roe\na copy,Roe\nb,Orr", ["a", "b"]),
        ("a,Roe\na copy,Lee\nb,Orr", ["a", "a copy", "b"]),
    ],
)
def test_a_text_saved_twice_is_read_once_unless_a_catalogue_tells_them_apart(
    rows, read, tmp_path, capsys
):
    (folder := tmp_path / "letters").mkdir()
    for name, text in {"a": "Ann died.", "a copy": "Ann died.", "b": "Eve wed at last."}.items():
        (folder / f"{name}.txt").write_text(text)
    if rows:
        (folder / "list.csv").write_text(f"file,author\n{rows}\n")
    assert main(["inspect", str(folder), "--json"]) == 0
    said = capsys.readouterr()
    assert json.loads(said.out)["documents"] == len(read)
    assert ("the same as another file" in said.err) is (len(read) == 2)
    assert sorted(name[:-4] for name in api.load(folder).fields["file"]) == read
