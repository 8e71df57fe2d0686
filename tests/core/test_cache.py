import os
import shutil
import subprocess
import sys
from uuid import uuid4

import numpy as np
import pytest

from rarefind.core import build, cache
from tests.core import jobs
from tests.core.jobs import Numbers


def truncate(file, size):
    with file.open("rb+") as stream:  # os.truncate hides Windows' refusal
        stream.truncate(size)


DAMAGE = {
    "cut short": lambda file: truncate(file, file.stat().st_size // 2),
    "emptied": lambda file: truncate(file, 0),
    "deleted": lambda file: file.unlink(),
    "zeroed": lambda file: (file.write_bytes(bytes(file.stat().st_size)), os.utime(file, (1, 1))),
}


def test_a_mended_reader_is_not_served_its_old_mistakes(tmp_path):
    package = shutil.copytree(build.PACKAGE, tmp_path / "rarefind")
    (tmp_path / "a.csv").write_text("x,label\n1,a\n2,b\n")
    script = (
        "from rarefind.core import cache, executor; from rarefind.data.source import Source\n"
        "from rarefind.experiments.datasets import load\n"
        "print(cache.make_key(), load(Source.at('a.csv'), executor.InlineExecutor()).names[0])"
    )

    def read():
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)

    assert read().split()[0] == cache.make_key()  # another installation of the same code agrees
    with (package / "formats" / "names.py").open("a") as reader:
        reader.write("tidy = lambda name: name.replace('x', 'mended')\n")
    assert read().split()[1] == "mended"


def test_another_version_of_a_library_gives_another_key(monkeypatch):
    before = build.code_hash.__wrapped__()
    monkeypatch.setattr(build, "_library_versions", lambda: [["0.0"]])
    assert build.code_hash.__wrapped__() != before


@pytest.mark.parametrize("name", ["arrays.bin", "places.json", "value.json", cache.SEAL])
@pytest.mark.parametrize("damage", DAMAGE)
def test_an_entry_damaged_while_in_use_is_made_again(name, damage, processes, monkeypatch):
    monkeypatch.setattr(cache, "_copying", True)
    key = uuid4().hex
    held = cache.store(key, Numbers(np.ones(100_000, int)))
    assert processes.call(jobs.total_and_key, held) == (100_000, key)
    try:
        DAMAGE[damage](cache.folder(key) / name)
    except OSError:
        pytest.skip("this system protects a mapped file")
    assert cache.fetch(key, Numbers) is None
    assert held.values.sum() == 100_000
    assert processes.call(jobs.total_and_key, held) == (100_000, key)
    assert cache.fetch(key, Numbers).values.sum() == 100_000
