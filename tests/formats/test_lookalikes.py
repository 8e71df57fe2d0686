"""Ordinary files that resemble another format, or one of our own exports."""

import re
from pathlib import Path

import pytest

import rarefind
from rarefind.core.errors import UserError
from rarefind.core.executor import InlineExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.source import ReadOptions, Source
from rarefind.experiments.datasets import stream
from rarefind.formats import shards

LINES = ["It rained all day long", "The mill was sold; nobody came", "He died at home", "So it is"]


def texts(corpus):
    return [document.text for document in corpus.documents()]


@pytest.mark.parametrize(
    "text",
    [
        "Genesis 1:1\nIn the beginning was a line of prose.\nAnd then came one more.\n",
        "".join(f"\t{line}.\n\n" for line in LINES),
    ],
    ids=["a heading like a LIBSVM row", "paragraphs indented by tabs"],
)
def test_prose_is_not_taken_for_a_table(parse, text):
    corpus = parse("book.txt", text)
    assert isinstance(corpus, Corpus)
    assert texts(corpus) == [text]


def test_a_lone_column_of_texts_is_not_split_at_its_punctuation(parse):
    assert texts(parse("notes.csv", "\n".join(["text", *LINES]))) == LINES


def test_a_column_named_continued_joins_no_rows(parse):
    rows = [f"{line},no" for line in LINES]
    assert texts(parse("notes.csv", "\n".join(["text,continued", *rows]))) == LINES


def test_spans_in_pythons_spelling_are_not_taken_for_a_class(parse):
    with pytest.raises(UserError, match=r"data row 1.*not JSON"):
        parse("notes.csv", "text,label\nHe died at home,\"[(3, 7, 'obit')]\"\n")


@pytest.mark.parametrize(("header", "lead"), [("text", ""), ("group, text", "a, ")])
def test_a_long_table_of_texts_repeats_no_row_when_read_in_parts(save, monkeypatch, header, lead):
    monkeypatch.setattr(shards, "SHARD_BYTES", 100)
    monkeypatch.setattr(shards, "PART_CHARACTERS", 200)
    wanted = [f"Lot {n} was sold for {'1,000' if n == 2 else 'ten'} pounds" for n in range(30)]
    folder = save({"lots.csv": "\n".join([header, *(f'{lead}"{text}"' for text in wanted)])})
    parts = stream(Source((str(folder / "lots.csv"),)), texts, InlineExecutor(), [])
    assert [text for part in parts for text in part] == wanted


@pytest.mark.parametrize(
    ("above", "options"),
    [
        ("A title\n\nyear;text\n", ReadOptions()),
        ("", ReadOptions(header_row=0, text_column="column 2")),
    ],
)
def test_every_part_of_a_long_table_is_read_like_the_first(save, monkeypatch, above, options):
    monkeypatch.setattr(shards, "SHARD_BYTES", 100)
    monkeypatch.setattr(shards, "PART_CHARACTERS", 200)
    wanted = [f"Lot {n} was sold" for n in range(12)] + [f"Unsold,{n}" for n in range(40)]
    folder = save({"lots.csv": above + "".join(f"1861;{text}\n" for text in wanted)})
    parts = list(stream(Source((str(folder / "lots.csv"),), options), texts, InlineExecutor(), []))
    assert len(parts) > 3
    assert [text for part in parts for text in part] == wanted


def test_a_record_with_a_key_named_data_is_not_a_label_studio_task(parse):
    line = '{"text": "He died at home", "label": [[3, 7, "obit"]], "data": {"from": "a diary"}}\n'
    (document,) = parse("notes.jsonl", line).documents()
    assert [document.text[span.start : span.end] for span in document.spans] == ["died"]


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, such as Debian 12's, matches those wrongly. Use (?>(?:…)*)."""
    files = Path(rarefind.__file__).parent.rglob("*.py")
    assert [file.name for file in files if re.search(r"\)[*+?]\+", file.read_text("utf-8"))] == []
