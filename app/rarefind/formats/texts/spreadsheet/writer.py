"""Documents for a spreadsheet: a row each, with the labels as in JSONL."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import msgspec

from rarefind.data.document import Document, place_at
from rarefind.formats.tables.common.spreadsheets import MAX_CELL, Value, write_csv, write_xlsx
from rarefind.formats.texts.common.records import KEYS, to_record

CONTINUED = "continued"  # marks a row that carries on the cells of the one above
MORE = "more"  # whatever has no column of its own, as JSON
PIECE = MAX_CELL // 2  # Excel counts an emoji twice
SPAN_COLUMNS = (
    "document",
    "place",
    "kind",
    "label",
    "score",
    "start",
    "end",
    "quotation",
    "end known",
)


def write_as_csv(path: Path, documents: Iterable[Document]) -> None:
    write_csv(path, *_rows(documents))


def write_as_xlsx(path: Path, documents: Iterable[Document]) -> None:
    """A second sheet lists the spans for people to read."""
    spans: list[tuple[Value, ...]] = []

    def listed() -> Iterator[Document]:
        for document in documents:
            spans.extend(_span_rows(document))
            yield document

    header, rows = _rows(listed())
    pieces = (
        [*(cell[start : start + PIECE] or None for cell in row), "yes" if start else None]
        for row in rows
        for start in range(0, max(map(len, row)), PIECE)
    )
    write_xlsx(path, {"Documents": ([*header, CONTINUED], pieces), "Spans": (SPAN_COLUMNS, spans)})


def _rows(documents: Iterable[Document]) -> tuple[list[str], Iterator[list[str]]]:
    records = map(to_record, documents)
    first = next(records, {})
    taken = (*KEYS, MORE, CONTINUED)
    fields = [name for name in first if name.lower() not in taken]
    header = ["id", "text", "label", "checked", "predicted", *fields]

    def row(record: dict[str, object]) -> list[str]:
        cells = [record.pop(name, "") for name in header] + [record or ""]
        return [c if isinstance(c, str) else msgspec.json.encode(c).decode() for c in cells]

    return [*header, MORE], map(row, chain([first] if first else [], records))


def _span_rows(document: Document) -> Iterator[tuple[Value, ...]]:
    for kind, spans in (("label", document.spans), ("predicted", document.predicted)):
        for span in spans:
            place = place_at(document.places, span.start)
            end = span.end if span.end_known else span.start + 200
            quotation = document.text[span.start : min(end, span.start + 2000)]
            known = "yes" if span.end_known and kind == "label" else "no"
            where = span.start, span.end, quotation
            yield document.id, place, kind, span.label, span.score, *where, known
