"""Where an item lies in time, with the words and the run of speech around it."""

from collections.abc import Iterator, Sequence

import numpy as np

from rarefind.speech import contours
from rarefind.speech.alignment import Word, WordFinder
from rarefind.speech.sound import Sound
from rarefind.speech.timeline import Regions, Timeline

Features = Iterator[tuple[str, np.ndarray]]  # each name, with a value for each item
SPANS = 7
ITEM, WORD, RUN, SECOND_BEFORE, BEFORE, AFTER, SECOND_AFTER = range(SPANS)
PAUSE = 0.15  # seconds of silence that end a run of speech
_LONGEST_RUN = 5.0  # seconds each side of a word
_DIP = 6.0  # decibels below its peak at which a syllable's core ends
_VOICELESS = 10  # decibels taken off a voiceless frame, so that a fricative is no syllable
_LONGEST_CORE = 15  # frames each side of the peak


def word_spans(words: list[Word]) -> np.ndarray:
    """(words, SPANS, 2): the start and end of each span named above; NaN where there is none."""
    spans = np.array([(word.start, word.end) for word in words]).reshape(-1, 2)
    padded = np.pad(spans, ((2, 2), (0, 0)), constant_values=np.nan)
    opens = ~(spans[:, 0] - padded[1:-3, 1] < PAUSE)
    closes = ~(padded[3:-1, 0] - spans[:, 1] < PAUSE)
    run = np.cumsum(opens) - 1
    runs = np.column_stack(
        [
            np.maximum(spans[opens, 0][run], spans[:, 0] - _LONGEST_RUN),
            np.minimum(spans[closes, 1][run], spans[:, 1] + _LONGEST_RUN),
        ]
    )
    return np.stack([spans, spans, runs, padded[:-4], padded[1:-3], padded[3:-1], padded[4:]], 1)


def run_around(words: list[Word], start: float, end: float) -> tuple[float, float]:
    """The speech from the pause before a stretch to the pause after it."""
    runs = word_spans(words)[:, RUN]
    index = WordFinder(words).containing((start + end) / 2)
    first, last = (start - 1, end + 1) if index is None else runs[index].tolist()
    return max(min(first, start), 0), max(last, end)


def lone_spans(start: float, end: float) -> np.ndarray:
    """For an item that lies in no word."""
    return word_spans([Word(start, end, "")])[0]


class SpeakerItems:
    """One speaker's sounds and the items in them: all that a feature set for words is given."""

    def __init__(self, sounds: Sequence[Sound], of_item: np.ndarray, spans: np.ndarray) -> None:
        """`of_item` says which sound each item lies in; `spans` are as from `word_spans`."""
        self.sounds, self.of_item, self.spans = sounds, of_item, spans
        self.timeline = Timeline.of(sounds, of_item)
        self.item, self.word, self.run, *around = map(self.timeline.regions, spans.swapaxes(0, 1))
        self.second_before, self.before, self.after, self.second_after = around

    @property
    def pause_after(self) -> np.ndarray:
        """At most a second, which also stands for the end of the recording."""
        return np.fmin(Regions(self.word.end, self.after.start).seconds, 1.0)

    @property
    def pause_before(self) -> np.ndarray:
        return np.fmin(Regions(self.before.end, self.word.start).seconds, 1.0)


def loudest_syllable(timeline: Timeline, within: Regions) -> Regions:
    """The loud, vowel-like stretch around each region's peak of energy."""
    energy = timeline.bridged(timeline[contours.SONORANT])
    energy = energy - _VOICELESS * np.isnan(timeline[contours.PITCH])
    peak = timeline.peak(energy, within)
    floor = timeline.sample(energy, peak) - _DIP

    def reach(direction: int) -> np.ndarray:
        steps = peak + direction * np.arange(1, _LONGEST_CORE + 1)[:, None]
        return np.cumprod(timeline.sample(energy, steps) > floor, axis=0).sum(axis=0)

    return Regions(
        np.maximum(peak - reach(-1), within.start), np.minimum(peak + reach(1) + 1, within.end)
    )
