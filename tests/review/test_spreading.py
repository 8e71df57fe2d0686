"""The order of a review's first proposals, on synthetic books."""

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.proposals import Proposals
from rarefind.review.spans.items import SpanItems
from rarefind.review.spreading import EARLY, spread

SIZE = 200  # tokens in a book


def first_twenty(texts, scores, decided=()):
    """How many come from each book."""
    corpus = Corpus.of(Document(str(number), text) for number, text in enumerate(texts))
    found = Proposals.of(np.arange(len(texts) * SIZE), scores=np.repeat(scores, SIZE))
    found.scores[:] -= found.starts * 1e-6  # no ties
    dealt = spread(SpanItems(corpus), found, np.array(decided, np.int64))
    assert sorted(dealt.scores) == sorted(found.scores)
    best = dealt.starts[np.argsort(-dealt.scores, kind="stable")[:20]]
    return np.bincount(best // SIZE, minlength=len(texts)).tolist()


def varied(book):
    return " ".join(f"b{book}w{word}" for word in range(SIZE))


def test_books_take_turns_but_not_one_with_nothing_likely():
    likeliest, next_best, hopeless = first_twenty([varied(n) for n in range(3)], [0.9, 0.7, 0.01])
    assert likeliest > next_best > 5
    assert hopeless == 0


def test_one_wording_gives_way_to_others():
    assert first_twenty(["told " * SIZE, varied(1)], [0.9, 0.7])[0] < 9


def test_earlier_decisions_count_as_turns_until_the_review_is_under_way():
    books = [varied(0), varied(1)]
    assert first_twenty(books, [0.9, 0.7], decided=range(60)) == [0, 20]
    assert first_twenty(books, [0.9, 0.7], decided=range(EARLY)) == [20, 0]
