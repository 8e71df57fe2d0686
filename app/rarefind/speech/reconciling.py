"""Corrected tones and breaks, made to agree for an export.

A correction changes one tier. Here the other follows, at the words that were corrected and at no
others: where a labeller's own tiers disagree, that is theirs to keep.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import SpeechOptions
from rarefind.speech import tobi
from rarefind.speech.alignment import Word
from rarefind.speech.completeness import Transcript, transcribe
from rarefind.speech.correcting import Correction, corrected_tiers, moves_among
from rarefind.speech.intervals import Interval, Span, merged_point_tier
from rarefind.speech.predicted_tiers import Placer, completed
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import TierRoles
from rarefind.speech.tobi import MarkKind

EDGE, BREAK = SpeechOptions("boundary-tone"), SpeechOptions("intonational-boundary")
_PERHAPS_A_PHRASE_ACCENT = "-?"


def reconciled(
    annotation: Annotation,
    roles: TierRoles,
    made: Sequence[Correction],
    before: Transcript,
    place: Placer,
) -> tuple[dict[str, Tier], TierRoles]:
    """As `corrected_tiers`. `before` is the recording as read, with its checked words marked."""
    copies, roles = corrected_tiers(annotation, roles, made)
    now = Annotation(annotation.span, (*copies.values(), *annotation.tiers))
    words = transcribe(now, roles).words
    moves = moves_among(made, annotation.tier(roles.words))
    made = [(o, label.moved(moves)) for o, label in made if o.task != WORD_TIMES]
    times = (Interval(word.start, word.end, "").moved(moves) for word in before.words)
    retimed = zip(before.words, times, strict=True)
    before = replace(before, words=[replace(w, start=t.start, end=t.end) for w, t in retimed])
    words = _without_transcribed(words, made)
    phrasing = {task.id for task in TASKS if task.hook.phrasing}
    ruled = {label[:2] for options, label in made if options.task in phrasing}
    following = list(_following(before, words, ruled))
    following.sort(key=lambda change: change[0].target)  # so that each tier is edited once
    more, roles = corrected_tiers(now, roles, following)
    copies |= more
    if (tones := copies.get(roles.tones or "")) and tones.points:
        copies[tones.name] = _with_accents_placed(tones, words, before.tones, place)
    return copies, roles


def _without_transcribed(words: list[Word], made: Sequence[Correction]) -> list[Word]:
    """A word whose tones and break were given together stands, in whatever scheme."""
    latest = {label[:2]: options for options, label in made}
    whole = {span for span, each in latest.items() if each.task == TRANSCRIPTION}
    return [word for word in words if (word.start, word.end) not in whole]


def _following(before: Transcript, words: list[Word], ruled: set[Span]) -> Iterator[Correction]:
    """The changes that those already made call for. A break that was `ruled` on, or changed, leads
    the tones, as it does in the tasks."""
    as_read = {(word.start, word.end): word for word in before.words}
    # A few edge tones in a tier that has none would be read as all that there are.
    has_edges = any(map(_edge, before.words))
    for word in words:
        old = as_read.get((word.start, word.end), word)
        edge, index = _edge(word), _spelt(word, "break")
        if index and (index != _spelt(old, "break") or (word.start, word.end) in ruled):
            tones, spelt = _led_by_break(word, old)
            wanted = tones if has_edges or edge else "", spelt
        elif edge != _edge(old):
            level = word.level_of_tones
            fits = index and level == (word.level if word.level >= 3 else 1)
            wanted = edge, index if fits else str(level)
        elif not before.breaks and len(levels := old.levels) == 1:
            wanted = edge, str(*levels)  # a new tier of breaks says what the tones did
        else:
            continue
        for options, text, present in zip((EDGE, BREAK), wanted, (edge, index), strict=True):
            if text != present:
                yield options, Interval(word.start, word.end, text)


def _led_by_break(word: Word, old: Word) -> tuple[str, str]:
    """A break that was only ruled out is written with a query."""
    index, phrase = _spelt(word, "break"), _spelt(word, "phrase")
    if index == tobi.BELOW_3:
        return "", "1?"
    if index != tobi.BELOW_4:
        return completed(_edge(word), word.level), index
    if old.levels in ({1}, {3}) and _edge(word) == _edge(old):
        return _edge(word), str(*old.levels)
    return phrase or _PERHAPS_A_PHRASE_ACCENT, tobi.AT_MOST_3


def _edge(word: Word) -> str:
    return _spelt(word, "phrase") + _spelt(word, "boundary")


def _spelt(word: Word, part: MarkKind) -> str:
    return word.marks[part].label if part in word.marks else ""


def _with_accents_placed(
    tones: Tier, words: list[Word], original: Tier | None, place: Placer
) -> Tier:
    """An accent that came of a class alone was put in the very middle of its word."""
    middles = {(word.start + word.end) / 2: (word.start, word.end) for word in words}
    known = set(original.ends) if original and original.points else set()
    marks = list(zip(tones.ends, tones.labels, strict=True))
    loose = [time for time, text in marks if "*" in text and time in middles and time not in known]
    moved = dict(zip(loose, place([middles[time] for time in loose]), strict=True))
    placed = ((moved.get(time, time) if "*" in text else time, text) for time, text in marks)
    return replace(merged_point_tier(tones.name, tones.span, placed), full_name=tones.full_name)
