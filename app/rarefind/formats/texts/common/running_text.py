"""Marked-up source to running text, remembering where each character came from.

Markup is cut before white space is tidied, so that it leaves no trace in the text.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.data.document import Span
from rarefind.data.tokens import to_codes, to_text

SPACE = ord(" ")


@dataclass(frozen=True, eq=False)
class RunningText:
    text: str
    markup: np.ndarray  # the offsets of what was cut from the source
    spaces: np.ndarray  # and of the white space then cut from what was left

    def text_offsets(self, in_source: np.ndarray | list[int]) -> list[int]:
        """Where in the text places in the source ended up."""
        offsets = np.asarray(in_source, np.int64)
        for cut in (self.markup, self.spaces):
            offsets = offsets - np.searchsorted(cut, offsets)
        return offsets.tolist()

    def source_offsets(self, in_text: list[int]) -> list[int]:
        """Where in the source characters of the text came from."""
        offsets = np.asarray(in_text, np.int64)
        for cut in (self.spaces, self.markup):
            offsets = offsets + np.searchsorted(cut - np.arange(len(cut)), offsets, "right")
        return offsets.tolist()


def running_text(codes: np.ndarray, markup: np.ndarray, breaks: np.ndarray) -> RunningText:
    """Each run of white space becomes one space, or a line break if `breaks` points into it.

    `codes` are the source's, less those at the offsets in `markup`.
    """
    blank = codes <= SPACE
    spare = blank.copy()
    spare[1:] &= blank[:-1]
    if not blank.all():
        spare[len(blank) - np.argmin(blank[::-1]) :] = True
    spaces = np.flatnonzero(spare)
    tidy = codes[~spare]
    np.maximum(tidy, SPACE, out=tidy)
    runs = breaks - np.searchsorted(spaces, breaks, "right")
    runs = runs[runs >= 0]
    tidy[runs[tidy[runs] == SPACE]] = ord("\n")
    return RunningText(to_text(tidy), markup, spaces)


def trimmed_span(text: str, start: int, end: int, label: str) -> Span | None:
    """The span without white space at its edges, or None if it holds nothing else."""
    quoted = text[start:end]
    start += len(quoted) - len(quoted.lstrip())
    return Span(start, start + len(quoted.strip()), label) if quoted.strip() else None


def utf16_starts(text: str) -> np.ndarray:
    """Each code point's offset, and the text's end, as JavaScript and Java count them."""
    return np.concatenate([[0], np.cumsum(1 + (to_codes(text) > 0xFFFF))])
