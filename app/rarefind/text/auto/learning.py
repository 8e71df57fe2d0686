"""What a detector learns from: the labels, and the unchecked text in one of two ways.

Starts that a search or a model led to say nothing of the text between them, so unchecked text has
to stand in for negatives. Text that was read through has its own negatives, and truer ones. If it
is little, a first detector labels some of the unchecked text, and a second learns from that too.
"""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Origin
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import (
    NO_RANGES,
    between,
    cut,
    in_ranges,
    intersect_ranges,
    merge_ranges,
    overlaps_ranges,
    starts_in,
    subtract_ranges,
    total_length,
)
from rarefind.text.auto.features import around
from rarefind.text.auto.model import Detector
from rarefind.text.auto.training import FEW_STARTS, train_stages
from rarefind.text.auto.word_classes import WordClasses, word_classes
from rarefind.text.chunks import labels_inside
from rarefind.text.vectors import sample_of

MOST_STARTS = 12_000  # more would cost time and memory, and teach little
_SHARE_PIECE = 5000  # tokens: with more starts than that, the text is sampled in such pieces
_FEW_DOCUMENTS = 5
_SMALL_GAP = 16  # tokens, such as a review leaves around a deferred start

_MANY_STARTS = 200  # with fewer, a detector leans on the unchecked text
_SELF_TRAINING_TOKENS = 300_000
# Odds this many times the threshold's make a start, and this many times less make none. Of a
# place in between nothing is assumed, nor of so many tokens after it.
_SURE_ODDS, _DOUBTFUL_TOKENS = 3.5, 25


def fit_and_score(
    corpus: Corpus, labels: Labels, background: np.ndarray, seed: int
) -> tuple[Detector, Proposals]:
    _require_examples(labels, background)
    classes, notes = _classes(corpus, labels, background), _notes(corpus, labels)
    if len(labels.starts) > MOST_STARTS:
        share = _share_of_text(corpus, labels.starts, seed)
        labels, background = labels_inside(labels, share), intersect_ranges(background, share)
    was_read = _found_by_reading(corpus, labels)
    negatives = NO_RANGES if was_read else background
    detector, held_out = train_stages(corpus, labels, negatives, classes, seed)
    if was_read and len(labels.starts) < _MANY_STARTS and total_length(background):
        sample = sample_of(background, _SELF_TRAINING_TOKENS, seed)
        more = _with_own_finds(detector, corpus, labels, sample)
        if added := len(more.starts) - len(labels.starts):
            taught, _ = train_stages(corpus, more, NO_RANGES, classes, seed)
            # Only a person's spans say how far apart starts are.
            detector = replace(taught, spacing=detector.spacing, separation=detector.separation)
            notes.append(
                f"Auto also learned from its {added:,} surest finds in the unchecked text. Its "
                "scores put places in order, but may be too sure."
            )
    return replace(detector, notes=tuple(notes)), held_out


def held_out(corpus: Corpus, labels: Labels, background: np.ndarray) -> Proposals:
    """Of all the labels, however many."""
    _require_examples(labels, background)
    negatives = NO_RANGES if _found_by_reading(corpus, labels) else background
    return train_stages(corpus, labels, negatives, _classes(corpus, labels, background), seed=0)[1]


def _require_examples(labels: Labels, background: np.ndarray) -> None:
    if not len(labels.starts):
        raise UserError(f"There is no example of “{labels.name}” to learn from. Mark a few.")
    if not len(labels.checked) + len(background) + len(labels.rejected):
        raise UserError(
            f"No text has been checked for “{labels.name}”, so there is nothing to tell its "
            "examples from. Check some passages in the review."
        )


def _notes(corpus: Corpus, labels: Labels) -> list[str]:
    notes = []
    if len(np.unique(corpus.document_of(labels.starts))) < min(_FEW_DOCUMENTS, len(corpus)):
        notes.append(
            f"Auto's examples lie in fewer than {_FEW_DOCUMENTS} documents, so it will miss much "
            "in others. A few examples from each of many documents teach it more."
        )
    if len(labels.starts) < FEW_STARTS:
        notes.append(f"Auto had fewer than {FEW_STARTS} examples, so its scores are rough.")
    elif len(labels.starts) > MOST_STARTS:
        notes.append(
            f"Auto learned from a random share of the text, with {MOST_STARTS:,} examples."
        )
    return notes


def _classes(corpus: Corpus, labels: Labels, background: np.ndarray) -> WordClasses:
    """Small gaps are closed, so that a review's decisions leave the text, and the cache, as is.
    A whole document is no gap, however short: it may be one that a study tests on."""
    text = merge_ranges(np.vstack([labels.checked, background]))
    documents = between(corpus.token_bounds)
    documents = documents[overlaps_ranges(documents, text)]
    gaps = subtract_ranges(documents, text)
    text = subtract_ranges(documents, gaps[np.diff(gaps)[:, 0] > _SMALL_GAP])
    return replace(word_classes(corpus, text), few_examples=len(labels.starts) < _MANY_STARTS)


def _share_of_text(corpus: Corpus, starts: np.ndarray, seed: int) -> np.ndarray:
    pieces = cut(between(corpus.token_bounds), _SHARE_PIECE)
    order = np.random.default_rng(seed).permutation(len(pieces))
    enough = np.searchsorted(np.cumsum(starts_in(pieces, starts)[order]), MOST_STARTS) + 1
    return pieces[np.sort(order[:enough])]


def _found_by_reading(corpus: Corpus, labels: Labels) -> bool:
    """Whether most starts lie in text that was read through. A find's own paragraph is not that."""
    before = around(corpus, labels.starts, 1, 0)[:, 0]
    in_read_text = labels.is_checked(labels.starts) & labels.is_checked(before)
    led_to = np.isin(labels.origins, (Origin.PROPOSED, Origin.BULK))
    return bool((in_read_text & ~led_to).mean() >= 0.5)


def _with_own_finds(
    detector: Detector, corpus: Corpus, labels: Labels, unchecked: np.ndarray
) -> Labels:
    """The labels, as if the detector had checked those ranges wherever it is sure."""
    found = detector.score(corpus, unchecked)
    found = found[~np.isin(found.starts, np.r_[labels.starts, labels.rejected])]
    odds = detector.threshold / (1 - detector.threshold)
    is_sure = found.scores > odds * _SURE_ODDS * (1 - found.scores)
    is_doubtful = ~is_sure & (found.scores > odds / _SURE_ODDS * (1 - found.scores))
    starts = found.starts[is_sure]
    stops = detector.ends(corpus, starts)
    spans = merge_ranges(np.column_stack([starts, np.maximum(stops, starts + 1)]))
    doubts = found.starts[is_doubtful & ~in_ranges(spans, found.starts)]
    unknown = subtract_ranges(around(corpus, doubts, 0, _DOUBTFUL_TOKENS), spans)
    order = np.argsort(np.r_[labels.starts, starts])
    return replace(
        labels,
        starts=np.r_[labels.starts, starts][order],
        stops=np.r_[labels.stops, stops][order],
        origins=np.r_[labels.origins, np.full(len(starts), Origin.PROPOSED, np.uint8)][order],
        checked=merge_ranges(np.vstack([labels.checked, subtract_ranges(unchecked, unknown)])),
    )
