"""Simulated reviews beside a TF-IDF and linear SVM active learner, and audits of them.

python -m benchmarks.review DATA_FOLDER [--corpora isnads,dispatch,wires] [--parts peer,audit]
    [--seeds 1,2] [--asreview PYTHON]

`--asreview` names a Python that has ASReview, which then is the peer on `wires`.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from scipy.stats import chi2
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.svm import LinearSVC

from rarefind.core.executor import InlineExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import between, cut, merge_ranges, range_of, starts_in
from rarefind.data.source import Source
from rarefind.data.tokens import PARAGRAPH_START
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load
from rarefind.report.sheets import as_markdown
from rarefind.review import audit
from rarefind.review.simulate import RECALLS, Simulation
from rarefind.review.spans.simulate import SpanReviewer
from rarefind.review.total import corrected_total
from rarefind.review.training import retraining_due
from rarefind.text.chunks import default_size
from rarefind.text.ngrams import count_ngrams

CORPORA = {
    "isnads": ("isnads/labelled", ["isnad"]),
    "dispatch": ("dispatch", ["obit"]),
    "wires": ("wires", ["ship", "sugar", "gnp", "gold"]),
}
FIRST = 20  # proposals, of which the right ones are counted
KNOWN, AUDITED, AUDITS = 5, 300, 100
AUDITED_AT = (0.4, 0.6, 0.8, 0.9, 0.95)  # recall


def review(reviewer: SpanReviewer, audited: list[tuple] | None) -> Simulation:
    """As `rarefind simulate`, stopping on the way to audit."""
    targets, finds = len(reviewer.gold), []
    stops = {int(recall * targets): recall for recall in AUDITED_AT}
    for count, found in enumerate(reviewer.decisions(RECALLS[-1]), 1):
        finds += [count] * found
        if found and audited is not None and len(finds) in stops:
            audited.append((f"{stops[len(finds)]:.0%}", *audits(reviewer)))
    return Simulation(targets, np.array(finds), count)


def audits(reviewer: SpanReviewer) -> tuple[int, float, int, float, int]:
    """The number missed; then coverage and median width, stratified and uniform."""
    queue, gold = reviewer.review.queue, reviewer.gold
    labels, ranker = queue.state.labels, queue.trainer().trained.ranker
    ranked = audit.ranked_passages(reviewer.review.items, labels, ranker)
    missed = np.setdiff1d(gold, labels.starts)
    ours, uniform = [], []
    for seed in range(AUDITS):
        drawn = audit.draw_audit(ranked, labels, AUDITED, seed)
        after = having_read(labels, drawn.passages, missed)
        remaining = corrected_total(after, audit.StoredAudit("", "", drawn)).missed
        ours.append((remaining.low, len(gold) - len(after.starts), remaining.high))
        sample = np.random.default_rng(seed).choice(len(ranked), AUDITED, replace=False)
        hits = starts_in(ranked[sample], missed).sum()
        exact = np.nan_to_num(chi2.ppf([0.025, 0.975], [2 * hits, 2 * hits + 2])) / 2
        low, high = exact * (len(ranked) - AUDITED) / AUDITED
        uniform.append((low, len(missed) - hits, high))
    return len(missed), *coverage_and_width(ours), *coverage_and_width(uniform)


def having_read(labels: Labels, passages: np.ndarray, missed: np.ndarray) -> Labels:
    read = replace(labels, checked=merge_ranges(passages))
    starts = np.union1d(labels.starts, missed[read.is_checked(missed)])
    return replace(read, starts=starts, origins=np.zeros_like(starts))


def coverage_and_width(intervals: list[tuple]) -> tuple[float, int]:
    low, truth, high = np.array(intervals).T
    return float(np.mean((low <= truth) & (truth <= high))), int(np.median(high - low))


def peer(corpus: Corpus, gold: np.ndarray, first: np.ndarray, seed: int) -> Simulation:
    """Continuous active learning on chunks, retrained as often as the review is.

    Reading a whole chunk and marking one start in it counts as a single decision.
    """
    chunks = cut(between(corpus.token_bounds), default_size(corpus))
    counts = count_ngrams(corpus, chunks, 2)[1].astype(np.float32)
    features = TfidfTransformer(sublinear_tf=True).fit_transform(counts)
    held, random = starts_in(chunks, gold), np.random.default_rng(seed)
    read = np.zeros(len(chunks), bool)
    finds, decisions = [], 0

    def queue() -> Iterator[int]:
        yield from np.unique(range_of(chunks, first))
        while not read.all():
            presumed = random.choice(np.flatnonzero(~read), 100)
            rows = np.concatenate([np.flatnonzero(read), presumed])
            svm = LinearSVC(class_weight="balanced").fit(features[rows], (held * read)[rows] > 0)
            order, began = np.argsort(-svm.decision_function(features)), decisions
            for chunk in order[~read[order]]:
                yield chunk
                if retraining_due(decisions, decisions - began):
                    break

    for chunk in queue():
        read[chunk] = True
        finds += range(decisions + 1, decisions + 1 + held[chunk])
        decisions += max(1, held[chunk])
        if len(finds) >= RECALLS[-1] * len(gold):
            break
    return Simulation(len(gold), np.array(finds), decisions)


def asreview(python: Path, reviewer: SpanReviewer) -> Simulation:
    """ASReview's default model, with each paragraph as a record and the same known examples."""
    corpus = reviewer.corpus
    firsts = np.flatnonzero(corpus.tokens.shapes & PARAGRAPH_START)
    task = {
        "texts": [corpus.words(*each) for each in between(np.r_[firsts, len(corpus.tokens)])],
        "labels": np.isin(firsts, reviewer.gold).astype(int).tolist(),
        "known": np.searchsorted(firsts, reviewer.known).tolist(),
        "recall": RECALLS[-1],
    }
    command = [python, Path(__file__).with_name("asreview_peer.py")]
    ended = subprocess.run(
        command, input=json.dumps(task), stdout=subprocess.PIPE, text=True, check=True
    )
    found = json.loads(ended.stdout)
    return Simulation(len(reviewer.gold), np.flatnonzero(found) + 1, len(found))


