"""Recordings with their contours and items, and the table of features made from them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.data import recordings as kinds
from rarefind.data.recordings import Problem
from rarefind.data.source import Source
from rarefind.data.table import Column, Table
from rarefind.experiments.speech import labels_file
from rarefind.experiments.speech.extraction import by_speaker, extract
from rarefind.experiments.speech.inventory import Inventory, take_inventory, text_column
from rarefind.experiments.speech.reading import read_recordings
from rarefind.experiments.speech.sounds import Sounds
from rarefind.formats.contents import source_entries
from rarefind.formats.entries import FileEntry, list_entries
from rarefind.formats.speech.sound import SUFFIXES, is_sound
from rarefind.speech.features import recording_features, word_features
from rarefind.speech.pairing import shared_parts
from rarefind.speech.places import ITEM

LISTED_PROBLEMS = 8  # of each kind, in a note


class NoItems(UserError):
    """The recordings were read, but hold nothing that this target classifies."""


@dataclass(frozen=True, eq=False)
class _Files:
    source: Source
    entries: list[FileEntry]
    tables: list[FileEntry]  # those that may give each recording a class
    key: str


@dataclass(frozen=True, eq=False)
class _Problems:
    listed: tuple[Problem, ...]


@dataclass(frozen=True, eq=False)
class Bench(Sounds):
    inventory: Inventory
    key: str  # of everything that it was made from


def holds_sound(source: Source) -> bool:
    return any(is_sound(entry.name) for entry in source_entries(source))


def load_recordings(source: Source, executor: Executor, listed: Sequence[FileEntry] = ()) -> Table:
    """`listed` is the source's entries, if the caller has them already."""
    files = _files(source, listed)
    return cache.fetch(f"{files.key}-table", Table) or _tabulate(files, executor)[0]


def open_bench(source: Source, executor: Executor) -> Bench:
    return _open(_files(source), executor)


def list_problems(source: Source, executor: Executor) -> tuple[Problem, ...]:
    files = _files(source)
    found = cache.fetch(f"{files.key}-problems", _Problems) or _tabulate(files, executor)[1]
    return found.listed


def _open(files: _Files, executor: Executor) -> Bench:
    source = files.source
    recordings = read_recordings(files.entries, source.speech.pairs, executor)
    if not recordings.recordings:
        broken = [p.detail for p in recordings.problems if p.kind == kinds.UNREADABLE]
        advice = f"Open the folder that holds the sound too ({', '.join(SUFFIXES)})."
        raise UserError(f"{source.name} holds no recordings. {broken[0] if broken else advice}")
    measured = extract(recordings.recordings, executor)
    report("Aligning the labels")
    inventory = cache.cached(
        f"{files.key}-inventory",
        Inventory,
        lambda: executor.call(take_inventory, recordings, measured, source, files.tables),
    )
    return Bench(recordings, measured, inventory.roles, inventory, files.key)


def _files(source: Source, listed: Sequence[FileEntry] = ()) -> _Files:
    entries = list(listed) or source_entries(source)
    own = list_entries(source.paths) if len(source.paths) > 1 else []
    if len({entry.name for entry in own}) < len(own):
        # Namesakes in several folders are told apart by the folders, which pairing relies on.
        shared = shared_parts([entry.location.parts for entry in entries])
        entries = [replace(e, name="/".join(e.location.parts[shared:])) for e in entries]
    tables = labels_file.candidates(entries, source.speech.labels)
    key = cache.make_key("speech", entries, tables, source.speech, source.options.checked)
    return _Files(source, entries, tables, key)


def _tabulate(files: _Files, executor: Executor) -> tuple[Table, _Problems]:
    source, key, bench = files.source, files.key, _open(files, executor)
    inventory, recordings = bench.inventory, bench.recordings.recordings
    if not len(inventory.recording):
        why = " ".join((*inventory.notes[:2], *_summarise(inventory.problems)[:2]))
        raise NoItems(
            f"{source.name} has nothing to classify for {inventory.options.target}. {why} "
            "Choose another target, or name the tiers."
        )
    columns, measured = measure_items(bench, executor)
    file, start = columns[0], inventory.times[:, ITEM, 0]
    errors = zip(recordings, (each.error() for each in bench.measured), strict=True)
    problems = (
        *(Problem(kinds.UNREADABLE, recording.name, error) for recording, error in errors if error),
        *inventory.problems,
        *(
            Problem(kinds.UNMEASURED, file.text(row), inventory.word.text(row), float(start[row]))
            for row in np.flatnonzero(~measured).tolist()
        ),
    )
    table = Table(
        columns,
        (*inventory.notes, *_summarise(problems)),
        (*bench.recordings.files, *inventory.files),
        declared_label="label",
        speech=inventory.options,
    )
    return cache.store(f"{key}-table", table), cache.store(f"{key}-problems", _Problems(problems))


def measure_items(bench: Bench, executor: Executor) -> tuple[tuple[Column, ...], np.ndarray]:
    """The table's columns, and which items could be measured.

    The others have neither features nor a class, so no model learns from them or labels them.
    """
    inventory, count = bench.inventory, len(bench.inventory.recording)
    whole = inventory.options.labels is not None
    work = partial(recording_features if whole else word_features, options=inventory.options)
    values, measured = np.empty((0, 0)), np.zeros(count, bool)
    for rows, (names, found, found_measured) in by_speaker(
        work, bench.measured, inventory.speakers, inventory.recording, inventory.times, executor
    ):
        values = values if values.size else np.empty((len(names), count), np.float32)
        values[:, rows], measured[rows] = found.T, found_measured
    values[:, ~measured] = np.nan
    start, end = inventory.times[:, ITEM].T.copy()
    sounds = [bench.recordings.recordings[index].name for index in inventory.recording]
    speakers = [inventory.speakers[index] for index in inventory.recording]
    labels = [inventory.label.text(row) if measured[row] else "" for row in range(count)]
    return (
        text_column("file", sounds, identifies=True),
        text_column("speaker", speakers, identifies=True),
        Column("start", start, identifies=True),
        Column("end", end, identifies=True),
        inventory.word,
        *map(Column, names, values),
        text_column("label", labels),
    ), measured


def _summarise(problems: Sequence[Problem]) -> list[str]:
    by_kind = defaultdict(list)
    for problem in problems:
        by_kind[problem.kind].append(problem)
    return [
        f"{kind} ({len(found):,}): "
        + "; ".join(problem.text for problem in found[:LISTED_PROBLEMS])
        + ("; …" if len(found) > LISTED_PROBLEMS else ".")
        for kind, found in by_kind.items()
    ]
