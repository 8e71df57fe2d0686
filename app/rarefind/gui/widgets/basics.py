"""Small pieces from which the pages are laid out. All of them show text literally."""

import html
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from rarefind.core.wording import without_options
from rarefind.gui.theme import GAP, MARGIN, icon
from rarefind.report.direction import in_own_order

W = TypeVar("W", bound=QWidget)
WIDEST_LIST, NARROWEST_CHOICE = 640, 80  # pixels
BANNER_LINES = 3  # three banners at once still leave the page its room on a small screen
STRETCH = None
# A part of a row or column: a widget or layout, one with its stretch factor, or STRETCH.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def _filled(layout: QBoxLayout, parts: Sequence[Part], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout


def panel(layout: QLayout, role: str = "") -> QFrame:
    """A widget around a layout. Roles: card, bar, info, warning, error."""
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(title: str, *parts: Part) -> QFrame:
    heading = [label(title, "heading")] if title else []
    return panel(column(*heading, *parts, margin=12), "card")


def tabs(pages: Mapping[str, QWidget]) -> QTabWidget:
    made = QTabWidget()
    for name, page in pages.items():
        page.setContentsMargins(0, GAP, 0, 0)
        made.addTab(page, literal(name))
    return made


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


class _LeastRoom(QVBoxLayout):
    def hasHeightForWidth(self) -> bool:
        return False  # or a scroll area gives wrapping content all that it would like


class Unsqueezed(QScrollArea):
    """Its content fills it, and scrolls only where the parts would otherwise overlap."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(holder := panel(_filled(_LeastRoom(), [content], gap=0, margin=0)))
        for part in (holder, self.viewport()):
            part.setAutoFillBackground(False)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Roles: title, figure, heading, muted, key."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


class ElidedLabel(QLabel):
    """One line that gives way, with an ellipsis, when there is no room for it."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, _: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), shown)


def named(name: str, widget: W) -> W:
    """The widget, with a name for screen readers."""
    widget.setAccessibleName(name)
    return widget


def tip(text: str) -> str:
    """Text for a tooltip, which Qt would otherwise read as HTML."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """Text for a button, tab or menu, where Qt would take `&` for a shortcut."""
    return text.replace("&", "&&")


class _Button(QPushButton):
    """It holds its own action. If the connection did, a button that was left out of every layout
    would keep its page, and that page's data, for ever."""

    def __init__(self, text: str, action: Callable[[], object] | None) -> None:
        super().__init__(text)
        self._action = action
        self.clicked.connect(self._act)

    def _act(self) -> None:
        if self._action:
            self._action()


def button(
    text: str, action: Callable[[], object] | None = None, role: str = "", about: str = ""
) -> QPushButton:
    """Roles: primary, link."""
    made = _Button(literal(text), action)
    made.setProperty("role", role)
    made.setToolTip(tip(about))
    made.setAutoDefault(False)
    return made


def emphasise(step: QPushButton, emphasised: bool) -> None:
    """For a button that is the page's one next step only at times."""
    step.setProperty("role", "primary" if emphasised else "")
    step.style().polish(step)
    step.updateGeometry()
    step.update()


def tile(title: str, about: str, action: Callable[[], object], *before: QWidget) -> QPushButton:
    """A large button with a line of explanation."""
    made = named(title, button("", action, "tile"))
    made.setAccessibleDescription(about)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    words = column(STRETCH, label(title, "heading"), label(about, "muted", True), STRETCH, gap=2)
    made.setLayout(row(*before, (words, 1), gap=MARGIN, margin=14))
    made.setMinimumHeight(4 * made.fontMetrics().height() + 22)
    return made


def icon_button(name: str, about: str, action: Callable[[], object] | None = None) -> QToolButton:
    made = QToolButton()
    made.setIcon(icon(name))
    made.setToolTip(tip(about))
    made.setAccessibleName(about)
    if action:
        made.clicked.connect(lambda: action())
    return made


