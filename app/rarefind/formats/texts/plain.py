"""Plain text, kept exactly as it is. Nobody has checked it."""

from collections.abc import Iterator

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile


def read(passage: InputFile) -> Iterator[Document]:
    yield passage.book(passage.text())
