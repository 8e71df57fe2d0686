import json
from pathlib import Path

import pytest

from rarefind.core.errors import UserError
from rarefind.data.checking import verdict
from tests.formats.contents import checked_text, quotes, texts

INPUTS = Path(__file__).parents[1] / "inputs"
TEXT = "😀 Ann Lee died"


def test_the_awkward_inputs(read):
    assert quotes(read(INPUTS / "emoji-crlf.jsonl")) == [("DIED", "obit")]
    mixed = read(INPUTS / "mixed-direction.jsonl")
    assert mixed.spans[["start", "end"]].tolist() == [(16, 38)] and mixed.right_to_left[0]


@pytest.mark.parametrize(
    ("marks", "checked"),
    [({}, []), ({"label": []}, [TEXT]), ({"label": [], "checked": [[2, 5]]}, ["Ann"])],
)
def test_what_is_checked_in_jsonl(parse, marks, checked):
    assert checked_text(parse("a.jsonl", json.dumps({"text": TEXT} | marks))) == checked


def region(start, end):
    return {"start": start, "end": end, "text": "Ann Lee", "labels": ["PER"]}


def task(start, end):
    results = [{"value": region(start, end)}, {"type": "relation"}]
    annotations = [{"was_cancelled": True, "result": []}, {"result": results}]
    return {"data": {"raw": "Ann Lee died long ago", "body": TEXT}, "annotations": annotations}


@pytest.mark.parametrize(
    "record",
    [
        {"text": TEXT, "labels": [[2, 9, "PER"]]},
        {"data": TEXT, "label": [[2, 9, "PER"]]},
        {"text": TEXT, "entities": [{"start_offset": 2, "end_offset": 9, "label": "PER"}]},
        {"text": TEXT, "spans": [{"start": 2, "end": 9, "label": "PER"}]},
        {"text": TEXT, "ner": [region(2, 9)], "annotation_id": 1},
        task(2, 9),
        task(3, 10),
        task("2", 9.0),
    ],
)
@pytest.mark.parametrize("as_list", [False, True])
def test_doccano_and_label_studio(parse, record, as_list):
    content = json.dumps([record], indent=2) if as_list else json.dumps(record) + "\r\n"
    assert quotes(parse("a.json", content)) == [("Ann Lee", "PER")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "a"', "not JSON"),
        ('{"body": "a"}', 'no "text"'),
        ('{"text": "a", "label": [[0, 5, "x"]]}', "does not fit the text"),
        ('{"text": "a", "label": [[0, "x"]]}', "should be"),
        ('{"text": "\\ud83d"}', "half of an emoji"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_bad_jsonl_names_the_line(parse, line, message):
    with pytest.raises(UserError, match=f"a.jsonl, line 3: .*{message}"):
        parse("a.jsonl", '{"text": "fine"}\n\n' + line)


@pytest.mark.parametrize(
    "tags",
    ["B-PER I-PER B-PER O", "I-PER I-PER B-PER O", "B-PER E-PER S-PER O", "B-PER L-PER U-PER O"],
)
def test_conll_schemes(parse, tags):
    lines = "".join(
        f"{w} NN {t}\n" for w, t in zip(["Ann", "Lee", "#", "go"], tags.split(), strict=True)
    )
    corpus = parse("a.txt", f"-DOCSTART- -X- O\n\n# a comment\n{lines}\nStop NN O\n")
    assert texts(corpus) == ["Ann Lee # go\nStop"]
    assert quotes(corpus) == [("Ann Lee", "PER"), ("#", "PER")]


def test_conll_without_documents_has_one_for_each_sentence(parse):
    assert texts(parse("a.conll", "Hi\tO\nyou\tO\n\t\nBye\tO")) == ["Hi you", "Bye"]
    with pytest.raises(UserError, match="line 2"):
        parse("a.conll", "Hi\tO\nyou\n")


@pytest.mark.parametrize("offsets", ["5 8;9 12", "4 7;8 11", "6 9;10 13"])
def test_brat_offsets_however_the_tool_counted(save, read, offsets):
    annotations = f"T1\tPER {offsets}\tAnn Lee\r\nR1\tKnows Arg1:T1 Arg2:T1\r\n#1\tNote T1\tx"
    folder = save({"a.txt": "😀!\r\n Ann Lee", "a.ann": annotations})
    assert quotes(read(folder / "a.txt")) == quotes(read(folder / "a.ann")) == [("Ann Lee", "PER")]


def test_brat_text_that_has_changed_is_refused(save, read):
    with pytest.raises(UserError, match=r"a\.ann, line 1: the text at 0 3 is not “Ann”"):
        read(save({"a.txt": "Mrs Ann", "a.ann": "T1\tPER 0 3\tAnn\n"}))


def test_webanno(parse):
    lines = [
        "#FORMAT=WebAnno TSV 3.3",
        "#T_SP=dkpro.lexmorph.type.pos.POS|PosValue",
        "#T_SP=custom.Span|note|value",
        "",
        "#Text=😀 Ann Lee",
        "1-1\t0-2\t😀\tX\t_\t_\t",
        "1-2\t3-6\tAnn\tNN\t*[1]|*[2]\tPER[1]|first\\_name[2]\t",
        "1-3\t7-10\tLee\tNN\t*[1]\tPER[1]\t",
        "",
        "#Text=Died",
        "2-1\t11-15\tDied\tVB\t*\t*\t",
    ]
    corpus = parse("a.tsv", "\n".join(lines))
    assert texts(corpus) == ["😀 Ann Lee\nDied"]
    assert quotes(corpus) == [("Ann", "first_name"), ("Ann Lee", "PER"), ("Died", "Span")]


@pytest.mark.parametrize(
    "text",
    ["Died, on Monday.\r\nMarried, on Tuesday.\nBorn, on Friday.\n", "a b\nc d\ne f\n", "[1] Hi"],
)
def test_plain_text_is_kept_exactly_and_unchecked(parse, text):
    corpus = parse("a.txt", text)
    assert texts(corpus) == [text] and checked_text(corpus) == []


def test_a_draft_is_no_label_and_a_note_says_so(parse):
    draft = task(2, 9)
    draft["drafts"], draft["annotations"] = draft["annotations"][1:], []
    corpus = parse("a.json", json.dumps([task(2, 9), draft]))
    assert len(corpus.spans) == 1 and any("drafts" in note for note in corpus.notes)
    assert verdict(corpus, "PER").endswith("The rest is unknown.")
