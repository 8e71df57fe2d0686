"""Draws whatever page a tab of the results gives, and passes on what a click asks for."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from rarefind.evaluation.charts import Bars, Box, Distribution, Lines, RankDiagram, Scatter, Sheet
from rarefind.experiments.views.pages import Card, Control, Notice, Option, Page, Response
from rarefind.gui.deferred import after_dialogs
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import (
    Choice,
    Placeholder,
    Unsqueezed,
    button,
    column,
    label,
    panel,
    row,
    tip,
)
from rarefind.gui.widgets.charts import ChartView, Drawing, SheetView
from rarefind.gui.widgets.curves import LinesPlot
from rarefind.gui.widgets.grids import BarsGrid, DistributionGrid, MatrixGrid
from rarefind.gui.widgets.rank_diagram import RankCanvas
from rarefind.gui.widgets.scatter import ScatterPlot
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
        self._widgets: list[Any] = []  # one for each of the page's cards
        self._responses: dict[str, Response | None] = {}  # by a button's text
        self.controls: dict[str, Any] = {}  # by an option's key or a button's text
        self.text, self._footnote = label(wrap=True), label(role="muted", wrap=True)
        self._layout = column((self._body, 1), self._footnote, gap=6)
        self.setLayout(column(Unsqueezed(panel(self._layout))))

    def card(self, title: str) -> Any:
        """The widget whose title starts so."""
        for card, widget in zip(self._page.cards, self._widgets, strict=True):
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
        for card, widget in zip(page.cards, self._widgets, strict=True):
            self._fill_card(widget, card)

    def _rebuild(self) -> None:
        page, focused = self._page, [k for k, each in self.controls.items() if each.hasFocus()]
        self.controls, top = {}, row()
        for control in page.controls:
            if isinstance(control, Option) and control.caption:
                top.addWidget(label(control.caption, "muted"))
            top.addWidget(self._make_control(control))
        top.addStretch(1)
        self._widgets = [self._make_card(card, number) for number, card in enumerate(page.cards)]
        widgets = iter(self._widgets)
        self._columns = [column(*islice(widgets, len(cards))) for cards in page.columns]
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

    def _make_control(self, control: Control) -> QWidget:
        if isinstance(control, Option):
            self.controls[control.key] = OptionList(control, self.responded.emit)
        else:
            press = partial(self._press, control.text)
            self.controls[control.text] = button(control.text, press, "primary" * control.primary)
        return self.controls[_key(control)]

    def _fill_control(self, control: Control) -> None:
        if isinstance(control, Option):
            self.controls[control.key].show_option(control)
        else:
            self.controls[control.text].setEnabled(control.response is not None)
            self._responses[control.text] = control.response

    def _make_card(self, card: Card, number: int) -> QWidget:
        content, pick = card.content, partial(self._pick, number)
        controls = [self._make_control(card.control)] if card.control else []
        if isinstance(content, Notice):
            return panel(column(Placeholder(content.title, content.advice, *controls)), "card")
        if isinstance(content, Sheet):
            sheet = SheetView(self.workspace, *controls)
            (sheet.rows.current_changed if card.follows else sheet.rows.item_activated).connect(
                pick
            )
            return sheet
        drawing: Drawing
        if isinstance(content, Lines):
            drawing = LinesPlot(draggable=card.drag is not None)
            drawing.mark_moved.connect(partial(self._drag, number))
        elif isinstance(content, RankDiagram):
            drawing = RankCanvas()
        elif isinstance(content, Scatter):
            drawing = ScatterPlot()
            drawing.boxed.connect(partial(self._box, number))
        elif isinstance(content, Distribution):
            drawing = DistributionGrid()
        else:
            drawing = BarsGrid() if isinstance(content, Bars) else MatrixGrid()
        drawing.picked.connect(pick)
        return ChartView(self.workspace, *controls, drawing=drawing)

    def _fill_card(self, widget: Any, card: Card) -> None:
        if card.control:
            self._fill_control(card.control)
        if isinstance(card.content, Sheet):
            if card.content != widget.content:  # which would undo the user's sorting
                widget.show_sheet(card.content)
                if card.selected is not None:
                    widget.rows.select_item(card.selected)
        elif not isinstance(card.content, Notice):
            widget.show_chart(card.content)
            if card.selected is not None:
                widget.drawing.setCurrentIndex(widget.drawing.model().index(card.selected, 0))

    def _pick(self, number: int, first: int, second: int = 0) -> None:
        if pick := self._page.cards[number].pick:
            self.responded.emit(pick(first, second))

    def _drag(self, number: int, place: float) -> None:
        if drag := self._page.cards[number].drag:
            self.responded.emit(drag(place))

    def _box(self, number: int, edges: Box) -> None:
        if box := self._page.cards[number].box:
            self.responded.emit(box(edges))

    def _press(self, text: str) -> None:
        self.responded.emit(self._responses[text])


def _key(control: Control) -> str:
    return control.key if isinstance(control, Option) else control.text


def _shape(page: Page) -> object:
    def shape(card: Card) -> object:
        kind = card.content.title if isinstance(card.content, Notice) else type(card.content)
        return kind, card.drag is None, card.control and _key(card.control)

    return list(map(_key, page.controls)), [list(map(shape, cards)) for cards in page.columns]
