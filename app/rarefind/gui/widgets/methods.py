"""Tick boxes and settings, made from a catalogue's entries."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QFrame, QSpinBox, QWidget

from rarefind.core.methods import Method, Parameter, Value
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    column,
    icon_button,
    label,
    literal,
    row,
    tip,
)

Editor = QCheckBox | Choice | QSpinBox | QDoubleSpinBox


class ParameterForm(QWidget):
    def __init__(self, parameters: Iterable[Parameter]) -> None:
        super().__init__()
        self.editors = {parameter: _editor(parameter) for parameter in parameters}
        form = QFormLayout(self)
        form.setContentsMargins(0, 2, 0, 4)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for parameter, editor in self.editors.items():
            editor.setToolTip(tip(parameter.about))
            editor.setAccessibleName(parameter.name)
            form.addRow(label(parameter.name, "muted"), editor)
        self.set_values({})

    def values(self) -> dict[str, Value]:
        """Those that differ from their defaults."""
        values = {
            parameter: editor.isChecked() if isinstance(editor, QCheckBox) else editor.value()
            for parameter, editor in self.editors.items()
        }
        return {p.id: value for p, value in values.items() if value != p.default}

    def set_values(self, values: Mapping[str, Value]) -> None:
        for parameter, editor in self.editors.items():
            value = values.get(parameter.id, parameter.default)
            if isinstance(editor, QCheckBox):
                editor.setChecked(bool(value))
            elif isinstance(editor, Choice):
                editor.choose(value)
            elif isinstance(editor, QSpinBox):
                editor.setValue(int(value))
            else:
                editor.setValue(float(value))


def _editor(parameter: Parameter) -> Editor:
    if isinstance(parameter.default, bool):
        return QCheckBox()
    if isinstance(parameter.default, str):
        return Choice(parameter.name, [(choice, choice) for choice in parameter.choices], 8)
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

    def __init__(self, title: str, methods: Iterable[Method], ticked: Iterable[str] = ()) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.boxes: dict[str, QCheckBox] = {}
        self.forms: dict[str, ParameterForm] = {}
        layout = column(label(title, "heading"), gap=2, margin=12)
        layout.addSpacing(4)
        self.setLayout(layout)
        for method in methods:
            box = self.boxes[method.id] = QCheckBox(literal(method.name))
            box.setMinimumHeight(22)
            box.setToolTip(tip(f"{method.about} ({method.id})"))
            box.toggled.connect(self.changed)
            line = row(box, STRETCH)
            layout.addLayout(line)
            if method.unavailable:
                box.setEnabled(False)
                layout.addWidget(label(method.unavailable, "muted", wrap=True))
            elif method.parameters:
                form = self.forms[method.id] = ParameterForm(method.parameters)
                form.setContentsMargins(20, 0, 0, 0)
                layout.addWidget(form)
                line.addWidget(_unfolder(method, form))
        self.set_ticked(ticked)

    def ticked(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.boxes.items() if box.isChecked())

    def set_ticked(self, ticked: Iterable[str]) -> None:
        wanted = set(ticked)
        for name, box in self.boxes.items():
            box.setChecked(name in wanted and box.isEnabledTo(self))

    def parameters(self) -> dict[str, dict[str, Value]]:
        """For `Recipe.parameters`."""
        return {name: values for name, form in self.forms.items() if (values := form.values())}

    def set_parameters(self, parameters: Mapping[str, Mapping[str, Value]]) -> None:
        for name, form in self.forms.items():
            form.set_values(parameters.get(name, {}))


def _unfolder(method: Method, form: QWidget) -> QWidget:
    toggle = icon_button("down", f"Settings of {method.name}")
    toggle.setCheckable(True)
    toggle.setFixedSize(22, 22)
    toggle.toggled.connect(form.setVisible)
    toggle.toggled.connect(lambda shown: toggle.setIcon(icon("up" if shown else "down")))
    form.hide()
    return toggle
