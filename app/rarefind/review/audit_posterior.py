"""What a stratified sample says about the passages that it did not reach.

No affordable sample can bound the lowest stratum alone: 140 clean passages out of 290,000
leave room for thousands of starts. So the strata borrow from each other. A stratum's rate of
starts has two parts. One follows the model: its logarithm takes a random step from each stratum
to the next, mostly downwards. The other is the same everywhere: starts to which the model is
blind. The posterior is exact on a grid.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

_LOG_RATES = np.linspace(np.log(1e-7), np.log(20), 100)  # starts in a passage
_WOBBLE = 0.7  # of a step
DRAWS = 2000
# Prior odds of how the rate falls as the strata grow, as a power,
_FALLS = {0: 0.5, 0.35: 1, 0.7: 2, 1: 3, 1.3: 3, 1.6: 2, 1.9: 1}
# and of the number of blind starts for each start that has been found.
_BLIND = {0: 6, 0.01: 4, 0.04: 2, 0.08: 2, 0.16: 2, 0.4: 0.3, 1: 0.03}


@dataclass(frozen=True, eq=False)
class _Chain:
    """The strata under one fall and one rate of blind starts."""

    rates: np.ndarray
    steps: list[np.ndarray]
    beliefs: list[np.ndarray]  # about each stratum, given those up to it; not normalised

    def draw(self, count: int, random: np.random.Generator) -> np.ndarray:
        """Rates, with a row for each stratum."""
        states = [_choose(np.tile(self.beliefs[-1], (count, 1)), random)]
        for belief, step in zip(self.beliefs[-2::-1], self.steps[::-1], strict=True):
            states.append(_choose(step.T[states[-1]] * belief, random))
        return self.rates[np.array(states[::-1])]


def unseen(sizes: np.ndarray, read: np.ndarray, finds: np.ndarray, known: int) -> np.ndarray:
    """Draws of the number of starts in the unread passages.

    The arrays count each stratum's passages, those read, and the starts in those.
    """
    random, growth = np.random.default_rng(0), np.diff(np.log(np.cumsum(sizes)))
    steps = {fall: [_step(fall * each) for each in growth] for fall in _FALLS}
    rates = np.exp(_LOG_RATES) + np.array([*_BLIND])[:, None] * known / sizes.sum()
    fits = finds[:, None, None] * np.log(rates) - read[:, None, None] * rates
    fits = np.exp(fits - fits.max((1, 2), keepdims=True))

    chains, odds = [], []
    for fall, (blind, blind_odds) in product(_FALLS, enumerate(_BLIND.values())):
        beliefs = [np.exp(_LOG_RATES / 2) * fits[0, blind]]  # Jeffreys's prior for a Poisson rate
        for step, fit in zip(steps[fall], fits[1:, blind], strict=True):
            beliefs.append(beliefs[-1] @ step * fit)
        chains.append(_Chain(rates[blind], steps[fall], beliefs))
        odds.append(_FALLS[fall] * blind_odds * beliefs[-1].sum())
    counts = random.multinomial(DRAWS, np.array(odds) / sum(odds))
    drawn = [chain.draw(n, random) for chain, n in zip(chains, counts, strict=True) if n]
    return random.poisson((sizes - read) @ np.hstack(drawn))


def _step(fall: float) -> np.ndarray:
    """The chance of each rate in the next stratum (columns), given the rate in this one."""
    change = _LOG_RATES - _LOG_RATES[:, None]
    chances = np.exp(-0.5 * ((change + fall) / _WOBBLE) ** 2)
    chances += 1e-5 * np.exp(-np.abs(change))  # so that no sample is impossible
    return chances / chances.sum(1, keepdims=True)


def _choose(odds: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """A column for each row."""
    cumulative = odds.cumsum(1)
    return (cumulative < random.random((len(odds), 1)) * cumulative[:, -1:]).sum(1)
