"""Synthetic ToBI recordings: espeak-ng's words, given by Praat the melody that their labels ask.

Needs the espeak-ng program. A few labels are written wrongly on purpose, to be found in review.
"""

import io
import random
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import parselmouth
import soundfile
from parselmouth.praat import call

from rarefind.data.recordings import Annotation, Tier
from rarefind.formats.speech.textgrid import textgrid_text

RATE = 16_000
RECORDINGS = 12  # of each voice
WRONG_LABELS = 0.04
# espeak-ng's variant, the middle of the pitch range in Hz, and the range against the usual one.
VOICES = {
    "voice1": ("m1", 105, 1.0),
    "voice2": ("f2", 205, 1.15),
    "voice3": ("m3", 122, 0.8),
    "voice4": ("f4", 180, 0.9),
    "voice5": ("m7", 135, 1.2),
    "voice6": ("f3", 225, 0.75),
}
NEW_VOICE = ("m2", 115, 1.0)

# Each label's share, and its targets: seconds from the stressed vowel, and semitones.
ACCENTS = {
    "H*": (46, ((-0.10, 1.5), (0.03, 4.0))),
    "!H*": (22, ((-0.10, 1.5), (0.03, 1.0))),
    "L+H*": (14, ((-0.10, -1.5), (0.06, 6.0))),
    "L*": (8, ((-0.08, -1.5), (0.03, -3.5))),
    "L*+H": (6, ((-0.06, -2.0), (0.02, -2.5), (0.16, 4.0))),
    "H+!H*": (4, ((-0.13, 5.0), (0.02, 0.5))),
}
# Semitones shortly before the voice stops, and as it stops.
PHRASE_ACCENTS = {"L-": (55, (-2.5, -3.0)), "H-": (27, (4.0, 4.0)), "!H-": (18, (1.0, 0.7))}
PAIRS = {
    "L-L%": (46, (-3.0, -5.5)),
    "L-H%": (22, (-3.0, 3.0)),
    "H-H%": (13, (4.0, 8.5)),
    "H-L%": (12, (4.0, 3.5)),
    "!H-L%": (7, (1.0, 0.5)),
}
SMALL_WORDS = {"the", "a", "by", "in", "on", "and", "of", "our", "my", "we", "you", "will", "is"}
PHRASES = (
    ("in the morning", "on Monday", "early in June", "when we arrive", "by noon", "in a while"),
    ("the lorry driver", "my older brother", "our neighbour", "a weary miner", "the young lawyer"),
    ("will borrow a ladder", "is mending the wall", "will bring the lemons", "is rowing home"),
    ("by the river", "in the yellow barn", "near the mill", "on the narrow lane", "all alone"),
)


@dataclass
class Word:
    text: str
    accent: str = ""
    edge: str = ""

    @property
    def level(self) -> int:
        return 4 if "%" in self.edge else 3 if self.edge else 1


def draw(labels: dict, chance: random.Random) -> str:
    return chance.choices(list(labels), [share for share, _ in labels.values()])[0]


def sentence(chance: random.Random) -> list[Word]:
    words: list[Word] = []
    for number, phrases in enumerate(PHRASES, 1):
        phrase = [Word(text) for text in chance.choice(phrases).split()]
        for word in phrase:
            if word is phrase[-1] or chance.random() < (0.03 if word.text in SMALL_WORDS else 0.7):
                word.accent = draw(ACCENTS, chance)
        ending = PAIRS if number == len(PHRASES) or chance.random() < 0.35 else PHRASE_ACCENTS
        phrase[-1].edge = draw(ending, chance)
        words += phrase
    return words


@cache
def spoken(text: str, variant: str, speed: int) -> np.ndarray:
    text = {"a": "[[@]]", "the": "[[D@]]"}.get(text, text)
    command = ["espeak-ng", "-v", f"en-us+{variant}", "-s", str(speed), "--stdout", text]
    samples, rate = soundfile.read(io.BytesIO(subprocess.check_output(command)))
    samples = parselmouth.Sound(samples, rate).resample(RATE).values[0]
    loud = np.flatnonzero(np.abs(samples) > 0.06 * np.abs(samples).max())
    samples = samples[loud[0] : loud[-1]]
    ramp = np.minimum(np.arange(len(samples)) / 60, 1)
    return samples * ramp * ramp[::-1] / samples.std()


