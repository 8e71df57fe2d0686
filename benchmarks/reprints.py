"""How well reprints are grouped: real notices and isnads, copied with synthetic OCR errors.

python -m benchmarks.reprints DATA_FOLDER [--seed N]

The sources hold reprints of their own, which nobody has labelled. So the originals are drawn such
that no two have more than `ALIKE` of their letters in common, by a plain edit distance.
"Formula" adds, for each original, a distinct notice with one or two of its names exchanged.
"""

import argparse
import re
import time
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from sklearn.metrics.cluster import pair_confusion_matrix

from rarefind.core.executor import InlineExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.labels import source_labels
from rarefind.data.reprints import reprint_groups
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load
from rarefind.report.sheets import as_markdown
from tests.data.reprinting import formula_notices, misread, printed

KINDS = {"obit": "dispatch", "advert": "dispatch", "isnad": "isnads/labelled"}
ORIGINALS, ALIKE, NOISE, MANY = 1000, 0.7, 0.03, 50_000
NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{3,}|(?<=بن )\w{3,}|(?<=عن )\w{3,}")
COLUMNS = ("Finds", "Case", "Count", "Precision", "Recall", "F1", "CPU seconds")


def originals(corpus: Corpus, label: str, random: np.random.Generator) -> list[str]:
    labels = source_labels(corpus, label)
    spans = np.column_stack([labels.starts, labels.stops])[labels.stops - labels.starts >= 8]
    texts = [corpus.words(*span) for span in random.permutation(spans)[:ORIGINALS]]
    openings = [re.sub(r"\W", "", text.lower())[:150] for text in texts]
    alike = process.cdist(openings, openings, scorer=Levenshtein.normalized_similarity)
    return [text for text, row in zip(texts, np.tril(alike, -1), strict=True) if row.max() <= ALIKE]


def renamed(text: str, names: list[str], count: int, random: np.random.Generator) -> str:
    found = list(NAME.finditer(text[:400]))
    for at in sorted(random.permutation(len(found))[:count], reverse=True):
        while (other := names[random.integers(len(names))]) == found[at][0]:
            pass
        text = text[: found[at].start()] + other + text[found[at].end() :]
    return text


def edited(text: str, random: np.random.Generator) -> str:
    words = text.split(" ")
    del words[random.integers(1, len(words))]
    return " ".join(words)


def measure(texts: list[str], truth: np.ndarray, ends: str, random: np.random.Generator) -> tuple:
    order = random.permutation(len(texts))
    corpus, labels = printed([texts[at] for at in order], ends, random)
    began = time.process_time()
    groups = reprint_groups(corpus, labels)
    seconds = time.process_time() - began
    (_, false), (missed, right) = pair_confusion_matrix(truth[order], groups).tolist()
    scores = right / (right + false), right / (right + missed)
    return len(texts), *scores, 2 * right / (2 * right + false + missed), seconds


def cases(texts: list[str], random: np.random.Generator):
    def copied(texts, counts=None, change=lambda text: text, noise=NOISE):
        counts = random.integers(1, 6, len(texts)) if counts is None else counts
        truth = np.repeat(np.arange(len(texts)), counts)
        return [misread(change(texts[at]), noise, random) for at in truth], truth

    def now_and_then(text):
        return edited(text, random) if random.random() < 0.3 and " " in text else text

    names = NAME.findall(" ".join(texts))
    yield "3% misread", *copied(texts), "known"
    yield "6% misread", *copied(texts, noise=2 * NOISE), "known"
    yield "3%, and 3 in 10 lose a word", *copied(texts, change=now_and_then), "known"
    yield "3%, ends guessed", *copied(texts), "guessed"
    yield "3%, no ends", *copied(texts), "unknown"
    named = [text for text in texts if len(NAME.findall(text[:400])) > 1]
    for count in (1, 2):
        twins = named + [renamed(text, names, count, random) for text in named]
        yield f"Formula, {count} renamed, clean", *copied(twins, noise=0), "known"
        yield f"Formula, {count} renamed, 3%", *copied(twins), "known"
    counts = np.append(MANY // 5, np.full(len(texts) - 1, -(-MANY * 4 // 5 // (len(texts) - 1))))
    yield "3%, one with 10,000 copies", *copied(texts, counts), "known"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments, rows = parser.parse_args(), []
    for label, folder in KINDS.items():
        random = np.random.default_rng(arguments.seed)
        corpus = load(Source.at(arguments.data / folder), InlineExecutor())
        for case, *made in cases(originals(corpus, label, random), random):
            rows.append((label, case, *measure(*made, random)))
    truth = np.arange(MANY) // 2
    invented = formula_notices(MANY // 2, random)
    noisy = [misread(invented[at], NOISE, random) for at in truth]
    rows.append(("synthetic", "One formula, 3%", *measure(noisy, truth, "known", random)))
    print(as_markdown(Sheet("Reprints", COLUMNS, tuple(rows))))


if __name__ == "__main__":
    main()
