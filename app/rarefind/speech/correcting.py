"""What a person's corrections come to: which stand, and the tiers and classes that they give."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import ReadOptions, SpeechOptions
from rarefind.speech import retiming, tobi
from rarefind.speech.alignment import Word, WordFinder, words_of
from rarefind.speech.completeness import DONE_PARTS, DONE_TIER, transcribe
from rarefind.speech.context import ITEM
from rarefind.speech.intervals import Interval, label_tier, stretched
from rarefind.speech.items import find_items
from rarefind.speech.tasks import TASKS
from rarefind.speech.tier_editing import (
    BREAK_INDICES,
    tone_of,
    with_breaks,
    with_classes,
    with_task_classes,
    with_tones,
)
from rarefind.speech.tiers import TierRoles
from rarefind.speech.word_labels import WordLabels, held_breaks, held_tones

_PART_TASKS = tuple(map(SpeechOptions, ("accent-type", "boundary-tone", "intonational-boundary")))

Correction = tuple[SpeechOptions, Interval]  # an item's new class, under a task or a tier


def corrected_tiers(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> tuple[dict[str, Tier], TierRoles]:
    """One copy of each tier that is changed, whether as itself or through the ToBI tasks.

    A tier that the recording lacked holds the changes and nothing else, and is given its role.
    """
    copies, changes = _retimed(annotation, roles, changes)
    annotation = replace(annotation, tiers=(*copies.values(), *annotation.tiers))
    for options, run in groupby(_to_apply(annotation, roles, changes), lambda change: change[0]):
        words, labels = words_of(annotation.tier(roles.words)), [label for _, label in run]
        if options.task == TRANSCRIPTION:
            at = {(word.start, word.end): index for index, word in enumerate(words)}
            wanted = {at[start, end]: WordLabels.parse(text) for start, end, text in labels}
            for role, write in (("tones", with_tones), ("breaks", with_breaks)):
                own = annotation.tier(getattr(roles, role)) or Tier(role, True, annotation.span)
                copies[own.name] = write(copies.get(own.name, own), words, wanted)
                roles = replace(roles, **{role: own.name})
            continue
        tier = tier_of(options, annotation, roles)
        if options.task:
            task = TASKS[options.task].hook
            tier = tier or Tier(task.role, True, annotation.span)
            copies[tier.name] = with_task_classes(copies.get(tier.name, tier), words, task, labels)
            roles = replace(roles, **{task.role: tier.name})
        elif tier:
            copies[tier.name] = with_classes(copies.get(tier.name, tier), words, labels)
    return copies, roles


def moves_among(changes: Iterable[Correction], words: Tier | None) -> dict[float, float]:
    moved = retiming.parse_moves(label for options, label in changes if options.task == WORD_TIMES)
    return retiming.possible(moved, words) if words else {}


def _retimed(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> tuple[dict[str, Tier], list[Correction]]:
    """The tiers that moved boundaries change, and the other changes at their new times."""
    tier = annotation.tier(roles.words)
    moves, others = moves_among(changes, tier), [c for c in changes if c[0].task != WORD_TIMES]
    if not (tier and moves):
        return {}, others
    words = words_of(tier)
    copies = {tier.name: stretched(retiming.with_boundaries_moved(tier, moves), tier.span)}
    for name, held in ((roles.tones, held_tones), (roles.breaks, held_breaks)):
        if marks := annotation.tier(name):
            copies[marks.name] = retiming.with_marks_moved(marks, held(words, marks), words, moves)

    def moved(options: SpeechOptions, label: Interval) -> Correction:
        own, times = annotation.tier(options.tier), moves
        if own and not own.points:  # its items are its own intervals
            times = retiming.possible(moves, own) if own.name in copies else {}
        return options, label.moved(times)

    return copies, [moved(*change) for change in others]


def done_tier(
    annotation: Annotation,
    roles: TierRoles,
    changes: Sequence[Correction],
    as_read: Sequence[Word] = (),
) -> Tier:
    """The words whose tones are known, even if they have none: by the changes, or as checked."""
    moves, known = moves_among(changes, annotation.tier(roles.words)), dict[tuple, set[str]]()
    for word in as_read:
        if parts := {p for p in ("accent", "edge") if word.checked.issuperset(DONE_PARTS[p])}:
            known[Interval(word.start, word.end, "").moved(moves)[:2]] = parts
    for options, label in _by_part(changes):
        if options.task and not (task := TASKS[options.task].hook).phrasing:
            place = label.moved(moves)[:2]
            known.setdefault(place, set()).add("edge" if task.at_the_end else "accent")
    done = (Interval(a, b, "all" if len(x) > 1 else min(x)) for (a, b), x in known.items())
    return label_tier(DONE_TIER, annotation.span, done)


def _by_part(changes: Iterable[Correction]) -> Iterator[Correction]:
    """With each transcription as what it says under the tasks, and without moved boundaries."""
    for options, label in changes:
        if options.task == TRANSCRIPTION:
            said = WordLabels.parse(label.text)
            accent = "unaccented" if said.accent == "" else said.accent
            parts = zip(_PART_TASKS, (accent, said.edge, said.index), strict=True)
            yield from ((task, label._replace(text=x)) for task, x in parts if x is not None)
        elif options.task != WORD_TIMES:
            yield options, label


def tier_of(options: SpeechOptions, annotation: Annotation, roles: TierRoles) -> Tier | None:
    """The tier that a correction under this task or tier changes."""
    name = getattr(roles, TASKS[options.task].hook.role) if options.task else options.tier
    return annotation.tier(name)


def _to_apply(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> list[Correction]:
    """In the order made, so that the latest stands. An accent that is taken away and given again
    keeps its place, and one of no type comes last, since it may turn intervals into points."""
    void = {
        (options, label)
        for options, label in overruled(annotation, roles, changes)
        if options.task and label.text in ("accented", "unaccented")
    }
    kept = (change for change in changes if change not in void)
    return sorted(kept, key=lambda change: change[1].text == "accented")


def overruled(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> set[Correction]:
    """Those whose mark was changed again later, under another task or tier."""
    finder, void = WordFinder(words_of(annotation.tier(roles.words))), set()
    earlier: dict[tuple[str, bool, int | None], list[Correction]] = {}
    if all(options.task in (TRANSCRIPTION, WORD_TIMES) for options, _ in changes):
        return set()
    for change, (options, (start, end, text)) in ((c, p) for c in changes for p in _by_part([c])):
        tier = tier_of(options, annotation, roles)
        task = TASKS[options.task].hook if options.task else None
        name = tier.name if tier else task.role if task else ""
        of_accent = not task.at_the_end if task else "*" in text or not tone_of(text)
        same = earlier.setdefault((name, of_accent, finder.containing((start + end) / 2)), [])
        void |= {old for old in same if old[0] != change[0] and not _allows(text, old[1].text)}
        same += [change] * (change[0].task != TRANSCRIPTION)  # the rest of that still stands
    return void


def _allows(later: str, earlier: str) -> bool:
    """Whether a class leaves an earlier one as it is, by saying the same or less."""
    later, earlier = BREAK_INDICES.get(later, later), BREAK_INDICES.get(earlier, earlier)
    if later == "accented":
        return bool(tone_of(earlier))
    if later in (tobi.BELOW_4, tobi.BELOW_3):
        return earlier[:1] <= later[-1]
    return later == earlier


def as_corrected(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction], read: SpeechOptions
) -> tuple[Annotation, TierRoles]:
    """The recording from which a task or tier takes its items."""
    if read.tier:  # an accent of no type is no item, and may turn intervals into points
        changes = [c for c in _to_apply(annotation, roles, changes) if c[1].text != "accented"]
    done = done_tier(annotation, roles, changes)
    copies, roles = corrected_tiers(annotation, roles, changes)
    tiers = (*copies.values(), *annotation.tiers, done)  # the first of a name is used
    return Annotation(annotation.span, tiers), roles


def changed_classes(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction], read: SpeechOptions
) -> dict[tuple[float, float], str]:
    """The new class of each item that the changes alter, by its times in the file."""
    changes = [change for change in changes if change[0].task != WORD_TIMES]
    old = _classes(annotation, roles, read)
    new = _classes(*as_corrected(annotation, roles, changes, read), read)
    return {at: new.get(at, "") for at in old | new if old.get(at) != new.get(at)}


def _classes(
    annotation: Annotation, roles: TierRoles, read: SpeechOptions
) -> dict[tuple[float, float], str]:
    """A word that is outside a task has the class that puts it outside, such as `unaccented`."""
    if not read.task:
        (found,) = find_items([annotation], [roles], read, ReadOptions())
        return {tuple(item.spans[ITEM].tolist()): item.label for item in found.items}
    own = TASKS[read.task].hook
    tasks = [TASKS[name].hook for name in (read.task, own.after, own.unless) if name]
    classes = {}
    for word in transcribe(annotation, roles).words:
        named = (task.classify(word) for task in tasks if task.about(word))
        classes[word.start, word.end] = next(filter(None, named), "")
    return classes
