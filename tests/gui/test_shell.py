import gc
import shutil
import subprocess
import sys
import weakref
from pathlib import Path
from threading import Event

import psutil
import pytest
from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent
from PySide6.QtWidgets import QApplication

from rarefind.core.folders import SAMPLES
from rarefind.core.progress import checkpoint
from rarefind.data.source import ReadOptions, Source
from rarefind.experiments.study import summary
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.shell import launcher
from rarefind.gui.shell.samples import ALL_SAMPLES
from rarefind.gui.theme import apply_theme, theme
from rarefind.project.project import Project

QUICK = {"models": ("linear-svm",), "balances": ("none", "weight"), "folds": 2}


@pytest.fixture
def table(window, settle, tmp_path):
    path = tmp_path / "accents.csv"
    shutil.copy(SAMPLES / "accents.csv", path)
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(path)])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPoint(), Qt.DropAction.CopyAction, dropped, buttons, keys))
    settle()
    return path


def run(window, settle, **choices):
    window.go("experiment")
    window.workspace.studies.start(window.workspace.recipe(**QUICK | choices))
    settle()
    return window.workspace.studies.shown


@pytest.mark.parametrize("number", range(len(ALL_SAMPLES)))
def test_one_click_on_a_sample_gives_results(window, qtbot, number):
    qtbot.mouseClick(window.welcome.tiles[number], Qt.MouseButton.LeftButton)
    studies = window.workspace.studies
    qtbot.waitUntil(lambda: bool(studies.shown and studies.shown.run.results), timeout=120_000)
    assert window.view(ExperimentPage).runs.results.get().isVisible()


def test_runs_are_there_when_the_data_is_opened_again(window, settle, table):
    before = summary(run(window, settle).run)
    window.workspace.close_project()
    assert window.welcome.isVisible()
    window.workspace.open([table])
    settle()
    assert summary(window.workspace.studies.shown.run) == before


def test_a_project_reopens_on_the_page_where_it_was_left(window, settle, table):
    assert window.pages["data"].isVisible()
    for page in ("experiment", "data"):
        window.go(page)
        window.workspace.close_project()
        window.workspace.open([table])
        settle()
        assert window.pages[page].isVisible()


@pytest.mark.parametrize(
    ("name", "content"),
    [("empty.csv", b""), ("photo.png", b"\x89PNG\r\n\x1a\n\0\0"), ("x.rarefind", b"no")],
)
def test_a_bad_file_is_explained_and_the_project_stays(
    window, settle, table, answer, name, content
):
    study, bad = run(window, settle), table.with_name(name)
    bad.write_bytes(content)
    answer(choose_files=[bad])
    window.welcome.files_wanted.emit()
    settle()
    assert name in window.problems.error.message.text()
    assert window.workspace.studies.shown is study
    assert [path.name for path in window.workspace.project.path.parent.glob("*.rarefind")] == [
        "accents.rarefind"
    ]


def test_cancel_keeps_what_finished_and_leaves_no_work_running(window, qtbot, settle, table):
    window.go("experiment")
    page, studies = window.view(ExperimentPage), window.workspace.studies
    studies.start(window.workspace.recipe(models=("linear-svm", "boosting"), folds=3))
    qtbot.waitUntil(
        lambda: bool((s := studies.shown) and any(map(s.run.finished, s.run.plan.configurations))),
        timeout=120_000,
    )
    assert page.run_button.text() == "Cancel"
    qtbot.mouseClick(page.run_button, Qt.MouseButton.LeftButton)
    settle()
    kept = studies.shown.run
    assert 0 < len(kept.plan.configurations) < 12
    assert kept.complete
    assert page.run_button.text() == "Run"


def test_a_dead_worker_fails_one_configuration(window, qtbot, settle, table):
    studies = window.workspace.studies
    balances = ("none", "under", "weight")
    studies.start(window.workspace.recipe(models=("forest",), balances=balances, folds=4))
    qtbot.waitUntil(lambda: bool(studies.shown and studies.shown.run.results), timeout=120_000)
    workers = [p for p in psutil.Process().children() if "rarefind.core.worker" in p.cmdline()]
    for worker in workers:
        worker.kill()
    settle()
    run = studies.shown.run
    assert 1 <= len(run.failures) <= len(workers)
    assert sum(map(run.finished, run.plan.configurations)) == 3 - len(run.failures)


def test_changed_data_is_reported_and_old_runs_keep_only_their_scores(window, settle, table):
    run(window, settle)
    window.workspace.close_project()
    table.write_text("".join(table.read_text().splitlines(keepends=True)[:900]))
    window.workspace.open([table])
    settle()
    assert "accents.csv" in window.problems.warning.message.text()
    window.go("experiment")
    settle()
    assert "only its scores" in window.view(ExperimentPage).runs.banner.message.text()
    assert window.workspace.studies.shown is None


def test_moved_data_is_located_and_its_runs_open(window, settle, table, answer):
    run(window, settle)
    project = window.workspace.project.path
    window.workspace.close_project()
    answer(confirm=True, choose_file=table.rename(table.with_name("renamed.csv")))
    window.workspace.open([project])
    settle()
    assert window.workspace.source.name == "renamed.csv"
    assert window.workspace.studies.shown.run.complete
    assert window.problems.isHidden()


