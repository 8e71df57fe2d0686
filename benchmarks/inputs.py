"""Synthetic inputs of any size, unlike those that the methods were developed on.

python -m benchmarks.inputs FOLDER pdf=10 table=1000
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification

from rarefind.core.folders import SAMPLES
from tests.formats import printed

WORDS_IN_A_DOCUMENT, WORDS_IN_A_NOTICE, NOTICES_IN_AN_ISSUE = 2000, 60, 25
LINES_ON_A_PAGE, WORDS_IN_A_LINE = 50, 12


def table(folder: Path, rows: int) -> Path:
    numbers, classes = make_classification(
        rows, 30, n_informative=12, n_classes=4, weights=[0.8, 0.12, 0.06], random_state=8
    )
    frame = pd.DataFrame(numbers.round(4)).add_prefix("x")
    frame.assign(speaker=np.arange(rows) % 20, label=classes).to_csv(
        folder / "table.csv", index=False
    )
    return folder / "table.csv"


def tables(folder: Path, count: int) -> Path:
    """Small and skewed, each with columns of its own."""
    random = np.random.default_rng(8)
    (folder / "tables").mkdir()
    for number in range(count):
        rare = random.random(400) < 0.1
        numbers = random.normal(size=(400, 6)) + np.outer(rare, random.random(6))
        frame = pd.DataFrame(numbers.round(4)).add_prefix(f"x{number}_")
        frame.assign(label=np.where(rare, "rare", "common")).to_csv(
            folder / "tables" / f"table{number}.csv", index=False
        )
    return folder / "tables"


def prose(folder: Path, rows: int, labelled: int | None = None) -> Path:
    """A column of prose beside some numbers. A rare row has some of twelve telltale words."""
    random = np.random.default_rng(8)
    vocabulary, rare = _vocabulary(random), random.random(rows) < 0.05
    rare[:5] = True
    drawn = random.zipf(1.2, (rows, 30)) % len(vocabulary)
    drawn[rare, :2] = random.integers(60, 72, (rare.sum(), 2))
    frame = pd.DataFrame(random.normal(size=(rows, 3)).round(4)).add_prefix("x")
    frame["remark"] = [" ".join(words) for words in vocabulary[drawn]]
    frame["label"] = pd.Series(np.where(rare, "rare", "common")[:labelled])
    frame.to_csv(folder / "prose.csv", index=False)
    return folder / "prose.csv"


def unlabelled(folder: Path, rows: int) -> Path:
    return prose(folder, rows, labelled=40).rename(folder / "unlabelled.csv")


def corpus(folder: Path, words: int) -> Path:
    """Words drawn by Zipf's law, in which each span opens with some of twelve telltale words."""
    random = np.random.default_rng(8)
    vocabulary = _vocabulary(random)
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


def notices(folder: Path, count: int) -> Path:
    """Dated issues of tagged notices, each of which is printed about twice."""
    random = np.random.default_rng(0)
    letters = np.array(list("abcdefghijklmnopqrstuvwxyz"))
    words = np.array(["".join(each) for each in random.choice(letters, (20_000, 5))])
    originals = [" ".join(each) for each in random.choice(words, (count // 2, WORDS_IN_A_NOTICE))]
    size = len(originals[0])
    with (folder / "notices.jsonl").open("w") as file:
        for issue in range(count // NOTICES_IN_AN_ISSUE):
            issued = [
                originals[at] for at in random.integers(len(originals), size=NOTICES_IN_AN_ISSUE)
            ]
            starts = range(0, (size + 1) * NOTICES_IN_AN_ISSUE, size + 1)
            spans = [[at, at + size, "notice"] for at in starts]
            spans += [[at + 6, at + 11, "name"] for at in starts]
            date = str(np.datetime64("1860-01-01") + issue)
            record = {"id": date, "date": date, "text": "\n".join(issued), "label": spans}
            print(json.dumps(record), file=file)
    return folder / "notices.jsonl"


def pdf(folder: Path, pages: int) -> Path:
    (folder / "book.pdf").write_bytes(printed.pdf(*_pages(pages)))
    return folder / "book.pdf"


def docx(folder: Path, pages: int) -> Path:
    lines = (line for page in _pages(pages) for line in page)
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)
    (folder / "book.docx").write_bytes(printed.docx(body))
    return folder / "book.docx"


def recordings(folder: Path, voices: int) -> Path:
    """The sample's voices, over and over."""
    sample = sorted((SAMPLES / "speech").iterdir())
    for number in range(voices):
        shutil.copytree(sample[number % len(sample)], folder / "recordings" / f"voice{number}")
    return folder / "recordings"


def _vocabulary(random: np.random.Generator) -> np.ndarray:
    letters = np.array(list("etaoinshrdlu"))
    return np.array(["".join(random.choice(letters, 3 + n % 6)) for n in range(40_000)])


def _pages(count: int) -> list[list[str]]:
    random = np.random.default_rng(8)
    vocabulary = _vocabulary(random)
    drawn = random.zipf(1.2, (count, LINES_ON_A_PAGE, WORDS_IN_A_LINE)) % len(vocabulary)
    return [[" ".join(line) for line in vocabulary[page]] for page in drawn]


if __name__ == "__main__":
    for kind, size in (each.split("=") for each in sys.argv[2:]):
        print(globals()[kind](Path(sys.argv[1]), int(size)).name)
