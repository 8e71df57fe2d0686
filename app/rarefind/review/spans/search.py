"""Finding words and phrases, whatever their case, vowel marks or forms of alif.

Text is matched word by word. A pattern is tried once on each different word, not on the whole
text, so its speed does not depend on how much text there is.
"""

import functools
import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.tokens import (
    PUNCTUATION,
    Tokens,
    normalise_character,
    to_codes,
    tokenise,
    whole_word,
)

SEARCH_CREDIT = "search for "  # and the query: in place of a model's name, in the log
MAX_QUERY = 300
MAX_HITS = 1_000_000
MAX_PUNCTUATION = 3  # marks that may stand between two words of a phrase
# The letters that a word must have to be allowed one edit, and two. Shorter words that are so
# alike are nearly always other words.
LETTERS_FOR_EDITS = (3, 7)
_HYPHEN = re.compile(r"(?<=[^\W\d_])- ?(?=[^\W\d_])")

WordIds = np.ndarray | None  # the ids that may stand at one place in a phrase; None for any word


class SearchMode(Enum):
    WORDS = "Whole words"
    PART = "Part of a word"
    SIMILAR = "Similar spellings"
    PATTERN = "Pattern"


@dataclass(frozen=True, eq=False)
class WordList:
    ids: np.ndarray
    words: tuple[str, ...]


_normalise_character = functools.cache(normalise_character)


def normalise(text: str) -> str:
    return "".join(map(_normalise_character, text))


def search(corpus: Corpus, query: str, mode: SearchMode) -> Proposals:
    """The hits in reading order. Only `SearchMode.WORDS` is fit to run outside a worker."""
    if len(query) > MAX_QUERY:
        raise UserError(f"Search for at most {MAX_QUERY} characters.")
    if mode is SearchMode.PATTERN:
        phrases = [_pattern(corpus, part) for part in re.split(r"\s+\|\s+", query.strip())]
    elif mode is SearchMode.SIMILAR:
        phrases = _similar_phrases(corpus, query)
    else:
        # A compound that is broken at its own hyphen has been read as one word.
        joined = (query[: at.start()] + query[at.end() :] for at in _HYPHEN.finditer(query))
        phrases = [_phrase(corpus, each, mode) for each in (query, *joined)]
    hits = [_find(corpus, phrase) for phrase in phrases]
    if len(hits) == 1:
        return Proposals.of(*hits[0])
    firsts, stops = np.hstack(hits)
    firsts, kept = np.unique(firsts, return_index=True)
    return Proposals.of(firsts, stops[kept])


def vocabulary(corpus: Corpus) -> WordList:
    key = cache.key_of(corpus)
    if key is None:
        return _vocabulary(corpus)
    return cache.cached(cache.make_key("vocabulary", key), WordList, lambda: _vocabulary(corpus))


def prepare(corpus: Corpus) -> None:
    """Have a worker list the words before the first search needs them."""
    vocabulary(corpus)


def _vocabulary(corpus: Corpus) -> WordList:
    import pandas as pd

    tokens = corpus.tokens
    firsts = np.flatnonzero(~pd.Index(tokens.ids, copy=False).duplicated())
    bounds = zip(tokens.starts[firsts].tolist(), tokens.ends[firsts].tolist(), strict=True)
    words = (normalise(whole_word(corpus.text(*each))) for each in bounds)
    return WordList(tokens.ids[firsts], tuple(words))


def _tokens(query: str) -> Tokens:
    tokens = tokenise(to_codes(query))[0]
    if not len(tokens):
        raise UserError("Type a word or a phrase to search for.")
    return tokens


def _phrase(corpus: Corpus, query: str, mode: SearchMode) -> list[WordIds]:
    tokens = _tokens(query)
    phrase: list[WordIds] = list(tokens.ids[:, None])
    if mode is SearchMode.PART:
        outer = (query[tokens.starts[i] : tokens.ends[i]] for i in (0, -1))
        first, last = (normalise(whole_word(word)) for word in outer)
        if len(tokens) == 1:
            return [_matching(corpus, f".*{re.escape(first)}.*")]
        phrase[0] = _matching(corpus, f".*{re.escape(first)}")
        phrase[-1] = _matching(corpus, f"{re.escape(last)}.*")
    return phrase


