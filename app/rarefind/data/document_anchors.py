"""Knowing a renamed document again, and not mistaking a reprint for it."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from weakref import WeakKeyDictionary

import msgspec
import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.tokens import PUNCTUATION, Tokens, ngram_hashes, to_codes, tokenise

CONTEXT = 40  # code points that a decision quotes on each side
PHRASE_WORDS = 4
SAMPLED_PHRASES, LEAST_PHRASES = 8, 3  # an edit may break most of them
EDGE_TOKENS = 12  # documents that begin or end with the same so many may be duplicates,
LENGTH_TOLERANCE = 0.1  # if their lengths differ by less than this share
MOST_DUPLICATES = 20
BLOCK = 16  # letters of a long checked stretch that are hashed together
LONGEST_UNKNOWN = 4 * BLOCK  # a changed letter spoils its block, and a few may be side by side

_MOST_BITS = 24
_ANCHORS: WeakKeyDictionary[Corpus, dict[int, bytes]] = WeakKeyDictionary()


class DocumentAnchor(msgspec.Struct, array_like=True, frozen=True):
    phrases: list[int]  # hashes, from all through the document
    duplicates: dict[str, int]  # other documents that could be taken for it, with checksums
    blocks: bytes = b""  # hashes of a checked stretch that is too long to quote


def anchor_document(corpus: Corpus, document: int) -> bytes:
    known = _ANCHORS.setdefault(corpus, {})  # accepting in bulk asks thousands of times
    if document not in known:
        ids = _token_ids(corpus, document)
        count = max(len(ids) - PHRASE_WORDS + 1, 0)
        firsts = np.linspace(0, count - 1, min(count, SAMPLED_PHRASES), dtype=int)
        phrases = [int(ngram_hashes(ids[at : at + PHRASE_WORDS], PHRASE_WORDS)[0]) for at in firsts]
        duplicates = {corpus.ids[d]: _checksum(corpus, d) for d in _duplicates(corpus, document)}
        known[document] = msgspec.msgpack.encode(DocumentAnchor(phrases, duplicates))
    return known[document]


def with_blocks(anchor: bytes, letters: str) -> bytes:
    blocks = ngram_hashes(to_codes(letters), BLOCK)[::BLOCK].astype("<u4").tobytes()
    known = msgspec.msgpack.decode(anchor, type=DocumentAnchor)
    return msgspec.msgpack.encode(msgspec.structs.replace(known, blocks=blocks))


def has_unread_passage(decision: Decision, letters: str) -> bool:
    """Whether a checked stretch now has new words, even if it has lost as many others."""
    try:
        blocks = msgspec.msgpack.decode(decision.anchor, type=DocumentAnchor).blocks
        known = np.frombuffer(blocks, "<u4")
    except ValueError:
        return False
    if not len(known):
        return False
    starts = np.flatnonzero(np.isin(ngram_hashes(to_codes(letters), BLOCK), known))
    return bool(np.diff([-BLOCK, *starts, len(letters)]).max() > BLOCK + LONGEST_UNKNOWN)


def could_be(corpus: Corpus, document: int, decision: Decision) -> bool:
    """Whether it may be the decision's own document. Decisions of format 1 cannot say."""
    try:
        anchor = msgspec.msgpack.decode(decision.anchor, type=DocumentAnchor)
    except ValueError:
        return True
    if anchor.duplicates.get(corpus.ids[document]) == _checksum(corpus, document):
        return False
    held = np.isin(anchor.phrases, ngram_hashes(_token_ids(corpus, document), PHRASE_WORDS))
    return held.sum() >= min(LEAST_PHRASES, len(held))


def _token_ids(corpus: Corpus, document: int) -> np.ndarray:
    return corpus.tokens.ids[slice(*corpus.token_bounds[document : document + 2])]


def _checksum(corpus: Corpus, document: int) -> int:
    return zlib.crc32(_token_ids(corpus, document).data)


def _duplicates(corpus: Corpus, document: int) -> list[int]:
    bounds, ids = corpus.token_bounds, corpus.tokens.ids
    lengths = np.diff(bounds)
    length = lengths[document]
    alike = np.flatnonzero(np.abs(lengths - length) <= LENGTH_TOLERANCE * length)
    found: set[int] = set()
    for edges, step in ((bounds[:-1], 1), (bounds[1:] - 1, -1)):
        left = alike
        for place in step * np.arange(min(EDGE_TOKENS, length - int(LENGTH_TOLERANCE * length))):
            left = left[ids[edges[left] + place] == ids[edges[document] + place]]
        found.update(left[: MOST_DUPLICATES + 1].tolist())
    return sorted(found - {document})


def sharing_a_phrase(corpus: Corpus, decisions: Sequence[Decision]) -> dict[Decision, set[int]]:
    """The documents that have the rarest phrase of each decision, in one pass over the corpus."""
    words = {decision: _whole_words(decision) for decision in decisions}
    sharing: dict[Decision, set[int]] = defaultdict(set)
    for length in {min(len(ids), PHRASE_WORDS) for ids in words.values()} - {0}:
        wanted = {
            decision: ngram_hashes(ids, length)
            for decision, ids in words.items()
            if min(len(ids), PHRASE_WORDS) == length
        }
        tokens = np.flatnonzero(_is_word(corpus.tokens))
        phrases = ngram_hashes(corpus.tokens.ids[tokens], length)
        # A table of the low bits sifts the corpus far quicker than sorting it.
        low_bits = np.uint32(2 ** min(len(phrases).bit_length(), _MOST_BITS) - 1)
        sought = np.concatenate(list(wanted.values())) & low_bits
        hits = np.flatnonzero(np.isin(phrases & low_bits, sought, kind="table"))
        hits = hits[np.argsort(phrases[hits])]
        found, documents = phrases[hits], corpus.document_of(tokens[hits])
        for decision, own in wanted.items():
            firsts, stops = found.searchsorted(own), found.searchsorted(own, "right")
            rarest = np.argmin(np.where(stops > firsts, stops - firsts, np.inf))
            sharing[decision] = set(documents[firsts[rarest] : stops[rarest]].tolist())
    return sharing


def _whole_words(decision: Decision) -> np.ndarray:
    """The ids of the unbroken text that it quotes, without words that may have been cut."""
    whole = len(decision.quote) == decision.end - decision.start
    text = decision.before + decision.quote + (decision.after if whole else "")
    tokens, _, _ = tokenise(to_codes(text))
    kept = _is_word(tokens)
    if len(decision.before) == CONTEXT:
        kept &= tokens.starts > 0
    if len(decision.after) == CONTEXT or not whole:
        kept &= tokens.ends < len(text)
    return tokens.ids[kept]


def _is_word(tokens: Tokens) -> np.ndarray:
    return (tokens.shapes & PUNCTUATION) == 0
