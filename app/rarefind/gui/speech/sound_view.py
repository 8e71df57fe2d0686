"""A recording on a time axis that zooms, pans and plays."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from rarefind.experiments.speech.dataset import AnnotatedSounds
from rarefind.gui.jobs import Jobs, Problem
from rarefind.gui.speech import player
from rarefind.gui.speech.sound_plot import NARROWEST, WIDEST, ExtraTiers, SoundPlot
from rarefind.gui.widgets.basics import ElidedLabel, button, column, icon_button, row
from rarefind.speech.context import run_around

CONTEXT = 1.0  # seconds on each side of the item, at first
ZOOM = 1.5


class SoundView(QWidget):
    """Its keys work wherever the focus is in the window, so that it can stay on a list."""

    def __init__(self, jobs: Jobs, *controls: QWidget) -> None:
        super().__init__()
        self._jobs = jobs
        self._sounds: AnnotatedSounds | None = None
        self._index = 0
        self._tier: str | None = None
        self.title = ElidedLabel(role="heading")
        self.canvas = SoundPlot()
        self.canvas.sound.sigXRangeChanged.connect(self._load)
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
            (",", partial(self.canvas.pan, -0.3)),
            (".", partial(self.canvas.pan, 0.3)),
        ):
            QShortcut(QKeySequence(key), self, action)

    def show_place(
        self,
        sounds: AnnotatedSounds,
        index: int,
        focus: tuple[float, float],
        tier: str | None = None,
        extras: ExtraTiers | None = None,
    ) -> None:
        self._jobs.cancel(self.play_item)
        self._sounds = None  # or each change of the range below would load an excerpt
        self.canvas.reset("", focus, extras)
        seconds = sounds.recordings.recordings[index].seconds
        limits = min(focus[0], 0), max(seconds, focus[1], NARROWEST)
        self.canvas.look(focus[0] - CONTEXT, focus[1] + CONTEXT, limits)
        self._sounds, self._index, self._tier = sounds, index, tier
        self._load()

    def say(self, message: str) -> None:
        """In place of a recording."""
        self._jobs.cancel(self)
        self._sounds = None
        self.canvas.reset(message)

    def zoom(self, factor: float) -> None:
        """About the item, while that is in view."""
        (start, end), middle = self.canvas.times, sum(self.canvas.focus) / 2
        about = middle if start < middle < end else (start + end) / 2
        self.canvas.sound.vb.scaleBy(x=factor, center=(about, 0))

    def _load(self) -> None:
        if self._sounds:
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
