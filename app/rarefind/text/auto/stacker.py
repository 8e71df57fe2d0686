"""The last stage for starts: a committee of small neural networks over the meta-features.

scikit-learn trains it. It is kept and run as plain arrays.
"""

import warnings
from dataclasses import dataclass

import numpy as np

_MEMBERS, _HIDDEN_UNITS = 4, 24
_L2_PENALTY = 10.0  # against the summed loss, so that it weighs most where examples are few
_ITERATIONS = 25  # of L-BFGS. More made held-out scores no better.
# The topic model's share of the log odds falls from 1 towards the first of these as examples
# grow, and is half way there at the second. Networks that learn from a handful only add noise.
_LEAST_TOPIC_SHARE, _HALFWAY_EXAMPLES = 0.1, 30
# Most candidates are plain negatives, so a member takes only a sample of them, weighted up. A
# negative's chance to be taken is the first of these, plus the second times its own score.
_LEAST_CHANCE, _CHANCE_PER_SCORE = 0.12, 3
_LEAST_SPREAD = 0.05  # added to a standard deviation, so that a near constant is not blown up
_PLATT_C = 10.0  # a weak penalty, for when the topic model parts the examples perfectly
_LEAST_SLOPE = 0.3  # a calibration that is flatter would lose the topic model's order


@dataclass(frozen=True, eq=False)
class Stacker:
    """Log odds: a line in the first input, which is the topic model's, plus each member's term."""

    baseline: np.ndarray  # slope and intercept
    centre: np.ndarray  # these two standardise the inputs
    scale: np.ndarray
    direct: np.ndarray  # inputs to members. The last row of this and of `hidden` is the bias.
    hidden: np.ndarray  # inputs to hidden units, one member's after another's
    output: np.ndarray

    def log_odds(self, inputs: np.ndarray) -> np.ndarray:
        return self._by_member(inputs).mean(axis=1)

    def held_out_log_odds(self, inputs: np.ndarray, folds: np.ndarray) -> np.ndarray:
        """Of each training row, by the member that did not learn from it."""
        return self._by_member(inputs)[np.arange(len(inputs)), folds % _MEMBERS]

    def expected_shapes(self, inputs: int) -> list[tuple[np.ndarray, tuple[int, ...]]]:
        return [
            (self.baseline, (2,)),
            (self.centre, (inputs,)),
            (self.scale, (inputs,)),
            (self.direct, (inputs + 1, _MEMBERS)),
            (self.hidden, (inputs + 1, _MEMBERS * _HIDDEN_UNITS)),
            (self.output, (_MEMBERS * _HIDDEN_UNITS,)),
        ]

    def _by_member(self, inputs: np.ndarray) -> np.ndarray:
        slope, intercept = self.baseline
        standard = (inputs - self.centre) * self.scale
        direct = standard @ self.direct[:-1] + self.direct[-1]
        units = np.maximum(standard @ self.hidden[:-1] + self.hidden[-1], 0)
        outputs = np.eye(_MEMBERS, dtype=np.float32).repeat(_HIDDEN_UNITS, axis=0)
        outputs *= self.output[:, None]  # a column for each member, zero for the others' units
        return inputs[:, :1] * slope + intercept + direct + units @ outputs


def train_stacker(
    inputs: np.ndarray,
    is_start: np.ndarray,
    weights: np.ndarray,
    folds: np.ndarray,
    random: np.random.Generator,
) -> Stacker:
    """Each member leaves out some of the inner folds."""
    from scipy.special import expit
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier

    calibration = platt_scaling(inputs[:, :1], is_start, weights)
    topic_scores = expit(inputs[:, 0] * calibration[0] + calibration[1])
    chances = np.minimum(1, _LEAST_CHANCE + _CHANCE_PER_SCORE * np.maximum(is_start, topic_scores))
    centre, scale = inputs.mean(axis=0), 1 / (inputs.std(axis=0) + np.float32(_LEAST_SPREAD))

    direct = np.zeros((len(centre) + 1, _MEMBERS))
    direct[-1] = np.log((is_start.sum() + 1) / (weights[~is_start].sum() + 1))
    hidden = np.zeros((len(centre) + 1, _MEMBERS, _HIDDEN_UNITS))
    output = np.zeros((_MEMBERS, _HIDDEN_UNITS))
    for member in range(_MEMBERS):
        rows = (folds % _MEMBERS != member) & (random.random(len(inputs)) < chances)
        if is_start[rows].all() or not is_start[rows].any():
            continue  # with nothing to tell apart, it gives the base rate
        network = MLPClassifier(
            (_HIDDEN_UNITS,),
            solver="lbfgs",
            alpha=_L2_PENALTY,
            max_iter=_ITERATIONS,
            random_state=member,
        )
        row_weights = (weights[rows] / chances[rows]).astype(np.float32)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            network.fit((inputs[rows] - centre) * scale, is_start[rows], row_weights)
        hidden[:, member] = np.vstack([network.coefs_[0], network.intercepts_[0]])
        output[member], direct[-1, member] = network.coefs_[1][:, 0], network.intercepts_[1][0]

    share = (1 - _LEAST_TOPIC_SHARE) * is_start.sum() / (is_start.sum() + _HALFWAY_EXAMPLES)
    members = share * direct, hidden.reshape(len(hidden), -1), share * output.ravel()
    arrays = (1 - share) * calibration, centre, scale, *members
    return Stacker(*(array.astype(np.float32) for array in arrays))


def platt_scaling(log_odds: np.ndarray, is_start: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The slope and intercept that calibrate a column of log odds."""
    from sklearn.linear_model import LogisticRegression

    if is_start.any() and not is_start.all():
        line = LogisticRegression(C=_PLATT_C).fit(log_odds, is_start, weights)
        if line.coef_[0, 0] >= _LEAST_SLOPE:
            return np.array([line.coef_[0, 0], line.intercept_[0]])
    return np.array([1.0, 0.0])
