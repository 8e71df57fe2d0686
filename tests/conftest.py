import os

import pytest
from hypothesis import settings

from rarefind.core.executor import InlineExecutor
from rarefind.core.processes import ProcessExecutor
from rarefind.gui.display import missing_library

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # offscreen, Qt finds no fonts there by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

try:
    import PySide6.QtWidgets  # noqa: F401
except ImportError as error:
    QT_PROBLEM = missing_library(str(error))
    collect_ignore = ["gui"]
else:
    QT_PROBLEM = ""
    pytest_plugins = ["pytestqt.plugin"]


def pytest_terminal_summary(terminalreporter):
    if QT_PROBLEM:
        terminalreporter.write_line(f"The window's tests were left out. {QT_PROBLEM}", yellow=True)


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    os.environ["RAREFIND_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["RAREFIND_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def inline():
    return InlineExecutor()


@pytest.fixture(scope="session")
def processes(private_folders):
    with ProcessExecutor(2) as executor:
        yield executor
