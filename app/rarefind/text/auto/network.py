"""A small neural network that corrects a linear model's log odds, given dense clues."""

from dataclasses import dataclass

import numpy as np

HIDDEN = 32
_BATCH, _STEPS, _RATE = 384, 400, 0.012
_PENALTY = 15.0  # on the whole training set, so that it weighs most where examples are few


def probability(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(log_odds, -40, 40)))


@dataclass(frozen=True, eq=False)
class Network:
    """Its answer is the first clue plus a correction, which shrinks to a constant on few data."""

    centre: np.ndarray
    scale: np.ndarray
    hidden: np.ndarray  # (clues + 1, HIDDEN + 1); the last row is a bias, the last column linear
    output: np.ndarray

    def log_odds(self, clues: np.ndarray) -> np.ndarray:
        return clues[:, 0] + self._activity(self._standardised(clues)) @ self.output

    def expected_shapes(self, clues: int) -> list[tuple[np.ndarray, tuple[int, ...]]]:
        return [
            (self.centre, (clues,)),
            (self.scale, (clues,)),
            (self.hidden, (clues + 1, HIDDEN + 1)),
            (self.output, (HIDDEN + 1,)),
        ]

    def _standardised(self, clues: np.ndarray) -> np.ndarray:
        inputs = np.ones((len(clues), clues.shape[1] + 1), np.float32)
        inputs[:, :-1] = (clues - self.centre) * self.scale
        return inputs

    def _activity(self, inputs: np.ndarray) -> np.ndarray:
        return np.maximum(inputs @ self.hidden, _FLOOR)


_FLOOR = np.array([0] * HIDDEN + [-np.inf], np.float32)


def train_network(
    clues: np.ndarray, truth: np.ndarray, weights: np.ndarray, random: np.random.Generator
) -> Network:
    """Adam on the weighted log loss. Rows are drawn by weight, the likely ones more often."""
    count = clues.shape[1]
    hidden = random.normal(0, 0.5 / count**0.5, (count + 1, HIDDEN + 1)).astype(np.float32)
    output = random.normal(0, 0.1, HIDDEN + 1).astype(np.float32)
    hidden[:, -1], hidden[-1], output[-1] = 0, 0, 1
    network = Network(clues.mean(0), 1 / (clues.std(0) + np.float32(0.05)), hidden, output)
    inputs, start = network._standardised(clues), clues[:, 0].copy()

    interest = weights * (0.1 + np.maximum(truth, probability(start)))
    interest = interest.astype(np.float64) / interest.sum(dtype=np.float64)
    batches = random.permutation(
        np.repeat(np.arange(len(clues)), random.multinomial(_STEPS * _BATCH, interest))
    ).reshape(_STEPS, _BATCH)
    shares = (weights / (weights.sum() * interest * _BATCH)).astype(np.float32)
    penalty = np.full_like(hidden, _PENALTY / weights.sum()), np.zeros_like(output)
    penalty[1][:-1], penalty[0][-1] = penalty[0][0, 0], 0

    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in (hidden, output)]
    for step, rows in enumerate(batches, 1):
        batch = inputs[rows]
        activity = network._activity(batch)
        error = (probability(start[rows] + activity @ output) - truth[rows]) * shares[rows]
        gradients = (batch.T @ ((activity > _FLOOR) * error[:, None])) * output, error @ activity
        gradients[1][-1] = 0
        rate = _RATE * (1 - step / _STEPS) * (1 - 0.99**step) ** 0.5
        for values, gradient, decay, (mean, square) in zip(
            (hidden, output), gradients, penalty, moments, strict=True
        ):
            gradient += decay * values
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            values -= rate * mean / (np.sqrt(square) + 1e-8)
    return network
