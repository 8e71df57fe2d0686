"""The menu bar, with the shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from rarefind.gui.experiment import actions
from rarefind.gui.settings import recent_projects, setting, settings
from rarefind.gui.shell.help import show_about, show_manual
from rarefind.gui.shell.launcher import install_launcher
from rarefind.gui.shell.safety import Safety
from rarefind.gui.theme import apply_theme
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import literal
from rarefind.gui.workspace import Workspace
from rarefind.project.project import SUFFIX

PAGE_NAMES = ("data", "experiment", "review")


def add_menus(window: QMainWindow, workspace: Workspace, safety: Safety) -> None:
    needing_data: list[QAction] = []

    def add(
        menu: QMenu, text: str, act: Callable[[], object], keys: str = "", with_data: bool = False
    ) -> QAction:
        action = menu.addAction(text, QKeySequence(keys), lambda: act())
        if with_data:
            needing_data.append(action)
        return action

    def enable() -> None:
        for action in needing_data:
            action.setEnabled(workspace.data is not None)

    def list_recent() -> None:
        recent.clear()
        for path in recent_projects():
            add(recent, literal(path.stem), partial(workspace.open, [path]))

    def save_copy() -> None:
        project, kinds = workspace.project, {"Rarefind project": SUFFIX}
        if path := dialogs.choose_destination(window, "Save a copy", project.path.stem, kinds):
            workspace.export(path, partial(project.copy_to, path))

    file = window.menuBar().addMenu("&File")
    add(file, "&Open files or a project…", partial(open_files, window, workspace), "Ctrl+O")
    add(file, "Open a &folder…", partial(open_folder, window, workspace), "Ctrl+Shift+O")
    recent = file.addMenu("&Recent projects")
    recent.aboutToShow.connect(list_recent)
    file.addSeparator()
    add(file, "Save a &copy of the project…", save_copy, "Ctrl+Shift+S", with_data=True)
    add(file, "Restore a &backup…", safety.choose_backup)
    add(file, "C&lose the project", workspace.close_project, "Ctrl+W", with_data=True)
    file.addSeparator()
    add(file, "&Quit", window.close, "Ctrl+Q")

    view = window.menuBar().addMenu("&View")
    for number, page in enumerate(PAGE_NAMES, 1):
        go = partial(workspace.page_wanted.emit, page)
        add(view, f"&{page.title()}", go, f"Ctrl+{number}", with_data=True)
    view.addSeparator()
    themes = QActionGroup(view)
    for name in ("system", "light", "dark"):
        action = themes.addAction(add(view, f"{name.title()} colours", partial(_set_theme, name)))
        action.setCheckable(True)
        action.setChecked(name == setting("theme", "system"))

    tools = window.menuBar().addMenu("&Tools")
    add(tools, "&Apply a saved model…", partial(actions.apply_saved_model, window, workspace))
    add(tools, "Run on a &cluster…", partial(actions.choose_cluster, window))
    add(
        tools,
        "Add Rarefind to the &desktop",
        lambda: workspace.said.emit(f"Added {install_launcher()}"),
    )

    help_menu = window.menuBar().addMenu("&Help")
    add(help_menu, "&Manual", partial(show_manual, window), "F1")
    add(help_menu, "&About Rarefind", partial(show_about, window))
    workspace.data_changed.connect(enable)
    enable()


def open_files(window: QMainWindow, workspace: Workspace) -> None:
    if paths := dialogs.choose_files(window, "Open data or a project"):
        workspace.open(paths)


def open_folder(window: QMainWindow, workspace: Workspace) -> None:
    if folder := dialogs.choose_folder(window, "Open a folder of texts or recordings"):
        workspace.open([folder])


def _set_theme(name: str) -> None:
    settings().setValue("theme", name)
    apply_theme(name)
