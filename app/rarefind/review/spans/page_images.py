"""The pages on which a passage was printed, with where its words stand.

Nothing about a page is kept with the corpus but where it begins. It is read again when shown.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from PIL.Image import Image

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.formats.contents import source_entries
from rarefind.formats.entries import FileEntry
from rarefind.formats.input_file import InputFile
from rarefind.formats.recognise import recognise
from rarefind.formats.registry import imported
from rarefind.formats.texts.ocr.images import ImageFinder, decoded
from rarefind.formats.texts.ocr.layout import PageLayout
from rarefind.formats.texts.ocr.word_boxes import WORD_BOX, Passage, word_boxes

MOST_PAGES = 3  # of one passage
LONGEST_SIDE, SHORTEST_SIDE = 4096, 400  # pixels, of the finest and the coarsest copy
SAME_SHAPE = 0.04  # by which the proportions of an image and its layout may differ

PageKey = tuple[int, int]  # a document, and a page of its file


@dataclass(frozen=True, eq=False)
class PageImage:
    copies: tuple[np.ndarray, ...] = ()  # grey or RGB, each half as wide as the one before
    words: np.ndarray = field(default_factory=lambda: np.zeros(0, WORD_BOX))
    remark: str = ""  # why there is no image or no outline; none if no image is to be expected


def pages_of(corpus: Corpus, start: int, end: int) -> list[PageKey]:
    """Those that show the text between two offsets."""
    document = int(corpus.document_at(start))
    edges = np.array([corpus.text_bounds[document], start + 1, end])
    own, after, stop = np.searchsorted(corpus.page_starts[:, 0], edges).tolist()
    if after == own:  # its format has no pages
        return []
    pages = corpus.page_starts[after - 1 : stop, 1]
    return [(document, page) for page in np.unique(pages).tolist()[:MOST_PAGES]]


class PageImages:
    """Call `fetch` in a job. Files are parsed and drawn in a worker."""

    def __init__(self, corpus: Corpus, source: Source, executor: Executor) -> None:
        self._corpus, self._source, self._executor = corpus, source, executor

    @cached_property
    def _entries(self) -> dict[str, FileEntry]:
        return {entry.name: entry for entry in source_entries(self._source)}

    @cached_property
    def _finder(self) -> ImageFinder:
        return ImageFinder(list(self._entries.values()), self._source.paths)

    def fetch(self, key: PageKey) -> PageImage:
        try:
            return self._fetch(*key)
        except UserError as error:
            return PageImage(remark=str(error))

    def _fetch(self, document: int, page: int) -> PageImage:
        name, options = self._corpus.field_of(document, "file"), self._source.options
        if (entry := self._entries.get(name)) is None:
            raise UserError(f"{name} is no longer there, so its page cannot be shown.")
        file = InputFile(entry, options.format or recognise(entry), options)
        passages = self._passages(document, page)
        if file.format_id == "pdf":
            return self._executor.call(_draw_pdf, file, page, passages)
        layout = self._executor.call(_layout, file, page)
        # The file's own name fits only an image that holds all of its pages.
        image = self._finder.find(entry, layout.image, by_own_name=layout.image_index == page)
        if image is None:
            return PageImage(remark=layout.image and self._finder.where_sought(entry, layout.image))
        return self._executor.call(_draw_scan, image, layout, passages)

    def _passages(self, document: int, page: int) -> list[Passage]:
        corpus, bounds = self._corpus, self._corpus.text_bounds[document : document + 2]
        first, stop = np.searchsorted(corpus.page_starts[:, 0], bounds)
        starts, pages = corpus.page_starts[first:stop].T
        ranges = np.column_stack([starts, np.append(starts[1:], bounds[1])])[pages == page]
        return [(start, corpus.text(start, end)) for start, end in ranges.tolist()]


def _layout(file: InputFile, page: int) -> PageLayout:
    try:
        return imported(file.format.layout)(file, page)
    except IndexError as error:
        raise UserError(f"{file.name} has changed. Open the project again.") from error


def _draw_pdf(file: InputFile, page: int, passages: list[Passage]) -> PageImage:
    from rarefind.formats.texts.ocr.pdf import drawn_page

    layout, image = drawn_page(file, page, LONGEST_SIDE)
    return _page_image(image, layout, passages)


def _draw_scan(entry: FileEntry, layout: PageLayout, passages: list[Passage]) -> PageImage:
    image, frame = decoded(entry, layout, LONGEST_SIDE)
    return _page_image(image, replace(layout, frame=frame), passages)


def _page_image(image: Image, layout: PageLayout, passages: list[Passage]) -> PageImage:
    frame, remark = layout.frame, ""
    words = word_boxes([line for block in layout.page.blocks for line in block], frame, passages)
    if not len(words):
        remark = "Nothing is outlined: the file does not say where these words stand."
    elif abs(frame.width / frame.height * image.height / image.width - 1) > SAME_SHAPE:
        remark = "This image has another shape than the file states, so the outline may be off."
    copies = [np.asarray(image)]
    while max(image.size) >= 2 * SHORTEST_SIDE:
        copies.append(np.asarray(image := image.reduce(2)))
    return PageImage(tuple(copies), words, remark)