def figures(result: Simulation) -> list[float]:
    """Decisions for each target at each recall, and how many of the first proposals were right."""
    each = [(result.decisions_to(recall) or np.nan) / result.targets for recall in RECALLS]
    return [*each, np.count_nonzero(result.finds <= KNOWN + FIRST) - KNOWN]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--corpora", default=",".join(CORPORA))
    parser.add_argument("--parts", default="peer,audit")
    parser.add_argument("--seeds", default="1")
    parser.add_argument("--asreview", type=Path)
    arguments = parser.parse_args()
    for name in arguments.corpora.split(","):
        folder, labels = CORPORA[name]
        corpus = load(Source.at(arguments.data / folder), InlineExecutor())
        rows, audited = [], [] if "audit" in arguments.parts else None
        for seed, label in product(map(int, arguments.seeds.split(",")), labels):
            reviewer = SpanReviewer(corpus, label, KNOWN, seed)
            learners = {"Rarefind": partial(review, reviewer, audited)}
            if name == "wires" and arguments.asreview:
                learners["ASReview"] = partial(asreview, arguments.asreview, reviewer)
            elif "peer" in arguments.parts:
                given = reviewer.corpus, reviewer.gold, reviewer.known, seed
                learners["TF-IDF and SVM"] = partial(peer, *given)
            for learner, run in learners.items():
                began = sum(os.times()[:4])
                measured = figures(run())
                rows.append((learner, label, seed, *measured, round(sum(os.times()[:4]) - began)))
                print(*rows[-1], file=sys.stderr)
        for learner in learners:
            means = np.mean([row[3:] for row in rows if row[0] == learner], axis=0)
            rows.append((learner, "mean", "", *means))
        columns = "Learner", "Label", "Seed", *(f"To {recall:.0%}" for recall in RECALLS)
        columns = *columns, f"Right of the first {FIRST}", "CPU seconds"
        title = f"{name}: decisions for each target"
        print(title, as_markdown(Sheet(title, columns, tuple(rows))), sep="\n\n")
        if audited:
            columns = "Recall", "Missed", "Coverage", "Width", "Uniform coverage", "Uniform width"
            title = f"{name}: {AUDITS} audits of {AUDITED} passages at each point"
            print(title, as_markdown(Sheet(title, columns, tuple(audited))), sep="\n\n")
            print(f"Mean coverage: {np.mean([row[2] for row in audited]):.1%}")


if __name__ == "__main__":
    main()
