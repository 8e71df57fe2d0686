"""Recordings as a person has corrected them.

A correction changes a tier, and every task is derived from the tiers anew, so it does not matter
under which task or tier it was made. A repair changes a pitch track, and so the features.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np

from rarefind.core import cache
from rarefind.core.executor import Executor
from rarefind.data import recordings as kinds
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import WORD_TIMES, Action, Decision
from rarefind.data.recordings import Annotation, Problem, Recordings
from rarefind.data.repairs import RepairKind, find_recordings, standing
from rarefind.data.source import ReadOptions, Source
from rarefind.data.table import Column, Table
from rarefind.experiments.speech.dataset import (
    SpeechDataset,
    feature_table,
    load_recordings,
    measure_items,
    open_dataset,
    summarise,
    unmeasured_rows,
)
from rarefind.experiments.speech.manifest import ItemManifest, problems_of
from rarefind.experiments.speech.notes import about_labelling
from rarefind.experiments.speech.verdicts import (
    find_verdicts,
    place_verdicts,
    target_items,
    tier_corrections,
)
from rarefind.speech.context import ITEM
from rarefind.speech.correcting import as_corrected, moves_among
from rarefind.speech.items import ItemRows, SpeechItem, find_items, text_column, whole_item
from rarefind.speech.misspellings import FEWEST_IN_A_CLASS
from rarefind.speech.retiming import Moves
from rarefind.speech.tiers import TierRoles

Data = TypeVar("Data", bound=Table | Corpus)
RecordedItem = tuple[int, SpeechItem]  # with the index of its recording
_MENDABLE = kinds.NO_TIER, kinds.UNREAD, kinds.MISSPELT, kinds.UNALIGNED


def with_corrections(
    data: Data, source: Source, decisions: Sequence[Decision], executor: Executor
) -> Data | Table:
    """`data` came from the source, and is returned as it is unless it is of recordings.

    Its rows keep their places. One that leaves the task loses its class, one with a moved
    boundary is measured anew, and words that come into the task are added at the end.
    """
    if not (isinstance(data, Table) and data.speech):
        return data
    source = source_of(data, source)
    table = data if data.uncorrected is None else load_recordings(source, executor)
    relabelled = any(decision.action == Action.RELABEL for decision in decisions)
    if not (relabelled or standing(decisions)):
        return table
    dataset = open_dataset(source, executor).repaired(decisions)
    table = with_repairs(table, dataset, source.name, executor)
    if not relabelled:
        return table
    key = cache.make_key(dataset.key, tuple(decisions))
    if (cached := cache.fetch(key, Table)) is not None:
        return cached

    manifest = dataset.manifest
    asked = dataset.recordings, manifest, source.options, decisions
    labels, moved, added, told = executor.call(_labels, *asked)
    every = [*labels, *(item.label for _, item in added)]
    classes = _classes(manifest, every)
    outside = Counter(label for label in every if label and label not in classes)
    added = [(index, item) for index, item in added if item.label in classes]
    columns = table.columns[:-1]
    if anew := [*moved.values(), *added]:
        more = measure_items(dataset, ItemRows.of(anew), executor)
        rows = np.r_[: len(table), len(table) + len(moved) : len(table) + len(anew)]
        rows[list(moved)] = len(table) + np.arange(len(moved))
        columns = tuple(map(partial(_joined, rows), columns, more.columns))
    labels += (item.label for _, item in added)
    unmeasured = unmeasured_rows(Table(columns))
    labels = ["" if text in outside or unmeasured[row] else text for row, text in enumerate(labels)]
    columns = (*columns, text_column("label", labels))
    listed = ", ".join(f"{label} ({count:,})" for label, count in outside.most_common())
    note = f"Left out, having been corrected to a class outside this task: {listed}."
    if not manifest.options.commonest:
        note += f" A new class joins once {FEWEST_IN_A_CLASS} have it."
    outdated = {*manifest.labelling, *_about_labels(manifest.problems)}
    notes = *(each for each in table.notes if each not in outdated), *told, *[note] * bool(outside)
    corrected = replace(table, columns=columns, notes=notes, uncorrected=table["label"])
    return cache.store(key, corrected)


def with_repairs(table: Table, dataset: SpeechDataset, name: str, executor: Executor) -> Table:
    """Each speaker's features are cached, so only those who have a new repair are measured."""
    repairs = [(at, each) for at, sound in enumerate(dataset.sounds) for each in sound.repairs]
    if not (count := sum(each.kind is not RepairKind.CONFIRM for _, each in repairs)):
        return table

    def measure() -> Table:
        repaired = feature_table(dataset, name, executor)
        return replace(repaired, uncorrected=repaired["label"], repairs=count)

    return cache.cached(cache.make_key(dataset.key, "repaired", repairs), Table, measure)


def source_of(table: Table, source: Source) -> Source:
    """A study's test recordings are read as its training ones were."""
    if table.speech and table.speech.applying:
        return replace(source, speech=source.speech.for_model(table.speech))
    return source


