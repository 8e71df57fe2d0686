"""Using a detector: a cheap screen over every token, then the judge on the few that pass."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rarefind.core.progress import checkpoint
from rarefind.core.threads import thread_pool
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import between, cut, in_ranges, lengths, merge_ranges, range_of
from rarefind.data.tokens import Tokens
from rarefind.text.auto.clues import clues_at
from rarefind.text.auto.excerpt import Excerpt, around, widened
from rarefind.text.auto.linear import LOCAL_REACH, SCREEN, TOPIC
from rarefind.text.auto.model import (
    AFTER,
    BEFORE,
    NEIGHBOURHOOD,
    Detector,
)
from rarefind.text.auto.network import probability
from rarefind.text.auto.parts import WHOLE, Parts
from rarefind.text.ranker import Explanation

_BATCH_TOKENS = 400_000
_SHOWN_WORDS = 12


def score(detector: Detector, corpus: Corpus, ranges: np.ndarray) -> Proposals:
    """Every place in the ranges that the judge weighs, however unlikely, with no ends."""
    reach = NEIGHBOURHOOD + detector.spacing

    def score_batch(batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        context = merge_ranges(widened(corpus, batch, reach, reach))
        tokens, scores = _judge(detector, corpus, context)
        wanted = peaks(corpus, tokens, scores, detector.spacing) & in_ranges(batch, tokens)
        return tokens[wanted], scores[wanted]

    found = [(np.zeros(0, np.int64), np.zeros(0, np.float32))]
    with thread_pool() as pool:
        found += pool.map(score_batch, batches(ranges))
    starts, scores = map(np.concatenate, zip(*found, strict=True))
    return Proposals.of(starts, -1, scores, scores >= detector.threshold)


def best_screen_scores(
    detector: Detector, corpus: Corpus, passages: np.ndarray, settled: np.ndarray
) -> np.ndarray:
    """The highest in each ordered passage, apart from those of the `settled` tokens."""
    best = np.full(len(passages), -np.inf, np.float32)
    for batch in batches(passages):
        excerpt, log_odds = _sweep(detector.weights.screen, corpus, batch, WHOLE)
        log_odds[excerpt.columns(settled[in_ranges(batch, settled)])] = -np.inf
        highest = np.maximum.reduceat(log_odds, excerpt.column_ranges(batch).ravel())[::2]
        best[range_of(passages, batch[:, 0])] = highest
    return probability(best)


def explain(detector: Detector, corpus: Corpus, start: int) -> Explanation:
    """Hides each word around the start in turn, and sees how far the judge's log odds fall."""
    first, stop = around(corpus, np.array([start]), BEFORE, AFTER)[0].tolist()
    size = stop - first
    arrays = [np.tile(array[first:stop], size + 1) for array in vars(corpus.tokens).values()]
    variants, hidden = Tokens(*arrays), np.arange(size) * (size + 1)
    variants.ids[hidden], variants.ends[hidden] = 0x5BD1E995, variants.starts[hidden]
    copied = replace(corpus, tokens=variants, token_bounds=np.arange(size + 2) * size)
    tokens = np.arange(size + 1) * size + start - first

    excerpt = Excerpt(copied, between(copied.token_bounds), AFTER)
    columns, copies = excerpt.columns(tokens), WHOLE.copies(excerpt)
    topic = TOPIC.log_odds(detector.weights.topic, excerpt, columns, copies[columns])
    log_odds = detector.judge.log_odds(clues_at(detector.weights, excerpt, copies, tokens, topic))
    falls = log_odds[-1] - log_odds[:-1]
    strongest = np.argsort(-np.abs(falls), kind="stable")[:_SHOWN_WORDS]
    return Explanation(first + strongest, falls[strongest])


def batches(ranges: np.ndarray) -> Iterator[np.ndarray]:
    """The ranges in lots that fit the processor's cache, short ones counted with their blanks."""
    pieces = cut(ranges, _BATCH_TOKENS)
    lots = np.cumsum(lengths(pieces) + AFTER) // _BATCH_TOKENS
    for batch in np.split(pieces, np.flatnonzero(np.diff(lots)) + 1) if len(pieces) else ():
        checkpoint()
        yield batch


def screen(
    weights: np.ndarray, corpus: Corpus, ranges: np.ndarray, parts: Parts, lowest: float
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens of the ranges whose log odds are over `lowest`, with those log odds."""
    found = [(np.zeros(0, np.int64), np.zeros(0, np.float32))]
    for batch in batches(ranges):
        excerpt, log_odds = _sweep(weights, corpus, batch, parts)
        passed = np.flatnonzero((log_odds > lowest) & excerpt.covered(batch))
        found.append((excerpt.tokens(passed), log_odds[passed]))
    tokens, log_odds = map(np.concatenate, zip(*found, strict=True))
    return tokens, log_odds


def peaks(corpus: Corpus, tokens: np.ndarray, scores: np.ndarray, spacing: int) -> np.ndarray:
    """Which candidates have no better one within `spacing` tokens."""
    places = tokens + corpus.document_of(tokens) * spacing
    kept = np.ones(len(tokens), bool)
    for apart in range(1, spacing + 1):
        close = places[apart:] - places[:-apart] <= spacing
        later_wins = scores[apart:] > scores[:-apart]
        kept[:-apart] &= ~(close & later_wins)
        kept[apart:] &= ~(close & ~later_wins)
    return kept


def _sweep(
    weights: np.ndarray, corpus: Corpus, ranges: np.ndarray, parts: Parts
) -> tuple[Excerpt, np.ndarray]:
    context = widened(corpus, ranges, LOCAL_REACH, LOCAL_REACH)
    excerpt = Excerpt(corpus, context, LOCAL_REACH, plain=True)
    return excerpt, SCREEN.sweep(weights, excerpt, parts.copies(excerpt))


def _judge(detector: Detector, corpus: Corpus, ranges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    weights = detector.weights
    tokens, _ = screen(weights.screen, corpus, ranges, WHOLE, detector.screen_cut)
    if not len(tokens):
        return tokens, np.zeros(0, np.float32)
    excerpt = Excerpt(corpus, around(corpus, tokens, BEFORE, AFTER), AFTER)
    columns, copies = excerpt.columns(tokens), WHOLE.copies(excerpt)
    topic = TOPIC.log_odds(weights.topic, excerpt, columns, copies[columns])
    kept = topic > detector.topic_cut
    clues = clues_at(weights, excerpt, copies, tokens[kept], topic[kept])
    return tokens[kept], probability(detector.judge.log_odds(clues))
