"""Where in the recordings each decision lies, whichever task or tier it was made under."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.decisions import Action, Decision
from rarefind.data.recordings import Annotation, Recordings
from rarefind.data.row_verdicts import RowVerdicts, row_verdicts
from rarefind.data.source import ReadOptions, SpeechOptions
from rarefind.data.table import Column, Table
from rarefind.experiments.speech.inventory import text_column
from rarefind.speech.items import find_items, whole_item
from rarefind.speech.marking import Change, Label
from rarefind.speech.places import ITEM
from rarefind.speech.tiers import Roles
from rarefind.speech.tobi import TASKS

_WHOLE = " of each recording"  # ends the target of whole recordings


@dataclass(frozen=True, eq=False)
class Judged:
    """The verdicts made under one target, on all that it could ever be about."""

    options: SpeechOptions
    places: Table  # without features
    verdicts: RowVerdicts

    @property
    def classes(self) -> dict[int, str]:
        """The corrections, by row."""
        standing = self.verdicts.standing.items()
        return {row: each.value for row, each in standing if each.action == Action.RELABEL}


def judge(
    recordings: Recordings, roles: Sequence[Roles], decisions: Sequence[Decision], tested: bool
) -> tuple[list[Judged], list[Decision]]:
    """The verdicts under each target, and the decisions that fit no place."""
    annotations = [recordings.annotation(index) for index in range(len(roles))]
    decisions = [decision for decision in decisions if not decision.about_text]
    judged, lost = [], list[Decision]()
    for target in dict.fromkeys(decision.label for decision in decisions):
        if options := _aimed_at(target):
            places = _places(recordings, annotations, roles, options)
            places = replace(places, speech=replace(options, applying=tested))
            judged.append(Judged(options, places, row_verdicts(places, "label", decisions)))
            lost += judged[-1].verdicts.lost
        else:
            lost += [decision for decision in decisions if decision.label == target]
    return judged, lost


def tier_changes(
    judged: Sequence[Judged], decisions: Sequence[Decision]
) -> dict[str, list[Change]]:
    """The corrections to each recording's tiers, in the order in which they were made."""
    order = {decision: position for position, decision in enumerate(decisions)}
    made = [
        (order.get(each.verdicts.standing[row], 0), each.options, *label_at(each.places, row, text))
        for each in judged
        if each.options.labels is None
        for row, text in each.classes.items()
    ]
    changes = defaultdict(list)
    for _, options, file, label in sorted(made, key=lambda each: each[0]):
        changes[file].append((options, label))
    return changes


def label_at(table: Table, row: int, text: str) -> tuple[str, Label]:
    """With the name of the row's recording."""
    starts, ends = table["start"].numbers, table["end"].numbers
    assert starts is not None and ends is not None
    return table["file"].text(row), Label(float(starts[row]), float(ends[row]), text)


def _aimed_at(target: str) -> SpeechOptions | None:
    if target.endswith(_WHOLE):
        return SpeechOptions(labels="", labels_column=target.removesuffix(_WHOLE))
    options = SpeechOptions().aimed_at(target)
    return options if options.tier or options.task in TASKS.ids else None


def _places(
    recordings: Recordings,
    annotations: list[Annotation],
    roles: Sequence[Roles],
    options: SpeechOptions,
) -> Table:
    if options.labels is not None:
        items = [(each.name, whole_item(each.seconds, "")) for each in recordings.recordings]
    else:
        # A correction may bring any word into a task, and `accent` is about them all.
        every = SpeechOptions(task="accent") if options.task else options
        found = find_items(annotations, roles, every, ReadOptions())
        named = zip(recordings.recordings, found, strict=True)
        items = [(recording.name, item) for recording, each in named for item in each.items]
    start, end = np.array([item.place[ITEM] for _, item in items]).reshape(-1, 2).T.copy()
    columns = (
        text_column("file", [name for name, _ in items], identifies=True),
        Column("start", start, identifies=True),
        Column("end", end, identifies=True),
        text_column("word", [item.word for _, item in items], identifies=True),
        text_column("label", [""] * len(items)),
    )
    return Table(columns, files=recordings.files, speech=options)
