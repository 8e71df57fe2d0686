"""ASReview's default model on records read from stdin. `benchmarks.review` runs it.

It needs only ASReview (`pip install asreview==3.0.8`), so that can have an environment of its own.
"""

import json
import sys

import numpy as np
import pandas as pd
from asreview import ActiveLearningCycle
from asreview.models import get_ai_config

RETRAINED_EVERY = 0.05  # of the decisions so far, which is more often than Rarefind retrains


def main() -> None:
    task = json.load(sys.stdin)
    labels, read = np.array(task["labels"]), task["known"]
    cycle = ActiveLearningCycle.from_meta(get_ai_config()["value"])
    features = cycle.transform(pd.DataFrame({"title": "", "abstract": task["texts"]}))
    # It cannot learn without an irrelevant record, so it is given one that is not counted.
    given = np.random.default_rng(read).choice(np.flatnonzero(labels == 0))
    while labels[read].sum() < task["recall"] * labels.sum():
        taught = [*read, given]
        cycle.fit(features[taught], labels[taught])
        pool = np.setdiff1d(np.arange(len(labels)), taught)
        read += pool[cycle.rank(features[pool])][
            : max(1, int(RETRAINED_EVERY * len(read)))
        ].tolist()
    json.dump(labels[read].tolist(), sys.stdout)


if __name__ == "__main__":
    main()
