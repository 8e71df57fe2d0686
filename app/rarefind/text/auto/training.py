"""Learning a detector, stage by stage, each from the held-out scores of the one before."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import (
    intersect_ranges,
    lengths,
    merge_ranges,
    subtract_ranges,
    total_length,
    union,
)
from rarefind.text.auto import joint
from rarefind.text.auto.ends import longest_to_try, train_ends
from rarefind.text.auto.features import TokenFeatures, around, widened
from rarefind.text.auto.folds import inner_folds
from rarefind.text.auto.linear import END, INSIDE, LOCAL_REACH, SCREEN, START, TOPIC
from rarefind.text.auto.meta_features import meta_features
from rarefind.text.auto.model import (
    AFTER,
    BEFORE,
    LONGEST_SPAN,
    Detector,
    JointModel,
    LinearWeights,
)
from rarefind.text.auto.stacker import platt_scaling, train_stacker
from rarefind.text.auto.tagging import peaks, screen
from rarefind.text.auto.targets import Targets, TrainingData
from rarefind.text.auto.word_classes import WordClasses
from rarefind.text.ranker import LOWEST_THRESHOLD


class SampleSize(NamedTuple):
    """It grows with the positives, from enough to learn from to as much as keeps a fit quick."""

    per_positive: int
    least: int
    most: int

    def of(self, positives: int) -> int:
        return min(max(self.per_positive * positives, self.least), self.most)


FEW_STARTS = 20

# What each model learns from, besides its positives, in tokens.
_SCREEN_TEXT = 1_000_000
_SCREEN_NEGATIVES = SampleSize(30, 3000, 40_000)
_SCREEN_HARD_NEGATIVES = SampleSize(10, 1000, 20_000)
_START_NEGATIVES = SampleSize(40, 5000, 40_000)
_TOPIC_SHARE_OF_NEGATIVES = 1 / 4  # it has many more features, and only ever scores candidates
_INSIDE_POSITIVES = 50_000
_INSIDE_NEGATIVES = SampleSize(4, 10_000, 120_000)
_END_NEGATIVES = SampleSize(15, 2000, 15_000)  # inside spans, and again outside them

# How many tokens pass each stage. Passing more misses fewer starts, and makes tagging slower.
_SCREEN_PASSES = SampleSize(30, 10_000, 50_000)
_SCREEN_PASSES_UNCHECKED = SampleSize(10, 20_000, 40_000)
_SCREEN_LARGEST_SHARE, _SCREEN_LEAST_PER_START = 1 / 8, 5
_TOPIC_PASSES, _TOPIC_LEAST_SHARE = SampleSize(4, 1000, 1_000_000), 0.4

# Unchecked text as negatives.
_BACKGROUND_SCREENED = 400_000
_BACKGROUND_NEGATIVES = SampleSize(200, 10_000, 100_000)
_SUSPECT_SHARE = 1 / 4  # of what passes the screen: the top of it may well be starts
_NEXT_TO_A_START = 8, 12  # tokens before and after, in which a second start is unlikely
_UNCHECKED_CANDIDATE_WEIGHT = 0.03  # at most

# With examples from so many documents, the stacker learns when to believe the joint model. With
# fewer it would learn those documents' habits, and a fixed share of the log odds does better.
_DOCUMENTS_TO_STACK, _JOINT_SHARE = 100, 0.4
_HALF_TRUSTED_DOCUMENTS, _STARTS_WORTH_A_DOCUMENT = 4, 50
_MOST_TRUST = 0.85  # new text scores lower than held-out text, however many the documents
_WIDEST_SPACING, _WIDEST_SEPARATION = 2, 20  # tokens
_SEPARATION_SHARE = 2 / 3  # of a short span, since new text will hold a shorter one
_STARTS_THAT_SHOW_THE_GAPS = 50
_CLOSE_QUANTILE = 0.02  # so that a few starts marked twice by mistake do not set the spacing
_PASS_ALL = -1e4  # a cutoff under any log odds, which JSON can hold as it cannot -inf


def train_stages(
    corpus: Corpus, labels: Labels, background: np.ndarray, classes: WordClasses, seed: int
) -> tuple[Detector, Proposals]:
    """Also the training text's candidates, each scored by weights that did not learn from it."""
    inner = inner_folds(corpus, labels.starts, by_document=not len(background), seed=seed)
    data = TrainingData(corpus, labels, background, inner, np.random.default_rng(seed), classes)

    screen_weights, screen_cut = _train_screen(data)
    data = replace(data, background=data.sample(background, _BACKGROUND_SCREENED))
    screened, log_odds = screen(screen_weights, corpus, data.text, inner, screen_cut)
    suspects = screened[log_odds > _cutoff(log_odds, _SUSPECT_SHARE * len(screened))]
    data = replace(data, background=_reliable_negatives(data, background, suspects))

    tokens = union(screened, data.decided)
    features = _features_for(data, tokens)
    targets, positions = Targets(data, features), features.positions(tokens)
    weights = _train_linear(targets, positions, len(labels.starts), screen_weights)
    topic = TOPIC.score_at(weights.topic, features, targets.folds, positions)
    passed = np.isin(tokens, screened)
    passes = max(_TOPIC_LEAST_SHARE * len(screened), _TOPIC_PASSES.of(len(labels.starts)))
    topic_cut = _cutoff(topic[passed], passes)
    passed &= topic > topic_cut
    # A start outside the checked text has met no screen, and may be all that there is to go on.
    had_its_chance = targets.checked[positions] & passed.any()
    passed |= np.isin(tokens, data.decided) & ~had_its_chance
    tokens, positions, topic = tokens[passed], positions[passed], topic[passed]

    checkpoint()
    inputs = meta_features(weights, features, targets.folds, tokens, topic)
    is_start, is_known = targets.starts[positions] > 0, np.abs(targets.starts[positions]) == 1
    folds = targets.folds[positions]
    row_weights = _row_weights(is_known, topic)
    joint_weights = joint.train(data, targets, features)
    jointly = joint.start_log_odds(joint_weights, features, targets.folds, positions)
    is_stacked = len(np.unique(corpus.document_of(labels.starts))) >= _DOCUMENTS_TO_STACK
    inputs = np.column_stack([inputs, jointly]) if is_stacked else inputs
    stacker = train_stacker(inputs, is_start, row_weights, folds, data.random)
    opinions = np.array([stacker.held_out_log_odds(inputs, folds), jointly, np.ones_like(jointly)])
    blend = _blend(opinions, 0 if is_stacked else _JOINT_SHARE, is_start, row_weights)
    held_out = Proposals.of(tokens, scores=expit(blend @ opinions))

    spacing, longest = _spacing(labels.starts), longest_to_try(data.spans)
    separation = max(spacing, _separation(labels.starts, data.spans))
    counted = peaks(corpus, held_out, separation) & is_known
    end_weights, end_reranker = train_ends(weights, joint_weights, data, longest)
    detector = Detector(
        labels.name,
        _threshold(held_out.scores[counted], is_start[counted], corpus.document_of(labels.starts)),
        LinearWeights(*(by_fold.mean(0, keepdims=True) for by_fold in vars(weights).values())),
        screen_cut,
        topic_cut,
        stacker,
        spacing,
        end_weights,
        longest,
        classes=classes,
        joint=JointModel(joint_weights.mean(1, keepdims=True), blend, is_stacked),
        end_reranker=end_reranker,
        separation=separation,
    )
    return detector, held_out[peaks(corpus, held_out, spacing) | is_start]


