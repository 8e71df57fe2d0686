import csv
import json
from pathlib import Path

import openpyxl
import pytest

from rarefind.cli import console
from rarefind.cli.main import main
from rarefind.core.executor import InlineExecutor
from rarefind.data.decisions import Action
from rarefind.data.fields import FieldKind
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.project.project import Project
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item
from rarefind.review.spans import coding
from rarefind.review.spans.items import SpanItems

NOTICE = "😀 Died at sea, on the third of May, Ann Lee, aged nine years. "
OTHER = "Departed this life at her home, Eve Orr, widow of the late miller."


@pytest.fixture(autouse=True)
def no_processes(monkeypatch):
    monkeypatch.setattr(console, "ProcessExecutor", InlineExecutor)


@pytest.fixture
def texts(tmp_path):
    records = [
        {"id": "a", "text": NOTICE + OTHER, "label": [[1, 62, "obit"], [36, 43, "name"]]},
        {"id": "b", "text": OTHER, "label": [[0, len(OTHER), "obit"]]},
        {"id": "c", "text": f"Fair. {NOTICE}", "label": [[8, 67, "obit"]]},
    ]
    (path := tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, records)))
    return path


def listed(data, *words):
    out = data.with_name("finds.csv")
    assert main(["finds", str(data), "--out", str(out), *words]) == 0
    with out.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_list_has_the_sources_own_offsets_and_its_reprints(texts):
    a, b, c = listed(texts, "--label", "OBIT")
    assert [(row["document"], row["start"], row["end"]) for row in (a, c)] == [
        ("a", "1", "62"),
        ("c", "8", "67"),
    ]
    assert (a["quotation"], b["quotation"], b["citation"]) == (NOTICE[1:62], OTHER, "b")
    assert a["reprint_group"] == c["reprint_group"] != b["reprint_group"]
    assert [row["name"] for row in (a, b, c)] == ["Ann Lee", "", ""]
    assert "name" not in listed(texts, "--label", "obit", "--inside", "")[0]


def test_a_project_adds_its_fields_and_the_types_that_were_taught(texts, inline):
    source = Source.at(texts)
    with Project.create(texts.with_name("p.rarefind"), source) as project:
        annotations = Annotations(SpanItems(load(source, inline)), project.log)
        first = int(annotations.state("obit").labels.starts[0])
        annotations.record([annotations.decide(Action.ACCEPT, "where", Item(first + 2, first + 3))])
        annotations.record([coding.add_field(annotations, "obit", "Date", FieldKind.NUMBER)])
        annotations.record(coding.code(annotations, "obit", "Date", [Item(first)], "3"))
    row = listed(project.path, "--label", "obit")[0]
    assert (row["where"], row["Date (find)"], row["date"]) == ("sea", "3", "")
    out = texts.with_name("finds.xlsx")
    assert main(["finds", str(project.path), "--label", "obit", "--out", str(out)]) == 0
    header, cells, *_ = openpyxl.load_workbook(out)["Finds"].values
    assert cells[header.index("Date (find)")] == 3


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--out", "x.csv"], "Choose a span type"),
        (["--label", "wed", "--out", "x.csv"], "no span type “wed”"),
        (["--label", "obit", "--out", "x.pdf"], ".xlsx"),
    ],
)
def test_mistakes_are_named_and_nothing_is_written(texts, words, told, capsys, monkeypatch):
    monkeypatch.chdir(texts.parent)
    assert main(["finds", str(texts), *words]) == 2
    assert told in capsys.readouterr().err and list(texts.parent.iterdir()) == [texts]


def test_a_table_has_no_finds(capsys, tmp_path):
    table = Path(__file__).parents[1] / "inputs" / "tiny-class.csv"
    assert main(["finds", str(table), "--out", str(tmp_path / "x.csv")]) == 2
    assert "is a table" in capsys.readouterr().err


def test_finds_come_by_date_and_one_without_an_end_is_quoted_to_its_paragraphs(tmp_path):
    (folder := tmp_path / "letters").mkdir()
    (folder / "a 1870.txt").write_text("Died at home, Eve.\nFlour is dear.")
    (folder / "b 1861.txt").write_text("Died at sea, Ann.")
    source = Source.at(folder)
    with Project.create(tmp_path / "p.rarefind", source) as project:
        annotations = Annotations(SpanItems(load(source, InlineExecutor())), project.log)
        starts = annotations.items.bounds[:2].tolist()
        annotations.record([annotations.decide(Action.ACCEPT, "obit", Item(at)) for at in starts])
    assert [(r["quotation"], r["followed by"], r["end known"]) for r in listed(project.path)] == [
        ("Died at sea, Ann.", "", "no"),
        ("Died at home, Eve.", "Flour is dear.", "no"),
    ]


def test_the_list_has_a_catalogues_columns_and_counts_finds_without_an_end(tmp_path):
    (folder := tmp_path / "speeches").mkdir()
    (folder / "a.txt").write_text("Fever came.")
    (folder / "b.txt").write_text("Cholera came too.")
    (folder / "list.csv").write_text("file,Party\na,Whig\nb,Tory\n")
    source, out = Source.at(folder), tmp_path / "finds.xlsx"
    with Project.create(tmp_path / "p.rarefind", source) as project:
        annotations = Annotations(SpanItems(load(source, InlineExecutor())), project.log)
        finds = Item(0), Item(3, 6)
        annotations.record([annotations.decide(Action.ACCEPT, "ill", each) for each in finds])
    assert [row["Party"] for row in listed(project.path)] == ["Whig", "Tory"]
    assert main(["finds", str(project.path), "--out", str(out)]) == 0
    assert dict(openpyxl.load_workbook(out)["About"].values)["Ends that nobody has confirmed"] == 1
