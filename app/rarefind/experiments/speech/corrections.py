"""Recordings as a person has corrected them.

A correction changes a tier, and every task is derived from the tiers anew, so it does not matter
under which task or tier it was made.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from rarefind.core import cache
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.recordings import Annotation, Recordings
from rarefind.data.row_verdicts import RowVerdicts, row_verdicts
from rarefind.data.source import ReadOptions, Source, SpeechOptions
from rarefind.data.table import Column, Table
from rarefind.experiments.speech.dataset import (
    load_recordings,
    measure_items,
    open_dataset,
    unmeasured_rows,
)
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.speech.context import ITEM
from rarefind.speech.items import ItemRows, SpeechItem, find_items, text_column, whole_item
from rarefind.speech.tier_editing import Correction, Interval, corrected_tiers
from rarefind.speech.tobi import TASKS

Data = TypeVar("Data", bound=Table | Corpus)
FEWEST_IN_A_CLASS = 5  # below this, one item moves Average Recall more than any model does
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
        standing = self.verdicts.standing.items()
        return {row: each.value for row, each in standing if each.action == Action.RELABEL}


def with_corrections(
    data: Data, source: Source, decisions: Sequence[Decision], executor: Executor
) -> Data | Table:
    """`data` came from the source, and is returned as it is unless it is of recordings.

    Its rows keep their places. One that leaves the task loses its class, and words that come
    into the task are added at the end.
    """
    if not (isinstance(data, Table) and data.speech):
        return data
    if data.speech.applying:
        source = replace(source, speech=source.speech.for_model(data.speech))
    table = data if data.uncorrected is None else load_recordings(source, executor)
    if not any(decision.action == Action.RELABEL for decision in decisions):
        return table
    dataset = open_dataset(source, executor)
    key = cache.make_key(dataset.key, tuple(decisions))
    if (cached := cache.fetch(key, Table)) is not None:
        return cached

    manifest = dataset.manifest
    labels, added = executor.call(_labels, dataset.recordings, manifest, source.options, decisions)
    classes = _classes(manifest, [*labels, *(item.label for _, item in added)])
    outside = Counter(label for label in labels if label and label not in classes)
    unmeasured = unmeasured_rows(table)
    labels = ["" if text in outside or unmeasured[row] else text for row, text in enumerate(labels)]
    columns = (*table.columns[:-1], text_column("label", labels))
    if added := [(index, item) for index, item in added if item.label in classes]:
        more = measure_items(dataset, ItemRows.of(added), executor)
        columns = tuple(map(_joined, columns, more.columns))
    listed = ", ".join(f"{label} ({count:,})" for label, count in outside.most_common())
    note = f"Left out, having been corrected to a class outside this task: {listed}."
    notes = (*table.notes, note) if outside else table.notes
    corrected = replace(table, columns=columns, notes=notes, uncorrected=table["label"])
    return cache.store(key, corrected)


def unplaced_decisions(
    source: Source, decisions: Sequence[Decision], executor: Executor
) -> list[Decision]:
    """Those about words or intervals that are no longer in the recordings."""
    dataset = open_dataset(source, executor)
    return executor.call(place_verdicts, dataset.recordings, dataset.manifest, decisions)[1]


def place_verdicts(
    recordings: Recordings, manifest: ItemManifest, decisions: Sequence[Decision]
) -> tuple[list[TargetVerdicts], list[Decision]]:
    """The verdicts under each target, and the decisions that fit no item."""
    annotations = recordings.annotations()
    decisions = [decision for decision in decisions if not decision.about_text]
    placed, lost = [], list[Decision]()
    for target in dict.fromkeys(decision.label for decision in decisions):
        options = SpeechOptions().aimed_at(target)
        if target.endswith(_WHOLE):
            options = SpeechOptions(labels="", labels_column=target.removesuffix(_WHOLE))
            items = ItemRows.of(list(enumerate(map(whole_item, recordings.recordings))))
        elif options.tier or options.task in TASKS.ids:
            # A correction may bring any word into a task, and `accent` is about them all.
            every = SpeechOptions(task="accent") if options.task else options
            found = find_items(annotations, manifest.roles, every, ReadOptions())
            items = ItemRows.of(
                [(at, item) for at, each in enumerate(found) for item in each.items]
            )
        else:
            lost += [decision for decision in decisions if decision.label == target]
            continue
        speech = replace(options, applying=manifest.options.applying)
        table = Table(items.identifiers(recordings), files=recordings.files, speech=speech)
        placed.append(TargetVerdicts(options, table, row_verdicts(table, "label", decisions)))
        lost += placed[-1].verdicts.lost
    return placed, lost


def tier_corrections(
    placed: Sequence[TargetVerdicts], decisions: Sequence[Decision]
) -> dict[str, list[Correction]]:
    """The corrections to each recording's tiers, in the order in which they were made."""
    order = {decision: position for position, decision in enumerate(decisions)}
    made = [(each, row) for each in placed if each.options.labels is None for row in each.classes]
    made.sort(key=lambda pair: order[pair[0].verdicts.standing[pair[1]]])
    corrections = defaultdict(list)
    for each, row in made:
        file, interval = interval_at(each.items, row, each.verdicts.standing[row].value)
        corrections[file].append((each.options, interval))
    return corrections


