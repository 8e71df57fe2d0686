"""Marked-up source to running text, remembering where each character came from.

Markup is cut before white space is tidied, so that it leaves no trace in the text.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.data.document import Span
from rarefind.data.tokens import to_codes, to_text

SPACE = ord(" ")


@dataclass(frozen=True, eq=False)
class Layout:
    text: str
    origins: np.ndarray  # each character's offset in the source

    def at(self, source_offsets: np.ndarray | list[int]) -> list[int]:
        """Where in the text places in the source ended up."""
        return np.searchsorted(self.origins, np.asarray(source_offsets, np.int64)).tolist()


def lay_out(codes: np.ndarray, origins: np.ndarray, breaks: np.ndarray) -> Layout:
    """Each run of white space becomes one space, or a line break if `breaks` points into it."""
    blank = codes <= SPACE
    kept = np.flatnonzero(~blank | np.concatenate([[False], ~blank[:-1]]))
    if len(kept) and blank[kept[-1]]:
        kept = kept[:-1]
    tidy = np.maximum(codes.take(kept), SPACE)
    runs = np.searchsorted(kept, breaks, "right") - 1
    runs = runs[runs >= 0]
    tidy[runs[tidy[runs] == SPACE]] = ord("\n")
    return Layout(to_text(tidy), origins.take(kept))


def mask_of(ranges: list[tuple[int, int]], length: int) -> np.ndarray:
    """True within ranges that are in order and do not overlap."""
    edges = np.concatenate([[0], np.array(ranges, np.int64).ravel(), [length]])
    return np.repeat(np.arange(len(edges) - 1) % 2 == 1, np.diff(edges))


def trimmed_span(text: str, start: int, end: int, label: str) -> Span | None:
    """The span without white space at its edges, or None if it holds nothing else."""
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    return Span(start, end, label) if start < end else None


def utf16_starts(text: str) -> np.ndarray:
    """Each code point's offset, and the text's end, as JavaScript and Java count them."""
    return np.concatenate([[0], np.cumsum(1 + (to_codes(text) > 0xFFFF))])
