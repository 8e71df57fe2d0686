import itertools

import pytest

from rarefind.core.executor import InlineExecutor
from rarefind.data.source import ReadOptions, Source
from rarefind.experiments.datasets import load


@pytest.fixture(scope="session")
def fresh(tmp_path_factory):
    """Makes an empty folder; Hypothesis needs one for each example."""
    root, numbers = tmp_path_factory.mktemp("formats"), itertools.count()

    def make():
        folder = root / str(next(numbers)) / "data"
        folder.mkdir(parents=True)
        return folder

    return make


@pytest.fixture(scope="session")
def read():
    def read_paths(*paths, **options):
        return load(Source(tuple(map(str, paths)), ReadOptions(**options)), InlineExecutor())

    return read_paths


@pytest.fixture(scope="session")
def save(fresh):
    """Writes {name: text or bytes} into a new folder."""

    def save_files(files):
        folder = fresh()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    return save_files


@pytest.fixture(scope="session")
def parse(save, read):
    def parse_file(name, content, **options):
        return read(save({name: content}) / name, **options)

    return parse_file