def unplaced_decisions(
    source: Source, decisions: Sequence[Decision], executor: Executor
) -> list[Decision]:
    """Those about words or intervals that are no longer in the recordings."""
    dataset = open_dataset(source, executor)
    targets = {decision.label for decision in decisions}
    items = executor.call(target_items, dataset.recordings, dataset.manifest, targets)
    repairs = standing(decisions)
    found = zip(repairs, find_recordings(dataset.recordings.recordings, repairs), strict=True)
    return place_verdicts(items, decisions)[1] + [repair for repair, at in found if at < 0]


def _classes(manifest: ItemManifest, labels: list[str]) -> set[str]:
    """Those of the task as read. Unless it keeps only the commonest, a new one joins in time."""
    counts = Counter(filter(None, labels))
    fewest = FEWEST_IN_A_CLASS if manifest.items.label.names else 1  # or all would be left out
    grown = {label for label, count in counts.items() if count >= fewest}
    return set(manifest.items.label.names) | (set() if manifest.options.commonest else grown)


def _labels(
    recordings: Recordings, manifest: ItemManifest, read: ReadOptions, decisions: Sequence[Decision]
) -> tuple[list[str], dict[int, RecordedItem], list[RecordedItem], list[str]]:
    """The class of each of the manifest's items, those that moved by row, those it lacks, and the
    notes on what is still to be labelled or mended."""
    (corrected, told), rows = _corrected(recordings, manifest, read, decisions), manifest.items
    moves = _moves(recordings, manifest, decisions)
    by_place = defaultdict(list)
    for index, items in corrected.items():
        for item in items:
            by_place[index, *item.spans[ITEM].tolist()].append(item)
    labels, moved = [], {}
    for row, index in enumerate(rows.recording.tolist()):
        if index not in corrected:
            labels.append(rows.label.text(row))
            continue
        before = rows.spans[row, ITEM].tolist()
        now = [moves.get(index, {}).get(time, time) for time in before]
        there = by_place[index, *now] or by_place[index, *before]
        labels.append(there[0].label if there else "")
        if there and (item := there.pop(0)).spans[ITEM].tolist() != before:
            moved[row] = index, item
    added = [(place[0], item) for place, items in by_place.items() for item in items]
    return labels, moved, added, told


def _about_labels(problems: Sequence[Problem]) -> list[str]:
    return summarise([each for each in problems if each.kind in _MENDABLE])


def _moves(
    recordings: Recordings, manifest: ItemManifest, decisions: Sequence[Decision]
) -> dict[int, Moves]:
    """The boundaries that have been moved in each recording."""
    own = [decision for decision in decisions if decision.label == WORD_TIMES]
    if not own:
        return {}
    placed, _ = find_verdicts(recordings, manifest, own)
    made = tier_corrections(placed, own)
    return {
        at: moves_among(made[each.name], recordings.annotation(at).tier(manifest.roles[at].words))
        for at, each in enumerate(recordings.recordings)
        if each.name in made
    }


def corrected_items(
    recordings: Recordings, manifest: ItemManifest, read: ReadOptions, decisions: Sequence[Decision]
) -> dict[int, list[SpeechItem]]:
    """All the items of each recording that has corrections."""
    return _corrected(recordings, manifest, read, decisions)[0]


def _corrected(
    recordings: Recordings, manifest: ItemManifest, read: ReadOptions, decisions: Sequence[Decision]
) -> tuple[dict[int, list[SpeechItem]], list[str]]:
    options, roles = manifest.options, manifest.roles
    if options.labels is not None:
        placed, _ = find_verdicts(recordings, manifest, decisions)
        given = next((each.classes for each in placed if each.options.target == options.target), {})
        whole = {at: [whole_item(recordings.recordings[at], given[at])] for at in sorted(given)}
        return whole, _about_labels(manifest.problems)
    corrected = corrected_annotations(recordings, manifest, decisions)
    annotations, problems = recordings.annotations(), list(recordings.problems)
    found = find_items(annotations, roles, options, read, corrected)
    for each in zip(recordings.recordings, annotations, found, strict=True):
        problems += problems_of(*each, options)
    told = [*about_labelling(found, options), *_about_labels(problems)]
    return {index: found[index].items for index in corrected}, told


def corrected_annotations(
    recordings: Recordings, manifest: ItemManifest, decisions: Sequence[Decision]
) -> dict[int, tuple[Annotation, TierRoles]]:
    """The tiers of each recording that has corrections, with their roles."""
    placed, _ = find_verdicts(recordings, manifest, decisions)
    made = tier_corrections(placed, decisions)
    return {
        at: as_corrected(recordings.annotation(at), roles, [*made[each.name]], manifest.options)
        for at, (each, roles) in enumerate(zip(recordings.recordings, manifest.roles, strict=True))
        if each.name in made
    }


def _joined(rows: np.ndarray, first: Column, second: Column) -> Column:
    """These rows, counting through the first column and on through the second."""
    if first.numbers is not None and second.numbers is not None:
        return replace(first, numbers=np.concatenate([first.numbers, second.numbers])[rows])
    texts = [column.text(row) for column in (first, second) for row in range(len(column))]
    return text_column(first.name, [texts[row] for row in rows], first.identifies)
