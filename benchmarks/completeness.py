"""Whether unread text is told from text that holds no example.

    python -m benchmarks.completeness DATA_FOLDER [--study]

Labels are taken out of fully labelled real corpora, as if a reader had stopped or skipped: the
texts and labels are real, and the patterns of reading are simulated. Each cell gives two shares:
of the examples in text taken as checked, those that lack their label (best at 0); and of the text
that was read, how much is taken as checked (best at 100). With `--study`, it gives `auto`'s
recall instead: if all the text is taken as checked, and by default.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from rarefind.core.executor import InlineExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.labels import source_labels
from rarefind.data.ranges import between, cut, in_ranges, intersect_ranges, total_length
from rarefind.data.source import ReadOptions, Source
from rarefind.data.tokens import PARAGRAPH_START
from rarefind.experiments import study
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study_type import StudyData

DISPATCH_STEP = 4  # every fourth issue, to keep this quick
STUDIED = {"dispatch": "obit", "wires by day": "ship", "isnads by page": "isnad"}
STUDIED_PATTERNS = ("all", "first half", "random 50%", "every other file")


def redivided(corpus: Corpus, firsts: np.ndarray, read: np.ndarray) -> Corpus:
    """The same text as documents that begin at these tokens, of which `read` have a label list."""
    bounds = np.r_[np.union1d(firsts, [0]), len(corpus.tokens)]
    text_bounds = np.r_[0, corpus.tokens.starts[bounds[1:-1]], len(corpus.codes)]
    old = corpus.document_of(bounds[:-1])
    groups = np.array(corpus.fields[corpus.default_group() or "file"])[old]
    return replace(
        corpus,
        ids=tuple(map(str, range(len(old)))),
        fields={"group": tuple(groups.tolist())},
        arabic=corpus.arabic[old],
        right_to_left=corpus.right_to_left[old],
        token_bounds=bounds,
        text_bounds=text_bounds,
        checked=between(text_bounds)[in_ranges(read, bounds[:-1])],
        presumed=in_ranges(read, bounds[:-1]),
    )


def with_spans(corpus: Corpus, spans: np.ndarray) -> Corpus:
    bounds = np.searchsorted(spans["start"], corpus.text_bounds)
    return replace(corpus, spans=spans, span_bounds=bounds)


def corpora(folder: Path) -> Iterator[tuple[str, Corpus, tuple[str, ...]]]:
    def opened(*paths: Path) -> Corpus:
        return load(Source.at(*paths), InlineExecutor())

    issues = sorted((folder / "dispatch").glob("*.xml"))[::DISPATCH_STEP]
    yield "dispatch", opened(*issues), ("obit", "wed", "poem")
    wires = opened(folder / "wires")
    yield "wires by day", wires, ("ship", "gold")
    stories = np.flatnonzero(wires.tokens.shapes & PARAGRAPH_START)
    stories = redivided(wires, stories, between(wires.token_bounds))
    yield "wires by story", stories, ("ship", "sugar", "gnp", "gold")
    books = opened(folder / "isnads" / "labelled")
    read = books.tokens_of(books.checked)
    for name, ranges in (("by stretch", read), ("by page", cut(read, 300))):
        edges = np.setdiff1d(np.union1d(ranges, books.token_bounds), [len(books.tokens)])
        yield f"isnads {name}", redivided(books, edges, read), ("isnad",)
    yield "wnut", opened(folder / "formats" / "conll"), ("person", "location")


def patterns(corpus: Corpus) -> Iterator[tuple[str, np.ndarray]]:
    """The token ranges that were read."""
    documents = corpus.tokens_of(corpus.checked)
    random = np.random.default_rng(0)
    count, draws = len(documents), random.random(len(documents))
    names = corpus.fields[corpus.default_group() or "file"]
    groups = np.unique(names, return_inverse=True)[1][corpus.document_of(documents[:, 0])]
    yield "all", documents
    yield "first half", documents[: count // 2]
    yield "first fifth", documents[: count // 5]
    yield "both ends", np.delete(documents, slice(count // 4, 3 * count // 4), 0)
    for share in (0.2, 0.5, 0.7):
        yield f"random {share:.0%}", documents[draws < share]
    yield "every other file", documents[groups % 2 == 0]


def shares(corpus: Corpus, spans: np.ndarray, label: str, read: np.ndarray) -> str:
    starts = corpus.token_at(spans["start"])
    kept = in_ranges(read, starts)
    checked = source_labels(with_spans(corpus, spans[kept]), label).checked
    scored = in_ranges(checked, starts)
    unlabelled = np.sum(scored & ~kept) / max(scored.sum(), 1)
    used = total_length(intersect_ranges(read, checked)) / total_length(read)
    return f"{100 * unlabelled:7.0f}{100 * used:4.0f}"


def recalls(corpus: Corpus, spans: np.ndarray, label: str, read: np.ndarray) -> str:
    corpus = with_spans(corpus, spans[in_ranges(read, corpus.token_at(spans["start"]))])
    recipe, executor, found = Recipe(Source(("-",)), label, models=("auto",)), InlineExecutor(), []
    for options in (ReadOptions(checked=(("", "all"),)), ReadOptions()):
        data = StudyData(replace(corpus, understood=options), None, ())
        *_, run = study.run_study(study.plan_study(recipe, data, executor), data, executor)
        found.append(study.summary(run)["results"][0]["recall"])
    return "{:6.2f}{:5.2f}".format(*found)


def main() -> None:
    studying = "--study" in sys.argv
    for name, corpus, labels in corpora(Path(sys.argv[1])):
        readings = dict(patterns(corpus))
        if studying:
            labels = tuple(label for label in labels if label == STUDIED.get(name))
            readings = {pattern: readings[pattern] for pattern in STUDIED_PATTERNS}
        if labels:
            print(f"{name:24}", *(f"{pattern[:11]:>11}" for pattern in readings))
        for label in labels:
            spans = corpus.spans[corpus.spans["label"] == corpus.label_names.index(label)]
            cell = recalls if studying else shares
            cells = [cell(corpus, spans, label, read) for read in readings.values()]
            print(f"  {f'{label} ({len(spans):,})':22}", *cells, flush=True)


if __name__ == "__main__":
    main()
