"""Label Studio's JSON, JSON-MIN and CSV exports."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from rarefind.data.document import Document, Span
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common import records
from rarefind.formats.texts.common.quotations import Quotation, locate

BOOKKEEPING = ("id", "annotator", "annotation_id", "created_at", "updated_at", "lead_time")
_CONTROL = {"from_name": "label", "to_name": "text", "type": "labels"}
_ADDRESS = re.compile(r"(?:https?|s3|gs|azure-blob)://\S+|/(?:data|tasks|storage-data)/.+")
_MOST_CHOICES, _LONGEST_CHOICE = 50, 80  # beyond these, a value was typed and not chosen
_CHOICE_NAME = re.compile("label|choice|class|category|sentiment|topic", re.IGNORECASE)
_NOT_TEXT = (
    "this Label Studio task is on HTML, a dialogue or a picture, and only labels on plain text can "
    "be read. Label the text with Label Studio's Text tag, or open the pages without their labels."
)


class _Value(msgspec.Struct):
    start: int | None = None
    end: int | None = None
    text: str | list[str] | None = None
    labels: list[str] = []
    choices: list[str] = []
    taxonomy: list[list[str]] = []  # paths from the root


class _Result(msgspec.Struct):
    value: dict[str, Any] = {}
    from_name: str = ""


class _Annotation(msgspec.Struct):
    result: list[_Result] = []
    was_cancelled: bool = False
    ground_truth: bool = False
    completed_by: Any = None
    id: Any = None


def is_task(record: Any) -> bool:
    if not isinstance(record, dict) or records.is_ours(record):
        return False
    return _is_full(record) or "annotation_id" in record or any(map(_values, record.values()))


class TaskReader:
    """What a value means can often be told only from all the tasks of a file."""

    def __init__(self, tasks: Sequence[dict[str, Any]], file: InputFile) -> None:
        self._tasks, self._file = tasks, file
        self._flat = [task for task in tasks if not _is_full(task)]

    def records(self, task: dict[str, Any]) -> list[dict[str, Any]]:
        """One, or one for each annotation if the annotators are to be told apart."""
        try:
            done = self._annotations(task)
            if not done and task.get("drafts"):
                self._file.note(
                    "drafts are not read, so their tasks are unchecked. Submit them in Label "
                    "Studio and export again."
                )
            if self._file.options.annotator and _is_full(task) and done:
                return [self._record(task, each) | _signature(each) for each in done]
            if len(done) > 1:
                self._file.note(
                    "where a task has several annotations, its ground truth or first is used. "
                    "To compare them, import this export under Colleagues."
                )
            return [self._record(task, done[0] if done else None)]
        except msgspec.ValidationError as error:
            raise records.BadRecord(
                f"this is not a Label Studio task on plain text: {error}."
            ) from error

    def label_sources(self) -> list[str]:
        names = [result.from_name for result in self._results()] + list(self._few_valued)
        return list(dict.fromkeys(filter(None, names)))

    def _annotations(self, task: dict[str, Any]) -> list[_Annotation]:
        if _is_full(task):
            given = task.get("annotations") or task.get("completions") or []
            made = msgspec.convert(given, list[_Annotation], strict=False)
            return sorted(
                (a for a in made if not a.was_cancelled), key=lambda a: not a.ground_truth
            )
        results = [_Result(value, key) for key, cell in task.items() for value in _values(cell)]
        for key in self._choice_keys:
            if task.get(key) and isinstance(task[key], str):
                results.append(_Result({"choices": [task[key]]}, key))
        is_annotated = results or task.get("annotation_id") not in (None, "")
        return [_Annotation(results)] if is_annotated else []

    def _results(self) -> Iterator[_Result]:
        for task in self._tasks:
            with suppress(msgspec.ValidationError):  # refused in its turn, with its number
                yield from (result for each in self._annotations(task) for result in each.result)

    @cached_property
    def _few_valued(self) -> list[str]:
        """The keys of flat tasks that may hold choices."""
        values = defaultdict(set)
        for task in self._flat:
            texts = {key: cell for key, cell in task.items() if isinstance(cell, str) and cell}
            for key in texts.keys() - BOOKKEEPING:
                values[key].add(texts[key][: _LONGEST_CHOICE + 1])
        longest = {key: max(map(len, values[key])) for key in sorted(values)}
        text = "text" if "text" in values else max(longest, key=longest.__getitem__, default="")
        return [
            key
            for key in longest
            if key != text and longest[key] <= _LONGEST_CHOICE and len(values[key]) <= _MOST_CHOICES
        ]

    @cached_property
    def _choice_keys(self) -> list[str]:
        """A flat export writes a single choice just as it writes a fact that came with the text."""
        if chosen := self._file.options.labels_from:
            return [chosen]
        possible = self._few_valued
        marked = {key for task in self._flat for key, cell in task.items() if _values(cell)}
        answers = marked.union(*map(_after_data, self._flat))
        keys = [key for key in possible if key in answers]
        if not keys and not marked:
            keys = possible if len(possible) == 1 else list(filter(_CHOICE_NAME.search, possible))
        if possible:
            used = ", ".join(sorted(marked.union(keys)))
            self._file.note_labels_from(used, [key for key in possible if key not in keys])
        return keys

    @cached_property
    def _shared_leaves(self) -> set[str]:
        """Names that end several paths of a taxonomy, such as “Other”."""
        paths = defaultdict(set)
        for result in self._results():
            with suppress(msgspec.ValidationError):
                taxonomy = msgspec.convert(result.value.get("taxonomy", []), list[tuple[str, ...]])
                for path in filter(None, taxonomy):
                    paths[path[-1]].add(path)
        return {leaf for leaf, found in paths.items() if len(found) > 1}

    @cached_property
    def _are_addresses(self) -> bool:
        data = (task["data"] if _is_full(task) else task for task in self._tasks)
        return all(_ADDRESS.fullmatch(each.get(_text_key(each, []), "")) for each in data)

    def _names(self, value: _Value) -> list[str]:
        paths = filter(None, value.taxonomy)
        leaves = ("/".join(p) if p[-1] in self._shared_leaves else p[-1] for p in paths)
        return [*value.labels, *value.choices, *leaves]

    def _labelled(self, annotation: _Annotation) -> list[_Value]:
        chosen = self._file.options.labels_from
        results = [each for each in annotation.result if chosen in (None, each.from_name)]
        for key in (key for each in results for key in each.value):
            if key == "startOffset" or (key.endswith("labels") and key != "labels"):
                raise records.BadRecord(_NOT_TEXT)
        values = [msgspec.convert(each.value, _Value, strict=False) for each in results]
        if any(v.labels and (v.start is None or v.end is None) for v in values):
            raise records.BadRecord("a labelled region has no start or no end in the text.")
        # A choice made for a labelled region describes it, and is not a second span.
        regions = {(value.start, value.end) for value in values if value.labels}
        return [
            value
            for value in values
            if self._names(value) and not (value.choices and (value.start, value.end) in regions)
        ]

    def _record(self, task: dict[str, Any], annotation: _Annotation | None) -> dict[str, Any]:
        data = task["data"] if _is_full(task) else task
        values = self._labelled(annotation) if annotation else []
        regions = [value for value in values if value.start is not None and value.end is not None]
        quotations = [
            Quotation(r.start or 0, r.end or 0, r.text if isinstance(r.text, str) else None)
            for r in regions
        ]
        if not (key := _text_key(data, quotations)):
            raise records.BadRecord("this Label Studio task holds no text.")
        text = data[key]
        places = locate(text, quotations)
        if _ADDRESS.fullmatch(text) and (None in places if places else self._are_addresses):
            raise records.BadRecord(
                f"this Label Studio task holds only the address of its text, {text[:80]}. Put the "
                "text itself in its place, or import the texts into Label Studio as tasks."
            )
        if key.lower() == "html" and text.lstrip().startswith("<") and not regions:
            raise records.BadRecord(_NOT_TEXT)
        # Other long texts are versions of this one, not facts about it.
        record = {
            name: value
            for name, value in data.items()
            if name not in records.LABEL_KEYS and (not isinstance(value, str) or len(value) < 500)
        } | {"id": data.get("id", task.get("id")), "text": text}
        if annotation:
            found = [(at, region) for at, region in zip(places, regions, strict=True) if at]
            record["label"] = [
                *([*at, name] for at, region in found for name in self._names(region)),
                *(name for value in values if value.start is None for name in self._names(value)),
            ]
        if None in places:
            lost = quotations[places.index(None)].text or ""
            self._file.note(
                f"a label quotes “{lost[:40]}”, which is not in its text. It is left out, and that "
                "text is taken as unchecked."
            )
            record["checked"] = []
        return record


def write(path: Path, documents: Iterable[Document]) -> None:
    with path.open("wb") as stream:
        stream.write(b"[")
        for number, document in enumerate(documents):
            stream.write(b",\n" * (number > 0) + msgspec.json.encode(_task(document)))
        stream.write(b"]\n")


def _is_full(task: dict[str, Any]) -> bool:
    return isinstance(task.get("data"), dict) and "text" not in task


def _values(cell: Any) -> list[dict[str, Any]]:
    """The regions, choices or taxonomies under one key of a flat task."""
    items = cell if isinstance(cell, list) else [cell]
    if not items or not isinstance(items[0], dict):
        return []
    is_marked = any(key.endswith("labels") or key in ("choices", "taxonomy") for key in items[0])
    if not is_marked or (
        isinstance(cell, dict) and not cell.keys() <= _Value.__annotations__.keys()
    ):
        return []
    return [item if isinstance(item, dict) else {"choices": [item]} for item in items]


def _after_data(task: dict[str, Any]) -> list[str]:
    """JSON-MIN gives the data, the id, the answers and the annotator, in that order.

    Data may have an id of its own, further up, and CSV sorts its columns. Then nothing shows.
    """
    keys = list(task)
    if "id" not in keys or "annotator" not in keys:
        return []
    between = keys[keys.index("id") + 1 : keys.index("annotator")]
    return [] if keys[0] == "id" or _text_key(task, []) in between else between


def _signature(annotation: _Annotation) -> dict[str, str]:
    who = annotation.completed_by
    who = who.get("email") or who.get("id") if isinstance(who, dict) else who
    return {"annotator": str(who), "annotation_id": str(annotation.id)}


def _text_key(data: dict[str, Any], quotations: list[Quotation]) -> str:
    """The export does not say which value was labelled, but the regions quote it."""
    texts = {k: v for k, v in data.items() if isinstance(v, str) and k not in BOOKKEEPING[1:]}

    def fit(key: str) -> tuple[bool, int, int, int]:
        places = locate(texts[key], quotations, search=False)
        found = len(places) - places.count(None)
        held = sum((each.text or "") in texts[key] for each in quotations)
        return key == "text" and found == len(places), found, held, len(texts[key])

    return max(texts, key=fit, default="")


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
