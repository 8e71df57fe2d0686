"""A second labeller's work, read from their folder, labels file or project, and kept in ours."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from rarefind.core import codec
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.data.recordings import Recordings, Tier
from rarefind.data.source import ReadOptions, Source, SpeechOptions
from rarefind.experiments.speech import labels_file
from rarefind.experiments.speech.dataset import SpeechDataset, open_dataset
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.experiments.speech.reading import read_recordings
from rarefind.formats.contents import source_entries
from rarefind.formats.entries import FileEntry
from rarefind.formats.reading import is_annotation
from rarefind.formats.speech.sound import is_sound
from rarefind.project.project import SUFFIX, Project
from rarefind.project.review_records import Records
from rarefind.project.sources import found_again, missing_paths, recorded_files
from rarefind.review.labellers.labelling import Labeller, labelling, of_tier
from rarefind.review.labellers.offering import rival_tiers
from rarefind.speech.completeness import in_use
from rarefind.speech.tiers import assign_roles


def labellers(project: Project) -> Records[Labeller]:
    return Records(project, "labeller", partial(codec.unpack, kind=Labeller))


def import_labeller(project: Project, source: Source, path: Path, executor: Executor) -> Labeller:
    """In place of an earlier import of the same name. Their folder need hold no sound."""
    if path.resolve() == project.path:
        raise UserError(f"{path.name} is the open project. Choose a colleague’s.")
    ours, is_project = open_dataset(source, executor), path.suffix.lower() == SUFFIX
    theirs, decisions = Source.at(path), tuple[Decision, ...]()
    if is_project:
        known = {file.sha256 for file in (*ours.recordings.files, *ours.manifest.files)}
        theirs, decisions = executor.call(_work_in, path, source, known)
    entries = source_entries(theirs)
    if ours.manifest.options.labels is None:
        sounds = [entry for entry in source_entries(source) if is_sound(entry.name)]
        entries = sounds + [entry for entry in entries if is_annotation(entry.name)]
        pairs, split = theirs.speech.pairs or source.speech.pairs, source.speech.speakers != "one"
        recordings, tables = read_recordings(entries, pairs, executor, split), []
    else:
        named = theirs.speech.labels or (str(path) if path.is_file() and not is_project else None)
        recordings, tables = ours.recordings, labels_file.candidates(entries, named)
    asked = path.stem, ours, recordings, tables, theirs.speech, theirs.options, decisions
    person = executor.call(_labeller, *asked)
    if not any(found for each in person.by_target.values() for found in each.values()):
        raise UserError(
            f"{path.name} has no labels for these recordings. Its files must be named like yours."
        )
    if person.same_files and not decisions:
        raise UserError(f"{path.name} has the very labels of your own files, and no others.")
    labellers(project).keep(person.name, person)
    return person


def _work_in(path: Path, ours: Source, known: set[str]) -> tuple[Source, tuple[Decision, ...]]:
    with Project(path, read_only=True) as theirs:
        source = theirs.source
        # A project is often sent without its recordings.
        if missing_paths(source) and {file.sha256 for file in recorded_files(theirs)} <= known:
            speech = replace(source.speech, labels=ours.speech.labels)
            source = replace(source, paths=ours.paths, speech=speech)
        return found_again(theirs, source), tuple(theirs.log.in_force())


def _labeller(
    name: str,
    ours: SpeechDataset,
    recordings: Recordings,
    tables: list[FileEntry],
    chosen: SpeechOptions,
    read: ReadOptions,
    decisions: Sequence[Decision],
) -> Labeller:
    manifest, annotations = ours.manifest, recordings.annotations()
    if manifest.options.labels is None:
        roles = tuple(assign_roles(annotations, chosen))
        manifest = replace(manifest, roles=roles)
        own, theirs = _labels(ours.recordings, ours.manifest), _labels(recordings, manifest)
        alike = [tiers == own.get(file) for file, tiers in theirs.items() if any(tiers)]
        same = bool(alike) and all(alike)
        # A copy of our files, to which they have added a tier of their own.
        if same and not decisions and (added := rival_tiers(recordings, manifest)):
            return replace(of_tier(added[-1], recordings, manifest, read), name=name)
    else:
        sheet = _their_sheet(tables, recordings, manifest.options)
        same = bool(sheet and manifest.sheet and sheet.file.sha256 == manifest.sheet.file.sha256)
        manifest = replace(manifest, sheet=sheet)
    return replace(labelling(name, recordings, manifest, read, decisions), same_files=same)


def _labels(recordings: Recordings, manifest: ItemManifest) -> dict[str, list[Tier | None]]:
    """The tiers that are compared, by recording."""
    found = zip(recordings.recordings, recordings.annotations(), manifest.roles, strict=True)
    return {
        each.name: [in_use(own.tier(n)) for n in (roles.tones, roles.breaks, manifest.options.tier)]
        for each, own, roles in found
    }


def _their_sheet(
    tables: list[FileEntry], recordings: Recordings, ours: SpeechOptions
) -> labels_file.LabelsFile | None:
    """Its column of classes has the name of ours, or else is proposed as ours was."""
    names = [recording.name for recording in recordings.recordings]
    for table in tables:
        with suppress(labels_file.NamesNoRecording):
            sheet = labels_file.read_labels_file(table, names, SpeechOptions())
            if ours.labels_column in sheet.columns:
                named = SpeechOptions(labels_column=ours.labels_column)
                return labels_file.read_labels_file(table, names, named)
            return sheet
    return None
