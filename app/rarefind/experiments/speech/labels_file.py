"""A table that gives each recording its class, and perhaps its speaker."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from rarefind.core.errors import UserError
from rarefind.data.recordings import UNLISTED, Problem
from rarefind.data.source import ReadOptions, SourceFile, SpeechOptions
from rarefind.data.table import Column
from rarefind.formats.entries import FileEntry, list_entries
from rarefind.formats.reading import read_table
from rarefind.formats.speech.sound import is_sound
from rarefind.speech.pairing import NameFinder, stem

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_VAGUE_SUFFIXES = (".txt", ".tab", ".dat")  # tables at times, but more often notes or transcripts
_MOST_CANDIDATES = 20
_MOST_CONDITIONS = 30  # a wider table is an export of features
_SAMPLED_ROWS = 200
_CLASS_COLUMNS = ("label", "class", "emotion", "tune", "contour", "intonation")
_SPEAKER_COLUMNS = (
    *(
        person + ending
        for person in ("speaker", "spk", "subject", "participant", "talker", "informant", "actor")
        for ending in ("", "_id", "id", " id")
    ),
    "group",
)


class NamesNoRecording(UserError):
    """The table names none of the recordings."""


@dataclass(frozen=True)
class LabelsFile:
    file: SourceFile
    file_column: str
    column: str
    columns: tuple[str, ...]  # those that could be the class
    classes: list[str]  # by recording
    speaker_column: str | None  # if one is chosen, or named as such
    others: dict[str, list[str]]  # each column but the file and the class, by recording
    problems: tuple[Problem, ...]
    repeats: bool  # some recording has several rows


@dataclass(frozen=True)
class Conditions:
    """What a table says of each recording, where the classes come from the tiers."""

    file: str
    columns: dict[str, list[str]]  # by recording


def candidates(entries: Sequence[FileEntry], given: str | None) -> list[FileEntry]:
    """The file named, which may be one of the source's own; else those worth a look."""
    if given:
        own = [entry for entry in entries if given in (entry.name, entry.path)]
        if len(own) != 1 and not Path(given).exists():  # the folder has moved
            own = [entry for entry in entries if PurePosixPath(entry.name).name == Path(given).name]
        return own if len(own) == 1 else list_entries([given])[:1]
    sounds = {stem(entry.name) for entry in entries if is_sound(entry.name)}
    tables = [entry for entry in entries if entry.suffix in _SUFFIXES]
    tables += [e for e in entries if e.suffix in _VAGUE_SUFFIXES and stem(e.name) not in sounds]
    tables.sort(key=lambda e: (e.suffix in _VAGUE_SUFFIXES, "label" not in e.name.lower()))
    return tables[:_MOST_CANDIDATES]


def read_labels_file(entry: FileEntry, names: Sequence[str], options: SpeechOptions) -> LabelsFile:
    try:
        table, finder = read_table(entry, ReadOptions()), NameFinder(names)
    except UserError as error:
        if entry.suffix in _VAGUE_SUFFIXES:
            raise NamesNoRecording(str(error)) from error
        raise
    files = _file_column(table.columns, finder, entry.name)
    if finder.find(files.name) is not None:  # what was taken for the header is a row
        table = read_table(entry, ReadOptions(header_row=0))
        files = _file_column(table.columns, finder, entry.name)

    def chosen(name: str | None) -> Column | None:
        """New recordings need not come with the columns that a model's own had."""
        return (table.find(name) if options.applying else table[name]) if name else None

    if (named_files := chosen(options.file_column)) is not None:
        files = _file_column([named_files], finder, entry.name)
    proposed = filter(None, map(table.find, _SPEAKER_COLUMNS))
    speaker, wanted = chosen(options.speaker_column) or next(proposed, None), options.labels_column
    others = [column for column in table.columns if column is not files]
    classes = [column for column in others if column is not speaker]
    if not (classes or wanted):
        raise UserError(f"{entry.name} gives the recordings no class. Add a column of classes.")
    named = next(filter(None, map(table.find, _CLASS_COLUMNS)), None)
    label = table[wanted] if wanted else named or classes[-1]

    rows, problems = defaultdict(list), []
    for row in range(len(table)):
        if (index := finder.find(files.text(row))) is not None:
            rows[index].append(row)
        elif files.text(row):
            problems.append(Problem(UNLISTED, entry.name, files.text(row)))
    for index, found in rows.items():
        if len(given := dict.fromkeys(map(label.text, found))) > 1:
            raise UserError(
                f"{entry.name} gives {names[index]} more than one class: {', '.join(given)}. "
                "Keep one row for each recording."
            )

    def by_recording(column: Column) -> list[str]:
        return [column.text(rows[at][0]) if at in rows else "" for at in range(len(names))]

    return LabelsFile(
        SourceFile(entry.name, entry.sha256()),
        files.name,
        label.name,
        tuple(column.name for column in others),
        by_recording(label),
        speaker.name if speaker else None,
        {c.name: by_recording(c) for c in table.columns if c is speaker or c not in (files, label)},
        tuple(problems),
        any(len(found) > 1 for found in rows.values()),
    )


def find_conditions(tables: Sequence[FileEntry], files: Sequence[str]) -> Conditions | None:
    """From the first table with a row for each recording, which no table of words has."""
    places = {file: at for at, file in enumerate(dict.fromkeys(files))}  # a dialogue is one file
    for entry in tables:
        try:
            sheet = read_labels_file(entry, list(places), SpeechOptions())
        except UserError:
            continue
        if not sheet.repeats and len(sheet.columns) <= _MOST_CONDITIONS:
            texts = sheet.others | {sheet.column: sheet.classes}
            columns = {n: [texts[n][places[file]] for file in files] for n in sheet.columns}
            return Conditions(entry.name, columns)
    return None


def _file_column(columns: Sequence[Column], finder: NameFinder, name: str) -> Column:
    def matches(column: Column) -> int:
        rows = range(0, len(column), len(column) // _SAMPLED_ROWS + 1)
        return len({finder.find(column.text(row)) for row in rows} - {None})

    best = max(columns, key=matches)
    if not matches(best):
        which = f"No column of {name} names"
        if len(columns) == 1:
            which = f"The column “{best.name}” of {name} names none of"
        raise NamesNoRecording(
            f"{which} these recordings. It needs a column of file names and a column of classes."
        )
    return best
