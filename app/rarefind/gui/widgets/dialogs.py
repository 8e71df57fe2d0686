"""Questions for the user. Call these as `dialogs.name(...)`, so that tests can answer them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from rarefind.gui.settings import setting, settings
from rarefind.gui.widgets.basics import literal

MOST_LINES = 14  # of a question, so that it fits a small screen


def choose_files(parent: QWidget, title: str) -> list[Path]:
    return _remembered(QFileDialog.getOpenFileNames(parent, title, _folder())[0])


def choose_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    return _one(QFileDialog.getOpenFileName(parent, title, _folder(), kinds)[0])


def choose_folder(parent: QWidget, title: str, inside: bool = False) -> Path | None:
    """The next dialog opens beside the folder or, if it is chosen to write into, `inside` it."""
    folder = _one(QFileDialog.getExistingDirectory(parent, title, _folder()))
    if folder and inside:
        settings().setValue("folder", str(folder))
    return folder


def choose_destination(
    parent: QWidget, title: str, stem: str, kinds: Mapping[str, str]
) -> Path | None:
    """`kinds` maps each format's name to its suffix, such as {"Spreadsheet": ".xlsx"}."""
    suffixes = {f"{name} (*{suffix})": suffix for name, suffix in kinds.items()}
    stem = "".join(c if c.isalnum() or c in " -_" else " " for c in stem).strip()
    dialog = QFileDialog(parent, title, str(Path(_folder(), stem)), ";;".join(suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the suffix, so that its question about replacing a file is about the real one.
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    path = _one(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def ask(parent: QWidget | None, question: str, answers: Sequence[str]) -> int | None:
    """The position of the answer chosen, or None for Cancel."""
    box = QMessageBox(QMessageBox.Icon.Question, "Rarefind", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    if len(lines := question.splitlines()) > MOST_LINES:
        shown = (*lines[: MOST_LINES - 3], "… Show Details has them all.", *lines[-2:])
        box.setText("\n".join(shown))
        box.setDetailedText(question)
    buttons = [box.addButton(literal(text), QMessageBox.ButtonRole.AcceptRole) for text in answers]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    box.deleteLater()
    return next((i for i, each in enumerate(buttons) if each is box.clickedButton()), None)


def confirm(parent: QWidget | None, question: str, action: str) -> bool:
    return ask(parent, question, [action]) == 0


def _folder() -> str:
    return setting("folder", str(Path.home()))


def _one(name: str) -> Path | None:
    return _remembered([name])[0] if name else None


def _remembered(names: list[str]) -> list[Path]:
    if names:
        settings().setValue("folder", str(Path(names[0]).parent))
    return [Path(name) for name in names]
