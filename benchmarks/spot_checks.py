"""What "Accept all" promises after a spot check, beside what is true, in replayed reviews.

python -m benchmarks.spot_checks DATA_FOLDER [--corpora isnads,ship,gold]
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from rarefind.core.executor import InlineExecutor
from rarefind.data.decisions import Action
from rarefind.data.log import Log
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load
from rarefind.report.sheets import as_markdown
from rarefind.review import bulk
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item
from rarefind.review.queues import BORDERLINE
from rarefind.review.spans.simulate import SpanReviewer

CORPORA = {"isnads": ("isnads/labelled", "isnad"), "dispatch": ("dispatch", "obit")}
CORPORA |= {topic: ("wires", topic) for topic in ("ship", "sugar", "gnp", "gold")}
KNOWN, AFTER, CHECKS = 5, (20, 60, 150, 400, 1000), 100
COLUMNS = ("Texts", "Decisions", "Score over .5", "Right", "Checks with an offer")
COLUMNS += ("Offered", "Wrong at most, as said", "Wrong", "Offers within it")


def offered(reviewer: SpanReviewer) -> Iterator[tuple[int, int, int]]:
    """For each spot check that leads to an offer: its size, the bound on errors, and the true."""
    whole = bulk.covered(reviewer.review.queue)
    for seed in range(CHECKS):
        annotations = Annotations(whole.annotations.items, Log(whole.annotations.log.entries))
        check = bulk.SpotCheck.of(replace(whole, annotations=annotations), seed)
        annotations.record(
            annotations.decide(
                Action.ACCEPT if at in reviewer.gold else Action.REJECT, whole.name, Item(at)
            )
            for at in check.sample.starts.tolist()
        )
        if offer := check.offer():
            wrong = np.setdiff1d(offer.bulk.listed.starts, reviewer.gold)
            yield offer.bulk.count, offer.most_wrong, len(wrong)


def measure(reviewer: SpanReviewer) -> tuple:
    proposals = reviewer.review.queue.proposals()
    favoured = np.isin(proposals.starts[proposals.scores >= BORDERLINE], reviewer.gold)
    right = float(favoured.mean()) if len(favoured) else None
    if not (offers := list(offered(reviewer))):
        return len(favoured), right, 0, None, None, None, None
    size, foretold, wrong = np.mean(offers, axis=0).tolist()
    kept = sum(true <= bound for _, bound, true in offers)
    return len(favoured), right, len(offers), round(size), foretold / size, wrong / size, kept


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--corpora", default="isnads,ship,gold")
    arguments, rows = parser.parse_args(), []
    for name in arguments.corpora.split(","):
        folder, label = CORPORA[name]
        corpus = load(Source.at(arguments.data / folder), InlineExecutor())
        reviewer = SpanReviewer(corpus, label, KNOWN, 0)
        last = min(AFTER[-1], len(reviewer.gold))
        for count, _ in enumerate(islice(reviewer.decisions(), last), 1):
            if count in AFTER:
                rows.append((name, count, *measure(reviewer)))
    print(as_markdown(Sheet("Spot checks", COLUMNS, tuple(rows))))


if __name__ == "__main__":
    main()
