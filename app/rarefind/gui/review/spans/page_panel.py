"""The text with its page's image beside it, on which the item in hand is outlined."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from rarefind.data.corpus import Corpus
from rarefind.formats.texts.ocr.layout import Box
from rarefind.formats.texts.ocr.word_boxes import column_at, outlines
from rarefind.gui.deferred import defer
from rarefind.gui.jobs import Job, Problem
from rarefind.gui.review.keys import Actions, Key, KeyButton
from rarefind.gui.review.session import Session
from rarefind.gui.settings import setting, settings
from rarefind.gui.widgets.basics import column, label, row
from rarefind.gui.widgets.key_names import CTRL
from rarefind.gui.widgets.marked_text import MarkedText
from rarefind.gui.widgets.page_image import PageImageView
from rarefind.review.spans.page_images import MOST_PAGES, PageImage, PageImages, PageKey, pages_of

K = Qt.Key
SHOW = Key("P", "Page", "Show or hide the page image", (K.Key_P,))
_WHEEL = f"Or {CTRL} and the wheel"
ZOOM_OUT = Key("<", "Zoom out", _WHEEL, (K.Key_Comma, K.Key_Less), repeats=True)
ZOOM_IN = Key(">", "Zoom in", _WHEEL, (K.Key_Period, K.Key_Greater), repeats=True)
KEPT = MOST_PAGES + 1  # images, of up to 50 MB each


class PagePanel(QWidget):
    def __init__(self, session: Session, corpus: Corpus, text: MarkedText) -> None:
        super().__init__()
        self._session, self._corpus, self._text = session, corpus, text
        self._images = PageImages(corpus, session.source, session.workspace.executor)
        self._kept: dict[PageKey, PageImage] = {}
        self._fetching: Job | None = None
        self._passage = (0, 0)
        self._place: object = None  # where the reviewer is, and where the view was last moved to
        self._moved_to: object = None
        self._is_wanted = setting("page image", "shown") == "shown"
        self.view, self.remark = PageImageView(), label(role="muted", wrap=True)
        self.own_keys: Actions = {
            ZOOM_OUT: partial(self.view.zoom, -1),
            ZOOM_IN: partial(self.view.zoom, 1),
            SHOW: self._toggle,
        }
        self.buttons = {key: KeyButton(key, action) for key, action in self.own_keys.items()}
        halves = QSplitter(childrenCollapsible=False)
        for half in (text, self.view):
            halves.addWidget(half)
        halves.setSizes([900, 1100])
        self.setLayout(column((halves, 1), row((self.remark, 1), *self.buttons.values()), gap=4))
        for part in (self.view, self.remark, *self.buttons.values()):
            part.hide()
        self.buttons[SHOW].setVisible(not self._is_wanted)

    def show_passage(self, start: int, end: int, place: object) -> None:
        """The view moves to it only if the reviewer is at another `place` than before."""
        self._passage, self._place = (start, end), place
        self._redraw()

    def _toggle(self) -> None:
        self._is_wanted, self._moved_to = not self._is_wanted, None
        settings().setValue("page image", "shown" if self._is_wanted else "hidden")
        self._redraw()

    def _redraw(self) -> None:
        wanted = pages_of(self._corpus, *self._passage) if self._is_wanted else []
        for key in filter(self._kept.__contains__, wanted):
            self._kept[key] = self._kept.pop(key)  # the last to be dropped
        if missing := [key for key in wanted if key not in self._kept]:
            self._fetch(missing[0])
            self.view.show_pages([])  # never the page of another item
            self._moved_to = None
            self.remark.setText("Drawing the page…" if self.view.isVisible() else "")
            return
        images = [self._kept[key] for key in wanted]
        drawn = [image for image in images if image.copies]
        self.remark.setText(next((image.remark for image in images if image.remark), ""))
        self.remark.setVisible(bool(drawn or self.remark.text()) or not self._is_wanted)
        if self.view.isHidden() == bool(drawn):  # the text is about to be wrapped anew
            defer(self, lambda: self._text.centre_on(self._passage[0]))
        for part in (self.view, self.buttons[ZOOM_OUT], self.buttons[ZOOM_IN]):
            part.setVisible(bool(drawn))
        self.buttons[SHOW].setVisible(not self.remark.isHidden())
        self._outline(drawn)

    def _outline(self, images: list[PageImage]) -> None:
        if [id(image.copies) for image in images] != [id(copies) for _, copies in self.view.pages]:
            self.view.show_pages([image.copies for image in images])
            self._moved_to = None
        boxes = [
            (number, box)
            for number, image in enumerate(images)
            for box in outlines(image.words, *self._passage)
        ]
        around: Box | None = None
        if images and self._moved_to != self._place:
            around, self._moved_to = column_at(images[0].words, *self._passage), self._place
        self.view.outline(boxes, around)

    def _fetch(self, key: PageKey) -> None:
        """One page at a time, since cancelling one would cost its worker."""

        def keep(image: PageImage) -> None:
            self._fetching = None
            self._kept = dict([*self._kept.items(), (key, image)][-KEPT:])
            self._redraw()

        def fail(problem: Problem) -> None:
            keep(PageImage(remark=f"The page could not be drawn. {problem}"))

        if not (self._fetching and self._fetching.running):
            self._fetching = self._session.workspace.jobs.start(
                partial(self._images.fetch, key), keep, on_error=fail, owner=self
            )
