"""Models trained on recordings, applied to new ones."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rarefind.core.executor import Executor
from rarefind.core.threads import on_cores
from rarefind.data.recordings import Recordings
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments.speech.dataset import load_recordings, open_dataset
from rarefind.experiments.speech.exporting import RowPredictions, export_textgrids
from rarefind.experiments.tables import TableModel, predict_table
from rarefind.experiments.tables.applying import apply_to_table
from rarefind.formats.registry import export_suffixes
from rarefind.speech.completeness import transcribe
from rarefind.speech.speakers import PLAINEST
from rarefind.speech.tiers import PREDICTED, TierRoles
from rarefind.speech.tobi import DETECTED, TASKS, are_tones

# Each is a task of detection, and the recording and the start of a word that has its event.
Events = set[tuple[str, str, float]]


def apply_to_recordings(
    models: Sequence[TableModel], source: Source, out: Path, executor: Executor
) -> tuple[str, ...]:
    """`out` is a ZIP or a new folder for TextGrids or, with one model, a table."""
    sources = [_read_for(model, source) for model in models]
    tables = [load_recordings(each, executor) for each in sources]
    notes = list(dict.fromkeys(note for table in tables for note in table.notes))
    dataset = open_dataset(sources[0], executor)
    tasks = [each.speech.task for each in sources]
    events = executor.call(_marked_events, dataset.recordings, dataset.roles, tasks)
    if out.suffix.lower() in export_suffixes("table"):
        job = models[0], sources[0], out, tables[0], _skipped_rows(tables[0], events, notes)
        return (*notes, *executor.call(on_cores, executor.workers, apply_to_table, *job))

    predictions = []
    for model, table, task in zip(models, tables, tasks, strict=True):
        codes, _ = predict_table(model, table, executor, source.name)
        classes = {row: model.classes[code] for row, code in enumerate(codes) if code >= 0}
        predictions.append(RowPredictions(table, classes))
        if task in DETECTED:
            found = (row for row, text in classes.items() if text == DETECTED[task])
            events |= {(task, *_word(table, row)) for row in found}
    for each in predictions:
        for row in _skipped_rows(each.table, events, notes):
            each.classes.pop(row, None)
    return (*notes, *export_textgrids(sources[0], predictions, (), out, executor))


def _read_for(model: TableModel, source: Source) -> Source:
    trained = model.speech or source.speech
    options = source.speech.for_model(trained)
    if trained.needs_pitch is None:  # a model of format 1
        toned = options.labels is None and are_tones(model.classes)
        options = replace(options, needs_pitch=toned, speakers=options.speakers or PLAINEST)
    return replace(source, speech=options)


def _marked_events(
    recordings: Recordings, roles: Sequence[TierRoles], predicted_anew: list[str | None]
) -> Events:
    """The accents and phrase ends in the files, whether a person marked them or a model did."""
    events: Events = set()
    for index, recording in enumerate(recordings.recordings):
        annotation = recordings.annotation(index)
        words = transcribe(annotation, roles[index]).words
        for task, event in DETECTED.items():
            starts = [word.start for word in words if TASKS[task].hook.classify(word) == event]
            if task not in predicted_anew and (tier := annotation.tier(task + PREDICTED)):
                starts += [start for start, _, text in tier.members if text == event]
            events |= {(task, recording.name, start) for start in starts}
    return events


def _skipped_rows(table: Table, events: Events, notes: list[str]) -> list[int]:
    """The unlabelled words that get no class, since they are not known to have what it types."""
    assert table.speech
    unlabelled = [row for row in range(len(table)) if not table["label"].text(row)]
    if table.speech.tier and unlabelled:
        notes.append(
            f"Where there is no tier “{table.speech.tier}”, every word stands in for one of its "
            "items and is given a class."
        )
    if not (name := table.speech.task):
        return []
    task = TASKS[name].hook

    def has(detection: str | None, row: int) -> bool:
        return (detection, *_word(table, row)) in events

    lacking = {row for row in unlabelled if task.after and not has(task.after, row)}
    if task.after and lacking and not any(each[0] == task.after for each in events):
        notes.append(
            f"Only a word that is known to be “{DETECTED[task.after]}” is given a class of {name}, "
            f"and none is. Mark them, or apply a model of the task {task.after} first and put "
            "its TextGrids with the recordings."
        )
    return [row for row in unlabelled if row in lacking or has(task.unless, row)]


def _word(table: Table, row: int) -> tuple[str, float]:
    return table["file"].text(row), float(table["start"].values[row])
