"""start.py, with real environments and a stand-in for pip, which needs the network."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import start


class Computer:
    def __init__(self):
        self.commands, self.pip_fails = [], False

    def call(self, command, **_):
        self.commands.append(command)
        if "pip" not in command:
            return 0
        site, app = next(start.environment().rglob("site-packages")), str(start.ROOT / "app")
        (site / "rarefind.pth").write_text(f"import sys; sys.path.append({app!a})", "ascii")
        return int(self.pip_fails)

    def installs(self, *words):
        self.commands.clear()
        assert start.main(list(words)) == 0
        return any("pip" in command for command in self.commands)


@pytest.fixture
def computer(tmp_path, monkeypatch):
    root = tmp_path / "copy"
    (root / "app" / "rarefind").mkdir(parents=True)
    (root / "app" / "rarefind" / "__init__.py").touch()
    (root / "pyproject.toml").touch()
    shutil.copy(start.__file__, root)
    monkeypatch.setattr(start, "ROOT", root)
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(subprocess, "call", (made := Computer()).call)
    return made


def test_it_installs_once_and_again_after_a_move_or_the_loss_of_its_python(computer, monkeypatch):
    assert computer.installs() and not computer.installs("inspect")
    assert computer.commands[0][1:] == ["-m", "rarefind", "inspect"]
    monkeypatch.setattr(start, "ROOT", start.ROOT.rename(start.ROOT.with_name("moved")))
    assert computer.installs() and not computer.installs()
    Path(computer.commands[0][0]).unlink()
    assert computer.installs() and not computer.installs()


def test_only_an_environment_that_was_never_finished_is_emptied(computer):
    computer.pip_fails = True
    with pytest.raises(SystemExit, match="run this again"):
        start.main([])
    (left := start.environment() / "half a library").touch()
    computer.pip_fails = False
    assert computer.installs() and not left.exists()

    computer.pip_fails = True
    for _ in range(2):
        with pytest.raises(SystemExit):
            start.main(["test"])
    assert not computer.installs()


def test_the_suite_shares_out_its_tests_but_one_file_does_not(computer):
    computer.installs("test", "-q")
    assert "-n" in computer.commands[-1]
    computer.installs("test", "tests/test_start.py::test_one")
    assert computer.commands[-1][1:] == ["-m", "pytest", "tests/test_start.py::test_one"]


@pytest.mark.parametrize(
    ("system", "folder", "beside"),
    [
        ("linux", "work", True),
        ("linux", "Dropbox (Team)", False),
        ("darwin", "Documents", False),
        ("win32", "Desktop", False),
    ],
)
def test_the_environment_keeps_out_of_synced_folders(monkeypatch, system, folder, beside):
    monkeypatch.setattr(start, "ROOT", Path("/", folder, "rarefind"))
    monkeypatch.setattr(sys, "platform", system)
    assert start.environment().is_relative_to(start.ROOT) == beside


@pytest.mark.parametrize(
    ("system", "build", "version", "advice"),
    [
        ("darwin", "macosx-x86_64", (3, 13), "Python 3.12.10.*macOS installer"),
        ("darwin", "macosx-arm64", (3, 9), "Python 3.14.*macOS installer"),
        ("linux", "linux-x86_64", (3, 15), "Python 3.14"),
        ("win32", "win-arm64", (3, 13), r"Windows installer \(64-bit\)"),
    ],
)
def test_an_unsuitable_python_hands_over_or_says_what_to_get(
    computer, monkeypatch, system, build, version, advice
):
    with monkeypatch.context() as patch:
        patch.setattr(start.sysconfig, "get_platform", lambda: build)
        patch.setattr(start.platform, "machine", lambda: build.partition("-")[2])
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "version_info", version)
        patch.setattr(start, "runs", lambda _: False)
        with pytest.raises(SystemExit, match=advice):
            start.main([])
        patch.setattr(start, "runs", lambda python: python[-1].endswith("3.11"))
        assert not computer.installs("inspect")
    assert computer.commands[0][-3].endswith("3.11") and computer.commands[0][-1] == "inspect"
    assert not start.environment().exists()