def _similar_phrases(corpus: Corpus, query: str) -> list[list[WordIds]]:
    """The query with its words misspelt, with two of them run together, or with one broken."""
    tokens, known = _tokens(query), vocabulary(corpus)
    are_words = (tokens.shapes & PUNCTUATION) == 0
    if not are_words.any():
        return [list(tokens.ids[:, None])]
    bounds = zip(tokens.starts[are_words].tolist(), tokens.ends[are_words].tolist(), strict=True)
    words = [normalise(whole_word(query[start:end])) for start, end in bounds]
    phrase: list[WordIds] = [_similar(known, word) for word in words]
    phrases, ids = [phrase], dict(zip(known.words, known.ids[:, None], strict=True))

    def vary(first: int, stop: int, *others: WordIds) -> None:
        phrases.append([*phrase[:first], *others, *phrase[stop:]])

    for at, word in enumerate(words):
        for head, tail in ((word[:cut], word[cut:]) for cut in range(1, len(word))):
            if head in ids and tail in ids and not word.isdecimal():
                vary(at, at + 1, ids[head], ids[tail])
        if at and min(len(word), len(words[at - 1])) > 1:
            # No edit may take away a whole word, so the joined word is allowed only one.
            vary(at - 1, at + 1, _similar(known, words[at - 1] + word, 1))
        # In a script without spaces every letter is a token, so any one of them may be wrong.
        if len(words) >= LETTERS_FOR_EDITS[0] and all(len(each) == 1 for each in words):
            vary(at, at + 1, None)
    return phrases


def _similar(known: WordList, word: str, most_edits: int = 2) -> np.ndarray:
    """An edit adds, drops or changes a letter, or swaps two. Another number is no misspelling."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    edits = 0 if word.isdecimal() else min(bisect(LETTERS_FOR_EDITS, len(word)), most_edits)
    distances = process.cdist([word], known.words, scorer=OSA.distance, score_cutoff=edits)[0]
    return known.ids[distances <= edits]


def _pattern(corpus: Corpus, pattern: str) -> list[WordIds]:
    """A regular expression for each word, in which a bare * stands for any letters."""
    parts = re.split(r"\s+|\\s[+*]?", pattern)
    if not set(parts) - {"", "*"}:
        raise UserError("A pattern needs at least one letter to look for.")
    return [None if p == "*" else _matching(corpus, _expression(p)) for p in parts if p]


def _expression(part: str) -> str:
    def translated(piece: re.Match[str]) -> str:
        return piece["kept"] or (".*" if piece[0] == "*" else normalise(piece[0]))

    return re.sub(r"(?P<kept>\\.\*?|[.)\]}]\*)|.", translated, part)


def _matching(corpus: Corpus, expression: str) -> np.ndarray:
    try:
        matches = re.compile(expression).fullmatch
    except (re.error, OverflowError) as error:
        raise UserError(
            f"“{expression}” is not a pattern for one word: {error}. Patterns match word by word; "
            "put | between spaces to separate whole phrases."
        ) from error
    known = vocabulary(corpus)
    return known.ids[np.fromiter(map(bool, map(matches, known.words)), bool, len(known.words))]


def _find(corpus: Corpus, phrase: Sequence[WordIds]) -> np.ndarray:
    """Spread out from the word with the fewest occurrences. Gives rows of firsts and stops."""
    ids = corpus.tokens.ids
    sample = ids[:: 1 + len(ids) // 100_000]
    counts = [np.inf if wanted is None else np.isin(sample, wanted).sum() for wanted in phrase]
    anchor = int(np.argmin(counts))
    if counts[anchor] * len(ids) > MAX_HITS * len(sample):
        raise UserError(f"That occurs over {MAX_HITS:,} times. Search for something rarer.")
    rarest = phrase[anchor]
    assert rarest is not None
    firsts = lasts = _occurrences(ids, rarest)
    for wanted in phrase[anchor + 1 :]:
        lasts, found = _neighbour(corpus, lasts, wanted, 1)
        firsts, lasts = firsts[found], lasts[found]
    for wanted in reversed(phrase[:anchor]):
        firsts, found = _neighbour(corpus, firsts, wanted, -1)
        firsts, lasts = firsts[found], lasts[found]
    whole = corpus.document_of(firsts) == corpus.document_of(lasts) if phrase[1:] else slice(None)
    return np.vstack([firsts[whole], lasts[whole] + 1])


def _occurrences(ids: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    if len(wanted) == 1:  # as whole words are, which are sought in the window's process
        return np.flatnonzero(ids == wanted[0])
    import pandas as pd

    return np.flatnonzero(pd.Index(ids, copy=False).isin(wanted))


def _neighbour(
    corpus: Corpus, tokens: np.ndarray, wanted: WordIds, step: int
) -> tuple[np.ndarray, np.ndarray]:
    """The next word each way, past any punctuation, and whether it is a wanted one."""
    tokens, found = tokens.copy(), np.zeros(len(tokens), bool)
    looking = np.arange(len(tokens))
    for _ in range(MAX_PUNCTUATION + 1):
        tokens[looking] += step
        looking = looking[(tokens[looking] >= 0) & (tokens[looking] < len(corpus.tokens))]
        at = tokens[looking]
        mark = (corpus.tokens.shapes[at] & PUNCTUATION) > 0
        found[looking] = ~mark if wanted is None else np.isin(corpus.tokens.ids[at], wanted)
        looking = looking[mark & ~found[looking]]
    return tokens, found
