"""Where passages begin and end: a logistic model of the breaks between lines or sentences.

The starts and ends of the examples are boundaries, and the breaks inside them are not. It begins
from what typography suggests, which is all that it has where no example has an end.
"""

import numpy as np
from scipy import sparse
from scipy.special import expit, log_expit

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import between, in_ranges, lengths, members, merge_ranges
from rarefind.data.tokens import (
    AFTER_STOP,
    CAPITALISED,
    ENDS_IN_CAPITAL,
    PARAGRAPH_START,
    PUNCTUATION,
)
from rarefind.data.verdicts import positions
from rarefind.text.auto.kernels import read_only
from rarefind.text.subject import kernels
from rarefind.text.subject.model import LONGEST_PASSAGE, RARITY_SLOTS, WORD_SLOTS, Boundaries

# The log odds of a boundary before any example is seen, and how far examples may move them.
# In the order of `Breaks.signs`.
_PRIOR, _PRIOR_SPREAD = np.array(
    [
        (2.5, 3),  # a new line
        (-2.5, 2),  # a new sentence in the same line
        (1.5, 1.5),  # after a blank line
        (-4, 1.5),  # in text that is wrapped as print is: after a full line, or between blank ones
        (-5, 1.5),  # in mid-sentence, in such text
        (-0.5, 1),  # in mid-sentence, in any text
        (-4, 2),  # after a heading
        (0, 1),  # before a heading
        (0, 1),  # before a capital
        (0, 1),  # before a word in capitals
        (-0.3, 0.7),  # for rare words that are repeated across it
        (0, 0.7),  # with none at all
    ]
).T
_WORD_SPREAD = 0.7  # of the weights for the words on either side
_NEIGHBOURS = np.array([-2, -1, 0, 1])
_PRINTED_LINE = 20, 130  # characters
_FULL_LINE = 0.85  # of the longer of its neighbours
_WRAPPED = 0.4  # of a document's lines are full, or else they are so by chance
_HEADING = 10  # tokens
_COMMON_WORD = 1 / 1000  # of all tokens; its repetition says nothing
_MOSTLY = 0.8  # of the starts; if fewer open a line, sentences are tried too
_POSSIBLE = 0.15  # the chance of a boundary from which a passage may start there
_USUAL_LOG_LENGTH, _USUAL_SPREAD, _USUAL_WORTH = np.log(120), 1.0, 1  # worth so many examples
_MOST_EXAMPLES = 1000
_CLOSING_SIGNS = 2  # a full stop and a quotation mark


