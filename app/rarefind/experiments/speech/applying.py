"""Models trained on recordings, applied to new ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rarefind.core.executor import Executor
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments.speech.corrections import interval_at
from rarefind.experiments.speech.dataset import load_recordings
from rarefind.experiments.speech.exporting import RowPredictions, export_textgrids
from rarefind.experiments.tables import TableModel, apply, predict_table
from rarefind.formats.registry import export_suffixes
from rarefind.speech.speakers import PLAINEST
from rarefind.speech.tier_editing import Interval
from rarefind.speech.tobi import TASKS, are_tones


def apply_to_recordings(
    models: Sequence[TableModel], source: Source, out: Path, executor: Executor
) -> tuple[str, ...]:
    """`out` is a ZIP or a new folder for TextGrids or, with one model, a table."""
    sources = [_read_for(model, source) for model in models]
    tables = [load_recordings(each, executor) for each in sources]
    notes = tuple(dict.fromkeys(note for table in tables for note in table.notes))
    notes += tuple(_cautions(tables))
    if out.suffix.lower() in export_suffixes("table"):
        return notes + apply(models[0], sources[0], out, executor)
    predictions = []
    for model, table in zip(models, tables, strict=True):
        codes, _ = predict_table(model, table, executor, source.name)
        classes = {row: model.classes[code] for row, code in enumerate(codes) if code >= 0}
        predictions.append(RowPredictions(table, classes))
    return notes + export_textgrids(
        sources[0], _only_where_detected(predictions), (), out, executor
    )


def _read_for(model: TableModel, source: Source) -> Source:
    trained = model.speech or source.speech
    options = source.speech.for_model(trained)
    if trained.needs_pitch is None:  # a model of format 1
        toned = options.labels is None and are_tones(model.classes)
        options = replace(options, needs_pitch=toned, speakers=options.speakers or PLAINEST)
    return replace(source, speech=options)


def _cautions(tables: list[Table]) -> Iterator[str]:
    tasks = {table.speech.task for table in tables if table.speech}
    for table in tables:
        options = table.speech
        if not options or options.labels is not None or (table["label"].categories()[0] >= 0).all():
            continue
        if options.tier:
            yield (
                f"Where there is no tier “{options.tier}”, every word stands in for one of its "
                "items and is given a class."
            )
        elif (first := TASKS[options.task or ""].hook.after) and first not in tasks:
            yield (
                f"Every unlabelled word is given a class of {options.task}. A model of the task "
                f"{first} tells which words have one."
            )


def _labels(predicted: RowPredictions) -> Iterator[tuple[str, Interval]]:
    return (interval_at(predicted.table, row, text) for row, text in predicted.classes.items())


def _only_where_detected(predictions: Sequence[RowPredictions]) -> list[RowPredictions]:
    """On unlabelled words, keep a tone only where another model found something to bear it."""
    by_task = {p.table.speech.task: p for p in predictions if p.table.speech}

    def found(task: str) -> set[tuple[str, float]] | None:
        if task not in by_task:
            return None
        labels = _labels(by_task[task])
        return {(file, at.start) for file, at in labels if at.text == TASKS[task].hook.detects}

    def narrowed(predicted: RowPredictions) -> RowPredictions:
        table = predicted.table
        if not (table.speech and table.speech.task):
            return predicted
        task = TASKS[table.speech.task].hook
        needed, barred = found(task.after or ""), found(task.unless or "") or set()
        places = zip(predicted.classes, _labels(predicted), strict=True)
        kept = {
            row: at.text
            for row, (file, at) in places
            if table["label"].text(row)
            or ((needed is None or (file, at.start) in needed) and (file, at.start) not in barred)
        }
        return RowPredictions(table, kept)

    return [narrowed(predicted) for predicted in predictions]
