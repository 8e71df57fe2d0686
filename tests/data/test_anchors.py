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


NOTICE = "Died at her home on Monday, Ann Lee, widow of the late Colonel Lee of this city."
REREAD = {
    "a joined word": NOTICE.replace("widow", "wi- dow"),
    "the first word joined": NOTICE.replace("Died", "Di- ed"),
    "a deletion": NOTICE.replace("Monday", "SundayMonday"),
    "a deletion at the start": f"Left{NOTICE}",
    "a deletion at the end": f"{NOTICE} wholly struck out",
    "a note": NOTICE.replace("Lee,", "Lee, The editor finds that she was born in Kent in 1790."),
    "a slip": NOTICE.replace("home", "hcme"),
}


def on_passage(text, passage, action=Action.ACCEPT):
    corpus, start = named(book=text), text.index(passage)
    first, stop = corpus.token_at(start), corpus.token_stop(start + len(passage))
    return replace(decide(corpus, action, "obit", int(first), int(stop)), anchor=b"")


@pytest.mark.parametrize("old", REREAD.values(), ids=REREAD)
@pytest.mark.parametrize("frame", ["{0} {2} {1}", "{2} {1}", "{0} {2}", "{2}"])
def test_a_decision_whose_own_words_changed_is_found_again(old, frame):
    decision = on_passage(frame.format(prose(1), prose(2), old), old)
    now = named(book=frame.format(prose(1)[200:], prose(2), NOTICE))
    assert quotations(now, [decision]) == [NOTICE]


@pytest.mark.parametrize("old", REREAD.values(), ids=REREAD)
def test_a_changed_passage_is_not_given_up_for_its_reprint(old):
    reprint = f"{prose(3, 30)} {old} {prose(4)}"
    decision = on_passage(f"{prose(1, 30)} {old} {prose(2, 30)} {reprint}", old)
    now = f"{prose(1, 30)} {NOTICE} {prose(2, 30)} {reprint}"
    assert locate(named(book=now), [decision])[0][0, 0] == now.index(NOTICE)
    only_reprint = named(book=f"{prose(1, 30)} {prose(2, 30)} {reprint.replace(old, NOTICE)}")
    if NOTICE not in old:
        assert quotations(only_reprint, [decision]) == [None]


def test_a_changed_passage_is_not_given_up_for_a_reprint_with_the_same_surroundings():
    old = REREAD["a joined word"]
    then = f"{prose(1, 30)} {old} {prose(2, 30)}"
    decision, now = on_passage(then, old), then.replace(old, NOTICE)
    assert quotations(named(book=now, other=f"{prose(3)} {then}"), [decision]) == [NOTICE]
    assert quotations(named(book=f"{now} {prose(3)} {then}"), [decision]) == [None]


def test_another_notice_in_the_same_frame_is_not_taken_for_a_changed_one():
    then = f"{prose(1)} {NOTICE} {prose(2)}"
    now = named(book=then.replace("Ann Lee", "Sue May"))
    assert quotations(now, [on_passage(then, NOTICE)]) == [None]


@pytest.mark.parametrize("words", [20, 400])
@pytest.mark.parametrize("after", ["", f" {prose(2)}", f" be- low {prose(2)}"], ids=range(3))
def test_a_checked_stretch_survives_small_changes_but_not_an_inserted_passage(words, after):
    stretch = f"{prose(5, words)} ge- storben {prose(6, words)}"
    then = f"{prose(1)} {stretch}{after}"
    decision, now = on_passage(then, stretch, Action.CHECK), then.replace("- ", "")
    assert quotations(named(book=now), [decision]) == [stretch.replace("- ", "")]
    longer = now.replace("gestorben", f"gestorben {NOTICE}")
    assert quotations(named(book=longer), [decision]) == [None]


@given(st.sets(st.integers(0, 199), max_size=25), st.integers(0, 190), st.integers(4, 120))
def test_decisions_are_never_misplaced_when_broken_words_are_joined(broken, first, length):
    chosen = random.Random(first)
    words = ["".join(chosen.choices("abcdefghiklmnoprstu", k=7)) for _ in range(200)]
    old = [f"{w[:3]}- {w[3:]}" if at in broken else w for at, w in enumerate(words)]
    decision = on_passage(" ".join(old), " ".join(old[first : first + length]))
    expected = " ".join(words[first : first + length])
    assert quotations(named(book=" ".join(words)), [decision]) == [expected]


def test_a_passage_that_replaces_another_deep_in_a_stretch_is_not_checked():
    then = f"{prose(1)} {prose(2, 60)} {prose(3)}"
    corpus = named(book=then)
    decision = decide(corpus, Action.CHECK, "obit", 10, 1200)
    shortened = named(book=then.replace(prose(2, 60), prose(2, 30)))
    assert len(quotations(shortened, [decision])[0].split()) == 1190 - 30
    assert quotations(named(book=then.replace(prose(2, 60), prose(4, 30))), [decision]) == [None]


def test_a_long_passage_that_grew_does_not_end_early_at_a_likeness_of_what_follows_it():
    after = "for the measuring of the salt beds was begun"
    passage = f"{prose(2, 100)} for the measuring of the salt beds had {prose(3, 100)}"
    then = f"{prose(1)} {passage} {after}"
    now = named(book=then.replace(" had ", f" had {NOTICE} "))
    assert quotations(now, [on_passage(then, passage)]) == [None]


def test_a_word_that_comes_twice_does_not_draw_the_start_to_its_second_place():
    passage = f"{prose(2, 12)} Seifengebirge ge- lagert {prose(3, 40)}"
    then = f"{prose(1)} Seifengebirge {prose(5, 5)} {passage} {prose(4)}"
    now = named(book=then.replace("- ", ""))
    assert quotations(now, [on_passage(then, passage)]) == [passage.replace("- ", "")]