def interval_at(table: Table, row: int, text: str) -> tuple[str, Interval]:
    """With the name of the row's recording."""
    starts, ends = table["start"].numbers, table["end"].numbers
    assert starts is not None and ends is not None
    return table["file"].text(row), Interval(float(starts[row]), float(ends[row]), text)


def _classes(manifest: ItemManifest, labels: list[str]) -> set[str]:
    """Those of the task as read. Unless it keeps only the commonest, a new one joins in time."""
    counts = Counter(filter(None, labels))
    grown = {label for label, count in counts.items() if count >= FEWEST_IN_A_CLASS}
    return set(manifest.items.label.names) | (set() if manifest.options.commonest else grown)


def _labels(
    recordings: Recordings, manifest: ItemManifest, read: ReadOptions, decisions: Sequence[Decision]
) -> tuple[list[str], list[tuple[int, SpeechItem]]]:
    """The class of each of the manifest's items, and the items that it lacks, by recording."""
    corrected, rows = _corrected_items(recordings, manifest, read, decisions), manifest.items
    by_place = defaultdict(list)
    for index, items in corrected.items():
        for item in items:
            by_place[index, *item.spans[ITEM].tolist()].append(item)
    labels = []
    for row, index in enumerate(rows.recording.tolist()):
        if index in corrected:
            there = by_place[index, *rows.spans[row, ITEM].tolist()]
            labels.append(there.pop(0).label if there else "")
        else:
            labels.append(rows.label.text(row))
    return labels, [(place[0], item) for place, items in by_place.items() for item in items]


def _corrected_items(
    recordings: Recordings, manifest: ItemManifest, read: ReadOptions, decisions: Sequence[Decision]
) -> dict[int, list[SpeechItem]]:
    """All the items of each recording that has corrections."""
    options, roles = manifest.options, manifest.roles
    placed, _ = place_verdicts(recordings, manifest, decisions)
    if options.labels is not None:
        given = next((each.classes for each in placed if each.options.target == options.target), {})
        return {at: [whole_item(recordings.recordings[at], given[at])] for at in sorted(given)}
    annotations, corrections = recordings.annotations(), tier_corrections(placed, decisions)
    corrected = {}
    for index, recording in enumerate(recordings.recordings):
        made = corrections.get(recording.name, [])
        if options.tier:  # an accent of no type is no item, and may turn intervals into points
            made = [correction for correction in made if correction[1].text != "accented"]
        if made:
            copies, its_roles = corrected_tiers(annotations[index], roles[index], made)
            tiers = (*copies.values(), *annotations[index].tiers)  # the first of a name is used
            corrected[index] = Annotation(annotations[index].span, tiers), its_roles
    found = find_items(annotations, roles, options, read, corrected)
    return {index: found[index].items for index in corrected}


def _joined(first: Column, second: Column) -> Column:
    if first.numbers is not None and second.numbers is not None:
        return replace(first, numbers=np.concatenate([first.numbers, second.numbers]))
    texts = [column.text(row) for column in (first, second) for row in range(len(column))]
    return text_column(first.name, texts, first.identifies)
