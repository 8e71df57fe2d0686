"""What one person says of each word, interval or recording, without having seen the other."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES, Action, Decision, Subject
from rarefind.data.recordings import Annotation, Recordings
from rarefind.data.source import ReadOptions, SpeechOptions
from rarefind.data.spoken_rows import quoted_stretch
from rarefind.experiments.speech import corrections
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.experiments.speech.verdicts import (
    find_verdicts,
    interval_at,
)
from rarefind.speech.context import ITEM
from rarefind.speech.items import SpeechItem, find_items, whole_item
from rarefind.speech.second_tiers import second_tiers, told_apart
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import TierRoles


@dataclass(frozen=True)
class Judgement:
    start: float
    end: float
    word: str
    label: str
    decided: bool = False  # in a project, and not merely read from the files


Judgements = dict[str, list[Judgement]]  # by recording, in order of time


@dataclass(frozen=True)
class Labeller:
    name: str
    by_target: dict[str, Judgements]
    same_files: bool = False  # they began from the very labels that we did


def targets_of(options: SpeechOptions) -> list[str]:
    """What can be compared when the recordings are read in this way."""
    if options.labels is not None:
        return [options.target]
    return [options.target] * bool(options.tier) + list(TASKS.ids)


def labelling(
    name: str,
    recordings: Recordings,
    manifest: ItemManifest,
    read: ReadOptions,
    decisions: Sequence[Decision] = (),
) -> Labeller:
    """The files' labels, with the decisions that were made alone."""
    decisions, annotations = made_alone(decisions), recordings.annotations()
    judged, by_target = _judged(recordings, manifest, decisions), {}
    for target in targets_of(manifest.options):
        options = manifest.options
        if options.labels is None:
            options = options.aimed_at(target)
            as_read = [
                each.items for each in find_items(annotations, manifest.roles, options, read)
            ]
        else:
            classes = manifest.sheet.classes if manifest.sheet else [""] * len(annotations)
            as_read = [[item] for item in map(whole_item, recordings.recordings, classes)]
        aimed = recordings, replace(manifest, options=options), read, decisions
        corrected = corrections.corrected_items(*aimed) if decisions else {}
        by_target[target] = {
            each.name: _judgements(corrected.get(index, items), items, judged[target, each.name])
            for index, (each, items) in enumerate(zip(recordings.recordings, as_read, strict=True))
        }
    return Labeller(name, by_target)


def of_tier(
    name: str, recordings: Recordings, manifest: ItemManifest, read: ReadOptions
) -> Labeller:
    """Whoever filled in another tier of the same files. They share only the words with us."""
    annotations, options = recordings.annotations(), manifest.options
    breaks = second_tiers(annotations, manifest.roles).get(name)
    annotations = [_with_only(name, told_apart(each)) for each in annotations]
    roles = [TierRoles(role.words, name, breaks) for role in manifest.roles]
    asked = {options.target: SpeechOptions(tier=name)} if options.tier else {}
    if not options.tier or any(role.tones == options.tier for role in manifest.roles):
        asked |= {task: SpeechOptions(task) for task in TASKS.ids}
    by_target = {
        target: {
            recording.name: _judgements(found.items, found.items, ())
            for recording, found in zip(
                recordings.recordings, find_items(annotations, roles, each, read), strict=True
            )
        }
        for target, each in asked.items()
    }
    return Labeller(f"{name} and {breaks}" if breaks else name, by_target)


def _with_only(name: str, annotation: Annotation) -> Annotation:
    """In a file that lacks their “Tones”, our “tones” would otherwise answer to the name."""
    alike = name.strip().casefold()
    tiers = (t for t in annotation.tiers if t.name == name or t.name.strip().casefold() != alike)
    return replace(annotation, tiers=tuple(tiers))


def made_alone(decisions: Sequence[Decision]) -> list[Decision]:
    """Once the other's label for a place has been seen, only earlier decisions on it count."""
    seen: dict[str, list[tuple[float, float]]] = defaultdict(list)
    own = []
    for decision in decisions:
        place = quoted_stretch(decision) if decision.subject is Subject.ROW else None
        if place is None or decision.label == WORD_TIMES:  # words are known by the files' times
            continue
        file, start, end = place
        if decision.from_colleague:
            seen[file].append((start, end))
        elif not any(start < last and first < end for first, last in seen[file]):
            own.append(decision)
    return own


def _judged(
    recordings: Recordings, manifest: ItemManifest, decisions: Sequence[Decision]
) -> dict[tuple[str, str], set[tuple[float, float]]]:
    """The items that were confirmed or corrected, by target and recording."""
    judged = defaultdict(set)
    for each in find_verdicts(recordings, manifest, decisions)[0]:
        whole_word = each.options.task == TRANSCRIPTION
        for row, decision in each.verdicts.by_row.items():
            if decision.action in (Action.ACCEPT, Action.RELABEL):
                file, (start, end, _) = interval_at(each.items, row, "")
                for target in TASKS.ids if whole_word else [each.options.target]:
                    judged[target, file].add((start, end))
    return judged


def _judgements(
    items: list[SpeechItem], as_read: list[SpeechItem], judged: Collection[tuple[float, float]]
) -> list[Judgement]:
    given = {tuple(item.spans[ITEM].tolist()): item.label for item in as_read}
    found = []
    for item in items:
        start, end = span = tuple(item.spans[ITEM].tolist())
        if item.label:
            decided = span in judged or item.label != given.get(span)
            found.append(Judgement(start, end, item.word, item.label, decided))
    return found
