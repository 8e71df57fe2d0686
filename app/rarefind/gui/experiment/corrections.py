"""Says that a run is on corrected labels, and what it scores against the original ones."""

from functools import partial

from PySide6.QtWidgets import QDialog

from rarefind.evaluation.charts import Sheet, cell_text
from rarefind.experiments.original_scores import original_sheet
from rarefind.experiments.results import Run
from rarefind.gui.theme import MARGIN
from rarefind.gui.widgets.basics import Banner, column
from rarefind.gui.widgets.charts import SheetView
from rarefind.gui.workspace import Workspace


class CorrectionsBanner(Banner):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("info")
        self._workspace = workspace
        self._run: Run | None = None

    def show_run(self, run: Run | None) -> None:
        if run is self._run:
            return
        self._run = run
        self._workspace.jobs.cancel(self)
        corrections = run.provenance.corrections if run else None
        said = " ".join(corrections.notes) if corrections else ""
        self.say(said)
        if run and corrections and corrections.original and run.complete:
            work, show = partial(original_sheet, run), partial(self._show_scores, said)
            self._workspace.jobs.start(work, show, replaces=self)

    def _show_scores(self, said: str, sheet: Sheet | None) -> None:
        if sheet:
            name, corrected, original = map(cell_text, sheet.rows[0])
            self.say(
                f"{said} {name} scores {corrected} on them, and {original} on the original ones."
            )
            self.offer("Compare all", partial(self._open, sheet))

    def _open(self, sheet: Sheet) -> None:
        dialog, view = QDialog(self), SheetView(self._workspace)
        dialog.setWindowTitle("Corrected and original labels")
        dialog.setLayout(column(view, margin=MARGIN))
        dialog.resize(640, 420)
        view.show_sheet(sheet)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
