"""The keys and the box by which finds get their values, in the table and at the desk."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QWidget

from rarefind.core.wording import shortened
from rarefind.data.fields import FieldKind, FindField
from rarefind.gui.review.keys import Actions, Key, KeyButton
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans.field_dialog import KEYS, FieldDialog
from rarefind.gui.theme import GAP
from rarefind.gui.widgets.basics import Choice, button, label, named, row, tip
from rarefind.report.direction import in_own_order

# Arabic and Persian keyboards may type digits of their own.
DIGITS = [
    Key(str(n), "", "", tuple(Qt.Key(ord(zero) + n) for zero in "0\u0660\u06f0")) for n in range(10)
]
TYPE = Key("F", "", "Type a value", (Qt.Key.Key_F, Qt.Key(ord("\N{ARABIC LETTER BEH}"))))
IN_A_LINE, LETTERS = 5, 55  # categories, and the letters that their buttons have room for
INVITATION = "Code each find with one key: add a category, a name or a number of your own."
HINTS = {
    FieldKind.CATEGORY: "Other (F)",
    FieldKind.NAME: "Press F and type, or drag over the words; then Enter",
    FieldKind.NUMBER: "Type a number, then Enter",
}


class CodingBar(QWidget):
    """`code` is called with a field's name and what was chosen or typed."""

    finished = Signal()  # the keys are the host's again

    def __init__(self, session: Session, code: Callable[[str, str], object]) -> None:
        super().__init__()
        self._session, self._code = session, code
        self._names: list[str] = []
        self._keyed: tuple[str, ...] | None = None
        self._first = -1
        self.field = Choice("Field to code", width=8)
        self.field.setToolTip(tip("The field that the keys code"))
        self.field.activated.connect(self._choose)
        self.value = named("Value", QLineEdit(maxLength=200))
        self.value.setMinimumWidth(80)
        self._known = QStringListModel(self)
        completer = QCompleter(self._known, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setWidget(self.value)
        self.value.setCompleter(completer)
        self.buttons: dict[str, KeyButton] = {}
        self._buttons = QGridLayout()
        self._buttons.setSpacing(4)
        self.change = button("Change…", lambda: self._edit(self.current), about="Rename or remove")
        self.add = button("Add a field…", partial(self._edit, None), "primary")
        self.another = button("Add…", partial(self._edit, None), about="Add another field")
        self._invitation = label(INVITATION, "muted")
        self._invitation.setIndent(GAP)
        self._with_fields = self.field, self.value, self.change, self.another
        parts = self.add, (self._invitation, 1), self.field, self._buttons, (self.value, 1)
        self.setLayout(row(*parts, self.change, self.another, gap=4))
        self.actions_by_key: Actions = {
            **{key: partial(self._press, number) for number, key in enumerate(DIGITS)},
            TYPE: self._begin_typing,
        }

    @property
    def current(self) -> FindField | None:
        return self._session.annotations.fields(self._session.review.name).get(self.field.value())

    def redraw(self, first: int) -> None:
        """With the value of the find that starts at a token."""
        names = list(self._session.annotations.fields(self._session.review.name))
        if names != self._names:
            new = [name for name in names if name not in self._names]
            chosen = new[0] if new else self.field.value()
            self._names = names
            self.field.offer([(name, name) for name in names], chosen)
        field = self.current
        for widget in self._with_fields:
            widget.setVisible(field is not None)
        self.add.setVisible(field is None)
        self._invitation.setVisible(field is None)
        keyed = field.categories[:KEYS] if field and field.kind is FieldKind.CATEGORY else None
        if keyed != self._keyed:
            self._make_buttons(keyed)
        value = field.values.get(first, "") if field else ""
        for category, each in self.buttons.items():
            each.setChecked(bool(value) and category == value)
        if first != self._first or not (self.value.isModified() and self.value.hasFocus()):
            self.value.setText("" if value in self.buttons else value)
            self.value.setPlaceholderText(HINTS[field.kind] if field else "")
            if self.value.hasFocus():
                self.value.selectAll()
        self._first = first

    def suggest(self, words: str) -> None:
        """Words that were picked out in the text."""
        if (field := self.current) and field.kind is not FieldKind.CATEGORY:
            self._begin_typing()
            self.value.insert(" ".join(words.split()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The box passes on the keys that it has no use for."""
        field, typed = self.current, self.value.text()
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (field and self.value.hasFocus() and (entered or event.key() == Qt.Key.Key_Escape)):
            super().keyPressEvent(event)
            return
        by_keys = field.kind is FieldKind.CATEGORY
        if entered and (typed or not by_keys):
            self._code(field.name, typed)
        self.value.setModified(False)
        if by_keys or not entered:  # names and numbers are typed one after another
            self.finished.emit()
        self.redraw(self._first)

    def _make_buttons(self, keyed: tuple[str, ...] | None) -> None:
        for each in self.buttons.values():
            self._buttons.removeWidget(each)
            each.hide()
            each.deleteLater()
        self._keyed, self.buttons = keyed, {}
        if keyed is None:
            return
        across = len(keyed) + 1 if len(keyed) <= IN_A_LINE else IN_A_LINE
        room = LETTERS // max(min(len(keyed), IN_A_LINE), 1)
        for place, (number, category) in enumerate((*enumerate(keyed, 1), (0, ""))):
            short = shortened(category, room)
            key = Key(
                str(number), in_own_order(short) or "clear", category or "Clear the value", ()
            )
            self.buttons[category] = made = KeyButton(key, partial(self._press, number))
            made.setCheckable(True)
            self._buttons.addWidget(made, *divmod(place, across), Qt.AlignmentFlag.AlignLeft)

    def _press(self, number: int) -> None:
        field = self.current
        if field and field.kind is not FieldKind.CATEGORY:
            self._begin_typing()
            self.value.insert(str(number))
        elif field and number <= len(field.categories):
            self._code(field.name, ("", *field.categories)[number])
            self.redraw(self._first)

    def _begin_typing(self) -> None:
        if field := self.current:
            offered = field.categories or dict.fromkeys(field.values.values())
            self._known.setStringList([] if field.kind is FieldKind.NUMBER else list(offered))
            self.value.setFocus()
            self.value.selectAll()

    def _choose(self) -> None:
        self.finished.emit()
        self.redraw(self._first)

    def _edit(self, field: FindField | None) -> None:
        dialog = FieldDialog(self._session, field, self)
        dialog.finished.connect(self.finished)
        dialog.open()
