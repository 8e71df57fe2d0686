"""Documents without ids are numbered, so an added row gives each later one another's id."""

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
