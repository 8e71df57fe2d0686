"""How quickly large sources open, beside a peer in the same run.

python -m benchmarks.reading DATA_FOLDER [--parts tables,dispatch,apply] [--scale 1]

The tables are synthetic. The long book and the long JSONL repeat real texts.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from benchmarks.watch import Watched, watch
from rarefind.core.processes import ProcessExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.experiments.datasets import load
from rarefind.formats.writing import write_documents
from rarefind.report.sheets import as_markdown

Row = tuple[Cell, ...]
BOOK_WORDS, JSONL_COPIES = 112_000_000, 10


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def rarefind(*words: object) -> Watched:
    return watch([sys.executable, "-m", "rarefind", *words])


def inspect(path: Path) -> float:
    return rarefind("inspect", path, "--json").seconds


def synthetic_tables(folder: Path, scale: float) -> Iterator[tuple[str, Path, Path]]:
    """Each file, and the CSV of the same values."""
    random, rows = np.random.default_rng(0), int(440_000 * scale)
    fractions = {f"f{n}": random.normal(size=rows).round(6) for n in range(48)}
    counts = {f"n{n}": random.integers(0, 5000, rows) for n in range(24)}
    words = {f"w{n}": random.choice(["noun", "verb", "other"], rows) for n in range(14)}
    mixed = dict(list(fractions.items())[:28]) | counts | words
    label = {"label": random.choice(["a", "b", "c"], rows)}
    for name, columns in (("fractions", fractions | label), ("mixed", mixed | label)):
        csv, arff = folder / f"{name}.csv", folder / f"{name}.arff"
        options = pyarrow.csv.WriteOptions(quoting_style="none")
        pyarrow.csv.write_csv(pa.table(columns), csv, options)
        with csv.open("rb") as source, arff.open("wb") as copy:
            copy.write(b"@relation synthetic\n")
            for column, values in columns.items():
                kind = f"{{{','.join(np.unique(values))}}}" if values.dtype.kind == "U" else "real"
                copy.write(f"@attribute {column} {kind}\n".encode())
            copy.write(b"@data\n")
            source.readline()
            shutil.copyfileobj(source, copy)
        yield f"CSV, {name}", csv, csv
        yield f"ARFF, {name}", arff, csv


def tables(data: Path, folder: Path, scale: float) -> Sheet:
    rows: list[Row] = []
    with ProcessExecutor() as executor:
        load(Source.at(data / "tables" / "mammography.csv"), executor)  # as warm as pandas is

        def load_afresh(path: Path) -> None:
            path.touch()
            load(Source.at(path), executor)

        for name, path, csv in synthetic_tables(folder, scale):
            ours = min(seconds(partial(load_afresh, path)) for _ in range(3))
            peer = min(seconds(partial(pd.read_csv, csv)) for _ in range(3))
            path.touch()
            whole = inspect(path)
            script = watch(
                [sys.executable, "-c", f"import pandas; pandas.read_csv({str(csv)!r})"]
            ).seconds
            size = path.stat().st_size // 10**6
            rows.append((name, size, ours, peer, ours / peer, whole, script, whole / script))
    columns = ("Table", "MB", "load, s", "read_csv, s", "Ratio")
    columns += ("rarefind inspect, s", "pandas script, s", "Ratio of processes")
    return Sheet("Tables", columns, tuple(rows))


def dispatch(data: Path, folder: Path, scale: float) -> Sheet:
    times = (inspect(data / "dispatch"), inspect(data / "dispatch"))
    return Sheet("Dispatch", ("rarefind inspect, first time, s", "Again, s"), (times,))


def applying(data: Path, folder: Path, scale: float) -> Sheet:
    """`rarefind apply` as a whole process, on single files far larger than a shard."""
    unlabelled = data / "isnads" / "unlabelled"
    with ProcessExecutor() as executor:
        books, issues = (
            load(Source.at(path), executor) for path in (unlabelled, data / "dispatch")
        )
    assert isinstance(books, Corpus) and isinstance(issues, Corpus)
    write_documents(folder / "once.jsonl", issues.documents())
    bodies = b"".join(
        path.read_bytes().partition(b"Header#End#")[2] for path in unlabelled.iterdir()
    )
    lines = (folder / "once.jsonl").read_bytes()
    rows: list[Row] = []
    for name, head, body, tokens, copies, training in (
        (
            *("book.mARkdown", b"######OpenITI#\n", bodies),
            *(len(books.tokens), BOOK_WORDS / len(books.tokens), [data / "isnads" / "labelled"]),
        ),
        (
            *("issues.jsonl", b"", lines),
            *(len(issues.tokens), JSONL_COPIES, [data / "dispatch", "--label", "obit"]),
        ),
    ):
        copies, path, model = max(1, round(copies * scale)), folder / name, folder / "model"
        with path.open("wb") as file:
            file.writelines([head, *[body] * copies])
        rarefind("train", *training, "--out", model)
        applied = rarefind("apply", model, path, "--out", folder / "out.jsonl")
        path.unlink()
        rate = tokens * copies / applied.seconds / 1e6
        rows.append((name, tokens * copies, applied.seconds, rate, round(applied.megabytes)))
    columns = ("Source", "Tokens", "Seconds", "M tokens a second", "Peak MB")
    return Sheet("Applying a model to one long file", columns, tuple(rows))


PARTS = {"tables": tables, "dispatch": dispatch, "apply": applying}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default=",".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="of the made-up sources")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["RAREFIND_CACHE"] = str(Path(scratch, "cache"))
        for part in arguments.parts.split(","):
            print(
                as_markdown(PARTS[part](arguments.data, Path(scratch), arguments.scale)), flush=True
            )


if __name__ == "__main__":
    main()
