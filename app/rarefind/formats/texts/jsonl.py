"""JSON Lines, a document a line; and a JSON list of documents or of Label Studio tasks."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts import doccano, label_studio, prodigy
from rarefind.formats.texts.common.records import BadRecord, Numbered, to_document, to_record

# Lenient, since people type tabs into strings and pandas writes NaN.
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def read(file: InputFile) -> Iterator[Document]:
    return _documents(_lines(file), file, file.error)


def read_list(file: InputFile) -> Iterator[Document]:
    def error(number: int, message: str) -> UserError:
        return UserError(f"{file.name}, item {number:,}: {message}")

    return _documents(_items(file), file, error)


def label_sources(file: InputFile) -> list[str]:
    tasks = [record for _, record in _items(file) if label_studio.is_task(record)]
    return label_studio.TaskReader(tasks, file).label_sources()


def write(path: Path, documents: Iterable[Document]) -> None:
    with path.open("wb") as stream:
        for document in documents:
            stream.write(msgspec.json.encode(to_record(document)) + b"\n")


def _lines(file: InputFile) -> Numbered:
    text = file.text()
    lines = enumerate(text.split("\n" if "\n" in text else "\r"), file.first_line)
    return [(number, _parse(line, file, number)) for number, line in lines if line.strip()]


def _items(file: InputFile) -> Numbered:
    records = _parse(file.text(), file, 1)
    return list(enumerate(records if isinstance(records, list) else [records], 1))


def _documents(
    records: Numbered, file: InputFile, error: Callable[[int, str], UserError]
) -> Iterator[Document]:
    tasks = {number: record for number, record in records if label_studio.is_task(record)}
    reader = label_studio.TaskReader(list(tasks.values()), file)
    if doccano.recount([record for number, record in records if number not in tasks]):
        file.note("its offsets count an emoji as two characters, as doccano's do.")
    for number, record in records if tasks else prodigy.answered(records):
        try:
            copies = doccano.by_annotator(record) if file.options.annotator else [record]
            for each in reader.records(record) if number in tasks else copies:
                yield to_document(each, f"{file.name}#{number}", file.name)
        except BadRecord as fault:
            raise error(number, str(fault)) from fault


def _parse(text: str, file: InputFile, first_line: int) -> Any:
    try:
        value = _DECODER.decode(text)
        if "\\ud" in text or "\\uD" in text:
            msgspec.json.encode(value)
    except json.JSONDecodeError as error:
        raise file.error(
            first_line + error.lineno - 1,
            f"this is not JSON ({error.msg.removesuffix(' at')} at character {error.colno:,}). "
            "Correct it there.",
        ) from error
    except UnicodeError as error:
        raise file.error(first_line, "half of an emoji is escaped here. Remove it.") from error
    except (RecursionError, ValueError) as error:
        raise file.error(
            first_line, "the JSON is nested too deeply, or has an endless number."
        ) from error
    return value
