"""The printed numbers of pages that are each a file, as most OCR programs write them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.formats.texts.ocr.margins import LEAST_PAGES, LONGEST

_HEAD = re.compile(r"\W*(?:(?P<alone>\d{1,4})|(?P<left>\d{1,4}) .*|.* (?P<right>\d{1,4}))\W*")


def with_printed_numbers(corpus: Corpus) -> Corpus:
    """A page's number goes up with the files of its folder, and stands alone or changes sides.

    That of a chapter, a letter or an issue goes up too, but keeps its place beside its word.
    """
    pages = np.bincount(corpus.document_at(corpus.page_starts[:, 0]), minlength=len(corpus))
    cited = set(corpus.document_at(corpus.place_offsets).tolist())
    runs = defaultdict(list)
    for document in np.flatnonzero(pages == 1).tolist():
        folder = posixpath.dirname(corpus.field_of(document, "file"))
        for edge, line in enumerate(() if document in cited else _edges(corpus, document)):
            if len(line) <= LONGEST and (found := _HEAD.fullmatch(line)) and found.lastgroup:
                number = int(found[found.lastgroup])
                runs[folder, edge, number - document].append((document, number, found.lastgroup))
    places = dict(zip(corpus.place_offsets.tolist(), corpus.place_names, strict=True))
    for run in sorted(runs.values(), key=len):  # the longest has the last word
        sides = {side for _, _, side in run}
        if len(run) >= LEAST_PAGES and ("alone" in sides or len(sides) > 1):
            places |= {int(corpus.text_bounds[at]): f"p. {number}" for at, number, _ in run}
    if len(places) == len(corpus.place_names):
        return corpus
    offsets, names = zip(*sorted(places.items()), strict=True)
    typed = np.array(offsets, corpus.place_offsets.dtype)
    return replace(corpus, place_offsets=typed, place_names=names)


def _edges(corpus: Corpus, document: int) -> Iterator[str]:
    start, end = corpus.text_bounds[document : document + 2].tolist()
    yield corpus.text(start, min(start + 2 * LONGEST, end)).strip().partition("\n")[0]
    yield corpus.text(max(end - 2 * LONGEST, start), end).strip().rpartition("\n")[2]
