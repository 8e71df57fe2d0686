"""What a network reads of each token: its word's vector, its spelling and its shape."""

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.text.auto.features import Attribute, TokenFeatures
from rarefind.text.vectors import WordVectors

SLOTS = 8192  # that spellings are hashed into
SHAPE_BITS = 8
# Not the whole word: with a weight for each, a network learns its examples by heart.
_SPELLINGS = [
    Attribute.LETTERS_BUT_FIRST,
    Attribute.PREFIX,
    Attribute.PREFIX_BUT_FIRST,
    Attribute.OUTLINE,
]
_SALT = 977  # keeps the same letters apart in different attributes
_VECTOR_LENGTH = 10  # so that each dimension varies by about 1


class Inputs:
    def __init__(
        self, corpus: Corpus, vectors: WordVectors, ranges: np.ndarray, window: int
    ) -> None:
        """`ranges` hold every token that a window, of at most that many tokens, will cover."""
        self.features = TokenFeatures(corpus, ranges, window)
        self._rows = vectors.rows(self.features.attributes[Attribute.WORD])
        centred = vectors.vectors - vectors.vectors.sum(axis=0) / max(1, len(vectors.words))
        self._vectors = np.pad(centred * _VECTOR_LENGTH, ((0, 1), (0, 0)))

    def at(self, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Three arrays, each (windows, tokens, values), for positions (windows, tokens)."""
        attributes = self.features.attributes
        spellings = [attributes[each][positions] + np.int64(each * _SALT) for each in _SPELLINGS]
        shapes = np.unpackbits(self.features.shapes[positions][..., None], axis=-1)
        return (
            self._vectors[self._rows[positions]],
            np.stack(spellings, axis=-1) % SLOTS,
            shapes.astype(np.float32),
        )
