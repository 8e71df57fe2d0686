"""The card that says why a row got its class. A worker fills in the pushes, and no key waits."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from rarefind.core.errors import UserError
from rarefind.evaluation.charts import Sheet
from rarefind.gui.jobs import Job, Problem
from rarefind.gui.widgets.basics import button, label
from rarefind.gui.widgets.charts import SheetView
from rarefind.gui.workspace import Workspace
from rarefind.report.direction import isolated
from rarefind.review.rows.reasons import WIDEST_PUSH, Reasons
from rarefind.review.rows.study import RowCases

LONG_SECONDS = 15  # a model that takes longer to train is trained again only when asked
WORKING = "Working out what pushed the model…"
_PUSH = 2  # its column
_BESIDE_COLUMNS, _PADDING, _NARROWEST = 36, 20, 50  # pixels


class WhyView(SheetView):
    def __init__(self, workspace: Workspace) -> None:
        self.ask = button("Work it out", self._agree)
        super().__init__(workspace, self.ask)
        self.quotation, self.lead = label(role="muted", wrap=True), label(wrap=True)
        for each in (self.lead, self.quotation):
            self._layout.insertWidget(1, each)
        self.ask.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys working
        self.ask.hide()
        self._reasons: Reasons | None = None
        self._position: int | None = None
        self._answers: dict[int, tuple[str, Sheet]] = {}
        self._job: Job | None = None
        self._agreed = False

    def show_row(self, cases: RowCases, position: int) -> None:
        if not (self._reasons and self._reasons.cases is cases):
            before = self._reasons and (self._reasons.cases.run, self._reasons.cases.configuration)
            self._reasons, self._answers = Reasons(cases), {}
            if before != (cases.run, cases.configuration):
                self._agreed = False
                if self._job and self._job.title:
                    self._job.cancel()
        self._position = position
        self._draw()

    def show_plain(self, sheet: Sheet) -> None:
        """Of a row that has no prediction."""
        self._position = None
        self.ask.hide()
        self._show("", sheet)

    def showEvent(self, _: QShowEvent) -> None:
        self._draw()

    def _show(self, lead: str, sheet: Sheet) -> None:
        reasons, position = self._reasons, self._position
        quoted = reasons.quotation(position) if reasons and position is not None else ""
        for each, text in ((self.lead, isolated(lead)), (self.quotation, quoted)):
            each.setText(text)
            each.setVisible(bool(text))
        self.show_sheet(sheet)
        if lead:
            self._fit(sheet)

    def _fit(self, sheet: Sheet) -> None:
        """Long names and values give way, so that every push stays in sight."""
        width, room = self.fontMetrics().horizontalAdvance, self.width() - _BESIDE_COLUMNS
        columns = zip(*sheet.texts(), strict=True)
        wanted = [max(width(text[:60]) for text in texts) + _PADDING for texts in columns]
        wanted[_PUSH] = width(WIDEST_PUSH) + _PADDING
        others = np.delete(wanted, _PUSH)
        limits = np.arange(_NARROWEST, max(room, _NARROWEST) + 1)
        fitting = np.minimum(others, limits[:, None]).sum(axis=1) <= room - wanted[_PUSH]
        limit = int(limits[fitting].max(initial=_NARROWEST))
        for at, pixels in enumerate(wanted):
            self.rows.setColumnWidth(at, pixels if at == _PUSH else min(pixels, limit))

    def _draw(self) -> None:
        reasons, position = self._reasons, self._position
        if reasons is None or position is None or not self.isVisible():
            return
        seconds = reasons.training_seconds
        waits = seconds > LONG_SECONDS and not self._agreed and position not in self._answers
        self.ask.setVisible(waits)
        if position in self._answers:
            self._show(*self._answers[position])
        elif waits:
            length = f"{seconds / 60:.0f} minutes" if seconds > 100 else f"{seconds:.0f} seconds"
            said = f"To say what pushed it, each fold's model is trained again, for about {length}."
            self._show(said, reasons.values(position))
        else:
            self._show(WORKING, reasons.values(position))
            self._start(reasons, position)

    def _start(self, reasons: Reasons, position: int) -> None:
        """One at a time. To cancel one for the next row would kill a warm worker at every key."""
        if self._job:
            return
        self._job = self._workspace.jobs.start(
            partial(reasons.explained, position, self._workspace.executor),
            partial(self._answers.__setitem__, position),
            title="Working out why" * (reasons.training_seconds > LONG_SECONDS),
            on_error=partial(self._fail, reasons, position),
            owner=self,
        )
        self._job.ended.connect(self._follow_on)

    def _fail(self, reasons: Reasons, position: int, problem: Problem) -> None:
        if reasons is self._reasons:
            self._answers[position] = str(problem), reasons.values(position)
        if not isinstance(problem, UserError):
            self._workspace.jobs.failed.emit(problem)

    def _follow_on(self) -> None:
        job, self._job = self._job, None
        if job and job.cancelled:
            self._agreed = False
            if not job.title:  # the project is closing
                return
        self._draw()

    def _agree(self) -> None:
        self._agreed = True
        self._draw()
