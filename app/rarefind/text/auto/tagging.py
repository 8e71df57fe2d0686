"""Using a detector: a cheap screen over every token, then the other stages on the few that pass."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.special import expit

from rarefind.core.progress import checkpoint
from rarefind.core.threads import thread_pool
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import cut, in_ranges, lengths, merge_ranges, range_of
from rarefind.data.tokens import Tokens
from rarefind.text.auto import joint
from rarefind.text.auto.features import TokenFeatures, around, widened
from rarefind.text.auto.folds import ONE_FOLD, InnerFolds
from rarefind.text.auto.linear import LOCAL_REACH, SCREEN, TOPIC
from rarefind.text.auto.meta_features import meta_features
from rarefind.text.auto.model import AFTER, BEFORE, NEIGHBOURHOOD, Detector
from rarefind.text.ranker import Explanation

_BATCH_TOKENS = 400_000  # whose features fit the processor's cache
_RIVAL = 0.5  # of the threshold, the most that a rival scores
_UNKNOWN_WORD = 0x5BD1E995  # an arbitrary id, which hides a word


def score(detector: Detector, corpus: Corpus, ranges: np.ndarray) -> Proposals:
    """Every place in the ranges that reaches the stacker, however unlikely, with no ends."""
    reach = NEIGHBOURHOOD + max(detector.spacing, detector.separation)

    def score_batch(batch: np.ndarray) -> Proposals:
        context = merge_ranges(widened(corpus, batch, reach, reach))
        tokens, _ = screen(detector.weights.screen, corpus, context, ONE_FOLD, detector.screen_cut)
        if not len(tokens):
            return Proposals.join([])
        tokens, log_odds = _stacked(detector, corpus, tokens, detector.topic_cut)
        found = Proposals.of(tokens, scores=expit(log_odds))
        kept = peaks(corpus, found, detector.spacing) & in_ranges(batch, tokens)
        # A rival for a better start's span is never chosen, but a review may still come to it.
        found.scores[~peaks(corpus, found, detector.separation)] *= detector.threshold * _RIVAL
        return replace(found, chosen=found.scores >= detector.threshold)[kept]

    with thread_pool() as pool:
        return Proposals.join(pool.map(score_batch, _batches(ranges)))


def screen(
    weights: np.ndarray, corpus: Corpus, ranges: np.ndarray, folds: InnerFolds, cutoff: float
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens of the ranges whose log odds are over the cutoff, with those log odds."""
    tokens, kept = [np.zeros(0, np.int64)], [np.zeros(0, np.float32)]
    for batch in _batches(ranges):
        features, log_odds = _screen_batch(weights, corpus, batch, folds)
        passed = np.flatnonzero((log_odds > cutoff) & features.mask(batch))
        tokens.append(features.tokens(passed))
        kept.append(log_odds[passed])
    return np.concatenate(tokens), np.concatenate(kept)


def best_screen_scores(
    detector: Detector, corpus: Corpus, passages: np.ndarray, settled: np.ndarray
) -> np.ndarray:
    """The highest in each ordered passage, apart from those of the `settled` tokens."""
    best = np.full(len(passages), -np.inf, np.float32)
    for batch in _batches(passages):
        features, log_odds = _screen_batch(detector.weights.screen, corpus, batch, ONE_FOLD)
        log_odds[features.positions(settled[in_ranges(batch, settled)])] = -np.inf
        passages_and_gaps = np.maximum.reduceat(log_odds, features.position_ranges(batch).ravel())
        best[range_of(passages, batch[:, 0])] = passages_and_gaps[::2]
    return expit(best)


def explain(detector: Detector, corpus: Corpus, start: int) -> Explanation:
    """Hides each word around the start in turn, and sees how far the log odds fall."""
    first, stop = around(corpus, np.array([start]), BEFORE, AFTER)[0].tolist()
    size = stop - first
    # A corpus whose nth document is the context with its nth word hidden. The last hides none.
    bounds = np.arange(size + 2) * size
    tokens = Tokens(*(np.tile(each[first:stop], size + 1) for each in vars(corpus.tokens).values()))
    hidden = bounds[:size] + np.arange(size)
    tokens.ids[hidden] = _UNKNOWN_WORD
    tokens.ends[hidden] = tokens.starts[hidden]  # which leaves it no letters
    variants = replace(corpus, tokens=tokens, token_bounds=bounds)

    _, log_odds = _stacked(detector, variants, bounds[:-1] + start - first, -np.inf)
    return Explanation.strongest(np.arange(first, stop), log_odds[-1] - log_odds[:-1])


def peaks(corpus: Corpus, found: Proposals, spacing: int) -> np.ndarray:
    """Which of the ascending proposals have no better one within `spacing` tokens."""
    spaced = found.starts + corpus.document_of(found.starts) * spacing  # so documents stay apart
    kept = np.ones(len(found), bool)
    for apart in range(1, spacing + 1):
        close = spaced[apart:] - spaced[:-apart] <= spacing
        later_wins = found.scores[apart:] > found.scores[:-apart]
        kept[:-apart] &= ~(close & later_wins)
        kept[apart:] &= ~(close & ~later_wins)
    return kept


def _batches(ranges: np.ndarray) -> Iterator[np.ndarray]:
    """Short ranges count with their padding."""
    pieces = cut(ranges, _BATCH_TOKENS)
    batch_of = np.cumsum(lengths(pieces) + AFTER) // _BATCH_TOKENS
    for batch in np.unique(batch_of):
        checkpoint()
        yield pieces[batch_of == batch]


def _screen_batch(
    weights: np.ndarray, corpus: Corpus, ranges: np.ndarray, folds: InnerFolds
) -> tuple[TokenFeatures, np.ndarray]:
    context = widened(corpus, ranges, LOCAL_REACH, LOCAL_REACH)
    features = TokenFeatures(corpus, context, LOCAL_REACH, words_only=True)
    return features, SCREEN.score_all(weights, features, folds.by_position(features))


def _stacked(
    detector: Detector, corpus: Corpus, tokens: np.ndarray, topic_cutoff: float
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that the topic model passes, and the stacker's log odds for them."""
    features = TokenFeatures(corpus, around(corpus, tokens, BEFORE, AFTER), AFTER, detector.classes)
    folds = ONE_FOLD.by_position(features)
    topic = TOPIC.score_at(detector.weights.topic, features, folds, features.positions(tokens))
    passed = topic > topic_cutoff
    inputs = meta_features(detector.weights, features, folds, tokens[passed], topic[passed])
    if not detector.joint:
        return tokens[passed], detector.stacker.log_odds(inputs)
    positions = features.positions(tokens[passed])
    jointly = joint.start_log_odds(detector.joint.weights, features, folds, positions)
    inputs = np.column_stack([inputs, jointly]) if detector.joint.is_stacked else inputs
    stacked = detector.stacker.log_odds(inputs)
    return tokens[passed], detector.joint.blend @ [stacked, jointly, np.ones_like(jointly)]
