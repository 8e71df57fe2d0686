"""How quickly large sources open, beside a peer in the same run.

python -m benchmarks.reading DATA_FOLDER [--parts tables,dispatch,apply,pages] [--scale 1]

The tables are synthetic. The long book and the long JSONL repeat real texts. So do the PDF,
whose layout is synthetic, and the ALTO pages, whose images are blank. `pages` needs a display.
"""

import argparse
import io
import json
import os
import re
import shutil
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from PIL import Image

from benchmarks.watch import Watched, watch
from rarefind.core.executor import InlineExecutor
from rarefind.core.processes import ProcessExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.experiments.datasets import load
from rarefind.formats.writing import write_documents
from rarefind.report.sheets import as_markdown
from tests.formats.printed import pdf, placed

Row = tuple[Cell, ...]
BOOK_WORDS, JSONL_COPIES = 112_000_000, 10
PDF_PAGES, ALTO_PAGES, LINES_ON_A_PAGE = 1000, 10_000, 50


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


def long_pdf(data: Path, path: Path, count: int) -> Path:
    """With a running head and a number on each page."""
    book = load(Source.at(data / "sources" / "eebo.xml"), InlineExecutor())
    assert isinstance(book, Corpus)
    words = re.findall(r"[A-Za-z,.;]+", book.text(0, len(book.codes)))
    lines = cycle(textwrap.wrap(" ".join(words), 90))
    bodies = (
        [(60, 720 - 13 * n, next(lines)) for n in range(LINES_ON_A_PAGE)] for _ in range(count)
    )
    pages = (
        placed((250, 760, "A LONG BOOK"), *body, (290, 40, number))
        for number, body in enumerate(bodies, 1)
    )
    (file := path.with_suffix(".pdf")).write_bytes(pdf(*pages))
    return file


def alto_pages(data: Path, folder: Path, count: int) -> Path:
    page = (data / "sources" / "alto.xml").read_bytes()
    Image.new("L", (1720, 2500), 230).save(scan := io.BytesIO(), "PNG")
    for kind in ("alto", "images"):
        (folder / kind).mkdir(parents=True)
    for number in range(count):
        own = page.replace(b'CONTENT="142"', b'CONTENT="%d"' % number)
        (folder / "alto" / f"{number}.xml").write_bytes(own)
        (folder / "images" / f"{number}.png").write_bytes(scan.getvalue())
    return folder


def long_print(data: Path, folder: Path, scale: float) -> Sheet:
    """Each at two sizes, in a window of its own."""
    rows: list[Row] = []
    for name, make, most in (("PDF", long_pdf, PDF_PAGES), ("ALTO", alto_pages, ALTO_PAGES)):
        for count in (int(most * scale) // 4, int(most * scale)):
            source = make(data, folder / f"{name}-{count}", count)
            own = os.environ | {"RAREFIND_HOME": str(folder / "home")}
            run = watch([sys.executable, "-m", "benchmarks.long_print", source], own)
            told = json.loads(run.output)
            figures = ("tokens", "seconds", "silence", "stall", "image", "image stall")
            rows.append((name, count, *(told[each] for each in figures), round(run.megabytes)))
    columns = ("Source", "Pages", "Tokens", "Open, s", "Longest without progress, s")
    columns += ("Longest stall, ms", "A page's image, s", "Stall meanwhile, ms", "Peak MB")
    return Sheet("Printed pages in the window", columns, tuple(rows))


PARTS = {"tables": tables, "dispatch": dispatch, "apply": applying, "pages": long_print}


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
