"""Decisions laid on the words, intervals or recordings that they are about."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES, Action, Decision, Subject
from rarefind.data.recordings import Recordings
from rarefind.data.row_verdicts import RowVerdicts, row_verdicts
from rarefind.data.source import ReadOptions, SpeechOptions
from rarefind.data.table import Table
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.speech.correcting import Correction
from rarefind.speech.intervals import Interval
from rarefind.speech.items import ItemRows, find_items, whole_item
from rarefind.speech.tasks import TASKS

_WHOLE = " of each recording"  # ends the target of whole recordings


@dataclass(frozen=True, eq=False)
class TargetVerdicts:
    """The verdicts made under one task or tier, on all that it could ever be about."""

    options: SpeechOptions
    items: Table  # without features
    verdicts: RowVerdicts

    @property
    def classes(self) -> dict[int, str]:
        """The corrections, by row."""
        by_row = self.verdicts.by_row.items()
        return {row: each.value for row, each in by_row if each.action == Action.RELABEL}


def target_items(
    recordings: Recordings, manifest: ItemManifest, targets: Collection[str]
) -> dict[str, Table]:
    """All that each task or tier could ever be about, without features."""
    annotations, tables, found = recordings.annotations(), {}, {}
    for target in targets:
        options = SpeechOptions(applying=manifest.options.applying).aimed_at(target)
        if target.endswith(_WHOLE):
            options = replace(options, task=None, labels="", labels_column=target[: -len(_WHOLE)])
            items = list(enumerate(map(whole_item, recordings.recordings)))
        elif options.tier or options.task in (*TASKS.ids, TRANSCRIPTION, WORD_TIMES):
            # A correction may bring any word into a task, and `accent` is about them all.
            every = SpeechOptions(options.task and "accent", options.tier)
            if every not in found:
                found[every] = find_items(annotations, manifest.roles, every, ReadOptions())
            items = [(at, item) for at, each in enumerate(found[every]) for item in each.items]
        else:
            continue
        columns = ItemRows.of(items).identifiers(recordings)
        tables[target] = Table(columns, files=recordings.files, speech=options)
    return tables


def place_verdicts(
    items: Mapping[str, Table], decisions: Sequence[Decision]
) -> tuple[list[TargetVerdicts], list[Decision]]:
    """The verdicts under each target, and the decisions that fit none of its `target_items`."""
    placed = [
        TargetVerdicts(table.speech, table, row_verdicts(table, "label", decisions))
        for _, table in sorted(items.items())
        if table.speech
    ]
    lost = [each for each in decisions if each.subject is Subject.ROW and each.label not in items]
    return placed, lost + [decision for each in placed for decision in each.verdicts.lost]


def find_verdicts(
    recordings: Recordings, manifest: ItemManifest, decisions: Sequence[Decision]
) -> tuple[list[TargetVerdicts], list[Decision]]:
    """As `place_verdicts`, under every target that the decisions name."""
    targets = {decision.label for decision in decisions}
    return place_verdicts(target_items(recordings, manifest, targets), decisions)


def tier_corrections(
    placed: Sequence[TargetVerdicts], decisions: Sequence[Decision]
) -> dict[str, dict[Correction, Decision]]:
    """The corrections to each recording's tiers, in the order in which they were made."""
    order = {decision: position for position, decision in enumerate(decisions)}
    made = [
        (each.verdicts.by_row[row], each, row)
        for each in placed
        if each.options.labels is None
        for row in each.classes
    ]
    corrections: dict[str, dict[Correction, Decision]] = defaultdict(dict)
    for decision, each, row in sorted(made, key=lambda one: order[one[0]]):
        file, interval = interval_at(each.items, row, decision.value)
        corrections[file][each.options, interval] = decision
    return corrections


def interval_at(table: Table, row: int, text: str) -> tuple[str, Interval]:
    """With the name of the row's recording."""
    starts, ends = table["start"].values, table["end"].values
    return table["file"].text(row), Interval(float(starts[row]), float(ends[row]), text)
