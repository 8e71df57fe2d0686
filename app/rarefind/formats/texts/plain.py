"""Plain text, which nobody has checked. Every character keeps its offset."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.ocr.lines import unwrapped


def read(file: InputFile) -> Iterator[Document]:
    text = file.text()
    document = file.as_document(joined := unwrapped(text))
    if joined != text:
        file.note("its lines were joined into paragraphs.")
    yield replace(document, places=_pages(text, file))


def _pages(text: str, file: InputFile) -> tuple[tuple[int, str], ...]:
    """A form feed ends a page."""
    first = file.part.first_page if file.part else 1
    starts = [0, *(feed.end() for feed in re.finditer("\f", text))]
    if first == len(starts) == 1:
        return ()
    return tuple((start, f"p. {number}") for number, start in enumerate(starts, first))