def _train_screen(data: TrainingData) -> tuple[np.ndarray, float]:
    """Its weights and cutoff. A first model finds the checked tokens that most look like starts,
    and a second learns from those too."""
    corpus, starts = data.corpus, len(data.labels.starts)
    sample = data.sample(data.text, _SCREEN_TEXT)
    read = np.vstack([sample, around(corpus, data.decided, 0, 0)])
    context = widened(corpus, read, LOCAL_REACH, LOCAL_REACH)
    features = TokenFeatures(corpus, context, LOCAL_REACH, words_only=True)
    targets, sampled = Targets(data, features), features.mask(sample)

    usual = targets.decided, targets.sample(sampled, _SCREEN_NEGATIVES.of(starts))
    hard = np.flatnonzero(sampled & targets.checked)
    if len(hard):
        weights = targets.train(SCREEN, targets.starts, *usual, epochs=1)
        log_odds = SCREEN.score_all(weights, features, targets.folds)[hard]
        hard = hard[log_odds > _cutoff(log_odds, _SCREEN_HARD_NEGATIVES.of(starts))]
    weights = targets.train(SCREEN, targets.starts, *usual, hard, epochs=2)

    log_odds = SCREEN.score_all(weights, features, targets.folds)[sampled]
    return weights, _cutoff(log_odds, _share_to_pass(data) * len(log_odds))


def _share_to_pass(data: TrainingData) -> float:
    starts, tokens = len(data.labels.starts), max(1, total_length(data.text))
    passes = min(_SCREEN_PASSES.of(starts), _SCREEN_LARGEST_SHARE * tokens)
    passes = max(passes, min(_SCREEN_LEAST_PER_START * starts, tokens))  # for a dense label
    if len(data.background):  # the starts found so far may be a tiny part of those in it
        passes = max(passes, _SCREEN_LARGEST_SHARE * tokens)
        passes = min(passes, _SCREEN_PASSES_UNCHECKED.of(starts))
    return passes / tokens


