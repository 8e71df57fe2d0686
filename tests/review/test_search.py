import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.review.spans.concordance import Concordance, alphabetical_ranks
from rarefind.review.spans.search import SearchMode, search

SIMILAR = SearchMode.SIMILAR


def hits(query, mode, *texts):
    corpus = Corpus.of(Document(str(number), text) for number, text in enumerate(texts))
    found = search(corpus, query, mode)
    return [corpus.words(*span) for span in zip(found.starts, found.stops, strict=True)]


@pytest.mark.parametrize(
    ("query", "mode", "text", "expected"),
    [
        ("قال", SearchMode.WORDS, "قال وقال مقال", ["قال"]),
        ("قال", SearchMode.PART, "قال وقال مقال", ["قال", "وقال", "مقال"]),
        ("اخبرنا", SearchMode.WORDS, "أَخْبَرَنَا زيد إخـبرنا", ["أَخْبَرَنَا", "إخـبرنا"]),
        ("و?أخبر*", SearchMode.PATTERN, "وأَخبرني اخبرنا فأخبر", ["وأَخبرني", "اخبرنا"]),
        (" Died ON ", SearchMode.WORDS, "DIED,—on Monday. He died. Soon", ["DIED,—on"]),
        ("died, on", SearchMode.WORDS, "died on, died, on", ["died, on"]),
        ("cafe", SearchMode.WORDS, "Café cafe\u0301 cafes", ["Café", "cafe\u0301"]),
        ("ied on mon", SearchMode.PART, "died on Monday, tied one month", ["died on Monday"]),
        ("aged * years", SearchMode.PATTERN, "aged 9 years, aged years", ["aged 9 years"]),
        (r"\bAged\s+\d+", SearchMode.PATTERN, "aged 12, aged ten", ["aged 12"]),
        (r"\D+ \d*", SearchMode.PATTERN, "aged 12", ["aged 12"]),
        ("died on | we part*", SearchMode.PATTERN, "We parted; died on", ["We parted", "died on"]),
        ("(", SearchMode.PART, "a (b)", ["("]),
        (
            "runaway",
            SIMILAR,
            "Ranaway, runavvay, run-away; away",
            ["Ranaway", "runavvay", "run-away"],
        ),
        ("ran away", SIMILAR, "ranaway, rau away, ran home", ["ranaway", "rau away"]),
        ("recieve", SIMILAR, "receive, relief", ["receive"]),
        ("of 1861", SIMILAR, "of 1862, or 1861, of 1861", ["of 1861"]),
        ("حدثنا", SIMILAR, "وحدثنا زيد حدثني خالد", ["وحدثنا", "حدثني"]),
        ("大日本", SIMILAR, "犬日本、大月木", ["犬日本"]),
        ("absent|gone", SearchMode.PATTERN, "here", []),
    ],
)
def test_hits(query, mode, text, expected):
    assert hits(query, mode, text) == expected


def test_a_phrase_never_crosses_documents():
    assert hits("died on", SearchMode.WORDS, "he died", "on Monday he died") == []


words = st.text("ab", min_size=1, max_size=2)


@given(st.lists(words, min_size=1, max_size=30), st.lists(words, min_size=1, max_size=3))
def test_whole_words_match_a_regular_expression(text, phrase):
    text, phrase = " ".join(text), " ".join(phrase)
    expected = re.findall(rf"(?=\b({phrase})\b)", text)
    assert (
        hits(phrase, SearchMode.WORDS, text) == hits(phrase, SearchMode.PATTERN, text) == expected
    )


@pytest.mark.parametrize(
    ("query", "mode", "cause"),
    [
        ("  ", SearchMode.WORDS, "Type a word"),
        ("* *", SearchMode.PATTERN, "at least one letter"),
        ("(died on|dead)", SearchMode.PATTERN, "word by word"),
        ("a" * 400, SearchMode.WORDS, "at most"),
    ],
)
def test_a_query_that_cannot_be_run_says_why(query, mode, cause):
    with pytest.raises(UserError, match=cause):
        hits(query, mode, "died on")


@given(st.lists(st.text("abc", min_size=2, max_size=5), min_size=1, max_size=20))
def test_similar_spellings_are_those_one_edit_away(text):
    word = "abca"
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    edits = {a + letter + b[drop:] for a, b in cuts for letter in ("", *"abc") for drop in (0, 1)}
    edits |= {a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1}
    assert hits(word, SIMILAR, *text) == [each for each in text if each in edits]


def test_spellings_are_counted_and_can_be_left_out():
    corpus = Corpus.of([Document("1", "Runaway run- away ranaway RANAWAY run away Ranaway")])
    found = Concordance.of(corpus, "runaway", SIMILAR)
    assert list(found.spellings.items()) == [("ranaway", 3), ("run away", 2), ("runaway", 1)]
    assert found.without(["ranaway", "runaway"]).starts.tolist() == [1, 6]


@given(st.lists(st.lists(words, min_size=1, max_size=6), min_size=1, max_size=4))
def test_contexts_sort_word_by_word_outwards_from_the_hit(texts):
    corpus = Corpus.of(Document(str(n), " , ".join(text)) for n, text in enumerate(texts))
    tokens = search(corpus, "a*|b*", SearchMode.PATTERN).starts
    places = [(text, at) for text in texts for at in range(len(text))]
    before = [text[:at][::-1][:3] for text, at in places]
    after = [text[at + 1 :][:3] for text, at in places]
    for step, contexts in ((-1, before), (1, after)):
        order = np.argsort(alphabetical_ranks(corpus, tokens, step, True))
        assert [contexts[at] for at in order] == sorted(contexts)
