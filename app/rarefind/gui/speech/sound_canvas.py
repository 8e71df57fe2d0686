"""The sound plot under the mouse and the keys: a cursor, a selection, and tiers to click on."""

from collections.abc import Collection

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QWheelEvent
from PySide6.QtWidgets import QApplication

from rarefind.gui.speech.sound_plot import SoundPlot
from rarefind.gui.speech.tier_lanes import TierHit
from rarefind.gui.theme import theme
from rarefind.speech.contours import STEP
from rarefind.speech.intervals import Span

_LEFT = Qt.MouseButton.LeftButton
_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_STEPS_ACROSS = 200  # presses of an arrow key that cross the view, unless frames are wider
_WHEEL_ACROSS = 1200  # eighths of a degree that move the view by its width


class SoundCanvas(SoundPlot):
    selection_changed = Signal()
    pointed = Signal(object)  # the time under the pointer, or None once it leaves
    tier_clicked = Signal(object)  # a TierHit, as in the next two
    tier_double_clicked = Signal(object)
    tier_dragged = Signal(object, float)  # and the time to which its handle was taken

    def __init__(self) -> None:
        super().__init__()
        self.editable: Collection[str] = ()  # the tiers whose points and boundaries can be dragged
        self.selection: Span | None = None  # a cursor, if its start and end are the same
        self._anchor = 0.0  # the end of the selection that stays
        self._pressed: QPointF | None = None
        self._hit: TierHit | None = None
        self._dragged_to: float | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the arrow keys with the list

    @property
    def stretch(self) -> Span | None:
        """The selection, unless it is only a cursor."""
        return self.selection if self.selection and self.selection[0] < self.selection[1] else None

    def select(self, selection: Span | None) -> None:
        """The first of the two times stays when the selection is extended."""
        if selection:
            self._anchor, moving = np.clip(selection, *self.limits).tolist()
            selection = min(self._anchor, moving), max(self._anchor, moving)
        self.selection = selection
        self.viewport().update()
        self.selection_changed.emit()

    def hit_at(self, place: QPointF) -> TierHit | None:
        lanes = (each for each in self.placed(self.lanes()[0]) if each.area.contains(place))
        return next((lane.hit(self.time_at(place.x())) for lane in lanes), None)

    def _movable(self, hit: TierHit | None) -> bool:
        return hit is not None and hit.handle is not None and hit.tier in self.editable

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = event.position()
        if event.button() != _LEFT or not self.excerpt or not self.plot_area().contains(place):
            return
        self._pressed, self._hit, time = place, self.hit_at(place), self.time_at(place.x())
        if event.modifiers() & _SHIFT and self.selection:
            covered = (self._hit and self._hit.span) or (time, time)
            self._hit = None
            self.select((self._anchor, max(covered, key=lambda at: abs(at - self._anchor))))
        elif self._hit:
            self._anchor = time
        else:
            self.select((time, time))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = event.position()
        time = float(np.clip(self.time_at(place.x()), *self.times))
        if not (self._pressed and event.buttons() & _LEFT):
            self.pointed.emit(time if self.plot_area().contains(place) else None)
            over_handle = bool(self.editable) and self._movable(self.hit_at(place))
            shapes = Qt.CursorShape
            self.viewport().setCursor(shapes.SizeHorCursor if over_handle else shapes.ArrowCursor)
            return
        far = abs(place.x() - self._pressed.x()) >= QApplication.startDragDistance() / 2
        if far or self._dragged_to is not None:
            self._dragged_to = time
            if self._movable(self._hit):
                self.pointed.emit(time)
                self.viewport().update()
            else:
                self.select((self._anchor, time))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != _LEFT:
            return
        hit, dragged_to = self._hit, self._dragged_to
        self._pressed = self._hit = self._dragged_to = None
        self.viewport().update()
        if hit and dragged_to is None:
            self.select(hit.span or (hit.time, hit.time))
            self.tier_clicked.emit(hit)
        elif self._movable(hit):
            self.tier_dragged.emit(hit, dragged_to)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == _LEFT and (hit := self.hit_at(event.position())):
            self.tier_double_clicked.emit(hit)
        else:
            self.mousePressEvent(event)

    def leaveEvent(self, _: QEvent) -> None:
        self.pointed.emit(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()):
            self.pan(-turn.x() / _WHEEL_ACROSS)
        elif event.modifiers() & _SHIFT:
            self.pan(-turn.y() / _WHEEL_ACROSS)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _ARROWS.get(Qt.Key(event.key()))
        if event.key() == Qt.Key.Key_Escape and self.selection:
            self.select(None)
        elif not (step and self.excerpt):
            event.ignore()
        elif event.modifiers() & _CONTROL:
            self._select_neighbour(step)
        else:
            self._move_cursor(step, extend=bool(event.modifiers() & _SHIFT))

    def _move_cursor(self, step: int, extend: bool) -> None:
        if self.selection is None:
            self.select((self.focus[0], self.focus[0]))
        assert self.selection
        start, end = self.selection
        stride = max(STEP, (self.times[1] - self.times[0]) / _STEPS_ACROSS)
        time = (end if self._anchor == start else start) + step * stride
        self.select((self._anchor if extend else time, time))
        self.bring_into_view((time, time))

    def _select_neighbour(self, step: int) -> None:
        """The next labelled member of the top tier."""
        here, members = self.selection or self.focus, self.lanes()[0][:1]
        spans = [(a, b) for tier in members for a, b, label in tier.members if label.strip()]
        beyond = [span for span in spans if step * (sum(span) - sum(here)) > 0][::step]
        if not beyond:
            self.pan(step / 2)
            return
        self.select(beyond[0])
        self.bring_into_view(beyond[0])

    def paint_over(self, painter: QPainter) -> None:
        area, colours = self.plot_area(), theme.colours
        painter.setClipRect(area)

        def line(time: float, pen: QPen) -> None:
            painter.setPen(pen)
            painter.drawLine(QLineF(self.x_of(time), area.top(), self.x_of(time), area.bottom()))

        if self.selection:
            left, right = map(self.x_of, self.selection)
            wash = QColor(colours.warning)
            wash.setAlpha(32)
            painter.fillRect(QRectF(left, area.top(), right - left, area.height()), wash)
            for time in self.selection:
                line(time, QPen(QColor(colours.warning), 1.5))
        if self._dragged_to is not None and self._movable(self._hit):
            line(self._dragged_to, QPen(QColor(colours.text), 1.5, Qt.PenStyle.DashLine))
        if self.hasFocus():
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.drawRect(area)
