"""Recordings with their contours and items, and the table of features made from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.data import recordings as kinds
from rarefind.data.decisions import Decision
from rarefind.data.recordings import Problem, Recordings
from rarefind.data.repairs import Repair, find_recordings, standing
from rarefind.data.source import Source
from rarefind.data.spelling import plain
from rarefind.data.table import Column, Table
from rarefind.experiments.speech import labels_file
from rarefind.experiments.speech.manifest import ItemManifest, build_manifest
from rarefind.experiments.speech.reading import read_recordings
from rarefind.formats.contents import source_entries
from rarefind.formats.entries import FileEntry, list_entries
from rarefind.formats.speech.sound import SUFFIXES, is_sound
from rarefind.speech.alignment import Word, words_of
from rarefind.speech.encodings import encode_recordings, encoder_files
from rarefind.speech.excerpt import COLUMNS, SoundExcerpt, make_excerpt
from rarefind.speech.extraction import by_speaker, check_features, excluded, speaker_features
from rarefind.speech.feature_sets import DEFAULT, FEATURE_SETS
from rarefind.speech.items import ItemRows, text_column
from rarefind.speech.pairing import shared_parts
from rarefind.speech.sound import Sound, measure_sounds, track_again
from rarefind.speech.tiers import TierRoles

LISTED_PROBLEMS = 8  # of each kind, in a note


class NoItems(UserError):
    """The recordings were read, but hold nothing that this target classifies."""


@dataclass(frozen=True, eq=False)
class AnnotatedSounds:
    """Recordings that are ready to be drawn and played."""

    recordings: Recordings
    sounds: tuple[Sound, ...]
    roles: tuple[TierRoles, ...]

    def repaired(self, decisions: Sequence[Decision]) -> Self:
        """With just the repairs among these decisions. Nothing is measured, so it is quick."""
        made, own = standing(decisions), defaultdict(list)
        for decision, index in zip(
            made, find_recordings(self.recordings.recordings, made), strict=True
        ):
            own[index].append(Repair.of(decision))
        sounds = (
            replace(sound, repairs=tuple(own[index])) if sound.repairs or index in own else sound
            for index, sound in enumerate(self.sounds)
        )
        return replace(self, sounds=tuple(sounds))

    def excerpt(
        self, index: int, start: float, end: float, tier: str | None, columns: int = COLUMNS
    ) -> SoundExcerpt:
        """The tiers in use come first: the words, and `tier` or else the tones and breaks."""
        annotation, roles = self.recordings.annotation(index), self.roles[index]
        names = (roles.words, tier) if tier else (roles.words, roles.tones, roles.breaks)
        used = [found for name in dict.fromkeys(names) if (found := annotation.tier(name))]
        others = [each for each in annotation.tiers if not any(each is one for one in used)]
        return make_excerpt(self.sounds[index], start, end, used + others, len(used), columns)

    def words(self, index: int) -> list[Word]:
        return words_of(self.recordings.annotation(index).tier(self.roles[index].words))


@dataclass(frozen=True, eq=False)
class SpeechDataset(AnnotatedSounds):
    manifest: ItemManifest
    key: str  # of everything that it was made from, but the repairs


def holds_sound(source: Source) -> bool:
    return any(is_sound(entry.name) for entry in source_entries(source))


def load_recordings(source: Source, executor: Executor, listed: Sequence[FileEntry] = ()) -> Table:
    """`listed` is the source's entries, if the caller has them already."""
    entries = list(listed) or source_entries(source)
    return cache.cached(
        f"{_inputs(source, entries)[-1]}-table",
        Table,
        lambda: feature_table(open_dataset(source, executor, entries), source.name, executor),
    )


def open_dataset(
    source: Source, executor: Executor, listed: Sequence[FileEntry] = ()
) -> SpeechDataset:
    entries, tables, key = _inputs(source, list(listed) or source_entries(source))
    options = source.speech
    split = options.labels is None and options.speakers != "one"
    recordings = read_recordings(entries, options.pairs, executor, split)
    if not recordings.recordings:
        broken = [p.detail for p in recordings.problems if p.kind == kinds.UNREADABLE]
        advice = f"Open the folder that holds the sound too ({', '.join(SUFFIXES)})."
        raise UserError(f"{source.name} holds no recordings. {broken[0] if broken else advice}")
    check_features(options, recordings.recordings)
    sounds = measure_sounds(recordings.recordings, executor)
    report("Aligning the labels")
    build = partial(executor.call, build_manifest, recordings, sounds, source, tables)
    manifest = cache.cached(f"{key}-manifest", ItemManifest, build)
    if manifest.options.labels is not None and any(each.part for each in recordings.recordings):
        # A labels file turned up, and its classes are those of whole files.
        return open_dataset(replace(source, speech=replace(options, labels="")), executor, listed)
    if ranges := manifest.pitch_ranges:
        sounds = track_again(sounds, [ranges[name] for name in manifest.speakers], executor)
    return SpeechDataset(recordings, sounds, manifest.roles, manifest, key)


