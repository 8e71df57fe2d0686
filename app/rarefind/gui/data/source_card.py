"""What was read and how, with the ways to correct it, add to it and export it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton

from rarefind.core.wording import listed
from rarefind.data.corpus import Corpus
from rarefind.data.source import EACH_FILE, Source
from rarefind.data.table import Table
from rarefind.experiments.comparison.running import with_dataset
from rarefind.experiments.overview import reading_summary
from rarefind.experiments.speech import with_corrections
from rarefind.formats.registry import export_choices
from rarefind.gui.data.options import ask_read_options
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import ElidedLabel, button, card, column, label, literal, row, tip
from rarefind.gui.workspace import Workspace
from rarefind.review.conversion import convert

MOST_OFFERED = 15  # files to put back, the last that were left out


class SourceCard(View):
    def __init__(self, workspace: Workspace, data: Table | Corpus) -> None:
        super().__init__(workspace)
        self._data, source = data, workspace.source
        name = ElidedLabel(source.name, "heading")
        name.setToolTip(tip("\n".join(source.paths)))
        self.summary = label(reading_summary(data) + ".", "muted", wrap=True)
        self.correct = button(
            "Correct how it is read…", self._correct, about="Separator, header, sheet, encoding"
        )
        self.as_table = button("Read it as a table", self._read_as_table)
        self.apart = button("Compare its files as data sets", self._read_apart)
        self.add, self.export = _menu_button("Add more"), _menu_button("Export")
        self._fill_menus()
        left_out = source.options.left_out
        self.left_out = label(
            f"Left out, as a copy or by you: {listed(left_out, 3)}.", "muted", wrap=True
        )
        self.left_out.setToolTip(tip("Of identical files, one is read. “Add more” puts any back."))
        actions = (self.correct, self.as_table, self.apart, row(self.add, self.export))
        self.setLayout(column(card("", name, self.summary, self.left_out, *actions)))
        self.left_out.setVisible(bool(left_out))
        self.correct.setVisible(bool(data.format))
        joined = isinstance(data, Table) and not data.speech and len(data.file_rows) > 1
        self.apart.setVisible(joined or source.options.dataset == "")
        self.as_table.setVisible(bool(data.understood.text_column))

    def _fill_menus(self) -> None:
        adding, paths = self.add.menu(), self.workspace.source.paths
        adding.addAction("Files…", self.add_files)
        adding.addAction("A folder…", self.add_folder)
        if len(paths) > 1:
            adding.addAction(literal(f"Take out {Path(paths[-1]).name} again"), self.take_out)
        left_out = self.workspace.source.options.left_out
        for name in left_out[-MOST_OFFERED:]:
            adding.addAction(literal(f"Put back {name}"), partial(self.put_back, name))
        if len(left_out) > 1:
            adding.addAction(f"Put back all {len(left_out):,}", partial(self.put_back, *left_out))
        exporting = self.export.menu()
        if isinstance(self._data, Table):
            exporting.addAction("The table, with my corrections…", self.export_all)
            return
        exporting.addAction("The texts with the chosen label…", self.export_label)
        exporting.addAction("The texts with all their labels…", self.export_all)
        if "mARkdown" in self._data.format:
            exporting.addAction("Copies of the books, with tags…", self.export_copies)

    def _correct(self) -> None:
        if corrected := ask_read_options(self, self.workspace, self.workspace.source):
            self.workspace.reread(corrected)

    def _read_as_table(self) -> None:
        source = self.workspace.source
        self.workspace.reread(replace(source, options=replace(source.options, text_column="")))

    def _read_apart(self) -> None:
        self.workspace.reread(with_dataset(self.workspace.source, EACH_FILE))

    def add_files(self) -> None:
        self._add(dialogs.choose_files(self, "Add files to the project"))

    def add_folder(self) -> None:
        self._add(list(filter(None, [dialogs.choose_folder(self, "Add a folder to the project")])))

    def take_out(self) -> None:
        self.workspace.reread(
            replace(self.workspace.source, paths=self.workspace.source.paths[:-1])
        )

    def put_back(self, *names: str) -> None:
        source, back = self.workspace.source, set(names)
        left_out = tuple(name for name in source.options.left_out if name not in back)
        self.workspace.reread(replace(source, options=replace(source.options, left_out=left_out)))

    def _add(self, chosen: list[Path]) -> None:
        if chosen:
            source = self.workspace.source
            paths = tuple(dict.fromkeys((*source.paths, *Source.at(*chosen).paths)))
            self.workspace.reread(replace(source, paths=paths))

    def export_all(self) -> None:
        self._export(None)

    def export_label(self) -> None:
        self._export(self.workspace.label)

    def export_copies(self) -> None:
        self._export(None, tagged_copies=True)

    def _export(self, span_type: str | None, tagged_copies: bool = False) -> None:
        workspace, data, chosen = self.workspace, self._data, span_type
        kinds = export_choices("corpus")
        if isinstance(data, Table):
            kinds, chosen = export_choices("table"), workspace.label
        elif tagged_copies:
            kinds = {"ZIP of mARkdown": ".zip"}
        stem = f"{Path(workspace.source.paths[0]).stem} exported"
        if path := dialogs.choose_destination(self, "Export", stem, kinds):
            decisions = workspace.project.log.in_force()
            source, executor = workspace.source, workspace.executor

            def write() -> tuple[str, ...]:
                now = with_corrections(data, source, decisions, executor)
                return executor.call(convert, now, source, path, chosen, decisions, tagged_copies)

            workspace.export(path, write)


def _menu_button(text: str) -> QPushButton:
    made = button(text)
    made.setMenu(QMenu(made))
    return made
