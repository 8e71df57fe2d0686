"""A critical-difference diagram."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from rarefind.evaluation.charts import RankDiagram
from rarefind.gui.theme import GAP, theme

TALLEST_LINE = 28  # pixels
_ALIGN = Qt.AlignmentFlag


class RankCanvas(QWidget):
    picked = Signal(int, int)  # as every drawing has; nothing lies behind a mean rank

    def __init__(self) -> None:
        super().__init__()
        self.chart: RankDiagram | None = None

    def draw(self, chart: RankDiagram) -> None:
        self.chart = chart
        pairs = zip(chart.names, chart.ranks, strict=True)
        self.setAccessibleDescription(", ".join(f"{name} {rank:.2f}" for name, rank in pairs))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.chart:
            return
        strokes, texts, lines = self.chart.layout()
        painter, colours = QPainter(self), theme.colours
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        step, font = min(self.height() / lines, TALLEST_LINE), self.font()
        if step < self.fontMetrics().height():  # many methods take smaller letters
            font.setPixelSize(max(int(step * 0.85), 6))
        painter.setFont(font)
        metrics = painter.fontMetrics()
        widest = max(metrics.horizontalAdvance(text) for _, _, text, _ in texts)
        side, top = min(widest + GAP, self.width() / 3), (self.height() - lines * step) / 2

        def point(x: float, y: float) -> QPointF:
            return QPointF(side + x * (self.width() - 2 * side), top + y * step)

        for points, is_bar in strokes:
            painter.setPen(
                QPen(QColor(colours.accent if is_bar else colours.muted), 1 + 3 * is_bar)
            )
            painter.drawPolyline([point(*each) for each in points])
        painter.setPen(QColor(colours.text))
        for x, y, text, align in texts:
            at = point(x, y)
            left, flag = {
                "left": (at.x(), _ALIGN.AlignLeft),
                "center": (at.x() - side / 2, _ALIGN.AlignHCenter),
                "right": (at.x() - side, _ALIGN.AlignRight),
            }[align]
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(side))
            box = QRectF(left, at.y() - TALLEST_LINE, side, 2 * TALLEST_LINE)
            painter.drawText(box, flag | _ALIGN.AlignVCenter, shown)
