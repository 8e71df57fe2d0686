"""The six tasks' predictions, written as one ToBI transcription.

Each task is asked only where those before it allow, so the tones and the breaks cannot disagree.
What no task can say is written with ToBI's signs of doubt.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rarefind.data.recordings import Tier
from rarefind.speech.intervals import Span, merged_point_tier
from rarefind.speech.tasks import TASKS
from rarefind.speech.tobi import SOME_ACCENT, SOME_BOUNDARY_TONE, SOME_PHRASE_ACCENT, tone_parts

Placer = Callable[[Sequence[Span]], list[float]]  # where in each word its accent goes
NO_BREAK_KNOWN = "?"


@dataclass(frozen=True)
class PredictedWord:
    span: Span
    classes: Mapping[str, str] = field(default_factory=dict)  # by task
    # The tasks that the file's own labels show to be about this word.
    vouched: Collection[str] = ()

    def applies(self, task: str) -> bool | None:
        """Whether the word is one that a task is about. None if nothing tells."""
        own = TASKS[task].hook
        if own.unless and self.found(own.unless):
            return False
        if own.after and own.after in self.classes:
            return self.found(own.after)
        return (task in self.vouched or (not own.after and own.unless in self.classes)) or None

    def found(self, task: str) -> bool:
        return self.classes.get(task) == TASKS[task].hook.detects

    def type_under(self, task: str) -> str:
        return self.classes.get(task, "") if self.applies(task) else ""

    @property
    def accent(self) -> str:
        return self.type_under("accent-type") or SOME_ACCENT * self.found("accent")

    @property
    def ending(self) -> tuple[str, str]:
        """The edge tones and the break index."""
        pair = self.type_under("boundary-tone")
        if pair or self.found("intonational-boundary"):
            return completed(pair, 4), "4"
        doubt = "" if self.applies("intermediate-boundary") else "?"
        phrase = self.type_under("phrase-accent")
        if phrase or self.found("intermediate-boundary"):
            return completed(phrase, 3), "3" + doubt
        if "intermediate-boundary" in self.classes:
            return "", "1" + doubt
        return "", "1?" if "intonational-boundary" in self.classes else NO_BREAK_KNOWN


def completed(edge: str, level: int) -> str:
    """The edge tones that a break of this level calls for, keeping those that are given."""
    given = dict(tone_parts(edge) or ())
    phrase = given.get("phrase", SOME_PHRASE_ACCENT) * (level >= 3)
    return phrase + given.get("boundary", SOME_BOUNDARY_TONE) * (level == 4)


def predicted_tiers(
    words: Sequence[PredictedWord], tasks: Collection[str], span: Span, place: Placer
) -> list[Tier]:
    """The tones and, if a task is about them, the breaks."""
    accents = [(word.span, word.accent) for word in words]
    edges = [(word.span, word.ending[0]) for word in words]
    tiers = [tone_tier("tones", span, [*accents, *edges], place)]
    if any(TASKS[task].hook.phrasing for task in tasks):
        judged = words if any(word.classes for word in words) else ()
        tiers.append(merged_point_tier("breaks", span, ((w.span[1], w.ending[1]) for w in judged)))
    return tiers


def guessed_types(words: Sequence[PredictedWord], task: str) -> list[tuple[Span, str]]:
    """The type that each word would have, where nothing says whether it bears such a tone."""
    open_words = (word for word in words if word.applies(task) is None)
    return [(word.span, word.classes[task]) for word in open_words if task in word.classes]


def tone_tier(name: str, span: Span, labels: Iterable[tuple[Span, str]], place: Placer) -> Tier:
    """Accents go on the prominent syllable, and all else at the end of the word."""
    given = [(word, text) for word, text in labels if text]
    accents = [(word, text) for word, text in given if "*" in text]
    times = place([word for word, _ in accents])
    marks = [(time, text) for time, (_, text) in zip(times, accents, strict=True)]
    return merged_point_tier(
        name, span, marks + [(w[1], text) for w, text in given if "*" not in text]
    )
