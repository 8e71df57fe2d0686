"""A whole document in one line: where its finds and proposals lie, and what has been read."""

import numpy as np
from PySide6.QtCore import QLine, QRect, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from rarefind.data.labels import Labels
from rarefind.gui.theme import theme
from rarefind.gui.widgets.basics import tip

HEIGHT = 20


class DocumentMap(QWidget):
    picked = Signal(int)  # a token

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Where the spans lie in this document")
        self.setToolTip(
            tip(
                "The whole document. Tall lines are finds, short ones likely proposals; shaded "
                "text is checked, and the frame is where you are. Click to read there."
            )
        )
        self._labels: Labels | None = None
        self._proposed = np.zeros(0, np.int64)
        self._document = self._here = (0, 1)
        self._right_to_left = False

    def show_document(
        self,
        document: tuple[int, int],
        here: tuple[int, int],
        labels: Labels,
        proposed: np.ndarray,
        right_to_left: bool,
    ) -> None:
        self._document, self._here, self._right_to_left = document, here, right_to_left
        self._labels, self._proposed = labels, proposed
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._labels is None:
            return
        colours, (first, stop) = theme.colours, self._document
        columns = np.arange(self.width())
        read = columns[self._labels.is_checked(self._tokens_at(columns))]
        with QPainter(self) as painter:
            painter.fillRect(self.rect().adjusted(0, 2, 0, -2), QColor(colours.window))
            self._draw_lines(painter, read, colours.good_tint, 2)
            for tokens, colour, top in (
                (self._proposed, colours.accent, HEIGHT - 8),
                (self._labels.starts, colours.good, 2),
            ):
                inside = tokens[slice(*np.searchsorted(tokens, [first, stop]))]
                self._draw_lines(painter, np.unique(self._x(inside)), colour, top)
            left, right = sorted(self._x(np.array(self._here)).tolist())
            painter.setPen(QPen(QColor(colours.text)))
            painter.drawRect(
                QRect(min(left, self.width() - 5), 0, max(right - left, 4), HEIGHT - 1)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(int(self._tokens_at(np.array(event.position().x()))))

    def _draw_lines(self, painter: QPainter, columns: np.ndarray, colour: str, top: int) -> None:
        painter.setPen(QPen(QColor(colour)))
        if len(columns):
            painter.drawLines([QLine(x, top, x, HEIGHT - 3) for x in columns.tolist()])

    def _x(self, tokens: np.ndarray) -> np.ndarray:
        first, stop = self._document
        share = (tokens - first) / (stop - first)
        return ((1 - share if self._right_to_left else share) * (self.width() - 1)).astype(int)

    def _tokens_at(self, columns: np.ndarray) -> np.ndarray:
        first, stop = self._document
        share = (columns + 0.5) / self.width()
        share = 1 - share if self._right_to_left else share
        return (first + share * (stop - first)).astype(np.int64).clip(first, stop - 1)
