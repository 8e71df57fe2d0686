"""What a person has made of some places: the same question to the sender and to the reader."""

import numpy as np

from rarefind.review.annotations import Annotations, Status
from rarefind.review.second_reader.files import Verdict
from rarefind.review.spans.passages import document_range


def present_starts(annotations: Annotations, name: str, starts: np.ndarray) -> np.ndarray:
    """Where each place's find starts now, if it has been moved."""
    state, now = annotations.state(name), starts.copy()
    finds = state.labels.starts
    for at in np.flatnonzero(state.status(starts) == Status.MOVED).tolist():
        beside = finds[
            slice(*np.searchsorted(finds, document_range(annotations.items.data, now[at])))
        ]
        if len(beside):
            now[at] = beside[np.abs(beside - now[at]).argmin()]
    return now


def verdicts_on(annotations: Annotations, name: str, starts: np.ndarray) -> list[Verdict | None]:
    """None for a place that is undecided or deferred, or is no longer in the texts."""
    state, fields = annotations.state(name), annotations.fields(name).values()
    starts = present_starts(annotations, name, starts)
    verdicts = list[Verdict | None]()
    for start, status in zip(starts.tolist(), state.status(starts).tolist(), strict=True):
        is_find = status == Status.ACCEPTED
        values = {f.name: f.values[start] for f in fields if is_find and start in f.values}
        decided = start >= 0 and status in (Status.ACCEPTED, Status.REJECTED)
        verdicts.append(
            Verdict(is_find, values, annotations.note(name, start)) if decided else None
        )
    return verdicts
