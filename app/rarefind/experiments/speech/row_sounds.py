"""The sound behind the rows of a table, whether Rarefind made the table or not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.data.recordings import Recordings
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Column, Table
from rarefind.evaluation.charts import Line, Lines
from rarefind.experiments.speech.dataset import AnnotatedSounds, open_dataset
from rarefind.experiments.speech.reading import read_recordings
from rarefind.formats.entries import list_entries
from rarefind.formats.speech.sound import is_sound
from rarefind.speech.extraction import by_speaker
from rarefind.speech.feature_sets.prosody import CURVE_POINTS, pitch_curves
from rarefind.speech.pairing import NameFinder
from rarefind.speech.pitch_ranges import speaker_ranges
from rarefind.speech.sound import measure_sounds, track_again
from rarefind.speech.tiers import TierRoles, assign_roles

_FILE_COLUMNS = ("file", "filename", "file_name", "recording", "sound", "wav", "name")
_TIME_COLUMNS = (("start", "end"), ("start_time", "end_time"), ("xmin", "xmax"), ("tmin", "tmax"))
_MOST_TYPICAL = 2000  # rows from which a class's typical contour is drawn
_LONGEST_NAME = 18  # in the key, which takes its room from the plot


@dataclass(frozen=True, eq=False)
class RowSounds:
    table: Table
    sounds: AnnotatedSounds
    recording: np.ndarray  # for each row; -1 where its sound was not found
    spans: np.ndarray  # (rows, 2)
    pitch_curves: np.ndarray  # (rows, CURVE_POINTS)


def place_columns(table: Table) -> tuple[Column, Column, Column] | None:
    """The columns that give each row's file, start and end, if there are such."""
    file = next(filter(None, map(table.find, _FILE_COLUMNS)), None)
    for start, end in (map(table.find, names) for names in _TIME_COLUMNS):
        if file and start and end and start.numbers is not None and end.numbers is not None:
            return file, start, end
    return None


def find_row_sounds(
    table: Table, source: Source, executor: Executor, decisions: Sequence[Decision] = ()
) -> Iterator[RowSounds]:
    """First without the pitch_curves, which take longer, and then with them.

    `source` is what the table was made from or, for a ready-made one, where its sound is.
    """
    columns = place_columns(table)
    assert columns
    codes, names = columns[0].categories()
    sounds = open_dataset(source, executor) if table.speech else _named(names, source, executor)
    finder = NameFinder([each.name for each in sounds.recordings.recordings])
    found = (finder.find(name) for name in names)
    recording = np.array([*(-1 if at is None else at for at in found), -1])[codes]
    spans = np.column_stack([np.asarray(column.numbers, float) for column in columns[1:]])
    recording[~(np.isfinite(spans).all(axis=1) & (spans[:, 0] <= spans[:, 1]))] = -1
    heard = np.flatnonzero(recording >= 0)
    speakers = [each.name for each in sounds.recordings.recordings]
    if column := table.find("speaker"):
        for row in heard[np.unique(recording[heard], return_index=True)[1]]:
            speakers[recording[row]] = column.text(row)
    if not table.speech:  # only now is it known who speaks
        ranges = executor.call(speaker_ranges, sounds.sounds, speakers, SpeechOptions())
        tracked = track_again(sounds.sounds, [ranges[name] for name in speakers], executor)
        sounds = replace(sounds, sounds=tracked)
    sounds = sounds.repaired(decisions)
    shapes = np.full((len(table), len(CURVE_POINTS)), np.nan, np.float32)
    yield RowSounds(table, sounds, recording, spans, shapes.copy())

    for rows, sampled in by_speaker(
        pitch_curves, sounds.sounds, speakers, recording[heard], spans[heard], executor
    ):
        shapes[heard[rows]] = sampled
    yield RowSounds(table, sounds, recording, spans, shapes)


def _named(names: tuple[str, ...], source: Source, executor: Executor) -> AnnotatedSounds:
    """Only the files that the table names are read, whatever else lies around them."""
    entries = list_entries(source.paths)
    wanted = NameFinder(names)
    entries = [entry for entry in entries if wanted.knows(entry.name)]
    if not any(is_sound(entry.name) for entry in entries):
        raise UserError(
            f"The recordings that this table names are not in {source.name}. "
            "Find their folder to see and hear each row."
        )
    recordings = read_recordings(entries, (), executor)
    roles = executor.call(_roles, recordings)
    return AnnotatedSounds(recordings, measure_sounds(recordings.recordings, executor), roles)


def _roles(recordings: Recordings) -> tuple[TierRoles, ...]:
    return tuple(assign_roles(recordings.annotations(), SpeechOptions()))


def contour_chart(row_sounds: RowSounds, row: int, classes: dict[str, np.ndarray]) -> Lines:
    """The row's pitch, over the median and middle half of each class's, given by its rows."""
    x = 100 * CURVE_POINTS
    lines = []
    for name, rows in classes.items():
        shapes = row_sounds.pitch_curves[rows[:: len(rows) // _MOST_TYPICAL + 1]]
        if len(shapes := shapes[~np.isnan(shapes).any(axis=1)]):
            low, middle, high = np.percentile(shapes, (25, 50, 75), axis=0)
            brief = name if len(name) <= _LONGEST_NAME else f"{name[:10]}…{name[-7:]}"
            lines.append(Line(brief, x, middle, np.column_stack([low, high])))
    if not np.isnan(own := row_sounds.pitch_curves[row].astype(float)).any():
        lines.append(Line("this one", x, own, points=True))
    return Lines(
        "Its pitch, and what is typical of each class",
        "Time, in % of its length",
        "Semitones",
        tuple(lines),
        y_limit=None,
    )
