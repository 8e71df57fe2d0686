"""Label Studio's JSON and JSON-MIN exports."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from rarefind.data.document import Document, Span
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common import records
from rarefind.formats.texts.common.running_text import utf16_starts

_CONTROL = {"from_name": "label", "to_name": "text", "type": "labels"}


class _Value(msgspec.Struct):
    start: int | None = None
    end: int | None = None
    text: str | list[str] | None = None
    labels: list[str] = []
    choices: list[str] = []


class _Result(msgspec.Struct):
    value: _Value = msgspec.field(default_factory=_Value)


class _Annotation(msgspec.Struct):
    result: list[_Result] = []
    was_cancelled: bool = False
    ground_truth: bool = False


def is_task(record: Any) -> bool:
    return isinstance(record, dict) and (
        _is_full(record) or "annotation_id" in record or any(map(_is_regions, record.values()))
    )


def to_document(task: dict[str, Any], default_id: str, file: InputFile) -> Document:
    try:
        data, values = _full(task, file) if _is_full(task) else _minimal(task)
    except msgspec.ValidationError as error:
        raise records.BadRecord(
            f"this is not a Label Studio task on plain text: {error}."
        ) from error
    regions = [v for v in values or () if v.labels]
    if any(region.start is None or region.end is None for region in regions):
        raise records.BadRecord("a labelled region has no start or no end in the text.")
    key = _text_key(data, regions)
    text = data[key]
    # Other long texts are versions of this one, not facts about it.
    record = {k: v for k, v in data.items() if not isinstance(v, str) or len(v) < 500} | {
        "id": data.get("id", task.get("id")),
        "text": text,
    }
    record = {k: v for k, v in record.items() if k not in records.LABEL_KEYS}
    if values is not None:
        record["label"] = [
            *([a, b, name] for r, a, b in _in_code_points(text, regions) for name in r.labels),
            *(choice for value in values for choice in value.choices),
        ]
    return records.to_document(record, default_id, file.name)


def write(path: Path, documents: Iterable[Document]) -> None:
    with path.open("wb") as stream:
        stream.write(b"[")
        for number, document in enumerate(documents):
            stream.write(b",\n" * (number > 0) + msgspec.json.encode(_task(document)))
        stream.write(b"]\n")


def _is_full(task: dict[str, Any]) -> bool:
    return isinstance(task.get("data"), dict) and "text" not in task


def _is_regions(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and "labels" in first


def _full(task: dict[str, Any], file: InputFile) -> tuple[dict[str, Any], list[_Value] | None]:
    given = msgspec.convert(
        task.get("annotations") or task.get("completions") or [], list[_Annotation], strict=False
    )
    done = sorted((a for a in given if not a.was_cancelled), key=lambda a: not a.ground_truth)
    if len(done) > 1:
        file.note("where a task has several annotations, its ground truth or first is used.")
    return task["data"], [result.value for result in done[0].result] if done else None


def _minimal(task: dict[str, Any]) -> tuple[dict[str, Any], list[_Value] | None]:
    regions = [region for value in task.values() if _is_regions(value) for region in value]
    annotated = regions or task.get("annotation_id")
    return task, msgspec.convert(regions, list[_Value], strict=False) if annotated else None


def _text_key(data: dict[str, Any], regions: list[_Value]) -> str:
    """The export does not say which value was labelled, but the regions quote it."""
    texts = {key: value for key, value in data.items() if isinstance(value, str)}
    if not texts:
        raise records.BadRecord("this Label Studio task holds no text.")

    def fit(key: str) -> tuple[bool, int, int]:
        text = texts[key]
        quoted = sum(text[a:b] == r.text for r, a, b in _in_code_points(text, regions))
        return key == "text" and quoted == len(regions), quoted, len(text)

    return max(texts, key=fit)


def _in_code_points(text: str, regions: list[_Value]) -> list[tuple[_Value, int, int]]:
    """Some versions count an emoji as two characters; the quotations show which."""
    plain: list[tuple[_Value, Any, Any]] = [(r, r.start, r.end) for r in regions]
    if text.isascii() or all(text[a:b] == r.text for r, a, b in plain):
        return plain
    starts = utf16_starts(text)
    if not all(0 <= a <= b <= starts[-1] for _, a, b in plain):
        return plain
    wide = [(r, int(starts.searchsorted(a)), int(starts.searchsorted(b))) for r, a, b in plain]
    return max(plain, wide, key=lambda found: sum(text[a:b] == r.text for r, a, b in found))


def _task(document: Document) -> dict[str, Any]:
    def results(spans: Iterable[Span]) -> list[dict[str, Any]]:
        return [
            {
                **_CONTROL,
                **({} if span.score is None else {"score": span.score}),
                "value": {
                    "start": span.start,
                    "end": span.end,
                    "text": document.text[span.start : span.end],
                    "labels": [span.label],
                },
            }
            for span in spans
        ]

    # What Label Studio has no place for travels in the task's data, which it keeps.
    data = records.to_record(replace(document, predicted=()))
    del data["predicted"]
    labelled = data.pop("label", None) is not None
    predictions = {"model_version": "Rarefind", "result": results(document.predicted)}
    return {
        "data": data,
        "annotations": [{"result": results(document.spans)}] if labelled else [],
        "predictions": [predictions] if document.predicted else [],
    }
