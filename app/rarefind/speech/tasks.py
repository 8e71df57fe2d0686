"""The six ToBI tasks: which words each is about, and the class that it gives them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rarefind.core.methods import Catalogue, Method
from rarefind.speech.alignment import Word
from rarefind.speech.tobi import ACCENTS, PAIRS, PHRASE_ACCENTS, MarkKind

# What a word may be corrected to under a task, whether or not the corpus has it yet.
CLASSES = {
    "accent-type": (*ACCENTS, "unaccented"),
    "phrase-accent": PHRASE_ACCENTS,
    "boundary-tone": PAIRS,
}


@dataclass(frozen=True)
class TobiTask:
    classify: Callable[[Word], str]  # "" where the word has no class that is known
    region: Literal["word", "syllable", "boundary", "edge"]  # where the paper's features look
    detects: str | None = None  # the class that a detection task looks for
    after: str | None = None  # the task that finds the words to which this one applies
    unless: str | None = None  # the task that finds those to which it does not
    parts: tuple[MarkKind, ...] = ()  # the marks that spell the class
    about: Callable[[Word], bool] = lambda _: True  # which words are its items

    @property
    def phrasing(self) -> bool:
        """Whether its class is a matter of breaks, and not of tones."""
        return self.region == "boundary"

    @property
    def role(self) -> str:
        """Of the tier that holds its class."""
        return "breaks" if self.phrasing else "tones"

    @property
    def at_the_end(self) -> bool:
        """Whether it is about the end of a word, and not its accent."""
        return self.region in ("boundary", "edge")


def _accent(word: Word) -> str:
    return {True: "accented", False: "unaccented", None: ""}[word.has("accent")]


def _intonational(word: Word) -> str:
    return "break 4" if word.levels == {4} else "" if 4 in word.levels else "break 0-3"


def _intermediate(word: Word) -> str:
    return "break 3" if word.levels == {3} else "break 0-2" if word.levels == {1} else ""


def _pair(word: Word) -> str:
    types = [word.type_of(part) for part in ("phrase", "boundary") if part in word.marks]
    return "".join(types) if word.levels == {4} and word.has("boundary") and all(types) else ""


TASKS = Catalogue(
    "ToBI task",
    Method(
        "accent",
        "Accented or not",
        "Pitch accent detection, on every word.",
        TobiTask(_accent, "word", "accented"),
    ),
    Method(
        "intermediate-boundary",
        "Intermediate phrase end",
        "Intermediate phrase detection: break 3, among words that end no intonational phrase.",
        TobiTask(
            _intermediate,
            "boundary",
            "break 3",
            unless="intonational-boundary",
            about=lambda w: w.level != 4,
        ),
    ),
    Method(
        "intonational-boundary",
        "Intonational phrase end",
        "Intonational phrase detection: break 4, on every word.",
        TobiTask(_intonational, "boundary", "break 4"),
    ),
    Method(
        "accent-type",
        "Accent type",
        "Pitch accent classification: H*, L+H* and so on, on accented words.",
        TobiTask(
            lambda w: w.type_of("accent"),
            "syllable",
            after="accent",
            parts=("accent",),
            about=lambda w: "accent" in w.marks,
        ),
    ),
    Method(
        "phrase-accent",
        "Phrase accent",
        "H-, !H- or L-, on words that end an intermediate phrase only.",
        TobiTask(
            lambda w: w.type_of("phrase") if w.levels == {3} else "",
            "edge",
            after="intermediate-boundary",
            unless="intonational-boundary",
            parts=("phrase",),
            about=lambda w: w.level == 3 and "phrase" in w.marks,
        ),
    ),
    Method(
        "boundary-tone",
        "Boundary tone",
        "The phrase accent and boundary tone pair, on words that end an intonational phrase.",
        TobiTask(
            _pair,
            "edge",
            after="intonational-boundary",
            parts=("phrase", "boundary"),
            about=lambda w: w.level == 4 and "boundary" in w.marks,
        ),
    ),
)
