"""The sound behind the rows of a table, whether Rarefind made the table or not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.data.recordings import Recordings
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Column, Table
from rarefind.evaluation.charts import Line, Lines
from rarefind.experiments.speech.dataset import AnnotatedSounds, SpeechDataset, open_dataset
from rarefind.experiments.speech.reading import read_recordings
from rarefind.formats.entries import list_entries
from rarefind.formats.speech.sound import is_sound
from rarefind.speech.extraction import by_speaker
from rarefind.speech.pairing import NameFinder
from rarefind.speech.pitch_ranges import speaker_ranges
from rarefind.speech.sound import measure_sounds, track_again
from rarefind.speech.tiers import TierRoles, assign_roles
from rarefind.speech.token_pitch import (
    AROUND,
    VOICED,
    TimeAxis,
    TokenPitch,
    sample_pitch,
    well_voiced,
)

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
    speakers: tuple[str, ...]  # by recording
    pitch_curves: np.ndarray | None = None  # each row's semitones along `axis`, once they are known

    @property
    def whole(self) -> bool:
        """Whether the rows are whole recordings."""
        if self.table.speech:
            return self.table.speech.labels is not None
        return not self.spans[self.recording >= 0, 0].any()

    @property
    def axis(self) -> TimeAxis:
        return VOICED if self.whole else AROUND

    def span(self, row: int) -> tuple[float, float]:
        start, end = self.spans[row].tolist()
        return start, end

    def rows_in(self, index: int, start: float, end: float) -> np.ndarray:
        """Those that reach into a stretch of a recording, in order of time."""
        starts, ends = self.spans.T
        rows = np.flatnonzero((self.recording == index) & (ends >= start) & (starts <= end))
        return rows[np.argsort(starts[rows], kind="stable")]

    def row_in(self, index: int, start: float, end: float) -> int | None:
        """The one that has most of the stretch."""
        rows = self.rows_in(index, start, end)
        shared = np.ptp(self.spans[rows].clip(start, end), axis=1)
        return int(rows[shared.argmax()]) if len(rows) and (start == end or shared.any()) else None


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
    """First without the pitch_curves, which take longer, and then with them."""
    found = locate_rows(table, source, executor)
    yield (found := replace(found, sounds=found.sounds.repaired(decisions)))
    yield replace(found, pitch_curves=token_pitch(found, found.axis, executor).semitones)


def locate_rows(table: Table, source: Source, executor: Executor) -> RowSounds:
    """`source` is what the table was made from or, for a ready-made one, where its sound is."""
    columns = place_columns(table)
    assert columns
    codes, names = columns[0].categories()
    sounds = open_dataset(source, executor) if table.speech else _named(names, source, executor)
    finder = NameFinder(sounds.recordings.names)
    found = (finder.find(name) for name in names)
    recording = np.array([*(-1 if at is None else at for at in found), -1])[codes]
    spans = np.column_stack([np.asarray(column.numbers, float) for column in columns[1:]])
    recording[~(np.isfinite(spans).all(axis=1) & (spans[:, 0] <= spans[:, 1]))] = -1
    heard = np.flatnonzero(recording >= 0)
    speakers = sounds.recordings.names
    if isinstance(sounds, SpeechDataset):  # it also knows who speaks where there are no rows
        speakers = list(sounds.manifest.speakers)
    elif column := table.find("speaker"):
        for row in heard[np.unique(recording[heard], return_index=True)[1]]:
            speakers[recording[row]] = column.text(row)
    if not table.speech:  # only now is it known who speaks
        ranges = executor.call(speaker_ranges, sounds.sounds, speakers, SpeechOptions())
        tracked = track_again(sounds.sounds, [ranges[name] for name in speakers], executor)
        sounds = replace(sounds, sounds=tracked)
    return RowSounds(table, sounds, recording, spans, tuple(speakers))


def token_pitch(rows: RowSounds, axis: TimeAxis, executor: Executor) -> TokenPitch:
    pitch, heard = TokenPitch.blank(len(rows.spans), axis), np.flatnonzero(rows.recording >= 0)
    places = rows.recording[heard], rows.spans[heard]
    work = partial(sample_pitch, axis)
    for some, sampled in by_speaker(work, rows.sounds.sounds, rows.speakers, *places, executor):
        pitch.put(heard[some].tolist(), sampled)
    return pitch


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
    x, curves = row_sounds.axis.percents.astype(float), row_sounds.pitch_curves
    if curves is None:
        curves = np.broadcast_to(np.nan, (len(row_sounds.spans), len(x)))
    lines = []
    for name, rows in classes.items():
        shapes = curves[rows[:: len(rows) // _MOST_TYPICAL + 1]]
        if (known := well_voiced(shapes := shapes[~np.isnan(shapes).all(axis=1)])).any():
            low, middle, high = quartiles = np.full((3, len(x)), np.nan)
            quartiles[:, known] = np.nanpercentile(shapes[:, known], (25, 50, 75), axis=0)
            brief = name if len(name) <= _LONGEST_NAME else f"{name[:10]}…{name[-7:]}"
            lines.append(Line(brief, x, middle, np.column_stack([low, high])))
    if not np.isnan(curves[row]).all():
        lines.append(Line("this one", x, curves[row], points=True))
    return Lines(
        "Its pitch, and what is typical of each class",
        row_sounds.axis.caption,
        "Semitones",
        tuple(lines),
        y_limit=None,
    )
