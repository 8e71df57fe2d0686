"""Copies of the TextGrids, with tiers added for predictions, corrections and verdicts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.data.decisions import Action, Decision
from rarefind.data.recordings import Annotation, Recordings, Tier
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.spoken_rows import on_test_recordings
from rarefind.data.table import Table
from rarefind.experiments.speech.corrections import (
    TargetVerdicts,
    interval_at,
    place_verdicts,
    target_items,
    tier_corrections,
)
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.formats.destinations import check_destination, write_zip_or_folder
from rarefind.formats.names import unique_names
from rarefind.formats.speech import textgrid
from rarefind.speech.dialogues import SEPARATOR
from rarefind.speech.tier_editing import Correction, Interval, corrected_tiers, label_tier, tier_of
from rarefind.speech.tiers import CORRECTED, PREDICTED, VERDICTS, TierRoles
from rarefind.speech.tobi import TASKS

VERDICT_WORDS = {
    Action.ACCEPT: "the label is right",
    Action.RELABEL: "the label is wrong",
    Action.DEFER: "ambiguous",
}


@dataclass(frozen=True, eq=False)
class RowPredictions:
    table: Table
    classes: Mapping[int, str]  # by row


# By the new tier's name, then by file. Every file gets all of these tiers, so that one Praat
# script can go through the lot.
Additions = dict[str, dict[str, list[Interval]]]


def export_textgrids(
    source: Source,
    predictions: Sequence[RowPredictions],
    decisions: Sequence[Decision],
    out: Path,
    executor: Executor,
) -> tuple[str, ...]:
    """`out` is a ZIP or a new folder. The verdicts on every target go in together."""
    check_destination(out, source, folder=True)
    dataset = open_dataset(source, executor)
    report("Writing the TextGrids")
    return executor.call(_write, dataset.recordings, dataset.manifest, predictions, decisions, out)


def _write(
    recordings: Recordings,
    manifest: ItemManifest,
    predictions: Sequence[RowPredictions],
    decisions: Sequence[Decision],
    out: Path,
) -> tuple[str, ...]:
    targets = {decision.label for decision in decisions}
    placed, lost = place_verdicts(target_items(recordings, manifest, targets), decisions)
    additions = _additions(predictions, placed, manifest)
    corrections = tier_corrections(placed, decisions)
    write_zip_or_folder(out, _textgrids(recordings, manifest.roles, additions, corrections))
    lost = [each for each in lost if on_test_recordings(each) == manifest.options.applying]
    note = f"Verdicts left out, since what they are about is no longer there: {len(lost):,}."
    return (note,) if lost else ()


def _additions(
    predictions: Sequence[RowPredictions], placed: list[TargetVerdicts], manifest: ItemManifest
) -> Additions:
    additions: Additions = {}

    def add(table: Table, suffix: str, texts: Mapping[int, str]) -> None:
        assert table.speech
        name = table.speech.task or table.speech.tier or table.speech.labels_column or "class"
        by_file = additions.setdefault(name + suffix, {})
        for row, text in texts.items():
            file, label = interval_at(table, row, text)
            by_file.setdefault(file, []).append(label)

    for predicted in predictions:
        add(predicted.table, PREDICTED, predicted.classes)
    for each in placed:
        said = {row: VERDICT_WORDS[d.action] for row, d in each.verdicts.by_row.items()}
        for row, note in each.verdicts.notes.items():
            said[row] = ": ".join(filter(None, (said.get(row), note)))
        if said:
            add(each.items, VERDICTS, said)
        if each.classes and each.options.labels is not None:
            rows = manifest.items
            given = {at: rows.label.text(row) for row, at in enumerate(rows.recording.tolist())}
            given = given if each.options.target == manifest.options.target else {}
            add(each.items, CORRECTED, given | each.classes)
    return additions


def _by_tier(
    targets: set[SpeechOptions], roles: tuple[TierRoles, ...]
) -> dict[str, list[SpeechOptions]]:
    """The targets that correct each tier, under one name however each file spells it."""
    found: dict[str, list[SpeechOptions]] = {}
    for options in sorted(targets, key=lambda each: (not each.task, each.target)):
        name = TASKS[options.task].hook.role if options.task else (options.tier or "").strip()
        for role in found.keys() & {"tones", "breaks"} if options.tier else ():
            if any(getattr(each, role) == options.tier for each in roles):
                name = role
        found.setdefault(name, []).append(options)
    return dict(sorted(found.items(), reverse=True))


def _textgrids(
    recordings: Recordings,
    roles: tuple[TierRoles, ...],
    additions: Additions,
    corrections: Mapping[str, Iterable[Correction]],
) -> Iterator[tuple[str, bytes]]:
    sides = defaultdict(list)  # a dialogue has one for each speaker
    for index, recording in enumerate(recordings.recordings):
        sides[recording.file].append(index)
    stems = unique_names([str(PurePosixPath(file).with_suffix("")) for file in sides])
    targets = _by_tier({options for made in corrections.values() for options, _ in made}, roles)
    for stem, indices in zip(stems, sides.values(), strict=True):
        first, whole = recordings.recordings[indices[0]], recordings.annotation(indices[0], True)
        span = whole.span if whole.tiers else (0.0, first.seconds)
        labelled = any(by_file.get(first.name) for by_file in additions.values())
        if span[0] >= span[1] or not (whole.tiers or labelled):
            continue
        kept, added = list(whole.tiers), []
        for index in indices:
            recording, own = recordings.recordings[index], recordings.annotation(index)
            made = [*corrections.get(recording.name, ())]
            tiers = [
                *_corrected(replace(own, span=span), roles[index], made, targets),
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


def _corrected(
    own: Annotation,
    roles: TierRoles,
    made: list[Correction],
    targets: dict[str, list[SpeechOptions]],
) -> Iterator[Tier]:
    copies, roles = corrected_tiers(own, roles, made)
    now = Annotation(own.span, (*copies.values(), *own.tiers))
    for name, concerned in targets.items():
        tiers = dict.fromkeys(filter(None, (tier_of(o, now, roles) for o in concerned)))
        name = next((tier.name for tier in own.tiers if tier.full_name == name), name)
        name += CORRECTED
        while own.tier(name):  # an export of ours, corrected again
            name += CORRECTED
        yield from (replace(tier, name=name) for tier in tiers or [Tier(name, True, own.span)])
