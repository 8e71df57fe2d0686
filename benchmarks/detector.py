"""`auto` apart from its headline F1 (see benchmarks.text): short spans, few examples, its ends,
calibration and speed.

python -m benchmarks.detector DATA_FOLDER [--parts entities,detail,first]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import numpy as np

import rarefind
from rarefind.data.corpus import Corpus
from rarefind.data.labels import source_labels
from rarefind.data.ranges import between
from rarefind.evaluation.charts import Sheet
from rarefind.report.sheets import as_markdown
from rarefind.text.auto.model import Detector
from rarefind.text.chunks import labels_inside

ENTITIES = {
    "formats/conll/wnut17train.conll": ("person", "location"),
    "formats/brat": ("PER", "FAC"),
}
TASKS = {"obit": "dispatch", "isnad": "isnads/labelled"}
DETAIL_COLUMNS = ("Label", "Examples", "F1", "Calibration error", "Exact ends", "Fit, CPU s")
DETAIL_COLUMNS += ("Million tokens a CPU second",)
FIRST_FOLD = """
import sys, time, rarefind
from rarefind.data.labels import source_labels
corpus, began = rarefind.load(sys.argv[1]), time.process_time()
from rarefind.text.auto.model import Detector
Detector.fit(corpus, source_labels(corpus, "isnad")).propose(corpus)
print(time.process_time() - began)
"""


def entities(data: Path) -> Iterator[tuple]:
    both = {"models": ("auto", "crf"), "balances": "all", "filters": "all", "folds": 5}
    for path, labels in ENTITIES.items():
        for label in labels:
            scores = {s["model"]: s for s in rarefind.run(data / path, label=label, **both).scores}
            yield path, label, scores["auto"]["f1"], scores["crf"]["f1"]


def detail(corpus: Corpus, label: str, examples: int | None) -> tuple:
    """Tested on every fifth group, trained on random documents of the others."""
    labels = source_labels(corpus, label)
    tested = np.unique(corpus.fields[corpus.default_group()], return_inverse=True)[1] % 5 == 0
    order = np.random.default_rng(0).permutation(np.flatnonzero(~tested))
    held = np.cumsum(np.bincount(corpus.document_of(labels.starts), minlength=len(corpus))[order])
    taken = order[: np.searchsorted(held, examples or held[-1] + 1) + 1]
    training = labels_inside(labels, between(corpus.token_bounds)[np.sort(taken)])
    test = labels_inside(labels, between(corpus.token_bounds)[tested])

    began = time.process_time()
    detector = Detector.fit(corpus, training)
    fitted = time.process_time()
    detector.propose(corpus, between(corpus.token_bounds))
    rate = len(corpus.tokens) / (time.process_time() - fitted) / 1e6

    found = detector.propose(corpus, test.checked)
    right, chosen = np.isin(found.starts, test.starts), found.scores >= detector.threshold
    f1 = 2 * (right & chosen).sum() / (chosen.sum() + len(test.starts))
    error = np.abs(np.bincount((found.scores * 10).astype(int), found.scores - right)).sum()
    hits = found[right & chosen]
    ends = np.mean(hits.stops == test.stops[np.searchsorted(test.starts, hits.starts)])
    return label, len(training.starts), f1, error / len(right), ends, fitted - began, rate


def first_fold() -> Iterator[tuple]:
    sample = files("rarefind.sample_data") / "hadith" / "labelled"
    with tempfile.TemporaryDirectory() as compiled:
        for start in ("First", "Later"):
            command = sys.executable, "-c", FIRST_FOLD, str(sample)
            output = subprocess.check_output(
                command, env=os.environ | {"NUMBA_CACHE_DIR": compiled}
            )
            yield start, float(output)


def show(title: str, columns: tuple[str, ...], rows: Iterator[tuple]) -> None:
    print(title, as_markdown(Sheet(title, columns, tuple(rows))), sep="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default="entities,detail,first")
    arguments = parser.parse_args()
    if "entities" in arguments.parts:
        columns = "Data", "Label", "auto", "CRF on all text"
        show("Exact-start F1, five folds", columns, entities(arguments.data))
    if "detail" in arguments.parts:
        corpora = {label: rarefind.load(arguments.data / folder) for label, folder in TASKS.items()}
        rows = (detail(c, label, n) for label, c in corpora.items() for n in (30, 300, None))
        show("One split", DETAIL_COLUMNS, rows)
    if "first" in arguments.parts:
        title = "Importing, training and tagging the Arabic sample"
        show(title, ("Start", "CPU seconds"), first_fold())


if __name__ == "__main__":
    main()
