"""Images of pages, one below the other, with outlines on them. Drag to move, Ctrl+wheel to zoom."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from rarefind.formats.texts.ocr.layout import Box
from rarefind.gui.theme import LIGHT, theme

WIDTH, GAP = 1000, 12  # of a page and between two, in the scene's unit
STEP = 1.25
LEAST_ZOOM, MOST_ZOOM = 0.1, 8
TINT = 36  # of 255


class PageImageView(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName("The page image")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.pages: list[tuple[QRectF, Sequence[np.ndarray]]] = []
        self.outlines: list[QRectF] = []
        self._column = QRectF(0, 0, WIDTH, 1)  # fills the view, until the user zooms
        self._zoom = 1.0

    def show_pages(self, pages: Sequence[Sequence[np.ndarray]]) -> None:
        """Each page is its pixels at several sizes, the finest first."""
        self.pages, self.outlines, top = [], [], 0.0
        for copies in pages:
            height = WIDTH * copies[0].shape[0] / copies[0].shape[1]
            self.pages.append((QRectF(0, top, WIDTH, height), copies))
            top += height + GAP
        self.setSceneRect(0, 0, WIDTH, max(top - GAP, 1))
        self.viewport().update()

    def outline(self, boxes: Sequence[tuple[int, Box]], column: Box | None) -> None:
        """Boxes are in fractions of their page. Given their `column`, the view moves to them."""
        before, self.outlines = self.outlines, [self._placed(*each) for each in boxes]
        if column is not None:
            self._column = self._placed(0, column)
            self._fit()
        elif self.outlines and before:
            moved = 0 if self.outlines[0].topLeft() != before[0].topLeft() else -1
            if self.outlines != before:
                self.ensureVisible(self.outlines[moved], 0, 20)
        self.viewport().update()

    def zoom(self, steps: float) -> None:
        self._zoom = min(max(self._zoom * STEP**steps, LEAST_ZOOM), MOST_ZOOM)
        self._fit()

    def _placed(self, page: int, box: Box) -> QRectF:
        area = self.pages[page][0]
        scale = QTransform(area.width(), 0, 0, area.height(), 0, area.top())
        return scale.mapRect(QRectF(box.left, box.top, box.width, box.height))

    def _fit(self) -> None:
        scale = self._zoom * self.viewport().width() / max(self._column.width(), 1)
        self.setTransform(QTransform.fromScale(scale, scale))
        seen = QSizeF(self.viewport().size()) / max(scale, 1e-6)
        first = self.outlines[0] if self.outlines else QRectF(WIDTH / 2, 0, 0, 0)
        across = self._column if self._zoom <= 1 else first
        self.centerOn(across.center().x(), first.top() + seen.height() / 5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / 120)
        else:
            super().wheelEvent(event)

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        painter.fillRect(exposed, QColor(theme.colours.window))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        wanted = WIDTH * self.transform().m11() * self.devicePixelRatioF()
        for area, copies in self.pages:
            # Qt's smoothing drops thin strokes if it shrinks an image by more than half.
            pixels = next((each for each in copies[::-1] if each.shape[1] >= wanted), copies[0])
            kind = (
                QImage.Format.Format_RGB888 if pixels.ndim == 3 else QImage.Format.Format_Grayscale8
            )
            height, width = pixels.shape[:2]
            painter.drawImage(area, QImage(pixels.data, width, height, pixels.strides[0], kind))

    def drawForeground(self, painter: QPainter, _: QRectF | QRect) -> None:
        colour = QColor(LIGHT.accent)  # paper is light in either theme
        pen = QPen(colour, 1.5)
        pen.setCosmetic(True)
        colour.setAlpha(TINT)
        painter.setPen(pen)
        painter.setBrush(colour)
        margin = 1.5 / self.transform().m11()
        for each in self.outlines:
            painter.drawRect(each.adjusted(-margin, -margin, margin, margin))
