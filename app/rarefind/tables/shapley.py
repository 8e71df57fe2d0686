"""What pushed one row's score away from the average row's: sampled Shapley values.

A training row is turned into the row in question a column at a time, in a random order and in the
reverse one, and each column is credited with the change that it makes (Štrumbelj and Kononenko
2014). The shap package cannot move a feature's one-hot columns, or a text's words, as one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.table import ENCODER_COLUMN, Column
from rarefind.tables.classifier import Classifier, batches
from rarefind.tables.encoding import ColumnEncoding, blocks, encode
from rarefind.tables.fitting import TrainingTable
from rarefind.tables.prose import word_shares

ENCODER = "speech encoder"  # its columns mean nothing apart, so they move as one
MAX_PARTS, MAX_WORDS = 1000, 20
PREDICTIONS, FEWEST_STARTS, MOST_STARTS = 16_000, 32, 500
_SAMPLED_ROWS = 1000

Score = Callable[[np.ndarray], np.ndarray]  # of each encoded row


@dataclass(frozen=True)
class Part:
    """A column, or a word of its prose. The column then stands for all that its words leave."""

    column: str
    word: str = ""
    term: int = 0  # the word, as the model knows it


@dataclass(frozen=True)
class ShapleyValues:
    """The pushes add up to `score - usual`, and come the strongest first."""

    score: float
    usual: float  # the mean score of the training rows that were drawn
    pushes: dict[Part, float]
    margin: float  # two standard errors of the least certain push


@dataclass(frozen=True, eq=False)
class DividedRow:
    """An encoded row, divided into its columns and then its words."""

    parts: list[Part]
    bare: np.ndarray  # the row without those words
    owners: np.ndarray  # the part that each of its values belongs to
    words: np.ndarray  # (words, width): what each adds

    def mixed(self, present: np.ndarray, starts: np.ndarray) -> np.ndarray:
        """Each of `starts`, given the parts that are `present` in its line."""
        x = np.where(present[:, self.owners], self.bare, starts)
        if len(self.words):
            x += present[:, -len(self.words) :] @ self.words
        return x


def explain(
    classifier: Classifier,
    training: TrainingTable,
    columns: Sequence[Column],
    row: int,
    classes: Sequence[int],
) -> ShapleyValues:
    """Of the sum of these classes' scores, for a row of `columns`."""

    def score(x: np.ndarray) -> np.ndarray:
        return classifier.calibrated(classifier.predict_encoded(x)[1])[:, classes].sum(axis=1)

    divided, random = divide(classifier.features, columns, row), np.random.default_rng(0)
    if len(divided.parts) > MAX_PARTS:
        raise UserError(f"Pushes are worked out for at most {MAX_PARTS:,} columns.")
    drawn = random.choice(training.rows, min(len(training.rows), _SAMPLED_ROWS), replace=False)
    sample = encode(classifier.features, training.columns, drawn)
    count = int(np.clip(PREDICTIONS // (2 * len(divided.parts)), FEWEST_STARTS, MOST_STARTS))
    # Evenly from the lowest score to the highest, so that a few stand for them all.
    places = ((np.arange(count) + 0.5) * len(sample) / count).astype(int)
    starts = sample[np.argsort(score(sample), kind="stable")[places]]
    return shapley(score, divided, starts, random)


def divide(features: Sequence[ColumnEncoding], columns: Sequence[Column], row: int) -> DividedRow:
    (x,) = encode(features, columns, np.array([row]))
    columns = [column for each, column in zip(features, columns, strict=True) if not each.dropped]
    features = [each for each in features if not each.dropped]
    named = [ENCODER if ENCODER_COLUMN.fullmatch(each.name) else each.name for each in features]
    places = {name: at for at, name in enumerate(dict.fromkeys(named))}
    owners = np.repeat([places[name] for name in named], [each.width for each in features])
    parts, added = list(map(Part, places)), []
    for feature, column, block in zip(features, columns, blocks(features), strict=True):
        if feature.words:
            for word, term, share in word_shares(feature.words, column.text(row), MAX_WORDS):
                parts.append(Part(feature.name, word, term))
                added.append(np.pad(share, (block.start, len(x) - block.start - len(share))))
    words = np.array(added, np.float32).reshape(-1, len(x))
    return DividedRow(parts, x - words.sum(axis=0), owners, words)


def shapley(
    score: Score, row: DividedRow, starts: np.ndarray, random: np.random.Generator
) -> ShapleyValues:
    count = len(row.parts)
    turns = random.permuted(np.tile(np.arange(count), (len(starts), 1)), axis=1)
    turns = np.vstack([turns, count - 1 - turns])  # for each walk, when each part is put in
    scores = []
    for batch in batches(np.arange(len(turns) * (count + 1)), starts.shape[1], 1):
        walks, steps = np.divmod(batch, count + 1)
        present = turns[walks] < steps[:, None]
        scores.append(score(row.mixed(present, starts[walks % len(starts)])))
    walked = np.concatenate(scores, dtype=float).reshape(len(turns), -1)
    changes = np.take_along_axis(np.diff(walked), turns, axis=1)
    by_start = changes.reshape(2, len(starts), count).mean(axis=0)
    amounts = by_start.mean(axis=0)
    order = np.argsort(-np.abs(amounts), kind="stable")
    return ShapleyValues(
        float(walked[:, -1].mean()),
        float(walked[:, 0].mean()),
        {row.parts[at]: float(amounts[at]) for at in order},
        float(2 * by_start.std(axis=0).max() / np.sqrt(len(starts))),
    )
