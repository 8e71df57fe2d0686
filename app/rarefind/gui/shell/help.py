"""The manual and the About box."""

import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtWidgets import QDialog, QMessageBox, QTextBrowser, QWidget

from rarefind import __version__
from rarefind.core.folders import MANUAL
from rarefind.gui.widgets.basics import STRETCH, button, column, row
from rarefind.gui.widgets.screen import resize_within_screen

PICTURE_WIDTH = 820
CODE = QTextFormat.Property.BlockCodeLanguage


def _anchor(heading: str) -> QTextCharFormat:
    """Named as on GitHub, so that the same links work in both places."""
    anchor = QTextCharFormat()
    anchor.setAnchor(True)
    anchor.setAnchorNames([re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")])
    return anchor


class _Pages(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Manual")
        self.document().setDocumentMargin(20)
        self.setSearchPaths([str(MANUAL)])
        self.sourceChanged.connect(self._format)
        self.anchorClicked.connect(self.follow)

    def _format(self) -> None:
        """Qt sets Markdown tightly, ignores style sheets for it, and gives headings no anchors."""
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        while True:
            style = cursor.blockFormat()
            style.setNonBreakableLines(False)
            if style.headingLevel() > 1:
                style.setTopMargin(22)
                cursor.mergeBlockCharFormat(_anchor(cursor.block().text()))
            if not (cursor.currentTable() or style.hasProperty(CODE)):
                style.setBottomMargin(8)
            cursor.setBlockFormat(style)
            if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
                break
        for table in self.document().rootFrame().childFrames():
            margins = table.frameFormat()
            margins.setTopMargin(10)
            table.setFrameFormat(margins)
        cursor.endEditBlock()

    def follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        place = QUrl.fromLocalFile(MANUAL / (link.path() or self.source().fileName()))
        place.setFragment(link.fragment())
        self.setSource(place)
        self.scrollToAnchor(link.fragment())

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture = QImage(str(MANUAL / QUrl(name).path()))
        # Qt would shrink it by dropping pixels, which garbles the words in it.
        pixels = min(picture.width(), round(PICTURE_WIDTH * self.devicePixelRatioF()))
        picture = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(max(1, pixels / PICTURE_WIDTH))
        return picture


def show_manual(parent: QWidget) -> None:
    dialog, pages = QDialog(parent), _Pages()
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("Rarefind manual")
    steps = row(button("Contents", pages.home), button("Back", pages.backward), STRETCH)
    dialog.setLayout(column(steps, pages, margin=10))
    resize_within_screen(dialog, PICTURE_WIDTH + 90, 660)
    pages.follow(QUrl("README.md"))
    dialog.show()


def show_about(parent: QWidget) -> None:
    QMessageBox.about(
        parent,
        "About Rarefind",
        f"Rarefind {__version__}\n\nFree software under the MIT licence. It uses Qt (LGPL 3) and "
        "Praat through Parselmouth (GPL 3).\n\nThe methods follow Rosenberg, “Classifying Skewed "
        "Data: Importance Weighting to Optimize Average Recall”, and Muther and Smith, “Tradeoffs "
        "in Resampling and Filtering for Imbalanced Classification”.",
    )
