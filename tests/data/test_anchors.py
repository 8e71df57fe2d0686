"""Documents without ids are numbered, so an added row gives each later one another's id."""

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
def test_sorted_rows_keep_their_decisions_unless_a_twin_leaves_it_in_doubt(endings, data):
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
