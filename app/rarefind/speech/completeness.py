"""Which words a labeller has been through, so that having no mark is itself a label."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.completeness import worked_on
from rarefind.data.ranges import in_ranges
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import ReadOptions
from rarefind.speech.alignment import Unaligned, Word, WordFinder, align, words_of
from rarefind.speech.tiers import CORRECTED, PREDICTED, VERDICTS, TierRoles
from rarefind.speech.tobi import TONE_PARTS, MarkKind, are_breaks, tidy

_EDGE_PARTS: tuple[MarkKind, ...] = ("phrase", "boundary")
# A tier of ours that says which words a person has been through, and for what.
DONE_TIER = "done" + VERDICTS
DONE_PARTS = {"all": TONE_PARTS, "accent": TONE_PARTS[:1], "edge": _EDGE_PARTS}
_LONGEST_RUN = 50  # words: nobody says so many without an accent, or without ending a phrase


@dataclass(frozen=True, eq=False)
class Transcript:
    """One recording's words, with their tones and breaks."""

    words: list[Word]
    unaligned: list[Unaligned]
    tones: Tier | None
    breaks: Tier | None
    only_decided: bool  # its breaks are an export's, for a file that had none
    done: dict[int, set[MarkKind]]  # by word: what the DONE_TIER says
    only_done: bool  # its tones were exported with that tier, so that nothing else is complete

    def checked_like(self, checked: Iterable[Iterable[MarkKind]]) -> "Transcript":
        """With each word checked for these parts, besides what is done."""
        pairs = enumerate(zip(self.words, checked, strict=True))
        words = [replace(w, checked={*own, *self.done.get(at, ())}) for at, (w, own) in pairs]
        return replace(self, words=words)


def transcribe(annotation: Annotation, roles: TierRoles) -> Transcript:
    words = words_of(annotation.tier(roles.words))
    tones, breaks = annotation.tier(roles.tones), annotation.tier(roles.breaks)
    said = [tier for tier in annotation.tiers if tier.name.startswith(DONE_TIER)]
    return Transcript(
        words,
        align(words, in_use(tones), breaks),
        tones,
        breaks,
        _are_only_decided(annotation, breaks),
        _done(words, said),
        bool(said) and tones is not None and CORRECTED in tones.name,
    )


def _are_only_decided(annotation: Annotation, breaks: Tier | None) -> bool:
    originals = (t for t in annotation.tiers if CORRECTED not in t.name and PREDICTED not in t.name)
    corrected = breaks is not None and CORRECTED in breaks.name
    return corrected and not any(are_breaks(filter(None, map(tidy, t.labels))) for t in originals)


def _done(words: list[Word], tiers: list[Tier]) -> dict[int, set[MarkKind]]:
    done: dict[int, set[MarkKind]] = {}
    for tier in tiers:
        finder = WordFinder(words)
        for start, end, text in tier.members:
            if text in DONE_PARTS and (at := finder.containing((start + end) / 2)) is not None:
                done.setdefault(at, set()).update(DONE_PARTS[text])
    return done


def in_use(tier: Tier | None) -> Tier | None:
    """An empty tier has not been labelled yet; it does not say that there is nothing to label."""
    return tier if tier and any(map(str.strip, tier.labels)) else None


def mark_checked(transcripts: Sequence[Transcript], options: ReadOptions) -> None:
    """Fill in `Word.checked`. A tier of tones may hold only accents, or only edge tones."""

    def worked(*parts: MarkKind, to_the_end: bool = False) -> list[np.ndarray]:
        holding = [_holding(each.words, parts) for each in transcripts]
        pairs = zip(worked_words(holding, to_the_end), holding, strict=True)
        return [found & ~_in_long_runs(each) for found, each in pairs]

    tones = worked(*TONE_PARTS)  # which says where the labeller stopped, for both kinds
    accents, edges = worked("accent", to_the_end=True), worked(*_EDGE_PARTS, to_the_end=True)
    for index, (each, breaks) in enumerate(zip(transcripts, worked("break"), strict=True)):
        ends_phrases = _holding(each.words, _EDGE_PARTS).any()
        toned = tones[index] & _holding(each.words, TONE_PARTS).any() & (not each.only_done)
        broken = breaks & _holding(each.words, ("break",)).any() & (not each.only_decided)
        _check(each, "tones", ("accent",), toned & accents[index], options)
        _check(each, "tones", _EDGE_PARTS, toned & edges[index] & ends_phrases, options)
        _check(each, "breaks", ("break",), broken, options)
        for at, parts in each.done.items():
            each.words[at].checked.update(parts)


def worked_words(holding: Sequence[np.ndarray], to_the_end: bool = False) -> list[np.ndarray]:
    """For each recording, from the words that hold a label, those that lie in no unread gap.

    A gap is judged within its recording, and again among all of them laid end to end, since a
    short recording says little about how dense its labels should be. An unread or half-read
    recording casts no doubt on the first words of the next. An unread one does on the last words
    of the one before, where the labeller may have stopped, unless `to_the_end`.
    """
    among_all = _worked_end_to_end(holding)
    begun = [
        each if part.any() else each[:0] for each, part in zip(holding, among_all, strict=True)
    ]
    among_begun = _worked_end_to_end(begun)
    to_last_label = _worked_end_to_end([np.trim_zeros(each, "b") for each in begun])
    found = []
    for index, (each, part) in enumerate(zip(holding, among_all, strict=True)):
        if each.any():
            spared, first = among_begun[index] & to_the_end, int(each.argmax())
            spared[:first] |= to_last_label[index][:first]
            part = (part | spared) & _worked(each)
        found.append(part)
    return found


def _worked_end_to_end(holding: Sequence[np.ndarray]) -> list[np.ndarray]:
    together = _worked(np.concatenate([np.zeros(0, bool), *holding]))
    return np.split(together, np.cumsum([len(each) for each in holding])[:-1])


def _worked(holding: np.ndarray) -> np.ndarray:
    return in_ranges(worked_on(np.flatnonzero(holding), len(holding)), np.arange(len(holding)))


def _in_long_runs(holding: np.ndarray) -> np.ndarray:
    """However few the marks, and so however little their density tells."""
    run = np.cumsum(holding)
    return ~holding & (np.bincount(run)[run] > _LONGEST_RUN)


def _holding(words: list[Word], parts: tuple[MarkKind, ...]) -> np.ndarray:
    return np.array([any(part in word.marks for part in parts) for word in words], bool)


def _check(
    each: Transcript,
    role: str,
    parts: tuple[MarkKind, ...],
    found: np.ndarray,
    options: ReadOptions,
) -> None:
    tier = each.tones if role == "tones" else each.breaks
    named = {name.casefold() for name, _ in options.checked}  # by its own name, or by its role
    name = tier.name if tier and tier.name.casefold() in named else role
    choice = options.checked_for(name) if tier else "none"
    if choice == "labelled":  # no further than the first label and the last
        holding = _holding(each.words, TONE_PARTS if role == "tones" else parts)
        found = found & (np.cumsum(holding) > 0) & (np.cumsum(holding[::-1])[::-1] > 0)
    elif choice:
        found = np.full(len(found), choice == "all")
    for word, checked in zip(each.words, found.tolist(), strict=True):
        (word.checked.update if checked else word.checked.difference_update)(parts)
