"""Learning a detector, stage by stage, each from the held-out scores of the one before."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import (
    between,
    cut,
    intersect_ranges,
    lengths,
    merge_ranges,
    subtract_ranges,
)
from rarefind.text.auto.clues import clues_at
from rarefind.text.auto.ends import longest_to_try, train_ends
from rarefind.text.auto.examples import Examples, Teaching, union
from rarefind.text.auto.excerpt import Excerpt, around, widened
from rarefind.text.auto.linear import END, INSIDE, LOCAL_REACH, SCREEN, START, TOPIC
from rarefind.text.auto.model import (
    AFTER,
    BEFORE,
    LONGEST_SPAN,
    Detector,
    Weights,
)
from rarefind.text.auto.network import probability, train_network
from rarefind.text.auto.parts import divide
from rarefind.text.auto.tagging import peaks, screen
from rarefind.text.chunks import labels_inside
from rarefind.text.ranker import LOWEST_THRESHOLD

MOST_STARTS = 12_000  # more would cost time and memory, and teach little
_FEW_DOCUMENTS = 5
_FEW_STARTS = 20
_NO_TEXT = np.zeros((0, 2), np.int64)


def fit(
    corpus: Corpus, labels: Labels, seed: int = 0, background: np.ndarray = _NO_TEXT
) -> Detector:
    """`background` is unchecked text to contrast the starts with, where too little is checked."""
    notes = []
    if len(np.unique(corpus.document_of(labels.starts))) < min(_FEW_DOCUMENTS, len(corpus)):
        notes.append(
            f"Auto's examples lie in fewer than {_FEW_DOCUMENTS} documents, so it will miss much "
            "in others. A few examples from each of many documents teach it more."
        )
    if len(labels.starts) < _FEW_STARTS:
        notes.append(f"Auto had fewer than {_FEW_STARTS} examples, so its scores are rough.")
    elif len(labels.starts) > MOST_STARTS:
        notes.append(
            f"Auto learned from a random share of the text, with {MOST_STARTS:,} examples."
        )
        share = _share_of_text(corpus, labels.starts, seed)
        labels = labels_inside(
            replace(labels, checked=intersect_ranges(labels.checked, share)), share
        )
        background = intersect_ranges(background, share)
    return replace(fit_and_score(corpus, labels, seed, background)[0], notes=tuple(notes))


def fit_and_score(
    corpus: Corpus, labels: Labels, seed: int = 0, background: np.ndarray = _NO_TEXT
) -> tuple[Detector, Proposals]:
    """Also the training text's candidates, each scored by copies that did not learn from it."""
    _require_examples(labels, background)
    parts = divide(corpus, labels.starts, not len(background), seed)
    teaching = Teaching(corpus, labels, background, parts, np.random.default_rng(seed))
    screen_weights, screen_cut = _train_screen(teaching)
    teaching = replace(teaching, background=teaching.sample(background, 400_000))
    passed, log_odds = screen(screen_weights, corpus, teaching.text, parts, screen_cut)
    suspects = passed[log_odds > _cut(log_odds, len(passed) / 4)]
    teaching = replace(teaching, background=_surest(teaching, background, suspects))

    tokens = union(passed, teaching.settled)
    excerpt = _excerpt(teaching, tokens)
    examples, columns = Examples(teaching, excerpt), excerpt.columns(tokens)
    weights = _train_linear(examples, columns, screen_weights)
    topic = TOPIC.log_odds(weights.topic, excerpt, columns, examples.copies[columns])
    judged = np.isin(tokens, passed)
    topic_cut = _cut(topic[judged], max(0.4 * len(passed), 4 * len(labels.starts), 1000))
    judged &= topic > topic_cut
    # A start outside the checked text has met no screen, and may be all that there is to go on.
    judged |= np.isin(tokens, teaching.settled) & ~(examples.checked[columns] & judged.any())
    tokens, columns, topic = tokens[judged], columns[judged], topic[judged]

    checkpoint()
    truth, trust = examples.starts[columns] > 0, _trust(examples.starts[columns], topic)
    clues = clues_at(weights, excerpt, examples.copies, tokens, topic)
    judge = train_network(clues, truth, trust, examples.copies[columns], teaching.random)
    scores = probability(judge.held_out(clues, examples.copies[columns]))

    spacing, longest = _spacing(labels.starts), longest_to_try(lengths(teaching.spans))
    known = peaks(corpus, tokens, scores, spacing) & (trust == 1)
    detector = Detector(
        labels.name,
        _threshold(scores[known], truth[known], len(labels.starts)),
        Weights(*(copies.mean(0, keepdims=True) for copies in vars(weights).values())),
        screen_cut,
        topic_cut,
        judge,
        spacing,
        train_ends(weights, corpus, teaching.spans, parts, longest, teaching.random),
        longest,
    )
    return detector, Proposals.of(tokens, np.full(len(tokens), -1), scores)


def _require_examples(labels: Labels, background: np.ndarray) -> None:
    if not len(labels.starts):
        raise UserError(f"There is no example of “{labels.name}” to learn from. Mark a few.")
    if not len(labels.checked) + len(background) + len(labels.rejected):
        raise UserError(
            f"No text has been checked for “{labels.name}”, so there is nothing to tell its "
            "examples from. Check some passages in the review."
        )


def _share_of_text(corpus: Corpus, starts: np.ndarray, seed: int) -> np.ndarray:
    pieces = cut(between(corpus.token_bounds), 5000)
    order = np.random.default_rng(seed).permutation(len(pieces))
    held = np.cumsum(lengths(np.searchsorted(starts, pieces))[order])
    return pieces[np.sort(order[: np.searchsorted(held, MOST_STARTS) + 1])]


