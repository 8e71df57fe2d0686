"""How many examples a text seems to hold that nobody has labelled.

A naive Bayes model scores places by the words around them. It is a rough detector, but its rate of
finding held-out labelled starts is measured, so its finds elsewhere can be scaled up to a count
(Elkan and Noto, "Learning Classifiers from Only Positive and Unlabeled Data").
It is written out because the window's process, which imports no learning library, runs it too.
"""

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import in_ranges, lengths, merge_ranges, starts_in, total_length
from rarefind.data.tokens import CAPITALISED, NUMBER, PARAGRAPH_START

_NEAR = range(-2, 4)  # tokens, counted from a start, that tell by their position
_FOLLOWING = 60  # tokens that tell by their presence, in a span as long as that
_MOST_PLACES = 200_000  # that are scored; of more, a sample
_WORD_SLOTS = 1 << 17  # into which words are hashed
_NO_WORD = _WORD_SLOTS  # stands in for a word that is repeated
_FOLDS = 6
_BLOCK = 3000  # tokens, kept in one fold if there are too few groups
_FEWEST_GROUPS = 3  # with examples, for each to be scored by the others
_RECALLS = (0.4, 0.2)  # the share of labelled starts above a lenient and a strict threshold
_FEWEST_STARTS = 5  # above a threshold
# Look-alikes gather near examples, so text without any is allowed at most so many times as many.
_MOST_LOOK_ALIKES = 4
# With more look-alikes than this for each example, at the strict threshold, finds prove nothing.
_ROUGHEST = 0.2
_STEADY = 0.5  # of the lenient count that the strict one keeps; a weak detector's keeps less
_RARE = 0.2  # of the places; a useless detector takes them all for examples


class MissedExamples:
    """Bounds on the unlabelled examples in some text, for each that is labelled anywhere."""

    def __init__(self, corpus: Corpus, spans: np.ndarray, text: np.ndarray) -> None:
        """`spans` are the labelled token ranges, and `text` those to be searched."""
        unlabelled, self._weight = _unlabelled_places(corpus, spans, text)
        self._unlabelled, self._labelled = unlabelled, len(spans)
        places = np.r_[spans[:, 0], unlabelled]
        is_start = np.arange(len(places)) < len(spans)
        following = int(min(np.median(lengths(spans)), _FOLLOWING))
        scores = _held_out_scores(corpus, places, is_start, following)
        best_first = np.sort(scores[is_start])[::-1]
        counts = [max(int(recall * len(spans)), _FEWEST_STARTS) for recall in _RECALLS]
        thresholds = [best_first[count - 1] - 1e-4 for count in counts if count <= len(spans)]
        # For each threshold: how many labelled starts pass it, and which unlabelled places do.
        self._finds = [
            (int(np.sum(best_first >= threshold)), unlabelled[scores[~is_start] >= threshold])
            for threshold in thresholds
        ]

    def at_most(self, ranges: np.ndarray) -> float:
        """Taking every find at the lenient threshold for an example."""
        if not self._finds:
            return np.inf
        labelled, places = self._finds[0]
        found = starts_in(ranges, places).sum()
        return (found + np.sqrt(found)) * self._weight / labelled

    def at_least(self, ranges: np.ndarray, read: np.ndarray) -> float:
        """The finds, less the look-alikes that as much of the `read` text holds.

        Look-alikes thin out as the threshold rises and examples do not, so the lower count stands.
        """
        scale = min(total_length(ranges) / max(total_length(read), 1), _MOST_LOOK_ALIKES)
        counts = []
        for labelled, places in self._finds:
            found, passed_over = (starts_in(each, places).sum() for each in (ranges, read))
            error = np.sqrt(found + scale**2 * passed_over)  # of two Poisson counts
            counts.append((found - scale * passed_over - error) * self._weight / labelled)
        if not counts or passed_over * self._weight > _ROUGHEST * labelled:
            return 0
        can_pass_over = starts_in(read, self._unlabelled).any()
        return min(counts) if can_pass_over or self._stand_out(ranges) else 0

    def _stand_out(self, ranges: np.ndarray) -> bool:
        """Where labels cover whole documents, no look-alike is known. The finds must then be
        few among the places, and hardly thin out."""
        lenient, strict = (starts_in(ranges, places).sum() / n for n, places in self._finds)
        share = strict * self._labelled / max(starts_in(ranges, self._unlabelled).sum(), 1)
        return strict >= _STEADY * lenient and share <= _RARE


