import pickle
from pkgutil import resolve_name
from threading import Event

import pytest

from rarefind.cli.main import main
from rarefind.core import addon
from rarefind.core.addon import Needs, NotInstalled
from rarefind.core.errors import Cancelled, UserError
from rarefind.core.installing import install
from rarefind.core.methods import Method
from rarefind.core.processes import ProcessExecutor
from rarefind.core.progress import watching
from tests.core.wheels import MODEL, wheels, write_model, write_wheel  # noqa: F401

pytestmark = pytest.mark.usefixtures("wheels")
TINY = Needs(("tiny_addon",))


def left_behind():
    return [path.name for path in addon.addon_folder().iterdir() if path.suffix != ".lock"]


def test_a_method_becomes_usable_here_and_in_a_warm_worker(tmp_path):
    method = Method("m", "Method", "", None, needs=TINY)
    # The newer one asks for another NumPy than Rarefind has, so it would break.
    write_wheel(tmp_path / "wheels", "tiny_addon", "2", "ANSWER = 0", ["numpy==0.1"])
    write_wheel(tmp_path / "wheels", "numpy", "0.1")
    write_wheel(tmp_path / "wheels", "tiny_addon")
    with ProcessExecutor(1) as executor:
        executor.call(int)
        with pytest.raises(NotInstalled, match=r"about 3 MB.*run: rarefind add-on$") as raised:
            method.require()
        assert str(pickle.loads(pickle.dumps(raised.value))) == method.unavailable
        install(TINY)
        assert executor.call(resolve_name, "tiny_addon:ANSWER") == 42
    assert not method.unavailable
    assert left_behind() == [addon.packages_folder().name]


@pytest.mark.parametrize(
    ("code", "message"),
    [(None, "Check the internet connection"), ("raise OSError('no DLL')", "does not run.*no DLL")],
)
def test_a_failure_says_why_and_leaves_nothing(code, message, tmp_path):
    if code:
        write_wheel(tmp_path / "wheels", "tiny_addon", code=code)
    with pytest.raises(UserError, match=message):
        install(TINY)
    assert TINY.lacking
    assert not left_behind()


def test_cancelling_leaves_nothing_not_even_an_older_draft(tmp_path):
    write_wheel(tmp_path / "wheels", "tiny_addon")
    (addon.addon_folder() / "draft-crashed").mkdir(parents=True)
    stop = Event()
    with pytest.raises(Cancelled), watching(lambda _: stop.set(), stop):
        install(TINY)
    assert TINY.lacking
    assert not left_behind()


def test_a_full_disk_is_refused_at_once(monkeypatch):
    monkeypatch.setitem(addon.PACKAGES, "tiny_addon", addon.AddOnPackage("tiny_addon", 1, 10**12))
    with pytest.raises(UserError, match="Make some room"):
        install(TINY)


def test_a_model_comes_from_a_folder_when_it_cannot_be_downloaded(tmp_path):
    needs = Needs((), MODEL)
    assert needs.lacking == "the model Tiny"
    with pytest.raises(UserError, match="or choose a folder"):
        install(needs)
    with pytest.raises(UserError, match=r"has no config\.json"):
        install(needs, tmp_path)
    with pytest.raises(UserError, match="another kind of model"):
        install(needs, write_model(tmp_path / "other", "bert"))
    assert not left_behind()
    install(needs, write_model(tmp_path / "model"))
    assert not needs.lacking
    assert (MODEL.folder / "weights").read_bytes() == b"123"


def test_the_command_says_the_size_and_waits_for_a_yes(tmp_path, capsys):
    write_wheel(tmp_path / "wheels", "tiny_addon")
    assert main(["add-on"]) == 2
    assert "about 3 MB" in capsys.readouterr().err
    assert TINY.lacking
    assert main(["add-on", "--yes"]) == 0
    assert not TINY.lacking
