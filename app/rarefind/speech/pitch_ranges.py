"""The range in which each speaker's pitch is sought: fitted, unless the user has set it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rarefind.core.errors import UserError
from rarefind.core.wording import first_few, listed
from rarefind.data.source import EVERY_SPEAKER, SpeechOptions
from rarefind.speech import contours
from rarefind.speech.sound import Sound
from rarefind.speech.tracking import PitchRange, fit_range

FITTED, FIXED = "fitted", "fixed"  # what `SpeechOptions.pitch` may be
LOWEST, HIGHEST = 30, 2000  # Hz, of a range that the user sets
NARROWEST = 1.25  # ceiling over floor
_LISTED = 20  # speakers in a note


def check_range(floor: float, ceiling: float) -> None:
    if not LOWEST <= floor <= ceiling / NARROWEST <= HIGHEST / NARROWEST:
        raise UserError(
            f"Pitch cannot be sought from {floor:g} to {ceiling:g} Hz. Give a floor of at least "
            f"{LOWEST} Hz, and a ceiling at least a quarter higher, up to {HIGHEST:,} Hz."
        )


def speaker_ranges(
    sounds: Sequence[Sound], speakers: Sequence[str], options: SpeechOptions
) -> dict[str, PitchRange]:
    """From the first pass. There are none if that is to be the only one."""
    if options.pitch not in (None, FITTED, FIXED):
        raise UserError(f"Pitch is tracked as “{FITTED}” or “{FIXED}”, not “{options.pitch}”.")
    if options.pitch == FIXED:
        return {}
    given, spoken = {}, defaultdict(list)
    for speaker, floor, ceiling in options.pitch_ranges:
        check_range(floor, ceiling)
        given[speaker] = PitchRange(floor, ceiling, fitted=False)
    for speaker, sound in zip(speakers, sounds, strict=True):
        spoken[speaker].append(sound)
    return {
        speaker: given.get(speaker, given.get(EVERY_SPEAKER)) or fit_range(map(Sound.frames, own))
        for speaker, own in spoken.items()
    }


def range_notes(ranges: Mapping[str, PitchRange], options: SpeechOptions) -> Iterator[str]:
    if not ranges:
        unused = " The ranges that you set are not used." * bool(options.pitch_ranges)
        floor, ceiling = contours.PITCH_RANGE
        yield f"Pitch: one pass, from {floor:g} to {ceiling:g} Hz for every speaker.{unused}"
        return
    chosen = [f"“{name}” ({each.words})" for name, each in ranges.items() if not each.fitted]
    how = [f"as you set it for {first_few(chosen, _LISTED)}"] * bool(chosen)
    if len(chosen) < len(ranges):
        how.append("otherwise fitted to the speaker" if chosen else "fitted to each speaker")
    yield f"Pitch: mains hum is removed first. The range is {', and '.join(how)}."
    named = (name for name, *_ in options.pitch_ranges if name != EVERY_SPEAKER)
    if unknown := [name for name in named if name not in ranges]:
        yield (
            f"No speaker is called {listed(unknown)}, so that pitch range is not used. "
            f"The speakers are {listed(ranges)}."
        )
