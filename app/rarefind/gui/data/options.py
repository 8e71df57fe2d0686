"""The dialog in which the user corrects how a file is read, and sees the effect."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from rarefind.data.corpus import Corpus
from rarefind.data.source import ReadOptions, Source
from rarefind.formats.preview import FilePreview, preview
from rarefind.formats.registry import format_choices
from rarefind.formats.tables.common.separators import SEPARATOR_NAMES
from rarefind.gui.jobs import Problem
from rarefind.gui.theme import MARGIN
from rarefind.gui.widgets.basics import STRETCH, Banner, Choice, button, column, label, row
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.gui.widgets.screen import resize_within_screen
from rarefind.gui.workspace import Workspace

AUTOMATIC = ("Work it out", None)
ENCODINGS = (
    ("Unicode (UTF-8)", "utf-8"),
    ("Unicode (UTF-16)", "utf-16"),
    ("Western (Windows)", "cp1252"),
    ("Western (Mac)", "mac-roman"),
    ("Western (DOS)", "cp850"),
    ("Arabic or Persian (Windows)", "cp1256"),
    ("Central European (Windows)", "cp1250"),
    ("Cyrillic (Windows)", "cp1251"),
    ("Greek (Windows)", "cp1253"),
    ("Turkish (Windows)", "cp1254"),
    ("Hebrew (Windows)", "cp1255"),
    ("Chinese (GB18030)", "gb18030"),
    ("Japanese (Shift JIS)", "cp932"),
)


def ask_read_options(
    parent: QWidget, workspace: Workspace, source: Source, message: str = ""
) -> Source | None:
    dialog = OptionsDialog(parent, workspace, source, message)
    corrected = dialog.source() if dialog.exec() else None
    dialog.deleteLater()
    return corrected


class OptionsDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, source: Source, message: str) -> None:
        super().__init__(parent)
        self._workspace, self._source = workspace, source
        self.setWindowTitle(f"How {source.name} is read")
        resize_within_screen(self, 900, 500)
        given = source.options
        separators = [(name.capitalize(), mark) for mark, name in SEPARATOR_NAMES.items()]
        formats = sorted(format_choices().items(), key=lambda pair: pair[1].casefold())
        self.format = _choice("Format", [(name, key) for key, name in formats], given.format)
        self.sheet = _choice("Sheet", [], given.sheet)
        self.separator = _choice("Separator", separators, given.separator)
        self.decimal = _choice(
            "Decimal mark", [("Point: 1.5", "."), ("Comma: 1,5", ",")], given.decimal
        )
        self.encoding = _choice("Encoding", ENCODINGS, given.encoding)
        self.header = _choice(
            "Header",
            [("None", 0), *((f"Row {n}", n) for n in range(1, 51))],
            given.header_row,
        )
        self.labels_from = _choice("Labels from", [], given.labels_from)
        data, annotators = workspace.data, tuple[str, ...]()
        if isinstance(data, Corpus) and source.paths == workspace.source.paths:
            annotators = data.annotators
        self.annotator = _choice("Annotator", [(who, who) for who in annotators], given.annotator)
        self._form = QFormLayout()
        self._options = {
            "sheet": self.sheet,
            "separator": self.separator,
            "header_row": self.header,
            "decimal": self.decimal,
            "encoding": self.encoding,
            "labels_from": self.labels_from,
            "annotator": self.annotator,
        }
        for choice in (self.format, *self._options.values()):
            self._form.addRow(choice.accessibleName(), choice)
            choice.activated.connect(self._look)

        self.problem = Banner("error")
        self.problem.say(message)
        self.rows = RowsView("The top of the file", workspace.jobs)
        accept = button("Read it this way", self.accept, "primary")
        accept.setDefault(True)
        buttons = row(STRETCH, button("Cancel", self.reject), accept)
        top = column(label("The top of the file", "heading"), (self.rows, 1))
        self.setLayout(
            column(self.problem, (row(self._form, (top, 1), gap=MARGIN), 1), buttons, margin=MARGIN)
        )
        self._look()

    def source(self) -> Source:
        given = self._source.options
        chosen = {name: choice.value() for name, choice in self._options.items()}
        chosen |= {
            "checked": given.checked,
            "dataset": given.dataset,
            "left_out": given.left_out,
            "names": given.names,
            "new_column": given.new_column,
            "format": self.format.value(),
        }
        options = ReadOptions(**chosen)
        # Roles go by column name, and the names may be others once the file is split anew.
        same_split = replace(given, decimal=options.decimal)
        without_roles = replace(same_split, categorical=(), identifiers=(), prose=())
        if replace(without_roles, text_column=None) == options:
            options = same_split
        return replace(self._source, options=options)

    def _look(self) -> None:
        work = partial(self._workspace.executor.call, preview, self.source())
        self._workspace.jobs.start(work, self._show, on_error=self._complain, replaces=self)

    def _complain(self, problem: Problem) -> None:
        self.problem.say(str(problem))

    def _show(self, found: FilePreview) -> None:
        self.sheet.offer([AUTOMATIC, *((name, name) for name in found.sheets)], self.sheet.value())
        for name, choice in self._options.items():
            self._form.setRowVisible(choice, name in found.options)
        chosen = self.labels_from.value()
        sources = dict.fromkeys(filter(None, (*found.label_sources, chosen)))
        self.labels_from.offer([AUTOMATIC, *((name, name) for name in sources)], chosen)
        for choice in (self.labels_from, self.annotator):
            self._form.setRowVisible(choice, choice.count() > 1)

        def cell(position: int, line: int) -> str:
            return "".join(found.rows[line][position : position + 1])

        width = max(map(len, found.rows), default=0)
        fields = [Field("Row", lambda line: str(line + 1), right=True)]
        fields += [Field(str(i + 1), partial(cell, i), stretch=width == 1) for i in range(width)]
        self.rows.show_rows(fields, len(found.rows))


def _choice(name: str, options: Sequence[tuple[str, object]], value: object) -> Choice:
    """A value given on the command line is offered too."""
    known = value is None or value in [each for _, each in options]
    choice = Choice(name, width=20)
    choice.offer([AUTOMATIC, *options, *([] if known else [(str(value), value)])], value)
    return choice
