"""Predictions as the tiers of each recording."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import SpeechOptions
from rarefind.data.table import Table
from rarefind.experiments.speech.verdicts import interval_at
from rarefind.speech.completeness import transcribe
from rarefind.speech.intervals import Interval, Span, label_tier
from rarefind.speech.predicted_tiers import (
    Placer,
    PredictedWord,
    guessed_types,
    predicted_tiers,
    tone_tier,
)
from rarefind.speech.retiming import Moves
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import PREDICTED, TierRoles

IF_ANY = ", if any"
# What is said where a task is predicted without the one that it leans on.
_WITHOUT = {
    ("accent", "accent-type"): "Accents are written X*?: their types take a model of accent-type.",
    ("intonational-boundary", "intermediate-boundary"): (
        "A word that ends no intonational phrase has the break 1?. It may be a 3, which takes a "
        "model of intermediate-boundary."
    ),
    ("intermediate-boundary", "intonational-boundary"): (
        "A break 3? or 1? may be a 4, which takes a model of intonational-boundary."
    ),
    ("intonational-boundary", "boundary-tone"): (
        "The tones at a break 4 are written X-?X%?: their types take a model of boundary-tone."
    ),
    ("intermediate-boundary", "phrase-accent"): (
        "The tone at a break 3 is written X-?: its type takes a model of phrase-accent."
    ),
}


@dataclass(frozen=True, eq=False)
class RowPredictions:
    table: Table
    classes: Mapping[int, str]  # by row


def target_name(options: SpeechOptions) -> str:
    """What the tiers that are added for a target are called after."""
    return options.task or options.tier or options.labels_column or "class"


class PredictedTiers:
    """Every recording gets the same tiers, so that one Praat script can go through the lot."""

    def __init__(self, predictions: Sequence[RowPredictions], annotations: list[Annotation]):
        self._labels: dict[SpeechOptions, dict[str, list[Interval]]] = {}
        self._known: set[tuple[str, str, Span]] = set()  # (task, recording, word) with a class
        self._tasks: dict[str, SpeechOptions] = {}
        for each in predictions:
            options = each.table.speech
            assert options
            if options.task:  # a task's held-out predictions and its model's go in one tier
                options = self._tasks.setdefault(options.task, options)
            by_file = self._labels.setdefault(options, defaultdict(list))
            for row, text in each.classes.items():
                file, label = interval_at(each.table, row, text)
                by_file[file].append(label)
                if options.task and each.table["label"].text(row):
                    self._known.add((options.task, file, label[:2]))
        self._as_points = {each for each in self._labels if _holds_points(each, annotations)}
        # A study predicts types only where the labels have such a tone; a model does so anywhere.
        self._guessed = [
            task
            for task, options in self._tasks.items()
            if (after := TASKS[task].hook.after) and after not in self._tasks and options.applying
        ]

    @property
    def notes(self) -> list[str]:
        """What the tasks at hand cannot know."""
        tasks = self._tasks
        notes = [
            text for (has, lacks), text in _WITHOUT.items() if has in tasks and lacks not in tasks
        ]
        return notes + [
            f"A model of {task} cannot tell which words bear such a tone: that takes one of "
            f"{TASKS[task].hook.after}. So “tones{PREDICTED}” has it only where the file's labels "
            f"do, and “{task}{IF_ANY}{PREDICTED}” has the type that each other word would have."
            for task in self._guessed
        ]

    def covers(self, recording: str) -> bool:
        return any(recording in by_file for by_file in self._labels.values())

    def of(
        self, recording: str, own: Annotation, roles: TierRoles, place: Placer, moves: Moves
    ) -> list[Tier]:
        tiers = list(self._of_tasks(recording, own, roles, place, moves)) if self._tasks else []
        for options, by_file in self._labels.items():
            name, labels = target_name(options), by_file.get(recording, [])
            if options in self._as_points:
                tiers.append(tone_tier(name, own.span, ((i[:2], i.text) for i in labels), place))
            elif not options.task:
                tiers.append(label_tier(name, own.span, labels))
        return [replace(tier, name=tier.name + PREDICTED) for tier in tiers]

    def _of_tasks(
        self, recording: str, own: Annotation, roles: TierRoles, place: Placer, moves: Moves
    ) -> Iterator[Tier]:
        classes: dict[Span, dict[str, str]] = defaultdict(dict)
        for task, options in self._tasks.items():
            for start, end, text in self._labels[options].get(recording, ()):
                classes[start, end][task] = text
        words, placed = [], {}
        for word in transcribe(own, roles).words:
            # The study may have been run before or after a boundary was moved.
            filed = word.start, word.end
            span = moves.get(word.start, word.start), moves.get(word.end, word.end)
            predicted = classes[filed] | classes[span]
            if (accent := word.marks.get("accent")) and span[0] < accent.time < span[1]:
                placed[span] = accent.time
            vouched = [
                task
                for task in predicted
                if any((task, recording, each) in self._known for each in (filed, span))
                or (TASKS[task].hook.parts and TASKS[task].hook.about(word))
            ]
            words.append(PredictedWord(span, predicted, vouched))

        def as_labelled(spans: Sequence[Span]) -> list[float]:
            """A labeller who has placed an accent knows the syllable better."""
            return [placed.get(span) or place([span])[0] for span in spans]

        yield from predicted_tiers(words, self._tasks, own.span, as_labelled)
        for task in self._guessed:
            yield tone_tier(task + IF_ANY, own.span, guessed_types(words, task), place)


def _holds_points(options: SpeechOptions, annotations: list[Annotation]) -> bool:
    """Whether a named tier is of tones on words, and not one that the files keep as intervals."""
    if not (options.tier and options.needs_pitch):
        return False
    tiers = filter(None, (annotation.tier(options.tier) for annotation in annotations))
    return all(tier.points for tier in tiers)
