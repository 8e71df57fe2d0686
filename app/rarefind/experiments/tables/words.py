"""Which words of a table's prose a study leaned on."""

from collections import defaultdict

import numpy as np

from rarefind.evaluation.charts import Bars
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables.records import TableRun

MAX_WORD_BARS = 12
_LONGEST_NAME = 30


def word_bars(run: TableRun, configuration: Configuration) -> Bars | None:
    """The classes take turns, the rarest first, so that each has its best words shown."""
    folds = run.folds_of(configuration)
    pushes: dict[int, dict[tuple[str, str], float]] = defaultdict(lambda: defaultdict(float))
    for each in (word for fold in folds for word in fold.predictions.words):
        pushes[each.points_to][each.column, each.word] += each.push / len(folds)
    ranked = sorted(
        (rank, -points_to, *key, own[key])
        for points_to, own in pushes.items()
        for rank, key in enumerate(sorted(own, key=own.__getitem__, reverse=True))
    )[:MAX_WORD_BARS]
    if not ranked:
        return None
    ranked.sort(key=lambda bar: (bar[1], bar[0]))
    classes, several = run.plan.setup.classes, len({bar[2] for bar in ranked}) > 1
    return Bars(
        "The words that matter",
        "Rise in the class's score on its held-out rows",
        tuple(word[:_LONGEST_NAME] + f" ({column})" * several for _, _, column, word, _ in ranked),
        np.array([bar[4] for bar in ranked]),
        captions=tuple(f"for {classes[-bar[1]]}" for bar in ranked),
        limit=None,
    )
