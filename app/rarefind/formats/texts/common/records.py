"""A document as a JSON object: Rarefind's JSONL, and the forms that doccano and spaCy export."""

from collections.abc import Container
from dataclasses import replace
from typing import Any

import msgspec

from rarefind.data.document import Document, Origin, Span
from rarefind.data.tokens import first_token_end
from rarefind.formats.names import tidy

LABEL_KEYS = ("label", "labels", "entities", "annotations", "spans")
KEYS = ("id", "text", "label", "checked", "open_ended", "origins", "places", "predicted")
_NOT_FIELDS = frozenset((*KEYS, *LABEL_KEYS))

Numbered = list[tuple[int, Any]]  # records, each after its line or its place in a list
Ranges = tuple[tuple[int, int], ...]
_PLACES, _INDICES, _NAMES = list[tuple[int, str]], list[int], list[str]


class BadRecord(Exception):
    """What is wrong with a record; the reader adds where it is."""


def is_ours(keys: Container[str]) -> bool:
    """Our exports carry another tool's keys along as fields, but always have this one too."""
    return "predicted" in keys


def to_document(record: Any, default_id: str, file: str) -> Document:
    if not isinstance(record, dict):
        raise BadRecord('expected an object such as {"text": "…", "label": [[0, 4, "name"]]}.')
    text_key = "text" if "text" in record else "data"  # older doccano
    if not isinstance(text := record.get(text_key), str):
        raise BadRecord(f'there is no "text" string. The keys are: {", ".join(list(record)[:20])}.')
    fields = {"file": file}
    meta = record.get("meta")
    for name, value in ((meta if isinstance(meta, dict) else {}) | record).items():
        if name not in _NOT_FIELDS and name != text_key and isinstance(value, str | int | float):
            fields[name] = str(value)
    name = record.get("id")
    name = default_id if name in (None, "") else str(name)
    try:
        spans, checked = _labels(record, text)
        places = msgspec.convert(record.get("places") or [], _PLACES)
    except msgspec.ValidationError as error:
        raise BadRecord(f"{error}. Offsets are whole numbers, as in [[0, 4]].") from error
    places = sorted(place for place in places if 0 <= place[0] < len(text))
    presumed = bool(checked) and record.get("checked") is None
    return Document(name, text, spans, checked, fields, tuple(places), presumed=presumed)


def to_record(document: Document) -> dict[str, Any]:
    record: dict[str, Any] = {"id": document.id, "text": document.text}
    spans = document.spans
    if spans or document.checked:
        record["label"] = [[span.start, span.end, span.label] for span in spans]
        if not document.presumed or document.checked != ((0, len(document.text)),):
            record["checked"] = document.checked
    if open_ended := [index for index, span in enumerate(spans) if not span.end_known]:
        record["open_ended"] = open_ended
    if any(span.origin for span in spans):
        record["origins"] = [span.origin.name.lower() for span in spans]
    record["predicted"] = [[s.start, s.end, s.label, s.score] for s in document.predicted]
    if document.places:
        record["places"] = document.places
    if "file" in document.fields:
        record["group"] = document.fields["file"]
    return record | {name: value for name, value in document.fields.items() if name not in KEYS}


def _labels(record: dict[str, Any], text: str) -> tuple[tuple[Span, ...], Ranges]:
    given = [record[key] for key in LABEL_KEYS if record.get(key) is not None]
    items: Any = next((value for value in given if value not in ([], "")), [])
    spans = [_span(item, text) for item in (items if isinstance(items, list) else [items])]
    if spans:
        for index in msgspec.convert(record.get("open_ended") or [], _INDICES):
            if 0 <= index < len(spans):
                spans[index] = replace(spans[index], end_known=False)
        origins = msgspec.convert(record.get("origins") or [], _NAMES)
        for index, name in enumerate(origins[: len(spans)]):
            spans[index] = replace(spans[index], origin=Origin.named(name))
    if record.get("checked") is None:
        return tuple(spans), ((0, len(text)),) if given and text else ()
    checked = msgspec.convert(record["checked"], Ranges)
    for start, end in checked:
        _check_range(start, end, text, "checked stretch")
    return tuple(spans), checked


def _span(item: Any, text: str) -> Span:
    if isinstance(item, str | int | float):  # a class for the whole document
        return Span(0, len(text), tidy(str(item)))
    if isinstance(item, dict):
        if item.keys().isdisjoint(("start", "start_offset")) and "label" in item:
            return Span(0, len(text), tidy(str(item["label"])))
        offsets = (item.get(key, item.get(f"{key}_offset")) for key in ("start", "end"))
        item = [*offsets, item.get("label")]
    if not isinstance(item, list) or len(item) < 3 or not isinstance(item[2], str | int):
        raise BadRecord(f'a label should be [start, end, "name"], not {str(item)[:60]}.')
    start, end = msgspec.convert(item[:2], tuple[int, int | None], strict=False)
    _check_range(start, start if end is None else end, text, "label")
    if end is None or end == start:
        return Span(start, first_token_end(text, start), tidy(str(item[2])), end_known=False)
    return Span(start, end, tidy(str(item[2])))


def _check_range(start: int, end: int, text: str, noun: str) -> None:
    if not 0 <= start <= end <= len(text):
        raise BadRecord(
            f"the {noun} from {start} to {end} does not fit the text, which has {len(text):,} "
            "characters. Offsets count code points from 0, and the end is exclusive."
        )