def _reliable_negatives(
    data: TrainingData, unchecked: np.ndarray, suspects: np.ndarray
) -> np.ndarray:
    """The unchecked text that can best stand in for negatives: the words in and around a known
    span, and a random sample without the tokens that the screen likes most."""
    corpus, starts = data.corpus, data.labels.starts
    sample = data.sample(data.background, _BACKGROUND_NEGATIVES.of(len(starts)))
    sample = subtract_ranges(sample, around(corpus, suspects, 0, 0))
    spans = data.spans[lengths(data.spans) <= LONGEST_SPAN]
    adjoining = np.vstack([around(corpus, starts, *_NEXT_TO_A_START), spans])
    return merge_ranges(np.vstack([sample, intersect_ranges(adjoining, unchecked)]))


def _features_for(data: TrainingData, candidates: np.ndarray) -> TokenFeatures:
    corpus, spans = data.corpus, data.spans
    ranges = [
        around(corpus, candidates, BEFORE, AFTER),
        widened(corpus, spans[lengths(spans) <= LONGEST_SPAN], 0, BEFORE),
        widened(corpus, data.background, BEFORE, AFTER),
    ]
    return TokenFeatures(corpus, np.vstack(ranges), AFTER, data.classes)


def _train_linear(
    targets: Targets, candidates: np.ndarray, starts: int, screen: np.ndarray
) -> LinearWeights:
    negatives = targets.sample(targets.starts < 0, _START_NEGATIVES.of(starts))
    start = targets.train(START, targets.starts, candidates, negatives, epochs=3)
    fewer = negatives[: round(_TOPIC_SHARE_OF_NEGATIVES * len(negatives))]
    topic = targets.train(TOPIC, targets.starts, candidates, fewer, epochs=2)

    insides = targets.insides()
    positives = targets.sample(insides > 0, _INSIDE_POSITIVES)
    negatives = targets.sample(insides < 0, _INSIDE_NEGATIVES.of(len(positives)))
    inside = targets.train(INSIDE, insides, positives, negatives, epochs=1)

    ends = targets.ends()
    too_early = targets.sample((ends < 0) & (insides > 0), _END_NEGATIVES.of(starts))
    too_late = targets.sample((ends < 0) & (insides <= 0), _END_NEGATIVES.of(starts))
    end = targets.train(END, ends, np.flatnonzero(ends > 0), too_early, too_late, epochs=2)
    return LinearWeights(screen, start, topic, inside, end)


def _row_weights(is_known: np.ndarray, topic: np.ndarray) -> np.ndarray:
    """An unchecked candidate counts a little as a negative: the less, the likelier it looks."""
    ranks = np.argsort(np.argsort(-topic[~is_known])) + 1
    weights = np.ones(len(topic))
    weights[~is_known] = _UNCHECKED_CANDIDATE_WEIGHT * ranks / max(1, len(ranks))
    return weights


def _blend(
    opinions: np.ndarray, share: float, is_start: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Calibrated weights for the stacker's log odds, the joint model's, and 1."""
    shares = np.array([1 - share, share, 0])
    slope, intercept = platt_scaling((shares @ opinions)[:, None], is_start, weights)
    return (slope * shares + [0, 0, intercept]).astype(np.float32)


def _cutoff(log_odds: np.ndarray, count: float) -> float:
    """The level that about `count` of the values are above."""
    below = len(log_odds) - max(1, int(count)) - 1
    return float(np.partition(log_odds, below)[below]) if below >= 0 else _PASS_ALL


def _spacing(starts: np.ndarray) -> int:
    """The widest, unless the labels' own starts come that close."""
    if len(starts) < 2:
        return _WIDEST_SPACING
    close = np.quantile(np.diff(starts), _CLOSE_QUANTILE, method="lower")
    return int(np.clip(close - 1, 0, _WIDEST_SPACING))


def _separation(starts: np.ndarray, spans: np.ndarray) -> int:
    """Less than nearly all of the spans' lengths, and of the steps from one start to the next."""
    apart = np.diff(starts)
    if not len(spans) and len(apart) < _STARTS_THAT_SHOW_THE_GAPS:
        return 0
    close = min(
        np.quantile(each, _CLOSE_QUANTILE, method="lower")
        for each in (apart, lengths(spans))
        if len(each)
    )
    return int(min(_SEPARATION_SHARE * close, _WIDEST_SEPARATION))


def _threshold(scores: np.ndarray, is_start: np.ndarray, documents: np.ndarray) -> float:
    """With calibrated scores, F1 peaks at a threshold of half its best value. That is steadier
    to estimate than the place of the peak. Few examples flatter a model, so misses are added.

    `documents` holds each example's. The fewer they are, the lower a new one's starts will score.
    """
    hits = np.cumsum(is_start[np.argsort(-scores, kind="stable")])
    proposed = np.arange(1, len(hits) + 1)
    f1 = 2 * hits / (proposed + len(documents) + FEW_STARTS)
    variety = max(len(np.unique(documents)), len(documents) / _STARTS_WORTH_A_DOCUMENT)
    trust = _MOST_TRUST * variety / (variety + _HALF_TRUSTED_DOCUMENTS)
    return max(trust * float(f1.max(initial=0)) / 2, LOWEST_THRESHOLD)
