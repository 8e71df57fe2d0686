"""Which features a fitted model relies on, judged on rows that it has not seen.

scikit-learn's `permutation_importance` cannot shuffle a feature's one-hot columns together.
"""

from collections.abc import Sequence

import numpy as np

from rarefind.data.table import Column
from rarefind.tables.classifier import Classifier
from rarefind.tables.encoding import blocks, encode
from rarefind.tables.matrix import even_weights
from rarefind.tables.prose import TellingWord, telling_words

MAX_FEATURES = 2000
_PREDICTIONS = 4000  # for all the features together, so that this costs little beside training
_BATCH_VALUES = 1 << 22


def word_importance(
    classifier: Classifier, columns: Sequence[Column], rows: np.ndarray, gold: np.ndarray
) -> tuple[TellingWord, ...]:
    pairs = zip(classifier.features, columns, strict=True)
    found = (telling_words(f.words, c, rows, gold) for f, c in pairs if f.words and len(rows))
    return tuple(word for words in found for word in words)


def permutation_importance(
    classifier: Classifier, columns: Sequence[Column], rows: np.ndarray, gold: np.ndarray, seed: int
) -> np.ndarray:
    """How far the true class's uncalibrated score falls when each feature is shuffled, with classes
    counting equally. Empty if there is too little to shuffle or too much to try."""
    features, kept = classifier.features, list(classifier.kept)
    if len(rows) < 2 or len(kept) > MAX_FEATURES:
        return np.zeros(0, np.float32)
    count = int(np.clip(_PREDICTIONS // len(kept), 16, 300))
    drawn = np.random.default_rng(seed).choice(len(rows), count, p=even_weights(gold) / len(rows))
    x = encode(features, columns, rows[drawn])

    def true_scores(versions: np.ndarray) -> np.ndarray:
        _, scores = classifier.predict_encoded(versions.reshape(-1, x.shape[1]))
        return scores.reshape(len(versions), count, -1)[:, np.arange(count), gold[drawn]].mean(1)

    places, step, shuffled = blocks(features), 1 + _BATCH_VALUES // x.size, []
    for start in range(0, len(kept), step):
        batch = [places[at] for at in kept[start : start + step]]
        versions = np.repeat(x[None], len(batch), axis=0)
        for version, place in zip(versions, batch, strict=True):
            version[:, place] = np.roll(x[:, place], 1, axis=0)
        shuffled.append(true_scores(versions))
    falls = np.zeros(len(features), np.float32)
    falls[kept] = true_scores(x[None]) - np.concatenate(shuffled)
    return falls
