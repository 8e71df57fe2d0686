"""JSON Lines, a document a line; and a JSON list of documents or of Label Studio tasks."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts import label_studio
from rarefind.formats.texts.common.records import BadRecord, to_document, to_record

# Lenient, since people type tabs into strings and pandas writes NaN.
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def read(file: InputFile) -> Iterator[Document]:
    text = file.text()
    for number, line in enumerate(text.split("\n" if "\n" in text else "\r"), file.first_line):
        if line and not line.isspace():
            record = _parse(line, file, number)
            try:
                yield _document(record, number, file)
            except BadRecord as error:
                raise file.error(number, str(error)) from error


def read_list(file: InputFile) -> Iterator[Document]:
    records = _parse(file.text(), file, 1)
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        try:
            yield _document(record, number, file)
        except BadRecord as error:
            raise UserError(f"{file.name}, item {number:,}: {error}") from error


def write(path: Path, documents: Iterable[Document]) -> None:
    with path.open("wb") as stream:
        for document in documents:
            stream.write(msgspec.json.encode(to_record(document)) + b"\n")


def _document(record: Any, number: int, file: InputFile) -> Document:
    if label_studio.is_task(record):
        return label_studio.to_document(record, f"{file.name}#{number}", file)
    return to_document(record, f"{file.name}#{number}", file.name)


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
