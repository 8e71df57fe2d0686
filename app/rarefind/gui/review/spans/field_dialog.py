"""Adding a field to the finds, or changing or removing one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QWidget

from rarefind.core.errors import UserError
from rarefind.data.decisions import Decision
from rarefind.data.fields import FieldKind, FindField
from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import (
    STRETCH,
    Banner,
    Choice,
    button,
    column,
    label,
    named,
    panel,
    row,
    scrolling,
)
from rarefind.review.spans import coding

KEYS, ACROSS = 9, 3  # categories that have a number key, and boxes in a line
KINDS = {
    "A category, chosen with a number key": FieldKind.CATEGORY,
    "A name, or other words": FieldKind.NAME,
    "A number": FieldKind.NUMBER,
}
ADDING = "Name the categories that you expect. You can add more as you go."
CHANGING = (
    "Retype a category to rename it, or to merge it with another. Empty its box to drop it. "
    "The finds follow, and Z undoes it."
)


class FieldDialog(QDialog):
    def __init__(self, session: Session, field: FindField | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._field = session, field
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Change the field" if field else "Add a field")
        self.name = named("Name", QLineEdit(field.name if field else "", maxLength=60))
        self.name.setPlaceholderText("Such as Sex or Owner")
        self.kind = Choice("What it holds", list(KINDS.items()))
        self.kind.choose(field.kind if field else FieldKind.CATEGORY)
        self.kind.setEnabled(field is None)
        self.kind.currentIndexChanged.connect(self._show_categories)
        listed = field.categories if field else ()
        self.categories = [
            named(f"Category {at + 1}", QLineEdit(text))
            for at, text in enumerate((*listed, *[""] * max(KEYS - len(listed), 1)))
        ]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for at, box in enumerate(self.categories):
            key = [label(str(at + 1), "key")] if at < KEYS else []
            grid.addLayout(row(*key, box, gap=4), *divmod(at, ACROSS))
        boxes = panel(grid) if len(self.categories) <= 2 * KEYS else scrolling(panel(grid))
        self._listing = panel(column(label(CHANGING if field else ADDING, "muted", True), boxes))
        self.problem = Banner("error")
        self.save = button("Save" if field else "Add", self._save, "primary")
        self.save.setDefault(True)
        self.remove = button("Remove the field", self._remove, about="With its values; Z undoes it")
        self.setLayout(
            column(
                row(label("Name"), (self.name, 2), label("Holds"), (self.kind, 3)),
                self._listing,
                self.problem,
                STRETCH,
                row(self.remove, STRETCH, button("Cancel", self.reject), self.save),
                margin=16,
            )
        )
        self.remove.setVisible(field is not None)
        self.setMinimumWidth(600)
        self._show_categories()

    def _show_categories(self) -> None:
        self._listing.setVisible(self.kind.value() is FieldKind.CATEGORY)

    def _save(self) -> None:
        annotations, name, kind = self._session.annotations, self._session.review.name, self.kind
        typed = [box.text() for box in self.categories if kind.value() is FieldKind.CATEGORY]
        called, field = self.name.text(), self._field
        if field is None:
            self._record(lambda: coding.add_field(annotations, name, called, kind.value(), typed))
        elif (called, *filter(None, typed)) == (field.name, *field.categories):
            self.reject()
        else:
            self._record(lambda: coding.change_field(annotations, name, field.name, called, typed))

    def _remove(self) -> None:
        if field := self._field:
            self._record(lambda: coding.remove_field(self._session.review.name, field.name))

    def _record(self, decide: Callable[[], Decision]) -> None:
        try:
            decision = decide()
        except UserError as error:
            self.problem.say(str(error))
            return
        self._session.do(self._session.annotations.record, [decision])
        self.accept()
