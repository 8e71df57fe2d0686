"""Waveform, spectrogram, pitch, intensity and tiers on one time axis, drawn by pyqtgraph."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from rarefind.data.recordings import Tier
from rarefind.data.repairs import Repair
from rarefind.gui.speech.tier_lanes import TierLane
from rarefind.gui.theme import blend, theme
from rarefind.speech.excerpt import TOP_FREQUENCY, SoundExcerpt
from rarefind.speech.intervals import Span

NARROWEST, WIDEST = 0.05, 60.0  # seconds in view
_LEFT, _RIGHT = 76, 56  # pixels for the names and the scales
_WAVEFORM = 0.28  # its height above the spectrogram, which runs from 0 to 1
_INTENSITY_RANGE = 50.0  # decibels below the loudest in view
_MOST_DOTS = 800  # more cannot be told apart
_EDGE = 0.02  # pitch beyond the scale is drawn this far inside it, as an arrowhead
_KEPT_IN_VIEW = 0.1  # of the view's width, on each side of what is brought into it

# More tiers between two times, and the starts of the members of the last one that are errors.
# They go beneath the recording's own, except that one with the name of such a tier replaces it.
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
        self._playhead, self._focus = pg.InfiniteLine(), pg.LinearRegionItem(movable=False)
        self.limits: Span = (0, 1)
        self.chosen_tiers: dict[str, bool] = {}  # by name: what the user has shown or hidden
        self.setFrameShape(self.Shape.NoFrame)
        self.setMinimumSize(320, 200)
        self.setAccessibleName("Waveform, spectrogram, pitch, loudness and labels")
        theme.changed.connect(self._restyle)
        self.reset("")

    @property
    def times(self) -> Span:
        start, end = self.sound.viewRange()[0]
        return start, end

    def plot_area(self) -> QRectF:
        """The sound and the tiers, in pixels."""
        return self.sound.vb.sceneBoundingRect() | self._tiers.vb.sceneBoundingRect()

    def x_of(self, time: float) -> float:
        (start, end), area = self.times, self.plot_area()
        return area.left() + area.width() * (time - start) / (end - start)

    def time_at(self, x: float) -> float:
        (start, end), area = self.times, self.plot_area()
        return start + (end - start) * (x - area.left()) / area.width()

    def look(self, start: float, end: float, limits: Span | None = None) -> None:
        self.limits = low, high = limits or self.limits
        for plot in (self.sound, self._tiers):
            plot.setLimits(xMin=low, xMax=high, minXRange=NARROWEST, maxXRange=WIDEST)
        self.sound.setXRange(start, min(end, start + WIDEST), padding=0)

    def pan(self, share: float) -> None:
        self.sound.vb.translateBy(x=share * self.sound.viewRect().width())

    def bring_into_view(self, span: Span) -> None:
        """At the same zoom, if it fits."""
        start, end = self.times
        margin = _KEPT_IN_VIEW * (end - start)
        if span[0] < start + margin or span[1] > end - margin:
            half = max(end - start, span[1] - span[0] + 2 * margin) / 2
            self.look(sum(span) / 2 - half, sum(span) / 2 + half)

    def reset(self, message: str, focus: Span = (0, 0), extras: ExtraTiers | None = None) -> None:
        self.message, self._extras = message, extras
        self.excerpt: SoundExcerpt | None = None
        self.move_focus(focus)
        self.move_playhead()

    def move_focus(self, focus: Span) -> None:
        self.focus = focus
        self._focus.setRegion(focus)
        self.viewport().update()

    def move_playhead(self, time: float | None = None) -> None:
        self.playhead = time
        self._playhead.setVisible(time is not None)
        self._playhead.setValue(time or 0)
        self.viewport().update()

    def offered(self) -> tuple[list[tuple[Tier, bool]], set[float]]:
        """Every tier with whether it is on show, and the errors in the last."""
        added, wrong = self._extras(*self.times) if self._extras else ([], set())
        stand_ins, tiers = {tier.name: tier for tier in added}, []
        if excerpt := self.excerpt:
            for number, tier in enumerate(excerpt.tiers):
                unasked = number < excerpt.tiers_in_use or tier.name in stand_ins
                tiers.append((stand_ins.pop(tier.name, tier), unasked))
            if excerpt.repairs:
                tiers.append((_repairs_tier(excerpt.repairs, self.times), True))
        tiers += [(tier, True) for tier in stand_ins.values()]
        return [(tier, self.chosen_tiers.get(tier.name, on)) for tier, on in tiers], wrong

    def lanes(self) -> tuple[list[Tier], set[float]]:
        tiers, wrong = self.offered()
        return [tier for tier, shown in tiers if shown], wrong if tiers and tiers[-1][1] else set()

    def placed(self, tiers: list[Tier]) -> list[TierLane]:
        area = self._tiers.vb.sceneBoundingRect()
        area.setHeight(area.height() / max(len(tiers), 1))
        return [
            TierLane(tier, area.translated(0, number * area.height()), self.times)
            for number, tier in enumerate(tiers)
        ]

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
        for edge in self._focus.lines:
            edge.setPen(colours.accent, style=Qt.PenStyle.DashLine)
        whole = self.focus[0] <= self.limits[0] and self.focus[1] >= self.limits[1]
        self._focus.setBrush(None if whole else f"{colours.accent}18")
        self._playhead.setPen(colours.bad)
        for item in (image, self._focus, self._playhead):
            plot.addItem(item)
        times = np.linspace(excerpt.start, excerpt.end, len(excerpt.envelope)).repeat(2)
        plot.plot(times, 1 + _WAVEFORM / 2 * (1 + excerpt.envelope.ravel()), pen=colours.muted)
        self._draw_contours(excerpt)
        self.fit_lanes()
        for axis in (plot.getAxis("left"), *map(self._tiers.getAxis, ("left", "right", "bottom"))):
            axis.setPen(colours.border)
            axis.setTextPen(colours.muted)

    def fit_lanes(self) -> None:
        """After a change in the tiers. No sound is read."""
        tiers, metrics = self.lanes()[0], self.fontMetrics()
        line = metrics.height() + 6
        self._tiers.getAxis("bottom").setHeight(line)
        self._tiers.setFixedHeight(line * (len(tiers) + 1) + 2)
        self._tiers.setYRange(-len(tiers), 0, padding=0)
        names = (metrics.elidedText(t.name, Qt.TextElideMode.ElideRight, _LEFT - 8) for t in tiers)
        self._tiers.getAxis("left").setTicks([[(-0.5 - n, name) for n, name in enumerate(names)]])
        self.viewport().update()

    def _draw_contours(self, excerpt: SoundExcerpt) -> None:
        colours, plot = theme.colours, self.sound
        shown = slice(None, None, len(excerpt.times) // _MOST_DOTS + 1)
        times = excerpt.times[shown]
        floor = np.fmax.reduce(excerpt.intensity, initial=_INTENSITY_RANGE) - _INTENSITY_RANGE
        loudness = np.nan_to_num((excerpt.intensity - floor) / (_INTENSITY_RANGE + 2)).clip(0)
        plot.plot(times, loudness[shown], pen=colours.bad, antialias=True)

        def dots(heights: np.ndarray, kept: np.ndarray, size: int, brush: str, symbol: str) -> None:
            if kept.any():
                places = times[kept], heights[kept].clip(_EDGE, 1 - _EDGE)
                style = {"size": size, "brush": brush, "symbol": symbol, "pen": None}
                plot.addItem(pg.ScatterPlotItem(*places, **style))

        before = excerpt.scale.heights(excerpt.replaced_pitch[shown])
        dots(before, ~np.isnan(before), 6, colours.muted, "x")
        heights = excerpt.scale.heights(excerpt.pitch[shown])
        for size, colour in ((7, colours.surface), (4, colours.accent)):  # a halo, then a dot
            dots(heights, (heights >= 0) & (heights <= 1), size, colour, "o")
        dots(heights, heights < 0, 8, colours.text, "t")
        dots(heights, heights > 1, 8, colours.text, "t1")
        key = [(0, "0"), (0.4, "— loudness"), (0.6, "•• pitch"), (1 + _WAVEFORM / 2, "sound")]
        plot.getAxis("left").setTicks([[*key, (1, f"{TOP_FREQUENCY // 1000} kHz")]])
        ticks = [(height, f"{hertz} Hz") for height, hertz in excerpt.scale.ticks().items()]
        plot.getAxis("right").setTicks([ticks])
        plot.getAxis("right").setPen(colours.border)
        plot.getAxis("right").setTextPen(colours.accent)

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
            tiers, wrong = self.lanes()
            painter.setClipRect(self._tiers.vb.sceneBoundingRect())
            for lane in self.placed(tiers):
                lane.paint(painter, self.focus, wrong if lane.tier is tiers[-1] else ())
            self.paint_over(painter)

    def paint_over(self, painter: QPainter) -> None:
        """For whatever lies across both the sound and the tiers."""


def _repairs_tier(repairs: tuple[Repair, ...], times: Span) -> Tier:
    seen = [each for each in repairs if each.end >= times[0] and each.start <= times[1]]
    starts, ends = tuple(each.start for each in seen), tuple(each.end for each in seen)
    return Tier("repairs", False, times, starts, ends, tuple(each.kind for each in seen))
