"""Whether imported labels are complete. The corpora are synthetic."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.executor import InlineExecutor
from rarefind.data.anchors import decide
from rarefind.data.checking import explanation
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document, Span
from rarefind.data.labels import labels_for
from rarefind.data.ranges import members
from rarefind.data.source import ReadOptions, Source
from rarefind.experiments.datasets import load
from rarefind.formats.registry import export_choices
from rarefind.formats.writing import write_documents
from rarefind.review.conversion import convert
from tests.text.corpora import documents

SUFFIXES = list(export_choices("corpus").values())


def opened(path, **options):
    return load(replace(Source.at(path), options=ReadOptions(**options)), InlineExecutor())


def saved(path, texts, **options):
    """As an annotation tool exports them: with no word on what was read."""
    write_documents(path, [replace(text, fields={}, presumed=True) for text in texts])
    return opened(path, **options)


def notices(count=60, paragraphs=14, unread=lambda number: False):
    made = documents(count, paragraphs=paragraphs, noise=0)
    return [replace(d, spans=()) if unread(n) else d for n, d in enumerate(made)]


def checked(corpus, label="notice", decisions=()):
    """The numbers of the documents that hold checked text."""
    return set(corpus.document_of(labels_for(corpus, label, decisions).checked[:, 0]).tolist())


def holding(texts):
    return {number for number, text in enumerate(texts) if text.spans}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_trailing_block_of_unread_documents(tmp_path, suffix):
    corpus = saved(tmp_path / f"t{suffix}", notices(unread=lambda n: n >= 30))
    numbers = {int(corpus.ids[d].removesuffix(".txt").rpartition("d")[2]) for d in checked(corpus)}
    assert holding(notices(30)) <= numbers <= set(range(30))
    assert "Not taken as checked" in explanation(corpus, "notice")


@pytest.mark.parametrize(("count", "paragraphs"), [(40, 14), (300, 3)])
def test_unread_documents_scattered_among_read_ones(tmp_path, count, paragraphs):
    texts = notices(count, paragraphs, unread=lambda n: n % 5 in (1, 3))
    assert checked(saved(tmp_path / "t.jsonl", texts)) == holding(texts)


def test_examples_are_not_scored_if_no_other_text_can_be_relied_on(tmp_path):
    corpus = saved(tmp_path / "t.jsonl", notices(400, 1, unread=lambda n: n % 5 in (1, 3)))
    assert checked(corpus) == set() and len(labels_for(corpus, "notice").starts) > 40


@pytest.mark.parametrize("seed", range(5))
def test_a_class_that_no_wording_foretells_stays_checked(tmp_path, seed):
    rng = random.Random(seed)
    texts = [
        replace(text, spans=(Span(0, len(text.text), "notice"),) * (rng.random() < 0.15))
        for text in notices(400, 1)
    ]
    assert checked(saved(tmp_path / "t.jsonl", texts)) == set(range(400))


def test_only_the_files_that_were_skipped_are_unread(tmp_path):
    texts = notices(300, 2, unread=lambda n: n // 10 % 2)
    texts = [replace(t, fields={"group": str(n // 10)}, presumed=True) for n, t in enumerate(texts)]
    assert checked(Corpus.of(texts)) == {n for n in range(300) if n // 10 % 2 == 0}


def test_the_tail_of_one_long_document(tmp_path):
    (book,) = notices(1, 900)
    read = len(book.text) // 3
    book = replace(book, spans=tuple(span for span in book.spans if span.end < read))
    corpus = saved(tmp_path / "t.jsonl", [book])
    ((first, stop),) = labels_for(corpus, "notice").checked
    assert first == 0 and book.spans[-1].end <= corpus.tokens.ends[stop - 1] < read + 1000


@pytest.mark.parametrize("examples_first", [False, True])
@pytest.mark.parametrize("paragraphs", [1, 4])
def test_read_documents_that_hold_no_example_stay_checked(tmp_path, paragraphs, examples_first):
    texts = sorted(notices(400, paragraphs), key=lambda text: examples_first and not text.spans)
    corpus = saved(tmp_path / "t.jsonl", texts)
    assert len(holding(texts)) < 280 and checked(corpus) == set(range(400))
    assert explanation(corpus, "notice") == ""


def test_each_type_is_judged_by_itself(tmp_path):
    def relabelled(number, text):
        kept = text.spans if number < 20 else ()
        stray = [Span(0, 2, "runaway")] * (number in (7, 40))
        firsts = [Span(at, at + 2, "word") for at in range(0, 200, 40)]
        return replace(text, spans=(*kept, *stray, *firsts))

    corpus = saved(tmp_path / "t.jsonl", [relabelled(*each) for each in enumerate(notices())])
    assert checked(corpus, "word") == set(range(60))
    assert holding(notices(20)) <= checked(corpus) <= set(range(20))
    assert checked(corpus, "runaway") == checked(corpus, "never used") == set()


def test_what_a_file_states_stands_against_the_evidence_and_the_user(tmp_path):
    write_documents(tmp_path / "t.jsonl", notices(unread=lambda n: n >= 30))
    for said in ((), (("", "none"),)):
        assert checked(opened(tmp_path / "t.jsonl", checked=said)) == set(range(60))


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ((), {0, 1}),
        ((("per", "labelled"),), {0}),
        ((("", "none"),), set()),
        ((("x", "none"),), {0, 1}),
    ],
)
def test_the_user_says_that_a_text_is_unread(tmp_path, said, expected):
    lines = [{"text": "Ann died", "label": [[0, 3, "PER"]]}, {"text": "Bob died", "label": []}]
    (tmp_path / "t.jsonl").write_text("\n".join(map(json.dumps, lines)))
    assert checked(opened(tmp_path / "t.jsonl", checked=said), "PER") == expected


def test_a_decision_checks_a_document_that_seemed_unread(tmp_path):
    corpus = saved(tmp_path / "t.jsonl", notices(unread=lambda n: n >= 30))
    read = decide(corpus, Action.CHECK, "notice", *corpus.token_bounds[50:52].tolist())
    assert checked(corpus, decisions=[read]) - checked(corpus) == {50}


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("said", [(), (("notice", "all"),), (("notice", "labelled"),)])
@pytest.mark.parametrize("types", [1, 2])
def test_an_export_imports_with_the_same_checked_text(tmp_path, suffix, said, types):
    texts = notices(30, unread=lambda n: n >= 15)
    texts.append(Document("z", "tail end", (Span(0, 4, "other"),) * (types - 1), ((0, 8),)))
    corpus = saved(tmp_path / "t.jsonl", texts, checked=said)
    convert(corpus, Source.at(tmp_path / "t.jsonl"), tmp_path / f"out{suffix}")

    def passages(corpus):
        return sorted(corpus.words(*each) for each in labels_for(corpus, "notice").checked)

    assert passages(opened(tmp_path / f"out{suffix}")) == passages(corpus)


@pytest.mark.parametrize("header", ["type,text", "kind of message,text", "Category,text,sender"])
def test_the_class_of_each_text_is_found_under_another_name(tmp_path, header):
    rows = [f"{'spam' if n % 4 == 0 else 'ham'},see you at {n}" for n in range(12)]
    rows = [row + ",ann" * header.endswith("sender") for row in rows]
    (tmp_path / "t.csv").write_text("\n".join([header, *rows]))
    table = opened(tmp_path / "t.csv")
    assert table[table.default_label()].sizes() == {"ham": 9, "spam": 3}
    corpus = opened(tmp_path / "t.csv", text_column="text")
    assert corpus.span_counts() == {"ham": 9, "spam": 3}
    assert checked(corpus, "spam") == set(range(12))


@st.composite
def awkward_documents(draw):
    text = draw(st.text("ab \n", max_size=12)) * draw(st.sampled_from([1, 1, 900]))
    starts = draw(st.lists(st.integers(0, len(text)), max_size=4))
    spans = [Span(at, min(at + 5, len(text)), draw(st.sampled_from("xy"))) for at in starts]
    checked = ((0, len(text)),) * draw(st.booleans())
    return Document("", text, tuple(spans), checked, presumed=bool(checked) and draw(st.booleans()))


@given(st.lists(awkward_documents(), max_size=12), st.sampled_from([None, "labelled", "none"]))
def test_only_presumed_text_is_ever_set_aside(texts, said):
    corpus = Corpus.of(replace(text, id=str(number)) for number, text in enumerate(texts))
    corpus = replace(corpus, understood=ReadOptions().with_checked("", said))
    listed = corpus.tokens_of(corpus.checked)
    stated = listed[~corpus.presumed[corpus.document_of(listed[:, 0])]]
    for name in corpus.label_names:
        kept = set(members(labels_for(corpus, name).checked))
        assert set(members(stated)) <= kept <= set(members(listed))
        assert kept == set(members(listed)) or explanation(corpus, name)
