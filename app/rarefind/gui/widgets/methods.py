"""Tick boxes and settings, made from a catalogue's entries."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import prod

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QFormLayout,
    QFrame,
    QLineEdit,
    QSpinBox,
    QToolButton,
    QWidget,
)

from rarefind.core.errors import UserError
from rarefind.core.methods import Method, Parameter, Setting, Value
from rarefind.core.typed_lists import as_typed, read_setting
from rarefind.gui.jobs import Jobs
from rarefind.gui.widgets.addon import InstallButton
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    column,
    fold_button,
    label,
    literal,
    row,
    tip,
)

LIST_HINT = "Type several values to tune."


class ParameterForm(QWidget):
    """If any of the parameters has a usual list, each number may be a list to tune over."""

    changed = Signal()  # a number that may be a list

    def __init__(self, parameters: Sequence[Parameter]) -> None:
        super().__init__()
        tunable = any(parameter.usual for parameter in parameters)
        self.editors = {
            p: QLineEdit() if tunable and p.is_number else _editor(p) for p in parameters
        }
        self.usual = button("", self._tune_or_reset, "link")
        self.reading = label(role="muted", wrap=True)
        form = QFormLayout(self)
        form.setContentsMargins(0, 2, 0, 4)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for parameter, editor in self.editors.items():
            editor.setToolTip(tip(parameter.about))
            editor.setAccessibleName(parameter.name)
            form.addRow(label(parameter.name, "muted"), editor)
            if isinstance(editor, QLineEdit):
                editor.setPlaceholderText(parameter.spelt(parameter.default))
                editor.textChanged.connect(self._show_reading)
        if tunable:
            form.addRow(self.reading)
            form.addRow(self.usual)
        self.set_values({})

    def values(self) -> dict[str, Setting]:
        """Those that differ from their defaults. Raises UserError if one is mistyped."""
        values = {p: _setting_in(editor, p) for p, editor in self.editors.items()}
        return {p.id: value for p, value in values.items() if value != p.default}

    def set_values(self, values: Mapping[str, Setting]) -> None:
        for parameter, editor in self.editors.items():
            value = values.get(parameter.id, parameter.default)
            if isinstance(editor, QLineEdit):
                editor.setText(as_typed(parameter, value))
                editor.setCursorPosition(0)
            elif isinstance(editor, Choice):
                editor.choose(value)
            else:
                editor.setProperty(_value_name(editor), value)

    @property
    def has_list(self) -> bool:
        with suppress(UserError):
            return any(isinstance(value, tuple) for value in self.values().values())
        return False

    def use_usual_lists(self) -> None:
        self._fill(lambda parameter: parameter.usual)

    def _tune_or_reset(self) -> None:
        if self.has_list:
            self._fill(lambda parameter: (parameter.default,))
        else:
            self.use_usual_lists()

    def _fill(self, values_of: Callable[[Parameter], tuple[Value, ...]]) -> None:
        for parameter, editor in self.editors.items():
            if isinstance(editor, QLineEdit) and (values := values_of(parameter)):
                editor.setText(as_typed(parameter, values))
                editor.setCursorPosition(0)

    def _show_reading(self) -> None:
        try:
            count = prod(len(each) for each in self.values().values() if isinstance(each, tuple))
            said = f"{count:,} choices to tune over." if count > 1 else LIST_HINT
        except UserError as error:
            said = str(error)
        self.reading.setText(said)
        self.usual.setText("Back to the defaults" if self.has_list else "Try the usual values")
        self.changed.emit()


def _setting_in(editor: QWidget, parameter: Parameter) -> Setting:
    if isinstance(editor, QLineEdit):
        return read_setting(parameter, editor.text())
    return editor.value() if isinstance(editor, Choice) else editor.property(_value_name(editor))


def _value_name(editor: QWidget) -> str:
    """Each of Qt's editors says which of its properties the user edits, such as "checked"."""
    return str(editor.metaObject().userProperty().name())


def _editor(parameter: Parameter) -> QWidget:
    if isinstance(parameter.default, bool):
        return QCheckBox()
    if isinstance(parameter.default, str):
        options = [(each.replace("-", " ").capitalize(), each) for each in parameter.choices]
        return Choice(parameter.name, options, 8)
    box: QSpinBox | QDoubleSpinBox
    if isinstance(parameter.default, int):
        box = QSpinBox()
        box.setRange(int(parameter.low), int(parameter.high))
    else:
        box = QDoubleSpinBox(decimals=4)
        box.setRange(parameter.low, parameter.high)
        box.setStepType(QDoubleSpinBox.StepType.AdaptiveDecimalStepType)
    box.setMinimumWidth(84)
    return box


class MethodPanel(QFrame):
    """A card with a tick box for each method, and its settings folded away behind it."""

    changed = Signal()

    def __init__(
        self,
        title: str,
        methods: Iterable[Method],
        ticked: Iterable[str] = (),
        jobs: Jobs | None = None,  # for installing what a method lacks
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.boxes: dict[str, QCheckBox] = {}
        self.forms: dict[str, ParameterForm] = {}
        self.unfold: dict[str, QToolButton] = {}  # shows a form
        self._names: dict[str, str] = {}
        layout = column(label(title, "heading"), gap=2, margin=12)
        layout.addSpacing(4)
        self.setLayout(layout)
        for method in methods:
            box = self.boxes[method.id] = QCheckBox(literal(method.name))
            self._names[method.id] = method.name
            box.setMinimumHeight(20)
            box.setToolTip(tip(f"{method.about} ({method.id})"))
            box.toggled.connect(self.changed)
            line = row(box, STRETCH)
            layout.addLayout(line)
            if method.unavailable:
                box.setEnabled(False)
                assert jobs
                install = InstallButton(method, jobs)
                install.installed.connect(partial(box.setEnabled, True))
                install.installed_here.connect(partial(box.setChecked, True))
                line.addWidget(install)
            if method.parameters:
                form = self.forms[method.id] = ParameterForm(method.parameters)
                form.setContentsMargins(20, 0, 0, 0)
                layout.addWidget(form)
                form.changed.connect(self._mark_tuned)
                toggle = self.unfold[method.id] = fold_button(f"Settings of {method.name}", form)
                toggle.setFixedSize(22, 20)
                line.addWidget(toggle)
                if method.unavailable:
                    toggle.hide()
                    install.installed.connect(toggle.show)
        self.set_ticked(ticked)

    def ticked(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.boxes.items() if box.isChecked())

    def set_ticked(self, ticked: Iterable[str]) -> None:
        wanted = set(ticked)
        for name, box in self.boxes.items():
            box.setChecked(name in wanted and box.isEnabledTo(self))

    def parameters(self) -> dict[str, dict[str, Setting]]:
        """For `Recipe.parameters`. A mistyped setting matters only if its method is ticked."""
        parameters = {}
        for name, form in self.forms.items():
            try:
                parameters[name] = form.values()
            except UserError as error:
                if self.boxes[name].isChecked():
                    raise UserError(f"Check the settings of {self._names[name]}. {error}") from None
        return {name: values for name, values in parameters.items() if values}

    def _mark_tuned(self) -> None:
        """A list must not be forgotten once it is folded away."""
        for name, form in self.forms.items():
            self.boxes[name].setText(literal(self._names[name] + ", tuned" * form.has_list))

    def set_parameters(self, parameters: Mapping[str, Mapping[str, Setting]]) -> None:
        for name, form in self.forms.items():
            form.set_values(parameters.get(name, {}))
