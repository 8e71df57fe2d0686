"""The title and author that a PDF or a word processor's file records about itself.

They are often those of a template, a scanner or a typist, so the text must bear them out.
"""

import re
from dataclasses import replace

from rarefind.data.document import Document

OPENING = 3000  # characters: a cover and a title page
_SHORTEST = 4  # letters; less would be found in any text


def with_properties(document: Document, title: str | None, author: str | None) -> Document:
    """Each is taken only if it stands in the opening of the text."""
    opening = _words(document.text[:OPENING])
    stated = {"original title": title or "", "author": author or ""}
    borne_out = {
        name: " ".join(value.split())
        for name, value in stated.items()
        if len(words := _words(value)) - 2 >= _SHORTEST and words in opening
    }
    return replace(document, fields=document.fields | borne_out)


def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[^\W_]+", text.casefold())))
