"""The windows of text that one network learns from, and what is known of each token."""

from collections.abc import Iterator

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import in_ranges, intersect_ranges, lengths, members, merge_ranges
from rarefind.text.auto.features import around
from rarefind.text.neural.inputs import Inputs
from rarefind.text.vectors import WordVectors

START, INSIDE, END = range(3)  # what a network says of a token
WINDOW = 96  # tokens
_MARGIN = 4  # tokens at a window's edges, which have too little context to learn from
_BATCH = 16  # windows
_STEPS_PER_START, _FEWEST_STEPS, _MOST_STEPS = 1, 200, 600
# Where windows lie: at a start, at a place that auto takes for one, or anywhere.
_SHARES = (0.5, 0.2, 0.3)
# Of the windows at a start, this share gets the text before another. What happened to precede an
# example says less about a new book than it seems to.
_SPLICED = 0.5
_OPEN_SPAN = 100  # tokens after a start without an end, which may or may not be inside


class Examples:
    """Batches of inputs and targets. A target that is not known is NaN."""

    def __init__(
        self,
        corpus: Corpus,
        vectors: WordVectors,
        labels: Labels,
        negatives: np.ndarray,
        candidates: np.ndarray,
        text: np.ndarray,
        seed: int,
    ) -> None:
        """Only `text` is read. The ordered `negatives` hold no starts but the labels' own."""
        random = np.random.default_rng(seed)
        steps = int(np.clip(_STEPS_PER_START * len(labels.starts), _FEWEST_STEPS, _MOST_STEPS))
        shape = steps, _BATCH
        anywhere = _draw(negatives, shape, random)
        starts, others = random.choice(labels.starts, (2, *shape))
        hard = random.choice(candidates, shape) if len(candidates) else anywhere
        kinds = random.choice(len(_SHARES), shape, p=_SHARES)
        centres = np.choose(kinds, [starts, hard, anywhere])
        spliced = (kinds == 0) & (random.random(shape) < _SPLICED)
        leading = np.where(spliced, others, centres)

        read = intersect_ranges(around(corpus, np.union1d(centres, leading), WINDOW, WINDOW), text)
        self._inputs = Inputs(corpus, vectors, read, WINDOW)
        features = self._inputs.features
        self._centres, self._leading = features.positions(centres), features.positions(leading)
        self._offsets = random.integers(0, WINDOW, shape)
        self._targets = np.full((features.size, 3), np.nan, np.float32)
        self._targets[features.filled] = targets(labels, negatives, members(features.runs))

    def __len__(self) -> int:
        return len(self._centres)

    def __iter__(self) -> Iterator[tuple[tuple[np.ndarray, ...], np.ndarray]]:
        for centres, leading, offsets in zip(
            self._centres, self._leading, self._offsets, strict=True
        ):
            places = np.arange(WINDOW) - offsets[:, None]
            positions = np.where(places < 0, leading[:, None], centres[:, None]) + places
            wanted = self._targets[positions]
            wanted[:, :_MARGIN] = wanted[:, -_MARGIN:] = np.nan
            yield self._inputs.at(positions), wanted


def targets(labels: Labels, negatives: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """(tokens, 3) of 1, 0, or NaN where it is not known."""
    spans, ended = labels.spans, labels.stops > labels.starts
    open_spans = merge_ranges(labels.starts[~ended, None] + np.array([0, _OPEN_SPAN]))
    negative, inside = in_ranges(negatives, tokens), in_ranges(merge_ranges(spans), tokens)
    is_start = np.isin(tokens, labels.starts)

    wanted = np.column_stack([is_start, inside, np.isin(tokens, spans[:, 1] - 1)]).astype("f4")
    wanted[~(negative | is_start | inside | np.isin(tokens, labels.rejected)), START] = np.nan
    wanted[~inside & (~negative | in_ranges(open_spans, tokens)), INSIDE:] = np.nan
    return wanted


def _draw(ranges: np.ndarray, shape: tuple[int, int], random: np.random.Generator) -> np.ndarray:
    """Random tokens of the ranges."""
    sizes = lengths(ranges)
    chosen = random.choice(len(ranges), shape, p=sizes / sizes.sum())
    return random.integers(ranges[chosen, 0], ranges[chosen, 1])
