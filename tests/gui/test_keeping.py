"""Data finds its project, a project its data, and the window rescues and restores."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rarefind.cli.main import main
from rarefind.data.decisions import Action, Decision
from rarefind.gui.application import open_window
from rarefind.gui.shell.safety import BackupsDialog
from rarefind.gui.widgets import dialogs


def book(path, seed):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(" ".join(f"w{seed}x{number}" for number in range(200)))
    return path


def table(path, seed, names="x,y,label"):
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = (f"{n * seed % 17},{(n + seed) ** 2 % 23},{'ab'[n % seed % 2]}" for n in range(60))
    path.write_text("\n".join([names, *rows]))
    return path


def link(target, name):
    try:
        name.symlink_to(target, target.is_dir())
    except OSError:
        pytest.skip("links cannot be made here")
    return name


@pytest.fixture
def opened(window, settle):
    def open_(*paths):
        window.workspace.close_project()
        window.workspace.monitor.wait()
        window.workspace.open(paths)
        settle()
        return window.workspace.opener.current and window.workspace.project.path

    return open_


@pytest.fixture
def decide(window):
    return lambda: window.workspace.project.log.record([Decision(Action.NOTE, "x", "y", 0, 1)])


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """The questions put to the user, who takes the first answer."""
    questions = []
    monkeypatch.setattr(dialogs, "ask", lambda _, question, __: questions.append(question) or 0)
    return questions


@pytest.fixture
def books(tmp_path):
    for name in "abc":
        book(tmp_path / "work" / "books" / f"{name}.txt", name)
    return tmp_path / "work" / "books"


def moved(books):
    return books.parent.rename(books.parent.with_name("renamed")) / books.name


def files(folder):
    return sorted(folder.iterdir(), reverse=True)


SAME_DATA = {
    "link": lambda books: [link(books, books.with_name("shortcut"))],
    "dots": lambda books: [books / ".." / "books"],
    "files": files,
    "moved": lambda books: [moved(books)],
    "moved files": lambda books: files(moved(books)),
    "copied": lambda books: [shutil.copytree(books, books.with_name("copy"))],
    "zipped": lambda books: [Path(shutil.make_archive(str(books), "zip", books))],
    "files, one edited": lambda books: files(book(books / "a.txt", "z").parent),
    "moved, one added": lambda books: [book(moved(books) / "d.txt", "d").parent],
    "moved, one edited": lambda books: [book(moved(books) / "a.txt", "z").parent],
}


@pytest.mark.parametrize("way", SAME_DATA)
@pytest.mark.parametrize("first", [lambda books: [books], files], ids=["folder", "files"])
def test_the_same_data_returns_to_its_project(window, opened, decide, books, first, way, asked):
    project, before = opened(*first(books)), window.workspace.data.files
    decide()
    assert (opened(*SAME_DATA[way](books)), asked) == (project, [])
    if "one" not in way and way != "zipped":
        assert window.workspace.data.files == before  # in order too, or runs would not fit


def test_other_data_gets_a_project_of_its_own(window, opened, decide, books, tmp_path, asked):
    projects = [opened(books)]
    decide()
    projects.append(opened(books / "a.txt"))
    projects.append(opened(table(tmp_path / "one" / "data.csv", 3)))
    decide()
    (tmp_path / "one" / "data.csv").unlink()
    projects.append(opened(table(tmp_path / "two" / "data.csv", 5)))
    decide()
    projects.append(opened(table(tmp_path / "two" / "data.csv", 7, "age,size,class")))
    assert (len(set(projects)), asked) == (5, [])
    assert str(projects[3]) in window.problems.notice.message.text()
    assert opened(table(tmp_path / "two" / "data.csv", 5)) == projects[3]


def test_a_part_of_the_data_is_asked_about(opened, decide, books, asked):
    project = opened(books)
    decide()
    assert (opened(*files(books)[:2]), len(asked)) == (project, 1)


def test_a_table_saved_anew_in_another_format_is_asked_about(opened, decide, tmp_path, asked):
    project = opened(data := table(tmp_path / "data.csv", 3))
    decide()
    data.with_suffix(".tsv").write_text(data.read_text().replace(",", "\t"))
    assert (opened(data.with_suffix(".tsv")), len(asked)) == (project, 1)


def test_a_project_is_found_after_its_namesake_is_deleted_or_elsewhere(opened, decide, tmp_path):
    first = opened(table(tmp_path / "one" / "data.csv", 3))
    second = opened(data := table(tmp_path / "two" / "data.csv", 5))
    decide()
    first.unlink()
    assert opened(data) == second
    opened(tmp_path / "one" / "data.csv")
    elsewhere = opened(second.rename(tmp_path / "mine.rarefind"))
    assert opened(data) == elsewhere


def test_a_stranger_beside_the_project_is_not_taken_for_its_data(
    window, opened, answer, tmp_path, capsys, asked
):
    project = opened(data := table(tmp_path / "one" / "data.csv", 3))
    stranger, out = table(project.with_name("data.csv"), 5), tmp_path / "out.csv"
    data = data.rename(tmp_path / "data.csv")
    assert main(["convert", str(project), "--out", str(out)]) == 2
    assert f"{stranger} has its name, but not its contents" in capsys.readouterr().err
    answer(choose_file=None)
    assert opened(project) is None
    assert "its contents differ" in asked.pop()

    data = data.rename(project.with_name("first.csv"))
    assert main(["convert", str(project), "--out", str(out)]) == 0
    assert out.read_text("utf-8-sig").split() == data.read_text().split()
    assert (opened(project), window.workspace.source.paths, asked) == (project, (str(data),), [])


def test_a_run_follows_a_folder_that_became_files(window, settle, opened, tmp_path):
    parts = [table(tmp_path / "parts" / f"{seed}.csv", seed) for seed in (5, 4)]
    opened(*parts)
    choices = {"models": ("logistic",), "balances": ("none",), "folds": 2, "group": ""}
    window.workspace.studies.start(window.workspace.recipe(**choices))
    settle()
    for name in ("second", "third"):
        parts[0] = parts[0].parent.rename(tmp_path / name) / "5.csv"
        opened(parts[0].parent)
        assert window.workspace.studies.shown.run.complete


def test_an_idle_window_notices_a_deleted_project(window, qtbot, opened, decide, books):
    path = opened(books)
    decide()
    path.unlink()
    qtbot.waitUntil(window.problems.notice.isVisible, timeout=30_000)
    rescued = window.workspace.project.path
    assert str(rescued) in window.problems.notice.message.text()
    assert "(rescued)" in window.windowTitle()
    assert (opened(books), window.workspace.project.log.position) == (rescued, 1)


@pytest.mark.parametrize("monitor_first", [False, True])
def test_a_rescue_on_quitting_is_told_at_the_next_start(
    window, qtbot, opened, decide, books, monitor_first
):
    path = opened(books)
    decide()
    path.write_bytes(b"")
    if monitor_first:
        with ThreadPoolExecutor() as threads:
            threads.submit(window.workspace.project.check_file).result()
    window.close()
    qtbot.addWidget(again := open_window(window.workspace.executor))
    assert "has been rescued" in again.problems.notice.message.text()


@pytest.mark.parametrize("by_data", [False, True])
@pytest.mark.parametrize("fate", ["rolled back", "cut short", "deleted"])
def test_a_backup_is_offered_and_restored(window, settle, opened, decide, books, fate, by_data):
    path = opened(books)
    older = path.read_bytes()
    decide()
    window.workspace.close_project()
    path.write_bytes(older[: None if fate == "rolled back" else 5000])
    if fate == "deleted":
        path.unlink()
    opened(books if by_data else path)
    assert window.problems.notice.remedy.isVisible()
    window.problems.notice.remedy.click()
    settle()
    assert (window.workspace.project.path, window.workspace.project.log.position) == (path, 1)
    assert opened(books) == path


def test_an_earlier_backup_is_restored_from_the_menu(window, settle, opened, decide, books):
    path = opened(books)
    for _ in range(2):
        decide()
        opened(path)
    window.safety.choose_backup()
    settle()
    dialog = window.findChild(BackupsDialog)
    assert [dialog.list.topLevelItem(line).text(2) for line in range(2)] == ["2", "1"]
    dialog.list.setCurrentItem(dialog.list.topLevelItem(1))
    dialog.accept()
    settle()
    assert (window.workspace.project.path, window.workspace.project.log.position) == (path, 1)
    assert not window.problems.notice.remedy.isVisible()
    opened(path.with_name("books (before restoring).rarefind"))
    assert window.workspace.project.log.position == 2


def test_saving_a_copy_overwrites_no_project(window, opened, books, tmp_path, answer, settle):
    other = opened(table(tmp_path / "data.csv", 3))
    opened(books)
    before = other.read_bytes()
    answer(choose_destination=other)
    actions = (a for menu in window.menuBar().actions() for a in menu.menu().actions())
    next(action for action in actions if "copy" in action.text()).trigger()
    settle()
    assert "never overwritten" in window.problems.error.message.text()
    assert other.read_bytes() == before
