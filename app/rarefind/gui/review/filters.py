"""Narrowing the list by book, date and rank."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from rarefind.gui.widgets.basics import Choice, column, label, named, row
from rarefind.review.items import Filter, Items

DATE = QRegularExpression(r"(\d{4}(-\d\d){0,2})?")


class FilterForm(QWidget):
    changed = Signal(object)  # the Filter
    finished = Signal()

    def __init__(self, items: Items) -> None:
        super().__init__()
        self.book = Choice("Book")
        self.book.activated.connect(self._announce)
        self.book.activated.connect(self.finished)
        self.from_rank = self._rank("From rank", 1)
        self.to_rank = self._rank("To rank", 0)
        self.to_rank.setSpecialValueText("the last")
        examples = items.dates or ("",)
        self.since, self.until = self._date("From", examples[0]), self._date("Until", examples[-1])
        lines = [row(label("Ranked from"), (self.from_rank, 1), label("to"), (self.to_rank, 1))]
        if items.dates:
            lines.insert(0, row(label("Dated from"), (self.since, 1), label("to"), (self.until, 1)))
        self.setLayout(column(self.book, *lines, gap=6))
        self.book.offer([("All books", ""), *((book, book) for book in items.books)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The fields pass Enter on when they have taken in what was typed."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _rank(self, name: str, least: int) -> QSpinBox:
        rank = named(name, QSpinBox(minimum=least, maximum=999_999, singleStep=10))
        rank.setKeyboardTracking(False)
        rank.valueChanged.connect(self._announce)
        return rank

    def _date(self, name: str, example: str) -> QLineEdit:
        date = named(name, QLineEdit(placeholderText=example))
        date.setValidator(QRegularExpressionValidator(DATE, date))
        date.editingFinished.connect(self._announce)
        return date

    def _announce(self) -> None:
        ranks = self.from_rank.value(), self.to_rank.value()
        self.changed.emit(Filter(self.book.value(), self.since.text(), self.until.text(), *ranks))
