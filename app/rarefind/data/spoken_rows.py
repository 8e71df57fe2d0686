"""Stretches of recordings, known by their file and times, since features can be measured anew."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from rarefind.data.decisions import Action, Decision
from rarefind.data.row_hashes import fingerprints, quoted, unchanged_rows
from rarefind.data.table import Column, Table

SAME_TIME = 1e-6  # seconds
LEAST_OVERLAP = 0.7  # of the two stretches together: a boundary was nudged, no more
# A decision's anchor, by whether no other recording had a stretch with these times, and whether
# it was made on a study's test recordings. Format 1 has none.
_ANCHORS = {(False, False): b"0", (True, False): b"1", (False, True): b"0t", (True, True): b"1t"}
_FLAGS = {anchor: flags for flags, anchor in _ANCHORS.items()}


def decide_stretch(
    table: Table, row: int, action: Action, tested: bool, **details: Any
) -> Decision:
    assert table.speech
    columns = _naming(table)
    starts, ends = _times(table)
    alone = np.count_nonzero((starts == starts[row]) & (ends == ends[row])) == 1
    return Decision(
        action,
        table.speech.target,
        f"{fingerprints(columns, np.array([row]))[0]:016x}",
        int(row),
        quote=quoted(columns, row),
        after=_word(table, row),
        anchor=stretch_anchor(bool(alone), tested),
        **details,
    )


def stretch_anchor(alone: bool, tested: bool) -> bytes:
    return _ANCHORS[alone, tested]


def on_test_recordings(decision: Decision) -> bool:
    return _FLAGS.get(decision.anchor, (False, False))[1]


def find_stretches(table: Table, decisions: Sequence[Decision]) -> list[int]:
    """Each decision's row, or -1. Test recordings may have the names and words of the others."""
    assert table.speech
    found = []
    for row, decision in zip(unchanged_rows(_naming(table), decisions), decisions, strict=True):
        if decision.anchor and on_test_recordings(decision) != table.speech.applying:
            found.append(-1)
        else:
            found.append(row if row >= 0 else _moved(table, decision))
    return found


def quoted_stretch(decision: Decision) -> tuple[str, float, float] | None:
    """The recording, start and end that it was about when it was made."""
    try:
        file, start, end = decision.quote.rsplit(", ", 2)
        return file, float(start), float(end)
    except ValueError:
        return None


def _moved(table: Table, decision: Decision) -> int:
    """The same word with nudged times, or with the same times in a file that was renamed."""
    if (stretch := quoted_stretch(decision)) is None:
        return -1
    file, start, end = stretch
    (codes, files), (starts, ends) = table["file"].categories(), _times(table)
    same_times = (np.abs(starts - start) < SAME_TIME) & (np.abs(ends - end) < SAME_TIME)
    if namesakes := [at for at, name in enumerate(files) if _same_file(name, file)]:
        shared = np.minimum(ends, end) - np.maximum(starts, start)
        together = np.maximum(ends, end) - np.minimum(starts, start)
        here = [files.index(file)] if file in files else namesakes
        fits = np.isin(codes, here) & (same_times | (shared > LEAST_OVERLAP * together))
    else:
        fits = same_times & _FLAGS.get(decision.anchor, (False, False))[0]
    rows = [
        row for row in np.flatnonzero(fits).tolist() if decision.after in ("", _word(table, row))
    ]
    return rows[0] if len(rows) == 1 else -1


def _same_file(one: str, other: str) -> bool:
    """In another sound format, or seen from a folder further up or down."""
    paths = (PurePosixPath(name.casefold()) for name in (one, other))
    upwards = ([path.stem, *reversed(path.parent.parts)] for path in paths)
    return all(a == b for a, b in zip(*upwards, strict=False))


def _naming(table: Table) -> list[Column]:
    return [table[name] for name in ("file", "start", "end")]


def _times(table: Table) -> tuple[np.ndarray, np.ndarray]:
    starts, ends = table["start"].numbers, table["end"].numbers
    assert starts is not None and ends is not None
    return starts, ends


def _word(table: Table, row: int) -> str:
    return table["word"].text(row) if table.find("word") else ""