def test_closing_a_project_shows_none_of_its_other_pages(window, settle, table):
    for page in ("experiment", "review", "data"):
        window.go(page)
        settle()
    window.workspace.close_project()
    assert window.welcome.isVisible()


def test_a_table_read_again_as_texts_keeps_its_old_scores(window, settle, table):
    run(window, settle)
    window.workspace.reread(Source((str(table),), ReadOptions(text_column="position")))
    settle()
    window.go("experiment")
    settle()
    assert "only its scores" in window.view(ExperimentPage).runs.banner.message.text()


def test_a_run_with_nothing_finished_is_not_kept(window, qtbot, settle, table):
    first, studies = run(window, settle), window.workspace.studies
    studies.start(window.workspace.recipe(models=("boosting",), balances=("none",)))
    qtbot.waitUntil(lambda: len(studies.saved) == 2, timeout=120_000)
    window.workspace.close_project()
    settle()
    window.workspace.open([table])
    settle()
    assert [each.id for each in studies.saved] == [studies.shown.id] == [first.id]


def test_an_export_outlasts_its_project_and_quitting_asks(window, settle, table, answer):
    out, go_on = table.with_name("slow.txt"), Event()

    def write():
        go_on.wait()
        checkpoint()
        out.write_text("whole")

    window.workspace.export(out, write)
    window.workspace.close_project()
    answer(confirm=False)
    closed = window.close()
    go_on.set()
    settle()
    assert not closed
    assert out.read_text() == "whole"


@pytest.mark.parametrize(("name", "opened"), [("a #1.html", "a #1.html"), ("recipe.json", "")])
def test_what_was_saved_can_be_opened(window, qtbot, settle, tmp_path, monkeypatch, name, opened):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    window.workspace.export(tmp_path / name, (tmp_path / name).touch)
    settle()
    assert window.status.open.isVisible()
    qtbot.mouseClick(window.status.open, Qt.MouseButton.LeftButton)
    assert [Path(url.toLocalFile()) for url in urls] == [tmp_path / opened]


def test_the_theme_changes_what_is_drawn(window, qtbot, table):
    def brightness():
        return window.grab().toImage().pixelColor(4, window.height() // 2).lightness()

    size = window.size()
    for name, is_shown in (
        ("dark", lambda: brightness() < 60),
        ("light", lambda: brightness() > 200),
    ):
        with qtbot.waitSignal(theme.changed):
            apply_theme(name)
        assert is_shown() and window.updatesEnabled() and window.size() == size


def test_a_second_window_is_told_so(window, settle, table):
    path = window.workspace.project.path
    window.workspace.close_project()
    with Project(path):
        window.workspace.open([path])
        settle()
    assert "another Rarefind window" in window.problems.error.message.text()
    assert window.workspace.data is None


def test_starting_a_job_or_saying_something_paints_nothing(window, qtbot):
    painted, done = [], Event()

    class Watch(QObject):
        def eventFilter(self, _, event):
            painted.append(event.type() == QEvent.Type.Paint)
            return False

    window.status.bar.installEventFilter(Watch(window))
    job = window.workspace.jobs.start(done.wait, title="Waiting")
    qtbot.waitUntil(lambda: any(painted))
    painted.clear()
    job.fraction = 0.5
    window.workspace.jobs.start(done.wait)
    window.status.say("Something")
    done.set()
    assert not any(painted)


def test_the_window_loads_no_learning_library():
    script = (
        "import sys, pkgutil, importlib, rarefind.gui as gui\n"
        "for found in pkgutil.walk_packages(gui.__path__, 'rarefind.gui.'):\n"
        "    importlib.import_module(found.name)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "rarefind.gui.shell.window" in loaded
    assert not {"sklearn", "numba", "torch", "parselmouth", "matplotlib", "pandas"} & set(loaded)


def test_qt_classes_are_defined_only_on_the_windows_thread(monkeypatch, tmp_path):
    monkeypatch.setenv("RAREFIND_HOME", str(tmp_path))
    script = """
import sys, threading

def note(event, details):
    if event == "import" and details[0].startswith(("PySide6", "pyqtgraph", "rarefind.gui")):
        print(threading.current_thread().name, details[0])

sys.addaudithook(note)
from benchmarks.driver import driving
from rarefind.core.folders import SAMPLES

with driving() as driver:
    driver.workspace.open([SAMPLES / "accents.csv"])
    driver.visit_every_tab()
"""
    root = Path(__file__).parents[2]
    lines = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=root)
    assert "MainThread pyqtgraph." in lines
    assert {line.split()[0] for line in lines.splitlines()} == {"MainThread"}


@pytest.mark.skipif(sys.platform != "linux", reason="writes to the real desktop elsewhere")
def test_the_launcher_starts_this_python(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/my tools/100%/python")
    assert 'Exec="/my tools/100%%/python" -m rarefind %F' in launcher.install_launcher().read_text()


def test_no_page_forces_the_window_off_a_small_screen(window, settle):
    window.welcome.setMinimumSize(1500, 900)
    settle()
    assert window.size().toTuple() == (1366, 768)


def test_a_closed_project_takes_its_data_out_of_memory(window, settle):
    window.workspace.open([SAMPLES / "accents.csv"])
    settle()
    data = weakref.ref(window.workspace.data)
    window.workspace.close_project()
    settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert data() is None
