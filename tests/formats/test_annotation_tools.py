"""Synthetic exports, laid out as Label Studio, doccano, Prodigy and WebAnno write them."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.checking import completeness
from rarefind.data.source import EVERY_ANNOTATOR
from rarefind.formats.writing import write_documents
from rarefind.review.spans.importing import from_tagged
from tests.formats.contents import checked_text, quotes, texts

NOTICE, HAY = "DIED, Ann Roe. The mill is sold.", "Hay is dear this week."
WORDS = st.lists(
    st.sampled_from(["Ann", "died", "😀", "𝔊ott", "قال", "a\r\nb"]), min_size=1, max_size=8
)


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def task(text, *values, key="text"):
    results = [{"from_name": f"c{n}", "value": value} for n, value in enumerate(values)]
    return {"id": 1, "data": {key: text}, "annotations": [{"result": results}]}


def region(start, end, text, **names):
    return {"start": start, "end": end, "text": text} | (names or {"labels": ["obit"]})


def places(corpus):
    return corpus.spans[["start", "end"]].tolist()


def utf16(text):
    return len(text.encode("utf-16-le")) // 2


@settings(max_examples=40)
@given(WORDS, WORDS, st.sampled_from([len, utf16]), st.sampled_from(["\r\n", "\n"]))
def test_label_studio_spans_lie_on_their_quotations(parse, before, inside, count, line_end):
    lead, quoted = " ".join(before) + " <", "<" + " ".join(inside)
    start, size = (count(part.replace("\r\n", line_end)) for part in (lead, quoted))
    value = region(start, start + size, quoted.replace("\r\n", "\\n"))
    corpus = parse("a.json", json.dumps([task(f"{lead}{quoted}> Ann", value)]))
    assert places(corpus) == [(len(lead), len(lead + quoted))]


def test_a_shifted_quotation_is_found_nearby_and_a_missing_one_is_told(parse):
    text = "Ann Roe, and much later on Ann  Roe died."
    assert places(parse("a.json", json.dumps([task(text, region(24, 31, "Ann Roe"))]))) == [
        (27, 35)
    ]
    corpus = parse("a.json", json.dumps([task(text, region(0, 3, "Bob"))]))
    assert not quotes(corpus) and not checked_text(corpus) and "“Bob”" in corpus.notes[0]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (task("/data/upload/3/a-b.txt", region(2, 6, "DIED")), "only the address"),
        (task("https://example.org/a.txt", {"choices": ["obit"]}), "only the address"),
        (task("<p>DIED</p>", region("/p[1]", "/p[1]", "DIED", hypertextlabels=["x"])), "on HTML"),
        (task("<p>DIED</p>", {"choices": ["obit"]}, key="html"), "on HTML"),
        ({"body": "<p>A</p>", "ner": [region("", "", "A", hypertextlabels=["x"])]}, "on HTML"),
    ],
)
def test_tasks_without_plain_text_are_refused(parse, record, cause):
    with pytest.raises(UserError, match=f"item 1: .*{cause}"):
        parse("a.json", json.dumps([record]))


def test_taxonomies_and_choices_for_regions(parse):
    values = [
        region(0, 4, "DIED", taxonomy=[["notice", "obit"]]),
        region(6, 9, "Ann"),
        region(6, 9, "Ann", choices=["sure"]),
        region(10, 13, "Roe", taxonomy=[["name", "other"]]),
        {"taxonomy": [["notice", "other"]]},
        {"text": ["a remark"]},
    ]
    content = json.dumps([task(NOTICE, *values)])
    assert quotes(parse("a.json", content)) == [
        ("DIED", "obit"),
        (NOTICE, "notice/other"),
        ("Ann", "obit"),
        ("Roe", "name/other"),
    ]
    assert quotes(parse("a.json", content, labels_from="c2")) == [("Ann", "sure")]


def flat(text, number, annotator=1, **answers):
    data = {"text": text, "paper": "Dispatch", "id": number}
    return data | answers | {"annotator": annotator, "annotation_id": number, "lead_time": 2.5}


def as_csv(rows):
    names = sorted({name for row in rows for name in row})
    writer = csv.DictWriter(stream := io.StringIO(), names)
    writer.writeheader()
    for row in rows:
        writer.writerow({k: v if isinstance(v, str) else json.dumps(v) for k, v in row.items()})
    return stream.getvalue()


@pytest.mark.parametrize(("name", "export"), [("a.json", json.dumps), ("a.csv", as_csv)])
def test_flat_exports(parse, read, fresh, name, export):
    rows = [flat(NOTICE, 0, topic="death"), flat(HAY, 1, topic={"choices": ["hay", "prices"]})]
    assert quotes(parse(name, export(rows), labels_from="paper"))[0] == (NOTICE, "Dispatch")
    assert quotes(parse(name, export(rows))) == [(NOTICE, "death"), (HAY, "hay"), (HAY, "prices")]
    corpus = parse(name, export([flat(NOTICE, 1, ner=[region(0, 4, "DIED")]), flat(HAY, 0)]))
    assert quotes(corpus) == [("DIED", "obit")] and checked_text(corpus) == [NOTICE, HAY]
    for suffix in (".jsonl", ".csv", ".json", ".conll"):
        write_documents(path := fresh() / f"again{suffix}", corpus.documents())
        assert quotes(read(path)) == quotes(corpus)


def test_a_row_for_each_annotation_is_one_document(parse):
    rows = [flat(NOTICE, 1, 7, kind="death"), flat(NOTICE, 1, 8, kind="sale")]
    assert quotes(parse("a.json", json.dumps(rows))) == [(NOTICE, "death")]
    assert quotes(parse("a.json", json.dumps(rows), annotator="8")) == [(NOTICE, "sale")]
    full = task(NOTICE)
    full["annotations"] = [
        {"completed_by": row["annotator"], "result": [{"value": {"choices": [row["kind"]]}}]}
        for row in rows
    ]
    assert quotes(parse("a.json", json.dumps([full]), annotator="8")) == [(NOTICE, "sale")]


@settings(max_examples=30)
@given(WORDS, WORDS)
def test_doccano_counts_in_utf16_and_our_export_in_code_points(parse, read, fresh, before, inside):
    lead, quoted = " ".join(before) + " ", " ".join(inside)
    label = [[utf16(lead), utf16(lead + quoted), "x"]]
    corpus = parse(
        "a.jsonl", jsonl({"id": 1, "text": lead + quoted, "label": label, "Comments": []})
    )
    write_documents(path := fresh() / "again.jsonl", corpus.documents())
    assert places(corpus) == places(read(path)) == [(len(lead), len(lead + quoted))]


@pytest.mark.parametrize(
    ("record", "quoted"),
    [
        ({"id": 1, "label": [[5, 8, "x"]]}, "Ann"),
        ({"id": 1, "label": [[3, 6, "x"]]}, "Ann"),
        ({"label": [[3, 6, "x"]], "Comments": []}, "Ann"),
        ({"entities": [{"start_offset": 5, "end_offset": 8, "label": "x"}]}, "Ann"),
        ({"id": "a", "label": [[5, 8, "x"]]}, "n d"),
        ({"id": 1, "label": [[5, 8, "x"]], "predicted": []}, "n d"),
    ],
)
def test_how_offsets_are_counted(parse, record, quoted):
    assert quotes(parse("a.jsonl", jsonl({"text": "😀😀 Ann died"} | record))) == [(quoted, "x")]


def test_the_user_can_say_that_doccanos_empty_texts_are_unread(parse):
    lines = jsonl({"text": NOTICE, "label": [[0, 4, "obit"]]}, {"text": HAY, "label": []})
    corpus = parse("a.jsonl", lines, checked=(("", "labelled"),))
    assert completeness(corpus, "obit").checked.tolist() == [[0, len(NOTICE)]]


def test_the_same_span_twice_is_one(parse):
    spans = [{"label": 4, "start_offset": 0, "end_offset": 4, "user": user} for user in (1, 2)]
    assert quotes(parse("a.jsonl", jsonl({"text": NOTICE, "annotations": spans}))) == [
        ("DIED", "4")
    ]


def test_early_doccano_names_the_user_of_each_span(parse):
    spans = [{"label": 4, "start_offset": 0, "end_offset": end, "user": end} for end in (4, 9)]
    lines = jsonl({"id": 1, "text": NOTICE, "annotations": spans})
    assert quotes(parse("a.jsonl", lines, annotator="9")) == [("DIED, Ann", "4")]


def question(text, answer, *spans, **more):
    spans = [{"start": start, "end": end, "label": label} for start, end, label in spans]
    return {"text": text, "spans": spans, "answer": answer} | more


def test_only_what_prodigy_accepted_is_a_label(parse):
    lines = jsonl(
        question(NOTICE, "accept", (0, 14, "obit")),
        question("The wind DIED down.", "reject", (9, 13, "obit")),
        question("DIED, John Doe.", "ignore", (0, 4, "obit")),
        question("DIED, badly split", "reject", (0, 4, "obit"), _view_id="ner_manual"),
    )
    corpus = parse("a.jsonl", lines)
    assert quotes(corpus) == [("DIED, Ann Roe.", "obit")]
    assert checked_text(corpus) == [NOTICE, "DIED"]


def test_prodigys_classes_and_single_spans(parse):
    lines = jsonl(
        {"text": NOTICE, "label": "obit", "answer": "accept"},
        {"text": HAY, "label": "obit", "answer": "reject"},
    )
    corpus = parse("a.jsonl", lines)
    assert (quotes(corpus), checked_text(corpus)) == ([(NOTICE, "obit")], [NOTICE, HAY])
    choice = question(HAY, "accept", accept=["prices"], _view_id="choice")
    assert quotes(parse("a.jsonl", jsonl(choice))) == [(HAY, "prices")]
    asked = [("accept", (6, 9, "PER")), ("reject", (19, 23, "ORG")), ("accept", (10, 13, "PER"))]
    lines = jsonl(*(question(NOTICE, *each, _view_id="ner", _input_hash=5) for each in asked))
    corpus = parse("a.jsonl", lines)
    assert texts(corpus) == [NOTICE] and checked_text(corpus) == ["Ann", "Roe"]


def test_a_file_for_each_annotator(save, read):
    def file(*labels):
        pairs = enumerate(zip((NOTICE, "DIED, Bob.", "DIED, Cy."), labels, strict=True))
        return jsonl(
            *(
                {"id": n, "text": t, "label": [[0, end, "obit"]] * (end > 0)}
                for n, (t, end) in pairs
            )
        )

    folder = save({"a.jsonl": file(0, 0, 0), "b.jsonl": file(14, 0, 4), "c.jsonl": file(4, 9, 0)})
    ours = read(folder)
    assert ours.ids == ("0", "1", "2") and ours.default_group() is None
    assert [quoted for quoted, _ in quotes(ours)] == ["DIED, Ann Roe.", "DIED, Bob", "DIED"]
    assert "others labelled 1 differently" in ours.notes[0]
    assert [quoted for quoted, _ in quotes(read(folder, annotator="c"))] == ["DIED", "DIED, Bob"]
    people = from_tagged(ours, read(folder, annotator=EVERY_ANNOTATOR), "export", ["obit"])
    marked = {p.name: [d.item for d in p.decisions if d.action.name == "ACCEPT"] for p in people}
    assert marked == {"b": ["0", "2"], "c": ["0", "1"]}
    with pytest.raises(UserError, match="no annotator “d”"):
        read(folder, annotator="d")


def test_files_that_are_each_numbered_from_one_are_not_copies(save, read):
    def file(*lines):
        return jsonl(*({"id": n, "text": text, "label": []} for n, text in enumerate(lines)))

    assert (
        len(read(save({"a.jsonl": file("Yes", "a", "b"), "b.jsonl": file("Yes", "c", "d")}))) == 6
    )


@settings(max_examples=24)
@given(st.permutations(range(4)), st.sampled_from(["kind", "sorte"]))
def test_webannos_label_is_not_a_tick_or_a_comment(parse, order, name):
    rows = [
        ("#T_SP=custom.Notice", "certain", "comment", name, "page"),
        ("\n#Text=DIED Ann York\n1-1\t0-4\tDIED", "true[1]", "faint[1]", "obit[1]", "4[1]"),
        ("1-2\t5-8\tAnn", "true[1]", "faint[1]", "obit[1]", "4[1]"),
        ("1-3\t9-13\tYork", "false", "*", "place", "4"),
    ]
    lines = [
        ("\t" if number else "|").join([start, *(cells[index] for index in order)])
        for number, (start, *cells) in enumerate(rows)
    ]
    content = "\n".join(["#FORMAT=WebAnno TSV 3.3", *lines])
    assert quotes(parse("a.tsv", content)) == [("DIED Ann", "obit"), ("York", "place")]
    chosen = parse("a.tsv", content, labels_from="certain")
    assert quotes(chosen) == [("DIED Ann", "true"), ("York", "false")]


@settings(max_examples=40)
@given(
    st.sampled_from(["Death notice", "a b c", "PER"]),
    st.sampled_from([" ", "\t"]),
    st.sampled_from([[], ["-X-", "_"], ["NN", "B-NP"]]),
    st.booleans(),
    st.sampled_from(["DIED", "7"]),
)
def test_conll_columns(parse, label, gap, middle, numbered, word):
    rows = [(word, f"B-{label}"), ("Ann", f"I-{label}"), ("today", "O")]
    lines = [
        gap.join([*[str(number)] * numbered, token, *middle, tag]) + "\n"
        for number, (token, tag) in enumerate(rows, 1)
    ]
    corpus = parse("a.conll", "\n".join(["".join(lines)] * 2))
    assert texts(corpus) == [f"{word} Ann today"] * 2
    assert quotes(corpus) == [(f"{word} Ann", label)] * 2


def test_conll_with_nested_names_in_the_last_column(parse):
    content = "#\ta source\t[2009]\n1\tBank\tB-ORG\tO\n2\tYork\tI-ORG\tB-LOC\n3\tUlm\tB-LOC\tO\n"
    assert quotes(parse("a.tsv", content)) == [("Bank York", "ORG"), ("Ulm", "LOC")]
    assert quotes(parse("a.tsv", content, labels_from="column 4")) == [("York", "LOC")]
