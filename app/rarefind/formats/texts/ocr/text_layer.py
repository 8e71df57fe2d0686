"""The text of one PDF page, as blocks of lines."""

import re
from itertools import accumulate, pairwise
from math import pi
from statistics import median_low, mode

import numpy as np
import pypdfium2 as pdfium

from rarefind.formats.texts.ocr.columns import in_reading_order
from rarefind.formats.texts.ocr.layout import NOWHERE, Box, PrintedLine
from rarefind.formats.texts.ocr.spacing import as_drawn

PARAGRAPH_GAP = 1.35  # times the usual distance between lines
GUTTER = 0.75  # times the height of a line; spaces between words are narrower
MAX_UNREADABLE = 0.2  # of a page's characters, beyond which its fonts do not name their letters
UNNAMED = "\ufffd"
_BROKEN = "\ufffe"  # PDFium's sign for a hyphen and the line end after it
_LINE = re.compile(r"[^\s\ufffe](?:[^\n\ufffe]*[^\s\ufffe])?\ufffe?")
_SPACES = re.compile(r"\s+")
_UNREADABLE = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff]")


def _turns_to_level(layer: pdfium.PdfTextPage) -> int:
    """Quarter turns clockwise, by a few letters from all over the page."""
    count = layer.count_chars()
    sample = (
        at
        for at in range(0, count, count // 20 + 1)
        if pdfium.raw.FPDFText_GetUnicode(layer, at) > ord(" ")
    )
    angles = (pdfium.raw.FPDFText_GetCharAngle(layer, at) for at in sample)
    return mode([-round(angle / (pi / 2)) % 4 for angle in angles] or [0])


class TextLayer:
    def __init__(self, page: pdfium.PdfPage, with_letters: bool = False) -> None:
        self._layer, self._with_letters = page.get_textpage(), with_letters
        self._bounds, self._shown_turns = page.get_bbox(), page.get_rotation() // 90
        self._level_turns = _turns_to_level(self._layer)
        if self._level_turns != self._shown_turns:  # PDFium would put sideways lines out of order
            page.set_rotation(90 * self._level_turns)
            self._layer = page.get_textpage()
        self._text = _UNREADABLE.sub(UNNAMED, self._layer.get_text_range(errors="replace"))
        self._units: list[int] | range = range(len(self._text))  # PDFium counts in UTF-16
        if max(self._text, default="") > "\uffff":
            self._units = [0, *accumulate(1 + (sign > "\uffff") for sign in self._text)]
        if changes := as_drawn(self._text, self._level_boxes(), self._is_visible):
            signs = [changes.get(at, sign) for at, sign in enumerate(self._text)]
            self._units = [self._units[at] for at, sign in enumerate(signs) for _ in sign]
            self._text = "".join(signs)

    def blocks(self) -> list[list[PrintedLine]]:
        """A block ends where the next line is further down than usual, or in another column."""
        if self._text.count(UNNAMED) > MAX_UNREADABLE * len(self._text):
            return []
        spans = [found.span() for found in _LINE.finditer(self._text)]
        lines = [self._line(*span) for span in spans]
        pieces = [
            piece
            for line, span in zip(lines, spans, strict=True)
            for piece in self._between_gutters(line, *span)
        ]
        lines = in_reading_order(pieces) or lines
        steps = [below.box.bottom - above.box.bottom for above, below in pairwise(lines)]
        usual = median_low([step for step in steps if step > 1] or [0])
        blocks = [lines[:1]] if lines else []
        for line, step in zip(lines[1:], steps, strict=True):
            if usual and not -line.box.height < step < PARAGRAPH_GAP * usual:
                blocks.append([])
            blocks[-1].append(line)
        return blocks

    def _line(self, start: int, end: int) -> PrintedLine:
        text = self._text[start:end].replace(_BROKEN, "-")
        first, last = (self._box(at, self._level_turns) for at in (start, end - 1))
        across = Box.around([first, first if last == NOWHERE else last])
        letters = enumerate(text if self._with_letters else "", start)
        return PrintedLine(
            text,
            Box(across.left, first.top, across.right, first.bottom),
            tuple((sign, self._box(at, self._shown_turns)) for at, sign in letters if sign.strip()),
        )

    def _between_gutters(self, line: PrintedLine, start: int, end: int) -> list[PrintedLine]:
        """PDFium makes one line of those that are drawn side by side."""
        first, last = self._index(start), self._index(end - 1)
        if not 0 <= first < last or self._layer.count_rects(first, last - first + 1) < 2:
            return [line]
        edges = [start]
        for space in _SPACES.finditer(self._text, start, end):
            a, b = (self._box(at, self._level_turns) for at in (space.start() - 1, space.end()))
            if max(b.left - a.right, a.left - b.right) > GUTTER * line.box.height > 0:
                edges += space.span()
        spans = zip(edges[::2], [*edges[1::2], end], strict=True)
        return [self._line(*span) for span in spans] if len(edges) > 1 else [line]

    def _level_boxes(self) -> np.ndarray:
        """Of all characters, from any origin. `_box` would take several times as long."""
        layer, boxes = self._layer.raw, (pdfium.raw.FS_RECTF * len(self._text))()
        is_aligned = self._layer.count_chars() == len(self._text)
        for at, box in enumerate(boxes):
            pdfium.raw.FPDFText_GetLooseCharBox(layer, at if is_aligned else self._index(at), box)
        level = np.frombuffer(boxes, np.float32).reshape(-1, 4) * (1, -1, 1, -1)
        for _ in range(self._level_turns):
            level = level[:, (3, 0, 1, 2)] * (-1, 1, -1, 1)
        return np.nan_to_num(level, posinf=0, neginf=0)

    def _is_visible(self, at: int) -> bool:
        drawn = pdfium.raw.FPDFText_GetTextObject(self._layer, self._index(at))
        how = pdfium.raw.FPDFTextObj_GetTextRenderMode(drawn)
        return how != pdfium.raw.FPDF_TEXTRENDERMODE_INVISIBLE

    def _index(self, at: int) -> int:
        return pdfium.raw.FPDFText_GetCharIndexFromTextIndex(self._layer, self._units[at])

    def _box(self, at: int, turns: int) -> Box:
        """Of a character, on the cropped page after so many quarter turns clockwise."""
        if (index := self._index(at)) < 0:
            return NOWHERE
        left, bottom, right, top = self._layer.get_charbox(index, loose=True)
        page_left, page_bottom, page_right, page_top = self._bounds
        width, height = page_right - page_left, page_top - page_bottom
        box = Box(left - page_left, page_top - top, right - page_left, page_top - bottom)
        for _ in range(turns):
            box = Box(height - box.bottom, box.left, height - box.top, box.right)
            width, height = height, width
        return box
