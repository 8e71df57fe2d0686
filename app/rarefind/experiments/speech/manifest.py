"""What there is to classify in the recordings, and who speaks in each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import PurePosixPath

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data import recordings as kinds
from rarefind.data.recordings import Annotation, Problem, Recording, Recordings
from rarefind.data.source import Source, SourceFile, SpeechOptions
from rarefind.experiments.speech import notes
from rarefind.experiments.speech.labels_file import (
    LabelsFile,
    NamesNoRecording,
    find_conditions,
    read_labels_file,
)
from rarefind.formats.entries import FileEntry
from rarefind.speech import speakers, tobi
from rarefind.speech.alignment import TOLERANCE
from rarefind.speech.dialogues import is_placeholder
from rarefind.speech.extraction import choose_features
from rarefind.speech.items import ItemRows, RecordingItems, find_items, tier_labels, whole_item
from rarefind.speech.pitch_ranges import FITTED, range_notes, speaker_ranges
from rarefind.speech.sound import Sound
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import TierRoles, assign_roles, distinct_names, lone_codes, require_tier
from rarefind.speech.tracking import PitchRange

DEFAULT_TASK = "accent"
_HEARD_FRAMES = 6000  # a minute of each recording is enough to know its voice by


@dataclass(frozen=True, eq=False)
class ItemManifest:
    options: SpeechOptions  # with the target, features and normalisation filled in
    tiers: tuple[str, ...]  # a name for each
    roles: tuple[TierRoles, ...]  # these two are by recording
    speakers: tuple[str, ...]
    speaker_rule: str
    pitch_ranges: dict[str, PitchRange]  # by speaker; empty if pitch has one pass only
    items: ItemRows
    done: dict[str, float]  # the share of the words that are labelled, by the role of the tier
    sheet: LabelsFile | None
    carried: dict[str, list[str]]  # a table's columns that are not the class, by recording
    files: tuple[SourceFile, ...]
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]
    labelling: tuple[str, ...]  # those of the notes that corrections can outdate


def build_manifest(
    recordings: Recordings, sounds: Sequence[Sound], source: Source, tables: list[FileEntry]
) -> ItemManifest:
    """`tables` are the files that may give each recording a class."""
    options = source.speech
    if sum(target is not None for target in (options.task, options.tier, options.labels)) > 1:
        raise UserError("Give only one of a ToBI task, a tier and a labels file.")
    if options.commonest is not None and options.commonest < 2:
        raise UserError("Keep at least the 2 commonest classes.")
    names = recordings.names
    annotations = recordings.annotations()
    roles = assign_roles(annotations, options)
    for name, _ in source.options.checked:
        if name.casefold() not in ("", "tones", "breaks", *TASKS.ids) and not options.applying:
            require_tier(annotations, name)
    unasked = not options.target and not any(role.tones for role in roles)
    problems = list(recordings.problems)
    if (options.file_column or options.speaker_column) and not options.applying:
        if options.task or options.tier:
            raise UserError("Columns of files and speakers go with a labels file, not with tiers.")
        unasked = True
    wanted = unasked or options.labels is not None
    sheet = _labels_file(tables if wanted else [], names, options, problems)
    options = _with_target(options, sheet, annotations, roles)
    spoken_by, rule = _speakers(options, sheet, sounds)
    conditions = None
    if options.labels is None and not options.applying:
        conditions = find_conditions(tables, [each.file for each in recordings.recordings])

    problems += sheet.problems if sheet else ()
    if options.labels is None:
        found = find_items(annotations, roles, options, source.options)
        for each in zip(recordings.recordings, annotations, found, strict=True):
            problems += problems_of(*each, options)
    else:
        classes = sheet.classes if sheet else [""] * len(names)
        found = [RecordingItems([item]) for item in map(whole_item, recordings.recordings, classes)]
        unlisted = (name for name, label in zip(names, classes, strict=True) if not label)
        problems += (Problem(kinds.NO_CLASS, name, "") for name in unlisted if sheet)
    items = [(index, item) for index, each in enumerate(found) for item in each.items]
    counts = Counter(item.label for _, item in items if item.label)
    rare = {label for label, _ in counts.most_common()[options.commonest or len(counts) :]}
    items = [(index, item) for index, item in items if item.label not in rare]
    spoken = [(spoken_by[index], item.label) for index, item in items]
    options, about_features = choose_features(options, spoken)
    if options.needs_pitch is None:
        typed = bool(options.task and TASKS[options.task].hook.parts)
        toned = tobi.are_tones(tier_labels(annotations, options.tier))
        options = replace(options, needs_pitch=typed or toned)
    ranges = speaker_ranges(sounds, spoken_by, options)
    options = replace(options, pitch=options.pitch or FITTED)
    labelling = notes.about_labelling(found, options)

    return ItemManifest(
        options,
        distinct_names(annotations, options),
        tuple(roles),
        tuple(spoken_by),
        rule,
        ranges,
        ItemRows.of(items),
        _shares_done(found),
        sheet,
        sheet.others if sheet else conditions.columns if conditions else {},
        (sheet.file,) if sheet else (),
        tuple(problems),
        (
            *notes.about_target(options, sheet, roles),
            *notes.about_conditions(conditions),
            *notes.about_second_tiers(annotations if options.task else [], roles),
            f"Speakers: {len(set(spoken_by)):,}, by {rule}.",
            *range_notes(ranges, options),
            about_features,
            *notes.about_pauses(annotations if options.task else [], roles),
            *labelling,
            *notes.about_labels(options, counts, rare),
            *recordings.notes,
        ),
        labelling,
    )


def _labels_file(
    tables: list[FileEntry], names: list[str], options: SpeechOptions, problems: list[Problem]
) -> LabelsFile | None:
    chosen = options.file_column or options.speaker_column or (tables and options.labels_column)
    refusal = UserError("No labels file with those columns names the recordings. Choose one.")
    for table in tables:
        try:
            return read_labels_file(table, names, options)
        except UserError as error:
            if options.labels:
                raise
            if not options.applying and not isinstance(error, NamesNoRecording):
                problems.append(Problem(kinds.UNREADABLE, table.name, str(error)))
                refusal = error
    if chosen and not (options.task or options.tier or options.applying):
        raise refusal
    return None


def _with_target(
    options: SpeechOptions,
    sheet: LabelsFile | None,
    found: list[Annotation],
    roles: list[TierRoles],
) -> SpeechOptions:
    if sheet:
        name = options.labels or sheet.file.name
        return replace(options, labels=name, labels_column=sheet.column)
    if options.tier and not options.applying:
        require_tier(found, options.tier)
    if options.target:
        return options
    if codes := lone_codes(found, roles):
        return replace(options, tier=codes)
    if any(role.words for role in roles):
        return replace(options, task=DEFAULT_TASK)
    return replace(options, labels="")


def _speakers(
    options: SpeechOptions, sheet: LabelsFile | None, sounds: Sequence[Sound]
) -> tuple[list[str], str]:
    """Each recording's speaker, and how they were told."""
    recordings = [each.recording for each in sounds]
    names, classes = [each.file for each in recordings], sheet.classes if sheet else []

    @cache
    def prints() -> np.ndarray:
        return speakers.voice_prints((each.frames(0, _HEARD_FRAMES) for each in sounds), classes)

    rule, column = options.speakers, sheet.speaker_column if sheet else None
    if rule == speakers.PLAINEST or (column and not rule):
        rule = speakers.plainest_rule(names)
    elif rule:
        column = column if options.speaker_column else None
    elif all(each.part for each in recordings):
        rule = "file"
    else:
        rule = speakers.propose_rule(names, classes, prints)
    spoken_by, said = speakers.speakers_by(rule, names), speakers.describe(rule)
    if sheet and not (column or options.speakers):
        column = speakers.clearer_column(spoken_by, sheet.others, prints)
    if sheet and column:
        # Those that it leaves out are no new speakers if their names match those that it gives.
        pairs = list(zip(sheet.others[column], spoken_by, strict=True))
        known = {told: listed for listed, told in pairs if listed}
        if len(known) < len({pair for pair in pairs if pair[0]}):
            known = {}
        spoken_by = [listed or known.get(told, told) for listed, told in pairs]
        said = f"the column “{column}” of {sheet.file.name}"
    for index, recording in enumerate(recordings):
        if part := recording.part:
            within = (
                spoken_by[index]
                if options.speakers
                else str(PurePosixPath(part.file).with_suffix(""))
            )
            local = options.speakers or is_placeholder(part.speaker)
            spoken_by[index] = f"{within}: {part.speaker}" if local else part.speaker
    if any(each.part for each in recordings):
        only = all(each.part for each in recordings) and not options.speakers
        said = "the tiers" if only else f"{said}, and in dialogues the tiers"
    given = dict(options.speaker_of)
    corrected = [given.get(r.name) or voice for r, voice in zip(recordings, spoken_by, strict=True)]
    return corrected, said if corrected == spoken_by else f"{said}, with your corrections"


