"""A recording on a time axis that zooms, pans and plays."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShortcut,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from rarefind.data.recordings import Tier
from rarefind.experiments.speech.dataset import AnnotatedSounds
from rarefind.gui.jobs import Jobs, Problem
from rarefind.gui.speech import player
from rarefind.gui.speech.lanes import LEFT, RIGHT, Lanes
from rarefind.gui.theme import theme
from rarefind.gui.widgets.basics import ElidedLabel, button, column, icon_button, row
from rarefind.speech.context import run_around
from rarefind.speech.excerpt import SoundExcerpt

NARROWEST, WIDEST = 0.05, 60.0  # seconds in view
CONTEXT = 1.0  # seconds on each side of the item, at first
ZOOM = 1.5

# The tiers to draw beneath the recording's own between two times, and the starts of the errors.
Extras = Callable[[float, float], tuple[list[Tier], set[float]]]


class SoundView(QWidget):
    """Its keys work wherever the focus is in the window, so that it can stay on a list."""

    def __init__(self, jobs: Jobs, *controls: QWidget) -> None:
        super().__init__()
        self._jobs = jobs
        self._sounds: AnnotatedSounds | None = None
        self._index = 0
        self._tier: str | None = None
        self.title = ElidedLabel(role="heading")
        self.canvas = _Canvas(self)
        self.play_item = button("Play (Space)", self._play_item, about="Play this word")
        self.play_phrase = button("Phrase (P)", self._play_phrase, about="Play from pause to pause")
        wider = icon_button("zoom-out", "Zoom out (-)", partial(self.zoom, ZOOM))
        closer = icon_button("zoom-in", "Zoom in (+)", partial(self.zoom, 1 / ZOOM))
        bar = row((self.title, 1), wider, closer, self.play_item, self.play_phrase, *controls)
        self.setLayout(column(bar, (self.canvas, 1), gap=4))
        for key, action in (
            ("Space", self._play_item),
            ("P", self._play_phrase),
            ("+", closer.click),
            ("=", closer.click),
            ("-", wider.click),
            (",", partial(self.pan, -0.3)),
            (".", partial(self.pan, 0.3)),
        ):
            QShortcut(QKeySequence(key), self, action)

    def show_place(
        self,
        sounds: AnnotatedSounds,
        index: int,
        focus: tuple[float, float],
        tier: str | None = None,
        extras: Extras | None = None,
    ) -> None:
        self._jobs.cancel(self.play_item)
        self._sounds, self._index, self._tier = sounds, index, tier
        self.canvas.reset("", focus, extras)
        seconds = sounds.recordings.recordings[index].seconds
        start = max(min(focus[0] - CONTEXT, seconds - 2 * CONTEXT), min(focus[0], 0))
        self._look(start, min(max(focus[1] + CONTEXT, start + 2 * CONTEXT), max(seconds, focus[1])))

    def say(self, message: str) -> None:
        """In place of a recording."""
        self._jobs.cancel(self)
        self._sounds = None
        self.canvas.reset(message)

    def zoom(self, factor: float, about: float | None = None) -> None:
        start, end = self.canvas.times
        middle = sum(self.canvas.focus) / 2
        about = (
            about if about is not None else middle if start < middle < end else (start + end) / 2
        )
        factor = min(max(factor, NARROWEST / (end - start)), WIDEST / (end - start))
        self._look_within(about + (start - about) * factor, (end - start) * factor)

    def pan(self, share: float) -> None:
        start, end = self.canvas.times
        self._look_within(start + share * (end - start), end - start)

    def _look_within(self, start: float, width: float) -> None:
        if self._sounds:
            first = min(self.canvas.focus[0], 0)
            last = max(
                self._sounds.recordings.recordings[self._index].seconds, self.canvas.focus[1]
            )
            start = max(min(start, last - width), first)
            self._look(start, min(start + width, last))

    def _look(self, start: float, end: float) -> None:
        assert self._sounds
        self.canvas.times = start, min(max(end, start + NARROWEST), start + WIDEST)
        self.canvas.update()
        work = partial(self._sounds.excerpt, self._index, *self.canvas.times, self._tier)
        self._jobs.start(work, self.canvas.draw, on_error=self._fail, replaces=self)

    def _fail(self, problem: Problem) -> None:
        self.say(str(problem))

    def _play_item(self) -> None:
        start, end = self.canvas.focus
        self._play(lambda _: (start, end) if start < end else (start - 0.3, end + 0.3))

    def _play_phrase(self) -> None:
        index, focus = self._index, self.canvas.focus
        self._play(lambda sounds: run_around(sounds.words(index), *focus))

    def _play(self, span: Callable[[AnnotatedSounds], tuple[float, float]]) -> None:
        def playing(sounds: AnnotatedSounds, index: int) -> Iterator[float]:
            start, end = span(sounds)
            sound = sounds.sounds[index].samples(start, min(end, start + WIDEST))
            yield from (start + played for played in player.play(*sound))

        if self._sounds:
            job = self._jobs.start(
                partial(playing, self._sounds, self._index),
                on_item=self.canvas.move_playhead,
                replaces=self.play_item,
            )
            job.ended.connect(self.canvas.move_playhead)


class _Canvas(QWidget):
    def __init__(self, view: SoundView) -> None:
        super().__init__()
        self._view = view
        self.times = (0.0, 1.0)
        self._dragged_from = 0.0
        self.setMinimumSize(320, 220)
        self.setAccessibleName("Waveform, spectrogram, pitch, loudness and labels")
        self.setToolTip("Scroll to zoom and drag to move, or press + and - and , and .")
        self.reset("")

    def reset(
        self, message: str, focus: tuple[float, float] = (0, 0), extras: Extras | None = None
    ) -> None:
        self.message, self.focus, self._extras = message, focus, extras
        self.excerpt: SoundExcerpt | None = None
        self.playhead: float | None = None
        self.update()

    def draw(self, excerpt: SoundExcerpt) -> None:
        self.excerpt = excerpt
        self.update()

    def move_playhead(self, time: float | None = None) -> None:
        self.playhead = time
        self.update()

    def lanes(self) -> tuple[list[Tier], set[float]]:
        added, wrong = self._extras(*self.times) if self._extras else ([], set())
        return [*(self.excerpt.tiers if self.excerpt else ()), *added], wrong

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.excerpt is None:
                painter.setPen(QColor(theme.colours.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self.message)
                return
            lanes = Lanes(painter, QRectF(self.rect()), *self.times)
            tiers, wrong = self.lanes()
            lanes.paint(self.excerpt, tiers, self.focus, wrong)
            if self.playhead is not None:
                lanes.rule(
                    self.playhead, theme.colours.bad, Qt.PenStyle.SolidLine, lanes.plot.bottom()
                )

    def _share(self, x: float) -> float:
        return (x - LEFT) / (self.width() - LEFT - RIGHT)

    def wheelEvent(self, event: QWheelEvent) -> None:
        (start, end), turned = self.times, event.angleDelta()
        if abs(turned.x()) > abs(turned.y()):
            self._view.pan(-turned.x() / 1200)
        else:
            about = start + (end - start) * self._share(event.position().x())
            self._view.zoom(ZOOM ** (-turned.y() / 240), about)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged_from = self._share(event.position().x())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._dragged_from = self._dragged_from, self._share(event.position().x())
        self._view.pan(before - self._dragged_from)
