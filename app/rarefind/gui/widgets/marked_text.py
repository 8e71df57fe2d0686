"""A stretch of text with marks on it, in either direction.

This is the one place where code-point offsets become Qt's UTF-16 positions and back.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from rarefind.data.tokens import HYPHENS, is_broken_word, to_codes
from rarefind.gui.theme import ARABIC_FAMILY, theme

Tone = Literal["accent", "good", "warning", "bad", "neutral", "plain"]
MAX_CHARACTERS = 20_000  # longer texts take too long to lay out: show a window of them

# Qt drops or merges these; each is swapped for one invisible character, so that offsets hold.
_SHIFTING = re.compile("\r(?=\n)|[\ufeff\0\ufdd0\ufdd1\ud800-\udfff]")
_HYPHENATED = re.compile(f"([^\n][{re.escape(HYPHENS)}])\n(?=(..?))")
_UNDERLINES = {
    "accent": QTextCharFormat.UnderlineStyle.DashUnderline,
    "good": QTextCharFormat.UnderlineStyle.SingleUnderline,
    "warning": QTextCharFormat.UnderlineStyle.DotLine,
    "bad": QTextCharFormat.UnderlineStyle.WaveUnderline,
    "neutral": QTextCharFormat.UnderlineStyle.DashDotLine,
}


def _within_paragraph(end: re.Match[str]) -> str:
    """A word that the printer broke does not end the paragraph. The space has no width."""
    return f"{end[1]}\u200b" if is_broken_word(end[1], end[2]) else end[0]


@dataclass(frozen=True)
class TextMark:
    """Each tone has an underline of its own, so that colour never stands alone."""

    start: int
    end: int
    tone: Tone = "accent"  # "plain" fades the text, as context
    strong: bool = False  # filled in, for the word that matters most
    guessed: bool | None = None  # of its end: dashed if so, solid if not; None goes by the tone


class MarkedText(QTextEdit):
    """Offsets in and out are the caller's own: the text shown begins at `offset`."""

    selected = Signal(int, int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(14)
        self._offset, self._positions = 0, np.zeros(1, np.int64)
        self._marks: Sequence[TextMark] = ()
        self._size, self._right_to_left = 12.0, False
        theme.changed.connect(self._paint_marks)

    def show_text(
        self,
        text: str,
        marks: Sequence[TextMark] = (),
        right_to_left: bool = False,
        offset: int = 0,
    ) -> None:
        text = _SHIFTING.sub("\u2060", _HYPHENATED.sub(_within_paragraph, text))
        self._offset, self._right_to_left = offset, right_to_left
        self._positions = np.append(0, np.cumsum(1 + (to_codes(text) > 0xFFFF)))
        self.setExtraSelections([])
        self.clear()
        self.set_text_size(self._size)
        paragraph = QTextBlockFormat()
        direction = Qt.LayoutDirection
        paragraph.setLayoutDirection(
            direction.RightToLeft if right_to_left else direction.LeftToRight
        )
        paragraph.setBottomMargin(8)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setBlockFormat(paragraph)
        cursor.insertText(text)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.set_marks(marks)

    def set_marks(self, marks: Sequence[TextMark]) -> None:
        """Later marks lie over earlier ones. No word moves."""
        self._marks = marks
        self._paint_marks()

    def set_text_size(self, points: float) -> None:
        self._size = points
        font = QFont(self.font())
        if self._right_to_left:
            font.setFamilies([ARABIC_FAMILY, *font.families()])
        font.setPointSizeF(points * (1.25 if self._right_to_left else 1))
        self.document().setDefaultFont(font)

    def centre_on(self, offset: int) -> None:
        cursor = self._cursor(offset, offset)
        self.document().documentLayout().blockBoundingRect(self.document().lastBlock())  # lays out
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - self.viewport().height() // 3)

    def selection(self) -> tuple[int, int] | None:
        cursor = self.textCursor()
        if not cursor.hasSelection():
            return None
        return self._offset_of(cursor.selectionStart()), self._offset_of(cursor.selectionEnd())

    def offset_at(self, point: QPoint) -> int:
        return self._offset_of(self.cursorForPosition(point).position())

    def character_at(self, point: QPoint) -> int | None:
        """The offset of the very character under a point; None beside the text."""
        scrolled = point + QPoint(0, self.verticalScrollBar().value())
        position = self.document().documentLayout().hitTest(scrolled, Qt.HitTestAccuracy.ExactHit)
        return None if position < 0 else self._offset_of(position)

    def point_of(self, offset: int) -> QPoint:
        return self.cursorRect(self._cursor(offset, offset)).center()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if chosen := self.selection():
            self.selected.emit(*chosen)

    def _offset_of(self, position: int) -> int:
        return self._offset + int(np.searchsorted(self._positions, position))

    def _cursor(self, start: int, end: int) -> QTextCursor:
        first, last = self._positions.take([start - self._offset, end - self._offset], mode="clip")
        cursor = QTextCursor(self.document())
        cursor.setPosition(int(first))
        cursor.setPosition(int(last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _paint_marks(self) -> None:
        selections = []
        for mark in self._marks:
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = self._cursor(mark.start, mark.end), _look(mark)
            selections.append(selection)
        self.setExtraSelections(selections)


def _look(mark: TextMark) -> QTextCharFormat:
    look, colours = QTextCharFormat(), theme.colours
    if mark.tone == "plain":
        look.setForeground(QColor(colours.muted))
        return look
    names = ("muted", "border") if mark.tone == "neutral" else (mark.tone, f"{mark.tone}_tint")
    colour, tint = (getattr(colours, name) for name in names)
    look.setBackground(QColor(colour if mark.strong else tint))
    look.setForeground(QColor(colours.surface if mark.strong else colours.text))
    line = mark.tone if mark.guessed is None else "accent" if mark.guessed else "good"
    look.setUnderlineStyle(_UNDERLINES[line])
    look.setUnderlineColor(QColor(colours.surface if mark.strong else colour))
    return look
