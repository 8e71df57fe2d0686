"""Recordings as a person has corrected them.

A correction changes a tier, and every task is derived from the tiers anew, so it does not matter
under which task or tier it was made.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from rarefind.core import cache
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.recordings import Annotation, Recordings
from rarefind.data.source import ReadOptions, Source
from rarefind.data.table import Column, Table
from rarefind.experiments.speech.bench import Bench, load_recordings, measure_items, open_bench
from rarefind.experiments.speech.inventory import Inventory, text_column
from rarefind.experiments.speech.verdicts import judge, tier_changes
from rarefind.speech.items import Item, find_items, whole_item
from rarefind.speech.marking import corrected_tiers
from rarefind.speech.places import ITEM
from rarefind.speech.tiers import Roles

Data = TypeVar("Data", bound=Table | Corpus)
FEWEST_IN_A_CLASS = 5  # below this, one item moves Average Recall more than any model does

Extra = list[tuple[int, Item]]  # items that corrections bring into the task, by recording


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
    read = data if data.uncorrected is None else load_recordings(source, executor)
    if not any(decision.action == Action.RELABEL for decision in decisions):
        return read
    bench = open_bench(source, executor)
    key = cache.make_key(bench.key, tuple(decisions))
    return cache.cached(key, Table, lambda: _corrected(read, bench, source, decisions, executor))


def unplaced_decisions(
    source: Source, decisions: Sequence[Decision], executor: Executor
) -> list[Decision]:
    """Those about words or intervals that are no longer in the recordings."""
    bench = open_bench(source, executor)
    return executor.call(_unplaced, bench.recordings, bench.roles, decisions)


def _unplaced(
    recordings: Recordings, roles: Sequence[Roles], decisions: Sequence[Decision]
) -> list[Decision]:
    return judge(recordings, roles, decisions, False)[1]


def _corrected(
    table: Table, bench: Bench, source: Source, decisions: Sequence[Decision], executor: Executor
) -> Table:
    inventory = bench.inventory
    labels, extra = executor.call(_labels, bench.recordings, inventory, source.options, decisions)
    classes = _classes(inventory, [*labels, *(item.label for _, item in extra)])
    outside = Counter(label for label in labels if label and label not in classes)
    measured = np.zeros(len(table), bool)
    for column in table.columns:
        if column.numbers is not None and not column.identifies:
            measured |= ~np.isnan(column.numbers)
    labels = [text if text in classes and measured[row] else "" for row, text in enumerate(labels)]
    columns = (*table.columns[:-1], text_column("label", labels))
    if extra := [(index, item) for index, item in extra if item.label in classes]:
        added = replace(
            inventory,
            recording=np.array([index for index, _ in extra], np.int32),
            times=np.array([item.place for _, item in extra]),
            word=text_column("word", [item.word for _, item in extra], identifies=True),
            label=text_column("label", [item.label for _, item in extra]),
        )
        more, _ = measure_items(replace(bench, inventory=added), executor)
        columns = tuple(map(_joined, columns, more))
    listed = ", ".join(f"{label} ({count:,})" for label, count in outside.most_common())
    note = f"Left out, having been corrected to a class outside this task: {listed}."
    notes = (*table.notes, note) if outside else table.notes
    return replace(table, columns=columns, notes=notes, uncorrected=table["label"])


def _classes(inventory: Inventory, labels: list[str]) -> set[str]:
    """Those of the task as read. Unless it keeps only the commonest, a new one joins in time."""
    counts = Counter(filter(None, labels))
    grown = {label for label, count in counts.items() if count >= FEWEST_IN_A_CLASS}
    return set(inventory.label.names) | (set() if inventory.options.commonest else grown)


def _labels(
    recordings: Recordings, inventory: Inventory, read: ReadOptions, decisions: Sequence[Decision]
) -> tuple[list[str], Extra]:
    """The class of each of the inventory's items, and the items that it lacks."""
    options, roles = inventory.options, inventory.roles
    judged, _ = judge(recordings, roles, decisions, options.applying)
    if options.labels is not None:
        given = next((j.classes for j in judged if j.options.target == options.target), {})
        return _of_whole_recordings(recordings, inventory, given)

    annotations = [recordings.annotation(index) for index in range(len(roles))]
    changes, corrected = tier_changes(judged, decisions), {}
    for index, recording in enumerate(recordings.recordings):
        made = changes.get(recording.name, [])
        if options.tier:  # an accent of no type is no item, and may turn intervals into points
            made = [change for change in made if change[1].text != "accented"]
        if made:
            copies, its_roles = corrected_tiers(annotations[index], roles[index], made)
            tiers = (*copies.values(), *annotations[index].tiers)  # the first of a name is used
            corrected[index] = Annotation(annotations[index].span, tiers), its_roles
    found = find_items(annotations, roles, options, read, corrected)
    now: dict[tuple[float, ...], list[Item]] = {}
    for index in corrected:
        for item in found[index].items:
            now.setdefault((index, *item.place[ITEM].tolist()), []).append(item)
    labels = []
    for row, index in enumerate(inventory.recording.tolist()):
        if index in corrected:
            there = now.get((index, *inventory.times[row, ITEM].tolist()))
            labels.append(there.pop(0).label if there else "")
        else:
            labels.append(inventory.label.text(row))
    return labels, [(int(place[0]), item) for place, items in now.items() for item in items]


def _of_whole_recordings(
    recordings: Recordings, inventory: Inventory, given: dict[int, str]
) -> tuple[list[str], Extra]:
    listed = inventory.recording.tolist()
    labels = [given.get(index, inventory.label.text(row)) for row, index in enumerate(listed)]
    return labels, [
        (index, whole_item(recordings.recordings[index].seconds, given[index]))
        for index in sorted(given.keys() - listed)
    ]


def _joined(first: Column, second: Column) -> Column:
    if first.numbers is not None and second.numbers is not None:
        return replace(first, numbers=np.concatenate([first.numbers, second.numbers]))
    texts = [column.text(row) for column in (first, second) for row in range(len(column))]
    return text_column(first.name, texts, first.identifies)
