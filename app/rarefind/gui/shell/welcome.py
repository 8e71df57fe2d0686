"""The first screen: open your own data, try a sample, or go back to a project."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from rarefind.gui.settings import recent_projects
from rarefind.gui.shell.samples import ALL_SAMPLES, SampleData
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import STRETCH, button, column, label, panel, row, tile

WIDTH = 860


class Welcome(QWidget):
    files_wanted = Signal()
    folder_wanted = Signal()
    sample_chosen = Signal(object)
    project_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        purpose = label("Find and classify rare things in texts, tables and speech.", "muted")
        title = row(
            _picture("rarefind", 52),
            column(label("Rarefind", "title"), purpose, gap=0),
            STRETCH,
            gap=14,
        )
        advice = label(
            "A spreadsheet, CSV or ARFF table; newspapers or books as PDF, Word, OCR, TEI, "
            "mARkdown or plain text; or recordings with TextGrids or ELAN files. "
            "Your files are never changed.",
            "muted",
            wrap=True,
        )
        own = row(
            (column(label("Drop a file, folder or ZIP here", "figure"), advice, gap=4), 1),
            button("Open files…", self.files_wanted.emit, "primary"),
            button("Open a folder…", self.folder_wanted.emit),
            gap=12,
            margin=22,
        )
        self.tiles = [self._tile(sample) for sample in ALL_SAMPLES]
        samples = QGridLayout()
        samples.setSpacing(12)
        for number, each in enumerate(self.tiles):
            samples.addWidget(each, *divmod(number, 2))
        self._recent_heading, self._recent = label("Recent projects", "heading"), QGridLayout()
        trial = row(
            label("Or try a sample", "heading"), label("All four are synthetic.", "muted"), STRETCH
        )
        recent = column(self._recent_heading, self._recent, gap=4)
        page = panel(column(title, panel(own, "card"), column(trial, samples), recent, gap=22))
        page.setMaximumWidth(WIDTH)
        self.setLayout(column(STRETCH, row(STRETCH, (page, 100), STRETCH), STRETCH, STRETCH))

    def _tile(self, sample: SampleData) -> QPushButton:
        choose = partial(self.sample_chosen.emit, sample)
        return tile(sample.name, sample.about, choose, _picture(sample.icon, 34))

    def showEvent(self, _: QShowEvent) -> None:
        while item := self._recent.takeAt(0):
            if link := item.widget():
                link.deleteLater()
        projects = recent_projects()[:6]
        self._recent_heading.setVisible(bool(projects))
        for number, path in enumerate(projects):
            self._recent.addWidget(self._link(path), *divmod(number, 3))

    def _link(self, path: Path) -> QPushButton:
        name = self.fontMetrics().elidedText(path.stem, Qt.TextElideMode.ElideMiddle, WIDTH // 4)
        return button(name, partial(self.project_chosen.emit, path), "link", str(path))


def _picture(name: str, size: int) -> QLabel:
    picture = QLabel()
    picture.setPixmap(icon(name).pixmap(size, size))
    return picture
