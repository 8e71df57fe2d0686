"""`auto` apart from its headline F1 (see benchmarks.text): short spans, few examples, its ends,
the opening of a review, calibration and speed.

python -m benchmarks.detector DATA_FOLDER [--parts few,ends,opening,entities,detail,first]
"""

import argparse
import json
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
from rarefind.core.executor import InlineExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.finds import NEAR
from rarefind.data.labels import source_labels
from rarefind.data.log import Log
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import between, starts_in, subtract_ranges
from rarefind.data.source import Source
from rarefind.data.tokens import PARAGRAPH_START
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import gather
from rarefind.experiments.text.planning import partition_for, settled
from rarefind.report.sheets import as_markdown
from rarefind.review.annotations import Annotations
from rarefind.review.bulk import covered
from rarefind.review.spans.accepting import Remedy
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.review.spans.simulate import SpanReviewer
from rarefind.text.auto.model import Detector
from rarefind.text.chunks import labels_inside
from rarefind.text.rankers import AUTO, RANKERS

ENTITIES = {
    "formats/conll/wnut17train.conll": ("person", "location"),
    "formats/brat": ("PER", "FAC"),
}
TASKS = {"obit": "dispatch", "isnad": "isnads/labelled"}
DETAIL_COLUMNS = ("Label", "Examples", "F1", "Calibration error", "Exact ends", "Fit, CPU s")
DETAIL_COLUMNS += ("Million tokens a CPU second",)
TRIALS = ("Shamela0008827",), ("JK000566", "Shamela0007867"), ("Shamela0023833", "JK001462")
KNOWN, EARLY, DECISIONS = 5, 26, 85
OPENING_COLUMNS = ("Books", "Seed", f"Of the first {EARLY}: right", "from one book")
OPENING_COLUMNS += ("with one first word", "“Accept all” takes", "Holding a second start")
OPENING_COLUMNS += ("Holding a paragraph that opens as a find does",)
FIRST_FOLD = """
import sys, time, rarefind
from rarefind.data.labels import source_labels
corpus, began = rarefind.load(sys.argv[1]), time.process_time()
from rarefind.text.auto.model import Detector
Detector.fit(corpus, source_labels(corpus, "isnad")).propose(corpus)
print(time.process_time() - began)
"""


def few_examples(folder: Path) -> Iterator[tuple]:
    """Through the commands: `train` and `apply`, twice, and `run --test`."""
    books = list(rarefind.load(folder).documents())
    with tempfile.TemporaryDirectory() as scratch:
        few, mixed, test, model, out = (Path(scratch, f"{n}.jsonl") for n in range(5))
        for trial in TRIALS:
            read = [book for book in books if any(name in book.id for name in trial)]
            others = [book for book in books if book not in read]
            write_jsonl(few, read, [])
            write_jsonl(mixed, read, others)
            write_jsonl(test, others, [])
            scores = []
            for training in (few, mixed):
                command("train", training, "--label", "isnad", "--out", model)
                command("apply", model, test, "--out", out)
                scores.append(applied_f1(out, rarefind.load(test)))
            study = command("run", mixed, "--test", test, "--model", "auto", "--json")
            examples = len(source_labels(rarefind.load(few), "isnad").starts)
            yield ", ".join(trial), examples, *scores, json.loads(study)["results"][0]["f1"]


def command(*arguments: object) -> bytes:
    return subprocess.check_output([sys.executable, "-m", "rarefind", *map(str, arguments)])


def write_jsonl(path: Path, labelled: list[Document], unchecked: list[Document]) -> None:
    lines: list[dict] = [{"id": book.id, "text": book.text} for book in [*labelled, *unchecked]]
    for line, book in zip(lines, labelled, strict=False):
        line["label"] = [[span.start, span.end, span.label] for span in book.spans]
        line["checked"] = book.checked
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")


def applied_f1(applied: Path, test: Corpus) -> float:
    gold, lines = source_labels(test, "isnad"), applied.read_bytes().splitlines()
    offsets = [
        shift + span[0]
        for line, shift in zip(lines, test.text_bounds, strict=False)
        for span in json.loads(line).get("predicted", ())
    ]
    starts = test.token_at(np.array(offsets))
    starts = starts[gold.is_checked(starts)]
    return 2 * np.isin(starts, gold.starts).sum() / (len(starts) + len(gold.starts))


