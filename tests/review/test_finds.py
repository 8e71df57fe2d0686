import csv
import json
from pathlib import Path

import openpyxl

from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document, Span
from rarefind.data.labels import labels_for
from rarefind.data.log import Log
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.review.conversion import convert
from rarefind.review.spans import finds
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.items import SpanItems

INPUTS = Path(__file__).parents[1] / "inputs"


class Exports:
    def __init__(self, corpus, source, name, decisions):
        self.texts = lambda path: convert(corpus, source, path, name, decisions)
        self.copies = lambda path: convert(corpus, source, path, name, decisions, True)
        self.list = FindList(corpus, decisions, name).write


def review_of(path, name, executor, *moves):
    source, log = Source.at(path), Log()
    corpus = load(source, executor)
    log.who = "Reader"
    for action, first, stop, *note in moves:
        log.record([decide(corpus, action, name, first, stop, note="".join(note))])
    return Exports(corpus, source, name, log.in_force())


def test_every_export_covers_exactly_the_word(inline, tmp_path):
    moves = (Action.ACCEPT, 2, 3), (Action.NOTE, 2, 3, "=1+1")
    review = review_of(INPUTS / "emoji-crlf.jsonl", "obit", inline, *moves)
    review.texts(tmp_path / "out.jsonl")
    written = json.loads((tmp_path / "out.jsonl").read_text("utf-8"))
    assert (written["label"], written["text"][13:17]) == ([[13, 17, "obit"]], "DIED")

    review.list(tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    wanted = {"quotation": "DIED", "start": "13", "end": "17", "reviewer": "Reader"}
    assert {name: row[name] for name in wanted} == wanted

    review.list(tmp_path / "out.xlsx")
    header, cells = openpyxl.load_workbook(tmp_path / "out.xlsx").worksheets[0].rows
    note = cells[[cell.value for cell in header].index("note")]
    assert (note.value, note.data_type) == ("=1+1", "s")


def test_exported_texts_import_with_the_same_labels(inline, tmp_path):
    (tmp_path / "book.txt").write_text(" ".join(f"w{n}," for n in range(30)))
    moves = [(Action.ACCEPT, 2, 6), (Action.ACCEPT, 40, 43), (Action.DEFER, 10, -1)]
    review = review_of(tmp_path / "book.txt", "x", inline, *moves, (Action.CHECK, 0, 20))
    review.texts(tmp_path / "out.jsonl")
    again = labels_for(load(Source.at(tmp_path / "out.jsonl"), inline), "x")
    assert (again.starts.tolist(), again.stops.tolist()) == ([2, 40], [6, 43])
    assert again.checked.tolist() == [[0, 10], [11, 20]]


def test_tagged_copies_add_tags_and_nothing_else(inline, tmp_path):
    book = (
        "######OpenITI#\r\n#META#Header#End#\r\n# حدثنا زيد\r\n~~عن عمرو، قال PageV01P001 كذا\r\n"
    )
    (tmp_path / "book.mARkdown").write_bytes(book.encode())
    review = review_of(tmp_path / "book.mARkdown", "isnad", inline, (Action.ACCEPT, 0, 5))
    review.copies(tmp_path / "out")
    copy = (tmp_path / "out" / "book.mARkdown").read_bytes().decode()
    assert copy == book.replace("حدثنا", "@ISB@حدثنا").replace("قال", "قال@ISE@")


def test_text_is_checked_only_where_it_is_for_every_type():
    corpus = Corpus.of([Document("a", "a b c d", (Span(0, 2, "x"),), ((0, 7),))])
    decisions = [decide(corpus, Action.CHECK, "y", 2, 4), decide(corpus, Action.ACCEPT, "y", 3, 4)]
    (document,) = finds.reviewed(corpus, decisions).documents()
    assert [(s.start, s.end, s.label) for s in document.spans] == [(0, 2, "x"), (6, 7, "y")]
    assert document.checked == ((4, 7),)


def test_the_decisions_that_an_export_lists_are_no_field_to_filter_by(inline, tmp_path):
    records = ({"id": who, "text": f"{who} died at home", "author": who} for who in ("Ann", "Bo"))
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    review = review_of(tmp_path / "in.jsonl", "obit", inline, (Action.ACCEPT, 1, 2))
    review.texts(tmp_path / "out.jsonl")
    items = SpanItems(load(Source.at(tmp_path / "out.jsonl"), inline))
    assert "decisions on obit" in items.data.fields
    assert items.fields == (("author", ("Ann", "Bo")),)
