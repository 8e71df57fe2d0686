"""Muther and Smith's CRF: the token, and counts of the words in a window on each side of it.

CRFsuite trains it. Its weights are then kept and decoded as plain arrays, which is far quicker
than building features again, and safe: CRFsuite crashes on a damaged model.
"""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir
from dataclasses import dataclass
from threading import Lock

import numpy as np

from rarefind.core.progress import report
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import lengths
from rarefind.text.chunks import batches, grid
from rarefind.text.split import Training
from rarefind.text.validation import are_keys, are_weights

MAX_WINDOW = 50
_LABELS = ("other", "start")
_ROLES = 3  # a word is the token itself, or before it, or after it
_working_folder = Lock()  # all threads share it


@dataclass(frozen=True, eq=False)
class Crf:
    window: int
    words: np.ndarray  # token ids
    weights: np.ndarray  # (words, roles): how far each favours a start over no start
    transitions: np.ndarray  # (from, to)
    bias: float  # without one, a chunk's first token, which follows nothing, looks like a start

    def check(self) -> None:
        if not (
            0 <= self.window <= MAX_WINDOW
            and are_keys(self.words, np.uint32)
            and are_weights(self.weights, np.float64, (len(self.words), _ROLES))
            and are_weights(self.transitions, np.float64, (2, 2))
            and are_weights(np.array(self.bias), np.float64, ())
        ):
            raise ValueError("its CRF is inconsistent")


def fit(training: Training) -> Crf:
    from pycrfsuite import Trainer
    from sklearn_crfsuite import CRF

    class Reporting(Trainer):
        def message(self, line: str) -> None:
            if line.startswith("Loss: "):
                report(training.title, loss=float(line.split()[1]))

    split, chunks, window = training.split, training.chunks, training.settings["window"]
    ids = split.corpus.tokens.ids
    words = np.unique(np.concatenate([np.unique(ids[grid(part)[0]]) for part in batches(chunks)]))
    model = CRF(
        c2=training.settings["c2"],
        max_iterations=training.settings["iterations"],
        trainer_cls=Reporting,
        model_filename="model",
    )
    # On Windows CRFsuite opens only ASCII paths, and the temporary folder's holds the user's name.
    with _working_folder, tempfile.TemporaryDirectory() as folder, chdir(folder):
        model.fit(_features(ids, chunks, words, window), _tags(chunks, split.labels.starts))
        states, steps = model.state_features_, model.transition_features_

    weights, transitions = np.zeros(len(words) * _ROLES + 1), np.zeros((2, 2))
    for (feature, label), weight in states.items():
        weights[int(feature)] += weight if label == "start" else -weight
    for (before, after), weight in steps.items():
        transitions[_LABELS.index(before), _LABELS.index(after)] = weight
    return Crf(window, words, weights[:-1].reshape(-1, _ROLES), transitions, float(weights[-1]))


def _features(
    ids: np.ndarray, chunks: np.ndarray, words: np.ndarray, window: int
) -> Iterator[list[list[bytes]]]:
    """Named by their place among the weights, the bias last. A repeat adds to a count."""
    names = np.array([b"%d" % i for i in range(len(words) * _ROLES)], object).reshape(-1, _ROLES)
    for first, stop in chunks.tolist():
        itself, before, after = names[np.searchsorted(words, ids[first:stop])].T.tolist()
        yield [
            [b"-1", word, *before[max(i - window, 0) : i], *after[i + 1 : i + 1 + window]]
            for i, word in enumerate(itself)
        ]


def _tags(chunks: np.ndarray, starts: np.ndarray) -> Iterator[list[str]]:
    known = set(starts.tolist())
    for first, stop in chunks.tolist():
        yield [_LABELS[token in known] for token in range(first, stop)]


def tag(model: Crf, corpus: Corpus, chunks: np.ndarray) -> Proposals:
    return Proposals.join(_tag(model, corpus, batch) for batch in batches(chunks))


def _tag(model: Crf, corpus: Corpus, chunks: np.ndarray) -> Proposals:
    from scipy.special import expit

    from rarefind.text.ngrams import positions

    tokens, real = grid(chunks)
    words = np.where(real, positions(model.words, corpus.tokens.ids[tokens]), -1).T
    by_role = np.pad(model.weights.T, ((0, 0), (0, 1)))  # zeros last, for the word numbered -1
    emissions, before, after = by_role.take(words, axis=1)
    emissions += model.bias
    for distance in range(1, model.window + 1):
        emissions[distance:] += before[:-distance]
        emissions[:-distance] += after[distance:]
    best_path = _log_odds(emissions, lengths(chunks), model.transitions, np.maximum).T > 0
    log_odds = _log_odds(emissions, lengths(chunks), model.transitions, np.logaddexp).T
    return Proposals.among(tokens[real], expit(log_odds[real]), best_path[real])


def _log_odds(
    emissions: np.ndarray, sizes: np.ndarray, transitions: np.ndarray, combine: Callable
) -> np.ndarray:
    """Of a start at each (position, chunk): over all paths, or on the best one with `maximum`."""
    (stay, enter), (leave, repeat) = transitions
    forward, backward = emissions.copy(), np.zeros_like(emissions)
    for t in range(1, len(emissions)):
        last = forward[t - 1]
        forward[t] += combine(enter, last + repeat) - combine(stay, last + leave)
    for t in range(len(emissions) - 1, 0, -1):
        ahead = emissions[t] + backward[t]
        message = combine(leave, repeat + ahead) - combine(stay, enter + ahead)
        backward[t - 1] = np.where(t < sizes, message, 0)
    return forward + backward
