"""A recording on a time axis that zooms, scrolls and plays."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QScrollBar, QToolButton, QWidget

from rarefind.experiments.speech.dataset import AnnotatedSounds
from rarefind.gui.jobs import Job, Problem
from rarefind.gui.speech import player, praat
from rarefind.gui.speech.sound_canvas import SoundCanvas
from rarefind.gui.speech.sound_plot import NARROWEST, WIDEST, ExtraTiers
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    ElidedLabel,
    button,
    column,
    icon_button,
    literal,
    named,
    row,
    tip,
)
from rarefind.gui.widgets.key_names import CTRL
from rarefind.gui.workspace import Workspace
from rarefind.report.exports import FIGURE_KINDS, export
from rarefind.speech.context import run_around
from rarefind.speech.excerpt import SoundExcerpt, SoundFigure
from rarefind.speech.intervals import Span
from rarefind.speech.praat import write_opening_script

CONTEXT = 1.0  # seconds on each side of the item, at first
ZOOM = 1.5
_AROUND_A_POINT = 0.3  # seconds played on each side
_STOPPABLE = 4.0  # seconds; Space plays anything shorter again, rather than stop it
_PRINTED_COLUMNS = 1800  # 300 dots an inch
_ABOUT_PRAAT = "This place, with a copy of the file's tiers. Right-click to choose the program."
_HINT = "Click for a cursor, drag to select."
_KEYS = (
    "The wheel zooms, and with Shift it scrolls, as do + - , and . Tab to the sound, and the "
    f"arrows move the cursor: with Shift they select, and with {CTRL} they go from word to word."
)


class SoundView(QWidget):
    """`canvas` has the selection, and the signals of clicks and drags on the tiers."""

    def __init__(
        self, workspace: Workspace, *controls: QWidget, keys_within: QWidget | None = None
    ) -> None:
        """Its keys work wherever the focus is in the window, so that it can stay on a list, or
        else only in `keys_within`."""
        super().__init__()
        self._workspace, self._jobs, self._keys_within = workspace, workspace.jobs, keys_within
        self.sounds: AnnotatedSounds | None = None
        self.index = 0  # of the recording on show
        self._tier: str | None = None
        self._loading: Job | None = None
        self._long_playing: Job | None = None
        self.title, self.readout = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.readout.setToolTip(tip(_KEYS))
        self.canvas = SoundCanvas()
        self.scroll_bar = named("Time", QScrollBar(Qt.Orientation.Horizontal))
        self.play_item = button("Play (Space)", self.play, about="The selection, or else the item")
        self.play_phrase = button("Phrase (P)", self._play_phrase, about="Play from pause to pause")
        wider = icon_button("zoom-out", "Zoom out (-)", partial(self.zoom, ZOOM))
        closer = icon_button("zoom-in", "Zoom in (+)", partial(self.zoom, 1 / ZOOM))
        self.tiers = QMenu(self)
        self.tiers.aboutToShow.connect(self._offer_tiers)
        tiers = icon_button("tiers", "Choose the tiers to show")
        tiers.setMenu(self.tiers)
        tiers.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.save_figure = icon_button("export", "Save this view as a figure", self._save_figure)
        self.praat = button("Open in Praat", self._open_in_praat, "link", _ABOUT_PRAAT)
        self.praat.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.praat.addAction("Choose the Praat program…", partial(praat.choose_praat, self))
        bar = row((self.title, 1), wider, closer, tiers, self.save_figure, gap=2)
        top = row((bar, 1), self.play_item, self.play_phrase, *controls)
        bottom = row((self.readout, 3), (self.scroll_bar, 1), self.praat)
        self.setLayout(column(top, (self.canvas, 1), bottom, gap=2))

        self.canvas.sound.sigXRangeChanged.connect(self._follow_view)
        self.canvas.selection_changed.connect(self._read_out)
        self.canvas.pointed.connect(self._read_out)
        self.scroll_bar.actionTriggered.connect(self._scroll)
        for key, action in (
            ("Space", self.play),
            ("P", self._play_phrase),
            ("+", closer.click),
            ("=", closer.click),
            ("-", wider.click),
            (",", partial(self.canvas.pan, -0.3)),
            (".", partial(self.canvas.pan, 0.3)),
        ):
            self.add_key(key, action)

    def add_key(self, key: str, action: Callable[[], object]) -> QShortcut:
        shortcut = QShortcut(QKeySequence(key), self._keys_within or self, action)
        if self._keys_within:
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        return shortcut

    def show_place(
        self,
        sounds: AnnotatedSounds,
        index: int,
        focus: Span,
        tier: str | None = None,
        extras: ExtraTiers | None = None,
        view: Span | None = None,
    ) -> None:
        """`view` is the stretch to show, if not the focus with a little on each side."""
        self._jobs.cancel(self.play_item)
        self.sounds = None  # or each change of the range below would load an excerpt
        self.canvas.reset("", focus, extras)
        seconds = sounds.recordings.recordings[index].seconds
        limits = min(focus[0], 0), max(seconds, focus[1], NARROWEST)
        self.canvas.look(*(view or (max(focus[0] - CONTEXT, 0), focus[1] + CONTEXT)), limits)
        self._follow_view()
        self.sounds, self.index, self._tier = sounds, index, tier
        self.canvas.select(None)
        self._load()

    def move_focus(self, focus: Span) -> None:
        """Within the recording on show. The view stays as it is while the focus is in it."""
        self.canvas.move_focus(focus)
        self.canvas.select(None)
        self.canvas.bring_into_view(focus)

    def show_repaired(self, sounds: AnnotatedSounds) -> None:
        """The same place, in the same recordings with other repairs."""
        if self.sounds:
            self.sounds = sounds
            self._load()

    def say(self, message: str) -> None:
        """In place of a recording."""
        self._jobs.cancel(self)
        self.sounds = None
        self.canvas.reset(message)
        self.canvas.select(None)

    def zoom(self, factor: float) -> None:
        """About the selection or the item, while that is in view."""
        start, end = self.canvas.times
        middle = sum(self.canvas.selection or self.canvas.focus) / 2
        about = middle if start < middle < end else (start + end) / 2
        self.canvas.sound.vb.scaleBy(x=factor, center=(about, 0))

    def _follow_view(self) -> None:
        (start, end), (low, high), bar = self.canvas.times, self.canvas.limits, self.scroll_bar
        width = round(1000 * (end - start))  # the bar counts milliseconds
        bar.setRange(round(1000 * low), round(1000 * high) - width)
        bar.setPageStep(width)
        bar.setSingleStep(width // 10)
        bar.setValue(round(1000 * start))
        if not (self._loading and self._loading.running):  # else it catches up once it is drawn
            self._load()

    def _scroll(self) -> None:
        (start, end), wanted = self.canvas.times, self.scroll_bar.sliderPosition() / 1000
        self.canvas.look(wanted, wanted + end - start)

    def _load(self) -> None:
        if self.sounds:
            work = partial(self.sounds.excerpt, self.index, *self.canvas.times, self._tier)
            self._loading = self._jobs.start(work, self._draw, on_error=self._fail, replaces=self)

    def _draw(self, excerpt: SoundExcerpt) -> None:
        self._loading = None
        self.canvas.draw(excerpt)
        self._read_out()
        if (excerpt.start, excerpt.end) != self.canvas.times:
            self._load()

    def _fail(self, problem: Problem) -> None:
        self.say(str(problem))

    def _read_out(self, pointer: float | None = None) -> None:
        excerpt, selection = self.canvas.excerpt, self.canvas.selection
        if excerpt is None:
            self.readout.setText("")
            return
        said = [_describe(excerpt, *selection)] if selection else []
        if pointer is not None:
            said.append(f"Pointer: {_describe(excerpt, pointer, pointer)}")
        self.readout.setText("    ".join(said) or _HINT)

    def _offer_tiers(self) -> None:
        self.tiers.clear()
        for tier, shown in self.canvas.offered()[0]:
            action = self.tiers.addAction(literal(tier.name or "(no name)"))
            action.setCheckable(True)
            action.setChecked(shown)
            action.toggled.connect(partial(self._show_tier, tier.name))
        if self.tiers.isEmpty():
            self.tiers.addAction("This recording has no tiers").setEnabled(False)

    def _show_tier(self, name: str, shown: bool) -> None:
        self.canvas.chosen_tiers[name] = shown
        self.canvas.fit_lanes()

    def play(self) -> None:
        """The selection; from a cursor to the edge of the view; or else the item."""
        if self._long_playing and self._long_playing.running and not self._long_playing.cancelled:
            self._long_playing.cancel()
            return
        canvas = self.canvas
        start, end = canvas.selection or canvas.focus
        if start == end and canvas.selection:
            end = max(canvas.times[1], start + _AROUND_A_POINT)
        elif start == end:
            start, end = start - _AROUND_A_POINT, end + _AROUND_A_POINT
        job = self._play(lambda _: (start, end))
        self._long_playing = job if end - start > _STOPPABLE else None

    def _play_phrase(self) -> None:
        index, around = self.index, self.canvas.selection or self.canvas.focus
        self._play(lambda sounds: run_around(sounds.words(index), *around))

    def _play(self, span: Callable[[AnnotatedSounds], Span]) -> Job | None:
        def playing(sounds: AnnotatedSounds, index: int) -> Iterator[float]:
            start, end = span(sounds)
            sound = sounds.sounds[index].samples(start, min(end, start + WIDEST))
            yield from (start + played for played in player.play(*sound))

        if self.sounds is None:
            return None
        work = partial(playing, self.sounds, self.index)
        job = self._jobs.start(work, on_item=self.canvas.move_playhead, replaces=self.play_item)
        job.ended.connect(self.canvas.move_playhead)
        return job

    def _open_in_praat(self) -> None:
        if self.sounds is None:
            return
        recordings, index = self.sounds.recordings, self.index
        place = self.canvas.times, self.canvas.selection or self.canvas.focus

        def write(folder: Path) -> None:
            annotation = recordings.annotation(index, whole_file=True)
            write_opening_script(recordings.recordings[index], annotation, *place, folder)

        praat.send_to_praat(self, self._workspace, write)

    def _save_figure(self) -> None:
        sounds, index, times = self.sounds, self.index, self.canvas.times
        if sounds is None:
            return
        name, workspace = sounds.recordings.recordings[index].name, self._workspace
        tiers = tuple(self.canvas.lanes()[0])

        def write(path: Path) -> None:
            excerpt = sounds.excerpt(index, *times, None, _PRINTED_COLUMNS)
            workspace.executor.call(export, SoundFigure(name, excerpt, tiers), path)

        if path := dialogs.choose_destination(self, "Export", Path(name).stem, FIGURE_KINDS):
            workspace.export(path, partial(write, path))


def word_title(word: str, recording: str) -> str:
    """A whole recording has no word."""
    return f"“{word}” in {recording}" if word else recording


def _describe(excerpt: SoundExcerpt, start: float, end: float) -> str:
    if start == end:
        hertz = excerpt.pitch_at(start)
        return f"{start:.3f} s, " + ("no pitch" if np.isnan(hertz) else f"{hertz:.0f} Hz")
    times = f"{start:.3f} to {end:.3f} s ({1000 * (end - start):,.0f} ms)"
    if start < excerpt.start or end > excerpt.end:  # only the pitch in view is at hand
        return times
    voiced = excerpt.pitch_between(start, end)
    return times + (
        f", {voiced.min():.0f} to {voiced.max():.0f} Hz" if len(voiced) else ", no pitch"
    )
