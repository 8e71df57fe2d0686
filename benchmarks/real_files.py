"""Every real file, read by Rarefind and by an independent reader.

python -m benchmarks.real_files DATA_FOLDER
"""

import argparse
import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from html.entities import html5
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import arff
import pandas as pd
from sklearn.datasets import load_svmlight_file

from rarefind.core.processes import ProcessExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load
from rarefind.report.sheets import as_markdown

INPUTS = Path(__file__).parents[1] / "tests" / "inputs"
Spans = Counter[tuple[str, str]]  # (label, the quotation without its white space)


def bare(text: str) -> str:
    return "".join(text.split())


def by_liac(path: Path) -> list[list[Any]]:
    """liac-arff knows no dates, KEEL or trailing comments, so these are put in its terms."""
    text = re.sub(r"(?im)^(@attribute .*?)\s(date\b.*|unknown)$", r"\1 string", path.read_text())
    text = re.sub(r"(?im)^(@attribute .*?)\s(real|integer)\b.*", r"\1 numeric", text)
    return arff.loads(
        re.sub(r"(?m)^@(in|out)puts?.*|(?<=\}) *%.*", "", text).replace("<null>", "?")
    )["data"]


def by_pandas(**options: Any) -> Callable[[Path], list[list[Any]]]:
    def read(path: Path) -> list[list[Any]]:
        frame = pd.read_csv(path, **options).dropna(how="all")
        return frame.astype(object).where(frame.notna(), None).to_numpy().tolist()

    return read


def by_scikit_learn(path: Path) -> list[list[Any]]:
    features, labels = load_svmlight_file(path)
    return [[*row, label] for row, label in zip(features.toarray().tolist(), labels, strict=True)]


def from_conll(path: Path) -> Spans:
    tagged = r"(?m)^\S+\tB-(\S+)\n(?:\S+\tI-\1\n)*"
    found = re.finditer(tagged, path.read_text())
    return Counter((span[1], bare(re.sub(r"\t.*", "", span[0]))) for span in found)


def from_brat(path: Path) -> Spans:
    lines = (line.split("\t") for line in path.read_text().splitlines())
    return Counter((place.split()[0], bare(quote)) for _, place, quote in lines)


def from_doccano(path: Path) -> Spans:
    spans = Spans()
    for record in map(json.loads, path.read_text().splitlines()):
        older = [
            (a["start_offset"], a["end_offset"], a["label"]) for a in record.get("annotations", ())
        ]
        spans.update((str(n), bare(record["text"][a:b])) for a, b, n in record.get("label", older))
    return spans


def from_label_studio(path: Path) -> Spans:
    quoted = r'"text":\s*("(?:[^"\\]|\\.)*"),\s*"labels":\s*\[\s*"(\w+)"'
    return Counter((name, bare(json.loads(q))) for q, name in re.findall(quoted, path.read_text()))


def from_webanno(path: Path) -> Spans:
    joined: dict[tuple[str, str], str] = {}
    for cells in (line.split("\t") for line in path.read_text().splitlines() if line[:1].isdigit()):
        for value in cells[4].split("|") if cells[4] != "_" else ():
            name, _, number = value.partition("[")
            key = (name, number or cells[0])
            joined[key] = joined.get(key, "") + cells[2].replace("\\", "")
    return Counter((name, quote) for (name, _), quote in joined.items())


def from_tei(folder: Path) -> Spans:
    """How each obituary begins. One that is wholly illegible has no text, and is no span."""
    spans = Spans()
    for path in folder.glob("*.xml"):
        if b'"obit"' in path.read_bytes():
            parser = ElementTree.XMLParser()
            parser.entity.update({name[:-1]: text for name, text in html5.items()})
            for element in ElementTree.parse(path, parser).iterfind(".//*[@type='obit']"):
                if text := bare("".join(element.itertext())):
                    spans["obit", text[:30]] += 1
    return spans


def cases(data: Path) -> Iterator[tuple[Path, str, Callable[[Path], Any]]]:
    formats = data / "formats"
    for path in sorted([*(data / "tables").iterdir(), *(formats / "tables").iterdir()]):
        if path.suffix in (".arff", ".dat"):
            yield path, "liac-arff", by_liac
        elif path.suffix:
            yield (
                path,
                "pandas",
                by_pandas(header=None, sep="," if path.suffix == ".csv" else r"\s+"),
            )
        else:
            yield path, "scikit-learn", by_scikit_learn
    for name in ("arff-named.csv", "sparse-quoted.arff"):
        yield INPUTS / name, "liac-arff", by_liac
    for name in (
        "markup-labels",
        "only-categories",
        "repeated-rows",
        "tiny-class",
        "gaps-and-words",
    ):
        yield INPUTS / f"{name}.csv", "pandas", by_pandas(na_values=["?", "--undefined--"])
    yield INPUTS / "semicolons.csv", "pandas", by_pandas(sep=";", decimal=",", skiprows=2)
    for pattern, read in (
        ("conll/*", from_conll),
        ("brat/*.ann", from_brat),
        ("doccano/*", from_doccano),
        ("label-studio/*", from_label_studio),
        ("webanno/*", from_webanno),
    ):
        yield from (
            (path, "written for this check", read) for path in sorted(formats.glob(pattern))
        )
    yield from ((path, "written for this check", from_doccano) for path in INPUTS.glob("*.jsonl"))
    yield data / "dispatch", "ElementTree", from_tei


def compare(ours: Table | Corpus, theirs: Any, is_tei: bool) -> tuple[int, int]:
    """How many cells or spans the other reader finds, and how many differ."""
    if isinstance(ours, Corpus):
        found = Counter(
            (ours.label_names[label], bare(ours.text(start, end))[: 30 if is_tei else None])
            for start, end, label, *_ in ours.spans.tolist()
            if not is_tei or ours.label_names[label] == "obit"
        )
        return theirs.total(), (found - theirs).total() + (theirs - found).total()
    differing = 0
    for column, values in zip(ours.columns, zip(*theirs, strict=True), strict=True):
        if column.numbers is None:
            read = [column.text(row) or None for row in range(len(ours))]
        else:
            read = [None if pd.isna(number) else number for number in column.numbers.tolist()]
        differing += sum(a != b for a, b in zip(read, values, strict=True))
    return len(ours) * len(ours.columns), differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as cache:
        os.environ["RAREFIND_CACHE"] = cache
        with ProcessExecutor() as executor:
            rows = [
                (
                    path.name,
                    name,
                    *compare(load(Source.at(path), executor), read(path), path.is_dir()),
                )
                for path, name, read in cases(data)
            ]
            isnads = load(Source.at(data / "isnads" / "labelled"), executor)
    columns = ("File", "Other reader", "Cells or spans", "Differences")
    print(as_markdown(Sheet("Real files", columns, tuple(rows))))
    assert isinstance(isnads, Corpus)
    print(f"\nisnads/labelled: {isnads.span_counts()} in {len(isnads.checked)} checked stretches")
    raise SystemExit(any(row[3] for row in rows))


if __name__ == "__main__":
    main()
