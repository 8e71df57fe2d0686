"""One tier in its lane: painting it, and finding what lies under the pointer.

pyqtgraph's text items cannot fit a label into its interval.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from rarefind.data.recordings import Tier
from rarefind.gui.theme import theme
from rarefind.speech.intervals import Span, room_for_labels

_MOST_LABELS = 400  # more cannot be told apart
_POINT_REACH, _EDGE_REACH = 14, 4  # pixels; a point is taken by its label


@dataclass(frozen=True)
class TierHit:
    """What the pointer was on."""

    tier: str
    time: float
    span: Span | None = None  # of the interval or point there, whose start and end are the same
    label: str = ""
    handle: float | None = None  # the time of the point or the boundary that a drag would move


@dataclass(frozen=True)
class TierLane:
    tier: Tier
    area: QRectF  # pixels
    times: Span  # at its left and right

    def x_of(self, time: float) -> float:
        start, end = self.times
        return self.area.left() + self.area.width() * (time - start) / (end - start)

    def hit(self, time: float) -> TierHit:
        tier, x = self.tier, self.x_of(time)
        nearest = min((*tier.starts, *tier.ends), key=lambda at: abs(at - time), default=None)
        reach = _POINT_REACH if tier.points else _EDGE_REACH
        handle = nearest if nearest is not None and abs(self.x_of(nearest) - x) <= reach else None
        for start, end, label in reversed(tier.members):  # the last is painted on top
            if start == handle if tier.points else start <= time < end:
                return TierHit(tier.name, time, (start, end), label, handle)
        return TierHit(tier.name, time, handle=handle)

    def paint(self, painter: QPainter, focus: Span, wrong: Collection[float]) -> None:
        """`wrong` has the starts of the members to cross."""
        colours, lane, tier, metrics = theme.colours, self.area, self.tier, painter.fontMetrics()
        reached = -np.inf  # labels of points that lie close together step aside
        room = {} if tier.points else room_for_labels(tier, *self.times)
        for start, end, label in tier.members[:: len(tier.labels) // _MOST_LABELS + 1]:
            text, x = " ".join(label.split()), self.x_of(start)
            box = QRectF(x, lane.top(), self.x_of(end) - x, lane.height())
            if tier.points:
                painter.setPen(QColor(colours.text))
                painter.drawLine(QLineF(x, lane.top(), x, lane.top() + 4))
                width = metrics.horizontalAdvance(text) + 4
                left = max(x - width / 2, min(reached, x + width))
                box, reached = QRectF(left, lane.top() + 2, width, lane.height()), left + width
            elif text:
                tint = colours.accent_tint if (start, end) == focus else colours.window
                painter.fillRect(box, QColor(colours.bad_tint if start in wrong else tint))
                painter.setPen(QColor(colours.border))
                painter.drawRect(box)
                left, right = map(self.x_of, room[start, end])
                box = QRectF(left, lane.top(), right - left, lane.height())
                # Isolated, a label that runs from right to left has its ellipsis on the left.
                box, text = box & lane, ("× " if start in wrong else "") + f"\u2068{text}"
            painter.setPen(QColor(colours.text))
            fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, fitted)
        painter.setPen(QColor(colours.border))
        painter.drawLine(QLineF(lane.topLeft(), lane.topRight()))
