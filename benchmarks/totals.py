"""How often the corrected total's 95% interval covers the true number.

python -m benchmarks.totals DATA_FOLDER [--corpora isnads,dispatch] [--audits N]

First on synthetic reviews. Then on replayed ones of real texts, where after 100 decisions the
model's best proposals are accepted in bulk, as many as there are finds still to make.
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import islice, product
from pathlib import Path

import numpy as np

from benchmarks.spot_checks import CORPORA
from rarefind.core.executor import InlineExecutor
from rarefind.data.finds import NEAR
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.spans import match_starts
from rarefind.experiments.datasets import load
from rarefind.report.sheets import as_markdown
from rarefind.review.audit import ranked_passages
from rarefind.review.queues import Order, ordered
from rarefind.review.spans.simulate import SpanReviewer
from tests.review.auditing import COURSES, Auditor

KNOWN, DECISIONS = 5, 100
SAMPLES = (20, 100), (50, 300), (200, 1000)  # finds judged, and passages read
COLUMNS = ("Review", "Wrong", "Finds judged", "Passages", "Course", "Covers", "Median width")


def measure(make: Callable[..., Auditor], audits: int) -> list[tuple]:
    rows = []
    for (finds, passages), course in product(SAMPLES, COURSES):
        covered, widths = [], []
        for seed in range(audits):
            auditor = make(np.random.default_rng(seed))
            course(auditor, finds, passages)
            low, _, high = auditor.total.corrected
            covered.append(low <= len(auditor.gold) <= high)
            widths.append(high - low)
        name = course.__name__.replace("_", " ")
        rows.append((finds, passages, name, float(np.mean(covered)), int(np.median(widths))))
    return rows


def replayed(folder: Path, label: str) -> tuple[Callable[..., Auditor], float]:
    """What makes an auditor, and the share of the bulk finds that are wrong."""
    reviewer = SpanReviewer(load(Source.at(folder), InlineExecutor()), label, KNOWN, 0)
    for _ in islice(reviewer.decisions(), DECISIONS):
        pass
    queue, items, gold = reviewer.review.queue, reviewer.review.items, reviewer.gold.copy()
    labels = queue.state.labels
    best = ordered(queue.proposals(), Order.LIKELIEST)[: len(gold) - len(labels.starts)]
    bulk, unfound = np.sort(best.starts), np.setdiff1d(gold, labels.starts)
    # A proposal a few tokens from a start is that find, as in a review.
    met, right = match_starts(unfound, bulk, items.bounds, NEAR)
    gold = np.union1d(labels.starts, np.concatenate([bulk[right], unfound[~met]]))
    accepted = Auditor(gold, labels.starts, bulk, None, None).labels
    ranked = ranked_passages(items, accepted, queue.trainer().trained.ranker)
    return partial(Auditor, gold, labels.starts, bulk, ranked), 1 - float(right.mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--corpora", default="isnads,dispatch")
    parser.add_argument("--audits", type=int, default=100)
    arguments, rows = parser.parse_args(), []
    for wrong in (0.0, 0.03, 0.12, 0.35):
        make = partial(Auditor.synthetic, 1000, wrong, 100)
        rows += [("synthetic", wrong, *row) for row in measure(make, arguments.audits)]
    for name in filter(None, arguments.corpora.split(",")):
        folder, label = CORPORA[name]
        make, wrong = replayed(arguments.data / folder, label)
        rows += [(name, wrong, *row) for row in measure(make, arguments.audits)]
    print(as_markdown(Sheet("Corrected totals", COLUMNS, tuple(rows))))


if __name__ == "__main__":
    main()
