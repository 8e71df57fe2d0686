"""Using the networks. They read only where auto sees some chance of a start.

Documents are read in fixed blocks, so a token's score does not depend on what else is asked for.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_expit, logit

from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import in_ranges, lengths, members, merge_ranges, overlaps_ranges
from rarefind.text.auto.features import around, widened
from rarefind.text.neural import network
from rarefind.text.neural.examples import END, START
from rarefind.text.neural.inputs import Inputs
from rarefind.text.neural.model import Networks, Neural

CUTOFF = 0.004  # auto's score below which a place is not read for its own sake
_REACH = 12  # tokens from a candidate of auto's, where the true start may be instead
_BLOCK, _CONTEXT = 64, 24  # tokens: those that a window scores, and those it reads either side
_BLOCKS_AT_ONCE = 4096
_SUREST = 1 - 1e-4  # log odds must be finite
_AUTO_END_BONUS = 1.0  # log odds


class Readings(NamedTuple):
    tokens: np.ndarray  # ascending
    log_odds: np.ndarray  # (tokens, 3)


def score(model: Neural, corpus: Corpus, ranges: np.ndarray) -> Proposals:
    assert model.networks and model.weighting
    reach, weighting = _BLOCK + 2 * _REACH, model.weighting
    candidates = model.auto.score(corpus, merge_ranges(widened(corpus, ranges, reach, reach)))
    nearby = merge_ranges(widened(corpus, ranges, _REACH, _REACH))
    tokens, opinions = both_opinions(model.networks, corpus, candidates, nearby)
    scores = expit(opinions @ (weighting.networks, weighting.auto) + weighting.bias)

    # Auto's unlikely places stay, since a long review gets down to them.
    unread = candidates[~np.isin(candidates.starts, tokens)]
    kept = (scores >= CUTOFF) | np.isin(tokens, candidates.starts)
    read = Proposals.of(tokens[kept], scores=scores[kept].astype(np.float32))
    found = Proposals.join([read, unread])
    found = model.suppress_neighbours(corpus, found[np.argsort(found.starts)])
    found = found[in_ranges(ranges, found.starts)]
    return replace(found, chosen=found.scores >= weighting.threshold)


def both_opinions(
    networks: Networks, corpus: Corpus, candidates: Proposals, ranges: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens read in and near the ranges, with the networks' and auto's log odds of a start."""
    likely = candidates[candidates.scores >= CUTOFF]
    blocks = _blocks(corpus, around(corpus, likely.starts, _REACH, _REACH))
    tokens, log_odds = _read(networks, corpus, blocks[overlaps_ranges(blocks, ranges)])
    scores = np.full(len(tokens), CUTOFF / 2)
    scores[np.isin(tokens, likely.starts)] = likely.scores[np.isin(likely.starts, tokens)]
    return tokens, np.column_stack([log_odds[:, START], logit(np.minimum(scores, _SUREST))])


def ends(model: Neural, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
    """The likeliest first end after each start that passes no other start.

    Auto's stands where it lies further off than the networks read.
    """
    assert model.networks
    stops = model.auto.ends(corpus, starts)
    sought = np.flatnonzero(stops - starts <= model.longest)
    spans = around(corpus, starts[sought], 0, model.longest - 1)
    tokens, log_odds = _read(model.networks, corpus, _blocks(corpus, spans))
    for index, (start, stop) in zip(sought, spans.tolist(), strict=True):
        first = np.searchsorted(tokens, start)
        span = log_odds[first : first + stop - start]
        going_on = log_expit(-span[:-1, END]) + log_expit(-span[1:, START])
        likelihood = log_expit(span[:, END]) + np.append(0, np.cumsum(going_on))
        possible = np.arange(start, stop) + 1
        likelihood[possible == stops[index]] += _AUTO_END_BONUS
        stops[index] = possible[np.argmax(likelihood)]
    return stops


def _blocks(corpus: Corpus, ranges: np.ndarray) -> np.ndarray:
    """Those that the ranges touch, counted from the start of each document."""
    origins = corpus.token_bounds[corpus.document_of(ranges[:, 0]), None]
    numbers = (ranges - origins + (0, _BLOCK - 1)) // _BLOCK
    firsts = np.unique(members(numbers) * _BLOCK + np.repeat(origins[:, 0], lengths(numbers)))
    return around(corpus, firsts, 0, _BLOCK - 1)


def _read(networks: Networks, corpus: Corpus, blocks: np.ndarray) -> Readings:
    parts = [np.zeros((0, 3), np.float32)]
    places = np.arange(-_CONTEXT, _BLOCK + _CONTEXT)
    for first in range(0, len(blocks), _BLOCKS_AT_ONCE):
        some = blocks[first : first + _BLOCKS_AT_ONCE]
        context = widened(corpus, some, _CONTEXT, _CONTEXT)
        inputs = Inputs(corpus, networks.vectors, context, len(places))
        positions = inputs.features.positions(some[:, :1]) + places
        log_odds = network.log_odds(networks.weights, inputs, positions)
        parts.append(log_odds[(places >= 0) & (places < lengths(some)[:, None])])
    return Readings(members(blocks), np.concatenate(parts))
