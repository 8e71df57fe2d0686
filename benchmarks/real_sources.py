"""The historians', linguists' and statisticians' real files, against independent readers.

python -m benchmarks.real_sources DATA_FOLDER

It needs the programs pandoc, pdftotext and pspp-convert, and the packages conllu and pympi-ling.
The differences are printed, to be read: two readers may rightly disagree about a note or a hyphen.
"""

import argparse
import html
import os
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import conllu
import pandas as pd
import pympi

from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load
from rarefind.formats.speech.elan import read_elan
from rarefind.report.sheets import as_markdown

SHOWN = 40
Comparison = tuple[str, str, Counter[Any], Counter[Any]]  # what, the other reader, ours, theirs


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def by_pandoc(path: Path) -> str:
    """Through HTML, since pandoc's plain text adds rules and list marks."""
    page = output_of("pandoc", "--wrap=none", "--to=html", path)
    page = re.sub(r"</?(?:a|span|em|strong|i|b|u|code|sup|sub|small)\b[^>]*>", "", page)
    return without_tags(page, " ")


def without_tags(markup: str, space: str = "") -> str:
    return html.unescape(re.sub(r"<[^>]*>", space, markup))


def from_tei(path: Path) -> str:
    texts = []
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        markup = file.read_text("utf-8").partition("</teiHeader>")[2]
        markup = re.sub(r"(?s)<(del|fw|desc|sic|abbr|figDesc)\b[^>]*(?<!/)>.*?</\1>", "", markup)
        markup = re.sub(r"(?s)<gap\b[^>]*(?<!/)>.*?</gap>", "", markup)
        note = r"(?s)<note\b([^>]*)(?<!/)>(.*?)</note>"
        notes = [words for kind, words in re.findall(note, markup) if "editorial" not in kind]
        markup = "<p>".join([re.sub(note, "", markup), *notes])
        markup = re.sub(r'<g ref="char:EOLhyphen"/>\s*', "", markup)
        texts.append(without_tags(re.sub(r"</?(?:lb|p|l|head|item|cell)\b[^>]*>", "\n", markup)))
    return "\n".join(texts)


def from_alto(path: Path) -> str:
    lines = path.read_text("utf-8").split("</TextLine>")
    found = (re.findall(r'<(String|HYP)\b[^>]*?\sCONTENT="([^"]*)"', line) for line in lines)
    texts = ("".join("-" if tag == "HYP" else f" {word}" for tag, word in each) for each in found)
    return html.unescape("\n".join(texts))


def from_page(path: Path) -> str:
    """Each region's own copy of its text, where Rarefind reads the lines."""
    region = r"<(?:\w+:)?Unicode>([^<]*)</[\w:]+>\s*</[\w:]+>\s*</(?:\w+:)?TextRegion>"
    return html.unescape("\n".join(re.findall(region, path.read_text("utf-8"))))


def from_conllu(path: Path) -> str:
    return "\n".join(each.metadata["text"] for each in conllu.parse(path.read_text("utf-8")))


def hipe_rows(path: Path) -> list[list[str]]:
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines()[1:])
    return [row for row in rows if len(row) > 1]


def from_hipe(path: Path) -> str:
    return "".join(row[0] + " " * ("NoSpaceAfter" not in row[-1]) for row in hipe_rows(path))


def hipe_spans(path: Path) -> Counter[tuple[str, str]]:
    spans: list[list[str]] = []
    for token, tag, *_ in hipe_rows(path):
        if tag.startswith("B-"):
            spans.append([tag[2:], token])
        elif tag.startswith("I-"):
            spans[-1][1] += token
    return Counter((label, words) for label, words in spans)


def from_xmi(path: Path) -> str:
    return html.unescape(re.findall(r'sofaString="([^"]*)"', path.read_text("utf-8"))[0])


def xmi_spans(path: Path) -> Counter[tuple[str, str]]:
    text, spans = from_xmi(path), Counter[tuple[str, str]]()
    for layer, features in re.findall(r"<custom:(\w+) ([^>]*)>", path.read_text("utf-8")):
        span = dict(re.findall(r'(\w+)="([^"]*)"', features))
        words = text[int(span["begin"]) : int(span["end"])]
        spans[span.get("value", layer), "".join(words.split())] += 1
    return spans


def by_pspp(path: Path) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder:
        output_of("pspp-convert", "--labels", path, converted := Path(folder) / "table.csv")
        return pd.read_csv(converted)


