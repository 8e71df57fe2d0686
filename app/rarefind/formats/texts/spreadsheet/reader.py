"""A table with a text column, read as a corpus: a document a row."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.data.prose import holds_prose
from rarefind.data.table import Column, Table
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.columns import cell_texts
from rarefind.formats.tables.common.numbers import is_number
from rarefind.formats.tables.common.raw_table import RawTable
from rarefind.formats.texts.common.records import KEYS, BadRecord, is_ours, to_document
from rarefind.formats.texts.label_studio import BOOKKEEPING, TaskReader
from rarefind.formats.texts.spreadsheet.writer import CONTINUED, MORE

_JSON = ("[{", '{"', '["')
_KNOWN = {*KEYS, "group", "speaker", "title", "date", CONTINUED} - {"text"}
_ONLY_IN_MORE = ("open_ended", "origins", "places", "predicted")  # never read from a column
_MOST_CLASSES = 30
_FLAGS = {"0": False, "0.0": False, "false": False, "1": True, "1.0": True, "true": True}
_CLASS_NAMES = ("type", "category", "target", "outcome", "topic", "tag", "y")


def text_column(raw: RawTable) -> str:
    """The column chosen, or one named “text” that holds prose, unless beside measurements."""
    chosen = raw.understood.text_column
    if chosen is not None:
        return chosen and Table(tuple(Column(name) for name in raw.names))[chosen].name
    lowered = [name.lower() for name in raw.names]
    if _is_label_studio(raw) and (name := _longest_prose(raw)):
        return name
    if "text" not in lowered:
        return ""
    name = raw.names[lowered.index("text")]
    if "checked" in lowered and "label" in lowered:  # our own export
        return name
    words = sorted(len(cell.split()) or 1 for cell in _cells(raw, name, 200))
    measured = [
        other
        for other in raw.names[:50]
        if other.lower() not in ("id", "label", "class", "group", "year", "page")
        and all(map(is_number, _cells(raw, other, 20)))
    ]
    labels = _cells(raw, raw.names[lowered.index("label")], 200) if "label" in lowered else []
    has_spans = any(cell.startswith("[[") for cell in labels)
    return name if has_spans or (words[len(words) // 2] > 2 and len(measured) < 3) else ""


def classifies_rows(raw: RawTable, text_name: str, file: InputFile) -> bool:
    """Whether texts that nobody asked for are better studied as a table: they have one column of
    classes, and it is not the `label` of our format for texts."""
    if file.options.text_column or _is_label_studio(raw):
        return False
    keys = _keys(raw, text_name)
    if "label" in keys.values():
        return False
    others, unheard = _others(keys), replace(file, notes=[])
    found = _class_column(raw, others, unheard)
    columns = [found] if found else _flag_columns(raw, others, unheard)
    texts = Counter(filter(None, _cells(raw, text_name)))
    return len(columns) == 1 and holds_prose(list(texts), list(texts.values()))


def _keys(raw: RawTable, text_name: str) -> dict[str, str]:
    """What each column is in a record."""
    keys = {name: name.lower() if name.lower() in _KNOWN else name for name in raw.names}
    if "label" not in keys.values():
        keys |= {name: "label" for name in raw.names if name.lower().startswith("class")}
    return {name: key for name, key in keys.items() if key != "text"} | {text_name: "text"}


def _others(keys: dict[str, str]) -> list[str]:
    return [name for name, key in keys.items() if key not in (*_KNOWN, "text", MORE)]


def documents(raw: RawTable, text_name: str, file: InputFile) -> Iterator[Document]:
    """A label is a list of spans as in JSONL, or else a class for the whole text."""
    if _is_label_studio(raw):
        yield from _tasks(raw, text_name, file)
        return
    keys = _keys(raw, text_name)
    others = _others(keys)
    classes = "" if "label" in keys.values() else _class_column(raw, others, file)
    flags = [] if classes or "label" in keys.values() else _flag_columns(raw, others, file)
    rows = _joined(zip(*(_cells(raw, name) for name in keys), strict=True), list(keys.values()))
    for number, row in enumerate(rows, file.first_line):
        try:
            row |= {"label": row[classes]} if classes else {}
            if flags and all(row[name].strip() for name in flags):
                raised = [name for name in flags if _FLAGS[row[name].strip().lower()]]
                row["label"] = msgspec.json.encode(raised).decode()
            yield to_document(_record(row), f"{file.name}#{number}", file.name)
        except BadRecord as error:
            raise UserError(f"{file.name}, data row {number:,}: {error}") from error


def label_sources(file: InputFile) -> list[str]:
    if "annotation_id" not in file.head().partition("\n")[0]:  # spares reading any other table
        return []
    raw = file.read()
    return [name for name in raw.names if _is_label_studio(raw) and name not in BOOKKEEPING]


def _is_label_studio(raw: RawTable) -> bool:
    return {"annotation_id", "annotator"} <= set(raw.names) and not is_ours(raw.names)


def _longest_prose(raw: RawTable) -> str:
    words = {
        name: max((len(c.split()) for c in _cells(raw, name, 200) if c[:2] not in _JSON), default=0)
        for name in raw.names[:50]
    }
    name = max(words, key=words.__getitem__)
    return "text" if "text" in words else name * (words[name] > 2)


def _tasks(raw: RawTable, text_name: str, file: InputFile) -> Iterator[Document]:
    """Label Studio's CSV is its JSON-MIN, with JSON in the cells that need it."""
    names = [name for name in raw.names if name not in ("text", text_name)]
    tasks = [{"text": text} for text in _cells(raw, text_name)]
    for name in sorted(names):
        for task, cell in zip(tasks, _cells(raw, name), strict=True):
            task[name] = cell
            if cell[:2] in _JSON:
                with suppress(msgspec.DecodeError, RecursionError):
                    task[name] = msgspec.json.decode(cell)
    reader = TaskReader(tasks, file)
    for number, task in enumerate(tasks, file.first_line):
        try:
            for record in reader.records(task):
                yield to_document(record, f"{file.name}#{number}", file.name)
        except BadRecord as error:
            raise UserError(f"{file.name}, data row {number:,}: {error}") from error


