"""Copies of the TextGrids, with tiers added for predictions, corrections and verdicts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.data.decisions import Action, Decision
from rarefind.data.recordings import Annotation, Recordings, Tier
from rarefind.data.row_verdicts import row_verdicts
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Table
from rarefind.experiments.speech.bench import load_recordings, open_bench
from rarefind.formats import textgrid
from rarefind.formats.bundles import write_bundle
from rarefind.formats.names import unique_names
from rarefind.formats.writing import protect_source
from rarefind.speech.marking import (
    Label,
    corrected_breaks,
    corrected_tier,
    corrected_tones,
    implied_breaks,
    label_tier,
)
from rarefind.speech.tiers import CORRECTED, PREDICTED, VERDICTS, Roles
from rarefind.speech.tobi import TASKS

VERDICT_WORDS = {
    Action.ACCEPT: "the label is right",
    Action.RELABEL: "the label is wrong",
    Action.DEFER: "ambiguous",
}


@dataclass(frozen=True, eq=False)
class Predicted:
    table: Table
    classes: Mapping[int, str]  # by row


ByFile = dict[str, list[Label]]


@dataclass
class _Additions:
    """Every file gets all of these tiers, so that one Praat script can go through the lot."""

    labels: dict[str, ByFile] = field(default_factory=dict)  # by the new tier's name
    changes: dict[SpeechOptions, ByFile] = field(default_factory=dict)  # by what was predicted
    lost: int = 0  # verdicts whose words are gone


def export_textgrids(
    source: Source,
    predictions: Sequence[Predicted],
    decisions: Sequence[Decision],
    out: Path,
    executor: Executor,
) -> tuple[str, ...]:
    """`out` is a ZIP or a new folder. The verdicts on every target go in together."""
    protect_source(out, source)
    bench = open_bench(source, executor)
    judged = list(_judged_tables(source, bench.inventory.options, decisions, executor))
    report("Writing the TextGrids")
    given = (bench.recordings, bench.roles, predictions, judged, decisions, out)
    return executor.call(_write, *given)


def _judged_tables(
    source: Source, current: SpeechOptions, decisions: Sequence[Decision], executor: Executor
) -> Iterator[Table]:
    for target in dict.fromkeys(decision.label for decision in decisions):
        options = source.speech if target == current.target else source.speech.aimed_at(target)
        with suppress(UserError):  # the target is gone, and its verdicts are counted as lost
            whole = replace(source, speech=replace(options, commonest=None))
            yield load_recordings(whole, executor)


def _write(
    recordings: Recordings,
    roles: tuple[Roles, ...],
    predictions: Sequence[Predicted],
    judged: list[Table],
    decisions: Sequence[Decision],
    out: Path,
) -> tuple[str, ...]:
    additions = _gather(predictions, judged, decisions)
    write_bundle(out, _textgrids(recordings, roles, additions))
    note = f"Verdicts left out, since what they are about is no longer there: {additions.lost:,}."
    return (note,) if additions.lost else ()


def _gather(
    predictions: Sequence[Predicted], judged: list[Table], decisions: Sequence[Decision]
) -> _Additions:
    targets = {table.speech.target for table in judged if table.speech}
    additions = _Additions(lost=sum(decision.label not in targets for decision in decisions))

    def add(table: Table, suffix: str, texts: Mapping[int, str]) -> None:
        assert table.speech
        name = table.speech.task or table.speech.tier or table.speech.labels_column or "class"
        _file_away(additions.labels.setdefault(name + suffix, {}), table, texts)

    for predicted in predictions:
        add(predicted.table, PREDICTED, predicted.classes)
    for table in judged:
        assert table.speech
        verdicts = row_verdicts(table, "label", decisions)
        additions.lost += len(verdicts.lost)
        said = {row: VERDICT_WORDS[d.action] for row, d in verdicts.standing.items()}
        for row, note in verdicts.notes.items():
            said[row] = ": ".join(filter(None, (said.get(row), note)))
        if said:
            add(table, VERDICTS, said)
        new = {r: d.value for r, d in verdicts.standing.items() if d.action == Action.RELABEL}
        if new and table.speech.labels is not None:
            add(
                table, CORRECTED, {row: table["label"].text(row) for row in range(len(table))} | new
            )
        elif new:
            _file_away(additions.changes.setdefault(table.speech, {}), table, new)
    return additions


def _textgrids(
    recordings: Recordings, roles: tuple[Roles, ...], additions: _Additions
) -> Iterator[tuple[str, bytes]]:
    stems = unique_names(
        [str(PurePosixPath(r.name).with_suffix("")) for r in recordings.recordings]
    )
    for index, recording in enumerate(recordings.recordings):
        own = recordings.annotation(index)
        span = own.span if own.tiers else (0.0, recording.seconds)
        changes = {options: by.get(recording.name, []) for options, by in additions.changes.items()}
        labels = {name: by.get(recording.name, []) for name, by in additions.labels.items()}
        if span[0] >= span[1] or not (own.tiers or any(labels.values())):
            continue
        added = [
            *(replace(t, name=t.name + CORRECTED) for t in _corrected(own, roles[index], changes)),
            *(label_tier(name, span, found) for name, found in labels.items()),
        ]
        names = unique_names([tier.name for tier in (*own.tiers, *added)])[len(own.tiers) :]
        added = [replace(tier, name=name) for tier, name in zip(added, names, strict=True)]
        text = textgrid.textgrid_text(Annotation(span, (*own.tiers, *added)))
        yield stems[index] + textgrid.SUFFIX, text.encode()


def _file_away(by_file: ByFile, table: Table, texts: Mapping[int, str]) -> None:
    for file, label in labels_at(table, texts):
        by_file.setdefault(file, []).append(label)


def labels_at(table: Table, texts: Mapping[int, str]) -> Iterator[tuple[str, Label]]:
    files, starts, ends = table["file"], table["start"].numbers, table["end"].numbers
    assert starts is not None and ends is not None
    for row, text in texts.items():
        yield files.text(row), Label(float(starts[row]), float(ends[row]), text)


def _corrected(
    annotation: Annotation, roles: Roles, changes: Mapping[SpeechOptions, list[Label]]
) -> Iterable[Tier]:
    """One copy of each tier, whether it was corrected as itself or through the ToBI tasks."""
    words, copies = annotation.tier(roles.words), {}
    for options, labels in changes.items():
        if tier := annotation.tier(options.tier):
            copies[tier.name] = corrected_tier(tier, words, labels)
    tones, breaks = annotation.tier(roles.tones), annotation.tier(roles.breaks)
    for of_breaks in (False, True):
        tasks = {
            task: labels
            for options, labels in changes.items()
            if options.task and (task := TASKS[options.task].hook).phrasing == of_breaks
        }
        made = [(task, label) for task, labels in tasks.items() for label in labels]
        # A recording that is not labelled yet gets no tier, unless there is something to put in it.
        if words and (made or (tasks and (tones or (breaks and of_breaks)))):
            if of_breaks:
                tier = breaks or implied_breaks(words, tones)
            else:
                tier = tones or Tier("tones", True, annotation.span)
            correct = corrected_breaks if of_breaks else corrected_tones
            copies[tier.name] = correct(copies.get(tier.name, tier), words, made)
    return copies.values()