def _train_screen(teaching: Teaching) -> tuple[np.ndarray, float]:
    """On a sample of the text, with extra attention to checked tokens that look like starts."""
    corpus, text, count = teaching.corpus, teaching.text, len(teaching.labels.starts)
    sample = teaching.sample(text, 1_000_000)
    context = around(corpus, teaching.settled, LOCAL_REACH, LOCAL_REACH)
    ranges = np.vstack([widened(corpus, sample, LOCAL_REACH, LOCAL_REACH), context])
    excerpt = Excerpt(corpus, ranges, LOCAL_REACH, plain=True)
    examples, sampled = Examples(teaching, excerpt), excerpt.covered(sample)

    usual = examples.settled, examples.draw(sampled, _between(30 * count, 3000, 40_000))
    hard = np.flatnonzero(sampled & examples.checked)
    if len(hard):
        weights = examples.train(SCREEN, examples.starts, 1, *usual)
        log_odds = SCREEN.sweep(weights, excerpt, examples.copies)[hard]
        hard = hard[log_odds > _cut(log_odds, _between(10 * count, 1000, 20_000))]
    weights = examples.train(SCREEN, examples.starts, 2, *usual, hard)

    total = max(1, lengths(text).sum())
    candidates = max(min(_between(30 * count, 10_000, 50_000), total / 8), min(5 * count, total))
    if len(teaching.background):  # of which the starts found so far may be a tiny part
        candidates = min(_between(10 * count, 20_000, 40_000), max(total / 8, candidates))
    log_odds = SCREEN.sweep(weights, excerpt, examples.copies)[sampled]
    return weights, _cut(log_odds, candidates * len(log_odds) / total)


def _surest(teaching: Teaching, unchecked: np.ndarray, suspects: np.ndarray) -> np.ndarray:
    """The unchecked text that can best stand in for negatives: the words in and around a known
    span, and a random sample without the tokens that the screen likes most."""
    corpus, starts = teaching.corpus, teaching.labels.starts
    sample = teaching.sample(teaching.background, _between(200 * len(starts), 10_000, 100_000))
    sample = subtract_ranges(sample, around(corpus, suspects, 0, 0))
    spans = teaching.spans[lengths(teaching.spans) <= LONGEST_SPAN]
    adjoining = intersect_ranges(np.vstack([around(corpus, starts, 8, 12), spans]), unchecked)
    return merge_ranges(np.vstack([sample, adjoining]))


def _excerpt(teaching: Teaching, candidates: np.ndarray) -> Excerpt:
    corpus, spans = teaching.corpus, teaching.spans
    ranges = [
        around(corpus, candidates, BEFORE, AFTER),
        widened(corpus, spans[lengths(spans) <= LONGEST_SPAN], 0, BEFORE),
        widened(corpus, teaching.background, BEFORE, AFTER),
    ]
    return Excerpt(corpus, np.vstack(ranges), AFTER)


def _train_linear(examples: Examples, candidates: np.ndarray, screen: np.ndarray) -> Weights:
    count = examples.count
    others = examples.draw(examples.starts < 0, _between(40 * count, 5000, 40_000))
    start = examples.train(START, examples.starts, 3, candidates, others)
    topic = examples.train(TOPIC, examples.starts, 2, candidates, others[::4])

    insides = examples.insides()
    targets = examples.draw(insides > 0, 50_000)
    others = examples.draw(insides < 0, _between(4 * len(targets), 10_000, 120_000))
    inside = examples.train(INSIDE, insides, 1, targets, others)

    ends, most = examples.ends(), _between(15 * count, 2000, 15_000)
    early, late = (examples.draw((ends < 0) & side, most) for side in (insides > 0, insides <= 0))
    end = examples.train(END, ends, 2, np.flatnonzero(ends > 0), early, late)
    return Weights(screen, start, topic, inside, end)


def _trust(labelled: np.ndarray, topic: np.ndarray) -> np.ndarray:
    """An unchecked candidate counts a little as a negative: the less, the likelier it looks."""
    trust, unsure = np.ones(len(topic)), np.abs(labelled) < 1
    ranks = np.argsort(np.argsort(-topic[unsure]))
    trust[unsure] = 0.03 * (ranks + 1) / max(1, len(ranks))
    return trust


def _between(value: float, low: int, high: int) -> int:
    return int(min(max(value, low), high))


def _cut(log_odds: np.ndarray, count: float) -> float:
    """The level that about `count` of the values are above."""
    below = len(log_odds) - max(1, int(count)) - 1
    return float(np.partition(log_odds, below)[below]) if below >= 0 else -1e4


def _spacing(starts: np.ndarray) -> int:
    """Up to two tokens, unless the labels' own starts come that close."""
    gaps = np.diff(starts)
    return int(np.clip(np.quantile(gaps, 0.02, method="lower") - 1, 0, 2)) if len(gaps) else 2


def _threshold(scores: np.ndarray, truth: np.ndarray, targets: int) -> float:
    """With calibrated scores, F1 peaks at a threshold of half its best value. That is steadier
    to estimate than the place of the peak. A few examples flatter a model: they are marked down."""
    hits = np.cumsum(truth[np.argsort(-scores, kind="stable")])
    best = (2 * hits / (np.arange(1, len(hits) + 1) + targets + _FEW_STARTS)).max(initial=0)
    return max(float(best) / 2, LOWEST_THRESHOLD)
