"""A MinHash sketch of what data holds, by which it is known again after it has been edited."""

from zlib import crc32

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import union
from rarefind.data.table import Table
from rarefind.data.tokens import ngram_hashes

KEPT = 256  # hashes, which tell a share to within about .06
TOKENS = 2_000_000  # enough to tell corpora apart, and quick
CELLS = 32  # of each column
_MIXER = np.uint32(2654435761)  # so that the last word also bears on which hashes are smallest


def fingerprint(data: Table | Corpus) -> list[int]:
    """The smallest hashes of runs of three words, or of each column's name and first cells."""
    if isinstance(data, Table):
        rows = range(min(len(data), CELLS))
        columns = data.columns[:KEPT]
        texts = [*(c.name for c in columns), *("\t".join(map(c.text, rows)) for c in columns)]
        hashes = np.array([crc32(text.encode(errors="replace")) for text in texts])
    else:
        hashes = ngram_hashes(data.tokens.ids[:TOKENS], 3) * _MIXER
    return union(hashes)[:KEPT].tolist()


def containment(one: list[int], other: list[int]) -> float | None:
    """About how much of the smaller data is in the larger. None if there is nothing to go by."""
    reach = min((each[-1] for each in (one, other) if len(each) == KEPT), default=1 << 32)
    first, second = ({value for value in each if value <= reach} for each in (one, other))
    return len(first & second) / min(len(first), len(second)) if first and second else None
