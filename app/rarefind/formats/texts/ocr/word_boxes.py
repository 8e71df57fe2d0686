"""Where the words of a text stand on its page."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from rarefind.data.ranges import runs_of
from rarefind.data.tokens import HYPHENS, letters_of
from rarefind.formats.texts.ocr.layout import Box, PrintedLine

# `box` is in fractions of the page. A line whose words have no boxes is one entry.
WORD_BOX = np.dtype([("start", "<i4"), ("end", "<i4"), ("line", "<i4"), ("box", "<f4", 4)])
NEAR_LINES = 8  # on each side, which show how wide a column is
NARROWEST = 0.15  # of the page, as a broadsheet's column is
Passage = tuple[int, str]  # an offset, and the text from there on


def word_boxes(lines: Sequence[PrintedLine], frame: Box, passages: Sequence[Passage]) -> np.ndarray:
    """Texts are compared without their white space, which is all that reading changes."""
    texts = [letters_of(line.text) for line in lines]
    page, bounds = "".join(texts), [0, *accumulate(map(len, texts))]
    offsets = np.full(len(page), -1)  # in the corpus, of each of the page's characters
    for start, text in passages:
        own = [start + at for at, sign in enumerate(text) if not sign.isspace()]
        for at, on_page, length in _matches(letters_of(text), page, bounds):
            offsets[on_page : on_page + length] = own[at : at + length]
    corner, size = np.tile(frame[:2], 2), np.tile([frame.width, frame.height], 2)
    found = []
    for number, line in enumerate(lines if size.min() > 0 else ()):
        for first, stop, box in _words(line, texts[number]):
            held = offsets[bounds[number] + first : bounds[number] + stop]
            shares = ((box - corner) / size).clip(0, 1)
            if held.max(initial=-1) >= 0 and (shares[2:] - shares[:2]).sum() > 0:
                found.append((held[held >= 0].min(), held.max() + 1, number, shares))
    return np.array(found, WORD_BOX)


def outlines(words: np.ndarray, start: int, end: int) -> list[Box]:
    """A box for each run of a passage's words in a line. In a line that mixes directions, words
    that follow each other need not stand side by side."""
    boxes = []
    for number in np.unique(words["line"][(words["start"] < end) & (words["end"] > start)]):
        line = words[words["line"] == number]
        spread = np.ptp(line["box"][:, :2], axis=0)
        line = line[np.argsort(line["box"][:, spread.argmax()], kind="stable")]
        held = (line["start"] < end) & (line["end"] > start)
        for first, stop in runs_of(held):
            boxes.append(Box.around(line["box"][first:stop].tolist()))
    return boxes


def column_at(words: np.ndarray, start: int, end: int) -> Box:
    """The lines around the start of a passage, with a margin; or else the whole page."""
    held = words[(words["start"] < end) & (words["end"] > start)]
    if not len(held):
        return Box(0, 0, 1, 1)
    first = held[held["start"].argmin()]
    own = Box.around(words["box"][words["line"] == first["line"]].tolist())
    around = own
    for number in range(first["line"] - NEAR_LINES, first["line"] + NEAR_LINES + 1):
        line = Box.around(words["box"][words["line"] == number].tolist() or [own])
        if line.left < own.right and own.left < line.right:
            around = Box.around([around, line])
    margin = max(around.width / 25, (NARROWEST - around.width) / 2)
    return around._replace(left=around.left - margin, right=around.right + margin)


def _matches(text: str, page: str, bounds: list[int]) -> Iterator[tuple[int, int, int]]:
    """Where each run of the text's lines is on the page, since marginal ones come between."""
    done = 0
    while done < len(text):
        rest = text[done:]
        length = _longest_start(rest, page)
        found = [at for at in bounds if page.startswith(rest[:length], at)]
        at = found[0] if found else page.find(rest[:length])
        if length < len(rest):  # the next line may begin like the one that was left out
            length = bounds[bisect_right(bounds, at + length) - 1] - at
        if length <= 0:  # the file has changed
            return
        yield done, at, length
        done += length


def _longest_start(text: str, within: str) -> int:
    return bisect_left(range(len(text)), True, key=lambda last: text[: last + 1] not in within)


def _words(line: PrintedLine, text: str) -> list[tuple[int, int, Box]]:
    """Each word's range in the line, or the whole line if its words do not spell it."""
    words = [letters_of(word) for word, _ in line.words]
    is_boxed = any(box.width > 0 for _, box in line.words)
    if not is_boxed or "".join(words).rstrip(HYPHENS) != text.rstrip(HYPHENS):
        return [(0, len(text), line.box)]
    ends = [min(end, len(text)) for end in accumulate(map(len, words))]
    return list(zip([0, *ends], ends, (box for _, box in line.words), strict=False))
