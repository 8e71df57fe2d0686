"""The things to be classified in one recording: words, a tier's intervals, or all of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from rarefind.data.ranges import runs_of
from rarefind.data.recordings import Annotation, Recording, Recordings, Tier
from rarefind.data.source import ReadOptions, SpeechOptions
from rarefind.data.table import Column
from rarefind.speech import tobi
from rarefind.speech.alignment import Unaligned, Word, WordFinder, words_of
from rarefind.speech.completeness import Transcript, in_use, mark_checked, transcribe, worked_words
from rarefind.speech.context import ITEM, SPANS, lone_spans, word_spans
from rarefind.speech.misspellings import misspelt_tones
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import TierRoles
from rarefind.speech.tobi import tidy

_AROUND_A_POINT = 0.15  # seconds each side, where there are no words
_ON_THE_EDGE = 0.02  # seconds from the end of a word, within which a point is about that end


@dataclass(frozen=True, eq=False)
class SpeechItem:
    spans: np.ndarray  # see context.word_spans
    word: str
    label: str  # empty where it is not known


@dataclass
class RecordingItems:
    items: list[SpeechItem] = field(default_factory=list)
    unaligned: list[Unaligned] = field(default_factory=list)
    lacking: str = ""  # what the recording would need for its items to have labels
    unread: list[list[Word]] = field(default_factory=list)  # runs that nobody has labelled yet
    done: dict[str, int] = field(default_factory=dict)  # words labelled, by the role of each tier
    words: int = 0


@dataclass(frozen=True, eq=False)
class ItemRows:
    """The items of many recordings, as columns."""

    recording: np.ndarray
    spans: np.ndarray
    word: Column
    label: Column

    @classmethod
    def of(cls, items: Sequence[tuple[int, SpeechItem]]) -> "ItemRows":
        return cls(
            np.array([index for index, _ in items], np.int32),
            np.array([item.spans for _, item in items]).reshape(-1, SPANS, 2),
            text_column("word", [item.word for _, item in items], identifies=True),
            text_column("label", [item.label for _, item in items]),
        )

    def identifiers(self, recordings: Recordings) -> tuple[Column, ...]:
        files = [recordings.recordings[index].name for index in self.recording]
        start, end = self.spans[:, ITEM].T.copy()
        times = Column("start", start, identifies=True), Column("end", end, identifies=True)
        return text_column("file", files, identifies=True), *times, self.word


def text_column(name: str, texts: Sequence[str], identifies: bool = False) -> Column:
    names = sorted(set(texts) - {""})
    codes = {text: code for code, text in enumerate(names)} | {"": -1}
    return Column(name, None, np.array([codes[t] for t in texts], np.int32), (*names,), identifies)


def find_items(
    annotations: Sequence[Annotation],
    roles: Sequence[TierRoles],
    options: SpeechOptions,
    read: ReadOptions,
    corrected: dict[int, tuple[Annotation, TierRoles]] | None = None,
) -> list[RecordingItems]:
    """For each recording. Where labels are lacking, every word is an item, for a model to label.

    `corrected` holds the recordings that a person has changed. How far the labelling went is
    still judged from the files, so that taking a label away opens no gap.
    """
    if options.tier:
        as_read = dict(enumerate(zip(annotations, roles, strict=True)))
        return _of_tiers(list((as_read | (corrected or {})).values()), options)
    transcripts = list(map(transcribe, annotations, roles))
    # What is said of the task is said of its tiers.
    mark_checked(transcripts, read.with_checked("", read.checked_for(options.task or "")))
    misspelt = misspelt_tones(word for each in transcripts for word in each.words)
    for index, pair in (corrected or {}).items():
        checked = [word.checked for word in transcripts[index].words]
        transcripts[index] = transcribe(*pair).checked_like(checked)
    if corrected:  # which may have given a rare tone enough words
        misspelt &= misspelt_tones(word for each in transcripts for word in each.words)
    return [_of_task(each, options, misspelt) for each in transcripts]


def whole_item(recording: Recording, label: str = "") -> SpeechItem:
    return SpeechItem(lone_spans(0, recording.seconds), "", label)


def tier_labels(annotations: Sequence[Annotation], name: str | None) -> list[str]:
    tiers = filter(None, (annotation.tier(name) for annotation in annotations))
    return [tidy(label) for tier in tiers for label in tier.labels if label.strip()]


def _of_task(transcript: Transcript, options: SpeechOptions, misspelt: set[str]) -> RecordingItems:
    words, task = transcript.words, TASKS[options.task or ""].hook
    if not words:
        return RecordingItems(lacking="words")
    labelled = in_use(transcript.tones) or (task.phrasing and in_use(transcript.breaks))
    telling = {"phrase", "boundary", "break"} if task.at_the_end else {"accent"}
    unread = [not _is_labelled(word, telling) for word in words]
    done = {}
    if transcript.tones:
        done["tones"] = sum(_is_labelled(word, telling - {"break"}) for word in words)
    if transcript.breaks and task.at_the_end:
        done["breaks"] = sum(_is_labelled(word, {"break"}) for word in words)
    if not labelled and (all(unread) or task.parts):
        return replace(_unlabelled(words, "tones"), done=done, words=len(words))
    runs = [words[start:stop] for start, stop in runs_of(np.array(unread)).tolist()]
    found = RecordingItems([], [*transcript.unaligned], "", runs, done, len(words))
    for spans, word, is_unread in zip(word_spans(words), words, unread, strict=True):
        slips = [part for part in word.marks if word.label(part) in misspelt]
        found.unaligned += (Unaligned.not_tobi(word.marks[part]) for part in slips)
        if task.about(word) or (is_unread and options.applying):
            label = task.classify(word) if set(slips).isdisjoint(task.parts) else ""
            found.items.append(SpeechItem(spans, word.text, label))
    return found


def _is_labelled(word: Word, parts: set[str]) -> bool:
    """Whether it has one of these marks, or is known to have none."""
    return not parts.isdisjoint((*word.checked, *word.marks))


def _of_tiers(
    pairs: list[tuple[Annotation, TierRoles]], options: SpeechOptions
) -> list[RecordingItems]:
    labels = tier_labels([annotation for annotation, _ in pairs], options.tier)
    queried = tobi.are_tones(labels) or tobi.are_breaks(labels)
    classes = {label: tobi.class_of(label) if queried else label for label in set(labels)}
    every = []
    for annotation, roles in pairs:
        words, tier = words_of(annotation.tier(roles.words)), in_use(annotation.tier(options.tier))
        if tier is None:
            every.append(_unlabelled(words, f"labels in a tier “{options.tier}”"))
            continue
        found = _points(tier, words) if tier.points else _intervals(tier, words)
        found.items = [replace(item, label=classes[item.label]) for item in found.items]
        if options.applying:
            found.items += _unread(found.items, words)
            found.items.sort(key=lambda item: item.spans[ITEM, 0])
        every.append(found)
    return every


def _unread(items: list[SpeechItem], words: list[Word]) -> list[SpeechItem]:
    """The words that the labeller of a tier did not reach, to stand in for its items."""
    middles = [(word.start + word.end) / 2 for word in words]
    holding, finder = np.zeros(len(words), bool), WordFinder(words)
    for start, end in (item.spans[ITEM] for item in items):
        holding[slice(*np.searchsorted(middles, (start, end)))] = True
        if (index := finder.containing((start + end) / 2)) is not None:
            holding[index] = True
    (worked,) = worked_words([holding])
    every = _unlabelled(words, "").items
    return [item for item, done in zip(every, worked, strict=True) if not done]


def _unlabelled(words: list[Word], lacking: str) -> RecordingItems:
    placed = zip(word_spans(words), words, strict=True)
    items = [SpeechItem(spans, word.text, "") for spans, word in placed]
    return RecordingItems(items, lacking=lacking if words else f"words and no {lacking}")


def _intervals(tier: Tier, words: list[Word]) -> RecordingItems:
    found, finder, every = RecordingItems(), WordFinder(words), word_spans(words)
    for start, end, text in tier.members:
        if label := tidy(text):
            index = finder.containing((start + end) / 2)
            spans = lone_spans(start, end) if index is None else every[index].copy()
            spans[ITEM] = start, end
            found.items.append(SpeechItem(spans, "" if index is None else words[index].text, label))
    return found


def _points(tier: Tier, words: list[Word]) -> RecordingItems:
    """A point stands for its word: where exactly it was put would hint at its label."""
    found, every = RecordingItems(), word_spans(words)
    kept: dict[int, str] = {}
    marks = zip(tier.ends, map(tidy, tier.labels), words_of_points(tier, words), strict=True)
    for time, label, index in (mark for mark in marks if mark[1]):
        if not words:
            found.items.append(SpeechItem(lone_spans(*around_point(time)), "", label))
        elif index is None:
            found.unaligned.append(Unaligned(time, f"{label} is not in a word"))
        elif index in kept:
            why = f"is a second label on “{words[index].text}”, which keeps {kept[index]}"
            found.unaligned.append(Unaligned(time, f"{label} {why}"))
        else:
            kept[index] = label
            found.items.append(SpeechItem(every[index], words[index].text, label))
    return found


def around_point(time: float) -> tuple[float, float]:
    return max(time - _AROUND_A_POINT, 0), time + _AROUND_A_POINT


def words_of_points(points: Tier, words: list[Word]) -> list[int | None]:
    """Each point's word. Where most points lie at the ends of words, they are about the ends."""
    finder = WordFinder(words)
    ending = [finder.ending(time) for time in points.ends]
    misses = (
        abs(words[i].end - t) for i, t in zip(ending, points.ends, strict=True) if i is not None
    )
    at_ends = sum(miss < _ON_THE_EDGE for miss in misses) > len(ending) / 2
    return [finder.holding("boundary" if at_ends else "accent", time) for time in points.ends]
