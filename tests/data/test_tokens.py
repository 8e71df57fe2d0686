import re

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rarefind.data import tokens
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Span

TEXTS = st.lists(
    st.sampled_from([*"aB7., \n😀文", "قال", "،", "\u064e", "e\u0301", "-\n", "ﬁ"])
).map("".join)


def corpus_of(*texts):
    return Corpus.of(Document(str(number), text) for number, text in enumerate(texts))


def words(corpus):
    return [corpus.words(token, token + 1) for token in range(len(corpus.tokens))]


@given(st.text("abC19.,-' \n\t"))
def test_english_splits_as_a_regular_expression_does(text):
    assume(not re.search(r"- *\n", text))
    assert words(corpus_of(text)) == re.findall(r"\w+|\S", text)


def test_arabic_drops_punctuation_but_remembers_it():
    corpus = corpus_of("«حَدَّثَنَا» زيد.\n(قال)")
    assert words(corpus) == ["حَدَّثَنَا", "زيد", "قال"]
    assert (corpus.tokens.shapes & tokens.PARAGRAPH_START).tolist() == [1, 0, 1]
    assert (corpus.tokens.shapes & tokens.AFTER_PUNCTUATION).all()


@pytest.mark.parametrize(
    ("one", "other"), [("DIED", "died"), ("é", "e\u0301"), ("أَخْبَرَنـا", "اخبرنا"), ("١٢", "12")]
)
def test_spellings_of_one_word_share_an_id(one, other):
    first, second, third = corpus_of(one, other, "else").tokens.ids
    assert first == second != third


@given(st.lists(TEXTS, max_size=5))
def test_neither_neighbours_nor_blocks_change_a_documents_tokens(texts):
    apart = Corpus.join([corpus_of(text) for text in texts])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tokens, "_BLOCK", 3)
        together = corpus_of(*texts)
    assert [document.text for document in together.documents()] == texts
    for name in ("ids", "starts", "ends", "shapes"):
        assert np.array_equal(getattr(together.tokens, name), getattr(apart.tokens, name))
    assert np.array_equal(together.token_bounds, apart.token_bounds)
    assert np.array_equal(together.arabic, apart.arabic)


def test_documents_come_back_as_they_went_in():
    documents = [
        Document("a", "😀 Ann", (Span(2, 5, "y"),), ((0, 5),), {"title": "T"}, ((2, "p. 1"),)),
        Document("b", ""),
        Document("c", "Bo died", (Span(0, 2, "x", False), Span(3, 7, "y")), ((0, 2), (3, 7))),
    ]
    corpus = Corpus.join([Corpus.of(documents[:1]), Corpus.of(documents[1:])])
    assert list(corpus.documents()) == documents and corpus.document(2) == documents[2]


@pytest.mark.parametrize(
    ("printed", "plain"),
    [
        ("gestor-\nben", "gestorben"),
        ("be⸗ \r\n  gra¬\n\n\fben", "begraben"),
        ("BE-\nLOVED re\u0301-\nsume", "beloved resume"),
        ("Anglo-\nSaxon 1861-\n65 a -\nb c-\n\nd", "Anglo-Saxon 1861-65 a - b c - d"),
        ("ﬁrst oﬃce", "first office"),
        ("ﻻ ﺳﻼﻡ ﻷن ﷲ", "لا سلام لان الله"),
    ],
)
def test_broken_words_and_ligatures_are_the_words_that_they_spell(printed, plain):
    assert corpus_of(printed).tokens.ids.tolist() == corpus_of(plain).tokens.ids.tolist()


def test_a_word_is_never_joined_across_documents():
    assert words(corpus_of("gestor-", "ben")) == ["gestor", "-", "ben"]
