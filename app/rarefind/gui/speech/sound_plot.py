"""Waveform, spectrogram, pitch, intensity and tiers on one time axis, drawn by pyqtgraph."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QWheelEvent

from rarefind.data.recordings import Tier
from rarefind.gui.theme import blend, theme
from rarefind.speech.excerpt import TOP_FREQUENCY, SoundExcerpt

NARROWEST, WIDEST = 0.05, 60.0  # seconds in view
_LEFT, _RIGHT = 76, 56  # pixels for the names and the scales
_WAVEFORM = 0.28  # its height above the spectrogram, which runs from 0 to 1
_INTENSITY_RANGE = 50.0  # decibels below the loudest in view
_MOST_LABELS, _MOST_DOTS = 400, 800  # more cannot be told apart

# The tiers to draw beneath the recording's own between two times, and the starts of the errors.
ExtraTiers = Callable[[float, float], tuple[list[Tier], set[float]]]


class SoundPlot(pg.GraphicsLayoutWidget):
    def __init__(self) -> None:
        super().__init__()
        self.ci.setContentsMargins(0, 4, 0, 0)
        self.ci.setSpacing(0)
        self.sound, self._tiers = self.addPlot(row=0, col=0), self.addPlot(row=1, col=0)
        for plot, other in ((self.sound, self._tiers), (self._tiers, self.sound)):
            sides = True, False, True, plot is self._tiers
            plot.showAxes(sides, showValues=sides)
            for side, width in (("left", _LEFT), ("right", _RIGHT)):
                plot.getAxis(side).setWidth(width)
                plot.getAxis(side).setStyle(tickLength=0, hideOverlappingLabels=False)
            plot.setMenuEnabled(False)
            plot.hideButtons()
            plot.setMouseEnabled(y=False)
            plot.setRange(xRange=(0, 1), yRange=(0, 1 + _WAVEFORM), padding=0)
            plot.sigXRangeChanged.connect(lambda _, times, other=other: other.setXRange(*times, 0))
        seconds = self._tiers.getAxis("bottom")
        seconds.setStyle(maxTickLevel=0, tickLength=3)
        seconds.tickStrings = lambda times, *_: [f"{round(time, 3) + 0:.10g} s" for time in times]
        self._tiers.getAxis("right").setTicks([])
        self._playhead = pg.InfiniteLine()
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys stay with the list
        self.setMinimumSize(320, 220)
        self.setAccessibleName("Waveform, spectrogram, pitch, loudness and labels")
        self.setToolTip("Scroll to zoom and drag to move, or press + and - and , and .")
        theme.changed.connect(self._restyle)
        self.reset("")

    @property
    def times(self) -> tuple[float, float]:
        start, end = self.sound.viewRange()[0]
        return start, end

    def look(self, start: float, end: float, limits: tuple[float, float]) -> None:
        for plot in (self.sound, self._tiers):
            plot.setLimits(xMin=limits[0], xMax=limits[1], minXRange=NARROWEST, maxXRange=WIDEST)
        self.sound.setXRange(start, min(end, start + WIDEST), padding=0)

    def pan(self, share: float) -> None:
        self.sound.vb.translateBy(x=share * self.sound.viewRect().width())

    def reset(
        self, message: str, focus: tuple[float, float] = (0, 0), extras: ExtraTiers | None = None
    ) -> None:
        self.message, self.focus, self._extras = message, focus, extras
        self.excerpt: SoundExcerpt | None = None
        self.move_playhead()

    def move_playhead(self, time: float | None = None) -> None:
        self.playhead = time
        self._playhead.setVisible(time is not None)
        self._playhead.setValue(time or 0)
        self.viewport().update()

    def lanes(self) -> tuple[list[Tier], set[float]]:
        added, wrong = self._extras(*self.times) if self._extras else ([], set())
        return [*(self.excerpt.tiers if self.excerpt else ()), *added], wrong

    def _restyle(self) -> None:
        if self.excerpt:
            self.draw(self.excerpt)

    def draw(self, excerpt: SoundExcerpt) -> None:
        self.excerpt, colours, plot = excerpt, theme.colours, self.sound
        plot.clear()
        self.setBackground(colours.surface)
        shades = [blend(colours.surface, colours.text, share) for share in (0, 0.65)]
        image = pg.ImageItem(excerpt.spectrogram, levels=(0, 255), axisOrder="row-major")
        image.setColorMap(pg.ColorMap(None, shades))
        image.setRect(excerpt.start, 0, excerpt.end - excerpt.start, 1)
        edge = pg.mkPen(colours.accent, style=Qt.PenStyle.DashLine)
        focus = pg.LinearRegionItem(
            self.focus, movable=False, pen=edge, brush=f"{colours.accent}18"
        )
        self._playhead.setPen(colours.bad)
        for item in (image, focus, self._playhead):
            plot.addItem(item)
        times = np.linspace(excerpt.start, excerpt.end, len(excerpt.envelope)).repeat(2)
        plot.plot(times, 1 + _WAVEFORM / 2 * (1 + excerpt.envelope.ravel()), pen=colours.muted)
        self._draw_contours(excerpt)

        tiers, _ = self.lanes()
        line = self.fontMetrics().height() + 6
        self._tiers.getAxis("bottom").setHeight(line)
        self._tiers.setFixedHeight(line * (len(tiers) + 1) + 2)
        self._tiers.setYRange(-len(tiers), 0, padding=0)
        names = (self._elided(tier.name, _LEFT - 8) for tier in tiers)
        self._tiers.getAxis("left").setTicks([[(-0.5 - n, name) for n, name in enumerate(names)]])
        for axis in (plot.getAxis("left"), *map(self._tiers.getAxis, ("left", "right", "bottom"))):
            axis.setPen(colours.border)
            axis.setTextPen(colours.muted)

    def _draw_contours(self, excerpt: SoundExcerpt) -> None:
        colours, plot = theme.colours, self.sound
        shown = slice(None, None, len(excerpt.times) // _MOST_DOTS + 1)
        floor = np.fmax.reduce(excerpt.intensity, initial=_INTENSITY_RANGE) - _INTENSITY_RANGE
        loudness = np.nan_to_num((excerpt.intensity - floor) / (_INTENSITY_RANGE + 2)).clip(0)
        plot.plot(excerpt.times[shown], loudness[shown], pen=colours.bad, antialias=True)
        scale = []
        if not np.isnan(excerpt.pitch).all():
            low, high = np.nanpercentile(excerpt.pitch, (3, 97)) * (0.8, 1.25)
            heights = np.log(excerpt.pitch[shown] / low) / np.log(high / low)
            inside = (heights >= 0) & (heights <= 1)
            dots = excerpt.times[shown][inside], heights[inside]
            for colour, size in ((colours.surface, 7), (colours.accent, 4)):  # a halo, then a dot
                plot.addItem(pg.ScatterPlotItem(*dots, size=size, pen=None, brush=colour))
            scale = [(at, f"{low * (high / low) ** at:.0f} Hz") for at in (0.1, 0.5, 0.9)]
        key = [(0, "0"), (0.4, "— loudness"), (0.6, "•• pitch"), (1 + _WAVEFORM / 2, "sound")]
        plot.getAxis("left").setTicks([[*key, (1, f"{TOP_FREQUENCY // 1000} kHz")]])
        plot.getAxis("right").setTicks([scale])
        plot.getAxis("right").setPen(colours.border)
        plot.getAxis("right").setTextPen(colours.accent)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if abs(event.angleDelta().x()) > abs(event.angleDelta().y()):
            self.pan(-event.angleDelta().x() / 1200)
        else:
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.excerpt:
            super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if self.excerpt is None:
                painter.fillRect(self.rect(), QColor(theme.colours.surface))
                painter.setPen(QColor(theme.colours.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self.message)
                return
            # pyqtgraph's text items cannot fit a label into its interval.
            tiers, wrong = self.lanes()
            painter.setClipRect(self._tiers.vb.sceneBoundingRect())
            for number, tier in enumerate(tiers):
                self._paint_tier(painter, tier, number, wrong if tier is tiers[-1] else set())

    def _paint_tier(self, painter: QPainter, tier: Tier, number: int, wrong: set[float]) -> None:
        def area(start: float, end: float) -> QRectF:
            in_view = QRectF(start, -number - 1, end - start, 1)
            return self._tiers.vb.mapViewToScene(in_view).boundingRect()

        colours, lane = theme.colours, area(*self.times)
        reached = -np.inf  # labels of points that lie close together step aside
        for start, end, label in tier.members[:: len(tier.labels) // _MOST_LABELS + 1]:
            text, box = " ".join(label.split()), area(start, end)
            if tier.points:
                painter.setPen(QColor(colours.text))
                painter.drawLine(QLineF(box.left(), lane.top(), box.left(), lane.top() + 4))
                width = painter.fontMetrics().horizontalAdvance(text) + 4
                left = max(box.left() - width / 2, min(reached, box.left() + width))
                box, reached = QRectF(left, lane.top() + 2, width, lane.height()), left + width
            elif text:
                tint = colours.accent_tint if (start, end) == self.focus else colours.window
                painter.fillRect(box, QColor(colours.bad_tint if start in wrong else tint))
                painter.setPen(QColor(colours.border))
                painter.drawRect(box)
                # Isolated, a label that runs from right to left has its ellipsis on the left.
                box, text = box & lane, ("× " if start in wrong else "") + f"\u2068{text}"
            painter.setPen(QColor(colours.text))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self._elided(text, box.width()))
        painter.setPen(QColor(colours.border))
        painter.drawLine(QLineF(lane.topLeft(), lane.topRight()))

    def _elided(self, text: str, width: float) -> str:
        return self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))