def _unlabelled_places(
    corpus: Corpus, spans: np.ndarray, text: np.ndarray
) -> tuple[np.ndarray, float]:
    """Those that stand in their line as starts do, and how many places each stands for."""
    shapes = corpus.tokens.shapes & (PARAGRAPH_START | CAPITALISED)
    is_usual = np.bincount(shapes[spans[:, 0]], minlength=4) >= len(spans) / 10
    places = np.flatnonzero(is_usual[shapes])
    places = places[in_ranges(text, places) & ~in_ranges(merge_ranges(spans), places)]
    if len(places) <= _MOST_PLACES:
        return places, 1
    sample = np.random.default_rng(0).choice(places, _MOST_PLACES, replace=False)
    return np.sort(sample), len(places) / _MOST_PLACES


def _held_out_scores(
    corpus: Corpus, places: np.ndarray, is_start: np.ndarray, following: int
) -> np.ndarray:
    fold_of = _folds(corpus, places, is_start)
    last = corpus.document_stop(places) - 1

    def words(offset: int) -> np.ndarray:
        at = np.clip(places + offset, 0, last)
        ids = np.where(corpus.tokens.shapes[at] & NUMBER, 0, corpus.tokens.ids[at])
        return (ids % _WORD_SLOTS).astype(np.int32)

    scores = np.zeros(len(places))
    for offset in _NEAR:
        shapes = corpus.tokens.shapes[np.clip(places + offset, 0, last)]
        scores += _log_odds(words(offset)[:, None], is_start, fold_of)
        scores += _log_odds(shapes[:, None], is_start, fold_of) / (1 + abs(offset))
    if following > _NEAR[-1]:
        bag = np.sort(np.column_stack([words(offset) for offset in range(following)]))
        bag[:, 1:][bag[:, 1:] == bag[:, :-1]] = _NO_WORD
        scores += _log_odds(bag, is_start, fold_of) / 2  # words of one passage are not independent
    return scores


def _folds(corpus: Corpus, places: np.ndarray, is_start: np.ndarray) -> np.ndarray:
    """By group if possible, so that labelled starts are as new to the model as unread books are."""
    documents = corpus.document_of(places)
    units = corpus.groups(corpus.default_group())[0][documents]
    if len(np.unique(units[is_start])) < _FEWEST_GROUPS:
        blocks = places - (places - corpus.token_bounds[documents]) % _BLOCK
        units = np.unique(blocks, return_inverse=True)[1]
    richest_first = np.argsort(-np.bincount(units, is_start), kind="stable")
    return np.argsort(richest_first)[units] % _FOLDS


def _log_odds(features: np.ndarray, is_start: np.ndarray, fold_of: np.ndarray) -> np.ndarray:
    """For each row, the sum of its features' log odds, as counted in the other folds."""
    # Renumbered, so that the tables below grow with the words that occur and not with the slots.
    occurs = np.bincount(features.ravel()) > 0
    features, kinds = (np.cumsum(occurs, dtype=np.int32) - 1)[features], int(occurs.sum())
    cells = features + (kinds * (2 * fold_of + is_start))[:, None]
    counts = np.bincount(cells.ravel(), minlength=2 * _FOLDS * kinds).reshape(_FOLDS, 2, kinds)
    counts[:, :, occurs[:_NO_WORD].sum() :] = 0
    elsewhere, at_starts = np.moveaxis(counts.sum(axis=0) - counts, 1, 0)
    seen = elsewhere + at_starts
    rate = at_starts.sum(axis=1, keepdims=True) / seen.sum(axis=1, keepdims=True).clip(min=1)
    odds = np.log((at_starts + 1) / (seen * rate + 1), dtype=np.float32)
    return odds[fold_of[:, None], features].sum(axis=1)
