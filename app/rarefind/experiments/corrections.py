"""What a person's decisions do to a study's labels, and which of them have no place."""

from collections.abc import Sequence

import numpy as np

from rarefind.core.executor import Executor
from rarefind.data.class_column import BLANK, as_classes
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.labels import labels_for, source_labels
from rarefind.data.ranges import subtract_ranges
from rarefind.data.row_anchors import on_test_table
from rarefind.data.row_verdicts import relabelled, row_verdicts
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.data.unplaced import still_meant, without_a_place
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.results import Corrections
from rarefind.experiments.speech import unplaced_decisions
from rarefind.experiments.study_type import StudyData


def unplaced(
    source: Source, study_data: StudyData, decisions: Sequence[Decision], executor: Executor
) -> tuple[Decision, ...]:
    """The decisions that a study or an export of this data would have to go without."""
    data, test = study_data.data, study_data.test
    if not decisions:
        return ()
    if isinstance(data, Corpus):
        return still_meant(executor.call(without_a_place, decisions, data, test))
    if data.speech:  # they may have been made under any task or tier
        elsewhere = unplaced_decisions(source, decisions, executor)
        target = data.speech.target
        decisions = [d for d in elsewhere if d.label == target or not on_test_table(d)]
    return still_meant(without_a_place(decisions, data, test))


def corrections_in(recipe: Recipe, study_data: StudyData, executor: Executor) -> Corrections:
    data, decisions = study_data.data, study_data.decisions
    if not decisions:
        return Corrections()
    lost = len(unplaced(recipe.source, study_data, decisions, executor))
    parts = [each for each in (study_data.data, study_data.test) if each is not None]
    if isinstance(data, Corpus):
        decided = [decision.label for decision in decisions]
        label = data.span_type(recipe.label or [*data.label_names, *decided][0], decided)
        counts, labels = zip(
            *(executor.call(_in_text, each, label, decisions) for each in parts), strict=True
        )
        return Corrections(sum(counts), lost, labels[-1])
    label = recipe.label or data.default_label()
    originals = [_original_classes(table, label, decisions, recipe.table) for table in parts]
    repairs = sum(table.repairs for table in parts)
    added = sum(not name for each in originals for name in each.values())
    model_chose = sum(
        row in changed and bool(verdict.model)
        for table, changed in zip(parts, originals, strict=True)
        for row, verdict in row_verdicts(table, label, decisions).by_row.items()
    )
    count = sum(map(len, originals))
    return Corrections(count, lost, originals[-1], repairs, added, model_chose)


def _original_classes(
    table: Table, label: str, decisions: Sequence[Decision], options: TableOptions
) -> dict[int, str]:
    """Of the rows whose class differs. Corrected recordings may have more rows, at the end."""
    corrected = relabelled(table, label, decisions)[label]
    read = table[label]
    if table.uncorrected is not None and table.uncorrected.name == read.name:
        read = table.uncorrected
    if corrected is read:
        return {}
    meanings = {BLANK: ""} if options.version_1 else read.meanings | corrected.meanings
    (old, old_names), (new, names) = (
        as_classes(each, meanings, {*options.rename, *options.drop}).categories()
        for each in (read, corrected)
    )
    places = {name: at for at, name in enumerate(old_names)}
    new = np.array([*(places.get(name, -2) for name in names), -1])[new]
    old = np.pad(old, (0, len(new) - len(old)), constant_values=-1)
    return {row: (*old_names, "")[old[row]] for row in np.flatnonzero(old != new).tolist()}


def _in_text(
    corpus: Corpus, label: str, decisions: Sequence[Decision]
) -> tuple[int, dict[int, str]]:
    """How many spans were added, removed or moved, and stretches or places became known or
    unknown; and the original label of each checked token that gained or lost a start."""
    old, new = source_labels(corpus, label), labels_for(corpus, label, decisions)
    if not any(decision.label == label for decision in decisions):
        return 0, {}
    was, now = (
        set(zip(each.starts.tolist(), each.stops.tolist(), strict=True)) for each in (old, new)
    )
    starts = {start for start, _ in was ^ now} | set(
        new.rejected[~old.is_checked(new.rejected)].tolist()
    )
    stretches = subtract_ranges(old.checked, new.checked), subtract_ranges(new.checked, old.checked)
    added, removed = np.setdiff1d(new.starts, old.starts), np.setdiff1d(old.starts, new.starts)
    original = dict.fromkeys(added[old.is_checked(added)].tolist(), "")
    original |= dict.fromkeys(removed[old.is_checked(removed)].tolist(), label)
    return len(starts) + sum(map(len, stretches)), original