def ten_folds(folder: Path, seed: int) -> tuple:
    """In the folds of `rarefind run`."""
    recipe = Recipe(Source.at(folder), seed=seed)
    study_data = gather(recipe, InlineExecutor())
    partition = partition_for(settled(recipe, study_data)[0], study_data)
    gold, parts = partition.labels, []
    for split in (partition.split(gold, fold, seed) for fold in range(partition.folds)):
        unchecked = subtract_ranges(split.text, split.labels.checked)
        ranker = RANKERS[AUTO].hook.fit(split.corpus, split.labels, unchecked, seed)
        parts.append(ranker.propose(split.corpus, split.test))
    found = Proposals.join(parts)
    found = found[found.chosen]
    right = found[np.isin(found.starts, gold.starts)]
    stops = gold.stops[np.searchsorted(gold.starts, right.starts)]
    f1 = 2 * len(right) / (len(found) + gold.is_checked(gold.starts).sum())
    return seed, f1, np.mean((right.stops == stops)[stops >= 0])


def openings(isnads: Path, seeds: range) -> Iterator[tuple]:
    """Nobody has labelled the unlabelled books, so a model of the others is their reviewer."""
    labelled, books = (rarefind.load(isnads / each) for each in ("labelled", "unlabelled"))
    judge = Detector.fit(labelled, source_labels(labelled, "isnad"))
    found = judge.propose(books)
    blank = SpanReviewer(labelled, "isnad", KNOWN, 0)
    gold = source_labels(blank.corpus, "isnad")
    for seed in seeds:
        yield "Unlabelled, model-labelled", seed, *opening(books, found[found.chosen], seed)
        truth = Proposals.of(gold.starts, gold.stops)
        yield "Labelled", seed, *opening(blank.review.corpus, truth, seed)


def opening(corpus: Corpus, truth: Proposals, seed: int) -> tuple:
    """The known examples are neighbours, and have ends. Later finds keep their guessed ends."""
    review = SpanReview(Annotations(SpanItems(corpus), Log()), "isnad", RANKERS[AUTO].hook)
    first = np.random.default_rng(seed).integers(len(truth) - KNOWN)
    for known in range(first, first + KNOWN):
        review.mark(truth.starts[known], truth.stops[known], Remedy.BOTH)
    offered = []
    while True:
        if review.training_due:
            review.offer(review.training_task()())
        if review.current is None or len(offered) == DECISIONS - KNOWN:
            break
        offered.append(start := review.current.start)
        nearest = truth.starts[np.abs(truth.starts - start).argmin()]
        if abs(nearest - start) <= NEAR:
            review.adjust(nearest)
            review.accept(Remedy.BOTH)
        else:
            review.reject()
    early, ids = np.array(offered[:EARLY]), corpus.tokens.ids
    kinds = corpus.groups(corpus.default_group())[0][corpus.document_of(early)], ids[early]
    taken = covered(review.queue).listed
    insides = np.column_stack([taken.starts + NEAR + 1, taken.stops])
    paragraphs = np.flatnonzero(corpus.tokens.shapes & PARAGRAPH_START)
    alike = paragraphs[np.isin(ids[paragraphs], ids[review.queue.state.labels.starts])]
    return (
        int(review.items.is_near(early, truth.starts).sum()),
        *(int(np.unique(kind, return_counts=True)[1].max()) for kind in kinds),
        len(taken),
        *(int((starts_in(insides, seconds) > 0).sum()) for seconds in (truth.starts, alike)),
    )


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
            script = sys.executable, "-c", FIRST_FOLD, str(sample)
            output = subprocess.check_output(script, env=os.environ | {"NUMBA_CACHE_DIR": compiled})
            yield start, float(output)


def show(title: str, columns: tuple[str, ...], rows: Iterator[tuple]) -> None:
    print(title, as_markdown(Sheet(title, columns, tuple(rows))), sep="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default="few,ends,opening,entities,detail,first")
    parser.add_argument("--seeds", type=int, default=3, help="for ends and opening")
    arguments = parser.parse_args()
    isnads, seeds = arguments.data / "isnads", range(arguments.seeds)
    if "few" in arguments.parts:
        columns = "Trained on", "Examples", "Alone", "With the others unchecked", "By --test"
        show("Isnads in the other books, F1", columns, few_examples(isnads / "labelled"))
    if "ends" in arguments.parts:
        rows = (ten_folds(isnads / "labelled", seed) for seed in seeds)
        show("Isnads, ten folds", ("Seed", "F1", "Exact ends, among right starts"), rows)
    if "opening" in arguments.parts:
        show(f"After {DECISIONS} decisions", OPENING_COLUMNS, openings(isnads, seeds))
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