def landmarks(samples: np.ndarray) -> tuple[float, float]:
    """When the stressed vowel is, and when the voice stops."""
    energy = np.convolve(samples**2, np.hanning(RATE // 10), "same")
    vowel = max(energy[: int(len(energy) * 0.55)].argmax(), len(energy) // 4)
    return vowel / RATE, np.flatnonzero(energy > 0.04 * energy.max())[-1] / RATE


def record(voice: tuple[str, float, float], chance: random.Random) -> tuple[np.ndarray, Annotation]:
    variant, middle, reach = voice
    pieces, now = [np.zeros(RATE // 5)], 0.2
    targets, words, tones, breaks = [(0.0, 0.0)], [(0.0, now, "")], [], []
    for word in sentence(chance):
        speed = (270 if word.text in SMALL_WORDS else 215) - 20 * bool(word.accent)
        speed += chance.choice((-20, 0, 20)) - {1: 0, 3: 30, 4: 45}[word.level]
        samples = spoken(word.text, variant, speed)
        gain = chance.gauss(0, 2) + 3 * bool(word.accent) - 2 * (word.text in SMALL_WORDS)
        pieces.append(samples * 10 ** (gain / 20))
        vowel, stop = (now + time for time in landmarks(samples))
        end = round(now + len(samples) / RATE, 6)
        if word.accent:
            delay, size = chance.gauss(0, 0.02), chance.gauss(1, 0.22)
            targets += [(vowel + t + delay, size * st) for t, st in ACCENTS[word.accent][1]]
            wrong = chance.random() < WRONG_LABELS
            tones.append((round(vowel, 3), draw(ACCENTS, chance) if wrong else word.accent))
        else:
            targets.append((vowel, 0.0))
        if word.edge:
            before, last = (PAIRS | PHRASE_ACCENTS)[word.edge][1]
            targets += [(max(stop - 0.1, (targets[-1][0] + stop) / 2), before), (stop, last)]
            tones.append((end, word.edge))
        words.append((now, end, word.text))
        breaks.append((end, str(word.level)))
        pause = chance.choice({1: (0,), 3: (0, 0, 0, 0.06), 4: (0, 0.08, 0.18, 0.3)}[word.level])
        if pause:
            pieces.append(np.zeros(round(pause * RATE)))
            words.append((end, round(end + pause, 6), ""))
        now = words[-1][1]
    samples = np.concatenate([*pieces, pieces[0]])
    span = (0.0, len(samples) / RATE)
    words.append((now, span[1], ""))
    melody = [
        (time, middle * 2 ** ((reach * (st + chance.gauss(0, 0.7)) - 0.3 * time) / 12))
        for time, st in targets
    ]

    def points(name: str, marks: list[tuple[float, str]]) -> Tier:
        times, labels = zip(*marks, strict=True)
        return Tier(name, True, span, times, times, labels)

    word_tier = Tier("words", False, span, *zip(*words, strict=True))
    tiers = (points("tones", tones), word_tier, points("breaks", breaks))
    return sung(samples, melody), Annotation(span, tiers)


def sung(samples: np.ndarray, melody: list[tuple[float, float]]) -> np.ndarray:
    sound = parselmouth.Sound(samples / np.abs(samples).max() * 0.6, RATE)
    manipulation = call(sound, "To Manipulation", 0.01, 60, 400)
    tier = call("Create PitchTier", "melody", 0, sound.duration)
    for time, hertz in melody:
        call(tier, "Add point", time, hertz)
    call([tier, manipulation], "Replace pitch tier")
    made = call(manipulation, "Get resynthesis (overlap-add)").values[0]
    return made + np.random.default_rng(len(made)).normal(0, 4e-4, len(made))


def save(path: Path, samples: np.ndarray, annotation: Annotation) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path.with_suffix(".ogg"), samples, RATE, compression_level=0.85)
    path.with_suffix(".TextGrid").write_bytes(textgrid_text(annotation).encode())


def main() -> None:
    chance = random.Random(0)
    labelled, new = (Path(__file__).parents[1] / name for name in ("speech", "speech_new"))
    for folder in (labelled, new):
        shutil.rmtree(folder, ignore_errors=True)
    for name, voice in VOICES.items():
        for number in range(1, RECORDINGS + 1):
            save(labelled / name / f"synthetic{number:02}", *record(voice, chance))
    for number in range(1, 4):
        samples, annotation = record(NEW_VOICE, chance)
        words_only = Annotation(annotation.span, annotation.tiers[1:2])
        save(new / f"voice7_synthetic{number}", samples, words_only)


if __name__ == "__main__":
    main()
