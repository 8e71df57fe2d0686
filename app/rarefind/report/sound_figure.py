"""A waveform, a spectrogram with its pitch, and tiers, drawn by Matplotlib for a paper."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from rarefind.data.recordings import Tier
from rarefind.evaluation.charts import SERIES_COLOURS
from rarefind.speech.excerpt import TOP_FREQUENCY, SoundExcerpt, SoundFigure
from rarefind.speech.intervals import room_for_labels, within

_WAVEFORM, _SPECTROGRAM, _LANE, _MARGINS = 0.5, 1.9, 0.24, 0.75  # inches high
_DARKEST = 330  # of 255, so that the pitch shows against the loudest harmonics
_LETTERS_ACROSS = 76  # that fit the figure's width at the usual size
_USUAL, _SMALLEST = 8.5, 4.5  # points


def draw_sound(figure: Figure, content: SoundFigure) -> float:
    """Returns the height that it needs, in inches."""
    excerpt, tiers = content.excerpt, content.tiers
    heights = [_WAVEFORM, _SPECTROGRAM, *[_LANE * len(tiers)] * bool(tiers)]
    grid = figure.add_gridspec(len(heights), height_ratios=heights)
    waveform, spectrogram, *lanes = grid.subplots(sharex=True, squeeze=False).ravel()
    figure.set_layout_engine("constrained", h_pad=0.02, hspace=0)
    times = np.linspace(excerpt.start, excerpt.end, len(excerpt.envelope))
    waveform.fill_between(times, *excerpt.envelope.T, color="black", lw=0.3)
    waveform.set(xlim=(excerpt.start, excerpt.end), ylim=(-1, 1))
    waveform.set_axis_off()
    _spectrogram(spectrogram, excerpt)
    for axes in lanes:
        axes.set_yticks(np.arange(len(tiers)) + 0.5, [tier.name for tier in tiers])
        axes.set_ylim(len(tiers), 0)
        axes.tick_params(axis="y", length=0)
        axes.spines[:].set_visible(True)
        spectrogram.tick_params(axis="x", length=0)
        for number, tier in enumerate(tiers):
            _tier(axes, within(tier, excerpt.start, excerpt.end), number)
    (lanes or [spectrogram])[0].set_xlabel("Time (s)")
    return sum(heights) + _MARGINS


def _spectrogram(axes: Axes, excerpt: SoundExcerpt) -> None:
    extent = excerpt.start, excerpt.end, 0, TOP_FREQUENCY / 1000
    shades: dict = {"cmap": "Greys", "vmin": 0, "vmax": _DARKEST, "interpolation": "bilinear"}
    axes.imshow(excerpt.spectrogram, origin="lower", aspect="auto", extent=extent, **shades)
    axes.set_ylabel("Frequency (kHz)")
    colour, pitch, ticks = SERIES_COLOURS[0], axes.twinx(), excerpt.scale.ticks()
    heights = excerpt.scale.heights(excerpt.pitch)
    pitch.plot(excerpt.times, heights, "o", color="white", ms=3.6, mew=0)
    pitch.plot(excerpt.times, heights, "o", color=colour, ms=2.2, mew=0)
    for beyond, edge, arrowhead in ((heights < 0, 0.015, "v"), (heights > 1, 0.985, "^")):
        pitch.plot(excerpt.times[beyond], [edge] * beyond.sum(), arrowhead, color=colour, ms=2.5)
    pitch.set_yticks(list(ticks), ticks.values(), color=colour)
    pitch.set_ylim(0, 1)
    repaired = not np.isnan(excerpt.replaced_pitch).all()
    pitch.set_ylabel("Pitch (Hz)" + ", as repaired" * repaired, color=colour)
    pitch.spines[:].set_visible(True)


def _tier(axes: Axes, tier: Tier, number: int) -> None:
    first, last = axes.get_xlim()
    axes.axhline(number, color="black", lw=0.5)
    reach = 0.2 if tier.points else 1
    axes.vlines([*tier.starts, *tier.ends], number, number + reach, color="black", lw=0.5)
    places, around = np.array(tier.starts), room_for_labels(tier, first, last)
    for start, end, label in tier.members:
        if not (text := " ".join(label.split())):
            continue
        start, end = (start, end) if tier.points else around[start, end]
        room = np.abs(places[places != start] - start).min(initial=last - first)
        letters = _LETTERS_ACROSS * (room if tier.points else end - start) / (last - first)
        size = min(_USUAL, _USUAL * letters / len(text))
        if size < _SMALLEST and not tier.points:
            fitting = int(letters * _USUAL / _SMALLEST)
            text = text[: max(fitting - 1, 0)] + "…" * bool(fitting)
        middle = (start + end) / 2, number + (0.62 if tier.points else 0.54)
        axes.text(*middle, text, ha="center", va="center", size=max(size, _SMALLEST))
