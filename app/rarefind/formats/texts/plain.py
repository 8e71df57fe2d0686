"""Plain text, kept exactly as it is. Nobody has checked it."""

from collections.abc import Iterator

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile


def read(file: InputFile) -> Iterator[Document]:
    yield file.as_document(file.text())
