"""Tick boxes and settings, made from a catalogue's entries."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QFrame, QSpinBox, QWidget

from rarefind.core.methods import Method, Parameter, Value
from rarefind.gui.jobs import Jobs
from rarefind.gui.widgets.addon import InstallButton
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    column,
    fold_button,
    label,
    literal,
    row,
    tip,
)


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
        values = {p: editor.property(_value_name(editor)) for p, editor in self.editors.items()}
        return {p.id: value for p, value in values.items() if value != p.default}

    def set_values(self, values: Mapping[str, Value]) -> None:
        for parameter, editor in self.editors.items():
            editor.setProperty(_value_name(editor), values.get(parameter.id, parameter.default))


def _value_name(editor: QWidget) -> str:
    """Each of Qt's editors says which of its properties the user edits, such as "checked"."""
    return str(editor.metaObject().userProperty().name())


def _editor(parameter: Parameter) -> QWidget:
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
                assert jobs
                install = InstallButton(method, jobs)
                install.installed.connect(partial(box.setEnabled, True))
                install.installed_here.connect(partial(box.setChecked, True))
                line.addWidget(install)
            if method.parameters:
                form = self.forms[method.id] = ParameterForm(method.parameters)
                form.setContentsMargins(20, 0, 0, 0)
                layout.addWidget(form)
                toggle = fold_button(f"Settings of {method.name}", form)
                toggle.setFixedSize(22, 22)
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

    def parameters(self) -> dict[str, dict[str, Value]]:
        """For `Recipe.parameters`."""
        return {name: values for name, form in self.forms.items() if (values := form.values())}

    def set_parameters(self, parameters: Mapping[str, Mapping[str, Value]]) -> None:
        for name, form in self.forms.items():
            form.set_values(parameters.get(name, {}))
