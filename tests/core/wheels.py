"""A tiny stand-in for the add-on, which the real pip installs from a folder."""

import sys
import zipfile

import pytest

from rarefind.core import addon

MODEL = addon.Pretrained("tiny", "Tiny", "nobody/tiny", "tiny", ("config.json", "weights"), 7)


def write_wheel(folder, name, version="1", code="ANSWER = 42", requires=()):
    info = f"{name}-{version}.dist-info"
    needed = "".join(f"Requires-Dist: {each}\n" for each in requires)
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needed}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


def write_model(folder, model_type="tiny"):
    folder.mkdir()
    (folder / "config.json").write_text(f'{{"model_type": "{model_type}"}}')
    (folder / "weights").write_bytes(b"123")
    return folder


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    """The only place where pip looks. The add-on is the package `tiny_addon`."""
    folder = tmp_path / "wheels"
    folder.mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", folder.as_uri())
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("RAREFIND_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(addon, "PACKAGES", {"tiny_addon": addon.AddOnPackage("tiny_addon", 3, 5)})
    before = sys.path.copy()
    yield folder
    sys.path[:] = before
    sys.modules.pop("tiny_addon", None)
