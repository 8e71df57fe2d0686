"""What the Data page lists beside the sound: tokens, doubts, repairs or recordings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.decisions import Decision
from rarefind.data.repairs import Repair, RepairKind, find_recordings
from rarefind.data.table import Column
from rarefind.experiments.speech.row_sounds import RowSounds
from rarefind.gui.speech.repairing import KEYS
from rarefind.gui.widgets.rows import Field, column_field
from rarefind.speech.doubts import Doubt
from rarefind.speech.intervals import Span

_LONGEST_VERDICT = max(RepairKind, key=len)


@dataclass(frozen=True)
class Places:
    fields: list[Field]
    count: int
    place: Callable[[int], tuple[int, Span]]  # an entry's recording, or -1, and its stretch
    if_empty: str


def token_places(rows: RowSounds) -> Places:
    table = rows.table
    first = [table[name] for name in ("word", "label", "speaker", "file", "start", "end")]
    columns = [*first, *(each for each in table.columns if each.identifies and each not in first)]
    shown = [each for each in columns if not (rows.whole and each.name in ("word", "start", "end"))]
    fields = [_seconds(c) if c.name in ("start", "end") else column_field(c) for c in shown]
    return Places(fields, len(table), lambda at: (int(rows.recording[at]), rows.span(at)), "")


def doubt_places(rows: RowSounds, listed: Sequence[Doubt], left: set[Doubt]) -> Places:
    """Those that are settled stay in the list, so that it does not shift under the keys."""
    recordings = np.array([each.recording for each in listed])
    lengths = np.array([1000 * (each.end - each.start) for each in listed])

    def state(at: int) -> str:
        doubt = listed[at]
        if doubt in left:
            key = doubt.remedy and KEYS[doubt.remedy]
            return f"{key.name}? ({key.cap})" if key else "Listen"
        repairs = rows.sounds.sounds[doubt.recording].repairs
        made = [each.kind for each in repairs if each.start < doubt.end and each.end > doubt.start]
        return f"✓ {made[-1] if made else 'Settled'}"

    fields = [
        Field("To do", state, longest=f"✓ {_LONGEST_VERDICT}"),
        Field("Why", lambda at: listed[at].reason),
        Field("ms", lambda at: f"{lengths[at]:,.0f}", lengths.take, right=True),
        Field("Recording", lambda at: _name(rows, listed[at].recording), recordings.take),
    ]

    def place(at: int) -> tuple[int, Span]:
        return listed[at].recording, (listed[at].start, listed[at].end)

    return Places(fields, len(listed), place, "No pitch is in doubt.")


def repair_places(rows: RowSounds, made: Sequence[Decision]) -> Places:
    recordings = find_recordings(rows.sounds.recordings.recordings, made)

    def place(at: int) -> tuple[int, Span]:
        repair = Repair.of(made[at])
        return recordings[at], (repair.start, repair.end)

    fields = [
        Field("Repair", lambda at: made[at].value, longest=_LONGEST_VERDICT),
        Field("Where", lambda at: made[at].quote),
        Field("By", lambda at: made[at].who),
    ]
    return Places(fields, len(made), place, "No pitch has been repaired yet.")


def recording_places(rows: RowSounds) -> Places:
    seconds = np.array([each.seconds for each in rows.sounds.recordings.recordings])
    fields = [
        Field("Recording", lambda at: _name(rows, at), lambda items: items),
        Field("Speaker", rows.speakers.__getitem__),
        Field("Seconds", lambda at: f"{seconds[at]:.1f}", seconds.take, right=True),
    ]
    return Places(fields, len(seconds), lambda at: (at, (0, seconds[at])), "")


def _seconds(column: Column) -> Field:
    return replace(column_field(column), text=lambda row: f"{column.values[row]:.3f}")


def _name(rows: RowSounds, index: int) -> str:
    return rows.sounds.recordings.recordings[index].name
