"""The things to be classified in one recording: words, a tier's intervals, or all of it."""

from dataclasses import dataclass, field

import numpy as np

from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import SpeechOptions
from rarefind.speech.places import ITEM, lone_place, word_places
from rarefind.speech.tiers import Roles
from rarefind.speech.tobi import TASKS, Stray, Word, WordFinder, align, tidy, words_of

_AROUND_A_POINT = 0.15  # seconds each side, where there are no words
_ON_THE_EDGE = 0.02


@dataclass(frozen=True, eq=False)
class Item:
    place: np.ndarray  # see places.word_places
    word: str
    label: str  # empty where it is not known


@dataclass
class Found:
    items: list[Item] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    lacking: str = ""  # what the recording would need for its items to have labels


def find_items(annotation: Annotation, roles: Roles, options: SpeechOptions) -> Found:
    """Where the labels are lacking, every word is an item, so that a model can be applied."""
    words = words_of(annotation.tier(roles.words))
    if options.tier:
        tier = _in_use(annotation.tier(options.tier))
        if tier is None:
            return _unlabelled(words, f"labels in a tier “{options.tier}”")
        return _points(tier, words) if tier.points else _intervals(tier, words)
    if not words:
        return Found(lacking="words")
    task = TASKS[options.task or ""].hook
    tones, breaks = (_in_use(annotation.tier(name)) for name in (roles.tones, roles.breaks))
    if not (tones or (breaks and task.phrasing)):
        return _unlabelled(words, "tones")
    strays = align(words, tones, breaks)
    labelled = zip(word_places(words), words, map(task.classify, words), strict=True)
    return Found(
        [Item(place, word.text, label) for place, word, label in labelled if label], strays
    )


def whole_item(seconds: float, label: str) -> Item:
    return Item(lone_place(0, seconds), "", label)


def _in_use(tier: Tier | None) -> Tier | None:
    """An empty tier has not been labelled yet; it does not say that there is nothing to label."""
    return tier if tier and any(map(str.strip, tier.labels)) else None


def _unlabelled(words: list[Word], lacking: str) -> Found:
    items = [Item(place, w.text, "") for place, w in zip(word_places(words), words, strict=True)]
    return Found(items, lacking=lacking if words else f"words and no {lacking}")


def _intervals(tier: Tier, words: list[Word]) -> Found:
    found, finder, places = Found(), WordFinder(words), word_places(words)
    for start, end, label in zip(tier.starts, tier.ends, map(tidy, tier.labels), strict=True):
        if label:
            index = finder.containing((start + end) / 2)
            place = lone_place(start, end) if index is None else places[index].copy()
            place[ITEM] = start, end
            found.items.append(Item(place, "" if index is None else words[index].text, label))
    return found


def _points(tier: Tier, words: list[Word]) -> Found:
    """A point stands for its word: where exactly it was put would hint at its label."""
    found, places = Found(), word_places(words)
    kept: dict[int, str] = {}
    marks = zip(tier.ends, map(tidy, tier.labels), holders(tier, words), strict=True)
    for time, label, index in (mark for mark in marks if mark[1]):
        if not words:
            found.items.append(Item(lone_place(*around(time)), "", label))
        elif index is None:
            found.strays.append(Stray(time, f"{label} is not in a word"))
        elif index in kept:
            why = f"is a second label on “{words[index].text}”, which keeps {kept[index]}"
            found.strays.append(Stray(time, f"{label} {why}"))
        else:
            kept[index] = label
            found.items.append(Item(places[index], words[index].text, label))
    return found


def around(time: float) -> tuple[float, float]:
    return max(time - _AROUND_A_POINT, 0), time + _AROUND_A_POINT


def holders(points: Tier, words: list[Word]) -> list[int | None]:
    """Each point's word. Where most points lie at the ends of words, they are about the ends."""
    finder = WordFinder(words)
    ending = [finder.ending(time) for time in points.ends]
    misses = (
        abs(words[i].end - t) for i, t in zip(ending, points.ends, strict=True) if i is not None
    )
    at_ends = sum(miss < _ON_THE_EDGE for miss in misses) > len(ending) / 2
    return [finder.holding("boundary" if at_ends else "accent", time) for time in points.ends]
