import pytest

from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.datasets import load
from tests.speech.making import install_encoder


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "corpus").mkdir()
    return made


@pytest.fixture
def encoder(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    pytest.importorskip("transformers")
    monkeypatch.setattr("rarefind.core.addon.data_folder", lambda: tmp_path / "data")
    return install_encoder()


@pytest.fixture
def read(folder, inline):
    """The table of the recordings in `folder`."""

    def table(at=folder, **options):
        return load(Source((str(at),), speech=SpeechOptions(**options)), inline)

    return table