class Choice(QComboBox):
    """Values under display names. Connect to `activated` to hear the user's changes alone."""

    def __init__(
        self, name: str, options: Sequence[tuple[str, object]] = (), width: int = 12
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(width)
        self.setMaxVisibleItems(20)
        self.offer(options)

    def offer(self, options: Sequence[tuple[str, object]], value: object = None) -> None:
        # Qt's own item data would turn tuples into lists.
        self._values = [each for _, each in options]
        self.clear()
        # What is in an editable box is read back, so nothing may be added to it.
        self.addItems([name if self.isEditable() else in_own_order(name) for name, _ in options])
        self.choose(value)

    def minimumSizeHint(self) -> QSize:
        """In a crowded row it gives way, rather than squeeze the buttons."""
        usual = super().minimumSizeHint()
        return QSize(min(usual.width(), NARROWEST_CHOICE), usual.height())

    def paintEvent(self, _: QPaintEvent) -> None:
        """With an ellipsis, where Qt would cut a long name in mid-letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width() + 2  # to the arrow
        elide = self.fontMetrics().elidedText
        option.currentText = elide(option.currentText, Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        # Long names that differ only near their ends must be told apart.
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, WIDEST_LIST))
        super().showPopup()

    def choose(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None


class Banner(QFrame):
    """A message that stays out of sight until there is one. Roles: info, warning, error."""

    changed = Signal()

    def __init__(self, role: str = "info", closable: bool = False) -> None:
        super().__init__()
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setMaximumHeight(BANNER_LINES * self.message.fontMetrics().lineSpacing())
        self.more = button("Show all…", self._show_all)
        closer = [icon_button("close", "Dismiss", lambda: self.say(""))] if closable else []
        self.setProperty("role", role)
        self._remedy: Callable[[], object] = self.hide
        self.remedy = button("", lambda: self._remedy())
        self.setLayout(row((self.message, 1), self.more, self.remedy, *closer, margin=GAP))
        self.hide()

    def say(self, text: str) -> None:
        self.message.setText(without_options(text))
        self.setVisible(bool(text))
        self.remedy.hide()
        self._fit()
        self.changed.emit()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        cut = self.message.heightForWidth(self.message.width()) > self.message.maximumHeight()
        self.message.setAlignment(
            Qt.AlignmentFlag.AlignTop if cut else Qt.AlignmentFlag.AlignVCenter
        )
        self.more.setVisible(cut)

    def _show_all(self) -> None:
        whole = QPlainTextEdit(self.message.text(), self.window(), readOnly=True)
        whole.setWindowFlag(Qt.WindowType.Dialog)
        whole.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        whole.resize(self.window().size() * 0.6)
        whole.show()

    def offer(self, words: str, remedy: Callable[[], object]) -> None:
        """A button beside the present message."""
        self._remedy = remedy
        self.remedy.setText(literal(words))
        self.remedy.show()


class Placeholder(QWidget):
    """What an empty view says: why it is empty, and what to do next."""

    def __init__(
        self, title: str, advice: str, *actions: QWidget, form: QWidget | None = None
    ) -> None:
        super().__init__()
        self.title, self.advice = label(title, "figure", True), label(advice, "muted", True)
        for text in (self.title, self.advice):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        told = (self.title, self.advice, form) if form else (self.title, self.advice)
        middle = column(STRETCH, *told, row(STRETCH, *actions, STRETCH), STRETCH)
        self.setLayout(row(STRETCH, (middle, 3), STRETCH))

    def say(self, title: str, advice: str = "") -> None:
        self.title.setText(title)
        self.advice.setText(advice)


def fold_button(about: str, content: QWidget) -> QToolButton:
    """Shows and hides `content`, which starts hidden."""
    made = icon_button("right", about)
    made.setCheckable(True)
    made.toggled.connect(content.setVisible)
    made.toggled.connect(lambda shown: made.setIcon(icon("down" if shown else "right")))
    # Once the layout has made room for it. Otherwise it may open out of sight, below the edge.
    made.clicked.connect(lambda: QTimer.singleShot(0, content, lambda: _scroll_to(content)))
    content.hide()
    return made


def _scroll_to(content: QWidget) -> None:
    area = content.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea) and content.isVisible():
        area.ensureWidgetVisible(content, 0, GAP)


class Foldout(QWidget):
    """Settings that most people can leave folded away."""

    def __init__(self, title: str, content: QWidget, about: str = "") -> None:
        super().__init__()
        self.toggle = fold_button(title, content)
        self.toggle.setText(literal(title))
        self.toggle.setToolTip(tip(about))
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setLayout(column(row(self.toggle, STRETCH), content, gap=4))
