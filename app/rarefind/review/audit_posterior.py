"""What a stratified sample says about the passages that it did not reach.

No affordable sample can bound the lowest stratum alone: forty clean passages out of 200,000
leave room for thousands of starts. So each stratum borrows from its neighbours. The logarithm
of the rate of starts takes a random step from one stratum to the next, mostly downwards, and the
sample corrects that wherever it disagrees. The posterior is exact on a grid of rates.
"""

import numpy as np

_LOG_RATES = np.linspace(np.log(1e-7), np.log(20), 160)  # starts in a passage
_FALLS = np.array([0.4, 0.7, 1.0, 1.3, 1.6, 1.9])  # rate against size of stratum, as a power
_FALL_ODDS = np.array([1, 2, 3, 3, 2, 1.0])
_WOBBLE = 0.6
_SURPRISE = 0.003  # the chance that a stratum has nothing to do with the one before
_DRAWS = 4000


def unseen(sizes: np.ndarray, read: np.ndarray, finds: np.ndarray) -> np.ndarray:
    """Draws of the number of starts in the unread passages, from counts for each stratum."""
    random, rates = np.random.default_rng(0), np.exp(_LOG_RATES)
    fits = finds[:, None] * _LOG_RATES - read[:, None] * rates
    fits = np.exp(fits - fits.max(1, keepdims=True))
    growth = np.diff(np.log(np.cumsum(sizes)))
    chains = [_filtered(fits, [_step(fall * each) for each in growth]) for fall in _FALLS]
    odds = _FALL_ODDS * [evidence for _, _, evidence in chains]
    draws = []
    for (beliefs, steps, _), count in zip(
        chains, random.multinomial(_DRAWS, odds / odds.sum()), strict=True
    ):
        states = [_choose(np.tile(beliefs[-1], (count, 1)), random)]
        for belief, step in zip(beliefs[-2::-1], steps[::-1], strict=True):
            states.append(_choose(step.T[states[-1]] * belief, random))
        draws.append(random.poisson((sizes - read) @ rates[np.array(states[::-1])]))
    return np.concatenate(draws)


def _step(fall: float) -> np.ndarray:
    """The chance of each rate in the next stratum (columns), given the rate in this one."""
    change = _LOG_RATES - _LOG_RATES[:, None]
    usual = np.exp(-0.5 * ((change + fall) / _WOBBLE) ** 2) + 1e-300
    surprising = np.where(change <= 0, 1, 1e-3) * np.exp(-np.abs(change) / 3)
    usual, surprising = (each / each.sum(1, keepdims=True) for each in (usual, surprising))
    return (1 - _SURPRISE) * usual + _SURPRISE * surprising


def _filtered(
    fits: np.ndarray, steps: list[np.ndarray]
) -> tuple[list[np.ndarray], list[np.ndarray], float]:
    """The belief about each stratum given those up to it, and the likelihood of them all."""
    beliefs = [np.exp(_LOG_RATES / 2) * fits[0]]  # Jeffreys's prior for a Poisson rate
    for step, fit in zip(steps, fits[1:], strict=True):
        beliefs.append(beliefs[-1] @ step * fit)
    return beliefs, steps, float(beliefs[-1].sum())


def _choose(odds: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """A column for each row."""
    cumulative = odds.cumsum(1)
    return (cumulative < random.random((len(odds), 1)) * cumulative[:, -1:]).sum(1)
