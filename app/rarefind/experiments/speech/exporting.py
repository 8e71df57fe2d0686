"""Copies of the TextGrids, with tiers added for predictions, corrections and verdicts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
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
from rarefind.speech.marking import Label, corrected_tier, corrected_tobi, label_tier
from rarefind.speech.tiers import CORRECTED, PREDICTED, VERDICTS, Roles

VERDICT_WORDS = {
    Action.ACCEPT: "the model is wrong",
    Action.RELABEL: "the label is wrong",
    Action.DEFER: "ambiguous",
}


@dataclass(frozen=True, eq=False)
class Predicted:
    table: Table
    classes: Mapping[int, str]  # by row


@dataclass
class _Additions:
    """For one recording."""

    labels: dict[str, list[Label]] = field(default_factory=lambda: defaultdict(list))  # by tier
    changes: dict[SpeechOptions, list[Label]] = field(default_factory=lambda: defaultdict(list))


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
    additions: dict[str, _Additions] = defaultdict(_Additions)
    targets = {table.speech.target for table in judged if table.speech}
    lost = sum(decision.label not in targets for decision in decisions)

    def add(table: Table, suffix: str, texts: Mapping[int, str]) -> None:
        assert table.speech
        name = table.speech.task or table.speech.tier or table.speech.labels_column or "class"
        for file, label in labels_at(table, texts):
            additions[file].labels[name + suffix].append(label)

    for predicted in predictions:
        add(predicted.table, PREDICTED, predicted.classes)
    for table in judged:
        assert table.speech
        verdicts = row_verdicts(table, "label", decisions)
        lost += len(verdicts.lost)
        said = {row: VERDICT_WORDS[d.action] for row, d in verdicts.standing.items()}
        for row, note in verdicts.notes.items():
            said[row] = ": ".join(filter(None, (said.get(row), note)))
        add(table, VERDICTS, said)
        new = {r: d.value for r, d in verdicts.standing.items() if d.action == Action.RELABEL}
        if table.speech.labels is not None:
            add(table, CORRECTED, new)
        else:
            for file, label in labels_at(table, new):
                additions[file].changes[table.speech].append(label)

    def files() -> Iterator[tuple[str, bytes]]:
        stems = unique_names(
            [str(PurePosixPath(r.name).with_suffix("")) for r in recordings.recordings]
        )
        for index, recording in enumerate(recordings.recordings):
            annotation = recordings.annotation(index)
            if not annotation.tiers:
                annotation = Annotation((0.0, recording.seconds))
            added = list(_new_tiers(annotation, roles[index], additions[recording.name]))
            names = unique_names([tier.name for tier in (*annotation.tiers, *added)])
            added = [
                replace(tier, name=name)
                for tier, name in zip(added, names[len(annotation.tiers) :], strict=True)
            ]
            if (tiers := (*annotation.tiers, *added)) and annotation.span[0] < annotation.span[1]:
                text = textgrid.textgrid_text(Annotation(annotation.span, tiers))
                yield stems[index] + textgrid.SUFFIX, text.encode()

    write_bundle(out, files())
    note = f"Verdicts left out, since what they are about is no longer there: {lost:,}."
    return (note,) if lost else ()


def labels_at(table: Table, texts: Mapping[int, str]) -> Iterator[tuple[str, Label]]:
    files, starts, ends = table["file"], table["start"].numbers, table["end"].numbers
    assert starts is not None and ends is not None
    for row, text in texts.items():
        yield files.text(row), Label(float(starts[row]), float(ends[row]), text)


def _new_tiers(annotation: Annotation, roles: Roles, additions: _Additions) -> Iterator[Tier]:
    tobi = [(o.task, each) for o, found in additions.changes.items() if o.task for each in found]
    if tobi:
        yield from corrected_tobi(annotation, roles, tobi)
    for options, changes in additions.changes.items():
        if tier := annotation.tier(options.tier):
            yield corrected_tier(tier, annotation.tier(roles.words), changes)
    for name, labels in additions.labels.items():
        yield label_tier(name, annotation.span, labels)
