"""Copies of the TextGrids, with tiers added for predictions, corrections and verdicts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES, Action, Decision
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import ReadOptions, Source, SpeechOptions
from rarefind.data.spoken_rows import on_test_recordings
from rarefind.experiments.speech.dataset import SpeechDataset, open_dataset
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.experiments.speech.predicted import PredictedTiers, RowPredictions, target_name
from rarefind.experiments.speech.verdicts import (
    TargetVerdicts,
    find_verdicts,
    interval_at,
    tier_corrections,
)
from rarefind.formats.destinations import check_destination, write_zip_or_folder
from rarefind.formats.names import unique_names
from rarefind.formats.speech import textgrid
from rarefind.speech.completeness import mark_checked, transcribe
from rarefind.speech.correcting import Correction, done_tier, moves_among, tier_of
from rarefind.speech.dialogues import SEPARATOR
from rarefind.speech.intervals import Interval, label_tier
from rarefind.speech.predicted_tiers import Placer
from rarefind.speech.prominence import prominent_times
from rarefind.speech.reconciling import BREAK, EDGE, reconciled
from rarefind.speech.retiming import Moves
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import CORRECTED, PREDICTED, VERDICTS, TierRoles

VERDICT_WORDS = {
    Action.ACCEPT: "the label is right",
    Action.RELABEL: "the label is wrong",
    Action.DEFER: "ambiguous",
}
_WHOLE_WORDS = {TRANSCRIPTION, WORD_TIMES}


# By the new tier's name, then by file. Every file gets all of these tiers, so that one Praat
# script can go through the lot.
Additions = dict[str, dict[str, list[Interval]]]


def export_textgrids(
    source: Source,
    predictions: Sequence[RowPredictions],
    decisions: Sequence[Decision],
    out: Path,
    executor: Executor,
    with_sound: bool = False,
) -> tuple[str, ...]:
    """`out` is a ZIP or a new folder. The verdicts on every target go in together."""
    check_destination(out, source, folder=True)
    dataset = open_dataset(source, executor).repaired(decisions)
    report("Writing the TextGrids")
    return executor.call(_write, dataset, source.options, predictions, decisions, out, with_sound)


def _write(
    dataset: SpeechDataset,
    read: ReadOptions,
    predictions: Sequence[RowPredictions],
    decisions: Sequence[Decision],
    out: Path,
    with_sound: bool,
) -> tuple[str, ...]:
    recordings, manifest = dataset.recordings, dataset.manifest
    placed, lost = find_verdicts(recordings, manifest, decisions)
    annotations = recordings.annotations()
    predicted = PredictedTiers(predictions, annotations)
    roles = tuple(map(_without_predictions, dataset.roles))
    corrected = _CorrectedTiers(annotations, roles, read, tier_corrections(placed, decisions))
    files = _files(dataset, corrected, predicted, _additions(placed, manifest), with_sound)
    write_zip_or_folder(out, files)
    lost = [each for each in lost if on_test_recordings(each) == manifest.options.applying]
    note = f"Verdicts left out, since what they are about is no longer there: {len(lost):,}."
    return *predicted.notes, *[note] * bool(lost)


def _without_predictions(roles: TierRoles) -> TierRoles:
    """A copy of a predicted tier would pass off as corrected what nobody has looked at."""
    tones, breaks = (None if PREDICTED in (t or "") else t for t in (roles.tones, roles.breaks))
    return replace(roles, tones=tones, breaks=breaks)


def _additions(placed: list[TargetVerdicts], manifest: ItemManifest) -> Additions:
    additions: Additions = {}

    def add(each: TargetVerdicts, suffix: str, texts: Mapping[int, str]) -> None:
        by_file = additions.setdefault(target_name(each.options) + suffix, {})
        for row, text in texts.items():
            file, label = interval_at(each.items, row, text)
            by_file.setdefault(file, []).append(label)

    for each in placed:
        said = {row: VERDICT_WORDS[d.action] for row, d in each.verdicts.by_row.items()}
        if each.options.task in _WHOLE_WORDS:  # these correct no earlier label
            said = {row: "deferred" for row in said if row not in each.classes}
        for row, note in each.verdicts.notes.items():
            said[row] = ": ".join(filter(None, (said.get(row), note)))
        if said:
            add(each, VERDICTS, said)
        if each.classes and each.options.labels is not None:
            rows = manifest.items
            given = {at: rows.label.text(row) for row, at in enumerate(rows.recording.tolist())}
            given = given if each.options.target == manifest.options.target else {}
            add(each, CORRECTED, given | each.classes)
    return additions


def _by_tier(
    targets: set[SpeechOptions], roles: tuple[TierRoles, ...]
) -> dict[str, list[SpeechOptions]]:
    """The targets that correct each tier, under one name however each file spells it."""
    found: dict[str, list[SpeechOptions]] = {}
    for options in sorted(targets, key=lambda each: (not each.task, each.target)):
        if options.task in _WHOLE_WORDS:
            continue
        name = TASKS[options.task].hook.role if options.task else (options.tier or "").strip()
        for role in found.keys() & {"tones", "breaks"} if options.tier else ():
            if any(getattr(each, role) == options.tier for each in roles):
                name = role
        found.setdefault(name, []).append(options)
    # A change at the end of a word in one tier may call for one in the other.
    asked = {each.task for each in targets}
    at_ends = any(task.hook.at_the_end for task in TASKS if task.id in asked)
    named = any(each.tier for role in ("tones", "breaks") for each in found.get(role, ()))
    if (
        at_ends
        or asked & _WHOLE_WORDS
        or (named and any(each.tones and each.breaks for each in roles))
    ):
        found.setdefault("tones", [EDGE])
        found.setdefault("breaks", [BREAK])
    return dict(sorted(found.items(), reverse=True))


class _CorrectedTiers:
    def __init__(
        self,
        annotations: list[Annotation],
        roles: tuple[TierRoles, ...],
        read: ReadOptions,
        corrections: Mapping[str, Iterable[Correction]],
    ) -> None:
        self._roles, self._corrections = roles, corrections
        asked = {options for made in corrections.values() for options, _ in made}
        self._tasks, self._targets = {each.task for each in asked}, _by_tier(asked, roles)
        self._as_read = list(map(transcribe, annotations, roles)) if self._targets else []
        if self._as_read:
            mark_checked(self._as_read, read)

    def moves(self, recording: str, words: Tier | None) -> Moves:
        return moves_among(self._corrections.get(recording, ()), words)

    def of(self, index: int, recording: str, own: Annotation, place: Placer) -> Iterator[Tier]:
        if not self._targets:
            return
        made = [*self._corrections.get(recording, ())]
        copies, roles = reconciled(own, self._roles[index], made, self._as_read[index], place)
        now = Annotation(own.span, (*copies.values(), *own.tiers))
        changed = {n: [tier_of(o, now, roles) for o in each] for n, each in self._targets.items()}
        if WORD_TIMES in self._tasks:
            changed = {"words": [now.tier(roles.words)]} | changed
        for name, found in changed.items():
            tiers = dict.fromkeys(filter(None, found))
            name = next((tier.name for tier in own.tiers if tier.full_name == name), name)
            name += CORRECTED
            while own.tier(name):  # an export of ours, corrected again
                name += CORRECTED
            yield from (replace(tier, name=name) for tier in tiers or [Tier(name, True, own.span)])
        if TRANSCRIPTION in self._tasks:
            yield done_tier(own, roles, made, self._as_read[index].words)


def _files(
    dataset: SpeechDataset,
    corrected: _CorrectedTiers,
    predicted: PredictedTiers,
    additions: Additions,
    with_sound: bool,
) -> Iterator[tuple[str, bytes]]:
    recordings = dataset.recordings
    sides = defaultdict(list)  # a dialogue has one for each speaker
    for index, recording in enumerate(recordings.recordings):
        sides[recording.file].append(index)
    stems = unique_names([str(PurePosixPath(file).with_suffix("")) for file in sides])
    for stem, indices in zip(stems, sides.values(), strict=True):
        first, whole = recordings.recordings[indices[0]], recordings.annotation(indices[0], True)
        span = whole.span if whole.tiers else (0.0, first.seconds)
        labelled = any(by_file.get(first.name) for by_file in additions.values())
        if span[0] >= span[1] or not (whole.tiers or labelled or predicted.covers(first.name)):
            continue
        kept, added = list(whole.tiers), []
        for index in indices:
            recording, own = recordings.recordings[index], recordings.annotation(index)
            own, place = replace(own, span=span), partial(prominent_times, dataset.sounds[index])
            roles = dataset.roles[index]
            moves = corrected.moves(recording.name, own.tier(roles.words))
            tiers = [
                *corrected.of(index, recording.name, own, place),
                *predicted.of(recording.name, own, roles, place, moves),
                *(label_tier(n, span, by.get(recording.name, [])) for n, by in additions.items()),
            ]
            prefix = recording.part.speaker + SEPARATOR if recording.part else ""
            added += [replace(tier, name=prefix + tier.name) for tier in tiers]
            if not any(map(textgrid.is_textgrid, recording.annotation_files)):
                # A TextGrid has only the tier's name in which to keep ELAN's participant.
                names = {tier.full_name: prefix + tier.name for tier in own.tiers}
                kept = [replace(tier, name=names.get(tier.name, tier.name)) for tier in kept]
        unique = unique_names([tier.name for tier in (*kept, *added)])[len(kept) :]
        added = [replace(tier, name=name) for tier, name in zip(added, unique, strict=True)]
        text = textgrid.textgrid_text(Annotation(span, (*kept, *added)))
        yield stem + textgrid.SUFFIX, text.encode()
        if with_sound:
            yield stem + PurePosixPath(first.file).suffix, Path(first.path).read_bytes()