class Breaks:
    """Those of the whole documents that hold some tokens, so that no range changes a result."""

    def __init__(self, corpus: Corpus, tokens: np.ndarray, sentences: bool) -> None:
        self._corpus, text = corpus, corpus.tokens
        documents = between(corpus.token_bounds)[np.unique(corpus.document_of(tokens))]
        self._documents = read_only(documents)
        layout = map(read_only, (corpus.codes, text.starts, text.ends, text.shapes))
        self.at = kernels.find_breaks(*layout, self._documents, 0 if sentences else LONGEST_PASSAGE)
        # Where one document follows another, its stop comes just before the other's start.
        self.closing = np.zeros(len(self.at), bool)
        self.closing[np.searchsorted(self.at, documents[:, 1])] = True
        self.inner = ~(self.closing | np.roll(self.closing, 1))

    def signs(self, rarity: np.ndarray) -> np.ndarray:
        """A row for each break, which means something only for the inner ones."""
        text, at = self._corpus.tokens, self.at
        shapes, following = text.shapes.take(at, mode="clip"), np.roll(at, -1)
        starts, ended = text.starts.take(at, mode="clip"), text.ends[at - 1]
        new_line = (shapes & PARAGRAPH_START) > 0
        codes = self._corpus.codes
        around_gap = [codes.take(ended + step, mode="clip") for step in range(4)]
        feeds = sum((code == ord("\n")) & (ended + n < starts) for n, code in enumerate(around_gap))
        stopped = (shapes | text.shapes[at - 1]) & AFTER_STOP > 0

        # These three are about the block that each break opens.
        width = np.where(self.closing, 0, text.ends[following - 1] - starts)
        printed = new_line & (np.roll(new_line | self.closing, -1)) & (width <= _PRINTED_LINE[1])
        widest = np.maximum(np.roll(width, 1), np.roll(width, -1))
        full = printed & (width >= np.maximum(_PRINTED_LINE[0], _FULL_LINE * widest))
        full &= widest >= _FULL_LINE * width
        document = np.cumsum(self.closing) - self.closing
        wrapped = (np.bincount(document, full) > _WRAPPED * np.bincount(document))[document]
        full &= wrapped
        blank = (feeds > 1) & self.inner
        spaced = (np.bincount(document, blank) > 1)[document]
        heading = printed & ~full & (following - at <= _HEADING) & ~np.roll(full, 1)

        ties = kernels.cohesion(read_only(text.ids), self._documents, at, read_only(rarity))
        ties = ties.clip(min=0)
        columns = (
            new_line,
            ~new_line,
            blank,
            (np.roll(full, 1) | (wrapped & spaced)) & ~blank,
            wrapped & ~stopped & ~blank,
            ~stopped,
            np.roll(heading, 1),
            heading,
            (shapes & CAPITALISED) > 0,
            (shapes & ENDS_IN_CAPITAL) > 0,
            np.sqrt(ties) - 2,
            ties < 0.1,
        )
        return np.array(columns, np.float32).T

    def words(self) -> np.ndarray:
        """The slot of each word beside each break."""
        ids = self._corpus.tokens.ids.take(self.at[:, None] + _NEIGHBOURS, mode="clip")
        return (ids + 977 * _NEIGHBOURS) % WORD_SLOTS


