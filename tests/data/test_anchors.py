"""Documents without ids are numbered, so an added row gives each later one another's id."""

import random
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.data.anchors import decide, locate
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document

ANN, TOM, SUE = (
    f"From our own correspondent: Died {rest}"
    for rest in ("at home, Ann Lee.", "at sea, Tom Fox.", "in town, Sue May.")
)


def numbered(*texts):
    return Corpus.of([Document(f"notes.csv#{n}", text) for n, text in enumerate(texts, 1)])


def on_died(corpus, document):
    first = int(corpus.token_at(corpus.text_bounds[document] + ANN.index("Died")))
    return decide(corpus, Action.ACCEPT, "obit", first)


def test_decisions_follow_their_texts_when_a_row_is_added_above():
    before, after = numbered(ANN, TOM), numbered(SUE, ANN, TOM)
    bounds, moved = locate(after, [on_died(before, 0), on_died(before, 1)])
    assert bounds[:, 0].tolist() == (after.text_bounds[1:3] + ANN.index("Died")).tolist()
    assert moved.all()


def test_a_decision_stays_in_its_edited_document_rather_than_go_to_a_copy():
    bounds, _ = locate(numbered(f"Late. {ANN}", ANN), [on_died(numbered(ANN, ANN), 0)])
    assert bounds[0, 0] == f"Late. {ANN}".index("Died")


@given(st.lists(st.text("ab😀", min_size=1, max_size=6), min_size=1, max_size=12), st.data())
def test_sorted_rows_keep_their_decisions_unless_a_copy_leaves_it_in_doubt(endings, data):
    texts = [f"{ANN[: 5 * len(ending)]} {ending} end" for ending in endings]
    before, rows = numbered(*texts), data.draw(st.permutations(texts))
    after = Corpus.of([Document(f"sorted#{n}", text) for n, text in enumerate(rows)])
    decisions = [
        decide(before, Action.ACCEPT, "obit", int(last)) for last in before.token_bounds[1:] - 1
    ]
    expected = [
        after.text_bounds[rows.index(text) + 1] if texts.count(text) == 1 else -1 for text in texts
    ]
    assert locate(after, decisions)[0][:, 1].tolist() == expected


def prose(seed, words=600):
    chosen = random.Random(seed)
    return " ".join(f"w{chosen.randrange(300)}" for _ in range(words))


def quotations(corpus, decisions):
    bounds, _ = locate(corpus, decisions)
    return [" ".join(corpus.text(a, b).split()) if a >= 0 else None for a, b in bounds.tolist()]


BOOKS = Corpus.of([Document(f"book{n}", prose(n)) for n in range(3)])
MARKED = [
    decide(BOOKS, Action.ACCEPT, "find", first, stop)
    for first, stop in ((600, 610), (700, -1), (800, 1000), (1190, 1200))
]
EDITS = {
    "a long preface": lambda text: f"{prose(7, 2000)}\n{text}",
    "lines wrapped anew": lambda text: "\r\n".join(textwrap.wrap(f"{prose(7, 900)} {text}", 50)),
    "words beside the first find": lambda text: text.replace(MARKED[0].after, " changed ", 1),
    "words on both sides of a long find": lambda text: text.replace(
        MARKED[2].before, " changed ", 1
    ).replace(MARKED[2].after, " changed ", 1),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_decisions_survive_when_their_text_is_both_renamed_and_edited(edit):
    texts = {"book0": prose(0), "book1": prose(5), "final": edit(prose(1))}
    now = Corpus.of([Document(name, text) for name, text in texts.items()])
    assert quotations(now, MARKED) == quotations(BOOKS, MARKED)
    assert (locate(now, MARKED)[0] >= now.text_bounds[2]).all()


def test_decisions_on_a_deleted_text_do_not_go_to_one_that_quotes_a_little_of_it():
    quoting = f"{prose(8)} {MARKED[1].before}{MARKED[1].quote}{MARKED[1].after} {prose(9)}"
    assert quotations(Corpus.of([Document("other", quoting)]), MARKED) == [None] * len(MARKED)


def test_decisions_are_not_placed_if_two_edited_copies_fit_equally():
    copies = Corpus.of([Document(name, f"{name} {prose(1)}") for name in ("draft", "final")])
    assert quotations(copies, MARKED) == [None] * len(MARKED)


def named(**texts):
    return Corpus.of([Document(name, text) for name, text in texts.items()])


@pytest.mark.parametrize("reprint", [prose(1), f"Late. {prose(1)}"], ids=["exact", "near"])
@pytest.mark.parametrize("preface", ["", "My notes.\n"])
def test_decisions_follow_their_renamed_text_and_never_go_to_its_reprint(reprint, preface):
    then = named(first=prose(1), reprint=reprint)
    decisions = [decide(then, Action.ACCEPT, "find", 100, 110)]
    now = named(reprint=reprint, renamed=preface + prose(1))
    assert quotations(now, decisions) == quotations(then, decisions)
    assert locate(now, decisions)[0][0, 0] > now.text_bounds[1]
    assert quotations(named(reprint=reprint), decisions) == [None]


def test_a_lone_decision_does_not_go_to_another_text_that_reprints_its_passage():
    passage = f"{MARKED[1].before}{MARKED[1].quote}{MARKED[1].after}"
    assert quotations(named(other=f"{prose(8)} {passage} {prose(9)}"), MARKED[1:2]) == [None]


def test_a_decision_of_format_1_does_not_go_to_a_text_that_has_its_own():
    then = named(first=prose(1), reprint=prose(1))
    decisions = [replace(decide(then, Action.ACCEPT, "find", at), anchor=b"") for at in (100, 800)]
    assert quotations(named(reprint=prose(1)), decisions) == [None, decisions[1].quote]
