"""Whatever a person could press, choose, type in or drag in a widget, found from its children."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QMenu,
    QMenuBar,
    QScrollArea,
    QSlider,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

# These install, download, start another program, change the desktop, or end the run.
FORBIDDEN = re.compile("(?i)install|download|model folder|cluster|desktop|praat|quit")
WORDS = ["died", "حدثنا", "on the", "H*", "a, b", "<b>", "(", "0.1", "20", ""]
ENTRIES_TOLD_APART = 8  # in a longer list they are the data's own names, and all act alike
LEFT = Qt.MouseButton.LeftButton


@dataclass(frozen=True)
class Control:
    place: str  # the class of Rarefind's that holds it
    name: str
    use: Callable[[], object]

    @property
    def key(self) -> tuple[str, str]:
        return self.place, re.sub(r"\d[\d,.]*", "N", self.name.replace("&", "")).strip()[:40]


def controls_in(top: QWidget, random: Random) -> list[Control]:
    found = (
        Control(place, name, use)
        for place, widget in _within_reach(top, type(top).__name__)
        for name, use in _uses(widget, random)
    )
    return [control for control in found if not FORBIDDEN.search(control.name)]


def enter(line: QLineEdit, text: str) -> None:
    line.selectAll()
    line.insert(text)  # unlike `setText`, this counts as the user's edit
    QTest.keyClick(line, Qt.Key.Key_Return)


def choose(box: QComboBox, index: int) -> None:
    box.setCurrentIndex(index)
    box.activated.emit(index)


def _within_reach(widget: QWidget, place: str) -> Iterator[tuple[str, QWidget]]:
    """Not by `findChildren`, after which PySide never frees a page that was about to be deleted."""
    yield place, widget
    place = type(widget).__name__ if _is_page(widget) else place
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible() and child.isEnabled():
            yield from _within_reach(child, place)


def _uses(widget: QWidget, random: Random) -> Iterator[tuple[str, Callable[[], object]]]:
    name = widget.accessibleName() or type(widget).__name__
    for shortcut in widget.children():
        if isinstance(shortcut, QShortcut) and shortcut.isEnabled():
            yield f"key {shortcut.key().toString()}", shortcut.activated.emit
    if isinstance(widget, QAbstractButton):
        place = QPoint(8, widget.height() // 2)
        yield widget.text() or name, partial(QTest.mouseClick, widget, LEFT, pos=place)
    elif isinstance(widget, QMenuBar | QMenu):
        for action in _entries(widget):
            yield action.text(), partial(_trigger, widget, action)
    elif isinstance(widget, QComboBox):
        count = widget.count()
        for index in random.sample(range(count), min(count, ENTRIES_TOLD_APART)):
            entry = index + 1 if count <= ENTRIES_TOLD_APART else "any"
            yield f"{name}: {entry}", partial(choose, widget, index)
    elif isinstance(widget, QTabBar):
        for index in filter(
            widget.isTabVisible, filter(widget.isTabEnabled, range(widget.count()))
        ):
            yield f"tab {widget.tabText(index)}", partial(widget.setCurrentIndex, index)
    elif isinstance(widget, QAbstractSpinBox | QSlider):
        yield name, partial(QTest.keyClick, widget, random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
    elif isinstance(widget, QLineEdit):
        if not isinstance(widget.parent(), QAbstractSpinBox):
            yield name, partial(enter, widget, random.choice(WORDS))
    elif isinstance(widget, QAbstractScrollArea):
        if not isinstance(widget, QScrollArea):
            yield type(widget).__name__, lambda: _point(widget.viewport(), random)
    elif "mousePressEvent" in vars(type(widget)) and _is_ours(widget):
        yield type(widget).__name__, partial(_point, widget, random)


def _entries(menu: QMenuBar | QMenu) -> Iterator[QAction]:
    inner = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in inner:
            inner[action].aboutToShow.emit()
            yield from _entries(inner[action])
        elif action.isEnabled() and action.isVisible() and action.text():
            yield action


def _trigger(menu: QMenuBar | QMenu, action: QAction) -> None:
    if isinstance(menu, QMenu) and action in menu.actions():
        menu.setActiveAction(action)
        QTest.keyClick(menu, Qt.Key.Key_Return)
    else:
        action.trigger()


def _point(area: QWidget, random: Random) -> None:
    def somewhere() -> QPoint:
        down = random.random() ** 2  # a short list leaves the bottom empty
        return QPoint(int(random.random() * area.width()), int(down * area.height()))

    start, end = somewhere(), somewhere()
    click = [(QTest.mouseClick, (LEFT,), start)]
    double = [*click, (QTest.mouseDClick, (LEFT,), start)]
    drag = [
        (QTest.mousePress, (LEFT,), start),
        (QTest.mouseMove, (), end),
        (QTest.mouseRelease, (LEFT,), end),
    ]
    for send, buttons, place in random.choice([click, click, double, drag]):
        if isValid(area):
            send(area, *buttons, pos=place)


def _is_ours(widget: QWidget) -> bool:
    return type(widget).__module__.startswith("rarefind.")


def _is_page(widget: QWidget) -> bool:
    return _is_ours(widget) and ".widgets." not in type(widget).__module__
