import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.review.spans.search import SearchMode, search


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
