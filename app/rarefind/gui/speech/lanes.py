"""Waveform, spectrogram, pitch, intensity and tiers, painted on one time axis."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from rarefind.data.recordings import Tier
from rarefind.gui.theme import blend, theme
from rarefind.speech.excerpt import TOP_FREQUENCY, SoundExcerpt

LEFT, RIGHT = 76, 56  # pixels for the names and the scales
_ALIGN = Qt.AlignmentFlag
_INTENSITY_RANGE = 50.0  # decibels below the loudest in view
_MOST_LABELS = 400


class Lanes:
    """One painting of the times from `start` to `end`."""

    def __init__(self, painter: QPainter, area: QRectF, start: float, end: float) -> None:
        self._painter, self._start, self._end = painter, start, end
        self._line = painter.fontMetrics().height()
        self.plot = area.adjusted(LEFT, 0, -RIGHT, -self._line - 4)

    def x(self, time: float) -> float:
        share = (time - self._start) / (self._end - self._start)
        return self.plot.left() + self.plot.width() * share

    def paint(
        self,
        excerpt: SoundExcerpt,
        tiers: list[Tier],
        focus: tuple[float, float],
        wrong: set[float],
    ) -> None:
        """`wrong` holds the starts of the last tier's intervals that are errors."""
        plot, tier_height = self.plot, self._line + 6
        sound = plot.height() - tier_height * len(tiers)
        wave = QRectF(plot.left(), plot.top(), plot.width(), 0.22 * sound)
        spectrum = QRectF(plot.left(), wave.bottom(), plot.width(), 0.78 * sound)
        self._name("sound", wave)
        self._waveform(excerpt, wave, focus)
        self._spectrogram(excerpt, spectrum)
        self._curves(excerpt, spectrum)
        for number, tier in enumerate(tiers):
            top = spectrum.bottom() + number * tier_height
            lane = QRectF(plot.left(), top, plot.width(), tier_height)
            self._name(tier.name, lane)
            self._tier(tier, lane, focus, wrong if tier is tiers[-1] else set())
        self._axis()
        for time in focus:
            self.rule(time, theme.colours.accent, Qt.PenStyle.DashLine, spectrum.bottom())

    def rule(self, time: float, colour: str, style: Qt.PenStyle, bottom: float) -> None:
        if self._start <= time <= self._end:
            self._painter.setPen(QPen(QColor(colour), 1, style))
            self._painter.drawLine(QLineF(self.x(time), self.plot.top(), self.x(time), bottom))

    def _span(self, start: float, end: float, lane: QRectF) -> QRectF:
        return QRectF(self.x(start), lane.top(), self.x(end) - self.x(start), lane.height())

    def _write(self, text: str, box: QRectF, align: Qt.AlignmentFlag, colour: str = "") -> None:
        metrics = self._painter.fontMetrics()
        self._painter.setPen(QColor(colour or theme.colours.muted))
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        self._painter.drawText(box, align, shown)

    def _name(self, text: str, lane: QRectF, align: Qt.AlignmentFlag = _ALIGN.AlignVCenter) -> None:
        self._write(text, QRectF(0, lane.top(), LEFT - 6, lane.height()), _ALIGN.AlignRight | align)

    def _waveform(self, excerpt: SoundExcerpt, lane: QRectF, focus: tuple[float, float]) -> None:
        painter = self._painter
        painter.fillRect(self._span(*focus, lane) & lane, QColor(theme.colours.accent_tint))
        xs = np.linspace(self.x(excerpt.start), self.x(excerpt.end), len(excerpt.envelope))
        ys = lane.center().y() - excerpt.envelope * (lane.height() / 2 - 2)
        points = zip(np.repeat(xs, 2).tolist(), ys.ravel().tolist(), strict=True)
        painter.setClipRect(lane)
        painter.setPen(QPen(QColor(theme.colours.muted), 0))
        painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in points]))
        painter.setClipping(False)

    def _spectrogram(self, excerpt: SoundExcerpt, lane: QRectF) -> None:
        colours, (height, width) = theme.colours, excerpt.spectrogram.shape
        image = QImage(
            excerpt.spectrogram.data, width, height, width, QImage.Format.Format_Indexed8
        )
        shades = [blend(colours.surface, colours.text, 0.65 * n / 31).rgb() for n in range(32)]
        image.setColorTable([shades[level // 8] for level in range(256)])
        self._painter.setClipRect(lane)
        self._painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._painter.drawImage(self._span(excerpt.start, excerpt.end, lane), image)
        self._painter.setClipping(False)
        self._name(f"{TOP_FREQUENCY // 1000} kHz", lane, _ALIGN.AlignTop)
        self._name("0", lane, _ALIGN.AlignBottom)

    def _curves(self, excerpt: SoundExcerpt, lane: QRectF) -> None:
        colours = theme.colours
        key = QRectF(0, lane.center().y() - self._line, LEFT - 6, self._line)
        self._write("•• pitch", key, _ALIGN.AlignRight, colours.accent)
        self._write("— loudness", key.translated(0, self._line), _ALIGN.AlignRight, colours.bad)
        floor = np.fmax.reduce(excerpt.intensity, initial=_INTENSITY_RANGE) - _INTENSITY_RANGE
        loudness = np.nan_to_num((excerpt.intensity - floor) / (_INTENSITY_RANGE + 2)).clip(0)
        self._trace(excerpt.times, loudness, lane, [QPen(QColor(colours.bad), 1)], joined=True)
        if np.isnan(excerpt.pitch).all():
            return
        low, high = np.nanpercentile(excerpt.pitch, (3, 97)) * (0.8, 1.25)
        dots = [
            QPen(QColor(colour), size, c=Qt.PenCapStyle.RoundCap)
            for colour, size in ((colours.surface, 7), (colours.accent, 4))
        ]
        heights = np.log(excerpt.pitch / low) / np.log(high / low)
        self._trace(excerpt.times, heights, lane, dots, joined=False)
        scale = QRectF(lane.right() + 5, lane.top(), RIGHT - 5, lane.height())
        for hertz, align in (
            (high, _ALIGN.AlignTop),
            (np.sqrt(low * high), _ALIGN.AlignVCenter),
            (low, _ALIGN.AlignBottom),
        ):
            self._write(f"{hertz:.0f} Hz", scale, align, colours.accent)

    def _trace(
        self, times: np.ndarray, heights: np.ndarray, lane: QRectF, pens: list[QPen], joined: bool
    ) -> None:
        step = len(times) // 800 + 1
        pairs = zip(times[::step].tolist(), heights[::step].tolist(), strict=True)
        bottom, height = lane.bottom(), lane.height()
        line = QPolygonF([QPointF(self.x(t), bottom - h * height) for t, h in pairs if h >= 0])
        self._painter.save()
        self._painter.setClipRect(lane)
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pen in pens:
            self._painter.setPen(pen)
            (self._painter.drawPolyline if joined else self._painter.drawPoints)(line)
        self._painter.restore()

    def _tier(
        self, tier: Tier, lane: QRectF, focus: tuple[float, float], wrong: set[float]
    ) -> None:
        painter, colours = self._painter, theme.colours
        painter.setClipRect(lane)
        marks = list(zip(tier.starts, tier.ends, tier.labels, strict=True))
        reached = -np.inf  # labels of points that lie close together step aside
        for start, end, label in marks[:: len(marks) // _MOST_LABELS + 1]:
            text, box = " ".join(label.split()), self._span(start, end, lane)
            if tier.points:
                painter.setPen(QColor(colours.text))
                painter.drawLine(QLineF(box.left(), lane.top(), box.left(), lane.top() + 4))
                width = painter.fontMetrics().horizontalAdvance(text) + 4
                left = max(box.left() - width / 2, min(reached, box.left() + width))
                box, reached = QRectF(left, lane.top() + 2, width, lane.height()), left + width
            elif text:
                tint = colours.accent_tint if (start, end) == focus else colours.window
                painter.fillRect(box, QColor(colours.bad_tint if start in wrong else tint))
                painter.setPen(QColor(colours.border))
                painter.drawRect(box)
                # Isolated, a label that runs from right to left has its ellipsis on the left.
                box, text = box & lane, ("× " if start in wrong else "") + f"\u2068{text}"
            self._write(text, box, _ALIGN.AlignCenter, colours.text)
        painter.setClipping(False)
        painter.setPen(QColor(colours.border))
        painter.drawLine(QLineF(lane.topLeft(), lane.topRight()))

    def _axis(self) -> None:
        plot, wanted = self.plot, (self._end - self._start) * 80 / max(self.plot.width(), 80)
        step = next(s for p in range(-3, 3) for m in (1, 2, 5) if (s := m * 10.0**p) >= wanted)
        self._painter.setPen(QColor(theme.colours.border))
        self._painter.drawRect(plot)
        for time in np.arange(np.ceil(self._start / step), self._end / step) * step:
            box = QRectF(self.x(time) - 40, plot.bottom() + 3, 80, self._line)
            self._write(f"{round(time, 3) + 0:.10g} s", box, _ALIGN.AlignHCenter)
