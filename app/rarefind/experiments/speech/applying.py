"""Models trained on recordings, applied to new ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.data.repairs import standing
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Table
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech.corrections import with_corrections
from rarefind.experiments.speech.dataset import load_recordings
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.experiments.speech.predicted import RowPredictions
from rarefind.experiments.study import gather, train_model
from rarefind.experiments.tables import TableModel, apply, predict_table
from rarefind.formats.reading import read_annotation
from rarefind.formats.registry import export_suffixes
from rarefind.formats.speech import textgrid
from rarefind.speech.speakers import PLAINEST
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import PREDICTED
from rarefind.speech.tobi import are_tones


def apply_to_recordings(
    models: Sequence[TableModel],
    source: Source,
    out: Path,
    executor: Executor,
    with_sound: bool = False,
) -> tuple[str, ...]:
    """`out` is a ZIP or a new folder for TextGrids or, with one model, a table."""
    as_table = out.suffix.lower() in export_suffixes("table")
    if len(models) > 1:  # they agree only if each goes by the others, and not by the files' labels
        _check_together(models, as_table)
        source = _words_alone(source)
    sources = [_read_for(model, source) for model in models]
    tables = [load_recordings(each, executor) for each in sources]
    # Reversed, so that the problems come before the account of what was chosen.
    notes = tuple(dict.fromkeys(note for table in tables for note in reversed(table.notes)))
    notes += tuple(_cautions(tables, as_table))
    if as_table:
        return notes + apply(models[0], sources[0], out, executor)
    predictions = []
    for model, table in zip(models, tables, strict=True):
        codes, _ = predict_table(model, table, executor, source.name)
        classes = {row: model.classes[code] for row, code in enumerate(codes) if code >= 0}
        predictions.append(RowPredictions(table, classes))
    return notes + export_textgrids(sources[0], predictions, (), out, executor, with_sound)


def study_predictions(
    held_out: Sequence[tuple[Table, Scored]],
    recipes: Sequence[Recipe],
    decisions: Sequence[Decision],
    executor: Executor,
) -> list[RowPredictions]:
    """Those that were held out and, by a model of each ToBI task in `recipes`, those of the words
    that had no label. Such a model has learned the labelled words, and so cannot predict them."""
    predictions = [
        RowPredictions(table, dict(zip(s.rows.tolist(), _named(s, s.predicted), strict=True)))
        for table, s in held_out
    ]
    studied = {table.speech.task: table for table, _ in held_out if table.speech}
    merged = {table.speech.task: _merges(table, s) for table, s in held_out if table.speech}
    for recipe in recipes:
        task = recipe.source.speech.task or ""
        # These two tasks have a row for every word, as does any task on words alone.
        words = studied.get("intonational-boundary" if TASKS[task].hook.at_the_end else "accent")
        if words is None or not len(rows := np.flatnonzero(words["label"].categories()[0] < 0)):
            continue
        model = train_model(recipe, gather(recipe, executor, decisions), executor).model
        source = _read_for(model, _words_alone(recipe.source))
        table = load_recordings(source, executor)
        table = with_corrections(table, source, standing(decisions), executor)
        codes, _ = predict_table(model, table, executor, source.name)
        names = [merged.get(task, {}).get(name, name) for name in model.classes]
        classes = {row: names[codes[row]] for row in rows.tolist() if codes[row] >= 0}
        predictions.append(RowPredictions(table, classes))
    return predictions


def _named(scored: Scored, codes: np.ndarray) -> list[str]:
    return [scored.classes[code] for code in codes.tolist()]


def _merges(table: Table, scored: Scored) -> dict[str, str]:
    """The class that each label was scored as, so that one tier does not mix two sets of them."""
    labels = map(table["label"].text, scored.rows.tolist())
    return dict(zip(labels, _named(scored, scored.gold), strict=True))


def _words_alone(source: Source) -> Source:
    return replace(source, speech=replace(source.speech, tones="", breaks=""))


def as_predicted(folder: Path) -> Source:
    """Labelled copies with their sound, read with the predictions as the labels to correct."""
    roles = {role: role + PREDICTED for role in ("tones", "breaks")}
    first = next(folder.rglob("*" + textgrid.SUFFIX), None)
    names = [tier.name for tier in read_annotation(first.name, first).tiers] if first else []
    tones, breaks = (
        name if any(each.endswith(name) for each in names) else "" for name in roles.values()
    )
    speech = SpeechOptions(task="accent", tones=tones, breaks=breaks)
    return replace(Source.at(folder), speech=speech)


def _check_together(models: Sequence[TableModel], as_table: bool) -> None:
    if as_table:
        raise UserError("Several models write TextGrids. Name a new folder or a .zip file.")
    tasks = [model.speech.task if model.speech else None for model in models]
    if not all(tasks) or len(set(tasks)) < len(tasks):
        raise UserError("Models can be applied together only if each is of another ToBI task.")


def _read_for(model: TableModel, source: Source) -> Source:
    trained = model.speech or source.speech
    options = source.speech.for_model(trained)
    if trained.needs_pitch is None:  # a model of format 1
        toned = options.labels is None and are_tones(model.classes)
        options = replace(options, needs_pitch=toned, speakers=options.speakers or PLAINEST)
    return replace(source, speech=options)


def _cautions(tables: list[Table], as_table: bool) -> Iterator[str]:
    for table in tables:
        options = table.speech
        if not options or options.labels is not None or (table["label"].categories()[0] >= 0).all():
            continue
        if options.tier:
            yield (
                f"Where there is no tier “{options.tier}”, every word stands in for one of its "
                "items and is given a class."
            )
        elif as_table and (first := TASKS[options.task or ""].hook.after):
            yield (
                f"Every unlabelled word is given a class of {options.task}. A model of the task "
                f"{first} tells which words have one."
            )