class Layout:
    """How the documents that hold some tokens divide into passages."""

    def __init__(self, model: Boundaries, corpus: Corpus, tokens: np.ndarray) -> None:
        self._model, self._breaks = model, Breaks(corpus, tokens, model.sentences)
        breaks = self._breaks
        log_odds = breaks.signs(model.rarity) @ model.sign_weights
        log_odds += model.word_weights[breaks.words()].sum(1)
        self._log_odds = np.where(breaks.inner, log_odds, np.inf).astype(np.float64)

    def starts(self) -> np.ndarray:
        """The likely boundaries, and the likeliest in each stretch that has none."""
        opening = ~self._breaks.closing
        at, chances = self._breaks.at[opening], expit(self._log_odds[opening])
        stretch = int(np.exp(self._model.log_length) / 2) + 1
        firsts = np.flatnonzero(np.diff(at // stretch, prepend=-1))
        best = np.repeat(np.maximum.reduceat(chances, firsts), np.diff(firsts, append=len(at)))
        unopened = at - np.maximum.accumulate(np.where(chances >= _POSSIBLE, at, 0)) > stretch
        return at[(chances >= _POSSIBLE) | (unopened & (chances == best))]

    def chances(self, starts: np.ndarray) -> np.ndarray:
        """That each is a boundary: 0 if it is no break."""
        index = np.searchsorted(self._breaks.at, starts, "right") - 1
        return np.where(self._breaks.at[index] == starts, expit(self._log_odds[index]), 0)

    def passages(self, starts: np.ndarray) -> np.ndarray:
        sizes = np.arange(LONGEST_PASSAGE + 1).clip(min=1)
        deviations = (np.log(sizes) - self._model.log_length) / self._model.spread
        log_length = -2 * np.log1p(deviations**2 / 3)  # Student's t, since freak lengths do occur
        chances = log_expit(self._log_odds), log_expit(-self._log_odds)
        stops = kernels.likeliest_stops(read_only(starts), self._breaks.at, *chances, log_length)
        return np.column_stack([starts, stops])


def ended_spans(corpus: Corpus, labels: Labels) -> np.ndarray:
    """Those whose ends are known, with any closing punctuation that was left out."""
    spans, text = labels.spans, corpus.tokens
    for _ in range(_CLOSING_SIGNS):
        following = spans[:, 1].clip(max=len(text) - 1)
        attached = text.starts[following] == text.ends[following - 1]
        spans[:, 1] += attached & (text.shapes[following] & PUNCTUATION > 0)
    spans[:, 1] = np.minimum(spans[:, 1], corpus.document_stop(spans[:, 0]))
    return spans


def are_passages(corpus: Corpus, labels: Labels) -> bool:
    """Whether most of the examples begin with a sentence or a line, and most end with one."""
    breaks = Breaks(corpus, labels.starts, sentences=True).at
    edges = labels.starts, ended_spans(corpus, labels)[:, 1]
    return all(2 * np.count_nonzero(positions(breaks, each) >= 0) >= len(each) for each in edges)


def learn(corpus: Corpus, starts: np.ndarray, spans: np.ndarray, sample: np.ndarray) -> Boundaries:
    """From the known starts, the spans whose ends are known too, and a sample of the text."""
    counts = np.bincount(corpus.tokens.ids[members(sample)] % RARITY_SLOTS, minlength=RARITY_SLOTS)
    rarity = np.log(_COMMON_WORD * (counts.sum() + 1 / _COMMON_WORD) / (counts + 1)).clip(min=0)
    rarity = rarity.astype(np.float32)
    opening_lines = np.count_nonzero(corpus.tokens.shapes[starts] & PARAGRAPH_START)
    sentences = bool(opening_lines < _MOSTLY * len(starts))

    spans = spans[:: len(spans) // _MOST_EXAMPLES + 1]
    weights = np.r_[_PRIOR, np.zeros(WORD_SLOTS)]
    if len(spans):
        weights = _fitted(Breaks(corpus, spans[:, 0], sentences), spans, rarity, weights)
    log_lengths = np.log(lengths(spans).clip(max=LONGEST_PASSAGE))
    worth = len(spans) + _USUAL_WORTH
    mean = (log_lengths.sum() + _USUAL_WORTH * _USUAL_LOG_LENGTH) / worth
    variance = (((log_lengths - mean) ** 2).sum() + _USUAL_WORTH * _USUAL_SPREAD**2) / worth
    sign_weights, word_weights = np.split(weights.astype(np.float32), [len(_PRIOR)])
    spread = float(np.sqrt(variance))
    return Boundaries(sentences, rarity, sign_weights, word_weights, float(mean), spread)


def _fitted(breaks: Breaks, spans: np.ndarray, rarity: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """scikit-learn can draw weights only towards zero."""
    from scipy.optimize import minimize

    is_boundary = np.isin(breaks.at, spans)
    known = breaks.inner & (is_boundary | in_ranges(merge_ranges(spans), breaks.at))
    slots, is_boundary = breaks.words()[known], is_boundary[known]
    rows = np.arange(0, slots.size + 1, len(_NEIGHBOURS))
    words = sparse.csr_array((np.ones(slots.size), slots.ravel(), rows), (len(slots), WORD_SLOTS))
    features = sparse.hstack([breaks.signs(rarity)[known], words], format="csr")
    spreads = np.r_[_PRIOR_SPREAD, np.full(WORD_SLOTS, _WORD_SPREAD)]

    def loss_and_gradient(steps: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds = features @ (prior + spreads * steps)
        loss = steps @ steps / 2 - log_expit(np.where(is_boundary, log_odds, -log_odds)).sum()
        return loss, steps + spreads * (features.T @ (expit(log_odds) - is_boundary))

    best = minimize(loss_and_gradient, 0 * prior, jac=True, method="L-BFGS-B", tol=1e-4)
    return prior + spreads * best.x