def _inputs(
    source: Source, entries: list[FileEntry]
) -> tuple[list[FileEntry], list[FileEntry], str]:
    """The files, the tables that may give each recording a class, and the cache key of it all."""
    own = list_entries(source.paths) if len(source.paths) > 1 else []
    if len({entry.name for entry in own}) < len(own):
        # Namesakes in several folders are told apart by the folders, which pairing relies on.
        shared = shared_parts([entry.location.parts for entry in entries])
        entries = [replace(e, name="/".join(e.location.parts[shared:])) for e in entries]
    tables = labels_file.candidates(entries, source.speech.labels)
    encodes = FEATURE_SETS[source.speech.features or DEFAULT].hook.encoder
    model = encoder_files() if encodes else []
    key = cache.make_key("speech", entries, tables, source.speech, source.options.checked, model)
    return entries, tables, key


def feature_table(dataset: SpeechDataset, name: str, executor: Executor) -> Table:
    manifest = dataset.manifest
    if not len(manifest.items.recording):
        why = " ".join((*manifest.notes[:2], *summarise(manifest.problems)[:2]))
        raise NoItems(
            f"{name} has nothing to classify for {manifest.options.target}. {why} "
            "Choose another target, or name the tiers."
        )
    table = measure_items(dataset, manifest.items, executor)
    return replace(
        table,
        notes=(*manifest.notes, *summarise(list_problems(dataset, table))),
        files=(*dataset.recordings.files, *manifest.files),
    )


def measure_items(dataset: SpeechDataset, items: ItemRows, executor: Executor) -> Table:
    """What cannot be measured has no features and no class, so no model learns or labels it."""
    options, speakers = dataset.manifest.options, dataset.manifest.speakers
    if options.encoder:
        encode_recordings(dataset.recordings.recordings, options.encoder, executor)
    values, work = np.empty((0, 0)), partial(speaker_features, options)
    for rows, features in by_speaker(
        work, dataset.sounds, speakers, items.recording, items.spans, executor
    ):
        if not values.size:
            values = np.empty((len(features.names), len(items.recording)), np.float32)
        values[:, rows] = features.values.T
    measured = np.isfinite(values).sum(axis=0).tolist()
    labels = [items.label.text(row) if count else "" for row, count in enumerate(measured)]
    file, *rest = items.identifiers(dataset.recordings)
    speaker = text_column("speaker", [speakers[index] for index in items.recording], True)
    rest += map(Column, features.names, values)
    taken = {plain(column.name) for column in (file, speaker, *rest)} | {"label"}
    columns = file, speaker, *_carried(dataset.manifest, items, taken), *rest
    return Table((*columns, text_column("label", labels)), declared_label="label", speech=options)


def _carried(manifest: ItemManifest, items: ItemRows, taken: set[str]) -> Iterator[Column]:
    """The labels file's other columns."""
    for name, texts in manifest.carried.items():
        if tuple(texts) != manifest.speakers or plain(name) != "speaker":
            free = f"{name} (labels file)" if plain(name) in taken else name
            yield text_column(free, [texts[index] for index in items.recording], identifies=True)


def unmeasured_rows(table: Table) -> np.ndarray:
    features = (c.numbers for c in table.columns if c.numbers is not None and not c.identifies)
    return np.logical_and.reduce([np.isnan(values) for values in features])


def list_problems(dataset: SpeechDataset, table: Table) -> tuple[Problem, ...]:
    errors = ((sound.recording.name, sound.error()) for sound in dataset.sounds)
    file, word, start = table["file"], table["word"], table["start"].values
    items, unmeasured = dataset.manifest.items, unmeasured_rows(table)
    left_out = np.flatnonzero(excluded(dataset.sounds, items.recording, items.spans))
    return (
        *(Problem(kinds.UNREADABLE, name, error) for name, error in errors if error),
        *dataset.manifest.problems,
        *(
            Problem(kind, file.text(row), word.text(row), float(start[row]))
            for kind, rows in (
                (kinds.UNMEASURED, np.setdiff1d(np.flatnonzero(unmeasured), left_out)),
                (kinds.EXCLUDED, left_out),
            )
            for row in rows.tolist()
        ),
    )


def summarise(problems: Sequence[Problem]) -> list[str]:
    by_kind = defaultdict(list)
    for problem in problems:
        by_kind[problem.kind].append(problem)
    return [
        f"{kind} ({len(found):,}): "
        + "; ".join(problem.text for problem in found[:LISTED_PROBLEMS])
        + ("; …" if len(found) > LISTED_PROBLEMS else ".")
        for kind, found in by_kind.items()
    ]
