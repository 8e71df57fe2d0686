"""A run on corrected labels, scored against the labels as they came.

People correct the rows that a model got wrong, and seldom those that it got right by the same
mistake as the label. So the corrected score alone flatters that model.
"""

from dataclasses import replace

import numpy as np

from rarefind.evaluation.charts import Sheet
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.results import Run


def original_recall(run: Run, configuration: Configuration) -> float | None:
    """The Average Recall of the same predictions; None unless scored rows were corrected."""
    corrections = run.provenance.corrections
    if not (corrections and corrections.original):
        return None
    from rarefind.experiments.tables.scoring import pooled  # texts never need it

    if (scored := pooled(run, configuration)) is None:
        return None
    options = run.plan.recipe.table
    named = {
        row: "" if name in options.drop else options.rename.get(name, name)
        for row, name in corrections.original.items()
    }
    classes = tuple(dict.fromkeys((*scored.classes, *filter(None, named.values()))))
    gold = scored.gold.astype(np.int64)
    for at in np.flatnonzero(np.isin(scored.rows, list(named))).tolist():
        name = named[scored.rows[at]]
        gold[at] = classes.index(name) if name else -1
    known = gold >= 0
    then = replace(scored, classes=classes, gold=gold[known], predicted=scored.predicted[known])
    return then.average_recall if known.any() else None


def original_sheet(run: Run) -> Sheet | None:
    recalls = {c: original_recall(run, c) for c in run.plan.configurations if run.finished(c)}
    if not any(recall is not None for recall in recalls.values()):
        return None
    from rarefind.experiments.tables.scoring import configuration_name, pooled

    rows = [
        (configuration_name(configuration), scored.average_recall, recall)
        for configuration, recall in recalls.items()
        if recall is not None and (scored := pooled(run, configuration))
    ]
    return Sheet(
        "Average Recall against corrected and original labels",
        ("Configuration", "Corrected labels", "Original labels"),
        tuple(sorted(rows, key=lambda row: -row[1])),
        "The predictions are the same in both columns. Correcting only the rows that a model got "
        "wrong raises the first and not the second.",
    )
