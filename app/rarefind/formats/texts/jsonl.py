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


def read(passage: InputFile) -> Iterator[Document]:
    text = passage.text()
    for number, line in enumerate(text.split("\n" if "\n" in text else "\r"), passage.first_line):
        if line and not line.isspace():
            record = _parse(line, passage, number)
            try:
                yield _document(record, number, passage)
            except BadRecord as error:
                raise passage.error(number, str(error)) from error


def read_list(passage: InputFile) -> Iterator[Document]:
    records = _parse(passage.text(), passage, 1)
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        try:
            yield _document(record, number, passage)
        except BadRecord as error:
            raise UserError(f"{passage.name}, item {number:,}: {error}") from error


def write(path: Path, documents: Iterable[Document]) -> list[str]:
    with path.open("wb") as stream:
        for document in documents:
            stream.write(msgspec.json.encode(to_record(document)) + b"\n")
    return []


def _document(record: Any, number: int, passage: InputFile) -> Document:
    if label_studio.is_task(record):
        return label_studio.to_document(record, f"{passage.name}#{number}", passage)
    return to_document(record, f"{passage.name}#{number}", passage.name)


def _parse(text: str, passage: InputFile, first_line: int) -> Any:
    try:
        value = _DECODER.decode(text)
        if "\\ud" in text or "\\uD" in text:
            msgspec.json.encode(value)
    except json.JSONDecodeError as error:
        raise passage.error(
            first_line + error.lineno - 1,
            f"this is not JSON ({error.msg.removesuffix(' at')} at character {error.colno:,}). "
            "Correct it there.",
        ) from error
    except UnicodeError as error:
        raise passage.error(first_line, "half of an emoji is escaped here. Remove it.") from error
    except (RecursionError, ValueError) as error:
        raise passage.error(
            first_line, "the JSON is nested too deeply, or has an endless number."
        ) from error
    return value
