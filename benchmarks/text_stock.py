"""The peer in benchmarks.text: Muther and Smith's recipe written plainly, in one process.

python -m benchmarks.text_stock DATA LABEL [--folds N]

Rarefind only reads the files and deals the folds, so that both sides see the same tokens. Prints
each fold's tallies and seconds as JSON.
"""

import argparse
import json
import time
from collections import Counter
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn_crfsuite import CRF

from rarefind.core.executor import InlineExecutor
from rarefind.data.ranges import cut, range_of
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import gather
from rarefind.experiments.text.planning import partition_for, settled

WINDOW = 5
THRESHOLDS = {100: 0.03, 75: 0.14}  # the paper's, by its chunk size for English and for Arabic


@dataclass
class Chunk:
    words: list[str]
    tags: list[str]
    group: int
    fold: int


def read(path: str, label: str) -> tuple[list[Chunk], float]:
    recipe = Recipe(Source.at(path), label)
    study_data = gather(recipe, InlineExecutor())
    recipe, _ = settled(recipe, study_data)
    partition = partition_for(recipe, study_data)
    corpus, ranges = partition.corpus, cut(partition.labels.checked, partition.size)
    _, firsts, kinds = np.unique(corpus.tokens.ids, return_index=True, return_inverse=True)
    words = np.array([corpus.words(first, first + 1) for first in firsts.tolist()], object)[kinds]
    tags = np.full(len(words), "O", object)
    tags[partition.labels.starts] = "B"
    pieces = range_of(partition.pieces, ranges[:, 0])
    chunks = [
        Chunk(words[a:b].tolist(), tags[a:b].tolist(), partition.group_of[p], partition.fold_of[p])
        for (a, b), p in zip(ranges.tolist(), pieces, strict=True)
    ]
    return chunks, THRESHOLDS[partition.size]


def retrieve(training: list[Chunk], target: list[Chunk], threshold: float) -> list[Chunk]:
    vectorizer = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\S+")
    model = make_pipeline(vectorizer, LogisticRegression())
    model.fit([" ".join(c.words) for c in training], ["B" in c.tags for c in training])
    scores = model.predict_proba([" ".join(c.words) for c in target])[:, 1]
    return [chunk for chunk, score in zip(target, scores, strict=True) if score >= threshold]


def features(words: list[str]) -> list[dict]:
    return [
        {"token": word}
        | Counter(f"{other}_before" for other in words[max(i - WINDOW, 0) : i])
        | Counter(f"{other}_after" for other in words[i + 1 : i + 1 + WINDOW])
        for i, word in enumerate(words)
    ]


def fold_tallies(chunks: list[Chunk], fold: int, threshold: float) -> list[int]:
    training, test = ([c for c in chunks if (c.fold == fold) == side] for side in (False, True))
    second = set(sorted({chunk.group for chunk in training})[::2])
    one, other = ([c for c in training if (c.group in second) == side] for side in (False, True))
    learned = retrieve(one, other, threshold) + retrieve(other, one, threshold)
    tagged = retrieve(training, test, threshold)
    crf = CRF(c2=0.1, max_iterations=100)
    crf.fit([features(c.words) for c in learned], [c.tags for c in learned])
    pairs = Counter(
        pair
        for chunk in tagged
        for pair in zip(chunk.tags, crf.predict_single(features(chunk.words)), strict=True)
    )
    hits = pairs["B", "B"]
    return [hits, pairs["O", "B"], sum(chunk.tags.count("B") for chunk in test) - hits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("label")
    parser.add_argument("--folds", type=int, default=10, help="how many of the ten to run")
    arguments = parser.parse_args()
    chunks, threshold = read(arguments.data, arguments.label)
    folds = []
    for fold in range(arguments.folds):
        wall, cpu = time.perf_counter(), time.process_time()
        tallies = fold_tallies(chunks, fold, threshold)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        folds.append({"tallies": tallies, "wall": wall, "cpu": cpu})
    print(json.dumps(folds))


if __name__ == "__main__":
    main()
