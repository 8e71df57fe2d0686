"""The judge: a committee of small neural networks that weighs a candidate's clues."""

from dataclasses import dataclass

import numpy as np

_MEMBERS, _HIDDEN = 4, 24
_MEMBER_OF = np.repeat(np.eye(_MEMBERS, dtype=np.float32), _HIDDEN, axis=0)
_BATCH, _RATE = 384, 0.04
_PENALTY = 10.0  # on the whole training set, so that it weighs most where examples are few
_SOME = 100  # examples, at which the committee starts from half of what the first clue says


def probability(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(log_odds, -40, 40)))


@dataclass(frozen=True, eq=False)
class Network:
    """A baseline from the first clue, which is itself log odds, and each member's correction.

    Each member is blind to a share of the training rows. On few data the corrections vanish.
    """

    baseline: np.ndarray  # slope and intercept
    centre: np.ndarray
    scale: np.ndarray
    direct: np.ndarray  # the last row of this and of `hidden` is a bias
    hidden: np.ndarray
    output: np.ndarray

    def log_odds(self, clues: np.ndarray) -> np.ndarray:
        return self._by_member(clues) @ np.full(_MEMBERS, 1 / _MEMBERS, np.float32)

    def held_out(self, clues: np.ndarray, parts: np.ndarray) -> np.ndarray:
        """The log odds of each training row, by the member that was blind to it."""
        return self._by_member(clues)[np.arange(len(clues)), parts % _MEMBERS]

    def expected_shapes(self, clues: int) -> list[tuple[np.ndarray, tuple[int, ...]]]:
        return [
            (self.baseline, (2,)),
            (self.centre, (clues,)),
            (self.scale, (clues,)),
            (self.direct, (clues + 1, _MEMBERS)),
            (self.hidden, (clues + 1, _MEMBERS * _HIDDEN)),
            (self.output, (_MEMBERS * _HIDDEN,)),
        ]

    def _by_member(self, clues: np.ndarray) -> np.ndarray:
        return self._start(clues) + self._corrections(self._standardised(clues))[0]

    def _start(self, clues: np.ndarray) -> np.ndarray:
        return clues[:, :1] * self.baseline[0] + self.baseline[1]

    def _standardised(self, clues: np.ndarray) -> np.ndarray:
        inputs = np.ones((len(clues), clues.shape[1] + 1), np.float32)
        inputs[:, :-1] = (clues - self.centre) * self.scale
        return inputs

    def _corrections(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """With the activity of the hidden units."""
        activity = np.maximum(inputs @ self.hidden, 0)
        return inputs @ self.direct + activity @ (_MEMBER_OF * self.output[:, None]), activity


def train_network(
    clues: np.ndarray,
    truth: np.ndarray,
    weights: np.ndarray,
    parts: np.ndarray,
    random: np.random.Generator,
) -> Network:
    """Adam on the weighted log loss. Rows are drawn by weight, the likely ones more often."""
    calibration, targets = _calibration(clues[:, 0], truth, weights), int(truth.sum())
    base_rate = np.log((targets + 1) / (weights[~truth].sum() + 1))
    reliance = _SOME / (_SOME + targets)
    baseline = reliance * calibration + (1 - reliance) * np.array([0, base_rate])
    network = _untrained(clues, baseline.astype(np.float32), random)
    inputs, start = network._standardised(clues), network._start(clues)

    likely = probability(clues[:, 0] * calibration[0] + calibration[1])
    interest = weights * (0.04 + np.maximum(truth, likely)).astype(np.float64)
    interest /= interest.sum()
    steps = min(400, 100 + 2 * targets)
    drawn = np.repeat(np.arange(len(clues)), random.multinomial(steps * _BATCH, interest))
    shares = (weights / (weights.sum() * interest * _BATCH)).astype(np.float32)[:, None]
    shares = shares * (parts[:, None] % _MEMBERS != np.arange(_MEMBERS))

    trained = network.direct, network.hidden, network.output
    moments = [(np.zeros_like(values), np.zeros_like(values)) for values in trained]
    firmness = _PENALTY * (1 + 60 / (targets + 1)) / weights.sum()
    penalty = np.full((inputs.shape[1], 1), firmness, np.float32)
    penalty[-1] *= 0.05
    for step, rows in enumerate(random.permutation(drawn).reshape(steps, _BATCH), 1):
        batch = inputs[rows]
        corrections, activity = network._corrections(batch)
        errors = (probability(start[rows] + corrections) - truth[rows, None]) * shares[rows]
        inner_errors = errors @ (_MEMBER_OF.T * network.output) * (activity > 0)
        gradients = (
            batch.T @ errors + penalty * network.direct,
            batch.T @ inner_errors + penalty * network.hidden,
            (activity.T @ errors * _MEMBER_OF).sum(1) + penalty[0] * network.output,
        )
        rate = _RATE * (1 - step / steps) * (1 - 0.99**step) ** 0.5
        for values, gradient, (mean, square) in zip(trained, gradients, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            values -= rate * mean / (np.sqrt(square) + 1e-8)
    for values in trained:  # weights that have decayed to denormal numbers are very slow to use
        values[np.abs(values) < 1e-6] = 0
    return network


def _untrained(clues: np.ndarray, baseline: np.ndarray, random: np.random.Generator) -> Network:
    inputs, units = clues.shape[1] + 1, _MEMBERS * _HIDDEN
    return Network(
        baseline,
        centre=clues.mean(0),
        scale=1 / (clues.std(0) + np.float32(0.05)),
        direct=np.zeros((inputs, _MEMBERS), np.float32),
        hidden=random.normal(0, 0.5 / inputs**0.5, (inputs, units)).astype(np.float32),
        output=random.normal(0, 0.1, units).astype(np.float32),
    )


def _calibration(log_odds: np.ndarray, truth: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Platt scaling, drawn towards no change. The slope stays positive, to keep the order."""
    inputs = np.column_stack([log_odds, np.ones(len(truth))])
    unchanged, firmness = np.array([1.0, 0.0]), np.array([2.0, 0.1])
    values = unchanged.copy()
    for _ in range(12):
        fitted = probability(inputs @ values)
        gradient = (weights * (fitted - truth)) @ inputs + firmness * (values - unchanged)
        curvature = (inputs.T * (weights * fitted * (1 - fitted))) @ inputs + np.diag(firmness)
        step = np.linalg.solve(curvature, gradient)
        values -= step / max(1, np.abs(step * [3, 0.7]).max())  # a full step can overshoot
        values[0] = max(values[0], 0.3)
    return values
