"""Plain text, kept exactly as it is. Nobody has checked it."""

from collections.abc import Iterator

from rarefind.data.document import Document
from rarefind.formats.passage import Passage


def read(passage: Passage) -> Iterator[Document]:
    yield passage.book(passage.text())
