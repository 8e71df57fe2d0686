"""The wording that labelled starts share, and whether it turns up where nothing is labelled.

A naive Bayes model scores places by the words around them. It is a rough detector, but one whose
rate of finding labelled starts is measured, so its finds elsewhere can be scaled up to a count.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import in_ranges, merge_ranges
from rarefind.data.tokens import CAPITALISED, NUMBER, PARAGRAPH_START

_NEAR = range(-2, 4)  # tokens, counted from a start, that tell by their position
_FOLLOWING = 20  # tokens that tell by their presence, in a span as long as that
_MOST_PLACES = 400_000  # scored; of more, a sample
_SLOTS = 1 << 17
_PARTS, _BLOCK = 6, 3000  # tokens
_RECALLS = (0.6, 0.4, 0.2)  # the levels, by the share of labelled starts above each
_FEWEST_STARTS = 6  # above a level
_STEADY_STARTS = 30  # with so many above it, a stricter level still is worth counting at
# Wording is rough if readers pass it over more often than this, for each time that they label it.
_PASSED_OVER, _FEWEST_IF_ROUGH = 0.12, 20
_LOOK_ALIKES = 4  # they gather near examples, so all other text is given at most so many times more


@dataclass(frozen=True)
class _Sighting:
    """How many places score above some level."""

    labelled: int
    passed_over: float  # in the text that was read, outside any labelled span
    elsewhere: float  # in the text in question


class Wording:
    def __init__(
        self, corpus: Corpus, spans: np.ndarray, text: np.ndarray, taught: np.ndarray
    ) -> None:
        """All are token ranges. Each part of `text` is scored by the others' share of `taught`."""
        starts = spans[:, 0]
        others, self._weight = _places(corpus, spans, text)
        places = np.r_[starts, others]
        is_start = np.arange(len(places)) < len(starts)
        part_of = _parts(corpus, places, is_start)
        counted = is_start | in_ranges(taught, places)
        log_odds = partial(_log_odds, is_start, part_of, counted)
        length = int(np.clip(np.median(spans[:, 1] - starts), 0, _FOLLOWING))
        ends = corpus.token_bounds[corpus.document_of(places) + 1] - 1

        def words(offset: int) -> np.ndarray:
            at = np.clip(places + offset, 0, ends)
            ids = np.where(corpus.tokens.shapes[at] & NUMBER, 0, corpus.tokens.ids[at])
            return ids % _SLOTS

        scores = np.zeros(len(places))
        for offset in _NEAR:
            shapes = corpus.tokens.shapes[np.clip(places + offset, 0, ends)]
            scores += log_odds(words(offset)[:, None])
            scores += log_odds(shapes[:, None]) / (1 + abs(offset))
        if length > 3:
            bag = np.column_stack([words(offset) for offset in range(length)])
            scores += log_odds(bag) / 2
        labelled = np.sort(scores[is_start])[::-1]
        counts = {max(int(recall * len(starts)), _FEWEST_STARTS) for recall in _RECALLS}
        counts.add(min(max(len(starts) // 10, _STEADY_STARTS), *counts))
        levels = sorted(labelled[count - 1] - 1e-6 for count in counts if count <= len(starts))
        self._levels = [
            (int(np.sum(labelled >= level)), others[scores[~is_start] >= level]) for level in levels
        ]

    def densities(self, read: np.ndarray, ranges: np.ndarray) -> tuple[float, float] | None:
        """How densely the wording turns up in `ranges`, against its density as labelled in `read`:
        in all, and beyond what readers pass over there. None if too little would be expected."""
        share = length_of(ranges) / max(length_of(read), 1)
        # Stricter levels reward the names and habits of the sources that were read.
        levels = self._sightings(read, ranges)[:2]
        levels = [seen for seen in levels if share * seen.labelled >= _FEWEST_STARTS]
        if not levels:
            return None
        lenient, seen = levels[0], levels[-1]
        density = max(seen.elsewhere / seen.labelled, lenient.elsewhere / lenient.labelled / 2)
        return density / share, (seen.elsewhere / share - seen.passed_over) / seen.labelled

    def missed(self, read: np.ndarray, ranges: np.ndarray) -> float:
        """The fewest examples that `ranges` plainly hold, for each that is labelled in `read`.

        Look-alikes thin out as the level rises, and examples do not, so the least count stands.
        """
        levels = self._sightings(read, ranges)
        if not levels or 2 * levels[-1].passed_over > levels[-1].labelled:
            return 0
        is_rough = levels[0].passed_over > _PASSED_OVER * levels[0].labelled
        if is_rough and levels[0].labelled < _FEWEST_IF_ROUGH:
            return 0
        share = min(length_of(ranges) / max(length_of(read), 1), _LOOK_ALIKES)
        least = min(
            (seen.elsewhere - seen.elsewhere**0.5 - share * seen.passed_over) / seen.labelled
            for seen in levels
        )
        return least / 2 if is_rough else least

    def _sightings(self, read: np.ndarray, ranges: np.ndarray) -> list[_Sighting]:
        """From lenient to strict."""
        return [
            _Sighting(labelled, *(self._weight * _count(above, r) for r in (read, ranges)))
            for labelled, above in self._levels
        ]


def length_of(ranges: np.ndarray) -> int:
    return int(np.sum(ranges[:, 1] - ranges[:, 0]))


def _count(places: np.ndarray, ranges: np.ndarray) -> int:
    return int(np.diff(np.searchsorted(places, ranges)).sum())


def _places(corpus: Corpus, spans: np.ndarray, text: np.ndarray) -> tuple[np.ndarray, float]:
    """Unlabelled places that stand in their line as starts do, and how many each stands for."""
    shapes = corpus.tokens.shapes & (PARAGRAPH_START | CAPITALISED)
    usual = np.bincount(shapes[spans[:, 0]], minlength=4) >= len(spans) / 10
    places = np.flatnonzero(usual[shapes])
    step = max(1, len(places) / _MOST_PLACES)
    if step > 1:
        places = np.sort(np.random.default_rng(0).choice(places, _MOST_PLACES, replace=False))
    return places[in_ranges(text, places) & ~in_ranges(merge_ranges(spans), places)], step


def _parts(corpus: Corpus, places: np.ndarray, is_start: np.ndarray) -> np.ndarray:
    """Documents, or blocks of long ones, dealt in turn: first those with starts, then the rest."""
    documents = corpus.document_of(places)
    blocks = places - (places - corpus.token_bounds[documents]) % _BLOCK
    block_of = np.unique(blocks, return_inverse=True)[1]
    holds_none = np.bincount(block_of, is_start) == 0
    return np.argsort(np.argsort(holds_none, kind="stable"))[block_of] % _PARTS


def _log_odds(
    is_start: np.ndarray, part_of: np.ndarray, counted: np.ndarray, features: np.ndarray
) -> np.ndarray:
    """For each row, the sum over its features, as counted in the other parts."""
    kinds = int(features.max()) + 1
    cells = features + (kinds * (2 * part_of + is_start))[:, None]
    counts = np.bincount(cells[counted].ravel(), minlength=2 * _PARTS * kinds).reshape(
        _PARTS, 2, kinds
    )
    others, starts = np.moveaxis(counts.sum(axis=0) - counts, 1, 0)
    seen = others + starts
    expected = seen * starts.sum(1, keepdims=True) / seen.sum(1, keepdims=True).clip(min=1)
    odds = np.log((starts + 0.5) / (expected + 0.5))
    return odds[part_of[:, None], features].sum(axis=1)