def _class_column(raw: RawTable, names: list[str], file: InputFile) -> str:
    """The only other column, or one named like a class, if it holds a few names or is a flag."""
    for name in names:
        if len(names) == 1 or name.strip().lower() in _CLASS_NAMES:
            cells = [cell.strip() for cell in _cells(raw, name) if cell.strip()]
            values = set(cells)
            is_flag = values <= {"0", "1", "-1"}
            are_names = len(values) <= min(_MOST_CLASSES, len(cells) / 2)
            if len(values) >= (1 if file.part else 2) and (
                is_flag or (are_names and not any(map(is_number, values)))
            ):
                file.note(f"“{name}” is taken as the class of each text.")
                return name
    return ""


def _flag_columns(raw: RawTable, names: list[str], file: InputFile) -> list[str]:
    """Columns of 0 and 1, such as “included”. Each is a label that goes by the column's name."""
    flags = []
    for name in names:
        values = {_FLAGS.get(cell.strip().lower()) for cell in _cells(raw, name) if cell.strip()}
        if None not in values and len(values) >= (1 if file.part else 2):
            file.note(f"“{name}” is taken as a label of the texts for which it is 1 or true.")
            flags.append(name)
    return flags


def _joined(rows: Iterator[tuple[str, ...]], keys: list[str]) -> Iterator[dict[str, str]]:
    may_continue = {"checked", MORE, CONTINUED} <= set(keys)
    held: list[dict[str, str]] = []
    for cells in rows:
        row = dict(zip(keys, cells, strict=True))
        if not (may_continue and row.pop(CONTINUED, "")) and held:
            yield {key: "".join(part[key] for part in held) for key in row}
            held = []
        held.append(row)
    yield {key: "".join(part[key] for part in held) for key in held[0]}


def _record(row: dict[str, str]) -> dict[str, Any]:
    record: dict[str, Any] = {key: cell.strip() for key, cell in row.items() if cell.strip()}
    for key in ("label", "checked", MORE):
        if record.get(key, "").startswith(("[[", "[]", '["', "[{", '{"', "[(", "['")):
            try:
                record[key] = msgspec.json.decode(record[key])
            except (msgspec.DecodeError, ValueError, RecursionError) as error:
                raise BadRecord(f"“{key}” is not JSON ({error}).") from error
        elif key == "checked":
            record.pop(key, None)
    more = record.pop(MORE) if isinstance(record.get(MORE), dict) else {}
    own = {key: value for key, value in record.items() if key not in _ONLY_IN_MORE}
    return more | own | {"text": row["text"]}


def _cells(raw: RawTable, name: str, count: int | None = None) -> list[str]:
    return cell_texts(raw.columns[raw.names.index(name)], count)
