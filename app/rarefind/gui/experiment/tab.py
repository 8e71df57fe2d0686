"""Draws whatever page a tab of the results gives, and passes on what a click asks for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from rarefind.evaluation.charts import Sheet
from rarefind.experiments.views.pages import Button, Card, Notice, Option, Page, Response
from rarefind.gui.deferred import after_dialogs
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import (
    Choice,
    Placeholder,
    button,
    column,
    label,
    panel,
    row,
    tip,
)
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.workspace import Workspace
from rarefind.report.direction import isolated

WIDEST_OPTION = 28  # characters; longer names are seen whole when the list is open


class OptionList(Choice):
    def __init__(self, option: Option, respond: Callable[[Response], object]) -> None:
        super().__init__(option.name, width=1)
        self.setToolTip(tip(option.about))
        self.activated.connect(lambda: respond(Response({option.key: self.value()})))
        self.show_option(option)

    def show_option(self, option: Option) -> None:
        if not self.view().isVisible():  # an open list must not change under the pointer
            longest = max((len(name) for name, _ in option.values), default=0)
            width = max(min(longest, WIDEST_OPTION), self.minimumContentsLength())
            self.setMinimumContentsLength(width)
            self.offer(option.values, option.value)


class PageView(View):
    """Its widgets stay as long as pages have the same shape, so that a fold that comes in
    disturbs no focus, scrolling or dragging."""

    responded = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._page = Page(())
        self._body = QWidget()
        self._columns: list[QBoxLayout] = []
        self._beside = row()
        self._cards: list[list[Any]] = []
        self.controls: dict[str, Any] = {}  # by an option's key or a button's text
        self.text, self._footnote = label(wrap=True), label(role="muted", wrap=True)
        self._layout = column((self._body, 1), self._footnote, gap=6)
        self.setLayout(self._layout)

    def card(self, title: str) -> Any:
        """The widget whose title starts so."""
        for cards, widgets in zip(self._page.columns, self._cards, strict=True):
            for card, widget in zip(cards, widgets, strict=True):
                if card.content.title.startswith(title):
                    return widget
        return None

    def show_page(self, page: Page) -> None:
        before, self._page = self._page, page
        if _shape(page) != _shape(before):
            self._rebuild()
        for text, words in ((self.text, page.text), (self._footnote, page.footnote)):
            text.setText(isolated(words))
            text.setVisible(bool(words))
        for control in page.controls:
            self._fill_control(control)
        for across, cards in enumerate(page.columns):
            self._beside.setStretch(across, page.widths[across] if page.widths else 1)
            for down, card in enumerate(cards):
                self._columns[across].setStretch(down, card.height)
                self._fill_card(self._cards[across][down], card)

    def _rebuild(self) -> None:
        page, focused = self._page, [k for k, each in self.controls.items() if each.hasFocus()]
        self.controls, top = {}, row()
        for control in page.controls:
            if isinstance(control, Option) and control.caption:
                top.addWidget(label(control.caption, "muted"))
            top.addWidget(self._make_control(control))
        top.addStretch(1)
        self._cards = [
            [self._make_card(card, across, down) for down, card in enumerate(cards)]
            for across, cards in enumerate(page.columns)
        ]
        self._columns = [column(*cards) for cards in self._cards]
        self._beside = row(*self._columns)
        body = column(self.text, (self._beside, 1))
        if page.controls:
            body.insertLayout(0, top)
        old, self._body = self._body, panel(body)
        self._layout.replaceWidget(old, self._body)
        old.hide()
        after_dialogs(old, old.deleteLater)
        for key in self.controls.keys() & focused:
            self.controls[key].setFocus()

    def _make_control(self, control: Option | Button) -> QWidget:
        made: OptionList | QPushButton
        if isinstance(control, Option):
            made = OptionList(control, self.responded.emit)
        else:
            made = button(control.text, partial(self._press, control.text))
        self.controls[_key(control)] = made
        return made

    def _fill_control(self, control: Option | Button) -> None:
        if isinstance(control, Option):
            self.controls[control.key].show_option(control)
        else:
            self.controls[control.text].setEnabled(control.response is not None)

    def _make_card(self, card: Card, across: int, down: int) -> QWidget:
        content, pick = card.content, partial(self._pick, across, down)
        controls = [self._make_control(control) for control in _controls(card)]
        if isinstance(content, Notice):
            return panel(column(Placeholder(content.title, content.advice, *controls)), "card")
        if isinstance(content, Sheet):
            sheet = SheetView(self.workspace, *controls)
            sheet.rows.item_activated.connect(pick)
            return sheet
        chart = ChartView(self.workspace, *controls, draggable=card.drag is not None)
        chart.picked.connect(pick)
        chart.mark_moved.connect(partial(self._drag, across, down))
        return chart

    def _fill_card(self, widget: Any, card: Card) -> None:
        for control in _controls(card):
            self._fill_control(control)
        if isinstance(card.content, Sheet):
            if card.content != widget.content:  # which would undo the user's sorting
                widget.show_sheet(card.content)
        elif not isinstance(card.content, Notice):
            widget.show_chart(card.content)
            if card.selected is not None:
                widget.drawing.setCurrentIndex(widget.drawing.model().index(card.selected, 0))

    def _pick(self, across: int, down: int, first: int, second: int = 0) -> None:
        if pick := self._page.columns[across][down].pick:
            self.responded.emit(pick(first, second))

    def _drag(self, across: int, down: int, place: float) -> None:
        if drag := self._page.columns[across][down].drag:
            self.responded.emit(drag(place))

    def _press(self, text: str) -> None:
        on_cards = (each for cards in self._page.columns for c in cards for each in _controls(c))
        for control in (*self._page.controls, *on_cards):
            if isinstance(control, Button) and control.text == text and control.response:
                self.responded.emit(control.response)


def _key(control: Option | Button) -> str:
    return control.key if isinstance(control, Option) else control.text


def _controls(card: Card) -> list[Option | Button]:
    control = card.content.button if isinstance(card.content, Notice) else card.option
    return [control] if control else []


def _shape(page: Page) -> object:
    def shape(card: Card) -> object:
        kind = card.content.title if isinstance(card.content, Notice) else type(card.content)
        return kind, card.drag is None, list(map(_key, _controls(card)))

    return list(map(_key, page.controls)), [list(map(shape, cards)) for cards in page.columns]
