"""Models trained on recordings, applied to new ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rarefind.core.executor import Executor
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments.speech.dataset import load_recordings
from rarefind.experiments.speech.exporting import RowPredictions, export_textgrids
from rarefind.experiments.tables import TableModel, apply, predict_table
from rarefind.formats.registry import export_suffixes
from rarefind.speech.speakers import PLAINEST
from rarefind.speech.tobi import TASKS, are_tones


def apply_to_recordings(
    models: Sequence[TableModel], source: Source, out: Path, executor: Executor
) -> tuple[str, ...]:
    """`out` is a ZIP or a new folder for TextGrids or, with one model, a table."""
    if len(models) > 1:  # they agree only if each goes by the others, and not by the files' labels
        source = replace(source, speech=replace(source.speech, tones="", breaks=""))
    sources = [_read_for(model, source) for model in models]
    tables = [load_recordings(each, executor) for each in sources]
    # Reversed, so that the problems come before the account of what was chosen.
    notes = tuple(dict.fromkeys(note for table in tables for note in reversed(table.notes)))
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


def _only_where_detected(predictions: Sequence[RowPredictions]) -> list[RowPredictions]:
    """Keep a tone only where another model found something to bear it."""
    tasks = {each: each.table.speech.task for each in predictions if each.table.speech}
    detected = {
        task: {_word(each, row) for row, text in each.classes.items() if text == wanted}
        for each, task in tasks.items()
        if task and (wanted := TASKS[task].hook.detects)
    }

    def keeps(each: RowPredictions, row: int) -> bool:
        if not (name := tasks[each]):
            return True
        task, word = TASKS[name].hook, _word(each, row)
        borne = task.after not in detected or word in detected[task.after]
        return borne and word not in detected.get(task.unless or "", ())

    return [
        replace(each, classes={row: c for row, c in each.classes.items() if keeps(each, row)})
        for each in predictions
    ]


def _word(predictions: RowPredictions, row: int) -> tuple[str, str]:
    return predictions.table["file"].text(row), predictions.table["start"].text(row)
