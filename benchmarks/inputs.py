"""Synthetic inputs of any size, unlike those that the methods were developed on."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification

from rarefind.core.folders import SAMPLES

WORDS_IN_A_DOCUMENT = 2000


def table(folder: Path, rows: int) -> Path:
    numbers, classes = make_classification(
        rows, 30, n_informative=12, n_classes=4, weights=[0.8, 0.12, 0.06], random_state=8
    )
    frame = pd.DataFrame(numbers.round(4)).add_prefix("x")
    frame.assign(speaker=np.arange(rows) % 20, label=classes).to_csv(
        folder / "table.csv", index=False
    )
    return folder / "table.csv"


def corpus(folder: Path, words: int) -> Path:
    """Words drawn by Zipf's law, in which each span opens with some of twelve telltale words."""
    random = np.random.default_rng(8)
    letters = np.array(list("etaoinshrdlu"))
    vocabulary = np.array(["".join(random.choice(letters, 3 + n % 6)) for n in range(40_000)])
    with (folder / "corpus.jsonl").open("w", encoding="utf-8") as file:
        for number in range(words // WORDS_IN_A_DOCUMENT):
            drawn = random.zipf(1.2, WORDS_IN_A_DOCUMENT) % len(vocabulary)
            starts = 40 * random.choice(WORDS_IN_A_DOCUMENT // 40, random.poisson(2), replace=False)
            for start in starts:
                drawn[start : start + 3] = random.integers(60, 72, 3)
            offsets = np.r_[0, np.cumsum(np.strings.str_len(vocabulary[drawn]) + 1)].tolist()
            spans = [[offsets[start], offsets[start + 20] - 1, "rare"] for start in sorted(starts)]
            text = " ".join(vocabulary[drawn])
            print(json.dumps({"id": number, "text": text, "label": spans}), file=file)
    return folder / "corpus.jsonl"


def recordings(folder: Path, voices: int) -> Path:
    """The sample's voices, over and over."""
    sample = sorted((SAMPLES / "speech").iterdir())
    for number in range(voices):
        shutil.copytree(sample[number % len(sample)], folder / "recordings" / f"voice{number}")
    return folder / "recordings"