def problems_of(
    recording: Recording, annotation: Annotation, found: RecordingItems, options: SpeechOptions
) -> Iterator[Problem]:
    if not recording.annotation_files:
        yield Problem(kinds.NO_ANNOTATION, recording.name, "")
    elif found.lacking and not (options.applying and found.items):
        yield Problem(kinds.NO_TIER, recording.name, f"it has no {found.lacking}")
    if annotation.span[1] > recording.seconds + TOLERANCE:
        detail = f"the labels run to {annotation.span[1]:.2f} s"
        yield Problem(kinds.PAST_THE_END, recording.name, detail, recording.seconds)
    for stray in found.unaligned:
        kind = kinds.MISSPELT if stray.misspelt else kinds.UNALIGNED
        yield Problem(kind, recording.name, stray.why, stray.time)
    for words in () if options.applying else found.unread:
        detail = f"{len(words):,} word{'s' * (len(words) > 1)}, to {words[-1].end:.2f} s"
        yield Problem(kinds.UNREAD, recording.name, detail, words[0].start)


def _shares_done(found: list[RecordingItems]) -> dict[str, float]:
    words = sum(each.words for each in found)
    roles = {role for each in found for role in each.done}
    return {role: sum(each.done.get(role, 0) for each in found) / words for role in sorted(roles)}