WRITTEN = "written for this check"
TEXTS: dict[str, tuple[str, Callable[[Path], str]]] = {
    "raw_text.docx": ("pandoc", by_pandoc),
    "raw_text.odt": ("pandoc", by_pandoc),
    "raw_text.html": ("pandoc", by_pandoc),
    "raw_text.pdf": ("pdftotext", lambda path: output_of("pdftotext", "-raw", path, "-")),
    "tess.hocr": (WRITTEN, lambda path: without_tags(path.read_text("utf-8").split("<body")[1])),
    "alto.xml": (WRITTEN, from_alto),
    "page.xml": (WRITTEN, from_page),
    "eebo.xml": (WRITTEN, from_tei),
    "rose.xml": (WRITTEN, from_tei),
    "letters": (WRITTEN, from_tei),
    "lzh_tuecl-ud-test.conllu": ("conllu", from_conllu),
    "hipe.tsv": (WRITTEN, from_hipe),
    "inception.xmi": (WRITTEN, from_xmi),
}
SPANS = {"hipe.tsv": hipe_spans, "inception.xmi": xmi_spans}
TABLES: dict[str, tuple[str, Callable[[Path], pd.DataFrame]]] = {
    "heart_disease.tab": (
        "pandas",
        lambda path: pd.read_csv(path, sep="\t", skiprows=[1, 2], na_values="?"),
    ),
    "sample.dta": ("pandas", pd.read_stata),
    "sample.sav": ("PSPP", by_pspp),
}


def words_of(text: str) -> list[str]:
    """A hyphen is no part of the comparison, but whether its word is in one piece is."""
    return re.findall(r"\w+", re.sub(r"(?<=\w)[-⸗¬\xad](?:[ \t]*\n\s*)?(?=\w)", "", text))


def cell(value: Any) -> Any:
    """Numbers and dates as values, however they are written."""
    if pd.isna(value) or str(value).strip() in ("", "?"):
        return None
    for parse in (float, pd.Timestamp):
        try:
            return parse(str(value))
        except ValueError:
            continue
    return value


def comparisons(folder: Path) -> Iterator[Comparison]:
    for name, (reader, read) in TEXTS.items():
        documents = list(load(Source.at(folder / name), InlineExecutor()).documents())
        ours = words_of("\n\n".join(document.text for document in documents))
        theirs = words_of(read(folder / name))
        yield f"{name}: words", reader, Counter(ours), Counter(theirs)
        yield f"{name}: neighbours", reader, Counter(pairwise(ours)), Counter(pairwise(theirs))
        if name in SPANS:
            spans = Counter(
                (span.label, "".join(document.text[span.start : span.end].split()))
                for document in documents
                for span in document.spans
            )
            yield f"{name}: spans", reader, spans, SPANS[name](folder / name)
    for name, (reader, read_table) in TABLES.items():
        table, frame = load(Source.at(folder / name), InlineExecutor()), read_table(folder / name)
        rows = range(len(table))
        cells = Counter((c.name, row, cell(c.text(row))) for c in table.columns for row in rows)
        others = Counter((c, row, cell(value)) for c in frame for row, value in frame[c].items())
        yield f"{name}: cells", reader, cells, others
    yield elan_comparison(folder / "sample_2.8.eaf")


def elan_comparison(path: Path) -> Comparison:
    ours = Counter(
        (tier.name, round(start * 1000), round(end * 1000), text.strip())
        for tier in read_elan(path).tiers
        for start, end, text in zip(tier.starts, tier.ends, tier.labels, strict=True)
        if text.strip()
    )
    file = pympi.Eaf(str(path))
    theirs = Counter(
        (tier, start, end, text.strip())
        for tier in file.get_tier_names()
        for start, end, text, *_ in file.get_annotation_data_for_tier(tier)
        if text.strip()
    )
    return f"{path.name}: annotations", "pympi", ours, theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    rows = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["RAREFIND_CACHE"] = cache
        for what, reader, ours, theirs in comparisons(parser.parse_args().data / "sources"):
            extra, missing = ours - theirs, theirs - ours
            rows.append((what, reader, theirs.total(), extra.total(), missing.total()))
            if extra or missing:
                print(f"{what}\n  only ours: {[*extra][:SHOWN]}\n  only its: {[*missing][:SHOWN]}")
    columns = ("Compared", "Other reader", "It finds", "Only ours", "Only its")
    print(as_markdown(Sheet("Real sources", columns, tuple(rows))))


if __name__ == "__main__":
    main()
